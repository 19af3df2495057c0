"""Measures a file, and counts what YAML or JSON holds before it is built, so that a refusal costs little."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn

import yaml

from pnp.model import limits
from pnp.model.findings import DeckError, Invalid, Place, too_large

TOO_DEEP = too_large("nested too deeply", limits.NESTING, "Flatten it.")
_TOO_LONG = too_large("too many cards or other items in one list", limits.CARDS_IN_A_DECK, "Split the deck.")
_TOO_MANY = too_large("too many values", limits.YAML_VALUES, "Split the deck, or use fewer YAML aliases.")
#: A long text counts as several values, or its aliases could fill the memory.
_CHARACTERS_IN_A_VALUE = 50
_JSON_SIGN = (
    r'(?:[^"\[\]{},/]++|"(?:[^"\\\n]++|\\.)*+"?|,\s*+(?=[\]}])|//.*|/\*(?s:.*?)(?:\*/|\Z)|/)*+([\[\]{},]|\Z)'
)


class _Open(NamedTuple):
    """A list or mapping that has not ended yet, with the counts as they were before it."""

    anchor: str
    values: int
    deepest: int
    #: How many more items the list or mapping round it may have.
    room: int


def check_file_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise too_large(f"{name} is too many megabytes", limit // 2**20, "Make it smaller.")


def check_yaml_size(events: Iterable[Any], file: str) -> None:
    """Raise `DeckError` past a limit, with each alias counted as what it stands for."""

    def refuse(problem: Invalid) -> NoReturn:
        raise DeckError(problem.at(Place(file, event.start_mark.line + 1)))

    #: How many values and levels each anchor holds.
    anchors: dict[str, tuple[int, int]] = {}
    outer: list[_Open] = []
    values = deepest = 0
    room = limits.CARDS_IN_A_DECK
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            values += (size := 1 + len(event.value) // _CHARACTERS_IN_A_VALUE)
            room -= 1
            if event.anchor:
                anchors[event.anchor] = size, 0
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            outer.append(_Open(event.anchor, values, deepest, room - 1))
            values, deepest = values + 1, len(outer)
            room = limits.CARDS_IN_A_DECK * (2 if kind is yaml.MappingStartEvent else 1)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, values_before, deepest_before, room = outer.pop()
            if anchor:
                anchors[anchor] = values - values_before, deepest - len(outer)
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                # The file can be read no further, and its reader says why.
                return
            size, levels = anchors[event.anchor]
            values, deepest, room = values + size, max(deepest, len(outer) + levels), room - 1
        if deepest > limits.NESTING:
            refuse(TOO_DEEP)
        if room < 0 or values > limits.YAML_VALUES:
            refuse(_TOO_LONG if room < 0 else _TOO_MANY)


def check_json_size(text: str, file: str) -> None:
    """Raise `DeckError` if there are too many values, going by the commas and brackets between them."""
    outer: list[int] = []
    values, commas = 0, -1
    for match in re.finditer(_JSON_SIGN, text):
        if match[1] == ",":
            values, commas = values + 1, commas + 1
        elif match[1] in ("[", "{"):
            # JSON Lines has no commas between its cards.
            outer.append(commas if outer else commas + 1)
            values, commas = values + 1, 0
        elif outer:
            commas = outer.pop()
        else:
            return
        if commas >= limits.CARDS_IN_A_DECK or values > limits.YAML_VALUES or len(outer) > limits.NESTING:
            problem = _TOO_LONG if commas else TOO_DEEP
            if values > limits.YAML_VALUES:
                problem = _TOO_MANY
            raise DeckError(problem.at(Place(file, text.count("\n", 0, match.end()) + 1)))
