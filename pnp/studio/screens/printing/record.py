"""Marking cards as printed: what `pnp printed` does, as a step that can be undone."""

from pnp.commands.latest_build import latest_selection
from pnp.commands.printed import check_for_record, record_after_printing
from pnp.model.findings import DeckError, Invalid, has_errors
from pnp.printed.record_files import record_path
from pnp.studio.builds.tasks import looks_of
from pnp.studio.endpoints import action
from pnp.studio.workspace import Workspace


@action("print/mark")
def mark_as_printed(
    workspace: Workspace, only: tuple[str, ...] = (), looks: str = "", anyway: bool = False
) -> str:
    """Record the cards as they are now. `looks` is from the build of their sheets, if there was one.

    Unless it is to be done `anyway`, refuse with `maybe-unprinted` where those may not be what is on paper.
    """
    deck = workspace.read_in(workspace.variant)
    path = record_path(workspace.project.path, deck.variant)
    workspace.read(path)
    checked = check_for_record(deck, workspace.live.project)
    if has_errors(checked.findings):
        raise DeckError(*checked.findings)
    if not anyway and looks and looks != looks_of(checked, only):
        raise _maybe_unprinted("some of these cards have been edited since their sheets were made")
    if not anyway and not only and latest_selection(deck, workspace.project.root / "output"):
        raise _maybe_unprinted("the latest sheets hold only some of the cards")
    content, summary = record_after_printing(checked, only)
    workspace.save("Mark cards as printed", {path: content})
    return summary


def _maybe_unprinted(why: str) -> Invalid:
    remedy = "Marking them would count cards as printed that you may not have on paper."
    return Invalid(why, remedy, "maybe-unprinted")
