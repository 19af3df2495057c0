"""What the designer has chosen to draw from, and what else there is to choose."""

from typing import NamedTuple

from pnp.analysis.questions import USUAL_HAND
from pnp.analysis.stacks import Stack, Stacks
from pnp.analysis.wording import left_out
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Invalid, has_errors
from pnp.rules.load import read_rules
from pnp.rules.schema import Rules
from pnp.studio.advice import described_for_studio
from pnp.studio.endpoints import Json
from pnp.studio.workspace import Workspace

_USUAL_PLAYERS = 4


class DrawChoice(NamedTuple):
    """As the page keeps it. An edit may have outdated any of it."""

    players: int = 0
    after_setup: bool = True
    #: Blank for the opening hand.
    pile: str = ""
    #: How many are drawn from a pile. With 0, a usual hand.
    cards: int = 0


class ChosenDraw(NamedTuple):
    table: Stacks
    #: None for the opening hand.
    pile: Stack | None
    cards: int
    #: For the page's controls.
    choices: Json


def deck_to_count(workspace: Workspace) -> Deck:
    """Return the chosen cards. Counts of a deck that was only partly read would mislead, and are refused."""
    deck = workspace.read_in(workspace.variant)
    if has_errors(deck.findings):
        raise DeckError(*deck.findings)
    if not deck.total:
        raise Invalid("there are no cards to count", "Add some in Cards.", "no-cards")
    return deck


def chosen_draw(workspace: Workspace, choice: DrawChoice) -> ChosenDraw:
    """Follow the choice as far as the deck and its rules still allow."""
    deck = deck_to_count(workspace)
    rules, findings = read_rules(deck, workspace.project)
    counts = list(rules.player_counts) if rules and rules.setup else []
    players = min(counts or [1], key=lambda count: abs(count - (choice.players or _USUAL_PLAYERS)))
    try:
        if has_errors(findings):
            raise DeckError(*findings)
        set_up, fault = _set_up(deck, rules, players), None
    except DeckError as problem:
        set_up, fault = None, next(each for each in problem.findings if each.severity == "error")
    except Invalid as problem:
        set_up, fault = None, problem.at(rules.place if rules else deck.place)
    sources: list[tuple[Stacks, Stack | None]] = [(set_up, None)] if set_up and set_up.dealt else []
    for table in filter(None, (set_up, Stacks(deck))):
        sources += [(table, pile) for pile in table.piles if table.size_of(pile)[0]]
    listed = [{"after_setup": table.is_set_up, "pile": pile.name if pile else ""} for table, pile in sources]
    asked = {"after_setup": choice.after_setup, "pile": choice.pile}
    index = listed.index(asked) if asked in listed else 0
    table, pile = sources[index]
    most = table.size_of(pile)[0] if pile else 0
    cards = min(choice.cards if choice.cards > 0 else USUAL_HAND, most)
    choices = {
        "player_counts": counts,
        "players": players,
        "sources": listed,
        "shown_piles": [pile.shown if pile else "" for _, pile in sources],
        "source": index,
        "cards": cards,
        "most": most,
        "fault": fault and described_for_studio(fault),
        "left_out": left_out(deck),
    }
    return ChosenDraw(table, pile, cards, choices)


def _set_up(deck: Deck, rules: Rules | None, players: int) -> Stacks | None:
    """Raises `DeckError` or `Invalid` if it cannot be carried out."""
    if not rules or not rules.setup:
        return None
    table = Stacks(deck, rules, players)
    # Some shortages, and odds that take too long, come to light only as a stack is worked out.
    for stack in table.all:
        table.size_of(stack)
    return table
