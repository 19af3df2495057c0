"""Headings, paragraphs, lists, call-outs and tables become blocks, and blocks become numbered pages."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.colour import Colour, ink_on
from pnp.model.face import Face, Item, Shape, page
from pnp.model.findings import NOWHERE, Finding, Place, error
from pnp.model.geometry import Box, Size
from pnp.model.units import MM
from pnp.pages.flow import Block, PageColumns, fill_pages, framed, moved, stacked
from pnp.pages.palette import INK, MUTED, Palette
from pnp.text.drawing import Style
from pnp.text.fitting import describe_overflow, set_lines
from pnp.text.looks import Typography
from pnp.text.markup import Span, Spans, styled
from pnp.text.paragraph import Paragraph
from pnp.text.sections import Section
from pnp.text.tables import TableSetter, TableStyle

BODY = Style(10, INK, line_height=1.38)
#: Between paragraphs. Tables, pictures and call-outs keep twice as much.
SPACE = 5.5
#: Stands where a line of the source ends within a paragraph, so that a fault can name its own line.
LINE_END, UNSPACED_LINE_END = Span(" \r"), Span("\0\r")
#: What is printed for each.
_LINE_ENDS = {LINE_END.text: " ", UNSPACED_LINE_END.text: ""}

# A rulebook explains its keywords in its own words, or in a glossary.
_TYPOGRAPHY = Typography(BODY.size, reminders=False)
_HEADING_SIZES = (21, 16.5, 12.5, 10.5)
_INDENT, _PADDING = 5.5 * MM, 3 * MM
_TABLE_SIZE = 9
_SHORTEN = "Shorten it, or put a space in it."
_UNBROKEN = re.compile("[!-~]{30,}")


@dataclass(frozen=True)
class Compositor:
    """Sets matter for the columns of `grid`. `findings` collects what could not be set as it was written."""

    assets: Assets
    grid: PageColumns
    palette: Palette
    findings: list[Finding] = field(default_factory=list)
    indent: float = 0

    @property
    def width(self) -> float:
        # However deep a list goes, its text keeps some room.
        return max(self.grid.column.width - self.indent, 10 * MM)

    def narrowed(self, by: float) -> "Compositor":
        return replace(self, indent=self.indent + by)

    @property
    def in_list(self) -> "Compositor":
        """The compositor for what is to go in `item`."""
        return self.narrowed(_INDENT)

    @property
    def in_callout(self) -> "Compositor":
        """The compositor for what is to go in `callout`."""
        return self.narrowed(2 * _PADDING)

    def paragraph(
        self, spans: Spans, place: Place = NOWHERE, style: Style = BODY, font: str = "body"
    ) -> Block:
        shaped = self.shaped(spans, place, style.colour, font)
        if shaped.widest_word * style.size > self.width:
            shaped = self.shaped(_breakable(spans), place, style.colour, font)
        if why_not := describe_overflow(shaped, Size(self.width, 1e9), style.size, style.line_height, None):
            self.findings.append(error("text-overflow", place, why_not, _SHORTEN))
        wrapped = shaped.wrap(self.width / style.size)

        def height(start: int, end: int) -> float:
            return shaped.height(wrapped[start:end], style.line_height) * style.size

        def lines(start: int, end: int) -> Block:
            def split(room: float) -> tuple[Block, Block] | None:
                # No line is left alone at the foot or the head of a column.
                at = start + bisect_right(range(start + 1, end - 1), room, key=partial(height, start))
                return (lines(start, at), lines(at, end)) if at >= start + 2 else None

            box = Box(0, 0, self.width, height(start, end))
            items = set_lines(shaped, box, style, place, only=slice(start, end))
            return Block(tuple(items), box.height, SPACE, SPACE, split=split, place=place)

        return lines(0, len(wrapped))

    def heading(self, spans: Spans, level: int, place: Place = NOWHERE) -> Block:
        size = _HEADING_SIZES[min(level, len(_HEADING_SIZES)) - 1]
        style = Style(size, self.palette.dark, line_height=1.18)
        block = self.paragraph(styled(spans, True, False), place, style, "title")
        if level <= 2:
            rule = panel(Box(0, block.height + 2, self.width, 1.6), self.palette.soft)
            block = block._replace(items=(*block.items, rule), height=block.height + 3.6)
        return block._replace(above=size * 0.95, below=6 if level <= 2 else 3, keep=True, split=None)

    def item(self, blocks: Sequence[Block], number: int | None = None, depth: int = 0) -> Block:
        """Return one item of a list, with its number or else a bullet."""
        line = Box(0, 0, _INDENT - 1.3 * MM, BODY.size * BODY.line_height)
        colour = self.palette.dark
        if number is None:
            dot = line.centred(Size(4.4, 1.3) if depth % 2 else Size(3.8, 3.8)).moved(0, 0.6)
            marker = [panel(dot, colour)]
        else:
            disc = line.centred(Size(line.width, line.width))
            style = Style(8, ink_on(colour), "centre", "middle", 1)
            marker = [
                panel(disc, colour, disc.width),
                *self.assets.label(str(number), disc, style, bold=True),
            ]
        block = beside(Block(tuple(marker), line.height), _INDENT, blocks)
        return block._replace(above=SPACE / 2, below=SPACE / 2)

    def callout(self, blocks: Sequence[Block]) -> Block:
        def frame(inner: Block, first: bool) -> Block:
            box = Box(0, 0, self.width, inner.height + 1.6 * _PADDING)
            items = (panel(box, self.palette.pale), moved(inner.items, _PADDING, 0.8 * _PADDING))
            return Block(items, box.height, 1.6 * SPACE, 1.6 * SPACE, place=inner.place)

        return self._whole_if_short(framed(stacked(blocks), frame, 1.6 * _PADDING))

    def together(self, blocks: list[Block]) -> list[Block]:
        """Keep blocks in one column, unless they would leave no room there for a heading."""
        whole = stacked(blocks)
        fits = 0 < whole.height <= self.grid.area.height - 3 * _HEADING_SIZES[0]
        return [whole._replace(split=None)] if fits else blocks

    def rule(self) -> Block:
        return Block((panel(Box(0, 0, self.width, 0.8), self.palette.soft),), 0.8, 2 * SPACE, 2 * SPACE)

    def table(self, section: Section, place: Place = NOWHERE, rows: Iterable[Place] = ()) -> Block:
        """Its headings are repeated wherever it runs on. `rows` has where each row was written."""
        for cells, at in zip((section.headings, *section.rows), (place, *rows), strict=False):
            for cell in cells:
                self.shaped(cell, at, INK)
        breakable = tuple(tuple(map(_breakable, row)) for row in section.rows)
        has_header = any(section.headings) or not section.rows
        style = TableStyle(INK, has_header, self.palette.accent, self.palette.pale, padding=3.2)
        setter = TableSetter([Section(section.headings, breakable)], style, self._shape_cell, place)
        if too_wide := setter.too_wide(self.width, _TABLE_SIZE):
            self.findings.append(error("text-overflow", place, too_wide, _SHORTEN, str(place)))

        def from_row(start: int) -> Block:
            height = setter.height(self.width, _TABLE_SIZE, start)

            def split(room: float) -> tuple[Block, Block] | None:
                # Each part has a few rows.
                room = min(room, height - 3 * _TABLE_SIZE)
                if room <= 6 * _TABLE_SIZE:
                    return None
                part = setter.set(Box(0, 0, self.width, room), [_TABLE_SIZE], start, may_run_on=True)
                return (
                    (Block(tuple(part.items), room, 1.6 * SPACE), from_row(part.rest)) if part.rest else None
                )

            # What is taller than a page will be split, and each of its parts drawn then.
            box = Box(0, 0, self.width, min(height, self.grid.page.height))
            part = setter.set(box, [_TABLE_SIZE], start, may_run_on=True)
            return Block(tuple(part.items), height, 1.6 * SPACE, 1.6 * SPACE, split=split, place=place)

        return self._whole_if_short(from_row(0))

    def shaped(self, spans: Spans, place: Place, colour: Colour, font: str = "body") -> Paragraph:
        """Shape text that starts at `place`, and record its faults."""
        paragraph = self.assets.paragraph(_joined(spans), font, colour, _TYPOGRAPHY)
        line = place.line
        for is_end, part in groupby(spans if paragraph.faults else (), lambda span: span.text in _LINE_ENDS):
            if is_end:
                line += len(list(part))
            else:
                self.report(
                    self.assets.paragraph(tuple(part), font, colour).faults, place._replace(line=line)
                )
        return paragraph

    def report(self, faults: Iterable[Finding], place: Place) -> None:
        """Record faults; those with no place yet get `place`."""
        self.findings.extend(fault if fault.file else replace(fault, place=place) for fault in faults)

    def pages(self, blocks: Sequence[Block], footer: str, masthead: Block | None = None) -> list[Face]:
        area = self.grid.area
        foot = Box(area.x, area.bottom + 4 * MM, area.width, 5 * MM)
        badge = Box(foot.right - 8 * MM, foot.y, 8 * MM, foot.height)
        words = self.assets.label(footer, foot.inset(0, 10 * MM, 0, 0), Style(8, MUTED, valign="middle"))
        style = Style(9, ink_on(self.palette.accent), "centre", "middle")
        filled, findings = fill_pages(blocks, self.grid, masthead)
        self.findings.extend(findings)
        return [
            page(
                self.grid.page,
                [
                    *items,
                    *words,
                    panel(badge, self.palette.accent, badge.height),
                    *self.assets.label(str(number), badge, style, bold=True, font="title"),
                ],
            )
            for number, items in enumerate(filled, 1)
        ]

    def _shape_cell(self, spans: Spans, colour: Colour) -> Paragraph:
        return self.assets.paragraph(spans, "body", colour, _TYPOGRAPHY)

    def _whole_if_short(self, block: Block) -> Block:
        return block if block.height > self.grid.area.height / 4 else block._replace(split=None)


def beside(marker: Block, indent: float, blocks: Sequence[Block]) -> Block:
    """Indent blocks, with a marker to the left of their start."""

    def frame(inner: Block, first: bool) -> Block:
        shown = marker if first else Block((), 0)
        items = (*shown.items, moved(inner.items, indent, 0))
        return Block(items, max(shown.height, inner.height), marker.above, marker.below, place=inner.place)

    return framed(stacked(blocks), frame)


def panel(box: Box, colour: Colour, radius: float = 2 * MM) -> Item:
    return Shape(paths.rectangle(box, radius), box, colour)


def _joined(spans: Spans) -> Spans:
    """Run the source's lines together, and keep each icon on a line with the word that follows it."""
    joined: list[Span] = []
    for span in spans:
        text = _LINE_ENDS.get(span.text, span.text)
        follows_icon = joined and joined[-1].icon and text.startswith(" ") and not span.kind
        joined.append(span._replace(text="\xa0" + text[1:] if follows_icon else text))
    return tuple(joined)


def _breakable(spans: Spans) -> Spans:
    """Let a line end anywhere in what is longer than any real word, such as a web address."""
    return tuple(
        span
        if span.icon or span.kind
        else span._replace(text=_UNBROKEN.sub(lambda word: "\u200b".join(word[0]), span.text))
        for span in spans
    )
