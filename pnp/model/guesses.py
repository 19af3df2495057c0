"""How each file of cards was read, as data: what pnp guessed, and the settings that would state it."""

from typing import Any, Literal, NamedTuple

from pnp.model.address import Keys

#: Why a row is no card. `stated` means that a setting says so; the others are guesses.
RowReason = Literal["stated", "title", "headings", "second-table", "totals", "nameless"]


class LeftOutRow(NamedTuple):
    #: As a spreadsheet or text editor counts; in JSON or YAML, its position in the list, from 1.
    row: int
    reason: RowReason
    #: The start of what it holds.
    text: str


class Guess(NamedTuple):
    """One question about a list, and its answer."""

    #: Such as `encoding` or `columns.count`.
    about: str
    value: str | int | list[str] | list[LeftOutRow] | None
    #: Whether the manifest gave the answer.
    stated: bool
    #: What to add to the file's entry in a manifest, to get this answer with no guessing.
    setting: dict[str, Any]


class ColumnUse(NamedTuple):
    heading: str
    #: The card fields that its cells fill: none, if it is left out.
    fields: tuple[str, ...]


class SheetReading(NamedTuple):
    """One sheet of a workbook, or the whole of any other file."""

    #: As the manifest names it.
    file: str
    sheet: str
    #: The manifest's key for what it holds: cards, reference, tokens or tables.
    holds: str
    #: The manifest's line that names the file, or 0 if there is no manifest.
    line: int
    #: Why the sheet was not read, or "" if it was.
    left_out: str = ""
    columns: tuple[ColumnUse, ...] = ()
    guesses: tuple[Guess, ...] = ()
    #: Where the manifest names the file. Two entries may share a line.
    keys: Keys = ()

    @property
    def settings(self) -> dict[str, Any]:
        """All of its guesses' settings together."""
        merged: dict[str, Any] = {}
        for guess in self.guesses:
            for name, value in guess.setting.items():
                merged[name] = merged.get(name, {}) | value if isinstance(value, dict) else value
        return merged
