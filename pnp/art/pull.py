"""Fetches linked pictures into the project. A copy is only ever replaced by a whole picture."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.art.bitmap_files import check_file
from pnp.art.decoding import opened
from pnp.art.drawing import load_drawing
from pnp.art.svg_source import is_svg, standalone
from pnp.cardlists.download import SECONDS, SHARE_IT, Download, NoAnswer, download, picture_link
from pnp.model import limits
from pnp.model.findings import DeckError, Finding, Invalid, Place, too_large, warning
from pnp.model.names import counted, excerpt
from pnp.model.progress import with_progress
from pnp.project.linked_pictures import ENDINGS, PULLED, copy_of, stem_of
from pnp.project.paths import shipped, shown
from pnp.project.project import Project
from pnp.project.writing import staged
from pnp.text.families import DEFAULT

#: Beside the copies. Builds do not need it.
_RECORD = "links.json"
#: A site that gives no answer so many times running is not waited for again.
_TRIES_AT_A_SITE = 3
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<!doctype html|<html|\{)", re.IGNORECASE)


@dataclass
class PulledPictures:
    updated: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


class _Fetched(NamedTuple):
    """What the record keeps of a copy."""

    file: str
    #: Of what was fetched, by which a copy that the designer has since changed is known.
    sha256: str
    #: The server's name for that version, with which it need not be sent again.
    etag: str


def pull_pictures(links: Mapping[str, Place], project: Project, seconds: float = SECONDS) -> PulledPictures:
    """Fetch each link, which was written at its place. One that fails does not stop the others."""
    try:
        if len(links) > limits.PICTURES_IN_A_PULL:
            remedy = "Pull some at a time, with --where."
            raise too_large("the deck links to too many pictures", limits.PICTURES_IN_A_PULL, remedy)
        puller = _Puller(project, seconds)
    except Invalid as problem:
        return PulledPictures(findings=[problem.at(Place(shown(project.path)))])
    try:
        puller.pull_all(links)
    except DeckError as problem:
        # What cannot be written for one picture cannot be for the next.
        puller.pulled.findings += problem.findings
    return puller.pulled


class _Puller:
    def __init__(self, project: Project, seconds: float) -> None:
        self.pulled = PulledPictures()
        self._project, self._seconds, self._folder = project, seconds, _folder_for(project)
        self._record = _read_record(project)
        self._bytes = 0
        self._silences: Counter[str] = Counter()

    def pull_all(self, links: Mapping[str, Place]) -> None:
        before, skipped = dict(self._record), dict[str, list[str]]()
        # The new ones go first, so that a pull which is cut short gets further the next time.
        in_order = sorted(links, key=lambda link: link in self._record)
        try:
            for link in with_progress(in_order, "Fetching picture"):
                if self._bytes > limits.BYTES_IN_A_PULL:
                    megabytes, remedy = limits.BYTES_IN_A_PULL // 2**20, "Run pnp pull again for the rest."
                    problem = too_large("one pull has fetched too many megabytes", megabytes, remedy)
                    self.pulled.findings.append(problem.at(links[link]))
                    break
                if self._silences[_site_of(link)] >= _TRIES_AT_A_SITE:
                    skipped.setdefault(_site_of(link), []).append(link)
                else:
                    self._pull(link, links[link])
        finally:
            if self._record != before:
                self._write_record()
        for site, its_links in skipped.items():
            message = (
                f"{excerpt(site)} does not answer, so pnp left {counted(len(its_links), 'more picture')}"
            )
            problem = Invalid(message, "Check your connection, or try again later.", "pull-failed")
            self.pulled.findings.append(problem.at(links[its_links[0]]))

    def _pull(self, link: str, place: Place) -> None:
        old = None
        try:
            old = copy_of(link, self._project)
            if new := self._refresh(link, old):
                self.pulled.updated.append(new)
            elif old:
                self.pulled.unchanged.append(old)
        except Invalid as problem:
            if old:
                message = f"{shown(old)} is left as it was: {problem.message}"
                self.pulled.findings.append(warning(problem.code, place, message, problem.remedy))
            else:
                problem.message = f"no picture came from {excerpt(link, 80)}: {problem.message}"
                self.pulled.findings.append(problem.at(place))

    def _refresh(self, link: str, old: Path | None) -> Path | None:
        """Return the file that was written, or None if `old` is up to date. Raises `Invalid`."""
        known = self._record.get(link) if old else None
        if not (new := self._download(link, known.etag if known else "")):
            return None
        digest = _digest(new.content)
        held = _digest(self._project.read_bytes(old, limits.PICTURE_FILE_BYTES)) if old else ""
        if old and digest in (held, known and known.sha256):
            self._record[link] = _Fetched(old.name, digest, new.etag)
            return None
        target = self._folder / (stem_of(link) + self._ending_for(new.content))
        if known and held != known.sha256:
            remedy = "To fetch the new one, move your copy out of that folder."
            raise Invalid(
                "you have changed it, and its link now gives another picture", remedy, "pull-failed"
            )
        with staged() as files:
            files.write(target, new.content)
            if old and old.suffix.lower() != target.suffix:
                files.remove(self._folder / (target.stem + old.suffix))
        self._record[link] = _Fetched(target.name, digest, new.etag)
        return target

    def _download(self, link: str, etag: str) -> Download | None:
        if len(link) > limits.CHARACTERS_IN_A_LINK:
            raise too_large("the link has too many characters", limits.CHARACTERS_IN_A_LINK, "Copy it again.")
        silences = self._silences.pop(_site_of(link), 0)
        try:
            new = download(picture_link(link), limits.LINKED_PICTURE_BYTES, self._seconds, etag)
        except NoAnswer:
            self._silences[_site_of(link)] = silences + 1
            raise
        self._bytes += len(new.content)
        return None if new.is_unchanged else new

    def _ending_for(self, content: bytes) -> str:
        """Read a picture as a build would, and return the ending that suits it. Raises `Invalid`."""
        name = "what the link gives"
        if _WEB_PAGE.match(content):
            remedy = f"In your browser, right-click the picture and copy its address.\n{SHARE_IT}"
            raise Invalid("the link gives a web page, such as a login, and no picture", remedy, "pull-failed")
        try:
            if is_svg(content):
                load_drawing(standalone(content, name, self._folder, self._project, DEFAULT.name), name)
                return ENDINGS["SVG"]
            check_file(name, content)
            with opened(content) as image:
                return ENDINGS[str(image.format)]
        except Invalid as problem:
            message = problem.message.replace(f"'{name}'", name)
            remedy = "Link to a whole SVG, PNG, JPEG, WebP or TIFF file."
            raise Invalid(message, remedy, "pull-failed") from None

    def _write_record(self) -> None:
        entries = {link: fetched._asdict() for link, fetched in sorted(self._record.items())}
        with staged() as files:
            files.write(self._folder / _RECORD, json.dumps(entries, indent=1).encode() + b"\n")


def _folder_for(project: Project) -> Path:
    """A stranger's project must not be able to lead the copies elsewhere. Raises `Invalid`."""
    folder = project.folder / PULLED
    if folder.is_relative_to(shipped() / "decks"):
        raise Invalid("this game comes with pnp, and is not changed", "Pull a copy of it.", "shipped-deck")
    if not Path(os.path.realpath(folder)).is_relative_to(project.root):
        raise Invalid(
            f"{shown(folder)} leads outside the project", "Make it a plain folder.", "outside-project"
        )
    return folder


def _read_record(project: Project) -> dict[str, _Fetched]:
    """One that is missing or damaged costs only some downloads."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        if path := project.within(project.folder, f"{PULLED}/{_RECORD}"):
            entries = json.loads(project.read_bytes(path)).items()
            return {
                link: _Fetched(*(str(entry.get(name, "")) for name in _Fetched._fields))
                for link, entry in entries
            }
    return {}


def _site_of(link: str) -> str:
    return re.split("[/?#]", link)[2].lower()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
