"""One game of Tollkeepers: what each action does, and how the game ends."""

from collections.abc import Iterable
from types import MappingProxyType

from pnp.games.engine import Engine, Move, Outcome, player
from pnp.games.kit import Kit
from pnp.games.tollkeepers import bot, helpful_bot
from pnp.games.tollkeepers.moves import legal_moves
from pnp.games.tollkeepers.pieces import (
    AFRAID,
    ATTACKED,
    CONQUERED,
    DEFENDED,
    FLEA,
    HOME,
    PENDING,
    STATES,
    WALKING,
    Dog,
    Settings,
    View,
    access_cost,
    reward,
)
from pnp.games.tollkeepers.scoring import EMPTY_PILE, score, victory
from pnp.games.tollkeepers.tables import DRAW_PILE, WALKER, check_deck, read_tables
from pnp.model.findings import Finding
from pnp.model.names import counted

RESTART = Move("restart")


class Tollkeepers(Engine):
    Settings = Settings
    CARDS = (FLEA,)
    STATES = STATES
    BOTS = MappingProxyType({"helpful": helpful_bot.choose})
    choose = staticmethod(bot.choose)

    @classmethod
    def check(cls, kit: Kit) -> Iterable[Finding]:
        return check_deck(kit)

    def set_up(self) -> None:
        self.settings: Settings = self.kit.settings
        self.tables = read_tables(self.kit)
        self.draw_pile, self.on_dogs = self.pile(DRAW_PILE), self.pile("On dogs")
        self.dogs: list[Dog] = []
        self.bones = [0] * self.players
        self.scores: list[int] = []
        self.must_restart = False

    def view(self, seat: int) -> View:
        return View(
            seat,
            tuple(self.hands[seat]),
            tuple(map(len, self.hands)),
            tuple(self.dogs),
            tuple(self.bones),
            len(self.draw_pile),
            self.tables,
            self.settings,
        )

    def legal_moves(self) -> list[Move]:
        return [RESTART] if self.must_restart else legal_moves(self.view(self.seat))

    def describe(self, move: Move) -> str:
        words = super().describe(move._replace(target=None))
        if move.target is None:
            return words
        return f"{words} on dog {move.target + 1} ({player(self.dogs[move.target].owner)})"

    def apply(self, move: Move) -> None:
        if move == RESTART:
            self.deal()
            self.set_up()
            self.seat, self.turns = 0, self.turns + 1
            return
        for card in move.cards:
            self.hands[self.seat].remove(card)
        self.on_dogs += move.cards
        self.played += move.cards
        if move.target is not None:
            self._act_on(move.target, move)
        elif move.cards:
            dog = Dog(self.seat, self.tables.realm[move.cards[0]], steps=0)
            self.dogs.append(self._advanced(dog, move.cards))
            self._tell_of(len(self.dogs) - 1)
            self._earn(self.seat, self.settings.bones_for_dog)
        else:
            self._draw(1)
        self.states.update([dog.state for dog in self.dogs if dog.state != HOME])
        if self.outcome is None:
            self._end_turn()

    def _act_on(self, index: int, move: Move) -> None:
        dog, view = self.dogs[index], self.view(self.seat)
        self._earn(self.seat, -access_cost(view, dog))
        self._earn(self.seat, reward(view, move.action, dog))
        self.dogs[index] = self._advanced(self._changed(dog, move), move.cards)
        if self.outcome is None:
            self._tell_of(index)

    def _changed(self, dog: Dog, move: Move) -> Dog:
        match move.action, move.cards:
            case "walk" | "switch" | "escape", (*_, walker):
                return Dog(dog.owner, self.tables.realm[walker], dog.steps)
            case "attack", (attacker,):
                delay = self.settings.flea_rounds - 1 if attacker == FLEA else 0
                return dog._replace(state=ATTACKED, attacker=attacker, delay=delay, extra=0)
            case "attack+", _:
                return dog._replace(extra=dog.extra + 1)
            case "punish", (beast,):
                return dog._replace(state=AFRAID, beast=beast, bailiff=self.seat, extra=0)
            case "punish+", _:
                return dog._replace(bailiff=self.seat, extra=dog.extra + 1)
            case "defend" | "rescue", _:
                return dog._replace(state=DEFENDED)
            case "draw", _:
                return self._unpaid(dog)
        return dog

    def _advanced(self, dog: Dog, cards: tuple[str, ...]) -> Dog:
        """Count the cards just played on a dog. With enough, it is home as soon as it is safe."""
        counts_all = self.settings.every_card_counts
        steps = dog.steps + sum(counts_all or self.tables.role[card] == WALKER for card in cards)
        is_safe = dog.state == WALKING or (counts_all and dog.state == DEFENDED)
        if is_safe and steps >= self.settings.steps_home:
            return Dog(dog.owner, dog.realm, steps, HOME)
        return dog._replace(steps=steps)

    def _unpaid(self, dog: Dog) -> Dog:
        afraid = dog.state == AFRAID
        self._draw(
            dog.extra + (self.settings.draw_when_afraid if afraid else self.settings.draw_when_attacked)
        )
        if self.outcome is not None:
            return dog
        if afraid:
            self._earn(dog.bailiff, self.settings.bones_for_conquest)
            return Dog(dog.bailiff, dog.realm, dog.steps, CONQUERED)
        return (
            dog._replace(delay=dog.delay - 1, extra=0) if dog.delay else dog._replace(state=PENDING, extra=0)
        )

    def _draw(self, cards: int) -> None:
        for _ in range(cards):
            if not self.draw_pile:
                self._finish(self.seat, EMPTY_PILE)
                return
            self.hands[self.seat].append(card := self.draw_pile.pop())
            self.say(f"{player(self.seat)} draws {card}")

    def _earn(self, seat: int, bones: int) -> None:
        if bones:
            self.bones[seat] += bones
            self.say(f"{player(seat)} {'gains' if bones > 0 else 'pays'} {counted(abs(bones), 'Bone')}")

    def _tell_of(self, index: int) -> None:
        dog = self.dogs[index]
        cards = counted(dog.steps, "card")
        how_far = f"with {cards}" if self.settings.every_card_counts else f"on step {dog.steps}"
        self.say(f"dog {index + 1} ({player(dog.owner)}) is {dog.state.lower()} in {dog.realm}, {how_far}")

    def _end_turn(self) -> None:
        owners = {dog.owner for dog in self.dogs}
        # A conquest can give a dog to a rival whose hand is already empty.
        for seat in self._seats_from(self.seat):
            hand = self.hands[seat]
            if (seat == self.seat or not hand) and (ending := victory(hand, seat in owners, self.tables)):
                self._finish(seat, ending)
                return
        if self.seat not in owners and len(self.hands[self.seat]) >= self.settings.restart_hand:
            self.must_restart = True
        else:
            self.next_turn()

    def _finish(self, ender: int, ending: str) -> None:
        view = self.view(ender)
        self.scores = [score(view, seat, ending if seat == ender else None) for seat in range(self.players)]
        self.say(f"{player(ender)} ends the game. Scores: {', '.join(map(str, self.scores))}")
        winner = max(self._seats_from(ender), key=lambda seat: (self.scores[seat], -len(self.hands[seat])))
        self.outcome = Outcome(winner, ending)

    def _seats_from(self, first: int) -> list[int]:
        return [*range(first, self.players), *range(first)]
