"""A game's cards on their sheets, and the decks that can be made of them."""

import zlib
from collections.abc import Container, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from pnp.export.atlases import Atlas, Quality, atlases_of, piles_of
from pnp.export.pictures import Sides, quarter_turn, sides_of
from pnp.export.tts import objects
from pnp.export.tts.labels import label_of
from pnp.export.tts.objects import Label, Object, Pose
from pnp.export.tts.things import POKER_HEIGHT, Thing, in_units
from pnp.model.geometry import Size
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.raster.requests import View

# Real saves have sheet keys as high as this.
_FIRST_KEYS = 2000


class _Cell(NamedTuple):
    label: Label
    key: int
    number: int
    sheet: Object
    #: Upright.
    size: Size
    is_sideways: bool


class CardSheets:
    def __init__(self, laid_out: LaidOutDeck, quality: Quality) -> None:
        self._deck = laid_out.deck
        self.atlases = [
            atlas
            for pile in piles_of(laid_out.card_pieces)
            for atlas in atlases_of(list(map(_upright, pile)), quality)
        ]
        self._cells: dict[str, _Cell] = {}
        # Players shuffle piles together, and expansions in, so each game's sheet keys start somewhere else.
        keys = count(1 + zlib.crc32(self._deck.slug.encode()) % _FIRST_KEYS)
        for atlas, key in zip(self.atlases, keys, strict=False):
            self._add(atlas, key)

    def _add(self, atlas: Atlas, key: int) -> None:
        grid, stock = atlas.faces.raster_format, atlas.cells[0][0].piece.card.stock
        sheet = objects.sheet(
            atlas.faces, atlas.backs, grid.columns, grid.rows, atlas.has_unique_backs, stock
        )
        for index, cell in enumerate(atlas.cells):
            for piece, face, _ in cell:
                label, is_sideways = label_of(self._deck, piece), piece.face.landscape != bool(face.turn)
                self._cells[piece.id] = _Cell(label, key, index, sheet, face.canvas, is_sideways)

    def stack(self, copies: Sequence[Piece], name: str = "", face_up: bool = False) -> Thing:
        """Return a deck with the first of `copies` on top, or a lone card. They are all of one stock."""
        first, cells = copies[0].card, [self._cells[piece.id] for piece in copies]
        is_reference, size = first.role == "reference", cells[0].size
        face_up = face_up or is_reference
        # A sideways card lies a quarter clockwise in its cell, so the pile is turned back.
        turn = -90 if all(cell.is_sideways for cell in cells) else 0
        pose = Pose(_scale(size), face_down=not face_up, turn=turn)
        cards, room = [_card(cell, pose) for cell in cells], in_units(size.turned() if turn else size)
        if len(cards) == 1:
            return Thing(cards[0], room)
        game, words = self._deck.name, self._deck.own_words
        name = (
            name
            or first.shown("pile")
            or (words.say("{game} reference", game=game) if is_reference else game)
        )
        # Face up, it is the last card that shows.
        return Thing(objects.deck(Label(name), pose, cards[::-1] if face_up else cards), room)

    def stacks(self, copies: Iterable[Piece], face_up_ids: Container[str] = ()) -> list[Thing]:
        """Return a stack for each pile that the manifest names: face up, if all its cards are to be."""
        return [
            self.stack(pile, face_up=all(piece.card.id in face_up_ids for piece in pile))
            for pile in piles_of(copies)
        ]

    def in_hand(self, piece: Piece) -> Thing:
        """Return a card as its owner sees it in a hand."""
        cell = self._cells[piece.id]
        return Thing(_card(cell, Pose(_scale(cell.size))), in_units(cell.size))


def _scale(size: Size) -> float:
    return round(size.height / POKER_HEIGHT, 4)


def _card(cell: _Cell, pose: Pose) -> Object:
    return objects.card(cell.label, pose, cell.key, cell.number, cell.sheet, cell.is_sideways)


def _upright(piece: Piece) -> Sides:
    """TTS expects upright cells. It turns a sideways card the same way to show either side."""
    stock = piece.card.stock
    if not (stock.is_rectangular and stock.size.is_landscape):
        return sides_of(piece)
    return Sides(piece, *(View.of(side, turn=quarter_turn(side)) for side in (piece.face, piece.back)))
