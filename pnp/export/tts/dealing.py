"""The piles and hands that the rules' set-up makes, for so many players."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pnp.model import limits
from pnp.model.deck import Card
from pnp.model.findings import DeckError, error
from pnp.model.pieces import LaidOutDeck, Piece, copies_of
from pnp.model.stock import Stock
from pnp.rules.schema import Range, Rules
from pnp.rules.setup import BOX, check_setup, deal, deals_to_keep, plan

_USUAL_PLAYERS = 4


class Pile(NamedTuple):
    name: str
    #: All of one stock, from the top.
    pieces: list[Piece]
    face_up: bool


class DealtPieces(NamedTuple):
    #: Those that the players share.
    piles: list[Pile]
    hands: list[list[Piece]]
    #: For each player, what is dealt on to the table before them.
    own_piles: list[list[Pile]]
    #: What no step moved, and the reference cards.
    rest: list[Piece]


def players_for(rules: Rules | None, asked: int | None) -> int:
    """Unless a number is `asked` for, seat as many as can play. Raises `DeckError`."""
    if rules is None or rules.players is None:
        return asked or _USUAL_PLAYERS
    allowed = Range.of(rules.players)
    players = asked or min(allowed.max or max(allowed.min, _USUAL_PLAYERS), limits.SEATS_AT_A_TABLE)
    if players in allowed:
        return players
    message = f"the game is for {allowed} players, " + (
        f"not {players}" if asked else f"and Tabletop Simulator seats {limits.SEATS_AT_A_TABLE}"
    )
    remedy = "Choose another --players" if asked else "Leave out --table"
    raise DeckError(
        error("player-count", rules.place, message, f"{remedy}, or change players: in the rules.")
    )


def deal_pieces(laid_out: LaidOutDeck, rules: Rules | None, players: int, seed: int) -> DealtPieces:
    """With no set-up, nothing is shuffled. Raises `DeckError` if there are too few cards."""
    if rules is None or not rules.setup:
        return DealtPieces([], [[]] * players, [[]] * players, copies_of(laid_out.card_pieces))
    # Lint has tried the numbers that the rules state.
    if players not in rules.player_counts and (
        findings := list(check_setup(laid_out.deck, replace(rules, players=players)))
    ):
        raise DeckError(*findings)
    steps, rng = plan(laid_out.deck, rules)[0], Random(seed)
    own = deals_to_keep(steps)
    # Each of those gets a pile to itself, or the shuffle would mix two deals. No folded name has a capital.
    steps = [step._replace(target=f"Step {n}") if n in own else step for n, step in enumerate(steps)]
    dealt, copies = deal(laid_out.deck, steps, players, rng), _shuffled_copies(laid_out, rng)

    def take(cards: list[Card]) -> list[Piece]:
        return [piece for card in cards for piece in copies[card.id].pop()]

    names = {step.target: step.step.to.text for step in reversed(steps)}
    face_up = {names[step.target] for step in steps if step.step.face_up}
    unmoved = _by_listed_pile(dealt.piles.pop(BOX), laid_out.deck.cards)
    to_split = [(names[steps[n].target], dealt.piles.pop(steps[n].target)) for n in own]
    return DealtPieces(
        _piles([(names[pile], take(cards)) for pile, cards in dealt.piles.items()], face_up),
        list(map(take, dealt.hands)),
        [
            _piles([(name, take(cards[seat::players])) for name, cards in to_split], face_up)
            for seat in range(players)
        ],
        take(unmoved) + copies_of(laid_out.of_kind("reference")),
    )


def _by_listed_pile(cards: list[Card], listed: Sequence[Card]) -> list[Card]:
    """Put the piles back in the manifest's order, and leave each one shuffled."""
    piles = dict.fromkeys((card.pile, card.stock) for card in listed)
    ranks = {pile: rank for rank, pile in enumerate(piles)}
    return sorted(cards, key=lambda card: ranks[card.pile, card.stock])


def _piles(named: Iterable[tuple[str, list[Piece]]], face_up: set[str]) -> list[Pile]:
    """Return a pile for each name and size of card."""
    piles: dict[tuple[str, Stock], list[Piece]] = {}
    for name, pieces in named:
        for piece in pieces:
            piles.setdefault((name, piece.card.stock), []).append(piece)
    return [Pile(name, pieces, name in face_up) for (name, _), pieces in piles.items()]


def _shuffled_copies(laid_out: LaidOutDeck, rng: Random) -> dict[str, list[list[Piece]]]:
    """Return each card's copies, which may differ, by its id. One that runs on has several pieces."""
    parts: dict[tuple[str, int], list[Piece]] = {}
    for piece in laid_out.of_kind("card"):
        parts.setdefault((piece.card.id, piece.copy), []).append(piece)
    copies: dict[str, list[list[Piece]]] = {}
    for (card_id, _), pieces in parts.items():
        copies.setdefault(card_id, []).extend([pieces] * pieces[0].card.count)
    for each in copies.values():
        rng.shuffle(each)
    return copies
