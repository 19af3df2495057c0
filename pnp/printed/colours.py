"""Types with no border of their own keep the colours that they were printed in.

Without this, a new type could take another's colour and force its reprint.
"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.model.deck import Deck
from pnp.model.findings import DeckError
from pnp.model.variant import Variant
from pnp.printed.record_files import record_path, record_paths
from pnp.project.project import Project

if TYPE_CHECKING:
    from pnp.printed.record import PrintRecord


def printed_colours(project: Project) -> dict[str, str]:
    """Every record counts, so that an expansion matches the base game, whichever was printed first.

    A damaged one gives none here, and is left to `check_colours_are_kept`.
    """
    kept: dict[str, str] = {}
    for path in dict.fromkeys((record_path(project.path, Variant()), *record_paths(project))):
        with suppress(DeckError):
            record = _record_at(path, project)
            colours = {name: str(colour) for name, colour in record.colours.items()} if record else {}
            kept = {name: colour for name, colour in colours.items() if colour not in kept.values()} | kept
    return kept


def check_colours_are_kept(deck: Deck, project: Project) -> None:
    """Raise `DeckError` if the deck's colours depend on a record that cannot be read."""
    if deck.chosen_colours:
        _record_at(record_path(project.path, project.variant), project)


def _record_at(path: Path, project: Project) -> "PrintRecord | None":
    if not project.exists(path):
        return None
    from pnp.printed.record import read_record

    return read_record(project, path)
