"""Renames a type, an icon or a table as one step to undo, unless a card would be the worse for it."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pnp.layout.editing.field_names import type_renaming_edits
from pnp.manifest.editing.renaming import Renaming
from pnp.manifest.editing.settings_file import read_settings
from pnp.manifest.load import read_deck
from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.names import key
from pnp.printed.colours import printed_colours
from pnp.project.proposed import ProposedProject
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.screens.game.saving import loss_from, save_renamed
from pnp.studio.screens.game.texts import text_files
from pnp.studio.workspace import Workspace
from pnp.text.markup import Span, parse


def new_name(name: str, noun: str, taken: Iterable[str]) -> str:
    """Return a name as it is to be written, or raise `Invalid`."""
    name = " ".join(name.split())
    if not name:
        raise Invalid(f"the {noun} needs a name", "Type one.")
    if len(name) > limits.CHARACTERS_IN_A_NAME:
        raise too_large("that name has too many characters", limits.CHARACTERS_IN_A_NAME, "Shorten it.")
    if key(name) in map(key, taken):
        raise Invalid(f"another {noun} is called '{name}'", "Choose another name.", "duplicate-key")
    return name


def new_table_name(name: str, taken: Iterable[str]) -> str:
    if "," in name:
        raise Invalid("a card would take that for the names of two tables", "Leave out the comma.")
    return new_name(name, "table", taken)


def rename_type(workspace: Workspace, old: str, new: str) -> None:
    """Its cards keep their colour, and whatever their layouts give them by their type."""
    deck, manifest = workspace.deck, manifest_of(workspace)
    names = (*manifest.entries("types"), *(card.type for card in deck.components))
    new = new_name(new, "type", (name for name in names if key(name) != key(old)))
    renaming, layouts = start_renaming(workspace, old, new), own_layouts(workspace)
    renaming.rename_type()
    for path in layouts:
        renaming.edit(path, type_renaming_edits(read_settings(workspace.project, path).data, old, new))
    _keep_colours(workspace, renaming)
    if key(old) in deck.icons and key(new) not in deck.icons and loss_from(workspace, renaming.files):
        if _fits_in_braces(new):
            renaming.rename_icon(layouts)
        else:
            renaming.edit(manifest.path, [manifest.put(("icons", new), manifest.get("icons", old))])
    save_renamed(workspace, f"Rename the type {old}", renaming.files)


def rename_table(workspace: Workspace, old: str, new: str) -> None:
    others = (name for name in manifest_of(workspace).entries("tables") if name != old)
    renaming = start_renaming(workspace, old, new_table_name(new, others))
    layout = workspace.layout()
    used = {layout.layout_of(card, back=back) for card in workspace.deck.components for back in (False, True)}
    renaming.rename_table(
        own_layouts(workspace), [name for each in used if each for name in each.table_names]
    )
    save_renamed(workspace, f"Rename the table {old}", renaming.files)


def rename_icon(workspace: Workspace, old: str, new: str) -> None:
    others = (name for name in manifest_of(workspace).entries("icons") if name != old)
    new = new_name(new.strip("{} "), "icon", others)
    if not _fits_in_braces(new):
        raise Invalid(f"{{{new}}} would print as it is typed", "Use letters, digits, spaces and hyphens.")
    renaming = start_renaming(workspace, old, new)
    renaming.rename_icon(own_layouts(workspace))
    save_renamed(workspace, f"Rename the icon {old}", renaming.files)


def start_renaming(workspace: Workspace, old: str, new: str) -> Renaming:
    return Renaming(workspace.deck, workspace.project, workspace.read, old, new)


def _fits_in_braces(name: str) -> bool:
    return parse(f"{{{name}}}") == (Span(name, icon=True),)


def own_layouts(workspace: Workspace) -> list[Path]:
    """Return those that the deck uses: another game may share the folder."""
    workspace.layout(workspace.deck).lay_out_deck()
    found = workspace.project.found
    return [path for path in text_files(workspace) if path.parent.name == "layouts" and path in found]


def _keep_colours(workspace: Workspace, renaming: Renaming) -> None:
    """pnp chooses a type's colour by its name, so write down each that it would now choose otherwise."""
    manifest, written = manifest_of(workspace), set[str]()
    while True:
        project = ProposedProject(workspace.project, renaming.files)
        after = read_deck(project, partial(printed_colours, project))
        colours = {
            new.type: old.get("border")
            for old, new in zip(workspace.deck.cards, after.cards, strict=False)
            if new.type and new.type not in written and old.get("border") != new.get("border")
        }
        if not colours:
            return
        file = read_settings(project, manifest.path)
        renaming.edit(file.path, [file.put(("types", name, "border"), colours[name]) for name in colours])
        written.update(colours)
