"""`pnp studio`"""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options, serving
from pnp.cli.terminal import say

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Design, edit and print a game in your browser.")
@click.argument("deck", required=False)
@options.variant
@options.allow
@serving.address_options
def studio(
    deck: str | None, allow: tuple[Path, ...], variant: "Variant", port: int | None, no_open: bool
) -> None:
    """Open the studio, with DECK or the deck in this folder if there is one."""
    from pnp.cli.running import guarded
    from pnp.manifest.locate import locate_deck, manifest_in
    from pnp.project.writing import clear_up
    from pnp.studio.app import Studio
    from pnp.studio.site import StudioSite

    with guarded(as_json=False), suppress(KeyboardInterrupt), ExitStack() as stack:
        app = Studio(allow)
        stack.callback(app.close)
        # A kill in the middle of a save may have left the manifest under another name.
        clear_up(Path(deck or ""))
        if manifest := locate_deck(deck) if deck else manifest_in(Path()):
            app.open(manifest, variant)
        elif variant.label:
            raise click.UsageError("--edition, --language and --where need a DECK.")
        site = StudioSite(app)
        address = f"{serving.serve(site.reply, port, stack)}{site.secret}/"
        say(f"The studio is at {address}")
        say("To stop, choose Quit on its page, or press Ctrl-C here.")
        if not no_open:
            serving.open_in_browser(address)
        while not app.has_quit:
            app.step()
