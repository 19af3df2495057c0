"""A sensible player: looks one move ahead, for points and for a way to end the game."""

from collections.abc import Sequence
from random import Random

from pnp.games.engine import Move
from pnp.games.tollkeepers.pieces import IN_TROUBLE, PENDING, View, access_cost, reward
from pnp.games.tollkeepers.scoring import victory
from pnp.games.tollkeepers.tables import DEFENDER

#: Guesses, in points, at what an action is worth beyond its cards and Bones.
_PROSPECTS = {"add dog": 2.0, "punish": 2.0, "punish+": 2.0, "attack": 0.8, "attack+": 0.6}


def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
    return max(moves, key=lambda move: worth_of(view, move) + rng.random() / 10)


def worth_of(view: View, move: Move) -> float:
    """Guess what a move is worth, in points."""
    left = list(view.hand)
    for card in move.cards:
        left.remove(card)
    has_dog = move.action == "add dog" or any(dog.owner == view.seat for dog in view.dogs)
    worth = len(move.cards) + _PROSPECTS.get(move.action, 0)
    if victory(left, has_dog, view.tables):
        worth += 10
    # A Defender in the hand may yet pay a toll.
    worth -= 0.3 * sum(view.tables.role[card] == DEFENDER for card in move.cards)
    if move.target is None:
        return worth
    dog = view.dogs[move.target]
    if dog.owner != view.seat:
        return worth + reward(view, move.action, dog) - access_cost(view, dog)
    saves_it = dog.state in (PENDING, *IN_TROUBLE) and move.action not in ("give away", "draw")
    return worth + 1.5 if saves_it else worth
