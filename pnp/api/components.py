"""The other things that a deck may declare, each written to a file of its own."""

from dataclasses import replace
from pathlib import Path

from pnp.api.checking import Checked
from pnp.api.companions import Companions, companions_on
from pnp.api.report import Report
from pnp.documents.card_sheets import sheets_pdf
from pnp.files.output import Staging
from pnp.lint.report import grouped, silenced
from pnp.model.face import Edition
from pnp.model.findings import DeckError, has_errors
from pnp.model.geometry import Point
from pnp.model.names import counted
from pnp.model.printing import Paper, PrintSettings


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
    name, typecase = checked.deck.name, checked.studio.typecase

    def write(kind: str, paper: Paper, pdf: bytes, summary: str) -> None:
        report.files.append(staging.write(folder / f"{kind}-{paper.name}.pdf", pdf))
        report.summary.append(summary)

    if edition.tokens:
        from pnp.documents.tokens import token_sheets

        sheets = token_sheets(edition.tokens, typecase, settings, offset)
        copies = counted(sum(piece.card.count for piece in edition.tokens), "token")
        pdf = sheets_pdf(sheets.pages, f"{name}: tokens", settings)
        write("tokens", settings.paper, pdf, f"{copies} on {counted(sheets.leaves, 'sheet')}.")
    laid = _as_printed(checked, edition, settings, report)
    if laid.rulebook_paper:
        from pnp.documents.compositor import pages_pdf

        pdf = pages_pdf(laid.rulebook, f"{name}: rules", settings.max_dpi)
        write("rulebook", laid.rulebook_paper, pdf, f"A rulebook of {counted(len(laid.rulebook), 'page')}.")
    if laid.carton and laid.box_paper != settings.paper:
        # A box from when the deck was smaller would be taken for the right one.
        for outgrown in folder.glob(f"box-{settings.paper.name}.pdf"):
            staging.remove(outgrown)
    if laid.carton and laid.box_paper:
        from pnp.documents.box import box_page, described

        one_side = replace(settings, paper=laid.box_paper, backs="none")
        pdf = sheets_pdf([box_page(laid.carton, typecase, one_side)], f"{name}: box", one_side)
        write("box", laid.box_paper, pdf, f"A box for {described(laid.carton)}.")


def _as_printed(checked: Checked, edition: Edition, settings: PrintSettings, report: Report) -> Companions:
    """Lay them out again only if the paper or the look of the cards is not what was checked."""
    was = checked.companions
    if (was.settings.paper, was.settings.margin, checked.edition) == (
        settings.paper,
        settings.margin,
        edition,
    ):
        return was
    laid = companions_on(settings, edition, checked.studio, was.carton)
    stale, fresh = (grouped(silenced(each.findings, checked.deck)) for each in (was, laid))
    if has_errors(fresh):
        raise DeckError(*(finding for finding in fresh if finding not in stale))
    report.findings = (*(finding for finding in report.findings if finding not in stale), *fresh)
    return laid
