"""Saves an edit only if pnp, reading the files as they would be, finds no new fault in them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from pnp.editions.narrowing import read_edition
from pnp.faces.losses import Loss, first_loss
from pnp.layout.assets import Assets
from pnp.manifest.load import read_deck
from pnp.model.findings import DeckError, Finding, Invalid
from pnp.pipeline import Checked, check
from pnp.printed.colours import printed_colours
from pnp.project.editing.edits import Edit
from pnp.project.project import Project
from pnp.project.proposed import ProposedProject
from pnp.studio.workspace import Workspace

Checker = Callable[[Project], Iterable[Finding]]

#: These say that something is named which is not there. Text that overflows, say, is no reason to refuse.
_LINK_CODES = """
    ambiguous-name bad-directive bad-expression bad-layout engine-failed engine-needs missing-font
    missing-icon unknown-card unknown-column unknown-field unknown-keyword unknown-name unknown-style
    unknown-table
"""
_BROKEN_LINKS = frozenset(_LINK_CODES.split())
_LINE_NUMBER = re.compile(r"(?<=\w):\d+")


def reading_faults(project: Project) -> list[Finding]:
    """Return what is wrong with the manifest, its lists and its fonts."""
    deck = read_deck(project)
    editions = (read_edition(deck, each, project) for each in deck.editions.values() if each.has_defaults)
    return [*deck.findings, *Assets(deck, project).findings, *chain(*(each.findings for each in editions))]


def broken_links(project: Project) -> list[Finding]:
    """Also return what cards, layouts, rules and rulebook ask for in vain. It lays out the whole deck."""
    checked = _checked(project)
    return [*checked.deck.findings, *(each for each in checked.findings if each.code in _BROKEN_LINKS)]


def refuse_new_faults(workspace: Workspace, files: Mapping[Path, bytes], checker: Checker) -> None:
    """Raise `Invalid`, in pnp's own words, for the first error that these files would bring."""
    errors = _errors(checker, ProposedProject(workspace.project, files))
    known = _errors(checker, workspace.project) if errors else {}
    for gist, finding in errors.items():
        if gist in known:
            continue
        if checker is broken_links and finding.code in _BROKEN_LINKS:
            user = f"{finding.card} ({finding.place})" if finding.card else finding.place
            message = f"after this change, {user} would have an error: {finding.message}"
            raise Invalid(message, "Change that first, or leave this as it is.", finding.code)
        if finding.code == "missing-key":
            raise Invalid("this cannot be left empty", "Type something, or press Esc.", finding.code)
        raise Invalid(finding.message, finding.remedy, finding.code)


def save_checked(
    workspace: Workspace,
    label: str,
    files: Mapping[Path, bytes],
    checker: Checker = reading_faults,
    group: str = "",
) -> None:
    refuse_new_faults(workspace, files, checker)
    workspace.save(label, files, group)


def save_renamed(workspace: Workspace, label: str, files: Mapping[Path, bytes]) -> None:
    """A new name must leave on every card all that is there."""
    refuse_new_faults(workspace, files, broken_links)
    if loss := loss_from(workspace, files):
        message = f"{loss.card.label} would lose a {loss.noun}, which {loss.origin} draws by the old name"
        raise Invalid(message, "Change that on the Design screen first, or keep this name.")
    workspace.save(label, files)


def loss_from(workspace: Workspace, files: Mapping[Path, bytes]) -> Loss | None:
    """Return something that these files would take off a card."""
    projects = (workspace.project, ProposedProject(workspace.project, files))
    return first_loss(*(_checked(project).laid_out for project in projects))


def save_manifest(
    workspace: Workspace,
    label: str,
    edits: Sequence[Edit],
    checker: Checker = reading_faults,
    group: str = "",
) -> None:
    path = workspace.project.path
    save_checked(workspace, label, {path: workspace.edited(path, edits)}, checker, group)


def check_unchanged(now: str, was: str) -> None:
    """An edit that has waited to be saved must not replace a value that its author never saw."""
    if now.strip() != was.strip():
        message = f"this was changed elsewhere, to '{now}'" if now else "this was cleared elsewhere"
        raise Invalid(message, "Look at it as it is now, and make your change again.", "changed-elsewhere")


def _checked(project: Project) -> Checked:
    return check(read_deck(project, partial(printed_colours, project)), project)


def _errors(checker: Checker, project: Project) -> dict[tuple[str, str], Finding]:
    """Return errors by what they say, which an edit that only moves their lines does not change."""
    try:
        findings = checker(project)
    except DeckError as problem:
        findings = problem.findings
    return {
        (finding.code, _LINE_NUMBER.sub("", finding.message)): finding
        for finding in findings
        if finding.severity == "error"
    }
