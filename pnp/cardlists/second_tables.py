"""Tables that stand above or beside each other, whose rows must not be read under each other's headings."""

from itertools import pairwise
from pathlib import PurePath

from pnp.cardlists.rows import is_number
from pnp.cardlists.source import Source, setting
from pnp.cardlists.spreadsheets.grid import CellGrid, SheetRow
from pnp.cardlists.vocabulary import (
    fields_named,
    loose_meaning,
    meanings_of,
    names_a_kind_of_card,
    sounds_like_a_heading,
)
from pnp.model.findings import Finding, error, warning
from pnp.model.names import key, looks_like_picture

_LONGEST_HEADING = 40


def table_above(above: list[SheetRow], header: SheetRow) -> int | None:
    """Return where a table of cards starts among the rows above some headings, if one does.

    Titles, facts such as `Author, Sam` and blocks of statistics are no such table.
    """
    for index, row in enumerate(above):
        if not _could_be_headings(row):
            continue
        below = [each for each in above[index + 1 :] if each.filled > 1]
        wordy = [each for each in below if sum(bool(cell) and not is_number(cell) for cell in each.cells) > 1]
        enough = 1 if _keys(row) & _keys(header) else 2
        if (below and _familiar_cells(row, header) > 1) or (row.filled > 2 and len(wordy) >= enough):
            return index
    return None


def starts_a_table(row: SheetRow, header: SheetRow, *, after_a_gap: bool) -> bool:
    """Whether a row holds other headings than those of the table that it stands in."""
    if not header.cells or any(map(is_number, row.cells)):
        return False
    named = fields_named(row.cells)
    starts_alike = first_cell(row) == first_cell(header)
    if not (named or starts_alike):
        return False
    if len(named) > 1 and (starts_alike or after_a_gap) and named & fields_named(header.cells):
        return True
    if not _could_be_headings(row):
        return False
    if after_a_gap and "name" in named and len(named) > 1:
        return True
    # With nothing to set it apart, a card may have a heading's word in some of its cells, but not in all.
    familiar = _familiar_cells(row, header)
    return familiar > 2 or (familiar == 2 and (starts_alike or (row.filled == 2 and "name" in named)))


def may_start_a_table(row: SheetRow, above: SheetRow, header: SheetRow, *, after_a_gap: bool) -> bool:
    """Whether a row that has no known headings is still more like headings than like the card above it."""
    if not _could_be_headings(row):
        return False
    if first_cell(row) == first_cell(header):
        return True
    # Under Name and Type, `Attack, Action` is a card.
    is_all_headings = all(map(sounds_like_a_heading, filter(None, row.cells)))
    if after_a_gap and is_all_headings and "type" not in fields_named(header.cells):
        return True
    under_numbers = [cell for cell, other in zip(row.cells, above.cells, strict=False) if is_number(other)]
    has_words = bool(under_numbers) and all(map(_is_a_word, under_numbers))
    if after_a_gap:
        return has_words or bool(_keys(row) & _keys(header))
    # With no gap, one word among numbers may be a cost of Free.
    return has_words and (len(under_numbers) > 1 or sounds_like_a_heading(under_numbers[0]))


def _is_a_word(cell: str) -> bool:
    """X, XX and n/a stand for numbers."""
    return (len(cell) > 2 and cell.replace(" ", "").isalpha()) or sounds_like_a_heading(cell)


def second_table(grid: CellGrid, header: SheetRow, line: int) -> Finding:
    if line == header.line + 1:
        remedy = f"Put them in one row, or {setting(f'header: {line}')}."
        return error("second-table", grid.at(line), "the headings seem to take two rows", remedy)
    message = f"a second table seems to start here, with other headings than row {header.line}"
    entry = f"file: {PurePath(grid.place.file).name}"
    entry += f", sheet: {grid.place.sheet}" if grid.place.sheet else ""
    first = f", header: {header.line}" if header.line else ""
    remedy = (
        "Give both tables the same columns, or move one to a sheet or file of its own.\n"
        "Or list each under cards: in a deck.yaml:\n"
        f"  - {{{entry}{first}, skip_rows: {line}-end}}\n"
        f"  - {{{entry}, header: {line}}}\n"
        f"If this row is a card, {setting(f'keep_rows: {line}')}."
    )
    return error("second-table", grid.at(line), message, remedy)


def table_beside(grid: CellGrid, header: SheetRow, body: list[SheetRow], source: Source) -> list[Finding]:
    """Warn where an empty column is followed by one that seems to name other cards."""
    used = [column for column, cell in enumerate(header.cells) if cell]
    settled = {key(heading.text) for heading in (*source.skip_columns, *source.columns.values())}
    for before, start in pairwise(used[1:]):
        heading = header.cells[start]
        if start == before + 1 or start == used[-1] or key(heading) in settled:
            continue
        names_cards = names_a_kind_of_card(heading) or loose_meaning(heading) == "name"
        if names_cards and not any(any(row.cells[before + 1 : start]) for row in body):
            message = f"a second table may start at '{heading}', but its cells go to the cards on its left"
            remedy = "If it does, give it a sheet or file of its own. If not, delete the empty column."
            return [warning("second-table", grid.at(header.line), message, remedy)]
    return []


def first_cell(row: SheetRow) -> str:
    return next(filter(None, row.cells), "").casefold()


def _keys(row: SheetRow) -> set[str]:
    return {key(cell) for cell in row.cells if cell}


def _familiar_cells(row: SheetRow, header: SheetRow) -> int:
    """Count the cells that are known headings, or that the other headings have too."""
    headings = _keys(header)
    return sum(
        bool(meanings_of(cell)) or key(cell) in headings or loose_meaning(cell) == "name"
        for cell in row.cells
        if cell
    )


def _could_be_headings(row: SheetRow) -> bool:
    """Headings are short words that all differ. One that ends in a colon labels the cell beside it."""
    if any(map(is_number, row.cells)):
        return False
    has_a_value = any(
        looks_like_picture(cell) or len(cell) > _LONGEST_HEADING or cell.endswith((":", "!"))
        for cell in row.cells
    )
    return not has_a_value and len(_keys(row)) == row.filled > 1
