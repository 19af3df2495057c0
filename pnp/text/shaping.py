"""Characters become positioned glyphs, through HarfBuzz."""

import unicodedata
from itertools import groupby

import uharfbuzz as hb

from pnp.model.face import Cluster, Font, Glyph, Word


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
        self._words: dict[tuple[str, bool], Word] = {}

    def covers(self, text: str) -> bool:
        glyph_for = self._harfbuzz.get_nominal_glyph
        return all(glyph_for(ord(char)) or needs_no_glyph(char) for char in text)

    def word(self, text: str, right_to_left: bool = False) -> Word:
        if (word := self._words.get((text, right_to_left))) is None:
            word = self._words[text, right_to_left] = self._shape(text, right_to_left)
        return word

    def _shape(self, text: str, right_to_left: bool) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if right_to_left else "ltr"
        # Left unset, the language would come from the computer's locale and could change the glyphs.
        buffer.language = "und"
        buffer.guess_segment_properties()
        hb.shape(self._harfbuzz, buffer)
        em = self._em
        shaped = [
            (info.cluster, Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em))
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        ]
        starts = sorted({start for start, _ in shaped})
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
        clusters = tuple(
            Cluster(text[start : ends[start]], tuple(glyph for _, glyph in members))
            for start, members in groupby(shaped, key=lambda pair: pair[0])
        )
        return Word(self.font, text, clusters, sum(glyph.advance for _, glyph in shaped))


def needs_no_glyph(char: str) -> bool:
    """HarfBuzz makes up spaces and the no-break hyphen, and hides joiners and variation selectors."""
    return (
        unicodedata.category(char) in ("Zs", "Cf")
        or char in "\u2011\u034f"
        or "\ufe00" <= char <= "\ufe0f"
        or "\U000e0100" <= char <= "\U000e01ef"
    )
