"""One game of Doggos: turns, actions, and the moments between them."""

from collections.abc import Iterable, Sequence

from pnp.games.doggos import bot
from pnp.games.doggos.answers import plays
from pnp.games.doggos.cards import (
    ADOPTION,
    AIMED,
    FOOD,
    REGULARS,
    STEAL,
    TRICKS,
    TYPES,
    Settings,
    check_deck,
)
from pnp.games.doggos.effects import draw, play_card
from pnp.games.doggos.table import PASS, Ask, Flow, Table, View
from pnp.games.engine import Move, player
from pnp.games.kit import Kit
from pnp.model.findings import Finding

DRAW, PAY, EAT = Move("draw"), Move("pay", (FOOD,)), Move("eat", (FOOD,))
_SEARCHES = {card: Move("search", (card,)) for card in TRICKS}


class Doggos(Table):
    Settings = Settings
    CARDS = tuple(TYPES)
    choose = staticmethod(bot.choose)

    @classmethod
    def check(cls, kit: Kit) -> Iterable[Finding]:
        return check_deck(kit)

    def set_up(self) -> None:
        super().set_up()
        self._flow = self._race()
        self._ask = next(self._flow)
        self.seat = self._ask.seat

    def legal_moves(self) -> Sequence[Move]:
        return self._ask.moves

    def apply(self, move: Move) -> None:
        self._ask = self._flow.send(move)
        self.seat = self._ask.seat

    def describe(self, move: Move) -> str:
        return "" if move == PASS else super().describe(move)

    def view(self, seat: int) -> View:
        return View(
            seat,
            tuple(self.hands[seat]),
            tuple(map(len, self.hands)),
            tuple(self.paid),
            tuple(self.trash),
            len(self.boneyard),
            self.active,
            self.actions,
            self._ask.about if seat == self.seat else None,
            tuple(self.seen[seat]),
            self.settings,
        )

    def _race(self) -> Flow[None]:
        while True:
            yield from self._turn(self.active)
            self.active = (self.rivals(self.active) or self.racing)[0]
            self.turns += 1

    def _turn(self, seat: int) -> Flow[None]:
        self.actions = 1 if seat in self.marked else self.settings.actions
        self.marked.discard(seat)
        self.food_played, self.cut_short = 0, False
        while self.actions:
            yield from self._offer_rivals_specials(seat)
            if self.actions:
                yield from self._act(seat, (yield Ask(seat, self._options(seat))))
        if self.settings.specials_after_last_action:
            yield from self._offer_rivals_specials(seat)
        yield from self._offer_specials(seat)
        while len(self.hands[seat]) > self.settings.hand_limit:
            yield from self.discard(seat)

    def _offer_rivals_specials(self, seat: int) -> Flow[None]:
        for rival in self.rivals(seat):
            if STEAL in self.hands[rival] or ADOPTION in self.hands[rival]:
                yield from self._offer_specials(rival)

    def _offer_specials(self, seat: int) -> Flow[None]:
        while (moves := self._specials(seat)) and (move := (yield Ask(seat, [PASS, *moves]))) != PASS:
            yield from self._act(seat, move)

    def _specials(self, seat: int) -> list[Move]:
        """Return the Specials that need no card to answer."""
        hand = self.hands[seat]
        moves = [*plays(STEAL, self.rivals(seat))] if STEAL in hand else []
        if ADOPTION in hand and self.paid_up(seat) and self.may_draw(seat):
            moves += plays(ADOPTION)
        return moves

    def _options(self, seat: int) -> list[Move]:
        hand, moves = self.hands[seat], [DRAW]
        if FOOD in hand and self.food_played < self.settings.food_per_turn:
            moves += [EAT] if self.paid_up(seat) else [PAY, EAT]
        for card in REGULARS:
            if card in hand:
                moves += plays(card, self.rivals(seat)) if card in AIMED else plays(card)
        if self.actions >= self.settings.search_cost:
            moves += [_SEARCHES[card] for card in sorted(TRICKS.intersection(self.trash))]
        return moves + self._specials(seat)

    def _act(self, seat: int, move: Move) -> Flow[None]:
        self.event_drawers.clear()
        if move.action == "play":
            if move.cards[0] in REGULARS:
                self.actions -= 1
            yield from play_card(self, seat, move)
        elif move.action == "search":
            self.trash.remove(move.cards[0])
            self.hands[seat] += move.cards
            self.end_turn_of(seat)
        elif move == DRAW:
            self.actions -= 1
            yield from draw(self, seat, 1)
        else:
            self.actions -= 1
            yield from self._play_food(seat, move)

    def _play_food(self, seat: int, move: Move) -> Flow[None]:
        self.food_played += 1
        if move == EAT:
            self.spend(seat, FOOD)
            yield from draw(self, seat, self.settings.food_draws, FOOD)
        else:
            self.hands[seat].remove(FOOD)
            self.played.append(FOOD)
            self.paid[seat] += 1
            self.say(f"{player(seat)} has paid Fink {self.paid[seat]}")
