"""The cards that a designer means by words such as `type=Food` or `type=Creature and cost=..2`."""

import math
import re
from collections.abc import Iterable

from pnp.analysis.values import FieldValues, ValueGroup, countable_fields, values_by
from pnp.editions.conditions import fold_answer
from pnp.expressions.values import as_number
from pnp.model.deck import Card, Deck
from pnp.model.findings import Invalid
from pnp.model.names import excerpt, suggest
from pnp.model.variant import parse_condition
from pnp.rules.matching import fold, index_by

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
    fields = (field for field, text in conditions if any(map(_range, text.split(","))))
    return [
        f"A range of {values.label} leaves out {others}."
        for values in (values_by(deck, field, deck.cards) for field in dict.fromkeys(fields))
        if (others := values.describe_unnumbered())
    ]


def cards_with(deck: Deck, field: str, text: str) -> frozenset[Card]:
    """`text` is a value, a range of numbers, or several of those between commas. Raises `Invalid`."""
    values = values_by(deck, field, deck.cards)
    if not text or _group_called(values, text):
        return frozenset(_having(deck, values, text))
    if values.name == "id" and fold(text) in (by_id := index_by(deck.cards, "id")):
        return frozenset(by_id[fold(text)])
    parts = [part.strip() for part in text.split(",") if part.strip()] or [text]
    return frozenset(card for part in parts for card in _having(deck, values, part))


def _having(deck: Deck, values: FieldValues, text: str) -> list[Card]:
    folded = fold_answer(values.name, text)
    if folded == "no" and values.groups.keys() <= {"yes", "no", ""}:
        # In a column of yes and no, a blank is a no.
        return [card for answer, group in values.groups.items() if answer != "yes" for card in group.cards]
    if group := _group_called(values, text):
        return list(group.cards)
    numbered = [(group.number, group.cards) for group in values.groups.values() if group.number is not None]
    if numbered and (ends := _range(text)):
        return [card for number, cards in numbered if ends[0] <= number <= ends[1] for card in cards]
    if not text:
        return []
    raise _unknown_value(deck, values, text)


def _group_called(values: FieldValues, text: str) -> ValueGroup | None:
    """The source's words come first, and then those that are shown."""
    by_shown = (group for group in values.groups.values() if fold(group.shown) == fold(text))
    return values.groups.get(fold_answer(values.name, text)) or next(by_shown, None)


def _range(text: str) -> tuple[float, float] | None:
    first, dots, last = (part.strip() for part in text.partition(".."))
    low, high = as_number(first) if first else -math.inf, as_number(last) if last else math.inf
    if not dots or low is None or high is None:
        return None
    return min(low, high), max(low, high)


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
