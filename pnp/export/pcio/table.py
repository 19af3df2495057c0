"""Where each stack goes on the room's table, and how large it is there. Lengths are in the room's pixels."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.export.pcio.stacks import RoomStack
from pnp.model.geometry import Box, Size
from pnp.model.units import CARD_SIZES

TABLE = Size(1600, 1000)
#: What a holder has round its pile.
HOLDER_RIM = 4
#: The shares of the usual size that are tried in turn.
SCALES = tuple(percent / 100 for percent in range(100, 19, -5))

#: To a point. A poker card is then as tall as the site's own.
_USUAL_PIXELS = 160 / CARD_SIZES["poker"].height
_GAP = 14
# VirtualTabletop draws these outside the holder, and larger than playingcards.io does.
_LABEL, _BUTTON, _LABEL_OVERHANG = 40, 36, 0.1
_NARROWEST_LABEL = 70
_LOWEST_HAND = 100
#: The most that one grid of tokens or dice takes.
_GRID = Size(400, 260)
#: The share of what the boards leave that the rest may take. Players need the remainder.
_MOST_COVERED = 0.6


class SetOut(NamedTuple):
    stack: RoomStack
    #: Of its pieces, without their holder.
    box: Box


class RoomPlan(NamedTuple):
    #: Of everything, so that cards still fit the spaces on a board.
    scale: float
    stacks: list[SetOut]
    hand: Box


class _Block(NamedTuple):
    """Stacks that stay together, placed from its own corner."""

    size: Size
    stacks: list[SetOut]


class _Ledge(NamedTuple):
    """A stretch of the lower edge of all that is placed so far."""

    left: float
    right: float
    y: float


def plan_room(stacks: Sequence[RoomStack]) -> RoomPlan | None:
    """Return the largest arrangement in which nothing overlaps, if there is one."""
    return next(filter(None, (_plan_at(scale, stacks) for scale in SCALES)), None)


def _plan_at(scale: float, stacks: Sequence[RoomStack]) -> RoomPlan | None:
    sizes = [Size(*(max(1, round(side * _USUAL_PIXELS * scale)) for side in stack.size)) for stack in stacks]
    cards = (size for stack, size in zip(stacks, sizes, strict=True) if _holds_cards(stack))
    hand_height = max([_LOWEST_HAND, *(size.height + 20 for size in cards)])
    hand = Box(_GAP, TABLE.height - _GAP - hand_height, TABLE.width - 2 * _GAP, hand_height)
    area = Box(_GAP, _GAP, TABLE.width - _GAP, hand.y - _GAP)

    blocks = list(_blocks(stacks, sizes))
    if _is_crowded(blocks, area) or (places := _packed([block.size for block in blocks], area)) is None:
        return None
    placed = [
        SetOut(stack, box.moved(place.x, place.y))
        for block, place in zip(blocks, places, strict=True)
        for stack, box in block.stacks
    ]
    return RoomPlan(scale, placed, hand)


def _blocks(stacks: Sequence[RoomStack], sizes: Sequence[Size]) -> Iterator[_Block]:
    """Neighbours of one kind and size share a grid, as do a pile and its discards."""
    for (size, *_), run in groupby(
        zip(stacks, sizes, strict=True), lambda pair: (pair[1], *_family(pair[0]))
    ):
        alike = [stack for stack, _ in run]
        room = _room_round(alike[0], size)
        if alike[0].is_labelled:
            has_discards = any(stack.form == "discard" for stack in alike)
            columns, rows = (2, 1) if has_discards else (1, 1)
        else:
            columns, rows = max(1, int(_GRID.width // room.width)), max(1, int(_GRID.height // room.height))
        for start in range(0, len(alike), columns * rows):
            yield _grid(alike[start : start + columns * rows], size, room, columns)


def _family(stack: RoomStack) -> tuple[str, bool, bool]:
    return stack.pieces[0].card.role if stack.pieces else "card", stack.is_labelled, stack.form == "board"


def _grid(stacks: Sequence[RoomStack], size: Size, room: Box, columns: int) -> _Block:
    placed = [
        SetOut(stack, size.box.moved(n % columns * room.width - room.x, n // columns * room.height - room.y))
        for n, stack in enumerate(stacks)
    ]
    across, down = min(columns, len(stacks)), math.ceil(len(stacks) / columns)
    return _Block(Size(across * room.width, down * room.height), placed)


def _holds_cards(stack: RoomStack) -> bool:
    return stack.form == "draw" and stack.pieces[0].card.role == "card"


def _room_round(stack: RoomStack, size: Size) -> Box:
    """Return all that a stack takes, measured from its pieces' corner, with a gap to the right and below."""
    room = size.box if stack.form in ("board", "die") else size.box.grown(HOLDER_RIM)
    if stack.is_labelled:
        overhang = round(max(room.width * _LABEL_OVERHANG, (_NARROWEST_LABEL - room.width) / 2))
        # A pile with no button keeps the room for one, so that the next row is level.
        room = room.inset(-_LABEL, -overhang, -_BUTTON - round(0.02 * room.height), -overhang)
    return room.inset(0, -_GAP, -_GAP, 0)


def _is_crowded(blocks: Sequence[_Block], area: Box) -> bool:
    covered = sum(math.prod(block.size) for block in blocks)
    by_boards = sum(math.prod(block.size) for block in blocks if block.stacks[0].stack.form == "board")
    return covered - by_boards > _MOST_COVERED * (math.prod(area.size) - by_boards)


def _packed(sizes: Sequence[Size], area: Box) -> list[Box] | None:
    """Put each in turn as high as it will go, and then as far left."""
    ledges, places = [_Ledge(area.x, area.right, area.y)], []
    for size in sizes:
        tried = (Box(ledge.left, _top(ledges, ledge.left, size.width), *size) for ledge in ledges)
        if not (place := min(filter(area.contains, tried), key=lambda box: (box.y, box.x), default=None)):
            return None
        places.append(place)
        before = [ledge for ledge in ledges if ledge.left < place.x]
        after = [
            each._replace(left=max(each.left, place.right)) for each in ledges if each.right > place.right
        ]
        ledges = [*before, _Ledge(place.x, place.right, place.bottom), *after]
    return places


def _top(ledges: Sequence[_Ledge], left: float, width: float) -> float:
    return max(ledge.y for ledge in ledges if ledge.left < left + width and ledge.right > left)
