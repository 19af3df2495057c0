"""Which component of the new version is which of the old. The order of the rows plays no part."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple

from pnp.analysis.changes.fields import written_values
from pnp.model import limits
from pnp.model.deck import Card
from pnp.model.names import key

#: These say what sort of thing a card is, and not which one.
_OF_A_SORT = ("type", "pile", "border", "layout", "size", "shape", "orientation", "draft")
#: The share of their words that two cards must have in common, and of the letters of their names.
_ALIKE_WORDS, _ALIKE_NAMES = 0.6, 0.8
#: So many short values, all the same, mark a card out as its text would.
_TELLING_VALUES = 3


class Counterparts(NamedTuple):
    """One that was added has no `old`, and one that was removed no `new`."""

    old: Card | None
    new: Card | None


class _Content(NamedTuple):
    """What a card says, apart from its name, id and count."""

    values: frozenset[tuple[str, str]]
    #: Those that might tell it from other cards, and each of their words with its field.
    own: frozenset[tuple[str, str]]
    words: frozenset[tuple[str, str]]


def pair_up(old: Sequence[Card], new: Sequence[Card]) -> list[Counterparts]:
    """Return the new components in their order, and then those that have gone. The surest signs go first."""
    pairing = _Pairing(old, new)
    contents = pairing.contents
    pairing.by(lambda card: (card.role, card.id, card.name, contents[card].values))
    # A list that numbers its ids by row gives every later card another when one is put in.
    pairing.by(lambda card: (card.role, card.name, contents[card].values))
    pairing.by(lambda card: (card.role, card.id, key(card.name)))
    pairing.namesakes()
    pairing.by(lambda card: key(card.get("id")))
    pairing.by(lambda card: card.combination and (card.role, card.combination))
    pairing.renamed()
    # This is a card that has become a token, or the like.
    pairing.by(lambda card: key(card.name))
    gone = [Counterparts(card, None) for card in old if card in pairing.old]
    return [*(Counterparts(pairing.earlier.get(card), card) for card in new), *gone]


class _Pairing:
    def __init__(self, old: Sequence[Card], new: Sequence[Card]) -> None:
        #: Those that are not paired yet, by id.
        self.old, self.new = (dict.fromkeys(sorted(cards, key=lambda card: card.id)) for cards in (old, new))
        #: The old one of each new one.
        self.earlier: dict[Card, Card] = {}
        self.contents = _contents(old) | _contents(new)
        self._holders = [self._holders_of_marks(cards) for cards in (old, new)]

    def by(self, sign: Callable[[Card], Hashable]) -> None:
        """Pair those that have the same sign, unless it is blank."""
        for old, new in self._groups(sign):
            for pair in zip(old, new, strict=False):
                self._join(*pair)

    def namesakes(self) -> None:
        """Among cards of one name, pair the most alike first."""
        for old, new in self._groups(lambda card: card.name and (card.role, key(card.name))):
            for pair in sorted(_every_pair(old, new), key=lambda pair: -self._likeness(*pair)):
                self._join(*pair)

    def renamed(self) -> None:
        """Pair cards that are plainly one, and would each be paired with no other as well."""
        pairs = dict.fromkeys((*self._sharing_a_mark(), *_every_pair(list(self.old), list(self.new))))
        scores = {pair: score for pair in pairs if (score := self._score(*pair))}
        best: dict[Card, list[float]] = {}
        for pair, score in scores.items():
            for card in pair:
                best[card] = sorted((*best.get(card, ()), score))[-2:]
        for pair, score in scores.items():
            if all(best[card][-1] == score and best[card].count(score) == 1 for card in pair):
                self._join(*pair)

    def _score(self, old: Card, new: Card) -> float:
        """Return 0 unless they could be one card. Two spells that each deal some damage are not."""
        if old.role != new.role or (likeness := self._likeness(old, new)) < _ALIKE_WORDS:
            return 0
        if not old.name and not new.name:
            return likeness if self.contents[old].words else 0
        has_words = bool(self.contents[old].words)
        names = _likeness_of_names(old.name, new.name, may_grow=has_words)
        return likeness + names if names >= _ALIKE_NAMES or self._share_a_mark(old, new) else 0

    def _likeness(self, old: Card, new: Card) -> float:
        before, after = self.contents[old].words, self.contents[new].words
        return 2 * len(before & after) / (len(before) + len(after)) if before or after else 1

    def _marks(self, card: Card) -> Iterator[Hashable]:
        """Yield what would mark a card out if no other had it: a text, a picture, or all of its values."""
        own = self.contents[card].own
        yield from ((field, text) for field, text in own if field in ("text", "art") or text.count(" ") > 1)
        if len(own) >= _TELLING_VALUES:
            yield own

    def _holders_of_marks(self, cards: Iterable[Card]) -> dict[Hashable, Card | None]:
        """Return the card that has each mark, or None where several do."""
        holders: dict[Hashable, Card | None] = {}
        for card in cards:
            for mark in self._marks(card):
                holders[mark] = None if mark in holders else card
        return holders

    def _share_a_mark(self, old: Card, new: Card) -> bool:
        before, after = self._holders
        return any(before[mark] is old and after.get(mark) is new for mark in self._marks(old))

    def _sharing_a_mark(self) -> Iterator[tuple[Card, Card]]:
        before, after = self._holders
        for mark, old in before.items():
            if old and (new := after.get(mark)) and old in self.old and new in self.new:
                yield old, new

    def _groups(self, sign: Callable[[Card], Hashable]) -> list[tuple[list[Card], list[Card]]]:
        groups: dict[Hashable, tuple[list[Card], list[Card]]] = {}
        for side, cards in enumerate((self.old, self.new)):
            for card in cards:
                if each := sign(card):
                    groups.setdefault(each, ([], []))[side].append(card)
        return list(groups.values())

    def _join(self, old: Card, new: Card) -> None:
        if old in self.old and new in self.new:
            del self.old[old], self.new[new]
            self.earlier[new] = old


def _contents(cards: Sequence[Card]) -> dict[Card, _Content]:
    values = {
        card: frozenset(
            (field, value.text)
            for field, value in written_values(card).items()
            if field not in ("name", "id")
        )
        for card in cards
    }
    uses = Counter(each for pairs in values.values() for each in pairs)
    return {card: _content(pairs, uses, len(cards)) for card, pairs in values.items()}


def _content(values: frozenset[tuple[str, str]], uses: Mapping[tuple[str, str], int], cards: int) -> _Content:
    own = frozenset(
        (field, text)
        for field, text in values
        if field not in _OF_A_SORT
        and not field.startswith(("back", "pnp."))
        and uses[field, text] < max(cards, 2)
    )
    words = frozenset((field, word) for field, text in own for word in re.findall(r"\w+", text.casefold()))
    return _Content(values, own, words)


def _every_pair(old: Sequence[Card], new: Sequence[Card]) -> Iterable[tuple[Card, Card]]:
    return product(old, new) if len(old) * len(new) <= limits.PAIRS_COMPARED else ()


def _likeness_of_names(old: str, new: str, *, may_grow: bool) -> float:
    """If a name `may_grow`, Dire Wolf is like Wolf. Room 2 is never like Room 1."""
    before, after = (re.findall(r"\w+", name.casefold()) for name in (old, new))
    if not before or not after or re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return 0
    if may_grow and (set(before) <= set(after) or set(after) <= set(before)):
        return _ALIKE_NAMES
    # A word of one letter is as good as a number: Gate A, or K of Hearts.
    if [word for word in before if len(word) == 1] != [word for word in after if len(word) == 1]:
        return 0
    return SequenceMatcher(None, " ".join(before)[:100], " ".join(after)[:100]).ratio()
