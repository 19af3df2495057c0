"""Checks that a shipped layout loses nothing: a value that it has no place for is named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pnp.layout.blame import blame_back, blame_face
from pnp.layout.deck import SideUse
from pnp.model.deck import BLANK, KNOWN_FIELDS, Card, Deck, Value
from pnp.model.dice import is_face_column
from pnp.model.findings import NOWHERE, Finding, warning
from pnp.model.names import key

if TYPE_CHECKING:
    from pnp.rules.schema import Rules

#: Fields that do their work without being printed. A name is what findings, rules and files call a card.
_FACE_SETTINGS = frozenset(KNOWN_FIELDS) - {"text", "art", "type"}
_BACK_SETTINGS = frozenset(("border", "layout", "orientation"))
# Where cards lose more different sets of columns than this, one finding names them all.
_MOST_LISTS = 5


def check_unprinted(
    deck: Deck, sides: Sequence[SideUse], mentioned: set[str], rules: "Rules | None"
) -> Iterator[Finding]:
    """`mentioned` has the names in the designer's own layouts, which may read any card's fields."""
    used_elsewhere = mentioned | _fields_in(rules)
    used_elsewhere |= {key(field.text) for edition in deck.editions.values() for field in edition.where}
    unused = [(side, names) for side in sides if (names := _unused(side, deck, used_elsewhere))]
    if not unused:
        return
    # A value that several components inherit has done its job if any of them shows it.
    shown = {
        _identity(value)
        for side in sides
        for name, value in side.fields.items()
        if name in side.used or not side.shipped_layout
    }
    shown |= {_identity(value) for card in deck.left_out for value in card.fields.values()}
    # One message names all that a layout loses, however each card fills its columns.
    by_layout: dict[tuple[str, bool], list[tuple[SideUse, list[str]]]] = {}
    for side, names in unused:
        if lost := [name for name in names if _identity(side.fields[name]) not in shown]:
            by_layout.setdefault((side.shipped_layout, side.is_back), []).append((side, lost))
    for losses in by_layout.values():
        all_lost = list(dict.fromkeys(name for _, lost in losses for name in lost))
        finding = _unprinted(losses[0][0], all_lost, deck)
        for side, lost in losses:
            at_field = replace(finding, field=lost[0])
            if side.is_back:
                yield blame_back(at_field, side.card, side.fields, deck.place)
            else:
                yield blame_face(at_field, side.card, side.fields)


def check_left_off(sides: Sequence[SideUse]) -> Iterator[Finding]:
    """Name the columns of a bare list for which some card had no room."""
    crowded = [(side.card, _labels_left_off(side)) for side in sides if side.left_off]
    summary = ""
    if len({labels for _, labels in crowded}) > _MOST_LISTS:
        every = dict.fromkeys(label for _, labels in crowded for label in labels)
        summary = f"not everything fits, so some of these columns are left off: {', '.join(every)}"
    remedy = (
        "To choose which columns stay off the cards, start their headings with _\n"
        "To make room, shorten the values, or add a column Size with a larger card, such as tarot."
    )
    for card, labels in crowded:
        message = summary or f"not everything fits, so these columns are left off: {', '.join(labels)}"
        yield card.blame(warning("fields-left-off", card.place, message, remedy, cause=message))


def _labels_left_off(side: SideUse) -> tuple[str, ...]:
    return tuple(f"back.{label}" if side.is_back else label for label in side.left_off)


def _unused(side: SideUse, deck: Deck, used_elsewhere: set[str]) -> list[str]:
    if not side.shipped_layout:
        return []
    settings = _BACK_SETTINGS if side.is_back else _FACE_SETTINGS
    if not side.used:
        # It is blank, as under `picture` with no art, so not even a picture says its name.
        settings -= {"name"}
    return [
        name
        for name, value in side.fields.items()
        if name not in side.used
        and name not in settings
        and (side.is_back or not _says_how_it_is_made(name, side.card))
        and not name.startswith(("_", "pnp."))
        and (side.is_back or not _serves_otherwise(name, value, deck, used_elsewhere))
    ]


def _says_how_it_is_made(name: str, card: Card) -> bool:
    return name in card.kind.settings or (card.role == "die" and is_face_column(name))


def _serves_otherwise(name: str, value: Value, deck: Deck, used_elsewhere: set[str]) -> bool:
    # A column such as Qty is there under its heading too, which has no label of its own.
    if name not in deck.labels:
        return True
    if value.is_source:
        return True
    if name == "type" and key(value.text) in map(key, deck.types):
        return True
    # `check_fields` sees to what is set at the top of the manifest.
    is_of_deck = name not in KNOWN_FIELDS and value == deck.fields.get(name, BLANK)
    is_unlisted = not deck.unlisted.isdisjoint((name, name.partition(".")[0]))
    return is_of_deck or is_unlisted or not used_elsewhere.isdisjoint((name, key(deck.labels[name])))


def _fields_in(rules: "Rules | None") -> set[str]:
    """Return the fields by which the rules count or move cards."""
    if rules is None:
        return set()
    moved = (name for step in rules.setup if isinstance(step.move, dict) for name in step.move)
    return {key(name.text) for name in (*rules.totals, *moved)}


def _identity(value: Value) -> object:
    return value.place, value.keys, value.column, value.text


def _unprinted(side: SideUse, names: list[str], deck: Deck) -> Finding:
    labels = [f"'{_label(name, side, deck)}'" for name in names]
    verb, them = ("prints", "it") if len(names) == 1 else ("print", "them")
    message = f"{', '.join(labels)} {verb} nowhere with the layout '{side.shipped_layout}'"
    remedy = (
        f"Choose a layout that shows {them}, or add {them} to one of your own with extends: "
        f"{'back' if side.shipped_layout == 'none' else side.shipped_layout}\n"
        "If that is as you meant it, start the field's name with _"
    )
    if at_top := [name for name in names if name in deck.fields and name not in KNOWN_FIELDS]:
        remedy += f"\nIf it is a field of the cards, move the manifest's {at_top[0]}: under defaults:."
    finding = warning("unprinted-field", NOWHERE, message, remedy, cause=message)
    # A type also sorts cards for the rules, for --only and in the proof.
    return replace(finding, severity="note") if names == ["type"] and not side.is_back else finding


def _label(name: str, side: SideUse, deck: Deck) -> str:
    if not side.is_back:
        return deck.labels[name]
    # A picture that is the whole back is written under `back` itself.
    return deck.labels.get(f"back.{name}") or deck.labels.get("back", name)
