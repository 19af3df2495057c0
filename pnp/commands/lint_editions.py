"""What plain `pnp lint` says of each edition, whose own settings the whole deck never uses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.progress import announce
from pnp.pipeline import load
from pnp.project.project import Project


def check_editions(
    deck: Deck, project: Project, known: Sequence[Finding], lint: Callable[[Deck, Project], Sequence[Finding]]
) -> Iterator[Finding]:
    """Yield what `lint` finds in each edition, beyond what is `known` of the whole deck.

    None of it stops a build of the whole deck, so its errors are warnings here.
    """
    if deck is not deck.whole or has_errors(deck.findings):
        return
    seen = {fault for finding in known for fault in _faults(finding)}
    for name in (edition.key.text for edition in deck.editions.values()):
        announce(f"Checking the edition {name}")
        other = Project(project.path, project.allowed, replace(project.variant, edition=name))
        try:
            findings = lint(load(other), other)
        except DeckError as problem:
            findings = problem.findings
        for finding in findings:
            if finding.severity != "note" and not _faults(finding) <= seen:
                seen |= _faults(finding)
                yield _as_warning(finding, name)


def _faults(finding: Finding) -> set[object]:
    """One finding may stand for several cards, of which an edition has only some."""
    return {(finding.code, card) for card in finding.card_ids} or {(finding.code, finding.place)}


def _as_warning(finding: Finding, edition: str) -> Finding:
    refusal = f"A build with --edition {edition} would refuse it." if finding.severity == "error" else ""
    message, remedy = f"{finding.message} (in the edition '{edition}')", f"{finding.remedy}\n{refusal}"
    return replace(finding, severity="warning", message=message, remedy=remedy.strip(), cause="")
