"""A finished picture of a card, as a line drawing. Fading it would fade the words in it too."""

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter

from pnp.art.bitmap import Bitmap
from pnp.model.digest import digest
from pnp.model.face import Face
from pnp.model.geometry import Size
from pnp.model.units import INCH
from pnp.raster.render import faces_pdf, render

_DPI, _MOST_PIXELS = 300, 2400
#: The ground is judged on a copy this many times smaller, over a window of about 4 mm.
_COARSE, _WINDOW = 7, 7
_GROUND_LEFT = 0.1
#: Differences from the ground, out of 255: grain is left out up to the first, and ink is full at the second.
_GRAIN, _FULL = 36, 150


def sketch(face: Face) -> Bitmap:
    """Return a picture of a face's trim: dark wherever it stands out from its ground, and pale elsewhere."""
    scale = min(_DPI / INCH, _MOST_PIXELS / max(face.size))
    pixels = round(face.size.width * scale), round(face.size.height * scale)

    def draw() -> Image.Image:
        with pdfium.PdfDocument(faces_pdf([face])) as document:
            picture = render(document, 0, pixels)
        coarse = picture.resize((pixels[0] // _COARSE, pixels[1] // _COARSE), Image.Resampling.NEAREST)
        ground = coarse.filter(ImageFilter.MedianFilter(_WINDOW)).resize(pixels, Image.Resampling.BILINEAR)
        lines = (
            ImageChops.difference(picture, ground)
            .convert("L")
            .point(lambda gap: 255 - max(0, min(255, (gap - _GRAIN) * 255 // (_FULL - _GRAIN))))
        )
        wash = Image.blend(Image.new("RGB", pixels, "white"), picture, _GROUND_LEFT)
        return ImageChops.multiply(wash, lines.convert("RGB"))

    return Bitmap(f"sketch-{digest(face)}", "", Size(*pixels), draw)
