"""What can be done about a list that cannot be edited as it is."""

from pnp.cardlists.formats import SPREADSHEET_SUFFIXES
from pnp.manifest.editing.csv_copy import copied_to_csv
from pnp.manifest.editing.lists import in_utf8
from pnp.manifest.pull import pull_deck
from pnp.model.findings import DeckError, Invalid, has_errors
from pnp.studio.desktop import open_with_its_program
from pnp.studio.endpoints import action
from pnp.studio.screens.cards.table import list_called
from pnp.studio.screens.linked_pictures import fetch_pictures
from pnp.studio.workspace import OUTSIDE, Workspace


@action("open-list")
def open_list(workspace: Workspace, source: str) -> None:
    path = list_called(workspace, source).path
    # A list is known by its content, but the computer picks a program by the name, and might run it.
    if path.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise Invalid(
            f"{path.name} is not named like a spreadsheet", "Open it from your spreadsheet program."
        )
    open_with_its_program(path)


@action("pull-lists")
def pull_lists(workspace: Workspace) -> bool:
    """Say whether anything was new."""
    workspace.writable(workspace.project.path)
    pulled = pull_deck(workspace.project.path)
    if pulled.updated:
        workspace.note_change(OUTSIDE)
    if has_errors(pulled.findings):
        raise DeckError(*pulled.findings)
    return fetch_pictures(workspace) or bool(pulled.updated)


@action("copy-list-to-csv")
def copy_list_to_csv(workspace: Workspace, source: str) -> None:
    cards = list_called(workspace, source)
    files = copied_to_csv(workspace.deck, cards, workspace.project, workspace.read)
    workspace.save(f"Work on a CSV copy of {cards.path.name}", files)


@action("save-list-as-utf8")
def save_list_as_utf8(workspace: Workspace, source: str) -> None:
    cards = list_called(workspace, source)
    workspace.save(f"Save {cards.path.name} as UTF-8", in_utf8(workspace.deck, cards, workspace.read))
