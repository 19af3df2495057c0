"""One reading of a deck, described for the page's scripts."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pnp.commands.offsets import shift_for
from pnp.commands.printouts import describe_sheets, file_name
from pnp.commands.report import finding_as_json
from pnp.documents.contents import in_words, inventory
from pnp.documents.sheets import impose_copies, sheet_pages
from pnp.model.deck import Card
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding
from pnp.model.geometry import Point
from pnp.model.names import key
from pnp.model.paths import Path
from pnp.model.pieces import Piece, copies_of
from pnp.model.progress import with_progress
from pnp.model.stock import BLEED, Stock
from pnp.model.units import size_in_mm
from pnp.pipeline import Checked
from pnp.studio.pictures import SIZES, PictureIndex
from pnp.text.markup import parse, plain

Json = dict[str, Any]


class Snapshot:
    def __init__(self, checked: Checked, offsets: Mapping[str, Point]) -> None:
        """`offsets` are those saved for the printer."""
        self.pictures = PictureIndex()
        self.checked, self.settings = checked, checked.settings
        self._offsets = offsets
        #: How far past the trim the pictures reach.
        self._margin = max(BLEED, self.settings.bleed)
        self._stocks: dict[Stock, int] = {}
        self._spellings: dict[str, str] = {}
        deck = checked.deck
        self._counts = {card.id: card.count for card in deck.components}
        pieces = [self._piece(piece) for piece in with_progress(checked.laid_out.pieces, "Naming picture")]
        self.deck: Json = {
            "name": deck.name,
            "version": deck.version,
            "total": deck.total,
            "distinct": deck.distinct,
            "contents": in_words(inventory(checked.laid_out.pieces)),
            "pieces": pieces,
            "stocks": [stock_as_json(stock, self.settings.bleed, self._margin) for stock in self._stocks],
            "sizes": SIZES,
        }

    @cached_property
    def sheets(self) -> Json:
        """The pages that `pnp build` would write. There may be thousands, so they wait to be asked for."""
        try:
            return {
                "runs": [self._run(pieces) for pieces in self.checked.laid_out.by_sheets().values()],
                "findings": [],
            }
        except DeckError as problem:
            return {"runs": [], "findings": [described(finding) for finding in problem.findings]}

    def _run(self, pieces: list[Piece]) -> Json:
        imposed = impose_copies(copies_of(pieces), self.settings)
        shift = shift_for(imposed.is_landscape, imposed.settings, None, self._offsets)
        name, checked = file_name(imposed.kind.key, self.settings.paper), self.checked
        pages = sheet_pages(
            imposed, checked.deck, checked.layout.assets, shift.offset, imposed.cut_files(name)
        )
        return {
            "file": name,
            "summary": describe_sheets(imposed),
            "notice": shift.notice,
            "pages": [
                {
                    "picture": self.pictures.add_page(side),
                    "width": side.size.width,
                    "height": side.size.height,
                }
                for side in pages
            ],
        }

    def _piece(self, piece: Piece) -> Json:
        card, fields = piece.card, self._fields(piece.card)
        part = "face" if card.role == "die" else "part"
        return {
            "id": f"{card.id}/{piece.part}" + (f"#{piece.copy}" if piece.copy > 1 else ""),
            "card": card.id,
            "name": card.label if piece.part == 1 else f"{card.label}, {part} {piece.part}",
            "role": card.role,
            "kind": card.kind.plural.capitalize(),
            "hasBack": not piece.is_one_sided,
            "type": self._spellings.setdefault(key(card.type), card.type),
            "count": card.count,
            # Where each copy is a piece of its own, this is more than `count`.
            "cardCount": self._counts[card.id],
            "size": size_in_mm(card.stock.size),
            "place": str(card.place),
            "fields": fields,
            "words": "\n".join(plain(parse(text, 2)) for text in (card.name, *(text for _, text in fields))),
            "face": self._side(piece.face),
            "back": self._side(piece.back),
        }

    def _fields(self, card: Card) -> list[tuple[str, str]]:
        labels = self.checked.deck.labels
        # A colour that pnp chose for the type has no place, and is no field of the designer's.
        return [
            (labels.get(name, name), value.text)
            for name, value in card.fields.items()
            if value.is_written and value.text and name not in ("name", "count")
        ]

    def _side(self, face: Face) -> Json:
        stock = face.stock.turned() if face.landscape else face.stock
        return {
            "picture": self.pictures.add_side(face, self._margin),
            "stock": self._stocks.setdefault(stock, len(self._stocks)),
        }


def described(finding: Finding) -> Json:
    place = str(finding.place) if finding.file else ""
    words = {"message": finding.message, "remedy": finding.remedy}
    return {**finding_as_json(finding), **words, "place": place, "cell": finding.cell}


def stock_as_json(stock: Stock, bleed: float, margin: float) -> Json:
    """Measures are in points, and outlines are SVG path data. The picture ends `margin` past the trim."""
    outer = stock.size.box.grown(margin)
    return {
        "width": outer.width,
        "height": outer.height,
        "painted": _path_data(stock.outline(-bleed), margin),
        "trim": _path_data(stock.outline(), margin),
        "safe": _path_data(stock.outline(stock.safe_margin), margin),
    }


def _path_data(path: Path, margin: float) -> str:
    verbs = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    return "".join(verbs[verb] + " ".join(f"{number + margin:.2f}" for number in at) for verb, at in path)
