"""File names that are safe and distinct on every system, whatever the cards are called."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.export.record import sha256
from pnp.model.formulas import with_guard
from pnp.model.names import slug
from pnp.model.pieces import Piece

INDEX = "index.csv"


class Names:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        """Return a stem like `wanted` that was not given out before."""
        # Short enough for Windows' 260 characters, with a folder in front.
        stem = name = slug(slug(wanted)[:60]) or "card"
        # Windows compares names in capitals, where some small letters become one.
        while name.upper() in self._taken:
            self._tries[stem] += 1
            name = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(name.upper())
        return name


def stem_of(piece: Piece) -> str:
    """Return what its file should be called. Each face of a die has its number."""
    return f"{piece.whole_id}-face-{piece.part}" if piece.card.role == "die" else piece.id


def content_name(stem: str, data: bytes, suffix: str) -> str:
    """Virtual tables cache by address for good, so a changed picture needs a new name."""
    return f"{stem}-{sha256(data)[:16]}{suffix}"


class IndexRow(NamedTuple):
    piece: Piece
    face_file: str
    #: Blank for a piece that has no back.
    back_file: str = ""
    #: One for each of the index's further headings.
    further_values: Sequence[int] = ()


def index(rows: Iterable[IndexRow], further_headings: Sequence[str] = ()) -> bytes:
    """Return the CSV that says which files show each piece."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["file", "card", "count", "back", "id", "pile", "kind", *further_headings])
    for piece, face, back, values in rows:
        card = piece.card
        name, identity, pile = map(with_guard, (card.shown_label, piece.id, card.shown("pile")))
        writer.writerow([face, name, card.count, back, identity, pile, card.role, *values])
    # Excel takes a file without a byte-order mark for the local code page.
    return text.getvalue().encode("utf-8-sig", "replace")
