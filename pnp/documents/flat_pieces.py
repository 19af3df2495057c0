"""Each kind of component as it lies on paper: as it is, unfolded, or in tiles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.documents.cutouts import flat, unfolded_dice, unfolded_standees
from pnp.documents.tiled_sheets import Tiled
from pnp.imposition.packing import fits_tightly
from pnp.imposition.tiles import tiled
from pnp.model.findings import DeckError, Invalid
from pnp.model.names import excerpt
from pnp.model.pieces import Piece
from pnp.model.printing import PrintSettings
from pnp.model.units import parse_overlap
from pnp.text.markup import parse, plain

_OVERLAP = "10mm"


class FlatPieces(NamedTuple):
    copies: Sequence[Piece]
    #: What is glued or folded is printed on one side, whatever the cards are.
    settings: PrintSettings
    tiled: Sequence[Tiled] = ()


def flat_pieces(copies: Sequence[Piece], settings: PrintSettings) -> FlatPieces:
    """They are all of one kind. Raises `DeckError`."""
    one_sided = replace(settings, backs="none")
    match copies[0].card.role:
        case "standee":
            return FlatPieces(unfolded_standees(copies), one_sided)
        case "die":
            return FlatPieces(unfolded_dice(copies), one_sided)
        case "board":
            return _boards(copies, one_sided)
        case "pad" if all(piece.is_one_sided for piece in copies):
            return FlatPieces(copies, one_sided)
    return FlatPieces(copies, settings)


def _boards(copies: Sequence[Piece], settings: PrintSettings) -> FlatPieces:
    """A back is printed as a board of its own, to be glued to the other side."""
    small, large = [], []
    counts = Counter(piece.id for piece in copies)
    for piece in {piece.id: piece for piece in copies}.values():
        card = piece.card
        name = excerpt(plain(parse(card.shown_label)), 60) + (f" {piece.copy}" if piece.copy else "")
        sides = [piece.face] if piece.is_one_sided else [piece.face, piece.back]
        if fits_tightly(card.stock.size, settings):
            small += [flat(piece, side) for side in sides] * counts[piece.id]
            continue
        try:
            tiling = tiled(card.stock, settings, parse_overlap(card.get("overlap") or _OVERLAP))
        except Invalid as problem:
            raise DeckError(card.blame(problem.at(card.place_of("size")))) from None
        large += [
            Tiled(name, side, tiling, counts[piece.id], is_back=index > 0) for index, side in enumerate(sides)
        ]
    return FlatPieces(small, settings, large)
