"""`same_size`, across a deck: each group of text gets the size of the side that has least room for it.

A side is first laid out alone, and then again with its groups' sizes in its request. Both steps are pure,
so the cache needs to know nothing of how one card bears on another.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pnp.layout.crowding import lay_out_to_fit
from pnp.layout.group_sizes import SizesByGroup
from pnp.layout.lay_out import LayoutOptions, SideRequest
from pnp.layout.reader import DeckReader
from pnp.layout.template import Layout
from pnp.model.deck import Card, Deck
from pnp.model.findings import DeckError
from pnp.model.stock import BLEED


class SideName(NamedTuple):
    card: str
    copy: int
    is_back: bool


class GroupedSide(NamedTuple):
    """A side that is printed, and whose layout has `same_size`."""

    card: Card
    is_back: bool
    layout: Layout
    #: How many of its copies differ from each other.
    copies: int


#: Gives the request for one copy of a side.
Requester = Callable[[GroupedSide, int], SideRequest]
#: For each group, the two sides that set it smallest: any side then knows the least of all the others.
Tightest = dict[str, list[tuple[float, SideName]]]


class SameSizes:
    def __init__(self, deck: Deck, reader: DeckReader) -> None:
        self._deck, self._reader = deck, reader
        # Sizes must not depend on what a command or a screen asks of the faces.
        self._options = LayoutOptions(max(BLEED, deck.print.bleed))

    def tightest(self, sides: tuple[GroupedSide, ...], request_for: Requester) -> Tightest:
        """It is kept, so that typing on one card does not go through all the others."""
        return self._reader.cache.get(
            ("tightest", self._deck, sides), partial(self._measure, sides, request_for)
        )

    def with_sizes(self, request: SideRequest, name: SideName, tightest: Tightest) -> SideRequest:
        """Add its groups' sizes to a request, which takes the place of the deck's side of that name."""
        alone = self._alone(request)
        sizes: dict[str, float] = {}
        for group, size in alone:
            others = (least for least, other in tightest.get(group, ()) if other != name)
            sizes[group] = min(size, sizes.get(group, size), *others)
        if all(size == sizes[group] for group, size in alone):
            return request
        return request._replace(group_sizes=tuple(sizes.items()))

    def _alone(self, request: SideRequest) -> SizesByGroup:
        plain = request._replace(options=self._options)
        try:
            return self._reader.cache.get(plain.key, partial(lay_out_to_fit, plain, self._reader)).group_sizes
        except DeckError:
            # It is raised again, with its card's name, when the side is laid out in earnest.
            return ()

    def _measure(self, sides: Iterable[GroupedSide], request_for: Requester) -> Tightest:
        sizes: dict[str, dict[SideName, float]] = defaultdict(dict)
        for side in sides:
            for copy in range(1, side.copies + 1):
                name = SideName(side.card.id, copy, side.is_back)
                for group, size in self._alone(request_for(side, copy)):
                    sizes[group][name] = min(size, sizes[group].get(name, size))
        return {
            group: sorted((size, name) for name, size in members.items())[:2]
            for group, members in sizes.items()
        }
