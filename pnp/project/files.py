"""Reading files within the size limits, and remembering what was made of them."""

import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TypeVar

from pnp.model import limits
from pnp.model.findings import DeckError, Finding, Invalid, Place, with_earlier_findings
from pnp.project.disk import Disk
from pnp.project.nodes import Node, parse_yaml
from pnp.project.paths import shown
from pnp.project.schema import read_document
from pnp.project.size_limits import check_file_size
from pnp.project.text import decode

T = TypeVar("T")


class Files:
    """Reads any file that it is given. A deck's own go through its `Project`, which also confines them."""

    def __init__(self) -> None:
        self._disk = Disk()

    def read_bytes(self, path: Path, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
        """Return a file's content, or raise `Invalid`."""
        return self.read_with(path, partial(read_file, path, limit))

    def read_with(self, path: Path, read: Callable[[], T]) -> T:
        """Return what `read` makes of a file, or raise `Invalid` as it does, and take note of the file."""
        # Asked first, so that a save during the read shows as a change.
        self._disk.version(path)
        try:
            return read()
        except Invalid:
            self._disk.can_open(path)
            raise

    def read_text(self, path: Path) -> tuple[str, list[Finding]]:
        """Return a file's text, with `\\n` for every line end, or raise `DeckError`."""
        place = Place(shown(path))
        try:
            return decode(self.read_bytes(path), place)
        except Invalid as problem:
            raise DeckError(problem.at(place)) from None

    def read_yaml(self, path: Path) -> tuple[Node, list[Finding]]:
        """Raises `DeckError` if its structure is broken."""
        text, findings = self.read_text(path)
        with with_earlier_findings(findings):
            node, found = parse_yaml(text, shown(path))
        return node, findings + found

    def read_as(self, path: Path, cls: type[T]) -> tuple[T, list[Finding]]:
        """Read a whole YAML file into a dataclass, or raise `DeckError` if too little of it can be read."""
        node, findings = self.read_yaml(path)
        with with_earlier_findings(findings):
            document, found = read_document(node, cls)
        return document, findings + found

    def exists(self, path: Path) -> bool:
        return self._disk.version(path) is not None

    def entries_of(self, folder: Path, suffixes: tuple[str, ...] = ()) -> list[Path]:
        """Return all that a folder holds, or what ends in one of `suffixes`."""
        return [folder / name for name in self._disk.names_in(folder, suffixes)]

    def remember(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return what `make` gives, calling it again only once a file that it read or sought has changed."""
        return self._disk.cache.get(key, make)

    def remembers(self, key: Hashable) -> bool:
        return self._disk.cache.has(key)

    def ask(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """Call a function that reads files. What is remembered is made again only if its answer changes."""
        answer: T = self._disk.cache.ask((_answer, (question, *arguments)))
        return answer

    def refresh(self) -> None:
        """Look at the disk anew. Until then, each file counts as what it was when it was first read."""
        self._disk.begin_round()

    def has_changed(self) -> bool:
        """Say whether anything that was read or sought since the last `refresh` is now otherwise."""
        return self._disk.has_changed()

    def has_file_changed(self, path: Path) -> bool:
        """Say the same of one file."""
        return self._disk.version(path) != self._disk.version_now(path)

    @property
    def folders(self) -> set[Path]:
        """Those to watch, without their subfolders, in order to learn of any such change."""
        nearest = (next(filter(os.path.isdir, (each, *each.parents)), None) for each in self._disk.folders)
        return set(filter(None, nearest))


def read_file(path: Path, limit: int) -> bytes:
    """Return a file's content, or raise `Invalid`. No note is taken of it, so any thread may call this."""
    try:
        check_file_size(path.name, path.stat().st_size, limit)
        return path.read_bytes()
    except OSError as problem:
        raise Invalid(
            f"cannot read {shown(path)}: {problem.strerror}",
            "Check that it is there, and that no other program has it locked.",
            "unreadable-file",
        ) from None


def _answer(_: Disk, question: Callable[..., T], *arguments: Hashable) -> T:
    return question(*arguments)
