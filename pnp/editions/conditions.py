"""Which components have some values: for an edition's `where`, for `--where` and for `--of`."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from pnp.editions.fields import field_meant, fold_answer, has_lists, value_in
from pnp.expressions.values import as_number
from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, error
from pnp.model.names import excerpt, key, suggest

#: The values that each field may have.
Conditions = Mapping[Value, Sequence[Value]]

_NOT_PICKED_BY = ("name", "id", "count", "text", "art", "border", "back")
#: A field with more values than this, or a longer one, is offered in no list.
_MOST_VALUES, _LONGEST_VALUE = 60, 40


def parse_range(text: str) -> tuple[float, float] | None:
    """Return the ends of such as `1..3`, `..2` or `5..`, or None if it is no range."""
    first, dots, last = (part.strip() for part in text.partition(".."))
    low, high = as_number(first) if first else -math.inf, as_number(last) if last else math.inf
    if not dots or not (first or last) or low is None or high is None:
        return None
    return min(low, high), max(low, high)


class FieldTest:
    """One field, with the values that pass. It knows the values of `among`, or else of the whole game."""

    def __init__(
        self, deck: Deck, label: Value, wanted: Iterable[Value], among: Sequence[Card] | None = None
    ) -> None:
        self.label, self.field, self._deck = label, field_meant(deck, label.text), deck
        self._among = (*deck.components, *deck.left_out) if among is None else among
        self._has_lists = has_lists(deck, self.field)
        self.wanted = [part for value in wanted for part in self._parts(value)]
        self._folded = {self._fold(value.text) for value in self.wanted}
        self._ranges = [ends for value in self.wanted if (ends := parse_range(value.text))]

    def texts_of(self, card: Card) -> list[str]:
        """Return all that a component goes by in this field: its value, or each member of a list."""
        if self.field in ("id", "name"):
            return list(card.ids) if self.field == "id" else [card.label]
        value = value_in(card, self.field)
        return value.names if self._has_lists else list(value.members)

    def passes(self, card: Card) -> bool:
        if not (texts := self.texts_of(card)):
            return card.role == "card" and self._takes_blank
        return any(self._fold(text) in self._folded or self._is_in_range(text) for text in texts)

    def faults(self) -> Iterator[Finding]:
        """Report a field or a value that nothing in the deck has."""
        deck, label = self._deck, excerpt(self.label.text)
        if not self._known and self.field not in deck.labels:
            remedy = suggest(self.field, deck.labels.values())
            yield error("unknown-field", self.label.place, f"no card has a field called '{label}'", remedy)
            return
        for value in self.unknown_values():
            remedy = self.suggest(value.text) or f"Give some card a {label} first."
            message = f"no card has the {label} '{excerpt(value.text)}'"
            yield error("unknown-name", value.place, message, remedy)

    def unknown_values(self) -> Iterator[Value]:
        """A blank is always known, and so is a range of a field that has numbers."""
        has_numbers = any(as_number(text) is not None for text in self._known.values())
        for value in self.wanted:
            folded = self._fold(value.text)
            is_of_blanks = not folded or (folded == "no" and self._takes_blank)
            if not (folded in self._known or is_of_blanks or (has_numbers and parse_range(value.text))):
                yield value

    def suggest(self, text: str) -> str:
        return suggest(text, self._known.values())

    @cached_property
    def _known(self) -> dict[str, str]:
        """Each value as it was first typed, by its folded form."""
        texts = dict.fromkeys(text for card in self._among for text in self.texts_of(card))
        known: dict[str, str] = {}
        for text in texts:
            known.setdefault(self._fold(text), text)
        return known

    @cached_property
    def _takes_blank(self) -> bool:
        """In a column of yes and no, a blank is a no."""
        return "" in self._folded or ("no" in self._folded and self._known.keys() <= {"yes", "no"})

    def _parts(self, value: Value) -> list[Value]:
        """Commas part values, except in one that a card has, such as "Rex, the Bold" or 1,000."""
        if not value.names or self._fold(value.text) in self._known:
            return [value]
        return [value._replace(text=name) for name in value.names]

    def _fold(self, text: str) -> str:
        return fold_answer(self.field, text)

    def _is_in_range(self, text: str) -> bool:
        number = as_number(text) if self._ranges else None
        return number is not None and any(least <= number <= most for least, most in self._ranges)


def tests_of(deck: Deck, conditions: Conditions) -> list[FieldTest]:
    return [FieldTest(deck, label, wanted) for label, wanted in conditions.items()]


def is_in_edition(card: Card, tests: Sequence[FieldTest]) -> bool:
    """A token, board or the like that says nothing of a field is shared by the editions."""
    return all(test.passes(card) or (card.role != "card" and not test.texts_of(card)) for test in tests)


def values_by_field(deck: Deck) -> dict[str, list[str]]:
    """Return the fields by which cards are likely to be picked, as typed, each with its values."""
    values: dict[str, list[str]] = {}
    for name, label in deck.labels.items():
        if name not in _NOT_PICKED_BY and not name.startswith(("back.", "pnp.")):
            test = FieldTest(deck, Value(name), ())
            texts = {key(text): text for card in deck.components for text in test.texts_of(card)}
            if 0 < len(texts) <= _MOST_VALUES and max(map(len, texts)) <= _LONGEST_VALUE:
                values[label] = list(texts.values())
    return values


def cells_for(conditions: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return values with which a new card would meet some conditions, by the `key` of each field."""
    cells: dict[str, str] = {}
    for field, text in conditions:
        if key(field) not in ("name", "id"):
            first = text.partition(",")[0].strip()
            low, _, high = first.partition("..")
            cells.setdefault(key(field), (low or high).strip() if parse_range(first) else first)
    return cells
