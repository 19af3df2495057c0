"""Every check of a deck against its rules."""

from pathlib import Path

from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.rules.borders import check_borders
from pnp.rules.quotes import check_quotes
from pnp.rules.schema import Rules
from pnp.rules.setup import check_setup
from pnp.rules.tables import check_tables
from pnp.rules.totals import check_totals
from pnp.rules.types import check_types


def check_rules(deck: Deck, rules: Rules | None, expect: Path | None = None) -> list[Finding]:
    """Return all that differs from the rules, and from the totals in the file `expect`."""
    findings = check_totals(deck, rules, expect)
    if rules:
        for check in (check_types, check_borders, check_setup, check_tables, check_quotes):
            findings += check(deck, rules)
    return list(dict.fromkeys(findings))
