"""Painting faces one to a page, and turning such a page into pixels."""

from collections.abc import Iterable

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from pnp.model.face import Face, Inset, page
from pnp.model.geometry import Matrix, Size


def framed(face: Face, canvas: Size, turn: int = 0) -> Face:
    """Return a page with a face at its centre, at true size, turned clockwise by a multiple of 90 degrees."""
    box = canvas.box.centred(face.size.turned() if turn % 180 else face.size)
    return page(canvas, [Inset(face, Matrix.placing(face.size, box, turn))])


def faces_pdf(faces: Iterable[Face], bleed: float = 0) -> bytes:
    """Return a PDF with a page for each face: its trim, and `bleed` round it."""
    return pages_pdf(framed(face, face.size.box.grown(bleed).size) for face in faces)


def pages_pdf(pages: Iterable[Face]) -> bytes:
    # Workers import this file only to render, and start faster without the painter.
    from pnp.pdf.document import Document

    document = Document()
    for side in pages:
        document.add_page(side)
    return document.finish()


def render(document: pdfium.PdfDocument, index: int, pixels: tuple[int, int]) -> Image.Image:
    """Return a page as an RGB picture of exactly so many pixels. PDFium is not thread-safe."""
    sheet = document[index]
    bitmap = pdfium.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR, rev_byteorder=True)
    try:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        return Image.frombytes("RGB", pixels, bitmap.buffer, "raw", "RGB", bitmap.stride)
    finally:
        sheet.close()
        bitmap.close()
