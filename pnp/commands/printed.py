"""`pnp printed`, and the cards that `pnp build` prints with `--changed` and `--only`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pnp.commands.latest_build import latest_selection, printed_command
from pnp.commands.report import Report
from pnp.documents.contents import in_words
from pnp.layout.lay_out import LayoutOptions
from pnp.manifest.translations.languages import languages_of
from pnp.model.colour import parse_colour
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, error
from pnp.model.kinds import KINDS, Role
from pnp.model.names import excerpt
from pnp.model.variant import Condition, Variant
from pnp.pipeline import Checked, check
from pnp.printed.changes import after_printing, missing_from
from pnp.printed.record import (
    Entry,
    PrintRecord,
    as_yaml,
    check_recordable,
    entries_of,
    no_record,
    read_record,
)
from pnp.printed.record_files import record_path
from pnp.printed.selection import Selection, select
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.writing import Staging


class Reprint(NamedTuple):
    """What brings the table up to date, and the table once that is done."""

    selection: Selection
    to_print: list[Entry]
    to_take_out: list[Entry]
    table: list[Entry]
    #: True where the record is too old to list tokens, which are then taken to be up to date.
    assumes_tokens: bool = False

    def details(self) -> dict[str, list[dict[str, str | int]]]:
        return {
            name: [_as_json(entry) for entry in entries]
            for name, entries in (("reprint", self.to_print), ("take_out", self.to_take_out))
        }

    def summary(self) -> list[str]:
        lines = []
        for heading, entries in (("Print:", self.to_print), ("Take out:", self.to_take_out)):
            lines += [heading] if entries else []
            lines += [f"  {entry.copies} x {excerpt(entry.label, 100)}" for entry in entries]
        if self.assumes_tokens:
            lines.append(
                "Your record lists no tokens, so they are taken as printed. The next will list them."
            )
        return lines


def _as_json(entry: Entry) -> dict[str, str | int]:
    kind = {"kind": entry.kind} if entry.kind else {}
    return {"id": entry.id, "name": entry.name, "copies": entry.copies, **kind}


def plan_reprint(checked: Checked, only: Sequence[str]) -> Reprint:
    """Raises `DeckError` if the deck has no record. It must have been checked with fingerprints."""
    check_recordable(checked.deck)
    if not (record := read_record(checked.project)):
        raise DeckError(no_record(checked.deck, printed_command(checked.deck)))
    return _reprint(checked, record, only)


def check_for_record(deck: Deck, project: Project) -> Checked:
    check_recordable(deck)
    return check(deck, project, options=LayoutOptions(fingerprints=True))


def write_record(
    checked: Checked, staging: Staging, output: Path, only: Sequence[str], whole: bool
) -> Report:
    """`whole` vouches that every card is printed, whatever the latest sheets under `output` hold."""
    deck, report = checked.deck, Report.of(checked.deck, checked.findings)
    if not only and not whole:
        _refuse_after_other_variant(deck, checked.project, output)
        _refuse_after_selection(deck, output)
    content, summary = record_after_printing(checked, only)
    report.files.append(staging.write(Path(shown(record_path(deck.path, deck.variant))), content))
    report.summary.append(summary)
    return report


def record_after_printing(checked: Checked, only: Sequence[str]) -> tuple[bytes, str]:
    """Return the record's file once some cards, or all, are printed; and a line that says what it holds."""
    record = read_record(checked.project)
    reprint = _reprint(checked, record, only)
    colours = {name: parse_colour(colour) for name, colour in checked.deck.unfiltered.chosen_colours.items()}
    content = as_yaml(
        PrintRecord(format=PrintRecord.newest_format, colours=colours, printed=tuple(reprint.table))
    )
    added, gone = (sum(entry.copies for entry in each) for each in (reprint.to_print, reprint.to_take_out))
    totals: Counter[Role] = Counter()
    for entry in reprint.table:
        totals[entry.kind or "card"] += entry.copies
    held = in_words([kind.counted(totals[role]) for role, kind in KINDS.items() if role in totals])
    since = f": {added:,} new, {gone:,} taken out" if record else ""
    return content, f"Recorded {held or '0 cards'} as printed{since}."


def _reprint(checked: Checked, record: PrintRecord | None, only: Sequence[str]) -> Reprint:
    deck, pieces = checked.deck, checked.laid_out.pieces
    if deck.variant.where:
        # The record is of all that is on the table, so the cards that are left out have their say too.
        pieces = checked.layout.of_another(deck.unfiltered).lay_out_deck()[0].pieces
    entries = entries_of(pieces, deck)
    unlisted = [each for each in entries if each.kind == "token"] if record and record.format == 1 else []
    table = [*(record.printed if record else ()), *unlisted]
    selection = select(only, checked.deck, table, checked.laid_out.pieces)
    ids = {piece.id for piece in pieces if selection.takes_piece(piece)}
    picked, others = ([each for each in entries if (each.id in ids) == taken] for taken in (True, False))
    after = after_printing(table, picked, others, selection)
    return Reprint(selection, missing_from(table, after), missing_from(after, table), after, bool(unlisted))


def _refuse_after_other_variant(deck: Deck, project: Project, output: Path) -> None:
    """With a forgotten --edition or --language, cards that were never printed would count as up to date."""
    asked, whole = replace(deck.variant, where=()), deck.whole
    editions = (
        [asked.edition] if asked.edition else ["", *(each.key.text for each in whole.editions.values())]
    )
    languages = [asked.language] if asked.language else ["", *languages_of(whole, project)]
    name = (whole.source or whole).name
    # Of equals, max takes the first, which is the one that was asked for.
    variants = [Variant(edition, language) for edition, language in product(editions, languages)]
    latest = max(variants, key=lambda each: _last_built(output / each.slug_for(name)))
    if latest != asked:
        message = f"the latest sheets are of {latest.label}, and this would record others as printed"
        command = printed_command(replace(deck, variant=replace(latest, where=deck.variant.where)))
        remedy = f"To record those, run: {command}\nIf you have printed these as well, add --all."
        raise DeckError(error("partial-print", deck.place, message, remedy))


def _last_built(folder: Path) -> float:
    """Return when sheets of cards were last written there, or 0."""
    sheets = (*folder.glob("cards-*.pdf"), *folder.glob("changed-*.pdf"))
    return max((path.stat().st_mtime for path in sheets), default=0)


def _refuse_after_selection(deck: Deck, output: Path) -> None:
    if latest := latest_selection(deck, output):
        only, where = latest
        held, asked = ", ".join(filter(None, (only, *where))), deck.variant.selection or "the whole deck"
        message = f"the latest sheets hold only {held}, and this would record {asked} as printed"
        as_built = replace(deck.variant, where=tuple(Condition(*each.partition("=")[::2]) for each in where))
        command = printed_command(replace(deck, variant=as_built), [only] if only else [])
        remedy = f"To record just those, run: {command}"
        remedy += "\nIf you have printed every card, add --all."
        raise DeckError(error("partial-print", deck.place, message, remedy))
