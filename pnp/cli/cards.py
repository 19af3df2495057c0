"""`pnp cards`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Show a deck as it was read.")
@options.decks
@showing_progress()
def cards(decks: tuple[str, ...], allow: tuple[Path, ...], variant: "Variant", as_json: bool) -> None:
    """List the cards of DECK with their counts, their shares of their piles, and the totals by type."""
    from pnp.cli.running import finish, guarded
    from pnp.commands.cards import list_cards
    from pnp.commands.load import load_decks
    from pnp.commands.report import Report

    with guarded(as_json):
        finish(
            [
                each if isinstance(each, Report) else list_cards(each.deck)
                for each in load_decks(decks, allow, variant)
            ],
            as_json,
        )
