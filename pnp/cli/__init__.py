"""The command line: the only package that prints or exits.

Each command is one thin file. It imports only click until it runs, so that `pnp --help` is instant.
"""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

import click

from pnp import __version__
from pnp.cli.terminal import open_streams, output_failed, plain, say

_COMMANDS = (
    *("studio", "new", "build", "cards", "lint", "preview", "proof", "printed", "stats", "odds", "diff"),
    *("calibrate", "export", "release", "playtest", "icons", "pull", "translate", "upgrade", "schema"),
)
#: These keep every face until they end, and so make next to no garbage.
_LAY_OUT_ONCE = ("build", "lint", "proof", "printed", "export")


class _Stopped(KeyboardInterrupt):
    """Any signal to stop unwinds as Ctrl-C does, so that unfinished files and workers go."""

    def __init__(self, number: int) -> None:
        self.number = number


def _stop(number: int) -> None:
    # A playtest would wait for its workers to finish, and the signal may not have reached them.
    if active_children := getattr(sys.modules.get("multiprocessing"), "active_children", None):
        for worker in active_children():
            worker.terminate()
    raise _Stopped(number)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"pnp.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        from pnp.project.signals import on_stop
        from pnp.project.writing import swaps_done

        swaps_before = swaps_done.get()
        try:
            with on_stop(_stop):
                return super().invoke(ctx)
        except KeyboardInterrupt as stop:
            if swaps_done.get() == swaps_before:
                say("Stopped. Earlier files are as they were.", to_stderr=True)
            else:
                say("Stopped. The new files were already in place.", to_stderr=True)
            raise SystemExit(128 + (stop.number if isinstance(stop, _Stopped) else signal.SIGINT)) from None
        except click.UsageError as problem:
            # It may quote an argument, such as the name of a file that a wildcard matched.
            lines = problem.format_message().split("\n")
            if (safe := list(map(plain, lines))) != lines:
                raise click.UsageError("\n".join(safe), problem.ctx) from None
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="pnp")
def pnp() -> None:
    """Turn a card list into sheets to print, proofs, print-shop files and virtual-table objects.

    DECK is a folder, a manifest, a spreadsheet, or the name of a shipped game. With none, pnp takes
    deck.yaml here, or else every deck under decks/.
    """
    if click.get_current_context().invoked_subcommand in _LAY_OUT_ONCE:
        _import_parsers()


def _import_parsers() -> None:
    """Deep within other imports they take longer, as Python keeps growing and shrinking its stack there."""
    # The command itself will say what is wrong with a broken one.
    with suppress(ImportError):
        for library in ("yaml", "jinja2", "chardet"):
            import_module(library)


def collect_garbage_seldom(new_values: int = 200_000) -> None:
    """A deck is millions of small values with hardly a cycle, so looking for cycles often is wasted work."""
    gc.set_threshold(new_values, 20, 100)


def _get_ready(command: str) -> None:
    if command not in _LAY_OUT_ONCE:
        collect_garbage_seldom()
        return
    from pnp.text.default_font import unpack_default_font

    # Another core unpacks the font while this one imports.
    unpack_default_font()
    collect_garbage_seldom(5_000_000)
    # A thread that checks a picture needs Python only for moments, and would wait 5 ms for each.
    sys.setswitchinterval(0.0003)


def main() -> None:
    _get_ready("".join(sys.argv[1:2]))
    open_streams()
    try:
        pnp()
    except OSError as problem:
        # click prints the help and the version itself. Every other such error has become a finding.
        if os.environ.get("PNP_DEBUG"):
            raise
        output_failed(problem)
    finally:
        # Nor need Python look for them once more on its way out.
        gc.freeze()
