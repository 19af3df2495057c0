"""The second stage: a deck is laid out once, and checked."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pnp.api.companions import Companions, companions_on, lay_out_box
from pnp.api.report import Report
from pnp.files.output import Staging, staged
from pnp.layout.studio import Studio
from pnp.lint.fields import check_fields, check_types, count_drafts
from pnp.lint.preflight import preflight
from pnp.lint.report import grouped, silenced
from pnp.model.deck import Deck
from pnp.model.face import Edition
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.printing import PrintSettings
from pnp.printed.colours import with_printed_colours
from pnp.rules.check import check_rules
from pnp.rules.load import read_rules
from pnp.rules.schema import Rules


@dataclass(frozen=True)
class Checked:
    """A deck with its faces and its findings: what every writer starts from."""

    deck: Deck
    rules: Rules | None
    studio: Studio
    edition: Edition
    findings: tuple[Finding, ...]
    companions: Companions

    def report(self) -> Report:
        return Report.of(self.deck, self.findings)


#: Stages a checked deck's files, and says what they are.
Writer = Callable[[Checked, Staging], Report]


def check_deck(
    deck: Deck,
    *,
    bleed: float = 0,
    expect: Path | None = None,
    fingerprints: bool = False,
    settings: PrintSettings | None = None,
) -> Checked:
    """`settings` give the paper for the rulebook and the box, if it is not the manifest's.

    Raises `DeckError` only where a limit stops the work.
    """
    deck = with_printed_colours(deck)
    findings = list(deck.findings)
    rules = read_rules(deck, findings)
    # Totals of a deck that was only partly read would point away from the real fault.
    if not has_errors(findings):
        findings += check_rules(deck, rules, expect)
        if rules and rules.engine:
            from pnp.games.check import check_engine

            findings += check_engine(deck, rules)
    studio = Studio(deck, max(bleed, deck.print.bleed), fingerprints=fingerprints)
    try:
        edition = studio.edition()
        carton = lay_out_box(edition, studio, findings)
    except DeckError as problem:
        raise DeckError(*grouped([*findings, *problem.findings])) from None
    findings += studio.findings
    findings += preflight(edition, studio.findings)
    companions = companions_on(settings or deck.print, edition, studio, carton)
    findings += companions.findings
    if studio.is_complete:
        findings += check_fields(deck, studio.words)
    findings += (*check_types(deck), *count_drafts(deck))
    return Checked(deck, rules, studio, edition, grouped(silenced(findings, deck)), companions)


def lint_deck(deck: Deck, *, expect: str | Path | None = None) -> Report:
    """Check a deck against its rules, and its cards for print. `expect` is a file of totals."""
    try:
        return check_deck(deck, expect=Path(expect) if expect else None).report()
    except DeckError as problem:
        return Report.of(deck, problem.findings)


def write(checked: Checked, writer: Writer) -> Report:
    """Run a writer if the deck has no errors; or else raise `DeckError`, and touch nothing."""
    if has_errors(checked.findings):
        raise DeckError(*checked.findings)
    with staged() as staging:
        return writer(checked, staging)
