"""Which cards each rules file of a deck with editions is about.

An edition that names a file is held to it. The deck's own file may have been written for everything, or for
the editions that name none, such as a base game that later got an expansion. Its totals tell which.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from pnp.editions.narrowing import edition_to_count
from pnp.model.deck import Deck
from pnp.model.findings import Finding, has_errors, note
from pnp.model.names import listed, slug
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.rules.components import compare_components
from pnp.rules.load import read_rules
from pnp.rules.schema import Rules
from pnp.rules.totals import check_totals, compare_totals


def decks_to_check(deck: Deck, project: Project) -> list[Deck]:
    """Return each deck that has to agree with its own `rules` for `deck` to be right."""
    deck, whole = deck.unfiltered, deck.whole
    if not whole.editions:
        return [deck]
    is_of_whole = _are_rules_of_whole(whole, project)
    if deck is not whole:
        return [
            whole if is_of_whole and not whole.editions[slug(deck.variant.edition)].has_own_rules else deck
        ]
    held = [
        each for each in whole.editions.values() if each.rules and (each.has_own_rules or not is_of_whole)
    ]
    # First come those that its own rules file counts.
    editions = [
        edition_to_count(whole, each, project) for each in sorted(held, key=lambda e: e.rules != whole.rules)
    ]
    return [whole, *editions] if is_of_whole or not editions else editions


def counted_by_rules(deck: Deck, project: Project) -> Deck:
    """Return the deck to set beside the totals in `deck.rules`."""
    return next((each for each in decks_to_check(deck, project) if each.rules == deck.rules), deck.unfiltered)


def said_of_edition(finding: Finding, counted: Deck, deck: Deck) -> Finding:
    """Say which cards were counted, if they are not those of `deck`."""
    if counted is deck.unfiltered:
        return finding
    which = f"the edition '{counted.variant.edition}'" if counted.variant.edition else "the whole deck"
    return replace(finding, message=f"{finding.message} (in {which})")


def unchecked_editions(deck: Deck, checked: list[Deck]) -> Iterator[Finding]:
    """Say so where no totals count the cards in hand."""
    deck, names = deck.unfiltered, {each.variant.edition for each in checked}
    if deck.variant.edition and deck.rules and deck.variant.edition not in names:
        message = f"{shown(deck.rules)} counts the whole deck, so this edition has no totals of its own"
        place = deck.editions[slug(deck.variant.edition)].key.place
        yield note(
            "totals-unchecked", place, message, "To have them checked, give the edition its own rules:."
        )
    elif "" not in names and not deck.variant.edition:
        keys = [each.key for each in deck.editions.values() if each.key.text not in names]
        if keys:
            message = f"no rules give totals for the edition {listed(each.text for each in keys)}"
            yield note("totals-unchecked", keys[0].place, message, "To have them checked, give it rules:.")


def _are_rules_of_whole(whole: Deck, project: Project) -> bool:
    sharing = [each for each in whole.editions.values() if each.rules == whole.rules]
    if not whole.rules or any(each.has_own_rules for each in sharing):
        return False
    rules, _ = read_rules(whole, project)
    if not rules or not sharing or not (misfit := _misfit(whole, rules))[0]:
        return True
    return all(misfit < _misfit(edition_to_count(whole, each, project), rules) for each in sharing)


def _misfit(deck: Deck, rules: Rules) -> tuple[bool, int]:
    """Return whether a deck fails the totals, and by how many copies in all."""
    wrong = [row for row in (*compare_totals(deck, rules), *compare_components(deck, rules)) if not row.ok]
    # What is expected may be such as "9 to 15".
    distance = sum(
        min(abs(row.found - int(end)) for end in re.findall(r"\d+", row.expected)) for row in wrong
    )
    return bool(wrong) or has_errors(check_totals(deck, rules, None)), distance
