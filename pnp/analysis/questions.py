"""The exact chance that a hand holds certain cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from pnp.analysis.shuffles import count_chances, size_range
from pnp.analysis.stacks import Stack, Stacks, names_in_sentence
from pnp.analysis.wording import span
from pnp.model import limits
from pnp.model.deck import Card
from pnp.model.findings import Invalid, too_large
from pnp.model.names import counted

#: For whoever has not said how large a hand is.
USUAL_HAND = 5
#: A longer fraction tells a reader nothing, and Python refuses to write the very longest.
_LONGEST_FRACTION = 10**100


class Wanted(NamedTuple):
    """So many of some cards."""

    words: str
    cards: frozenset[Card]
    least: int = 1
    most: int | None = None

    def accepts(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            return f"at least {self.least:,} of {self.words}"
        if self.least == self.most:
            return f"exactly {self.most:,} of {self.words}" if self.most else f"none of {self.words}"
        return f"{span(self.least, self.most) if self.least else f'at most {self.most:,}'} of {self.words}"


class WantedOdds(NamedTuple):
    """One part of a question, taken alone."""

    wanted: Wanted
    #: The fewest and the most of its cards in what is drawn from.
    copies: tuple[int, int]
    #: The chance of holding exactly 0, 1, 2... of them.
    exactly: list[Fraction]

    @property
    def chance(self) -> Fraction:
        return sum(
            (each for count, each in enumerate(self.exactly) if self.wanted.accepts(count)), Fraction()
        )


@dataclass(frozen=True, slots=True)
class Odds:
    #: That every part holds at once.
    chance: Fraction
    parts: tuple[WantedOdds, ...]
    stacks: tuple[Stack, ...]
    #: The fewest and the most cards in those together.
    size: tuple[int, int]
    #: How many are drawn from them, or None if they are looked at whole, as an opening hand is.
    drawn: int | None
    #: None before any set-up.
    players: int | None

    @property
    def has_overlap(self) -> bool:
        groups = [{card for card in part.wanted.cards if card.count} for part in self.parts]
        return sum(map(len, groups)) > len(set().union(*groups))

    @property
    def source(self) -> str:
        """Say what is looked at, such as "7 cards from the deck"."""
        names = names_in_sentence(self.stacks)
        if self.drawn is not None:
            return f"{counted(self.drawn, 'card')} from {names}"
        if [stack.kind for stack in self.stacks] == ["hand"]:
            return f"an opening hand of {span(*self.size)}"
        return f"a player's {names}" if all(stack.kind != "pile" for stack in self.stacks) else names

    def as_json(self) -> dict[str, Any]:
        return {
            **chance_as_json(self.chance),
            "hand": self.drawn,
            "players": self.players,
            "piles": [stack.name for stack in self.stacks],
            "cards": range_as_json(self.size),
            "of": [
                {
                    "cards": part.wanted.words,
                    "at_least": part.wanted.least,
                    "at_most": part.wanted.most,
                    "copies": range_as_json(part.copies),
                    **chance_as_json(part.chance),
                    "exactly": list(map(float, part.exactly)),
                }
                for part in self.parts
            ],
        }


def chance_as_json(chance: Fraction) -> dict[str, Any]:
    fraction = f"{chance.numerator}/{chance.denominator}" if chance.denominator < _LONGEST_FRACTION else None
    return {"probability": float(chance), "fraction": fraction}


def range_as_json(ends: tuple[int, int]) -> dict[str, int]:
    return {"min": ends[0], "max": ends[1]}


def odds_of(table: Stacks, wanted: Sequence[Wanted], drawn: int | None, piles: Sequence[str] = ()) -> Odds:
    """Draw from the piles that are named, shuffled together, or else from those that have the cards.

    With no number to draw, look at them whole, or else at what a player is dealt. Raises `Invalid`.
    """
    _check(wanted, drawn)
    stacks = table.named(piles) or _stacks_with(table, wanted, drawn)
    whole = table.shuffles(stacks)
    size = size_range(whole.chances())
    if drawn is not None and drawn > size[0]:
        names = names_in_sentence(stacks)
        when = f"with {counted(table.players, 'player')}, " if table.is_set_up else ""
        there_are = "is only 1 card" if size == (1, 1) else f"are only {span(*size)} cards"
        message = f"{when}there {there_are} in {names}, too few to draw {drawn:,}"
        has_others = any(pile not in stacks for pile in table.piles)
        raise Invalid(
            message,
            "Draw fewer, or shuffle in the other piles with --pile all." if has_others else "Draw fewer.",
        )
    hand = table.shuffles(stacks, drawn)
    parts = []
    for each in wanted:
        there = [holding.counts[0] for holding in whole.chances([each.cards])]
        parts.append(WantedOdds(each, (min(there), max(there)), count_chances(hand.chances([each.cards]))))
    ceiling = max(each.least if each.most is None else each.most + 1 for each in wanted)
    chance = sum(
        (
            share
            for holding, share in hand.chances([each.cards for each in wanted], ceiling).items()
            if all(map(Wanted.accepts, wanted, holding.counts))
        ),
        Fraction(),
    )
    return Odds(chance, tuple(parts), tuple(stacks), size, drawn, table.players if table.is_set_up else None)


def check_hand(cards: int) -> None:
    """Raises `Invalid`."""
    if cards > limits.CARDS_IN_A_HAND:
        raise too_large("too many cards in a hand", limits.CARDS_IN_A_HAND, "Draw fewer.")


def _check(wanted: Sequence[Wanted], drawn: int | None) -> None:
    if len(wanted) > limits.PARTS_IN_A_QUESTION:
        raise too_large(
            "too many kinds of card in one question", limits.PARTS_IN_A_QUESTION, "Ask for fewer."
        )
    check_hand(drawn or 0)
    for each in wanted:
        if each.most is not None and each.most < each.least:
            message = f"no hand has at least {each.least:,} and at most {each.most:,} of {each.words}"
            raise Invalid(message, "Swap the numbers.")


def _stacks_with(table: Stacks, wanted: Sequence[Wanted], drawn: int | None) -> list[Stack]:
    cards = frozenset().union(*(each.cards for each in wanted))
    if drawn is None:
        if not table.dealt:
            raise Invalid("the set-up deals no hands", "Say how many cards to draw, with --hand.")
        return table.holding(cards, table.dealt) or table.dealt[:1]
    printed = [card for card in cards if card.count]
    found = table.holding(printed or cards, table.piles) or table.piles
    if not found:
        raise Invalid("the set-up leaves no pile to draw from", "Leave out --hand, to ask about the deal.")
    # Once hands are dealt, players go on drawing from the same pile, and not from a supply.
    draw_pile = table.pile_dealt_from if table.dealt else None
    return [draw_pile] if draw_pile and draw_pile in found else found
