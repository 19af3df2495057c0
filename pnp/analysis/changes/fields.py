"""Two sets of fields in; out, those whose values differ."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp.model.deck import BLANK, KNOWN_FIELDS, Card, Fields, Value


class FieldChange(NamedTuple):
    #: Its `key`, and what a person is to call it.
    field: str
    label: str
    #: A blank is "".
    before: str
    after: str


def written_values(card: Card) -> dict[str, Value]:
    """Return the fields of both sides as a list names them, without its count or what pnp chose."""
    back = {"back" if name == "picture" else f"back.{name}": value for name, value in card.back.items()}
    return {
        name: each for name, each in {**card.fields, **back}.items() if each.is_written and name != "count"
    }


def text_of(value: Value) -> str:
    """Return it in the language that is shown. A die's blank faces keep their places."""
    if not value.blanks or value.shown != value.text:
        return value.shown.strip()
    items = list(value.items)
    for index in value.blanks:
        items.insert(index, '""')
    return ", ".join(items)


def label_of(field: str, labels: Mapping[str, str]) -> str:
    """A designer's own field goes by its heading, and one of pnp's by its name, whatever its heading."""
    return field if field in KNOWN_FIELDS else labels.get(field, field)


def changed_fields(old: Fields, new: Fields, labels: Mapping[str, str]) -> Iterator[FieldChange]:
    for field in {**new, **old}:
        before, after = (text_of(side.get(field, BLANK)) for side in (old, new))
        if before != after:
            yield FieldChange(field, label_of(field, labels), before, after)


def changes_to_card(old: Card, new: Card, labels: Mapping[str, str]) -> list[FieldChange]:
    """Its name and count come first."""
    changes = list(changed_fields(written_values(old), written_values(new), labels))
    if old.count != new.count:
        changes.append(FieldChange("count", "count", str(old.count), str(new.count)))
    if old.role != new.role:
        changes.append(FieldChange("kind", "kind", old.role, new.role))
    return sorted(changes, key=lambda change: (change.field != "name", change.field != "count"))
