"""Refreshes the local copies of the spreadsheets that have a `url:`, so that builds can stay offline."""

import os
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pnp.cardlists.download import SECONDS, SHARE_IT, download, export_link
from pnp.cardlists.formats import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES, read_listings, workbook_suffix
from pnp.cardlists.source import Source
from pnp.manifest.document import entries_of, read_manifest, source_of
from pnp.model import limits
from pnp.model.findings import DeckError, Finding, Invalid, Place, has_errors, note, with_earlier_findings
from pnp.model.names import excerpt, listed
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.writing import staged


class Pulled(NamedTuple):
    """What became of one deck's links."""

    name: str
    updated: list[Path]
    unchanged: list[Path]
    findings: list[Finding]


def pull_deck(path: Path, seconds: float = SECONDS) -> Pulled:
    """Fetch each link in a manifest. One that fails leaves its old copy, and does not stop the others.

    Raises `DeckError` if the manifest cannot be read.
    """
    project = Project(path)
    manifest, findings = read_manifest(project)
    entries = []
    with with_earlier_findings(findings):
        for role, entry in entries_of(manifest) if manifest else ():
            source, found = source_of(entry, role)
            entries.append(source)
            findings += found
    if has_errors(findings):
        raise DeckError(*findings)
    tables = manifest.tables.values() if manifest else ()
    linked = [source for source in (*entries, *tables) if isinstance(source, Source) and source.url.text]
    pulled = Pulled(manifest.name.text.strip() if manifest else path.stem, [], [], findings)
    if not linked:
        remedy = "In deck.yaml, write under cards: - {file: cards.csv, url: LINK}"
        findings.append(
            note(
                "nothing-to-pull", Place(shown(path)), "no file has a url:, and no picture is a link", remedy
            )
        )
    links: dict[Path, str] = {}
    for source in linked:
        try:
            target = pull_target(source.file.text, project)
            if target not in links:
                links[target] = source.url.text
                outcome = pulled.updated if _refresh(target, project, source, seconds) else pulled.unchanged
                outcome.append(target)
            elif links[target] != source.url.text:
                raise Invalid("an earlier link fills the same file", "Give each link its own.", "pull-failed")
        except Invalid as problem:
            problem.message = f"{source.file.text} is left as it was: {problem.message}"
            findings.append(problem.at(source.url.place))
        except DeckError as problem:
            findings += problem.findings
    return pulled


def pull_target(name: str, project: Project) -> Path:
    """Return the file to write. A stranger's manifest must not be able to name anything but a spreadsheet."""
    written = project.folder / name.strip().replace("\\", "/")
    target = project.within(project.folder, name) or Path(os.path.realpath(written))
    parts = target.relative_to(project.root).parts if target.is_relative_to(project.root) else None
    if not parts or PureWindowsPath(name).anchor or any(p.startswith(".") or ":" in p for p in parts):
        remedy = "Name a file in the deck's folder, such as cards.csv."
        raise Invalid("it is hidden, or outside the project", remedy, "outside-project")
    if target.suffix.lower() not in SPREADSHEET_SUFFIXES:
        remedy = f"End its name with one of: {listed(SPREADSHEET_SUFFIXES)}."
        raise Invalid("pnp pull writes only spreadsheets", remedy, "pull-failed")
    return target


def _refresh(target: Path, project: Project, source: Source, seconds: float) -> bool:
    """Fetch one file, and say whether it changed."""
    if (new := fresh_copy(target, project, source, seconds)) is None:
        return False
    with staged() as files:
        files.write(target, new)
    return True


def fetch_spreadsheet(link: str, suffix: str, seconds: float = SECONDS) -> bytes:
    """Return what a link gives for a file with such an ending, or raise `Invalid`."""
    limit = limits.WORKBOOK_BYTES if suffix.lower() in WORKBOOK_SUFFIXES else limits.TEXT_FILE_BYTES
    content = download(export_link(link.strip(), suffix), limit, seconds).content
    if content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith((b"<", b"{")):
        raise Invalid(
            "the link gives a web page, such as a login, and no spreadsheet", SHARE_IT, "pull-failed"
        )
    return content


def fetch_new_list(link: str, *, one_tab: bool) -> tuple[str, bytes]:
    """Return a name for the file that a link gives, and its content. Raises `Invalid`.

    Google Sheets gives the tab that the link was copied from as CSV, or all the tabs as a workbook.
    """
    content = fetch_spreadsheet(link, ".csv" if one_tab else ".xlsx")
    if not content.strip():
        raise Invalid("the link gives an empty file", SHARE_IT, "pull-failed")
    return f"cards{workbook_suffix(content) or '.csv'}", content


def fresh_copy(target: Path, project: Project, source: Source, seconds: float = SECONDS) -> bytes | None:
    """Return what should replace a linked file, or None if it is up to date. Raises `Invalid`."""
    new = fetch_spreadsheet(source.url.text, target.suffix, seconds)
    headings = _headings(new, target, source)
    old = project.read_bytes(target, limits.WORKBOOK_BYTES) if target in project.found else b""
    if new == old:
        return None
    try:
        is_related = bool(_headings(old, target, source) & headings)
    except Invalid:
        is_related = True
    if not is_related:
        message = f"the link gives a list with none of its columns ({excerpt(listed(sorted(headings)))})"
        raise Invalid(message, "Check the link. If it is right, delete the old copy first.", "pull-failed")
    return new


def _headings(data: bytes, target: Path, source: Source) -> set[str]:
    """Return the headings in a spreadsheet, or raise `Invalid` if it has no rows that can be read."""
    try:
        listings, _ = read_listings(data, shown(target), source)
        readable = [listing for listing in listings if listing.rows and not listing.is_headless]
        reason = "" if readable else "it has no rows under a row of headings"
    except DeckError as problem:
        reason = problem.findings[0].message
    if reason:
        raise Invalid(f"what the link gives cannot be read: {reason}", SHARE_IT, "pull-failed")
    return {name for listing in readable for name in listing.labels}
