"""`pnp lint`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Check a deck against its rules, and for print.")
@options.decks
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--expect", type=click.Path(path_type=Path), metavar="FILE", help="Take totals from a JSON or YAML file."
)
@click.option("--github", is_flag=True, envvar="GITHUB_ACTIONS", help="Also print GitHub annotations.")
@click.option(
    "-o",
    "--output",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Check that a build could write here.",
)
@options.build
@showing_progress()
def lint(
    decks: tuple[str, ...],
    allow: tuple[Path, ...],
    variant: "Variant",
    as_json: bool,
    strict: bool,
    expect: Path | None,
    github: bool,
    output: Path | None,
    **stated: Any,
) -> None:
    """Report whatever would spoil a print run of each DECK.

    It takes the options of `pnp build`, and reports whatever a build with them would refuse.
    """
    from pnp.cli.printing import annotate, show
    from pnp.cli.running import guarded
    from pnp.commands.build_options import BuildOptions
    from pnp.commands.lint import lint_decks
    from pnp.commands.load import load_decks

    with options.usage_errors():
        chosen = BuildOptions(**stated)
    with guarded(as_json):
        reports = lint_decks(load_decks(decks, allow, variant), chosen, expect, output)
        show(reports, as_json, findings_to_stderr=False)
        if github and not as_json:
            annotate(reports)
    failing = ("error", "warning") if strict else ("error",)
    has_failed = any(finding.severity in failing for report in reports for finding in report.findings)
    raise SystemExit(1 if has_failed else 0)
