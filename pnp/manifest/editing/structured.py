"""Carries out changes to a list in YAML or JSON, which may be the manifest itself.

A card there is a mapping or a bare name, and stands in a list or under its own name.
"""

from collections.abc import Iterator
from dataclasses import replace

from pnp.manifest.editing.changes import Cells, ListChanges, NewRow, descents
from pnp.manifest.editing.entry import ManifestEntries, spelling
from pnp.model import limits
from pnp.model.address import Keys
from pnp.model.card_lists import CardList, ListedRow
from pnp.model.findings import Invalid, too_large
from pnp.model.kinds import KINDS
from pnp.model.names import key
from pnp.project.editing.edits import Data, Edit, Insert, Move, Put, Remove, Rename
from pnp.project.editing.meaning import edited, find


def structured_edits(
    data: Data, cards: CardList, changes: ListChanges, entries: ManifestEntries
) -> list[Edit]:
    """Return the edits to the list's file, having brought `entries` up to date. Raises `Invalid`."""
    if not cards.reading and cards.rows and len(keys := cards.rows[0].keys) == 1:
        # One card alone may stand right under `tokens`, with no list round it.
        listed = Put(keys, [find(data, keys) or ""])
        cards = cards._replace(rows=[cards.rows[0]._replace(keys=(*keys, 0))])
        return [listed, *structured_edits(edited(data, listed), cards, changes, entries)]
    items = _Items(data, cards, changes)
    changes = replace(changes, removed=changes.removed | items.emptied())
    rearranged = list(items.rearranged(changes))
    if len(rearranged) > limits.CARDS_REARRANGED:
        what = f"too many cards to add, delete or move at once in {cards.path.name}"
        raise too_large(what, limits.CARDS_REARRANGED, "Do it in parts, or keep the cards in a CSV file.")
    if entries.get("skip_rows") or entries.get("keep_rows"):
        every = range(1, len(items.members) + 1)
        numbers = [items.members.index(items.member_of(row)) + 1 for row in cards.rows]
        entries.renumber(every, dict(enumerate(descents(every, numbers, changes), 1)))
    return [*items.in_place(changes), *rearranged]


class _Items:
    def __init__(self, data: Data, cards: CardList, changes: ListChanges) -> None:
        self.data, self.rows, self.cells, self.dropped = data, cards.rows, changes.cells, changes.dropped
        self.headings = {**cards.headings, **changes.new_columns}
        self.holder = self._holder(cards)
        held = find(data, self.holder) or []
        self.members: list[str | int] = list(held if isinstance(held, dict) else range(len(held)))
        self._filled = {field: sum(field in row.fields for row in self.rows) for field in self.headings}

    def member_of(self, row: ListedRow) -> str | int:
        return row.keys[len(self.holder)]

    def emptied(self) -> set[int]:
        """Return the rows of which nothing would be left."""
        dropped = {self.dropped: ""} if self.dropped else {}
        return {
            index
            for index in (range(len(self.rows)) if dropped else self.cells)
            if not self._name_field(self.rows[index], keyed=True)
            and _is_blank(self._with(self.rows[index], self.cells.get(index, {}) | dropped))
        }

    def in_place(self, changes: ListChanges) -> Iterator[Edit]:
        """Go down one column at a time, since two edits to one card make the file be read again."""
        staying = {index: row for index, row in enumerate(self.rows) if index not in changes.removed}
        renames: list[Edit] = []
        for field in self.headings:
            for index, row in staying.items():
                if (text := changes.cells.get(index, {}).get(field)) is None or text == row.text(field):
                    continue
                if field == self._name_field(row, keyed=True):
                    renames.append(Rename(row.keys, _required(text)))
                elif self._name_field(row):
                    yield Put(row.keys, self._with(row, changes.cells[index]))
                else:
                    yield from self._cell_edits(row, self._item(row), field, text, row.keys)
        yield from self._column_edits(changes, list(staying.values()))
        yield from renames

    def rearranged(self, changes: ListChanges) -> Iterator[Edit]:
        """From the bottom up, so that each edit finds its place where it was."""
        if changes.order:
            yield from self._moves(changes.order)
        following: dict[int, list[NewRow]] = {}
        for new in changes.added:
            following.setdefault(new.after, []).append(new)
        for index in sorted({*following, *changes.removed}, reverse=True):
            row = self.rows[index] if self.rows else None
            member = self.member_of(row) if row else len(self.members) - 1
            for offset, new in enumerate(following.get(index, ()), 1):
                item = self._new_item(row, new)
                if isinstance(member, int):
                    yield Insert((*self.holder, member + offset), item)
                elif isinstance(item, dict):
                    [(name, card)] = item.items()
                    if name in self.members:
                        raise Invalid(f"there is already one called '{name}'", "Choose another name.")
                    self.members.append(name)
                    yield Put((*self.holder, name), card)
            if index in changes.removed:
                yield Remove((*self.holder, member))

    def _holder(self, cards: CardList) -> Keys:
        if cards.rows:
            keys = cards.rows[0].keys
            is_wrapped = len(keys) > 1 and isinstance(keys[-1], str) and isinstance(keys[-2], int)
            return keys[: -2 if is_wrapped else -1]
        if not cards.reading:
            return (spelling(self.data, KINDS[cards.role].key),)
        return (str(under.value),) if (under := cards.guess("sheet")) else ()

    def _item(self, row: ListedRow) -> Data:
        return find(self.data, row.keys) or {}

    def _name_field(self, row: ListedRow, *, keyed: bool = False) -> str:
        """Return the field that a bare name fills; or, if `keyed`, that which the key above a card does."""
        if isinstance(row.keys[-1], str) != keyed:
            return ""
        return next((field for field, value in row.fields.items() if value.keys == row.keys), "")

    def _with(self, row: ListedRow, cells: Cells) -> Data:
        item = self._item(row)
        if bare := self._name_field(row):
            if cells.keys() <= {bare}:
                return cells.get(bare, item)
            item = {self.headings[bare]: item}
        for field, text in cells.items():
            for edit in self._cell_edits(row, item, field, text):
                item = edited(item, edit)
        return item

    def _cell_edits(self, row: ListedRow, item: Data, field: str, text: str, at: Keys = ()) -> Iterator[Edit]:
        if field in row.fields and row.fields[field].rows:
            message = f"{self.headings[field]} holds a table of its own, which one cell cannot"
            raise Invalid(
                message, "Go to Dice in Game." if field == "faces" else "Change it in a text editor."
            )
        path = _path_in(item, self.headings[field])
        if text:
            is_list = any(
                field in each.fields and each.fields[field].items for each in (row, *self.rows[:50])
            )
            parts: list[Data] = [part.strip() for part in text.split(",") if part.strip() or field == "faces"]
            yield Put((*at, *path), parts if is_list and field != "text" else text)
        elif find(item, path) is not None:
            # A blank keeps the column in being, and keeps a list whose cards all have it regular.
            is_kept = self._filled[field] in (1, len(self.rows))
            yield Put((*at, *path), "") if is_kept else Remove((*at, *path))

    def _column_edits(self, changes: ListChanges, rows: list[ListedRow]) -> Iterator[Edit]:
        used = {field for cells in changes.cells.values() for field, text in cells.items() if text}
        used |= {field for new in changes.added for field, text in new.cells.items() if text}
        if unused := {heading: "" for field, heading in changes.new_columns.items() if field not in used}:
            if not rows:
                raise Invalid("this list has no card to hold a column yet", "Add a card first.")
            item = self._item(rows[0])
            yield Put(rows[0].keys, {**(item if isinstance(item, dict) else {"name": item}), **unused})
        for field in filter(None, (*changes.renamed, changes.dropped)):
            for row in rows:
                if field in row.fields and row.fields[field].keys == row.keys:
                    message = f"the cards stand under their {self.headings[field]}, so that column must stay"
                    raise Invalid(message, "Work on a CSV copy, where it can change.")
                yield from self._key_edits(row, field, changes.renamed.get(field, ""))

    def _key_edits(self, row: ListedRow, field: str, heading: str) -> Iterator[Edit]:
        path = _path_in(self._item(row), self.headings[field])
        if (value := find(self._item(row), path)) is None:
            return
        if heading and len(path) == 1:
            yield Rename((*row.keys, *path), heading)
            return
        if heading:
            yield Put((*row.keys, heading), value)
        yield Remove((*row.keys, *path))

    def _new_item(self, model: ListedRow | None, new: NewRow) -> Data:
        """Return a card in the form of the one that it follows."""
        cells = dict(new.cells)
        name = None
        if model and isinstance(model.keys[-1], str):
            name = cells.pop(self._name_field(model, keyed=True), "") or _required(cells.get("name", ""))
        if model and new.is_copy:
            item = self._with(model, cells)
        elif model and cells.keys() == {self._name_field(model)}:
            [item] = cells.values()
        else:
            item = {heading: cells[field] for field, heading in self.headings.items() if cells.get(field)}
        return item if name is None else {name: item}

    def _moves(self, order: list[int]) -> Iterator[Edit]:
        places = [self.member_of(row) for row in self.rows]
        if any(isinstance(place, str) for place in places):
            raise Invalid("cards that stand under their names keep their order", "Work on a CSV copy.")
        in_place_of = dict(zip(places, (places[row] for row in order), strict=True))
        now = list(self.members)
        for index, member in enumerate(self.members):
            if (at := now.index(in_place_of.get(member, member))) != index:
                now.insert(index, now.pop(at))
                yield Move((*self.holder, at), (*self.holder, index))


def _path_in(item: Data, heading: str) -> Keys:
    """Return where a card has a field, or would. `back.text` is that key, or `text` under `back`."""
    entries = item if isinstance(item, dict) else {}
    for name, inner in entries.items():
        if key(name) == key(heading) and not (inner and isinstance(inner, dict)):
            return (name,)
    for name, inner in entries.items():
        if isinstance(inner, dict) and key(heading).startswith(f"{key(name)}."):
            return (name, *_path_in(inner, heading.split(".", name.count(".") + 1)[-1]))
    if isinstance(entries.get(spelling(item, heading)), dict):
        message = f"this card has several values under {heading}"
        raise Invalid(message, f"Change them in the columns that start with '{heading}.'")
    return (heading,)


def _is_blank(data: Data) -> bool:
    if isinstance(data, str):
        return not data.strip()
    return all(map(_is_blank, data.values() if isinstance(data, dict) else data))


def _required(name: str) -> str:
    if not name:
        raise Invalid("each card in this list stands under its name, so it needs one", "Type a name.")
    return name
