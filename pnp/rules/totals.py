"""Counts the deck, and sets it against the totals that are stated."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, error, has_errors, note
from pnp.model.names import KnownNames, counted, listed
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.rules.expected import Breakdown, Expected, Stated, contradictions, read_stated
from pnp.rules.matching import (
    copies,
    fold,
    has_field,
    index_by,
    known_values,
    unknown_field,
    values_of,
)
from pnp.rules.schema import Rules, Totals
from pnp.rules.unchecked import totals_unchecked

_MOST_CULPRITS = 6


class TotalRow(NamedTuple):
    """One stated total. That of the whole deck has the field `all` and no value."""

    field: str
    value: str
    expected: str
    found: int
    ok: bool


def compare_totals(deck: Deck, rules: Rules, words: OwnWords = ENGLISH) -> list[TotalRow]:
    """Return each stated total beside what the deck holds."""
    rows = []
    stated, _ = read_stated(rules.totals)
    if whole := stated.whole:
        rows.append(
            TotalRow("all", "", whole.amount.described(words), deck.total, deck.total in whole.amount)
        )
    for breakdown in stated.breakdowns:
        index = index_by(deck.cards, breakdown.field)
        for folded, (value, amount) in breakdown.parts.items():
            found = copies(index.get(folded, ()))
            rows.append(
                TotalRow(breakdown.label.text, value.text, amount.described(words), found, found in amount)
            )
    return list(dict.fromkeys(rows))


def check_totals(deck: Deck, rules: Rules | None, expected: Totals | None) -> list[Finding]:
    findings: list[Finding] = []
    sources = []
    for totals in (rules.totals if rules else None, expected):
        if totals is not None:
            stated, found = read_stated(totals)
            sources.append(stated)
            findings += found
    for stated in sources:
        findings += contradictions(deck, stated, rules.types if rules and stated is sources[0] else {})
        findings += _Comparison(deck, stated).findings()
    # A file that could not be read has been reported already.
    if not has_errors(findings) and expected != {} and (rules or expected or deck.rules is None):
        findings += _uncounted(deck, sources)
    return findings


def _uncounted(deck: Deck, sources: Sequence[Stated]) -> Iterator[Finding]:
    """Report the cards that no total counts."""
    if any(stated.whole for stated in sources):
        return
    breakdowns = [breakdown for stated in sources for breakdown in stated.breakdowns]
    loose = [
        card
        for card in deck.cards
        if card.count and not any(values_of(card, each.field) & each.parts.keys() for each in breakdowns)
    ]
    if names := next((each for each in breakdowns if each.field == "name"), None):
        yield from _unexpected_cards(loose, names)
    elif breakdowns and loose:
        message = f"no total counts {listed(dict.fromkeys(card.label for card in loose))}"
        yield note("totals-unchecked", breakdowns[0].label.place, message, "Add all: to the totals.")
    elif not breakdowns:
        yield totals_unchecked(deck)


def _unexpected_cards(
    cards: Iterable[Card], breakdown: Breakdown, wanted: Sequence[str] = ()
) -> Iterator[Finding]:
    """Report cards that the totals have no place for. `wanted` are the values that lack cards."""
    lacking, known = KnownNames(wanted), KnownNames(part.value.text for part in breakdown.parts.values())
    for card in cards:
        text = card.get(breakdown.field) or card.id
        near = lacking.nearest(text) or known.nearest(text)
        if breakdown.field == "name":
            message = "the rules do not know this card"
        else:
            message = f"the rules do not know the {breakdown.label.text} '{text}'"
        remedy = f"Remove it, or add it to the totals at {breakdown.label.place}"
        remedy = f"Did you mean '{near}'? {remedy}" if near else remedy
        yield card.blame(error("unexpected-card", card.place_of(breakdown.field), message, remedy))


class _Comparison:
    """One deck against the totals of one file."""

    def __init__(self, deck: Deck, stated: Stated) -> None:
        self.deck, self.stated = deck, stated
        self.by_name = index_by(deck.cards, "name")
        #: The names whose own total is wrong, which explain the larger totals that they are part of.
        self.wrong = {
            name: part
            for name, part in stated.by("name").items()
            if copies(self.by_name.get(name, ())) not in part.amount
        }

    def findings(self) -> Iterator[Finding]:
        for breakdown in self.stated.breakdowns:
            if has_field(self.deck, breakdown.field):
                yield from self._parts(breakdown)
            else:
                yield unknown_field(self.deck, breakdown.label)
        if (whole := self.stated.whole) and self.deck.total not in whole.amount:
            yield self._mismatch("All cards: ", whole, self.deck.cards)

    def _parts(self, breakdown: Breakdown) -> Iterator[Finding]:
        field = breakdown.field
        index = index_by(self.deck.cards, field)
        others = [card for card in self.deck.cards if not values_of(card, field) & breakdown.parts.keys()]
        spare = known_values(others, field)
        wanted = []
        for folded, part in breakdown.parts.items():
            cards = index.get(folded, [])
            near = None if cards else spare.nearest(part.value.text)
            if copies(cards) in part.amount:
                # A limit with no minimum is met by a misspelling too.
                if near and part.amount.max != 0 and not any(map(str.isdigit, near)):
                    message = f"no card has the {breakdown.label.text} '{part.value.text}' for this to limit"
                    yield note("totals-unchecked", part.value.place, message, f"Did you mean '{near}'?")
                continue
            wanted.append(part.value.text)
            if field != "name":
                label = "" if field == "type" else f"{breakdown.label.text} "
                yield self._mismatch(f"{label}{part.value.text}: ", part, cards, near)
            elif cards:
                yield replace(self._mismatch("", part, cards), card=cards[0].label)
            else:
                yield missing_card(self.deck, self.by_name, part.value, near, str(part.amount))
        if self.stated.leaves_no_room(breakdown, self.deck):
            # A card that is blank in this field shows in the total that it falls short of.
            strangers = (card for card in others if card.count and (field == "name" or card.get(field)))
            yield from _unexpected_cards(strangers, breakdown, wanted)

    def _mismatch(
        self, label: str, part: Expected, cards: Sequence[Card], near: str | None = None
    ) -> Finding:
        noun = "card" if str(part.amount).split()[-1] == "1" else "cards"
        message = f"{label}the rules expect {part.amount} {noun}, the manifest has {copies(cards)}"
        culprits = [card for card in cards if fold(card.name) in self.wrong]
        names = list(dict.fromkeys(fold(card.name) for card in culprits))
        lines = [self._explain(name) for name in names[:_MOST_CULPRITS]]
        if len(names) > _MOST_CULPRITS:
            lines.append(f"and {counted(len(names) - _MOST_CULPRITS, 'more card')}")
        if not lines:
            held = listed((f"{card.label} ×{card.count}" for card in cards), 12) or "none"
            lines.append(f"{part.value.place} expects {part.amount}; the manifest has {held}")
        if near:
            lines.append(f"Did you mean '{near}'?")
        blamed = culprits or cards
        place = blamed[0].place_of("count") if blamed else self.deck.place
        finding = error("total-mismatch", place, message, "\n".join(lines))
        return replace(finding, card_ids=tuple(card.id for card in blamed))

    def _explain(self, name: str) -> str:
        cards, (value, amount) = self.by_name[name], self.wrong[name]
        if len(cards) == 1:
            return f"{cards[0].label} has count {cards[0].count}; {value.place} expects {amount}"
        counts = listed(f"{card.count} at {card.place}" for card in cards)
        return f"{cards[0].label} has counts {counts}; {value.place} expects {amount} in all"


def missing_card(
    deck: Deck, by_name: dict[str, list[Card]], name: Value, near: str | None, amount: str = "it"
) -> Finding:
    """Report a card that the rules name and the manifest lacks."""
    remedy = f"Add it to the manifest, or remove it from {name.place}"
    place = deck.place
    if near:
        place = by_name[fold(near)][0].place_of("name")
        remedy = f"Is '{near}' meant to be it? If not, a{remedy[1:]}"
    message = f"the rules expect {amount}, and the manifest has no card of this name"
    return replace(error("missing-card", place, message, remedy), card=name.text)
