"""One PDF/X-1a:2003 file for each size of card: the back of each copy, then its face."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO

from pnp.art.encoding import Encoded
from pnp.export.dtc.inks import InkTable, Profile
from pnp.export.folder import Folder
from pnp.export.pictures import Sides, check_pixels, single
from pnp.export.shop import Product, Shop, by_product
from pnp.export.shop_parts import SHOP_DPI
from pnp.faces.framing import centring
from pnp.faces.layers import split
from pnp.model.colour import Colour
from pnp.model.face import Face, Group, Inset, Item, Mark, Picture, Shape, Text, is_qr_code, marks, page
from pnp.model.findings import Finding, note
from pnp.model.geometry import IDENTITY, Size
from pnp.model.names import counted, excerpt
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.units import INCH
from pnp.pdf.document import Document
from pnp.pdf.pictures import Pending
from pnp.pdf.syntax import string
from pnp.raster.requests import RasterRequest, View
from pnp.raster.worker import RasterFormat

# PDF/X requires dates, and the same deck must give the same bytes.
_DATE = "(D:20000101000000Z)"


def check_lettering(pieces: Sequence[Piece]) -> Iterator[Finding]:
    flattened: dict[Face, list[Text]] = {}
    for piece in pieces:
        for face in (piece.face, piece.back):
            if face not in flattened:
                items = (mark.item for mark in marks(split(face, _stays_sharp).art.items) if mark.opacity)
                flattened[face] = [item for item in items if isinstance(item, Text) and item.runs]
            for text in flattened[face]:
                message = f"'{excerpt(text.text, 30)}' is see-through or covered, so it prints as a picture"
                remedy = "For the sharpest letters, make it opaque and list it after whatever it touches."
                yield piece.card.blame(note("text-flattened", text.origin, message, remedy, str(text.origin)))


def write_dtc(laid_out: LaidOutDeck, shop: Shop, profile: Profile, folder: Folder) -> list[str]:
    """Stage the files, and return lines that say what they are."""
    deck, inks = laid_out.deck, InkTable(profile, shop)
    products = by_product(laid_out.card_pieces, shop)
    lines = []
    for product, cards in products.items():
        name = f"{deck.slug}-{product.name}.pdf" if len(products) > 1 else f"{deck.slug}.pdf"
        with folder.open(name) as file:
            document = _document(file, deck.name, profile, inks)
            requests = _add_pages(document, product, cards, inks)
            folder.draw(requests, partial(_supply, document, folder, name))
            document.finish()
        total = sum(sides.piece.card.count for sides in cards)
        lines.append(f"For {shop.name}: {counted(total, f'{product.name} card')} on {2 * total:,} pages.")
    if not profile.data:
        lines.append("With no --icc, the colours are for coated paper in general (FOGRA39).")
    return lines


def _pending(request: RasterRequest) -> Pending:
    return Pending(request.key, Size(*request.raster_format.pixels))


def _supply(document: Document, folder: Folder, name: str, request: RasterRequest, data: bytes) -> None:
    width, height = request.raster_format.pixels
    start = document.supply(_pending(request), Encoded(width, height, "CMYK", "differences", data))
    folder.note_picture(request, name, start, data)


def _stays_sharp(mark: Mark) -> bool:
    """Say whether it is solid text or a QR code, which are kept out of the page's picture."""
    if isinstance(code := mark.item, Shape):
        return is_qr_code(code) and isinstance(code.fill, Colour) and code.fill.alpha == 1
    text = mark.item
    if not isinstance(text, Text):
        return False
    return text.colour.alpha == 1 and (not text.outline or text.outline.colour.alpha == 1)


def _document(file: BinaryIO, title: str, profile: Profile, inks: InkTable) -> Document:
    document = Document(file, title, inks=inks.of_text, version=(1, 4))
    document.info |= {"GTS_PDFXVersion": "(PDF/X-1a:2003)", "Trapped": "/False"}
    document.info |= {"Creator": "(pnp)", "CreationDate": _DATE, "ModDate": _DATE}
    if profile.data:
        condition = f"(Custom)/DestOutputProfile {document.file.add('<</N 4>>', profile.data)} 0 R"
    else:
        condition = f"({profile.name})/RegistryName(http://www.color.org)"
    document.catalog["OutputIntents"] = (
        f"[<</Type/OutputIntent/S/GTS_PDFX/Info{string(profile.name)}/OutputConditionIdentifier{condition}>>]"
    )
    return document


def _add_pages(
    document: Document, product: Product, cards: Sequence[Sides], inks: InkTable
) -> list[RasterRequest]:
    """Return the requests for the pages' pictures."""
    canvas = product.canvas
    width, height = (math.ceil(side / INCH * SHOP_DPI - 0.001) for side in canvas)
    raster_format = check_pixels(
        RasterFormat((width, height), SHOP_DPI, "cmyk", inks=inks.table, ink_limit=inks.limit), cards[0].piece
    )
    requests = []
    pages: dict[object, Face] = {}

    def page_of(view: View) -> Face:
        if view.key not in pages:
            art, lettering = split(view.face, _stays_sharp)
            # Cards that differ only in their words share one picture.
            request = single(View.of(art, canvas, view.turn), raster_format)
            requests.append(request)
            items: list[Item] = [
                Picture(_pending(request), canvas.box),
                Group(
                    lettering.items,
                    centring(lettering.size, canvas, view.turn),
                ),
            ]
            pages[view.key] = page(canvas, [Inset(page(canvas, items), IDENTITY)])
        return pages[view.key]

    for piece, face, back in cards:
        for side in (page_of(back), page_of(face)) * piece.card.count:
            document.add_page(side, BleedBox=canvas.box, TrimBox=canvas.box.centred(product.trim))
    return requests
