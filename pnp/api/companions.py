"""The rulebook and the box are laid out with the cards, so that lint sees their faults.

A deck that has neither imports nothing for them.
"""

from typing import TYPE_CHECKING, NamedTuple

from pnp.layout.studio import Studio
from pnp.model.face import Edition, Face
from pnp.model.findings import Finding
from pnp.model.printing import Paper, PrintSettings, parse_paper
from pnp.model.units import MM

if TYPE_CHECKING:
    from pnp.documents.box_panels import Carton

# Paper that is narrower than this is a card or a label, and too small for running text.
_NARROWEST_PAGE = 100 * MM


class Companions(NamedTuple):
    """What depends on the paper. Each paper is None if there is nothing to print on it."""

    settings: PrintSettings
    carton: "Carton | None"
    box_paper: Paper | None
    rulebook: list[Face]
    rulebook_paper: Paper | None
    findings: list[Finding]


def page_paper(paper: Paper) -> Paper:
    """Return the paper for pages that are to be read."""
    return paper if min(paper.size) >= _NARROWEST_PAGE else parse_paper("a5")


def lay_out_box(edition: Edition, studio: Studio, findings: list[Finding]) -> "Carton | None":
    """The panels are the same on any paper."""
    if not edition.deck.box or not (edition.cards or edition.reference):
        return None
    from pnp.documents.box_panels import carton_of

    return carton_of(edition.deck.box, edition, studio, findings)


def companions_on(
    settings: PrintSettings, edition: Edition, studio: Studio, carton: "Carton | None"
) -> Companions:
    deck = edition.deck
    laid = Companions(settings, carton, None, [], None, [])
    if deck.rulebook:
        from pnp.documents.rulebook import rulebook_pages

        paper = page_paper(settings.paper)
        pages = rulebook_pages(deck, edition, studio.typecase, paper.size, laid.findings)
        laid = laid._replace(rulebook=pages, rulebook_paper=paper)
    if deck.box and carton:
        from pnp.documents.box import paper_for

        laid = laid._replace(box_paper=paper_for(carton.inside, settings, deck.box.place, laid.findings))
    return laid
