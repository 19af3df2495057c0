"""Text, shrunk to fit its box."""

from itertools import chain
from typing import Annotated, Literal

from pnp.layout.element import Lettered, element
from pnp.layout.group_sizes import parse_group
from pnp.layout.settings import ZERO, Extent, Ink
from pnp.layout.side import Side
from pnp.layout.text_frames import TALL, TextFrame
from pnp.layout.text_runs import Rest
from pnp.layout.text_settings import parse_arc, parse_features, parse_spacing
from pnp.model.face import Item, Stroke
from pnp.model.findings import NOWHERE, error
from pnp.model.geometry import Box, Size
from pnp.model.text_styles import Caps
from pnp.model.units import Length
from pnp.text.drawing import Align, Style
from pnp.text.fitting import shrunk
from pnp.text.looks import Typography
from pnp.text.markup import Spans, parse, styled
from pnp.text.paragraph import Paragraph

Features = tuple[tuple[str, bool], ...]
#: Text that may run on gives way in a column, down to so many lines.
_FEWEST_LINES = 3


@element("text")
class TextElement(Lettered):
    """Words and icons, which may shrink to fit."""

    main_setting = "value"

    value: Annotated[Spans, parse, "The text, with **bold**, *italic* and {icons}"] = ()
    bold: bool = False
    italic: bool = False
    align: Align = "start"
    lines: Annotated[int | None, "The most lines that it may take"] = None
    balance: Annotated[bool, "Make its lines about equally long"] = False
    outline: Annotated[Ink | None, "The colour of a rim round the letters"] = None
    outline_width: Extent = Length(0.8)
    caps: Annotated[Caps, "Set it in capitals, or in small capitals"] = "none"
    letter_spacing: Annotated[Length, parse_spacing, "More room between letters, such as 5%"] = ZERO
    paragraph_gap: Annotated[Extent, "The room between paragraphs, such as 40%"] = ZERO
    hyphenate: Annotated[bool, "Part long words, by the rules of the deck's language"] = False
    smart_quotes: Annotated[bool, "Make straight quotes the curly ones of the deck's language"] = False
    features: Annotated[
        tuple[Annotated[Features, parse_features], ...], "OpenType features, such as onum or -liga"
    ] = ()
    avoid: Annotated[tuple[str, ...], "The ids of the elements that it flows round"] = ()
    arc: Annotated[float, parse_arc, "Degrees to bend it by: above 0 a rainbow, below 0 a smile"] = 0
    run_on: Annotated[
        Literal["none", "back", "card"], "Where text that does not fit goes: the back, or further cards"
    ] = "none"
    same_size: Annotated[str, parse_group, "A name: all the deck's text that has it is set at one size"] = ""

    def draw(self, box: Box, side: Side) -> list[Item]:
        frame = self._frame(self._paragraph(side), box, side)
        sizes = side.group_sizes.for_drawing(self.same_size, *self.type_sizes(side))
        size, overflow = shrunk(*sizes, frame.overflow)
        if overflow and side.reader.format() == 1:
            # A text that fitted in format 1, where a number could part from its icon, still has to.
            looser = self._frame(self._shaped(side, keeps_numbers=False), box, side)
            frame, overflow = (frame, overflow) if looser.overflow(size) else (looser, "")
        if (
            overflow
            and side.text_run
            and side.text_run.may_take(self.run_on)
            and (parts := frame.parted(size))
        ):
            frame, overflow = parts.first, ""
            side.text_run.carry(self.value, Rest(parts.rest, size, self.place), self.run_on)
        if overflow:
            remedy = f"Shorten it, or lower min_size or enlarge the box at {self.place}"
            side.report(error("text-overflow", NOWHERE, overflow, remedy, cause=str(self.place)), self)
        if self.same_size and self.value:
            side.findings += side.group_sizes.note(self, self.same_size, size)
        rim = side.length(self.outline_width, size)
        outline = Stroke(self.outline, rim) if self.outline and self.outline.alpha and rim > 0 else None
        if self.balance and not overflow:
            frame = frame.balanced(size)
        return frame.items(size, outline, self.place, self.shows)

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        size, floor = self.type_sizes(side)
        paragraph = self._paragraph(side)
        if not tight:
            return paragraph.unwrapped_width * size
        return (paragraph.unwrapped_width if self.lines == 1 or self.arc else paragraph.widest_word) * floor

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        size, floor = self.type_sizes(side)
        x, y, *_ = (self.avoid and side.surveyed and side.surveyed.box_of(self)) or (0, 0)
        frame = self._frame(self._paragraph(side), Box(x, y, room.width, TALL), side)
        if not tight:
            return frame.height(shrunk(size, floor, frame.overflow)[0])
        most = _FEWEST_LINES * self.line_height * floor if self.run_on != "none" else TALL
        return min(frame.height(floor), most)

    def type_sizes(self, side: Side) -> tuple[float, float]:
        size, floor = Lettered.type_sizes(self, side)
        if self.run_on == "none" and not self.same_size:
            return size, floor
        if self.run_on != "none":
            # It has no need to shrink, unless it is told to; and goes on no larger than it began.
            floor = floor if self.min_size else size
            so_far = side.text_run.size_so_far(self.value) if side.text_run else None
            size = max(floor, min(size, so_far or size))
        return side.group_sizes.for_measuring(self.same_size, size, floor)

    def is_empty(self) -> bool:
        return not self.value

    def font_styles(self) -> set[tuple[bool, bool]]:
        return {(span.bold or self.bold, span.italic or self.italic) for span in self.value}

    def named_files(self, side: Side) -> dict[str, str | list[str]]:
        quotes = {"smart_quotes": side.reader.language()} if self.smart_quotes else {}
        return {**super().named_files(side), **quotes}

    def _frame(self, paragraph: Paragraph, box: Box, side: Side) -> TextFrame:
        style = Style(self.size, self.colour, self.align, self.valign, self.line_height)
        obstacles = side.surveyed.obstacles(self, self.avoid) if self.avoid and side.surveyed else ()
        if not self.arc and not obstacles:
            return TextFrame(paragraph, box, style, self.lines)
        from pnp.layout.shaped_frames import ArcFrame, FrameWithObstacles

        if self.arc:
            return ArcFrame(paragraph, box, style, self.lines, degrees=self.arc)
        return FrameWithObstacles(paragraph, box, style, self.lines, obstacles=obstacles)

    def _paragraph(self, side: Side) -> Paragraph:
        if self.run_on != "none" and side.text_run and (rest := side.text_run.take_up(self.value)):
            return rest
        if (paragraph := side.paragraphs.get(self)) is None:
            paragraph = side.paragraphs[self] = self._shaped(side, keeps_numbers=True)
        return paragraph

    def _shaped(self, side: Side, keeps_numbers: bool) -> Paragraph:
        typography = Typography(
            self.size,
            self.caps,
            self.letter_spacing.share + self.letter_spacing.points / self.size,
            self.paragraph_gap.share + self.paragraph_gap.points / self.size,
            tuple(chain(*self.features)) if self.features else (),
            self.smart_quotes,
            self.hyphenate,
            self.align == "justify",
            self.reminders and side.reminders,
            keeps_numbers,
        )
        return side.shape(self, styled(self.value, self.bold, self.italic), self.colour, typography)
