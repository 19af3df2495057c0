"""How a field is read when cards are picked or counted by it."""

import re

from pnp.model.deck import BLANK, KNOWN_FIELDS, Card, Deck, Value
from pnp.model.names import key
from pnp.rules.matching import fold, fold_value

#: A spreadsheet's tick box says TRUE where a designer types yes.
_SWITCHES = {"true": "yes", "yes": "yes", "false": "no", "no": "no"}
#: A comma in these is part of the value.
_NEVER_LISTS = ("name", "id", "text", "art")
#: As in 1,000 and 1,5.
_NUMBER_WITH_COMMAS = re.compile(r"[+-]?(\d+,\d+|\d{1,3}(,\d{3})+(\.\d+)?)")
_SENTENCE = re.compile(r"[.!?:\n]\W*$|[.!?:]\s")
_WORDS_IN_A_MEMBER = 3


def fold_answer(field: str, text: str) -> str:
    """Like `fold_value`, but TRUE is yes and FALSE is no."""
    folded = fold_value(field, text)
    return _SWITCHES.get(folded, folded)


def other_headings(deck: Deck) -> dict[str, str]:
    """Return each heading that stands for one of pnp's fields, as Qty does for `count`, with that field."""
    return {
        heading: field
        for source in deck.sources
        for heading, fields in source.columns
        for field in fields
        if field in KNOWN_FIELDS and key(heading) not in KNOWN_FIELDS
    }


def field_meant(deck: Deck, name: str) -> str:
    """Return the `key` of a field, by its name or by its heading in a spreadsheet."""
    return {key(heading): field for heading, field in other_headings(deck).items()}.get(key(name), key(name))


def value_in(card: Card, field: str) -> Value:
    if field in ("id", "count"):
        return Value(card.id if field == "id" else str(card.count))
    side = card.back if field.startswith("back.") else card.fields
    return side.get(field.removeprefix("back."), BLANK)


def has_lists(deck: Deck, field: str) -> bool:
    """Say whether a field's commas stand between members, and not in numbers or sentences.

    All the game's cards decide, so that a cell means the same in every edition and selection.
    """
    if field.removeprefix("back.") in _NEVER_LISTS:
        return False
    cards = (card for card in (*deck.components, *deck.left_out) if card.role == "card")
    values = [value_in(card, field) for card in cards]
    texts = {fold(value.text) for value in values}
    cells = [value for value in values if "," in value.text and not value.items]
    if cells and all(_NUMBER_WITH_COMMAS.fullmatch(cell.text) for cell in cells):
        return False
    return all(fold(name) in texts or _is_a_label(name) for cell in cells for name in cell.names)


def _is_a_label(text: str) -> bool:
    return len(text.split()) <= _WORDS_IN_A_MEMBER and not _SENTENCE.search(text)
