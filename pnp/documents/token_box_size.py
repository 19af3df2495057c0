"""How large a box the tokens need, and how many of them."""

import math
from typing import NamedTuple

from pnp.imposition.tuck_box import PLAY, Inside
from pnp.manifest.game_box import WALL
from pnp.model.geometry import Size
from pnp.model.pieces import LaidOutDeck
from pnp.model.units import CARD_SIZES, MM

#: Boards and tokens are taken to be glued to greyboard.
MOUNTED = 2 * MM
# Tokens are poured in, and take more room than they would in neat layers.
_LOOSENESS = 1.25
# A deeper box would not fit on home paper.
_DEEPEST_PILE = 35 * MM


class TokenBoxes(NamedTuple):
    inside: Inside
    copies: int

    @property
    def outside(self) -> Inside:
        return Inside(*(side + 2 * WALL for side in self.inside))


def token_boxes(laid_out: LaidOutDeck) -> TokenBoxes:
    """The deck must have a token. A box that goes in with the cards is as wide and as tall as they are."""
    tokens = [(piece.face.size, piece.card.count) for piece in laid_out.of_kind("token")]
    neighbours = laid_out.card_pieces if laid_out.deck.token_box == "inside" else ()
    outsides = [piece.face.size for piece in neighbours] or [CARD_SIZES["poker"]]
    # `Inside.holding` adds the play back.
    sizes = [size.box.grown(-WALL - PLAY / 2).size for size in outsides] + [size for size, _ in tokens]
    floor = Size(max(map(min, sizes)), max(map(max, sizes)))
    layers = math.ceil(sum(count / _in_a_layer(size, floor) for size, count in tokens))
    pile = layers * MOUNTED * _LOOSENESS
    copies = math.ceil(pile / _DEEPEST_PILE)
    return TokenBoxes(Inside.holding([floor], pile / copies, sleeved=False), copies)


def _in_a_layer(token: Size, floor: Size) -> int:
    def times(length: float, room: float) -> int:
        return math.floor((room + PLAY) / length)

    return max(math.prod(map(times, way, floor)) for way in (token, token.turned()))
