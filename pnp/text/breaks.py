"""Where a line may break: Unicode's rules, with Thai words parted and numbers kept with their icons."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from unicode_segmentation_rs import graphemes, line_break_units

if TYPE_CHECKING:
    from budoux import Parser

# An icon breaks like a letter, so "+2{bone}" stays whole; but a line may break between two icons.
ICON, NEXT_ICON = "\ufdd1", "\ufffc"

_ICON = f"[{ICON}{NEXT_ICON}]"
#: A digit next to one of these is part of a word. Thai, Chinese and Japanese put no space before a number.
_IN_A_WORD = r"[^\W\u0e00-\u0e7f\u3040-\u9fff]"
_NUMBER = rf"(?<!{_IN_A_WORD})[-+−×x]?(?:\d++|X)[×x]?(?!{_IN_A_WORD})"
# In "{tap} 2 {coin}" a number goes with the icon after it, and in "{coin} 2 {wood} 3" with the one before.
_NUMBER_AND_ICON = (
    rf"{_NUMBER} *{_ICON}|{_ICON} *{_NUMBER}(?!(?: +{_ICON} +{_NUMBER}){{0,9}} *{_ICON}(?! +{_NUMBER}))"
)
#: That pattern is slow to compile and to match, and few texts have even this much, read either way.
_DIGIT_AFTER_AN_ICON = re.compile(rf"{_ICON} *[-+−×x]?[\dX]")
_THAI = re.compile("[\u0e01-\u0e5b]{4,}")
# These vowels are written before the consonant that they follow in speech; those signs end a word.
_THAI_STARTERS, _THAI_ENDERS = "เแโใไ", "ะาำๅๆฯ"


def unbreakable_stretches(text: str, ties: Collection[int] = (), keeps_numbers: bool = True) -> list[str]:
    """Split one line of text, leaving spaces at the ends of its parts. No part starts at any of `ties`."""
    units: list[str] = line_break_units(text)
    if text.isascii() and not ties:
        return units
    may_pair = keeps_numbers and (
        _DIGIT_AFTER_AN_ICON.search(text) or _DIGIT_AFTER_AN_ICON.search(text[::-1])
    )
    pairs = re.finditer(_NUMBER_AND_ICON, text) if may_pair else ()
    barred = {*ties, *(at for pair in pairs for at in range(pair.start() + 1, pair.end()))}
    if not barred and not _THAI.search(text):
        return units
    ends = {*accumulate(map(len, units)), *_thai_word_starts(text)} - barred
    return [text[start:end] for start, end in pairwise(sorted({0, *ends, len(text)}))]


def _thai_word_starts(text: str) -> Iterator[int]:
    for stretch in _THAI.finditer(text):
        letters = stretch[0]
        between_letters = set(accumulate(map(len, graphemes(letters, True))))
        for at in accumulate(map(len, _thai_parser().parse(letters)[:-1])):
            if (
                at in between_letters
                and letters[at - 1] not in _THAI_STARTERS
                and letters[at] not in _THAI_ENDERS
            ):
                yield stretch.start() + at


@cache
def _thai_parser() -> "Parser":
    import budoux

    return budoux.load_default_thai_parser()
