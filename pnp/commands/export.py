"""`pnp export`: Tabletop Simulator, card images and print shops."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.commands.load import project_of
from pnp.commands.report import Report
from pnp.commands.writing import write_deck
from pnp.export.exporter import Exporter, ExportJob
from pnp.export.folder import Folder
from pnp.export.options import ExportOptions
from pnp.export.registry import find_exporter
from pnp.layout.lay_out import LayoutOptions
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.findings import Finding, error, has_errors
from pnp.pipeline import Checked, check
from pnp.project.project import Project
from pnp.project.writing import Staging


def export_deck(
    deck: Deck, target: str, output: str | Path = "output", options: ExportOptions | None = None
) -> Report:
    """Lint a deck, then export it under `output`. On an error, raise `DeckError` and write nothing.

    `target` is any that `pnp export --help` lists, such as tts or images.
    """
    exporter, chosen = find_exporter(target), options or ExportOptions()
    exporter.check_options(chosen)
    checked = check_for_export(deck, project_of(deck), exporter, chosen)
    return write_deck(checked, partial(write_export, exporter=exporter, output=Path(output), options=chosen))


def check_for_export(deck: Deck, project: Project, exporter: Exporter, options: ExportOptions) -> Checked:
    checked = check(deck, project, options=LayoutOptions(bleed=exporter.bleed(deck, options)))
    findings = list(exporter.check(checked.laid_out, options))
    if not exporter.pieces(checked.laid_out) and not has_errors(checked.findings):
        findings.append(_nothing_to_export(checked, exporter))
    return checked._replace(findings=grouped([*checked.findings, *silenced(findings, deck)], deck))


def _nothing_to_export(checked: Checked, exporter: Exporter) -> Finding:
    deck = checked.deck
    if deck.all_cards or not checked.laid_out.pieces:
        return error("no-cards", deck.place, "every card has a count of 0", "Give at least one a count.")
    message = f"the deck has no cards, and nothing else that goes to {exporter.title or exporter.name}"
    return error("no-cards", deck.place, message, "pnp export images gives pictures of what it has.")


def write_export(
    checked: Checked, staging: Staging, exporter: Exporter, output: Path, options: ExportOptions
) -> Report:
    folder = Folder(output / checked.deck.slug / exporter.name, staging, options.progress)
    rulebook = checked.rulebook.pages if checked.rulebook else ()
    exported = exporter.write(
        ExportJob(checked.laid_out, rulebook, checked.project, options, folder, staging, checked.rules)
    )
    findings = checked.findings
    if exported.findings:
        findings = grouped([*findings, *silenced(exported.findings, checked.deck)], checked.deck)
    report = Report.of(checked.deck, findings)
    return replace(report, files=folder.finish(), summary=exported.summary, details=exported.details)
