"""`pnp proof`: the deck, to review or send round."""

from pathlib import Path

from pnp.commands.printouts import Printout
from pnp.commands.report import Report
from pnp.commands.report_pdf import write_report_pdf
from pnp.documents.proof import proof_pages
from pnp.editions.rules import counted_by_rules
from pnp.model.names import counted
from pnp.model.printing import Paper, page_paper
from pnp.pipeline import Checked
from pnp.project.writing import Staging
from pnp.rules.components import compare_components
from pnp.rules.totals import compare_totals


def write_proof(checked: Checked, staging: Staging, output: Path, paper: Paper | None) -> Report:
    """It shows what there is, even of a deck with errors. Without `paper`, it takes the manifest's."""
    deck, report = checked.deck, Report.of(checked.deck, checked.findings)
    rules, words = checked.rules, deck.own_words
    held = counted_by_rules(deck, checked.project)
    totals = [*compare_totals(held, rules, words), *compare_components(held, rules, words)] if rules else []
    size = page_paper(paper or deck.print.paper).size
    pages = proof_pages(checked.laid_out, totals, checked.findings, checked.layout.assets, size)
    title = words.say("{game}: proof", game=deck.name)
    proof = Printout("proof.pdf", title, pages, [f"A proof of {counted(len(pages), 'page')}."])
    write_report_pdf(proof, deck, report, staging, output)
    report.summary += proof.summary
    return report
