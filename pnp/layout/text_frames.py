"""The room that a text element has: a plain box here, and others in `shaped_frames`.

Each can say, for any size of type, whether the text fits and how tall it is, and can draw it.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.model.face import Item, Stroke
from pnp.model.findings import Place
from pnp.model.geometry import Box
from pnp.text.drawing import Style, share_before
from pnp.text.fitting import balanced_width, describe_overflow, height_of, lines_that_fit, set_lines, too_wide
from pnp.text.lines import TextLine
from pnp.text.paragraph import Paragraph

#: The height of a box in which text is only measured.
TALL = 1e6


class Parts(NamedTuple):
    first: "TextFrame"
    rest: Paragraph


@dataclass(slots=True, eq=False, repr=False)
class TextFrame:
    """A plain box."""

    paragraph: Paragraph
    box: Box
    style: Style
    most_lines: int | None
    #: How many lines are drawn, if not all.
    _shown: int | None = None

    def overflow(self, size: float) -> str:
        """Say why the text does not fit, or return "" if it does."""
        return describe_overflow(self.paragraph, self.box.size, size, self.style.line_height, self.most_lines)

    def height(self, size: float) -> float:
        return height_of(self.paragraph, self.box.width, size, self.style.line_height)

    def items(self, size: float, outline: Stroke | None, origin: Place, field: str) -> list[Item]:
        style = self.style.at(size, outline)
        return set_lines(self.paragraph, self.box, style, origin, field, slice(self._shown))

    def balanced(self, size: float) -> "TextFrame":
        """Return a narrower frame, in which the lines are more even."""
        if self.paragraph.is_justified or self._shown:
            return self
        spare = self.box.width - balanced_width(self.paragraph, self.box.width / size) * size
        share = share_before(self.style.align, self.paragraph.right_to_left)
        return replace(self, box=self.box.inset(0, spare * (1 - share), 0, spare * share))

    def parted(self, size: float) -> Parts | None:
        """Return a frame that draws the lines that fit, and the rest; or None if that would not help."""
        lines = self._lines_that_fit(size)
        rest = self.paragraph.without(lines)
        if not lines or not rest.blocks or too_wide(lines, self.box.width, size):
            return None
        return Parts(replace(self, _shown=len(lines)), rest)

    def _lines_that_fit(self, size: float) -> list[TextLine]:
        count = lines_that_fit(self.paragraph, self.box.size, size, self.style.line_height)
        return self.paragraph.wrap(self.box.width / size)[:count][: self.most_lines]
