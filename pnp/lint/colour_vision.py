"""Checks that colour-blind players can tell the types apart."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from pnp.model.colour import WHITE, Colour, parse_colour
from pnp.model.face import Picture, Shadow, Shape, Text, all_drawn
from pnp.model.findings import Finding, warning
from pnp.model.names import key
from pnp.model.pieces import Piece
from pnp.text.markup import parse, plain

# Linear RGB as it is seen with each kind of cone missing: Machado, Oliveira and Fernandes (2009).
_VISIONS = {
    "green-blind": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
    "red-blind": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "blue-blind": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.3039),
    ),
}
# Linear sRGB to XYZ, with each row divided by its white.
_TO_XYZ = ((0.43394, 0.37621, 0.18985), (0.21267, 0.71515, 0.07218), (0.01776, 0.10947, 0.87277))
#: The CIELAB distance under which two borders are easily mistaken across a table.
CONFUSABLE = 18
_MOST_TYPES = 60

Triple = tuple[float, float, float]


def check_colour_vision(pieces: Sequence[Piece]) -> Iterator[Finding]:
    by_type: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.card.type:
            by_type.setdefault(key(piece.card.type), []).append(piece)
    kinds = [
        (members, parse_colour(members[0].card.get("border")).over(WHITE))
        for members in by_type.values()
        if len({parse_colour(piece.card.get("border")) for piece in members}) == 1
    ][:_MOST_TYPES]
    signs_of = cache(lambda number: _signs(kinds[number][0]))
    for (at, (ones, one)), (later, (others, other)) in combinations(enumerate(kinds), 2):
        vision = next((name for name in _VISIONS if _distance(one, other, name) < CONFUSABLE), None)
        if vision and one != other and _paints(ones[0], one) and signs_of(at) == signs_of(later):
            first, second = ones[0].card, others[0].card
            message = f"only their borders tell {first.type} from {second.type}"
            message += f", and {vision} players see {one} and {other} alike"
            remedy = "Show each type's name or an icon on its cards, or make one border much lighter."
            yield warning("colour-blind", second.place_of("border"), message, remedy)


def _paints(piece: Piece, colour: Colour) -> bool:
    shapes = (item for item in all_drawn(piece.face.items) if isinstance(item, Shape))
    return any(colour in (shape.fill, shape.stroke and shape.stroke.colour) for shape in shapes)


def _signs(members: list[Piece]) -> set[object]:
    """Return what all the cards of a type show, besides colour, that could stand for the type."""
    common: set[object] | None = None
    for card, face, *_ in members:
        # A lone card has everything in common with itself, so what is plainly its own is left out.
        its_own: tuple[str, ...] = ()
        if len(members) == 1:
            its_own = (plain(parse(card.name)), plain(parse(card.get("text"))), card.get("art"))
        signs: set[object] = set()
        for item in all_drawn(face.items):
            if isinstance(item, Shape | Shadow):
                signs.add(item.origin)
                continue
            sign = item.art.name if isinstance(item, Picture) else item.text
            is_own = sign in its_own or (
                its_own and isinstance(item, Text) and item.field in ("name", "text")
            )
            if not is_own or key(card.type) in key(sign):
                signs.add(sign)
        common = signs if common is None else common & signs
    return common or set()


def _distance(one: Colour, other: Colour, vision: str) -> float:
    return math.dist(*(_lab(_applied(_VISIONS[vision], colour.linear)) for colour in (one, other)))


def _applied(matrix: tuple[Triple, Triple, Triple], vector: Triple) -> Triple:
    a, b, c = (
        min(1, max(0, sum(weight * part for weight, part in zip(row, vector, strict=True)))) for row in matrix
    )
    return a, b, c


def _lab(linear: Triple) -> Triple:
    x, y, z = (
        part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in _applied(_TO_XYZ, linear)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
