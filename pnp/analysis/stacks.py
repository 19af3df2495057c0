"""The hands and piles of a deck: as the rules' set-up leaves them, or as its cards' `pile` field has them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from pnp.analysis.shuffles import Shuffles, Transfer, size_range
from pnp.analysis.wording import joined
from pnp.model.deck import Card, Deck
from pnp.model.findings import DeckError, Finding, Invalid
from pnp.model.names import counted, excerpt, suggest
from pnp.model.translation import PILE
from pnp.rules.matching import fold, fold_value
from pnp.rules.schema import Rules
from pnp.rules.setup import BOX, Planned, check_setup, deal, deals_to_keep, plan

# Piles of the rules go by their folded names, none of which has a capital.
_HAND, _OTHER_PLAYERS, _TOGETHER, _DRAWN, _IN_BOX = "Hand", "Others", "Together", "Drawn", "Box "
#: For the cards that name no pile.
_DECK, _REST = "The deck", "The rest"


class Stack(NamedTuple):
    key: str
    name: str
    #: Each player has a `hand` and any `own` piles. A `pile` is shared, and cards are `drawn` from it.
    kind: Literal["hand", "own", "pile", "drawn"]
    #: Its name in the language that the deck is shown in.
    shown: str

    @property
    def title(self) -> str:
        return {"hand": "Each opening hand", "own": f"Each player's {self.shown}"}.get(self.kind, self.shown)


def names_in_sentence(stacks: Sequence[Stack]) -> str:
    return joined([each.shown.lower() if each.shown in (_DECK, _REST) else each.shown for each in stacks])


class Stacks:
    """Without rules, or with no set-up in them, every card is in the pile that it names."""

    def __init__(self, deck: Deck, rules: Rules | None = None, players: int = 1) -> None:
        """Raises `DeckError` if the set-up cannot be carried out for so many players."""
        self.deck, self.players = deck, players
        self._steps: list[Planned] = []
        if rules and rules.setup:
            if findings := setup_failures(deck, rules, players):
                raise DeckError(*findings)
            self._steps = plan(_with_left_out(deck), rules)[0]
        self._own = {self._steps[index].target for index in deals_to_keep(self._steps)}
        self._listed: dict[str, list[Card]] = {}
        for card in deck.cards:
            self._listed.setdefault(_IN_BOX + fold_value("pile", card.pile), []).append(card)
        self._transfers = [
            *(transfer for step in self._steps for transfer in self._transfers_of(step)),
            *(Transfer(BOX, key, frozenset(cards)) for key, cards in self._listed.items()),
        ]
        self._shuffles: dict[tuple[tuple[Stack, ...], int | None], Shuffles] = {}

    @property
    def is_set_up(self) -> bool:
        return bool(self._steps)

    @cached_property
    def all(self) -> list[Stack]:
        """A player's own come first. Raises `Invalid`."""
        names = {step.target: step.step.to.text for step in reversed(self._steps)}
        made = [
            Stack(key, names[key], "own" if key in self._own else "pile", self._shown(names[key]))
            if key
            else Stack(_HAND, "Hand", "hand", "Hand")
            for key in dict.fromkeys(step.target for step in self._steps)
        ]
        listed = [self._in_box(key, cards[0].pile, names) for key, cards in self._listed.items()]
        left = [stack for stack in listed if not made or self.size_of(stack)[1]]
        return sorted([*made, *left], key=lambda stack: ("hand", "own", "pile").index(stack.kind))

    @property
    def dealt(self) -> list[Stack]:
        return [stack for stack in self.all if stack.kind != "pile"]

    @property
    def piles(self) -> list[Stack]:
        return [stack for stack in self.all if stack.kind == "pile"]

    @property
    def pile_dealt_from(self) -> Stack | None:
        """The one that hands were dealt from, or else the fullest with cards like theirs."""
        hand = self.shuffles(self.dealt[:1])
        piles = self.holding(list(filter(hand.may_hold, self.deck.cards)), self.piles)
        sources = {step.source for step in self._steps if not step.target}
        return max(piles, key=lambda pile: (pile.key in sources, self.size_of(pile)), default=None)

    def size_of(self, stack: Stack) -> tuple[int, int]:
        """Return the fewest and the most cards that it may have. Raises `Invalid`."""
        return size_range(self.shuffles([stack]).chances())

    def named(self, names: Sequence[str]) -> list[Stack]:
        """`all` stands for every shared pile, unless one is called so. Raises `Invalid`."""
        return list(dict.fromkeys(stack for name in names for stack in self._called(name)))

    def to_draw_from(self, names: Sequence[str]) -> list[list[Stack]]:
        """Return those that are named, as one; or else each pile by itself. Raises `Invalid`."""
        return [self.named(names)] if names else [[pile] for pile in self.piles]

    def _called(self, name: str) -> list[Stack]:
        by_name = {fold(each.shown): each for each in self.all} | {
            fold(each.name): each for each in reversed(self.all)
        }
        if stack := by_name.get(fold(name)):
            return [stack]
        if fold(name) == "all" and self.piles:
            return self.piles
        remedy = suggest(name, (each.name for each in self.all))
        raise Invalid(f"there is no pile called '{excerpt(name)}'", remedy, "unknown-name")

    def holding(self, cards: Collection[Card], among: Sequence[Stack]) -> list[Stack]:
        """Return the stacks in which any of some cards may end up."""
        return [stack for stack in among if any(map(self.shuffles([stack]).may_hold, cards))]

    def shuffles(self, stacks: Sequence[Stack], drawn: int | None = None) -> Shuffles:
        """Return the ways in which some stacks together can turn out, or so many cards drawn from them."""
        if (asked := (tuple(stacks), drawn)) not in self._shuffles:
            cards = frozenset(self.deck.cards)
            gathering = [Transfer(stack.key, _TOGETHER, cards) for stack in stacks]
            transfers = [*self._transfers, *gathering, Transfer(_TOGETHER, _DRAWN, cards, drawn)]
            self._shuffles[asked] = Shuffles(cards, transfers, _DRAWN)
        return self._shuffles[asked]

    def sample(self, rng: Random) -> dict[Stack, list[list[Card]]]:
        """Set up one game. Return each stack from the top: one for each player, or else the one."""
        # Each deal to a pile gets one to itself, or the last shuffle would mix two deals.
        own_steps = {
            index: f"Step {index}" for index, step in enumerate(self._steps) if step.target in self._own
        }
        steps = [step._replace(target=own_steps.get(n, step.target)) for n, step in enumerate(self._steps)]
        dealt = deal(self.deck, steps, self.players, rng)
        seats = {_HAND: dealt.hands} | {key: [list[Card]() for _ in dealt.hands] for key in self._own}
        for index, pile in own_steps.items():
            for seat, cards in enumerate(seats[self._steps[index].target]):
                cards.extend(dealt.piles[pile][seat :: self.players])
        for card in dealt.piles[BOX]:
            dealt.piles.setdefault(_IN_BOX + fold_value("pile", card.pile), []).append(card)
        return {
            stack: [dealt.piles.get(stack.key, [])] if stack.kind == "pile" else seats[stack.key]
            for stack in self.all
        }

    def describe_steps(self) -> list[str]:
        """Return the set-up as it was understood, a sentence for each step."""
        return [
            _describe(planned, self._shown) + self._about_mixing(index)
            for index, planned in enumerate(self._steps)
        ]

    def _about_mixing(self, index: int) -> str:
        """A deal that names no pile takes from every pile in the box, which is easily overlooked."""
        step = self._steps[index].step
        if step.deal is None or step.from_.text:
            return ""
        earlier = [transfer for planned in self._steps[:index] for transfer in self._transfers_of(planned)]
        box = Shuffles(self.deck.cards, earlier, BOX)
        piles = [
            cards[0].shown("pile") or _REST.lower()
            for cards in self._listed.values()
            if any(card.count and box.may_hold(card) for card in cards)
        ]
        return f" That shuffles {joined(piles)} together." if len(piles) > 1 else ""

    def _transfers_of(self, planned: Planned) -> Iterator[Transfer]:
        """One player stands for all, since a shuffled deal treats every seat alike."""
        step, cards, source, target = planned
        if target and target not in self._own:
            yield Transfer(source, target, cards, planned.needs(self.players))
        else:
            yield Transfer(source, target or _HAND, cards, step.deal)
            yield Transfer(source, _OTHER_PLAYERS, cards, (step.deal or 0) * (self.players - 1))

    def _in_box(self, key: str, name: str, made: Collection[str]) -> Stack:
        if not name:
            name = _REST if made or len(self._listed) > 1 else _DECK
        ending = ", left in the box" if fold(name) in made else ""
        return Stack(key, name + ending, "pile", self._shown(name) + ending)

    def _shown(self, pile: str) -> str:
        return self.deck.translation.shown(PILE, pile) if self.deck.translation else pile


def setup_failures(deck: Deck, rules: Rules, players: int | None) -> list[Finding]:
    """Return what lint finds wrong with the set-up: for one number of players, or else for all."""
    # Its message names the number of players only if the rules state any.
    stated = replace(rules, players=players) if players and rules.players is not None else rules
    return list(check_setup(_with_left_out(deck), stated))


def _with_left_out(deck: Deck) -> Deck:
    """A step may name cards that an edition or a selection lacks. It then moves none of them."""
    others = [replace(card, count=0) for card in deck.left_out if card.role == "card"]
    return replace(deck, components=(*deck.components, *others)) if others else deck


def _describe(planned: Planned, shown: Callable[[str], str]) -> str:
    step = planned.step
    source = shown(step.from_.text) or "the box"
    if step.deal is not None:
        target = f", to {shown(step.to.text)}" if step.to.text else ""
        return f"Deal each player {counted(step.deal, 'card')} from {source}{target}."
    amounts = [] if step.count is None else [counted(step.count, "card")]
    amounts += [] if step.per_player is None else [f"{counted(step.per_player, 'card')} a player"]
    selection = step.move.items() if isinstance(step.move, dict) else ()
    fields = [f"{field.text}: {' or '.join(value.text for value in values)}" for field, values in selection]
    which = f" ({'; '.join(fields)})" if fields else ""
    return f"Move {' plus '.join(amounts) or 'every card'}{which} from {source} to {shown(step.to.text)}."
