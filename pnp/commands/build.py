"""`pnp build`: the sheets to print and cut."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from pnp.commands.build_options import BuildOptions
from pnp.commands.cutting import earlier_cut_files
from pnp.commands.latest_build import note_selection
from pnp.commands.load import project_of
from pnp.commands.offsets import shift_for
from pnp.commands.print_run import PrintRun, print_run
from pnp.commands.printouts import (
    Printout,
    box_printouts,
    card_printout,
    file_name,
    game_box_printouts,
    rulebook_printouts,
    sheets_printout,
)
from pnp.commands.report import Report
from pnp.commands.writing import write_deck
from pnp.documents.sheets import impose_copies
from pnp.layout.lay_out import LayoutOptions
from pnp.model.deck import Deck
from pnp.model.geometry import Point
from pnp.model.kinds import KINDS
from pnp.model.pieces import LaidOutDeck
from pnp.model.progress import announce
from pnp.pipeline import Checked, check
from pnp.project.project import Project
from pnp.project.writing import Staging


def build_deck(deck: Deck, output: str | Path = "output", options: BuildOptions | None = None) -> Report:
    """Lint a deck, then write its PDFs under `output`. On an error, raise `DeckError` and write nothing."""
    chosen = options or BuildOptions()
    checked = check_for_build(deck, project_of(deck), chosen)
    return write_deck(checked, partial(write_build, output=Path(output), options=chosen, saved={}))


def check_for_build(
    deck: Deck,
    project: Project,
    options: BuildOptions,
    expect: Path | None = None,
    *,
    fingerprints: bool = False,
) -> Checked:
    """With `fingerprints`, the result can be compared with the print record, whatever the options are."""
    # A selection may leave out what does not fit the paper.
    is_whole = not options.changed and not options.only
    layout_options = LayoutOptions(fingerprints=fingerprints or options.changed)
    return check(
        deck, project, options.applied_to(deck.print), layout_options, on_sheets=is_whole, expect=expect
    )


def write_build(
    checked: Checked, staging: Staging, output: Path, options: BuildOptions, saved: Mapping[str, Point]
) -> Report:
    """`checked` is from `check_for_build`. `saved` has the printer's offsets, for when `options` has none."""
    report = Report.of(checked.deck, checked.findings)
    folder, run = output / checked.deck.slug, print_run(checked, options)
    report.details |= run.reprint.details() if run.reprint else {}
    report.details["credits"] = [credit.as_json() for credit in checked.credits()]
    report.summary += run.opening()
    cut_files = []
    for printout in printouts(checked, run, options, saved):
        report.files.append(printout.write(folder, staging, checked.settings.max_dpi))
        cut_files += [staging.write(folder / name, data) for name, data in printout.for_machine().items()]
        report.summary += printout.summary
    report.summary += run.closing(checked.deck)
    note_selection(run.selection, checked.deck.variant, folder, staging)
    outdated = _outdated(checked, run, folder)
    # A cut file lasts only as long as its PDF, or it would cut the next one in the wrong places.
    replaced = [path.name for path in (*report.files, *outdated)]
    for stale in {*outdated, *earlier_cut_files(folder, replaced)}.difference(cut_files):
        staging.remove(stale)
    report.files += cut_files
    return report


def printouts(
    checked: Checked, run: PrintRun, options: BuildOptions, saved: Mapping[str, Point]
) -> Iterator[Printout]:
    """Yield each PDF of a build, or raise `DeckError`. Lint goes through them too, and writes none."""
    announce("Arranging the sheets")
    said = None
    for role, pieces in _as_printed(checked, run, options).by_sheets().items():
        copies = [piece for piece in pieces for _ in range(run.counts[piece.whole_id])]
        whole = checked.laid_out.card_pieces if role == "card" and not run.is_whole else ()
        imposed = impose_copies(copies, checked.settings, whole)
        shift = shift_for(imposed.is_landscape, imposed.settings, options.offset, saved)
        if role == "card":
            said = shift
            yield card_printout("changed" if run.reprint else "cards", imposed, checked, shift)
        else:
            shift = shift._replace(notice="") if shift == said else shift
            yield sheets_printout("changed-" if run.reprint else "", imposed, checked, shift)
    if run.is_whole:
        yield from rulebook_printouts(checked, low_ink=options.low_ink)
        yield from box_printouts(checked, low_ink=options.low_ink)
        yield from game_box_printouts(checked, low_ink=options.low_ink)


def _outdated(checked: Checked, run: PrintRun, folder: Path) -> list[Path]:
    """Return the files of earlier builds that would be taken for this one's."""
    paper = checked.settings.paper
    if run.is_whole:
        outgrown = (stem for stem, box in checked.tuck_boxes.items() if box.paper != paper)
        return [path for stem in outgrown for path in folder.glob(file_name(stem, paper))]
    if not run.reprint:
        return []
    printed = {entry.kind or "card" for entry in run.reprint.to_print}
    roles = {kind.key: role for role, kind in KINDS.items()}
    # The cards' file has its paper where the others have their kind.
    earlier = folder.glob("changed-*.pdf")
    return [path for path in earlier if roles.get(path.stem.split("-")[1], "card") not in printed]


def _as_printed(checked: Checked, run: PrintRun, options: BuildOptions) -> LaidOutDeck:
    """Return the pieces that are to be printed, as they are to look."""
    laid_out = checked.laid_out
    if not run.is_whole:
        laid_out = laid_out._replace(
            pieces=tuple(each for each in laid_out.pieces if each.whole_id in run.counts)
        )
    if options.low_ink:
        from pnp.faces.low_ink import in_low_ink
        from pnp.raster.sketch import sketch

        laid_out = in_low_ink(laid_out, sketch)
    if options.watermark and options.watermark.strip():
        from pnp.faces.watermark import watermarked

        laid_out = watermarked(laid_out, options.watermark, checked.layout.assets)
    return laid_out
