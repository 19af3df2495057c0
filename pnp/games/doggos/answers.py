"""The Specials that answer another card."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.games.doggos.cards import (
    ALPHA,
    FOOD,
    GROWL,
    NO_ONE_HOME,
    PLAY_DEAD,
    REDIRECTION,
    REVERSE_ALPHA,
    ROLL,
    TRICKS,
    is_dog_catcher,
)
from pnp.games.doggos.table import PASS, Ask, Flow, Play, Table
from pnp.games.engine import Move, player


@lru_cache(maxsize=4096)
def plays(card: str, targets: tuple[int | None, ...] = (None,)) -> tuple[Move, ...]:
    return tuple(Move("play", (card,), target) for target in targets)


def stands(table: Table, seat: int, move: Move) -> Flow[bool]:
    """Play a Regular or Special card, let rivals Growl at it, and say whether it takes effect."""
    play = Play(move.cards[0], seat, move.target)
    table.spend(seat, play.card)
    for rival in table.rivals(seat):
        if GROWL in table.hands[rival] and (growl := (yield Ask(rival, [PASS, *plays(GROWL)], play))) != PASS:
            if not (yield from stands(table, rival, growl)):
                return True
            table.say(f"{play.card} is countered")
            return False
    return True


def offer(table: Table, seat: int, moves: Sequence[Move], about: Play) -> Flow[Move | None]:
    """Let a player answer with a Special that they hold. Return it if it takes effect, None if they pass."""
    while held := [move for move in moves if move.cards[0] in table.hands[seat]]:
        move = yield Ask(seat, [PASS, *held], about)
        if move == PASS:
            break
        if (yield from stands(table, seat, move)):
            return move
    return None


def aim(table: Table, card: str, by: int, target: int) -> Flow[int | None]:
    """Let a card's target answer it, and return whom it hits in the end, if anyone."""
    answers = [*plays(NO_ONE_HOME), *plays(REDIRECTION, table.rivals(target))]
    if card in TRICKS:
        answers += plays(ROLL)
    if is_dog_catcher(card):
        answers += plays(PLAY_DEAD)
    if card == ALPHA and by != target:
        answers += plays(REVERSE_ALPHA)
    answer = yield from offer(table, target, answers, Play(card, by, target))
    if answer is None:
        return target
    if answer.target is not None:
        return (yield from aim(table, card, by, answer.target))
    if answer.cards[0] == REVERSE_ALPHA:
        table.give(FOOD, by, target)
    else:
        table.say(f"{player(target)} ignores {card}")
    return None
