"""Starting and cancelling builds and exports, and what came of them. Their progress comes with the news."""

from functools import partial

from pnp.model.findings import Invalid
from pnp.studio.app import Studio
from pnp.studio.builds.tasks import BuildSource, make_sheets
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.printing.catalogue import Maker, catalogue
from pnp.studio.screens.printing.choices import SheetChoices
from pnp.studio.screens.printing.downloads import files_as_json
from pnp.studio.screens.printing.places import board_of, built_deck, output_of, workspace_of
from pnp.studio.screens.printing.wording import SHEET_LABELS, finding_for_page, reworded
from pnp.studio.workspace import Workspace

_MOST_FINDINGS = 50


@view("print/catalogue")
def list_catalogue(workspace: Workspace) -> list[Json]:
    return [each.as_json() for each in catalogue(workspace).values()]


@action("print/build")
def build_sheets(studio: Studio, project: str, choices: SheetChoices) -> None:
    maker = partial(make_sheets, options=choices.build_options())
    start(studio, workspace_of(studio, project), "sheets", maker)


@action("print/make")
def make(studio: Studio, project: str, target: str, options: dict[str, str]) -> None:
    """Start one of the catalogue."""
    workspace = workspace_of(studio, project)
    if not (makeable := catalogue(workspace).get(target)):
        raise Invalid("that cannot be made of this deck", "Reload the page.")
    start(studio, workspace, target, makeable.with_options(options))


def start(studio: Studio, workspace: Workspace, target: str, maker: Maker) -> None:
    source = BuildSource(
        workspace.project.path, workspace.project.allowed, output_of(studio, workspace), workspace.variant
    )
    board_of(studio).start(built_deck(workspace), target, partial(maker, source), source.output)


@action("print/cancel")
def cancel(studio: Studio, project: str, target: str) -> None:
    board_of(studio).cancel(built_deck(workspace_of(studio, project)), target)


@view("print/outcome")
def outcome(studio: Studio, project: str, target: str) -> Json:
    """Return the findings of the latest such build, and the files of the latest that wrote any."""
    workspace = workspace_of(studio, project)
    build = board_of(studio).latest(built_deck(workspace), target)
    makeable = catalogue(workspace).get(target)
    labels = makeable.labels if makeable else SHEET_LABELS
    findings = build.report.findings if build and build.report else ()
    gravest_first = sorted(findings, key=lambda each: ("error", "warning", "note").index(each.severity))
    answer: Json = {
        "findings": [finding_for_page(finding, labels) for finding in gravest_first[:_MOST_FINDINGS]],
        "unlisted": len(findings[_MOST_FINDINGS:]),
        "made": None,
    }
    if build and build.made:
        report, time = build.made
        answer["made"] = {
            "time": time,
            "summary": [reworded(line, labels) for line in report.summary],
            "details": report.details if target == "sheets" else None,
            **files_as_json(report.files),
        }
    return answer
