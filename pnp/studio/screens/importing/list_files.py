"""Adding, replacing, fetching and removing whole lists."""

import os
from pathlib import Path, PurePath

from pnp.cardlists.answers import Answers
from pnp.cardlists.as_typed import moved_rows
from pnp.cardlists.formats import LIST_SUFFIXES, workbook_suffix
from pnp.manifest.file_entries import EntrySettings, FileEntry, adding
from pnp.manifest.pull import fetch_new_list, fresh_copy, pull_target
from pnp.model.findings import DeckError, Invalid
from pnp.model.kinds import KINDS, LISTED, Role
from pnp.project.editing.edits import Edit, Remove
from pnp.project.file_names import free_name
from pnp.project.subfolders import fold
from pnp.project.text import detect_encoding
from pnp.scaffold.text_format import files_with_new_markup
from pnp.studio.desktop import open_with_its_program
from pnp.studio.endpoints import action
from pnp.studio.screens.game.manifest_file import manifest_in_format_2
from pnp.studio.screens.importing.lists import NamedList, TabName, list_file, list_files, list_tab
from pnp.studio.screens.linked_pictures import fetch_pictures
from pnp.studio.uploads import checked_link, checked_list_name
from pnp.studio.workspace import Workspace
from pnp.upgrade.manifest import keeping_edits

#: Beside a manifest, pnp takes a file with one of these names for something else.
_RESERVED = ("deck.yaml", "deck.yml", "rules.yaml", "printed.yaml")


@action("import/add-list")
def add_list(workspace: Workspace, content: bytes, file: str, role: Role = "card") -> str:
    """Copy a list into the project, and return the name that it has there."""
    return _add(workspace, checked_list_name(file, content), content, {}, role)


@action("import/add-link")
def add_link(workspace: Workspace, link: str, one_tab: bool = False) -> str:
    link = checked_link(link)
    file, content = fetch_new_list(link, one_tab=one_tab)
    return _add(workspace, checked_list_name(file, content), content, {"url": link})


@action("import/replace-list")
def replace_list(workspace: Workspace, content: bytes, file: str, newer: str) -> str:
    """Put an upload called `newer` in a list's place, and return the list's name.

    One of another format is saved beside the old file, as its ending must suit it.
    """
    old, newer = list_file(workspace, file), checked_list_name(newer, content)
    suffix = PurePath(file).suffix.lower()
    is_same_kind = suffix == PurePath(newer).suffix.lower() and suffix in LIST_SUFFIXES
    name = file if is_same_kind else _free(workspace, newer)
    path = old.path if is_same_kind and old.path else workspace.project.folder / name.replace("\\", "/")
    _replace(old, f"Replace {file}", path, content, name)
    return name


@action("import/pull")
def pull(workspace: Workspace, file: str) -> bool:
    """Fetch a linked list again, and the pictures, as `pnp pull` does. Say whether anything has changed."""
    old = list_file(workspace, file)
    if not (source := next((entry.source for entry in old.entries if entry.source.url.text), None)):
        raise Invalid(f"{file} has no link", "Replace it with a newer file instead.", "nothing-to-pull")
    target = pull_target(file, workspace.project)
    workspace.read_to_replace(target)
    if (content := fresh_copy(target, workspace.project, source)) is not None:
        _replace(old, f"Fetch {file} again", target, content, file)
    return fetch_pictures(workspace) or content is not None


@action("import/open-list")
def open_list(workspace: Workspace, file: str) -> None:
    path = list_file(workspace, file).path
    # Opening a file of any other kind might run it.
    if not path or path.suffix.lower() not in LIST_SUFFIXES:
        raise Invalid(f"{file} is missing, or is not named as a list", "Open it yourself.", "not-opened")
    open_with_its_program(path)


@action("import/remove-list")
def remove_list(workspace: Workspace, file: str) -> None:
    """The file itself stays."""
    found = list_file(workspace, file)
    others = [each for each in list_files(workspace) if each.name != file]
    has_other_cards = any(entry.holds == "cards" for each in others for entry in each.entries) or any(
        card.place.file != found.shown for card in workspace.deck.cards
    )
    if workspace.deck.format > 1:
        has_other_cards |= any(each.place.file != found.shown for each in workspace.deck.components)
    if not has_other_cards and any(entry.holds == "cards" for entry in found.entries):
        raise Invalid(
            "the deck has no other cards", "Add another list first, or replace this one.", "no-cards"
        )
    found.rewrite(f"Remove {file} from the deck", {entry: [] for entry in found.entries})


@action("import/holds")
def set_kind(workspace: Workspace, tab: TabName, role: Role) -> None:
    """Read a list as another kind of component."""
    entry, holds = list_tab(workspace, tab).entry, _key_for(workspace, role)
    if not entry or entry.holds == "tables":
        raise Invalid("this sheet makes no components", "Choose one that does.")
    if entry.holds == holds:
        return
    if workspace.deck.format == 1 and not any(
        card.place.file != list_file(workspace, tab.file).shown for card in workspace.deck.cards
    ):
        raise Invalid("the deck has no other cards", "Add another list first.", "no-cards")
    edits = [adding(workspace.project, entry.settings, holds), Remove(entry.keys)]
    workspace.edit_manifest(f"Read {tab.file} as {KINDS[role].plural}", edits)


def _key_for(workspace: Workspace, role: Role) -> str:
    if role not in LISTED:
        raise Invalid("a list cannot hold those", "Choose another kind.")
    if role not in ("card", "reference", "token"):
        manifest_in_format_2(workspace)
    return KINDS[role].key


def _add(
    workspace: Workspace, wanted: str, content: bytes, settings: EntrySettings, role: Role = "card"
) -> str:
    project, name = workspace.project, _free(workspace, wanted)
    if not workspace.deck.has_manifest:
        raise Invalid("this list is not a project yet", "Make it one first.")
    entry = adding(project, {"file": name, **settings}, _key_for(workspace, role))
    manifest = workspace.edited(project.path, [entry])
    label, group = f"Add {name}", f"adding {name} {workspace.revision}"
    workspace.save(label, {project.folder / name: content, project.path: manifest}, group)
    if edits := _keeping_text_as_typed(workspace, name):
        workspace.edit_manifest(label, edits, group)
    return name


def _keeping_text_as_typed(workspace: Workspace, name: str) -> list[Edit]:
    """In a game that has no keywords or styles, a new list's `[Ambush]` can only be meant to print so."""
    try:
        deck, added = workspace.deck, list_file(workspace, name)
    except DeckError:
        return []
    if (
        deck.format == 1
        or deck.keywords
        or deck.text_styles
        or added.shown not in files_with_new_markup(deck)
    ):
        return []
    return keeping_edits(added.entries[0])


def _free(workspace: Workspace, wanted: str) -> str:
    taken = {*_RESERVED, *map(fold, os.listdir(workspace.project.folder))}  # noqa: PTH208
    taken |= {fold(each.name) for each in list_files(workspace)}
    return free_name(PurePath(wanted).stem, PurePath(wanted).suffix, lambda name: fold(name) in taken)


def _replace(old: NamedList, label: str, path: Path, content: bytes, name: str) -> None:
    workspace = old.workspace
    if not workspace.deck.has_manifest:
        raise Invalid("this list is not a project yet", "Make it one first.")
    try:
        changes = {entry: [_carried_over(old, entry, content) | {"file": name}] for entry in old.entries}
    except DeckError as problem:
        fault = problem.findings[-1]
        line = f", at line {fault.line}" if fault.line else ""
        message = f"{old.name} is left as it was, since the new one cannot be read{line}: {fault.message}"
        raise Invalid(message, fault.remedy, fault.code) from None
    workspace.read_to_replace(path)
    manifest = workspace.edited(workspace.project.path, old.edits(changes))
    workspace.save(label, {path: content, workspace.project.path: manifest})


def _carried_over(old: NamedList, entry: FileEntry, content: bytes) -> EntrySettings:
    """Return an entry's settings for a newer copy of its file, in which rows may have moved."""
    settings = entry.settings
    is_stated_unicode = str(settings.get("encoding")).lower().startswith("utf")
    found = "" if workbook_suffix(content) else detect_encoding(content) or ""
    if not found or (found != "ascii" and found.startswith("utf") != is_stated_unicode):
        settings.pop("encoding", None)
    sheets = old.read(content, settings | {"delimiter": ""})
    if workbook_suffix(content) or _width(old, content, settings) < max(
        (len(s.columns) for s in sheets), default=0
    ):
        settings.pop("delimiter", None)
    sheets = old.read(content, settings)
    if not any(sheet.name for sheet in sheets):
        settings.pop("sheet", None)
    for tab in old.tabs_of(entry)[:1]:
        namesakes = [sheet for sheet in sheets if sheet.name == tab.name.sheet or len(sheets) == 1]
        if tab.sheet and namesakes:
            answers = Answers(settings, tab.sheet, tab.header)
            answers.follow_rows(namesakes[0], moved_rows(tab.sheet, namesakes[0]))
            return answers.settings
    return settings


def _width(old: NamedList, content: bytes, settings: EntrySettings) -> int:
    try:
        return max((len(sheet.columns) for sheet in old.read(content, settings)), default=0)
    except DeckError:
        return 0
