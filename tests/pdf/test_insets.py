from io import BytesIO

import numpy as np
import pikepdf
import pypdfium2

from pnp.model import paths
from pnp.model.colour import Colour
from pnp.model.face import Face, Group, Inset, Shape, page
from pnp.model.geometry import IDENTITY, Box, Matrix, Size
from pnp.model.stock import Stock
from pnp.pdf.document import pdf_bytes

PAPER = Size(100, 100)
MOVED = Matrix(e=30, f=30)


def tile():
    """Half clear red, painted far past its 5 points of bleed."""
    box = Box(-20, -20, 80, 80)
    return Face(Stock(Size(40, 40)), (Shape(paths.rectangle(box), box, Colour(1, 0, 0, 0.5)),), bleed=5)


def first_page(pdf):
    return np.asarray(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB"))


def forms(pdf):
    with pikepdf.open(BytesIO(pdf)) as opened:
        return sum(
            isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form" for each in opened.objects
        )


def test_a_face_looks_the_same_however_often_it_is_shown():
    sheet = page(PAPER, [Inset(tile(), MOVED)])
    once, twice = pdf_bytes([sheet]), pdf_bytes([sheet, sheet])
    assert (forms(once), forms(twice)) == (0, 1)
    assert np.array_equal(first_page(once), first_page(twice))
    # 40 points of trim, and 5 of bleed on each side.
    assert (first_page(once)[:, :, 1] < 200).sum() == 50 * 50


def test_a_face_is_stored_once_wherever_its_uses_lie():
    face = tile()
    showcase = page(PAPER, [Group((Inset(face, MOVED),))])
    assert forms(pdf_bytes([page(PAPER, [Inset(face, MOVED), Inset(showcase, IDENTITY)])])) == 1
