"""A deck once it is laid out: each component with its face and its back."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pnp.model.deck import Card, Deck, Fields
from pnp.model.face import Face
from pnp.model.kinds import Role


class Piece(NamedTuple):
    """A face with its back: what `card.count` copies are printed of."""

    card: Card
    face: Face
    back: Face
    #: What the back shows: the fields under `back:`, or those of the card whose face it is.
    back_fields: Fields
    #: From 1. A card whose table or text runs on has several parts, and a die has one for each face.
    part: int = 1
    #: From 1, where a layout gives each copy a piece of its own; its `card` then has a count of 1.
    copy: int = 0

    @property
    def id(self) -> str:
        # No id that pnp makes from a name has a #.
        name = f"{self.card.id}#{self.copy}" if self.copy else self.card.id
        return name if self.part == 1 else f"{name}-part-{self.part}"

    @property
    def is_further_face(self) -> bool:
        """True for a face of a die but the first, which is counted and printed with that one."""
        return self.card.role == "die" and self.part > 1

    @property
    def is_one_sided(self) -> bool:
        """True for a face of a die, and for a board or a score sheet that was given no back."""
        return self.card.kind.back == "blank" and not (self.card.back and self.back.items)

    @property
    def whole_id(self) -> str:
        """Its id, or for any face of a die, that of the first."""
        return self._replace(part=1).id if self.is_further_face else self.id


def copies_of(pieces: Iterable[Piece]) -> list[Piece]:
    return [piece for piece in pieces for _ in range(piece.card.count)]


class LaidOutDeck(NamedTuple):
    deck: Deck
    #: Components with a count of 0 have none.
    pieces: tuple[Piece, ...]
    #: Lays out one of the deck's `left_out`, if it has any: an expansion's rulebook may show a base card.
    pieces_of_other: Callable[[Card], list[Piece]] | None = None

    def of_kind(self, role: Role) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.card.role == role)

    @property
    def card_pieces(self) -> tuple[Piece, ...]:
        """The pieces of cards and reference cards."""
        return tuple(piece for piece in self.pieces if piece.card.kind.is_card)

    def by_sheets(self) -> dict[Role, list[Piece]]:
        """Return the pieces that are printed together, by their kinds' `sheets`."""
        groups: dict[Role, list[Piece]] = {}
        for piece in self.pieces:
            groups.setdefault(piece.card.kind.sheets, []).append(piece)
        return groups
