"""A translation's file and the phrases that are printed in; out, the file with a row for each.

The file is edited in place, so whatever a translator or their program did to it stays.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from pnp.cardlists.spreadsheets.editing import (
    GridEdit,
    InsertColumn,
    InsertRows,
    PutCell,
    RemoveRow,
    edit_delimited,
)
from pnp.manifest.translations.changes import earlier_rows
from pnp.manifest.translations.sheet import COLUMNS, NOTE, STALE, TranslationSheet, read_sheet, too_many_rows
from pnp.model import limits
from pnp.model.formulas import with_guard
from pnp.model.own_words import all_phrases
from pnp.model.translation import (
    DECK_NAME,
    DIVIDER,
    HEADING,
    OWN_WORDS,
    RULEBOOK,
    TABLE,
    TRANSLATOR,
    Phrase,
    TranslationRow,
    topic_of,
)

#: Excel takes a file without a byte-order mark for the local code page.
NEW_FILE = f"{','.join(COLUMNS)}\n".encode("utf-8-sig")
CREDIT = Phrase(TRANSLATOR, "A line for the credits, to say who translated this. It may stay blank")
WAS, UNUSED = "The source was: ", "No longer used."


class Update(NamedTuple):
    data: bytes
    #: How many rows are new, have a new source, and are translated but no longer used.
    added: int
    changed: int
    unused: int


def updated(data: bytes, name: str, phrases: Sequence[Phrase], only: Container[str] | None = None) -> Update:
    """Raises `DeckError` if the file cannot be read, and `Invalid` if it cannot take the change.

    With `only`, no other sources get new rows.
    """
    sheet, _ = read_sheet(data, name)
    editor = SheetEditor(sheet)
    printed = {_text(phrase) for phrase in phrases} | {(True, english) for english in all_phrases()}
    unused = [row for row in sheet.entries if _text(row) not in printed and row.context != TRANSLATOR]
    wanted = _one_for_each_row(phrases, sheet.entries)
    rows = _rows_with_their_sources(wanted, sheet.entries, phrases, editor)
    changed = earlier_rows((phrase for phrase in wanted if phrase not in rows), unused)
    rows |= changed
    wanted = [phrase for phrase in wanted if only is None or phrase in rows or phrase.source in only]

    line = sheet.header_line
    for phrase in wanted:
        if phrase in rows:
            line = rows[phrase].place.line
        else:
            editor.add(line, phrase)
    reused = set(changed.values())
    unused = [row for row in unused if row not in reused]
    for phrase, row in changed.items():
        editor.put(row, context=phrase.context, source=phrase.source, **{STALE: "True"})
        if not (row.is_stale and editor.cell(row, NOTE).startswith(WAS)):
            editor.note(row, WAS + row.source)
    for row in unused:
        if editor.has_work_in(row):
            editor.note(row, UNUSED)
        else:
            editor.remove(row)
    for row in (row for row in sheet.entries if _text(row) in printed):
        if not row.is_stale or editor.cell(row, NOTE) == UNUSED:
            editor.note(row, "")
    added = len(wanted) - len(rows)
    if len(sheet.grid.rows) - 1 + added > limits.TEXTS_IN_A_TRANSLATION:
        raise too_many_rows()
    return Update(editor.edited(data, name), added, len(changed), sum(bool(row.target) for row in unused))


def with_deck_name(data: bytes, file: str, name: str) -> bytes:
    """Return the file for a copy of its game, which is called `name` in every language."""
    sheet, _ = read_sheet(data, file)
    editor = SheetEditor(sheet)
    if row := next((row for row in sheet.entries if row.context == DECK_NAME), None):
        editor.put(row, source=name.strip(), target=name.strip())
    return editor.edited(data, file)


def _text(each: Phrase | TranslationRow) -> tuple[bool, str]:
    """pnp's own words and the deck's never stand in for each other."""
    return each.context == OWN_WORDS, each.source


def _subject(each: Phrase | TranslationRow) -> tuple[str, str]:
    """One row serves all the cards that have the same text in the same field."""
    return topic_of(each.context), "" if each.context == TRANSLATOR else each.source


def _one_for_each_row(phrases: Iterable[Phrase], rows: Sequence[TranslationRow]) -> list[Phrase]:
    """Tables and dividers name cards and types, which are not to be translated again."""
    wanted: dict[tuple[str, str], Phrase] = {}
    sources: set[str] = set()
    subjects = set(map(_subject, rows))
    for phrase in phrases:
        is_a_mention = phrase.context.startswith((TABLE, DIVIDER, HEADING)) and phrase.source in sources
        if not is_a_mention or _subject(phrase) in subjects:
            wanted.setdefault(_subject(phrase), phrase)
        sources.add(phrase.source)
    return list(wanted.values())


def _rows_with_their_sources(
    wanted: Sequence[Phrase], rows: Sequence[TranslationRow], printed: Sequence[Phrase], editor: "SheetEditor"
) -> dict[Phrase, TranslationRow]:
    """Find the rows that are there already. One whose card or field has another name gets that."""
    by_subject = {_subject(row): row for row in reversed(rows)}
    found = {phrase: by_subject[_subject(phrase)] for phrase in wanted if _subject(phrase) in by_subject}
    subjects = set(map(_subject, printed))
    strays = {_text(row): row for row in rows if _subject(row) not in subjects}
    for phrase in wanted:
        if phrase not in found and _text(phrase) in strays:
            found[phrase] = strays.pop(_text(phrase))
    contexts = {(phrase.context.casefold(), phrase.source) for phrase in printed}
    rows_for = Counter(map(_subject, rows))
    for phrase, row in found.items():
        if (row.context.casefold(), row.source) not in contexts and rows_for[_subject(row)] == 1:
            editor.put(row, context=phrase.context)
    return found


class SheetEditor:
    """Collects changes to a translation's file. A column is added once something has to go in it."""

    def __init__(self, sheet: TranslationSheet) -> None:
        self._sheet, self._columns = sheet, dict(sheet.columns)
        self._cells = {row.line: row.cells for row in sheet.grid.rows}
        self._width = max(map(len, self._cells.values()))
        self._edits: list[GridEdit] = []
        self._added: dict[int, list[Phrase]] = {}

    def cell(self, row: TranslationRow, heading: str) -> str:
        cells, at = self._cells[row.place.line], self._sheet.columns.get(heading)
        return cells[at] if at is not None and at < len(cells) else ""

    def has_work_in(self, row: TranslationRow) -> bool:
        """Say whether a row holds anything that pnp did not write."""
        own = {self._columns.get(heading) for heading in ("context", "source", STALE)}
        return any(cell for at, cell in enumerate(self._cells[row.place.line]) if at not in own)

    def put(self, row: TranslationRow, **texts: str) -> None:
        for heading, text in texts.items():
            if with_guard(text) == self.cell(row, heading):
                continue
            if heading not in self._columns:
                self._columns[heading], self._width = self._width, self._width + 1
                self._edits.append(InsertColumn(self._width, self._sheet.header_line, heading))
            self._edits.append(PutCell(row.place.line, self._columns[heading] + 1, with_guard(text)))

    def note(self, row: TranslationRow, text: str) -> None:
        """A note that somebody else wrote stays."""
        if not (cell := self.cell(row, NOTE)) or cell.startswith((WAS, UNUSED)):
            self.put(row, **{NOTE: text})

    def add(self, after_line: int, phrase: Phrase) -> None:
        self._added.setdefault(after_line, []).append(phrase)

    def remove(self, row: TranslationRow) -> None:
        self._edits.append(RemoveRow(row.place.line))

    def edited(self, data: bytes, name: str) -> bytes:
        """Raises `Invalid`."""
        rows = (InsertRows(line, list(map(self._new_row, added))) for line, added in self._added.items())
        edits = [*self._edits, *rows]
        delimiter, encoding = self._sheet.grid.delimiter, self._sheet.encoding
        return edit_delimited(data, name, edits, delimiter=delimiter, encoding=encoding) if edits else data

    def _new_row(self, phrase: Phrase) -> list[str]:
        cells = [""] * self._width
        cells[self._columns["context"]] = with_guard(phrase.context)
        cells[self._columns["source"]] = with_guard(phrase.source)
        cells[self._columns["target"]] = (
            with_guard(phrase.target) if phrase.context.startswith(RULEBOOK) else ""
        )
        return cells
