"""What lies together in a room: piles of cards, stacks of tokens, boards and dice."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.export.atlases import piles_of
from pnp.export.words import words_of
from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.geometry import Size
from pnp.model.names import key
from pnp.model.pieces import Piece
from pnp.model.stock import Stock
from pnp.model.units import MM
from pnp.rules.schema import Rules
from pnp.rules.setup import laid_face_up

#: A `draw` pile can be shuffled, and a `supply` cannot. A `board` stays where it is.
StackForm = Literal["draw", "discard", "supply", "board", "die"]

#: A smaller board is a tile, which players move.
_SMALLEST_FIXED = 150 * MM
#: With more piles of cards than this, the room that their discards would take is better left to play in.
_MOST_DISCARDS = 8


class RoomStack(NamedTuple):
    """What takes one place on the table."""

    form: StackForm
    #: From the top, each with all its copies. For a board or a die, they make one copy. A discard has none.
    pieces: Sequence[Piece]
    stock: Stock
    name: str
    #: Whether its name is written above it.
    is_labelled: bool = False
    #: Degrees clockwise, so that what is printed sideways can be read.
    turn: int = 0
    is_face_up: bool = True

    @property
    def size(self) -> Size:
        return self.stock.size.turned() if self.turn else self.stock.size


def stacks_of(deck: Deck, pieces: Sequence[Piece], rules: Rules | None) -> list[RoomStack]:
    """Return the boards from the largest, then the cards, then the rest."""
    cards = [piece for piece in pieces if piece.card.kind.is_card]
    others = [piece for piece in pieces if not piece.card.kind.is_card]
    stacks = [stack for group in _groups(others) for stack in _stacks(deck, group)]
    boards = [stack for stack in stacks if stack.form == "board"]
    return [
        *sorted(boards, key=lambda board: -board.size.width * board.size.height),
        *_card_piles(deck, cards, laid_face_up(deck, rules)),
        *sorted((stack for stack in stacks if stack.form != "board"), key=lambda stack: -stack.size.height),
    ]


def _card_piles(deck: Deck, cards: Sequence[Piece], face_up_ids: set[str]) -> Iterator[RoomStack]:
    piles, words = piles_of(cards), deck.own_words
    has_discards = sum(pile[0].card.role == "card" for pile in piles) <= _MOST_DISCARDS
    for pile in piles:
        first = pile[0].card
        name = words_of(deck, first.value("pile"))
        if first.role == "reference":
            yield _stack("supply", pile, name or words.say("Reference"), is_labelled=True)
            continue
        draw = _stack("draw", pile, name or words.say("Draw pile"), is_labelled=True)
        yield draw._replace(is_face_up=all(piece.card.id in face_up_ids for piece in pile))
        if has_discards:
            yield draw._replace(form="discard", pieces=(), name=words.say("Discards"), is_face_up=True)


def _groups(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Each component lies apart, but for tokens and tiles that name one `pile`, and so are drawn blind."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        card = piece.card
        alone = piece.whole_id if card.role == "die" else card.id
        group = (card.role, key(card.pile), card.stock) if _is_in_a_pile(piece) else alone
        groups.setdefault(group, []).append(piece)
    return list(groups.values())


def _is_in_a_pile(piece: Piece) -> bool:
    return bool(piece.card.pile) and piece.card.role in ("token", "board")


def _stacks(deck: Deck, pieces: Sequence[Piece]) -> list[RoomStack]:
    card = pieces[0].card
    name = words_of(deck, card.value("name")) or card.id
    if _is_in_a_pile(pieces[0]):
        return [_stack("draw", pieces, words_of(deck, card.value("pile")), is_labelled=True)]
    if card.role == "die":
        return [_stack("die", pieces, name)] * card.count
    copies = sum(piece.card.count for piece in pieces)
    if card.role == "board" and max(card.stock.size) >= _SMALLEST_FIXED and copies <= limits.SEATS_AT_A_TABLE:
        return [_stack("board", [piece], name) for piece in pieces for _ in range(piece.card.count)]
    return [_stack("supply", pieces, name)]


def _stack(form: StackForm, pieces: Sequence[Piece], name: str, *, is_labelled: bool = False) -> RoomStack:
    # All of a pile has one shape, so a sideways card among upright ones stays on its side.
    turn = 270 if all(piece.face.landscape for piece in pieces) else 0
    return RoomStack(form, pieces, pieces[0].face.stock, name, is_labelled, turn, is_face_up=form != "draw")
