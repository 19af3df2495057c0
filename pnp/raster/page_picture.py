"""One page of any size becomes a PNG."""

import pypdfium2 as pdfium

from pnp.model.face import Face
from pnp.model.units import INCH
from pnp.pdf.document import PDFIUM, pdf_bytes
from pnp.raster.encoding import png
from pnp.raster.render import drawn

# PDFium scales a bitmap again, which would blur one that had no pixels to spare.
_SPARE = 1.5
_SCREEN_DPI = 96


def page_as_png(page: Face, pixels: tuple[int, int]) -> bytes:
    """Its pictures are scaled down first, so the memory that it takes goes by `pixels` alone."""
    pdf = pdf_bytes([page], max_dpi=_SPARE * pixels[0] / page.size.width * INCH)
    with PDFIUM, pdfium.PdfDocument(pdf) as document:
        return png(drawn(document, 0, pixels), pixels, _SCREEN_DPI)
