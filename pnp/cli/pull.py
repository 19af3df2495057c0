"""`pnp pull`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Refresh a deck's spreadsheets and pictures from their links.")
@options.decks
@showing_progress()
def pull(decks: tuple[str, ...], allow: tuple[Path, ...], variant: "Variant", as_json: bool) -> None:
    """Fetch each file of DECK that has a url:, such as a Google Sheets share link, and each linked picture.

    A link that fails leaves the old copy as it was. No other command fetches anything.
    """
    from pnp.cli.running import finish, guarded
    from pnp.commands.pull import pull_links
    from pnp.manifest.locate import default_decks

    with guarded(as_json):
        finish([pull_links(name, allow, variant) for name in decks or map(str, default_decks())], as_json)
