"""The cards on the table, and the ways in which they move.

Whatever needs a player's choice is a generator, a `Flow`: it yields an `Ask` and is sent the move.
So a card can interrupt another, to any depth, and still read as one function.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pnp.games.doggos.cards import BONEYARD, FOOD, Settings
from pnp.games.engine import Engine, Move, player

T = TypeVar("T")

PASS = Move("pass")


class Play(NamedTuple):
    """A card that has been played or drawn, and has yet to take effect."""

    card: str
    by: int
    target: int | None = None


class Ask(NamedTuple):
    seat: int
    moves: Sequence[Move]
    about: Play | None = None


Flow = Generator[Ask, Move, T]


class View(NamedTuple):
    seat: int
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    paid: tuple[int, ...]
    trash: tuple[str, ...]
    boneyard_size: int
    #: Whose turn it is, and the actions that they have left.
    active: int
    actions: int
    #: The card that the viewer may answer.
    about: Play | None
    #: Each rival's hand as the viewer last saw it, or None.
    seen: tuple[tuple[str, ...] | None, ...]
    settings: Settings


@lru_cache(maxsize=4096)
def _round_from(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    return (*(other for other in seats if other > seat), *(other for other in seats if other < seat))


class Table(Engine):
    """The state of a game of Doggos, without its order of play."""

    def set_up(self) -> None:
        self.settings: Settings = self.kit.settings
        self.boneyard, self.trash, self.supply = self.pile(BONEYARD), self.pile("Trash"), self.pile("Supply")
        self.paid = [0] * self.players
        #: The seats that are still racing, and those that are home, in their order of arrival.
        self.racing = tuple(range(self.players))
        self.home: list[int] = []
        self.active = self.actions = self.food_played = 0
        #: Whether a card has ended this turn.
        self.cut_short = False
        #: The seats under Territorial Markings, and those that an Event has given draws in this action.
        self.marked: set[int] = set()
        self.event_drawers: set[int] = set()
        self.seen: list[list[tuple[str, ...] | None]] = [[None] * self.players for _ in self.racing]

    def rivals(self, seat: int) -> tuple[int, ...]:
        """Return the others who are still racing, from the left of `seat`."""
        return _round_from(seat, self.racing)

    def paid_up(self, seat: int) -> bool:
        return self.paid[seat] >= self.settings.food_owed

    def may_draw(self, seat: int) -> bool:
        return seat in self.racing and not (self.cut_short and seat == self.active)

    def end_turn_of(self, seat: int) -> None:
        if seat == self.active:
            self.actions, self.cut_short = 0, True

    def spend(self, seat: int, card: str) -> None:
        """Play a card from a hand to the Trash."""
        self.hands[seat].remove(card)
        self.trash.append(card)
        self.played.append(card)

    def give(self, card: str, giver: int, taker: int) -> None:
        """Hand over a card, if the giver has one."""
        if card in self.hands[giver] and giver != taker:
            self.hands[giver].remove(card)
            self.hands[taker].append(card)
            self.say(f"{player(taker)} gets {card} from {player(giver)}")

    def discard(self, seat: int) -> Flow[None]:
        if hand := self.hands[seat]:
            move = yield Ask(seat, [Move("trash", (card,)) for card in sorted(set(hand))])
            hand.remove(move.cards[0])
            self.trash += move.cards

    def draw_food(self, seat: int, cards: int) -> None:
        for _ in range(cards):
            source = next((pile for pile in (self.supply, self.trash, self.boneyard) if FOOD in pile), None)
            if source is None:
                return
            source.remove(FOOD)
            self.hands[seat].append(FOOD)
            self.say(f"{player(seat)} takes a Food")
            if source is self.boneyard:
                self.rng.shuffle(self.boneyard)

    def lose_paid_food(self, seat: int) -> None:
        if self.paid[seat]:
            self.paid[seat] -= 1
            self.trash.append(FOOD)
            self.say(f"{player(seat)} loses a paid Food, leaving {self.paid[seat]}")

    def put_under_boneyard(self, card: str) -> None:
        """Take a card that has just been played out of the reach of a search."""
        self.trash.remove(card)
        self.boneyard.insert(0, card)
        self.say(f"{card} goes under the Boneyard")

    def shuffle_trash_in(self) -> None:
        self.boneyard += self.trash
        self.trash.clear()
        self.rng.shuffle(self.boneyard)
        self.say("the Trash is shuffled into the Boneyard")
