"""Pictures made of pixels."""

import contextlib
import hashlib
import math
import threading
from collections.abc import Callable
from functools import cache, cached_property
from itertools import product

import isal
import PIL
from PIL import Image

from pnp.art.bleed import FileSize
from pnp.art.corners import squared
from pnp.art.encoding import Encoded, encode
from pnp.model.colour import CLEAR, Colour
from pnp.model.geometry import Box, Size
from pnp.project.disk_cache import cached
from pnp.project.own_code import digest_of_code

THUMBNAIL = (24, 24)
#: Enough pixels to tell whether a drawing has more than one colour.
_TINT_SIDE = 256
#: Several threads with a picture of more pixels each could fill the memory.
_HUGE = 12_000_000
_one_at_a_time = threading.RLock()
_reading_code = threading.Lock()


class Bitmap:
    """Holds no pixels, so that a deck may have thousands; `open` fetches them when they are needed.

    `stored` gives them as a PDF can hold them, where that needs no decoding, as with most JPEG and PNG files.
    `inks` fetches those of a CMYK picture as they were saved.
    `open_smaller` gives them at about a width, where that is quicker than scaling them down.
    `is_large_file` says that `key` settles its pixels on any day, and that any thread may fetch them.
    """

    in_pixels = True

    def __init__(
        self,
        key: str,
        name: str,
        size: Size,
        open: Callable[[], Image.Image],
        *,
        thumbnail: Callable[[], Image.Image] | None = None,
        lossy: bool = False,
        stored: Callable[[], Encoded] | None = None,
        inks: Callable[[], Image.Image] | None = None,
        open_smaller: Callable[[int], Image.Image] | None = None,
        file_size: FileSize | None = None,
        is_large_file: bool = False,
    ) -> None:
        self.key, self.name, self.size, self.open, self.inks = key, name, size, open, inks
        self.file_size, self.is_large_file = file_size or FileSize(size), is_large_file
        self._make_thumbnail = thumbnail or (lambda: thumbnail_of(open()))
        self._lossy, self._stored, self._open_smaller = lossy, stored, open_smaller

    @classmethod
    def of(cls, image: Image.Image, name: str = "") -> "Bitmap":
        key = hashlib.sha256(f"{image.mode}{image.size}".encode() + image.tobytes()).hexdigest()
        return cls(key, name, Size(*image.size), lambda: image)

    def average(self, part: Box) -> Colour:
        return average_of(self._thumbnail, part)

    def encoded(self, width: int | None = None, quality: int | None = None) -> Encoded:
        """Return the pixels, scaled down to `width` if that is given. A `quality` makes them a JPEG."""
        if self._stored and not width and not quality:
            return self._stored()
        quality = quality or (95 if self._lossy else None)
        if not self.is_large_file:
            return self._encode(width, quality)
        saved = kept_on_disk(f"{self.key} {width} {quality}", lambda: self._encode(width, quality).to_bytes())
        return Encoded.from_bytes(saved)

    def is_slow_to_encode(self, width: int | None) -> bool:
        """Say whether `encoded` is worth handing to another thread, which mere copying is not."""
        is_copied = self._stored is not None and not width
        return self.is_large_file and not is_copied

    def tinted(self, colour: Colour) -> "Bitmap | None":
        """Return its silhouette in `colour`, or None if it is not one colour on a clear ground."""
        smaller = self._open_smaller
        width = math.ceil(_TINT_SIDE * self.size.width / max(self.size))
        image = (smaller(width) if smaller else self.open()).convert("RGBA")
        alpha = image.getchannel("A")
        solid = alpha.point(lambda cover: 255 if cover > 127 else 0)
        used = [[n for n, count in enumerate(band.histogram(solid)) if count] for band in image.split()[:3]]
        if alpha.getextrema() == (255, 255) or any(shades and shades[-1] - shades[0] > 48 for shades in used):
            return None

        def silhouette(original: Image.Image) -> Image.Image:
            result = Image.new("RGB", original.size, str(colour)[:7])
            result.putalpha(original.getchannel("A"))
            return result

        thumbnail = thumbnail_of(silhouette(image))
        return Bitmap(
            f"{self.key}{colour}",
            self.name,
            self.size,
            lambda: silhouette(self.open()),
            thumbnail=lambda: thumbnail,
            open_smaller=(lambda wanted: silhouette(smaller(wanted))) if smaller else None,
            file_size=self.file_size,
        )

    def with_bleed(self, across: int, down: int, pixel: float) -> "Bitmap":
        """Return it with any round corners squared, and its outermost pixels drawn out by so many a side.

        `pixel` is the side of one pixel on the card, in points.
        """
        pixel = round(pixel, 4)

        def extended(open: Callable[[], Image.Image]) -> Callable[[], Image.Image]:
            return lambda: _padded(squared(open(), pixel), across, down)

        return Bitmap(
            f"{self.key}+{across}x{down}@{pixel:.4f}",
            self.name,
            Size(self.size.width + 2 * across, self.size.height + 2 * down),
            extended(self.open),
            thumbnail=lambda: self._thumbnail,
            lossy=self._lossy,
            inks=extended(self.inks) if self.inks else None,
            is_large_file=self.is_large_file,
        )

    @cached_property
    def _thumbnail(self) -> Image.Image:
        return self._make_thumbnail()

    def _encode(self, width: int | None, quality: int | None) -> Encoded:
        with room_for(self.size):
            return encode(self._at_width(width) if width else self.open(), quality)

    def _at_width(self, width: int) -> Image.Image:
        if self._open_smaller and width < self.size.width:
            return self._open_smaller(width)
        return _scaled(self.open(), width)


def kept_on_disk(key: str, make: Callable[[], bytes]) -> bytes:
    """`make` may depend only on `key`, and on the code that reads pictures."""
    # Threads that each read the code would only get in each other's way.
    with _reading_code:
        version = _code_version()
    return cached(f"{version} {key}", make)


@cache
def _code_version() -> str:
    return f"{digest_of_code('art', 'model')} {PIL.__version__} {isal.__version__}"


def room_for(size: Size) -> contextlib.AbstractContextManager[object]:
    """Wait, if need be, until there is memory for decoding a picture."""
    return _one_at_a_time if size.width * size.height > _HUGE else contextlib.nullcontext()


def average_of(thumbnail: Image.Image, part: Box) -> Colour:
    """Return the mean of a part of an RGBA thumbnail."""
    width, height = thumbnail.size
    inside = part.overlap(Box(0, 0, 1, 1))
    if not inside:
        return CLEAR
    left, top = min(int(inside.x * width), width - 1), min(int(inside.y * height), height - 1)
    area = (
        left,
        top,
        max(left + 1, round(inside.right * width)),
        max(top + 1, round(inside.bottom * height)),
    )
    return Colour(*(value / 255 for value in thumbnail.resize((1, 1), Image.Resampling.BOX, area).tobytes()))


def thumbnail_of(image: Image.Image) -> Image.Image:
    return image.resize(THUMBNAIL, Image.Resampling.BOX).convert("RGBA")


def _scaled(image: Image.Image, width: int) -> Image.Image:
    height = max(1, round(width * image.height / image.width))
    return image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)


def _padded(image: Image.Image, across: int, down: int) -> Image.Image:
    width, height = image.size
    result = Image.new(image.mode, (width + 2 * across, height + 2 * down))
    columns = ((0, 1, 0, across), (0, width, across, width), (width - 1, width, across + width, across))
    rows = ((0, 1, 0, down), (0, height, down, height), (height - 1, height, down + height, down))
    for (left, right, x, wide), (top, bottom, y, high) in product(columns, rows):
        if wide and high:
            part = image.crop((left, top, right, bottom))
            result.paste(part.resize((wide, high), Image.Resampling.NEAREST), (x, y))
    return result
