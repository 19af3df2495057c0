"""What all cards of a deck share, as expressions see it: its tables, its fields and their names."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pnp.expressions.values import Result, TableRow, as_number, text_of
from pnp.model.deck import KNOWN_FIELDS, Deck, Fields, Value
from pnp.model.findings import NOWHERE, Invalid
from pnp.model.names import key, suggest
from pnp.model.translation import DECK_NAME


class Rows(NamedTuple):
    #: Each heading as typed, by its `key`.
    labels: Mapping[str, str]
    rows: tuple[TableRow, ...]


class Catalogue:
    """What it gives has no places in it, so that it equals what it gave before a line was added above."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck.unfiltered
        known = {name: name for name in KNOWN_FIELDS}
        backs = {
            name.removeprefix("back."): label[len("back.") :]
            for name, label in deck.labels.items()
            if name.startswith("back.")
        }
        # A column such as Qty is `count`, and also goes by its own heading.
        headings = {key(label): label for label in deck.labels.values()}
        self.face_labels = OrderedDict(known | headings | dict(deck.labels))
        self.back_labels = OrderedDict(known | {"picture": "picture"} | backs)
        self._tables: dict[str, Rows] = {}
        self._indexes: dict[tuple[str, str], dict[str | float, list[TableRow]]] = {}

    @cached_property
    def about_deck(self) -> TableRow:
        deck = self._deck
        facts = {"name": (deck.source or deck).name, "version": deck.version, "total": str(deck.total)}
        # These came later, and give way to a designer's field of the same name.
        later = {"distinct": str(deck.distinct)}
        own = deck.fields
        if deck.format > 1:
            later |= {"language": deck.language, "author": deck.author, "credits": "\n".join(deck.credits)}
            own = {**{name: each for name, each in deck.defaults.items() if name not in KNOWN_FIELDS}, **own}
        values = {**_as_values(later), **own, **_as_values(facts)}
        if deck.translation and (name := deck.translation.phrase(DECK_NAME, facts["name"])):
            values["name"] = values["name"]._replace(phrases=(name,))
        fields = without_places(values)
        return TableRow(fields, {name: name for name in (*KNOWN_FIELDS, *fields)})

    @cached_property
    def about_deck_on_back(self) -> TableRow:
        """An expansion is shuffled into the base game, so a back must not give its edition away."""
        own = self.about_deck
        if not self._deck.selected_from:
            return own
        whole = Catalogue(self._deck.whole).about_deck.fields
        shared = {name: whole[name] for name in ("name", "version", "total", "distinct")}
        return TableRow(OrderedDict({**own.fields, **shared}), own.labels)

    def table(self, name: str) -> Rows:
        """`cards` is the deck itself, unless a table has that name."""
        if name not in self._tables:
            if table := self._deck.tables.get(key(name)):
                labels, rows = OrderedDict((key(column), column) for column in table.columns), table.rows
            elif key(name) == "cards":
                labels, rows = self.face_labels, tuple(card.all_fields for card in self._deck.cards)
            else:
                names = [table.name for table in self._deck.tables.values()]
                remedy = suggest(name, names) or "Add it under tables: in the manifest."
                raise Invalid(f"there is no table called '{name}'", remedy, "unknown-table")
            self._tables[name] = Rows(labels, tuple(TableRow(without_places(row), labels) for row in rows))
        return self._tables[name]

    def matching(self, table: str, column: str, wanted: str | float) -> tuple[TableRow, ...]:
        """Return the rows whose cell is, or lists, a value with the `match_key` that is `wanted`."""
        if (table, column) not in self._indexes:
            index: dict[str | float, list[TableRow]] = {}
            for row in self.table(table).rows:
                cell = row[column]
                for member in {match_key(cell), *map(match_key, cell if isinstance(cell, tuple) else ())}:
                    index.setdefault(member, []).append(row)
            self._indexes[table, column] = index
        return tuple(self._indexes[table, column].get(wanted, ()))

    def matching_left_out(self, table: str, column: str, wanted: str | float) -> tuple[TableRow, ...]:
        """As `matching`, among the cards of the other editions: an expansion may cite the base game."""
        return self._of_left_out.matching(table, column, wanted) if self._deck.left_out else ()

    @cached_property
    def _of_left_out(self) -> "Catalogue":
        return Catalogue(replace(self._deck, components=self._deck.left_out))


def _as_values(texts: dict[str, str]) -> Fields:
    """The deck's name and the like also print in margins, where there are no keywords."""
    return {name: Value(text, is_format_1=True) for name, text in texts.items()}


def match_key(result: Result) -> str | float:
    number = as_number(result)
    return key(text_of(result)) if number is None else number


def without_places(fields: Fields) -> Fields:
    """Unlike plain dicts, two of these are unequal if their columns come in another order."""
    return OrderedDict(
        (
            name,
            each._replace(place=NOWHERE, keys=(), column=0, rows=tuple(map(without_places, each.rows))),
        )
        for name, each in fields.items()
    )
