"""Adds, copies, renames and deletes a list's columns. Each is one step to undo."""

from collections.abc import Iterator

from pnp.layout.editing.field_names import renaming_edits
from pnp.layout.lookup import SUFFIXES
from pnp.manifest.editing.changes import ListChanges
from pnp.manifest.editing.entry import setting_in, spelling
from pnp.manifest.editing.lists import changed_files, free_heading
from pnp.model.address import Keys
from pnp.model.card_lists import CardList
from pnp.model.deck import KNOWN_FIELDS
from pnp.model.findings import Invalid
from pnp.model.names import key
from pnp.project.editing.edits import Data, Edit, Put, Rename
from pnp.project.editing.meaning import find
from pnp.project.editing.structured import edit_structured, read_data
from pnp.project.paths import shown
from pnp.studio.endpoints import action
from pnp.studio.screens.cards.rows import save_changes
from pnp.studio.screens.cards.table import list_called
from pnp.studio.workspace import Workspace


@action("add-column")
def add_column(workspace: Workspace, source: str, heading: str) -> None:
    cards, heading = list_called(workspace, source), " ".join(heading.split())
    if key(heading) in cards.headings:
        raise Invalid(f"'{cards.headings[key(heading)]}' is that column already", "Choose another name.")
    changes = ListChanges(new_columns={key(heading): heading})
    save_changes(workspace, cards, changes, f"Add the column {heading}")


@action("copy-column")
def copy_column(workspace: Workspace, source: str, field: str) -> None:
    cards = list_called(workspace, source)
    old = _heading(cards, field)
    heading = free_heading(cards, old)
    cells = {index: {key(heading): row.text(field)} for index, row in enumerate(cards.rows)}
    changes = ListChanges(cells, new_columns={key(heading): heading})
    save_changes(workspace, cards, changes, f"Copy the column {old}")


@action("delete-column")
def delete_column(workspace: Workspace, source: str, field: str) -> None:
    cards = list_called(workspace, source)
    save_changes(workspace, cards, ListChanges(dropped=field), f"Delete the column {_heading(cards, field)}")


@action("rename-column")
def rename_column(workspace: Workspace, source: str, field: str, heading: str) -> None:
    """The deck's layouts, defaults and totals follow, unless another of its lists has the column too."""
    deck, cards = workspace.deck, list_called(workspace, source)
    old, new = _heading(cards, field), " ".join(heading.split())
    files = changed_files(deck, cards, ListChanges(renamed={field: new}), workspace.read)
    sharers = [cards, *filter(cards.has_rows_of, deck.lists)]
    others = [heading for each in deck.lists if each not in sharers for heading in each.headings.values()]
    if deck.has_manifest and key(old) not in (*KNOWN_FIELDS, key(new), *map(key, others)):
        layouts = workspace.project.entries_of(workspace.project.folder / "layouts", SUFFIXES)
        for path in (deck.path, *deck.rules_files, *layouts):
            content = files.get(path) or workspace.read(path)
            data = read_data(content, shown(path))
            edits = renaming_edits(data, old, new) if path in layouts else _key_edits(data, sharers, old, new)
            if edits:
                files[path] = edit_structured(content, shown(path), edits)
    workspace.save(f"Rename the column {old}", files)


def _key_edits(data: Data, lists: list[CardList], old: str, new: str) -> list[Edit]:
    """Rename a field where the manifest gives it to cards or divides them by it, or the rules go by it."""
    places = ((*keys, spelling(find(data, keys) or "", old)) for keys in _holders(data, lists))
    edits: list[Edit] = [Rename(keys, new) for keys in places if find(data, keys) is not None]
    dividing = _in_each(data, "dividers", "by")
    return edits + [Put(keys, new) for keys in dividing if key(str(find(data, keys))) == key(old)]


def _in_each(data: Data, name: str, setting: str) -> Iterator[Keys]:
    """Yield the keys of a setting in each item of a list, which may be written as one item alone."""
    top, held = spelling(data, name), setting_in(data, name)
    for keys in [(top, index) for index in range(len(held))] if isinstance(held, list) else [(top,)]:
        if setting_in(item := find(data, keys) or "", setting):
            yield (*keys, spelling(item, setting))


def _holders(data: Data, lists: list[CardList]) -> Iterator[Keys]:
    yield (spelling(data, "totals"),)
    yield (spelling(data, "defaults"),)
    yield from _in_each(data, "setup", "move")
    for entry in (cards.entry for cards in lists if cards.entry):
        yield (*entry, spelling(find(data, entry) or "", "defaults"))
    if isinstance(types := setting_in(data, "types"), dict):
        yield from ((spelling(data, "types"), name) for name in types)
    if isinstance(editions := setting_in(data, "editions"), dict):
        for name, block in editions.items():
            yield from (
                (spelling(data, "editions"), name, spelling(block, each)) for each in ("where", "defaults")
            )


def _heading(cards: CardList, field: str) -> str:
    if field not in cards.headings:
        raise Invalid("this list has no such column of its own", "Look at it as it is now.")
    return cards.headings[field]
