"""What a game consists of, for the rulebook, the box and the proof to list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.model.kind_phrases import KIND_PHRASES
from pnp.model.kinds import Role
from pnp.model.names import key
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.model.pieces import Piece


def by_type(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    """Group pieces under their type, as it was first spelt."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(spellings.setdefault(key(piece.card.type), piece.card.type), []).append(piece)
    return groups


def sets_of(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Group the pieces of one kind and type. A token is alone, unless an `each` made it."""
    sets: dict[object, list[Piece]] = {}
    for piece in pieces:
        card = piece.card
        # A format-1 rulebook shows every token, and upgrading must not change it.
        is_alone = not card.type or (card.role == "token" and not card.combination)
        sets.setdefault(piece.id if is_alone else (card.role, key(card.type)), []).append(piece)
    return list(sets.values())


def one_of_each(pieces: Sequence[Piece]) -> list[Piece]:
    """Where every copy has a piece of its own, let the first stand for them all."""
    counts = {piece.card: piece.copy for piece in pieces if piece.copy}
    whole = {card: replace(card, count=count) for card, count in counts.items()}
    return [piece._replace(card=whole.get(piece.card, piece.card)) for piece in pieces if piece.copy <= 1]


def copies(pieces: Iterable[Piece]) -> int:
    return sum(piece.card.count for piece in pieces if not piece.is_further_face)


def inventory(pieces: Iterable[Piece], words: OwnWords = ENGLISH) -> list[str]:
    """Return such as `64 cards`, `3 reference cards` and `30 tokens`."""
    totals: Counter[Role] = Counter()
    for piece in pieces:
        totals[piece.card.role] += copies([piece])
    return [words.say(KIND_PHRASES[role].counted, n=total) for role, total in totals.items()]


def in_words(parts: list[str]) -> str:
    """For the terminal and the studio, which are in English."""
    return ENGLISH.joined(parts)
