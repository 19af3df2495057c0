"""The ten actions: who may take which, with what, on which dog. A move's target is a dog's index."""

from collections.abc import Iterator

from pnp.games.engine import Move
from pnp.games.tollkeepers.pieces import (
    AFRAID,
    ATTACKED,
    CONQUERED,
    DEFENDED,
    IN_TROUBLE,
    PENDING,
    WALKING,
    Dog,
    View,
    access_cost,
)
from pnp.games.tollkeepers.tables import ATTACKER, BEAST, DEFENDER, ROLES, WALKER

DRAW = Move("draw")


def legal_moves(view: View) -> list[Move]:
    hand = _Hand(view)
    own = [(index, dog) for index, dog in enumerate(view.dogs) if dog.owner == view.seat]
    if troubled := [(index, dog) for index, dog in own if dog.state in IN_TROUBLE]:
        return [
            move for index, dog in troubled for move in [*hand.saves(index, dog)] or [Move("draw", (), index)]
        ]
    moves = [move for index, dog in own for move in hand.on_own(index, dog)]
    if not any(move.action == "walk" for move in moves):
        moves += (Move("add dog", (walker,)) for walker in hand.walkers)
    for index, dog in enumerate(view.dogs):
        if dog.owner != view.seat and access_cost(view, dog) <= view.bones[view.seat]:
            moves += hand.on_rival(index, dog)
    return moves or [DRAW]


class _Hand:
    """One player's different cards, by role."""

    def __init__(self, view: View) -> None:
        self.cards, self.tables = view.hand, view.tables
        self.of: dict[str, list[str]] = {role: [] for role in ROLES}
        for card in sorted(set(view.hand)):
            self.of.get(view.tables.role[card], []).append(card)
        self.walkers = [card for card in self.of[WALKER] if card in view.tables.realm]

    def on_own(self, index: int, dog: Dog) -> Iterator[Move]:
        if dog.state in (WALKING, DEFENDED, PENDING, CONQUERED):
            yield from self._walks(index, dog)
            yield from self.saves(index, dog)
            yield from self._gifts(index, dog)

    def on_rival(self, index: int, dog: Dog) -> Iterator[Move]:
        if dog.state == WALKING:
            attackers = (card for card in self.of[ATTACKER] if (card, dog.realm) in self.tables.reach)
            yield from (Move("attack", (card,), index) for card in attackers)
            return
        if dog.state == ATTACKED and dog.attacker in self.cards:
            yield Move("attack+", (dog.attacker,), index)
        elif dog.state == AFRAID and dog.beast in self.cards:
            yield Move("punish+", (dog.beast,), index)
        elif dog.state == PENDING:
            beasts = (card for card in self.of[BEAST] if (dog.attacker, card) in self.tables.bailiffs)
            yield from (Move("punish", (card,), index) for card in beasts)
            yield from self._walks(index, dog)
        yield from self.saves(index, dog)
        yield from self._gifts(index, dog)

    def saves(self, index: int, dog: Dog) -> Iterator[Move]:
        """Yield each way to defend, rescue or free a dog."""
        defenders = [card for card in self.of[DEFENDER] if (dog.attacker, card) in self.tables.tribute]
        if dog.state in (ATTACKED, PENDING):
            action = "defend" if dog.state == ATTACKED else "rescue"
            yield from (Move(action, (card,), index) for card in defenders)
        elif dog.state == AFRAID:
            walkers = [card for card in self.walkers if (dog.beast, card) in self.tables.escapes]
            for action, cards in (("defend", defenders), ("escape", walkers)):
                yield from (Move(action, (card, card), index) for card in cards if self.cards.count(card) > 1)

    def _walks(self, index: int, dog: Dog) -> Iterator[Move]:
        for walker in self.walkers:
            if dog.state == DEFENDED or self.tables.realm[walker] == dog.realm:
                yield Move("walk", (walker,), index)
            else:
                yield from (Move("switch", (defender, walker), index) for defender in self.of[DEFENDER])

    def _gifts(self, index: int, dog: Dog) -> Iterator[Move]:
        if dog.state in (DEFENDED, PENDING, CONQUERED):
            for role in (ATTACKER, DEFENDER, BEAST):
                yield from (Move("give away", (card,), index) for card in self.of[role])
