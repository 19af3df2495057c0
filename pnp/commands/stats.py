"""`pnp stats`: the copies by the values of a field, in the terminal and as a PDF. No card is laid out."""

from dataclasses import dataclass
from pathlib import Path

from pnp.analysis.breakdown import FieldBreakdown, break_down, telling_fields
from pnp.analysis.stats_text import breakdown_lines
from pnp.analysis.values import find_field
from pnp.analysis.wording import left_out
from pnp.commands.printouts import Printout
from pnp.commands.report import Report
from pnp.commands.report_pdf import write_report_pdf
from pnp.documents.stats import stats_pages
from pnp.layout.assets import Assets
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.findings import Finding, Invalid, has_errors
from pnp.project.project import Project
from pnp.project.writing import Staging


@dataclass(frozen=True)
class CountedDeck:
    deck: Deck
    project: Project
    breakdowns: list[FieldBreakdown]
    findings: tuple[Finding, ...]


def count_deck(deck: Deck, project: Project, by: tuple[str, ...], split: str) -> CountedDeck:
    findings = grouped(silenced(deck.findings, deck))
    try:
        breakdowns = [] if has_errors(findings) else breakdowns_of(deck, by, split)
    except Invalid as problem:
        return CountedDeck(deck, project, [], (*findings, problem.at(deck.place)))
    return CountedDeck(deck, project, breakdowns, findings)


def breakdowns_of(deck: Deck, by: tuple[str, ...], split: str) -> list[FieldBreakdown]:
    """With no field to count by, take each that makes a good chart. Raises `Invalid`."""
    if not deck.total:
        raise Invalid("there are no cards to count", "Give a card a count of 1 or more.", "no-cards")
    splitting = find_field(deck, split) if split else ""
    fields = [find_field(deck, name) for name in by] or telling_fields(deck)
    return [
        break_down(deck, field, "" if field == splitting else splitting) for field in dict.fromkeys(fields)
    ]


def write_stats(counted: CountedDeck, staging: Staging, output: Path, marks: str) -> Report:
    """`marks` are the characters that the terminal's bars are drawn with."""
    deck, breakdowns = counted.deck, counted.breakdowns
    report = Report.of(deck, counted.findings)
    report.details["stats"] = {row.value: row.copies for row in breakdowns[0].rows if row.copies}
    report.details["breakdowns"] = [breakdown.as_json() for breakdown in breakdowns]
    report.summary = left_out(deck)
    for breakdown in breakdowns:
        report.summary += ["", *breakdown_lines(breakdown, marks)]
    report.summary.append("")
    pages = stats_pages(deck, Assets(deck, counted.project), breakdowns)
    printout = Printout("stats.pdf", f"{deck.name}: balance", pages, [])
    write_report_pdf(printout, deck, report, staging, output)
    return report
