"""A record is one card's or row's own fields, before it inherits any."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.files.nodes import ListNode, MapNode, Node
from pnp.files.schema import distinct_entries
from pnp.model.deck import KNOWN_FIELDS, Fields, Value
from pnp.model.findings import Finding, Place, error
from pnp.model.names import key

_SINGLE = set(KNOWN_FIELDS) - {"back"}


class Record(NamedTuple):
    place: Place
    #: Without the blank ones.
    fields: Fields
    #: Each field's name as typed, by its key, with the blank ones too.
    labels: dict[str, str]


def record_of(node: MapNode, findings: list[Finding]) -> Record:
    """Read a mapping. One within it gives dotted names, so `back: {text: x}` is `back.text`."""
    fields: dict[str, Value] = {}
    labels: dict[str, str] = {}
    for label, value in _flattened(node, "", findings):
        if key(label) in labels:
            findings.append(error("duplicate-key", value.place, f"'{label}' is set twice", "Remove one."))
        labels[key(label)] = label
        if value.text.strip():
            fields[key(label)] = value
    return Record(node.place, fields, labels)


def _flattened(node: MapNode, prefix: str, findings: list[Finding]) -> Iterator[tuple[str, Value]]:
    for name, item in distinct_entries(node, findings):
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
        members = [member for item in node.items if (member := _value(item, findings)).text]
        items = tuple(member.text for member in members)
        rows = tuple(row for member in members for row in member.rows)
        return Value(("; " if rows else ", ").join(items), node.place, items, rows)
    fields = record_of(node, findings).fields
    return Value(", ".join(value.text for value in fields.values()), node.place, rows=(fields,))
