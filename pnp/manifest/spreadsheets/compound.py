"""Microsoft's compound files: the container of an xls workbook, and of an xlsx with a password."""

import struct
from collections.abc import Sequence

_LAST_SECTOR = 0xFFFFFFFA
_SMALL_SECTOR, _SMALL_STREAM, _ENTRY = 64, 4096, 128


def read_stream(data: bytes, names: Sequence[str]) -> tuple[str, bytes] | None:
    """Return the first of the streams in `names` that the file has. A damaged file raises `ValueError`."""
    (shift,) = struct.unpack_from("<H", data, 30)
    if shift not in (9, 12):
        raise ValueError("unknown size of sector")
    size = 1 << shift
    body = data[size:]
    directory_at, small_table_at, more_at = struct.unpack_from("<I8xI4xI", data, 48)
    table_sectors = _numbers(data[76:512])
    while more_at < _LAST_SECTOR and len(table_sectors) * size < len(data):
        *more, more_at = _numbers(body[more_at * size :][:size])
        table_sectors += more
    table_sectors = [at for at in table_sectors if at < _LAST_SECTOR][: len(data) // size]
    table = _numbers(b"".join(body[at * size : (at + 1) * size] for at in table_sectors))
    directory = _chain(body, size, table, directory_at)
    entries = {
        directory[at : at + 64].decode("utf-16-le", "replace").partition("\0")[0].lower(): at
        for at in reversed(range(0, len(directory) - _ENTRY + 1, _ENTRY))
    }
    name = next((name for name in names if name in entries), None)
    if name is None:
        return None
    start, length = struct.unpack_from("<II", directory, entries[name] + 116)
    if length < _SMALL_STREAM:
        small_table = _numbers(_chain(body, size, table, small_table_at))
        body = _chain(body, size, table, struct.unpack_from("<I", directory, 116)[0])
        size, table = _SMALL_SECTOR, small_table
    return name, _chain(body, size, table, start)[:length]


def _numbers(data: bytes) -> list[int]:
    return [number for (number,) in struct.iter_unpack("<I", data)]


def _chain(body: bytes, size: int, table: list[int], at: int) -> bytes:
    sectors: list[bytes] = []
    while at < _LAST_SECTOR:
        if len(sectors) * size > len(body):
            raise ValueError("the sectors run in a circle")
        sectors.append(body[at * size : (at + 1) * size])
        at = table[at]
    return b"".join(sectors)
