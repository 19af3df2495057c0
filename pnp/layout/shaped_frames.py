"""The room of a text that flows round obstacles, or is bent into an arc. See `text_frames`."""

from collections.abc import Sequence
from dataclasses import dataclass

from pnp.layout.text_frames import TALL, TextFrame
from pnp.model.face import Item, Stroke
from pnp.model.findings import Place
from pnp.text.arcs import Arc
from pnp.text.drawing import Lettering
from pnp.text.flowing import Obstacle, PlacedLine, describe_flow_overflow, flowed, within
from pnp.text.lines import TextLine


@dataclass(slots=True, eq=False, repr=False)
class FrameWithObstacles(TextFrame):
    obstacles: Sequence[Obstacle] = ()

    def overflow(self, size: float) -> str:
        return describe_flow_overflow(self._flowed(size), self.box, size, self.most_lines)

    def height(self, size: float) -> float:
        return max((each.room.bottom - self.box.y for each in self._flowed(size)), default=0)

    def items(self, size: float, outline: Stroke | None, origin: Place, field: str) -> list[Item]:
        lettering = Lettering(self.paragraph, self.style.at(size, outline), origin, field)
        for line, room in self._flowed(size)[: self._shown]:
            lettering.add_line(line, room)
        return lettering.items() if self.paragraph.blocks else []

    def balanced(self, size: float) -> TextFrame:
        return self

    def _lines_that_fit(self, size: float) -> list[TextLine]:
        return [each.line for each in within(self._flowed(size), self.box, self.most_lines)]

    def _flowed(self, size: float) -> list[PlacedLine]:
        valign = "top" if self.box.height == TALL else self.style.valign
        return flowed(self.paragraph, self.box, self.style._replace(size=size, valign=valign), self.obstacles)


@dataclass(slots=True, eq=False, repr=False)
class ArcFrame(TextFrame):
    degrees: float = 0

    def overflow(self, size: float) -> str:
        return self._arc(size).overflow()

    def height(self, size: float) -> float:
        return self._arc(size).height if self.paragraph.blocks else 0

    def items(self, size: float, outline: Stroke | None, origin: Place, field: str) -> list[Item]:
        return self._arc(size, outline).items(origin, field)

    def balanced(self, size: float) -> TextFrame:
        return self

    def parted(self, size: float) -> None:
        return None

    def _arc(self, size: float, outline: Stroke | None = None) -> Arc:
        return Arc(self.paragraph, self.degrees, self.box, self.style.at(size, outline))
