"""`pnp icons`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.terminal import say, say_json

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Search the icons that text can show.")
@click.argument("word", default="", metavar="[WORD]")
@click.argument("deck", required=False, metavar="[DECK]")
@options.variant
@options.allow
@options.as_json
def icons(word: str, deck: str | None, allow: tuple[Path, ...], variant: "Variant", as_json: bool) -> None:
    """List the icons that WORD names or describes: pnp's own, and those of DECK and its icon sets.

    Put several words in quotes. With none, every icon is listed.
    """
    from pnp.cli.printing import show
    from pnp.cli.running import guarded
    from pnp.commands.icons import find_icons, why_none

    with guarded(as_json):
        listing = find_icons(word, deck, allow, variant)
        if as_json:
            decks = [report.as_json() for report in listing.reports]
            say_json({"icons": [icon._asdict() for icon in listing.icons], "decks": decks}, indent=2)
        else:
            show([report for report in listing.reports if not report.ok], as_json=False)
            for line in listing.lines():
                say(line)
            if not listing.icons:
                say(why_none(word), to_stderr=True)
        raise SystemExit(0 if all(report.ok for report in listing.reports) else 1)
