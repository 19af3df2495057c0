"""Opens xlsx, ods and xls files, and reads the sheets that are wanted."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Protocol

from pnp.cardlists.spreadsheets.grid import SAVE_AS, CellGrid, check_cells
from pnp.cardlists.spreadsheets.ods import Ods
from pnp.cardlists.spreadsheets.package import Package
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, note
from pnp.model.names import key, suggest


class Workbook(Protocol):
    @property
    def names(self) -> list[str]: ...

    def grids(self, names: Sequence[str]) -> Iterator[CellGrid]: ...


def read_workbook(
    data: bytes, place: Place, wanted: Sequence[Value], reads_images: bool
) -> tuple[list[CellGrid], list[Finding]]:
    """Return the sheets in `wanted`, or else all of them. Raises `DeckError`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book, findings = _open(data, place, reads_images)
            names = list(dict.fromkeys(_sheet_name(sheet, book.names) for sheet in wanted)) or book.names
            grids: list[CellGrid] = []
            size = 0
            for grid in book.grids(names):
                grid.spread_markup()
                grids.append(grid)
                check_cells(size := size + grid.size, grid.place)
        return grids, findings + [grid.unread_image for grid in grids if grid.unread_image]
    except Invalid as problem:
        raise DeckError(problem.at(place)) from None
    except (DeckError, ImportError):
        raise
    except Exception:
        # The libraries meet a damaged file with every kind of exception, down to a failed assertion.
        remedy = "Open it in your spreadsheet program and save it again, or download it again."
        raise DeckError(
            error("bad-workbook", place, "the workbook is damaged or incomplete", remedy)
        ) from None


def _open(data: bytes, place: Place, reads_images: bool) -> tuple[Workbook, list[Finding]]:
    if not data.startswith(b"PK"):
        from pnp.cardlists.spreadsheets.xls import Xls

        return Xls(data, place), []
    package = Package(zipfile.ZipFile(io.BytesIO(data)))
    book: Workbook
    if "xl/workbook.xml" in package.parts:
        from pnp.cardlists.spreadsheets.xlsx import Xlsx

        book = Xlsx(package, place, reads_images)
    elif "content.xml" in package.parts:
        book = Ods(package, place)
    else:
        raise Invalid("this is not an xlsx, xls or ods workbook", SAVE_AS, "not-a-card-list")
    if any(part.startswith(("xl/media/", "pictures/")) for part in package.parts):
        remedy = "Save each as a file beside the workbook, and give its name in a column headed Art."
        return book, [note("pictures-skipped", place, "left out the pictures in the workbook", remedy)]
    return book, []


def _sheet_name(wanted: Value, names: list[str]) -> str:
    """Find a sheet by its name, or else by its number."""
    choices = {str(number): name for number, name in enumerate(names, 1)} | {key(n): n for n in names}
    if wanted.text in names:
        return wanted.text
    if key(wanted.text) not in choices:
        message = f"the workbook has no sheet '{wanted.text}'"
        raise DeckError(error("unknown-sheet", wanted.place, message, suggest(wanted.text, names)))
    return choices[key(wanted.text)]
