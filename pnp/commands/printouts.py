"""Each thing that a build prints, as pages and what to say of them. What a deck lacks is never imported."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.commands.cutting import describe_cutting
from pnp.commands.offsets import Shift
from pnp.documents.box_and_rulebook import LaidOutBox
from pnp.documents.sheets import Imposed, sheet_pages
from pnp.model.colour import WHITE
from pnp.model.face import Face
from pnp.model.kind_phrases import KIND_PHRASES
from pnp.model.names import counted
from pnp.model.printing import Paper, PrintSettings
from pnp.model.units import MM, in_mm
from pnp.pdf.document import Duplex, write_pdf
from pnp.pipeline import Checked
from pnp.project.writing import Staging

if TYPE_CHECKING:
    from pnp.documents.cut_files import CutFile

# The most that a printer's automatic duplex is known to clip.
_DUPLEX_MARGIN = 15 * MM


class Printout(NamedTuple):
    file_name: str
    title: str
    pages: Sequence[Face]
    summary: list[str]
    #: What to ask of the print dialog, for pages that have to come out at their true size.
    duplex: Duplex | None = None
    cut_files: Sequence["CutFile"] = ()

    def write(self, folder: Path, staging: Staging, max_dpi: float) -> Path:
        with staging.rewrite(folder / self.file_name) as file:
            write_pdf(file, self.pages, self.title, max_dpi, self.duplex)
        return folder / self.file_name

    def for_machine(self) -> dict[str, bytes]:
        """Return its cut files, by their names."""
        return {name: data for file in self.cut_files for name, data in file.encoded().items()}


def file_name(stem: str, paper: Paper) -> str:
    return f"{stem}-{paper.name}.pdf"


def duplex_of(settings: PrintSettings) -> Duplex:
    if settings.backs != "duplex":
        return "Simplex"
    return "DuplexFlipLongEdge" if settings.flip == "long" else "DuplexFlipShortEdge"


def card_printout(stem: str, imposed: Imposed, checked: Checked, shift: Shift) -> Printout:
    settings, margin = imposed.settings, imposed.margin(shift.offset)
    sides = f", both sides, flipping on the {settings.flip} edge" if settings.backs == "duplex" else ""
    remedy = " If yours clips the cards, add --margin 15mm." if margin < _DUPLEX_MARGIN - 0.01 else ""
    summary = [
        f"{describe_sheets(imposed)}. Print at 100% (actual size){sides}.",
        f"The sheets need a printer margin of {in_mm(margin)} or less.{remedy}",
    ]
    if not imposed.has_captions:
        summary.append("The margins have no room for the caption and the ruler.")
    if shift.notice:
        summary.append(shift.notice)
    return _printout(stem, checked.deck.name, summary, imposed, checked, shift)


def sheets_printout(prefix: str, imposed: Imposed, checked: Checked, shift: Shift) -> Printout:
    """For the sheets of anything but cards, which come after them and need fewer words."""
    stem, settings = imposed.kind.key, imposed.settings
    summary = [f"{stem.capitalize()}: {shift.notice}"] if shift.notice else []
    summary.append(f"{describe_sheets(imposed)}{'' if settings == checked.settings else ', on one side'}.")
    what = checked.deck.own_words.say(KIND_PHRASES[imposed.kind.sheets].many)
    return _printout(prefix + stem, f"{checked.deck.name}: {what}", summary, imposed, checked, shift)


def _printout(
    stem: str, title: str, summary: list[str], imposed: Imposed, checked: Checked, shift: Shift
) -> Printout:
    name = file_name(stem, imposed.settings.paper)
    cuts = imposed.cut_files(name)
    pages = sheet_pages(imposed, checked.deck, checked.layout.assets, shift.offset, cuts)
    summary = summary + describe_cutting(imposed, cuts)
    return Printout(name, title, pages, summary, duplex_of(imposed.settings), cuts)


def describe_sheets(imposed: Imposed) -> str:
    return f"{imposed.kind.counted(imposed.total)} on {counted(imposed.sheet_count, 'sheet')}"


def rulebook_printouts(checked: Checked, *, low_ink: bool) -> list[Printout]:
    if not checked.rulebook:
        return []
    pages, paper = checked.rulebook
    if low_ink:
        from pnp.faces.low_ink import pages_in_low_ink
        from pnp.raster.sketch import sketch

        pages = pages_in_low_ink(pages, checked.laid_out, sketch)
    summary = [f"A rulebook of {counted(len(pages), 'page')}."]
    title = checked.deck.own_words.say("{game}: rules", game=checked.deck.name)
    return [Printout(file_name("rulebook", paper), title, pages, summary)]


def box_printouts(checked: Checked, *, low_ink: bool) -> list[Printout]:
    """The tuck boxes: that of the tokens, and that of the cards."""
    return [
        _tuck_box_printout(stem, box, box.paper, checked, low_ink)
        for stem, box in checked.tuck_boxes.items()
        if box.paper
    ]


def _tuck_box_printout(
    stem: str, laid_out: LaidOutBox, paper: Paper, checked: Checked, low_ink: bool
) -> Printout:
    from pnp.documents.box import box_page, described

    box, copies = laid_out.panels, laid_out.copies
    if low_ink:
        box = box._replace(colour=WHITE, panels=_in_low_ink(box.panels))
    page = box_page(box, checked.deck, checked.layout.assets, replace(checked.settings, paper=paper))
    summary = [f"{'A box' if copies == 1 else f'{copies} boxes'} for {described(box)}."]
    stated = checked.deck.box if stem == "box" else None
    if stated and (stated.stack or stated.thickness) and checked.settings.backs == "fold":
        summary.append("Its depth is as you stated it. Folded cards are twice as thick, so measure those.")
    if checked.deck.format == 1:
        summary.append("Glue its base shut, or run pnp upgrade for a box whose base locks.")
    title = checked.deck.own_words.say(
        "{game}: box" if stem == "box" else "{game}: token box", game=checked.deck.name
    )
    return Printout(file_name(stem, paper), title, [page] * copies, summary, "Simplex")


def game_box_printouts(checked: Checked, *, low_ink: bool) -> list[Printout]:
    """Raises `DeckError`."""
    if not (box := checked.game_box):
        return []
    from pnp.documents.game_box import game_box_pages

    if low_ink:
        box = box._replace(colour=WHITE, panels=_in_low_ink(box.panels))
    pages = game_box_pages(box, checked.deck, checked.layout.assets, checked.settings)
    summary = [f"A two-part box on {counted(len(pages), 'sheet')}: {box.described()}."]
    name = file_name("game-box", checked.settings.paper)
    title = checked.deck.own_words.say("{game}: two-part box", game=checked.deck.name)
    return [Printout(name, title, pages, summary, "Simplex")]


def _in_low_ink(panels: dict[str, Face]) -> dict[str, Face]:
    from pnp.faces.low_ink import panel_in_low_ink
    from pnp.raster.sketch import sketch

    return {name: panel_in_low_ink(face, sketch) for name, face in panels.items()}
