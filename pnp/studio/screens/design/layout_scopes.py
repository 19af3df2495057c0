"""Says in the deck's files which layout draws a side: for one card, its list, its type or its kind."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pnp.cardlists.rows import row_of
from pnp.documents.game_box_panels import GAME_BOX_ID
from pnp.manifest.document import read_manifest
from pnp.manifest.editing.changes import ListChanges
from pnp.manifest.editing.entry import setting_in
from pnp.manifest.editing.lists import changed_files, why_unchangeable
from pnp.model.address import Keys
from pnp.model.card_lists import CardList
from pnp.model.deck import BLANK, Card, Fields
from pnp.model.findings import Invalid
from pnp.model.names import key
from pnp.project.editing.edits import Data, Edit, Put, Remove
from pnp.project.editing.meaning import find
from pnp.project.editing.structured import edit_structured, read_data
from pnp.project.nodes import MapNode
from pnp.project.paths import shown
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.workspace import Workspace

Reach = Literal["deck", "type", "list", "card"]


def assignment_for(workspace: Workspace, card: Card, back: bool) -> "LayoutAssignment | BoxAssignment":
    return BoxAssignment(workspace, card) if card.role == "panel" else LayoutAssignment(workspace, card, back)


class BoxAssignment:
    """The box has one layout for all its sides."""

    present_reach: Reach = "deck"
    list_label = ""

    def __init__(self, workspace: Workspace, panel: Card) -> None:
        self._workspace = workspace
        self._key = "game_box" if panel.id.startswith(GAME_BOX_ID) else "box"

    def obstacle(self, reach: Reach) -> str:
        return "" if reach == "deck" else "All the sides of the box share one layout."

    def files(self, reach: Reach, name: str) -> dict[Path, bytes]:
        if reason := self.obstacle(reach):
            raise Invalid(reason.rstrip("."), "Choose it for the whole box.")
        manifest, path = manifest_of(self._workspace), self._workspace.deck.path
        has_settings = isinstance(manifest.get(self._key), dict)
        edit = (
            manifest.put((self._key, "layout"), name)
            if has_settings
            else manifest.put((self._key,), {"layout": name})
        )
        return {path: self._workspace.edited(path, [edit])}


class LayoutAssignment:
    """A wider choice also takes away whatever narrower one would keep it from showing on this card."""

    def __init__(self, workspace: Workspace, card: Card, back: bool) -> None:
        self._workspace, self._deck, self._card, self._is_back = workspace, workspace.deck, card, back
        self._field = "back.layout" if back else "layout"
        self._manifest, _ = read_manifest(workspace.project)
        self._list, self._index = next(
            (cards, index)
            for cards in self._deck.lists
            for index, row in enumerate(cards.rows)
            if self._deck.components[row.component].id == card.id
        )
        self._own = self._list.rows[self._index].fields
        types = self._manifest.types.items() if self._manifest else ()
        self._type = next((node for name, node in types if key(name.text) == key(card.type)), None)

    def obstacle(self, reach: Reach) -> str:
        """Say why the layout cannot be chosen for these cards, or return "" if it can."""
        if reach == "list" and not self.list_label:
            return "This card has no list of its own."
        if self._is_by_list(reach):
            written = (each for each in self._lists(reach) if self._has_cells_to_change(each))
            return next(filter(None, map(why_unchangeable, written)), "")
        is_in_lists = reach == "card"
        if reach == "type" and not self._card.type:
            return "This card has no type."
        if not is_in_lists and not self._manifest:
            return "This list is not a project yet: go to Import, and make it one."
        if reach == "deck" and self._is_chosen_by_edition:
            return "This edition has a layout or a back of its own, under Editions in Game."
        if not is_in_lists and self._is_back and "back" in self._own:
            return "This card has a whole back of its own."
        if not is_in_lists and self._is_back and reach == "deck" and "back" in _fields(self._type):
            return "This card's type has a whole back of its own."
        if is_in_lists or self._field in self._own:
            return next(filter(None, map(why_unchangeable, self._lists(reach))), "")
        return ""

    @property
    def _is_chosen_by_edition(self) -> bool:
        side = self._card.back if self._is_back else self._card.fields
        values = (side.get(name, BLANK) for name in ("layout", "card"))
        return any(key(str(step)) == "editions" for value in values for step in value.keys[:1])

    @property
    def present_reach(self) -> Reach:
        """That of the choice which is in force."""
        if self._field in self._own:
            return "list" if self._list.is_generated else "card"
        if self._field in _fields(self._type):
            return "type"
        sides = (each.back if self._is_back else each.fields for each in self._deck.of_kind(self._card.role))
        # Choosing for a new mat must not take the map's own layout away.
        if self._card.role != "card" and len({side.get("layout", BLANK).text for side in sides}) > 1:
            return "list" if self.list_label else "card"
        return "deck"

    @property
    def list_label(self) -> str:
        """What to call all of its list, if that has a place for a layout of its own."""
        kind, cards = self._card.kind, self._list
        if cards.is_generated:
            return f"These {kind.counted(len(cards.rows))}"
        return f"The {kind.plural} in {cards.path.name}" if cards.entry and cards.role != "card" else ""

    def files(self, reach: Reach, name: str) -> dict[Path, bytes]:
        """Return the files as they are to be saved, or raise `Invalid`."""
        if reason := self.obstacle(reach):
            raise Invalid(reason.rstrip("."), "Choose it for other cards instead.")
        files: dict[Path, bytes] = {}

        def read(path: Path) -> bytes:
            return files.get(path) or self._workspace.read(path)

        def put_cells(cards: CardList, rows: range | list[int], text: str) -> None:
            changes = ListChanges(cells={row: {self._field: text} for row in rows})
            files.update(changed_files(self._deck, cards, changes, read))

        if reach == "card":
            put_cells(self._list, [self._index], name)
        elif self._is_by_list(reach):
            for cards in filter(self._has_cells_to_change, self._lists(reach)):
                put_cells(cards, range(len(cards.rows)), name)
            for cards in (each for each in self._lists(reach) if each.entry):
                path = self._deck.path
                edit = self._entry_edit(read_data(read(path), shown(path)), cards, name)
                files[path] = edit_structured(read(path), shown(path), [edit])
        else:
            if self._field in self._own:
                put_cells(self._list, [self._index], "")
            path = self._deck.path
            files[path] = edit_structured(read(path), shown(path), list(self._manifest_edits(reach, name)))
        return files

    def _is_by_list(self, reach: Reach) -> bool:
        return reach == "list" or (reach == "deck" and self._card.role != "card")

    def _has_cells_to_change(self, cards: CardList) -> bool:
        """Rows that name no layout take that of their entry in the manifest, if they have one."""
        return not cards.entry or (not cards.is_generated and self._field in cards.headings)

    def _entry_edit(self, manifest: Data, cards: CardList, name: str) -> Edit:
        """Return the edit that gives a layout to all that a file, an `each` or a `by` makes."""
        entry = find(manifest, cards.entry)
        if not isinstance(entry, dict):
            return Put(cards.entry, {"file": entry or "", "defaults": {self._field: name}})
        within = ("defaults",) if not cards.is_generated else ("card",) if setting_in(entry, "each") else ()
        file = manifest_of(self._workspace)
        level = (*cards.entry, *within)
        if self._is_back and (whole := file.get(*level, "back")) and isinstance(whole, str):
            return file.put((*level, "back"), _back_with(whole, name))
        return file.put((*level, *self._field.split(".")), name)

    def _lists(self, reach: Reach) -> list[CardList]:
        is_all = reach == "deck" and self._card.role != "card"
        return (
            [cards for cards in self._deck.lists if cards.role == self._card.role] if is_all else [self._list]
        )

    def _manifest_edits(self, reach: Reach, name: str) -> Iterator[Edit]:
        assert self._manifest
        winner = (self._card.back if self._is_back else self._card.fields).get("layout", BLANK)
        if "defaults" in map(str, winner.keys[1:]) and key(str(winner.keys[-1])).endswith("layout"):
            yield Remove(winner.keys)
        if reach == "type":
            yield self._put(self._type, self._type.keys if self._type else ("types", self._card.type), name)
            return
        if stated := _fields(self._type).get(self._field):
            yield Remove(stated.keys)
        defaults = self._manifest.defaults
        is_under_defaults = not {self._field, "back" if self._is_back else "layout"}.isdisjoint(
            _fields(defaults)
        )
        level = defaults if defaults and is_under_defaults else self._manifest.rest
        yield self._put(level, level.keys, name)

    def _put(self, level: MapNode | None, keys: Keys, name: str) -> Edit:
        fields = _fields(level)
        if stated := fields.get(self._field):
            return Put(stated.keys, name)
        if not self._is_back:
            return Put((*keys, "layout"), name)
        if whole := fields.get("back"):
            return Put(whole.keys, _back_with(whole.text, name))
        written = next((each for each in (level.entries if level else ()) if key(each) == "back"), "back")
        return Put((*keys, written, "layout"), name)


def _back_with(whole: str, layout: str) -> Data:
    """Return a back that was a picture, or `none`, with a layout."""
    return {"layout": layout} if key(whole) == "none" else {"picture": whole, "layout": layout}


def _fields(level: MapNode | None) -> Fields:
    return row_of(level)[0].fields if level else {}
