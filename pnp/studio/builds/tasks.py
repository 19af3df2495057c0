"""What a build's process can be given to do. Each goes through the steps of the command of the same job."""

import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pnp.commands.build import check_for_build, write_build
from pnp.commands.build_options import BuildOptions
from pnp.commands.calibrate import write_calibration
from pnp.commands.export import check_for_export, write_export
from pnp.commands.load import load_decks
from pnp.commands.playtest import PlaytestOptions, check_for_play, write_playtest
from pnp.commands.proof import write_proof
from pnp.commands.release.checking import check_for_release
from pnp.commands.release.options import ReleaseOptions
from pnp.commands.release.writing import write_release
from pnp.commands.report import Report
from pnp.commands.writing import Ready, write_decks
from pnp.export.options import ExportOptions
from pnp.export.registry import find_exporter
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Place, error
from pnp.model.geometry import Point
from pnp.model.printing import PrintSettings
from pnp.model.variant import Variant
from pnp.pipeline import Checked, check
from pnp.printed.selection import select
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.writing import Staging
from pnp.settings import saved_offsets


class BuildSource(NamedTuple):
    """The deck to read, and where its files go."""

    manifest: Path
    allowed: Sequence[Path]
    output: Path
    variant: Variant = Variant()

    def write(
        self,
        check: Callable[[Deck, Project], Ready],
        write: Callable[[Ready, Staging], Report],
        *,
        despite_errors: bool = False,
    ) -> Report:
        def check_folder_too(deck: Deck, project: Project) -> Ready:
            _refuse_links(self.output.resolve() / deck.slug)
            return check(deck, project)

        decks = load_decks([str(self.manifest)], self.allowed, self.variant)
        return write_decks(decks, check_folder_too, write, despite_errors=despite_errors)[0]


def _refuse_links(top: Path) -> None:
    """A project from someone else may come with links, which would lead a build's files anywhere."""
    below = (Path(parent, name) for parent, folders, _ in os.walk(top) for name in folders)
    for folder in chain([top], below):
        if Path(os.path.realpath(folder)) != folder:
            message = "this is a link to another folder, and the studio writes only in the output folder"
            raise DeckError(error("file-in-the-way", Place(shown(folder)), message, "Delete the link."))


def make_sheets(source: BuildSource, options: BuildOptions) -> Report:
    saved = saved_offsets() if options.offset is None else {}

    def write(checked: Checked, staging: Staging) -> Report:
        report = write_build(checked, staging, source.output, options, saved)
        # The screen already says all of the summary, beside the sheets that it is about.
        report.summary = []
        report.details = {
            "only": list(options.only),
            "looks": looks_of(checked, options.only),
            "printing": printing_of(checked, options, saved),
        }
        return report

    return source.write(partial(check_for_build, options=options, fingerprints=True), write)


def looks_of(checked: Checked, only: Sequence[str]) -> str:
    """Return a name that changes whenever one of these cards would have to be printed again."""
    every = checked.laid_out.pieces
    pieces = filter(select(only, checked.deck, pieces=every).takes_piece, every)
    looks = sorted((piece.face.fingerprint, piece.back.fingerprint, piece.card.count) for piece in pieces)
    return hashlib.sha256(repr(looks).encode()).hexdigest()


def printing_of(checked: Checked, options: BuildOptions, saved: Mapping[str, Point]) -> str:
    """Return a name that changes with those cards, and with how they are put on paper."""
    made_from = looks_of(checked, options.only), checked.settings, options, saved
    return hashlib.sha256(repr(made_from).encode()).hexdigest()


def make_proof(source: BuildSource) -> Report:
    return source.write(check, partial(write_proof, output=source.output, paper=None), despite_errors=True)


def make_playtest(source: BuildSource, options: PlaytestOptions) -> Report:
    report = source.write(check_for_play, partial(write_playtest, output=source.output, options=options))
    # The tables after the first blank line are set for a terminal, and are in the PDF too.
    report.summary = report.summary[: [*report.summary, ""].index("")]
    report.details = {}
    return report


def make_export(source: BuildSource, target: str, options: ExportOptions) -> Report:
    exporter = find_exporter(target)
    return source.write(
        partial(check_for_export, exporter=exporter, options=options),
        partial(write_export, exporter=exporter, output=source.output, options=options),
    )


def make_release(source: BuildSource, options: ReleaseOptions) -> Report:
    return source.write(
        partial(check_for_release, options=options), partial(write_release, output=source.output)
    )


def make_calibration(source: BuildSource, settings: PrintSettings, landscape: bool) -> Report:
    report = write_calibration(source.output, settings, landscape, None, "type them into the studio.")
    report.summary = []
    return report
