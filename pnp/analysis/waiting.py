"""How many cards are drawn from a shuffled pile until a certain one turns up."""

from bisect import bisect_left
from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import Any

from pnp.analysis.questions import chance_as_json
from pnp.analysis.shuffles import Shuffles
from pnp.model.deck import Card


class Wait:
    """For the first of some cards. Draws include it, and are of the games in which the pile has one."""

    def __init__(self, pile: Shuffles, cards: Collection[Card]) -> None:
        """Raises `Invalid`."""
        self._piles = [
            (size, copies, chance) for (size, (copies,)), chance in pile.chances([cards]).items() if copies
        ]
        #: That the pile has one at all. The rest means nothing if this is 0.
        self.chance = sum((chance for _, _, chance in self._piles), Fraction())

    @cached_property
    def mean(self) -> Fraction:
        # The copies cut the rest of the pile into runs, whose lengths are equal on average.
        return sum(chance * (size + 1) / (copies + 1) for size, copies, chance in self._piles) / self.chance

    @property
    def latest(self) -> int:
        return max(size - copies + 1 for size, copies, _ in self._piles)

    def within(self, draws: int) -> Fraction:
        """Return the chance that it has turned up by then."""
        missed = sum(
            chance * Fraction(comb(max(size - draws, 0), copies), comb(size, copies))
            for size, copies, chance in self._piles
        )
        return 1 - missed / self.chance

    def draws_for(self, chance: Fraction) -> int:
        """Return the fewest draws that find it at least so often."""
        return bisect_left(range(self.latest + 1), chance, key=self.within)

    def as_json(self) -> dict[str, Any]:
        return {
            **chance_as_json(self.chance),
            "mean": float(self.mean),
            "half": self.draws_for(Fraction(1, 2)),
            "nine_in_ten": self.draws_for(Fraction(9, 10)),
            "latest": self.latest,
        }
