"""`pnp diff`"""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Say what changed between two versions.")
@click.argument("old")
@click.argument("new", required=False)
@options.variant
@options.allow
@options.as_json
@options.output
@options.paper
@showing_progress()
def diff(
    old: str,
    new: str | None,
    variant: "Variant",
    allow: tuple[Path, ...],
    as_json: bool,
    output: Path,
    paper: str | None,
) -> None:
    """List what changed from OLD to NEW, and write diff.pdf, which shows each card before and after.

    NEW is a deck: by default, the one here. OLD is another deck, or a git revision of NEW, such as HEAD,
    HEAD~3 or a tag.
    """
    from pnp.cli.running import run
    from pnp.commands.diff import compare_deck, write_diff
    from pnp.model.printing import parse_paper

    with options.usage_errors():
        write = partial(write_diff, output=output, paper=None if paper is None else parse_paper(paper))
    with ExitStack() as cleanup:
        compare = partial(compare_deck, old=old, cleanup=cleanup)
        run([new] if new else [], allow, variant, as_json, compare, write, despite_errors=True)
