"""The rows of a list, each with its own fields, before it inherits any."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.address import Address, Keys
from pnp.model.deck import KNOWN_FIELDS, Value
from pnp.model.findings import Finding, Place, error
from pnp.model.guesses import Guess, LeftOutRow
from pnp.model.names import excerpt, key
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.schema import distinct_entries

_SINGLE = set(KNOWN_FIELDS) - {"back"}
_PARSED = ("count", "art", "back", "border", "layout", "size", "shape", "orientation")
#: One broken formula is often filled down a whole column.
_MOST_FAULTS = 10
_NUMBER = re.compile(r"[-+−]?[$€£]?\d[\d.,\s]*[%$€£]?")


class CardRow(NamedTuple):
    place: Place
    #: Without the blank ones.
    fields: dict[str, Value]
    #: Each field's name as typed, by its key, with the blank ones too.
    labels: dict[str, str]
    #: Where it stands, if it is in YAML or JSON.
    keys: Keys = ()

    @property
    def address(self) -> Address:
        """That of its first value."""
        return next(iter(self.fields.values())).address

    @property
    def summary(self) -> str:
        """The start of what it holds."""
        return excerpt(", ".join(dict.fromkeys(value.text for value in self.fields.values())))


@dataclass(slots=True, eq=False, repr=False)
class Listing:
    """The rows of one sheet or list, with each value under the key of its own heading."""

    #: Of the headings.
    place: Place
    labels: dict[str, str]
    rows: list[CardRow]
    #: What to report if the listing is used.
    findings: list[Finding]
    #: The columns that hold something but have no heading.
    unnamed: frozenset[str] = frozenset()
    #: What to report for a cell that has no good value, if it is used; by its line and column.
    faults: dict[tuple[int, int], Finding] = field(default_factory=dict)
    hidden: bool = False
    #: Each row's number, as `skip_rows` counts.
    numbers: list[int] = field(default_factory=list)
    #: The numbers of the rows that are stated to be cards.
    kept: set[int] = field(default_factory=set)
    left_out: list[LeftOutRow] = field(default_factory=list)
    #: What has been settled so far: its encoding, sheet, headings and the like.
    guesses: list[Guess] = field(default_factory=list)

    @property
    def is_headless(self) -> bool:
        """Whether its first card was taken for the headings, so that nothing more can be said of it."""
        return any((finding.code, finding.severity) == ("no-header", "error") for finding in self.findings)

    def faults_in(self, rows: list[CardRow]) -> list[Finding]:
        values = (value for row in rows for value in row.fields.values()) if self.faults else ()
        cells = dict.fromkeys((value.place.line, value.column) for value in values)
        faults = [self.faults[cell] for cell in cells if cell in self.faults]
        faults.sort(key=lambda fault: ("error", "warning", "note").index(fault.severity))
        return faults[:_MOST_FAULTS]

    def without_broken_settings(self, row: CardRow) -> CardRow:
        """Drop a count or the like whose cell is an error already, so that it is not reported twice."""
        faults = {
            name: self.faults.get((value.place.line, value.column))
            for name, value in row.fields.items()
            if name in _PARSED
        }
        broken = {name for name, fault in faults.items() if fault and fault.severity == "error"}
        return row._replace(fields={name: value for name, value in row.fields.items() if name not in broken})

    def column(self, name: str) -> list[str]:
        """Return a column's values, without the blank ones."""
        return [row.fields[name].text for row in self.rows if name in row.fields]


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def row_of(node: MapNode) -> tuple[CardRow, list[Finding]]:
    """Read a mapping. One within it gives dotted names, so `back: {text: x}` is `back.text`."""
    findings: list[Finding] = []
    fields: dict[str, Value] = {}
    labels: dict[str, str] = {}
    for label, value in _flattened(node, "", findings):
        if key(label) in labels:
            findings.append(error("duplicate-key", value.place, f"'{label}' is set twice", "Remove one."))
        labels[key(label)] = label
        if value.text.strip():
            fields[key(label)] = value
    return CardRow(node.place, fields, labels, node.keys), findings


def _flattened(node: MapNode, prefix: str, findings: list[Finding]) -> Iterator[tuple[str, Value]]:
    entries, duplicates = distinct_entries(node)
    findings += duplicates
    for name, item in entries.items():
        if isinstance(item, MapNode) and item.entries and not prefix and key(name) in _SINGLE:
            remedy = "If it is text, put it in quotes."
            findings.append(error("bad-value", item.place, f"{name} takes a single value", remedy))
        elif isinstance(item, MapNode):
            yield from _flattened(item, f"{prefix}{name}.", findings)
        else:
            yield prefix + name, _value(item, findings)


def _value(node: Node, findings: list[Finding]) -> Value:
    if isinstance(node, Value):
        return node
    if isinstance(node, ListNode):
        every = [_value(item, findings) for item in node.items]
        members = [member for member in every if member.text]
        blanks = tuple(index for index, member in enumerate(every) if not member.text)
        items = tuple(member.text for member in members)
        rows = tuple(row for member in members for row in member.rows)
        return Value(("; " if rows else ", ").join(items), node.place, items, rows, node.keys, blanks=blanks)
    row, found = row_of(node)
    findings += found
    text = ", ".join(value.text for value in row.fields.values())
    return Value(text, node.place, rows=(row.fields,), keys=node.keys)
