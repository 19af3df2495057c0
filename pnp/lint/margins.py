"""Whether the game's name can be printed in the margins, where no layout checks it."""

from collections.abc import Iterable
from dataclasses import replace

from pnp.layout.assets import Assets
from pnp.model.colour import BLACK
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.text.markup import Span


def check_margin_letters(deck: Deck, assets: Assets, known: Iterable[Finding]) -> list[Finding]:
    """Warn of a letter that no font has. A card's back usually shows the name too, and then it is `known`."""
    words = f"{deck.name} {deck.version}" if deck.rulebook else deck.name
    if words.isascii() or any(finding.code == "missing-glyph" for finding in known):
        return []
    faults = assets.paragraph((Span(words),), "body", BLACK).faults
    return [
        replace(fault, severity="warning", place=deck.place, message=f"in the margins, {fault.message}")
        for fault in faults
        if fault.code == "missing-glyph"
    ]
