"""Which cards each rules file of a deck with editions counts.

The manifest alone decides. Were the totals asked which cards they fit, a wrong count could pass as another.
"""

from collections.abc import Iterator
from dataclasses import replace

from pnp.editions.narrowing import edition_to_count
from pnp.model.deck import Deck, Edition
from pnp.model.findings import Finding, note
from pnp.model.names import listed, slug
from pnp.project.paths import shown
from pnp.project.project import Project


def decks_to_check(deck: Deck, project: Project) -> list[Deck]:
    """Return each deck that has to agree with its own `rules` for `deck` to be right.

    First come those that `deck.rules` counts.
    """
    deck, whole = deck.unfiltered, deck.whole
    sharing = _sharing_the_decks_rules(whole)
    if edition := whole.editions.get(slug(deck.variant.edition)):
        if edition.has_own_rules or edition in sharing:
            return [deck]
        return [edition_to_count(whole, each, project) for each in sharing] or [whole]
    others = [each for each in whole.editions.values() if each.rules not in (None, whole.rules)]
    editions = [edition_to_count(whole, each, project) for each in (*sharing, *others)]
    return [whole, *editions] if not editions or (whole.rules and not sharing) else editions


def _sharing_the_decks_rules(whole: Deck) -> list[Edition]:
    """Return the editions that the deck's own file counts. With none, it counts the whole deck."""
    editions = list(whole.editions.values()) if whole.rules else []
    naming = [each for each in editions if each.has_own_rules and each.rules == whole.rules]
    silent = [each for each in editions if not each.has_own_rules]
    # Such as a base game, whose expansions all have their own.
    is_one_left = len(silent) == 1 and len(editions) > 1
    return naming or (silent if is_one_left else [])


def counted_by_rules(deck: Deck, project: Project) -> Deck:
    """Return the deck to set beside the totals in `deck.rules`."""
    return next((each for each in decks_to_check(deck, project) if each.rules == deck.rules), deck.unfiltered)


def said_of_edition(finding: Finding, counted: Deck, deck: Deck) -> Finding:
    """Say which cards were counted, and how to have others counted where no edition names the file."""
    edition = counted.editions.get(slug(counted.variant.edition))
    if counted is not deck.unfiltered:
        which = f"the edition '{edition.key.text}'" if edition else "the whole deck"
        finding = replace(finding, message=f"{finding.message} (in {which})")
    if finding.code != "total-mismatch" or not counted.editions or not counted.rules:
        return finding
    if not edition:
        name = counted.rules.name
        advice = f"If these totals are for one edition, give that edition rules: {name}"
    elif not edition.has_own_rules:
        advice = "If these totals are for the whole deck, give this edition its own rules:, or rules: none."
    else:
        return finding
    return replace(finding, remedy=f"{finding.remedy}\n{advice}".strip())


def unchecked_editions(deck: Deck, checked: list[Deck]) -> Iterator[Finding]:
    """Say so where no totals count the cards in hand."""
    deck, names = deck.unfiltered, [each.variant.edition for each in checked]
    if deck.variant.edition and deck.rules and deck.variant.edition not in names:
        counted = f"the edition {listed(names)}" if all(names) else "the whole deck"
        message = f"{shown(deck.rules)} counts {counted}, so this edition has no totals of its own"
        place = deck.editions[slug(deck.variant.edition)].key.place
        yield note(
            "totals-unchecked", place, message, "To have them checked, give the edition its own rules:."
        )
    elif "" not in names and not deck.variant.edition:
        keys = [each.key for each in deck.editions.values() if each.key.text not in names]
        if keys:
            message = f"no rules give totals for the edition {listed(each.text for each in keys)}"
            yield note("totals-unchecked", keys[0].place, message, "To have them checked, give it rules:.")
