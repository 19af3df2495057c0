"""`pnp odds`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant

_NUMBER = click.IntRange(0)


@click.command(short_help="Give the exact chance of a hand, or of the rules' deal.")
@options.decks
@click.option(
    "--of",
    multiple=True,
    metavar="FIELD=VALUE",
    help="The cards to hope for: type=Food, cost=1..3, or a card's name. Give it again to want both.",
)
@click.option(
    "--hand", type=click.IntRange(1), metavar="N", help="Draw this many (default: the rules' opening hand)."
)
@click.option(
    "--at-least", multiple=True, type=_NUMBER, metavar="K", help="By default 1. Once, or once for each --of."
)
@click.option("--at-most", multiple=True, type=_NUMBER, metavar="K", help="Once, or once for each --of.")
@click.option(
    "--pile",
    "piles",
    multiple=True,
    metavar="NAME",
    help="Draw from this pile, or all. Give it again to mix two.",
)
@click.option("--players", type=click.IntRange(1), metavar="N", help="Carry out the set-up for so many.")
@click.option("--until", multiple=True, metavar="NAME", help="Count the draws until this card turns up.")
@showing_progress()
def odds(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    of: tuple[str, ...],
    hand: int | None,
    at_least: tuple[int, ...],
    at_most: tuple[int, ...],
    piles: tuple[str, ...],
    players: int | None,
    until: tuple[str, ...],
) -> None:
    """Work out the chance that a hand from DECK holds certain cards.

    With no question, report what the setup in its rules deals, for each number of players; or else, or with
    --hand, what a hand from each pile holds.
    """
    from pnp.cli.running import finish, guarded
    from pnp.commands.load import load_decks
    from pnp.commands.odds import Asked, OddsOptions, work_out_odds
    from pnp.commands.report import Report

    if of and until:
        raise click.UsageError("--of and --until are two questions: ask one at a time.")
    if not of and (at_least or at_most or (hand and until) or (piles and not (hand or until))):
        raise click.UsageError("Say which cards you hope for, as in --of type=Food.")
    leasts, mosts = _for_each(of, at_least, "--at-least"), _for_each(of, at_most, "--at-most")
    asked = tuple(
        Asked(words, int(most is None) if least is None else least, most)
        for words, least, most in zip(of, leasts, mosts, strict=True)
    )
    stated = OddsOptions(of=asked, hand=hand, piles=piles, players=players, until=until)
    with guarded(as_json):
        loaded = load_decks(decks, allow, variant)
        finish(
            [each if isinstance(each, Report) else work_out_odds(*each, stated) for each in loaded], as_json
        )


def _for_each(of: Sequence[str], numbers: Sequence[int], flag: str) -> Sequence[int | None]:
    if len(numbers) not in (0, 1, len(of)):
        raise click.UsageError(f"Give {flag} once for all, or once for each --of, in the same order.")
    return numbers if len(numbers) == len(of) else [numbers[0] if numbers else None] * len(of)
