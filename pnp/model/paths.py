"""Outlines: the shapes that are filled, stroked and clipped to."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pnp.model.geometry import Box, Point

#: A verb and its points' coordinates: "m" moves, "l" draws a line, "c" a curve, and "h" closes.
Segment = tuple[str, tuple[float, ...]]
Path = tuple[Segment, ...]

# How far along its tangent a control point lies, in a Bezier quarter circle of radius 1.
_KAPPA = 0.5522847498


def polyline(*points: Point) -> Path:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(*points: Point) -> Path:
    return (*polyline(*points), ("h", ()))


@lru_cache(maxsize=512)
def rectangle(box: Box, radius: float = 0) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(*box.corners)


def ellipse(box: Box) -> Path:
    return _rounded(box, box.width / 2, box.height / 2)


def hexagon(box: Box) -> Path:
    """Fill `box` with a hexagon whose points lie along its longer side."""
    shares = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    corners = [(b, a) if box.width > box.height else (a, b) for a, b in shares]
    return polygon(*((box.x + a * box.width, box.y + b * box.height) for a, b in corners))


def _rounded(box: Box, rx: float, ry: float) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("m", (left + rx, top)),
        ("l", (right - rx, top)),
        ("c", (right - kx, top, right, top + ky, right, top + ry)),
        ("l", (right, bottom - ry)),
        ("c", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("l", (left + rx, bottom)),
        ("c", (left + kx, bottom, left, bottom - ky, left, bottom - ry)),
        ("l", (left, top + ry)),
        ("c", (left, top + ky, left + kx, top, left + rx, top)),
        ("h", ()),
    )


def along_curve(start: Point, at: tuple[float, ...], steps: int) -> Iterator[Point]:
    """Yield the end of each of so many steps along a "c" segment."""
    x, y = start
    for step in range(1, steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield a * x + b * at[0] + c * at[2] + d * at[4], a * y + b * at[1] + c * at[3] + d * at[5]


@lru_cache(maxsize=512)
def vertices(path: Path) -> tuple[Point, ...]:
    """Return the corners of a polygon that follows `path` closely."""
    points: list[Point] = []
    for verb, at in path:
        if verb == "c":
            points += along_curve(points[-1], at, 5)
        elif at:
            points.append((at[0], at[1]))
    return tuple(points)


@lru_cache(maxsize=512)
def _edges(path: Path) -> tuple[tuple[Point, Point], ...]:
    starts = [index for index, (verb, _) in enumerate(path) if verb == "m"]
    loops = (vertices(path[start:end]) for start, end in pairwise([*starts, len(path)]))
    return tuple(edge for corners in loops for edge in pairwise(corners + corners[:1]))


@lru_cache(maxsize=512)
def core(path: Path) -> Box | None:
    """If `path` is what `rectangle` gives, return the part that lies between its round corners."""
    verbs = "".join([verb for verb, _ in path])
    if verbs not in ("mlllh", "mlclclclch"):
        return None
    (left, top), (right, _) = path[0][1], path[1][1]
    far_side = path[2:4] if verbs == "mlllh" else path[4:6]
    bottom = far_side[0][1][-1]
    ends = [points[-2:] for _, points in (path[1], *far_side)]
    is_upright = ends == [(right, top), (right, bottom), (left, bottom)]
    return Box(left, top, right - left, bottom - top) if is_upright else None


def encloses(path: Path, point: Point) -> bool:
    """Say whether filling `path` would paint `point`."""
    x, y = point
    winding = 0
    for (x0, y0), (x1, y1) in _edges(path):
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            winding += 1 if y1 > y0 else -1
    return winding != 0
