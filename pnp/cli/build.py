"""`pnp build`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from pnp.cli import options


@click.command(short_help="Write the sheets to print and cut.")
@options.decks
@options.output
@options.sheets
@click.option("--offset", metavar="X,Y", default="0,0", help="Move the backs right and down, in millimetres.")
def build(
    decks: tuple[str, ...], allow: tuple[Path, ...], as_json: bool, output: Path, **stated: Any
) -> None:
    """Lint each DECK, then write its cards, and any tokens, rulebook and box, as PDFs."""
    from pnp.api.building import BuildOptions, check_for_build, write_build
    from pnp.cli.running import run

    with options.usage_errors():
        chosen = BuildOptions(**stated)
    run(
        decks,
        allow,
        as_json,
        partial(check_for_build, options=chosen),
        partial(write_build, output=output, options=chosen),
    )
