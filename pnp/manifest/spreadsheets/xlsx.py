"""Excel workbooks."""

import posixpath
import re
from functools import lru_cache

from pnp.manifest.spreadsheets.grid import Grid, Merge
from pnp.manifest.spreadsheets.numbers import BUILT_IN, show_moment, show_number
from pnp.manifest.spreadsheets.package import Attributes, Handler, Package, local
from pnp.model.findings import Place

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")


class Xlsx:
    def __init__(self, package: Package, place: Place) -> None:
        self.package, self.place = package, place
        self.sheets: dict[str, Attributes] = {}
        self.targets: dict[str, str] = {}
        self.from_1904 = self.recalculates = False
        #: Each number format by its id, and each cell style's format.
        self.codes = {str(number): code for number, code in BUILT_IN.items()}
        self.styles: list[str] = []
        self._in_cell_styles = False
        for part in ("workbook.xml", "_rels/workbook.xml.rels", "styles.xml"):
            package.each(f"xl/{part}", self._note)
        self.names = list(self.sheets)
        shared = _SharedStrings()
        if (part := self.targets.get("sharedStrings", "xl/sharedstrings.xml")).lower() in package.parts:
            package.parse(part, shared)
        self.strings = shared.strings

    def sheet(self, name: str) -> Grid:
        entry = self.sheets[name]
        grid = Grid(self.place._replace(sheet=name), hidden=entry.get("state", "visible") != "visible")
        if part := self.targets[entry["id"]]:
            self.package.parse(part, cells := _Cells(self, grid))
            if self.recalculates and not cells.has_results:
                # Some programs write 0 for every result, and leave it to Excel to work them out.
                for line, column in cells.zeros:
                    grid.mark_uncalculated(line, column)
        return grid

    def _note(self, tag: str, attributes: Attributes) -> None:
        if tag == "sheet":
            self.sheets[attributes["name"]] = attributes
        elif tag == "workbookPr" and "date1904" in attributes:
            self.from_1904 = attributes["date1904"] in ("1", "true")
        elif tag == "calcPr":
            self.recalculates = attributes.get("fullCalcOnLoad") in ("1", "true")
        elif tag == "Relationship":
            kind = attributes["Type"].rpartition("/")[2]
            part = posixpath.normpath(posixpath.join("/xl", attributes["Target"].replace("\\", "/")))[1:]
            self.targets[attributes["Id"]] = part if kind == "worksheet" else ""
            self.targets[kind] = part
        elif tag in ("cellXfs", "cellStyleXfs", "cellStyles", "dxfs"):
            self._in_cell_styles = tag == "cellXfs"
        elif tag == "numFmt" and not self.styles:
            self.codes[attributes["numFmtId"]] = attributes["formatCode"]
        elif tag == "xf" and self._in_cell_styles:
            self.styles.append(self.codes.get(attributes.get("numFmtId", ""), ""))


class _SharedStrings(Handler):
    def __init__(self) -> None:
        self.strings: list[str] = []
        self.pieces: list[str] = []
        self.is_reading_aid = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = local(tag)
        if tag == "t" and not self.is_reading_aid:
            self.text = self.pieces
        elif tag == "rPh":
            # Japanese Excel keeps the sounds that were typed beside the characters.
            self.is_reading_aid = True

    def end(self, tag: str) -> None:
        self.text = None
        if local(tag) == "si":
            self.strings.append(_unescaped("".join(self.pieces)))
            self.pieces, self.is_reading_aid = [], False


class _Cells(Handler):
    def __init__(self, book: Xlsx, grid: Grid) -> None:
        self.book, self.grid = book, grid
        self.line, self.column = 0, -1
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.is_formula = self.is_reading_aid = False
        #: The formulas whose result is 0, and whether any has another.
        self.zeros: list[tuple[int, int]] = []
        self.has_results = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = local(tag)
        if tag == "c":
            self.cell, self.pieces = attributes, []
            self.is_formula = self.is_reading_aid = False
            name = attributes.get("r")
            self.column = _column(name.rstrip("0123456789")) if name else self.column + 1
        elif tag in ("v", "t") and not self.is_reading_aid:
            self.text = self.pieces
        elif tag == "row":
            self.line, self.column = int(attributes.get("r") or self.line + 1), -1
        elif tag == "f":
            self.is_formula = True
        elif tag == "is":
            self.pieces = []
        elif tag == "rPh":
            self.is_reading_aid = True
        elif tag == "mergeCell" and (span := _RANGE.fullmatch(attributes["ref"])):
            self.grid.merges.append(Merge(_column(span[1]), int(span[2]), int(span[3])))

    def end(self, tag: str) -> None:
        self.text = None
        if (self.pieces or self.is_formula) and local(tag) == "c":
            self._put("".join(self.pieces), self.cell.get("t", "n"))

    def _put(self, value: str, kind: str) -> None:
        grid = self.grid
        if self.is_formula and value == "0":
            self.zeros.append((self.line, self.column))
        elif self.is_formula and value:
            self.has_results = True
        if self.is_formula and not value and kind == "n":
            grid.put_uncalculated(self.line, self.column)
        elif kind == "e":
            # A picture in a cell is stored as an error that points to it.
            if "vm" not in self.cell:
                grid.put_error(self.line, self.column, value)
        elif value:
            grid.put(self.line, self.column, self._shown(value, kind))

    def _shown(self, value: str, kind: str) -> str:
        book = self.book
        if kind == "s":
            return book.strings[int(value)]
        if kind == "n":
            style = int(self.cell.get("s") or 0)
            code = book.styles[style] if style < len(book.styles) else ""
            return show_number(float(value), code, book.from_1904)
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        return show_moment(value) if kind == "d" else _unescaped(value)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _unescaped(text: str) -> str:
    if "_x00" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")
