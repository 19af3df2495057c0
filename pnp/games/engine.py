"""What every playable engine provides. One instance is one game in progress."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from pnp.games.kit import Kit
from pnp.model.findings import Finding
from pnp.rules.matching import fold


class Move(NamedTuple):
    """One choice: what is done, with which cards, and to whom or what."""

    action: str
    cards: tuple[str, ...] = ()
    target: int | None = None


#: A bot: given what its player can see and the legal moves, it returns one of them.
Chooser = Callable[[Any, Sequence[Move], Random], Move]


class Outcome(NamedTuple):
    """The seat that won, or None for a draw, and a few words on how the game ended."""

    winner: int | None
    ending: str


class IllegalMove(ValueError):
    """A move that the rules do not allow just now."""


@dataclass(frozen=True)
class NoSettings:
    pass


def player(seat: int) -> str:
    return f"Player {seat + 1}"


class Engine(ABC):
    """Seats count from 0, and seat 0 starts. All chance must come from `rng`, so that games repeat."""

    #: A dataclass, into which the `settings` of rules.yaml are read.
    Settings: ClassVar[type] = NoSettings
    #: The cards that the code knows by name. The deck may write them in other capitals.
    CARDS: ClassVar[tuple[str, ...]] = ()
    #: The keys of `states`, in the order in which they are reported.
    STATES: ClassVar[tuple[str, ...]] = ()
    #: The bots that it has besides the sensible and the random one, by their names for `--bot`.
    BOTS: ClassVar[Mapping[str, Chooser]] = MappingProxyType({})

    def __init__(self, kit: Kit, players: int, rng: Random, story: list[str] | None = None) -> None:
        self.kit, self.players, self.rng = kit, players, rng
        self._story = story
        self._moves: Sequence[Move] | None = None
        #: Who must choose now, which need not be the player whose turn it is.
        self.seat = 0
        #: How many turns have begun.
        self.turns = 1
        self.outcome: Outcome | None = None
        #: Every card that was played, and how often each of `STATES` was seen.
        self.played: list[str] = []
        self.states: Counter[str] = Counter()
        #: The card that gave the winner their winning move, if the engine says.
        self.winning_card = ""
        self.deal()
        self.opening_hands = [frozenset(hand) for hand in self.hands]
        self.set_up()

    @classmethod
    def check(cls, kit: Kit) -> Iterable[Finding]:
        """Report what this engine cannot play or lacks. Every lint and build calls it, so keep it quick."""
        return ()

    def set_up(self) -> None:  # noqa: B027
        """Prepare whatever the game needs besides the cards, which have been dealt."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """Return what `seat` may do, in an order that depends only on the game so far."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Carry out a legal move, then set `seat` or `outcome`."""

    def view(self, seat: int) -> Any:
        """Return what one player may see, as a copy."""
        return tuple(self.hands[seat])

    @staticmethod
    def choose(view: Any, moves: Sequence[Move], rng: Random) -> Move:
        """Choose as a sensible player would. It is static, so that it cannot peek at the game."""
        return rng.choice(moves)

    def describe(self, move: Move) -> str:
        """Word a move for a replay, or return "" to leave it out."""
        words = f"{move.action} {' + '.join(move.cards)}".strip()
        return words if move.target is None else f"{words} on {player(move.target)}"

    def moves(self) -> Sequence[Move]:
        """Return the legal moves, which are worked out once for each choice. A finished game has none."""
        if self._moves is None:
            self._moves = self.legal_moves() if self.outcome is None else ()
        return self._moves

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        if move not in self.moves():
            raise IllegalMove(f"{player(self.seat)} may not make the move {move}")
        if self._story is not None and (words := self.describe(move)):
            self._story.append(f"Turn {self.turns}, {player(self.seat)}: {words}")
        self._moves = None
        self.apply(move)

    def deal(self) -> None:
        """Gather every card and carry out the `setup` of rules.yaml."""
        self.piles, self.hands = self.kit.deal(self.players, self.rng)
        if self._story is not None:
            self._story += (
                f"{player(seat)} is dealt {', '.join(hand)}" for seat, hand in enumerate(self.hands)
            )

    def pile(self, name: str) -> list[str]:
        """Return a pile that set-up made, or a new and empty one. Its last card is its top."""
        return self.piles.setdefault(fold(name), [])

    def next_turn(self) -> None:
        self.seat = (self.seat + 1) % self.players
        self.turns += 1

    def say(self, line: str) -> None:
        """Add what came of a move to the replay."""
        if self._story is not None:
            self._story.append(f"  {line}")
