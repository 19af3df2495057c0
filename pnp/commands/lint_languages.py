"""What plain `pnp lint` says of a project's other languages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.manifest.translations.languages import languages_of
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.progress import announce
from pnp.pipeline import check, load
from pnp.project.project import Project


def check_other_languages(deck: Deck, project: Project, known: Sequence[Finding]) -> Iterator[Finding]:
    """Yield what is wrong with each translation, beyond what is `known` of the source.

    None of it stops a build of the source, so its errors are warnings here.
    """
    if deck.variant.language or has_errors(deck.findings):
        return
    seen = set(map(_fault, known))
    for language in languages_of(deck, project):
        announce(f"Checking the deck in {language}")
        other = Project(project.path, project.allowed, replace(project.variant, language=language))
        try:
            findings = check(load(other), other).findings
        except DeckError as problem:
            findings = problem.findings
        for finding in findings:
            if finding.severity != "note" and _fault(finding) not in seen:
                yield _as_warning(finding, language)


def _fault(finding: Finding) -> object:
    """Its message may quote words that the language changes."""
    return finding.code, finding.place, finding.card_ids


def _as_warning(finding: Finding, language: str) -> Finding:
    refusal = f"A build with --language {language} would refuse it." if finding.severity == "error" else ""
    where = "" if "translation" in finding.code else f" (in {language})"
    remedy = f"{finding.remedy}\n{refusal}".strip()
    return replace(finding, severity="warning", message=finding.message + where, remedy=remedy, cause="")
