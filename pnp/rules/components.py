"""Counts the tokens, boards, dice and the like against the rules' `components`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, error
from pnp.model.kind_phrases import KIND_PHRASES
from pnp.model.kinds import KINDS, LISTED, Kind
from pnp.model.names import key, listed
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.rules.matching import copies, fold, unknown_name
from pnp.rules.schema import Range, Rules
from pnp.rules.totals import TotalRow

_ROLES = {KINDS[role].key: role for role in LISTED if role != "card"}


class _StatedTotal(NamedTuple):
    kind: Kind
    #: What it is stated for: a name, a type, or the whole kind.
    name: Value
    amount: Range
    #: The components that it counts.
    members: Sequence[Card]

    @property
    def is_for_all(self) -> bool:
        return key(self.name.text) in ("all", self.kind.key)


def check_components(deck: Deck, rules: Rules) -> Iterator[Finding]:
    for name in rules.components:
        if key(name.text) == "cards":
            yield error("unknown-name", name.place, "cards are not counted here", "State them under totals:.")
        elif key(name.text) not in _ROLES:
            yield unknown_name("there is no kind of component called", name, _ROLES)
    for total in _stated(deck, rules):
        kind, name, amount, members = total
        if not members and not total.is_for_all:
            known = (each.label for each in deck.components if each.kind == kind)
            yield unknown_name(f"no {kind.noun} has the name or type", name, known)
        elif copies(members) not in amount:
            label = f"All {kind.plural}" if total.is_for_all else name.text
            message = f"{label}: the rules expect {amount}, the manifest has {kind.counted(copies(members))}"
            present = listed((f"{each.label} ×{each.count}" for each in members), 12) or "none"
            place = members[0].place_of("count") if members else deck.place
            finding = error(
                "total-mismatch", place, message, f"{name.place} expects {amount}; the manifest has {present}"
            )
            yield replace(finding, card_ids=tuple(each.id for each in members))


def compare_components(deck: Deck, rules: Rules, words: OwnWords = ENGLISH) -> Iterator[TotalRow]:
    for total in _stated(deck, rules):
        value = words.say("All") if total.is_for_all else total.name.text
        plural, found = words.say(KIND_PHRASES[_ROLES[total.kind.key]].many), copies(total.members)
        yield TotalRow(plural, value, total.amount.described(words), found, found in total.amount)


def component_totals(deck: Deck, rules: Rules | None, kind: Kind) -> list[tuple[str, Range | None, int]]:
    """Return `all` and then each name, with what the rules expect of it, if anything, and its copies."""
    every = [each for each in deck.components if each.kind == kind]
    totals: dict[str, tuple[str, Range | None, int]] = {"all": ("all", None, copies(every))}
    by_name: dict[str, list[Card]] = {}
    for each in every:
        by_name.setdefault(fold(each.label), []).append(each)
    for name, members in by_name.items():
        totals.setdefault("all" if name == kind.key else name, (members[0].label, None, copies(members)))
    for total in _stated(deck, rules) if rules else ():
        if total.kind == kind:
            word = total.name.text
            totals["all" if total.is_for_all else fold(word)] = word, total.amount, copies(total.members)
    return list(totals.values()) if every or any(amount for _, amount, _ in totals.values()) else []


def _stated(deck: Deck, rules: Rules) -> Iterator[_StatedTotal]:
    for heading, totals in rules.components.items():
        if not (role := _ROLES.get(key(heading.text))):
            continue
        kind, every = KINDS[role], deck.of_kind(role)
        for name, amount in ({heading: totals} if isinstance(totals, int) else totals).items():
            wanted = fold(name.text)
            named = [each for each in every if wanted in map(fold, (each.label, *each.ids, each.type))]
            yield _StatedTotal(kind, name, Range.of(amount), every if wanted in ("all", kind.key) else named)
