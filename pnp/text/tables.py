"""Tables of text: in columns where they fit, as records where they do not, and in parts if they run on."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, compress, islice, pairwise
from typing import NamedTuple

from pnp.model import paths
from pnp.model.colour import Colour, ink_on
from pnp.model.face import Item, Shape, Stroke
from pnp.model.findings import Finding, Place
from pnp.model.geometry import Box, Size
from pnp.text.drawing import Style, VerticalAlign, share_before
from pnp.text.fitting import describe_overflow, height_of, set_lines
from pnp.text.markup import Span, Spans, plain, styled
from pnp.text.paragraph import Paragraph
from pnp.text.sections import Section

#: A first column of names no longer than this is what the eye looks things up by, and is bold.
_SHORT = 28
#: How much taller a row can be, in ems, and still be read together with the next.
_MODEST_GROWTH = 1.3
#: In ems: the least width of a column that is there to be written in.
_ROOM_TO_WRITE = 2.4


class TableStyle(NamedTuple):
    colour: Colour
    header: bool
    header_fill: Colour
    stripe: Colour
    padding: float
    line_height: float = 1.2
    valign: VerticalAlign = "top"
    #: Whether rows grow taller where there is room to spare, and whether only while they are easy to read.
    spread: bool = False
    modest: bool = False
    #: Lines between all the cells, and round them.
    rules: Stroke | None = None
    #: The least height of a row under the headings.
    row_height: float = 0
    #: Whether it is there to be written in: it keeps its columns, and blank ones get the spare width.
    is_form: bool = False


class TablePart(NamedTuple):
    items: list[Item]
    #: Where the next part starts, if the table runs on.
    rest: int | None = None
    #: Why it does not fit, if it does not.
    overflow: str = ""


class _Band(NamedTuple):
    """One row as it is drawn."""

    #: Each with its width.
    cells: list[tuple[Paragraph, float]]
    height: float
    fill: Colour | None
    colour: Colour
    #: What must stand above it at the top of a part: its headings, or its record's title.
    heading: "_Band | None" = None
    space_before: float = 0
    is_heading: bool = False


class _Bands:
    """All of a table's rows at one width and size. A part costs only as much as the rows that it holds."""

    def __init__(self, bands: list[_Band]) -> None:
        self.all = bands
        self._tops = list(accumulate((band.height + band.space_before for band in bands), initial=0.0))

    def repeated(self, start: int) -> list[_Band]:
        """Return what stands again at the top of a part."""
        heading = self.all[start].heading if 0 < start < len(self.all) else None
        return [heading] if heading else []

    def part(self, start: int) -> Iterator[_Band]:
        yield from self.repeated(start)
        yield from map(self.all.__getitem__, range(start, len(self.all)))

    def count(self, start: int) -> int:
        return len(self.repeated(start)) + max(0, len(self.all) - start)

    def height(self, start: int) -> float:
        if start >= len(self.all):
            return 0
        rest = self._tops[-1] - self._tops[start]
        if repeated := self.repeated(start):
            return repeated[0].height + rest
        return rest - self.all[start].space_before

    def count_fitting(self, start: int, height: float) -> int:
        """Return how many fit, short of any headings that would be left with no row under them."""
        seen: list[_Band] = []
        bottom = 0.0
        for band in self.part(start):
            bottom += band.height + (band.space_before if seen else 0)
            seen.append(band)
            if bottom > height + 0.01:
                count = len(seen) - 1
                while count and seen[count].heading is seen[count - 1]:
                    count -= 1
                return count
        return len(seen)


class TableSetter:
    """`shape` makes a paragraph of some spans in a colour. `origin` and `field` go on what is drawn."""

    def __init__(
        self,
        sections: Sequence[Section],
        style: TableStyle,
        shape: Callable[[Spans, Colour], Paragraph],
        origin: Place,
        field: str = "",
    ) -> None:
        self._sections, self._style, self._origin, self._field = sections, style, origin, field
        self._make_paragraph = shape
        self._shape = cache(self._shape_anew)
        #: What is wrong with the text that has been shaped so far.
        self.faults: list[Finding] = []
        self._on_header = ink_on(style.header_fill)
        self._cells = [self._shape_cells(section) for section in sections]
        # A long table is measured again for each of its parts.
        self._bands = cache(self._make_bands)
        self._widths = cache(self._share_width)

    def height(self, width: float, size: float, start: int = 0) -> float:
        return self._bands(width, size).height(start)

    def set(self, box: Box, sizes: Sequence[float], start: int = 0, *, may_run_on: bool = False) -> TablePart:
        """Set it from `start` at the first of `sizes` that fits, or else as much as fits at the last."""
        if self._style.is_form and not all(self._widths(box.width, sizes[-1])):
            # Records would leave out the very cells that are to be written in.
            return TablePart([], overflow=f"the table's columns are too wide for its box at {sizes[-1]:g}pt")
        for size in sizes[-1:] if start else self._worth_trying(sizes, box):
            bands = self._bands(box.width, size)
            if bands.height(start) <= box.height + 0.01:
                whole = list(bands.part(start))
                if not self._too_wide(whole, size):
                    return TablePart(self._draw(self._spread(whole, box.height, size), box, size))
        fitting = bands.count_fitting(start, box.height)
        shown = list(islice(bands.part(start), fitting + 1))
        too_wide = self._too_wide(shown[:fitting], size)
        if may_run_on and fitting and not too_wide:
            rest = start + fitting - len(bands.repeated(start))
            return TablePart(self._draw(shown[:fitting], box, size), rest)
        too_long = f"the table needs {bands.count(start)} rows at {size:g}pt and its box holds {fitting}"
        return TablePart(self._draw(shown, box, size), overflow=too_wide or too_long)

    def too_wide(self, width: float, size: float) -> str:
        """Say why some cell does not fit its column, if one does not."""
        return self._too_wide(self._bands(width, size).all, size)

    def _worth_trying(self, sizes: Sequence[float], box: Box) -> Sequence[float]:
        # Columns are easier to read than records, so type shrinks to keep them.
        sizes = [size for size in sizes if all(self._widths(box.width, size))] or sizes
        # Each row with any text takes a line at the least.
        rows = sum(any(row) for section in self._sections for row in section.rows)
        line_height = self._style.line_height
        return [*(size for size in sizes[:-1] if rows * size * line_height <= box.height + 0.01), sizes[-1]]

    def _spread(self, bands: list[_Band], height: float, size: float) -> list[_Band]:
        """Every row grows alike up to a point. Past that, headings stay as they are."""
        if not self._style.spread or not bands:
            return bands
        spare = height - _total_height(bands)
        each = min(spare / len(bands), _MODEST_GROWTH * size)
        rows = sum(not band.is_heading for band in bands)
        further = 0 if self._style.modest or not rows else (spare - each * len(bands)) / rows
        return [
            band._replace(height=band.height + each + (0 if band.is_heading else further)) for band in bands
        ]

    def _shape_anew(self, spans: Spans, colour: Colour) -> Paragraph:
        paragraph = self._make_paragraph(spans, colour)
        self.faults += paragraph.faults
        return paragraph

    def _shape_cells(self, section: Section) -> list[list[Paragraph]]:
        """Return a section's rows, the headings first if they show."""
        style, shape = self._style, self._shape
        rows = []
        if style.header:
            rows.append([shape(styled(cell, True, False), self._on_header) for cell in section.headings])
        has_names = all(len(plain(row[0])) <= _SHORT for row in section.rows if row)
        for row in section.rows:
            cells = (styled(cell, has_names and column == 0, False) for column, cell in enumerate(row))
            rows.append([shape(cell, style.colour) for cell in cells])
        return rows

    def _share_width(self, width: float, size: float) -> list[list[float] | None]:
        pad = self._style.padding
        return [
            _form_widths(rows, section.blank_columns, width, size, pad)
            if self._style.is_form and any(section.blank_columns)
            else _column_widths(rows, width, size, pad)
            for section, rows in zip(self._sections, self._cells, strict=True)
        ]

    def _make_bands(self, width: float, size: float) -> _Bands:
        bands: list[_Band] = []
        for section, rows, widths in zip(self._sections, self._cells, self._widths(width, size), strict=True):
            bands += (
                self._as_columns(rows, widths, size) if widths else self._as_records(section, width, size)
            )
        return _Bands(bands)

    def _as_columns(self, rows: list[list[Paragraph]], widths: list[float], size: float) -> list[_Band]:
        style = self._style
        cells = [list(zip(row, widths, strict=True)) for row in rows]
        header = self._header(cells.pop(0), size, 3 * style.padding) if style.header else None
        if header and style.is_form and not all(cell.text for cell, _ in header.cells):
            # A blank heading is for a name to be written in.
            header = header._replace(height=max(header.height, self._least_row(size)))
        body = [
            self._band(row, size, style.stripe if index % 2 else None, style.colour, header)
            for index, row in enumerate(cells)
        ]
        if style.is_form:
            body = [band._replace(height=max(band.height, self._least_row(size))) for band in body]
        return [header, *body] if header else body

    def _least_row(self, size: float) -> float:
        """An empty row is no lower than one with a line of text."""
        return max(self._style.row_height, size * self._style.line_height + 2 * self._style.padding)

    def _as_records(self, section: Section, width: float, size: float) -> list[_Band]:
        style, bands = self._style, []
        for row in section.rows:
            title, *lines = map(_labelled, section.headings, row)
            shaped_title = self._shape(styled(title, True, False), self._on_header)
            bands.append(header := self._header([(shaped_title, width)], size, style.padding))
            for line in filter(None, lines):
                cells = [(self._shape(line, style.colour), width)]
                bands.append(self._band(cells, size, None, style.colour, header))
        return bands

    def _header(self, cells: list[tuple[Paragraph, float]], size: float, space_before: float) -> _Band:
        band = self._band(cells, size, self._style.header_fill, self._on_header, None)
        return band._replace(space_before=space_before, is_heading=True)

    def _band(
        self,
        cells: list[tuple[Paragraph, float]],
        size: float,
        fill: Colour | None,
        colour: Colour,
        heading: _Band | None,
    ) -> _Band:
        pad = self._style.padding
        heights = (height_of(cell, width - 2 * pad, size, self._style.line_height) for cell, width in cells)
        # The lines of a record stand closer than the rows of a table.
        room = pad if heading and len(cells) <= 1 else 2 * pad
        return _Band(cells, max(heights, default=0) + room, fill, colour, heading)

    def _too_wide(self, bands: list[_Band], size: float) -> str:
        pad, line_height = self._style.padding, self._style.line_height
        reasons = (
            describe_overflow(cell, Size(width - 2 * pad, band.height), size, line_height, None)
            for band in bands
            for cell, width in band.cells
        )
        return next(filter(None, reasons), "")

    def _draw(self, bands: list[_Band], box: Box, size: float) -> list[Item]:
        pad = self._style.padding
        y = box.y + max(0, box.height - _total_height(bands)) * share_before(self._style.valign)
        items: list[Item] = []
        rules, tops = self._style.rules, []
        for index, band in enumerate(bands):
            y += band.space_before if index else 0
            tops.append(y)
            if band.fill and band.fill.alpha:
                area = Box(box.x, y, box.width, band.height)
                items.append(
                    Shape(paths.rectangle(area, 0 if rules else pad), area, band.fill, None, self._origin)
                )
            x = box.x
            style = Style(size, band.colour, valign="middle", line_height=self._style.line_height)
            for cell, width in band.cells:
                room = Box(x + pad, y, width - 2 * pad, band.height)
                items += set_lines(cell, room, style, self._origin, self._field)
                x += width
            y += band.height
        if rules and bands:
            whole = Box(box.x, tops[0], box.width, y - tops[0])
            items.append(Shape(_ruled(bands, tops, box), whole, None, rules, self._origin))
        return items


def _ruled(bands: list[_Band], tops: list[float], box: Box) -> paths.Path:
    """Return the lines round and between the cells, each once. Rows that touch make one block."""
    starts = [index for index, band in enumerate(bands) if not index or band.space_before]
    path: list[paths.Segment] = []
    for start, end in pairwise([*starts, len(bands)]):
        top, bottom = tops[start], tops[end - 1] + bands[end - 1].height
        path += paths.rectangle(Box(box.x, top, box.width, bottom - top))
        for y in tops[start + 1 : end]:
            path += paths.polyline((box.x, y), (box.right, y))
        for across in accumulate(width for _, width in bands[start].cells[:-1]):
            path += paths.polyline((box.x + across, top), (box.x + across, bottom))
    return tuple(path)


def _form_widths(
    rows: list[list[Paragraph]], blank: tuple[bool, ...], width: float, size: float, pad: float
) -> list[float] | None:
    """Columns to write in are all as wide, and get what the others can spare."""
    columns = list(zip(*rows, strict=True))
    least = [max(cell.widest_word for cell in column) * size + 2 * pad for column in columns]
    most = [max(cell.unwrapped_width for cell in column) * size + 2 * pad + size for column in columns]
    to_write = max(_ROOM_TO_WRITE * size, *compress(least, blank))
    least = [to_write if is_blank else each for each, is_blank in zip(least, blank, strict=True)]
    most = [to_write if is_blank else each for each, is_blank in zip(most, blank, strict=True)]
    if sum(least) > width:
        return None
    if sum(most) <= width:
        return [
            each + (width - sum(most)) / sum(blank) if is_blank else each
            for each, is_blank in zip(most, blank, strict=True)
        ]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _column_widths(rows: list[list[Paragraph]], width: float, size: float, pad: float) -> list[float] | None:
    """Share the width between columns, or return None if their longest words alone are too wide."""
    columns = list(zip(*rows, strict=True))
    least = [max(cell.widest_word for cell in column) * size + 2 * pad for column in columns]
    most = [max(cell.unwrapped_width for cell in column) * size + 2 * pad for column in columns]
    if sum(least) > width:
        return None
    gutter = min(0.6 * size, (width - sum(least)) / (len(least) or 1))
    least, most = ([each + gutter for each in widths[:-1]] + widths[-1:] for widths in (least, most))
    if sum(most) <= width:
        return [each * width / sum(most) for each in most]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _labelled(heading: Spans, cell: Spans) -> Spans:
    return (*styled(heading, True, False), Span(": ", bold=True), *cell) if cell else ()


def _total_height(bands: list[_Band]) -> float:
    return sum(band.height + band.space_before for band in bands) - (bands[0].space_before if bands else 0)
