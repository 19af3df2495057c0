"""`pnp release`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Write one zip of the whole game, to publish.")
@options.decks
@options.output
@click.option(
    "--paper", multiple=True, metavar="SIZE", help="Take this paper, not a4 and letter. Repeat it for more."
)
@showing_progress()
def release(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    paper: tuple[str, ...],
) -> None:
    """Lint each DECK in every language, then write NAME-VERSION.zip.

    It holds the game for A4 and Letter, in colour and in low ink, with a cover page, the rulebook as a
    booklet too, and pictures for the game's page.
    """
    from pnp.cli.running import run
    from pnp.commands.release.checking import check_for_release
    from pnp.commands.release.options import ReleaseOptions
    from pnp.commands.release.writing import write_release

    with options.usage_errors():
        chosen = ReleaseOptions(paper=paper)
    run(
        decks,
        allow,
        variant,
        as_json,
        partial(check_for_release, options=chosen),
        partial(write_release, output=output),
    )
