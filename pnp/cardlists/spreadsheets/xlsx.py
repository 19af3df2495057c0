"""Excel workbooks. openpyxl reads their cells and texts, a row at a time.

Its `load_workbook` is not used: that makes a cell for each one that a merge covers (or, when read-only,
drops merges), hides a formula with no result, and refuses a workbook over a font or filter that it dislikes.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import cached_property
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS

from pnp.cardlists.spreadsheets.dates import show_moment
from pnp.cardlists.spreadsheets.emphasis import CellRun, Emphasis
from pnp.cardlists.spreadsheets.format_codes import built_in
from pnp.cardlists.spreadsheets.formatted_cells import put_shown, put_text
from pnp.cardlists.spreadsheets.grid import CellGrid, Merge, check_cells, check_rows
from pnp.cardlists.spreadsheets.numbers import show_number
from pnp.cardlists.spreadsheets.package import Attributes, Package, local
from pnp.model.findings import Place
from pnp.model.names import link_in

_MAIN = f"{{{SHEET_MAIN_NS}}}"
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_IMAGE = re.compile(r"\bIMAGE\(", re.IGNORECASE)
_VALUE_END = re.compile(rb"</(?<!></)[vt]></(?:c|is)>")
#: A text's runs. One with no font of its own has that of its cell.
_Text = list[tuple[str, Emphasis | None]]


class _Style(NamedTuple):
    code: str = ""
    emphasis: Emphasis = Emphasis()


class Xlsx:
    def __init__(self, package: Package, place: Place, reads_images: bool) -> None:
        self.package, self.place, self.reads_images = package, place, reads_images
        self.sheets: dict[str, Attributes] = {}
        self.targets: dict[str, str] = {}
        self.from_1904 = self.recalculates = False
        #: The workbook's own number formats, by their ids.
        self.codes: dict[str, str] = {}
        self.styles: list[_Style] = []
        self.fonts = {str(number): font for number, font in enumerate(self._fonts())}
        self._in_cell_styles = False
        for part in ("workbook.xml", "_rels/workbook.xml.rels", "styles.xml"):
            package.each(f"xl/{part}", self._note)
        self.names = list(self.sheets)

    def grids(self, names: Sequence[str]) -> Iterator[CellGrid]:
        parts = {name: self.targets[self.sheets[name]["id"]] for name in names}
        size = 0
        for name, part in parts.items():
            rows, cells = self.package.filled(part, b"</row>", _VALUE_END) if part else (0, 0)
            check_rows(rows, self.place._replace(sheet=name))
            check_cells(size := size + cells, self.place._replace(sheet=name))
        for name, part in parts.items():
            hidden = self.sheets[name].get("state", "visible") != "visible"
            grid = CellGrid(self.place._replace(sheet=name), hidden)
            if part:
                self._fill(grid, part)
            yield grid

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
            number, font = attributes.get("numFmtId", ""), attributes.get("fontId", "")
            code = self.codes.get(number, built_in(int(number)) if number.isdecimal() else "")
            self.styles.append(_Style(code, self.fonts.get(font, Emphasis())))

    def _fonts(self) -> Iterator[Emphasis]:
        if "xl/styles.xml" in self.package.parts:
            # The list of fonts comes before all else that has one, and the rest may be huge.
            for element in self.package.elements("xl/styles.xml", "font", "fonts", "xf"):
                if local(element.tag) != "font":
                    return
                yield _emphasis(_in_main_namespace(element))

    @cached_property
    def _strings(self) -> list[Any]:
        """Each is a `_Text`, which openpyxl hands on as it would a string."""
        part = self.targets.get("sharedStrings", "xl/sharedstrings.xml")
        items = self.package.elements(part, "si") if part.lower() in self.package.parts else ()
        return [_text(_in_main_namespace(item)) for item in items]

    def _fill(self, grid: CellGrid, part: str) -> None:
        # It is told of no date formats, so that dates stay numbers until they are shown.
        parser = WorkSheetParser(part, self._strings, data_only=True)
        results: dict[tuple[int, int], object] = {}
        for element in self.package.elements(part, "row", "mergeCell"):
            if local(element.tag) == "mergeCell":
                left, top, _, bottom = range_boundaries(element.attrib["ref"])
                grid.merges += [Merge(left - 1, top, bottom)] if left and top and bottom else []
                continue
            while len(element) and not len(element[-1]):
                # A row may be coloured to the sheet's last column.
                del element[-1]
            row = _in_main_namespace(element)
            inline = [_take_inline_text(source) for source in row]
            line, cells = parser.parse_row(row)
            for cell, source, text in zip(cells, element, inline, strict=True):
                cell["value"] = text or cell["value"]
                column, formula = cell["column"] - 1, source.findtext(_MAIN + "f")
                is_formula = formula is not None
                if formula and _IMAGE.search(formula) and self._put_image(grid, line, column, formula):
                    continue
                if cell["value"] is None:
                    if is_formula and cell["data_type"] == "n":
                        grid.put_uncalculated(line, column)
                # A picture in a cell is stored as an error that points to it.
                elif cell["data_type"] != "e" or "vm" not in source.attrib:
                    self._put(grid, line, column, cell)
                    if is_formula:
                        results[line, column] = cell["value"]
        if self.recalculates and not any(results.values()):
            # Some programs write 0 for every result, and leave it to Excel to work them out.
            for line, column in results:
                grid.mark_uncalculated(line, column)

    def _put_image(self, grid: CellGrid, line: int, column: int, formula: str) -> bool:
        """Read `IMAGE("...")` as its link, and say whether that could be done."""
        link = link_in(f"={formula}")
        if link and self.reads_images:
            grid.put(line, column, link)
            return True
        remedy = "To print it, write its link alone in a column headed Art, and run pnp pull."
        grid.skip_image(line, column, remedy)
        return False

    def _put(self, grid: CellGrid, line: int, column: int, cell: dict[str, Any]) -> None:
        value, number = cell["value"], cell["style_id"] or 0
        code, font = self.styles[number] if number < len(self.styles) else _Style()
        if cell["data_type"] == "e":
            grid.put_error(line, column, value)
        elif isinstance(value, bool):
            grid.put(line, column, "TRUE" if value else "FALSE")
        elif isinstance(value, int | float):
            put_shown(grid, line, column, show_number(float(value), code, self.from_1904))
        elif isinstance(value, date | time):
            grid.put(line, column, show_moment(value.isoformat()))
        else:
            text: _Text = value if isinstance(value, list) else [(str(value), None)]
            runs = [CellRun(_unescaped(words), own or font) for words, own in text]
            put_text(grid, line, column, runs, font, code)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _take_inline_text(cell: Element) -> _Text | None:
    """Take a text out of its cell before openpyxl sees it, as that drops the fonts or refuses them."""
    if cell.get("t") != "inlineStr" or (inline := cell.find(_MAIN + "is")) is None:
        return None
    cell.remove(inline)
    return _text(inline)


def _text(element: Element) -> _Text:
    text: _Text = [(each.text or "", None) for each in element.findall(_MAIN + "t")]
    for run in element.findall(_MAIN + "r"):
        font = run.find(_MAIN + "rPr")
        text.append((run.findtext(_MAIN + "t") or "", None if font is None else _emphasis(font)))
    return text


def _emphasis(font: Element) -> Emphasis:
    marks = (font.find(_MAIN + tag) for tag in ("b", "i"))
    return Emphasis(*(mark is not None and mark.get("val", "1") in ("1", "true") for mark in marks))


def _in_main_namespace(element: Element) -> Any:
    """openpyxl knows no Strict Open XML."""
    if not element.tag.startswith(_MAIN):
        for each in element.iter():
            each.tag = _MAIN + local(each.tag)
    return element
