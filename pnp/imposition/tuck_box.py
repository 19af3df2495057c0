"""The net of a tuck box, as it is seen from the printed side, and where it lies on a page.

              tongue
       flap    lid    flap
       left   front   right   back   glue tab
       flap    base   flap    catch
              tongue

Lid and base hinge on the front, so its edges are all folds, and every panel reads upright on the net.
The thumb notch is in the back. Where the base locks, a catch on the back goes through a slot at the root
of the base's tongue, and its barbs keep it there.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.geometry import Box, Point, Size
from pnp.model.units import MM

#: Of one card: playing-card board, and a card in a sleeve.
THICKNESS, SLEEVED_THICKNESS = 0.33 * MM, 0.6 * MM
#: What a sleeve adds to a card's width and to its height.
SLEEVE = 3 * MM
#: What the box adds to each measure of the stack.
PLAY = 1.5 * MM
#: The usual length of a tongue, and the least that still holds.
TONGUES = (15 * MM, 10 * MM)

# A narrower side cannot be folded by hand.
_LEAST_DEPTH = 6 * MM
_GLUE_TAB, _NOTCH = 10 * MM, 7 * MM
# What keeps a flap or tongue from rubbing on its neighbours.
_CLEARANCE = 0.6 * MM
_CATCH = Size(18 * MM, 10 * MM)
# The neck reaches through the back and the tongue, and the slot lets one thickness of card by.
_BARB, _NECK, _SLOT = 1.3 * MM, 1.2 * MM, 0.8 * MM

Outline = tuple[Point, ...]


def card_thickness(*, sleeved: bool, folded: bool) -> float:
    """A card whose back is folded behind it has a second layer."""
    return (SLEEVED_THICKNESS if sleeved else THICKNESS) + (THICKNESS if folded else 0)


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, cards: Sequence[Size], stack: float, sleeved: bool) -> "Inside":
        """The cards stand on their short edges."""
        extra = PLAY + SLEEVE if sleeved else PLAY
        return cls(
            max(map(min, cards)) + extra, max(map(max, cards)) + extra, max(stack + PLAY, _LEAST_DEPTH)
        )


class Lock(NamedTuple):
    #: It starts and ends on its fold.
    catch: Outline
    slot: Box


class Net(NamedTuple):
    size: Size
    #: front, back, left, right, lid and base.
    panels: dict[str, Box]
    #: The dust flaps and tongues. Each starts and ends on its fold.
    flaps: tuple[Outline, ...]
    glue_tab: Outline
    #: One closed line, round the whole net.
    cut: Outline
    folds: tuple[tuple[Point, Point], ...]
    #: The paper that is left above the back, and below it.
    spare: tuple[Box, Box]
    lock: Lock | None

    def painted(self, panel: str, bleed: float) -> Box:
        """Return a panel with its bleed, which it has only where no other panel adjoins."""
        box = self.panels[panel]
        x, y = box.centre
        beyond = ((x, box.y - 1), (box.right + 1, y), (x, box.bottom + 1), (box.x - 1, y))
        adjoins = (
            any(other.contains(Box(*point, 0, 0)) for other in self.panels.values()) for point in beyond
        )
        return box.inset(*(0 if taken else -bleed for taken in adjoins))


def net_of(inside: Inside, tongue: float = TONGUES[0], *, locks: bool = False) -> Net:
    width, height, depth = inside
    tongue = min(tongue, height / 3)
    top = tongue + depth
    left = Box(0, top, depth, height)
    front = Box(depth, top, width, height)
    right, back = left.moved(front.right, 0), front.moved(width + depth, 0)
    lid, base = Box(front.x, tongue, width, depth), Box(front.x, front.bottom, width, depth)
    tab = min(_GLUE_TAB, depth - 2 * _CLEARANCE)
    size = Size(back.right + tab, height + 2 * top)

    def below(points: Outline) -> Outline:
        return tuple((x, size.height - y) for x, y in reversed(points))

    reach = min(depth + tongue / 3, width * 0.4)
    upper = (_dust_flap(left, reach), _tongue(lid, tongue), _dust_flap(right, reach))
    taper = min(tab / 2, height / 4)
    glue_tab = ((back.right, top), (size.width, top + taper))
    glue_tab_whole = (*glue_tab, *below(glue_tab))
    end = (
        *((0, top), *upper[0], (lid.x, top), (lid.x, lid.y)),
        *upper[1],
        *((lid.right, lid.y), (lid.right, top), *upper[2]),
    )
    radius = min(_NOTCH, width / 6)
    notch = _arc((back.centre[0], top), radius, 180, 0)
    lock = _lock(back, base) if locks else None
    catch = lock.catch if lock else ()
    flaps = (*upper, *map(below, upper), *([catch] if catch else []))
    uprights = (front.x, right.x, back.x, back.right)
    spare = Box(back.x, 0, size.width - back.x, top)
    return Net(
        size,
        {"front": front, "back": back, "left": left, "right": right, "lid": lid, "base": base},
        flaps,
        glue_tab_whole,
        (*end, *notch, *glue_tab_whole, *catch, *below(end)),
        (
            *(((x, top), (x, front.bottom)) for x in uprights),
            *(((front.x, y), (front.right, y)) for y in (top, front.bottom)),
            *((flap[0], flap[-1]) for flap in flaps),
        ),
        (spare, spare.mirrored_y(size.height).inset(Box.around(catch).height if catch else 0, 0, 0, 0)),
        lock,
    )


def laid_on(paper: Size, margin: float, inside: Inside, *, locks: bool = False) -> tuple[Net, Size] | None:
    """Return the net, with the page turned whichever way holds it; or None if neither does."""
    for tongue in TONGUES:
        net = net_of(inside, tongue, locks=locks)
        pages = [page for page in (paper, paper.turned()) if _room_round(net, page) >= margin - 0.01]
        if pages:
            return net, max(pages, key=lambda page: _room_round(net, page))
    return None


def deepest_on(paper: Size, margin: float, inside: Inside) -> float:
    """Return the greatest depth at which a box of this width and height fits the paper; or 0 if none does."""
    # Its two sides widen the net by twice the depth, and so do lid and base lengthen it.
    net = net_of(inside, TONGUES[-1])
    depth = inside.depth + max(_room_round(net, page) for page in (paper, paper.turned())) - margin
    return depth if depth >= _LEAST_DEPTH else 0


def _room_round(net: Net, page: Size) -> float:
    return min(page.width - net.size.width, page.height - net.size.height) / 2


def _dust_flap(side: Box, reach: float) -> Outline:
    start, end, taper = side.x + _CLEARANCE, side.right - _CLEARANCE, min(side.width / 5, reach / 4)
    return (start, side.y), (start + taper, side.y - reach), (end - taper, side.y - reach), (end, side.y)


def _tongue(lid: Box, length: float) -> Outline:
    start, end = lid.x + _CLEARANCE, lid.right - _CLEARANCE
    radius = min(length * 0.7, lid.width / 3)
    y = lid.y - length + radius
    return (
        (start, lid.y),
        *_arc((start + radius, y), radius, 180, 270),
        *_arc((end - radius, y), radius, 270, 360),
        (end, lid.y),
    )


def _lock(back: Box, base: Box) -> Lock:
    neck, length = min(_CATCH.width, back.width / 3), min(_CATCH.height, base.height - 2 * _CLEARANCE)
    middle, half = back.centre[0], neck / 2
    one_side = ((half, 0), (half, _NECK), (half + _BARB, _NECK), (half * 0.7, length))
    both_sides = (*one_side, *((-x, y) for x, y in reversed(one_side)))
    slot = Box(base.centre[0] - (neck + _CLEARANCE) / 2, base.bottom, neck + _CLEARANCE, _SLOT)
    return Lock(tuple((middle + x, back.bottom + y) for x, y in both_sides), slot)


def _arc(centre: Point, radius: float, start: int, end: int) -> Outline:
    """Angles are in degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return tuple(
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles
    )
