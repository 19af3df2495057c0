"""Bytes that are slow to make are kept in the user's cache folder, from one run to the next.

An entry is a file, named by its key, that ends with a checksum of both. It is written under another name and
then renamed, so runs need no lock. Whatever goes wrong, the bytes are simply made again.
"""

import contextlib
import hashlib
import os
import re
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from isal import isal_zlib

from pnp.model import limits

#: Only files with such names are ever removed, whichever folder the user names.
_OURS = re.compile(r"pnp-[0-9a-f]{64}(\.\w+)?")
#: An entry counts as no smaller, which bounds their number too.
_LEAST_BYTES = 64 * 2**10
#: The folder is measured again after so many bytes, since other runs may be filling it as well.
_BYTES_BETWEEN_MEASURES = 32 * 2**20
#: An entry in use is never pushed out. A deck larger than the cache would lose each just before it is wanted.
_IN_USE_SECONDS = 15 * 60

_lock = threading.Lock()
#: What may be written in a folder before it is measured again.
_room: dict[Path, int] = {}


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """`key` must stand for all that `make` depends on. What it raises is not kept."""
    if not (folder := cache_folder()):
        return make()
    path = folder / f"pnp-{hashlib.sha256(key.encode()).hexdigest()}"
    with contextlib.suppress(OSError):
        saved = path.read_bytes()
        if saved[-4:] == _checksum(path, data := saved[:-4]):
            os.utime(path)
            return data
    data = make()
    with contextlib.suppress(OSError):
        _save(path, data)
    return data


def cache_folder() -> Path | None:
    if stated := os.environ.get("PNP_CACHE"):
        return None if stated == "off" else Path(stated)
    from platformdirs import user_cache_path

    return user_cache_path("pnp", appauthor=False)


def _checksum(path: Path, data: bytes) -> bytes:
    return isal_zlib.crc32(data, isal_zlib.crc32(path.name.encode())).to_bytes(4)


def _save(path: Path, data: bytes) -> None:
    folder = path.parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not _take_room(folder, max(len(data) + 4, _LEAST_BYTES)):
        return
    handle, waiting = tempfile.mkstemp(prefix=f"{path.name}.", dir=folder)
    try:
        with os.fdopen(handle, "wb") as file:
            file.writelines([data, _checksum(path, data)])
        Path(waiting).replace(path)
    finally:
        Path(waiting).unlink(missing_ok=True)


def _take_room(folder: Path, size: int) -> bool:
    with _lock:
        if _room.get(folder, 0) < size:
            _room[folder] = _make_room(folder, max(size, _BYTES_BETWEEN_MEASURES))
        if fits := _room[folder] >= size:
            _room[folder] -= size
        return fits


def _make_room(folder: Path, wanted: int) -> int:
    """Remove the entries that were used longest ago, and return how much of `wanted` is then free."""
    entries = []
    with os.scandir(folder) as listing:
        for entry in listing:
            with contextlib.suppress(OSError):
                if _OURS.fullmatch(entry.name):
                    status = entry.stat()
                    entries.append((status.st_mtime, max(status.st_size, _LEAST_BYTES), entry.name))
    free = limits.CACHE_BYTES - sum(size for _, size, _ in entries)
    for used, size, name in sorted(entries):
        if free < wanted and abs(time.time() - used) > _IN_USE_SECONDS:
            with contextlib.suppress(OSError):
                (folder / name).unlink()
                free += size
    return min(free, wanted)
