"""Fetching the pictures that are named by links, from any screen."""

from pnp.commands.load import load_decks
from pnp.commands.pull import pull_pictures_of
from pnp.commands.report import Report
from pnp.model.findings import DeckError
from pnp.studio.endpoints import action
from pnp.studio.workspace import OUTSIDE, Workspace


@action("fetch-pictures")
def fetch_pictures(workspace: Workspace) -> bool:
    """Say whether any was new. Those that came are kept, even if others are refused."""
    project = workspace.project
    [loaded] = load_decks([str(project.path)], project.allowed, project.variant)
    if isinstance(loaded, Report):
        return False
    pulled = pull_pictures_of(*loaded)
    if pulled.updated:
        workspace.note_change(OUTSIDE)
    if pulled.findings:
        raise DeckError(*pulled.findings)
    return bool(pulled.updated)
