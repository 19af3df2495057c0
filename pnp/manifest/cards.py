"""Rows become cards: they inherit, their known fields are checked, and each gets an id."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar

from pnp.manifest.ids import lasting_ids, numbered_ids, usual_id
from pnp.model import limits
from pnp.model.colour import parse_colour
from pnp.model.deck import BLANK, REMINDERS_FIELD, Card, Fields, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, too_large, warning
from pnp.model.kinds import KINDS, Role
from pnp.model.names import excerpt, key, suggest
from pnp.model.stock import Stock, parse_landscape, parse_shape
from pnp.model.units import CARD_SIZES, MM, PAPER_SIZES, parse_size
from pnp.project.schema import parse_switch

T = TypeVar("T")

_CHECKED = {"border", "orientation", "size", "shape", REMINDERS_FIELD}
_parse_size = lru_cache(maxsize=64)(parse_size)
_parse_sheet_size = partial(parse_size, named=CARD_SIZES | PAPER_SIZES)


@lru_cache(maxsize=256)
def parse_count(text: str) -> int:
    # 2.0 is how a spreadsheet may export 2, but 2.000 and 2,000 could be two thousand.
    digits = re.fullmatch(r"\+?(\d{1,30})(?:[.,](?!000$)0+)?", text.strip())
    if not digits:
        raise Invalid(
            f"'{excerpt(text)}' is not a count",
            "Write a whole number of copies: 0, 1, 2 and so on.",
            "bad-count",
        )
    if int(digits[1]) > limits.COPIES_OF_A_CARD:
        remedy = "Check that this really is the number of copies."
        raise too_large(f"{text} is too many copies of one card", limits.COPIES_OF_A_CARD, remedy)
    return int(digits[1])


def make_card(place: Place, levels: Sequence[Fields], role: Role) -> tuple[Card, list[Finding]]:
    """Merge `levels`, of which the last wins. The card has no id until `identify` gives it one."""
    fields, back = inherit(levels)
    name = fields.get("name", BLANK).text.strip()
    findings: list[Finding] = []

    def read(side: dict[str, Value], field: str, parse: Callable[[str], T], default: T) -> T:
        if field not in side:
            return default
        try:
            return parse(side[field].text)
        except Invalid as problem:
            findings.append(replace(problem.at(side[field].place), card=name or None))
            # It is reported once, here: later stages go on without it.
            del side[field]
            return default

    stock = KINDS[role].stock
    if back or not _CHECKED.isdisjoint(fields):
        if "card" in back:
            findings += _unused_on_back(next(level for level in reversed(levels) if "back.card" in level))
        for side in filter(None, (fields, back)):
            read(side, "border", parse_colour, None)
            read(side, "orientation", parse_landscape, False)
            read(side, REMINDERS_FIELD, parse_switch, True)
        size, shape = (
            read(fields, "size", _parse_sheet_size if role in ("board", "pad") else _parse_size, stock.size),
            read(fields, "shape", parse_shape, stock.shape),
        )
        stock = Stock.cut(size, shape)
    return Card("", name, read(fields, "count", parse_count, 1), place, fields, back, stock, role), findings


def _unused_on_back(level: Fields) -> list[Finding]:
    remedy = "Remove it, or set it on the card that is the back."
    return [
        warning("unused-setting", value.place, f"{name} has no effect beside back.card", remedy)
        for name, value in level.items()
        if name.startswith("back.") and name != "back.card"
    ]


def inherit(levels: Sequence[Fields]) -> tuple[dict[str, Value], dict[str, Value]]:
    """Return the fields of the face and of the back."""
    fields: dict[str, Value] = {}
    back: dict[str, Value] = {}
    for level in levels:
        if "back" in level:
            # A picture is a whole back, so nothing inherited shows on it.
            back = {"picture": level["back"]}
        fields.update(level)
        for name in _names_of_back(tuple(level)):
            value = fields.pop(name)
            if name != "back":
                if "back.card" not in level:
                    back.pop("card", None)
                back[name.removeprefix("back.")] = value
    return fields, back


@lru_cache(maxsize=256)
def _names_of_back(names: tuple[str, ...]) -> list[str]:
    """Most rows of a list have the same names."""
    return [name for name in names if name == "back" or name.startswith("back.")]


def identify(cards: Sequence[Card], as_written: Sequence[Card] = ()) -> tuple[list[Card], list[Finding]]:
    """Give each card an id that does not depend on its row, and resolve `back: {card: ...}`.

    `as_written` are the same cards without an edition's defaults, which must change no id.
    """
    as_written = as_written or cards
    _check_limits(cards)
    findings = []
    taken: dict[str, Card] = {}
    ids = [card.fields.get("id", BLANK).text.strip() for card in cards]
    for card, stated in zip(cards, ids, strict=True):
        if stated and (other := taken.setdefault(key(stated), card)) is not card:
            message = f"the id '{stated}' is also that of {other.label}, at {other.place}"
            finding = error("duplicate-id", card.place_of("id"), message, "Give each card an id of its own.")
            findings.append(replace(finding, card=card.label))
    wanted = [usual_id(card) for card in as_written]
    numbered = numbered_ids(as_written, wanted)
    named = [
        Card(name, card.name, card.count, card.place, card.fields, card.back, card.stock, card.role)
        if name == by_row and not card.combination and not card.divides
        else replace(card, id=name, numbered_id=by_row if name != by_row else "")
        for card, name, by_row in zip(cards, lasting_ids(as_written, wanted, numbered), numbered, strict=True)
    ]
    if not any("card" in card.back for card in named):
        return named, findings
    meanings: dict[str, list[Card]] = {}
    for card, base in zip(named, wanted, strict=True):
        for name in set(map(key, (*card.ids, base, card.name))):
            meanings.setdefault(name, []).append(card)
    return [
        _with_back_resolved(card, meanings, findings) if "card" in card.back else card for card in named
    ], findings


def _with_back_resolved(card: Card, meanings: dict[str, list[Card]], findings: list[Finding]) -> Card:
    wanted = card.back["card"]
    matches = meanings.get(key(wanted.text), [])
    matches = [other for other in matches if key(other.get("id")) == key(wanted.text)] or matches
    if not matches:
        ids = [other.id for others in meanings.values() for other in others]
        problem = Invalid(f"no card has the id '{wanted.text}'", suggest(wanted.text, ids), "unknown-card")
    elif len(matches) > 1:
        places = " or the one at ".join(str(other.place) for other in matches)
        remedy = "Give one an id, and use that."
        problem = Invalid(f"'{wanted.text}' could be the card at {places}", remedy, "ambiguous-name")
    elif max(abs(a - b) for a, b in zip(matches[0].stock.size, card.stock.size, strict=True)) > 0.01 * MM:
        problem = Invalid(f"its back, {matches[0].label}, is of another size", "Give both the same size.")
    else:
        return replace(card, back={"card": wanted._replace(text=matches[0].id)})
    findings.append(card.blame(problem.at(wanted.place)))
    return replace(card, back={})


def _check_limits(cards: Sequence[Card]) -> None:
    copies = 0
    for number, card in enumerate(cards, 1):
        copies += card.count
        if number > limits.CARDS_IN_A_DECK:
            raise DeckError(
                too_large("too many cards", limits.CARDS_IN_A_DECK, "Split the deck.").at(card.place)
            )
        if copies > limits.COPIES_IN_A_DECK:
            remedy = "Check that the counts really are numbers of copies."
            raise DeckError(
                too_large("too many copies in all", limits.COPIES_IN_A_DECK, remedy).at(card.place)
            )
