"""Shares and means, each with its 95% confidence interval."""

from collections.abc import Mapping
from math import hypot, sqrt
from typing import NamedTuple

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def minus(self, other: "Estimate") -> "Estimate":
        """Return the difference from an independent estimate. For shares this is Newcombe's interval."""
        change = self.value - other.value
        return Estimate(
            change,
            change - hypot(self.value - self.low, other.high - other.value),
            change + hypot(self.high - self.value, other.value - other.low),
        )

    def as_json(self) -> dict[str, float]:
        return {name: round(number, 4) for name, number in self._asdict().items()}


def share(hits: int, tries: int) -> Estimate:
    """Use Wilson's interval, which stays honest near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    rate, weight = hits / tries, _Z**2 / tries
    centre = (rate + weight / 2) / (1 + weight)
    reach = _Z * sqrt(rate * (1 - rate) / tries + weight / (4 * tries)) / (1 + weight)
    return Estimate(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


def mean(times_seen: Mapping[int, int]) -> Estimate | None:
    if not (size := sum(times_seen.values())):
        return None
    total = sum(number * times for number, times in times_seen.items())
    squares = sum(number**2 * times for number, times in times_seen.items())
    reach = _Z * sqrt((size * squares - total**2) / (size**2 * max(size - 1, 1)))
    return Estimate(total / size, total / size - reach, total / size + reach)


def percentile(times_seen: Mapping[int, int], per_cent: int) -> int | None:
    """Return the least number that `per_cent` of those seen do not exceed."""
    size, passed = sum(times_seen.values()), 0
    for number in sorted(times_seen):
        passed += times_seen[number]
        if 100 * passed >= per_cent * size:
            return number
    return None
