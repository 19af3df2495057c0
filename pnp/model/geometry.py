"""Sizes, boxes and transforms, in points, with y running down the page."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Box":
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def centred(self, size: Size) -> "Box":
        """Return a box of `size` with the same centre as this one."""
        return Box(self.x + (self.width - size.width) / 2, self.y + (self.height - size.height) / 2, *size)

    def mirrored_x(self, page_width: float) -> "Box":
        return Box(page_width - self.right, self.y, self.width, self.height)

    def mirrored_y(self, page_height: float) -> "Box":
        return Box(self.x, page_height - self.bottom, self.width, self.height)

    def contains(self, other: "Box", tolerance: float = 0.01) -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return (
            left >= x - tolerance
            and top >= y - tolerance
            and left + across <= x + width + tolerance
            and top + down <= y + height + tolerance
        )

    def meets(self, other: "Box") -> bool:
        """Say whether they have an `overlap`."""
        x, y, width, height = self
        left, top, across, down = other
        return left < x + width and x < left + across and top < y + height and y < top + down

    def overlap(self, other: "Box") -> "Box | None":
        x, y, width, height = self
        left, top, across, down = other
        if left >= x + width or x >= left + across or top >= y + height or y >= top + down:
            return None
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        left, top = max(x, left), max(y, top)
        return Box(left, top, right - left, bottom - top)


class Matrix(NamedTuple):
    """An affine transform, in PDF's order."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def turning(cls, degrees: float, about: Point) -> "Matrix":
        """Turn clockwise about a point."""
        cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
        x, y = about
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    @classmethod
    def placing(cls, size: Size, box: Box, turn: int = 0) -> "Matrix":
        """Map a drawing of `size` onto `box`, turned clockwise by a multiple of 90 degrees."""
        upright = box.centred(box.size.turned()) if turn % 180 else box
        fit = cls(upright.width / size.width, 0, 0, upright.height / size.height, upright.x, upright.y)
        return fit.then(cls.turning(turn, box.centre)) if turn % 360 else fit

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.point((e, f)),
        )

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    def point(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def bounds(self, box: Box) -> Box:
        return box if self is IDENTITY else Box.around(map(self.point, box.corners))


IDENTITY = Matrix()
