"""The other things that a deck may declare, each written to a file of its own."""

from dataclasses import replace
from pathlib import Path

from pnp.api.checking import Checked
from pnp.api.report import Report
from pnp.documents.card_sheets import card_sheets, sheets_pdf
from pnp.files.output import Staging
from pnp.model.face import Edition
from pnp.model.geometry import Point
from pnp.model.names import counted
from pnp.model.printing import PrintSettings
from pnp.model.units import MM


def write_components(
    checked: Checked,
    edition: Edition,
    settings: PrintSettings,
    offset: Point,
    folder: Path,
    staging: Staging,
    report: Report,
) -> None:
    """Add them to `report`. `edition` is the deck as it is to be printed, which may be in low ink."""
    if tokens := [piece for piece in edition.tokens for _ in range(piece.card.count)]:
        # Tokens are small, so a printer's drift shows: each keeps some bleed of its own.
        spaced = replace(settings, gap=max(settings.gap, 3 * MM), margin=max(settings.margin, 10 * MM))
        sheets = card_sheets(tokens, checked.studio.typecase, spaced, offset)
        pdf = sheets_pdf(sheets.pages, f"{checked.deck.name}: tokens", spaced)
        report.files.append(staging.write(folder / f"tokens-{settings.paper.name}.pdf", pdf))
        report.summary.append(f"{counted(len(tokens), 'token')} on {counted(sheets.leaves, 'sheet')}.")
