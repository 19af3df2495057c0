"""Sample hands. One seed gives one deal, so an edit to a card's words leaves the same cards on the table."""

from collections.abc import Sequence
from random import Random

from pnp.model.deck import Card
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.balance.draws import DrawChoice, chosen_draw
from pnp.studio.workspace import Workspace

#: As many cards are shown of one hand, pile or bar, and the hands of as many players.
_MOST_CARDS, _MOST_SEATS = 60, 10


@view("balance/hands")
def hands(workspace: Workspace, choice: DrawChoice, seed: int) -> Json:
    table, pile, cards, choices = chosen_draw(workspace, choice)
    dealt = table.sample(Random(seed))
    if pile:
        [rest] = dealt[pile]
        seats, rest = [[_stack_as_json("Hand", rest[:cards])]], rest[cards:]
    else:
        seats = [
            [_stack_as_json(stack.shown, dealt[stack][seat]) for stack in table.dealt]
            for seat in range(min(table.players, _MOST_SEATS))
        ]
        pile = table.pile_dealt_from
        [rest] = dealt[pile] if pile else [[]]
    return {"choices": choices, "seats": seats, "pile": pile and _stack_as_json(pile.shown, rest)}


def cards_as_json(cards: Sequence[Card]) -> list[Json]:
    return [{"id": card.id, "name": card.shown_label, "count": card.count} for card in cards[:_MOST_CARDS]]


def _stack_as_json(name: str, cards: Sequence[Card]) -> Json:
    return {"name": name, "size": len(cards), "cards": cards_as_json(cards)}
