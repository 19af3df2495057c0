"""The picture that TTS wraps round a die. Places are pixels of its templates, which are 2048 square."""

import math
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import NamedTuple

from pnp.faces.backdrops import colour_at_foot
from pnp.model import paths
from pnp.model.dice import CORNERS
from pnp.model.face import Face, Group, Inset, Item, Shape, page
from pnp.model.geometry import Box, Matrix, Point, Size

PIXELS = 2048


class _Template(NamedTuple):
    #: From the centre of a face to its edges.
    radius: float
    #: The centre of each face from the first, and how far clockwise from standing on an edge it is turned.
    faces: tuple[tuple[int, int, int], ...]


# fmt: off
_TEMPLATES = {
    4: _Template(274, ((508, 1723, 0), (1544, 506, 180), (1544, 1727, 0), (502, 763, 0))),
    6: _Template(308, (
        (332, 1716, 180), (332, 1024, 0), (1024, 1716, 0),
        (1024, 1024, 0), (1712, 1024, 0), (1712, 1716, 180),
    )),
    8: _Template(194, (
        (378, 1811, 0), (1166, 1087, 0), (773, 800, 180), (1667, 1573, 180),
        (1550, 805, 180), (806, 1575, 180), (377, 1087, 0), (1241, 1794, 0),
    )),
    12: _Template(206, (
        (1755, 1794, 0), (570, 878, 0), (563, 1794, 0), (1160, 1808, 0),
        (868, 446, 180), (283, 1369, 180), (1450, 441, 180), (1450, 1372, 180),
        (283, 448, 180), (867, 1382, 180), (1165, 876, 0), (1761, 872, 0),
    )),
    20: _Template(123, (
        (1049, 1317, 180), (1795, 152, 180), (1051, 724, 180), (525, 1317, 180), (1562, 724, 180),
        (793, 153, 180), (282, 153, 180), (1294, 152, 180), (530, 724, 180), (1569, 1317, 180),
        (1801, 1561, 0), (1300, 1561, 0), (1551, 389, 0), (1042, 389, 0), (266, 1561, 0),
        (266, 971, 0), (788, 971, 0), (1309, 971, 0), (541, 389, 0), (786, 1561, 0),
    )),
}
# fmt: on
#: A d4 lands with a point up, and is read at the foot of the sides that show. So each side has the other
#: three faces, here clockwise from the edge that it stands on.
_AT_THE_EDGES = ((2, 4, 3), (3, 4, 1), (2, 1, 4), (2, 3, 1))
# The largest three circles that fit there, as a share of the one that fits the whole side.
_OF_A_SIDE = math.sqrt(3) / (2 + math.sqrt(3))
# A face's colour runs this many pixels on to the bevel round it.
_BEVEL = 12


class _ShownFace(NamedTuple):
    number: int
    centre: Point
    turn: int


def die_picture(faces: Sequence[Face]) -> Face:
    """Return a square page on which the faces have their printed size, and so their art its sharpness."""
    template = _TEMPLATES[len(faces)]
    radius = template.radius * (_OF_A_SIDE if len(faces) == 4 else 1)
    pixel = faces[0].size.width / 2 / radius
    whole = Size(PIXELS * pixel, PIXELS * pixel).box
    items: list[Item] = [Shape(paths.rectangle(whole), whole, mode(map(colour_at_foot, faces)))]
    outline = _corners(CORNERS[len(faces)], (template.radius + _BEVEL) * pixel)
    if len(faces) == 4:
        outline = [(0, 0), *outline[:2]]
    path, (width, height) = paths.polygon(*outline), faces[0].size
    centring = Matrix(e=-width / 2, f=(template.radius - radius) * pixel - height / 2)
    for number, (x, y), turn in _shown_faces(template):
        face = faces[number - 1]
        painted = Shape(path, Box.around(outline), colour_at_foot(face)), Inset(face, centring, path)
        items.append(Group(painted, Matrix.turning(turn, (0, 0)).then(Matrix(e=x * pixel, f=y * pixel))))
    return page(whole.size, items)


def _shown_faces(template: _Template) -> Iterator[_ShownFace]:
    for index, (x, y, turn) in enumerate(template.faces):
        shown = _AT_THE_EDGES[index] if len(template.faces) == 4 else (index + 1,)
        for edge, number in enumerate(shown):
            yield _ShownFace(number, (x, y), turn + 120 * edge)


def _corners(count: int, radius: float) -> list[Point]:
    """Return a regular polygon round the origin. The first two corners end the edge that it stands on."""
    step = 360 / count
    first = radius * math.tan(math.radians(step / 2)), radius
    return [Matrix.turning(step * n, (0, 0)).point(first) for n in range(count)]
