"""Tables. The longest on a reference card may run on to further cards."""

from functools import partial
from typing import Annotated

from pnp.expressions.values import as_number
from pnp.layout.element import Lettered, element
from pnp.layout.reader import DeckReader
from pnp.layout.settings import Extent, Ink
from pnp.layout.side import Side
from pnp.model import limits
from pnp.model.colour import CLEAR, Colour
from pnp.model.deck import Value
from pnp.model.face import Item, Stroke
from pnp.model.findings import NOWHERE, Invalid, error
from pnp.model.geometry import Box, Size
from pnp.model.units import Length
from pnp.project.schema import parse_whole
from pnp.text.fitting import sizes_between
from pnp.text.looks import Typography
from pnp.text.markup import Spans, parse
from pnp.text.paragraph import Paragraph
from pnp.text.sections import Section
from pnp.text.tables import TableSetter, TableStyle


def parse_blanks(text: str) -> int:
    if (count := parse_whole(text)) > limits.BLANKS_IN_A_TABLE:
        raise Invalid(f"'{text}' is out of range", f"Write from 0 to {limits.BLANKS_IN_A_TABLE}.")
    return count


@element("table")
class TableElement(Lettered):
    """The rows of a table, under its headings."""

    main_setting = "rows"

    rows: Annotated[
        tuple[Section, ...], str, "A table's name, several names, or an expression that gives rows"
    ] = ()
    columns: Annotated[tuple[str, ...], "The columns to show, if not all"] = ()
    header: Annotated[bool, "Whether to show the headings"] = True
    header_fill: Ink = Colour(0.2, 0.2, 0.2)
    stripe: Annotated[Ink, "The fill of every second row"] = CLEAR
    padding: Annotated[Extent, "Round the text of each cell"] = Length(2)
    spread: Annotated[bool, "Make the rows taller, so that they fill the box"] = False
    stroke: Annotated[Ink | None, "The colour of ruled lines round its cells"] = None
    stroke_width: Extent = Length(0.5)
    row_height: Annotated[Extent | None, "The least height of a row"] = None
    blank_rows: Annotated[int, parse_blanks, "How many empty rows follow its own"] = 0
    blank_columns: Annotated[
        tuple[str, ...], "How many empty columns follow its own, or a heading for each"
    ] = ()

    def draw(self, box: Box, side: Side) -> list[Item]:
        if self._is_form and not all(section.headings for section in self.rows):
            remedy = (
                "Give it a row, and give each of its columns a heading.\n"
                "For headings alone, list them as blank_columns, or on a pad as players."
            )
            side.report(error("bad-value", NOWHERE, "the table to rule has no rows", remedy), self)
            return []
        run = side.run_of(self)
        sizes = sizes_between(*self.type_sizes(side))
        setter, start = self._setter(side), run.start if run else 0
        part = setter.set(box, sizes, start, may_run_on=run is not None)
        for fault in () if start else setter.faults:
            side.report(fault, self)
        if run and part.rest is not None:
            run.rest = part.rest
        if part.overflow:
            remedy = f"Shorten it, or lower min_size at {self.place}"
            if not (run or self._is_form):
                remedy += "\nUnder reference: a card's longest table runs on to further cards."
            side.report(error("text-overflow", NOWHERE, part.overflow, remedy, cause=str(self.place)), self)
        return part.items

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        return 0 if tight else room.width

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        run = side.run_of(self)
        if tight and run:
            return 0
        size, floor = self.type_sizes(side)
        return self._setter(side).height(room.width, floor if tight else size, run.start if run else 0)

    def font_styles(self) -> set[tuple[bool, bool]]:
        return {(False, False), (True, False)}

    def _setter(self, side: Side) -> TableSetter:
        if self not in side.tables:
            style, sections = self._style(side), self._sections(side)
            shape = partial(_shape, side.reader, self.font, typography := side.typography(self))
            make = partial(TableSetter, sections, style, shape, self.place, self.shows)
            # A table that runs on is measured once for all its cards. It holds the reader, and goes with it.
            same = ("table", side.reader, sections, style, self.font, typography, self.place, self.shows)
            side.tables[self] = side.reader.cache.get(same, make) if side.run_of(self) else make()
        return side.tables[self]

    @property
    def _is_form(self) -> bool:
        return bool(self.row_height or self.blank_rows or self.blank_columns or self.stroke)

    def _sections(self, side: Side) -> tuple[Section, ...]:
        """Return its rows with the blank ones. It may have no others."""
        if not (self.blank_rows or self.blank_columns):
            return self.rows
        headings: tuple[Spans, ...] = ()
        try:
            headings = tuple(parse(text, side.reader.format()) for text in _headings(self.blank_columns))
        except Invalid as problem:
            side.findings.append(problem.at(self.place))
        sections = self.rows or (Section((), ()),)
        headings = headings or (() if self.rows else ((),))
        return tuple(section.with_blanks(self.blank_rows, headings) for section in sections)

    def _style(self, side: Side) -> TableStyle:
        # A reference card gives its table whatever room is left, however short the table is.
        takes_what_is_left = side.run is not None and bool(self.grow)
        width = side.length(self.stroke_width, 0)
        is_form = self._is_form
        return TableStyle(
            self.colour,
            self.header,
            self.header_fill,
            self.stripe,
            side.length(self.padding, 0),
            self.line_height,
            self.valign,
            self.spread,
            modest=takes_what_is_left and not (is_form or any(each.has_blank_column for each in self.rows)),
            rules=Stroke(self.stroke, width) if self.stroke and self.stroke.alpha and width > 0 else None,
            row_height=side.length(self.row_height, 0) if self.row_height else 0,
            is_form=is_form,
        )


def _headings(stated: tuple[str, ...]) -> list[str]:
    """A number alone is so many columns with no headings."""
    names = Value(stated[0]).names if len(stated) == 1 else list(stated)
    if len(names) == 1 and as_number(names[0]) is not None:
        return [""] * parse_blanks(names[0])
    parse_blanks(str(len(names)))
    return names


def _shape(deck: DeckReader, font: str, typography: Typography, spans: Spans, colour: Colour) -> Paragraph:
    return deck.paragraph(spans, font, colour, typography)
