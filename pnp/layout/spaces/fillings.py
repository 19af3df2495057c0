"""Reads what a designer's tables, maps and legends put in the cells of a grid or the spaces of a track."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pnp.cardlists.spreadsheets.grid import letters
from pnp.expressions.catalogue import Rows
from pnp.expressions.values import TableRow, text_of
from pnp.layout.contents import spans_of
from pnp.layout.reader import DeckReader
from pnp.layout.spaces.lattice import Cell
from pnp.layout.spaces.space import LEFT_OUT, PLAIN, Filling, TableCell
from pnp.layout.spaces.typed_maps import rows_of_map
from pnp.model import limits
from pnp.model.colour import parse_colour
from pnp.model.deck import Value
from pnp.model.findings import Finding, Invalid, Place, too_large
from pnp.model.names import counted, excerpt, key, nearest, suggest
from pnp.model.translation import TABLE
from pnp.project.schema import parse_whole
from pnp.text.markup import parse

#: A `Cell` of a grid, or the number of a track's space.
Position = TypeVar("Position", Cell, int)

_FILL, _ART, _TEXT, _KIND = ("fill", "colour", "color"), ("art", "icon"), ("text",), "kind"
_KNOWN = (*_FILL, *_ART, *_TEXT, _KIND)
#: What these mean in a map, unless its legend says otherwise.
_SIGNS = {"": PLAIN, ".": PLAIN, "-": LEFT_OUT}
_ROW = "row"


class SpaceContent(NamedTuple):
    """A filling, with the rows that it came from: a layout's own elements may show their other columns."""

    filling: Filling = PLAIN
    rows: tuple[TableRow, ...] = ()

    def over(self, under: "SpaceContent") -> "SpaceContent":
        return SpaceContent(self.filling.over(under.filling), (*under.rows, *self.rows))


class MapSign(NamedTuple):
    cell: Cell
    text: str
    #: None in a map that is typed as text.
    source: TableCell | None


@dataclass
class Fillings(Generic[Position]):
    """Whatever is read later lies over what was read before. `place` is that of the element."""

    reader: DeckReader
    place: Place
    #: Whether the layout has elements of its own, for which a table may have any columns.
    takes_any_column: bool
    entries: dict[Position, SpaceContent] = field(default_factory=dict)
    #: Every column of the tables that have been read, by its `key`.
    labels: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    _legend: dict[str, SpaceContent] | None = None
    _kind_columns: tuple[str, ...] = (_KIND,)

    @contextmanager
    def reporting(self, source: TableCell | None = None) -> Iterator[None]:
        """Report what the block raises: where `source` was typed, or else at the element."""
        try:
            yield
        except Invalid as problem:
            self._report(problem, source)

    def tables(self, names: Iterable[str]) -> dict[str, Rows]:
        found = {}
        for text in names:
            for name in [text] if self.reader.has_table(text) else Value(text).names:
                with self.reporting():
                    found[name] = self.reader.table(name)
        return found

    def read_legend(self, name: str) -> None:
        """Its first column has the signs that maps use."""
        for table_name, table in self.tables([name] if name else []).items():
            self._legend, first = self._legend or {}, next(iter(table.labels), "")
            self._kind_columns = (_KIND, first)
            self._check_columns(table_name, table, first)
            for index, row in enumerate(table.rows):
                with self.reporting(source := TableCell(table_name, index, first)):
                    if not (sign := text_of(row[first]).strip()):
                        remedy = (
                            "Give it the sign that the map uses. In YAML, put a sign such as ~ in quotes."
                        )
                        raise Invalid(f"this row of the legend has no {table.labels[first]}", remedy)
                    if sign in self._legend:
                        raise Invalid(f"the legend has '{excerpt(sign)}' twice", "Change or remove one.")
                    self._legend[sign] = SpaceContent(self._filling(row, source), (row,))

    def read_list(
        self, name: str, table: Rows, column: str, positions: Callable[[int, str], Sequence[Position]]
    ) -> None:
        """Read a row for each space. `positions` gives those that a row means, by its index and `column`."""
        self._check_columns(name, table, column)
        for index, row in enumerate(table.rows):
            source, kind = TableCell(name, index, column), _first_of(row, self._kind_columns)
            meant: SpaceContent = SpaceContent()
            with self.reporting(source._replace(column=kind)):
                meant = self._meaning(text_of(row[kind]), "") if kind else meant
            entry = SpaceContent(self._filling(row, source), (row,)).over(meant)
            with self.reporting(source):
                for position in positions(index, text_of(row[column]) if column in row.fields else ""):
                    self.put(position, entry)

    def read_map(self: "Fillings[Cell]", signs: Iterable[MapSign], check: Callable[[Cell], None]) -> None:
        """With no legend, a cell shows what was typed. `check` refuses a cell that the grid lacks."""
        unknown: set[str] = set()
        for cell, text, source in signs:
            try:
                check(cell)
            except Invalid as problem:
                # The rest of its row or column would say the same.
                self._report(problem, source)
                return
            if self._legend is None and text not in _SIGNS:
                shown = self.reader.show_text(f"{TABLE}map", text, self.place)
                words = Filling(text=parse(shown, self.reader.format()), text_from=source)
                self.put(cell, SpaceContent(words))
            elif text not in unknown:
                try:
                    self.put(cell, self._meaning(text, f" in {cell}"))
                except Invalid as problem:
                    self._report(problem, source)
                    unknown.add(text)

    def put(self, position: Position, entry: SpaceContent) -> None:
        if position in self.entries:
            entry = entry.over(self.entries[position])
        self.entries[position] = entry

    def at(self, position: Position) -> Filling:
        return self.entries[position].filling if position in self.entries else PLAIN

    def variable(self, position: Position, facts: Mapping[str, object]) -> TableRow:
        """Return what a layout's own elements know of a space: `facts`, and the columns of its rows."""
        fields = {name: Value(str(fact)) for name, fact in facts.items()}
        for row in self.entries.get(position, SpaceContent()).rows:
            fields |= row.fields
        return TableRow(fields, {name: name for name in facts} | self.labels)

    def signs_in_table(self, name: str, table: Rows) -> list[MapSign]:
        """Return the cells of a table that is itself the map."""
        columns = [column for column in table.labels if column != _ROW]
        signs = []
        with self.reporting(TableCell(name, 0, "")):
            _check_map_headings(name, table, columns)
            for index, row in enumerate(table.rows):
                with self.reporting(source := TableCell(name, index, _ROW)):
                    number = _row_number(row, index)
                    signs += [
                        MapSign(Cell(across, number), text_of(row[column]), source._replace(column=column))
                        for across, column in enumerate(columns)
                    ]
        return signs

    def signs_in_text(self, text: str) -> list[MapSign]:
        """Return the cells of a map that has a line for each row, and spaces between its signs."""
        rows = rows_of_map(text)
        for number, row in enumerate(rows):
            with self.reporting():
                if len(row) != len(rows[0]):
                    signs = counted(len(row), "sign")
                    message = f"row {number + 1} of the map has {signs}, and row 1 has {len(rows[0])}"
                    raise Invalid(message, "Put spaces between them, with . for a plain cell and - for none.")
        return [
            MapSign(Cell(across, down), sign, None)
            for down, row in enumerate(rows)
            for across, sign in enumerate(row[: len(rows[0])])
        ]

    def _report(self, problem: Invalid, source: TableCell | None) -> None:
        self.findings.append(problem.at(self.reader.place_in_table(*source) if source else self.place))

    def _meaning(self, sign: str, where: str) -> SpaceContent:
        legend, sign = self._legend or {}, sign.strip()
        if sign in legend:
            return legend[sign]
        if sign in _SIGNS:
            return SpaceContent(_SIGNS[sign])
        if len(alike := [each for each in legend if key(each) == key(sign)]) == 1:
            return legend[alike[0]]
        if self._legend is None and self.takes_any_column:
            return SpaceContent()
        remedy = suggest(sign, legend) or "Name a table that says how it looks, with legend:."
        raise Invalid(f"'{excerpt(sign)}'{where} is not in the legend", remedy)

    def _filling(self, row: TableRow, source: TableCell) -> Filling:
        filling, format = PLAIN, self.reader.format()
        if column := _first_of(row, _FILL):
            with self.reporting(source._replace(column=column)):
                filling = Filling(parse_colour(text_of(row[column])))
        if column := _first_of(row, _ART):
            filling = filling._replace(
                art=text_of(row[column]).strip(), art_from=source._replace(column=column)
            )
        if column := _first_of(row, _TEXT):
            text = spans_of(self.reader.show([row[column]], self.place), format, format)
            filling = filling._replace(text=text, text_from=source._replace(column=column))
        return filling

    def _check_columns(self, name: str, table: Rows, naming: str) -> None:
        """A column that is not read leaves the map bare, with nothing to say why."""
        self.labels |= table.labels
        if self.takes_any_column or not table.rows:
            return
        known: tuple[str, ...] = (*_KNOWN, *self._kind_columns)
        with self.reporting(TableCell(name, 0, "")):
            for column, label in table.labels.items():
                if column not in (*known, naming) and (near := nearest(column, _KNOWN, 0.8)):
                    message = f"the column '{label}' of '{name}' would not be shown"
                    raise Invalid(message, f"Did you mean '{near.capitalize()}'?", "unknown-column")
            if not any(column in known for column in table.labels):
                message = f"the table '{name}' has no column that says what to show"
                raise Invalid(message, "Give it a column called Fill, Art, Text or Kind.", "unknown-column")


def _first_of(row: TableRow, columns: Iterable[str]) -> str:
    return next((column for column in columns if column in row.fields), "")


def _check_map_headings(name: str, table: Rows, columns: list[str]) -> None:
    if columns != [letters(index).lower() for index in range(len(columns))]:
        remedy = (
            "For a row to each cell, give it a column called Cell. For a map, head it Row, A, B, C and so on."
        )
        raise Invalid(f"the table '{name}' does not say which cells it fills", remedy, "unknown-column")
    if _ROW not in table.labels and any(len(row.fields) < len(columns) for row in table.rows):
        # A table drops its empty rows, and those below would move up unnoticed.
        remedy = "Number its rows in a first column called Row, or type . in each plain cell."
        raise Invalid(f"the map '{name}' has empty cells, and its rows are not numbered", remedy)


def _row_number(row: TableRow, index: int) -> int:
    if _ROW not in row.labels:
        return index
    text = text_of(row[_ROW])
    if not text or not (number := parse_whole(text)):
        raise Invalid("this row of the map has no number", "Number the rows from 1, under Row.")
    if number > limits.CELLS_IN_A_GRID:
        raise too_large("the map has too many rows", limits.CELLS_IN_A_GRID, "Number the rows from 1.")
    return number - 1


def parse_numbers(text: str) -> Iterator[tuple[int, int]]:
    """Read `3, 10-15` as runs of a track's spaces: the lowest and the highest of each."""
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:(?:-|–|:|\.\.)\s*(-?\d{1,9})\s*)?", part)):
            remedy = "Write its number. For several, write 3, 7 or 10..15."
            raise Invalid(f"'{excerpt(text)}' does not name a space", remedy)
        ends = int(match[1]), int(match[2] or match[1])
        yield min(ends), max(ends)
