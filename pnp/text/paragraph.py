"""Shaped text that can be broken into lines of any width. All measures are in ems."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pnp.model.findings import Finding
from pnp.text.breaking import even_lines, filled_lines
from pnp.text.lines import TextBlock, TextLine


@dataclass(slots=True, eq=False, repr=False)
class Paragraph:
    """All the text of one element or cell."""

    blocks: list[TextBlock]
    text: str
    faults: tuple[Finding, ...] = ()
    #: The room between its blocks.
    gap: float = 0
    is_justified: bool = False
    is_hyphenated: bool = False
    #: Whether some of it is in another size or colour, or underlined. Only then can lines differ in height.
    has_styles: bool = False
    _wrapped: dict[float, list[TextLine]] = field(default_factory=dict)

    @property
    def right_to_left(self) -> bool:
        return bool(self.blocks) and self.blocks[0].right_to_left

    @property
    def borrowed(self) -> list[str]:
        """The characters that are set in a font installed on this computer. Each is among the `faults`."""
        if not self.faults:
            return []
        return [grapheme for block in self.blocks for unit in block.units for grapheme in unit.borrowed]

    @property
    def widest_word(self) -> float:
        return max((block.indent + unit.width for block in self.blocks for unit in block.units), default=0)

    @property
    def unwrapped_width(self) -> float:
        return max((line.block.indent + line.width for line in self.wrap(math.inf)), default=0)

    def wrap(self, width: float) -> list[TextLine]:
        """A word wider than `width` gets a line of its own, and sticks out."""
        if (lines := self._wrapped.get(width)) is None:
            lines = self._wrapped[width] = []
            for block in self.blocks:
                if self.is_justified or self.is_hyphenated:
                    lines += even_lines(block, width, self.is_justified)
                else:
                    lines += filled_lines(block, width)
        return lines

    def gap_above(self, line: TextLine) -> float:
        """A blank line is a gap already, and gets no second."""
        return self.gap if line.is_first and line.units else 0

    def height(self, lines: Sequence[TextLine], line_height: float) -> float:
        if not (self.has_styles or self.gap):
            return len(lines) * line_height
        return sum(line.scale for line in lines) * line_height + sum(map(self.gap_above, lines[1:]))

    def without(self, first_lines: Iterable[TextLine]) -> "Paragraph":
        """Return what is left for another card."""
        blocks = list(self.blocks)
        for line in first_lines:
            rest = blocks[0].units[len(line.units) :]
            blocks[:1] = [blocks[0]._replace(units=rest, bullet=None)] if rest else []
        while blocks and not blocks[0].units:
            del blocks[0]
        return replace(self, blocks=blocks, faults=(), _wrapped={})
