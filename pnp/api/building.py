"""`pnp build`: the sheets to print and cut."""

from dataclasses import dataclass, replace
from pathlib import Path

from pnp.api.checking import Checked, check_deck, write
from pnp.api.components import write_components
from pnp.api.report import Report
from pnp.documents.card_sheets import Sheets, card_sheets, sheets_pdf
from pnp.files.output import Staging
from pnp.files.schema import convert, settings_of
from pnp.model.deck import Deck, Value
from pnp.model.findings import DeckError, Finding, Invalid, error
from pnp.model.names import counted
from pnp.model.printing import PrintSettings, parse_offset
from pnp.model.units import MM, in_mm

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
    offset: str = "0,0"

    def __post_init__(self) -> None:
        """Raises `ValueError` for an option that cannot be read."""
        self.applied_to(PrintSettings())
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
        lambda checked, staging: write_build(checked, staging, Path(output), chosen),
    )


def check_for_build(deck: Deck, options: BuildOptions) -> Checked:
    return check_deck(deck, bleed=options.applied_to(deck.print).bleed)


def write_build(checked: Checked, staging: Staging, output: Path, options: BuildOptions) -> Report:
    deck, edition, report = checked.deck, checked.edition, checked.report()
    settings, offset, folder = (
        options.applied_to(deck.print),
        parse_offset(options.offset),
        output / deck.slug,
    )
    copies = [piece for piece in edition.cards + edition.reference for _ in range(piece.card.count)]
    if not copies:
        raise DeckError(
            error("no-cards", deck.place, "every card has a count of 0", "Give at least one a count.")
        )
    sheets = card_sheets(copies, checked.studio.typecase, settings, offset)
    pdf = sheets_pdf(sheets.pages, deck.name, settings)
    report.files.append(staging.write(folder / f"cards-{settings.paper.name}.pdf", pdf))
    report.summary += _summary(len(copies), sheets, settings)
    write_components(checked, edition, settings, offset, folder, staging, report)
    return report


def _summary(copies: int, sheets: Sheets, settings: PrintSettings) -> list[str]:
    sides = f", both sides, flipping on the {settings.flip} edge" if settings.backs == "duplex" else ""
    lines = [
        f"{counted(copies, 'card')} on {counted(sheets.leaves, 'sheet')}. Print at 100% (actual size){sides}."
    ]
    margin = f"The sheets need a printer margin of {in_mm(sheets.margin)} or less."
    remedy = " If yours clips the cards, add --margin 15mm." if sheets.margin < _DUPLEX_MARGIN - 0.01 else ""
    return [*lines, margin + remedy]
