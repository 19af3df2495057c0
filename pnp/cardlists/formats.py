"""Tells a file's format by its content, since extensions lie, and reads it into listings."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import PurePath

from pnp.cardlists.headings import listing_of
from pnp.cardlists.lists import holds_cards, is_list_of_cards, listing_in
from pnp.cardlists.rows import Listing
from pnp.cardlists.source import Source
from pnp.cardlists.spreadsheets.delimited import parse_delimiter, read_delimited
from pnp.cardlists.spreadsheets.grid import SAVE_AS
from pnp.model import limits
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, warning, with_earlier_findings
from pnp.model.guesses import Guess
from pnp.project.json_nodes import parse_json
from pnp.project.nodes import MapNode, Node, parse_yaml
from pnp.project.size_limits import check_file_size
from pnp.project.text import Decoded, NotText, decode_with_encoding, parse_encoding

WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
YAML_SUFFIXES = (".yaml", ".yml")
LIST_SUFFIXES = (*SPREADSHEET_SUFFIXES, *YAML_SUFFIXES, ".json", ".txt")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = re.compile(r'\s*(?:\[\s*(?:\[\s*"|\{\s*")|\{\s*"[^"\n]*"\s*:)')
_DELIMITER_NAMES = {"\t": "tab", " ": "space", "\0": "none"}
_NOT_TEXT = "a picture or some other file that is not text"
_OTHER_TEXT = {
    "a web page or XML": re.compile(
        r"\s*<(?:!doctype|!--|\?xml|html|head|body|table|meta|div|svg|script)", re.I
    ),
    "a PDF": re.compile("%PDF-"),
    "a word processor's document": re.compile(r"\{\\rtf"),
    _NOT_TEXT: re.compile(r"(?:[^\0]*+\0){4}"),
}


def read_listings(
    data: bytes, file: str, source: Source, *, reads_images: bool = True
) -> tuple[list[Listing], list[Finding]]:
    """Return a file's sheets that have rows, or its one list. Raises `DeckError`.

    With `reads_images`, a workbook's `=IMAGE("...")` is read as its link.
    """
    place = Place(file)
    if data.startswith(_WORKBOOK_MARKS):
        from pnp.cardlists.spreadsheets.workbooks import read_workbook

        findings = unused_settings("a workbook", encoding=source.encoding, delimiter=source.delimiter)
        with with_earlier_findings(findings):
            grids, found = read_workbook(data, place, source.sheet, reads_images)
            listings = [listing_of(grid, source) for grid in grids if grid.rows]
        for listing in listings:
            listing.guesses.insert(0, _guess("sheet", listing.place.sheet, stated=bool(source.sheet)))
        return listings, findings + found
    (text, encoding), findings = _text(data, place, source)
    guesses = [_guess("encoding", encoding, stated=bool(source.encoding.text))]
    with with_earlier_findings(findings):
        if parse := _parser(text, file):
            node, found = parse(text, file)
            findings += found
            listing = listing_in(node, source)
            findings += _escaped_nuls(listing) if "\\" in text else []
        else:
            grid = read_delimited(text, place, _parsed(source.delimiter, parse_delimiter))
            if not grid.rows:
                return [], findings
            delimiter = _DELIMITER_NAMES.get(grid.delimiter, grid.delimiter)
            guesses.append(_guess("delimiter", delimiter, stated=bool(source.delimiter.text)))
            listing = listing_of(grid, source)
    if source.sheet and not any(guess.about == "sheet" and guess.stated for guess in listing.guesses):
        findings += unused_settings("a file that is not a workbook", sheet=source.sheet[0])
    listing.guesses[:0] = guesses
    return [listing], findings


def workbook_suffix(data: bytes) -> str:
    """Return the ending that suits a workbook's content, or "" if it is no workbook."""
    if not data.startswith(_WORKBOOK_MARKS):
        return ""
    return ".xls" if not data.startswith(b"PK") else ".ods" if b"opendocument" in data[:100] else ".xlsx"


def lists_by_key(data: bytes, file: str, source: Source) -> list[str]:
    """Return the keys under which a JSON or YAML file has lists of cards. Raises `DeckError`."""
    (text, _), _ = _text(data, Place(file), source)
    node = parse(text, file)[0] if (parse := _parser(text, file)) else None
    entries = node.entries if isinstance(node, MapNode) else {}
    return [name for name, each in entries.items() if is_list_of_cards(each) or holds_cards(each)]


def _parser(text: str, file: str) -> Callable[[str, str], tuple[Node, list[Finding]]] | None:
    """Return what reads a list in YAML or JSON, or None if it is neither."""
    suffix = PurePath(file).suffix.lower()
    if suffix in YAML_SUFFIXES:
        return parse_yaml
    return parse_json if _JSON.match(text) or (suffix == ".json" and re.match(r"\s*[\[{/]", text)) else None


def _escaped_nuls(listing: Listing) -> list[Finding]:
    """Report the first NUL that is written as an escape, which a look at the file's bytes does not show."""
    values = (value for row in listing.rows for value in row.fields.values() if "\0" in value.text)
    message, remedy = "an invisible NUL character is here", "Remove the \\u0000 or \\0 from the text."
    return [warning("bad-encoding", value.place, message, remedy) for value in islice(values, 1)]


def _guess(name: str, value: str, *, stated: bool) -> Guess:
    return Guess(name, value, stated, {name: value})


def _text(data: bytes, place: Place, source: Source) -> tuple[Decoded, list[Finding]]:
    try:
        check_file_size(PurePath(place.file).name, len(data), limits.TEXT_FILE_BYTES)
        stated = _parsed(source.encoding, parse_encoding)
        (text, encoding), findings = decode_with_encoding(data, place, stated)
    except Invalid as problem:
        raise DeckError(problem.at(place)) from None
    except NotText:
        raise _not_a_list("a PDF" if data.startswith(b"%PDF-") else _NOT_TEXT, place) from None
    for kind, pattern in _OTHER_TEXT.items():
        if pattern.match(text):
            raise _not_a_list(kind, place)
    if "\0" in text:
        here = place._replace(line=text.count("\n", 0, text.index("\0")) + 1)
        raise DeckError(
            error("bad-encoding", here, "an invisible NUL character is here", "Type the line again.")
        )
    # A list that was copied from a chat may keep the fence round it.
    fenced = re.fullmatch(r"```\w*(\n.*\n)```\s*", text, re.DOTALL) if text.startswith("```") else None
    return Decoded(fenced[1] if fenced else text, encoding), findings


def _not_a_list(kind: str, place: Place) -> DeckError:
    return DeckError(error("not-a-card-list", place, f"this is {kind}, not a list of cards", SAVE_AS))


def _parsed(value: Value, parse: Callable[[str], str]) -> str:
    try:
        return value.text and parse(value.text)
    except Invalid as problem:
        raise DeckError(problem.at(value.place)) from None


def unused_settings(kind: str, **settings: Value) -> list[Finding]:
    return [
        warning("unused-setting", value.place, f"{name}: does nothing for {kind}", "Remove it.")
        for name, value in settings.items()
        if value.text
    ]
