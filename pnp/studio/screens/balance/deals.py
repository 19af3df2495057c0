"""The report of the rules' deal, and writing a first deal for rules that have none."""

from fractions import Fraction

from pnp.analysis.deal_report import ASSUMPTIONS, GroupOdds, StackOdds, report_deal
from pnp.analysis.stacks import Stacks
from pnp.analysis.wording import BLANK_LABEL, percent, span
from pnp.model.findings import Invalid
from pnp.model.names import counted, excerpt, listed
from pnp.project.editing.edits import Data
from pnp.project.paths import shown
from pnp.rules.load import read_rules
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.balance.draws import DrawChoice, chosen_draw, deck_to_count
from pnp.studio.screens.game.totals import rules_file, save_rules
from pnp.studio.workspace import Workspace

_MOST_ROWS = 200


@view("balance/deal")
def deal(workspace: Workspace, choice: DrawChoice) -> Json:
    """Only the choice's number of players counts."""
    table, _, _, choices = chosen_draw(workspace, DrawChoice(choice.players))
    deck = table.deck
    rules, _ = read_rules(deck, workspace.project)
    counts = rules.player_counts if rules else ()
    return {
        "choices": choices,
        "report": _report(table) if table.is_set_up else None,
        "has_manifest": deck.has_manifest,
        "file": shown(deck.rules) if deck.rules else "",
        "line": rules.setup[0].place.line if rules and rules.setup else 1,
        "has_players": bool(counts),
        "piles": list(dict.fromkeys(card.pile for card in deck.cards if card.pile and card.count)),
    }


@action("balance/write-deal")
def write_deal(workspace: Workspace, cards: int, pile: str = "", fewest: int = 0, most: int = 0) -> None:
    """The numbers of players are written only if the rules have none."""
    rules, _ = read_rules(deck_to_count(workspace), workspace.project)
    if rules and rules.setup:
        raise Invalid("the rules have a set-up now", "Look at it as it is.", "changed-elsewhere")
    if cards < 1:
        raise Invalid("a hand has at least one card", "Type a larger number.")
    file, files = rules_file(workspace)
    players: Data = {"min": str(fewest), "max": str(most)}
    step: Data = {"deal": str(cards), **({"from": pile} if pile else {})}
    edits = [] if rules and rules.player_counts else [file.put(("players",), players)]
    edits.append(file.put(("setup",), [step]))
    save_rules(workspace, f"Deal {counted(cards, 'card')} to each player", file, edits, files)


def _report(table: Stacks) -> Json:
    report = report_deal(table)
    never = listed((excerpt(each.shown) for each in report.never_dealt), 12)
    return {
        "steps": table.describe_steps(),
        "stacks": list(map(_stack, report.stacks)),
        "notes": [*([f"No player can start with: {never}."] if never else []), *ASSUMPTIONS],
    }


def _stack(odds: StackOdds) -> Json:
    return {
        "title": odds.stack.title,
        "is_pile": odds.stack.kind == "pile",
        "size": span(*odds.size),
        "types": list(map(_row, odds.types[:_MOST_ROWS])),
        "names": list(map(_row, odds.names[:_MOST_ROWS])),
        "unlisted": max(0, len(odds.names) - _MOST_ROWS),
    }


def _row(odds: GroupOdds) -> Json:
    wait = odds.wait
    draws = [f"{float(wait.mean):,.1f}", f"{wait.draws_for(Fraction(9, 10)):,}"] if wait else []
    return {
        "label": odds.shown or BLANK_LABEL,
        "chance": float(odds.chance),
        "percent": percent(odds.chance),
        "figures": draws or [f"{float(odds.mean):.2f}"],
    }
