"""The sheets of something that is larger than the paper: a map of its tiles, and then each tile."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.art.placing import fitted
from pnp.documents.captions import ON_ONE_SIDE, caption, ruler
from pnp.imposition.marks import cut_line, fold_lines, lines, margins_of, on_any_colour
from pnp.imposition.sheets import Slot
from pnp.imposition.tiles import Tile, Tiling, tile_label
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.colour import BLACK, WHITE
from pnp.model.face import Face, Group, Inset, Item, Shape, Stroke, page
from pnp.model.geometry import IDENTITY, Box, Matrix, Point, Size
from pnp.model.own_words import OwnWords, phrase
from pnp.model.units import MM, size_in_mm
from pnp.pages.palette import INK
from pnp.text.drawing import Style

_MOST_BLEED = 3 * MM
_RING, _ARM = 1.2 * MM, 2 * MM
_STEPS = phrase("""\
1. Print every tile at 100% (actual size), on one side, and check the ruler on each.
2. Cut each tile along its solid lines. Leave the strips beyond the dashed lines on.
3. Start with {first}, and work along each row. Glue each tile on the strips that bear its name.
4. Its edges go on the dashed lines, and its corners on the crosses. With no strips, tape it from behind.""")


class Tiled(NamedTuple):
    name: str
    face: Face
    tiling: Tiling
    copies: int = 1
    is_back: bool = False

    def title(self, words: OwnWords) -> str:
        """Return such as `Map`, or `Map, back`."""
        return words.say("{name}, back", name=self.name) if self.is_back else self.name

    @property
    def sheets(self) -> int:
        """Its tiles, for each copy, and any map."""
        return len(self.tiling.tiles) * self.copies + (1 if self.has_map else 0)

    @property
    def has_map(self) -> bool:
        """A board that is too large only for a cutting machine is a single tile."""
        return len(self.tiling.tiles) > 1


def tiled_pages(tiled: Tiled, title: str, assets: Assets, bleed: float) -> list[Face]:
    """`title` is the game's. Every page draws the one face by reference, so its art is stored once."""
    tiles = [_tile_page(tiled, tile, title, assets, min(bleed, _MOST_BLEED)) for tile in tiled.tiling.tiles]
    return ([_map_page(tiled, title, assets)] if tiled.has_map else []) + tiles * tiled.copies


def _tile_page(tiled: Tiled, tile: Tile, title: str, assets: Assets, bleed: float) -> Face:
    face, paper = tiled.face, tiled.tiling.page
    area, reach = paper.box.centred(tile.printed.size), tile.printed.grown(_MOST_BLEED)
    picture = Inset(face, IDENTITY, face.stock.outline(-bleed))
    drawn: list[Item] = [Group((picture,), clip=paths.rectangle(tile.printed.grown(bleed)))]
    if face.stock.shape != "square":
        outline = cut_line(face.stock, Slot(face.size.box, 0, face.size.box))
        drawn.append(Group((outline,), clip=paths.rectangle(reach)))
    # Nothing is drawn on the tile's own part, so that the finished board has no marks.
    round_it = paths.rectangle(reach) + paths.polygon(*reversed(tile.part.corners))
    drawn.append(Group((*_seams(tile), *_names(tiled, tile, assets), *_crosses(tile)), clip=round_it))
    items: list[Item] = [Group(tuple(drawn), Matrix(e=area.x - tile.part.x, f=area.y - tile.part.y))]
    if margins := margins_of(paper, area, _MOST_BLEED):
        text = f"{tile.label} · {tiled.title(assets.words)} · {title} · {assets.words.say(ON_ONE_SIDE)}"
        items += [caption(text, margins, assets), ruler(margins, assets)]
    return page(paper, items)


def _seams(tile: Tile) -> list[Item]:
    """Solid lines run round all that is printed, and dashed ones where a neighbour's edge is to lie."""
    part, printed = tile.part.grown(0.2), tile.printed.grown(0.2)
    dashed: list[tuple[Point, Point]] = []
    if printed.right > part.right + 0.1:
        dashed.append(((part.right, printed.y), (part.right, printed.bottom)))
    if printed.bottom > part.bottom + 0.1:
        dashed.append(((printed.x, part.bottom), (printed.right, part.bottom)))
    return [*on_any_colour(paths.rectangle(printed), printed), *fold_lines(dashed)]


def _crosses(tile: Tile) -> Iterator[Item]:
    for x, y in tile.part.corners:
        ring = Box(x, y, 0, 0).grown(_RING)
        yield Shape(paths.ellipse(ring), ring, WHITE, Stroke(BLACK, 0.3))
        yield lines([((x - _ARM, y), (x + _ARM, y)), ((x, y - _ARM), (x, y + _ARM))])


def _names(tiled: Tiled, tile: Tile, assets: Assets) -> Iterator[Item]:
    """On each strip stands the name of the tile that covers it."""
    part, printed = tile.part, tile.printed
    labels = {each.label for each in tiled.tiling.tiles}
    for strip, label in (
        (
            Box(part.right, part.y, printed.right - part.right, part.height),
            tile_label(tile.column + 1, tile.row),
        ),
        (
            Box(part.x, part.bottom, part.width, printed.bottom - part.bottom),
            tile_label(tile.column, tile.row + 1),
        ),
    ):
        if min(strip.size) >= 5 * MM and label in labels:
            size = Size(min(24 * MM, max(strip.size)), 3.6 * MM)
            turn = 0 if strip.size.is_landscape else 90
            box = strip.centred(size.turned() if turn else size)
            text = assets.words.say("Glue {tile} here", tile=label)
            yield Group(_plate(text, size.box, 7, assets), Matrix.placing(size, box, turn))


def _plate(text: str, box: Box, size: float, assets: Assets) -> tuple[Item, ...]:
    words = assets.label(text, box, Style(size, INK, "centre", "middle", 1.1), bold=True)
    return Shape(paths.rectangle(box, MM), box, WHITE), *words


def _map_page(tiled: Tiled, title: str, assets: Assets) -> Face:
    face, paper, tiles = tiled.face, tiled.tiling.page, tiled.tiling.tiles
    room = paper.box.grown(-min(18 * MM, min(paper) / 12))
    line = room.height / 30
    words = assets.words
    how_many = words.say("{n} tile|{n} tiles", n=len(tiles))
    if tiled.copies > 1:
        how_many = words.say("{tiles}, printed {copies} times", tiles=how_many, copies=tiled.copies)
    facts = f"{title} · {words.measure(size_in_mm(face.size))} · {how_many}"
    steps = Box(room.x, room.bottom - 4 * line, room.width, 4 * line)
    items = [
        *assets.label(
            tiled.title(words), room._replace(height=1.6 * line), Style(20, INK), font="title", bold=True
        ),
        *assets.label(facts, Box(room.x, room.y + 1.6 * line, room.width, line), Style(10, INK)),
        *assets.label(words.say(_STEPS, first=tiles[0].label), steps, Style(10, INK, line_height=1.4)),
    ]
    # A small picture saves ink.
    box = fitted(face.size, room.inset(4 * line, room.width / 6, 5.5 * line, room.width / 6))
    matrix = Matrix.placing(face.size, box)
    items.append(Group((Inset(face, IDENTITY, face.stock.outline()),), matrix))
    parts = [matrix.bounds(tile.part) for tile in tiles]
    for part in parts:
        items += on_any_colour(paths.rectangle(part), part)
    height = min(8 * MM, *(min(part.size) / 2.2 for part in parts))
    for tile, part in zip(tiles, parts, strict=True):
        items += _plate(tile.label, part.centred(Size(1.7 * height, height)), 0.65 * height, assets)
    return page(paper, items)
