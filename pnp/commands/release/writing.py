"""A checked release becomes its zip. Each PDF streams into it, so none is ever whole in memory."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, cast
from zipfile import ZipFile

from pnp.commands.load import project_of
from pnp.commands.printouts import Printout
from pnp.commands.release.checking import CheckedRelease, check_for_release
from pnp.commands.release.naming import pdf_name, zip_name
from pnp.commands.release.options import ReleaseOptions
from pnp.commands.release.print_set import PrintSet
from pnp.commands.report import Report
from pnp.commands.writing import write_deck
from pnp.documents.contents import in_words
from pnp.documents.cover import paper_title
from pnp.documents.showcase import Scene, scenes
from pnp.faces.low_ink import in_low_ink
from pnp.model.deck import Deck
from pnp.model.names import counted
from pnp.model.progress import with_progress
from pnp.pdf.document import write_pdf
from pnp.project.archive import zip_entry
from pnp.project.writing import Staging
from pnp.raster.page_picture import page_as_png
from pnp.raster.sketch import sketch

_Writer = Callable[[BinaryIO], None]


def release_deck(deck: Deck, output: str | Path = "output", options: ReleaseOptions | None = None) -> Report:
    """Lint a deck in each language, then write its zip under `output`. On an error, raise `DeckError`."""
    checked = check_for_release(deck, project_of(deck), options or ReleaseOptions())
    return write_deck(checked, partial(write_release, output=Path(output)))


def write_release(release: CheckedRelease, staging: Staging, output: Path) -> Report:
    deck = release.deck
    target = output / deck.slug / zip_name(deck)
    codes = {language: language or deck.language or "en" for language in release.languages}
    with staging.open(target) as file, ZipFile(file, "w") as archive:
        for language, code in codes.items():
            _add_language(archive, release.print_sets(language), code if len(codes) > 1 else "")
        names = archive.namelist()
    report = Report.of(deck, release.findings)
    report.files = [target]
    report.summary = _summary(release, list(codes.values()), names)
    report.details["release"] = {
        "version": deck.version or None,
        "languages": list(codes.values()),
        "papers": [paper.name for paper in release.papers],
        "entries": names,
    }
    return report


def _add_language(archive: ZipFile, sets: list[PrintSet], folder: str) -> None:
    for name, write in with_progress(
        list(_files(sets)), f"Writing {folder} file" if folder else "Writing file"
    ):
        with archive.open(zip_entry(f"{folder}/{name}" if folder else name), "w") as entry:
            write(cast(BinaryIO, entry))


def _files(sets: list[PrintSet]) -> Iterator[tuple[str, _Writer]]:
    first = sets[0].checked
    as_pdf = partial(partial, _write_printout, max_dpi=first.settings.max_dpi)
    low_ink = in_low_ink(first.laid_out, sketch)
    for each in sets:
        yield pdf_name(each.cover.file_name, low_ink=False), as_pdf(each.cover)
    for each in sets:
        for printout in each.in_colour:
            yield (
                f"{each.notes.colour_folder}/{pdf_name(printout.file_name, low_ink=False)}",
                as_pdf(printout),
            )
        for printout in each.in_low_ink(low_ink):
            yield (
                f"{each.notes.low_ink_folder}/{pdf_name(printout.file_name, low_ink=True)}",
                as_pdf(printout),
            )
    for scene in scenes(first.laid_out, first.layout.assets):
        yield f"pictures/{scene.name}.png", partial(_write_scene, scene)


def _write_printout(printout: Printout, file: BinaryIO, max_dpi: float) -> None:
    write_pdf(file, printout.pages, printout.title, max_dpi, printout.duplex)


def _write_scene(scene: Scene, file: BinaryIO) -> None:
    file.write(page_as_png(scene.face, scene.pixels))


def _summary(release: CheckedRelease, languages: list[str], names: list[str]) -> list[str]:
    pdfs = sum(name.endswith(".pdf") for name in names)
    papers = in_words([paper_title(paper) for paper in release.papers])
    spoken = f", in {in_words(languages)}" if len(languages) > 1 else ""
    lines = [
        f"{counted(pdfs, 'PDF')} for {papers}, in colour and in low ink{spoken}.",
        f"{counted(len(names) - pdfs, 'picture')} for the game's page.",
    ]
    if where := release.deck.variant.where:
        lines.append(f"This is a selection, not the whole game: {', '.join(map(str, where))}.")
    if release.deck.print.is_for_machine:
        lines.append("Its sheets have marks for cutting by hand, in place of those for your machine.")
    return lines
