"""Changes to what is no component: the game's name, keywords, tables, editions, boxes and rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pnp.analysis.changes.fields import FieldChange, changed_fields, text_of
from pnp.analysis.changes.rules import changes_to_rulebook, changes_to_rules, conditions_text, repainted
from pnp.model.deck import BLANK, Deck, Edition, Fields, GameBox, Table, TuckBox, Value
from pnp.model.names import key
from pnp.model.text_styles import Keyword
from pnp.rules.schema import Rules

GamePart = Literal["", "keywords", "tables", "editions", "box", "game_box", "rules", "rulebook"]


class GameChange(NamedTuple):
    #: The manifest's key for it, or "" for the game's name and credits.
    part: GamePart
    #: Of the keyword, the table or the edition.
    name: str
    fields: Sequence[FieldChange]
    #: Those that have kept their names, and look different. The values are digests.
    pictures: Sequence[FieldChange] = ()


class HowToPlay(NamedTuple):
    rules: Rules | None = None
    rulebook: str = ""
    #: The digest of each that the rulebook shows, by its name.
    pictures: Mapping[str, str] = {}


class GameFiles(NamedTuple):
    """What is in the files that a manifest only names."""

    #: The deck's is under "", and an edition's own under its key.
    how_to_play: Mapping[str, HowToPlay] = {}
    #: For `box` and `game_box`, the digest of each picture.
    on_boxes: Mapping[str, Mapping[str, str]] = {}


def changes_to_game(old: Deck, new: Deck, old_files: GameFiles, new_files: GameFiles) -> list[GameChange]:
    compared = [
        *_manifest_changes(old, new),
        *_box_changes(old, new, old_files, new_files),
        *_changes_to_play(old_files, new_files, new),
    ]
    return [each for each in compared if each.fields or each.pictures]


def _manifest_changes(old: Deck, new: Deck) -> Iterator[GameChange]:
    yield GameChange("", "", list(changed_fields(_title_fields(old), _title_fields(new), {})))
    for name, keyword in {**old.keywords, **new.keywords}.items():
        before, after = (_keyword_fields(deck.keywords.get(name)) for deck in (old, new))
        yield GameChange("keywords", keyword.name, list(changed_fields(before, after, {})))
    for name, table in {**old.tables, **new.tables}.items():
        empty = Table(table.name, table.columns, (), table.place)
        changes = _table_changes(old.tables.get(name, empty), new.tables.get(name, empty))
        yield GameChange("tables", table.name, list(changes))
    # Where one edition is compared, a change to its cards shows in the cards.
    for name, edition in ({} if new.variant.edition else {**old.editions, **new.editions}).items():
        before, after = (_edition_fields(deck.editions.get(name), deck) for deck in (old, new))
        yield GameChange("editions", edition.key.text, list(changed_fields(before, after, {})))


def _box_changes(old: Deck, new: Deck, old_files: GameFiles, new_files: GameFiles) -> Iterator[GameChange]:
    for part in ("box", "game_box"):
        before, after = (_box_fields(getattr(deck, part)) for deck in (old, new))
        pictures = repainted(old_files.on_boxes.get(part, {}), new_files.on_boxes.get(part, {}))
        yield GameChange(part, "", list(changed_fields(before, after, {})), pictures)


def _changes_to_play(old: GameFiles, new: GameFiles, deck: Deck) -> Iterator[GameChange]:
    for edition in {**new.how_to_play, **old.how_to_play}:
        was, now = (files.how_to_play.get(edition, HowToPlay()) for files in (old, new))
        yield GameChange("rules", edition, list(changes_to_rules(was.rules, now.rules, deck.own_words)))
        paragraphs = list(changes_to_rulebook(was.rulebook, now.rulebook))
        yield GameChange("rulebook", edition, paragraphs, repainted(was.pictures, now.pictures))


def _title_fields(deck: Deck) -> Fields:
    return {"name": Value(deck.name), "author": Value(deck.author), "credits": Value("\n".join(deck.credits))}


def _edition_fields(edition: Edition | None, deck: Deck) -> Fields:
    if not edition:
        return {}
    own_name = "" if edition.name == (deck.source or deck).name else edition.name
    return {"name": Value(own_name), "where": Value(conditions_text(edition.where) or "all")}


def _box_fields(box: TuckBox | GameBox | None) -> Fields:
    """A box need have no fields, so it is a change that there is one at all."""
    return {"included": Value("yes"), **box.fields} if box else {}


def _keyword_fields(keyword: Keyword | None) -> Fields:
    """Its style is left to the cards that show it."""
    if not keyword:
        return {}
    name = keyword.translated_name or keyword.name
    return {"name": Value(name), "text": Value(keyword.text), "reminder": Value(keyword.reminder)}


def _table_changes(old: Table, new: Table) -> Iterator[FieldChange]:
    """Rows go by their first cells where those differ, and otherwise are compared whole."""
    first = key(new.columns[0]) if new.columns else ""
    before, after = ({row.get(first, BLANK).text: row for row in table.rows} for table in (old, new))
    if len(before) < len(old.rows) or len(after) < len(new.rows) or "" in {**before, **after}:
        was, now = (Counter(map(_row_text, table.rows)) for table in (old, new))
        yield from (FieldChange("", "", row, "") for row in (was - now).elements())
        yield from (FieldChange("", "", "", row) for row in (now - was).elements())
        return
    labels = {key(column): column for column in (*old.columns, *new.columns)}
    for name in {**after, **before}:
        if name not in before or name not in after:
            yield FieldChange(name, "", _row_text(before.get(name, {})), _row_text(after.get(name, {})))
            continue
        for change in changed_fields(before[name], after[name], labels):
            label = f"{text_of(after[name][first])}, {labels[change.field]}"
            yield change._replace(field=f"{name}.{change.field}", label=label)


def _row_text(row: Fields) -> str:
    return " | ".join(map(text_of, row.values()))
