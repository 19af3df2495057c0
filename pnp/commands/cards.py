"""`pnp cards`: the deck as it was read."""

from collections import Counter
from typing import Any

from pnp.commands.report import Report
from pnp.lint.report import grouped, silenced
from pnp.model.deck import KNOWN_FIELDS, Card, Deck
from pnp.model.guesses import Guess, LeftOutRow, SheetReading
from pnp.model.names import excerpt, key, tabulated


def list_cards(deck: Deck) -> Report:
    report = Report.of(deck, grouped(silenced(deck.findings, deck)))
    piles: Counter[str] = Counter()
    types: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for card in deck.cards:
        piles[key(card.pile)] += card.count
        types[spellings.setdefault(key(card.type), card.shown("type"))] += card.count
    shares = [card.count / (piles[key(card.pile)] or 1) for card in deck.cards]
    report.details["cards"] = [
        _as_json(card, share, deck) for card, share in zip(deck.cards, shares, strict=True)
    ]
    others = [each for each in deck.components if each.role != "card"]
    report.details["components"] = [
        {"kind": each.role, "id": each.id, "name": each.shown("name"), "type": each.shown("type")}
        | {"count": each.count, "fields": _fields_as_json(each, deck)}
        for each in others
    ]
    report.details["types"] = dict(types)
    report.details["sources"] = [_source_as_json(source) for source in deck.sources]
    rows = [
        (
            str(card.count),
            *map(excerpt, (card.shown_label, card.shown("type"), card.shown("pile"))),
            f"{share:.1%}",
        )
        for card, share in zip(deck.cards, shares, strict=True)
    ]
    if rows:
        report.summary = tabulated([("Count", "Name", "Type", "Pile", "Share"), *rows], "><<<>")
    if any(types):
        totals = [(str(count), excerpt(name) or "(none)") for name, count in types.items()]
        report.summary += ["", *tabulated([("Total", "Type"), *totals], "><")]
    if others and deck.format > 1:
        listed = [(str(each.count), excerpt(each.shown_label), each.kind.noun) for each in others]
        gap = [""] if report.summary else []
        report.summary += [*gap, *tabulated([("Count", "Name", "Kind"), *listed], "><<")]
    return report


def _source_as_json(source: SheetReading) -> dict[str, Any]:
    return {
        "file": source.file,
        "sheet": source.sheet or None,
        "holds": source.holds,
        "line": source.line or None,
        "left_out": source.left_out or None,
        "columns": [{"heading": heading, "fields": list(fields)} for heading, fields in source.columns],
        "guesses": [_guess_as_json(guess) for guess in source.guesses],
        "settings": source.settings,
    }


def _guess_as_json(guess: Guess) -> dict[str, Any]:
    value: object = guess.value
    if isinstance(value, list):
        value = [item._asdict() if isinstance(item, LeftOutRow) else item for item in value]
    return {**guess._asdict(), "value": value}


def _as_json(card: Card, share: float, deck: Deck) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.shown("name"),
        "type": card.shown("type"),
        "count": card.count,
        "pile": card.shown("pile"),
        "share": round(share, 6),
        "fields": _fields_as_json(card, deck),
    }


def _fields_as_json(card: Card, deck: Deck) -> dict[str, str]:
    fields = {**card.fields, **{f"back.{name}": value for name, value in card.back.items()}}
    # A colour that pnp chose for the type has no place, and is no field of the designer's.
    return {
        name if name in KNOWN_FIELDS else deck.labels.get(name, name): value.shown
        for name, value in fields.items()
        if value.is_written
    }
