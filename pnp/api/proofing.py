"""`pnp proof`: the deck, to review or send round."""

from pathlib import Path

from pnp.api.checking import Checked
from pnp.api.companions import page_paper
from pnp.api.report import Report
from pnp.documents.compositor import pages_pdf
from pnp.documents.proof import proof_pages
from pnp.files.output import Staging
from pnp.model.names import counted
from pnp.model.printing import Paper
from pnp.rules.totals import tally


def write_proof(checked: Checked, staging: Staging, output: Path, paper: Paper | None) -> Report:
    """It shows what there is, even of a deck with errors. Without `paper`, it takes the manifest's."""
    deck, report = checked.deck, checked.report()
    totals, size = tally(deck, checked.rules), page_paper(paper or deck.print.paper).size
    pages = proof_pages(checked.edition, totals, checked.findings, checked.studio.typecase, size)
    pdf = pages_pdf(pages, f"{deck.name}: proof", deck.print.max_dpi)
    report.files.append(staging.write(output / deck.slug / "proof.pdf", pdf))
    report.summary.append(f"A proof of {counted(len(pages), 'page')}.")
    return report
