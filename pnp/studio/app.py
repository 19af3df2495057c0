"""`pnp studio`: holds the open project, and does the page's work on it, the most pressing first."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from pnp.model.progress import reporting_progress
from pnp.model.variant import Variant
from pnp.studio.jobs import LONGEST_WAIT_SECONDS, JobQueue
from pnp.studio.news import News
from pnp.studio.recent import note_opened
from pnp.studio.tabs import OpenTabs
from pnp.studio.workspace import OUTSIDE, Workspace

#: After a change the page asks for the card in hand, which must not wait for a check of the whole deck.
_SETTLE_SECONDS = 0.12
#: While the deck is worked on, a request waits so long at each read and write. Python's own is 0.005.
_TURN_SECONDS = 0.0005


class _Interrupted(BaseException):
    """A check gives way. The sides that it has laid out are kept for its next try."""


class Studio:
    """One thread keeps calling `step` until `has_quit`. The server's threads use `jobs` and `news`."""

    def __init__(self, allowed: Sequence[Path] = ()) -> None:
        self.jobs = JobQueue()
        self.news = News(project=None, files=0, revision="", busy=False, undo="", redo="")
        self.workspace: Workspace | None = None
        #: Where the studio was started. The current folder follows the open project.
        self.started_in = Path.cwd()
        self.has_quit = False
        self.tabs = OpenTabs()
        #: What is to be ended with the studio, such as a build that is under way.
        self.on_close = ExitStack()
        self._allowed = [folder.absolute() for folder in allowed]
        self._quiet_since = 0.0
        sys.setswitchinterval(_TURN_SECONDS)

    def open(self, manifest: Path, variant: Variant = Variant()) -> Workspace:
        """Raises `DeckError` for a `variant` that the deck lacks."""
        workspace = Workspace(manifest.resolve(), self._allowed, self.jobs.wake)
        # Findings then name files as the designer knows them, and builds go to the project's output/.
        os.chdir(workspace.project.root)
        if self.workspace:
            self.workspace.close()
        self.workspace = workspace
        workspace.show(variant)
        note_opened(workspace.project.path)
        self._publish()
        return workspace

    def step(self) -> None:
        """Do one piece of work, or wait a moment for one."""
        workspace, wait = self.workspace, LONGEST_WAIT_SECONDS
        if workspace and not self.jobs.has_urgent:
            workspace.pictures.paint_ahead()
        if workspace and workspace.live.has_changed():
            self._note_outside_change(workspace)
        if workspace and not workspace.is_checked and not self.jobs.has_urgent:
            if workspace.read_ahead():
                self._quiet_since = time.monotonic()
            wait = self._quiet_since + _SETTLE_SECONDS - time.monotonic()
            if wait <= 0:
                self._check(workspace)
        self.jobs.do_one(max(0, wait))

    def run(self, work: Callable[[], Any], *, trusts_watcher: bool = False) -> Any:
        """From a server's thread: have work done on the files as they are now, and tell the page.

        Looking at every file takes a while. What the page asks for again at each change may do without.
        """

        def job() -> Any:
            if not trusts_watcher and self.workspace and self.workspace.project.has_changed():
                self._note_outside_change(self.workspace)
            try:
                return work()
            finally:
                self._quiet_since = time.monotonic()
                self._publish()

        return self.jobs.hand_over(job)

    def close(self) -> None:
        self.on_close.close()
        if self.workspace:
            self.workspace.close()
        with suppress(OSError):
            os.chdir(self.started_in)

    def _note_outside_change(self, workspace: Workspace) -> None:
        workspace.note_change(OUTSIDE)
        self._quiet_since = time.monotonic()
        self._publish()

    def _check(self, workspace: Workspace) -> None:
        def between_cards(*_: object) -> None:
            if workspace.live.has_changed():
                self._note_outside_change(workspace)
                raise _Interrupted
            if self.jobs.has_urgent or self.has_quit:
                raise _Interrupted
            with reporting_progress(None):
                self.jobs.paint_one()

        with suppress(_Interrupted), reporting_progress(between_cards):
            workspace.check()
        self._publish()

    def _publish(self) -> None:
        if workspace := self.workspace:
            project = workspace.project
            self.news.tell(
                project={"id": workspace.id, "folder": str(project.folder), "file": project.path.name},
                variant=workspace.variant.as_json(),
                files=workspace.revision,
                revision=workspace.live.revision,
                busy=not workspace.is_checked,
                **workspace.history.labels,
            )
