"""A deck's counts by its fields, in charts."""

from collections.abc import Iterator, Sequence

from pnp.analysis.breakdown import FieldBreakdown
from pnp.analysis.stats_text import row_cells
from pnp.analysis.wording import BLANK_LABEL, left_out
from pnp.layout.assets import Assets
from pnp.model.colour import parse_colour
from pnp.model.deck import Deck
from pnp.model.face import Face
from pnp.model.names import counted, excerpt
from pnp.model.units import MM
from pnp.pages.charts import Bar, bar_chart, legend
from pnp.pages.compositor import BODY, Compositor
from pnp.pages.figures import literal, masthead
from pnp.pages.flow import Block, PageColumns, stacked
from pnp.pages.palette import MUTED, Palette
from pnp.text.sections import Section

_NOTE = BODY._replace(size=8.5, colour=MUTED)
#: As many parts of a split fit across a column.
_PARTS_ACROSS = 4
_ROWS_KEPT_TOGETHER = 20
#: The room for each letter of a bar's label. A label that needs more is set smaller.
_LETTER = 2 * MM


def stats_pages(deck: Deck, assets: Assets, breakdowns: Sequence[FieldBreakdown]) -> list[Face]:
    columns = PageColumns.of(deck.print.paper.size, min(len(breakdowns), 2))
    page = Compositor(assets, columns, Palette.of(deck))
    opening = [
        f"{counted(deck.total, 'card')}, {deck.distinct:,} distinct. Every copy counts.",
        *left_out(deck),
    ]
    blocks = [page.paragraph(literal(" ".join(opening)))]
    for breakdown in breakdowns:
        section = stacked(list(_section(page, breakdown)))
        is_short = len(breakdown.rows) <= _ROWS_KEPT_TOGETHER and section.height < columns.area.height * 0.7
        blocks.append(section._replace(split=None) if is_short else section)
    title = f"{deck.name}: balance"
    return page.pages(blocks, title, masthead(page, literal(title), deck.place))


def _section(page: Compositor, breakdown: FieldBreakdown) -> Iterator[Block]:
    yield page.heading(literal(breakdown.title), 2)
    names = [excerpt(part.shown, 16) or BLANK_LABEL for part in breakdown.parts]
    colours = [parse_colour(part.colour) for part in breakdown.parts]
    if names:
        yield legend(page, list(zip(names, colours, strict=True)))
    bars = []
    for row in breakdown.rows:
        label, copies, share = row_cells(breakdown, row)
        parts = list(zip(row.parts, colours, strict=True)) or [(row.copies, page.palette.accent)]
        bars.append(Bar(label, [part for part in parts if part[0]], f"{copies} ({share})"))
    widest = max(len(bar.label) for bar in bars) * _LETTER / page.width
    yield bar_chart(page, bars, min(max(widest, 0.12), 0.45))
    yield from (page.paragraph(literal(note), style=_NOTE) for note in breakdown.notes)
    across = _PARTS_ACROSS * (3 - page.grid.columns)
    for start in range(0, len(names), across):
        shown = slice(start, start + across)
        rows = [
            (row_cells(breakdown, row)[0], *(f"{number:,}" for number in row.parts[shown]))
            for row in breakdown.rows
        ]
        headings = tuple(map(literal, (breakdown.field, *names[shown])))
        yield page.table(Section(headings, tuple(tuple(map(literal, row)) for row in rows)))
