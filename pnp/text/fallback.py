"""Which font, or which emoji picture, draws each character."""

import re
import unicodedata
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from pnp.model.face import Art
from pnp.model.findings import NOWHERE, Finding, error, warning
from pnp.text.families import FALLBACKS, Family, family_of
from pnp.text.font_files import FontFile, closest, installed_fonts
from pnp.text.shaping import Shaper, needs_no_glyph

# Characters that show as emoji unless told otherwise, and anything followed by the emoji selector.
_EMOJI = (
    "[\U0001f004\U0001f0cf\U0001f18e\U0001f191-\U0001f19a\U0001f1e6-\U0001f251\U0001f300-\U0001f64f"
    "\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff"
    "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕](?!\ufe0e)"
    "|.[\ufe0f\u20e3\U0001f3fb-\U0001f3ff]"
)
FONT_REMEDY = (
    "Put a font that has it beside the deck, and name it in the manifest: fallback_fonts: [font.ttf]"
)
EMOJI_REMEDY = 'Install the emoji extra for colour emoji: pip install ".[emoji]" in the folder of pnp.'


def is_emoji(grapheme: str) -> bool:
    return not grapheme.isascii() and bool(re.match(_EMOJI, grapheme))


class Choice(NamedTuple):
    drawn_by: Shaper | Art
    #: What the designer should be told. It has no place yet.
    fault: Finding | None = None
    is_borrowed: bool = False


class Fallback:
    """Tries the chosen font, the deck's fallbacks, pnp's own fonts, and last the installed ones."""

    def __init__(self, extra: Sequence[Family], emoji: Callable[[str], Art | None]) -> None:
        self._families = (*extra, *FALLBACKS)
        self._emoji = emoji
        self._borrowed: list[tuple[Family, Finding]] = []
        self._code_points: dict[tuple[str, int], Container[int]] = {}
        self._choices: dict[tuple[str, Family, bool, bool], Choice] = {}

    def choose(self, grapheme: str, family: Family, bold: bool, italic: bool) -> Choice:
        asked = (grapheme, family, bold, italic)
        if asked not in self._choices:
            self._choices[asked] = self._choose(*asked)
        return self._choices[asked]

    def _choose(self, grapheme: str, family: Family, bold: bool, italic: bool) -> Choice:
        emoji = is_emoji(grapheme)
        if emoji and (art := self._emoji(grapheme)):
            return Choice(art)
        for candidate in (family, *self._families):
            if (shaper := candidate.style(bold, italic)).covers(grapheme):
                message = f"{named(grapheme)} prints in one colour"
                plain = warning("plain-emoji", NOWHERE, message, EMOJI_REMEDY, cause="emoji")
                return Choice(shaper, plain if emoji else None)
        if art := self._emoji(grapheme):
            return Choice(art)
        if not emoji and (borrowed := self.borrow(grapheme)):
            family, told = borrowed
            return Choice(family.style(bold, italic), told, is_borrowed=True)
        message = f"no font has {named(grapheme)}"
        fault = error(
            "missing-glyph", NOWHERE, message, EMOJI_REMEDY if emoji else FONT_REMEDY, cause="glyph"
        )
        return Choice(family.style(bold, italic), fault)

    def borrow(self, grapheme: str) -> tuple[Family, Finding] | None:
        """Find an installed font. One that is in use already comes first, so that a deck keeps to few."""
        # What a private-use character shows differs from font to font, so no guess is safe.
        if unicodedata.category(grapheme[0]) == "Co":
            return None
        for family, told in self._borrowed:
            if family.style(False, False).covers(grapheme):
                return family, told
        needed = [ord(char) for char in grapheme if not needs_no_glyph(char)]
        fonts = sorted(installed_fonts(), key=lambda font: ("Sans" not in font.family, "Mono" in font.family))
        for font in fonts:
            if (listed := self._code_points.get((str(font.path), font.number))) is None:
                listed = self._code_points[str(font.path), font.number] = font.code_points()
            if all(code in listed for code in needed):
                members = [other for other in fonts if other.family == font.family]
                family = family_of(members)
                if family.style(False, False).covers(grapheme):
                    self._borrowed.append((family, _borrowed_warning(closest(members, 400, False))))
                    return self._borrowed[-1]
        return None


def _borrowed_warning(font: FontFile) -> Finding:
    name = font.path.name + (f"#{font.family}" if font.number else "")
    return warning(
        "system-font",
        NOWHERE,
        f"some characters are set in {font.family}, a font installed on this computer",
        f"For the deck to build the same elsewhere, copy {font.path} beside it,\n"
        f'and name it in the manifest: fallback_fonts: ["{name}"]',
        cause=font.family,
    )


def named(grapheme: str) -> str:
    """Return it with its code and its name, as a message gives it."""
    codes = " ".join(f"U+{ord(char):04X}" for char in grapheme)
    return f"'{grapheme}' ({codes} {unicodedata.name(grapheme[0], 'unnamed').lower()})"
