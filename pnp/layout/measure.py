"""How much room elements want, and how what there is gets shared out.

Every element has a natural size, and a `tight` one that it can be squeezed to by shrinking type and art.
"""

from collections.abc import Sequence

from pnp.layout.element import Axis, Element
from pnp.layout.side import Side
from pnp.model.geometry import Size


def limit_to_room(element: Element, axis: Axis, natural: float, room: float) -> float:
    """Return the size of an element that need not fill its room."""
    return room if not natural and element.stretches(axis) else min(natural, room)


def width_of(element: Element, room: Size, side: Side, tight: bool = False) -> float:
    """Return an element's width with its inset, where `room` is the space that it is in."""
    if element.width:
        return side.length(element.width, room.width)
    if not element.inset and not element.rotate:
        return element.natural_width(room, side, tight)
    top, right, bottom, left = side.sides(element.inset, room.width)
    if element.is_sideways:
        length = side.length(element.height, room.height) if element.height else room.height
        return element.natural_height(Size(length - top - bottom, room.width), side, tight) + left + right
    return element.natural_width(room, side, tight) + left + right


def height_of(element: Element, room: Size, side: Side, tight: bool = False) -> float:
    """Return an element's height with its inset, where it is as wide as `room`."""
    if element.height:
        return side.length(element.height, room.height)
    # Each container round it asks again. Text that runs on may have another answer by then.
    if side.text_run or (height := side.heights.get((element, room, tight))) is None:
        height = side.heights[element, room, tight] = _natural_height(element, room, side, tight)
    return height


def _natural_height(element: Element, room: Size, side: Side, tight: bool) -> float:
    top, right, bottom, left = side.sides(element.inset, room.width)
    inner = Size(room.width - left - right, room.height)
    if element.is_sideways:
        height = element.natural_width(inner.turned(), side, tight)
    else:
        height = element.natural_height(inner, side, tight)
    return max(
        height + top + bottom, side.length(element.min_height, room.height) if element.min_height else 0
    )


def share(children: Sequence[Element], natural: list[float], tight: list[float], room: float) -> list[float]:
    """Give spare room to those that grow, or take what is lacking from each as it can bear."""
    spare = room - sum(natural)
    if spare >= 0:
        growth = sum(child.grow for child in children) or 1
        return [size + spare * child.grow / growth for child, size in zip(children, natural, strict=True)]
    # Those that grow give way first, so that a title keeps its size from card to card.
    yielded = [
        least if child.grow else size for child, size, least in zip(children, natural, tight, strict=True)
    ]
    sizes = squeezed(natural, yielded, room) if sum(yielded) <= room else squeezed(yielded, tight, room)
    if sum(tight) > room and (wordy := [index for index, child in enumerate(children) if child.has_words()]):
        # The largest text takes the shortfall, and so it is the one to report that it does not fit.
        largest = max(wordy, key=sizes.__getitem__)
        sizes[largest] = max(0.01, sizes[largest] + room - sum(sizes))
    return sizes


def squeezed(natural: list[float], tight: list[float], room: float) -> list[float]:
    """Move every size the same part of the way from natural to tight, until they fit or can go no further."""
    give = sum(natural) - sum(tight)
    part = min(1, max(0, sum(natural) - room) / give) if give > 0 else 0
    return [size - part * (size - least) for size, least in zip(natural, tight, strict=True)]
