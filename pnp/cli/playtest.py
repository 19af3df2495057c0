"""`pnp playtest`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Have bots play a deck, and report how it plays.")
@options.decks
@options.output
@click.option(
    "--players",
    type=click.IntRange(1),
    metavar="N",
    help="By default 4, or the nearest that the rules allow.",
)
@click.option(
    "--games", type=click.IntRange(1, 10_000_000), default=1000, metavar="N", help="By default 1,000."
)
@click.option("--seed", type=int, default=0, metavar="N", help="One seed gives one result.")
@click.option(
    "--bot", type=click.Choice(["sensible", "random", "helpful"]), default="sensible", help="Who plays."
)
@click.option("--against", metavar="OTHER", help="Compare with another version of the deck.")
@click.option(
    "--replay",
    type=click.IntRange(1),
    is_flag=False,
    flag_value=1,
    metavar="[N]",
    help="Tell game N move by move.",
)
@showing_progress()
def playtest(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    against: str | None,
    **stated: Any,
) -> None:
    """Play DECK many times with the engine that its rules name, and write playtest.pdf."""
    from pnp.cli.running import guarded, run
    from pnp.commands.load import load_variant
    from pnp.commands.playtest import PlaytestOptions, check_for_play, write_playtest

    if against and stated["replay"]:
        raise click.UsageError("--replay tells one game of one deck, so it does not go with --against.")
    with guarded(as_json):
        other = load_variant(against, allow, variant) if against else None
    write = partial(write_playtest, output=output, options=PlaytestOptions(**stated), against=other)
    run(decks, allow, variant, as_json, check_for_play, write)
