"""A plain PNG's compressed rows can be checked without decoding them, and copied into a PDF as they are."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from isal import isal_zlib

_SIGNATURE_BYTES = 8
#: By colour type: grey, and RGB.
_CHANNELS = {0: 1, 2: 3}
_FILTERS = bytes(range(5))
_BAND_BYTES = 2**20


class PngRows(NamedTuple):
    """Each row is a byte that names its filter, and then its pixels."""

    row_bytes: int
    height: int
    deflated: bytes

    def is_whole(self) -> bool:
        """Say whether they inflate to just the rows that there should be, and match their checksum."""
        inflater, waiting, length = isal_zlib.decompressobj(), self.deflated, 0
        try:
            while band := inflater.decompress(waiting, _BAND_BYTES):
                filters = band[-length % self.row_bytes :: self.row_bytes]
                waiting, length = inflater.unconsumed_tail, length + len(band)
                if filters.strip(_FILTERS) or length > self.row_bytes * self.height:
                    return False
        except isal_zlib.IsalError:  # type: ignore[misc]  # Its stub calls the class an instance.
            return False
        return inflater.eof and length == self.row_bytes * self.height


def rows_of(png: bytes) -> PngRows | None:
    """Return None unless it is an opaque, still picture of 8 bits, compressed and not interlaced."""
    chunks = list(_chunks(png))
    kinds = [kind for kind, _ in chunks]
    if kinds[:1] != [b"IHDR"] or kinds[-1] != b"IEND" or b"IDAT" not in kinds:
        return None
    width, height, depth, colour_type, *methods = struct.unpack_from(">IIBBBBB", chunks[0][1])
    if depth != 8 or colour_type not in _CHANNELS or any(methods) or b"tRNS" in kinds or b"acTL" in kinds:
        return None
    first = kinds.index(b"IDAT")
    end = first + kinds.count(b"IDAT")
    # Tags after the pixels may turn the picture, though ImageMagick's dates there do no harm.
    if not all(kind == b"tEXt" and bytes(body[:5]) == b"date:" for kind, body in chunks[end:-1]):
        return None
    rows = PngRows(
        1 + width * _CHANNELS[colour_type], height, b"".join(body for _, body in chunks[first:end])
    )
    return rows if len(rows.deflated) < rows.row_bytes * height else None


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Yield the kind and body of each, up to the last or to where the file is cut short."""
    view, at, kind = memoryview(png), _SIGNATURE_BYTES, b""
    while kind != b"IEND" and at + 12 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, view[at + 8 : at + 8 + length]
        at += length + 12
