"""`pnp build`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Write the sheets to print and cut.")
@options.decks
@options.output
@options.build
@showing_progress()
def build(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    **stated: Any,
) -> None:
    """Lint each DECK, then write its cards, and any tokens, rulebook and box, as PDFs."""
    from pnp.cli.running import guarded, run
    from pnp.commands.build import check_for_build, write_build
    from pnp.commands.build_options import BuildOptions
    from pnp.settings import saved_offsets

    with options.usage_errors():
        chosen = BuildOptions(**stated)
    with guarded(as_json):
        saved = saved_offsets() if chosen.offset is None and chosen.backs != "none" else {}
    run(
        decks,
        allow,
        variant,
        as_json,
        partial(check_for_build, options=chosen),
        partial(write_build, output=output, options=chosen, saved=saved),
    )
