"""How much room things take in a box: piles stand side by side on its floor, and sheets lie on top."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.imposition.sheets import TOLERANCE
from pnp.model.geometry import Size
from pnp.model.units import MM


class Things(NamedTuple):
    """Some things of one size, which can be piled up."""

    name: str
    size: Size
    thickness: float
    copies: int


class Folded(NamedTuple):
    size: Size
    layers: int


def foldings(size: Size) -> list[Folded]:
    """Return the ways to fold a sheet, with the fewest folds first."""
    short, long = sorted(size)
    halves = (Size(long / 2, short), Size(long, short / 2))
    return [Folded(size, 1), *(Folded(half, 2) for half in halves), Folded(Size(long / 2, short / 2), 4)]


def lies_on(size: Size, floor: Size) -> bool:
    return all(side <= room + TOLERANCE for side, room in zip(sorted(size), sorted(floor), strict=True))


def folded_for(size: Size, floor: Size) -> Folded | None:
    return next((way for way in foldings(size) if lies_on(way.size, floor)), None)


def ways_up(things: Things) -> list[Things]:
    """Return them lying flat, and then standing on each edge, with the lowest first."""
    low, middle, high = sorted((*things.size, things.thickness))
    ways = ((high, middle, low), (high, low, middle), (middle, low, high))
    return [things._replace(size=Size(long, short), thickness=up) for long, short, up in ways]


def stood_in(things: Things, floor: Size, depth: float) -> Things | None:
    """Return them the lowest way up in which one goes in a box, if there is any."""
    fitting = (way for way in ways_up(things) if lies_on(way.size, floor))
    return next((way for way in fitting if way.thickness <= depth + TOLERANCE), None)


def height_of_piles(things: Sequence[Things], floor: Size, most: float) -> float | None:
    """Return how low the piles can be and all stand on `floor`, or None if that is more than `most`."""
    lowest = max((each.thickness for each in things), default=0)
    heights = (lowest + step * MM for step in range(math.floor((most - lowest + TOLERANCE) / MM) + 1))
    return next((height for height in heights if _stand_on(things, floor, height)), None)


def _stand_on(things: Sequence[Things], floor: Size, height: float) -> bool:
    """The largest go first, each in rows in the smallest space that is left for it."""
    spaces = [floor]
    for each in sorted(things, key=lambda each: -math.prod(each.size)):
        piles = math.ceil(each.copies / _times(each.thickness, height))
        while piles:
            space = min((space for space in spaces if lies_on(each.size, space)), key=math.prod, default=None)
            if space is None:
                return False
            lying = _best_way_round(each.size, space)
            across = min(piles, _times(lying.width, space.width))
            rows = min(piles // across, _times(lying.height, space.height))
            piles -= across * rows
            spaces.remove(space)
            spaces += [
                Size(space.width - across * lying.width, rows * lying.height),
                Size(space.width, space.height - rows * lying.height),
            ]
    return True


def _best_way_round(size: Size, space: Size) -> Size:
    return max(size, size.turned(), key=lambda way: math.prod(map(_times, way, space)))


def _times(length: float, room: float) -> int:
    return math.floor((room + 2 * TOLERANCE) / length)
