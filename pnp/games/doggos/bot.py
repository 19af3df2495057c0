"""A sensible player: pays Fink first, then digs for Forever Home, and hinders whoever leads."""

from collections.abc import Sequence
from random import Random

from pnp.games.doggos import cards
from pnp.games.doggos.table import View
from pnp.games.engine import Move

#: How sorry a player is to trash each card. Those not here are worth 1, and Food depends on the debt.
_KEEP = {
    cards.NO_ONE_HOME: 4,
    cards.PLAY_DEAD: 4,
    cards.ADOPTION: 4,
    cards.REDIRECTION: 4,
    cards.GROWL: 3,
    cards.CAT_POOP: 3,
    cards.BEG: 2,
}
_DRAW = 1.0


def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
    worth = _answer if view.about else _action
    return max(moves, key=lambda move: worth(view, move) + rng.random() / 100)


def _food_wanted(view: View) -> int:
    """Return how much Food the viewer has yet to find. It is below 0 when they hold some to spare."""
    return view.settings.food_owed - view.paid[view.seat] - view.hand.count(cards.FOOD)


def _action(view: View, move: Move) -> float:
    match move.action:
        case "draw":
            return _DRAW
        case "pay":
            return 9
        case "eat":
            return 3 if view.paid[view.seat] >= view.settings.food_owed else 0
        case "trash":
            if move.cards[0] == cards.FOOD:
                return -5 if _food_wanted(view) >= 0 else -2
            return -_KEEP.get(move.cards[0], 1)
        case "search":
            if move.cards[0] == cards.ADOPTION:
                return 3.5 if view.paid[view.seat] >= view.settings.food_owed and _repays_search(view) else 0
            return 1.5 if move.cards[0] == cards.CAT_POOP and _food_wanted(view) > 1 else 0
        case "play":
            return _play(view, move.cards[0], move.target)
    return 0.5


def _repays_search(view: View) -> bool:
    """Whether Instant Adoption is to be had again, or else draws more cards than the search would."""
    return not view.settings.adoption_goes_under or view.settings.adoption_draws > view.settings.search_cost


def _play(view: View, card: str, target: int | None) -> float:
    hungry = _food_wanted(view) > 0
    if target is None:
        if card == cards.CAT_POOP:
            return 5 if hungry and view.actions == 1 else 0
        return 8 if card == cards.ADOPTION else 4 * hungry
    size, lead = view.hand_sizes[target], view.paid[target] / 10
    match card:
        case cards.STEAL:
            return 10 + lead if size else 0
        case cards.ALPHA:
            seen = view.seen[target]
            return 2 + size / 10 if hungry and size and (seen is None or cards.FOOD in seen) else 0
        case cards.TRADER:
            return 2 + size / 10 if size > len(view.hand) + 1 else 0
        case cards.MARKINGS:
            return 2 + lead if view.paid[target] > view.paid[view.seat] else 0
    # Bork and Butt Sniffs draw a card anyway, so they beat a plain draw.
    return _DRAW + 0.1 + (lead if size else 0)


def _answer(view: View, move: Move) -> float:
    if not (view.about and move.cards):
        return 0.5
    card, threat = move.cards[0], view.about
    lead = 0 if move.target is None else view.paid[move.target]
    match card:
        case cards.PARTICIPATE | cards.REVERSE_ALPHA:
            return 3
        case cards.TIP_OFF:
            return 0 if threat.card == cards.ROOKIE else lead
        case cards.GROWL:
            mine = threat.card == cards.GROWL and view.active == view.seat
            return (
                mine
                or threat.card == cards.ADOPTION
                or (threat.target == view.seat and _hurts(view, threat.card))
            )
    # Of two cards that would do, spend the one with fewer uses.
    return _hurts(view, threat.card) * (2 if card in (cards.PLAY_DEAD, cards.ROLL) else 1 + lead / 10)


def _hurts(view: View, card: str) -> bool:
    if card in (cards.CATCHER, cards.ACE):
        return view.paid[view.seat] > 0
    if card == cards.ALPHA:
        return cards.FOOD in view.hand
    return card in (cards.TRADER, cards.MARKINGS, cards.STEAL)
