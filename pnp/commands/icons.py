"""`pnp icons`: the icons that match a word."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.art.icon_search import IconMatch, nearest_word, search_icons
from pnp.art.library import ArtLibrary
from pnp.commands.report import Report
from pnp.manifest.locate import locate_deck, manifest_in
from pnp.model.findings import DeckError
from pnp.model.names import tabulated
from pnp.model.variant import Variant
from pnp.pipeline import load
from pnp.project.project import Project


class IconListing(NamedTuple):
    icons: list[IconMatch]
    #: That of the deck whose icons were searched too, if any. Its findings are those of its icon sets.
    reports: list[Report]

    def lines(self) -> list[str]:
        rows = [(f"{{{icon.name}}}", _about(icon)) for icon in self.icons]
        return tabulated([("", ""), *rows], "<<")[1:]


def find_icons(
    query: str, deck_name: str | None, allow: Sequence[Path], variant: Variant = Variant()
) -> IconListing:
    """With no `deck_name`, take the deck in this folder, if there is one. Raises `DeckError`."""
    path = _deck_after(query, deck_name) if deck_name else manifest_in(Path())
    project = Project(path or Path("deck.yaml"), allow, variant)
    deck = load(project) if path else None
    names = ArtLibrary(project, deck).icon_names
    reports = [Report.of(deck, tuple(names.check_sets()))] if deck else []
    return IconListing(search_icons(names, query), reports)


def why_none(query: str) -> str:
    near = nearest_word(query)
    guess = f" Did you mean '{near}'?" if near else ""
    return f"No icon matches '{query}'.{guess} To list them all, run: pnp icons"


def _deck_after(query: str, deck_name: str) -> Path:
    """What is taken for a deck may be meant as a second word."""
    try:
        return locate_deck(deck_name)
    except DeckError as problem:
        if not deck_name.isalnum():
            raise
        advice = f' To search for both words, run: pnp icons "{query} {deck_name}"'
        raise DeckError(*(replace(each, remedy=each.remedy + advice) for each in problem.findings)) from None


def _about(icon: IconMatch) -> str:
    return "the deck's own" if icon.source == "deck" else ", ".join(icon.words)
