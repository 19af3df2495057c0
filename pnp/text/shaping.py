"""Characters become positioned glyphs, through HarfBuzz."""

import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import groupby, repeat
from typing import NamedTuple

import uharfbuzz as hb

from pnp.model.face import Cluster, Font, Glyph, Word

# The Hangul fillers and the empty Braille cell.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


# Letters of other scripts join up, or read from the right.
_SPACEABLE = (None, "Latn", "Grek", "Cyrl", "Armn", "Geor", "Hani", "Hira", "Kana", "Hang", "Thai")
#: In ems: from here on, PDF readers may see gaps between words within a word.
_WIDELY_SPACED = 0.03


class Shaping(NamedTuple):
    """What decides a word's glyphs, besides its font and its letters."""

    #: OpenType features, each with whether it is on.
    features: tuple[tuple[str, bool], ...] = ()
    #: In ems.
    letter_spacing: float = 0
    language: str = ""


USUAL = Shaping()
#: A glyph's number, and its advance and offsets in the font's own units.
_Measures = tuple[int, int, int, int]


def harfbuzz_font(font: Font) -> hb.Font:
    opened = hb.Font(hb.Face(font.data, font.index))
    opened.set_variations(dict(font.axes))
    return opened


class Shaper:
    """Shapes text in one font, each word once."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self._harfbuzz = harfbuzz_font(font)
        self._em = self._harfbuzz.face.upem
        self._words: dict[tuple[str, Shaping, bool, str, str], Word] = {}

    @cached_property
    def ascii(self) -> frozenset[str]:
        """The printable ASCII characters that it has."""
        return frozenset(filter(self.covers, map(chr, range(32, 127))))

    @cached_property
    def features(self) -> frozenset[str]:
        """The OpenType features that it has."""
        face = self._harfbuzz.face
        return frozenset(
            tag
            for table in ("GSUB", "GPOS")
            for script in range(len(face.get_table_script_tags(table)))
            for tag in face.get_language_feature_tags(table, script)
        )

    def has_small_capital(self, letter: str) -> bool:
        small = self.word(letter, Shaping((("smcp", True),)))
        return small.clusters != self.word(letter).clusters

    def covers(self, text: str) -> bool:
        return all(_draws(self._harfbuzz, char) or needs_no_glyph(char) for char in text)

    def word(
        self, text: str, how: Shaping = USUAL, right_to_left: bool = False, before: str = "", after: str = ""
    ) -> Word:
        """`before` and `after` are neighbours in another style or font, which Arabic letters still join."""
        asked = (text, how, right_to_left, before, after)
        if (word := self._words.get(asked)) is None:
            word = self._words[asked] = letter_spaced(self._shape(*asked), how.letter_spacing)
        return word

    def _shape(self, text: str, how: Shaping, right_to_left: bool, before: str, after: str) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        # Left unset, the language would come from the computer's locale and could change the glyphs.
        buffer.language = how.language or "und"
        buffer.guess_segment_properties()
        hb.shape(self._harfbuzz, buffer, dict(how.features))
        em, width = self._em, 0.0
        measures: list[_Measures] = []
        starts: list[int] = []
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            measures.append((info.codepoint, at.x_advance, at.x_offset, at.y_offset))
            starts.append(info.cluster - len(before))
            width += at.x_advance / em
        if starts == list(range(len(text))):
            return Word(self.font, text, tuple(map(_letter, text, measures, repeat(em))), width)
        return Word(self.font, text, _clusters(text, [_glyph(each, em) for each in measures], starts), width)


def _glyph(measures: _Measures, em: int) -> Glyph:
    number, advance, dx, dy = measures
    return Glyph(number, advance / em, dx / em, dy / em)


@lru_cache(maxsize=4096)
def _letter(char: str, measures: _Measures, em: int) -> Cluster:
    """Words share their letters, which saves time and memory."""
    return Cluster(char, (_glyph(measures, em),))


def letter_spaced(word: Word, spacing: float) -> Word:
    """Add `spacing` ems to each letter, half on either side, so that centred text stays centred."""
    if not spacing or not takes_spacing(word):
        return word
    clusters = []
    for text, glyphs in word.clusters:
        *others, last = (glyph._replace(dx=glyph.dx + spacing / 2) for glyph in glyphs)
        clusters.append(Cluster(text, (*others, last._replace(advance=last.advance + spacing))))
    is_spaced = word.is_spaced or (spacing >= _WIDELY_SPACED and not word.text.isspace())
    return Word(word.font, word.text, tuple(clusters), word.width + spacing * len(clusters), is_spaced)


def takes_spacing(word: Word) -> bool:
    return word.text.isascii() or all(script_of(char) in _SPACEABLE for char in word.text)


def part_of(word: Word, clusters: tuple[Cluster, ...]) -> Word:
    """Return some of a word's clusters as a word, kerned as they were in the whole."""
    width = sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs)
    return Word(word.font, "".join(cluster.text for cluster in clusters), clusters, width, word.is_spaced)


def _clusters(text: str, glyphs: list[Glyph], starts: list[int]) -> tuple[Cluster, ...]:
    """`starts` says where in `text` each glyph's characters begin."""
    in_order = sorted(set(starts))
    ends = dict(zip(in_order, [*in_order[1:], len(text)], strict=False))
    return tuple(
        Cluster(text[start : ends[start]], tuple(glyph for _, glyph in members))
        for start, members in groupby(zip(starts, glyphs, strict=True), key=lambda pair: pair[0])
    )


@cache
def script_of(char: str) -> str | None:
    """Return None for what all scripts share, such as digits and punctuation."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    return buffer.script or None


def _draws(font: hb.Font, char: str) -> bool:
    """Many display fonts list accented letters and signs, and leave them blank."""
    glyph = font.get_nominal_glyph(ord(char))
    if not glyph or unicodedata.category(char)[0] not in "LNPS" or char in _BLANKS:
        return bool(glyph)
    extents = font.get_glyph_extents(glyph)
    return bool(extents and (extents.width or extents.height))


def needs_no_glyph(char: str) -> bool:
    """HarfBuzz makes up spaces and the no-break hyphen, and hides joiners and variation selectors."""
    return (
        unicodedata.category(char) in ("Zs", "Cf")
        or char in "\u2011\u034f"
        or "\ufe00" <= char <= "\ufe0f"
        or "\U000e0100" <= char <= "\U000e01ef"
    )
