"""Finds the boxes near a box, so that a map of thousands of cells is not compared pair by pair."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pnp.model.geometry import Box

#: So few are quicker to look through than to sort.
_FEW = 40


class BoxIndex:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self._count = len(boxes)
        if self._count <= _FEW:
            return
        self._squares: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self._whole = Box.around(corner for box in boxes for corner in box.corners[::2])
        self._across = math.isqrt(self._count)
        self._side = max(self._whole.size) / self._across or 1
        for number, box in enumerate(boxes):
            for square in self._squares_under(box):
                self._squares[square].append(number)

    def near(self, box: Box) -> Sequence[int]:
        """Return, in order, the number of every box that touches `box`, and perhaps of some others."""
        if self._count <= _FEW:
            return range(self._count)
        return sorted({number for square in self._squares_under(box) for number in self._squares[square]})

    def _squares_under(self, box: Box) -> Iterator[tuple[int, int]]:
        def span(start: float, length: float) -> range:
            first, last = (min(max(int(at / self._side), 0), self._across) for at in (start, start + length))
            return range(first, last + 1)

        rows = span(box.y - self._whole.y, box.height)
        return ((column, row) for column in span(box.x - self._whole.x, box.width) for row in rows)
