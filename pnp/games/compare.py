"""Sets the playtests of two versions of a deck side by side."""

from typing import Any, Literal, NamedTuple

from pnp.games.estimates import Estimate, share
from pnp.games.results import Results


class Difference(NamedTuple):
    """One measure in both. `change` is this deck's value less the other's."""

    measure: str
    unit: Literal["turns", "share"]
    this: float
    other: float
    change: Estimate

    @property
    def clear(self) -> bool:
        """Whether the change is more than luck explains, at 95% confidence."""
        return self.change.low > 0 or self.change.high < 0

    def as_json(self) -> dict[str, Any]:
        return {
            "measure": self.measure,
            "unit": self.unit,
            "this": round(self.this, 4),
            "other": round(self.other, 4),
            "change": self.change.as_json(),
            "clear": self.clear,
        }


def compare(this: Results, other: Results) -> list[Difference]:
    """Compare length, unfinished games, each seat's wins and each ending, for one number of players."""
    shares = {"Unfinished": (share(this.unfinished, this.games), share(other.unfinished, other.games))}
    for seat, rates in enumerate(zip(this.win_rates, other.win_rates, strict=True), 1):
        shares[f"Seat {seat} wins"] = rates
    for ending in {**this.endings, **other.endings}:
        here, there = (share(each.endings.get(ending, 0), each.finished) for each in (this, other))
        shares[f"Ending: {ending}"] = here, there
    rows = [Difference(name, "share", a.value, b.value, a.minus(b)) for name, (a, b) in shares.items()]
    if (a := this.turns) and (b := other.turns):
        rows.insert(0, Difference("Mean turns", "turns", a.value, b.value, a.minus(b)))
    return rows
