"""Pixels become PNG files, JPEG files, or the CMYK images of a PDF."""

import io
import struct

from isal import isal_zlib
from PIL import Image, ImageChops, ImageFilter

_PNG_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_UP_FILTER = 2
# Filtering a band at a time keeps it in the processor's cache, and a large sheet in memory only once.
_BAND_BYTES = 2**18


def png(image: Image.Image, dpi: float) -> bytes:
    """Pillow's own encoder takes five to twenty times as long, for files a little smaller."""
    width, height = image.size
    stride = width * len(image.mode)
    rows = max(1, _BAND_BYTES // stride)
    deflater = isal_zlib.compressobj(2)
    deflated = []
    for top in range(0, height, rows):
        count = min(rows, height - top)
        # With the row above it. Cropping above the first row gives the zeros that PNG assumes there.
        band = memoryview(image.crop((0, top - 1, width, top + count)).tobytes())
        above, below = (
            Image.frombuffer("L", (stride, count), part, "raw", "L", 0, 1)  # type: ignore[arg-type]
            for part in (band[:-stride], band[stride:])
        )
        filtered = Image.new("L", (1 + stride, count), _UP_FILTER)
        filtered.paste(ImageChops.subtract_modulo(below, above), (1, 0))
        deflated.append(deflater.compress(filtered.tobytes()))
    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _PNG_COLOUR_TYPES[image.mode], 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", b"".join([*deflated, deflater.flush()])),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in chunks:
        parts += len(data).to_bytes(4), kind, data, isal_zlib.crc32(data, isal_zlib.crc32(kind)).to_bytes(4)
    return b"".join(parts)


def jpeg(image: Image.Image, dpi: float) -> bytes:
    # Subsampling would smear coloured lettering.
    image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0, dpi=(round(dpi), round(dpi)))
    return file.getvalue()


def ink_filter(table: bytes) -> ImageFilter.Color3DLUT:
    """`table` has four inks for each colour of an even cube of them, in which red changes fastest."""
    side = round((len(table) / 4) ** (1 / 3))
    return ImageFilter.Color3DLUT(side, [ink / 255 for ink in table], channels=4, target_mode="CMYK")


def cmyk(image: Image.Image, inks: ImageFilter.Color3DLUT) -> bytes:
    """Return the stream of a PDF image, as the painter would write it."""
    from pnp.art.bitmap import Bitmap

    return Bitmap.of(image.filter(inks)).encoded().data
