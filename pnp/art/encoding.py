"""Pixels as a PDF holds them."""

import io
import json
from typing import Literal, NamedTuple

from PIL import Image, ImageChops

from pnp.model.deflating import deflate


class Encoded(NamedTuple):
    width: int
    height: int
    mode: str
    #: A JPEG file; or, deflated, a PNG's rows or each pixel less its left neighbour.
    packing: Literal["jpeg", "png", "differences"]
    data: bytes
    alpha: "Encoded | None" = None

    def to_bytes(self) -> bytes:
        head = json.dumps([self.width, self.height, self.mode, self.packing, len(self.data)]).encode()
        return b"".join([head, b"\n", self.data, self.alpha.to_bytes() if self.alpha else b""])

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Encoded":
        file = io.BytesIO(saved)
        width, height, mode, packing, length = json.loads(file.readline())
        data, alpha = file.read(length), file.read()
        return cls(width, height, mode, packing, data, cls.from_bytes(alpha) if alpha else None)


def encode(image: Image.Image, quality: int | None) -> Encoded:
    """A `quality` makes it a JPEG."""
    mask = None
    if image.mode == "RGBA":
        image, alpha = image.convert("RGB"), image.getchannel("A")
        mask = None if alpha.getextrema() == (255, 255) else _deflated(alpha)
    return (_jpeg(image, quality) if quality else _deflated(image))._replace(alpha=mask)


def _jpeg(image: Image.Image, quality: int) -> Encoded:
    image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
    return Encoded(image.width, image.height, image.mode, "jpeg", file.getvalue())


def _deflated(image: Image.Image) -> Encoded:
    differences = ImageChops.subtract_modulo(image, image.crop((-1, 0, image.width - 1, image.height)))
    return Encoded(image.width, image.height, image.mode, "differences", deflate([differences.tobytes()]))
