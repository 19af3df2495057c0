"""Reads `translations/CODE.csv`, as a spreadsheet program or Weblate has saved it."""

import re
from dataclasses import replace
from typing import NamedTuple

from pnp.cardlists.spreadsheets.delimited import read_delimited
from pnp.cardlists.spreadsheets.grid import CellGrid
from pnp.model import limits
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, too_large
from pnp.model.formulas import without_guard
from pnp.model.names import excerpt, key
from pnp.model.translation import TranslationRow, trimmed
from pnp.project.text import decode_with_encoding

COLUMNS = ("context", "source", "target")
#: Weblate's names for the mark on a target that needs editing, and for a note to the translator.
STALE, NOTE = "fuzzy", "developer_comments"
#: A spreadsheet program saves Weblate's False in its own language.
_FALSE = ("", "0", "no", "false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")
_BESIDE_A_HEADING = re.compile(r'(?i)\b(?:source|target)"? *([,;\t|])')


class TranslationSheet(NamedTuple):
    grid: CellGrid
    encoding: str
    #: Counted from 0, by the `key` of each heading.
    columns: dict[str, int]
    entries: list[TranslationRow]

    @property
    def header_line(self) -> int:
        return self.grid.rows[0].line


def read_sheet(data: bytes, name: str) -> tuple[TranslationSheet, list[Finding]]:
    """Raises `DeckError` if it is no translation."""
    place = Place(name)
    (text, encoding), findings = decode_with_encoding(data, place, None)
    delimiter = _BESIDE_A_HEADING.search(text.lstrip().partition("\n")[0])
    try:
        grid = read_delimited(text, place, delimiter[1] if delimiter else "")
    except DeckError as fault_in_grid:
        is_too_long = "too many cards" in fault_in_grid.findings[0].message
        raise DeckError(too_many_rows().at(place)) if is_too_long else fault_in_grid from None
    if len(grid.rows) > limits.TEXTS_IN_A_TRANSLATION + 1:
        raise DeckError(too_many_rows().at(place))
    columns = _columns(grid)
    entries = []
    for line, cells, _ in grid.rows[1:]:
        cell = {heading: trimmed(cells[at]) for heading, at in columns.items() if at < len(cells)}
        context, source, target = (without_guard(cell.get(heading, "")) for heading in COLUMNS)
        if fault := grid.faults.get((line, columns["target"])):
            remedy = "Type the translation again, with an apostrophe before its first sign: '+1 Gold"
            findings.append(replace(fault, severity="error", remedy=remedy))
        elif any(cells[len(grid.rows[0].cells) :]):
            remedy = f"Put a text that has a '{grid.delimiter}' in it between double quotes."
            findings.append(
                error("extra-cells", grid.at(line), "this row has more cells than headings", remedy)
            )
        elif len(target) > limits.CHARACTERS_IN_A_TEXT:
            problem = too_large("a text has too many characters", limits.CHARACTERS_IN_A_TEXT, "Shorten it.")
            raise DeckError(problem.at(grid.at(line)))
        if source:
            is_stale = key(cell.get(STALE, "")) not in _FALSE
            entries.append(TranslationRow(context, source, target, grid.at(line), is_stale))
    return TranslationSheet(grid, encoding, columns, entries), findings + _check_repeats(entries)


def too_many_rows() -> Invalid:
    return too_large("too many texts in a translation", limits.TEXTS_IN_A_TRANSLATION, "Split the deck.")


def _columns(grid: CellGrid) -> dict[str, int]:
    line, headings, _ = grid.rows[0] if grid.rows else (1, [], ())
    columns: dict[str, int] = {}
    for at, heading in enumerate(map(key, headings)):
        if columns.setdefault(heading, at) != at and heading in COLUMNS:
            message = f"two columns are called '{heading}'"
            raise DeckError(error("duplicate-column", grid.at(line), message, "Rename one of them."))
    if missing := [heading for heading in COLUMNS if heading not in columns]:
        remedy = "Its first row must have the headings context, source and target, in any order."
        raise DeckError(error("bad-translation", grid.at(line), f"there is no column '{missing[0]}'", remedy))
    return columns


def _check_repeats(entries: list[TranslationRow]) -> list[Finding]:
    first: dict[tuple[str, str], TranslationRow] = {}
    findings = []
    for entry in (each for each in entries if each.target and not each.is_stale):
        other = first.setdefault((entry.context.casefold(), entry.source), entry)
        if other.target != entry.target:
            message = f"'{excerpt(entry.source)}' is translated otherwise on line {other.place.line}"
            remedy = "Remove one of the rows, or give it another context."
            findings.append(error("bad-translation", entry.place, message, remedy))
    return findings
