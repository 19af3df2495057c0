"""What a manifest may say of one file of cards."""

import re
from dataclasses import field
from typing import Annotated

from pnp.cardlists.row_numbers import parse_rows
from pnp.model.deck import BLANK, Value
from pnp.model.findings import Invalid, Place
from pnp.model.names import excerpt
from pnp.project.nodes import MapNode
from pnp.project.schema import Defined
from pnp.project.settings_block import SettingsBlock

#: A mapping of card fields. The marker lets the JSON Schema offer the known ones.
CardFields = Annotated[MapNode, Defined("fields")]
Rows = tuple[Annotated[range, parse_rows], ...]


def _parse_text_format(text: str) -> int:
    if text.strip() not in ("1", "2"):
        raise Invalid(f"'{excerpt(text)}' is not a format", "Write 1 or 2.")
    return int(text)


TextFormat = Annotated[int, _parse_text_format, "With 1, [brackets] and <tags> in this file print as typed"]


class RowGuesses(SettingsBlock):
    """The kinds of row that pnp leaves out unasked."""

    totals: Annotated[bool, "Totals, and the averages below them"] = True
    headings: Annotated[bool, "Headings that come again, or start another table"] = True
    nameless: Annotated[bool, "Rows of numbers with no name, text, art or type"] = True


class Source(SettingsBlock):
    """A file of cards."""

    place: Place
    file: Annotated[Value, "A CSV, TSV, xlsx, xls, ods, JSON or YAML file"]
    sheet: Annotated[tuple[Value, ...], "The workbook's sheet or sheets that hold the cards"] = ()
    encoding: Annotated[Value, "The text encoding, such as cp1252"] = BLANK
    delimiter: Annotated[Value, "What separates cells: a character, or tab"] = BLANK
    header: Annotated[Value | list[Value], "The row that holds the headings, or a list of headings"] = BLANK
    columns: Annotated[dict[Value, Value], "The column for each known field, or none"] = field(
        default_factory=dict
    )
    skip_columns: Annotated[tuple[Value, ...], "The headings of columns to leave out"] = ()
    skip_rows: Annotated[Rows, "Rows that are not cards, such as [4, 9-12, 30-end]"] = ()
    keep_rows: Annotated[Rows, "Rows that are cards, whatever they look like"] = ()
    guess_rows: Annotated[bool | RowGuesses, "Whether pnp leaves out rows that do not look like cards"] = True
    defaults: Annotated[CardFields | None, "Fields for every card of this file"] = None
    text_format: TextFormat = 2
    url: Annotated[Value, "Where `pnp pull` fetches the file from"] = BLANK

    @property
    def row_guesses(self) -> RowGuesses:
        every = self.guess_rows
        return RowGuesses(totals=every, headings=every, nameless=every) if isinstance(every, bool) else every


def setting(line: str) -> str:
    """Say, for a remedy, where one of a `Source`'s settings goes."""
    return f"add {line} to the file's entry in a deck.yaml"


def in_yaml(name: str) -> str:
    """Write a heading or a sheet's name as a remedy must, for it to be copied into a manifest."""
    return name if re.fullmatch(r"\w(?:[\w .-]*\w)?", name) else "'" + name.replace("'", "''") + "'"
