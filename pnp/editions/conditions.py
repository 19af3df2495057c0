"""Which components a `where` picks, be it an edition's or the command line's."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, error
from pnp.model.names import excerpt, key, suggest
from pnp.rules.matching import fold_value

#: The values that each field may have.
Conditions = Mapping[Value, Sequence[Value]]

_END = r"\s*([+-]?\d{1,15}(?:\.\d{1,15})?)?\s*"
#: Such as `1..3`, `..2` or `5..`.
_RANGE = re.compile(rf"(?=.*\d){_END}\.\.{_END}")
#: A spreadsheet's tick box says TRUE where a designer types yes.
_SWITCHES = {"true": "yes", "yes": "yes", "false": "no", "no": "no"}
_NOT_PICKED_BY = ("name", "id", "count", "text", "art", "border", "back")
#: A field with more values than this, or a longer one, is offered in no list.
_MOST_VALUES, _LONGEST_VALUE = 60, 40


def fold_answer(field: str, text: str) -> str:
    """Like `fold_value`, but TRUE is yes and FALSE is no."""
    folded = fold_value(field, text)
    return _SWITCHES.get(folded, folded)


class FieldTest:
    """One field, with the values that pass. `deck` is the whole one, whose values they are known by."""

    def __init__(self, deck: Deck, label: Value, wanted: Iterable[Value]) -> None:
        self.label, self.field, self._deck = label, key(label.text), deck
        self.wanted = [part for value in wanted for part in self._parts(value)]
        self._folded = {self._fold(value.text) for value in self.wanted}
        ends = (match.groups() for value in self.wanted if (match := _RANGE.fullmatch(value.text)))
        self._ranges = [sorted((float(least or "-inf"), float(most or "inf"))) for least, most in ends]

    def texts_of(self, card: Card) -> list[str]:
        """Return all that a component goes by in this field: its value, and each member of a list."""
        if self.field in ("id", "count"):
            return list(card.ids) if self.field == "id" else [str(card.count)]
        side = card.back if self.field.startswith("back.") else card.fields
        if not (value := side.get(self.field.removeprefix("back."))):
            return []
        return [value.text] if self.field in ("name", "text") else [value.text, *value.names]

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
        for value in self.wanted:
            folded = self._fold(value.text)
            is_of_blanks = not folded or (folded == "no" and self._takes_blank)
            if folded not in self._known and not is_of_blanks and not _RANGE.fullmatch(value.text):
                remedy = suggest(value.text, self._known.values()) or f"Give some card a {label} first."
                message = f"no card has the {label} '{excerpt(value.text)}'"
                yield error("unknown-name", value.place, message, remedy)

    @cached_property
    def _known(self) -> dict[str, str]:
        """Each value as it was first typed, by its folded form."""
        texts = dict.fromkeys(text for card in self._deck.components for text in self.texts_of(card))
        known: dict[str, str] = {}
        for text in texts:
            known.setdefault(self._fold(text), text)
        return known

    @cached_property
    def _takes_blank(self) -> bool:
        """In a column of yes and no, a blank is a no."""
        return "" in self._folded or ("no" in self._folded and self._known.keys() <= {"yes", "no"})

    def _parts(self, value: Value) -> list[Value]:
        """Commas part values, except in one such as "Rex, the Bold"."""
        if "," not in value.text or (
            self.field in ("name", "text") and self._fold(value.text) in self._known
        ):
            return [value]
        return [value._replace(text=name) for name in value.names]

    def _fold(self, text: str) -> str:
        return fold_answer(self.field, text)

    def _is_in_range(self, text: str) -> bool:
        with suppress(ValueError):
            return any(least <= float(self._fold(text)) <= most for least, most in self._ranges)
        return False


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
            fields = (card.fields.get(name) for card in deck.components)
            texts = {key(text): text for value in fields if value for text in value.names}
            if 0 < len(texts) <= _MOST_VALUES and max(map(len, texts)) <= _LONGEST_VALUE:
                values[label] = list(texts.values())
    return values


def cells_for(conditions: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return values with which a new card would meet some conditions, by the `key` of each field."""
    cells: dict[str, str] = {}
    for field, text in conditions:
        if key(field) not in ("name", "id"):
            ends = _RANGE.fullmatch(first := text.partition(",")[0].strip())
            cells.setdefault(key(field), (ends[1] or ends[2]) if ends else first)
    return cells
