"""The report of a playtest, in charts."""

from collections.abc import Sequence

from pnp.games.results import Results
from pnp.games.tables import ResultTable, overview
from pnp.layout.assets import Assets
from pnp.model.deck import Deck
from pnp.model.face import Face
from pnp.pages.charts import Bar, bar_chart, histogram
from pnp.pages.compositor import Compositor
from pnp.pages.figures import literal, masthead
from pnp.pages.flow import Block, PageColumns
from pnp.pages.palette import Palette
from pnp.text.sections import Section


def playtest_pages(deck: Deck, assets: Assets, results: Results, tables: Sequence[ResultTable]) -> list[Face]:
    page = Compositor(assets, PageColumns.of(deck.print.paper.size), Palette.of(deck))
    blocks = [page.paragraph(literal(" ".join(overview(results))))]
    if results.lengths:
        blocks += [page.heading(literal("Game length"), 2), histogram(page, results.lengths, "turns")]
    for table in tables:
        blocks += [
            page.heading(literal(table.title), 2),
            _chart(page, table) if table.bars else _table(page, table),
        ]
    if results.cards:
        blocks += [page.heading(literal("How often a copy is played"), 2), *_card_use(page, results)]
    title = f"{deck.name}: playtest"
    return page.pages(blocks, title, masthead(page, literal(title), deck.place))


def _table(page: Compositor, table: ResultTable) -> Block:
    return page.table(
        Section(tuple(map(literal, table.headings)), tuple(tuple(map(literal, row)) for row in table.rows))
    )


def _chart(page: Compositor, table: ResultTable) -> Block:
    bars = [
        Bar(row[0], [(bar.value, page.palette.soft)], row[min(2, len(row) - 1)], (bar.low, bar.high))
        for row, bar in zip(table.rows, table.bars, strict=True)
    ]
    return bar_chart(page, bars)


def _card_use(page: Compositor, results: Results) -> list[Block]:
    shares = {
        name: (use.played / use.copies, use.stuck / use.copies)
        for name, use in results.cards.items()
        if use.copies
    }
    bars = [
        Bar(name, [(played, page.palette.accent), (stuck, page.palette.soft)], f"{played:.2f} / {stuck:.2f}")
        for name, (played, stuck) in sorted(shares.items(), key=lambda item: -item[1][0])
    ]
    legend = page.paragraph(literal("Times a game. Dark: played. Pale: stuck in hand."))
    return [legend._replace(keep=True), bar_chart(page, bars)]
