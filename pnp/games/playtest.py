"""Plays a deck many times for its statistics, or once for its story. Both may raise `DeckError`."""

from dataclasses import replace
from typing import get_args

from pnp.games.check import prepare
from pnp.games.engine import player
from pnp.games.results import Results, summarise
from pnp.games.runner import Bot, Trial, play_game, run
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Invalid, error, has_errors
from pnp.model.names import counted, listed
from pnp.rules.load import allowed_players, check_player_count
from pnp.rules.schema import Rules
from pnp.rules.setup import check_setup

BOTS: tuple[Bot, ...] = get_args(Bot)
_USUAL_PLAYERS = 4


def playtest(
    deck: Deck,
    rules: Rules | None,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    bot: Bot = "sensible",
    workers: int | None = None,
) -> Results:
    """`players` is by default as near 4 as the rules allow. `workers` changes only the time taken."""
    if games < 1:
        raise ValueError("games must be 1 or more")
    trial = _trial(deck, rules, players, seed, bot)
    try:
        return summarise(trial, games, run(trial, games, workers))
    except Invalid as problem:
        raise DeckError(problem.at(deck.place)) from problem


def replay(
    deck: Deck,
    rules: Rules | None,
    *,
    players: int | None = None,
    game: int = 1,
    seed: int = 0,
    bot: Bot = "sensible",
) -> list[str]:
    """Tell, move by move, one game of the playtest that has the same players, seed and bot."""
    story: list[str] = []
    try:
        ended, _ = play_game(_trial(deck, rules, players, seed, bot), game, story)
    except Invalid as problem:
        raise DeckError(problem.at(deck.place)) from problem
    length = counted(ended.turns, "turn")
    if ended.outcome is None:
        return [*story, f"Unfinished after {length}"]
    winner, ending = ended.outcome
    return [*story, f"{'Nobody' if winner is None else player(winner)} wins after {length}: {ending}"]


def _trial(deck: Deck, rules: Rules | None, players: int | None, seed: int, bot: Bot) -> Trial:
    if bot not in BOTS:
        raise ValueError(f"bot must be one of {BOTS}")
    if rules is None or rules.engine is None:
        remedy = (
            "With no engine, pnp stats charts your cards, and pnp odds gives the chances of a hand.\n"
            "For bots to play, name one in rules.yaml, as in engine: {name: doggos}. "
            "See docs/engines.md to write your own."
        )
        raise DeckError(
            error("no-engine", deck.place, "no engine is named that could play this deck", remedy)
        )
    if players is None:
        allowed = allowed_players(rules)
        players = max(allowed.min, min(_USUAL_PLAYERS, allowed.max or _USUAL_PLAYERS))
    check_player_count(rules, players)
    prepared, found = prepare(deck, rules)
    findings = [*check_setup(deck, replace(rules, players=players)), *found]
    if prepared is None or has_errors(findings):
        raise DeckError(*findings)
    if bot not in (offered := ("sensible", "random", *prepared.engine.BOTS)):
        message = f"the engine {prepared.name} has no {bot} bot"
        remedy = f"Give --bot one that it has: {listed(offered)}."
        raise DeckError(error("unknown-bot", rules.engine.name.place, message, remedy))
    return Trial(prepared, players, seed, bot)
