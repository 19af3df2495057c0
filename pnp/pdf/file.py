"""The PDF file round our objects: their numbers, the cross-reference table and the trailer.

reportlab's canvas can neither embed shaped text, nor give a form its own resources, nor write as it goes,
so this drives the parts beneath it. They are private, which is why pyproject.toml bounds its version.
"""

import zlib
from typing import BinaryIO

from isal import isal_zlib
from reportlab.pdfbase import pdfdoc

from pnp.model.deflating import deflate

#: Within 2% of the size that the usual level gives, in two thirds of the time.
_DEFLATE_LEVEL = 4
#: zlib packs a little tighter than ISA-L, which is worth its time only from this length on.
_SHORT_BYTES = 2**15


class PdfFile:
    """Each object goes to `output` as soon as it is put, and only where it lies is remembered."""

    def __init__(self, output: BinaryIO, version: tuple[int, int]) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._file = pdfdoc.PDFFile(version)
        output.write(self._file.format(self._document))
        self._file.write = output.write
        #: Of all that is written, for the file's identifier.
        self._checksum = 0
        # reportlab starts with a dictionary of fonts as object 1, and we have no use for it.
        self.put(1, "null")

    def reserve(self) -> int:
        """Return the number of an object that will be `put` later."""
        self._document.Reference(pdfdoc.PDFObject())
        number: int = self._document.objectcounter
        return number

    def put(self, number: int, head: str | bytes, stream: bytes | None = None) -> int:
        """Write an object, and return where in the file its stream starts.

        With a stream, `head` is its dictionary; one that names no filter is deflated.
        """
        body = head.encode("ascii") if isinstance(head, str) else head
        if stream is not None:
            entries = body.strip().removesuffix(b">>")
            if b"/Filter" not in entries:
                entries, stream = entries + b"/Filter/FlateDecode", _deflated(stream)
            body = b"%s/Length %d>>\nstream\n" % (entries, len(stream))
        self._document.idToOffset[self._document.numberToId[number]] = self._write(
            b"%d 0 obj\n%s" % (number, body)
        )
        start = self._write(stream or b"")
        self._write(b"\nendobj\n" if stream is None else b"\nendstream\nendobj\n")
        return start

    def add(self, head: str | bytes, stream: bytes | None = None) -> int:
        """Write a new object, and return its number."""
        number = self.reserve()
        self.put(number, head, stream)
        return number

    def finish(self, catalog: str, info: str) -> None:
        document = self._document
        root, about = (
            pdfdoc.PDFObjectReference(document.numberToId[self.add(each)]) for each in (catalog, info)
        )
        document.updateSignature(str(self._checksum))
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.numberToId.values()))
        start = self._file.add(table.format(document))
        trailer = pdfdoc.PDFTrailer(
            start, document.objectcounter + 1, Root=root, Info=about, ID=document.ID()
        )
        self._file.add(trailer.format(document))

    def _write(self, data: bytes) -> int:
        self._checksum = isal_zlib.crc32(data, self._checksum)
        start: int = self._file.add(data)
        return start


def _deflated(stream: bytes) -> bytes:
    return deflate([stream]) if len(stream) < _SHORT_BYTES else zlib.compress(stream, _DEFLATE_LEVEL)
