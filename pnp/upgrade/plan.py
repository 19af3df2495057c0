"""Finds the conversion that leaves most of a project in format 2 and changes no card. It writes nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pnp.cardlists.formats import YAML_SUFFIXES
from pnp.layout.lay_out import LayoutOptions
from pnp.manifest.document import read_manifest
from pnp.manifest.editing.list_files import ListFile, list_files
from pnp.manifest.file_entries import FileEntry, file_entries
from pnp.manifest.load import read_deck
from pnp.manifest.locate import manifest_in
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, Invalid, error, has_errors
from pnp.model.names import listed
from pnp.pipeline import Checked, check
from pnp.printed.colours import printed_colours
from pnp.project.editing.edits import Data, Edit
from pnp.project.editing.plain_text import replace_text
from pnp.project.editing.structured import edit_structured, read_data
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.proposed import ProposedProject
from pnp.scaffold.text_format import files_with_new_markup
from pnp.upgrade.comparing import differences, looks_set_aside
from pnp.upgrade.escaping import Escaper
from pnp.upgrade.manifest import (
    Conversion,
    heading_edits,
    keeping_edits,
    keys_to_move,
    moving_edits,
    shared_fields,
)
from pnp.upgrade.rulebook import escaped_rulebook

_MOST_REPORTED = 10


class Upgrade(NamedTuple):
    """The files as they are to be written, and what was done to them."""

    files: dict[Path, bytes]
    conversion: Conversion
    #: As it was, in format 1.
    deck: Deck

    def summary(self) -> list[str]:
        moved, _, kept, escaped = self.conversion
        lines = ["Now in format 2. Every card looks as it did, and none needs reprinting."]
        if self.deck.box:
            tokens = ", and the tokens get a box of their own" if self.deck.tokens else ""
            lines.append(f"The tuck box gains a catch that locks its base{tokens}.")
        if moved:
            lines.append(f"Moved under defaults: {listed(moved)}.")
        if escaped:
            lines.append(f"Put \\ before signs that would now be markup, in {listed(sorted(escaped))}.")
        if kept:
            lines.append(
                f"The text in {listed(sorted(kept))} still prints as typed, by text_format: 1. "
                "Remove that setting to use keywords there."
            )
        return lines


def plan_upgrade(deck: Deck, project: Project, read: Callable[[Path], bytes]) -> Upgrade:
    """`deck` is in format 1, and `read` gives a file in order to change it.

    Raises `DeckError`, which says what to change, unless the converted deck is the same on paper.
    """
    if not deck.has_manifest:
        remedy = (
            f'Make a project of it, which is in format 2, with: pnp new my-game --from "{deck.path.name}"'
        )
        raise DeckError(error("cannot-upgrade", deck.place, "a list alone has no format to upgrade", remedy))
    try:
        return _Planner(deck, project, read).best()
    except Invalid as problem:
        raise DeckError(problem.at(deck.place)) from None


class _Planner:
    def __init__(self, deck: Deck, project: Project, read: Callable[[Path], bytes]) -> None:
        self._deck, self._project, self._read = deck, project, read
        self._before = _comparable(deck, project)
        self._set_aside = looks_set_aside(self._before)
        manifest, _ = read_manifest(project)
        assert manifest is not None
        self._moved = keys_to_move(manifest, self._before.findings)
        self._manifest_fields = manifest.rest
        self._escaper = Escaper(deck, manifest, project)
        self._name, self._lists = shown(project.path), list_files(deck, project)
        self._entries: dict[str, list[FileEntry]] = defaultdict(list)
        for entry in file_entries(project):
            self._entries[shown(project.find(entry.source.file.text, "", "missing-file"))].append(entry)

    def best(self) -> Upgrade:
        """Start from all text kept as it is, which is surest, and escape as many files as can be."""
        affected = files_with_new_markup(self._deck) & self._lists.keys()
        writable = {name for name in affected if self._may_write(self._lists[name])}
        own = {self._name} if self._escaper.manifest_edits() else set()
        conversion = Conversion(self._moved, is_unlisted=False, kept=frozenset(affected | own))
        conversion = conversion.escaping({shown(path) for path in self._rulebook})
        faults = self._faults(conversion)
        if faults and self._moved:
            conversion = conversion._replace(is_unlisted=True)
            faults = self._faults(conversion)
        if faults:
            text, _ = self._project.read_text(self._project.path)
            raise DeckError(*(shared_fields(text, self._manifest_fields, self._moved) or faults))
        for files in _all_then_each(writable | own):
            if files & conversion.kept and not self._faults(conversion.escaping(files)):
                conversion = conversion.escaping(files)
        return Upgrade(self._files(conversion), conversion, self._deck)

    def _faults(self, conversion: Conversion) -> list[Finding]:
        try:
            project = ProposedProject(self._project, self._files(conversion))
            after = _checked(read_deck(project, partial(printed_colours, project)), project)
        except Invalid as problem:
            return [problem.at(self._deck.place._replace(line=0))]
        except DeckError as problem:
            return list(problem.findings)
        return list(islice(differences(self._before, self._set_aside, after), _MOST_REPORTED))

    def _files(self, conversion: Conversion) -> dict[Path, bytes]:
        files = {self._project.path: self._manifest(conversion), **self._rulebook}
        for name in sorted(conversion.escaped & self._lists.keys()):
            file = self._lists[name]
            files[file.path] = self._escaper.escaped_list(file, self._read(file.path), self._entries[name])
        return files

    @cached_property
    def _rulebook(self) -> dict[Path, bytes]:
        """The rulebook as it is to be written, if it has to change. Its escapes do no harm in format 1."""
        if not (path := self._deck.rulebook):
            return {}
        try:
            text, _ = self._project.read_text(path)
        except DeckError:
            # It is then as unreadable after as before.
            return {}
        if (escaped := escaped_rulebook(text)) == text:
            return {}
        return {path: replace_text(self._read(path), shown(path), escaped)}

    def _manifest(self, conversion: Conversion) -> bytes:
        edits: list[Edit] = self._escaper.manifest_edits() if self._name in conversion.escaped else []
        for name in sorted(conversion.kept - {self._name}):
            edits += (edit for entry in self._entries[name] for edit in keeping_edits(entry))
        content = edit_structured(self._read(self._project.path), self._name, edits)
        content = edit_structured(content, self._name, moving_edits(self._keys_in(content), conversion.moved))
        edits = heading_edits(
            self._keys_in(content), conversion, keeps_own_text=self._name in conversion.kept
        )
        return edit_structured(content, self._name, edits)

    def _keys_in(self, manifest: bytes) -> dict[str, Data]:
        document = read_data(manifest, self._name)
        assert isinstance(document, dict)
        return document

    def _may_write(self, file: ListFile) -> bool:
        """Another deck that reads the same list may stay in format 1, and would print the backslashes."""
        is_own = file.path.resolve().is_relative_to(self._project.folder)
        name = file.path.name.casefold().encode()
        is_shared = any(name in self._project.read_bytes(other).lower() for other in self._other_manifests())
        return is_own and not is_shared and not file.why_unchangeable

    def _other_manifests(self) -> set[Path]:
        """Return the files that could be."""
        project = self._project
        beside = project.entries_of(project.folder, (*YAML_SUFFIXES, ".json"))
        under = filter(None, map(manifest_in, (project.root / "decks").glob("*")))
        return {path.resolve() for path in (*beside, *under)} - {project.path.resolve()}


def _all_then_each(files: set[str]) -> Iterator[set[str]]:
    yield files
    if len(files) > 1:
        yield from ({name} for name in sorted(files))


def _comparable(deck: Deck, project: Project) -> Checked:
    """Raises `DeckError` if some card cannot be read or laid out, as nothing could be said of it."""
    checked = None if has_errors(deck.findings) else _checked(deck, project)
    if checked and checked.layout.is_complete:
        return checked
    findings = checked.findings if checked else deck.findings
    raise DeckError(*(finding for finding in findings if finding.severity == "error"))


def _checked(deck: Deck, project: Project) -> Checked:
    return check(deck, project, options=LayoutOptions(fingerprints=True))
