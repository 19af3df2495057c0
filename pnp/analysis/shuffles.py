"""The exact chances of what a pile holds, after cards have been shuffled and moved about.

Cards are not followed one by one. Each has a *route*: the next draw that it takes part in, with one route
for if it is taken and another for if it is left. Cards with one route are interchangeable, so a state is
just how many are on each route, and states that come out alike are merged after every draw.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from pnp.model import limits
from pnp.model.deck import Card
from pnp.model.findings import Invalid, too_large
from pnp.rules.setup import BOX


class Transfer(NamedTuple):
    """Those of `cards` that are in one pile go to another: all of them, or `number` at random."""

    source: str
    target: str
    cards: frozenset[Card]
    number: int | None = None


class Holding(NamedTuple):
    """One way in which the pile can turn out."""

    size: int
    #: How many of its cards are in each of the groups that were asked about.
    counts: tuple[int, ...]


Chances = dict[Holding, Fraction]


class _Route(NamedTuple):
    #: The index of the transfer that draws among such cards.
    draw: int
    #: Each is the number of another route.
    taken: int
    left: int
    can_arrive: bool


#: The numbers of the two routes that end: anywhere else, and in the pile.
_ELSEWHERE, _ARRIVED = 0, 1
#: A route's number, and a bit for each group that its cards are in.
_Sort = tuple[int, int]
#: About as many cards in a draw double the cost of its arithmetic.
_CARDS_PER_STEP = 20


class _State(NamedTuple):
    waiting: tuple[tuple[_Sort, int], ...]
    arrived: Holding


class Shuffles:
    """Every way in which transfers can fill one pile, from a box that holds all the cards."""

    def __init__(self, cards: Collection[Card], transfers: Sequence[Transfer], pile: str) -> None:
        self._transfers = transfers
        self._routes = [_Route(-1, _ELSEWHERE, _ELSEWHERE, False), _Route(-1, _ARRIVED, _ARRIVED, True)]
        self._route_of = self._find_routes(cards, pile)
        self._copies: Counter[int] = Counter()
        for card, route in self._route_of.items():
            self._copies[route] += card.count
        self._known: dict[tuple[_State, int | None], Chances] = {}
        self._steps = 0

    def may_hold(self, card: Card) -> bool:
        """Say whether any steps lead it to the pile, even if its count is 0."""
        return self._routes[self._route_of.get(card, _ELSEWHERE)].can_arrive

    def likeness(self, cards: Collection[Card]) -> Hashable:
        """Return what is equal for two groups of cards that are sure to have the same chances."""
        copies: Counter[int] = Counter()
        for card in cards:
            copies[self._route_of.get(card, _ELSEWHERE)] += card.count
        return frozenset(copies.items())

    def chances(self, groups: Sequence[Collection[Card]] = (), ceiling: int | None = None) -> Chances:
        """Return the chance of each outcome. A count past `ceiling` is given as that. Raises `Invalid`."""
        start = self._start(groups, ceiling)
        if (start, ceiling) not in self._known:
            states = {start: Fraction(1)}
            for draw in sorted({route.draw for route in self._routes[_ARRIVED + 1 :]}):
                after: dict[_State, Fraction] = defaultdict(Fraction)
                for state, chance in states.items():
                    for outcome, share in self._outcomes(state, draw, ceiling):
                        after[outcome] += chance * share
                states = after
            self._known[start, ceiling] = {state.arrived: chance for state, chance in states.items()}
        return self._known[start, ceiling]

    def _find_routes(self, cards: Collection[Card], pile: str) -> dict[Card, int]:
        """Work back from the end, keeping for each pile the route of a card that lies there."""
        ahead: dict[str, dict[Card, int]] = defaultdict(dict, {pile: dict.fromkeys(cards, _ARRIVED)})
        for index, transfer in reversed(list(enumerate(self._transfers))):
            source, target = ahead[transfer.source], ahead[transfer.target]
            forks = {
                card: (target.get(card, _ELSEWHERE), source.get(card, _ELSEWHERE)) for card in transfer.cards
            }
            if transfer.number is None:
                source |= {card: taken for card, (taken, _) in forks.items()}
            elif set(forks.values()) - {(_ELSEWHERE, _ELSEWHERE)}:
                numbers = {fork: self._add_route(index, *fork) for fork in sorted(set(forks.values()))}
                source |= {card: numbers[fork] for card, fork in forks.items()}
        return ahead[BOX]

    def _add_route(self, draw: int, taken: int, left: int) -> int:
        can_arrive = self._routes[taken].can_arrive or self._routes[left].can_arrive
        self._routes.append(_Route(draw, taken, left, can_arrive))
        return len(self._routes) - 1

    def _start(self, groups: Sequence[Collection[Card]], ceiling: int | None) -> _State:
        bits: Counter[Card] = Counter()
        for index, group in enumerate(groups):
            bits.update(dict.fromkeys(group, 1 << index))
        sorts = Counter({(route, 0): number for route, number in self._copies.items()})
        for card, mask in bits.items():
            route = self._route_of.get(card, _ELSEWHERE)
            sorts[route, 0] -= card.count
            sorts[route, mask] += card.count
        state = _State((), Holding(0, (0,) * len(groups)))
        for sort, number in sorts.items():
            state = self._with(state, sort, number, ceiling)
        return state

    def _outcomes(self, state: _State, draw: int, ceiling: int | None) -> Iterator[tuple[_State, Fraction]]:
        """Carry out one draw, by choosing how many to take of each sort in turn."""
        wanted = self._transfers[draw].number or 0
        pool = [item for item in state.waiting if self._routes[item[0][0]].draw == draw]
        others = tuple(item for item in state.waiting if self._routes[item[0][0]].draw != draw)
        size = to_come = sum(number for _, number in pool)
        if size < wanted:
            remedy = "Add cards, or change its steps."
            raise Invalid("after some shuffles, set-up runs out of cards", remedy, "setup-fails")
        ways = {(wanted, state._replace(waiting=others)): 1}
        for (route, mask), number in pool:
            to_come -= number
            before, ways = ways, defaultdict(int)
            for (needed, partial), count in before.items():
                choices = range(max(0, needed - to_come), min(needed, number) + 1)
                self._count_steps(len(choices) * (1 + wanted // _CARDS_PER_STEP))
                for taken in choices:
                    outcome = self._with(partial, (self._routes[route].taken, mask), taken, ceiling)
                    outcome = self._with(outcome, (self._routes[route].left, mask), number - taken, ceiling)
                    ways[needed - taken, outcome] += count * comb(number, taken)
        every_way = comb(size, wanted)
        return ((outcome, Fraction(count, every_way)) for (_, outcome), count in ways.items())

    def _with(self, state: _State, sort: _Sort, number: int, ceiling: int | None) -> _State:
        """Return a state with more cards on a route."""
        route, mask = sort
        if route == _ELSEWHERE or not number:
            return state
        if route == _ARRIVED:
            size, before = state.arrived
            counts = [count + number * (mask >> index & 1) for index, count in enumerate(before)]
            capped = counts if ceiling is None else [min(count, ceiling) for count in counts]
            return _State(state.waiting, Holding(size + number, tuple(capped)))
        waiting = dict(state.waiting)
        sort = sort if self._routes[route].can_arrive else (route, 0)
        waiting[sort] = waiting.get(sort, 0) + number
        return _State(tuple(sorted(waiting.items())), state.arrived)

    def _count_steps(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.STEPS_FOR_ODDS:
            remedy = "Ask about fewer cards at once, or a smaller hand. pnp gives exact odds or none."
            raise too_large("these odds take too many steps to work out", limits.STEPS_FOR_ODDS, remedy)


def count_chances(chances: Chances, group: int = 0) -> list[Fraction]:
    """Return the chance of holding exactly 0, 1, 2... cards of a group."""
    exactly = [Fraction(0)] * (max(holding.counts[group] for holding in chances) + 1)
    for holding, chance in chances.items():
        exactly[holding.counts[group]] += chance
    return exactly


def size_range(chances: Chances) -> tuple[int, int]:
    sizes = [holding.size for holding in chances]
    return min(sizes), max(sizes)
