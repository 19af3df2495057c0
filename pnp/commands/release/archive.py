"""Print sets become the files of a zip. Each PDF streams into it, so none is ever whole in memory."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, cast
from zipfile import ZipFile

from pnp.commands.printouts import Printout
from pnp.commands.release.naming import folder_name, released_name
from pnp.commands.release.print_set import PrintSet
from pnp.documents.showcase import Scene, scenes
from pnp.faces.low_ink import in_low_ink
from pnp.model import limits
from pnp.model.findings import NOWHERE, DeckError, too_large
from pnp.model.progress import with_progress
from pnp.pdf.document import write_pdf
from pnp.project.archive import zip_entry
from pnp.raster.page_picture import page_as_png
from pnp.raster.sketch import sketch

#: The cover page shows cards at less than half their size, which doubles this.
_COVER_DPI = 150
_Writer = Callable[[BinaryIO], None]


def add_language(archive: ZipFile, sets: list[PrintSet], folder: str) -> None:
    """`sets` has one for each paper. With no `folder`, they go at the top. Raises `DeckError`."""
    doing = f"Writing {folder} file" if folder else "Writing file"
    for name, write in with_progress(list(_files(sets)), doing):
        _add(archive, f"{folder}/{name}" if folder else name, write)


def _files(sets: list[PrintSet]) -> Iterator[tuple[str, _Writer]]:
    first = sets[0].checked
    dpi, in_less_ink = first.settings.max_dpi, in_low_ink(first.laid_out, sketch)
    for each in sets:
        name = released_name(each.cover.file_name, first.deck)
        yield name, partial(_write_pdf, each.cover, min(dpi, _COVER_DPI))
    for each in sets:
        for low_ink, printouts in ((False, each.in_colour), (True, each.in_low_ink(in_less_ink))):
            folder = folder_name(each.paper, low_ink=low_ink)
            for printout in printouts:
                name = released_name(printout.file_name, first.deck, low_ink=low_ink)
                yield f"{folder}/{name}", partial(_write_pdf, printout, dpi)
    for scene in scenes(first.laid_out, first.layout.assets):
        name = released_name(f"{scene.name}.png", first.deck)
        yield f"pictures/{name}", partial(_write_png, scene)


def _add(archive: ZipFile, name: str, write: _Writer) -> None:
    entry = zip_entry(name)
    try:
        with archive.open(entry, "w") as file:
            write(cast(BinaryIO, file))
    except RuntimeError:
        if entry.file_size <= limits.BYTES_OF_A_RELEASED_FILE:
            raise
        remedy = "Lower max_dpi under print: in the manifest, or use JPEG pictures."
        problem = too_large(f"{name} has too many bytes", limits.BYTES_OF_A_RELEASED_FILE, remedy)
        raise DeckError(problem.at(NOWHERE)) from None


def _write_pdf(printout: Printout, max_dpi: float, file: BinaryIO) -> None:
    write_pdf(file, printout.pages, printout.title, max_dpi, printout.duplex)


def _write_png(scene: Scene, file: BinaryIO) -> None:
    file.write(page_as_png(scene.face, scene.pixels))
