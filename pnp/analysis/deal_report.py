"""Each hand and pile, by type and by card: as the rules' set-up gives them, or with a hand of any size."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from pnp.analysis.questions import chance_as_json, check_hand, range_as_json
from pnp.analysis.shuffles import Shuffles, count_chances, size_range
from pnp.analysis.stacks import Stack, Stacks, names_in_sentence
from pnp.analysis.values import ValueGroup, values_by
from pnp.analysis.waiting import Wait
from pnp.analysis.wording import joined
from pnp.model.deck import Deck
from pnp.model.names import counted

#: What the report takes for granted, and what it cannot know.
ASSUMPTIONS = (
    "These odds are exact if each pile is shuffled before cards are taken from it, and after set-up.",
    "pnp cannot know of mulligans, drafts, a card put at a set depth, or searches and reshuffles in play.",
)


class GroupOdds(NamedTuple):
    """The cards of one type, or of one name, in one stack."""

    value: str
    shown: str
    #: The chance of exactly 0, 1, 2... of them.
    exactly: list[Fraction]
    #: Of at least one.
    chance: Fraction
    mean: Fraction
    #: For the first of them, if the stack is a pile to draw from.
    wait: Wait | None

    @property
    def draws(self) -> Fraction | None:
        return self.wait.mean if self.wait else None

    def as_json(self) -> dict[str, Any]:
        draws = None if self.draws is None else float(self.draws)
        return {
            "value": self.value,
            "shown": self.shown,
            **chance_as_json(self.chance),
            "mean": float(self.mean),
            "draws": draws,
        }


class StackOdds(NamedTuple):
    stack: Stack
    size: tuple[int, int]
    #: Only those that it may hold.
    types: list[GroupOdds]
    names: list[GroupOdds]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.stack.name,
            "kind": self.stack.kind,
            "cards": range_as_json(self.size),
            "by_type": [each.as_json() for each in self.types],
            "by_name": [each.as_json() for each in self.names],
        }


@dataclass(frozen=True, slots=True)
class DealReport:
    #: None before any set-up.
    players: int | None
    stacks: tuple[StackOdds, ...]
    #: The cards that no player can start with, by name.
    never_dealt: tuple[ValueGroup, ...] = ()

    def as_json(self) -> dict[str, Any]:
        piles = [each.as_json() for each in self.stacks]
        return {
            "players": self.players,
            "piles": piles,
            "never_dealt": [each.text for each in self.never_dealt],
        }


def report_deal(table: Stacks) -> DealReport:
    """Raises `Invalid`."""
    types, names = _types_and_names(table.deck)
    stacks = [_stack_odds(stack, table.shuffles([stack]), types, names) for stack in table.all]
    dealt = {odds.value for each in stacks if each.stack.kind != "pile" for odds in each.names}
    never = [group for group in names if group.text not in dealt] if table.dealt else []
    return DealReport(table.players, tuple(stacks), tuple(never))


def report_hands(table: Stacks, cards: int, piles: Sequence[str]) -> DealReport:
    """Draw a hand from the piles that are named, shuffled together, or else from each. Raises `Invalid`."""
    check_hand(cards)
    types, names = _types_and_names(table.deck)
    stacks = []
    for sources in table.to_draw_from(piles):
        if size := min(cards, size_range(table.shuffles(sources).chances())[0]):
            title = f"{counted(size, 'card')} from {names_in_sentence(sources)}"
            hand = Stack(title, joined([each.name for each in sources]), "drawn", title)
            stacks.append(_stack_odds(hand, table.shuffles(sources, size), types, names))
            stacks += [_stack_odds(pile, table.shuffles([pile]), types, names) for pile in sources]
    return DealReport(table.players if table.is_set_up else None, tuple(stacks))


def _types_and_names(deck: Deck) -> tuple[list[ValueGroup], list[ValueGroup]]:
    printed = [card for card in deck.cards if card.count]
    types = list(values_by(deck, "type", printed).groups.values()) if any(c.type for c in printed) else []
    return types, list(values_by(deck, "name", printed).groups.values())


def _stack_odds(
    stack: Stack, shuffles: Shuffles, types: list[ValueGroup], names: list[ValueGroup]
) -> StackOdds:
    by_type, by_name = (_odds(stack, shuffles, groups) for groups in (types, names))
    return StackOdds(stack, size_range(shuffles.chances()), by_type, by_name)


def _odds(stack: Stack, shuffles: Shuffles, groups: list[ValueGroup]) -> list[GroupOdds]:
    """A large deck has thousands of names, but few that differ in their odds."""
    found, known = [], dict[Hashable, GroupOdds]()
    for group in groups:
        if (likeness := shuffles.likeness(group.cards)) not in known:
            wait = Wait(shuffles, group.cards) if stack.kind == "pile" else None
            exactly = count_chances(shuffles.chances([group.cards]))
            mean = sum((count * chance for count, chance in enumerate(exactly) if chance), Fraction())
            known[likeness] = GroupOdds("", "", exactly, 1 - exactly[0], mean, wait)
        found.append(known[likeness]._replace(value=group.text, shown=group.shown))
    return [odds for odds in found if odds.chance]
