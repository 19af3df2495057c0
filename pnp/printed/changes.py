"""What differs between the cards on the table and the deck.

Cards are compared by their looks and never by their ids, which an edit to a namesake may change.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pnp.printed.record import Entry, Look
from pnp.printed.selection import Selection


def after_printing(
    table: Sequence[Entry], picked: Sequence[Entry], others: Sequence[Entry], selection: Selection
) -> list[Entry]:
    """Return the table once the `picked` cards are up to date. `others` is the rest of the deck."""
    ids, looks = {entry.id for entry in picked}, {entry.look for entry in picked}
    other_ids = {entry.id for entry in others}
    # Where no other card of its name has changed, an entry whose id has gone can only be the picked card's.
    settled = {(entry.name, entry.type) for entry in missing_from(table, picked)}
    settled -= {(entry.name, entry.type) for entry in missing_from(table, others)}

    def is_replaced(entry: Entry) -> bool:
        is_meant = entry.id in selection.numbered or (entry.name, entry.type) in settled
        is_meant = is_meant or selection.takes_entry(entry)
        has_gone = entry.id not in other_ids and is_meant
        return entry.id in ids or entry.look in looks or has_gone

    replaced = [entry for entry in table if is_replaced(entry)]
    kept = [entry for entry in table if not is_replaced(entry)]
    # After a sort, an entry with a picked card's id may really be another card, which stays.
    doubtful = [entry for entry in replaced if entry.id not in ids or entry.look not in looks]
    stays = _copies(doubtful) & (_copies(others) - _copies(kept))
    return [*kept, *_taken(doubtful, stays), *picked]


def missing_from(table: Sequence[Entry], wanted: Sequence[Entry]) -> list[Entry]:
    """Return the copies among `wanted` that `table` lacks."""
    lacking = _copies(wanted) - _copies(table)
    # Where several cards look alike, the ones that are not there under their own ids are named first.
    there: Counter[tuple[str, Look]] = Counter()
    for entry in table:
        there[entry.id, entry.look] += entry.copies
    short = [replace(entry, copies=entry.copies - there[entry.id, entry.look]) for entry in wanted]
    return _taken(short, lacking)


def _copies(entries: Sequence[Entry]) -> Counter[Look]:
    copies: Counter[Look] = Counter()
    for entry in entries:
        copies[entry.look] += entry.copies
    return copies


def _taken(entries: Sequence[Entry], copies: Counter[Look]) -> list[Entry]:
    """Return so many copies of each look, from the first entries that have it."""
    left, taken = copies.copy(), []
    for entry in entries:
        if (number := min(entry.copies, left[entry.look])) > 0:
            left[entry.look] -= number
            taken.append(replace(entry, copies=number))
    return taken
