"""What the rest of a deck says about one of its lists."""

import contextlib
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnp.model.findings import DeckError, Invalid
from pnp.model.names import key
from pnp.project.paths import shipped
from pnp.project.project import Project

_LAYOUT_SUFFIXES = (".yaml", ".yml")


class ListContext(NamedTuple):
    """What the rest of the deck says about a file of cards."""

    project: Project
    #: Whether the list has no manifest.
    alone: bool = False
    #: The manifest's key for what the list holds.
    holds: str = "cards"
    #: The fields that the deck or its types give to cards.
    inherited: frozenset[str] = frozenset()
    #: The names of the layouts that its cards may have.
    layouts: tuple[str, ...] = ()
    #: The `key` of each sheet of this file that the manifest reads as another kind of component.
    other_sheets: frozenset[str] = frozenset()
    #: The deck's. In format 1, a workbook's IMAGE cell is blank, and only a link's ending shows it to be art.
    format: int = 1

    @property
    def has_own_layout(self) -> bool:
        return self.project.ask(_has_own_layout, self.project, self.layouts)

    def layouts_mention(self, name: str) -> bool:
        """Whether a layout of the designer's own has a word, given as its `key`."""
        # Asked in this way, so that moving a title does not have the whole list read again.
        return self.project.ask(_mention, self.project, self.layouts, name)


def _has_own_layout(project: Project, layouts: tuple[str, ...]) -> bool:
    return bool(_own_layouts(project, layouts))


def _mention(project: Project, layouts: tuple[str, ...], name: str) -> bool:
    return bool(re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", _own_layouts(project, layouts)))


def _own_layouts(project: Project, layouts: tuple[str, ...]) -> str:
    return project.remember(("own layouts", layouts), partial(_read_own_layouts, project, layouts))


def _read_own_layouts(project: Project, layouts: tuple[str, ...]) -> str:
    """Return their text, with that of their neighbours, which they may extend."""
    folders: dict[Path, None] = {}
    for name in layouts:
        # A layout that cannot be had is reported when it is used.
        with contextlib.suppress(Invalid):
            path = next(project.matches(name, "layouts", _LAYOUT_SUFFIXES), None)
            if path and not path.is_relative_to(shipped() / "layouts"):
                folders[path.parent] = None
    texts = []
    for folder in folders:
        for entry in project.entries_of(folder, _LAYOUT_SUFFIXES):
            with contextlib.suppress(Invalid, DeckError):
                if path := project.within(folder, entry.name):
                    texts.append(project.read_text(path)[0])
    return key(re.sub(r"(?m)^ *#.*", "", "\n".join(texts)))
