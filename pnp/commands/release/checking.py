"""Every language is checked on every paper, before any of a release is written."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.commands.release.naming import language_names, version_in_name, zip_name
from pnp.commands.release.options import ReleaseOptions, for_anyone
from pnp.commands.release.print_set import PrintSet, print_set
from pnp.lint.report import grouped, silenced
from pnp.manifest.translations.languages import languages_of
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, has_errors, note, warning
from pnp.model.names import slug
from pnp.model.printing import Paper
from pnp.model.progress import announce
from pnp.pipeline import check, load
from pnp.project.project import Project

#: Languages wait in memory until they have this many pieces between them. The others are laid out again.
_PIECES_KEPT = 2_000


class CheckedRelease(NamedTuple):
    deck: Deck
    papers: list[Paper]
    #: Each language's code, "" being the deck as it is written; and its print sets, if they were kept.
    languages: dict[str, list[PrintSet]]
    findings: tuple[Finding, ...]

    def print_sets(self, language: str) -> list[PrintSet]:
        """Hand over those of a language, so that they are freed once they are written. Raises `DeckError`."""
        sets, self.languages[language] = self.languages[language], []
        if not sets:
            sets, findings = _check_language(_project_in(language, self.deck), self.papers)
            # A file may have been saved since it was checked.
            if has_errors(findings):
                raise DeckError(*grouped(findings))
        return sets


def check_for_release(deck: Deck, project: Project, options: ReleaseOptions) -> CheckedRelease:
    papers = options.papers()
    sets, of_source = _check_papers(deck, project, papers)
    findings = list(of_source)
    languages, room = {deck.variant.language: sets}, _PIECES_KEPT
    for language in () if deck.variant.language else languages_of(deck, project):
        announce(f"Checking the deck in {language}")
        sets, found = _check_language(_project_in(language, deck), papers)
        findings += _new(found, of_source, f"in {language}")
        room -= len(sets[0].checked.laid_out.pieces) if sets else 0
        languages[language] = sets if room >= 0 else []
    findings = [*map(_for_release, findings), *_check_details(deck), *_check_rulebooks(deck)]
    findings += _check_source_language(deck, languages)
    return CheckedRelease(deck, papers, languages, grouped(silenced(findings, deck), deck))


def _project_in(language: str, deck: Deck) -> Project:
    return Project(deck.path, deck.allowed, replace(deck.variant, language=language))


def _check_language(project: Project, papers: list[Paper]) -> tuple[list[PrintSet], list[Finding]]:
    try:
        return _check_papers(load(project), project, papers)
    except DeckError as problem:
        return [], list(problem.findings)


def _check_papers(deck: Deck, project: Project, papers: list[Paper]) -> tuple[list[PrintSet], list[Finding]]:
    """The project keeps the cards that it has laid out, so a further paper adds only its pages."""
    sets: list[PrintSet] = []
    findings: list[Finding] = []
    for paper in papers:
        found: list[Finding] = []
        try:
            checked = check(deck, project, for_anyone(deck.print, paper), on_sheets=True)
            found += checked.findings
            if not has_errors(found):
                made, about_pages = print_set(checked)
                sets.append(made)
                found += _new(silenced(about_pages, deck), found, "in the release's booklet or cover page")
        except DeckError as problem:
            found += problem.findings
        findings += _new(found, findings, "" if paper == papers[0] else f"on {paper.name} paper")
    return sets, findings


def _new(found: Iterable[Finding], known: Iterable[Finding], where: str) -> list[Finding]:
    """Return those that are not known yet, each saying `where` it shows."""

    def fault(finding: Finding) -> object:
        about = finding.card_ids or (finding.code != "draft" and finding.message)
        return finding.code, finding.severity, finding.place, about

    def placed(finding: Finding) -> Finding:
        # One about a translation names its language already.
        if not where or "translation" in finding.code:
            return finding
        return replace(finding, message=f"{finding.message} ({where})", cause="")

    seen = set(map(fault, known))
    return [placed(finding) for finding in found if fault(finding) not in seen]


def _for_release(finding: Finding) -> Finding:
    if finding.code == "stale-translation" and finding.severity == "warning":
        # Unlike a missing one, it was finished once, so its designer takes it for done.
        remedy = f"{finding.remedy}\nTo release it as it is, silence {finding.code}."
        return replace(finding, severity="error", remedy=remedy)
    if finding.code != "draft":
        return finding
    remedy = "They are in the release, and its cover page says how many. Take draft off those that are final."
    return replace(finding, severity="warning", remedy=remedy)


def _check_details(deck: Deck) -> Iterator[Finding]:
    """Report what a public release is usually expected to say of itself."""
    start = (
        "" if deck.has_manifest else f"Give the list a deck.yaml, with a name: and cards: {deck.path.name}\n"
    )
    if not version_in_name(deck.version):
        has = (
            f"the version '{deck.version}' has no letter or digit"
            if deck.version
            else "the deck has no version"
        )
        remedy = f'{start}Write version: "1.0" in the manifest, so that players can tell releases apart.'
        yield warning("no-version", deck.place, f"{has}, so the release is just {zip_name(deck)}", remedy)
    if deck.has_manifest and not deck.author and not deck.credits:
        needs = "" if deck.format > 1 else " They need format 2, which pnp upgrade gives."
        remedy = f"Name yourself under author:, and any artist under credits:.{needs}"
        yield note("no-credits", deck.place, "the cover page names nobody for the game or its art", remedy)


def _check_rulebooks(deck: Deck) -> Iterator[Finding]:
    """Report cards that a stranger would get without the rules for them."""
    if deck.variant.where:
        return
    in_release = (deck.source or deck).rulebook
    editions = () if deck.variant.edition else deck.editions.values()
    left_out = [each for each in editions if each.rulebook not in (None, in_release)]
    for edition in left_out:
        message = f"the cards of the edition '{edition.key.text}' are in the release, and its rulebook is not"
        remedy = f"Release it by itself, with --edition {slug(edition.key.text)}"
        yield warning("no-rulebook", edition.key.place, message, remedy)
    if deck.has_manifest and not deck.rulebook and not left_out:
        remedy = "Write the rules in rulebook.md, beside the manifest, or publish them with the zip."
        yield note("no-rulebook", deck.place, "the release has no rulebook", remedy)


def _check_source_language(deck: Deck, languages: Collection[str]) -> Iterator[Finding]:
    if len(languages) > 1 and not deck.language:
        folder = language_names(deck, languages)[""]
        message = (
            f"the deck states no language, so its own words are in {folder}/, with an English cover page"
        )
        remedy = "Write the code of the language that it is written in, such as language: de"
        needs = "" if deck.format > 1 else "\nThat needs format 2, which pnp upgrade gives."
        yield note("no-language", deck.place, message, remedy + needs)
