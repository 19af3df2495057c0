"""What the Game screen draws beside its settings, in the form that the page's `CardView` takes."""

from collections.abc import Iterable

from pnp.layout.deck import DeckLayout
from pnp.model.face import Face
from pnp.model.stock import Stock
from pnp.studio.endpoints import Json
from pnp.studio.screens.game.controls import ShownSide
from pnp.studio.screens.shell import side_as_json
from pnp.studio.snapshot import stock_as_json
from pnp.studio.workspace import Workspace

_PARTS_SHOWN = 6


def sides_as_json(workspace: Workspace, layout: DeckLayout, sides: Iterable[ShownSide]) -> list[Json]:
    pictures = []
    for own, is_back, deck in sides:
        card = workspace.card(own.id) if workspace.variant.label and own in workspace.deck.components else own
        drawing = workspace.layout(deck) if deck else layout
        faces, _ = drawing.backs(card) if is_back else drawing.faces(card)
        if card.role == "die":
            numbered = enumerate(faces, 1)
            pictures += [{**side_as_json(workspace, face), "label": f"Face {n}"} for n, face in numbered]
            continue
        label = f"Back of {card.label}" if is_back else card.label
        pictures += [{**side_as_json(workspace, face), "label": label} for face in faces[:_PARTS_SHOWN]]
    return pictures


def page_as_json(workspace: Workspace, page: Face, label: str) -> Json:
    outline = stock_as_json(Stock(page.size, "square"), bleed=0, margin=0)
    return {
        "picture": workspace.pictures.add_page(page),
        "margin": 0,
        **outline,
        "label": label,
        "is_page": True,
    }
