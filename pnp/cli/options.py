"""The arguments and options that commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object, and nothing else.")
allow = click.option(
    "--allow",
    multiple=True,
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Let the deck read a folder outside its project.",
)


def _add_to_variant(context: click.Context, option: click.Parameter, value: Any) -> None:
    from pnp.model.variant import Variant

    stated = context.meta.setdefault("pnp.variant", {})
    stated[option.name] = value
    try:
        context.params["variant"] = Variant.of(**stated)
    except ValueError as problem:
        raise click.BadParameter(str(problem)) from None


_part_of_variant = partial(click.option, expose_value=False, callback=_add_to_variant)
#: A command gets these three as one argument, `variant`.
variant = together(
    _part_of_variant("--edition", metavar="NAME", help="Take one of the manifest's editions."),
    _part_of_variant("--language", metavar="CODE", help="Show the deck in a translation, such as de."),
    _part_of_variant(
        "--where", multiple=True, metavar="FIELD=VALUE", help="Take only the cards that have this value."
    ),
)
decks = together(click.argument("decks", nargs=-1, metavar="[DECK]..."), variant, allow, as_json)
output = click.option(
    "-o",
    "--output",
    default="output",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Write here, not in output/.",
)
paper = click.option(
    "--paper", metavar="SIZE", help="a4 (default), letter, a3, a5, legal, tabloid, or 200x300mm."
)
flip = click.option("--flip", metavar="long|short", help="The edge on which the printer turns sheets over.")
sheets = together(
    paper,
    click.option(
        "--backs", metavar="duplex|fold|separate|none", help="Where the backs go (default: duplex)."
    ),
    flip,
    click.option("--bleed", metavar="LENGTH", help="How far colour runs past the cut (default: 3mm)."),
    click.option(
        "--gap", metavar="LENGTH", help="The space between cards (default: none); or across and down: 0x6mm."
    ),
    click.option(
        "--margin", metavar="LENGTH", help="How near the paper's edge a card may come (default: 5mm)."
    ),
    click.option(
        "--marks",
        metavar="ticks|crop|lines|none|silhouette",
        help="The cut marks (default: ticks). silhouette adds cut files.",
    ),
    click.option(
        "--mark-inset", metavar="LENGTH", help="Silhouette: from the edge to the marks (default: 10mm)."
    ),
    click.option("--mark-length", metavar="LENGTH", help="Silhouette: the marks' arms (default: 20mm)."),
    click.option("--mark-thickness", metavar="LENGTH", help="Silhouette: their lines (default: 0.5mm)."),
    click.option(
        "--counters", metavar="apart|shared", help="Whether square tokens share their cuts (default: apart)."
    ),
    click.option("--max-dpi", metavar="DPI", help="Scale finer pictures down to this (default: 600)."),
)
build = together(
    sheets,
    click.option("--offset", metavar="X,Y", help="Move the backs right and down, in mm (default: as saved)."),
    click.option("--changed", is_flag=True, help="Print only what has changed since `pnp printed`."),
    click.option(
        "--only", multiple=True, metavar="NAME", help="Print only the cards of this name, id or type."
    ),
    click.option("--low-ink", is_flag=True, help="Leave backgrounds white, and fade the art."),
    click.option("--watermark", metavar="TEXT", help="Stamp this across each face."),
)


@contextmanager
def usage_errors() -> Iterator[None]:
    """An option that cannot be read is wrong usage, and exits with 2."""
    try:
        yield
    except ValueError as problem:
        raise click.UsageError(str(problem)) from None
