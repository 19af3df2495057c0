"""A deck as it was at a git revision, copied out of its repository, which is only read."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.names import counted, excerpt, nearest, suggest
from pnp.project.writing import reporting

_LINK = b"120000"
_CHUNK_BYTES = 2**20
#: What follows a name in such as `main~2` or `main@{yesterday}`.
_STEPS_BACK = re.compile(r"(?=[~^]|@\{)")


class _Blob(NamedTuple):
    id: bytes
    size: int
    path: PurePosixPath
    is_link: bool


class Repository:
    """Every method raises `Invalid`. git gets no text of the user's as an argument, and runs no filter."""

    def __init__(self, folder: Path) -> None:
        """Find the repository that holds `folder`."""
        program = shutil.which("git")
        # Windows looks in the current folder first, which may be a stranger's deck.
        if not program or not Path(program).is_absolute():
            remedy = "To compare with a git revision, install git. Or name a copy of the earlier deck."
            raise Invalid("git is not installed", remedy, "no-git")
        # A partial clone would otherwise go online for the files that it lacks.
        self._command = [program, "-c", "protocol.allow=never", "--literal-pathspecs"]
        self.top = folder
        self.top = Path(os.fsdecode(self._run("rev-parse", "--show-toplevel").rstrip(b"\r\n"))).resolve()

    def commit(self, revision: str) -> str:
        """Return the id of the commit that a branch, a tag or such as `HEAD~2` stands for."""
        if found := self._look_up(revision):
            return found
        name, *steps = _STEPS_BACK.split(revision, maxsplit=1)
        if steps and (start := self._look_up(name)):
            number = int(self._run("rev-list", "--count", "--first-parent", start))
            remedy = f"{name} has {counted(number - 1, 'commit')} before it."
        elif self._look_up(before_path := revision.partition(":")[0]):
            remedy = f"Did you mean '{before_path}'? pnp finds the deck in the revision itself."
        elif not self._look_up("HEAD"):
            remedy = "Nothing has been committed yet."
        else:
            listed = self._run("for-each-ref", "--sort=-creatordate", "--format=%(refname:short)")
            names = ["HEAD", *listed.decode(errors="replace").split()]
            near = nearest(name, names)
            remedy = f"Did you mean '{near}{''.join(steps)}'?" if near else suggest(name, names)
        raise Invalid(
            f"there is no deck or git revision called '{excerpt(revision)}'", remedy, "unknown-revision"
        )

    def copy_out(self, commit: str, folder: Path, target: Path) -> None:
        """Write in `target` all that a commit has under one of the repository's folders."""
        inner = PurePosixPath(folder.relative_to(self.top).as_posix())
        blobs = [each._replace(path=each.path.relative_to(inner)) for each in self._blobs(commit, inner)]
        _check_size(blobs)
        blobs = [each for each in blobs if (target / each.path).resolve().is_relative_to(target.resolve())]
        links: dict[Path, str] = {}
        with self._start("cat-file", "--batch") as git, reporting(target, is_folder=True):
            assert git.stdin and git.stdout
            for blob in blobs:
                git.stdin.write(blob.id + b"\n")
                git.stdin.flush()
                if not git.stdout.readline().startswith(blob.id + b" blob"):
                    raise _unreadable(blob)
                (path := target / blob.path).parent.mkdir(parents=True, exist_ok=True)
                if blob.is_link:
                    links[path] = os.fsdecode(git.stdout.read(blob.size))
                else:
                    _copy(git.stdout, blob, path)
                git.stdout.readline()
        # They come last, so that nothing is written through one. Windows may allow none.
        for path, to in links.items():
            with suppress(OSError, ValueError):
                path.symlink_to(to)

    def _look_up(self, revision: str) -> str:
        if not revision or not revision.isprintable():
            return ""
        answer = self._run("cat-file", "--batch-check", given=f"{revision}^{{commit}}\n", may_fail=True)
        return found[1].decode() if (found := re.fullmatch(rb"([0-9a-f]+) commit \d+\s*", answer)) else ""

    def _blobs(self, commit: str, folder: PurePosixPath) -> list[_Blob]:
        """A file past every limit could not be used, and a submodule's files are in another repository."""
        blobs = []
        for entry in filter(None, self._run("ls-tree", "-rlz", commit, "--", f"{folder}/").split(b"\0")):
            facts, _, name = entry.partition(b"\t")
            mode, kind, identity, size = facts.split()
            blob = _Blob(
                identity, int(size) if size.isdigit() else 0, PurePosixPath(os.fsdecode(name)), mode == _LINK
            )
            if kind == b"blob" and blob.size <= limits.PICTURE_FILE_BYTES:
                blobs.append(blob)
        return blobs

    def _run(self, *arguments: str, given: str = "", may_fail: bool = False) -> bytes:
        with self._start(*arguments) as git:
            output, complaint = git.communicate(given.encode())
        if git.returncode and not may_fail:
            said = complaint.decode(errors="replace").strip()
            if "not a git repository" in said:
                remedy = "Name the folder, manifest or spreadsheet of the earlier version."
                raise Invalid("the deck is not in a git repository", remedy, "no-repository")
            raise Invalid("git could not read the repository", f"It says: {said}", "git-failed")
        return output

    def _start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        try:
            return subprocess.Popen(
                [*self._command, *arguments],
                cwd=self.top,
                env={**os.environ, "LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        except OSError as problem:
            raise Invalid(
                f"git could not start ({problem.strerror})", "Install it again.", "no-git"
            ) from None


def _check_size(blobs: Sequence[_Blob]) -> None:
    remedy = "Keep the deck in a folder of its own, or compare it with a copy of the earlier one."
    if len(blobs) > limits.FILES_IN_A_REVISION:
        raise too_large("the project had too many files at that revision", limits.FILES_IN_A_REVISION, remedy)
    if sum(blob.size for blob in blobs) > limits.BYTES_IN_A_REVISION:
        what = "the project had too many megabytes at that revision"
        raise too_large(what, limits.BYTES_IN_A_REVISION // 2**20, remedy)


def _copy(source: IO[bytes], blob: _Blob, path: Path) -> None:
    with path.open("wb") as file:
        while (left := blob.size - file.tell()) > 0:
            if not file.write(source.read(min(left, _CHUNK_BYTES))):
                raise _unreadable(blob)


def _unreadable(blob: _Blob) -> Invalid:
    remedy = "If this is a partial clone, fetch the rest of it first."
    return Invalid(f"git could not read {blob.path} at that revision", remedy, "git-failed")
