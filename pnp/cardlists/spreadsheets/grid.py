"""A sheet's cells as text, before anything is known of what they mean."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model import limits
from pnp.model.address import Keys
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Place, error, note, too_large
from pnp.project.text import SPACE as SPACE

#: Room for titles, repeated headings and totals beside the most cards that a deck may have.
_MOST_ROWS = limits.CARDS_IN_A_DECK + 1_000
_TOO_MANY = "Split the deck. If these are not cards, keep them in another file."
SAVE_AS = "Save the cards from your spreadsheet program as xlsx or CSV."


class SheetRow(NamedTuple):
    #: The line or row that the designer sees.
    line: int
    #: Trimmed, and not all blank.
    cells: list[str]
    #: Where it stands, if it is a list in YAML or JSON.
    keys: Keys = ()

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Merge(NamedTuple):
    """Cells of one column that were merged, from line `top` to line `bottom`."""

    column: int
    top: int
    bottom: int


@dataclass(slots=True, eq=False, repr=False)
class CellGrid:
    """The cells of one sheet, as text, before any are taken for headings or cards."""

    place: Place
    hidden: bool = False
    #: What separates the cells, if they come from a text file.
    delimiter: str = ""
    rows: list[SheetRow] = field(default_factory=list)
    #: The lines on which a row of a text file starts that takes more than one.
    spanning: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    #: What is wrong with cells, by line and column. It matters only if they reach a card.
    faults: dict[tuple[int, int], Finding] = field(default_factory=dict)
    #: Values that their format hides or adds words to, by line and column.
    unshown: dict[tuple[int, int], str] = field(default_factory=dict)
    #: Texts that have bold or italic words, as card markup, by line and column.
    markup: dict[tuple[int, int], str] = field(default_factory=dict)
    #: About the first cell whose `=IMAGE(...)` was not read as a link.
    unread_image: Finding | None = None
    #: How many cells it holds, with the blanks between them.
    size: int = 0

    def at(self, line: int) -> Place:
        return Place(self.place.file, line, self.place.sheet)

    def values(self, row: SheetRow) -> list[Value]:
        """Return a row's cells with their addresses."""
        place = self.at(row.line)
        if row.keys:
            return [Value(cell, place, keys=(*row.keys, index)) for index, cell in enumerate(row.cells)]
        if not self.markup:
            return [Value(cell, place, (), (), (), column) for column, cell in enumerate(row.cells, 1)]
        return [
            Value(cell, place, column=index + 1, markup=self.markup.get((row.line, index), ""))
            for index, cell in enumerate(row.cells)
        ]

    def add(self, line: int, cells: list[str], keys: Keys = ()) -> None:
        """Add a row, unless it is blank."""
        if not any(cells):
            self.grow(line, len(cells))
            return
        if len(cells) > limits.COLUMNS:
            self._check_column(line, max(column for column, cell in enumerate(cells) if cell))
            del cells[limits.COLUMNS :]
        self.rows.append(SheetRow(line, cells, keys))
        self.grow(line, len(cells))

    def put(self, line: int, column: int, text: str) -> None:
        """Set one cell. They must come row by row."""
        if not (text := text.strip(SPACE)):
            return
        if not self.rows or self.rows[-1].line != line:
            self.rows.append(SheetRow(line, []))
        cells = self.rows[-1].cells
        if column >= len(cells):
            self._check_column(line, column)
            self.grow(line, column + 1 - len(cells))
            cells += [""] * (column + 1 - len(cells))
        cells[column] = with_plain_line_ends(text)

    def spread_markup(self) -> None:
        """Give a merged cell's markup to each row that is to get its text."""
        lines = [row.line for row in self.rows] if self.markup else []
        reached: dict[int, int] = {}
        for column, top, bottom in sorted(self.merges):
            if top > reached.get(column, 0) and (top, column) in self.markup:
                reached[column] = bottom
                for line in lines[bisect_right(lines, top) : bisect_right(lines, bottom)]:
                    self.markup[line, column] = self.markup[top, column]

    def put_error(self, line: int, column: int, text: str) -> None:
        self.put(line, column, text)
        message = f"cell {letters(column)}{line} holds the error {text}"
        remedy = "Mend its formula, or clear the cell."
        self.faults[line, column] = error("cell-error", self.at(line), message, remedy)

    def skip_image(self, line: int, column: int, remedy: str) -> None:
        message = f"left out the picture that cell {letters(column)}{line} shows, and any like it"
        self.unread_image = self.unread_image or note("pictures-skipped", self.at(line), message, remedy)

    def put_uncalculated(self, line: int, column: int) -> None:
        self.put(line, column, "=")
        self.mark_uncalculated(line, column)

    def mark_uncalculated(self, line: int, column: int) -> None:
        message = f"cell {letters(column)}{line} has a formula, but the file does not hold its result"
        remedy = "Open the workbook in Excel or LibreOffice, and save it again."
        self.faults[line, column] = error("cell-error", self.at(line), message, remedy)

    def _check_column(self, line: int, column: int) -> None:
        if column >= limits.COLUMNS:
            remedy = f"Clear cell {letters(column)}{line} and any others that far to the right."
            raise DeckError(too_large("too many columns", limits.COLUMNS, remedy).at(self.at(line)))

    def grow(self, line: int, cells: int) -> None:
        self.size += cells
        if len(self.rows) > _MOST_ROWS or self.size > limits.CELLS:
            check_rows(len(self.rows), self.at(line))
            check_cells(self.size, self.at(line))


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_rows(rows: int, place: Place) -> None:
    if rows > _MOST_ROWS:
        raise DeckError(too_large("too many cards", limits.CARDS_IN_A_DECK, _TOO_MANY).at(place))


def check_cells(size: int, place: Place) -> None:
    if size > limits.CELLS:
        raise DeckError(too_large("too many cells", limits.CELLS, _TOO_MANY).at(place))


def letters(column: int) -> str:
    """Return what a spreadsheet calls a column that is counted from 0."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
