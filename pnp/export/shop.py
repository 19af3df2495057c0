"""What each print shop sells, read from `shops/`, and which of its products a deck's cards are."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from pnp.export.pictures import Sides, sides_of
from pnp.model.deck import Card, Deck
from pnp.model.face import Piece
from pnp.model.findings import Finding, error, note, warning
from pnp.model.geometry import Size
from pnp.model.names import counted
from pnp.model.stock import Stock
from pnp.model.units import CARD_SIZES, INCH, MM, parse_distance, parse_size, size_in_mm

SHOP_DPI = 300
# Enough for a size in inches that was rounded to millimetres, and too little to take 63 x 88 for poker.
_TOLERANCE = 0.25 * MM


class Product(NamedTuple):
    name: str
    trim: Size
    #: The trim with the shop's bleed.
    canvas: Size
    most_cards: int | None = None


@dataclass(frozen=True, kw_only=True)
class Shop:
    name: str
    products: tuple[Product, ...]
    #: For a shop that takes images: the patterns of their names.
    face: str = ""
    back: str = ""
    #: For one that takes CMYK, in percent.
    ink_limit: float = 400
    rich_black: Sequence[float] = (0, 0, 0, 100)
    #: Set where the list of products is known to be incomplete.
    bleed_of_other_sizes: str = ""

    def product_for(self, stock: Stock) -> Product | None:
        if not stock.is_rectangular:
            return None
        trim = _upright(stock.size)
        for product in self.products:
            if all(math.isclose(*pair, abs_tol=_TOLERANCE) for pair in zip(trim, product.trim, strict=True)):
                return product
        if not self.bleed_of_other_sizes:
            return None
        name = f"{round(trim.width / MM, 2):g}x{round(trim.height / MM, 2):g}mm"
        return Product(name, trim, trim.box.grown(parse_distance(self.bleed_of_other_sizes)).size)


def load_shop(target: str) -> Shop:
    data = yaml.safe_load((Path(__file__).parent / "shops" / f"{target}.yaml").read_text(encoding="utf-8"))
    products = tuple(
        Product(
            entry["trim"],
            parse_size(entry["trim"]),
            Size(*(side * INCH / SHOP_DPI for side in entry["pixels"])),
            entry.get("most_cards"),
        )
        for entry in data.pop("products")
    )
    return Shop(products=products, **data)


def bleed_for(deck: Deck, shop: Shop) -> float:
    """Return how far past the trim the cards must be laid out to fill the shop's canvases."""
    margins = [
        (outer - inner) / 2
        for stock in _by_stock(deck)
        if (product := shop.product_for(stock))
        for outer, inner in zip(product.canvas, _upright(stock.size), strict=True)
    ]
    return round(max(margins, default=0), 3)


def check_products(deck: Deck, shop: Shop) -> Iterator[Finding]:
    ordered: dict[Product, list[Card]] = {}
    for stock, cards in _by_stock(deck).items():
        if product := shop.product_for(stock):
            ordered.setdefault(product, []).extend(cards)
        else:
            yield cards[0].blame(_not_sold(cards[0], shop))
    for product, cards in ordered.items():
        if product not in shop.products:
            message = f"pnp does not know whether {shop.name} sells {size_in_mm(product.trim)} cards"
            remedy = "Check the size against the shop's templates before you order."
            yield warning("size-unconfirmed", cards[0].place_of("size"), message, remedy)
        if product.most_cards and (total := sum(card.count for card in cards)) > product.most_cards:
            message = (
                f"{shop.name} takes {product.most_cards} {product.name} cards a deck, and this has {total:,}"
            )
            yield warning("too-many-cards", deck.place, message, "Order them as several decks.")
    if tokens := [token for token in deck.tokens if token.count]:
        message = f"{counted(len(tokens), 'kind')} of token left out, as this export is of cards only"
        yield note("tokens-left-out", tokens[0].place, message, "pnp export images gives their pictures.")


def by_product(pieces: Sequence[Piece], shop: Shop) -> dict[Product, list[Sides]]:
    """Return the sides of pieces that have passed `check_products`, upright on the shop's canvas."""
    products: dict[Product, list[Sides]] = {}
    for piece in pieces:
        product = shop.product_for(piece.card.stock)
        assert product
        sides = sides_of(piece, product.canvas, turned=piece.card.stock.size.is_landscape)
        products.setdefault(product, []).append(sides)
    return products


def _not_sold(card: Card, shop: Shop) -> Finding:
    if not card.stock.is_rectangular:
        message = f"pnp has no {card.stock.shape} cards in its list for {shop.name}"
        remedy = "Make them rectangular, or use pnp export images with the shop's own template."
        return error("size-not-sold", card.place_of("shape"), message, remedy)
    sizes = ", ".join(
        f"{product.name} ({size_in_mm(product.trim)})" if product.name in CARD_SIZES else product.name
        for product in shop.products
    )
    message = f"{shop.name} does not sell {size_in_mm(card.stock.size)} cards"
    return error("size-not-sold", card.place_of("size"), message, f"Set size: to one of: {sizes}.")


def _by_stock(deck: Deck) -> dict[Stock, list[Card]]:
    stocks: dict[Stock, list[Card]] = {}
    for card in (*deck.cards, *deck.reference):
        if card.count:
            stocks.setdefault(card.stock, []).append(card)
    return stocks


def _upright(size: Size) -> Size:
    return Size(*sorted(size))
