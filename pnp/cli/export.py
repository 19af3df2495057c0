"""`pnp export`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.export.exporter import Exporter, Option
    from pnp.model.variant import Variant


class _Exports(click.Group):
    """Has a command for each exporter."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from pnp.export.registry import exporters

        return sorted(exporters())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from pnp.export.registry import exporters

        if (exporter := exporters().get(cmd_name)) is None:
            return None

        @click.command(exporter.name, help=exporter.summary)
        @options.together(options.decks, options.output, *map(_click_option, exporter.options))
        def command(**stated: Any) -> None:
            _run(exporter, **stated)

        return command


@click.group(cls=_Exports, short_help="Write files for a virtual table, a print shop or a Cricut.")
def export() -> None:
    """Lint each DECK, then write it for a virtual table, as images, for a print shop or for a Cricut."""


def _click_option(option: "Option") -> Any:
    flag = "--" + option.name.replace("_", "-")
    if not option.value:
        return click.option(flag, is_flag=True, help=option.help)
    if option.when_alone:
        return click.option(
            flag, is_flag=False, flag_value=option.when_alone, metavar=option.value, help=option.help
        )
    return click.option(flag, type=option.kind, metavar=option.value, help=option.help)


@showing_progress()
def _run(
    exporter: "Exporter",
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    output: Path,
    **stated: Any,
) -> None:
    from pnp.cli.running import run
    from pnp.commands.export import check_for_export, write_export
    from pnp.export.options import ExportOptions

    with options.usage_errors():
        given = {name: value for name, value in stated.items() if value is not None}
        chosen = ExportOptions(**given)
        exporter.check_options(chosen)
    write = partial(write_export, exporter=exporter, output=output, options=chosen)
    run(decks, allow, variant, as_json, partial(check_for_export, exporter=exporter, options=chosen), write)
