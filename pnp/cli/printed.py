"""`pnp printed`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Record that a deck is printed, for `build --changed`.")
@options.decks
@click.option("--only", multiple=True, metavar="NAME", help="Record only the cards of this name, id or type.")
@click.option("--all", "whole", is_flag=True, help="Record every card, though the last build had --only.")
@click.option(
    "-o",
    "--output",
    default="output",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Where you built the sheets, if not in output/.",
)
@showing_progress()
def printed(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    only: tuple[str, ...],
    whole: bool,
    output: Path,
) -> None:
    """Record each DECK, as it is now, as the one on your table. The record lies beside the manifest."""
    from pnp.cli.running import run
    from pnp.commands.printed import check_for_record, write_record

    if only and whole:
        raise click.UsageError("Give --only or --all, not both.")
    run(
        decks,
        allow,
        variant,
        as_json,
        check_for_record,
        partial(write_record, output=output, only=only, whole=whole),
    )
