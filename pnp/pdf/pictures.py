"""Bitmaps and drawings become XObjects that fill the unit square."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pnp.art.drawing import Drawing
from pnp.model.colour import CLEAR, Colour
from pnp.model.face import Art
from pnp.model.geometry import Box, Size
from pnp.model.progress import with_progress
from pnp.model.threads import worked_ahead
from pnp.model.units import INCH
from pnp.pdf.file import PdfFile

if TYPE_CHECKING:
    from pnp.art.bitmap import Bitmap
    from pnp.art.encoding import Encoded

_SPACES = {"L": ("DeviceGray", 1), "RGB": ("DeviceRGB", 3), "CMYK": ("DeviceCMYK", 4)}
_PREDICTORS = {"differences": 2, "png": 15}
# Scaling down by less than this would cost more in sharpness than it saves in bytes.
_WORTH_SCALING = 1.25


@dataclass(eq=False, repr=False)
class Pending:
    """A picture whose pixels are not drawn yet. They must be given to `Document.supply`."""

    key: str
    size: Size
    name: str = ""
    in_pixels: bool = True

    def average(self, part: Box) -> Colour:
        return CLEAR


@dataclass(slots=True, eq=False, repr=False)
class PictureUse:
    """A picture that pages show, and that is yet to be written."""

    art: Art
    #: Of its object.
    number: int
    #: The widest that it is drawn, in points.
    widest: float = 0


class _Pixels(NamedTuple):
    bitmap: "Bitmap"
    #: What to scale it down to, if anything.
    width: int | None

    def encoded(self) -> "Encoded":
        return self.bitmap.encoded(self.width)


def write_pictures(file: PdfFile, uses: Collection[PictureUse], max_dpi: float | None) -> None:
    """Those that are slow to encode are encoded on other cores meanwhile."""
    pixels = {use: _pixels_for(use, max_dpi) for use in uses if not isinstance(use.art, Drawing)}
    slow = {use: each.encoded for use, each in pixels.items() if each.bitmap.is_slow_to_encode(each.width)}
    ahead = worked_ahead(slow.values())
    for use in with_progress(uses, "Writing picture"):
        if isinstance(use.art, Drawing):
            _write_drawing(file, use.number, use.art)
        else:
            write_pixels(file, use.number, next(ahead) if use in slow else pixels[use].encoded())


def _write_drawing(file: PdfFile, number: int, drawing: Drawing) -> None:
    objects = drawing.objects()
    numbers = {old: number if old == 1 else file.reserve() for old in objects}
    for old, (head, stream) in objects.items():
        renumbered = re.sub(rb"(\d+) 0 R", lambda match: b"%d 0 R" % numbers[int(match[1])], head)
        file.put(numbers[old], b" ".join(renumbered.split()), stream)


def _pixels_for(use: PictureUse, max_dpi: float | None) -> _Pixels:
    from pnp.art.bitmap import Bitmap

    art = use.art
    assert isinstance(art, Bitmap)
    enough = max(1, math.ceil(use.widest / INCH * max_dpi)) if max_dpi else None
    return _Pixels(art, enough if enough and art.size.width > enough * _WORTH_SCALING else None)


def write_pixels(file: PdfFile, number: int, image: "Encoded") -> int:
    """Return where in the file its data starts."""
    space, colours = _SPACES[image.mode]
    unpacking, rows = "/DCTDecode", f"/Colors {colours}/Columns {image.width}"
    if predictor := _PREDICTORS.get(image.packing):
        unpacking = f"/FlateDecode/DecodeParms<</Predictor {predictor}{rows}>>"
    mask = ""
    if image.alpha:
        write_pixels(file, alpha := file.reserve(), image.alpha)
        mask = f"/SMask {alpha} 0 R"
    return file.put(
        number,
        f"<</Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/{space}{mask}"
        f"/Filter{unpacking}/BitsPerComponent 8>>",
        image.data,
    )
