"""`pnp build`: the sheets to print and cut."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.api.checking import Checked, check_deck, write
from pnp.api.components import write_components
from pnp.api.report import Report
from pnp.api.reprints import note_selection, plan_reprint, printed_command
from pnp.documents.card_sheets import Sheets, card_sheets, sheets_pdf
from pnp.documents.low_ink import in_low_ink
from pnp.documents.watermark import watermarked
from pnp.files.output import Staging
from pnp.files.schema import convert, settings_of
from pnp.model.deck import Deck, Value
from pnp.model.face import Edition, Piece
from pnp.model.findings import DeckError, Finding, Invalid, error
from pnp.model.geometry import Point
from pnp.model.names import counted
from pnp.model.printing import PrintSettings, parse_offset
from pnp.model.units import MM, in_mm
from pnp.printed.selection import select
from pnp.settings import feed, written

# The most that a printer's automatic duplex is known to clip.
_DUPLEX_MARGIN = 15 * MM


@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    """The options of `pnp build`, written as on the command line. None leaves the manifest's setting."""

    paper: str | None = None
    backs: str | None = None
    flip: str | None = None
    bleed: str | None = None
    gap: str | None = None
    margin: str | None = None
    marks: str | None = None
    max_dpi: str | None = None
    offset: str | None = None
    changed: bool = False
    only: str | Sequence[str] = ()
    low_ink: bool = False
    watermark: str | None = None

    def __post_init__(self) -> None:
        """Raises `ValueError` for an option that cannot be read."""
        self.applied_to(PrintSettings())
        if self.offset is not None:
            parse_offset(self.offset)

    def applied_to(self, settings: PrintSettings) -> PrintSettings:
        problems: list[Finding] = []
        stated = {
            name: convert(Value(str(text)), setting.hint, problems, name.replace("_", "-"))
            for name, setting in settings_of(PrintSettings).items()
            if (text := getattr(self, name)) is not None
        }
        if problems:
            raise Invalid(problems[0].message, problems[0].remedy)
        return replace(settings, **stated)


def build_deck(deck: Deck, output: str | Path = "output", options: BuildOptions | None = None) -> Report:
    """Lint a deck, then write its PDFs under `output`. On an error, raise `DeckError` and write nothing."""
    chosen = options or BuildOptions()
    return write(
        check_for_build(deck, chosen),
        lambda checked, staging: write_build(checked, staging, Path(output), chosen, {}),
    )


def check_for_build(deck: Deck, options: BuildOptions) -> Checked:
    settings = options.applied_to(deck.print)
    return check_deck(deck, bleed=settings.bleed, fingerprints=options.changed, settings=settings)


def write_build(
    checked: Checked, staging: Staging, output: Path, options: BuildOptions, saved: Mapping[str, Point]
) -> Report:
    """`saved` has the printer's offsets by `feed`, for when `options` has none."""
    deck, report, folder = checked.deck, checked.report(), output / checked.deck.slug
    settings = options.applied_to(deck.print)
    only = [options.only] if isinstance(options.only, str) else options.only
    if options.changed:
        reprint = plan_reprint(checked, only)
        selection, counts = reprint.selection, {entry.id: entry.copies for entry in reprint.to_print}
        report.details |= reprint.details()
        report.summary += reprint.summary()
        needs_recording = bool(reprint.to_print or reprint.to_take_out)
    else:
        selection, needs_recording = select(only, deck), bool(only)
        pieces = filter(selection.takes_piece, checked.edition.cards + checked.edition.reference)
        counts = {piece.id: piece.card.count for piece in pieces}
        if not counts:
            message = f"every card{' that --only picks' if only else ''} has a count of 0"
            raise DeckError(error("no-cards", deck.place, message, "Give at least one a count."))
    is_whole = not options.changed and not only
    edition = _as_printed(checked, counts, options, with_tokens=is_whole)
    note_selection(selection, folder, staging)
    if only:
        report.summary.append(f"This is a selection, not the whole deck: {', '.join(selection.words)}.")
    if copies := [piece for piece in edition.cards + edition.reference for _ in range(counts[piece.id])]:
        landscape = bool(saved) and _lie_landscape(copies, checked, settings)
        offset, about_offset = _offset_for(landscape, settings, options, saved)
        sheets = card_sheets(copies, checked.studio.typecase, settings, offset)
        name = f"{'changed' if options.changed else 'cards'}-{settings.paper.name}.pdf"
        report.files.append(staging.write(folder / name, sheets_pdf(sheets.pages, deck.name, settings)))
        report.summary += _summary(len(copies), sheets, settings) + about_offset
    else:
        for stale in folder.glob("changed-*.pdf"):
            staging.remove(stale)
        report.summary.append("Nothing to print" + ("." if needs_recording else ": no card has changed."))
    if is_whole:
        # Token sheets lie as the paper does, whichever way the cards' sheets lie.
        offset, about_tokens = _offset_for(settings.paper.size.is_landscape, settings, options, saved)
        if edition.tokens and about_tokens != about_offset:
            report.summary += [f"Tokens: {line}" for line in about_tokens]
        write_components(checked, edition, settings, offset, folder, staging, report)
    if needs_recording:
        report.summary.append(f"When that is done, record it with: {printed_command(deck, selection.words)}")
    return report


def _as_printed(
    checked: Checked, counts: Mapping[str, int], options: BuildOptions, *, with_tokens: bool
) -> Edition:
    """Return the pieces that are to be printed, as they are to look."""
    deck, cards, reference, tokens = checked.edition
    edition = Edition(
        deck,
        tuple(piece for piece in cards if piece.id in counts),
        tuple(piece for piece in reference if piece.id in counts),
        tokens if with_tokens else (),
    )
    if options.low_ink:
        edition = in_low_ink(edition)
    if options.watermark and options.watermark.strip():
        edition = watermarked(edition, options.watermark, checked.studio.typecase)
    return edition


def _lie_landscape(copies: Sequence[Piece], checked: Checked, settings: PrintSettings) -> bool:
    """Which way the pages lie depends on the sizes of the cards, and not on how many there are."""
    one_of_each = list({piece.card.stock: piece for piece in copies}.values())
    return card_sheets(one_of_each, checked.studio.typecase, settings).pages[0].size.is_landscape


def _offset_for(
    landscape: bool, settings: PrintSettings, options: BuildOptions, saved: Mapping[str, Point]
) -> tuple[Point, list[str]]:
    """Return the offset for such pages, and what to say of it."""
    if settings.backs not in ("duplex", "separate") or not (options.offset or saved):
        return (0, 0), []
    if options.offset:
        offset = parse_offset(options.offset)
        return offset, [f"The backs are moved by {written(offset)} mm."] if any(offset) else []
    if known := saved.get(feed(landscape, settings.flip)):
        return known, [
            f"The backs are moved by your saved offset, {written(known)} mm (--offset 0,0 for none)."
        ]
    command = f"pnp calibrate --flip {settings.flip}{' --landscape' * landscape}"
    return (0, 0), [f"Your saved offset is for pages that lie or flip another way. For these, run: {command}"]


def _summary(copies: int, sheets: Sheets, settings: PrintSettings) -> list[str]:
    sides = f", both sides, flipping on the {settings.flip} edge" if settings.backs == "duplex" else ""
    lines = [
        f"{counted(copies, 'card')} on {counted(sheets.leaves, 'sheet')}. Print at 100% (actual size){sides}."
    ]
    margin = f"The sheets need a printer margin of {in_mm(sheets.margin)} or less."
    remedy = " If yours clips the cards, add --margin 15mm." if sheets.margin < _DUPLEX_MARGIN - 0.01 else ""
    return [*lines, margin + remedy]
