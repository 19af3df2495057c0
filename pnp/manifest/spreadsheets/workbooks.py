"""Opens xlsx, ods and xls files, and reads the sheets that are wanted."""

import io
import lzma
import struct
import zipfile
import zlib
from collections.abc import Sequence
from typing import Protocol
from xml.parsers.expat import ExpatError

from pnp.manifest.spreadsheets.grid import SAVE_AS, Grid, check_cells
from pnp.manifest.spreadsheets.ods import Ods
from pnp.manifest.spreadsheets.package import Package
from pnp.manifest.spreadsheets.xls import Xls
from pnp.manifest.spreadsheets.xlsx import Xlsx
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, note
from pnp.model.names import key, suggest

#: What a file that was cut short or overwritten raises, from the zip, the XML or the numbers in them.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, ExpatError, struct.error),
    *(LookupError, ValueError, ArithmeticError, EOFError, OSError, RuntimeError),
)


class Workbook(Protocol):
    @property
    def names(self) -> list[str]: ...

    def sheet(self, name: str) -> Grid: ...


def read_workbook(data: bytes, place: Place, wanted: Sequence[Value], findings: list[Finding]) -> list[Grid]:
    """Return the sheets in `wanted`, or else all of them. Raises `DeckError`."""
    try:
        book = _open(data, place, findings)
        grids: list[Grid] = []
        for name in dict.fromkeys(_sheet_name(sheet, book.names) for sheet in wanted) or book.names:
            grids.append(book.sheet(name))
            check_cells(sum(grid.size for grid in grids), grids[-1].place)
        return grids
    except Invalid as problem:
        raise DeckError(problem.at(place)) from None
    except _DAMAGE:
        remedy = "Open it in your spreadsheet program and save it again, or download it again."
        raise DeckError(
            error("bad-workbook", place, "the workbook is damaged or incomplete", remedy)
        ) from None


def _open(data: bytes, place: Place, findings: list[Finding]) -> Workbook:
    if not data.startswith(b"PK"):
        return Xls(data, place)
    package = Package(zipfile.ZipFile(io.BytesIO(data)))
    book: Workbook
    if "xl/workbook.xml" in package.parts:
        book = Xlsx(package, place)
    elif "content.xml" in package.parts:
        book = Ods(package, place)
    else:
        raise Invalid("this is not an xlsx, xls or ods workbook", SAVE_AS, "not-a-card-list")
    if any(part.startswith(("xl/media/", "pictures/")) for part in package.parts):
        remedy = "Save each as a file beside the workbook, and give its name in a column headed Art."
        findings.append(note("pictures-skipped", place, "left out the pictures in the workbook", remedy))
    return book


def _sheet_name(wanted: Value, names: list[str]) -> str:
    """Find a sheet by its name, or else by its number."""
    choices = {str(number): name for number, name in enumerate(names, 1)} | {key(n): n for n in names}
    if wanted.text in names:
        return wanted.text
    if key(wanted.text) not in choices:
        message = f"the workbook has no sheet '{wanted.text}'"
        raise DeckError(error("unknown-sheet", wanted.place, message, suggest(wanted.text, names)))
    return choices[key(wanted.text)]
