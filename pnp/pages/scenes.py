"""A picture of pieces as they lie on the table, for a set-up or an example of play."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.model import paths
from pnp.model.face import Face, Item, Shape
from pnp.model.findings import Invalid, Place, error
from pnp.model.geometry import Box, Size
from pnp.model.units import MM
from pnp.pages.compositor import SPACE, Compositor, panel
from pnp.pages.figures import cut_out, upright_size
from pnp.pages.flow import Block, moved
from pnp.pages.palette import INK
from pnp.text.drawing import Style
from pnp.text.fitting import height_of, largest_size, set_lines
from pnp.text.markup import Spans

_CAPTION = Style(8.5, INK, "centre", line_height=1.15)
_PADDING, _GAP, _ARROW = 3 * MM, 3 * MM, 4 * MM
#: How much shows of a piece that another covers: of its height in a pile, and of its width in a fan.
_SHOWN_ABOVE, _SHOWN_BESIDE = 0.16, 0.3
#: A piece that is narrower than this share of the one before lies on it, as a token does on a card.
_SMALL = 0.5
#: There it is enlarged, so that it can be made out.
_ENLARGED = 1.25
#: On the page, of the widest piece.
_LEAST_WIDTH, _USUAL_WIDTH = 6 * MM, 25 * MM

Placed = list[tuple[Face, Box]]


class SceneGroup(NamedTuple):
    """Pieces that lie together, over one caption."""

    #: Each overlaps the one on its left, and starts with its lowest piece.
    piles: Sequence[Sequence[Face]]
    caption: Spans
    #: Whether an arrow leads to it from the group before.
    has_arrow: bool
    place: Place


def scene(page: Compositor, rows: Sequence[Sequence[SceneGroup]], place: Place) -> Block:
    """Return rows of groups on one panel, all to one scale. Raises `Invalid` if they would be too small."""
    arranged = [[_arrange(group) for group in row] for row in rows]
    scale = _scale(page, rows, arranged)
    items: list[Item] = []
    y = _PADDING
    for row, placed in zip(rows, arranged, strict=True):
        block = _draw_row(page, row, placed, scale)
        items.append(moved(block.items, 0, y))
        y += block.height + _PADDING
    ground = panel(Box(0, 0, page.width, y), page.palette.pale)
    return Block((ground, *items), y, 1.6 * SPACE, 1.6 * SPACE, place=place)


def _arrange(group: SceneGroup) -> Placed:
    """Place a group's pieces at their true sizes, from its top left corner."""
    placed: Placed = []
    x = 0.0
    for pile in group.piles:
        placed += [(face, box.moved(x, 0)) for face, box in _arrange_pile(pile)]
        x += _SHOWN_BESIDE * upright_size(pile[0]).width
    return placed


def _arrange_pile(pile: Sequence[Face]) -> Placed:
    layers: list[tuple[Face, list[Face]]] = []
    for face in pile:
        if layers and upright_size(face).width < _SMALL * upright_size(layers[-1][0]).width:
            layers[-1][1].append(face)
        else:
            layers.append((face, []))
    placed: Placed = []
    y = 0.0
    for face, small in layers:
        box = upright_size(face).box.moved(0, y)
        placed += [(face, box), *_arrange_on(box, small)]
        y += _SHOWN_ABOVE * box.height
    return placed


def _arrange_on(base: Box, faces: Sequence[Face]) -> Placed:
    """Lay small pieces in centred rows, from the foot of a large one upwards."""
    if not faces:
        return []
    sizes = [Size(*(_ENLARGED * side for side in upright_size(face))) for face in faces]
    pitch = max(map(max, sizes))
    across = max(1, int(base.width / pitch))
    rise = min(pitch, base.height / math.ceil(len(faces) / across))
    placed = []
    for index, (face, size) in enumerate(zip(faces, sizes, strict=True)):
        row, column = divmod(index, across)
        in_row = min(across, len(faces) - row * across)
        x = base.centre[0] + (column - in_row / 2) * pitch
        y = max(base.y, base.bottom - 0.04 * base.height - pitch - row * rise)
        placed.append((face, Box(x, y, pitch, pitch).centred(size)))
    return placed


def _extent(placed: Placed) -> Size:
    return Size(max(box.right for _, box in placed), max(box.bottom for _, box in placed))


def _widths(row: Sequence[Placed]) -> list[float]:
    """A token's group is as wide as a card beside it, to leave room for its caption."""
    widest = max(box.width for placed in row for _, box in placed)
    return [max(_extent(placed).width, widest) for placed in row]


def _room(page: Compositor, row: Sequence[SceneGroup]) -> float:
    """Return the width that a row's groups share."""
    return page.width - 2 * _PADDING - sum(_GAP + _ARROW if group.has_arrow else _GAP for group in row[1:])


def _scale(
    page: Compositor, rows: Sequence[Sequence[SceneGroup]], arranged: Sequence[Sequence[Placed]]
) -> float:
    widest = max(box.width for row in arranged for placed in row for _, box in placed)
    height = sum(max(_extent(placed).height for placed in row) for row in arranged)
    # A board is worth the whole column, and a card is not.
    usual = max(_USUAL_WIDTH / widest, 0.4)
    fits = (_room(page, row) / sum(_widths(placed)) for row, placed in zip(rows, arranged, strict=True))
    scale = min(1, usual, 0.6 * page.grid.area.height / height, *fits)
    if scale < 1 and scale * widest < _LEAST_WIDTH:
        remedy = "Put fewer pieces on a line, or make two scenes of it."
        raise Invalid("the pieces of this scene would be too small to make out", remedy, "no-room")
    return scale


def _draw_row(page: Compositor, row: Sequence[SceneGroup], arranged: Sequence[Placed], scale: float) -> Block:
    widths = [scale * width for width in _widths(arranged)]
    spare = (_room(page, row) - sum(widths)) / len(row)
    heights = [scale * _extent(placed).height for placed in arranged]
    captions = [_caption(page, group, width + spare) for group, width in zip(row, widths, strict=True)]
    # Captions go above, since piles of any length then start level, each close to its own.
    top = max(caption.height for caption in captions)
    items: list[Item] = []
    x = _PADDING
    for index, (group, placed, caption) in enumerate(zip(row, arranged, captions, strict=True)):
        if group.has_arrow:
            y = top + min(heights[index - 1 : index + 1]) / 2
            items.append(_arrow(page, Box(x - _GAP / 2, y - _ARROW / 2, _ARROW, _ARROW)))
            x += _ARROW
        left = x + (widths[index] + spare - scale * _extent(placed).width) / 2
        items.append(moved(caption.items, x, top - caption.height))
        for face, box in placed:
            items.append(cut_out(face, Box(*(scale * length for length in box)).moved(left, top)))
        x += widths[index] + spare + _GAP
    return Block(tuple(items), top + max(heights))


def _caption(page: Compositor, group: SceneGroup, width: float) -> Block:
    if not group.caption:
        return Block((), 0)
    shaped, width = page.shaped(group.caption, group.place, INK), width + _GAP / 2
    size, why_not = largest_size(shaped, Size(width, 1e6), _CAPTION.size, 6, _CAPTION.line_height, None)
    if why_not:
        remedy = "Shorten the caption, or put fewer pieces on its line."
        page.findings.append(error("text-overflow", group.place, why_not, remedy))
    box = Box(-_GAP / 4, 0, width, height_of(shaped, width, size, _CAPTION.line_height))
    return Block(tuple(set_lines(shaped, box, _CAPTION._replace(size=size), group.place)), box.height + 2.5)


def _arrow(page: Compositor, box: Box) -> Item:
    corners = ((0, 0.33), (0.45, 0.33), (0.45, 0), (1, 0.5), (0.45, 1), (0.45, 0.67), (0, 0.67))
    path = paths.polygon(*((box.x + x * box.width, box.y + y * box.height) for x, y in corners))
    return Shape(path, box, page.palette.dark)
