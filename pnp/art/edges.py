"""Gives the picture of a whole card a bleed, by drawing its edges outwards."""

import math
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from pnp.art.drawing import Drawing
from pnp.model import paths
from pnp.model.face import Group, Item, Picture
from pnp.model.geometry import Box, Size
from pnp.model.units import INCH, MM

if TYPE_CHECKING:
    from pnp.art.bitmap import Bitmap

# The strip along a drawing's edge that is drawn out into the bleed.
_EDGE = 0.2 * MM
# A drawing's corners are found and filled in pixels.
_DPI, _MOST_PIXELS = 300, 4000


def extend_edges(picture: Picture, reach: float) -> list[Item]:
    """Return what shows `picture` with square corners, and its edges drawn out by `reach`."""
    if isinstance(picture.art, Drawing):
        return [*_stretch_edges(picture, reach), picture, *_corner_patches(picture, picture.art, reach)]
    return [_extend_bitmap(picture, reach)]


def _extend_bitmap(picture: Picture, reach: float) -> Picture:
    from pnp.art.bitmap import Bitmap

    art, box = picture.art, picture.box
    assert isinstance(art, Bitmap)
    across, down = box.width / art.size.width, box.height / art.size.height
    columns, rows = math.ceil(reach / across), math.ceil(reach / down)
    padded = box.inset(-rows * down, -columns * across, -rows * down, -columns * across)
    return picture._replace(art=art.with_bleed(columns, rows, across), box=padded)


def _corner_patches(picture: Picture, drawing: Drawing, reach: float) -> list[Item]:
    """Return a square of pixels to lie over each round corner of a drawing, and over the bleed beside it."""
    box = picture.box
    if not (found := _rounded_copy(drawing, box.size)):
        return []
    bitmap, radius = found
    patch = _extend_bitmap(picture._replace(art=bitmap), reach)
    outer, side = box.grown(reach), reach + radius
    return [
        Group((patch,), clip=paths.rectangle(Box(x, y, side, side)))
        for x, y in product((outer.x, outer.right - side), (outer.y, outer.bottom - side))
    ]


@lru_cache(maxsize=16)
def _rounded_copy(drawing: Drawing, size: Size) -> "tuple[Bitmap, float] | None":
    """If a drawing has round corners, return it as pixels that show only those, and their radius."""
    from PIL import Image

    from pnp.art.bitmap import Bitmap, thumbnail_of
    from pnp.art.corners import CORNERS, corner_box, round_corners

    longer_side = min(math.ceil(max(size) / INCH * _DPI), _MOST_PIXELS)
    image = drawing.rendered(longer_side)
    pixel = size.width / image.width
    corners = round_corners(image, pixel).values()
    # A drawing has been on no scanner, so a painted ground or a rim is meant.
    if not corners or any(not each.is_blank or each.rim_x or each.rim_y for each in corners):
        return None
    side = math.ceil(max(each.radius for each in corners))

    def corners_alone() -> Image.Image:
        whole = drawing.rendered(longer_side)
        # A flat colour takes no room in the PDF.
        result = Image.new("RGBA", whole.size, "black")
        for corner in CORNERS:
            area = corner_box(whole.size, corner, side + 4)
            result.paste(whole.crop(area), area)
        return result

    key = f"{drawing.key}-corners-{longer_side}"
    thumbnail = thumbnail_of(image)
    bitmap = Bitmap(key, drawing.name, Size(*image.size), corners_alone, thumbnail=lambda: thumbnail)
    return bitmap, side * pixel


class _Strip(NamedTuple):
    """Along one axis: the start and length of a window, and of the picture that shows through it."""

    window: tuple[float, float]
    picture: tuple[float, float]


def _stretch_edges(picture: Picture, reach: float) -> list[Item]:
    """Return the picture's four edges and four corners, each stretched outwards by `reach`."""
    stretch = (reach + _EDGE) / _EDGE

    def strips(start: float, length: float) -> list[_Strip]:
        end, stretched = start + length, length * stretch
        return [
            _Strip((start - reach, reach + _EDGE), (start - reach, stretched)),
            _Strip((start, length), (start, length)),
            _Strip((end - _EDGE, reach + _EDGE), (end + reach - stretched, stretched)),
        ]

    def box_of(across: tuple[float, float], down: tuple[float, float]) -> Box:
        (x, width), (y, height) = across, down
        return Box(x, y, width, height)

    box = picture.box
    return [
        Group((picture._replace(box=shown),), clip=paths.rectangle(box_of(across.window, down.window)))
        for across, down in product(strips(box.x, box.width), strips(box.y, box.height))
        if (shown := box_of(across.picture, down.picture)) != box
    ]
