"""A rulebook is translated in a file of its own. A row of the translation says which version that follows."""

import hashlib
from pathlib import Path

from pnp.model.deck import Deck
from pnp.model.translation import RULEBOOK, Phrase
from pnp.project.project import Project


def translated_rulebook(rulebook: Path, language: str) -> Path:
    """Return `rulebook.de.md` for `rulebook.md`."""
    return rulebook.with_name(f"{rulebook.stem}.{language}{rulebook.suffix}")


def lacks_rulebook(deck: Deck) -> bool:
    """Say whether a translated deck has to print its source's rulebook."""
    return bool(deck.source and deck.rulebook and deck.rulebook == deck.source.rulebook)


def rulebook_version(deck: Deck, project: Project) -> Phrase | None:
    """Return a phrase whose source changes when the rulebook's words do, if that is translated.

    Raises `DeckError` if it cannot be read.
    """
    if not (deck.source and deck.source.rulebook and deck.rulebook) or lacks_rulebook(deck):
        return None
    source = deck.source.rulebook
    return Phrase(
        RULEBOOK + source.name, f"{source.name}, version {_digest(source, project)}", deck.rulebook.name
    )


def is_mere_copy(deck: Deck, project: Project) -> bool:
    """Say whether a translated rulebook still has all its source's words. Raises `DeckError`."""
    source, own = deck.source and deck.source.rulebook, deck.rulebook
    return bool(source and own and source != own and _digest(source, project) == _digest(own, project))


def _digest(rulebook: Path, project: Project) -> str:
    """Where its lines end makes no difference."""
    words = " ".join(project.read_text(rulebook)[0].split())
    return hashlib.sha256(words.encode("utf-8", "replace")).hexdigest()[:8]
