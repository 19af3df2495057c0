"""The cards that a designer means by words such as `type=Food` or `type=Creature and cost=..2`."""

import re
from collections.abc import Iterable

from pnp.analysis.values import FieldValues, ValueGroup, countable_fields, values_by
from pnp.editions.conditions import FieldTest, parse_range
from pnp.editions.fields import fold_answer
from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Invalid
from pnp.model.names import excerpt, suggest
from pnp.model.variant import parse_condition
from pnp.rules.matching import fold

#: The last `and` before the next `=`, so that a card may be called Salt and Pepper.
_AND = re.compile(r"\s+and\s+(?=(?:(?!\sand\s)[^=])+=)")
_COMPARISON = re.compile(r"([^=<>]+)([<>])=?([^=<>]+)")


def select(deck: Deck, words: str) -> frozenset[Card]:
    """Return the cards that fit, those of count 0 too. A word alone is a card's name. Raises `Invalid`."""
    return frozenset.intersection(*(cards_with(deck, *condition) for condition in conditions_in(words)))


def conditions_in(words: str) -> list[tuple[str, str]]:
    """Return each field with its value. Raises `Invalid`."""
    if not words.strip():
        raise Invalid("the question names no cards", "Give a card's name, or such as type=Food.")
    if match := _COMPARISON.fullmatch(words):
        field = match[1].strip()
        remedy = f"Write a range, which includes its ends: {field}=1..3, {field}=..2 or {field}=5.."
        raise Invalid(f"'{excerpt(words)}' is a comparison", remedy)
    if "=" not in words:
        return [("name", words.strip())]
    try:
        return [parse_condition(part) for part in _AND.split(words)]
    except ValueError as problem:
        raise Invalid(str(problem)) from None


def about_ranges(deck: Deck, conditions: Iterable[tuple[str, str]]) -> list[str]:
    """Say which cards no range can take: a designer may well think of a blank or of `1,000` as a number."""
    fields = (field for field, text in conditions if any(map(parse_range, text.split(","))))
    return [
        f"A range of {values.label} leaves out {others}."
        for values in (values_by(deck, field, deck.cards) for field in dict.fromkeys(fields))
        if (others := values.describe_unnumbered())
    ]


def cards_with(deck: Deck, field: str, text: str) -> frozenset[Card]:
    """`text` is a value, a range of numbers, or several of those between commas. Raises `Invalid`."""
    values = values_by(deck, field, deck.cards)
    test = FieldTest(deck, Value(values.name), _in_source_words(values, text), deck.cards)
    if unknown := next(test.unknown_values(), None):
        raise _unknown_value(deck, values, unknown.text)
    return frozenset(filter(test.passes, deck.cards))


def _in_source_words(values: FieldValues, text: str) -> list[Value]:
    """A question may quote the translated words that the charts show."""
    parts = [text] if _group_called(values, text) else Value(text).names or [text]
    return [Value(group.text if (group := _group_called(values, part)) else part) for part in parts]


def _group_called(values: FieldValues, text: str) -> ValueGroup | None:
    """The source's words come first, and then those that are shown."""
    by_shown = (group for group in values.groups.values() if fold(group.shown) == fold(text))
    return values.groups.get(fold_answer(values.name, text)) or next(by_shown, None)


def _unknown_value(deck: Deck, values: FieldValues, text: str) -> Invalid:
    remedy = suggest(text, (group.text for group in values.groups.values() if group.text))
    if values.name != "name":
        return Invalid(f"no card has the {values.label} '{excerpt(text)}'", remedy, "unknown-name")
    if other := next((each for each in deck.components if fold(each.name) == fold(text)), None):
        message = f"{other.name} is among the {other.kind.plural}, which are never shuffled in"
        return Invalid(message, "Name one of the deck's cards.", "unknown-card")
    for field in countable_fields(deck):
        if group := _group_called(values_by(deck, field, deck.cards), text):
            remedy = f"Did you mean '{field}={excerpt(group.text)}'?"
            break
    return Invalid(f"no card is called '{excerpt(text)}'", remedy, "unknown-card")
