"""Quick compression of pixels, with ISA-L."""

from collections.abc import Iterable

from isal import isal_zlib

_OPENING_BYTES = 4


def deflate(parts: Iterable[bytes]) -> bytes:
    """ISA-L's first steps in a long stream now and then differ between runs, so it gets a short one first."""
    rest, deflater = iter(parts), isal_zlib.compressobj(2)
    first = memoryview(next(rest))
    opening = deflater.compress(first[:_OPENING_BYTES]) + deflater.flush(isal_zlib.Z_SYNC_FLUSH)
    deflated = [opening, deflater.compress(first[_OPENING_BYTES:]), *map(deflater.compress, rest)]
    return b"".join([*deflated, deflater.flush()])
