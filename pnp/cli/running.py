"""How every command ends: in reports and an exit status, whatever went wrong."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import click

from pnp.cli.printing import show
from pnp.commands.load import load_decks
from pnp.commands.report import Report
from pnp.commands.writing import Ready, write_decks
from pnp.model.deck import Deck
from pnp.model.findings import NOWHERE, DeckError, error
from pnp.model.variant import Variant
from pnp.project.project import Project
from pnp.project.writing import Staging


def run(
    names: Sequence[str],
    allow: Sequence[Path],
    variant: Variant,
    as_json: bool,
    check: Callable[[Deck, Project], Ready],
    write: Callable[[Ready, Staging], Report],
    *,
    despite_errors: bool = False,
) -> NoReturn:
    """Write the files of every deck, or, if any has an error, of none; then report and exit."""
    with guarded(as_json):
        finish(
            write_decks(load_decks(names, allow, variant), check, write, despite_errors=despite_errors),
            as_json,
        )


def finish(reports: Sequence[Report], as_json: bool) -> NoReturn:
    show(reports, as_json)
    raise SystemExit(0 if all(report.ok for report in reports) else 1)


@contextmanager
def guarded(as_json: bool) -> Iterator[None]:
    """Whatever goes wrong ends in a message, and never in a traceback."""
    try:
        yield
    except DeckError as problem:
        finish([Report(name="", findings=problem.findings)], as_json)
    except (click.ClickException, click.Abort):
        raise
    except Exception as problem:
        if os.environ.get("PNP_DEBUG"):
            raise
        remedy = "This is a fault in pnp. Please report it, with what PNP_DEBUG=1 makes it print."
        finding = error("internal-error", NOWHERE, f"{type(problem).__name__}: {problem}", remedy)
        finish([Report(name="", findings=(finding,))], as_json)
