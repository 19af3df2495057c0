"""`pnp preview`: one deck, checked again whenever its files change, and never written."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from http import HTTPStatus
from pathlib import Path

from pnp.commands.build_options import BuildOptions
from pnp.model.variant import Variant
from pnp.pipeline import load
from pnp.project.project import Project
from pnp.studio.jobs import JobQueue
from pnp.studio.live_deck import LiveDeck
from pnp.studio.news import News
from pnp.studio.server import FOR_GOOD, NOT_FOUND, Reply, Request, json_reply, page_files

_PICTURE = re.compile(r"/pictures/([0-9a-f]+)-([0-9]{1,4})\.png")


class Preview:
    """One thread keeps calling `step`, and the server's threads call `reply`."""

    def __init__(
        self, manifest: Path, allowed: Sequence[Path], options: BuildOptions, variant: Variant = Variant()
    ) -> None:
        self._jobs = JobQueue()
        self._live = LiveDeck(Project(manifest, allowed, variant), options, self._jobs.wake)
        self._news = News(revision="", busy=True)

    def step(self) -> None:
        """Do one piece of work, or wait a moment for one."""
        live = self._live
        if not live.revision or live.has_changed():
            self._news.tell(busy=True)
            live.check(partial(load, live.project))
            self._news.tell(revision=live.revision, busy=False)
        self._jobs.do_one()

    def close(self) -> None:
        self._live.close()

    def reply(self, request: Request) -> Reply:
        if request.method != "GET":
            return Reply(b"The preview changes nothing.", status=HTTPStatus.NOT_IMPLEMENTED)
        if request.path == "/news":
            return json_reply(self._news.after(request.query))
        if found := deck_reply(request.path, self._live, self._jobs, self._live.picture):
            return found
        return page_files().get("/index.html" if request.path == "/" else request.path, NOT_FOUND)


def deck_reply(
    path: str, live: LiveDeck, jobs: JobQueue, paint: Callable[[str, int], bytes | None]
) -> Reply | None:
    """Answer the routes that the studio has too."""
    if path == "/state":
        return Reply(live.state, "application/json")
    if path == "/sheets" and (sheets := jobs.hand_over(lambda: live.snapshot and live.snapshot.sheets)):
        return json_reply(sheets)
    asked = _PICTURE.fullmatch(path)
    if asked and (png := jobs.hand_over(partial(paint, asked[1], int(asked[2])), is_painting=True)):
        # Art is read as it is painted, and may have changed since the last good cards were named.
        return Reply(png, "image/png", caching="no-store" if live.is_stale else FOR_GOOD)
    return None
