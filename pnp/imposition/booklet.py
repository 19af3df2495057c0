"""Which pages lie side by side on the sheets of a booklet, which are stacked and folded once."""

from typing import NamedTuple

from pnp.model.geometry import Size


class Spread(NamedTuple):
    """One side of a sheet. Pages count from 0, and None is a blank one."""

    left: int | None
    right: int | None


def half_of(paper: Size) -> Size:
    """Return the size of a page: A5, for A4 paper."""
    return Size(max(paper) / 2, min(paper))


def booklet_order(pages: int, *, right_to_left: bool = False) -> list[Spread]:
    """Return the front and the back of each sheet, the outermost first. Blank pages at the end fill them."""
    padded = [*range(pages), *[None] * (-pages % 4)]
    spreads = []
    for side in range(len(padded) // 2):
        early, late = padded[side], padded[-1 - side]
        is_front = side % 2 == 0
        spreads.append(Spread(late, early) if is_front != right_to_left else Spread(early, late))
    return spreads
