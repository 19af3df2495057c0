"""The command line: the only package that prints or exits.

Each command is one thin file. It imports only click until it runs, so that `pnp --help` is instant.
"""

import gc
import io
import sys
from importlib import import_module

import click

from pnp import __version__

_COMMANDS = (
    *("new", "build", "cards", "lint", "preview", "proof", "printed"),
    *("calibrate", "export", "playtest", "pull", "schema"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"pnp.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("Stopped. Earlier files are as they were.", err=True)
            raise SystemExit(130) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="pnp")
def pnp() -> None:
    """Turn a card list into sheets to print, proofs, print-shop files and virtual-table objects.

    DECK is a folder, a manifest, a spreadsheet, or the name of a shipped game. With none, pnp takes
    deck.yaml here, or else every deck under decks/.
    """


def main() -> None:
    # A deck is millions of small values with hardly a cycle, so looking for cycles often is wasted work.
    gc.set_threshold(200_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        # Windows redirects output in a code page that lacks most of the world's card names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        pnp()
    finally:
        # Nor need Python look for them once more on its way out.
        gc.freeze()
