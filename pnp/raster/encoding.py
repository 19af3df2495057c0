"""Pixels become PNG files, JPEG files, or the CMYK images of a PDF."""

import io
import struct
from collections.abc import Iterator

from isal import isal_zlib
from PIL import Image, ImageChops, ImageFilter

from pnp.model.deflating import deflate

#: By the number of bytes in a pixel.
_PNG_COLOUR_TYPES = {3: 2, 4: 6}
_UP_FILTER = 2
# Filtering a band at a time keeps it in the processor's cache, and a large sheet in memory only once.
_BAND_BYTES = 2**18


def png(data: bytes | bytearray, pixels: tuple[int, int], dpi: float) -> bytes:
    """Encode RGB or RGBA bytes. Pillow takes many times as long, for files a little smaller."""
    width, height = pixels
    stride, view = len(data) // height, memoryview(data)
    rows = max(1, _BAND_BYTES // stride)

    def band(top: int, count: int) -> Image.Image:
        part = view[top * stride : (top + count) * stride]
        return Image.frombuffer("L", (stride, count), part, "raw", "L", 0, 1)  # type: ignore[arg-type]

    def filtered_rows() -> Iterator[bytes]:
        # The first row has only zeros above it.
        yield bytes([_UP_FILTER]) + view[:stride]
        filtered = Image.new("L", (1 + stride, rows), _UP_FILTER)
        for top in range(1, height, rows):
            count = min(rows, height - top)
            filtered.paste(ImageChops.subtract_modulo(band(top, count), band(top - 1, count)), (1, 0))
            yield filtered.tobytes()[: count * (1 + stride)]

    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _PNG_COLOUR_TYPES[stride // width], 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", deflate(filtered_rows())),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, body in chunks:
        parts += len(body).to_bytes(4), kind, body, isal_zlib.crc32(body, isal_zlib.crc32(kind)).to_bytes(4)
    return b"".join(parts)


def jpeg(image: Image.Image, dpi: float) -> bytes:
    # Subsampling would smear coloured lettering.
    image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0, dpi=(round(dpi), round(dpi)))
    return file.getvalue()


def ink_filter(table: bytes) -> ImageFilter.Color3DLUT:
    """`table` has four inks for each colour of an even cube of them, in which red changes fastest."""
    side = round((len(table) / 4) ** (1 / 3))
    return ImageFilter.Color3DLUT(side, [ink / 255 for ink in table], channels=4, target_mode="CMYK")


def cmyk(inks: Image.Image) -> bytes:
    """Return the stream of a PDF image, as the painter would write it."""
    from pnp.art.bitmap import Bitmap

    return Bitmap.of(inks).encoded().data
