"""`pnp preview`"""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options, serving
from pnp.cli.terminal import say

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Watch a deck in your browser as you edit it.")
@click.argument("deck", required=False)
@options.variant
@options.allow
@serving.address_options
@options.sheets
def preview(
    deck: str | None,
    allow: tuple[Path, ...],
    variant: "Variant",
    port: int | None,
    no_open: bool,
    **stated: Any,
) -> None:
    """Show the cards, sheets and findings of DECK on a page that updates whenever you save a file."""
    from pnp.cli.running import guarded
    from pnp.commands.build_options import BuildOptions
    from pnp.manifest.locate import default_decks, locate_deck
    from pnp.project.paths import shown
    from pnp.studio.preview import Preview

    with guarded(as_json=False), suppress(KeyboardInterrupt), ExitStack() as stack:
        manifest, *others = [locate_deck(deck)] if deck else default_decks()
        with options.usage_errors():
            session = Preview(manifest, allow, BuildOptions(**stated), variant)
        stack.callback(session.close)
        address = serving.serve(session.reply, port, stack)
        say(f"Previewing {shown(manifest)} at {address}")
        if others:
            say(f"To see another deck, name it: pnp preview {others[0].parent.name}")
        say("Save a file to update the page. Press Ctrl-C to stop.")
        if not no_open:
            serving.open_in_browser(address)
        while True:
            session.step()
