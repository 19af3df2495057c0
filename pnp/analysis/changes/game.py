"""Changes to what is no component: the game's name, its keywords, tables and boxes, and its rulebook."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from pnp.analysis.changes.fields import FieldChange, changed_fields, text_of
from pnp.model.deck import BLANK, Deck, Fields, Table, Value
from pnp.model.names import key
from pnp.model.text_styles import Keyword

# A blank line, or the start of a heading, of a list's item or of a table's row.
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n|\n(?=[ \t]*(?:[#|]|[-*+] |\d+[.)] ))")
_HEADING = re.compile(r"(?m)^(#+ .*)$")

GamePart = Literal["name", "keywords", "tables", "box", "game_box", "rulebook"]


class GameChange(NamedTuple):
    #: The manifest's key for it.
    part: GamePart
    #: Of the keyword or the table.
    name: str
    fields: list[FieldChange]


def changes_to_game(old: Deck, new: Deck) -> Iterator[GameChange]:
    if old.name != new.name:
        yield GameChange("name", "", [FieldChange("", "name", old.name, new.name)])
    for name, keyword in {**old.keywords, **new.keywords}.items():
        before, after = (_keyword_fields(deck.keywords.get(name)) for deck in (old, new))
        if changes := list(changed_fields(before, after, {})):
            yield GameChange("keywords", keyword.name, changes)
    for name, table in {**old.tables, **new.tables}.items():
        empty = Table(table.name, table.columns, (), table.place)
        if changes := list(_table_changes(old.tables.get(name, empty), new.tables.get(name, empty))):
            yield GameChange("tables", table.name, changes)
    for part in ("box", "game_box"):
        before, after = (box.fields if (box := getattr(deck, part)) else {} for deck in (old, new))
        if changes := list(changed_fields(before, after, {})):
            yield GameChange(part, "", changes)


def _keyword_fields(keyword: Keyword | None) -> Fields:
    """Its style is left to the cards that show it."""
    if not keyword:
        return {}
    name = keyword.translated_name or keyword.name
    return {"name": Value(name), "text": Value(keyword.text), "reminder": Value(keyword.reminder)}


def _table_changes(old: Table, new: Table) -> Iterator[FieldChange]:
    """Rows go by their first cells where those differ, and otherwise are compared whole."""
    first = key(new.columns[0]) if new.columns else ""
    before, after = ({row.get(first, BLANK).text: row for row in table.rows} for table in (old, new))
    if len(before) < len(old.rows) or len(after) < len(new.rows) or "" in {**before, **after}:
        was, now = (Counter(map(_row_text, table.rows)) for table in (old, new))
        yield from (FieldChange("", "", row, "") for row in (was - now).elements())
        yield from (FieldChange("", "", "", row) for row in (now - was).elements())
        return
    labels = {key(column): column for column in (*old.columns, *new.columns)}
    for name in {**after, **before}:
        if name not in before or name not in after:
            yield FieldChange(name, "", _row_text(before.get(name, {})), _row_text(after.get(name, {})))
            continue
        for change in changed_fields(before[name], after[name], labels):
            label = f"{text_of(after[name][first])}, {labels[change.field]}"
            yield change._replace(field=f"{name}.{change.field}", label=label)


def _row_text(row: Fields) -> str:
    return " | ".join(map(text_of, row.values()))


def changes_to_rulebook(old: str, new: str) -> Iterator[GameChange]:
    """Compare it paragraph by paragraph, however its lines are wrapped. Each goes by its heading."""
    before, after = _paragraphs(old), _paragraphs(new)
    changes = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            above = (each for each in reversed(after[:new_start]) if each.startswith("#"))
            heading = next(above, "").strip("# ")
            was, now = "\n".join(before[start:end]), "\n".join(after[new_start:new_end])
            changes.append(FieldChange(heading, heading, was, now))
    if changes:
        yield GameChange("rulebook", "", changes)


def _paragraphs(markdown: str) -> list[str]:
    parts = _PARAGRAPH_BREAK.split(_HEADING.sub(r"\1\n", markdown))
    return [text for part in parts if (text := " ".join(part.split()))]
