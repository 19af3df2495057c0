"""The sheets to print and cut."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pnp.documents.captions import caption, how_to_print, ruler
from pnp.faces.digest import digest
from pnp.faces.piles import hiding_backs
from pnp.imposition.impose import impose
from pnp.imposition.marks import Margins, block_marks, cut_line, cut_marks, fold_line, margins_of
from pnp.imposition.sheets import DoesNotFit, Sheet, Slot
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.deck import Deck
from pnp.model.face import Face, Group, Inset, Item, page
from pnp.model.findings import DeckError, Finding
from pnp.model.geometry import IDENTITY, Matrix, Point
from pnp.model.kinds import KINDS, Kind
from pnp.model.names import excerpt
from pnp.model.own_words import phrase
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.printing import Marks, PrintSettings
from pnp.model.stock import Stock

if TYPE_CHECKING:
    from pnp.documents.cut_files import CutFile
    from pnp.documents.tiled_sheets import Tiled

_FLAT = ("card", "reference", "token", "divider", "pad")
_SHEET = phrase("Sheet {number} of {total}")
_FRONT, _BACK = phrase("Sheet {number} of {total}, front"), phrase("Sheet {number} of {total}, back")


class Imposed(NamedTuple):
    """`copies` has a piece once for each time that it is to be printed."""

    copies: Sequence[Piece]
    sheets: list[Sheet]
    settings: PrintSettings
    #: The kind whose sheets these are, and how many of it they hold.
    kind: Kind
    total: int
    #: What is too large for one sheet, and follows them.
    tiled: "Sequence[Tiled]" = ()

    @property
    def sheet_count(self) -> int:
        return len(self.sheets) + sum(each.sheets for each in self.tiled)

    @property
    def is_landscape(self) -> bool:
        return any(sheet.page.is_landscape for sheet in self.sheets)

    @property
    def has_captions(self) -> bool:
        """False if some sheet's margins have no room for the caption and the ruler."""
        return all(map(_margins, self.sheets))

    def margin(self, offset: Point) -> float:
        """Return how near the paper's edge the cards come, on either side, or the registration marks."""
        across, down = map(abs, offset) if self.settings.backs in ("duplex", "separate") else (0, 0)
        cards = [min(sheet.area.x - across, sheet.area.y - down) for sheet in self.sheets]
        marks = [each.inset - each.thickness / 2 for sheet in self.sheets if (each := sheet.registration)]
        return max(0, min(cards + marks))

    def cut_files(self, pdf_name: str) -> list["CutFile"]:
        if not any(sheet.registration for sheet in self.sheets):
            return []
        from pnp.documents.cut_files import cut_files

        return cut_files(self.sheets, [piece.card.stock for piece in self.copies], pdf_name)


def impose_copies(copies: Sequence[Piece], settings: PrintSettings, whole: Sequence[Piece] = ()) -> Imposed:
    """They must be at least one, and of kinds that share their sheets. Raises `DeckError`.

    Where they are only some of a deck's pieces, `whole` has all, and says which belong to a pile.
    """
    kind, total = KINDS[copies[0].card.kind.sheets], sum(not piece.is_further_face for piece in copies)
    tiled: Sequence[Tiled] = ()
    if not kind.is_card:
        from pnp.documents.flat_pieces import flat_pieces

        copies, settings, tiled = flat_pieces(copies, settings)
    names = _names_of_backs(whole or list({piece.id: piece for piece in copies}.values()))
    stocks, backs = [piece.card.stock for piece in copies], [names[piece.id] for piece in copies]
    try:
        sheets = impose(stocks, settings, kind.strategy, backs)
    except DoesNotFit as problem:
        card = copies[problem.copy].card
        what = f"an unfolded {kind.noun}" if card.stock.shape == "cutout" else f"a {kind.noun}"
        place = card.place_of("size" if "size" in card.fields else "height")
        raise DeckError(card.blame(problem.about(what).at(place))) from None
    return Imposed(copies, sheets, settings, kind, total, tiled)


def _names_of_backs(pieces: Sequence[Piece]) -> dict[str, str]:
    """Name the back of each piece that is played face down, by the piece's id. The others get a blank.

    Beside another back, a printer's drift would leave a sliver of that one on the card, and mark it.
    """
    hiding = hiding_backs(pieces)
    backs: dict[Stock, set[str]] = {}
    for piece in pieces:
        if piece.card.kind.is_card:
            backs.setdefault(piece.card.stock, set()).add(digest(piece.back))
    names = dict.fromkeys((piece.id for piece in pieces), "")
    for piece in pieces:
        if piece.card.role == "card" and digest(piece.back) in hiding and len(backs[piece.card.stock]) > 1:
            names[piece.id] = digest(piece.back)
    return names


def check_paper(laid_out: LaidOutDeck, settings: PrintSettings) -> Iterator[Finding]:
    """Report each size of piece that cannot be imposed."""
    for pieces in laid_out.by_sheets().values():
        # Whether a flat piece fits follows from its stock. The others have settings of their own.
        firsts = {
            each.card.stock if each.card.role in _FLAT else each.card.id: each for each in reversed(pieces)
        }
        for piece in firsts.values():
            faces = [each for each in pieces if each.whole_id == piece.id] if piece.card.role == "die" else []
            try:
                impose_copies(faces or [piece], settings)
            except DeckError as problem:
                yield from problem.findings


def sheet_pages(
    imposed: Imposed, deck: Deck, assets: Assets, offset: Point, cuts: Sequence["CutFile"]
) -> list[Face]:
    """Return the pages, in the order in which they are printed. `offset` moves the backs."""
    printer = _Printer(imposed, deck, assets, offset, cuts)
    sides = [printer.sides(sheet, number) for number, sheet in enumerate(imposed.sheets, 1)]
    in_order = zip(*sides, strict=True) if imposed.settings.backs == "separate" else sides
    pages = [side for group in in_order for side in group]
    if imposed.tiled:
        from pnp.documents.tiled_sheets import tiled_pages

        for each in imposed.tiled:
            pages += tiled_pages(each, _title(deck), assets, imposed.settings.bleed)
    return pages


def _title(deck: Deck) -> str:
    """Sheets that are left lying about must say which edition or selection they are."""
    variant = deck.variant
    part = ", ".join(
        filter(None, (variant.edition if deck.name == deck.whole.name else "", variant.selection))
    )
    return f"{excerpt(deck.name, 60)} {deck.version}".strip() + (f" ({excerpt(part)})" if part else "")


def in_slot(face: Face, slot: Slot, bleed: float) -> Item:
    """Return a face in its slot, cut off where its bleed ends."""
    matrix, window = Matrix.placing(face.size, slot.box, slot.turn), paths.rectangle(slot.painted)
    if face.stock.is_rectangular:
        return Inset(face, matrix, window)
    return Group((Group((Inset(face, IDENTITY, face.stock.outline(-bleed)),), matrix),), clip=window)


def _margins(sheet: Sheet) -> Margins | None:
    if sheet.registration:
        from pnp.documents.cutting_notes import margins_between

        return margins_between(sheet.registration)
    return margins_of(sheet.page, sheet.both_sides, sheet.bleed)


def _cut_marks(sheet: Sheet, stocks: Sequence[Stock], kind: Kind, style: Marks) -> list[Item]:
    if sheet.registration:
        return list(sheet.registration.marks())
    if style == "none":
        return []
    if kind.strategy == "grid":
        return cut_marks(sheet.slots, stocks[0], style, sheet.both_sides, sheet.bleed, _margins(sheet))
    in_blocks = {index for block in sheet.blocks for index in block}
    items = [
        cut_line(stocks[index], slot) for index, slot in enumerate(sheet.slots) if index not in in_blocks
    ]
    for block in sheet.blocks:
        items += block_marks([sheet.slots[index] for index in block], style, sheet.bleed)
    return items


class _Printer:
    def __init__(
        self, imposed: Imposed, deck: Deck, assets: Assets, offset: Point, cuts: Sequence["CutFile"]
    ) -> None:
        self.imposed, self.settings, self.deck, self.assets = imposed, imposed.settings, deck, assets
        self.offset = (0, 0) if self.settings.backs == "fold" else offset
        self._cut_file_of = {number: file for file in cuts for number in file.sheets}
        self._marks_of: dict[object, Face] = {}

    def sides(self, sheet: Sheet, number: int) -> list[Face]:
        """Return the pages of one sheet: its front, and its back if that is another page."""
        pieces = [self.imposed.copies[index] for index in sheet.copies]
        placed = list(zip(pieces, sheet.slots, strict=True))
        fronts = [in_slot(piece.face, slot, sheet.bleed) for piece, slot in placed]
        fronts.append(Inset(self._marks(sheet, pieces), IDENTITY))
        if sheet.registration:
            from pnp.documents.cutting_notes import cutting_note

            fronts.append(cutting_note(self._cut_file_of[number], sheet.registration, self.assets))
        if self.settings.backs == "none":
            return [page(sheet.page, fronts + self._caption(sheet, number, _SHEET))]
        backs = [in_slot(piece.back, sheet.behind(slot, self.offset), sheet.bleed) for piece, slot in placed]
        if self.settings.backs == "fold":
            return [page(sheet.page, backs + fronts + self._caption(sheet, number, _SHEET))]
        return [
            page(sheet.page, fronts + self._caption(sheet, number, _FRONT)),
            page(sheet.page, self._caption(sheet, number, _BACK) + backs),
        ]

    def _marks(self, sheet: Sheet, pieces: list[Piece]) -> Face:
        """Only fronts get marks: a printer's drift would leave those of the backs showing."""
        stocks = tuple(piece.card.stock for piece in pieces)
        # Most sheets have the same marks, which are then stored once.
        if (sheet.slots, stocks) not in self._marks_of:
            items = _cut_marks(sheet, stocks, self.imposed.kind, self.settings.marks)
            if margins := _margins(sheet):
                items.append(ruler(margins, self.assets))
            if self.settings.backs == "fold":
                items.append(fold_line(sheet))
            self._marks_of[sheet.slots, stocks] = page(sheet.page, items)
        return self._marks_of[sheet.slots, stocks]

    def _caption(self, sheet: Sheet, number: int, side: str) -> list[Item]:
        words = self.assets.words
        which = words.say(side, number=number, total=len(self.imposed.sheets))
        text = (
            f"{_title(self.deck)} · {which} · {how_to_print(self.settings, words, self.imposed.kind.sheets)}"
        )
        return [caption(text, margins, self.assets)] if (margins := _margins(sheet)) else []
