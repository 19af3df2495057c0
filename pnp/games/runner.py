"""Plays games of any engine. Each has a seed of its own, so it does not matter which process plays it."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from random import Random
from typing import Literal

from pnp.games.check import Prepared
from pnp.games.engine import Engine, Move
from pnp.games.registry import failure
from pnp.model.cores import safe_import_path, usable_cores

Bot = Literal["sensible", "random", "helpful"]

#: A game that passes either is given up as unfinished.
MOST_TURNS = 1_000
MOST_MOVES = 20_000
#: With fewer games than this to play, a process takes longer to start than it saves.
_GAMES_A_WORKER = 400
# Windows cannot wait on more than 61 processes.
_MOST_WORKERS = 32


@dataclass(frozen=True, slots=True)
class Trial:
    """All that decides how game number n goes."""

    prepared: Prepared
    players: int
    seed: int
    bot: Bot


@dataclass(slots=True)
class Counts:
    """Whole numbers only, so that they add up alike in any order. Unfinished games are in no other."""

    unfinished: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    winners: Counter[int | None] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    stuck: Counter[str] = field(default_factory=Counter)
    states: Counter[str] = field(default_factory=Counter)
    winning_cards: Counter[str] = field(default_factory=Counter)
    #: The opening hands that held each card, and those of them that went on to win.
    dealt: Counter[str] = field(default_factory=Counter)
    dealt_to_winner: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Counts") -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))


def play_game(trial: Trial, number: int, story: list[str] | None = None) -> tuple[Engine, list[str]]:
    """Return the game as it ended, and every action taken. Raises `Invalid` if the engine fails."""
    name, engine, kit = trial.prepared
    # Apart, so that two versions of a deck do not shuffle differently because a bot thought longer.
    cards, choices = (Random(f"{trial.seed}/{number}/{use}") for use in ("cards", "choices"))
    actions: list[str] = []
    try:
        game = engine(kit, trial.players, cards, story)
        choose = _chooser(game, trial.bot, choices)
        while game.turns <= MOST_TURNS and len(actions) < MOST_MOVES and (moves := game.moves()):
            move = choose(moves) if len(moves) > 1 else moves[0]
            game.play(move)
            actions.append(move.action)
    except Exception as problem:
        raise failure(name, f"in game {number}", problem) from problem
    return game, actions


def _chooser(game: Engine, bot: Bot, rng: Random) -> Callable[[Sequence[Move]], Move]:
    if bot == "random":
        return rng.choice
    choose = game.choose if bot == "sensible" else game.BOTS[bot]
    return lambda moves: choose(game.view(game.seat), moves, rng)


def count_games(trial: Trial, numbers: range) -> Counts:
    counts = Counts()
    for number in numbers:
        game, actions = play_game(trial, number)
        if game.outcome is None:
            counts.unfinished[number] += 1
            continue
        counts.lengths[game.turns] += 1
        counts.winners[game.outcome.winner] += 1
        counts.endings[game.outcome.ending] += 1
        counts.actions.update(actions)
        counts.played.update(game.played)
        counts.stuck.update(card for hand in game.hands for card in hand)
        counts.states.update(game.states)
        counts.dealt.update(card for hand in game.opening_hands for card in hand)
        if game.outcome.winner is not None:
            counts.dealt_to_winner.update(game.opening_hands[game.outcome.winner])
        if game.winning_card:
            counts.winning_cards[game.winning_card] += 1
    return counts


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for more games for ever."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def run(trial: Trial, games: int, workers: int | None = None) -> Counts:
    """Play games 1 to `games`, in this process and `workers` - 1 others."""
    workers = min(workers or min(usable_cores(), _MOST_WORKERS, games // _GAMES_A_WORKER), games)
    if workers < 2:
        return count_games(trial, range(1, games + 1))

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    own, *shares = (range(first, games + 1, workers) for first in range(1, workers + 1))
    with safe_import_path(), ProcessPoolExecutor(len(shares), get_context("spawn"), _end_with_parent) as pool:
        others = [pool.submit(count_games, trial, share) for share in shares]
        counts = count_games(trial, own)
        for other in others:
            counts.add(other.result())
    return counts
