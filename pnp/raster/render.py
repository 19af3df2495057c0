"""Painting faces one to a page, and turning such a page into pixels."""

from collections.abc import Iterable

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from pnp.model.face import Face, Inset, page
from pnp.model.geometry import Matrix
from pnp.pdf.document import Document


def faces_pdf(faces: Iterable[Face], bleed: float = 0) -> bytes:
    """Return a PDF with a page for each face: its trim, and `bleed` round it."""
    document = Document()
    for face in faces:
        document.add_page(page(face.size.box.grown(bleed).size, [Inset(face, Matrix(e=bleed, f=bleed))]))
    return document.finish()


def render(document: pdfium.PdfDocument, index: int, pixels: tuple[int, int]) -> Image.Image:
    """Return a page as an RGB picture of exactly so many pixels. PDFium is not safe to share between threads."""
    sheet = document[index]
    bitmap = pdfium.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR, rev_byteorder=True)
    try:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        return Image.frombytes("RGB", pixels, bitmap.buffer, "raw", "RGB", bitmap.stride)
    finally:
        sheet.close()
        bitmap.close()
