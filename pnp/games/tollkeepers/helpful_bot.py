"""A player who follows the authors' strategy tips, and is otherwise sensible."""

from collections.abc import Sequence
from random import Random

from pnp.games.engine import Move
from pnp.games.tollkeepers.bot import worth_of
from pnp.games.tollkeepers.pieces import DEFENDED, PENDING, View, reward
from pnp.games.tollkeepers.tables import DEFENDER, WALKER


def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Save a pending dog of your own; or else help a rival; or else do what the other tips favour."""

    def rank(move: Move) -> tuple[int, bool, float]:
        worth = worth_of(view, move) + _is_well_aimed(view, move) - _reserves_spent(view, move)
        return _danger_averted(view, move), _helps(view, move), worth + rng.random() / 10

    return max(moves, key=rank)


def _danger_averted(view: View, move: Move) -> int:
    """Count the Beasts that could have come for the player's pending dog: most, after a Flea or Poop."""
    if move.target is None or move.action == "give away":
        return 0
    dog = view.dogs[move.target]
    if dog.owner != view.seat or dog.state != PENDING:
        return 0
    return sum(attacker == dog.attacker for attacker, _ in view.tables.bailiffs)


def _helps(view: View, move: Move) -> bool:
    return move.target is not None and reward(view, move.action, view.dogs[move.target]) > 0


def _is_well_aimed(view: View, move: Move) -> bool:
    """Say whether it attacks a dog that is almost home, or takes a defended one to a new realm."""
    if move.target is None:
        return False
    dog = view.dogs[move.target]
    if move.action == "attack":
        return dog.steps >= view.settings.steps_home - 1
    if move.action == "walk" and dog.state == DEFENDED:
        occupied = {own.realm for own in view.dogs if own.owner == view.seat}
        return view.tables.realm[move.cards[0]] not in occupied
    return False


def _reserves_spent(view: View, move: Move) -> int:
    """Count the cards that it spends and the tips say to keep: Defenders, and Walkers of a last pair."""
    role = view.tables.role
    return sum(
        role[card] == DEFENDER or (role[card] == WALKER and view.hand.count(card) == 2) for card in move.cards
    )
