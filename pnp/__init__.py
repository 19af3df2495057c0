"""pnp turns a card list into sheets to print, proofs, print-shop files and virtual-table objects.

The names in `__all__` are the Python API; see docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.commands.build import build_deck
    from pnp.commands.build_options import BuildOptions
    from pnp.commands.diff import diff_deck
    from pnp.commands.export import export_deck
    from pnp.commands.lint import lint_deck
    from pnp.commands.load import load_deck
    from pnp.commands.release.options import ReleaseOptions
    from pnp.commands.release.writing import release_deck
    from pnp.commands.report import Report
    from pnp.commands.translate import deck_languages, translate_deck
    from pnp.commands.upgrade import upgrade_deck
    from pnp.export.options import ExportOptions
    from pnp.model.deck import Card, Deck
    from pnp.model.findings import DeckError, Finding

__version__ = "1.0.0"
__all__ = [
    "BuildOptions",
    "Card",
    "Deck",
    "DeckError",
    "ExportOptions",
    "Finding",
    "ReleaseOptions",
    "Report",
    "build_deck",
    "deck_languages",
    "diff_deck",
    "export_deck",
    "lint_deck",
    "load_deck",
    "release_deck",
    "translate_deck",
    "upgrade_deck",
]

_HOMES = {
    "BuildOptions": "commands.build_options",
    "Card": "model.deck",
    "Deck": "model.deck",
    "DeckError": "model.findings",
    "ExportOptions": "export.options",
    "Finding": "model.findings",
    "ReleaseOptions": "commands.release.options",
    "Report": "commands.report",
    "build_deck": "commands.build",
    "deck_languages": "commands.translate",
    "diff_deck": "commands.diff",
    "export_deck": "commands.export",
    "lint_deck": "commands.lint",
    "load_deck": "commands.load",
    "release_deck": "commands.release.writing",
    "translate_deck": "commands.translate",
    "upgrade_deck": "commands.upgrade",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `pnp --help` loads nothing but click.
    if name not in _HOMES:
        raise AttributeError(f"module 'pnp' has no attribute '{name}'")
    return getattr(import_module(f"pnp.{_HOMES[name]}"), name)
