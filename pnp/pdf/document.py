"""A PDF file, written page by page."""

import io
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO, Literal

from pnp.model.face import Face
from pnp.model.geometry import Box
from pnp.model.progress import with_progress
from pnp.pdf.file import PdfFile
from pnp.pdf.painter import Inks, Painter
from pnp.pdf.pictures import Pending
from pnp.pdf.syntax import number, numbers, rgb, string

if TYPE_CHECKING:
    from pnp.art.encoding import Encoded

#: Held by whoever rasterises a PDF in this process, as PDFium is not thread-safe.
PDFIUM = threading.Lock()
Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]


class Document:
    """The same pages always give the same bytes. Without `max_dpi`, pictures keep all their pixels.

    `catalog` and `info` hold further entries for those two dictionaries, in PDF syntax.
    """

    def __init__(
        self,
        output: BinaryIO,
        title: str = "",
        *,
        max_dpi: float | None = None,
        inks: Inks = rgb,
        version: tuple[int, int] = (1, 7),
    ) -> None:
        self.file = PdfFile(output, version)
        self.catalog: dict[str, str] = {}
        self.info = {"Title": string(title), "Producer": "(pnp)"}
        self._painter = Painter(self.file, max_dpi, inks)
        self._tree = self.file.reserve()
        self._pages: list[int] = []

    def add_page(self, face: Face, **boxes: Box) -> None:
        """Add a page the size of the face's trim. `boxes` are such as `TrimBox`, in the face's own space."""
        width, height = face.size
        content, resources = self._painter.content(face.items)
        stream = self.file.add("<<>>", f"1 0 0 -1 0 {number(height)} cm\n{content}".encode("ascii"))
        entries = "".join(
            f"/{name}[{numbers((box.x, height - box.bottom, box.right, height - box.y))}]"
            for name, box in {"MediaBox": Box(0, 0, width, height), **boxes}.items()
        )
        page = f"<</Type/Page/Parent {self._tree} 0 R{entries}/Resources{resources}/Contents {stream} 0 R>>"
        self._pages.append(self.file.add(page))

    def prefer(self, duplex: Duplex) -> None:
        """Ask the print dialog for true size, and for one or two sides."""
        self.catalog["ViewerPreferences"] = f"<</PrintScaling/None/Duplex/{duplex}/PickTrayByPDFSize true>>"

    def supply(self, picture: Pending, pixels: "Encoded") -> int:
        """Write a picture that pages already show, and return where in the file its data starts."""
        return self._painter.supply(picture, pixels)

    def finish(self) -> None:
        self._painter.finish()
        kids = " ".join(f"{page} 0 R" for page in self._pages)
        self.file.put(self._tree, f"<</Type/Pages/Count {len(self._pages)}/Kids[{kids}]>>")
        catalog = {"Type": "/Catalog", "Pages": f"{self._tree} 0 R", **self.catalog}
        self.file.finish(_dictionary(catalog), _dictionary(self.info))


def write_pdf(
    output: BinaryIO,
    pages: Iterable[Face],
    title: str = "",
    max_dpi: float | None = None,
    duplex: Duplex | None = None,
) -> None:
    document = Document(output, title, max_dpi=max_dpi)
    if duplex:
        document.prefer(duplex)
    for page in with_progress(list(pages), "Writing page"):
        document.add_page(page)
    document.finish()


def pdf_bytes(pages: Iterable[Face], title: str = "", max_dpi: float | None = None) -> bytes:
    """For a PDF that is small, or on its way to being rasterised."""
    write_pdf(output := io.BytesIO(), pages, title, max_dpi)
    return output.getvalue()


def _dictionary(entries: dict[str, str]) -> str:
    return "<<" + "".join(f"/{name} {value}" for name, value in entries.items()) + ">>"
