"""CSV and its kin, read by Python's `csv`. Its sniffer misjudges card lists, so we pick the delimiter."""

import contextlib
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pnp.cardlists.spreadsheets.grid import SPACE, CellGrid, letters
from pnp.cardlists.vocabulary import fields_named
from pnp.model import limits
from pnp.model.findings import DeckError, Invalid, Place, error, warning

#: Stands for the delimiter of a file with one column: no text file holds it.
_NONE = "\0"
#: Commas come last because they also stand in sentences and in decimals.
_DELIMITERS = ("\t", ";", "|", ",", _NONE)
_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " ", "none": _NONE}
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|N/A|ERROR!|SPILL!)")
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 60, 200_000

# A column that no card shows may hold a whole picture, and the file's own limit is enough.
csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.TEXT_FILE_BYTES))


def parse_delimiter(text: str) -> str:
    delimiter = _NAMES.get(text.lower(), text)
    if len(delimiter) != 1 or delimiter in '"\n' or delimiter.isalnum():
        raise Invalid(f"'{text}' is not a delimiter", 'Write tab, or one character in quotes, such as ";".')
    return delimiter


def read_delimited(text: str, place: Place, delimiter: str = "") -> CellGrid:
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], delimiter or hint[1]
    delimiter = delimiter or max(_DELIMITERS, key=lambda each: _fit(text[:_SAMPLE_CHARACTERS], each, place))
    grid = CellGrid(place, delimiter=delimiter)
    for lines, cells in _rows(text, delimiter, place):
        grid.add(lines.start, cells)
        if len(lines) > 1:
            grid.spanning.add(lines.start)
    if _SPREADSHEET_ERROR.search(text):
        _mark_errors(grid)
    return grid


class _Fit(NamedTuple):
    """How well a delimiter suits a file. The earlier measure counts for more."""

    known_headings: int
    #: From 0 to 1.
    evenness: float
    columns: int


def _fit(text: str, delimiter: str, place: Place) -> _Fit:
    rows: list[list[str]] = []
    with contextlib.suppress(DeckError):
        rows.extend(cells for _, cells in islice(_rows(text, delimiter, place), _SAMPLE_ROWS))
    if not rows:
        return _Fit(0, 0, 0)
    header = max(rows, key=lambda cells: len(fields_named(cells)))
    below = rows[rows.index(header) :]
    # In a single column, a card called Title is no heading.
    known = len(fields_named(header)) if len(header) > 1 or header is rows[0] else 0
    width = len(header) if known else Counter(map(len, rows)).most_common(1)[0][0]
    if width == 1:
        return _Fit(known, 0.5 if delimiter == _NONE else 0, 1)
    whole, split = sum(len(cells) == width for cells in below), sum(len(cells) > 1 for cells in below)
    return _Fit(known, (whole + split) / (2 * len(below)), width)


def _rows(text: str, delimiter: str, place: Place) -> Iterator[tuple[range, list[str]]]:
    """Yield each row that is not blank, with the lines that it takes."""
    lines = io.StringIO(_quoted_cell(delimiter).sub(_with_standard_quotes, text) if '"' in text else text)
    reader, line = csv.reader(lines, delimiter=delimiter, strict=True), 1
    try:
        for typed in reader:
            if any(cells := [cell.strip(SPACE) for cell in typed]):
                yield range(line, reader.line_num + 1), cells
            line = reader.line_num + 1
    except csv.Error:
        cell = next(filter(_is_unclosed, _quoted_cell(delimiter).finditer(text)))
        here = place._replace(line=text.count("\n", 0, cell.start()) + 1)
        message = f"the quote that opens {cell['typed'].strip()[:30]} does not close at the end of a cell"
        remedy = 'Put the whole cell between quotes, and double each quote inside it: "a ""big"" dog".'
        raise DeckError(error("unclosed-quote", here, message, remedy)) from None


def _quoted_cell(delimiter: str) -> re.Pattern[str]:
    mark = re.escape(delimiter)
    pad = "" if delimiter == " " else "[ \xa0]*+"
    standard, backslashed = r'(?P<standard>"(?:[^"]+|"")*+")', r'"(?P<backslashed>(?:[^"\\\n]+|\\.)*+)"'
    typed = f'(?P<typed>"[^{mark}\n]*)'
    return re.compile(f"(?<![^{mark}\n]){pad}(?:{standard}|{backslashed}|{typed}){pad}(?![^{mark}\n])")


def _with_standard_quotes(cell: re.Match[str]) -> str:
    """People who type cards write `"Run!" she said`, `"Say \\"hi\\""`, and spaces round the quotes."""
    if cell["standard"] or _is_unclosed(cell):
        return cell["standard"] or cell["typed"]
    text = cell["typed"] or cell["backslashed"].replace('\\"', '"')
    return '"' + text.replace('"', '""') + '"'


def _is_unclosed(cell: re.Match[str]) -> bool:
    return cell["typed"] is not None and cell["typed"].count('"') % 2 == 1


def _mark_errors(grid: CellGrid) -> None:
    """An export keeps a formula's error as text, so it cannot be told for sure from what was typed."""
    for line, cells, _ in grid.rows:
        for column, cell in enumerate(cells):
            if _SPREADSHEET_ERROR.fullmatch(cell):
                message = f"column {letters(column)} holds {cell}, which looks like a formula's error"
                remedy = "Mend the formula in the spreadsheet, and export it again."
                grid.faults[line, column] = warning("cell-error", grid.at(line), message, remedy)
