"""A game as the content of its file: all of it in rows to be spawned, or set up on a table."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from pnp.export.atlases import Quality
from pnp.export.pictures import single
from pnp.export.tts.cards import CardSheets
from pnp.export.tts.dealing import DealtPieces, Pile
from pnp.export.tts.objects import Link, Object, give_guids, move
from pnp.export.tts.parts import TableParts
from pnp.export.tts.rows import in_even_rows, set_out
from pnp.export.tts.saves import saved_object, whole_save
from pnp.export.tts.seats import hand_at, seats_for
from pnp.export.tts.sorting import sort_out
from pnp.export.tts.table import LEAST_SCALE, arrange
from pnp.export.tts.things import Thing, book
from pnp.model import paths
from pnp.model.colour import Colour
from pnp.model.deck import Deck
from pnp.model.face import Shape, page
from pnp.model.findings import DeckError, Finding, error, warning
from pnp.model.geometry import Size
from pnp.model.names import counted
from pnp.model.pieces import LaidOutDeck, copies_of
from pnp.model.translation import PILE
from pnp.model.units import INCH
from pnp.raster.requests import RasterRequest, View
from pnp.raster.worker import RasterFormat
from pnp.rules.schema import Rules
from pnp.rules.setup import laid_face_up

_CLOTH, _CLOTH_SIZE = Colour(0.16, 0.27, 0.23), Size(440, 260)
#: A token with no more copies than this needs no bag.
_LOOSE_TOKENS = 3


class TtsGame(NamedTuple):
    content: Object
    #: Each picture that it links to, with a word for its file's name.
    pictures: dict[RasterRequest, str]
    #: What it holds, in words.
    summary: str
    #: How many it is set up for, if it is on a table.
    players: int = 0
    findings: Sequence[Finding] = ()


def game_to_spawn(
    laid_out: LaidOutDeck, quality: Quality, rulebook: Link | None, rules: Rules | None
) -> TtsGame:
    # Scripts may count on a format-1 deck's having a bag for every token.
    loose_tokens = _LOOSE_TOKENS if laid_out.deck.format > 1 else 0
    sheets, parts = CardSheets(laid_out, quality), TableParts(laid_out, quality, loose_tokens)
    stacks = sheets.stacks(copies_of(laid_out.card_pieces), laid_face_up(laid_out.deck, rules))
    books = _books(laid_out.deck, rulebook)
    boards = [thing for part in parts.all if part.card.role == "board" for thing in part.things]
    others = [thing for part in parts.all if part.card.role != "board" for thing in part.things]
    # In a row with the rest, a large board would push them off the table.
    rows = [*in_even_rows(boards), *in_even_rows([*stacks, *others, *books])]
    objects = [move(thing.object, spot) for thing, spot in set_out(rows)]
    give_guids(objects, laid_out.deck.slug)
    return TtsGame(saved_object(objects), _pictures(sheets, parts), _summary(stacks, sheets, parts, books))


def game_to_play(
    laid_out: LaidOutDeck, quality: Quality, rulebook: Link | None, dealt: DealtPieces
) -> TtsGame:
    """Raises `DeckError` if no table holds it."""
    deck, players = laid_out.deck, len(dealt.hands)
    sheets, parts = CardSheets(laid_out, quality), TableParts(laid_out, quality, _LOOSE_TOKENS)
    books = _books(deck, rulebook)

    def stack_of(pile: Pile) -> Thing:
        name = deck.translation.shown(PILE, pile.name) if deck.translation else pile.name
        return sheets.stack(pile.pieces, name, pile.face_up)

    stacks = [*map(stack_of, dealt.piles), *sheets.stacks(dealt.rest)]
    own_stacks = [list(map(stack_of, piles)) for piles in dealt.own_piles]
    if (arrangement := arrange(sort_out(parts.all, stacks, own_stacks, books))) is None:
        message = f"the game does not fit Tabletop Simulator's largest table, even at {LEAST_SCALE:.0%} size"
        raise DeckError(error("limit-exceeded", deck.place, message, "Leave out --table."))
    top, scale, placed = arrangement
    objects = [move(thing.object, spot) for thing, spot in placed]
    for seat, cards in zip(seats_for(players, top.size.width), dealt.hands, strict=True):
        objects += hand_at(seat, top.to_hands, list(map(sheets.in_hand, cards)), scale)
    give_guids(objects, deck.slug)
    cloth = _cloth(quality) if top.needs_cloth else None
    for_whom = deck.own_words.say("{n} player|{n} players", n=players)
    return TtsGame(
        whole_save(f"{deck.name}, {for_whom}", players, top.name, cloth, objects),
        _pictures(sheets, parts) | ({cloth: "table"} if cloth else {}),
        _summary([*stacks, *chain(*own_stacks)], sheets, parts, books),
        players,
        [_shrunk(deck, scale)] if scale < 1 else [],
    )


def _books(deck: Deck, rulebook: Link | None) -> list[Thing]:
    return [book(deck.own_words.say("{game} rules", game=deck.name), rulebook)] if rulebook else []


def _pictures(sheets: CardSheets, parts: TableParts) -> dict[RasterRequest, str]:
    backs = {atlas.backs: "back" for atlas in sheets.atlases}
    return parts.pictures | backs | {atlas.faces: "faces" for atlas in sheets.atlases}


def _cloth(quality: Quality) -> RasterRequest:
    box = _CLOTH_SIZE.box
    view = View.of(page(_CLOTH_SIZE, [Shape(paths.rectangle(box), box, _CLOTH)]))
    return single(view, RasterFormat((int(box.width), int(box.height)), INCH, quality.format))


def _shrunk(deck: Deck, scale: float) -> Finding:
    message = f"everything is at {scale:.0%} of its size, to fit Tabletop Simulator's largest table"
    return warning("table-shrunk", deck.place, message, "The pieces keep their proportions. Zoom in to play.")


def _summary(stacks: list[Thing], sheets: CardSheets, parts: TableParts, books: list[Thing]) -> str:
    words = []
    if stacks:
        words.append(f"{counted(len(stacks), 'pile')} on {counted(len(sheets.atlases), 'sheet')}")
    tally = Counter((part.card.kind, part.is_bagged) for part in parts.all for _ in part.things)
    for (kind, is_bagged), number in tally.items():
        words.append(f"{counted(number, 'bag')} of {kind.plural}" if is_bagged else kind.counted(number))
    return ", ".join([*words, *(["the rulebook"] if books else [])])
