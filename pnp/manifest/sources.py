"""Files of cards, read into records."""

from pathlib import Path

from pnp.manifest.records import Record
from pnp.manifest.schema import Source
from pnp.model.findings import Finding


def read_cards(path: Path, source: Source, findings: list[Finding], *, alone: bool) -> list[Record]:
    """Read one file of cards, with known fields under their own names. `alone` means with no manifest."""
    raise NotImplementedError


def read_rows(path: Path, source: Source, findings: list[Finding]) -> list[Record]:
    """Read a file as a table, with every column under its own heading."""
    raise NotImplementedError
