"""The card in hand, with what is still being typed or dragged."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.layout.deck import DeckLayout
from pnp.layout.lay_out import LayoutOptions
from pnp.model import limits
from pnp.model.deck import KNOWN_FIELDS, Card, Deck, Value
from pnp.model.names import key
from pnp.model.stock import BLEED
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.cards.framing import art_as_json
from pnp.studio.screens.shell import side_as_json
from pnp.studio.workspace import Workspace

#: Half of one of these means nothing, or changes what else the card inherits.
_NOT_DRAFTED = {*KNOWN_FIELDS, "picture", "card"} - {"name", "text"}
#: Those of them that change nothing else, once they are typed in full.
_DRAFTED_WHOLE = {"art", "border"}
_MOST_MENTIONS = 8


@view("card-in-hand")
def card_in_hand(
    workspace: Workspace, card: str, back: bool, draft: dict[str, str], is_whole: bool = False, part: int = 1
) -> Json:
    """Lay out one side as it would be with the fields in `draft`, none of which is saved.

    `part` counts the cards that it runs on to, and goes round after the last.
    """
    left_alone = _NOT_DRAFTED - _DRAFTED_WHOLE if is_whole else _NOT_DRAFTED
    deck = workspace.shown
    # What a blank would inherit is known only once the list has been read again.
    draft = {
        field: text
        for field, text in draft.items()
        if text.strip() or field not in (*deck.defaulted, "border")
    }
    saved = workspace.card(card)
    held = _with_draft(saved, draft, left_alone.union(saved.kind.settings))
    if unknown := {field: field for field in draft if field not in deck.labels and field in held.fields}:
        deck = replace(deck, labels={**deck.labels, **unknown})
    options = LayoutOptions(bleed=max(BLEED, deck.print.bleed), elements=True)
    layout = DeckLayout(deck, workspace.project, options)
    faces, _ = layout.backs(held) if back else layout.faces(held)
    index = (part - 1) % len(faces)
    face = faces[index]
    return {
        **side_as_json(workspace, face),
        "part": index + 1,
        "parts": len(faces),
        "partNoun": "Face" if held.role == "die" else "Part",
        "runsOnToBack": layout.run_on_back(held) is not None,
        "art": None if back else art_as_json(face, held),
        "mentions": list(_mentions(deck, held))[:_MOST_MENTIONS],
    }


def _with_draft(card: Card, draft: dict[str, str], left_alone: set[str]) -> Card:
    fields, back = dict(card.fields), dict(card.back)
    for field, text in draft.items():
        name = field.removeprefix("back.")
        side = fields if name == field else back
        if name in left_alone or ("card" in back and side is back):
            continue
        old, new = side.get(name), Value(text.strip()[: limits.CHARACTERS_IN_A_TEXT], card.place)
        # A column reaches a layout both as its field and under its own heading.
        side.update({alias: new for alias, value in side.items() if old and value == old} | {name: new})
    return replace(card, fields=_not_blank(fields), back=_not_blank(back))


def _not_blank(fields: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in fields.items() if value.text or value.items or value.rows}


def _mentions(deck: Deck, card: Card) -> Iterator[Json]:
    """Yield the rows of tables that name a card, from which its layout may take values."""
    for table in deck.tables.values() if card.name else ():
        for row in table.rows:
            if any(key(card.name) in map(key, value.members) for value in row.values()):
                cells = [
                    [heading, row[key(heading)].text] for heading in table.columns if key(heading) in row
                ]
                yield {"table": table.name, "cells": cells}
