"""`pnp stats`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Count and chart the cards by any field.")
@options.decks
@options.output
@click.option("--by", multiple=True, metavar="FIELD", help="Count by this field. Give it again for another.")
@click.option("--split", default="", metavar="FIELD", help="Divide each count by the values of this field.")
@showing_progress()
def stats(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    by: tuple[str, ...],
    split: str,
) -> None:
    """Count the copies in DECK that have each value of a field, and write the charts to stats.pdf.

    With no --by, it takes every field that sorts the cards into a few groups.
    """
    from pnp.analysis.stats_text import BLOCKS, PLAIN_MARKS
    from pnp.cli.running import run
    from pnp.cli.terminal import can_show
    from pnp.commands.stats import count_deck, write_stats

    write = partial(write_stats, output=output, marks=BLOCKS if can_show(BLOCKS) else PLAIN_MARKS)
    run(decks, allow, variant, as_json, partial(count_deck, by=by, split=split), write)
