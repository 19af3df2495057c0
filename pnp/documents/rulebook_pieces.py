"""Finds the pieces that a rulebook's `:::` lines name."""

from pnp.documents.contents import one_of_each
from pnp.model.deck import Card
from pnp.model.findings import Invalid
from pnp.model.names import suggest
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.rules.matching import fold


class PieceIndex:
    """A deck's pieces, by name and by id."""

    def __init__(self, laid_out: LaidOutDeck) -> None:
        self._laid_out = laid_out
        known: dict[str, list[Piece]] = {}
        translated: dict[str, list[Piece]] = {}
        for piece in one_of_each(laid_out.pieces):
            for name in _names_of(piece.card):
                known.setdefault(name, []).append(piece)
            translated.setdefault(fold(piece.card.shown("name")), []).append(piece)
        # A translated rulebook may use the translated names, where they are not also the source's.
        self._known = translated | known

    def names_in(self, text: str) -> list[str]:
        """Part a list at its commas. A name may itself have commas, so the longest that is known is taken."""
        parts, names = [part.strip() for part in text.split(",") if part.strip()], []
        while parts:
            lengths = range(min(len(parts), 4), 0, -1)
            count = next((n for n in lengths if fold(", ".join(parts[:n])) in self._known), 1)
            names.append(", ".join(parts[:count]))
            parts = parts[count:]
        return names

    def find(self, name: str) -> list[Piece]:
        """Return the pieces of one component, of which a die has several. Raises `Invalid`."""
        if not (matches := self._known.get(fold(name)) or self._left_out(name)):
            if any(fold(name) in _names_of(card) for card in self._laid_out.deck.components):
                message = f"'{name}' has a count of 0, so there is no card to show"
                raise Invalid(message, "Give it a count, or take it out of the rulebook.", "unknown-card")
            remedy = suggest(name, (piece.card.name or piece.card.id for piece in self._laid_out.pieces))
            raise Invalid(f"no card is called '{name}'", remedy, "unknown-card")
        matches = [piece for piece in matches if fold(piece.card.get("id")) == fold(name)] or matches
        # Each face of a die is a card of its own, with the die's id.
        if len(cards := {piece.card.id: piece.card for piece in matches}) > 1:
            places = " or the one at ".join(str(card.place) for card in cards.values())
            raise Invalid(
                f"'{name}' could be the card at {places}", "Give one an id, and use that.", "ambiguous-name"
            )
        return matches

    def _left_out(self, name: str) -> list[Piece]:
        """An edition's rulebook may show a card of another."""
        if not (pieces_of := self._laid_out.pieces_of_other):
            return []
        printed = [card for card in self._laid_out.deck.left_out if card.count]
        others = [card for card in printed if fold(name) in _names_of(card)]
        others = others or [card for card in printed if fold(name) == fold(card.shown("name"))]
        return [piece for card in others for piece in pieces_of(card)]


def _names_of(card: Card) -> set[str]:
    return {fold(name) for name in (card.name, *card.ids)}
