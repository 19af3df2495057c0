"""Images for the print shops that take one for each side of each piece."""

from collections.abc import Iterator

from pnp.export.exporter import Exported, ExportJob
from pnp.export.images import write_pictures
from pnp.export.naming import INDEX, IndexRow, Names, index, stem_of
from pnp.export.pictures import Sides, pixels_of, single
from pnp.export.shop import Shop, ShopExporter, by_product
from pnp.export.shop_parts import SHOP_DPI
from pnp.model.geometry import Size
from pnp.model.names import counted
from pnp.model.pieces import LaidOutDeck
from pnp.raster.requests import RasterRequest
from pnp.raster.worker import RasterFormat


class ImageShopExporter(ShopExporter):
    def __init__(self, name: str, shop: Shop) -> None:
        super().__init__(name, shop)
        self.summary = f"Images to upload to {shop.name}."

    def write(self, job: ExportJob) -> Exported:
        uploads = _Uploads(self.shop, len(self.pieces(job.laid_out)))
        lines = [*_add_cards(uploads, job.laid_out, self.shop), *_add_parts(uploads, job.laid_out, self.shop)]
        write_pictures(uploads.files, job.folder)
        job.folder.put(INDEX, index(uploads.rows))
        return Exported(lines)


class _Uploads:
    """The files for a shop, and the rows of their index."""

    def __init__(self, shop: Shop, pieces: int) -> None:
        self._shop, self._names, self._digits = shop, Names(), max(3, len(str(pieces)))
        self.files: dict[str, RasterRequest] = {}
        self.rows: list[IndexRow] = []

    def add(self, wanted: str, sides: Sides, *, one_sided: bool = False) -> None:
        piece, face, back = sides
        raster_format = RasterFormat(pixels_of(face.canvas, SHOP_DPI), SHOP_DPI)
        number = f"{len(self.rows) + 1:0{self._digits}}"
        words = {"stem": self._names.claim(wanted), "count": piece.card.count, "number": number}
        front, rear = self._shop.face.format(**words), "" if one_sided else self._shop.back.format(**words)
        self.files[front] = single(face, raster_format)
        if rear:
            self.files[rear] = single(back, raster_format)
        self.rows.append(IndexRow(piece, front, rear))


def _add_cards(uploads: _Uploads, laid_out: LaidOutDeck, shop: Shop) -> Iterator[str]:
    """Yield lines that say what to order."""
    products = by_product(laid_out.card_pieces, shop)
    for product, cards in products.items():
        for sides in cards:
            # Each size is a deck of its own at the shop, so its files must sort together.
            uploads.add(f"{product.name}-{sides.piece.id}" if len(products) > 1 else sides.piece.id, sides)
        total = sum(sides.piece.card.count for sides in cards)
        yield _order(shop, counted(total, f"{product.name} card"), product.canvas)


def _add_parts(uploads: _Uploads, laid_out: LaidOutDeck, shop: Shop) -> Iterator[str]:
    parts = shop.parts_of(laid_out.deck)
    for part in dict.fromkeys(parts.values()):
        pieces = [piece for piece in laid_out.pieces if parts.get(piece.card.id) == part]
        for piece in pieces:
            uploads.add(f"{part.name}-{stem_of(piece)}", part.sides_of(piece), one_sided=part.one_sided)
        yield _order(shop, f"{sum(piece.card.count for piece in pieces):,} x {part.name}", part.canvas)


def _order(shop: Shop, what: str, canvas: Size) -> str:
    width, height = pixels_of(canvas, SHOP_DPI)
    return f"For {shop.name}: {what}, {width} x {height} pixels."
