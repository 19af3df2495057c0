"""Where a deck's print records are kept."""

import re
from pathlib import Path

from pnp.model.names import slug
from pnp.model.variant import Variant
from pnp.project.project import Project


def record_path(manifest: Path, variant: Variant) -> Path:
    """Each edition has its own in each language, such as `printed-ashes.de.yaml`."""
    edition = f"-{slug(variant.edition)}" if variant.edition else ""
    language = f".{slug(variant.language)}" if variant.language else ""
    return manifest.with_name(f"{_stem(manifest)}{edition}{language}.yaml")


def record_paths(project: Project) -> list[Path]:
    """Return the files that are named like a record of this deck, in any edition or language."""
    like_one = re.compile(rf"{re.escape(_stem(project.path))}(-[^.]+)?(\.[a-z]{{2,3}}(-[^.]+)?)?\.yaml")
    names = sorted(path.name for path in project.entries_of(project.folder, (".yaml",)))
    return [project.path.with_name(name) for name in names if like_one.fullmatch(name)]


def moved_records(project: Project, old: str, new: str) -> dict[Path, Path]:
    """Return where each record of an edition belongs, once the edition's key is `new`."""
    before, after = (f"{_stem(project.path)}-{slug(each)}." for each in (old, new))
    own = (path for path in record_paths(project) if path.name.startswith(before) and before != after)
    return {path: path.with_name(after + path.name.removeprefix(before)) for path in own}


def _stem(manifest: Path) -> str:
    """Any file but deck.yaml lends its whole name, so that no two decks in a folder share a record."""
    return "printed" if manifest.name.lower() == "deck.yaml" else f"{manifest.name}.printed"
