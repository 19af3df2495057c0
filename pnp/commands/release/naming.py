"""What a release's zip is called, and what is in it. Every name is one that Windows takes."""

from collections.abc import Collection

from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.names import slug
from pnp.model.printing import Paper
from pnp.project.file_names import safe_name

#: With the other parts, and what a file waits under until it is swapped in, this stays within 255.
_NAME_BYTES = 150


def version_in_name(version: str) -> str:
    """Return such as `1.0-beta-2` for `1.0 Beta/2`. It may be empty."""
    return _cut(".".join(filter(None, map(slug, version.split(".")))))


def zip_name(deck: Deck) -> str:
    """A selection has a name of its own, so that it never takes the place of the whole game."""
    selection = _cut(slug(" ".join(map(str, deck.variant.where))))
    parts = (
        _cut(deck.slug, _NAME_BYTES),
        version_in_name(deck.version),
        f"only-{selection}".rstrip("-") if deck.variant.where else "",
    )
    return "-".join(filter(None, parts)) + ".zip"


def language_names(deck: Deck, languages: Collection[str]) -> dict[str, str]:
    """Return what each is called. "" is the deck as written, which is taken for English unless it says."""
    source = deck.language or ("original" if "en" in languages else "en")
    return {language: language or source for language in languages}


def folder_name(paper: Paper, *, low_ink: bool) -> str:
    return safe_name(f"{paper.name}-{'low-ink' if low_ink else 'colour'}")


def released_name(built_as: str, deck: Deck, *, low_ink: bool = False) -> str:
    """Files get taken out of their folders, so a name says if it is a translation's, or in low ink."""
    stem, _, ending = built_as.rpartition(".")
    parts = (stem, deck.language if deck.translation else "", "low-ink" if low_ink else "")
    return safe_name(f"{'-'.join(filter(None, parts))}.{ending}")


def _cut(name: str, most_bytes: int = limits.PART_OF_A_ZIP_NAME) -> str:
    return name.encode()[:most_bytes].decode(errors="ignore").strip(".-")
