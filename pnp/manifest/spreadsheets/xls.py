"""Workbooks of Excel 97 to 2003: a stream of records, each with a kind and a length."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from pnp.manifest.spreadsheets.compound import read_stream
from pnp.manifest.spreadsheets.grid import SAVE_AS, Grid, Merge
from pnp.manifest.spreadsheets.numbers import BUILT_IN, show_number
from pnp.manifest.spreadsheets.package import LOCKED
from pnp.model import limits
from pnp.model.findings import Invalid, Place, too_large

# The kinds of record, under the names that Microsoft's specification gives them.
_BOF, _EOF, _CONTINUE, _FILE_PASS, _DATE_1904 = 0x809, 0x0A, 0x3C, 0x2F, 0x22
_BOUND_SHEET, _FORMAT, _XF, _SST, _MERGE_CELLS = 0x85, 0x41E, 0xE0, 0xFC, 0xE5
_LABEL_SST, _LABEL, _NUMBER, _RK, _MUL_RK = 0xFD, 0x204, 0x203, 0x27E, 0xBD
_BOOL_ERR, _FORMULA, _STRING = 0x205, 0x06, 0x207
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


class _Sheet(NamedTuple):
    offset: int
    hidden: bool


class _Record:
    """One record, with those that continue it."""

    def __init__(self, kind: int, data: bytes) -> None:
        self.kind, self.data = kind, data
        self.more: list[bytes] = []
        self.at = self.used = 0

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self._take(struct.calcsize(layout)))

    def string(self, length_layout: str = "<H") -> str:
        (length,), (flags,) = self.numbers(length_layout), self.numbers("B")
        runs = self.numbers("<H")[0] if flags & 8 else 0
        extra = self.numbers("<I")[0] if flags & 4 else 0
        wide = b""
        while missing := length - len(wide) // 2:
            if self.at >= len(self.data):
                # Text that runs on into the next record says again how wide its characters are.
                (flags,) = self.numbers("B")
            piece = self._take(min(missing << (flags & 1), len(self.data) - self.at))
            wide += piece if flags & 1 else piece.decode("latin-1").encode("utf-16-le")
        self._take(4 * runs + extra)
        return wide.decode("utf-16-le", "replace").replace("\r\n", "\n").replace("\r", "\n")

    @property
    def is_read(self) -> bool:
        return self.at >= len(self.data) and self.used == len(self.more)

    def _take(self, size: int) -> bytes:
        pieces = []
        while size > len(self.data) - self.at:
            pieces.append(self.data[self.at :])
            size -= len(pieces[-1])
            self.data, self.at, self.used = self.more[self.used], 0, self.used + 1
        self.at += size
        return b"".join([*pieces, self.data[self.at - size : self.at]])


class Xls:
    def __init__(self, data: bytes, place: Place) -> None:
        name, self.stream = read_stream(data, ("workbook", "book", "encryptedpackage")) or ("", b"")
        if name == "encryptedpackage":
            raise Invalid(*LOCKED)
        if self.stream[4:6] != b"\0\x06":
            raise Invalid("this is not a workbook of Excel 97 or later", SAVE_AS, "not-a-card-list")
        self.place, self.from_1904, self.count = place, False, 0
        self.sheets: dict[str, _Sheet] = {}
        self.strings: list[str] = []
        self.codes = dict(BUILT_IN)
        self.styles: list[int] = []
        for record in self._records(0):
            self._note(record)
        self.names = list(self.sheets)

    def sheet(self, name: str) -> Grid:
        offset, hidden = self.sheets[name]
        grid = Grid(self.place._replace(sheet=name), hidden)
        line = column = 0
        for record in self._records(offset):
            if record.kind in (_LABEL_SST, _LABEL, _NUMBER, _RK, _MUL_RK, _BOOL_ERR, _FORMULA):
                row, column = record.numbers("<HH")
                self._put(grid, line := row + 1, column, record)
            elif record.kind == _STRING:
                # The text that the formula just before gave.
                grid.put(line, column, record.string())
            elif record.kind == _MERGE_CELLS:
                spans = struct.iter_unpack("<4H", record.data[2:])
                grid.merges += (Merge(left, top + 1, bottom + 1) for top, bottom, left, _ in spans)
        return grid

    def _note(self, record: _Record) -> None:
        if record.kind == _FILE_PASS:
            raise Invalid(*LOCKED)
        if record.kind == _BOUND_SHEET:
            offset, state, kind = record.numbers("<IBB")
            if kind == 0:
                self.sheets[record.string("B")] = _Sheet(offset, bool(state & 3))
        elif record.kind == _DATE_1904:
            self.from_1904 = record.numbers("<H") == (1,)
        elif record.kind == _FORMAT:
            (number,) = record.numbers("<H")
            self.codes[number] = record.string()
        elif record.kind == _XF:
            self.styles += record.numbers("<2xH")
        elif record.kind == _SST:
            (count,) = record.numbers("<4xI")
            while len(self.strings) < count and not record.is_read:
                self._count()
                self.strings.append(record.string())

    def _put(self, grid: Grid, line: int, column: int, record: _Record) -> None:
        if record.kind in (_RK, _MUL_RK):
            for step in range((len(record.data) - 4) // 6):
                style, packed = record.numbers("<Hi")
                grid.put(line, column + step, self._shown(_unpacked(packed), style))
            return
        (style,) = record.numbers("<H")
        value = record.data[6:14]
        if record.kind == _LABEL_SST:
            grid.put(line, column, self.strings[record.numbers("<I")[0]])
        elif record.kind == _LABEL:
            grid.put(line, column, record.string())
        elif record.kind == _NUMBER or (record.kind == _FORMULA and value[6:] != b"\xff\xff"):
            grid.put(line, column, self._shown(struct.unpack("<d", value)[0], style))
        else:
            kind, code = (value[0], value[2]) if record.kind == _FORMULA else (value[1] + 1, value[0])
            if kind == 1:
                grid.put(line, column, "TRUE" if code else "FALSE")
            elif kind == 2:
                grid.put_error(line, column, _ERRORS.get(code, "#N/A"))

    def _shown(self, number: float, style: int) -> str:
        code = self.codes.get(self.styles[style], "") if style < len(self.styles) else ""
        return show_number(number, code, self.from_1904)

    def _records(self, at: int) -> Iterator[_Record]:
        """Yield the records of the part that starts at `at`, without those of the charts within it."""
        depth = 0
        record = None
        while depth or not record:
            self._count()
            kind, size = struct.unpack_from("<HH", self.stream, at)
            data, at = self.stream[at + 4 : at + 4 + size], at + 4 + size
            if record and kind == _CONTINUE:
                record.more.append(data)
                continue
            if record and depth == 1:
                yield record
            depth += (kind == _BOF) - (kind == _EOF)
            record = _Record(kind, data)

    def _count(self) -> None:
        self.count += 1
        if self.count > 2 * limits.CELLS:
            raise too_large("the workbook has too many cells", limits.CELLS, "Copy the cards into a new one.")


def _unpacked(packed: int) -> float:
    """Read a number of 30 bits: a whole one or the top of a float, perhaps in hundredths."""
    number: float = packed >> 2 if packed & 2 else struct.unpack("<d", struct.pack("<4xi", packed & ~3))[0]
    return number / (100 if packed & 1 else 1)
