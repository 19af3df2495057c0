"""A table that runs on from one reference card to the next."""

from collections.abc import Iterator, Sequence

from pnp.layout.element import Element
from pnp.layout.elements.containers import Container
from pnp.layout.elements.table import TableElement
from pnp.layout.side import TableRun
from pnp.model.findings import Finding, error


def next_run(before: TableRun | None, elements: Sequence[Element]) -> tuple[TableRun | None, list[Finding]]:
    """Return the run for a side that has `elements`, given that of the side before."""
    return _taken_up(before, elements) if before else (_started(elements), [])


def _started(elements: Sequence[Element]) -> TableRun | None:
    """The longest table runs on, and any others are repeated whole."""
    tables = _tables_in(elements)
    longest = max(tables, key=lambda table: sum(len(section.rows) for section in table.rows), default=None)
    return TableRun(longest) if longest else None


def _taken_up(before: TableRun, elements: Sequence[Element]) -> tuple[TableRun | None, list[Finding]]:
    assert isinstance(before.table, TableElement) and before.rest is not None
    for table in _tables_in(elements):
        if table.rows == before.table.rows:
            return TableRun(table, before.rest), []
    message = "the table runs on to a further card, where the layout leaves it out"
    return None, [
        error("text-overflow", before.table.place, message, "Shorten it, or show it on every card.")
    ]


def _tables_in(elements: Sequence[Element]) -> Iterator[TableElement]:
    for element in elements:
        if isinstance(element, TableElement):
            yield element
        elif isinstance(element, Container):
            yield from _tables_in(element.children)
