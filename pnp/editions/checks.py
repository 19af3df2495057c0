"""Checks that the editions and the cards agree: each names values that exist, and each card is in one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.editions.conditions import FieldTest, is_in_edition, tests_of
from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, note, warning
from pnp.model.names import counted, excerpt, key, listed, nearest

#: Two values that are this alike are probably one, misspelt.
_ALIKE = 0.75


def check_membership(whole: Deck) -> Iterator[Finding]:
    """An edition that has no cards yet only warns, so that it does not hold up the others."""
    editions = [tests_of(whole, edition.where) for edition in whole.editions.values()]
    tests = [test for each in editions for test in each]
    yield from (replace(fault, severity="warning") for test in tests for fault in test.faults())
    others = []
    for card in whole.components:
        if card.count and not card.divides and not any(is_in_edition(card, each) for each in editions):
            if slip := _slip_on(card, tests):
                yield card.blame(slip)
            else:
                others.append(card)
    if others:
        noun = "card" if all(card.kind.is_card for card in others) else "component"
        names = listed((card.label for card in others), 4)
        yield note("no-edition", others[0].place, f"no edition has {counted(len(others), noun)}: {names}")


def _slip_on(card: Card, tests: Sequence[FieldTest]) -> Finding | None:
    """Report a blank in a field by which several editions go, or a value that is nearly an edition's."""
    for test in tests:
        same = [each for each in tests if each.field == test.field]
        if test.field in ("name", "id", "count") or any(each.passes(card) for each in same):
            continue
        label, texts = test.label.text, test.texts_of(card)
        wanted = list(dict.fromkeys(value.text for each in same for value in each.wanted))
        if not texts and len(same) > 1 and card.role == "card":
            message, remedy = (
                f"it has no {label}, so it is in no edition",
                f"Give it one of: {listed(wanted)}.",
            )
            return warning("no-edition", card.place, message, remedy, cause=message)
        if texts and not set(map(key, wanted)).isdisjoint(map(key, Value(texts[0]).names)):
            message = f"the {label} '{excerpt(texts[0])}' is read as one value, so it is in no edition"
            remedy = f"Keep each {label} that stands between commas to three words, with no full stop."
            return warning("no-edition", card.place_of(label), message, remedy, "not-a-list")
        # Wave 1 and Wave 2 are alike by right.
        if texts and not any(map(str.isdigit, texts[0])) and (near := nearest(texts[0], wanted, _ALIKE)):
            message = f"no edition has the {label} '{excerpt(texts[0])}'"
            return warning("no-edition", card.place_of(label), message, f"Did you mean '{near}'?", message)
    return None
