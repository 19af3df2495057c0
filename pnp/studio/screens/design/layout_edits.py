"""The layout that draws one side of a card, open to be changed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from pnp.layout.editing.draft import Draft
from pnp.layout.editing.extras import with_columns_once
from pnp.layout.editing.rearranging import SampleSide
from pnp.layout.editing.settings import Changes, with_settings
from pnp.layout.editing.tree import LayoutEntry, Trail
from pnp.layout.inheritance import LayoutFile
from pnp.layout.lookup import find_layout
from pnp.layout.template import compile_layout
from pnp.model.dice import as_drawn
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding, Invalid
from pnp.project.editing.edits import Edit
from pnp.project.editing.scalars import yaml_scalar
from pnp.project.nodes import MapNode
from pnp.project.paths import shipped, shown
from pnp.studio.workspace import Workspace

_NEW_LAYOUT = "# Your changes to the layout that it extends.\nformat: {format}\nextends: {name}\n"


def key_of(trail: Trail) -> str:
    """Return what the page calls an element, such as "1.0"."""
    return ".".join(map(str, trail))


class OpenLayout:
    """Opening one raises `Invalid` if the side has no layout, and `DeckError` if its file cannot be read."""

    def __init__(self, workspace: Workspace, card: str, back: bool) -> None:
        self._workspace, self._back = workspace, back
        self._deck_layout = workspace.layout()
        self.card = as_drawn(workspace.card(card))[0]
        #: As the deck calls it.
        self.name = self._deck_layout.layout_name(self.card, back=back).text
        if not self.name:
            raise Invalid("this back is blank", "Choose a layout for it.", "blank-back")
        #: The file that draws the side now.
        self.path = find_layout(self.name, workspace.project)
        self._saved = Draft.read(self.path, workspace.project)
        #: False while it is one of pnp's, or lies outside the project.
        self.is_own = self.path.is_relative_to(workspace.project.root) and not self.path.is_relative_to(
            shipped() / "layouts"
        )
        #: What edits start from. Its file is in the project, or is yet to be made there.
        self.draft = self._saved if self.is_own else self._heir()

    @property
    def layout(self) -> LayoutFile:
        return self._saved.layout

    def entry(self, key: str) -> LayoutEntry:
        if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6}){0,99}", key):
            try:
                return self.draft.tree.at(tuple(map(int, key.split("."))))
            except IndexError:
                pass
        raise Invalid("that element is no longer in the layout", "Choose another.", "unknown-element")

    def kind(self, key: str) -> str:
        return self.entry(key).kind

    def settings(self, key: str) -> MapNode:
        """Return them as they are stated, after `extends` and without those of the element's style."""
        return self.entry(key).settings

    def set_settings(self, label: str, changes: Mapping[str, Changes], group: str = "") -> None:
        """Change the settings of elements, by their keys. None goes back to the default."""
        draft = self.draft
        for key, settings in changes.items():
            draft = with_settings(draft, self.entry(key).trail, settings)
        self.save(label, draft, group)

    def edit_top(self, label: str, edits: Sequence[Edit], group: str = "") -> None:
        """Edit `let`, `styles` or `designed_for` in the project's own file."""
        self.save(label, self.draft.edited(*edits), group)

    def drawn_with(self, draft: Draft) -> tuple[Face, list[Finding]]:
        """Lay the side out as it would be, if a draft were saved. Raises `Invalid` if it could not be."""
        for fault in draft.faults:
            raise Invalid(fault.message, fault.remedy, fault.code)
        is_translated = bool(self._workspace.shown.translation)
        compiled = compile_layout(draft.layout, is_translated)[0] if is_translated else draft.compiled
        self._deck_layout.substitute(self.name, compiled)
        faces, findings = (self._deck_layout.backs if self._back else self._deck_layout.faces)(self.card)
        return faces[0], findings

    @cached_property
    def sample(self) -> SampleSide:
        """The side, for trying drafts on."""
        lay_out = cache(lambda draft: self.drawn_with(draft)[0])
        return SampleSide(lay_out, self.draft.compiled.scale_on(self.card.stock))

    def save(self, label: str, draft: Draft, group: str = "") -> None:
        """Save what was made of `self.draft`, as one step to undo, unless it breaks the layout."""
        draft.check_against(self.draft)
        if not self._back or "card" in self.card.back:
            # A back leaves out what it places, unasked.
            draft = with_columns_once(draft, self.draft, self._workspace.deck.labels)
        on_disk = {layer.path: layer.content for layer in self._saved.chain}
        pairs = zip(draft.chain, self.draft.chain, strict=True)
        files = {new.path: new.content for new, old in pairs if new.content != old.content}
        for path in files:
            if self._workspace.read(path) != on_disk.get(path, b""):
                raise Invalid(f"{shown(path)} has changed", "Make your change again.", "changed-meanwhile")
        self._workspace.save(label, files, group)
        if files:
            self._saved = self.draft = draft
            self.path, self.is_own = draft.path, True

    def heir_broken_by(self, draft: Draft) -> str:
        """Return the file of a layout that extends this one, and could not follow it to `draft`; or ""."""
        project = self._workspace.project
        for path in sorted(self.draft.path.parent.glob("*.y*ml")):
            with suppress(Invalid, DeckError):
                heir = Draft.read(path, project)
                if len(heir.over(draft).inheritance_findings) > len(heir.inheritance_findings):
                    return Path(heir.file).as_posix()
        return ""

    def _heir(self) -> Draft:
        """A layout of the same name in the project is found first, so all that used this one will use it."""
        path = self._workspace.project.folder / "layouts" / self.path.name
        if Path(self.name.replace("\\", "/")).parent != Path():
            raise Invalid(
                f"{shown(self.path)} is outside the project, and is named by its path",
                "Copy it into the project's layouts folder, and choose it from there.",
                "outside-project",
            )
        text = _NEW_LAYOUT.format(format=self._workspace.deck.format, name=yaml_scalar(self.path.stem))
        return Draft(path, text.encode(), self._saved)
