"""The sides of the tokens' box. They name the game, and show what belongs inside."""

import math
from collections.abc import Sequence

from pnp.documents.box_panels import BoxPanels
from pnp.documents.contents import copies, inventory, one_of_each
from pnp.imposition.tuck_box import Inside, net_of
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.colour import Colour, ink_on
from pnp.model.face import Face, Group, Item, Shape
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.pieces import LaidOutDeck
from pnp.model.stock import BLEED, Stock
from pnp.model.units import MM
from pnp.pages.compositor import panel
from pnp.pages.figures import cut_out
from pnp.pages.palette import Palette
from pnp.text.drawing import Style

_MOST_SHOWN = 12
# It clears the thumb notch.
_MARGIN = 8 * MM
_TURNS = {"left": 270, "right": 90}


def token_box_panels(laid_out: LaidOutDeck, inside: Inside, assets: Assets) -> BoxPanels:
    tokens, name, palette = laid_out.of_kind("token"), laid_out.deck.name, Palette.of(laid_out.deck)
    contents, shown = (
        assets.words.joined(inventory(tokens, assets.words)),
        [piece.face for piece in one_of_each(tokens)[:_MOST_SHOWN]],
    )
    panels = {}
    for side, area in net_of(inside).panels.items():
        whole = area.size.box.grown(BLEED)
        if side in ("front", "back"):
            items = _large_side(area.size, name, contents, shown, palette, assets)
        else:
            items = [_along(area.size, _TURNS.get(side, 0), contents, palette.accent, assets)]
        ground = Shape(paths.rectangle(whole), whole, palette.accent)
        panels[side] = Face(Stock(area.size, "square"), (ground, *items), BLEED)
    return BoxPanels(inside, 0, copies(tokens), palette.accent, panels)


def _large_side(
    size: Size, name: str, contents: str, tokens: Sequence[Face], palette: Palette, assets: Assets
) -> list[Item]:
    room = size.box.inset(min(_MARGIN, size.height / 8), size.width / 12, size.height / 20, size.width / 12)
    title, label = room.inset(0, 0, room.height * 0.8, 0), room.inset(room.height * 0.88, 0, 0, 0)
    window = room.inset(room.height * 0.23, 0, room.height * 0.14, 0)
    style = Style(size.width / 11, ink_on(palette.accent), "centre", "middle", 1.05)
    return [
        *assets.label(name, title, style, bold=True, font="title"),
        panel(window, palette.pale),
        *_in_rows(tokens, window.grown(-window.width / 20)),
        *assets.label(contents, label, style._replace(size=style.size * 0.7), bold=True, font="title"),
    ]


def _in_rows(tokens: Sequence[Face], room: Box) -> list[Item]:
    across = math.ceil(math.sqrt(len(tokens)))
    rows = [tokens[start : start + across] for start in range(0, len(tokens), across)]
    pitch = min(room.width / across, room.height / len(rows))
    items = []
    for down, row in enumerate(rows):
        block = room.centred(Size(pitch * len(row), pitch * len(rows)))
        for along, token in enumerate(row):
            cell = Box(block.x + along * pitch, block.y + down * pitch, pitch, pitch)
            items.append(cut_out(token, cell.grown(-pitch / 14)))
    return items


def _along(size: Size, turn: int, text: str, ground: Colour, assets: Assets) -> Item:
    upright = size.turned() if turn else size
    style = Style(min(12, upright.height / 2), ink_on(ground), "centre", "middle")
    words = assets.label(text, upright.box.grown(-MM), style, bold=True, font="title")
    return Group(tuple(words), Matrix.placing(upright, size.box, turn))
