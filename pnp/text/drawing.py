"""Lines that have their places become a face's items: texts, icons, and numbers inside icons."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from pnp.model.colour import BLACK, Colour
from pnp.model.face import Item, Picture, Run, Stroke, Text, Word
from pnp.model.findings import Place
from pnp.model.geometry import Box, Size
from pnp.text.icons import legible_on
from pnp.text.justification import spread_out
from pnp.text.lines import ICON_MARGIN, USUAL_PEN, Inline, LinePart, Pen, TextLine, word_of
from pnp.text.paragraph import Paragraph

Align = Literal["start", "left", "centre", "right", "justify"]
VerticalAlign = Literal["top", "middle", "bottom"]

# In ems. One set of heights serves all fonts, so that a fallback never moves a line.
CAPITALS, ASCENT, DESCENT = 0.70, 0.74, 0.2
#: How far an icon's middle lies above the baseline.
_ICON_MIDDLE = 0.35
_SHARES = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Style(NamedTuple):
    size: float
    colour: Colour = BLACK
    #: `start` is left, or right in a right-to-left script. So is what `justify` leaves short.
    align: Align = "start"
    valign: VerticalAlign = "top"
    line_height: float = 1.2
    outline: Stroke | None = None

    def at(self, size: float, outline: Stroke | None = None) -> "Style":
        return Style(size, self.colour, self.align, self.valign, self.line_height, outline)


def share_before(align: Align | VerticalAlign, right_to_left: bool = False) -> float:
    """Return how much of the spare room lies before what is aligned."""
    return float(right_to_left) if align in ("start", "justify") else _SHARES[align]


@dataclass(slots=True, eq=False, repr=False)
class _Passage:
    """What is drawn with one pen, up to where another takes over."""

    pen: Pen
    runs: list[Run]
    covered: list[Box]
    #: Where the last line of the passage before it lies.
    baseline_before: float | None = None

    @property
    def text(self) -> str:
        text, baseline = "", self.baseline_before
        for run in self.runs:
            if baseline not in (None, run.y) and not run.angle:
                text += " "
            text, baseline = text + "".join(word.text for word in run.words), run.y
        return text


class Lettering:
    """Gathers a paragraph's lines, in the order in which they are read."""

    def __init__(self, paragraph: Paragraph, style: Style, origin: Place, field: str) -> None:
        self._text, self._has_styles = paragraph.text, paragraph.has_styles
        self._style, self._origin, self._field = style, origin, field
        self._passages = [] if self._has_styles else [_Passage(USUAL_PEN, [], [])]
        self.icons: list[Item] = []

    def add_line(self, line: TextLine, room: Box) -> None:
        """`room` is as tall as the line, and as wide as it may be."""
        size, _, align, _, line_height, _ = self._style
        left, top, across, height = room
        _, right_to_left, bullet, indent = line.block
        indent, width = indent * size, line.width * size
        x = left + (across - width - indent) * share_before(align, right_to_left)
        y = top + (height + CAPITALS * height / line_height) / 2
        if bullet and line.is_first:
            at = x + width + indent - bullet.width * size if right_to_left else x
            self._add_pieces(list(bullet.pieces), at, y)
        self._add_pieces(spread_out(line), x if right_to_left else x + indent, y)

    def add_turned(self, word: Word, pen: Pen, x: float, y: float, angle: float, covered: Box) -> None:
        passage = self._passage(pen)
        passage.runs.append(Run(x, y, (word,), angle))
        passage.covered.append(covered)

    def items(self) -> list[Item]:
        style, is_whole = self._style, len(self._passages) < 2
        texts = [
            Text(
                tuple(passage.runs),
                style.size * passage.pen.scale,
                passage.pen.colour or style.colour,
                tuple(passage.covered),
                self._text if is_whole else passage.text,
                style.outline,
                self._origin,
                self._field,
                passage.pen.underlined,
                continues=index > 0,
            )
            for index, passage in enumerate(self._passages or [_Passage(USUAL_PEN, [], [])])
        ]
        return [*texts, *self.icons]

    def icon(self, piece: Inline, x: float, y: float) -> list[Item]:
        """Return an icon whose room starts at `x`, on the baseline `y`."""
        icon, em = piece.icon, self._style.size * piece.pen.scale
        top = y - (_ICON_MIDDLE + icon.baseline + icon.scale / 2) * em
        box = Box(
            x + ICON_MARGIN * em, top, piece.width * self._style.size - 2 * ICON_MARGIN * em, icon.scale * em
        )
        picture = Picture(icon.art, box, self._origin, self._field, inline=True)
        if not (number := piece.number) or not number.width:
            return [picture]
        left, down, across, tall = icon.number_box
        room = Box(box.x + left * box.width, box.y + down * box.height, across * box.width, tall * box.height)
        size = min(room.height / CAPITALS, room.width / number.width)
        covered = room.centred(Size(number.width * size, CAPITALS * size))
        run = Run(covered.x, covered.bottom, (number,))
        text = Text(
            (run,), size, BLACK, (covered,), number.text, None, self._origin, self._field, in_icon=True
        )
        return [picture, legible_on(text, icon.art, box, piece.pen.colour or self._style.colour)]

    def _add_pieces(self, pieces: list[LinePart], x: float, y: float) -> None:
        if not self._has_styles:
            self._add_runs(self._passages[0], pieces, x, y)
            return
        for pen, members in groupby(pieces, pen_of):
            x = self._add_runs(self._passage(pen), members, x, y)

    def _add_runs(self, passage: _Passage, pieces: Iterable[LinePart], left: float, y: float) -> float:
        """Return where the pieces end."""
        words: list[Word] = []
        size, start, x, font = self._style.size, left, left, None
        for piece in pieces:
            if type(piece) is Word and piece.font is font:
                words.append(piece)
                x += piece.width * size
                continue
            if not (word := word_of(piece)):
                assert isinstance(piece, Inline)
                self.icons += self.icon(piece, x, y)
                font = None
            elif word.font is font:
                words.append(word)
            else:
                if words:
                    passage.runs.append(Run(start, y, tuple(words)))
                start, font, words = x, word.font, [word]
            x += piece.width * size
        if words:
            passage.runs.append(Run(start, y, tuple(words)))
        if x > left:
            em = size * passage.pen.scale
            passage.covered.append(Box(left, y - ASCENT * em, x - left, (ASCENT + DESCENT) * em))
        return x

    def _passage(self, pen: Pen) -> _Passage:
        if not self._passages or self._passages[-1].pen != pen:
            before = next((each.runs[-1].y for each in reversed(self._passages) if each.runs), None)
            self._passages.append(_Passage(pen, [], [], before))
        return self._passages[-1]


def pen_of(piece: LinePart) -> Pen:
    return USUAL_PEN if isinstance(piece, Word) else piece.pen
