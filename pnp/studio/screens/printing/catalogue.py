"""What can be made besides the sheets, and with which options: a proof, a release, a playtest, an export."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pnp.commands.playtest import PlaytestOptions
from pnp.commands.release.options import ReleaseOptions
from pnp.commands.report import Report
from pnp.export.exporter import Exporter, Option
from pnp.export.options import ExportOptions
from pnp.export.registry import exporters
from pnp.games.playtest import BOTS
from pnp.model import limits
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Invalid, too_large
from pnp.project.schema import parse_whole
from pnp.rules.load import read_rules
from pnp.studio.builds.tasks import BuildSource, make_export, make_playtest, make_proof, make_release
from pnp.studio.endpoints import Json
from pnp.studio.screens.printing.choices import typed
from pnp.studio.screens.printing.wording import reworded_refusal
from pnp.studio.workspace import Workspace

Maker = Callable[[BuildSource], Report]

_PLAYTEST_OPTIONS = (
    Option("players", "By default 4, or the nearest that the rules allow.", "N", int),
    Option("games", "More games give surer figures.", "N", int),
    Option("bot", "Whether the bots play to win, or make any move.", "|".join(BOTS), label="Bots"),
    Option("seed", "The same number gives the same games.", "N", int),
)
_RELEASE_OPTIONS = (Option("paper", "In place of A4 and Letter, such as: a3, tabloid", "SIZES"),)


class Makeable(NamedTuple):
    name: str
    title: str
    summary: str
    #: Takes the options that were given, by name, or raises `Invalid`.
    maker: Callable[[Json], Maker]
    options: tuple[Option, ...] = ()
    #: Has what each option is when it is not given, as attributes.
    usual: object = None

    @property
    def labels(self) -> dict[str, str]:
        return {each.name: each.label or each.name.replace("_", " ").capitalize() for each in self.options}

    def as_json(self) -> Json:
        options = list(map(self._described, self.options))
        return {"name": self.name, "title": self.title, "summary": self.summary, "options": options}

    def _described(self, option: Option) -> Json:
        usual = getattr(self.usual, option.name) if self.usual else None
        # The control shows what is usual, and cannot be given with no value, as a flag can.
        about = option.help if usual is None else re.sub(r" \(default: .*\)", "", option.help)
        return {
            "name": option.name,
            "label": self.labels[option.name],
            "help": about.replace(": this much, or else", ", such as"),
            "switch": not option.value,
            "choices": _choices(option),
            "usual": "" if usual is None else str(usual),
        }

    def with_options(self, given: Mapping[str, str]) -> Maker:
        """`given` has the text of each control, which for a switch is "true" or "false". Raises `Invalid`."""
        stated = [(option, text) for option in self.options if (text := typed(given.get(option.name, "")))]
        try:
            return self.maker({each.name: _read(each, text, self.labels[each.name]) for each, text in stated})
        except Invalid as problem:
            raise reworded_refusal(problem, self.labels) from None


def catalogue(workspace: Workspace) -> dict[str, Makeable]:
    about_proof = (
        "Each card beside its back, with the totals and findings. To read through, or to send round."
    )
    about_release = "One zip to publish: A4 and Letter, colour and low ink, in every language."
    about_playtest = "Bots play your game many times, and report how it plays."
    playtest = Makeable(
        "playtest", "Playtest", about_playtest, _playtest, _PLAYTEST_OPTIONS, PlaytestOptions()
    )
    everything = [
        Makeable("proof", "Proof", about_proof, lambda _: make_proof),
        Makeable("release", "Release", about_release, _release, _RELEASE_OPTIONS),
        *([playtest] if _has_engine(workspace) else []),
        *map(_makeable, exporters().values()),
    ]
    return {each.name: each for each in everything}


def _makeable(exporter: Exporter) -> Makeable:
    def maker(stated: Json) -> Maker:
        exporter.check_options(options := ExportOptions(**stated))
        if options.install_dir is not None:
            _check_saved_objects(str(options.install_dir))
        return partial(make_export, target=exporter.name, options=options)

    name = exporter.name
    return Makeable(name, exporter.title or name, exporter.summary, maker, exporter.options, ExportOptions())


def _check_saved_objects(name: str) -> None:
    """Outside the project, an export from the studio may write only there, or in the Saves round it."""
    folder = os.path.expanduser(name)  # noqa: PTH111
    # Unlike Path's, these take any text without raising an error.
    if not (os.path.isdir(folder) and "Saved Objects" in Path(folder).resolve().parts):  # noqa: PTH112
        remedy = "Give the whole path of Tabletop Simulator's Saves/Saved Objects folder, or leave it blank."
        raise Invalid("--install-dir is not a Saved Objects folder", remedy, "outside-project")


def _release(stated: Json) -> Maker:
    return partial(make_release, options=ReleaseOptions(paper=Value(stated.get("paper", "")).names))


def _playtest(stated: Json) -> Maker:
    options = PlaytestOptions(**stated)
    if options.games < 1:
        raise Invalid("a playtest needs at least one game", "Give a number such as 1000.")
    if options.games > limits.GAMES_IN_A_PLAYTEST:
        raise too_large("that is too many games", limits.GAMES_IN_A_PLAYTEST, "A few thousand are enough.")
    return partial(make_playtest, options=options)


def _has_engine(workspace: Workspace) -> bool:
    try:
        rules, _ = read_rules(workspace.shown, workspace.project)
    except DeckError:
        return False
    return bool(rules and rules.engine)


def _choices(option: Option) -> list[str]:
    return option.value.split("|") if "|" in option.value else []


def _read(option: Option, text: str, label: str) -> Any:
    if not option.value:
        return text == "true"
    if (choices := _choices(option)) and text not in choices:
        raise Invalid(f"“{label}” cannot be '{text}'", f"Choose {' or '.join(choices)}.")
    try:
        return parse_whole(text) if option.kind is int else option.kind(text)
    except ValueError:
        raise Invalid(f"“{label}” cannot be '{text}'", "Give a number, such as 4.") from None
