"""`same_size`, within one side: the sizes that its groups of text are held to, and those that they took."""

from dataclasses import dataclass, field

from pnp.layout.element import Element
from pnp.model.deck import is_true
from pnp.model.findings import Finding, warning
from pnp.model.names import excerpt, key

#: Groups by name, each with a size of type.
SizesByGroup = tuple[tuple[str, float], ...]


def parse_group(text: str) -> str:
    return key(text) if is_true(text) else ""


@dataclass(slots=True, eq=False, repr=False)
class GroupSizes:
    """The sizes of one side's groups of text."""

    #: Empty while the side is being measured, when each text finds its own size.
    held: SizesByGroup = ()
    #: Whether text still gets the box that it has at its own size.
    keeps_boxes: bool = False
    _taken: list[tuple[Element, str, float]] = field(default_factory=list)

    @property
    def taken(self) -> SizesByGroup:
        return tuple((group, size) for _, group, size in self._taken)

    def taken_by(self, text: Element) -> tuple[float, ...]:
        return tuple(size for element, _, size in self._taken if element is text)

    def for_measuring(self, group: str, largest: float, floor: float) -> tuple[float, float]:
        return (largest, floor) if self.keeps_boxes else self.for_drawing(group, largest, floor)

    def for_drawing(self, group: str, largest: float, floor: float) -> tuple[float, float]:
        """Return the size for a text to start from, and the least that it may shrink to."""
        if not group or (size := dict(self.held).get(group)) is None:
            return largest, floor
        return max(size, floor), max(size, floor)

    def note(self, text: Element, group: str, size: float) -> list[Finding]:
        """Record the size at which a text was drawn, and report it if that is not its group's."""
        self._taken.append((text, group, size))
        if size <= (wanted := dict(self.held).get(group, size)):
            return []
        message = f"the group '{excerpt(group)}' is set at {wanted:g}pt, but this text stays at {size:g}pt"
        remedy = "Give all the text in the group the same min_size."
        return [warning("sizes-differ", text.place, message, remedy, str(text.place))]
