"""The pages that a build would write, before it does."""

from collections.abc import Mapping

from pnp.commands.build import printouts
from pnp.commands.print_run import print_run
from pnp.commands.printed import Reprint, plan_reprint
from pnp.commands.printouts import Printout
from pnp.model.findings import DeckError
from pnp.model.geometry import Point
from pnp.pipeline import Checked
from pnp.printed.record import read_record
from pnp.settings import feed, saved_offsets, written
from pnp.studio.app import Studio
from pnp.studio.builds.tasks import printing_of
from pnp.studio.endpoints import Json, action
from pnp.studio.screens.printing.choices import SheetChoices
from pnp.studio.screens.printing.places import workspace_of
from pnp.studio.screens.printing.wording import SHEET_LABELS, finding_for_page, reworded
from pnp.studio.workspace import Workspace

_MOST_PAGES_SHOWN = 400
_MOST_CHANGES_LISTED = 200


# It changes nothing, but the ids of many cards would not fit in an address.
@action("print/sheets")
def sheets(studio: Studio, project: str, choices: SheetChoices) -> Json:
    """They are of the deck as it was last checked whole. No page is painted until it is asked for."""
    workspace, options = workspace_of(studio, project), choices.build_options()
    answer: Json = {
        "printouts": [],
        "findings": [],
        "cards": [],
        "changes": None,
        "offset": None,
        "printing": "",
    }
    if not workspace.live.snapshot:
        return answer
    checked = workspace.live.snapshot.checked
    try:
        if has_record := read_record(checked.project) is not None:
            answer["changes"] = _changes(plan_reprint(checked, ()))
        if options.changed and not has_record:
            return answer
        run, saved = print_run(checked, options), saved_offsets()
        answer["cards"] = list(run.counts)
        in_use = {} if choices.no_offset else saved
        made = list(printouts(checked, run, options, in_use))
        answer["printing"] = printing_of(checked, options, in_use) if made else ""
        answer["printouts"] = [_described(workspace, printout) for printout in made]
        answer["offset"] = _offset(checked, bool(made) and made[0].pages[0].size.is_landscape, saved)
    except DeckError as problem:
        answer["findings"] = [finding_for_page(finding, SHEET_LABELS) for finding in problem.findings]
    return answer


def _described(workspace: Workspace, printout: Printout) -> Json:
    return {
        "file": printout.file_name,
        "summary": [reworded(line, SHEET_LABELS) for line in printout.summary],
        "total": len(printout.pages),
        "pages": [
            {"picture": workspace.sheets.add_page(page), **page.size._asdict()}
            for page in printout.pages[:_MOST_PAGES_SHOWN]
        ],
    }


def _changes(reprint: Reprint) -> Json:
    return {
        name: {
            "copies": sum(entry.copies for entry in entries),
            "cards": [{"name": each.label, "copies": each.copies} for each in entries[:_MOST_CHANGES_LISTED]],
            "unlisted": len(entries[_MOST_CHANGES_LISTED:]),
        }
        for name, entries in (("print", reprint.to_print), ("out", reprint.to_take_out))
    }


def _offset(checked: Checked, landscape: bool, saved: Mapping[str, Point]) -> Json:
    """A printer has an offset for each way that its pages lie and flip."""
    flip = checked.settings.flip
    x, y = written(saved.get(feed(landscape, flip), (0, 0))).split(",")
    return {"landscape": landscape, "flip": flip, "x": x, "y": y}
