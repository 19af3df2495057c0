"""Checks that no card of a pile can be told by its back."""

from collections.abc import Iterator, Sequence
from functools import cache

from pnp.model.digest import digest
from pnp.model.face import Piece
from pnp.model.findings import Finding, warning
from pnp.model.names import key, listed

# With this many cards and hardly two backs alike, the backs are content, such as a quiz's answers.
_TWO_SIDED_DECK = 6


def check_backs(pieces: Sequence[Piece]) -> Iterator[Finding]:
    look = cache(digest)
    piles: dict[object, dict[str, list[Piece]]] = {}
    for piece in pieces:
        if "card" not in piece.card.back:
            pile = piles.setdefault((key(piece.card.pile), piece.card.stock), {})
            pile.setdefault(look(piece.back), []).append(piece)
    for backs in piles.values():
        usual, *odd = sorted(backs.values(), key=len, reverse=True)
        if not odd or len(backs) >= max(_TWO_SIDED_DECK, sum(map(len, backs.values())) * 0.75):
            continue
        cards = [piece.card for group in odd for piece in group]
        first, model = cards[0], usual[0].card
        place = next(
            (value.place for name, value in first.back.items() if value != model.back.get(name)), first.place
        )
        pile_name = f"the pile '{first.pile}'" if first.pile else "the deck"
        names = listed(card.label for card in cards)
        message = f"in {pile_name}, the back of {names} differs from that of {model.label}"
        remedy = "Players can tell these apart face down. Give them the same back, or a pile: of their own."
        yield first.blame(warning("mixed-backs", place, message, remedy))
