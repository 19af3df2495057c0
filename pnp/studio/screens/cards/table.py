"""The deck's lists, as the page's table shows them."""

import os
from collections import Counter

from pnp.editions.rules import counted_by_rules
from pnp.manifest.editing.lists import why_unchangeable
from pnp.model.card_lists import CardList, ListedRow
from pnp.model.deck import FIELD_MEANINGS, REMINDERS_FIELD, Card, Deck, Value, is_true
from pnp.model.findings import Invalid
from pnp.model.kinds import KINDS
from pnp.model.names import key
from pnp.project.paths import shown
from pnp.rules.components import compare_components
from pnp.rules.load import read_rules
from pnp.rules.totals import compare_totals
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.workspace import Workspace

#: What a list of mappings shows before it has any card.
_FIRST_COLUMNS = ("name", "type", "count", "text", "art")
_MOST_TYPES = 50


@view("card-table")
def card_table(workspace: Workspace) -> Json:
    deck = workspace.deck
    types = {key(name): name for name in (*(card.type for card in deck.cards), *deck.types) if name}
    in_view = {card.id for card in workspace.shown.components}
    return {
        "lists": [_list_as_json(workspace, name, cards, in_view) for name, cards in lists_of(deck).items()],
        "types": sorted(types.values(), key=str.casefold),
        "meanings": FIELD_MEANINGS,
        "totals": _totals(workspace),
        "format": deck.format,
        "keywords": [
            {"name": each.name, "example": each.example, "reminder": each.reminder}
            for _, each in sorted(deck.keywords.items())
        ],
        "styles": _style_names(workspace),
    }


def lists_of(deck: Deck) -> dict[str, CardList]:
    """Return the lists by names that outlast an edit. There is always one that can take a new card."""
    lists = list(deck.lists)
    of_cards = [cards for cards in lists if cards.role == "card"]
    if deck.has_manifest and all(cards.is_generated for cards in of_cards):
        lists.insert(len(of_cards), CardList("card", deck.path, {}, []))
    named, seen = {}, Counter[str]()
    for cards in lists:
        name = f"{cards.role}/{cards.path.name}/{'each' if cards.is_generated else _sheet_of(cards)}"
        seen[name] += 1
        named[f"{name}/{seen[name]}"] = cards
    return named


def list_called(workspace: Workspace, name: str) -> CardList:
    if cards := lists_of(workspace.deck).get(name):
        return cards
    raise Invalid("that list is no longer part of the game", "Choose another.")


def _style_names(workspace: Workspace) -> list[str]:
    """Return them as the designer spells them. `u` is in every game."""
    if workspace.deck.format == 1:
        return []
    own = sorted(manifest_of(workspace).entries("text_styles"), key=key)
    return list(dict.fromkeys([*(name for name in own if key(name) != "reminder"), "u"]))


def _sheet_of(cards: CardList) -> str:
    return cards.reading.sheet if cards.reading else ""


def _label_of(cards: CardList) -> str:
    nouns = KINDS[cards.role].plural
    if cards.reading:
        name = cards.reading.sheet or cards.path.name
        return name if cards.role == "card" else f"{nouns.capitalize()} in {name}"
    return f"Generated {nouns}" if cards.is_generated else nouns.capitalize()


def _list_as_json(workspace: Workspace, name: str, cards: CardList, in_view: set[str]) -> Json:
    deck, kind = workspace.deck, KINDS[cards.role]
    made = [deck.components[row.component] for row in cards.rows]
    values = [_values_of(card) for card in made]
    headings = dict(cards.headings) or ({} if cards.is_delimited else {each: each for each in _FIRST_COLUMNS})
    for row, fields in zip(cards.rows, values, strict=True):
        for field in fields.keys() - headings.keys():
            if _deserves_a_column(field, fields[field], row):
                headings[field] = deck.labels.get(field, field)
    order = [*cards.headings, *sorted(headings.keys() - cards.headings.keys(), key=_usual_order)]
    return {
        "id": name,
        "label": _label_of(cards),
        "noun": kind.noun,
        "plural": kind.plural,
        "file": shown(cards.path).replace(os.sep, "/"),
        "sheet": _sheet_of(cards) or None,
        "lock": _lock(workspace, cards),
        "canBeCopied": bool(cards.reading) and not cards.is_delimited,
        "takesWords": deck.format > 1 and not any(card.value("name", "text").is_format_1 for card in made),
        "columns": [
            {"field": field, "heading": headings[field], "isOwn": field in cards.headings} for field in order
        ],
        "rows": [_row_as_json(cards, order, *each) for each in zip(cards.rows, made, values, strict=True)],
        "leftOut": [index for index, card in enumerate(made) if card.id not in in_view],
    }


def _deserves_a_column(field: str, value: Value, row: ListedRow) -> bool:
    """What types, defaults or a sheet's name give does. The game's size, layout and back would be clutter."""
    if field in row.fields:
        return not (value.keys or value.column)
    return "." not in field and len(value.keys) > 1


def _usual_order(field: str) -> tuple[int, str]:
    return (*_FIRST_COLUMNS, field).index(field), field


def _values_of(card: Card) -> dict[str, Value]:
    """Return all that a card has, by the fields that a list would give it in."""
    if not card.back:
        return dict(card.fields)
    return {**card.fields, **{f"back.{name}": value for name, value in card.back.items()}}


def _row_as_json(
    cards: CardList, order: list[str], row: ListedRow, card: Card, values: dict[str, Value]
) -> Json:
    own = {field: row.text(field) for field in cards.headings if field in row.fields}
    inherited = {
        field: [values[field].text, _origin(values[field])]
        for field in order
        if field not in own and field in values
    }
    if "count" in order and "count" not in own:
        inherited.setdefault("count", ["1", "The usual number of copies"])
    lines = [row.place.line, *(value.place.line for value in row.fields.values())]
    return {
        "id": card.id,
        "cells": own,
        "inherited": inherited,
        "lines": [min(lines), max(lines)],
        "border": card.get("border"),
        "hasReminders": REMINDERS_FIELD not in values or is_true(values[REMINDERS_FIELD].text),
    }


def _origin(value: Value) -> str:
    keys = [key(str(step)) for step in value.keys]
    if not value.is_written:
        return "Chosen by pnp for its type"
    if not keys:
        return "From the name of its sheet"
    if keys[0] == "types":
        return f"From the type {value.keys[1]}"
    return "From this list's defaults" if "defaults" in keys[1:] else "From the game's defaults"


def _lock(workspace: Workspace, cards: CardList) -> Json | None:
    """Say why a list cannot be changed here, if it cannot."""
    reason = why_unchangeable(cards)
    try:
        workspace.writable(cards.path)
    except Invalid as problem:
        reason = reason or f"{problem.message}. {problem.remedy}"
    kinds = {"isPulled": bool(cards.url), "isWorkbook": cards.is_workbook, "isGenerated": cards.is_generated}
    return {"reason": reason, **kinds} if reason else None


def _totals(workspace: Workspace) -> list[Json]:
    """Return each total that the rules state, and those of the deck and its types where they state none."""
    deck = workspace.shown
    # Totals of other cards than those in view would only puzzle.
    is_counted = counted_by_rules(deck, workspace.project) is deck
    rules = read_rules(deck, workspace.project)[0] if is_counted else None
    stated = [row._asdict() for row in compare_totals(deck, rules)] if rules else []
    known = {(key(row["field"]), key(row["value"])) for row in stated}
    by_type, spellings = Counter[str](), dict[str, str]()
    for card in deck.cards:
        by_type[spellings.setdefault(key(card.type), card.type)] += card.count
    counted = [
        ("all", "", deck.total),
        *(("type", name, n) for name, n in by_type.most_common(_MOST_TYPES) if name),
    ]
    others = (
        row._replace(field="component", value=f"All {row.field}" if row.value == "All" else row.value)
        for row in (compare_components(deck, rules) if rules else ())
    )
    unstated = [
        {"field": field, "value": value, "expected": "", "found": found, "ok": True}
        for field, value, found in counted
        if (field, key(value)) not in known
    ]
    return [*stated, *unstated, *(row._asdict() for row in others)]
