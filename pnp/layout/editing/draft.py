"""A layout's files in memory, so that an edit can be tried, and its outcome seen, before it is saved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from pnp.layout.editing.tree import LayoutEntry, tree_of
from pnp.layout.inheritance import LayoutFile, inherit, parent_path
from pnp.layout.template import Layout, compile_layout
from pnp.model.address import Keys
from pnp.model.findings import Finding, Invalid, Place
from pnp.project.editing.edits import Data, Edit
from pnp.project.editing.meaning import find
from pnp.project.editing.structured import data_of, edit_structured
from pnp.project.nodes import parse_yaml
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.schema import read_document, standard_spelling
from pnp.project.text import decode


@dataclass(frozen=True, eq=False)
class Draft:
    """One layout file, over the one that it extends. Reading a broken one raises `DeckError`."""

    path: Path
    content: bytes
    parent: "Draft | None" = None

    @classmethod
    def read(cls, path: Path, project: Project, heirs: tuple[Path, ...] = ()) -> "Draft":
        """Raises `Invalid` or `DeckError`."""
        content, file, parent = project.read_bytes(path), shown(path), None
        if extends := _parsed(content, file)[1].extends.text:
            parent = cls.read(parent_path(extends, path, project, heirs), project, (*heirs, path))
        return _shared_draft(path, file, content, parent)

    @cached_property
    def file(self) -> str:
        """Its name in addresses and findings."""
        return shown(self.path)

    @property
    def chain(self) -> Iterator["Draft"]:
        yield self
        if self.parent:
            yield from self.parent.chain

    @property
    def data(self) -> Data:
        """What its own file holds."""
        return _parsed(self.content, self.file)[0]

    @property
    def layout(self) -> LayoutFile:
        return self._inherited[0]

    @cached_property
    def tree(self) -> LayoutEntry:
        return tree_of(self.layout)

    @property
    def compiled(self) -> Layout:
        return self._compiled[0]

    @property
    def faults(self) -> list[Finding]:
        """The errors that would keep any card from being drawn with it."""
        return [each for each in self.inheritance_findings + self._compiled[1] if each.severity == "error"]

    @property
    def inheritance_findings(self) -> list[Finding]:
        return self._inherited[1]

    def edited(self, *edits: Edit) -> "Draft":
        if not edits:
            return self
        content = edit_structured(self.content, self.file, edits)
        return _shared_draft(self.path, self.file, content, self.parent)

    def over(self, other: "Draft") -> "Draft":
        """Return it with `other` in place of that file, if that is among those which it extends."""
        if self.path == other.path:
            return other
        return replace(self, parent=self.parent.over(other)) if self.parent else self

    def spelt(self, keys: Keys, name: str) -> Keys:
        """Return the keys of an entry in the mapping at `keys`, spelt as its file spells it."""
        found = find(self.data, keys)
        written = (
            (each for each in found if standard_spelling(each) == name)
            if isinstance(found, dict)
            else iter(())
        )
        return (*keys, next(written, name))

    def check_against(self, earlier: "Draft") -> None:
        """Raise `Invalid` if it has more faults of some kind than it had."""
        added = Counter(each.code for each in self.faults) - Counter(each.code for each in earlier.faults)
        known = {each.message for each in earlier.faults}
        for fault in self.faults:
            if fault.code in added and fault.message not in known:
                raise Invalid(fault.message, fault.remedy, fault.code)

    @cached_property
    def _inherited(self) -> tuple[LayoutFile, list[Finding]]:
        _, own, findings = _parsed(self.content, self.file)
        whole, found = inherit(own, self.parent.layout if self.parent else LayoutFile(place=own.place))
        return whole, [*findings, *(self.parent.inheritance_findings if self.parent else ()), *found]

    @cached_property
    def _compiled(self) -> tuple[Layout, list[Finding]]:
        return compile_layout(self.layout)


@lru_cache(maxsize=32)
def _shared_draft(path: Path, _file: str, content: bytes, parent: Draft | None) -> Draft:
    """What one edit compiles is what is painted next. `_file` differs once the current folder does."""
    return Draft(path, content, parent)


@lru_cache(maxsize=32)
def _parsed(content: bytes, file: str) -> tuple[Data, LayoutFile, list[Finding]]:
    text, _ = decode(content, Place(file))
    node, findings = parse_yaml(text, file)
    layout, found = read_document(node, LayoutFile)
    return data_of(node), layout, findings + found
