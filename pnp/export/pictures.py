"""Requests for the pictures of single cards."""

import math
from typing import Literal, NamedTuple

from pnp.model import limits, paths
from pnp.model.colour import BLACK, WHITE
from pnp.model.face import Face, Shape
from pnp.model.findings import DeckError, too_large
from pnp.model.geometry import Size
from pnp.model.pieces import Piece
from pnp.model.stock import Stock
from pnp.model.units import INCH
from pnp.raster.requests import RasterRequest, View
from pnp.raster.worker import RasterFormat

ImageFormat = Literal["png", "jpeg"]
SUFFIXES = {"png": ".png", "jpeg": ".jpg"}
# JPEG's own limit, near enough.
_LONGEST_SIDE = 65_000


class Sides(NamedTuple):
    piece: Piece
    face: View
    back: View


def sides_of(piece: Piece, canvas: Size | None = None, *, turned: bool = False) -> Sides:
    """In print, a face that is `turned` a quarter needs its back turned the other way."""
    turn = quarter_turn(piece.face) if turned else 0
    return Sides(piece, View.of(piece.face, canvas, turn), View.of(piece.back, canvas, -turn % 360))


def quarter_turn(side: Face) -> int:
    """Return a turn clockwise; or, for content that already lies so on its stock, the turn back upright."""
    return 270 if side.landscape else 90


def pixels_of(canvas: Size, dpi: float) -> tuple[int, int]:
    """The whole canvas is rounded, and not its bleed and trim apart."""
    width, height = (max(1, int(side / INCH * dpi + 0.500001)) for side in canvas)
    return width, height


def dpi_within(canvas: Size, pixels: int) -> int:
    """Return the most pixels an inch at which a canvas has no more than so many."""
    most = math.floor(math.sqrt(pixels / (canvas.width * canvas.height)) * INCH)
    # Rounding to whole pixels may add a row.
    return most - 1 if math.prod(pixels_of(canvas, most)) > pixels else most


def check_pixels(raster_format: RasterFormat, piece: Piece) -> RasterFormat:
    """Return `raster_format`, or raise `DeckError` if its picture would be too large."""
    width, height = raster_format.pixels
    for what, size, limit in (
        ("pixels", width * height, limits.PICTURE_PIXELS),
        ("pixels on a side", max(width, height), _LONGEST_SIDE),
    ):
        if size > limit:
            message = f"a picture of {width:,} x {height:,} has too many {what}"
            problem = too_large(message, limit, "Use a lower --dpi, or a smaller card.")
            raise DeckError(piece.card.blame(problem.at(piece.card.place_of("size"))))
    return raster_format


def single(view: View, raster_format: RasterFormat, *, transparent: bool = False) -> RasterRequest:
    """A `transparent` picture is clear outside the cut line."""
    mask = View.of(silhouette(view.face.stock), turn=view.turn) if transparent else None
    return RasterRequest(raster_format, (view,), mask)


def silhouette(stock: Stock) -> Face:
    box = stock.size.box
    return Face(stock, (Shape(paths.rectangle(box), box, BLACK), Shape(stock.outline(), box, WHITE)))
