"""Names become decks."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.commands.report import Report
from pnp.manifest.locate import default_decks, locate_deck
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, has_errors
from pnp.model.progress import announce
from pnp.model.variant import Variant, Where
from pnp.pipeline import load
from pnp.project.project import Project


class Loaded(NamedTuple):
    deck: Deck
    project: Project


def load_deck(
    source: str | Path,
    *,
    allow: Iterable[str | Path] = (),
    edition: str = "",
    language: str = "",
    where: Where = (),
) -> Deck:
    """Read a folder, a manifest, a spreadsheet or a shipped game, or raise `DeckError`.

    `allow` names folders outside its project that the deck may read. `edition`, `language` and `where` are
    the flags of those names, as in `where={"type": "Spell"}`.
    """
    return load_variant(source, [Path(folder) for folder in allow], Variant.of(edition, language, where))


def load_variant(source: str | Path, allow: Sequence[Path], variant: Variant) -> Deck:
    """Return a deck that has no errors, or raise `DeckError`."""
    deck = load(Project(locate_deck(source), allow, variant))
    if has_errors(deck.findings):
        raise DeckError(*deck.findings)
    return deck


def project_of(deck: Deck) -> Project:
    """Return a new project for a deck that a script holds, and may have held for a while."""
    return Project(deck.path, deck.allowed, deck.variant)


def load_decks(
    names: Sequence[str], allow: Sequence[Path], variant: Variant = Variant()
) -> list[Loaded | Report]:
    """Return each deck, or the report of why it could not be read at all. With no names, the usual ones."""
    decks: list[Loaded | Report] = []
    seen: set[Path] = set()
    sources: Sequence[str | Path] = names or default_decks()
    for name in sources:
        announce("Reading the deck")
        try:
            if (path := locate_deck(name)).resolve() not in seen:
                seen.add(path.resolve())
                project = Project(path, allow, variant)
                decks.append(Loaded(load(project), project))
        except DeckError as problem:
            decks.append(Report(name=str(name), variant=variant, findings=problem.findings))
    return decks
