"""A deck as the page shows it: checked whole, with its last good cards kept through a broken save."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from typing import NamedTuple

from pnp.commands.build import check_for_build
from pnp.commands.build_options import BuildOptions
from pnp.model.deck import Deck
from pnp.model.findings import NOWHERE, DeckError, Finding, error, has_errors
from pnp.model.geometry import Point
from pnp.pipeline import Checked
from pnp.project.project import Project
from pnp.settings import saved_offsets
from pnp.studio.snapshot import Json, Snapshot, described
from pnp.studio.watcher import QUIET_MS, Watcher

# Network drives send no events, nor does a file that is unlocked, nor one saved before the watch began.
_LOOK_ANYWAY_SECONDS = 1
#: An edit must wait for a look to end, and with a thousand pictures that takes a while: so rest longer.
_REST_PER_LOOK, _LONGEST_REST_SECONDS = 30, 5


class _Printer(NamedTuple):
    """What the user's own settings say, or what is wrong with them."""

    offsets: dict[str, Point]
    findings: tuple[Finding, ...] = ()


class LiveDeck:
    def __init__(
        self,
        project: Project,
        options: BuildOptions,
        wake: Callable[[], None],
        *,
        fingerprints: bool = False,
        describe: Callable[[Finding], Json] = described,
        quiet_ms: int = QUIET_MS,
    ) -> None:
        """`wake` is called from another thread when a file may have changed. Reprints need `fingerprints`."""
        self.project, self.options, self._wake = project, options, wake
        self._fingerprints, self._describe = fingerprints, describe
        #: What the page shows, as JSON, and a name that stands for all of it. Blank until the first check.
        self.state, self.revision = b"{}", ""
        #: True while the cards on show are from before a broken save.
        self.is_stale = False
        self.snapshot: Snapshot | None = None
        self._printer = _read_printer()
        self._was_ever_whole = False
        self._next_look, self._was_woken = 0.0, False
        self._watcher = Watcher(self._look_soon, quiet_ms)

    def turn_to(self, project: Project) -> None:
        """Follow the same files in another variant, for which the last good cards are no stand-in."""
        self.project, self.snapshot, self._was_ever_whole = project, None, False

    def has_changed(self) -> bool:
        """Say whether a file or the printer's settings have, looking only when there is cause to."""
        if not self._was_woken and time.monotonic() < self._next_look:
            return False
        self._was_woken, start = False, time.monotonic()
        before, self._printer = self._printer, _read_printer()
        has_changed = self.project.has_changed() or self._printer != before
        # Counted from the end, as on a slow drive one look may take longer than the wait for the next.
        end = time.monotonic()
        rest = min(_REST_PER_LOOK * (end - start), _LONGEST_REST_SECONDS)
        self._next_look = end + max(rest, _LOOK_ANYWAY_SECONDS)
        return has_changed

    def check(self, read_deck: Callable[[], Deck]) -> None:
        is_whole = False
        try:
            checked = check_for_build(
                read_deck(), self.project, self.options, fingerprints=self._fingerprints
            )
            findings = checked.findings
            if _is_whole(checked) or not self._was_ever_whole:
                self.snapshot = Snapshot(checked, self._printer.offsets)
            is_whole = _is_whole(checked)
        except DeckError as problem:
            findings = problem.findings
        except Exception as problem:
            if os.environ.get("PNP_DEBUG"):
                raise
            remedy = "This is a fault in pnp. Please report it, with the change that you have just saved."
            findings = (error("internal-error", NOWHERE, f"{type(problem).__name__}: {problem}", remedy),)
        self._was_ever_whole |= is_whole
        self.is_stale = self._was_ever_whole and not is_whole
        self.state = json.dumps(
            {
                "deck": self.snapshot.deck if self.snapshot else None,
                "findings": [self._describe(finding) for finding in (*self._printer.findings, *findings)],
                "broken": not is_whole,
                "stale": self.is_stale,
            }
        ).encode()
        # The sheets also depend on the print settings and the offsets, which the state does not hold.
        printing = repr((self.snapshot and self.snapshot.settings, self._printer.offsets)).encode()
        self.revision = hashlib.sha256(self.state + printing).hexdigest()[:20]
        self._watcher.follow(self.project.folders)

    def picture(self, name: str, longer_side: int) -> bytes | None:
        return self.snapshot.pictures.picture(name, longer_side) if self.snapshot else None

    def close(self) -> None:
        self._watcher.close()

    def _look_soon(self) -> None:
        self._was_woken = True
        self._wake()


def _read_printer() -> _Printer:
    try:
        return _Printer(saved_offsets())
    except DeckError as problem:
        return _Printer({}, problem.findings)


def _is_whole(checked: Checked) -> bool:
    """Errors such as text that overflows leave a deck whole: its new cards are what the designer must see."""
    return checked.layout.is_complete and not has_errors(checked.deck.findings)
