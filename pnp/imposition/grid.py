"""Copies of one stock lie in a grid, so that neighbours can share a cut."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from pnp.imposition.bands import BandedSheet, Lanes, in_bands
from pnp.imposition.marks import margins_of
from pnp.imposition.registration import MACHINE_GAP, Registration, registrations
from pnp.imposition.sheets import (
    GUTTER,
    TOLERANCE,
    DoesNotFit,
    Sheet,
    Slot,
    reverses_columns,
    with_its_mirror_image,
)
from pnp.model.geometry import Box, Size
from pnp.model.printing import Gap, PrintSettings
from pnp.model.stock import Stock
from pnp.model.units import MM, PAPER_SIZES

# Between two piles, however little bleed they have.
_LEAST_CLEARANCE = 2 * MM


class SlotGrid(NamedTuple):
    page: Size
    #: Where the margins, and any fold, let cards lie.
    room: Box
    #: Round all the slots, filled or not.
    box: Box
    cell: Size
    turn: int
    columns: int
    rows: int
    gap: Gap
    reverses_columns: bool
    registration: Registration | None = None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def merit(self) -> tuple[int, float]:
        """Of two that hold as many, the one with the wider gaps has more bleed."""
        return self.capacity, round(min(self.gap), 2)

    def pitch(self, lanes: Lanes) -> float:
        """Return how far it is from one lane to the next."""
        return self.cell.height + self.gap.down if lanes.are_rows else self.cell.width + self.gap.across

    def gap_between(self, lanes: Lanes) -> float:
        return self.gap.down if lanes.are_rows else self.gap.across


def slots_in_grid(first: Box, columns: int, count: int, gap: Gap, bleed: float, turn: int = 0) -> list[Slot]:
    """`first` is the top left one's box. Neighbours share their gap, so neither paints on the other."""
    beside, above = (min(bleed, each / 2) for each in gap)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        box = first.moved(column * (first.width + gap.across), row * (first.height + gap.down))
        top = above if row else bleed
        right = beside if column + 1 < columns and index + 1 < count else bleed
        bottom = above if index + columns < count else bleed
        left = beside if column else bleed
        slots.append(Slot(box, turn, box.inset(-top, -right, -bottom, -left)))
    return slots


def in_grids(copies: Sequence[Stock], settings: PrintSettings, backs: Sequence[str]) -> list[Sheet]:
    """Each stock starts a new sheet. All lie one way, as printers disagree on how to turn a mixture over."""
    by_stock: dict[Stock, list[int]] = {}
    for index, stock in enumerate(copies):
        by_stock.setdefault(stock, []).append(index)
    paper = settings.paper.size
    # A size that the user measured is kept as given: its cards turn instead.
    pages = (paper, paper.turned()) if settings.paper.name in PAPER_SIZES else (paper,)
    plans = [
        [_best_grid(stock, same[0], page, settings) for stock, same in by_stock.items()] for page in pages
    ]
    sheets = []
    for grid, same in zip(min(plans, key=_cost), by_stock.values(), strict=True):
        piles: dict[str, list[int]] = {}
        needs_bands = bool(_widening(min(grid.gap), settings))
        for copy in same:
            piles.setdefault(backs[copy] if needs_bands else "", []).append(copy)
        ways = Lanes(True, grid.columns), Lanes(False, grid.rows)
        banded = in_bands(list(piles.values()), ways, cache(partial(_fits, grid, settings)))
        sheets += [_sheet(grid, settings, each) for each in banded]
    return sheets


def _clearance(settings: PrintSettings) -> float:
    """Return the gap at which two cards each have their whole bleed."""
    return max(2 * settings.bleed, _LEAST_CLEARANCE)


def _widening(gap: float, settings: PrintSettings) -> float:
    """Return what must be added to a gap that lies between two piles."""
    lacking = _clearance(settings) - gap
    return lacking if lacking > TOLERANCE and settings.backs != "none" else 0


def _area(grid: SlotGrid, settings: PrintSettings, lanes: Lanes, used: int, bands: int) -> Box:
    """Return the grid's box, grown if need be to hold `used` lanes in `bands` bands."""
    box, room, gap = grid.box, grid.room, grid.gap_between(lanes)
    length = used * grid.pitch(lanes) - gap + (bands - 1) * _widening(gap, settings)
    excess = length - (box.height if lanes.are_rows else box.width)
    if excess <= TOLERANCE:
        return box
    # It grows equally at both ends, unless one lies beside the fold.
    if lanes.are_rows:
        return Box(box.x, min(box.y - excess / 2, room.bottom - length), box.width, length)
    return Box(min(box.x - excess / 2, room.right - length), box.y, length, box.height)


def _fits(grid: SlotGrid, settings: PrintSettings, lanes: Lanes, used: int, bands: int) -> bool:
    """Bands may spread into the margins, but not at the cost of the caption or the cut marks."""

    def mark_length(area: Box) -> float:
        cards = with_its_mirror_image(area, grid.page, grid.reverses_columns)
        margins = margins_of(grid.page, cards, settings.bleed)
        return margins.mark_length if margins else -1

    area = _area(grid, settings, lanes, used, bands)
    return area == grid.box or (
        used <= (grid.rows if lanes.are_rows else grid.columns)
        and grid.room.contains(area)
        and (settings.is_for_machine or mark_length(area) >= mark_length(grid.box))
    )


def _sheet(grid: SlotGrid, settings: PrintSettings, banded: BandedSheet) -> Sheet:
    lanes, bands = banded
    widths = [lanes.needed_for(len(band)) for band in bands]
    area = _area(grid, settings, lanes, sum(widths), len(bands))
    first = Box(area.x, area.y, *grid.cell)
    slots: list[Slot] = []
    for band, width in zip(bands, widths, strict=True):
        columns = grid.columns if lanes.are_rows else width
        slots += slots_in_grid(first, columns, len(band), grid.gap, settings.bleed, grid.turn)
        step = width * grid.pitch(lanes) + _widening(grid.gap_between(lanes), settings)
        first = first.moved(0, step) if lanes.are_rows else first.moved(step, 0)
    if marks := grid.registration:
        slots = [slot._replace(painted=slot.painted.overlap(marks.room) or slot.box) for slot in slots]
    copies = tuple(copy for band in bands for copy in band)
    return Sheet(grid.page, area, grid.reverses_columns, settings.bleed, tuple(slots), copies, marks)


def _cost(grids: list[SlotGrid]) -> tuple[float, float, int]:
    # By capacity and not by sheets used, so that adding a card never moves the others.
    paper = sum(1 / grid.capacity for grid in grids)
    return paper, -sum(grid.merit[1] for grid in grids), grids[0].turn if grids else 0


def _best_grid(stock: Stock, copy: int, page: Size, settings: PrintSettings) -> SlotGrid:
    best = max(_grids(stock.size, page, settings), key=lambda grid: grid.merit, default=None)
    if not best or not best.capacity:
        remedy = "Choose a larger --paper or a smaller --margin."
        raise DoesNotFit(copy, stock.size, settings, settings.margin, remedy)
    return best


def _grids(card: Size, page: Size, settings: PrintSettings) -> Iterator[SlotGrid]:
    # Folding a sheet in half mirrors it just as turning it over does.
    mirrorings = (False, True) if settings.backs == "fold" else (reverses_columns(page, settings.flip),)
    for turn, left_to_right in product((0, 90), mirrorings):
        cell = card.turned() if turn else card
        if settings.is_for_machine:
            for marks in registrations(page, left_to_right, settings):
                gap = _gap_for_machine(cell, marks.room.size, settings)
                # The outer cards keep at least as much bleed as they have between them.
                across, down = (min(each, _clearance(settings)) / 2 for each in gap)
                room = marks.room.inset(down, across, down, across)
                yield _centred(page, room, cell, turn, gap, left_to_right)._replace(registration=marks)
        elif settings.backs == "fold":
            yield _beside_the_fold(page, cell, turn, left_to_right, settings)
        else:
            yield _centred(page, page.box.grown(-settings.margin), cell, turn, settings.gaps, left_to_right)


def _centred(page: Size, room: Box, cell: Size, turn: int, gap: Gap, left_to_right: bool) -> SlotGrid:
    columns = max(0, math.floor((room.width + gap.across + TOLERANCE) / (cell.width + gap.across)))
    rows = max(0, math.floor((room.height + gap.down + TOLERANCE) / (cell.height + gap.down)))
    size = Size(columns * (cell.width + gap.across) - gap.across, rows * (cell.height + gap.down) - gap.down)
    return SlotGrid(page, room, room.centred(size), cell, turn, columns, rows, gap, left_to_right)


def _beside_the_fold(
    page: Size, cell: Size, turn: int, left_to_right: bool, settings: PrintSettings
) -> SlotGrid:
    """There, a crooked crease misplaces the backs least."""
    usable, gutter = page.box.grown(-settings.margin), max(GUTTER, settings.bleed)
    if left_to_right:
        room = usable.inset(0, usable.width / 2 + gutter, 0, 0)
    else:
        room = usable.inset(0, 0, usable.height / 2 + gutter, 0)
    grid = _centred(page, room, cell, turn, settings.gaps, left_to_right)
    shift = (room.right - grid.box.right, 0) if left_to_right else (0, room.bottom - grid.box.bottom)
    return grid._replace(box=grid.box.moved(*shift))


def _gap_for_machine(cell: Size, room: Size, settings: PrintSettings) -> Gap:
    """More cuts cost a machine nothing, so unless a gap is stated, cards spread out to have more bleed."""

    def along(side: float, length: float, stated: float) -> float:
        count = math.floor((length + TOLERANCE) / (side + MACHINE_GAP))
        if stated or not count:
            return max(stated, MACHINE_GAP)
        return min(length / count - side, _clearance(settings))

    return Gap(*map(along, cell, room, settings.gaps))
