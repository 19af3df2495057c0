"""Writing files so that a folder ends up with all of its earlier files, or with all of the new ones.

A new file waits beside its target, in a folder that is locked. The swap sets the earlier files aside, marks
each folder, and moves the new files in. After a kill, whoever next locks a folder finishes the swap if the
mark is there, and undoes it if not.
"""

import contextlib
import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO, cast

from pnp.model.findings import DeckError, Place, error
from pnp.model.progress import announce
from pnp.project.locking import LOCK, FolderLock
from pnp.project.paths import shown
from pnp.project.rewriting import Rewrite
from pnp.project.signals import uninterrupted

_MARK = ".pnp-swap"
# A file that waits, or that was set aside, with its process's id.
_LEFTOVER = re.compile(r"\.(?P<target>.+)\.pnp-(?P<process>\d+)\.(?P<age>new|old)")
# Release 1.0.0's names could be a user's own backups, so they count only for what a build or export writes.
_OLDER_LEFTOVER = re.compile(
    r"\.(?P<target>.+\.(?:pdf|png|jpg|json)|index\.csv|\.pnp-export)\.\d+\.(?P<age>new|old)"
)
_SECONDS_BETWEEN_TRIES = 0.05

#: How many swaps this thread has completed, so that whoever is interrupted can say which files are there.
swaps_done: ContextVar[int] = ContextVar("swaps_done", default=0)


class Staging:
    """Files that wait under temporary names beside their targets, to be swapped in together."""

    def __init__(self) -> None:
        #: Each target's waiting file, or None if the target is to go.
        self._waiting: dict[Path, Path | None] = {}
        #: The targets that already hold what was written for them.
        self._unchanged: dict[Path, Rewrite] = {}
        self._locks: dict[Path, FolderLock] = {}
        self._made: list[Path] = []

    def hold(self, folder: Path) -> None:
        """Make a folder, wait until no other pnp writes there, and clear up after any that was killed."""
        if folder in self._locks:
            return
        with reporting(folder, is_folder=True):
            # Under another name it may be ours already, and we would wait for ourselves.
            if folder.exists() and (same := next(filter(folder.samefile, self._locks), None)):
                self._locks[folder] = self._locks[same]
                return
            self._locks[folder] = lock = FolderLock(folder)
            while not self._take(folder, lock):
                announce("Waiting for another pnp that is writing to the same folder")
                time.sleep(_SECONDS_BETWEEN_TRIES)
            if lock.is_exclusive:
                _recover(folder)

    def reserve(self, target: Path) -> Path:
        """Return where to write what will become `target`."""
        self.hold(target.parent)
        self._waiting[target] = waiting = _beside(target, "new")
        return waiting

    @contextlib.contextmanager
    def open(self, target: Path) -> Iterator[BinaryIO]:
        """Give a file to write in, which will become `target`."""
        waiting = self.reserve(target)
        with reporting(target), waiting.open("wb") as file:
            yield file

    @contextlib.contextmanager
    def rewrite(self, target: Path) -> Iterator[BinaryIO]:
        """As `open`, for a writer that never seeks. A target that has the same bytes only gets a new date."""
        with self.open(target) as new:
            if not (earlier := _open_earlier(target)):
                yield new
                return
            with earlier, Rewrite(earlier, new) as file:
                yield cast(BinaryIO, file)
                file.finish()
        if not file.differs:
            _discard(self._waiting.pop(target))
            self._unchanged[target] = file

    def write(self, target: Path, data: bytes) -> Path:
        with self.open(target) as file:
            file.write(data)
        return target

    def remove(self, target: Path) -> None:
        self.hold(target.parent)
        if target not in self._unchanged:
            self._waiting.setdefault(target, None)

    def commit(self) -> None:
        """Swap every file in, or, if one cannot be, put back those that were."""
        # No copy waits for these, and a long build leaves time to delete one or save over it.
        for target, rewrite in self._unchanged.items():
            with reporting(target):
                rewrite.check_is_untouched(target)
        arriving = {target: waiting for target, waiting in self._waiting.items() if waiting}
        if len(self._waiting) == len(arriving) == 1:
            # One step needs no way back. It may be the user's own list, which must never be missing.
            [(target, waiting)] = arriving.items()
            with reporting(target):
                waiting.replace(target)
        else:
            self._swap(arriving)
        # The dates tell the user, and `pnp printed`, which sheets were built last.
        for target in self._unchanged:
            with contextlib.suppress(OSError):
                os.utime(target)
        if self._waiting or self._unchanged:
            swaps_done.set(swaps_done.get() + 1)
        self._waiting.clear()
        self._unchanged.clear()
        self._made.clear()

    def close(self) -> None:
        """Remove whatever was not swapped in, and let others write."""
        for waiting in self._waiting.values():
            _discard(waiting)
        for lock in reversed(self._locks.values()):
            lock.release()
        for folder in reversed(self._made):
            with contextlib.suppress(OSError):
                folder.rmdir()
        self._waiting, self._unchanged, self._locks, self._made = {}, {}, {}, []

    def _take(self, folder: Path, lock: FolderLock) -> bool:
        def attempt() -> bool:
            with uninterrupted():
                self._made += reversed([each for each in (folder, *folder.parents) if not each.exists()])
                folder.mkdir(parents=True, exist_ok=True)
                return lock.take()

        try:
            return attempt()
        except (FileNotFoundError, PermissionError):
            # The last holder may be deleting the lock's file, or a folder that it left empty, just now.
            time.sleep(_SECONDS_BETWEEN_TRIES)
            return attempt()

    def _swap(self, arriving: dict[Path, Path]) -> None:
        marks = [folder / _MARK for folder in dict.fromkeys(target.parent for target in self._waiting)]
        earlier: dict[Path, Path | None] = {}
        try:
            for target in self._waiting:
                with reporting(target):
                    earlier[target] = old = _beside(target, "old") if target.is_file() else None
                    if old:
                        _set_aside(target, old, is_leaving=target not in arriving)
            for mark in marks:
                with reporting(mark.parent, is_folder=True):
                    mark.touch()
            for target, waiting in arriving.items():
                with reporting(target):
                    waiting.replace(target)
        except BaseException:
            for mark in marks:
                _discard(mark)
            for target, old in earlier.items():
                _restore(target, old)
            raise
        for spent in (*earlier.values(), *marks):
            _discard(spent)


@contextlib.contextmanager
def staged() -> Iterator[Staging]:
    """Collect files, and swap them in if the block ends well. A failure raises `DeckError`."""
    staging = Staging()
    try:
        yield staging
        announce("Putting the files in place")
        with uninterrupted(), contextlib.closing(staging):
            staging.commit()
    finally:
        with uninterrupted():
            staging.close()


def clear_up_under(top: Path) -> None:
    """Clear up at once after a pnp that was killed, in each folder that no other pnp is writing in."""
    with reporting(top, is_folder=True):
        _recover_together([path.parent for path in top.rglob(LOCK)])


def clear_up(*tops: Path) -> None:
    """Do so as far as can be, and only one folder down: these may be as large as the user's home."""
    with contextlib.suppress(OSError, DeckError):
        under = (path for top in tops for path in top.iterdir() if not path.is_symlink())
        _recover_together([folder for folder in {*tops, *under} if os.path.lexists(folder / LOCK)])


def _recover_together(folders: list[Path]) -> None:
    """A swap that had marked one of its folders is finished in all of them."""
    with contextlib.ExitStack() as locks:
        abandoned = []
        for folder in folders:
            locks.callback((lock := FolderLock(folder)).release)
            if lock.take() and lock.is_exclusive:
                abandoned.append(folder)
        marked = [folder for folder in abandoned if os.path.lexists(folder / _MARK)]
        swapping = {process for folder in marked for process in _writers_in(folder)}
        for folder in abandoned:
            if swapping & _writers_in(folder):
                (folder / _MARK).touch()
        for folder in abandoned:
            _recover(folder)


def _writers_in(folder: Path) -> set[str]:
    """Return the ids of the processes that have left files there."""
    return {match["process"] for path in folder.glob(".*") if (match := _LEFTOVER.fullmatch(path.name))}


def _recover(folder: Path) -> None:
    """Finish or undo the work of a pnp that was killed."""
    was_swapping = os.path.lexists(folder / _MARK)
    for path in list(folder.glob(".*")):
        if match := _LEFTOVER.fullmatch(path.name) or _OLDER_LEFTOVER.fullmatch(path.name):
            target = folder / match["target"]
            if match["age"] == "new":
                is_wanted = was_swapping
            else:
                is_wanted = not was_swapping and not os.path.lexists(target)
            if is_wanted:
                with reporting(target):
                    path.replace(target)
            else:
                _discard(path)
    _discard(folder / _MARK)


def _open_earlier(target: Path) -> BinaryIO | None:
    """Return the file at `target` if it could stay: one that is no link, and whose date we may set."""
    with contextlib.suppress(OSError):
        if target.is_file() and not target.is_symlink():
            return target.open("r+b")
    return None


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(f".{target.name}.pnp-{os.getpid()}.{suffix}")


def _set_aside(target: Path, old: Path, *, is_leaving: bool) -> None:
    """Where it can, give `target` a second name, so that it never stops existing. FAT drives have no links.

    Windows would link a file that a viewer holds open, and then not delete the link. A move fails at once.
    """
    if not is_leaving and sys.platform != "win32":
        with contextlib.suppress(OSError):
            old.hardlink_to(target)
            return
    target.replace(old)


def _restore(target: Path, old: Path | None) -> None:
    """An earlier file that cannot be put back stays under its second name, rather than be lost."""
    with contextlib.suppress(OSError):
        if old is None:
            target.unlink()
        elif target.exists() and old.samefile(target):
            old.unlink()
        else:
            old.replace(target)


def _discard(path: Path | None) -> None:
    if path:
        with contextlib.suppress(OSError):
            path.unlink()


@contextlib.contextmanager
def reporting(target: Path, *, is_folder: bool = False) -> Iterator[None]:
    """Turn the operating system's refusal to write `target` into a `DeckError`."""
    try:
        yield
    except OSError as problem:
        if problem.errno in (errno.ENOSPC, errno.EDQUOT):
            advice = "free some space"
        elif isinstance(problem, PermissionError) and not is_folder:
            advice = "close it in your viewer, and check that you may write to its folder"
        else:
            advice = "check the folder, or choose another"
        message = f"cannot write it ({problem.strerror}); {advice}. Earlier files are as they were"
        raise DeckError(error("write-failed", Place(shown(target)), message)) from problem
