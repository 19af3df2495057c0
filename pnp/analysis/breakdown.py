"""How many copies have each value of a field, and how those divide by a second field."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from pnp.analysis.values import FieldValues, ValueGroup, countable_fields, values_by
from pnp.analysis.wording import BLANK_LABEL, figure
from pnp.manifest.palette import type_colours
from pnp.model import limits
from pnp.model.colour import WHITE, contrast, parse_colour
from pnp.model.deck import Card, Deck
from pnp.model.findings import Invalid, too_large
from pnp.model.names import counted, looks_like_picture
from pnp.rules.matching import copies

_COLOUR = re.compile("#[0-9a-fA-F]{3,8}")
#: In a chart that nobody asked for.
_MOST_BARS, _LONGEST_VALUE, _MOST_CHARTS = 16, 30, 12
#: Whole numbers that span no more than this get a row even where no card has them.
_LONGEST_CURVE = 20
_BLANK_COLOUR, _FAINTEST = "#9e9e9e", 1.25


class Averages(NamedTuple):
    """Of the copies that have a number."""

    copies: int
    mean: float
    median: float
    lowest: float
    highest: float


class ValueCount(NamedTuple):
    value: str
    shown: str
    cards: tuple[Card, ...]
    copies: int
    #: Its copies in each part of the split.
    parts: tuple[int, ...]


class SplitPart(NamedTuple):
    value: str
    shown: str
    colour: str
    averages: Averages | None


@dataclass(frozen=True, slots=True)
class FieldBreakdown:
    field: str
    total: int
    rows: tuple[ValueCount, ...]
    averages: Averages | None
    split: str
    parts: tuple[SplitPart, ...]
    #: Sentences without which the numbers could mislead.
    notes: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"By {self.field}" + (f", split by {self.split}" if self.split else "")

    def as_json(self) -> dict[str, Any]:
        return {
            "field": self.field,
            "values": [
                {
                    "value": row.value,
                    "shown": row.shown,
                    "copies": row.copies,
                    "share": row.copies / self.total,
                    "card_ids": [card.id for card in row.cards],
                    "split": {part.value: number for part, number in zip(self.parts, row.parts, strict=True)},
                }
                for row in self.rows
            ],
            "averages": self.averages and self.averages._asdict(),
            "split": self.split or None,
            "parts": [
                part._asdict() | {"averages": part.averages and part.averages._asdict()}
                for part in self.parts
            ],
            "notes": list(self.notes),
        }


def break_down(deck: Deck, by: str, split: str = "") -> FieldBreakdown:
    """Count the copies of the deck's cards. Raises `Invalid`."""
    printed = [card for card in deck.cards if card.count]
    values = values_by(deck, by, printed)
    splits = values_by(deck, split, printed) if split else None
    parts = list(splits.groups.values()) if splits else []
    if splits and len(parts) > limits.PARTS_IN_A_SPLIT:
        what = f"{splits.label} has {len(parts):,} values to split by"
        raise too_large(what, limits.PARTS_IN_A_SPLIT, "Count by it instead, and split by the other field.")
    members = [frozenset(part.cards) for part in parts]
    rows = [
        ValueCount(
            group.text,
            group.shown,
            group.cards,
            copies(group.cards),
            tuple(copies(part.intersection(group.cards)) for part in members),
        )
        for group in _with_gaps(values)
    ]
    averages = _averages(values, frozenset(printed))
    split_parts = [
        SplitPart(part.text, part.shown, colour, _averages(values, cards))
        for part, cards, colour in zip(parts, members, _colours(parts), strict=True)
    ]
    notes = [*_about_averages(values, averages, split_parts), *_about_lists(values)]
    notes += _about_lists(splits) if splits and splits.name != values.name else []
    label = splits.label if splits else ""
    return FieldBreakdown(
        values.label, deck.total, tuple(rows), averages, label, tuple(split_parts), tuple(notes)
    )


def telling_fields(deck: Deck) -> list[str]:
    """Return the fields that make a good chart, the type first; or, if none does, the name."""
    printed = [card for card in deck.cards if card.count]
    names = [name for name in countable_fields(deck) if name not in ("name", "count", "draft")]
    telling: dict[object, str] = {}
    for name in sorted(names, key=lambda name: name != "type"):
        if _is_telling(values := values_by(deck, name, printed)):
            # Words that follow from an earlier field, such as each type's icon, would repeat its chart.
            grouping = frozenset(group.cards for group in values.groups.values())
            telling.setdefault(name if values.is_numeric else grouping, name)
    return list(telling.values())[:_MOST_CHARTS] or ["name"]


def _is_telling(values: FieldValues) -> bool:
    texts = [group.text for group in values.groups.values()]
    if any(
        len(text) > _LONGEST_VALUE or looks_like_picture(text) or _COLOUR.fullmatch(text) for text in texts
    ):
        return False
    if values.is_numeric:
        return 1 < len(texts) <= 2 * _MOST_BARS
    # Words that few cards share, such as a subtitle, sort nothing into groups.
    sizes = [len(group.cards) for group in values.groups.values() if group.text]
    is_shared = len(sizes) <= 0.75 * sum(sizes)
    return 1 < len(texts) <= _MOST_BARS and (is_shared or values.name == "type")


def _with_gaps(values: FieldValues) -> list[ValueGroup]:
    """Add the whole numbers that no card has, since a hole in a curve is what a designer looks for."""
    groups = list(values.groups.values())
    numbered = {group.number: group for group in groups if group.number is not None}
    if not values.is_numeric or not all(number.is_integer() for number in numbered):
        return groups
    curve = range(int(min(numbered)), int(max(numbered)) + 1)
    if curve.stop - curve.start > min(_LONGEST_CURVE, 3 * len(numbered)):
        return groups
    filled = [numbered.get(number) or ValueGroup(str(number), number, (), str(number)) for number in curve]
    return filled + [group for group in groups if group.number is None]


def _averages(values: FieldValues, cards: frozenset[Card]) -> Averages | None:
    """A card with several numbers has no one number to average."""
    if not values.is_numeric or _with_lists(values):
        return None
    weights = {
        group.number: weight
        for group in values.groups.values()
        if group.number is not None and (weight := copies(cards.intersection(group.cards)))
    }
    if not weights:
        return None
    numbers, running = list(weights), list(accumulate(weights.values()))
    total = running[-1]
    middle = [numbers[bisect_right(running, index)] for index in ((total - 1) // 2, total // 2)]
    mean = sum(number * weight for number, weight in weights.items()) / total
    return Averages(total, mean, sum(middle) / 2, numbers[0], numbers[-1])


def _colours(parts: Sequence[ValueGroup]) -> list[str]:
    """Give each part the colour of its cards' borders, where those tell the parts apart."""
    own = [colour for part in parts if (colour := _shared_border(part.cards))]
    if len(set(own)) == len(parts):
        return own
    chosen = type_colours((part.text for part in parts if part.text), {})
    return [chosen.get(part.text, _BLANK_COLOUR) for part in parts]


def _shared_border(cards: Sequence[Card]) -> str:
    """Return their one colour, if they have one that shows on white."""
    try:
        colours = {parse_colour(text).over(WHITE) for text in {card.get("border") for card in cards}}
    except Invalid:
        return ""
    colour = colours.pop()
    return str(colour) if not colours and contrast(colour, WHITE) > _FAINTEST else ""


def _about_averages(values: FieldValues, averages: Averages | None, parts: Sequence[SplitPart]) -> list[str]:
    if not averages:
        return []
    ends = f"from {figure(averages.lowest)} to {figure(averages.highest)}"
    notes = [f"Mean {figure(averages.mean)}, median {figure(averages.median)}, {ends}."]
    if others := values.describe_unnumbered():
        notes[0] += f" That leaves out {others}."
    if means := [
        f"{part.shown or BLANK_LABEL} {figure(part.averages.mean)}" for part in parts if part.averages
    ]:
        notes.append(f"Means: {', '.join(means)}.")
    return notes


def _with_lists(values: FieldValues) -> list[Card]:
    rows = Counter(card for group in values.groups.values() for card in group.cards)
    return [card for card, number in rows.items() if number > 1]


def _about_lists(values: FieldValues) -> list[str]:
    if not (number := copies(_with_lists(values))):
        return []
    have = "has" if number == 1 else "have"
    return [
        f"{counted(number, 'copy', 'copies')} {have} several values of {values.label}. "
        "Each counts under all of its values, so the counts add up to more than the cards."
    ]
