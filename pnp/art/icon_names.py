"""What the name in `{braces}` stands for: a picture of the project's, one of an icon set, or pnp's own."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.art.icon_sets import IconSet, load_icon_set
from pnp.art.own_icons import own_icon, own_icon_names, own_icons
from pnp.model.deck import IGNORE_FIELD, Deck, Icon, Value
from pnp.model.findings import Finding, Invalid, note
from pnp.model.geometry import Box
from pnp.model.names import key, nearest, suggest
from pnp.project.project import Project


class Stencil(NamedTuple):
    """An icon from pnp or from a set. What it draws in `currentColor` takes the colour of the text."""

    name: str
    svg: str
    number_box: Box | None = None


class IconNames:
    """With no deck, it knows the project's folders of icons, and pnp's own."""

    def __init__(self, project: Project, deck: Deck | None, suffixes: tuple[str, ...]) -> None:
        self._project, self._suffixes = project, suffixes
        #: These two are the manifest's, by the `key` of each name.
        self.listed: Mapping[str, Icon] = deck.icons if deck else {}
        self._set_files: Mapping[str, Value] = deck.icon_sets if deck else {}
        self.has_own = not (deck and _prints_unknown_names(deck))

    def source(self, name: str, for_number: bool = False) -> Value | Path | Stencil:
        """Return the file or emoji that the manifest names, or else what is found. Raises `Invalid`.

        `for_number` asks for the variant of one of pnp's that a number reads well on.
        """
        if not (icon := self.listed.get(key(name))):
            return self._unlisted(name, for_number)
        file = icon.file.text.strip()
        if not (file.startswith("{") and file.endswith("}")):
            return icon.file
        other = file[1:-1]
        if key(other) != key(name) and key(other) in self.listed and ":" not in other and not own_icon(other):
            raise Invalid("an icon cannot be another of the manifest's", "Name the same picture for both.")
        return self._unlisted(other, for_number)

    def sets(self) -> dict[str, IconSet]:
        """Return those that can be read, by the names to write. `check_sets` reports the others."""
        found = {}
        for name, file in self._set_files.items():
            try:
                found[name.replace("_", "-")] = load_icon_set(file.text, self._project)
            except Invalid:
                continue
        return found

    def set_of(self, name: str) -> IconSet | None:
        """Return the set that has an icon such as `gi:broadsword`."""
        prefix, colon, rest = name.partition(":")
        icons = self.sets().get(key(prefix).replace("_", "-")) if colon else None
        return icons if icons and rest in icons else None

    def is_own(self, name: str) -> bool:
        """Say whether a picture of this name is one of the icons that come with pnp."""
        return bool(self.has_own and own_icon(name)) and isinstance(self.source(name), Stencil)

    def check_sets(self) -> Iterator[Finding]:
        for file in self._set_files.values():
            try:
                credit = load_icon_set(file.text, self._project).credit
            except Invalid as problem:
                yield problem.at(file.place)
                continue
            if not (credit.author or credit.licence):
                message = f"'{file.text}' does not say who drew it, so the credits give only its name"
                remedy = "Put the set's info.json beside it, or add a line under credits:."
                yield note("credit-unknown", file.place, message, remedy)

    def in_folders(self) -> list[str]:
        """Return the names of the pictures that are icons by being in `icons/` or `art/icons/`."""
        project = self._project
        folders = (project.folder / "icons", project.folder / "art/icons", project.root / "art/icons")
        names = (path.stem for folder in folders for path in project.entries_of(folder, self._suffixes))
        return list(dict.fromkeys(names))

    def _unlisted(self, name: str, for_number: bool) -> Path | Stencil:
        if ":" in name and key(name.partition(":")[0]) in self._set_files:
            return self._in_set(*map(str.strip, name.split(":", 1)))
        for path in self._project.matches(f"icons/{name}", "art", self._suffixes):
            return path
        if self.has_own and (own := own_icon(name, for_number=for_number)):
            return Stencil(name, own.svg, own.number_box)
        remedy = f"{self._advice(name)} To print the braces, write \\{{{name}}}."
        raise Invalid(f"there is no icon called '{name}'", remedy.strip(), "missing-icon")

    def _in_set(self, prefix: str, name: str) -> Stencil:
        try:
            icons = load_icon_set(self._set_files[key(prefix)].text, self._project)
        except Invalid:
            message = f"the icon set '{prefix}' cannot be read"
            raise Invalid(message, "Mend what is reported of its file.", "missing-icon") from None
        if name not in icons:
            near = icons.nearest(name)
            remedy = f"Did you mean '{prefix}:{near}'?" if near else "To search the set, run: pnp icons WORD"
            raise Invalid(f"the icon set '{prefix}' has no '{name}'", remedy, "missing-icon")
        return Stencil(f"{prefix}:{name}", icons.svg(name))

    def _advice(self, name: str) -> str:
        prefix, colon, rest = name.partition(":")
        if rest.strip().isdecimal() and len(rest.strip()) <= 4:
            return "A number goes inside an icon only in text."
        if colon and (key(prefix) in self.listed or own_icon(prefix) or prefix in self.in_folders()):
            return f"An icon holds up to four digits or one capital, as in {{{prefix}:+2}} or {{{prefix}:X}}."
        if colon:
            return (
                f"{suggest(prefix, self._set_files)} To add a set, list it under icon_sets: in the manifest."
            )
        near = nearest(name, [*self.listed, *self.in_folders()])
        if not near and self.has_own:
            meant = (icon.name for icon in own_icons() if key(name) in icon.words)
            near = next(meant, None) or nearest(name, own_icon_names(), 0.65)
        guess = f"Did you mean '{near}'? " if near else ""
        return f"{guess}To add one, list it under icons: in the manifest."


def _prints_unknown_names(deck: Deck) -> bool:
    """A format-1 deck that silences `missing-icon` prints `{coin}` as typed, and must go on doing so."""
    if deck.format > 1:
        return False
    by_card = (card.fields[IGNORE_FIELD] for card in deck.components if IGNORE_FIELD in card.fields)
    return any("missing-icon" in value.names for value in (*deck.ignore, *by_card))
