"""What lies between two places to break is shaped, in fonts that have its characters."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from pnp.model.face import Word
from pnp.model.findings import NOWHERE, Finding, error, warning
from pnp.model.names import excerpt
from pnp.text.fallback import Fallback
from pnp.text.icons import IconArt
from pnp.text.lines import ICON_MARGIN, USUAL_PEN, Inline, LinePart, Pen, Styled, Unit
from pnp.text.looks import Look, in_capitals
from pnp.text.shaping import Shaper, Shaping, script_of

#: Capitals of this size stand in where a font has no small ones.
_SMALL_CAPITALS = 0.78
#: In ems: the tallest icon for which a line has room, and how much an icon grows to hold a number.
_ROOM_FOR_AN_ICON, _WITH_A_NUMBER = 1.2, 1.2
#: Four digits, with a sign on either side.
_LONGEST_NUMBER = 6


class Character(NamedTuple):
    """How a character looks, or the icon that it stands for."""

    look: Look
    icon: IconArt | None = None
    number: str = ""

    @property
    def is_styled(self) -> bool:
        """Small capitals count, as a font may lack them; and so does a large icon."""
        return (
            self.look.pen != USUAL_PEN or self.look.caps == "small" or bool(self.icon and self.icon.scale > 1)
        )


class _GraphemeStyle(NamedTuple):
    """How a grapheme is drawn. Neighbours that are drawn alike are shaped together."""

    drawn_by: Shaper | Inline
    shaping: Shaping
    pen: Pen
    level: int
    is_trailing_space: bool
    script: str | None


def plain_unit(text: str, look: Look) -> Unit | None:
    """Shape most words without going letter by letter: those in ASCII that the chosen font has whole."""
    body, shaper = text.rstrip(" "), look.family.style(look.bold, look.italic)
    if not body or not shaper.ascii.issuperset(text) or look.caps == "small":
        return None
    word = _drawn(shaper.word(body, look.shaping), look.pen)
    if body == text:
        return Unit((word,), word.width, scale=look.pen.scale)
    spaces = _drawn(shaper.word(text[len(body) :], look.shaping), look.pen)
    return Unit((word,), word.width, (spaces,), spaces.width, scale=look.pen.scale)


def hyphen_in(look: Look) -> LinePart:
    return _drawn(look.family.style(look.bold, look.italic).word("-", look.shaping), look.pen)


def mixed_unit(text: str, sources: Sequence[Character], levels: Sequence[int], fallback: Fallback) -> Unit:
    """Set what has several styles, an icon or an unusual letter. `sources` has one for each character."""
    body = len(text.rstrip(" "))
    faults: list[Finding] = []
    borrowed: list[str] = []
    letters: list[str] = []
    styles: list[_GraphemeStyle] = []
    script = next(filter(None, map(script_of, text)), None)
    at = 0
    for grapheme in graphemes(text, True):
        look, icon, number = sources[at]
        shown, pen = grapheme, look.pen
        drawn_by: Shaper | Inline
        if icon:
            drawn_by = _inline(icon, number, look, fallback, faults)
        else:
            choice = fallback.choose(grapheme, look.family, look.bold, look.italic)
            faults += [choice.fault] if choice.fault else []
            borrowed += [grapheme] if choice.is_borrowed else []
            if isinstance(choice.drawn_by, Shaper):
                drawn_by = choice.drawn_by
                if look.caps == "small" and grapheme.islower() and not drawn_by.has_small_capital(grapheme):
                    capital = in_capitals(grapheme, look.shaping.language)
                    if capital != grapheme and drawn_by.covers(capital):
                        shown, pen = capital, pen._replace(scale=pen.scale * _SMALL_CAPITALS)
                        faults.append(_no_small_capitals(look))
            else:
                drawn_by = _inline(IconArt(choice.drawn_by), "", look, fallback, faults)
        # HarfBuzz shapes by the rules of one script at a time.
        script = script_of(grapheme[0]) or script
        # Even unseen, a soft hyphen in the PDF would hide its word from a search.
        if grapheme != "\xad" or not letters:
            letters.append(shown)
            styles.append(
                _GraphemeStyle(drawn_by, look.shaping, pen, levels[at] if levels else 0, at >= body, script)
            )
        at += len(grapheme)
    pieces, spaces, piece_levels = _shaped(letters, styles)
    tall_icons = [
        each.pen.scale * each.icon.scale / _ROOM_FOR_AN_ICON for each in pieces if isinstance(each, Inline)
    ]
    return Unit(
        tuple(pieces),
        sum(piece.width for piece in pieces),
        tuple(spaces),
        sum(piece.width for piece in spaces),
        hyphen_in(sources[-1].look) if text.endswith("\xad") else None,
        tuple(piece_levels) if levels else (),
        tuple(dict.fromkeys(faults)),
        tuple(borrowed),
        max([*(source.look.pen.scale for source in sources[: body or 1]), *tall_icons]),
    )


def _shaped(
    letters: list[str], styles: list[_GraphemeStyle]
) -> tuple[list[LinePart], list[LinePart], list[int]]:
    """Return the pieces, the spaces after them, and the direction level of each."""
    pieces: list[LinePart] = []
    spaces: list[LinePart] = []
    levels: list[int] = []
    end = 0
    for (drawn_by, shaping, pen, level, is_trailing, _), members in groupby(styles):
        start, end = end, end + len(list(members))
        text = "".join(letters[start:end])
        made: list[LinePart]
        if isinstance(drawn_by, Inline):
            made = [drawn_by] * (end - start)
        elif level % 2 and not is_trailing:
            before, after = "".join(letters[start - 1 : start]), "".join(letters[end : end + 1])
            made = [_drawn(drawn_by.word(text, shaping, True, before, after.strip()), pen)]
        else:
            made = [_drawn(drawn_by.word(text, shaping, bool(level % 2)), pen)]
        (spaces if is_trailing else pieces).extend(made)
        levels += [level] * len(made)
    return pieces, spaces, levels


def _drawn(word: Word, pen: Pen) -> LinePart:
    return word if pen == USUAL_PEN else Styled(word, pen)


def _inline(icon: IconArt, number: str, look: Look, fallback: Fallback, faults: list[Finding]) -> Inline:
    word = None
    if len(number) > _LONGEST_NUMBER or not number.isprintable():
        message = f"'{excerpt(number)}' does not fit inside an icon"
        remedy = f"Keep it to {_LONGEST_NUMBER} characters, or write it beside the icon."
        faults.append(error("bad-value", NOWHERE, message, remedy))
    elif number:
        choice = fallback.choose(number, look.family, True, False)
        faults += [choice.fault] if choice.fault else []
        shaper = choice.drawn_by if isinstance(choice.drawn_by, Shaper) else look.family.style(True, False)
        # Old-style figures would hang out of the icon.
        word = shaper.word(number, Shaping((("lnum", True),)))
        icon = icon._replace(scale=icon.scale * _WITH_A_NUMBER)
    width = icon.scale * icon.art.size.width / icon.art.size.height + 2 * ICON_MARGIN
    return Inline(icon, width * look.pen.scale, look.pen, word)


def _no_small_capitals(look: Look) -> Finding:
    name = look.family.name
    message = f"the font {name} lacks small capitals, so shrunken capitals stand in, and look thin"
    remedy = "Use a font that has them, such as FiraGO or Noto Sans, or write caps: all."
    return warning("missing-feature", NOWHERE, message, remedy, cause=f"{name} smcp")
