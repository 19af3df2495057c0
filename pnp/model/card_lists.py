"""A deck's lists as they were typed, before any card inherits anything: what an editor shows and changes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.model.address import Keys
from pnp.model.findings import Place
from pnp.model.guesses import Guess, SheetReading
from pnp.model.kinds import Role

if TYPE_CHECKING:
    from pnp.model.deck import Fields


class ListedRow(NamedTuple):
    #: The index of what it became, among the deck's `components`.
    component: int
    place: Place
    #: Where it stands, if it is in YAML or JSON.
    keys: Keys
    fields: "Fields"

    def text(self, field: str) -> str:
        """Return a value as one cell holds it. There, a die's blank faces keep their commas."""
        if not (value := self.fields.get(field)):
            return ""
        if field != "faces" or not value.blanks:
            return value.text
        faces = list(value.items)
        for index in value.blanks:
            faces.insert(index, "")
        return ", ".join(faces).strip()


class CardList(NamedTuple):
    """A file of cards, a sheet of a workbook, or those of one kind that are written in the manifest."""

    role: Role
    path: Path
    #: The heading of each column that is used, by the field that it fills.
    headings: Mapping[str, str]
    rows: Sequence[ListedRow]
    #: How its file was read. The manifest's own cards have none.
    reading: SheetReading | None = None
    #: Where the manifest names its file.
    entry: Keys = ()
    url: str = ""
    #: Whether its rows are made by the `each:` at `entry`, and so are written nowhere.
    is_generated: bool = False

    def guess(self, about: str) -> Guess | None:
        guesses = self.reading.guesses if self.reading else ()
        return next((guess for guess in guesses if guess.about == about), None)

    def has_rows_of(self, other: "CardList") -> bool:
        """Say whether another list is read from the same rows, as a player's mat and standee may be."""
        if other is self or other.path != self.path or not (self.reading and other.reading):
            return False
        guesses = [(self.guess(about), other.guess(about)) for about in ("sheet", "header")]
        return all((own and own.value) == (its and its.value) for own, its in guesses)

    @property
    def is_workbook(self) -> bool:
        return bool(self.reading) and not self.guess("encoding")

    @property
    def is_delimited(self) -> bool:
        return bool(self.guess("delimiter"))
