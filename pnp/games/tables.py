"""A playtest's results in words and tables, for the terminal and the report alike."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.compare import Difference
from pnp.games.estimates import Estimate, share
from pnp.games.results import Results
from pnp.model.names import counted, listed


class ResultTable(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    #: Each row's value, if the table suits a bar chart.
    bars: Sequence[Estimate] = ()


def overview(results: Results) -> list[str]:
    lines = [
        f"{counted(results.games, 'game')} of {results.players} {results.bot} bots, with seed {results.seed}."
    ]
    if turns := results.turns:
        lines.append(
            f"A game takes {turns.value:.1f} turns on average ({turns.low:.1f} to {turns.high:.1f},"
            f" with 95% confidence); the median is {results.median_turns}."
        )
    if not results.unfinished:
        return [*lines, "Every game finished."]
    numbers = listed(map(str, results.unfinished_games))
    return [
        *lines,
        f"{counted(results.unfinished, 'game')} never finished. See why with --replay and one of: {numbers}.",
    ]


def result_tables(results: Results, differences: Sequence[Difference] = ()) -> list[ResultTable]:
    rates = results.win_rates
    endings = [share(games, results.finished) for games in results.endings.values()]
    tables = [
        ResultTable(
            "Against the other deck",
            ("Measure", "This deck", "The other", "More than luck"),
            [(each.measure, *_both(each), "yes" if each.clear else "no") for each in differences],
        ),
        ResultTable(
            "Wins by seat",
            ("Seat", "Wins", "Rate", "95% interval"),
            [
                (f"Seat {seat}", f"{wins:,}", f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}")
                for seat, (wins, rate) in enumerate(zip(results.wins_by_seat, rates, strict=True), 1)
            ],
            rates,
        ),
        ResultTable(
            "How games end",
            ("Ending", "Games", "Share"),
            [
                (name, f"{games:,}", f"{games / results.finished:.1%}")
                for name, games in results.endings.items()
            ],
            endings,
        ),
        ResultTable(
            "Cards that gave the winning move",
            ("Card", "Games", "Share"),
            [
                (name, f"{games:,}", f"{games / results.finished:.1%}")
                for name, games in results.winning_cards.items()
            ],
            [share(games, results.finished) for games in results.winning_cards.values()],
        ),
        ResultTable(
            "Wins of a player who is dealt a card",
            ("Card", "95% interval", "Rate"),
            [
                (name, f"{rate.low:.1%} to {rate.high:.1%}", f"{rate.value:.1%}")
                for name, rate in results.win_rates_when_dealt.items()
            ],
            list(results.win_rates_when_dealt.values()),
        ),
        ResultTable(
            "States",
            ("State", "Share"),
            [(state.capitalize(), f"{part:.1%}") for state, part in results.states.items()],
            [Estimate(part, part, part) for part in results.states.values()],
        ),
        ResultTable(
            "Actions in an average game",
            ("Action", "Times a game"),
            [(action, f"{times:.2f}") for action, times in results.actions.items()],
            [Estimate(times, times, times) for times in results.actions.values()],
        ),
        ResultTable(
            "Cards in an average game",
            ("Card", "Copies", "Played", "Stuck in hand"),
            [
                (name, str(use.copies), f"{use.played:.2f}", f"{use.stuck:.2f}")
                for name, use in results.cards.items()
            ],
        ),
    ]
    return [table for table in tables if table.rows]


def _both(difference: Difference) -> tuple[str, str]:
    form = ".1f" if difference.unit == "turns" else ".1%"
    return format(difference.this, form), format(difference.other, form)
