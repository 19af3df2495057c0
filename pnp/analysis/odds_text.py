"""Odds as lines for the terminal. Where the number of players matters, each has a column."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from pnp.analysis.deal_report import DealReport, GroupOdds, StackOdds
from pnp.analysis.questions import Odds
from pnp.analysis.stacks import Stack
from pnp.analysis.waiting import Wait
from pnp.analysis.wording import BLANK_LABEL, figure, in_words, joined, percent, span
from pnp.model.names import counted, excerpt, listed, tabulated

#: For each number of players, the text of each row. None is for a deck with no set-up.
_Columns = Mapping[int | None, Mapping[str, str]]
_COLUMNS_ACROSS = 8
_SHORT_FRACTION = 10**9


def answer_lines(answers: Sequence[Odds]) -> list[str]:
    """There is an answer for each number of players, or else just one."""
    first = answers[0]
    question = f"of {joined([str(part.wanted) for part in first.parts])} in {first.source}"
    if len({answer.chance for answer in answers}) > 1:
        lines = [f"The chance {question}:"]
    else:
        exact = f" ({first.chance})" if 1 < first.chance.denominator < _SHORT_FRACTION else ""
        lines = [f"The chance {question} is {percent(first.chance)}{exact}: {in_words(first.chance)}."]
    lines += _table("", {answer.players: _answer_cells(answer) for answer in answers})
    return [*lines, "", *(["A card that fits several counts for each."] if first.has_overlap else [])]


def each_pile_lines(answers: Sequence[Odds]) -> list[str]:
    """For a question whose cards are in several piles."""
    rows = [(f"  {excerpt(each.stacks[0].shown)}", percent(each.chance)) for each in answers]
    return [
        "Those piles are shuffled together. To draw from one, name it with --pile:",
        *tabulated([("", ""), *rows], "<>")[1:],
    ]


def _answer_cells(answer: Odds) -> dict[str, str]:
    cells = {"Chance": percent(answer.chance)}
    if answer.drawn is not None:
        cells["Cards to draw from"] = span(*answer.size)
        cells |= {f"  with {excerpt(part.wanted.words)}": span(*part.copies) for part in answer.parts}
    if len(answer.parts) > 1:
        return cells | {
            f"Alone, {excerpt(str(part.wanted), 60)}": percent(part.chance) for part in answer.parts
        }
    exactly = answer.parts[0].exactly
    # A large hand has a long tail of counts that hardly ever happen.
    return cells | {f"Exactly {n:,}": percent(each) for n, each in enumerate(exactly) if each * 2000 >= 1}


def report_lines(reports: Sequence[DealReport], has_players: bool) -> list[str]:
    def columns(cells: Callable[[DealReport], Mapping[str, str]]) -> _Columns:
        return {report.players if has_players else None: cells(report) for report in reports}

    sizes = columns(lambda report: {each.stack.title: span(*each.size) for each in report.stacks})
    lines = _table("Cards after set-up" if reports[0].players else "Cards", sizes, missing="0")
    for stack in dict.fromkeys(each.stack for report in reports for each in report.stacks):
        odds = {
            report.players if has_players else None: each
            for report in reports
            for each in report.stacks
            if each.stack == stack
        }
        lines += _stack_lines(stack, odds)
    if never := [
        name.shown for name in reports[0].never_dealt if all(name in each.never_dealt for each in reports)
    ]:
        lines += ["", f"No player can start with: {listed(map(excerpt, never), 12)}."]
    return lines


def _stack_lines(stack: Stack, odds: Mapping[int | None, StackOdds]) -> list[str]:
    if all(len(each.names) < 2 for each in odds.values()):
        return []
    if stack.kind == "pile":
        title = f"{stack.shown}: mean draws until the first (and the chance that it has one, if not certain)"
    else:
        title = f"{stack.title}: the chance of at least one (and how many, on average)"
    has_types = any(len(each.types) > 1 for each in odds.values())
    by_type = _table("Type", {players: _cells(each.types) for players, each in odds.items()})
    by_name = _table("Card", {players: _cells(each.names) for players, each in odds.items()})
    return ["", title, *(by_type if has_types else ()), *by_name]


def _cells(groups: Sequence[GroupOdds]) -> dict[str, str]:
    def cell(odds: GroupOdds) -> str:
        if odds.draws is None:
            return f"{percent(odds.chance)} ({float(odds.mean):.2f})"
        return f"{float(odds.draws):,.1f}" + ("" if odds.chance == 1 else f" ({percent(odds.chance)})")

    return {odds.shown or BLANK_LABEL: cell(odds) for odds in groups}


def wait_lines(words: str, pile: str, waits: Mapping[int | None, Wait]) -> list[str]:
    columns = {
        players: {
            "It is in the pile": percent(wait.chance),
            "If so, mean draws": figure(wait.mean),
            "Half of games, within": f"{wait.draws_for(Fraction(1, 2)):,}",
            "Nine in ten, within": f"{wait.draws_for(Fraction(9, 10)):,}",
            "At the latest": f"{wait.latest:,}",
        }
        for players, wait in waits.items()
    }
    return _table(f"Draws from {pile} until {excerpt(words)}", columns)


def _table(heading: str, columns: _Columns, missing: str = "-") -> list[str]:
    """Return a blank line and a table. Numbers of players with the same figures share a column."""
    labels = list(dict.fromkeys(label for cells in columns.values() for label in cells))
    runs = [(cells, list(run)) for cells, run in groupby(columns, key=columns.__getitem__)]
    lines = []
    for start in range(0, len(runs), _COLUMNS_ACROSS):
        shown = runs[start : start + _COLUMNS_ACROSS]
        headings = [heading, *(_players(run[0], run[-1]) for _, run in shown)]
        rows = [[_label(label), *(cells.get(label, missing) for cells, _ in shown)] for label in labels]
        lines += ["", *filter(None, tabulated([headings, *rows], "<" + ">" * len(shown)))]
    return lines


def _label(text: str) -> str:
    return text if text.startswith(" ") else excerpt(text, 70)


def _players(fewest: int | None, most: int | None) -> str:
    if fewest is None or most is None:
        return ""
    return counted(most, "player") if fewest == most else f"{fewest} to {most} players"
