"""While one picture file is read and checked, other cores do so for those that the next cards name."""

import contextlib
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp.art.svg_source import is_svg
from pnp.model import limits
from pnp.model.findings import Invalid
from pnp.model.threads import in_background, thread_count
from pnp.project.files import read_file

if TYPE_CHECKING:
    from pnp.art.bitmap_files import CheckedFile

#: An SVG's content, or all that is kept of any other picture file.
PictureFile: TypeAlias = "bytes | CheckedFile"


class ReadAhead:
    """It only guesses at what will be wanted, so a fault counts only once its file is asked for."""

    def __init__(self, names: Callable[[], Iterable[str]], find: Callable[[str], Path | None]) -> None:
        """`find` gives the file that a name means, or None if it is not worth reading ahead."""
        self._list_names, self._find = names, find
        self._begun: set[str] = set()
        self._results: dict[Path, Callable[[], PictureFile]] = {}

    @cached_property
    def _names(self) -> list[str]:
        return list(dict.fromkeys(self._list_names()))

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self._names)}

    def begin_after(self, name: str) -> None:
        self._begun.add(name)
        start = self._positions.get(name, len(self._names)) + 1
        for later in self._names[start : start + thread_count()]:
            if later not in self._begun:
                self._begun.add(later)
                with contextlib.suppress(Invalid):
                    if path := self._find(later):
                        self._results[path] = in_background(partial(_read, path, later))

    def read(self, path: Path, name: str) -> PictureFile:
        """Raises `Invalid`."""
        if result := self._results.pop(path, None):
            # A file at fault is read again, as it may have been locked only for a moment.
            with contextlib.suppress(Invalid):
                return result()
        return _read(path, name)


def _read(path: Path, name: str) -> PictureFile:
    if is_svg(data := read_file(path, limits.PICTURE_FILE_BYTES)):
        return data
    from pnp.art.bitmap_files import check_file

    return check_file(name, data)
