"""A room as its list of widgets. playingcards.io publishes no format: this is what other programs read."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from pnp.export.pcio.stacks import RoomStack
from pnp.export.pcio.table import HOLDER_RIM, RoomPlan
from pnp.export.words import words_of
from pnp.model.deck import Deck
from pnp.model.face import Face
from pnp.model.geometry import Box
from pnp.model.pieces import Piece

SCHEMA_VERSION = "8"
_BUTTON_HEIGHT = 28

Widget = dict[str, Any]
#: Gives the address of the picture of a side in a stack.
AddressOf = Callable[[RoomStack, Face], str]


def widgets_of(deck: Deck, plan: RoomPlan, address: AddressOf) -> Iterator[Widget]:
    """Yield them from the bottom up. Positions are the table's, even for what lies in a holder."""
    heights = count(1)
    yield {"id": "hand", "type": "hand", **_area(plan.hand), "z": next(heights)}
    for number, (stack, box) in enumerate(plan.stacks, 1):
        for widget in _stack_widgets(deck, stack, box, f"{stack.form}-{number}", address):
            yield {**widget, "z": next(heights)}


def back_of(piece: Piece) -> Face:
    """What has no back shows its face again, so that a stray click does not blank it."""
    return piece.face if piece.is_one_sided and not piece.card.pile else piece.back


def _stack_widgets(deck: Deck, stack: RoomStack, box: Box, name: str, address: AddressOf) -> Iterator[Widget]:
    if stack.form == "die":
        yield from _die(stack, box, name, address)
    elif stack.form != "board":
        yield _holder(stack, box, name)
        if stack.pieces:
            yield {**_collection(deck, stack, box, name, address), "parent": name}
            yield from ({**copy, "parent": name} for copy in _copies(stack, box, name))
        if stack.form == "draw" and stack.is_face_up:
            yield _shuffle_button(deck, box, name)
    elif (board := stack.pieces[0]).is_one_sided:
        yield {"id": name, "type": "board", **_area(box), "boardImage": address(stack, board.face)}
    else:
        # A board widget has one picture. A piece that cannot be moved can still be turned over.
        yield {**_collection(deck, stack, box, name, address), "allowPlayerMove": False, "enlarge": False}
        yield next(_copies(stack, box, name))


def _holder(stack: RoomStack, box: Box, name: str) -> Widget:
    return {
        "id": name,
        "type": "holder",
        **_area(box.grown(HOLDER_RIM)),
        "label": stack.name if stack.is_labelled else "",
        "hasShuffleButton": not stack.is_face_up,
    }


def _shuffle_button(deck: Deck, box: Box, name: str) -> Widget:
    """A holder's own button would turn its pile face down."""
    holder = box.grown(HOLDER_RIM)
    shuffle = {"func": "SHUFFLE_CARDS", "args": {"holders": {"type": "literal", "value": [name]}}}
    return {
        "id": f"{name}-shuffle",
        "type": "automationButton",
        **_area(Box(holder.x, holder.bottom + HOLDER_RIM, holder.width, _BUTTON_HEIGHT)),
        "label": deck.own_words.say("Shuffle"),
        "clickRoutine": {"steps": [{"id": f"{name}-step", "branches": [shuffle]}]},
    }


def _collection(deck: Deck, stack: RoomStack, box: Box, name: str, address: AddressOf) -> Widget:
    """Each stack has its own, since recalling a pile gathers all of its collection."""
    is_cards = stack.pieces[0].card.kind.is_card
    types = {
        _type_of(piece): {
            "label": words_of(deck, piece.card.value("name")) or piece.card.shown_label,
            "face": address(stack, piece.face),
            "back": address(stack, back_of(piece)),
        }
        for piece in stack.pieces
    }
    return {
        **_bare_collection(stack, box, name),
        **({} if is_cards else {"collectionType": "pieces"}),
        "enlarge": True,
        "cardTypes": types,
        "faceTemplate": _template(stack, box, "face"),
        "backTemplate": _template(stack, box, "back"),
    }


def _bare_collection(stack: RoomStack, box: Box, name: str) -> Widget:
    return {
        "id": f"{name}-deck",
        "type": "cardDeck",
        **_position(box),
        "collectionName": stack.name,
        "cardWidth": round(box.width),
        "cardHeight": round(box.height),
        "autoShuffle": False,
    }


def _template(stack: RoomStack, box: Box, field: str) -> Widget:
    """Return a side that is all one picture: the one that `field` of its card type names."""
    picture = {
        "type": "image",
        "x": 0,
        "y": 0,
        "w": round(box.width),
        "h": round(box.height),
        "color": "white" if stack.stock.is_rectangular else "transparent",
        "valueType": "dynamic",
        "value": field,
    }
    return {"includeBorder": False, "includeRadius": stack.stock.shape == "rounded", "objects": [picture]}


def _copies(stack: RoomStack, box: Box, name: str) -> Iterator[Widget]:
    from_the_bottom = (piece for piece in reversed(stack.pieces) for _ in range(piece.card.count))
    for number, piece in enumerate(from_the_bottom, 1):
        yield {
            "id": f"{name}-{number}",
            "type": "card" if piece.card.kind.is_card else "piece",
            **_position(box),
            "deck": f"{name}-deck",
            "cardType": _type_of(piece),
            "faceup": stack.is_face_up,
            "owner": None,
        }


def _die(stack: RoomStack, box: Box, name: str, address: AddressOf) -> Iterator[Widget]:
    faces = {
        f"face-{piece.part}": {"label": f"{stack.name} {piece.part}", "image": address(stack, piece.face)}
        for piece in stack.pieces
    }
    yield {
        **_bare_collection(stack, box, name),
        "collectionType": "dice",
        "cardTypes": faces,
        "faceTemplate": _template(stack, box, "image"),
    }
    yield {"id": name, "type": "dice", **_area(box), "deck": f"{name}-deck", "diceValue": "face-1"}


def _type_of(piece: Piece) -> str:
    # JavaScript would sort a bare id such as 7 to the front, and take __proto__ for its own.
    return f"type-{piece.id}"


def _position(box: Box) -> dict[str, int]:
    return {"x": round(box.x), "y": round(box.y)}


def _area(box: Box) -> dict[str, int]:
    return {**_position(box), "width": round(box.width), "height": round(box.height)}
