"""A picture file becomes pixels, upright and in sRGB whatever it was saved as."""

import contextlib
import io
import struct
import threading
import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, product

from PIL import Image, ImageChops

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class _Quiet:
    """Pillow warns of large pictures and odd tags. Threads must share one `catch_warnings`."""

    def __init__(self) -> None:
        self._lock, self._users, self._catching = threading.Lock(), 0, contextlib.ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._catching.enter_context(warnings.catch_warnings(action="ignore"))
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._catching.close()


_quiet = _Quiet()


@contextlib.contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Give a picture of which only the header has been read."""
    with _quiet:
        yield Image.open(io.BytesIO(data), formats=_FORMATS)


def decoded(data: bytes, convert: Callable[[Image.Image], Image.Image]) -> Image.Image:
    with opened(data) as image:
        return convert(image)


def dpi_of(image: Image.Image) -> float | None:
    try:
        across, down = map(float, image.info["dpi"])
    except (KeyError, TypeError, ValueError, ZeroDivisionError):
        return None
    return across if across > 1 and abs(across - down) < 0.5 else None


def upright(image: Image.Image) -> Image.Image:
    image.load()
    orientation = orientation_of(image)
    return image.transpose(_TURNS[orientation]) if orientation in _TURNS else image


def orientation_of(image: Image.Image) -> int:
    try:
        # A PNG's own `getexif` would decode it, in search of tags that follow its pixels.
        return int(Image.Image.getexif(image).get(_ORIENTATION, 1))
    except (SyntaxError, TypeError, ValueError, struct.error):
        # Damaged tags leave the pixels whole.
        return 1


def foreign_profile(image: Image.Image) -> bytes | None:
    """Converting from sRGB would only cost a JPEG its own bytes."""
    profile: bytes | None = image.info.get("icc_profile")
    return None if not profile or _is_srgb(profile) else profile


@lru_cache(maxsize=16)
def _is_srgb(profile: bytes) -> bool:
    """Its name cannot tell: Krita's and GIMP's profiles for linear light are called sRGB too."""
    levels = (40, 128, 215)
    samples = Image.frombytes("RGB", (27, 1), bytes(chain.from_iterable(product(levels, repeat=3))))
    converted = _in_srgb(samples, profile)
    return converted is not None and max(ImageChops.difference(samples, converted).tobytes()) <= 2


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image | None:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
    except (ImageCms.PyCMSError, OSError):
        # Browsers and editors also ignore a profile that is damaged or for another colour space.
        return None


def normalised(image: Image.Image) -> Image.Image:
    """Return it upright and in sRGB, as RGB, RGBA or L."""
    profile = foreign_profile(image)
    image = upright(image)
    if image.mode.startswith("I"):
        # `convert` would clip 16-bit greys to white.
        wide, clear = image.convert("I"), image.info.pop("transparency", None)
        image = wide.point(lambda value: value / 257).convert("L")
        if clear is not None:
            image.putalpha(wide.point([0 if value == clear else 255 for value in range(2**16)], "L"))
    elif image.mode == "F":
        image = image.point(lambda value: value * 255).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("RGB", "L", "CMYK", "LAB"):
        image = image.convert("L" if image.mode in ("LA", "1") else "RGBA")
        image = image.convert("RGB") if image.mode == "RGBA" else image
    if profile:
        image = _in_srgb(image, profile) or image
    if alpha or image.mode != "L":
        image = image.convert("RGB")
    if alpha:
        image.putalpha(alpha)
    image.info = {}
    return image
