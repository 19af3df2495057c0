"""Quick compression, with ISA-L. Its own `compress` does not always give the same bytes."""

from collections.abc import Iterable

from isal import isal_zlib

#: The fewest with which ISA-L counts a stream as begun.
_OPENING_BYTES = 4


def deflate(parts: Iterable[bytes]) -> bytes:
    """Return a zlib stream of all the parts. The first needs four bytes, unless it is the only one."""
    rest, deflater = iter(parts), isal_zlib.compressobj(2)
    first = memoryview(next(rest))
    # When ISA-L's main loop for x86 begins a stream, it hashes the stream's address in place of its third
    # position's bytes. Input as short as this opening goes to another loop, which begins it correctly.
    opening = deflater.compress(first[:_OPENING_BYTES]) + deflater.flush(isal_zlib.Z_SYNC_FLUSH)
    deflated = [opening, deflater.compress(first[_OPENING_BYTES:]), *map(deflater.compress, rest)]
    return b"".join([*deflated, deflater.flush()])
