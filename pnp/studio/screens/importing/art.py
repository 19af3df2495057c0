"""Where a list's pictures are, and adding a folder of them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path, PureWindowsPath

from pnp.art.library import SUFFIXES
from pnp.model import limits
from pnp.model.deck import Card
from pnp.model.findings import Invalid
from pnp.model.names import link_in
from pnp.project.file_names import safe_parts
from pnp.project.linked_pictures import copy_of
from pnp.project.paths import shipped, shown
from pnp.project.project import Project
from pnp.project.subfolders import fold, search_subfolders
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.importing.lists import TabName, list_tab
from pnp.studio.uploads import picture_names, picture_parts
from pnp.studio.workspace import Workspace
from pnp.text.fallback import is_emoji


@view("import/art")
def art(workspace: Workspace, tab: TabName) -> Json:
    """Say which of the pictures that a sheet's cards name are missing, and in which folders the rest are."""
    found = list_tab(workspace, tab)
    names = _pictures_named_by(found.cards.values(), found.file.shown)
    own = _files_by_name(workspace.project) if names else {}
    files = {name: _file_for(name, own, workspace.project) for name in names}
    folders = Counter(shown(file.parent) for file in files.values() if file)
    return {
        "named": len(names),
        "missing": [name for name, file in files.items() if not file],
        "folders": [folder for folder, _ in folders.most_common(3)],
    }


@action("import/place-pictures")
def place_pictures(workspace: Workspace, paths: list[str]) -> list[str]:
    """Say where under art/ each dropped file belongs: where a card looks for it, if just one does."""
    names = picture_names(paths)
    sought: dict[str, set[str]] = {}
    for written in _pictures_named_by(workspace.deck.components):
        path = PureWindowsPath(written)
        # A full path is that of another computer, and pnp looks for its last part alone.
        folders = [] if path.anchor else safe_parts(str(path.parent))
        sought.setdefault(fold(path.name), set()).add(
            "/".join(folders[1:] if folders[:1] == ["art"] else folders)
        )
    dropped = Counter(fold(PureWindowsPath(name).name) for name in names)

    def placed(name: str) -> str:
        file = PureWindowsPath(name)
        folders = sought.get(fold(file.name)) or sought.get(fold(file.stem)) or ()
        is_sure = len(folders) == 1 and dropped[fold(file.name)] == 1
        return f"{next(iter(folders))}/{file.name}".lstrip("/") if is_sure else name

    return list(map(placed, names))


@action("import/add-picture")
def add_picture(workspace: Workspace, content: bytes, name: str, group: str, replace: bool = False) -> str:
    """Save one of a drop's pictures under art/. Return `added`, `same`, or `differs` if it was not saved."""
    project, inside = workspace.project, "/".join(picture_parts(name))
    # Reading a large deck again for each picture would be slow.
    if project.path.name != "deck.yaml" and not workspace.deck.has_manifest:
        raise Invalid("this list is not a project yet", "Make it one first.")
    if not content:
        raise Invalid(f"{inside} is empty", "Save the picture again.", "bad-art")
    # A picture of this name beside the deck would be found first.
    path = project.within(project.folder, inside) or project.within(project.folder / "art", inside)
    if path and project.read_bytes(path, limits.PICTURE_FILE_BYTES) == content:
        return "same"
    if path and not replace:
        return "differs"
    workspace.read(path := path or project.folder / "art" / inside)
    workspace.save("Add pictures", {path: content}, group)
    return "added"


def _pictures_named_by(cards: Iterable[Card], file: str = "") -> list[str]:
    """With a `file`, only those that are written in it."""
    values = (
        value for card in cards for value in (card.fields.get("art"), card.back.get("picture")) if value
    )
    names = dict.fromkeys(value.text.strip() for value in values if file in ("", value.place.file))
    return [name for name in names if not name.startswith("{") and ("." in name or not is_emoji(name))]


def _files_by_name(project: Project) -> dict[str, Path]:
    """One look through the folders. To seek thousands of pictures as a card does would take many seconds."""
    # pnp's own art is found only with its folder.
    art = shipped() / "art"
    files = {fold(path.relative_to(art).as_posix()): path for path in art.rglob("*.*")}
    for top in dict.fromkeys((*project.allowed, project.root, project.folder)):
        files |= {name: paths[0] for name, paths in search_subfolders(top).files.items()}
    return files


def _file_for(name: str, files: Mapping[str, Path], project: Project) -> Path | None:
    if link := link_in(name):
        return copy_of(link, project)
    path = PureWindowsPath(fold(name))
    found = (files.get(each + suffix) for each in (path.name, path.as_posix()) for suffix in ("", *SUFFIXES))
    return None if "://" in name else next(filter(None, found), None)
