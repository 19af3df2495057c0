"""The open project's manifest, and the files that it may name."""

from pathlib import Path

from pnp.manifest.editing.settings_file import SettingsFile, read_settings, text_of
from pnp.model.deck import Edition
from pnp.model.findings import Invalid
from pnp.model.names import free_name, key, slug
from pnp.studio.workspace import Workspace


def manifest_of(workspace: Workspace) -> SettingsFile:
    """Raises `DeckError` if the deck cannot be read, and `Invalid` if it is a list alone."""
    if not workspace.deck.has_manifest:
        raise Invalid("this list is not a project yet", "Go to Import, and make it one.", "no-manifest")
    return read_settings(workspace.project, workspace.project.path)


def manifest_in_format_2(workspace: Workspace) -> SettingsFile:
    """In format 1, the keys that came later would be fields of every card."""
    file = manifest_of(workspace)
    if workspace.deck.format == 1:
        raise Invalid("this game must be upgraded first", "Do that under Format, in Game.")
    return file


def optional_file(workspace: Workspace, setting: str, usual_name: str) -> tuple[Path, dict[Path, bytes]]:
    """Return where the rules or rulebook belong, and the manifest without any `none` that hides them.

    While an edition is chosen, they are its own.
    """
    manifest, folder = manifest_of(workspace), workspace.project.folder
    if edition := workspace.deck.editions.get(slug(workspace.variant.edition)):
        return edition_file(workspace, edition, setting, usual_name)
    stated = text_of(manifest.get(setting)).strip()
    if key(stated) != "none":
        return folder / (stated.replace("\\", "/") or usual_name), {}
    return folder / usual_name, {
        manifest.path: workspace.edited(manifest.path, [manifest.remove((setting,))])
    }


def edition_file(
    workspace: Workspace, edition: Edition, setting: str, usual_name: str
) -> tuple[Path, dict[Path, bytes]]:
    """Return a new file for an edition's own rules or rulebook, and the manifest once it names that."""
    manifest, project, usual = manifest_of(workspace), workspace.project, Path(usual_name)
    taken = (path.stem for path in project.entries_of(project.folder, (usual.suffix,)))
    name = free_name(f"{slug(edition.key.text)}-{usual.stem}", taken) + usual.suffix
    edit = manifest.put(("editions", edition.key.text, setting), name)
    workspace.read(project.folder / name)
    return project.folder / name, {manifest.path: workspace.edited(manifest.path, [edit])}
