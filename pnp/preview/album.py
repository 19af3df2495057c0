"""The pictures that the page may ask for: named by how they look, and painted only when it does."""

import hashlib
import io
from typing import NamedTuple

import pypdfium2 as pdfium

from pnp.model.digest import digest
from pnp.model.face import Face, Group, Inset, Item, page
from pnp.model.geometry import Matrix, Size
from pnp.model.stock import BLEED
from pnp.raster.render import faces_pdf, render

#: The lengths, in pixels, that a picture's longer side may have. Few, so that the browser can reuse them.
SIZES = (128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096)


class _Subject(NamedTuple):
    face: Face
    bleed: float


class Album:
    """Keeps no pixels. A name always means the same picture, so the browser keeps them instead."""

    def __init__(self) -> None:
        self._subjects: dict[str, _Subject] = {}
        self._digests: dict[Face, str] = {}

    def add_side(self, face: Face) -> str:
        """Return the name of a side's picture, which shows it as it is read, with its bleed."""
        return self._add(_Subject(_upright(face), BLEED), (self._digest(face), face.landscape))

    def add_page(self, sheet: Face) -> str:
        return self._add(_Subject(sheet, 0), (sheet.size, [self._look(item) for item in sheet.items]))

    def png(self, name: str, longer_side: int) -> bytes | None:
        if name not in self._subjects or longer_side not in SIZES:
            return None
        face, bleed = self._subjects[name]
        size = face.size.box.grown(bleed).size
        width, height = (max(1, round(side * longer_side / max(size))) for side in size)
        document = pdfium.PdfDocument(faces_pdf([face], bleed))
        try:
            render(document, 0, (width, height)).save(file := io.BytesIO(), "PNG", compress_level=1)
        finally:
            document.close()
        return file.getvalue()

    def _add(self, subject: _Subject, looks: object) -> str:
        name = hashlib.sha256(repr(looks).encode()).hexdigest()[:20]
        self._subjects[name] = subject
        return name

    def _digest(self, face: Face) -> str:
        if face not in self._digests:
            self._digests[face] = digest(face)
        return self._digests[face]

    def _look(self, item: Item) -> object:
        """The digest of a whole page would work out that of each card on it again."""
        if isinstance(item, Inset):
            return self._digest(item.face), item[1:]
        if isinstance(item, Group):
            return [self._look(inner) for inner in item.items], item[1:]
        return digest(page(Size(0, 0), [item]))


def _upright(face: Face) -> Face:
    if not face.landscape:
        return face
    stock = face.stock.turned()
    return Face(stock, (Inset(face, Matrix.placing(face.size, stock.size.box, 270)),), face.bleed)
