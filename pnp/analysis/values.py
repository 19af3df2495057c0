"""The fields that cards can be counted by, and the values under which each card counts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pnp.editions.fields import field_meant, fold_answer, has_lists, other_headings, value_in
from pnp.expressions.values import as_number
from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Invalid
from pnp.model.names import counted, excerpt, key, listed, suggest
from pnp.rules.matching import copies

#: These say how a card looks, and nothing of how it plays.
_OF_LOOKS = ("id", "text", "art", "border", "layout", "size", "shape", "orientation")


class ValueGroup(NamedTuple):
    """The cards that have one value."""

    #: As it was first typed. It is "" for the cards that leave the field blank.
    text: str
    number: float | None
    cards: tuple[Card, ...]
    #: Its text in the language that the deck is shown in.
    shown: str


class FieldValues(NamedTuple):
    name: str
    label: str
    #: By their folded text: numbers from the lowest, then words in the deck's order, then the blank.
    groups: dict[str, ValueGroup]

    @property
    def is_numeric(self) -> bool:
        """True if at least half of the cards that fill it in have a number, so that a cost may be X."""
        filled = [group for group in self.groups.values() if group.text]
        numbers = sum(len(group.cards) for group in filled if group.number is not None)
        return 0 < sum(len(group.cards) for group in filled) <= 2 * numbers

    def describe_unnumbered(self) -> str:
        """Return such as "3 copies with no number ('X', blank)", or "" if there are none."""
        groups = [group for group in self.groups.values() if group.number is None and copies(group.cards)]
        number = copies({card for group in groups for card in group.cards})
        texts = listed((f"'{excerpt(each.shown, 16)}'" if each.text else "blank" for each in groups), 4)
        return f"{counted(number, 'copy', 'copies')} with no number ({texts})" if number else ""


def field_labels(deck: Deck) -> dict[str, str]:
    """Return each field that some card fills in: its key, then its name as typed."""
    names = dict.fromkeys(name for card in deck.cards for name in card.fields)
    return {name: deck.labels.get(name, name) for name in (*names, "name", "id", "count")}


def countable_fields(deck: Deck) -> dict[str, str]:
    """Return those of `field_labels` that are worth offering in a list."""
    unoffered = {*_OF_LOOKS, *map(key, other_headings(deck))}
    labels = field_labels(deck).items()
    return {name: label for name, label in labels if name not in unoffered and not name.startswith("pnp.")}


def find_field(deck: Deck, name: str) -> str:
    """Return the key of a field, by its name or by its heading in a spreadsheet. Raises `Invalid`."""
    labels, headings = field_labels(deck), other_headings(deck)
    if (field := field_meant(deck, name)) in labels:
        return field
    remedy = suggest(name, {key(text): text for text in (*labels, *labels.values(), *headings)}.values())
    if key(name) in deck.labels:
        raise Invalid(f"no card fills in the field '{excerpt(name)}'", remedy, "unknown-field")
    raise Invalid(f"no card has a field called '{excerpt(name)}'", remedy, "unknown-field")


def values_by(deck: Deck, name: str, cards: Iterable[Card]) -> FieldValues:
    """Group some cards by a field. A card with a list is in the group of each member. Raises `Invalid`."""
    field = find_field(deck, name)
    is_of_lists = has_lists(deck, field)
    words: dict[str, tuple[str, str]] = {}
    members: dict[str, dict[Card, None]] = {}
    for card in cards:
        for text, shown in _texts(card, field, is_of_lists) or [("", "")]:
            words.setdefault(folded := fold_answer(field, text), (text, shown))
            members.setdefault(folded, {})[card] = None
    uses = Counter(shown for _, shown in words.values())
    groups = {
        folded: ValueGroup(
            text,
            None if field in ("name", "id") else as_number(text),
            tuple(members[folded]),
            # Two values may have one translation.
            shown if uses[shown] == 1 or shown == text else f"{shown} ({text})",
        )
        for folded, (text, shown) in words.items()
    }
    in_order = sorted(groups.items(), key=lambda item: _rank(item[1]))
    return FieldValues(field, deck.labels.get(field, field), dict(in_order))


def _texts(card: Card, field: str, is_of_lists: bool) -> list[tuple[str, str]]:
    """Return each value that a card counts under: as it was typed, and as it is shown."""
    if field == "name":
        return [(card.label, card.shown_label)]
    value = value_in(card, field)
    texts = value.names if is_of_lists else list(value.members)
    if not value.phrases:
        shown = texts
    elif value.items:
        shown = [value._replace(items=(item,)).shown for item in value.items]
    else:
        # A cell is translated whole, so its members are matched by their order.
        shown = Value(value.shown).names if len(texts) > 1 else [value.shown]
    return list(zip(texts, shown if len(shown) == len(texts) else texts, strict=True))


def _rank(group: ValueGroup) -> tuple[bool, bool, float]:
    return not group.text, group.number is None, group.number or 0
