"""Labelled values, however many: the short ones in a grid, and each sentence on a line of its own."""

from bisect import bisect_left
from functools import partial
from typing import Annotated, NamedTuple

from pnp.layout.element import Lettered, element
from pnp.layout.settings import Ink
from pnp.layout.side import Side
from pnp.model import paths
from pnp.model.colour import CLEAR
from pnp.model.face import Item, Shape
from pnp.model.findings import NOWHERE, error
from pnp.model.geometry import Box, Size
from pnp.model.names import counted, excerpt
from pnp.model.units import in_mm
from pnp.text.drawing import Style, share_before
from pnp.text.fitting import height_of, set_lines, sizes_between
from pnp.text.markup import Span, Spans, plain, styled
from pnp.text.paragraph import Paragraph
from pnp.text.sections import Section

#: A value of more characters than this is a sentence.
SHORT_VALUE = 18
_MOST_COLUMNS = 6
# In ems: inside a cell, between cells, and above a sentence.
_PADDING, _CELL_GAP, _SENTENCE_GAP = 0.4, 0.22, 0.3
_CELL_HEIGHT, _RADIUS = 1.4, 0.3


class _Cell(NamedTuple):
    #: The label, and its value in bold.
    words: Paragraph
    #: In ems, with its padding.
    width: float


#: One row of the grid: each cell, with how many columns it spans.
_GridRow = list[tuple[_Cell, int]]


class _Plan(NamedTuple):
    """How the values lie at one size of type. Measures are in ems."""

    columns: int
    grid: list[_GridRow]
    sentences: list[Paragraph]
    height: float
    #: A sentence with a word that is wider than the box, if there is one.
    too_wide: Paragraph | None


class LabelledValues:
    """The shaped text of one element."""

    def __init__(self, fields: "FieldsElement", side: Side) -> None:
        self._shape = partial(side.shape, fields, colour=fields.colour)
        self._line_height = fields.line_height
        self._pairs = [(row[0], row[-1]) for section in fields.rows for row in section.rows]
        self._cells = [self._cell(label, value) for label, value in self._pairs]
        self._sentences: dict[int, Paragraph] = {}
        self._plans: dict[float, _Plan] = {}

    def __len__(self) -> int:
        return len(self._pairs)

    def plan(self, width: float) -> _Plan:
        """`width` is in ems. A cell that is wider than the whole grid is set as a sentence."""
        if width not in self._plans:
            cells, sentences = [], []
            for index, cell in enumerate(self._cells):
                if cell and cell.width <= width:
                    cells.append(cell)
                else:
                    sentences.append(self._sentence(index))
            columns, grid = _best_grid(cells, width)
            height = len(grid) * (_CELL_HEIGHT + _CELL_GAP) + sum(
                _SENTENCE_GAP + sentence.height(sentence.wrap(width), self._line_height)
                for sentence in sentences
            )
            too_wide = next((sentence for sentence in sentences if sentence.widest_word > width), None)
            self._plans[width] = _Plan(columns, grid, sentences, height, too_wide)
        return self._plans[width]

    def _cell(self, label: Spans, value: Spans) -> _Cell | None:
        if (
            len(plain(value)) > SHORT_VALUE
            or "\n" in plain(label + value)
            or any(span.kind for span in value)
        ):
            return None
        words = self._shape((*label, Span(" "), *styled(value, True, False)))
        return _Cell(words, words.unwrapped_width + 2 * _PADDING)

    def _sentence(self, index: int) -> Paragraph:
        if index not in self._sentences:
            label, value = self._pairs[index]
            self._sentences[index] = self._shape((*styled((*label, Span(": ")), True, False), *value))
        return self._sentences[index]


@element("fields")
class FieldsElement(Lettered):
    """Labelled values, such as a card's own columns."""

    main_setting = "rows"

    rows: Annotated[tuple[Section, ...], str, "Rows of a label and a value, such as pnp.extras"] = ()
    fill: Annotated[Ink, "Of each cell of the grid"] = CLEAR

    def draw(self, box: Box, side: Side) -> list[Item]:
        values = self._values(side)
        sizes = sizes_between(*self.type_sizes(side))

        def fits(size: float) -> bool:
            plan = values.plan(box.width / size)
            return plan.height * size <= box.height + 0.01 and not plan.too_wide

        size = sizes[min(bisect_left(sizes, True, key=fits), len(sizes) - 1)]
        plan = values.plan(box.width / size)
        if not fits(size):
            self._report_overflow(plan, size, box, side)
        y = box.y + max(0, box.height - plan.height * size) * share_before(self.valign)
        items: list[Item] = []
        pitch = (box.width + _CELL_GAP * size) / plan.columns
        for row in plan.grid:
            x = box.x
            for cell, span in row:
                place = Box(x, y, span * pitch - _CELL_GAP * size, _CELL_HEIGHT * size)
                items += self._draw_cell(cell, place, size)
                x += span * pitch
            y += (_CELL_HEIGHT + _CELL_GAP) * size
        style = Style(size, self.colour, line_height=self.line_height)
        for sentence in plan.sentences:
            y += _SENTENCE_GAP * size
            items += set_lines(sentence, Box(box.x, y, box.width, 0), style, self.place)
            y += height_of(sentence, box.width, size, self.line_height)
        return items

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        return 0 if tight else room.width

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        largest, floor = self.type_sizes(side)
        size = floor if tight else largest
        return self._values(side).plan(room.width / size).height * size

    def is_empty(self) -> bool:
        return not any(section.rows for section in self.rows)

    def font_styles(self) -> set[tuple[bool, bool]]:
        return {(False, False), (True, False)}

    def _values(self, side: Side) -> LabelledValues:
        if self not in side.labelled_values:
            side.labelled_values[self] = LabelledValues(self, side)
        return side.labelled_values[self]

    def _draw_cell(self, cell: _Cell, box: Box, size: float) -> list[Item]:
        inner = box.inset(0, _PADDING * size, 0, _PADDING * size)
        words = set_lines(cell.words, inner, Style(size, self.colour, valign="middle"), self.place)
        ground = Shape(paths.rectangle(box, _RADIUS * size), box, self.fill, origin=self.place)
        return [ground, *words] if self.fill.alpha else words

    def _report_overflow(self, plan: _Plan, size: float, box: Box, side: Side) -> None:
        if plan.too_wide:
            message = f"'{excerpt(plan.too_wide.text)}' has a word that is wider than its box at {size:g}pt"
        else:
            message = (
                f"there is {in_mm(box.height)} of height for {counted(len(self._values(side)), 'field')}, "
                f"and at {size:g}pt that takes {in_mm(plan.height * size)}"
            )
        remedy = f"Shorten them, or lower min_size or enlarge the box at {self.place}"
        remedy += "\nTo keep a column off the cards, start its heading with _"
        side.report(error("text-overflow", NOWHERE, message, remedy, cause=str(self.place)), self)


def _best_grid(cells: list[_Cell], width: float) -> tuple[int, list[_GridRow]]:
    """Return the number of columns that takes fewest rows, where cells that span several count against it."""
    grids = {columns: _grid(cells, width, columns) for columns in range(1, _MOST_COLUMNS + 1)}

    def untidiness(columns: int) -> float:
        return len(grids[columns]) + sum(span > 1 for row in grids[columns] for _, span in row) / 3

    columns = min(grids, key=untidiness)
    return columns, grids[columns]


def _grid(cells: list[_Cell], width: float, columns: int) -> list[_GridRow]:
    """Fill rows in the cells' own order. Where the next cell does not fit, the last one closes the gap."""
    pitch = (width + _CELL_GAP) / columns
    rows: list[_GridRow] = []
    free = 0
    for cell in cells:
        span = min(columns, int((cell.width + _CELL_GAP) / pitch) + 1)
        if span > free:
            if free:
                last, its_span = rows[-1].pop()
                rows[-1].append((last, its_span + free))
            rows.append([])
            free = columns
        rows[-1].append((cell, span))
        free -= span
    return rows
