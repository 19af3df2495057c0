"""`pnp odds`: the exact chance of a hand, or the report of what the rules' set-up deals."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.analysis.deal_report import ASSUMPTIONS, report_deal
from pnp.analysis.odds_text import answer_lines, report_lines, wait_lines
from pnp.analysis.questions import Wanted, odds_of
from pnp.analysis.selection import select
from pnp.analysis.stacks import Stacks, names_in_sentence, setup_failures
from pnp.analysis.waiting import Wait
from pnp.analysis.wording import left_out
from pnp.commands.report import Report
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, Invalid, has_errors
from pnp.model.names import excerpt
from pnp.model.progress import with_progress
from pnp.project.project import Project
from pnp.rules.load import check_player_count, read_rules
from pnp.rules.matching import fold
from pnp.rules.schema import Rules


class Asked(NamedTuple):
    """One `--of`, with its numbers."""

    words: str
    least: int
    most: int | None


@dataclass(frozen=True, kw_only=True)
class OddsOptions:
    of: tuple[Asked, ...] = ()
    hand: int | None = None
    piles: tuple[str, ...] = ()
    players: int | None = None
    until: tuple[str, ...] = ()


def work_out_odds(deck: Deck, project: Project, options: OddsOptions) -> Report:
    report = Report.of(deck, grouped(silenced(deck.findings, deck)))
    if not report.ok:
        return report
    try:
        if not deck.total:
            raise Invalid("there are no cards to draw", "Give a card a count of 1 or more.", "no-cards")
        rules, about_rules = read_rules(deck, project)
        if _is_before_setup(deck, options, bool(rules and rules.setup) or has_errors(about_rules)):
            tables = [Stacks(deck)]
        else:
            tables, about_setup = _set_up(deck, rules, about_rules, options)
            report.findings += grouped(silenced(about_setup, deck))
        if options.of:
            _answer(report, tables, options, bool(rules and rules.setup))
        elif options.until:
            _wait(report, tables, options)
        else:
            _report_deals(report, tables, bool(rules and rules.players))
    except Invalid as problem:
        return Report.of(deck, (*report.findings, problem.at(deck.place)))
    except DeckError as problem:
        return Report.of(deck, (*report.findings, *problem.findings))
    report.summary += [*left_out(deck), *(ASSUMPTIONS if tables[0].is_set_up else ())]
    return report


def _is_before_setup(deck: Deck, options: OddsOptions, may_have_setup: bool) -> bool:
    """A hand of a stated size comes from the whole of a pile, unless only the set-up makes that pile."""
    if options.players:
        return False
    if options.hand is None:
        return bool(options.until) and not may_have_setup
    listed = {fold(stack.name) for stack in Stacks(deck).piles}
    return not may_have_setup or listed.issuperset(map(fold, options.piles))


def _set_up(
    deck: Deck, rules: Rules | None, findings: list[Finding], options: OddsOptions
) -> tuple[list[Stacks], list[Finding]]:
    """Return the table for each number of players that has enough cards, with a warning for the others."""
    if has_errors(findings):
        raise DeckError(*findings)
    if rules is None or not rules.setup:
        raise _no_setup(deck, options)
    if options.players:
        check_player_count(rules, options.players)
    tables = []
    for players in [options.players] if options.players else rules.player_counts or [1]:
        with suppress(DeckError):
            tables.append(Stacks(deck, rules, players))
    failures = setup_failures(deck, rules, options.players)
    if not tables:
        raise DeckError(*failures)
    return tables, [*findings, *(replace(each, severity="warning") for each in failures)]


def _no_setup(deck: Deck, options: OddsOptions) -> Invalid:
    card = next(card for card in deck.cards if card.count)
    example = f"type={card.type}" if card.type else f"id={card.id}"
    question = (
        "add --hand 5" if options.of else f'ask a question: pnp odds --of "{excerpt(example)}" --hand 5'
    )
    if options.players:
        question = "leave out --players"
    where = "the rules file" if deck.rules else "a rules.yaml beside the manifest"
    if not deck.has_manifest:
        where = f"the rules.yaml of a project (pnp new my-game --from {deck.path.name})"
    remedy = f"Either {question}\nor write the deal in {where}:\n"
    remedy += "  players: {min: 2, max: 4}\n  setup:\n    - {deal: 5}"
    return Invalid("no rules say how this deck is dealt", remedy, "no-setup")


def _answer(report: Report, tables: Sequence[Stacks], options: OddsOptions, has_setup: bool) -> None:
    deck = tables[0].deck
    wanted = [Wanted(words, select(deck, words), least, most) for words, least, most in options.of]
    answers = [odds_of(table, wanted, options.hand, options.piles) for table in tables]
    report.details["odds"] = answers[0].as_json()
    report.summary = answer_lines(answers)
    if tables[0].is_set_up:
        report.details["odds"]["by_players"] = [answer.as_json() for answer in answers]
        return
    if others := [stack.name for stack in tables[0].piles if stack not in answers[0].stacks]:
        report.summary.append(f"Other piles, not shuffled in: {', '.join(map(excerpt, others))}.")
    if has_setup:
        report.summary.append(
            "This is before set-up. Leave out --hand for the rules' deal, or add --players to draw after it."
        )


def _wait(report: Report, tables: Sequence[Stacks], options: OddsOptions) -> None:
    found = []
    for words in options.until:
        cards = select(tables[0].deck, words)
        by_pile: dict[str, dict[int | None, Wait]] = {}
        for table in tables:
            players = table.players if table.is_set_up else None
            together = list(dict.fromkeys(map(table.named, options.piles)))
            for stacks in [together] if together else [[pile] for pile in table.piles]:
                if (wait := Wait(table.shuffles(stacks), cards)).chance:
                    names = [stack.name for stack in stacks]
                    by_pile.setdefault(names_in_sentence(stacks), {})[players] = wait
                    found.append({"cards": words, "players": players, "piles": names, **wait.as_json()})
        for pile, waits in by_pile.items():
            report.summary += wait_lines(words, pile, waits)
        if not by_pile:
            report.summary += ["", f"{excerpt(words)} is never in a pile to draw from."]
    report.details["odds"] = {"until": found}
    report.summary.append("")


def _report_deals(report: Report, tables: Sequence[Stacks], has_players: bool) -> None:
    deals = [report_deal(table) for table in with_progress(tables, "Dealing game")]
    steps = tables[0].describe_steps()
    report.details["odds"] = {"setup": steps, "deals": [each.as_json() for each in deals]}
    report.summary = [
        "",
        "Set-up, with every card starting in the box",
        *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
        *report_lines(deals, has_players),
        "",
    ]
