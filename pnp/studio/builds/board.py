"""The builds of one studio: those that are under way, and the last of each kind that has ended."""

import threading
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from pnp.commands.report import Report
from pnp.model.findings import Invalid
from pnp.model.variant import Variant
from pnp.studio.builds.child import BuildStep, Task
from pnp.studio.builds.process import BuildProcess
from pnp.studio.news import News

_STARTING = BuildStep("Starting")


class BuiltDeck(NamedTuple):
    """Each edition, language and selection has builds of its own."""

    manifest: Path
    variant: Variant


class Made(NamedTuple):
    """A build that wrote files. They are the only ones that the page may fetch."""

    report: Report
    #: In seconds since 1970.
    time: float


@dataclass
class Build:
    #: The last that wrote files: this one, or an earlier one whose files this has left as they were.
    made: Made | None
    id: str = field(default_factory=lambda: uuid4().hex)
    state: Literal["running", "cancelling", "done", "failed", "cancelled"] = "running"
    step: BuildStep = _STARTING
    report: Report | None = None
    process: BuildProcess | None = None


class BuildBoard:
    """Tells the page of each change, as `builds` in the news. A build goes on when another project opens."""

    def __init__(self, news: News) -> None:
        self._news = news
        self._builds: dict[tuple[BuiltDeck, str], Build] = {}
        self._changing = threading.Lock()

    def latest(self, deck: BuiltDeck, target: str) -> Build | None:
        return self._builds.get((deck, target))

    def start(self, deck: BuiltDeck, target: str, task: Task, output: Path) -> None:
        """Raises `Invalid`."""
        with self._changing:
            earlier = self.latest(deck, target)
            if earlier and earlier.process:
                raise Invalid("that is being made already", "Wait for it, or cancel it.", "under-way")
            build = Build(earlier.made if earlier else None)
            try:
                build.process = BuildProcess(
                    task, output, partial(self._stepped, build), partial(self._ended, build)
                )
            except OSError as problem:
                remedy = "Close other programs, and try again."
                raise Invalid(f"the work could not start ({problem.strerror})", remedy) from None
            self._builds[deck, target] = build
            self._publish()

    def cancel(self, deck: BuiltDeck, target: str) -> None:
        with self._changing:
            if (build := self.latest(deck, target)) and build.process:
                build.state = "cancelling"
                build.process.cancel()
                self._publish()

    def close(self) -> None:
        with self._changing:
            processes = [build.process for build in self._builds.values() if build.process]
        for process in processes:
            process.cancel()
        for process in processes:
            process.join()

    def _stepped(self, build: Build, step: BuildStep) -> None:
        with self._changing:
            build.step = step
            self._publish()

    def _ended(self, build: Build, report: Report | None) -> None:
        with self._changing:
            build.report, build.process = report, None
            # A proof is made despite errors.
            if report and (report.ok or report.files):
                build.state, build.made = "done", Made(report, time.time())
            else:
                build.state = "failed" if report else "cancelled"
            self._publish()

    def _publish(self) -> None:
        self._news.tell(builds=[_as_json(*key, build) for key, build in self._builds.items()])


def _as_json(deck: BuiltDeck, target: str, build: Build) -> dict[str, Any]:
    about = {
        "folder": str(deck.manifest.parent),
        "file": deck.manifest.name,
        "variant": deck.variant.as_json(),
    }
    return {**about, "target": target, "id": build.id, "state": build.state, **build.step._asdict()}
