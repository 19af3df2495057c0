"""What the endpoints of this screen work on: the open project, its output folder, and the studio's builds."""

from pathlib import Path
from weakref import WeakKeyDictionary

from pnp.model.findings import Invalid
from pnp.studio.app import Studio
from pnp.studio.builds.board import BuildBoard, BuiltDeck
from pnp.studio.workspace import Workspace

_boards: WeakKeyDictionary[Studio, BuildBoard] = WeakKeyDictionary()


def board_of(studio: Studio) -> BuildBoard:
    if studio not in _boards:
        _boards[studio] = BuildBoard(studio.news)
        studio.on_close.callback(_boards[studio].close)
    return _boards[studio]


def workspace_of(studio: Studio, project: str) -> Workspace:
    """Return the project that a tab shows, or raise `Invalid`. A build takes the files however they are."""
    if not studio.workspace or studio.workspace.id != project:
        raise Invalid("that project is no longer open", "Open it again.", "other-project")
    return studio.workspace


def built_deck(workspace: Workspace) -> BuiltDeck:
    return BuiltDeck(workspace.project.path, workspace.variant)


def output_of(studio: Studio, workspace: Workspace) -> Path:
    """A game that comes with pnp is built where the studio was started, as the command line would."""
    try:
        workspace.writable(workspace.project.path.with_name("deck.yaml"))
    except Invalid as problem:
        if problem.code == "shipped-deck":
            return studio.started_in / "output"
    return workspace.project.root / "output"
