"""The boxes and the rulebook are laid out with the cards, so that lint sees their faults.

A deck that has none imports nothing for them.
"""

from typing import TYPE_CHECKING, NamedTuple

from pnp.layout.assets import Assets
from pnp.layout.deck import DeckLayout
from pnp.model.face import Face
from pnp.model.findings import Finding
from pnp.model.pieces import LaidOutDeck
from pnp.model.printing import Paper, PrintSettings, page_paper
from pnp.project.project import Project

if TYPE_CHECKING:
    from pnp.documents.box_panels import BoxPanels
    from pnp.documents.game_box_panels import GameBoxPanels


class LaidOutBox(NamedTuple):
    panels: "BoxPanels"
    #: None if no usual paper holds it.
    paper: Paper | None
    copies: int = 1


class Rulebook(NamedTuple):
    pages: list[Face]
    paper: Paper


def lay_out_box(
    laid_out: LaidOutDeck, layout: DeckLayout, settings: PrintSettings
) -> tuple[LaidOutBox | None, list[Finding]]:
    if not (box := laid_out.deck.box) or not laid_out.card_pieces:
        return None, []
    from pnp.documents.box import paper_for
    from pnp.documents.box_panels import lay_out_panels, stack_of

    panels, about_panels = lay_out_panels(box, laid_out, layout, settings.backs)
    stack = stack_of(box, laid_out, settings.backs)
    paper, about_paper = paper_for("box", panels.inside, settings, box.place, stack)
    return LaidOutBox(panels, paper), about_panels + about_paper


def lay_out_token_box(
    laid_out: LaidOutDeck, assets: Assets, settings: PrintSettings
) -> tuple[LaidOutBox | None, list[Finding]]:
    if laid_out.deck.token_box == "none" or not (tokens := laid_out.of_kind("token")):
        return None, []
    from pnp.documents.box import paper_for
    from pnp.documents.token_box import token_box_panels
    from pnp.documents.token_box_size import token_boxes

    boxes = token_boxes(laid_out)
    paper, findings = paper_for("token-box", boxes.inside, settings, tokens[0].card.place)
    return LaidOutBox(token_box_panels(laid_out, boxes.inside, assets), paper, boxes.copies), findings


def lay_out_game_box(
    laid_out: LaidOutDeck, layout: DeckLayout, settings: PrintSettings
) -> tuple["GameBoxPanels | None", list[Finding]]:
    if not (box := laid_out.deck.game_box) or not laid_out.pieces:
        return None, []
    from pnp.documents.game_box_panels import lay_out_panels

    return lay_out_panels(box, laid_out, layout, settings.backs)


def lay_out_rulebook(
    laid_out: LaidOutDeck, panels: list[Face], project: Project, assets: Assets, settings: PrintSettings
) -> tuple[Rulebook | None, list[Finding]]:
    """`panels` are those of the boxes, whose art the rulebook's credits cover too."""
    if not laid_out.deck.rulebook:
        return None, []
    from pnp.documents.rulebook import rulebook_pages

    paper = page_paper(settings.paper)
    pages, findings = rulebook_pages(laid_out, project, assets, paper.size, panels)
    return Rulebook(pages, paper), findings


def put_rulebook_in(
    box: "GameBoxPanels | None", rulebook: Rulebook | None, laid_out: LaidOutDeck, settings: PrintSettings
) -> tuple["GameBoxPanels | None", list[Finding]]:
    """Return the two-part box, knowing how the rulebook has to be folded for it."""
    if not box or not rulebook:
        return box, []
    from pnp.documents.game_box_size import fit_with_rulebook

    fit, findings = fit_with_rulebook(
        box.box, box.fit.inside, laid_out, settings.backs, rulebook.paper, len(rulebook.pages)
    )
    return box._replace(fit=fit), findings
