"""Where pnp's own files are, and how paths are written in messages."""

import os
from functools import cache, lru_cache
from pathlib import Path


@cache
def shipped() -> Path:
    """Return the folder that holds pnp's own `art/`, `decks/` and `layouts/`."""
    package = Path(__file__).resolve().parent.parent
    # A wheel carries them inside the package; an editable install leaves them beside it.
    return package / "data" if (package / "data").is_dir() else package.parent


def is_installed_with_pnp(manifest: Path) -> bool:
    """Say whether it is of a game inside an installed pnp, whose files the next upgrade replaces."""
    package = Path(__file__).resolve().parent.parent
    return manifest.resolve().is_relative_to(shipped() / "decks") and shipped().is_relative_to(package)


def shown(path: Path) -> str:
    """Return a path as messages give it: from the current folder, if it lies within."""
    return _from_folder(path, os.getcwd())  # noqa: PTH109


@lru_cache(maxsize=1024)
def _from_folder(path: Path, folder: str) -> str:
    absolute = Path(os.path.normpath(path.absolute()))
    return str(absolute.relative_to(folder) if absolute.is_relative_to(folder) else absolute)
