"""Bitmaps are scaled to what a picture needs, and encoded once for the many small PDFs that hold them.

The painter's own `max_dpi` goes by a bitmap's widest use in the whole PDF, so a card's pixels would
depend on the other cards of its batch.
"""

import math
from functools import partial

from pnp.art.bitmap import Bitmap
from pnp.art.drawing import Drawing
from pnp.art.encoding import Encoded
from pnp.art.recent import ROOM, Recent
from pnp.faces.rebuilding import rebuilt
from pnp.model.face import Drawn, Face, Item, Picture, marks
from pnp.model.units import INCH

# PDFium scales a bitmap again, which would blur one that had no pixels to spare.
_SPARE = 1.5
_WORTH_SCALING = 1.5
_KEPT_BYTES = 3 * ROOM


class Reducer:
    def __init__(self) -> None:
        self._recent = Recent(_KEPT_BYTES, _length)

    def reduced(self, face: Face, dpi: float) -> Face:
        return rebuilt(face, partial(self._mark, dpi))

    def _mark(self, dpi: float, item: Drawn) -> Item:
        if not isinstance(item, Picture) or not isinstance(art := item.art, Bitmap):
            return item
        width = _reduced_width(item, dpi)
        key = f"{art.key}@{width}"
        stored = partial(self._recent.get, key, partial(art.encoded, width))
        return item._replace(art=Bitmap(key, art.name, art.size, art.open, stored=stored))


def picture_bytes(face: Face, dpi: float) -> dict[str, int]:
    """Return the most that each picture of a face adds to a PDF once it is reduced, by its key."""
    lengths = {}
    for mark in marks(face.items):
        if isinstance(picture := mark.item, Picture):
            art = picture.art
            if isinstance(art, Drawing):
                lengths[art.key] = art.length
            else:
                width = _reduced_width(picture, dpi) or art.size.width
                lengths[art.key] = round(3 * width * width * art.size.height / art.size.width)
    return lengths


def width_at(picture: Picture, dpi: float) -> int:
    """Return how many pixels wide a picture must be, going by the side that is stretched more."""
    box, size = picture.box, picture.art.size
    return max(1, math.ceil(max(box.width, box.height * size.width / size.height) / INCH * dpi))


def _reduced_width(picture: Picture, dpi: float) -> int | None:
    enough = width_at(picture, dpi * _SPARE)
    return enough if picture.art.size.width > enough * _WORTH_SCALING else None


def _length(encoded: Encoded) -> int:
    return len(encoded.data) + (_length(encoded.alpha) if encoded.alpha else 0)
