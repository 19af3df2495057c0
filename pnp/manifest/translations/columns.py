"""Columns such as `text.de` are taken out of a deck's fields, and become entries of a translation."""

from collections.abc import Mapping
from dataclasses import replace

from pnp.manifest.translations.sides import with_sides
from pnp.model.deck import Deck, Fields, Value
from pnp.model.names import key
from pnp.model.translation import DECK_NAME, TranslationRow, trimmed

#: These name pictures, which may have words in them. Their translations name others.
_PICTURES = ("art", "back.art", "back.picture")


def take_columns(
    deck: Deck, columns: Mapping[str, tuple[str, str]], language: str
) -> tuple[Deck, list[TranslationRow]]:
    """Return the deck without any of `columns`, and what those in `language` hold."""
    entries: list[TranslationRow] = []
    if (name := _column_for("name", columns, language)) in deck.fields:
        # It is not the name of an edition that has its own.
        source, target = (deck.whole.source or deck.whole).name, deck.fields[name]
        entries.append(TranslationRow(DECK_NAME, source, target.text.strip(), target.place))

    def without_columns(owner: str, prefix: str, fields: Fields) -> Fields:
        kept = {name: value for name, value in fields.items() if prefix + name not in columns}
        for name in fields.keys() - kept.keys():
            field, code = columns[prefix + name]
            source, target = kept.get(field.removeprefix(prefix)), fields[name]
            if code != language:
                continue
            if not source and target.text and _is_in_a_row(target):
                # Nothing prints for it, which lint reports.
                entries.append(TranslationRow(f"{owner}: {field}", "", target.text, target.place))
            if not source or not _is_meant_for(source, target):
                continue
            # A column such as Title is there as `name` too.
            for alias in [each for each, value in kept.items() if value is source]:
                if prefix + alias in _PICTURES:
                    kept[alias] = target
                else:
                    entries.extend(_entries(f"{owner}: {prefix}{alias}", source, target))
        return kept

    deck = with_sides(deck, without_columns)
    tables = {
        name: replace(table, columns=tuple(each for each in table.columns if key(each) not in columns))
        for name, table in deck.tables.items()
    }
    labels = {name: label for name, label in deck.labels.items() if name not in columns}
    return replace(deck, tables=tables, labels=labels), entries


def _column_for(field: str, columns: Mapping[str, tuple[str, str]], language: str) -> str:
    return next((name for name, column in columns.items() if column == (field, language)), "")


def _is_meant_for(source: Value, target: Value) -> bool:
    """A card that has its own text must not inherit the translation of its type's."""
    is_beside = (source.place.file, source.keys[:-1]) == (target.place.file, target.keys[:-1])
    return _is_in_a_row(target) or (is_beside and bool(source.keys))


def _is_in_a_row(value: Value) -> bool:
    """Say whether it is written for one card, and not for its type or the deck."""
    keys = value.keys
    return not keys or (any(isinstance(step, int) for step in keys) and "defaults" not in keys)


def _entries(context: str, source: Value, target: Value) -> list[TranslationRow]:
    pairs = [(source.markup or source.text, target.markup or target.text)]
    if source.items or context.endswith(": faces"):
        sources, targets = source.names, target.names
        pairs = list(zip(sources, targets, strict=True)) if len(sources) == len(targets) else []
    return [TranslationRow(context, trimmed(one), trimmed(other), target.place) for one, other in pairs]
