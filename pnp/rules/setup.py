"""Carries out set-up on the real cards: shuffled for a game, or at its unluckiest for a check."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from pnp.model.deck import Card, Deck, Value
from pnp.model.findings import Finding, error
from pnp.model.names import counted, key
from pnp.rules.matching import (
    fold,
    fold_value,
    has_field,
    index_by,
    known_values,
    unknown_field,
    unknown_name,
    written_values,
)
from pnp.rules.schema import Rules, Step

#: Where every card starts.
BOX = ""


class Planned(NamedTuple):
    """A step, with its words turned into cards and piles."""

    step: Step
    cards: frozenset[Card]
    source: str
    target: str

    def needs(self, players: int) -> int | None:
        """Return how many cards it takes, or None if that is all there are."""
        step = self.step
        if (step.deal, step.count, step.per_player) == (None, None, None):
            return None
        return (step.count or 0) + (step.deal or step.per_player or 0) * players


@dataclass(slots=True)
class Dealt:
    """The table after set-up. Piles go by their folded names."""

    piles: dict[str, list[Card]]
    hands: list[list[Card]]


def plan(deck: Deck, rules: Rules) -> tuple[list[Planned], list[Finding]]:
    findings: list[Finding] = []
    planned = []
    piles: dict[str, str] = {}
    for step in rules.setup:
        cards, source = set(deck.cards), fold(step.from_.text)
        for field, values in step.move.items() if isinstance(step.move, dict) else ():
            cards &= _selected(deck, field, values, findings)
        if source and source not in piles:
            # No step has built it, so it is a pile that the manifest names, still in the box.
            of_pile = index_by(deck.cards, "pile").get(fold_value("pile", step.from_.text), [])
            if not of_pile:
                known = [*piles.values(), *written_values(deck.cards, "pile")]
                findings.append(unknown_name("no earlier step makes a pile called", step.from_, known))
            cards, source = cards.intersection(of_pile), BOX
        if step.to.text:
            piles[fold(step.to.text)] = step.to.text
        planned.append(Planned(step, frozenset(cards), source, fold(step.to.text)))
    return planned, findings


def _selected(deck: Deck, field: Value, values: Sequence[Value], findings: list[Finding]) -> set[Card]:
    name = key(field.text)
    if not has_field(deck, name):
        findings.append(unknown_field(deck, field))
        return set()
    index, known = index_by(deck.cards, name), known_values(deck.cards, name)
    cards: set[Card] = set()
    for value in values:
        if (folded := fold_value(name, value.text)) in index:
            cards.update(index[folded])
        else:
            findings.append(unknown_name(f"no card has the {field.text}", value, known))
    return cards


def deals_to_keep(steps: Sequence[Planned]) -> list[int]:
    """Return the index of each step that deals to a pile which is only ever dealt to: a player's own."""
    shared = {step.source for step in steps} | {step.target for step in steps if step.step.deal is None}
    return [n for n, step in enumerate(steps) if step.target and step.target not in shared]


def laid_face_up(deck: Deck, rules: Rules | None) -> set[str]:
    """Return the ids of the cards that are sure to go from the box to a pile that lies face up."""
    # A step may name cards that an edition or a selection lacks, which is no fault here.
    steps = plan(deck, rules)[0] if rules else []
    face_up: set[Card] = set()
    taken: set[Card] = set()
    for each in (step for step in steps if step.source == BOX):
        if each.step.face_up and each.needs(players=1) is None:
            face_up |= each.cards - taken
        taken |= each.cards
    return {card.id for card in face_up}


def deal(deck: Deck, steps: Sequence[Planned], players: int, rng: Random) -> Dealt:
    """Set up one game, with every pile shuffled."""
    dealt = _carry_out(deck, steps, players, lambda _, cards: rng.shuffle(cards))
    for pile in dealt.piles.values():
        rng.shuffle(pile)
    return dealt


def _carry_out(
    deck: Deck, steps: Sequence[Planned], players: int, arrange: Callable[[Planned, list[Card]], None]
) -> Dealt:
    """`arrange` orders the cards that a step chooses among, and it takes the first."""
    piles = {BOX: [card for card in deck.cards for _ in range(card.count)]}
    hands: list[list[Card]] = [[] for _ in range(players)]
    for step in steps:
        source = piles[step.source]
        taken = [card for card in source if card in step.cards]
        left = [card for card in source if card not in step.cards]
        if (number := step.needs(players)) is not None:
            arrange(step, taken)
            taken, left = taken[:number], left + taken[number:]
        piles[step.source] = left
        if step.target:
            piles.setdefault(step.target, []).extend(taken)
        else:
            for seat, hand in enumerate(hands):
                hand.extend(taken[seat::players])
    return Dealt(piles, hands)


def check_setup(deck: Deck, rules: Rules) -> Iterator[Finding]:
    steps, findings = plan(deck, rules)
    if findings:
        yield from findings
        return
    counts = list(rules.player_counts or [1])
    for number, step in enumerate(steps):
        short = {
            players: found
            for players in counts
            if (needed := step.needs(players))
            and (found := _fewest(deck, steps[:number], step, players)) < needed
        }
        if short:
            yield _shortage(deck, rules, step, short)
            # Later steps would only repeat the same shortage.
            counts = [players for players in counts if players not in short]


def _fewest(deck: Deck, earlier: Sequence[Planned], step: Planned, players: int) -> int:
    """Count the cards that `step` finds, when every earlier shuffle has gone against it."""
    dealt = _carry_out(deck, earlier, players, partial(_arrange_against, step))
    return sum(card in step.cards for card in dealt.piles[step.source])


def _arrange_against(later: Planned, step: Planned, cards: list[Card]) -> None:
    feeds_it = bool(step.target) and step.target == later.source
    cards.sort(key=lambda card: (card in later.cards) == feeds_it)


def _shortage(deck: Deck, rules: Rules, planned: Planned, short: dict[int, int]) -> Finding:
    step = planned.step
    (fewest, found), most = next(iter(short.items())), max(short)
    selection = step.move.values() if isinstance(step.move, dict) else ()
    what = " ".join([*(" or ".join(value.text for value in values) for values in selection), "card"])
    message = f"set-up needs {counted(planned.needs(fewest) or 0, what)}, "
    message += f"and {step.from_.text or 'the deck'} has {found}"
    if rules.players is not None:
        message = f"with {counted(fewest, 'player')}, {message}"
    remedy = f"Add cards, or change the step at {step.place}"
    if most > fewest:
        remedy = f"It falls short up to {most} players too. {remedy}"
    cards = [card for card in deck.cards if card in planned.cards] if selection else []
    finding = error("setup-fails", cards[0].place_of("count") if cards else deck.place, message, remedy)
    return replace(finding, card_ids=tuple(card.id for card in cards))
