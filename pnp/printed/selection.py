"""`--only`: picking cards by name, id or type, among those that `--where` leaves."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pnp.model.deck import Deck
from pnp.model.findings import DeckError, error
from pnp.model.names import key, suggest
from pnp.model.pieces import Piece

if TYPE_CHECKING:
    from pnp.printed.record import Entry

#: What a piece's id adds to its card's.
_FURTHER = re.compile(r"(#\d+)?(-part-\d+)?$")


class Selection(NamedTuple):
    """With no words, it takes in every card."""

    words: tuple[str, ...]
    keys: frozenset[str]
    #: The numbered ids of the cards that were picked by their ids. A record may list them under these.
    numbered: frozenset[str] = frozenset()

    #: Under `--where`, the ids of the only components that it may take.
    within: frozenset[str] | None = None

    def takes_entry(self, entry: "Entry") -> bool:
        """A record does not say whether a card that has gone met `--where`, so that one is left alone."""
        is_within = self.within is None or _FURTHER.sub("", entry.id) in self.within
        return is_within and self._takes(entry.id, entry.name, entry.type)

    def _takes(self, *names: str) -> bool:
        return not self.keys or not self.keys.isdisjoint(map(_matched, names))

    def takes_piece(self, piece: Piece) -> bool:
        card = piece.card
        kinds = card.fields["type"].members if card.type else ()
        is_within = self.within is None or card.id in self.within
        return is_within and self._takes(piece.whole_id, *card.ids, card.label, card.type, *kinds)


def select(
    only: Sequence[str], deck: Deck, recorded: Iterable["Entry"] = (), pieces: Iterable[Piece] = ()
) -> Selection:
    """Read what was given to `--only`, or raise `DeckError`. `recorded` may name cards that have gone.

    `pieces` lend the ids of single copies, such as `wolf#2`.
    """
    names: list[str] = []
    if only:
        for card in deck.components:
            names += (*card.ids, card.label, card.type, *(card.fields["type"].members if card.type else ()))
        names += (piece.id for piece in pieces if piece.copy)
        names += (name for entry in recorded for name in (entry.id, entry.name, entry.type))
    known = {_matched(name): name for name in names if name}
    words = [word for given in only for word in _words(given, known)]
    if unknown := [word for word in words if _matched(word) not in known]:
        raise DeckError(
            *(
                error(
                    "unknown-card",
                    deck.place,
                    f"--only: no card has the name, id or type '{word}'",
                    suggest(word, known.values()),
                )
                for word in unknown
            )
        )
    keys = frozenset(map(_matched, words))
    numbered = frozenset(card.numbered_id for card in deck.components if keys and _matched(card.id) in keys)
    within = frozenset(card.id for card in deck.components) if deck.variant.where else None
    return Selection(tuple(dict.fromkeys(words)), keys, numbered, within)


def _words(given: str, known: dict[str, str]) -> list[str]:
    """Split at commas, except those in a name such as "Rex, the Bold"."""
    parts, words = given.split(","), []
    while parts:
        length = next((n for n in range(len(parts), 1, -1) if _matched(",".join(parts[:n])) in known), 1)
        words.append(",".join(parts[:length]).strip())
        parts = parts[length:]
    return [word for word in words if word] or [given]


def _matched(name: str) -> str:
    # A spreadsheet curls the apostrophes that a keyboard types straight.
    return key(name).replace("’", "'")
