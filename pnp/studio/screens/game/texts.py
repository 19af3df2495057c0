"""A project's text files as plain text: the way to mend one that pnp cannot read."""

from contextlib import suppress
from pathlib import Path

from pnp.manifest.editing.list_files import pulled_files
from pnp.model import limits
from pnp.model.findings import DeckError, Invalid
from pnp.project.editing.encoded import decode_file
from pnp.project.editing.lines import with_newlines
from pnp.project.editing.merging import Keep, merged
from pnp.project.editing.plain_text import replace_text
from pnp.project.paths import shown
from pnp.project.size_limits import check_file_size
from pnp.project.subfolders import search_subfolders
from pnp.studio.advice import described_for_studio
from pnp.studio.endpoints import Json, action, view
from pnp.studio.workspace import Workspace

_SUFFIXES = (".yaml", ".yml", ".json", ".md", ".csv", ".tsv", ".txt")


def text_files(workspace: Workspace) -> list[Path]:
    """Return those that may be edited, the manifest first."""
    project = workspace.project
    found = (path for paths in search_subfolders(project.root).files.values() for path in paths)
    paths = {path for path in (project.path, *found) if _is_own_text(path)}
    inside = (
        path
        for path in paths - pulled_files(workspace.project)
        if path.resolve().is_relative_to(project.root)
    )
    return sorted(inside, key=lambda path: (path != project.path, len(path.parts), path))


@view("game/state")
def state(workspace: Workspace) -> Json:
    """Say whether there is a deck to show, and if not, why."""
    try:
        deck = workspace.deck
        return {"has_manifest": deck.has_manifest, "format": deck.format, "fault": None}
    except DeckError as problem:
        fault = next((each for each in problem.findings if each.severity == "error"), problem.findings[0])
        return {"has_manifest": True, "format": None, "fault": described_for_studio(fault)}


@view("game/files")
def files(workspace: Workspace, file: str = "") -> Json:
    """List them, with the text of one: that which is asked for, or else the first."""
    paths = {shown(path): path for path in text_files(workspace)}
    name = file if file in paths else next(iter(paths), "")
    answer = {"revision": workspace.revision, "files": list(paths), "file": name}
    try:
        return answer | {"text": read_text(workspace, paths[name]) if name else ""}
    except Invalid as problem:
        return answer | {
            "refusal": {"code": problem.code, "message": problem.message, "remedy": problem.remedy}
        }


@action("game/write")
def write(workspace: Workspace, file: str, text: str, was: str, keep: Keep = "neither") -> str:
    """Save a text that was typed over `was`, along with what others have changed since. Return the result."""
    path = _editable(workspace, file)
    content = workspace.read(path)
    # A file that has been deleted meanwhile is made again.
    now = _as_text(content, path) if workspace.project.exists(path) else was
    text = merged(was, with_newlines(text), now, keep)
    check_file_size(path.name, len(text.encode(errors="replace")), limits.EDITED_TEXT_BYTES)
    result = replace_text(content if _is_text(content, path) else b"", file, text)
    # What a choice discards must be a step of its own, to be got back by undoing.
    workspace.save(f"Edit {path.name}", {path: result}, group=f"text of {file}" if now == was else "")
    return text


def read_text(workspace: Workspace, path: Path) -> str:
    # Reading the deck starts a new round of watching, which has to include this file.
    with suppress(DeckError):
        _ = workspace.deck
    return _as_text(workspace.project.read_bytes(path, limits.EDITED_TEXT_BYTES), path)


def _is_own_text(path: Path) -> bool:
    """Schemas are pnp's, for other editors to read."""
    return path.suffix.lower() in _SUFFIXES and not path.name.endswith(".schema.json")


def _editable(workspace: Workspace, file: str) -> Path:
    path = workspace.project.root / file
    with suppress(DeckError):
        for rulebook in workspace.deck.rulebooks:
            if file == shown(rulebook):
                return rulebook
    if "\0" in file or not _is_own_text(path) or path.resolve() in pulled_files(workspace.project):
        raise Invalid(f"{file} is not edited as text here", "Choose one of the files that are listed.")
    return path


def _is_text(content: bytes, path: Path) -> bool:
    try:
        decode_file(content, shown(path))
    except Invalid:
        return False
    return True


def _as_text(content: bytes, path: Path) -> str:
    """Bytes that are no text show as a sign, so that they can be typed again."""
    is_text = _is_text(content, path)
    return with_newlines(
        decode_file(content, shown(path)).text if is_text else content.decode("utf-8-sig", "replace")
    )
