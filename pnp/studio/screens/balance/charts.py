"""The counts by each field, for the page to chart, and changing a card's count from its bar."""

from pnp.analysis.breakdown import FieldBreakdown
from pnp.analysis.stats_text import row_cells
from pnp.analysis.values import countable_fields
from pnp.analysis.wording import BLANK_LABEL, left_out
from pnp.commands.stats import breakdowns_of
from pnp.manifest.editing.changes import ListChanges
from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.balance.draws import deck_to_count
from pnp.studio.screens.balance.hands import cards_as_json
from pnp.studio.screens.cards.rows import save_changes
from pnp.studio.screens.cards.table import lists_of
from pnp.studio.workspace import Workspace

_MOST_BARS = 200


@view("balance/charts")
def charts(workspace: Workspace, by: str = "", split: str = "") -> Json:
    """A field that has gone since it was chosen counts as none."""
    deck = deck_to_count(workspace)
    fields = countable_fields(deck)
    by, split = (name if name in fields else "" for name in (by, split))
    chosen, fault = (by,) if by else (), None
    try:
        breakdowns = breakdowns_of(deck, chosen, split)
    except Invalid as problem:
        breakdowns = breakdowns_of(deck, chosen, "")
        fault = {"code": problem.code, "message": problem.message, "remedy": problem.remedy}
    return {
        "fields": list(fields.items()),
        "by": by,
        "split": split,
        "charts": list(map(_chart, breakdowns)),
        "fault": fault,
        "left_out": left_out(deck),
    }


@action("balance/add-copies")
def add_copies(workspace: Workspace, card: str, more: int) -> None:
    """Change a card's count in its own list. With none left it would vanish from the chart, so one stays."""
    deck, chosen = workspace.deck, workspace.card(card)
    if (count := chosen.count + more) < 1:
        raise Invalid(f"this is the last copy of {chosen.label}", "To take it out of the deck, go to Cards.")
    if count > limits.COPIES_OF_A_CARD:
        raise too_large(f"too many copies of {chosen.label}", limits.COPIES_OF_A_CARD, "Keep fewer.")
    for cards in lists_of(deck).values():
        for index, row in enumerate(cards.rows):
            if deck.components[row.component].id == card:
                changes = ListChanges(cells={index: {"count": str(count)}})
                save_changes(
                    workspace, cards, changes, f"Change the count of {chosen.label}", f"count {card}"
                )
                return
    raise Invalid(f"{chosen.label} is in none of your lists", "Look for it in Cards.", "unknown-card")


def _chart(breakdown: FieldBreakdown) -> Json:
    bars = [
        {
            "value": row.value,
            "label": row.shown or BLANK_LABEL,
            "copies": row.copies,
            "share": row_cells(breakdown, row)[2],
            "parts": row.parts,
            "cards": cards_as_json(row.cards),
            "distinct": len(row.cards),
        }
        for row in breakdown.rows[:_MOST_BARS]
    ]
    is_cut = len(breakdown.rows) > _MOST_BARS
    return {
        "field": breakdown.field,
        "title": breakdown.title,
        "bars": bars,
        "parts": [{"label": part.shown or BLANK_LABEL, "colour": part.colour} for part in breakdown.parts],
        "notes": [
            *breakdown.notes,
            *([f"The first {_MOST_BARS} of {len(breakdown.rows):,}."] if is_cut else []),
        ],
    }
