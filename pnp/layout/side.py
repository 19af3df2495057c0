"""The side of a card that is being laid out."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from pnp.layout.element import Element, Lettered
from pnp.layout.group_sizes import GroupSizes
from pnp.layout.reader import DeckReader
from pnp.layout.text_runs import TextRun
from pnp.model.colour import Colour
from pnp.model.face import ElementBox
from pnp.model.findings import Finding
from pnp.model.geometry import Box, Size
from pnp.model.stock import Stock
from pnp.model.units import Length
from pnp.text.looks import Typography
from pnp.text.markup import Spans
from pnp.text.paragraph import Paragraph

if TYPE_CHECKING:
    from pnp.layout.elements.fields import LabelledValues
    from pnp.layout.obstacles import Survey
    from pnp.text.tables import TableSetter


@dataclass(slots=True, eq=False, repr=False)
class TableRun:
    """How far a table that runs over several cards has got."""

    table: Element
    start: int = 0
    #: The row at which the next card takes it up, if it did not end here.
    rest: int | None = None


@dataclass(slots=True, eq=False, repr=False)
class Side:
    """One side of a card, while its elements are measured and drawn."""

    reader: DeckReader
    #: As its content is read: turned, for a landscape side.
    stock: Stock
    bleed: float
    #: What the layout's lengths are multiplied by on a card of this size.
    scale: float
    #: None where no table may run on to a further card.
    run: TableRun | None = None
    #: Those of the elements drawn so far in the current container, or None if they are not wanted.
    boxes: list[ElementBox] | None = None
    #: False where its card leaves off keywords' reminders.
    reminders: bool = True
    #: None where no text may run on.
    text_run: TextRun | None = None
    #: Where text avoids elements, a trial drawing fills a `survey`, which the next has as `surveyed`.
    survey: "Survey | None" = None
    surveyed: "Survey | None" = None
    group_sizes: GroupSizes = field(default_factory=GroupSizes)
    findings: list[Finding] = field(default_factory=list)
    #: Text is shaped once, however often its element is measured.
    paragraphs: dict[Element, Paragraph] = field(default_factory=dict)
    heights: dict[tuple[Element, Size, bool], float] = field(default_factory=dict)
    tables: "dict[Element, TableSetter]" = field(default_factory=dict)
    labelled_values: "dict[Element, LabelledValues]" = field(default_factory=dict)

    def run_of(self, table: Element) -> TableRun | None:
        return self.run if self.run and self.run.table is table else None

    def zone(self, name: str) -> Box:
        if name == "safe":
            return self.stock.safe_box
        return self.stock.size.box.grown(self.bleed if name == "bleed" else 0)

    def length(self, length: Length, whole: float) -> float:
        return length.points * self.scale + length.share * whole

    def sides(self, lengths: tuple[Length, ...], width: float) -> tuple[float, float, float, float]:
        """Return top, right, bottom and left. Percentages are of the width, so all four can be equal."""
        if not lengths:
            return 0, 0, 0, 0
        top, right, bottom, left = [points * self.scale + share * width for points, share in lengths]
        return top, right, bottom, left

    def typography(self, element: Lettered) -> Typography:
        return Typography(element.size, reminders=element.reminders and self.reminders)

    def shape(
        self, element: Lettered, spans: Spans, colour: Colour, typography: Typography | None = None
    ) -> Paragraph:
        """Shape text in an element's font, and report its faults."""
        paragraph = self.reader.paragraph(spans, element.font, colour, typography or self.typography(element))
        for fault in paragraph.faults:
            self.report(fault, element)
        return paragraph

    def report(self, fault: Finding, element: Element) -> None:
        """Record a fault. One with no place yet belongs to the value that `element` shows, or else to it."""
        if not fault.file:
            shown = "" if fault.code == "missing-font" else element.shows
            fault = replace(fault, place=element.place, field=shown)
        self.findings.append(fault)
