"""`pnp proof`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Write a PDF to review or send round.")
@options.decks
@options.output
@options.paper
@showing_progress()
def proof(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    paper: str | None,
) -> None:
    """Write proof.pdf for each DECK: its totals and findings, then each card beside its back.

    A deck with errors still gets its proof.
    """
    from pnp.cli.running import run
    from pnp.commands.proof import write_proof
    from pnp.model.printing import parse_paper
    from pnp.pipeline import check

    with options.usage_errors():
        chosen = None if paper is None else parse_paper(paper)
    run(
        decks,
        allow,
        variant,
        as_json,
        check,
        partial(write_proof, output=output, paper=chosen),
        despite_errors=True,
    )
