"""Painting faces one to a page, and turning such a page into pixels."""

import ctypes
from collections.abc import Iterable
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from pnp.model.face import Face, Inset, page
from pnp.model.geometry import Matrix, Size


def centring(size: Size, canvas: Size, turn: int = 0) -> Matrix:
    """Move a face of `size` to the centre of `canvas`, turned clockwise by a multiple of 90 degrees."""
    return Matrix.placing(size, canvas.box.centred(size.turned() if turn % 180 else size), turn)


def framed(face: Face, canvas: Size, turn: int = 0) -> Face:
    return page(canvas, [Inset(face, centring(face.size, canvas, turn))])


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
    return Image.frombytes("RGB", pixels, drawn(document, index, pixels))


def drawn(
    document: pdfium.PdfDocument, index: int, pixels: tuple[int, int], under: bytearray | None = None
) -> bytearray:
    """Return the RGB bytes of a page that is drawn on white, or else on a copy of `under`."""
    width, height = pixels
    data = under.copy() if under else bytearray(b"\xff") * (3 * width * height)
    start = ctypes.byref(ctypes.c_ubyte.from_buffer(data))
    with closing(document[index]) as sheet:
        if not (bitmap := raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGR, start, 3 * width)):
            raise MemoryError
        try:
            raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        finally:
            raw.FPDFBitmap_Destroy(bitmap)
    return data
