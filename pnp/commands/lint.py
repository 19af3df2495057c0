"""`pnp lint`: all that is wrong with a deck, and all that a build with the same options would refuse."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.commands.build import check_for_build, printouts
from pnp.commands.build_options import BuildOptions
from pnp.commands.lint_editions import check_editions
from pnp.commands.lint_languages import check_other_languages
from pnp.commands.load import Loaded, project_of
from pnp.commands.print_run import print_run
from pnp.commands.report import Report
from pnp.commands.writing import check_decks
from pnp.lint.report import grouped
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, Place, error, has_errors
from pnp.pdf.embedding import check_embedding
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.settings import saved_offsets


class _Linted(NamedTuple):
    findings: tuple[Finding, ...]
    #: What a build would write, from the output folder.
    files: Sequence[Path] = ()


def lint_deck(deck: Deck, options: BuildOptions | None = None, *, expect: str | Path | None = None) -> Report:
    """Check a deck against its rules, and for a build with `options`. `expect` is a file of totals."""
    options, totals = options or BuildOptions(), Path(expect) if expect else None
    return Report.of(deck, grouped(_lint_every_variant(deck, project_of(deck), options, totals).findings))


def lint_project(
    deck: Deck, project: Project, options: BuildOptions | None = None, expect: Path | None = None
) -> Report:
    return Report.of(deck, _lint(deck, project, options or BuildOptions(), expect).findings)


def lint_decks(
    decks: Sequence[Loaded | Report], options: BuildOptions, expect: Path | None, output: Path | None
) -> list[Report]:
    """Also check what the command line adds to a build: several decks, saved settings and an output folder.

    Decks are often linted where nothing may be written, so that counts only if `output` is given.
    """
    reports, linted = check_decks(
        decks, lambda deck, project: _lint_every_variant(deck, project, options, expect)
    )
    for index, (findings, files) in linted.items():
        targets = [(output or Path("output")) / file for file in files]
        reports[index].findings = grouped(
            [*findings, *_check_targets(targets, must_be_writable=bool(output))]
        )
    if options.offset is None:
        try:
            saved_offsets()
        except DeckError as problem:
            reports[0].findings = (*problem.findings, *reports[0].findings)
    return reports


def _lint_every_variant(deck: Deck, project: Project, options: BuildOptions, expect: Path | None) -> _Linted:
    findings, files = _lint(deck, project, options, expect)

    def lint_edition(edition: Deck, its_project: Project) -> Sequence[Finding]:
        # An edition may lack the cards of --only, and a print record.
        return _lint(edition, its_project, replace(options, only=(), changed=False), None).findings

    of_editions = check_editions(deck, project, findings, lint_edition)
    return _Linted((*findings, *of_editions, *check_other_languages(deck, project, findings)), files)


def _lint(deck: Deck, project: Project, options: BuildOptions, expect: Path | None) -> _Linted:
    """Take a build's own steps, up to the painting."""
    findings: tuple[Finding, ...] = ()
    files = []
    try:
        checked = check_for_build(deck, project, options, expect)
        findings = checked.findings
        if not has_errors(findings):
            for printout in printouts(checked, print_run(checked, options), options, saved={}):
                files += [Path(deck.slug, name) for name in (printout.file_name, *printout.for_machine())]
                check_embedding(printout.pages)
    except DeckError as problem:
        findings = (*problem.findings, *findings)
    return _Linted(findings, files)


def _check_targets(targets: Sequence[Path], *, must_be_writable: bool) -> Iterator[Finding]:
    """Report what is in the way of writing these files."""
    # Unlike Path's own tests, these do not raise for a folder that may not be entered.
    is_folder, exists = os.path.isdir, os.path.lexists
    for target in targets:
        nearest = next(filter(exists, target.parents), target.parents[-1])
        if is_folder(target) and not os.path.islink(target):  # noqa: PTH114
            obstacle, message = target, "this is a folder, and a build needs its name for a file"
        elif not is_folder(nearest):
            obstacle, message = nearest, "this is not a folder, so a build cannot write in it"
        elif must_be_writable and not os.access(nearest, os.W_OK | os.X_OK):
            obstacle, message = nearest, "you may not write in this folder"
        else:
            continue
        yield error(
            "write-failed", Place(shown(obstacle)), message, "Move it, or choose another with --output."
        )
