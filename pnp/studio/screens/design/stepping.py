"""The components that the Design screen steps through, with what is needed to find the hardest cases."""

from collections.abc import Iterator
from functools import cache, lru_cache

from pnp.documents.box_panels import BOX_ID, PANELS
from pnp.documents.game_box_panels import GAME_BOX_ID, LAYOUT, PARTS
from pnp.layout.deck import DeckLayout
from pnp.layout.lookup import find_layout
from pnp.model.deck import BLANK, KNOWN_FIELDS, Card
from pnp.model.dice import as_drawn
from pnp.model.findings import Invalid
from pnp.model.kinds import KINDS
from pnp.studio.endpoints import Json, view
from pnp.studio.workspace import FACE_ID, Workspace


@view("design-cards")
def design_cards(workspace: Workspace) -> list[Json]:
    """Sides with the same `layout` are drawn by the same file. It is blank for a blank back.

    A side of a box, or a face of a die, has no back. `owner` is the id that its findings have.
    """
    layout, project = workspace.layout(), workspace.project
    first_names: dict[object, str] = {}

    @cache
    def usual_name(name: str) -> str:
        try:
            return name and first_names.setdefault(find_layout(name, project), name)
        except Invalid:
            return name

    def side(card: Card, back: bool) -> Json:
        name = usual_name(layout.layout_name(card, back=back).text)
        return {"layout": name, **_lengths(layout, card, back)}

    def listed(card: Card) -> Iterator[Json]:
        kind, faces = card.kind, as_drawn(card)
        about: Json = {"owner": card.id, "kind": kind.noun, "plural": kind.plural, "type": card.type}
        about |= {"group": kind.plural.capitalize(), "count": card.count}
        if card.role != "die":
            yield {"id": card.id, "name": card.label, **about, "sides": [side(card, False), side(card, True)]}
            return
        about |= {"kind": "face", "plural": "faces"}
        for number, face in enumerate(faces, 1):
            name = card.id if number == 1 else f"{FACE_ID}{number}.{card.id}"
            yield {"id": name, "name": f"{card.label}, face {number}", **about, "sides": [side(face, False)]}

    def panels(owner: str, group: str, drawn_by: str, names: dict[str, str]) -> list[Json]:
        """Listing the sides of a box must not wait for its size to be worked out."""
        about = {"owner": owner, "kind": "box", "plural": "sides", "group": group, "type": "", "count": 1}
        sides = [{"layout": usual_name(drawn_by), "text": 0, "name": 0}]
        return [
            {"id": f"{owner}.{each}", "name": label, **about, "sides": sides} for each, label in names.items()
        ]

    entries = [entry for card in workspace.shown.components for entry in listed(card)]
    deck = workspace.shown.unfiltered
    if deck.box and any(card.count for card in deck.all_cards):
        name = deck.box.fields.get("layout", BLANK).text or KINDS["panel"].layout
        entries += panels(BOX_ID, "The tuck box", name, {each: f"Box: {each}" for each in PANELS})
    if deck.game_box and any(card.count for card in deck.components):
        name = deck.game_box.fields.get("layout", BLANK).text or LAYOUT
        labels = {each: f"{part.title()}: {each.split('-')[-1]}" for part in PARTS for each in PARTS[part]}
        entries += panels(GAME_BOX_ID, "The two-part box", name, labels)
    return entries


def _lengths(layout: DeckLayout, card: Card, back: bool) -> Json:
    """Return how many characters a side has in its name, and in its text and the designer's own columns."""
    drawn, is_back = layout.drawn_as(card, back=back)
    fields = drawn.back if is_back else drawn.fields
    words = [value.text for name, value in fields.items() if _holds_words(name)]
    # A back that has no name of its own may well show the front's.
    name = fields["name"].text if "name" in fields else drawn.name
    return {"text": sum(map(len, words)), "name": len(name)}


@lru_cache(maxsize=256)
def _holds_words(field: str) -> bool:
    return field == "text" or not (field in (*KNOWN_FIELDS, "picture") or field.startswith(("_", "pnp.")))
