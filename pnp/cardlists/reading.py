"""Files of cards, read into rows, with an account of how each sheet was read."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.cardlists.columns import (
    StatedColumns,
    choose_columns,
    column_guesses,
    rename_columns,
    stated_columns,
)
from pnp.cardlists.context import ListContext
from pnp.cardlists.formats import read_listings, unused_settings
from pnp.cardlists.row_numbers import as_spans
from pnp.cardlists.rows import CardRow, Listing
from pnp.cardlists.sheets import choose_sheets
from pnp.cardlists.source import Source
from pnp.cardlists.totals import only_cards
from pnp.model import limits
from pnp.model.deck import BLANK, Value
from pnp.model.findings import DeckError, Finding, Place, error, warning, with_earlier_findings
from pnp.model.guesses import ColumnUse, Guess, LeftOutRow, SheetReading
from pnp.model.names import listed
from pnp.project.paths import shown


class ListRead(NamedTuple):
    rows: list[CardRow]
    sheets: list[SheetReading]


def read_cards(path: Path, source: Source, context: ListContext) -> tuple[ListRead, list[Finding]]:
    """Read one file of cards, with known fields under their own names.

    Raises `Invalid` if the file cannot be had, and `DeckError` if it is no list.
    """
    listings, findings = _listings(path, source, context)
    read = ListRead([], [])
    if listings:
        with with_earlier_findings(findings):
            read, found = _cards_in(listings, source, context)
        findings += found
    if not read.rows and not context.alone and not any(each.is_headless for each in listings):
        findings.append(warning("no-cards", Place(shown(path)), "this file has no cards", "Add some rows."))
    return read, findings


def _listings(path: Path, source: Source, context: ListContext) -> tuple[list[Listing], list[Finding]]:
    data = context.project.read_bytes(path, limits.WORKBOOK_BYTES)
    return read_listings(data, shown(path), source, reads_images=context.format > 1)


def _cards_in(
    listings: list[Listing], source: Source, context: ListContext
) -> tuple[ListRead, list[Finding]]:
    (used, left_out), findings = choose_sheets(listings, source, context)
    if len(used) > 1 and (source.skip_rows or source.keep_rows):
        message = f"skip_rows and keep_rows are for one sheet, and this entry reads {len(used)}"
        remedy = "List the file once for each sheet, each time with sheet: and that sheet's name."
        raise DeckError(error("bad-value", source.place, message, remedy))
    stated, found = stated_columns(used, source)
    findings += found
    whole = ListRead([], [])
    for listing in listings:
        if listing in used:
            read, found = _cards_of_sheet(listing, used, source, stated, context)
            whole.rows.extend(read.rows)
            whole.sheets.extend(read.sheets)
            findings += found
        elif reason := left_out.get(listing.place.sheet):
            whole.sheets.append(_reading(listing, source, context)._replace(left_out=reason))
    return whole, findings


def _cards_of_sheet(
    listing: Listing, used: list[Listing], source: Source, stated: StatedColumns, context: ListContext
) -> tuple[ListRead, list[Finding]]:
    if listing.is_headless:
        return ListRead([], [_reading(listing, source, context)]), listing.findings
    chosen, about_columns = choose_columns(listing, used, stated, context)
    (renamed, columns), about_names = rename_columns(listing, chosen, stated.skipped)
    (cards, left_out), about_rows = only_cards(renamed, listing.kept, source.row_guesses)
    findings = [*listing.findings, *about_columns, *about_names, *about_rows, *listing.faults_in(cards)]
    if listing.faults:
        cards = list(map(listing.without_broken_settings, cards))
    guesses = [*column_guesses(listing, chosen, stated), _rows_guess(listing, left_out, source)]
    if len(used) > 1 and "type" not in {*chosen, *stated.columns, *stated.defaults}:
        kind = listing.place.sheet.strip()
        cards = [row._replace(fields={**row.fields, "type": Value(kind, row.place)}) for row in cards]
        guesses.append(Guess("defaults.type", kind, False, {"defaults": {"type": kind}}))
    return ListRead(cards, [_reading(listing, source, context, columns, *guesses)]), findings


def read_rows(path: Path, source: Source, context: ListContext) -> tuple[ListRead, list[Finding]]:
    """Read a file as a table, with every column under its own heading. Raises as `read_cards` does."""
    listings, findings = _listings(path, source, context)
    listings = listings if source.sheet else [each for each in listings if not each.hidden] or listings
    if len(listings) > 1 and not source.sheet:
        message = f"{path.name} has several sheets: {listed(each.place.sheet for each in listings)}"
        remedy = f"Say which holds the table: {{file: {source.file.text}, sheet: {listings[0].place.sheet}}}"
        raise DeckError(*findings, error("ambiguous-name", source.file.place, message, remedy))
    column = next(iter(source.columns), BLANK)
    defaults = Value("set", source.defaults.place) if source.defaults else BLANK
    findings += unused_settings("a table", columns=column, defaults=defaults)
    stated, found = stated_columns(listings, replace(source, columns={}))
    findings += found
    read = ListRead([], [])
    for listing in listings:
        # A table's headings are the designer's own, so it is no surprise that pnp knows none.
        findings += (f for f in listing.findings if (f.code, f.severity) != ("no-header", "warning"))
        named = {name: name for name in listing.labels if name not in (*listing.unnamed, *stated.skipped)}
        (renamed, columns), found = rename_columns(listing, named, stated.skipped)
        rows = list(renamed.values())
        findings += (*found, *listing.faults_in(rows))
        read.rows.extend(rows)
        read.sheets.append(_reading(listing, source, context, columns, _rows_guess(listing, [], source)))
    return read, findings


def _rows_guess(listing: Listing, not_cards: list[LeftOutRow], source: Source) -> Guess:
    rows = sorted([*listing.left_out, *not_cards])
    spans = {"skip_rows": as_spans(row.row for row in rows), "keep_rows": as_spans(listing.kept)}
    setting = {**{name: value for name, value in spans.items() if value}, "guess_rows": False}
    return Guess("rows", rows, not any(vars(source.row_guesses).values()), setting)


def _reading(
    listing: Listing,
    source: Source,
    context: ListContext,
    columns: tuple[ColumnUse, ...] = (),
    *guesses: Guess,
) -> SheetReading:
    return SheetReading(
        source.file.text,
        listing.place.sheet,
        context.holds,
        source.place.line,
        columns=columns or tuple(ColumnUse(label, ()) for label in listing.labels.values()),
        guesses=(*listing.guesses, *guesses),
        keys=source.file.keys,
    )
