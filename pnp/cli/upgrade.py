"""`pnp upgrade`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Convert a project to the newest format.")
@options.decks
@showing_progress()
def upgrade(decks: tuple[str, ...], allow: tuple[Path, ...], variant: "Variant", as_json: bool) -> None:
    """Convert DECK to format 2, in place, changing only the lines concerned.

    Every card is compared before and after. If one would differ, nothing is written.
    """
    from pnp.cli.running import finish, guarded
    from pnp.commands.upgrade import upgrade_decks

    with guarded(as_json):
        finish(upgrade_decks(decks, allow, variant), as_json)
