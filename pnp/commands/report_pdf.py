"""Writes the PDF of a report: a proof, charts, a playtest or a comparison."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pnp.commands.printouts import Printout
from pnp.commands.report import Report
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.face import Face, Text, all_drawn
from pnp.model.findings import warning
from pnp.project.writing import Staging
from pnp.text.fallback import FONT_REMEDY, named


def write_report_pdf(printout: Printout, deck: Deck, report: Report, staging: Staging, output: Path) -> None:
    """Add the file to `report`, with a warning if it shows a box for a letter and no finding says so yet."""
    report.files.append(printout.write(output / deck.slug, staging, deck.print.max_dpi))
    is_told = any(finding.code == "missing-glyph" for finding in report.findings)
    if not is_told and (letter := next(_missing_letters(printout.pages), "")):
        message = f"no font has {named(letter)}, so {printout.file_name} shows a box in its place"
        found = warning("missing-glyph", deck.place, message, FONT_REMEDY)
        report.findings = (*report.findings, *grouped(silenced([found], deck)))


def _missing_letters(pages: Iterable[Face]) -> Iterator[str]:
    """Look at what is drawn, so that no label or footer is overlooked. In every font, glyph 0 is the box."""
    texts = (item for page in pages for item in all_drawn(page.items) if isinstance(item, Text))
    for word in dict.fromkeys(word for text in texts for run in text.runs for word in run.words):
        yield from (letter for letter, glyphs in word.clusters if any(glyph.id == 0 for glyph in glyphs))
