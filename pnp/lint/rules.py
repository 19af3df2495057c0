"""Checks a deck against its rules file, and against the engine that this names."""

from pathlib import Path
from typing import TYPE_CHECKING

from pnp.model.deck import Deck
from pnp.model.findings import Finding, has_errors
from pnp.project.project import Project
from pnp.rules.unchecked import totals_unchecked

if TYPE_CHECKING:
    from pnp.rules.schema import Rules


def check_against_rules(
    deck: Deck, project: Project, expect: Path | None = None
) -> "tuple[Rules | None, list[Finding]]":
    """Return the rules, and all that is wrong so far, the deck's own findings first. `expect` has totals."""
    if (deck.editions or deck.selected_from) and not has_errors(deck.findings):
        return _check_in_parts(deck, project, expect)
    return _check(deck, project, expect)


def _check_in_parts(
    deck: Deck, project: Project, expect: Path | None
) -> "tuple[Rules | None, list[Finding]]":
    """Each rules file counts the cards that it is about, and `expect` those that were asked for."""
    from pnp.editions.checks import check_membership
    from pnp.editions.rules import decks_to_check, said_of_edition, unchecked_editions
    from pnp.rules.load import read_rules, read_totals
    from pnp.rules.totals import check_totals

    rules, found = read_rules(deck, project)
    findings = [*deck.findings, *found, *(check_membership(deck.whole) if deck.editions else ())]
    parts, said = decks_to_check(deck, project), set(findings)
    for part in parts:
        findings += (
            said_of_edition(each, part, deck) for each in _check(part, project)[1] if each not in said
        )
    findings += unchecked_editions(deck, parts)
    if expect:
        expected, found = read_totals(expect, project)
        findings = [each for each in findings if each.code != "totals-unchecked"]
        findings += (*found, *check_totals(deck, None, expected))
    return rules, findings


def _check(deck: Deck, project: Project, expect: Path | None = None) -> "tuple[Rules | None, list[Finding]]":
    if not deck.rules and not expect:
        return None, [*deck.findings, *([] if has_errors(deck.findings) else [totals_unchecked(deck)])]
    from pnp.rules.check import check_rules
    from pnp.rules.load import read_rules, read_totals

    rules, found = read_rules(deck, project)
    findings = [*deck.findings, *found]
    # Totals of a deck that was only partly read would point away from the real fault.
    if has_errors(findings):
        return rules, findings
    expected, found = read_totals(expect, project) if expect else (None, [])
    findings += (*found, *check_rules(deck, rules, expected))
    if rules and rules.engine:
        from pnp.games.check import check_engine

        findings += check_engine(deck, rules)
    return rules, findings
