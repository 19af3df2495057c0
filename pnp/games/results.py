"""What a playtest found. All but `games` and `unfinished_games` is about the games that finished."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnp.games.estimates import Estimate, mean, percentile, share
from pnp.games.runner import Bot, Counts, Trial

_UNFINISHED_LISTED = 20


class CardUse(NamedTuple):
    """`played` and `stuck` are copies in an average game. A stuck card is in a hand at the end."""

    copies: int
    played: float
    stuck: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Results:
    deck: str
    players: int
    games: int
    seed: int
    bot: Bot
    #: Their numbers, for a replay.
    unfinished_games: tuple[int, ...]
    #: How many games took each number of turns, shortest first.
    lengths: Mapping[int, int]
    wins_by_seat: tuple[int, ...]
    draws: int
    #: How many games ended in each way, commonest first.
    endings: Mapping[str, int]
    #: How often each is taken in an average game, commonest first.
    actions: Mapping[str, float]
    cards: Mapping[str, CardUse]
    #: Each state's share, from 0 to 1, if the engine counts any.
    states: Mapping[str, float]
    #: How many games each card gave the winning move of, commonest first, if the engine says.
    winning_cards: Mapping[str, int] = field(default_factory=dict)
    #: How often a player wins whose opening hand has each card, best first. The deal is by chance, so
    #: what sets a card apart here is its own doing.
    win_rates_when_dealt: Mapping[str, Estimate] = field(default_factory=dict)

    @property
    def unfinished(self) -> int:
        return len(self.unfinished_games)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def turns(self) -> Estimate | None:
        """The mean length of a game, if any finished."""
        return mean(self.lengths)

    @property
    def median_turns(self) -> int | None:
        return percentile(self.lengths, 50)

    @property
    def win_rates(self) -> list[Estimate]:
        return [share(wins, self.finished) for wins in self.wins_by_seat]

    def as_json(self) -> dict[str, Any]:
        turns = self.turns
        return {
            "players": self.players,
            "games": self.games,
            "seed": self.seed,
            "bot": self.bot,
            "unfinished": self.unfinished,
            "unfinished_games": list(self.unfinished_games[:_UNFINISHED_LISTED]),
            "mean_turns": round(turns.value, 4) if turns else None,
            "mean_turns_interval": [round(turns.low, 4), round(turns.high, 4)] if turns else None,
            "median_turns": self.median_turns,
            "games_by_turns": {str(length): games for length, games in self.lengths.items()},
            "wins_by_seat": list(self.wins_by_seat),
            "win_rate_by_seat": [rate.as_json() for rate in self.win_rates],
            "draws": self.draws,
            "endings": dict(self.endings),
            "actions": {action: round(times, 4) for action, times in self.actions.items()},
            "cards": {
                name: {"count": use.copies, "played": round(use.played, 4), "stuck": round(use.stuck, 4)}
                for name, use in self.cards.items()
            },
            "states": dict(self.states),
            "winning_cards": dict(self.winning_cards),
            "win_rate_when_dealt": {name: rate.as_json() for name, rate in self.win_rates_when_dealt.items()},
        }


def summarise(trial: Trial, games: int, counts: Counts) -> Results:
    _, engine, kit = trial.prepared
    finished, seen = counts.lengths.total() or 1, counts.states.total() or 1
    when_dealt = {name: share(counts.dealt_to_winner[name], hands) for name, hands in counts.dealt.items()}
    return Results(
        deck=kit.deck.name,
        players=trial.players,
        games=games,
        seed=trial.seed,
        bot=trial.bot,
        unfinished_games=tuple(sorted(counts.unfinished)),
        lengths=dict(sorted(counts.lengths.items())),
        wins_by_seat=tuple(counts.winners[seat] for seat in range(trial.players)),
        draws=counts.winners[None],
        endings=_commonest_first(counts.endings),
        actions={action: times / finished for action, times in _commonest_first(counts.actions).items()},
        cards={
            name: CardUse(copies, counts.played[name] / finished, counts.stuck[name] / finished)
            for name, copies in kit.counts.items()
        },
        states={state: counts.states[state] / seen for state in engine.STATES},
        winning_cards=_commonest_first(counts.winning_cards),
        win_rates_when_dealt=dict(sorted(when_dealt.items(), key=lambda item: (-item[1].value, item[0]))),
    )


def _commonest_first(counter: Mapping[str, int]) -> dict[str, int]:
    # Counter.most_common breaks ties by order of arrival, which depends on the number of cores.
    return dict(sorted(counter.items(), key=lambda item: (-item[1], item[0])))
