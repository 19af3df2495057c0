"""A finished picture of a card, as a line drawing. Fading it would fade the words in it too."""

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter, ImageOps

from pnp.art.bitmap import Bitmap, kept_on_disk
from pnp.art.encoding import Encoded, encode
from pnp.faces.digest import digest
from pnp.faces.framing import framed
from pnp.faces.rebuilding import rebuilt
from pnp.model.colour import Colour
from pnp.model.face import Face, Shadow
from pnp.model.geometry import Size
from pnp.model.units import INCH, MM
from pnp.pdf.document import pdf_bytes
from pnp.raster.render import render
from pnp.raster.requests import View
from pnp.raster.version import painter_version

_DPI, _MOST_PIXELS = 300, 2400
#: How far round a point its surroundings are taken from.
_REACH = 0.4 * MM
_GROUND_LEFT = 0.1
#: How much darker than those, out of 255: grain is left out up to the first, and ink is full at the second.
_GRAIN, _FULL = 8, 70


def sketch(face: Face, ink: Colour | None = None) -> Bitmap:
    """Return a picture of a face's trim, inked only where it is darker than its surroundings.

    Dark words stay dark, and light words get an outline. With `ink`, the lines have that colour and lie on
    white. Without, they are black, on a wash of the picture.
    """
    scale = min(_DPI / INCH, _MOST_PIXELS / max(face.size))
    pixels = round(face.size.width * scale), round(face.size.height * scale)

    def draw() -> Image.Image:
        plain = rebuilt(face, lambda item: None if isinstance(item, Shadow) else item)
        with pdfium.PdfDocument(pdf_bytes([framed(plain, face.size)])) as document:
            picture = render(document, 0, pixels)
        grey = picture.convert("L")
        darker = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(_REACH * scale)), grey)
        lines = darker.point(lambda gap: 255 - max(0, min(255, (gap - _GRAIN) * 255 // (_FULL - _GRAIN))))
        if ink:
            return ImageOps.colorize(lines, str(ink), "white")
        wash = Image.blend(Image.new("RGB", pixels, "white"), picture, _GROUND_LEFT)
        return ImageChops.multiply(wash, lines.convert("RGB"))

    def stored() -> Encoded:
        """Each paper and each language of a release has the same sketches, which are slow to draw."""
        key = f"sketch {painter_version()} {View.of(face).look} {ink}"
        return Encoded.from_bytes(kept_on_disk(key, lambda: encode(draw(), None).to_bytes()))

    return Bitmap(f"sketch-{digest(face)}{ink or ''}", "", Size(*pixels), draw, stored=stored)
