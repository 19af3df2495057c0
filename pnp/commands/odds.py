"""`pnp odds`: the exact chance of a hand, or the report of what the rules' set-up deals."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.analysis.deal_report import ASSUMPTIONS, report_deal, report_hands
from pnp.analysis.odds_text import answer_lines, each_pile_lines, report_lines, wait_lines
from pnp.analysis.questions import USUAL_HAND, Wanted, odds_of
from pnp.analysis.selection import about_ranges, conditions_in, select
from pnp.analysis.stacks import Stacks, names_in_sentence, setup_failures
from pnp.analysis.waiting import Wait
from pnp.analysis.wording import left_out
from pnp.commands.report import Report
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, Invalid, has_errors, note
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
            _answer(report, tables, options)
        elif options.until:
            _wait(report, tables, options)
        else:
            _report_deals(report, tables, options, bool(rules and rules.players))
        asked = (*(each.words for each in options.of), *options.until)
        report.summary += about_ranges(deck, (each for words in asked for each in conditions_in(words)))
    except Invalid as problem:
        return Report.of(deck, (*report.findings, problem.at(deck.place)))
    except DeckError as problem:
        return Report.of(deck, (*report.findings, *problem.findings))
    if rules and rules.setup and not tables[0].is_set_up:
        report.summary.append(
            "This is before set-up. Leave out --hand for the rules' deal, or add --players to draw after it."
        )
    report.summary += [*left_out(deck), *(ASSUMPTIONS if tables[0].is_set_up else ())]
    return report


def _is_before_setup(deck: Deck, options: OddsOptions, may_have_setup: bool) -> bool:
    """A hand of a stated size comes from the whole of a pile, unless only the set-up makes that pile."""
    if options.players:
        return False
    if options.hand is None:
        return not options.of and not may_have_setup
    listed = {fold(name) for stack in Stacks(deck).piles for name in (stack.name, stack.shown)} | {"all"}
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
    question = "leave out --players" if options.players else "say how large a hand is, as in --hand 7"
    where = "the rules file" if deck.rules else "a rules.yaml beside the manifest"
    if not deck.has_manifest:
        where = f"the rules.yaml of a project (pnp new my-game --from {deck.path.name})"
    remedy = f"Either {question}\nor write the deal in {where}:\n"
    remedy += "  players: {min: 2, max: 4}\n  setup:\n    - {deal: 5}"
    return Invalid("no rules say how this deck is dealt", remedy, "no-setup")


def _answer(report: Report, tables: Sequence[Stacks], options: OddsOptions) -> None:
    deck = tables[0].deck
    wanted = [Wanted(words, select(deck, words), least, most) for words, least, most in options.of]
    answers = [odds_of(table, wanted, options.hand, options.piles) for table in tables]
    report.details["odds"] = answers[0].as_json()
    report.summary = answer_lines(answers)
    if tables[0].is_set_up:
        report.details["odds"]["by_players"] = [answer.as_json() for answer in answers]
    if not options.hand:
        return
    table, piles = tables[0], answers[0].stacks
    if len(piles) > 1 and not options.piles:
        large_enough = (pile for pile in piles if table.size_of(pile)[0] >= options.hand)
        alone = [odds_of(table, wanted, options.hand, [pile.name]) for pile in large_enough]
        report.details["odds"]["by_pile"] = [answer.as_json() for answer in alone]
        report.summary += each_pile_lines(alone) if alone else ()
    if others := [excerpt(stack.shown) for stack in table.piles if stack not in piles]:
        report.summary.append(f"Other piles, not shuffled in: {', '.join(others)}.")


def _wait(report: Report, tables: Sequence[Stacks], options: OddsOptions) -> None:
    found = []
    for words in options.until:
        cards = select(tables[0].deck, words)
        by_pile: dict[str, dict[int | None, Wait]] = {}
        for table in tables:
            players = table.players if table.is_set_up else None
            for stacks in table.to_draw_from(options.piles):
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


def _report_deals(report: Report, tables: Sequence[Stacks], options: OddsOptions, has_players: bool) -> None:
    deck, hand = tables[0].deck, options.hand
    if not hand and not tables[0].is_set_up:
        hand, problem = USUAL_HAND, _no_setup(deck, options)
        told = note(
            problem.code,
            deck.place,
            f"{problem.message}, so these odds are for a hand of {hand}",
            problem.remedy,
        )
        report.findings = grouped(silenced([*report.findings, told], deck))
    deals = [
        report_hands(table, hand, options.piles) if hand else report_deal(table)
        for table in with_progress(tables, "Dealing game")
    ]
    steps = tables[0].describe_steps()
    report.details["odds"] = {"setup": steps, "deals": [each.as_json() for each in deals]}
    report.summary = [
        *(["", "Set-up, with every card starting in the box"] if steps else ()),
        *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
        *report_lines(deals, has_players),
        "",
    ]
