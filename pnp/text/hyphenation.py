"""Long words are parted where their language's dictionary allows a hyphen."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

from pnp.model.findings import Invalid
from pnp.text.lines import LinePart, Unit, with_word, word_of
from pnp.text.shaping import part_of

#: Gives the places in a word where it may be parted.
Dictionary = Callable[[str], list[int]]

_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
# The fewest letters before a hyphen, and after it.
_BEFORE, _AFTER = 2, 3
# Where a language alone would get another country's dictionary.
_HOME = {"de": "de-DE", "en": "en-US"}


@cache
def dictionary_of(language: str) -> Dictionary:
    """Raises `Invalid` if there is none."""
    try:
        import pyphen
    except ImportError:
        remedy = 'Install the hyphens extra: pip install ".[hyphens]" in the folder of pnp.'
        raise Invalid("pnp has no dictionaries to hyphenate with", remedy, "no-hyphenation") from None
    name = pyphen.language_fallback(_HOME.get(language, language))
    if not name:
        remedy = "Turn hyphenate off, and write &shy; where a long word may be parted."
        raise Invalid(
            f"there is no dictionary to hyphenate the language '{language}'", remedy, "no-hyphenation"
        )
    positions = pyphen.Pyphen(lang=name, left=_BEFORE, right=_AFTER).positions
    # Some places change the word's spelling, as in Hungarian. Those are passed over.
    return lambda word: [int(at) for at in positions(word) if not at.data]


def syllables(unit: Unit, dictionary: Dictionary, hyphen: LinePart) -> list[Unit]:
    """Part the longest word of a unit. The parts are cut from its glyphs, so it loses no kerning."""
    if not unit.pieces or any(level % 2 for level in unit.levels):
        return [unit]
    index, piece = max(enumerate(unit.pieces), key=lambda each: each[1].width)
    if not (word := word_of(piece)):
        return [unit]
    allowed = {found.start() + at for found in _LONG_WORD.finditer(word.text) for at in dictionary(found[0])}
    ends = accumulate(len(cluster.text) for cluster in word.clusters)
    cuts = [0, *(number for number, end in enumerate(ends, 1) if end in allowed), len(word.clusters)]
    parts = [[with_word(piece, part_of(word, word.clusters[start:end]))] for start, end in pairwise(cuts)]
    if len(parts) == 1:
        return [unit]
    parts[0][:0] = unit.pieces[:index]
    parts[-1] += unit.pieces[index + 1 :]

    def as_unit(pieces: list[LinePart], whole: Unit) -> Unit:
        levels = unit.levels[:1] * (len(pieces) + len(whole.spaces))
        return replace(whole, pieces=tuple(pieces), width=sum(each.width for each in pieces), levels=levels)

    within = Unit((), 0, hyphen=hyphen, scale=unit.scale)
    return [*(as_unit(pieces, within) for pieces in parts[:-1]), as_unit(parts[-1], unit)]
