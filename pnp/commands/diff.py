"""`pnp diff`: what changed between two versions, as text to paste and as a PDF."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pnp.analysis.changes.comparison import Comparison, DeckVersion, compare, sides_to_compare
from pnp.analysis.changes.game import GameFiles
from pnp.analysis.changes.wording import changelog, title
from pnp.commands.game_files import read_game_files
from pnp.commands.load import project_of
from pnp.commands.old_version import OldFiles, old_files, read_old_deck
from pnp.commands.printouts import Printout
from pnp.commands.report import Report
from pnp.commands.report_pdf import write_report_pdf
from pnp.commands.writing import write_deck
from pnp.documents.diff import diff_pages
from pnp.editions.narrowing import picked_by
from pnp.layout.assets import Assets
from pnp.layout.looks import DeckLooks
from pnp.lint.report import grouped, silenced
from pnp.manifest.translations.languages import languages_of
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.names import counted
from pnp.model.printing import Paper, page_paper, parse_paper
from pnp.project.project import Project
from pnp.project.writing import Staging

#: Of the old version's errors. They are past mending, and only explain a gap in the comparison.
_ERRORS_SHOWN = 5


@dataclass(frozen=True)
class ComparedDeck:
    deck: Deck
    comparison: Comparison
    assets: Assets
    findings: tuple[Finding, ...]
    #: Its translations that were not compared.
    other_languages: list[str]


def diff_deck(old: str | Path, new: Deck, output: str | Path = "output", paper: str | None = None) -> Report:
    """Write what changed since `old`, which is a deck's path or a git revision of `new`, under `output`.

    The report's `as_json()` has the `changes`. On an error, raise `DeckError`.
    """
    write = partial(write_diff, output=Path(output), paper=None if paper is None else parse_paper(paper))
    with ExitStack() as cleanup:
        return write_deck(compare_deck(new, project_of(new), str(old), cleanup), write)


def compare_deck(deck: Deck, project: Project, old: str, cleanup: ExitStack) -> ComparedDeck:
    """`cleanup` removes a revision's files, which must last until the PDF is written. Raises `DeckError`."""
    files, new = cleanup.enter_context(old_files(old, project)), deck.unfiltered
    try:
        earlier, old_project, about_variant = read_old_deck(files, new, project)
        old_looks = DeckLooks(earlier, old_project)
        old_game, about_old_game = _game_files(earlier, deck, old_project, old_looks)
    except DeckError as problem:
        raise DeckError(*files.renamed(problem.findings)) from None
    looks, where = DeckLooks(new, project), deck.variant.where
    game, about_game = _game_files(new, deck, project, looks)
    old_label, label = _labels(files, earlier, new)
    comparison = compare(
        DeckVersion(earlier, old_label, old_looks, set(picked_by(earlier, where)), old_game),
        DeckVersion(new, label, looks, set(deck.components), game),
    )
    # The PDF shows these too, so their faults count.
    for cards, their_looks in ((comparison.added, looks), (comparison.removed, old_looks)):
        for card in cards:
            for side in sides_to_compare(card):
                their_looks.of(card, side)
    about_old = files.renamed(
        [*about_variant, *_as_warnings(_errors(earlier, old_looks, about_old_game), earlier)]
    )
    findings = grouped(silenced([*_errors(new, looks, about_game), *about_old], deck), deck)
    others = [] if deck.variant.language else languages_of(deck, project)
    return ComparedDeck(deck, comparison, looks.assets, findings, others)


def _game_files(
    deck: Deck, asked: Deck, project: Project, looks: DeckLooks
) -> tuple[GameFiles, list[Finding]]:
    """`--where` leaves the rules out, as it does from a build."""
    return (GameFiles(), []) if asked.variant.where else read_game_files(deck, project, looks.assets.art)


def _labels(files: OldFiles, old: Deck, new: Deck) -> tuple[str, str]:
    """Playtesters know a game by its version. Without two of those, the old one goes by what was typed."""
    if old.version and new.version and old.version != new.version:
        return old.version, new.version
    return files.name if files.copy else Path(files.name).absolute().name, ""


def _errors(deck: Deck, looks: DeckLooks, others: Sequence[Finding]) -> list[Finding]:
    """The rest is for lint to say. What has a count of 0 is not built, so its faults stop nothing."""
    unprinted = {card.id for card in deck.components if not card.count}
    drawn = (each for each in looks.findings if not each.card_ids or not unprinted.issuperset(each.card_ids))
    return [each for each in silenced([*deck.findings, *drawn, *others], deck) if each.severity == "error"]


def _as_warnings(errors: Sequence[Finding], old: Deck) -> Iterator[Finding]:
    faults = grouped(errors, old)
    remedy = "It is compared as far as it can be read and drawn."
    if (more := len(faults) - _ERRORS_SHOWN) > 0:
        remedy += f" It has {counted(more, 'more error')}."
    for fault in faults[:_ERRORS_SHOWN]:
        message = f"in the old version, {fault.message}"
        yield replace(
            fault,
            code="old-version",
            severity="warning",
            message=message,
            remedy=remedy,
            cause="",
            card_ids=(),
        )


def write_diff(compared: ComparedDeck, staging: Staging, output: Path, paper: Paper | None) -> Report:
    """Both files are written even if nothing has changed, so that no earlier answer is left standing."""
    deck, comparison = compared.deck, compared.comparison
    report, folder, lines = Report.of(deck, compared.findings), output / deck.slug, changelog(comparison)
    pages = diff_pages(comparison, compared.assets, page_paper(paper or deck.print.paper).size)
    write_report_pdf(Printout("diff.pdf", title(comparison), pages, []), deck, report, staging, output)
    report.files.append(staging.write(folder / "diff.txt", "\n".join([*lines, ""]).encode(errors="replace")))
    report.summary = ["", *lines, ""]
    if languages := compared.other_languages:
        flags = " or ".join(f"--language {code}" for code in languages)
        report.summary.append(f"Translations were not compared. For that, add {flags}.")
    report.details["changes"] = comparison.as_json()
    return report
