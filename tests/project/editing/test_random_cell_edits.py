"""Random edits to every sample CSV file and to the sample games' cards, in several styles."""

import codecs
import csv
import io
import random
import re
from typing import NamedTuple

import pytest
import yaml

from pnp.cardlists.spreadsheets.editing import (
    InsertColumn,
    InsertRows,
    PutCell,
    RemoveColumn,
    RemoveRow,
    ReorderRows,
    edit_delimited,
    read_cells,
)
from pnp.project.paths import shipped
from tests.project.editing.samples import TEXTS, check_undo_and_redo, sample_files

SEED, ROUNDS = 1, 12
#: The cells in the samples that pnp reads, though they are not standard.
HAND_TYPED = {'"Run!" she said': '"Run!" she said', r'"Say \"hi\", then go"': 'Say "hi", then go'}


class Style(NamedTuple):
    delimiter: str = ","
    line_ends: tuple = ("\n",)
    encoding: str = "utf-8"
    quoting: int = csv.QUOTE_MINIMAL
    ends_open: bool = False


STYLES = [
    Style(ends_open=True),
    Style(line_ends=("\r\n",), encoding="utf-8-sig"),
    Style(";", ("\r\n",), "cp1252"),
    Style("\t", ("\r\n",), "utf-16"),
    Style("|", ("\n", "\r\n"), ends_open=True),
    Style(line_ends=("\r",), encoding="mac-roman"),
    Style(line_ends=("\n", "\r\n"), quoting=csv.QUOTE_ALL),
    Style(encoding="cp932", quoting=csv.QUOTE_ALL, ends_open=True),
]


class Row(NamedTuple):
    line: int
    #: As a spreadsheet program finds them, untrimmed.
    cells: list
    #: The same, with their quotes.
    typed: list
    end: str


def rows_of(data, style):
    mark = re.escape(style.delimiter)
    cell = "|".join([*map(re.escape, HAND_TYPED), ' *"(?:[^"]|"")*" *', rf'(?! *")[^{mark}\r\n]*'])
    text, rows = data.decode(style.encoding), []
    for row in re.finditer(rf"(?!\Z)((?:(?:{cell}){mark})*(?:{cell}))(\r\n?|\n|\Z)", text):
        typed = re.findall(f"({cell}){mark}", row[1] + style.delimiter)
        line = 1 + len(re.findall(r"\r\n?|\n", text[: row.start()]))
        rows.append(Row(line, [unquoted(each) for each in typed], typed, row[2]))
    return rows


def unquoted(typed):
    if typed in HAND_TYPED or not typed.lstrip(" ").startswith('"'):
        return HAND_TYPED.get(typed, typed)
    [[text]] = csv.reader([typed.strip(" ")], strict=True)
    return text


def as_read(cell):
    return re.sub(r"\r\n?", "\n", cell).strip(" \t\n\xa0")


def styles(name, rng):
    """Yield the file as it is, then as other programs would have written it."""
    original = (shipped() / name).read_bytes()
    if name.endswith(".csv"):
        delimiter = max(",;\t", key=original.decode().count)
        own = Style(delimiter, encoding="utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8")
        table = [row.cells for row in rows_of(original, own)]
        yield original, own
    else:
        cards = yaml.safe_load(original)["cards"]
        headings = list(dict.fromkeys(key for card in cards for key in card))
        table = [headings, *([str(card.get(key, "")) for key in headings] for card in cards)]
    for style in STYLES:
        text = ""
        for cells in table:
            out = io.StringIO()
            csv.writer(out, delimiter=style.delimiter, quoting=style.quoting).writerow(cells)
            text += out.getvalue().removesuffix("\r\n") + rng.choice(style.line_ends)
        yield (text.rstrip("\r\n") if style.ends_open else text).encode(style.encoding, "replace"), style


def some_edit(rng, rows, style):
    """Return an edit, and the rows that it should give. A cell that it writes is typed as None."""

    def some_text():
        return rng.choice(TEXTS).encode(style.encoding, "replace").decode(style.encoding)

    rows = [row._replace(cells=[*row.cells], typed=[*row.typed]) for row in rows]
    width = len(rows[-1].cells)
    # A title may stand above the headings.
    top = next(index for index, row in enumerate(rows) if len(row.cells) == width)
    index = rng.randrange(top, len(rows))
    line, column = rows[index].line, rng.randrange(width)
    kind = rng.choice(["put"] * 4 + ["add rows", "remove row", "reorder", "add column", "remove column"])
    if kind == "add rows":
        new = [[some_text() for _ in range(width)] for _ in range(rng.randint(1, 3))]
        rows[index + 1 : index + 1] = [Row(0, cells, [None] * width, "") for cells in new]
        return InsertRows(line, new), rows
    if kind == "remove row" and index > top:
        del rows[index]
        return RemoveRow(line), rows
    if kind == "reorder" and len(below := range(top + 1, len(rows))) > 1:
        moved = rng.sample(below, min(4, len(below)))
        before = dict(enumerate(rows))
        for place, source in zip(sorted(moved), moved, strict=True):
            rows[place] = before[source]
        return ReorderRows([before[source].line for source in moved]), rows
    if kind == "add column":
        column, heading = rng.randint(0, width), some_text()
        for row in rows[top:]:
            row.cells.insert(column, heading if row is rows[top] else "")
            row.typed.insert(column, None)
        return InsertColumn(column + 1, rows[top].line, heading), rows
    if kind == "remove column" and width > 2:
        for row in rows[top:]:
            del row.cells[column], row.typed[column]
        return RemoveColumn(column + 1, rows[top].line), rows
    rows[index].cells[column], rows[index].typed[column] = (text := some_text()), None
    return PutCell(line, column + 1, text), rows


def check(before, after, meant, style):
    old, found = rows_of(before, style), rows_of(after, style)
    texts = [list(map(as_read, row.cells)) for row in meant]
    assert [list(map(as_read, row.cells)) for row in found] == texts
    by_pnp = read_cells(after, "cards.csv", delimiter=style.delimiter, encoding=style.encoding)
    assert list(by_pnp.values()) == [cells for cells in texts if any(cells)]
    for row, wanted in zip(found, meant, strict=True):
        assert row.end == wanted.end or row is found[-1] or not wanted.end
        assert row.end in {"", *(each.end for each in old)} or len(old) == 1
        for cell, typed, kept in zip(row.cells, row.typed, wanted.typed, strict=True):
            if kept is not None:
                assert typed == kept
            elif cell != "-1":
                assert not cell.startswith(("=", "+", "-", "@"))
    assert bool(found[-1].end) == bool(old[-1].end)
    # This would differ if the byte-order mark had come or gone.
    assert after.decode(style.encoding).encode(style.encoding) == after


@pytest.mark.parametrize(
    "name", [*sample_files(".csv"), "decks/doggos/deck.yaml", "decks/tollkeepers/deck.yaml"]
)
def test_the_cells_are_what_was_meant_the_rest_is_the_same_and_undo_restores_it(name):
    rng = random.Random(f"{SEED} {name}")
    for original, style in styles(name, rng):
        versions = [original]
        for _ in range(ROUNDS):
            edit, meant = some_edit(rng, rows_of(versions[-1], style), style)
            settings = {"delimiter": style.delimiter, "encoding": style.encoding}
            versions.append(edit_delimited(versions[-1], name, [edit], **settings))
            check(*versions[-2:], meant, style)
        check_undo_and_redo(versions)
