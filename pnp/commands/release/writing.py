"""A checked release becomes its zip, and a report."""

from functools import partial
from pathlib import Path
from zipfile import ZipFile

from pnp.commands.load import project_of
from pnp.commands.release.archive import add_language
from pnp.commands.release.checking import CheckedRelease, check_for_release
from pnp.commands.release.naming import language_names, zip_name
from pnp.commands.release.options import ReleaseOptions
from pnp.commands.report import Report
from pnp.commands.writing import write_deck
from pnp.documents.contents import in_words
from pnp.documents.cover import paper_title
from pnp.model.deck import Deck
from pnp.model.names import counted
from pnp.project.writing import Staging


def release_deck(deck: Deck, output: str | Path = "output", options: ReleaseOptions | None = None) -> Report:
    """Lint a deck in each language, then write its zip under `output`. On an error, raise `DeckError`."""
    checked = check_for_release(deck, project_of(deck), options or ReleaseOptions())
    return write_deck(checked, partial(write_release, output=Path(output)))


def write_release(release: CheckedRelease, staging: Staging, output: Path) -> Report:
    deck = release.deck
    target = output / deck.slug / zip_name(deck)
    codes = language_names(deck, release.languages)
    with staging.open(target) as file, ZipFile(file, "w") as archive:
        for language, code in codes.items():
            add_language(archive, release.print_sets(language), code if len(codes) > 1 else "")
    report = Report.of(deck, release.findings)
    report.files = [target]
    report.summary = _summary(release, list(codes.values()), archive.namelist())
    report.details["release"] = {
        "version": deck.version or None,
        "languages": list(codes.values()),
        "papers": [paper.name for paper in release.papers],
        "entries": archive.namelist(),
    }
    return report


def _summary(release: CheckedRelease, languages: list[str], names: list[str]) -> list[str]:
    deck, pdfs = release.deck, sum(name.endswith(".pdf") for name in names)
    papers = in_words([paper_title(paper) for paper in release.papers])
    pictures = counted(len(names) - pdfs, "picture")
    lines = [
        f"{counted(pdfs, 'PDF')} for {papers}, in colour and in low ink, and {pictures} for the game's page."
    ]
    if len(languages) > 1 or deck.variant.language:
        lines.append(f"It is in {in_words(languages)}{' only' if deck.variant.language else ''}.")
    if deck.editions and not deck.variant.edition and not deck.variant.where:
        lines.append("It has the cards of every edition together. Each can also be released by itself.")
    if deck.variant.where:
        lines.append(f"This is a selection, not the whole game: {deck.variant.selection}.")
    if deck.print.is_for_machine:
        lines.append("Its sheets have marks for cutting by hand, in place of those for your machine.")
    return lines
