"""Spans become a `Paragraph`: split where lines may break, and shaped. Each word is shaped once."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnp.model.colour import Colour
from pnp.model.face import Art, Item
from pnp.model.findings import NOWHERE, Finding, Invalid, warning
from pnp.model.geometry import Box
from pnp.text import direction
from pnp.text.breaks import ICON, NEXT_ICON, unbreakable_stretches
from pnp.text.drawing import Style
from pnp.text.fallback import Fallback
from pnp.text.families import DEFAULT, Family
from pnp.text.fitting import set_label
from pnp.text.hyphenation import dictionary_of, syllables
from pnp.text.icons import IconArt
from pnp.text.lines import TextBlock, Unit
from pnp.text.looks import USUAL_TYPOGRAPHY, Look, Typography, in_capitals, look_of
from pnp.text.markup import Span, Spans
from pnp.text.paragraph import Paragraph
from pnp.text.units import Character, hyphen_in, mixed_unit, plain_unit

#: Gives the picture for an icon's span, in a style's colour if it has one; or None to print it as typed.
IconFinder = Callable[[Span, Colour | None], IconArt | None]

_CONTROLS = "[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd1\ufdd2\ufffc\ufeff\ud800-\udfff]"
_BREAKS = "\r\n?|[\x0b\x0c\x85\u2028\u2029]"
#: Stands for a space at which no line ends.
_TIE = "\ufdd2"
_BULLET = "•"
#: In ems: the room after a bullet.
_BULLET_GAP = 0.4


class _Stretch(NamedTuple):
    """Text in one look, or the character that stands for an icon."""

    text: str
    source: Character
    is_bullet: bool


def _nothing(*_: object) -> None:
    return None


class Typesetter:
    """`font` gives the family that a style names."""

    def __init__(
        self,
        fallbacks: Sequence[Family] = (),
        emoji: Callable[[str], Art | None] = _nothing,
        language: str = "",
        font: Callable[[str], Family] = lambda name: DEFAULT,
    ) -> None:
        self._fallback, self._language, self._font = Fallback(fallbacks, emoji), language, font
        self._sources: defaultdict[object, dict[object, Character]] = defaultdict(dict)
        self._units: defaultdict[Look, dict[str, Unit]] = defaultdict(dict)
        self._mixed_units: dict[object, Unit] = {}
        self._syllables: dict[Unit, list[Unit]] = {}

    def paragraph(
        self,
        spans: Spans,
        family: Family,
        icon: IconFinder = _nothing,
        typography: Typography = USUAL_TYPOGRAPHY,
    ) -> Paragraph:
        """The spans' keywords and styles must have been looked up."""
        if typography.smart_quotes:
            from pnp.text.quotes import with_curly_quotes

            spans = with_curly_quotes(spans, self._language)
        stretches = self._stretches(spans, family, icon, typography)
        whole, has_styles = "", False
        #: The stretch of each character.
        owners: list[_Stretch] = []
        for stretch in stretches:
            whole += stretch.text
            owners += [stretch] * len(stretch.text)
            has_styles |= stretch.source.is_styled
        is_mixed = not whole.isascii() and any(
            direction.is_mixed(text) for text, source, _ in stretches if not source.icon
        )
        faults = list(_missing_features(family, typography)) if typography.features and stretches else []
        blocks, at = [], 0
        for text in whole.rstrip().split("\n") if whole.strip() else ():
            base, levels = _levels(text, whole) if is_mixed else (0, [])
            blocks.append(self._block(text, owners[at : at + len(text)], base, levels, typography, faults))
            at += len(text) + 1
        return Paragraph(
            blocks,
            whole.replace(ICON, "").replace(NEXT_ICON, "").replace(_TIE, " "),
            tuple(dict.fromkeys(faults)) if faults else (),
            typography.paragraph_gap,
            typography.justify,
            typography.hyphenate,
            has_styles,
        )

    def borrowed_font(self, grapheme: str) -> str:
        """Return the name of the installed font that a character is set in, if any has it."""
        borrowed = self._fallback.borrow(grapheme)
        return borrowed[0].name if borrowed else ""

    def label(
        self, text: str, box: Box, style: Style, *, bold: bool = False, family: Family = DEFAULT
    ) -> list[Item]:
        """Set plain text of pnp's own, such as a caption."""
        return set_label(self.paragraph((Span(text, bold),), family), box, style)

    def _stretches(
        self, spans: Spans, family: Family, icon: IconFinder, typography: Typography
    ) -> list[_Stretch]:
        stretches: list[_Stretch] = []
        sources = self._sources[family, typography]
        for span in spans:
            if (source := sources.get(asked := (span.bold, span.italic, span.style))) is None:
                look = look_of(span, family, typography, self._language, self._font)
                source = sources[asked] = Character(look)
            if art := icon(span, span.style.colour) if span.icon else None:
                character = NEXT_ICON if stretches and stretches[-1].source.icon else ICON
                stretches.append(_Stretch(character, Character(source.look, art, span.number), False))
            elif span.kind == "bullet" and (not stretches or stretches[-1].text.endswith("\n")):
                stretches.append(_Stretch(_BULLET, source, True))
            elif span.kind == "tie":
                stretches.append(_Stretch(_TIE, source, False))
            elif text := _cleaned(_as_typed(span) if span.icon else span.text):
                text = in_capitals(text, self._language) if source.look.caps == "all" else text
                if text == " " and stretches and _takes_the_space(stretches[-1].source, source):
                    source = stretches[-1].source
                stretches.append(_Stretch(text, source, False))
        return stretches

    def _block(
        self,
        text: str,
        owners: list[_Stretch],
        base: int,
        levels: list[int],
        typography: Typography,
        faults: list[Finding],
    ) -> TextBlock:
        """`owners` and `levels` have an item for each character, though the latter may be empty."""
        bullet = None
        if owners and owners[0].is_bullet:
            bullet = self._unit(_BULLET, owners[:1], [])
            text, owners, levels = text[1:], owners[1:], levels[1:]
        ties = [space.end() for space in re.finditer(_TIE, text)] if _TIE in text else []
        text = text.replace(_TIE, " ")
        units: list[Unit] = []
        at, known, kept, hyphenates = 0, None, {}, typography.hyphenate
        for part in unbreakable_stretches(text, ties, typography.keeps_numbers):
            end, owner = at + len(part), owners[at]
            if owner is not known:
                # Most words lie wholly in one stretch, and have been met before.
                is_plain = not levels and not owner.source.icon
                known, kept = owner, self._units[owner.source.look]
            if not is_plain or owner is not owners[end - 1]:
                unit = self._unit(part, owners[at:end], levels[at:end])
            elif part in kept:
                unit = kept[part]
            else:
                unit = plain_unit(part, owner.source.look) or self._unit(part, owners[at:end], [])
                kept[part] = unit
            if unit.faults:
                faults += unit.faults
            if hyphenates:
                units += self._hyphenated(unit, owners[(at + end) // 2].source.look, faults)
            else:
                units.append(unit)
            at = end
        return TextBlock(
            units, bool(base), bullet, bullet.width + _BULLET_GAP * bullet.scale if bullet else 0
        )

    def _unit(self, text: str, owners: list[_Stretch], levels: list[int]) -> Unit:
        asked = (text, tuple([owner.source for owner in owners]), tuple(levels))
        if (unit := self._mixed_units.get(asked)) is None:
            unit = self._mixed_units[asked] = mixed_unit(*asked, self._fallback)
        return unit

    def _hyphenated(self, unit: Unit, look: Look, faults: list[Finding]) -> list[Unit]:
        try:
            if unit not in self._syllables:
                self._syllables[unit] = syllables(
                    unit, dictionary_of(self._language or "en"), hyphen_in(look)
                )
            return self._syllables[unit]
        except Invalid as problem:
            faults.append(problem.at(NOWHERE))
            return [unit]


def _takes_the_space(word: Character, space: Character) -> bool:
    """A search in PDFium overlooks a lone space between other sizes, so it goes with the word before it."""
    its_pen, own_pen = word.look.pen, space.look.pen
    return not word.icon and its_pen.scale != own_pen.scale and its_pen.underlined == own_pen.underlined


def _levels(block: str, whole: str) -> tuple[int, list[int]]:
    # A line with no letters, such as a lone number, follows the rest of the text.
    neutral = block.replace(ICON, NEXT_ICON).replace(_TIE, " ")
    base = direction.base_level(neutral + whole.replace(ICON, "").replace(_TIE, ""))
    return base, direction.levels(neutral, base)


def _missing_features(family: Family, typography: Typography) -> Iterator[Finding]:
    has = family.style(False, False).features
    for tag, is_on in typography.features:
        if is_on and tag not in has:
            remedy = f"Take it out, or use another font. This one has: {', '.join(sorted(has)) or 'none'}."
            message = f"the font {family.name} lacks the feature '{tag}'"
            yield warning("missing-feature", NOWHERE, message, remedy, cause=f"{family.name} {tag}")


def _as_typed(icon: Span) -> str:
    return f"{{{icon.text}:{icon.number}}}" if icon.number else f"{{{icon.text}}}"


def _cleaned(text: str) -> str:
    if not text.isprintable() or NEXT_ICON in text:
        text = re.sub(_CONTROLS, "", re.sub(_BREAKS, "\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text)
