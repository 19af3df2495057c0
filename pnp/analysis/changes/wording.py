"""A comparison in words for playtesters, in the deck's language."""

import re
from collections.abc import Iterator, Sequence

from pnp.analysis.changes.comparison import Comparison
from pnp.analysis.changes.fields import FieldChange, label_of, text_of, written_values
from pnp.analysis.changes.game import GameChange
from pnp.analysis.changes.looks import LookChange
from pnp.model.deck import Card, Deck, Value
from pnp.model.kind_phrases import KIND_PHRASES
from pnp.model.own_words import OwnWords, phrase

#: One change to so many components is said once.
_SHARED_BY = 4
#: Longer values get a line each.
_SHORT = 50
#: What a playtester need not be told of a new card.
_OF_ITS_MAKING = ("name", "id", "art", "back", "border", "layout", "size", "shape", "orientation")
_LINE_BREAK, _TAG = re.compile(r"(?i)<br\s*/?>|\\n"), re.compile(r"(?<!\\)</?[^\W\d_][\w-]*>")
_CAUSES = {
    "picture": phrase("picture {name}"),
    "keyword": phrase("keyword {name}"),
    "table": phrase("table {name}"),
    "layout": phrase("layout {name}"),
    "fonts": phrase("fonts"),
}
_PARTS = {
    "": phrase("The game"),
    "keywords": phrase("Keyword {name}"),
    "tables": phrase("Table {name}"),
    "editions": phrase("Edition {name}"),
    "box": phrase("A box for the cards"),
    "game_box": phrase("A box with a lid"),
    "rules": phrase("The rules"),
    "rulebook": phrase("The rulebook"),
}


def changelog(comparison: Comparison) -> list[str]:
    """Return plain lines to paste. Icons and keywords stay as they were typed."""
    deck = comparison.new.deck
    words = deck.own_words
    sections = {
        words.say("Added"): [line for card in comparison.added for line in _added(card, deck)],
        words.say("Removed"): [f"- {with_copies(card, words)}" for card in comparison.removed],
        words.say("Changed"): list(_changed(comparison)),
        words.say("Other changes"): [
            line
            for each in comparison.game
            for line in _entry(
                part_name(each, words), [*_lines(each.fields, words), *picture_lines(each, words)]
            )
        ],
    }
    lines = [title(comparison), *overview(comparison)]
    for heading, entries in sections.items():
        lines += ["", heading, *entries] if entries else []
    return lines


def title(comparison: Comparison) -> str:
    old, new = comparison.old, comparison.new
    words = new.deck.own_words
    if new.label in ("", old.label):
        return words.say("{game}: changes since {old}", game=new.deck.name, old=old.label)
    return words.say("{game}: changes from {old} to {new}", game=new.deck.name, old=old.label, new=new.label)


def overview(comparison: Comparison) -> Iterator[str]:
    old, new = comparison.old, comparison.new
    words = new.deck.own_words
    if not comparison.components:
        yield words.say("No card has changed." if comparison.game else "Nothing has changed.")
        return
    added, removed, changed = len(comparison.added), len(comparison.removed), len(comparison.changed)
    yield words.say(
        "Added: {added}. Removed: {removed}. Changed: {changed}.",
        added=added,
        removed=removed,
        changed=changed,
    )
    if old.total != new.total:
        yield words.say("Cards in all: {new}, where there were {old}.", old=old.total, new=new.total)


def name_of(card: Card, words: OwnWords) -> str:
    """Return its name, with its kind unless it is a card."""
    return card.shown_label + ("" if card.role == "card" else f" ({words.say(KIND_PHRASES[card.role].one)})")


def with_copies(card: Card, words: OwnWords) -> str:
    return f"{card.count} x {name_of(card, words)}"


def names_of(cards: Sequence[Card], comparison: Comparison) -> list[str]:
    """If they include every card that both versions have, "All cards" stands for those."""
    kept = set(comparison.new.deck.cards).difference(comparison.added)
    if len(kept) < _SHARED_BY or not kept.issubset(cards):
        return [card.shown_label for card in cards]
    others = (card.shown_label for card in cards if card not in kept)
    return [comparison.new.deck.own_words.say("All cards"), *others]


def part_name(change: GameChange, words: OwnWords) -> str:
    name = words.say(_PARTS[change.part], name=change.name)
    return f"{name} ({change.name})" if change.name and change.part in ("rules", "rulebook") else name


def picture_lines(change: GameChange, words: OwnWords) -> list[str]:
    return [words.say("The picture {name} looks different", name=each.label) for each in change.pictures]


def look_line(change: LookChange, words: OwnWords) -> str:
    line = words.say("The face looks different" if change.side == "face" else "The back looks different")
    causes = ", ".join(words.say(_CAUSES[what], name=name) for what, name in change.causes)
    return f"{line} ({causes})" if causes else line


def as_read(change: FieldChange, words: OwnWords) -> tuple[str, str]:
    """Return both values without their tags, unless the tags are all that differs."""
    before, after = map(_without_tags, (change.before, change.after))
    if before == after:
        before, after = change.before, change.after
    return before or words.say("(none)"), after or words.say("(none)")


def _without_tags(text: str) -> str:
    return _TAG.sub("", _LINE_BREAK.sub("\n", text))


def _added(card: Card, deck: Deck) -> Iterator[str]:
    told = [
        f"{label_of(field, deck.labels)}: {_without_tags(text_of(value))}"
        for field, value in written_values(card).items()
        if _is_news(field, value, deck)
    ]
    return _entry(with_copies(card, deck.own_words), told)


def _is_news(field: str, value: Value, deck: Deck) -> bool:
    """Say whether a field of a new card tells a playtester anything. What it inherits does not."""
    if value in (deck.fields.get(field), deck.defaults.get(field)) or value.keys[:1] == ("types",):
        return False
    return field == "back.text" or not (field in _OF_ITS_MAKING or field.startswith(("back.", "pnp.", "_")))


def _changed(comparison: Comparison) -> Iterator[str]:
    changes, words = comparison.changed, comparison.new.deck.own_words
    told = [
        [
            *(tuple(_lines([field], words)) for field in each.fields if not _is_renaming(field)),
            *((look_line(look, words),) for look in each.looks),
        ]
        for each in changes
    ]
    sharers: dict[tuple[str, ...], list[Card]] = {}
    for each, items in zip(changes, told, strict=True):
        for item in items:
            sharers.setdefault(item, []).append(each.card)
    for each, items in zip(changes, told, strict=True):
        own = [line for item in items if len(sharers[item]) < _SHARED_BY for line in item]
        name, renaming = name_of(each.card, words), next(filter(_is_renaming, each.fields), None)
        if renaming:
            yield from _entry(words.say("{new}, renamed from {old}", new=name, old=renaming.before), own)
        elif own:
            yield from _entry(name, own)
    together: dict[tuple[Card, ...], list[str]] = {}
    for item, cards in sharers.items():
        if len(cards) >= _SHARED_BY:
            together.setdefault(tuple(cards), []).extend(item)
    for sharing, lines in together.items():
        yield from _entry(words.joined(names_of(sharing, comparison)), lines)


def _is_renaming(change: FieldChange) -> bool:
    return change.field == "name" and bool(change.before and change.after)


def _entry(name: str, lines: Sequence[str]) -> Iterator[str]:
    yield f"- {' '.join(name.split())}"
    for line in lines:
        first, *further = line.splitlines()
        yield f"    {first}"
        yield from (f"        {each}".rstrip() for each in further)


def _lines(changes: Sequence[FieldChange], words: OwnWords) -> list[str]:
    lines = []
    for change in changes:
        label, (before, after) = change.label, as_read(change, words)
        start = f"{label}: " if label else ""
        is_short = len(before) + len(after) <= _SHORT and "\n" not in before + after
        if is_short or not (change.before and change.after):
            lines.append(f"{start}{before} -> {after}")
        else:
            was, now = f"{words.say('Before')}: {before}", f"{words.say('After')}: {after}"
            lines += [start.strip(), f"  {was}", f"  {now}"] if label else [was, now]
    return lines
