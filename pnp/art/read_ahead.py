"""While one picture is checked, other cores check those that the next cards name."""

import contextlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pnp.art.bitmap_files import CheckedFile, check_file
from pnp.model import limits
from pnp.model.findings import Invalid
from pnp.model.threads import in_background, thread_count
from pnp.project.files import read_file


class ReadAhead:
    """It only guesses at what will be wanted, so it reports nothing: a file at fault is read again."""

    def __init__(self, names: Iterable[str], find: Callable[[str], Path | None]) -> None:
        self._names, self._find = list(dict.fromkeys(names)), find
        self._positions = {name: position for position, name in enumerate(self._names)}
        self._begun: set[str] = set()
        self._results: dict[Path, Callable[[], CheckedFile]] = {}

    def begin_after(self, name: str) -> None:
        self._begun.add(name)
        start = self._positions.get(name, len(self._names)) + 1
        for later in self._names[start : start + thread_count()]:
            if later not in self._begun:
                self._begun.add(later)
                with contextlib.suppress(Invalid):
                    if path := self._find(later):
                        self._results[path] = in_background(partial(_check, path))

    def take(self, path: Path) -> CheckedFile | None:
        try:
            return self._results.pop(path)() if path in self._results else None
        except Invalid:
            return None


def _check(path: Path) -> CheckedFile:
    return check_file(path.name, read_file(path, limits.PICTURE_FILE_BYTES))
