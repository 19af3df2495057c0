"""Cards arranged to be looked at: a fanned hand, and the whole deck. They keep their true size throughout."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from pnp.art.placing import fitted
from pnp.documents.contents import by_type, one_of_each
from pnp.faces.digest import digest
from pnp.layout.assets import Assets
from pnp.model import limits, paths
from pnp.model.colour import BLACK, WHITE, Colour, ink_on
from pnp.model.face import Face, Gradient, Group, Inset, Item, Shadow, Shape, Stroke, page
from pnp.model.geometry import IDENTITY, Box, Matrix, Size
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.stock import Stock
from pnp.pages.figures import literal, placing, upright_size
from pnp.pages.palette import Palette
from pnp.text.drawing import Style
from pnp.text.fitting import largest_size, set_lines

T = TypeVar("T")

_IN_A_HAND = 5
#: Between neighbours in a fan, in degrees; and how far apart their middles are, in card widths.
_FAN_ANGLE, _FAN_STEP = 8, 0.52
#: More than this are second faces, such as a quiz's answers.
_MOST_BACKS = 4


class Scene(NamedTuple):
    """A picture for a game's page."""

    name: str
    face: Face
    pixels: tuple[int, int]


def scenes(laid_out: LaidOutDeck, assets: Assets) -> list[Scene]:
    palette, hand = Palette.of(laid_out.deck), hand_of(laid_out)
    # itch.io asks for a cover of 630 x 500.
    cover, wide = (630, 500), (1920, 1080)
    return [
        Scene("cover-630x500", _titled_hand(hand, laid_out.deck.name, Size(*cover), assets, palette), cover),
        Scene("fanned-hand", _hand_alone(hand, Size(*wide), palette), wide),
        _whole_deck(_every_side(laid_out), palette),
    ]


def _on_show(laid_out: LaidOutDeck) -> list[Piece]:
    """A game with no cards shows what it has."""
    return one_of_each(laid_out.card_pieces or laid_out.pieces)


def hand_of(laid_out: LaidOutDeck) -> list[Face]:
    """Return a back, if there is one, then cards of the usual size from as many types as can be."""
    pieces = _on_show(laid_out)
    pieces = [piece for piece in pieces if piece.card.role == "card"] or pieces
    size = _usual_size([piece.face for piece in pieces])
    pieces = [piece for piece in pieces if upright_size(piece.face) == size]
    types = _spread_over(list(by_type(pieces).values()), _IN_A_HAND)
    # Each type starts one card further on, or suits would all show the same rank.
    from_each = (_spread_over([*each[at:], *each[:at]], _IN_A_HAND) for at, each in enumerate(types))
    chosen = [piece for piece in chain.from_iterable(zip_longest(*from_each)) if piece]
    further_copies = [piece for piece in chosen for _ in range(min(piece.card.count - 1, _IN_A_HAND))]
    faces = [piece.face for piece in (*chosen, *further_copies)][:_IN_A_HAND]
    back = chosen[0].back
    return [back, *faces] if back.items and back is not faces[0] and upright_size(back) == size else faces


def fan(faces: Sequence[Face], room: Box) -> Item:
    """Return faces of one size as they are held, as large as fits in `room`."""
    items, bounds = _fanned(faces)
    return Group(
        items, Matrix(e=-bounds.x, f=-bounds.y).then(Matrix.placing(bounds.size, fitted(bounds.size, room)))
    )


def backdrop(box: Box, palette: Palette, radius: float = 0) -> Item:
    """Return a ground in the deck's colour, lit in the middle so that backs of that colour stand out."""
    stops = ((0, palette.accent.mixed(palette.soft, 0.42)), (1, palette.accent.mixed(BLACK, 0.12)))
    light = (box.centre[0], box.y + 0.62 * box.height)
    return Shape(paths.rectangle(box, radius), box, Gradient(stops, light, (box.x, box.y), radial=True))


def _fanned(faces: Sequence[Face]) -> tuple[tuple[Item, ...], Box]:
    card = upright_size(faces[0]).box
    pivot = (card.centre[0], card.centre[1] + _FAN_STEP * card.width / math.radians(_FAN_ANGLE))
    turns = [
        Matrix.turning((index - (len(faces) - 1) / 2) * _FAN_ANGLE, pivot) for index in range(len(faces))
    ]
    items = tuple(Group(_on_the_table(face, card), turn) for face, turn in zip(faces, turns, strict=True))
    return items, Box.around(turn.point(corner) for turn in turns for corner in card.corners)


def _hand_alone(hand: Sequence[Face], shape: Size, palette: Palette) -> Face:
    canvas = _canvas_round(hand, shape, 0.92, 0.84)
    room = canvas.box.centred(Size(0.92 * canvas.width, 0.84 * canvas.height))
    return page(canvas, [backdrop(canvas.box, palette), fan(hand, room)])


def _titled_hand(hand: Sequence[Face], title: str, shape: Size, assets: Assets, palette: Palette) -> Face:
    # It is seen as a thumbnail, so it has fewer cards, and larger ones.
    hand = hand[-4:]
    width, height = canvas = _canvas_round(hand, shape, 0.94, 0.62)
    band = Box(0.06 * width, 0.05 * height, 0.88 * width, 0.25 * height)
    style = Style(0.16 * height, ink_on(palette.accent), "centre", "middle", 1.05)
    shaped = assets.paragraph(literal(title, bold=True), "title", style.colour)
    size, why_not = largest_size(shaped, band.size, style.size, 0.6 * style.size, style.line_height, 1)
    if why_not:
        size, _ = largest_size(shaped, band.size, size, size / 5, style.line_height, None)
    room = Box(0.03 * width, 0.32 * height, 0.94 * width, 0.62 * height)
    lettering = set_lines(shaped, band, style._replace(size=size))
    return page(canvas, [backdrop(canvas.box, palette), *lettering, fan(hand, room)])


def _canvas_round(hand: Sequence[Face], shape: Size, across: float, down: float) -> Size:
    """Return a size of that shape, of whose width and height the fan takes at most these shares."""
    _, bounds = _fanned(hand)
    scale = max(bounds.width / across / shape.width, bounds.height / down / shape.height)
    return Size(shape.width * scale, shape.height * scale)


def _every_side(laid_out: LaidOutDeck) -> list[Face]:
    pieces = _on_show(laid_out)
    backs = {digest(each.back): each.back for each in pieces if each.card.role == "card" and each.back.items}
    faces = _spread_over([piece.face for piece in pieces], limits.CARDS_IN_A_PICTURE)
    return [*faces, *(backs.values() if len(backs) <= _MOST_BACKS else ())]


def _whole_deck(faces: Sequence[Face], palette: Palette) -> Scene:
    card = _usual_size(faces)
    gap = 0.09 * min(card)
    pitch = Size(card.width + gap, card.height + gap)
    rows = max(1, round(math.sqrt(len(faces) * pitch.width / pitch.height / 1.5)))
    columns = math.ceil(len(faces) / rows)
    rows = math.ceil(len(faces) / columns)
    canvas = Size(columns * pitch.width + 5 * gap, rows * pitch.height + 5 * gap)
    items = [backdrop(canvas.box, palette)]
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        spare = max(0, (row + 1) * columns - len(faces))
        cell = Box(3 * gap + (column + spare / 2) * pitch.width, 3 * gap + row * pitch.height, *card)
        own = cell.centred(upright_size(face))
        items += _on_the_table(face, own if cell.contains(own) else fitted(own.size, cell))
    scale = min(3000, max(1200, 400 * columns)) / max(canvas)
    return Scene(
        "whole-deck", page(canvas, items), (round(canvas.width * scale), round(canvas.height * scale))
    )


def _on_the_table(face: Face, box: Box) -> tuple[Item, ...]:
    """Return a face as it is cut, upright in `box`, with its shadow."""
    outline = face.stock.outline()
    edge = Shape(outline, face.size.box, None, Stroke(WHITE._replace(alpha=0.3), 0.6))
    paper = Shape(outline, face.size.box, WHITE)
    cut = (Inset(_shadow(face.stock, face.landscape), IDENTITY), paper, Inset(face, IDENTITY, outline), edge)
    return (Group(cut, placing(face, box)),)


@cache
def _shadow(stock: Stock, landscape: bool) -> Face:
    """As a face, it is blurred and stored once for all the cards of its size."""
    blur = 0.06 * min(stock.size)
    card = Shape(stock.outline(), stock.size.box, BLACK)
    down = (-blur / 3, 0.0) if landscape else (0.0, blur / 3)
    return Face(stock, (Shadow((card,), Colour(0, 0, 0, 0.55), down, blur),), bleed=3 * blur)


def _usual_size(faces: Sequence[Face]) -> Size:
    return Counter(map(upright_size, faces)).most_common(1)[0][0]


def _spread_over(items: Sequence[T], most: int) -> list[T]:
    """Return up to `most` of them, at even steps."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]
