"""Which element a finding is about."""

import re
from collections.abc import Iterator
from contextlib import suppress

from pnp.documents.box_panels import BOX_ID
from pnp.documents.game_box_panels import GAME_BOX_ID
from pnp.layout.editing.appearances import appearances
from pnp.layout.editing.tree import BRANCHES, LayoutEntry
from pnp.lint.preflight import check_face
from pnp.model.deck import Card, Value
from pnp.model.findings import DeckError, Invalid
from pnp.project.nodes import ListNode, Node
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.design.layout_edits import OpenLayout, key_of
from pnp.studio.workspace import Workspace


@view("design-culprit")
def culprit(workspace: Workspace, cards: list[str], code: str, message: str, place: str) -> Json | None:
    """Return the side and the element at fault, looking at `cards` first, or None if no layout is to blame.

    `inLayout` is false where the finding points at a card's value, which that element merely shows.
    """
    sides = list(_sides(workspace, cards))
    file = place.rpartition(":")[0]
    if users := [side for side in sides if file in {layer.file for layer in side[0].draft.chain}]:
        on_the_box = (side for side in users if side[0].card.role == "panel" and _shows(side[0], place))
        layout, back = next(on_the_box, users[0])
        return _answer(layout, back, _written_at(layout, place), in_layout=True)
    for layout, back in sides:
        is_named = layout.card.id in cards or (layout.card.role == "panel" and _box_of(layout.card) in cards)
        if is_named and (entry := _drawn_badly(layout, code, message)):
            return _answer(layout, back, entry, in_layout=False)
    return None


def _box_of(panel: Card) -> str:
    return panel.id.rpartition(".")[0]


def _answer(layout: OpenLayout, back: bool, entry: LayoutEntry | None, *, in_layout: bool) -> Json:
    keys = [key_of(entry.trail)] if entry else []
    return {"card": layout.card.id, "back": back, "keys": keys, "inLayout": in_layout}


def _sides(workspace: Workspace, cards: list[str]) -> Iterator[tuple[OpenLayout, bool]]:
    """Yield one side for each layout in use, and each side of the box if that is among `cards`."""
    boxes = [box for box in (BOX_ID, GAME_BOX_ID) if any(card.startswith(box) for card in cards)]
    for panel in (each for each in (workspace.panels() if boxes else ()) if _box_of(each) in boxes):
        with suppress(Invalid, DeckError):
            yield OpenLayout(workspace, panel.id, False), False
    deck_layout, names = workspace.layout(), set()
    first = {card: index for index, card in enumerate(dict.fromkeys(cards))}
    for card in sorted(workspace.shown.components, key=lambda card: first.get(card.id, len(first))):
        for back in (False, True):
            if (name := (deck_layout.layout_name(card, back=back).text, back)) not in names:
                names.add(name)
                with suppress(Invalid, DeckError):
                    yield OpenLayout(workspace, card.id, back), back


def _written_at(layout: OpenLayout, place: str) -> LayoutEntry | None:
    """Return the innermost element that a line speaks of."""
    found = [entry for entry in layout.draft.tree.walk() if place in _lines_of(entry)]
    return max(found, key=lambda entry: len(entry.trail), default=None)


def _shows(layout: OpenLayout, place: str) -> bool:
    entry = _written_at(layout, place)
    return bool(entry and not layout.draft.faults and layout.sample.seen(layout.draft, entry.trail))


def _lines_of(entry: LayoutEntry) -> set[str]:
    settings = {name: node for name, node in entry.settings.entries.items() if name not in BRANCHES}
    lines = {str(entry.place), *(str(entry.settings.place_of(name)) for name in settings)}
    return lines.union(*map(_lines_within, settings.values()))


def _lines_within(node: Node) -> set[str]:
    parts = (
        [] if isinstance(node, Value) else node.items if isinstance(node, ListNode) else node.entries.values()
    )
    return {str(node.place)}.union(*map(_lines_within, parts))


def _drawn_badly(layout: OpenLayout, code: str, message: str) -> LayoutEntry | None:
    """Findings are moved from an element's line to the card's, so look at them as they first came."""
    try:
        face, findings = layout.drawn_with(layout.draft)
    except (Invalid, DeckError):
        return None
    for finding in (*findings, *check_face(face)):
        if finding.code != code or not message.startswith(finding.message):
            continue
        # Of two texts that overlap, the cause names both.
        for place in (str(finding.place), *re.findall(r"\S.*?:\d+", finding.cause)):
            if entry := _written_at(layout, place):
                return entry
        fields = {**layout.card.fields, **layout.card.back}
        for seen in appearances(layout.draft.tree, face.elements):
            if (
                (value := fields.get(seen.laid.field))
                and value.place == finding.place
                and value.text in message
            ):
                return seen.entry
    return None
