"""Reads the names in a table's cells."""

from collections.abc import Container

from pnp.model.deck import BLANK, Fields, Table
from pnp.model.findings import Place
from pnp.model.names import key
from pnp.rules.matching import fold


def names_in(row: Fields, column: str, cards: Container[str]) -> dict[str, str]:
    """Return the names in one cell, folded and as typed. `cards` holds the deck's folded names."""
    cell = row.get(key(column), BLANK)
    # A comma parts two names, unless it belongs to one. A lone dash is a printed blank.
    names = [cell.text] if not cell.items and fold(cell.text) in cards else cell.names
    return {fold(name): name.strip() for name in names if name.strip(" -–—")}


def place_in(table: Table, row: Fields, column: str) -> Place:
    """Return where a cell was written, or else its row."""
    cell = row.get(key(column)) or next(iter(row.values()), None)
    return cell.place if cell else table.place


def has_column(table: Table, column: str) -> bool:
    return key(column) in map(key, table.columns)
