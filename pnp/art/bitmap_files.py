"""A picture file is checked, and becomes a `Bitmap`. What was learnt of a large one is kept on disk."""

import contextlib
import hashlib
import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image, UnidentifiedImageError

from pnp.art.bitmap import THUMBNAIL, Bitmap, kept_on_disk, room_for, thumbnail_of
from pnp.art.bleed import FileSize
from pnp.art.decoding import decoded, dpi_of, foreign_profile, normalised, opened, orientation_of, upright
from pnp.art.encoding import Encoded
from pnp.art.job_series import JobSeries
from pnp.art.png_rows import rows_of
from pnp.model import limits
from pnp.model.findings import DeckError, Invalid, Place, error, too_large
from pnp.model.geometry import Size

#: A picture with fewer bytes, or pixels, is quicker to read again than to keep on disk.
_SMALL = 100_000


class _Facts(NamedTuple):
    width: int
    height: int
    is_jpeg: bool
    #: Set for a file whose pixels can go into a PDF as they are.
    mode: str
    is_cmyk: bool
    dpi: float | None
    #: Its RGBA bytes in hexadecimal, unless it was checked without being decoded.
    thumbnail: str = ""


class CheckedFile(NamedTuple):
    """All that is kept of a picture file that is whole."""

    key: str
    #: Quicker than `key`, for telling whether it has changed since.
    checksum: int
    facts: _Facts


def load_bitmap(name: str, data: bytes, read: Callable[[], bytes]) -> Bitmap:
    """Check a whole picture file, or raise `Invalid`. `read` gives its `data` again, which is not kept."""
    return bitmap_of(name, check_file(name, data), read, JobSeries())


def check_file(name: str, data: bytes) -> CheckedFile:
    """Raises `Invalid`. Any thread may call it."""
    key = hashlib.sha256(data).hexdigest()
    if len(data) < _SMALL:
        facts = _inspect(name, data)
    else:
        saved = kept_on_disk(f"{key} facts", lambda: json.dumps(_inspect(name, data)).encode())
        facts = _Facts(*json.loads(saved))
    return CheckedFile(key, isal_zlib.crc32(data), facts)


def bitmap_of(
    name: str, file: CheckedFile, read: Callable[[], bytes], thumbnails: JobSeries[bytes]
) -> Bitmap:
    """A large PNG that was checked without being decoded leaves its thumbnail to `thumbnails`."""
    facts = file.facts
    size, is_large = Size(facts.width, facts.height), facts.width * facts.height >= _SMALL

    def read_again() -> bytes:
        with contextlib.suppress(Invalid):
            if isal_zlib.crc32(again := read()) == file.checksum:
                return again
        raise changed_meanwhile(name)

    def pixels() -> Image.Image:
        return decoded(read_again(), normalised)

    def decoded_thumbnail() -> bytes:
        with room_for(size):
            return thumbnail_of(pixels()).tobytes()

    thumbnail: Callable[[], bytes]
    if facts.thumbnail:
        thumbnail = partial(bytes.fromhex, facts.thumbnail)
    elif is_large:
        thumbnail = thumbnails.add(partial(kept_on_disk, f"{file.key} thumbnail", decoded_thumbnail))
    else:
        thumbnail = decoded_thumbnail

    def as_it_is() -> Encoded:
        if facts.is_jpeg:
            return Encoded(facts.width, facts.height, facts.mode, "jpeg", read_again())
        rows = rows_of(read_again())
        assert rows
        return Encoded(facts.width, facts.height, facts.mode, "png", rows.deflated)

    return Bitmap(
        file.key,
        name,
        size,
        pixels,
        thumbnail=lambda: Image.frombytes("RGBA", THUMBNAIL, thumbnail()),
        lossy=facts.is_jpeg,
        stored=as_it_is if facts.mode else None,
        inks=(lambda: decoded(read_again(), upright)) if facts.is_cmyk else None,
        file_size=FileSize(size, facts.dpi),
        is_large_file=is_large,
    )


def changed_meanwhile(name: str) -> DeckError:
    return DeckError(error("unreadable-file", Place(name), "it changed during the build", "Build again."))


def _inspect(name: str, data: bytes) -> _Facts:
    try:
        with opened(data) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            if image.format == "PNG" and _is_plain(image) and (rows := rows_of(data)) and rows.is_whole():
                return _Facts(image.width, image.height, False, image.mode, False, dpi_of(image))
        # Opened afresh, as it has taken the tags before its pixels for all that there are.
        with opened(data) as image, room_for(Size(*image.size)):
            return _decoded_facts(image)
    except Image.DecompressionBombError:
        raise too_large(f"'{name}' has too many pixels", limits.PICTURE_PIXELS, "Scale it down.") from None
    except Exception as problem:  # Pillow's decoders raise all kinds of error on a damaged file.
        reason = "it is no picture" if isinstance(problem, UnidentifiedImageError) else str(problem)
        remedy = "Save it again as SVG, PNG, JPEG, WebP or TIFF."
        raise Invalid(f"cannot read '{name}': {reason}", remedy, "bad-art") from None


def _is_plain(image: Image.Image) -> bool:
    return image.mode in ("RGB", "L") and orientation_of(image) == 1 and not foreign_profile(image)


def _decoded_facts(image: Image.Image) -> _Facts:
    (width, height), is_cmyk, dpi = image.size, image.mode == "CMYK", dpi_of(image)
    is_jpeg = image.format in ("JPEG", "MPO")
    mode = image.mode if is_jpeg and _is_plain(image) else ""
    # A JPEG can be decoded at an eighth of its size, which still finds one that is cut short.
    image.draft(None, THUMBNAIL)
    pixels = normalised(image)
    if not is_jpeg:
        width, height = pixels.size
    elif orientation_of(image) in (5, 6, 7, 8):
        width, height = height, width
    return _Facts(width, height, is_jpeg, mode, is_cmyk, dpi, thumbnail_of(pixels).tobytes().hex())
