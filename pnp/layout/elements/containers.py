"""Groups, columns and rows. Each is also a panel, with all the settings of a rect."""

from typing import Annotated, Literal

from pnp.layout.arrange import arrange, draw, report_overflow
from pnp.layout.element import Axis, Element, element
from pnp.layout.elements.shapes import Rect
from pnp.layout.measure import height_of, limit_to_room, share, squeezed, width_of
from pnp.layout.settings import ZERO, Extent, Insets
from pnp.layout.side import Side
from pnp.model.colour import CLEAR
from pnp.model.face import Group, Item
from pnp.model.findings import error
from pnp.model.geometry import Box, Size
from pnp.model.units import Length
from pnp.project.schema import Defined

_SHARES = {"start": 0.0, "stretch": 0.0, "between": 0.0, "centre": 0.5, "end": 1.0}
#: One line of a row: each child with its width.
_Line = list[tuple[Element, float]]


@element("group")
class Container(Rect):
    """Each child lies where its own settings put it."""

    needs_room = False

    children: Annotated[tuple[Element, ...], Defined("elements")] = ()
    padding: Annotated[Insets, "Room inside its edge: one, two or four lengths"] = ()
    clip: Annotated[bool, "Cut off whatever leaves it"] = False

    def draw(self, box: Box, side: Side) -> list[Item]:
        items: list[Item] = []
        if self.children:
            items = self.draw_children(box.inset(*side.sides(self.padding, box.width)), side)
        if self.clip:
            items = [Group(tuple(items), clip=self.outline(box, side))]
        # A panel that has shrunk to nothing leaves no outline behind.
        return super().draw(box, side) + items if all(box.size) else items

    def shadow_casters(self, items: list[Item]) -> list[Item]:
        """A filled panel casts the shadow of its own shape, which is then the same on every card."""
        return items if self.fill in (None, CLEAR) else items[:1]

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        if not self.children:
            return 0
        _, right, _, left = side.sides(self.padding, room.width)
        return self.children_width(room, side, tight) + (right + left)

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        if not self.children:
            return 0
        top, right, bottom, left = side.sides(self.padding, room.width)
        return self.children_height(Size(room.width - right - left, room.height), side, tight) + (
            top + bottom
        )

    def stretches(self, axis: Axis) -> bool:
        # Words or a picture give their size to the shapes beside them, even when they are blank.
        if getattr(self, axis) or not all(isinstance(child, Rect) for child in self.children):
            return False
        return any(child.stretches(axis) for child in self.children)

    def has_words(self) -> bool:
        return any(child.has_words() for child in self.children)

    def draw_children(self, box: Box, side: Side) -> list[Item]:
        return arrange(self.children, box, side)

    def children_width(self, room: Size, side: Side, tight: bool) -> float:
        return max(
            width_of(child, room, side, tight) + _offsets(child.x, child.right, side)
            for child in self.children
        )

    def children_height(self, room: Size, side: Side, tight: bool) -> float:
        heights = []
        for child in self.children:
            between_edges = room.width - _offsets(child.x, child.right, side)
            width = width_of(child, room, side) if child.width else between_edges
            height = height_of(child, Size(width, room.height), side, tight)
            heights.append(height + _offsets(child.y, child.bottom, side))
        return max(heights)


@element("column")
class Column(Container):
    """Its children, one under another."""

    gap: Annotated[Extent, "Between children"] = ZERO
    align: Annotated[Literal["start", "centre", "end", "stretch"], "Across its direction"] = "stretch"
    justify: Annotated[Literal["start", "centre", "end", "between"], "Along its direction"] = "start"

    def draw_children(self, box: Box, side: Side) -> list[Item]:
        rooms = self._rooms(box.size, side)

        def heights(tight: bool) -> list[float]:
            return [
                height_of(child, room, side, tight) for child, room in zip(self.children, rooms, strict=True)
            ]

        spare = box.height - self.gaps(len(rooms), box.height, side)
        natural = heights(False)
        shared = share(self.children, natural, heights(True) if sum(natural) > spare else natural, spare)
        tops = self.starts(shared, box.height, side)
        items: list[Item] = []
        for child, room, height, top in zip(self.children, rooms, shared, tops, strict=True):
            x = box.x + (box.width - room.width) * _SHARES[self.align]
            items += _draw_child(child, Box(x, box.y + top, room.width, height), box, side)
        return items

    def children_width(self, room: Size, side: Side, tight: bool) -> float:
        return max(width_of(child, room, side, tight) for child in self.children)

    def children_height(self, room: Size, side: Side, tight: bool) -> float:
        rooms = zip(self.children, self._rooms(room, side), strict=True)
        heights = [height_of(child, its_room, side, tight) for child, its_room in rooms]
        return sum(heights) + self.gaps(len(heights), room.height, side)

    def gaps(self, count: int, whole: float, side: Side) -> float:
        return side.length(self.gap, whole) * (count - 1)

    def starts(self, sizes: list[float], room: float, side: Side) -> list[float]:
        """Return where each child starts along it."""
        gap = side.length(self.gap, room)
        spare = room - sum(sizes) - gap * (len(sizes) - 1)
        if spare < -0.05:
            report_overflow(self, -spare, side)
        elif self.justify == "between" and len(sizes) > 1:
            gap += spare / (len(sizes) - 1)
        starts = [max(spare, 0) * _SHARES[self.justify]]
        for size in sizes[:-1]:
            starts.append(starts[-1] + size + gap)
        return starts

    def _rooms(self, room: Size, side: Side) -> list[Size]:
        """Return, for each child, `room` at the width that the child gets."""
        rooms = []
        for child in self.children:
            if child.width:
                rooms.append(Size(width_of(child, room, side), room.height))
            elif self.align == "stretch":
                rooms.append(room)
            else:
                width = limit_to_room(child, "width", width_of(child, room, side), room.width)
                rooms.append(Size(width, room.height))
        return rooms


@element("row")
class Row(Column):
    """Its children, side by side."""

    wrap: Annotated[bool, "Go on to a further line when full"] = False

    def draw_children(self, box: Box, side: Side) -> list[Item]:
        lines = self._lines(box.size, side)
        items: list[Item] = []
        y, gap = box.y, side.length(self.gap, box.height)
        rooms = [box.height]
        if len(lines) > 1:
            natural = [_line_height(line, box.size, side, False) for line in lines]
            tight = [_line_height(line, box.size, side, True) for line in lines]
            rooms = squeezed(natural, tight, box.height - gap * (len(lines) - 1))
        for line, room in zip(lines, rooms, strict=True):
            lefts = self.starts([width for _, width in line], box.width, side)
            for (child, width), left in zip(line, lefts, strict=True):
                height = room
                if child.height or self.align != "stretch":
                    wanted = height_of(child, Size(width, box.height), side)
                    height = wanted if child.height else limit_to_room(child, "height", wanted, room)
                placed = Box(box.x + left, y + (room - height) * _SHARES[self.align], width, height)
                items += _draw_child(child, placed, box, side)
            y += room + gap
        if (excess := y - gap - box.bottom) > 0.05:
            report_overflow(self, excess, side)
        return items

    def children_width(self, room: Size, side: Side, tight: bool) -> float:
        widths = [width_of(child, room, side, tight) for child in self.children]
        return max(widths) if tight and self.wrap else sum(widths) + self.gaps(len(widths), room.width, side)

    def children_height(self, room: Size, side: Side, tight: bool) -> float:
        heights = [_line_height(line, room, side, tight) for line in self._lines(room, side)]
        return sum(heights) + self.gaps(len(heights), room.height, side)

    def _lines(self, room: Size, side: Side) -> list[_Line]:
        lines: list[_Line] = [[]]
        gap, used = side.length(self.gap, room.width), 0.0
        for child in self.children:
            width = width_of(child, room, side, tight=bool(child.grow))
            if self.wrap and lines[-1] and used + width > room.width + 0.01:
                lines, used = [*lines, []], 0.0
            lines[-1].append((child, width))
            used += width + gap
        shared = []
        for line in lines:
            children, natural = [child for child, _ in line], [width for _, width in line]
            spare = room.width - gap * (len(line) - 1)
            tight = (
                [width_of(child, room, side, True) for child in children] if sum(natural) > spare else natural
            )
            shared.append(list(zip(children, share(children, natural, tight, spare), strict=True)))
        return shared


def _offsets(start: Length | None, end: Length | None, side: Side) -> float:
    """Return the room that a group's child keeps from two opposite edges."""
    return sum(max(0, side.length(edge, 0)) for edge in (start, end) if edge)


def _line_height(line: _Line, room: Size, side: Side, tight: bool) -> float:
    return max(height_of(child, Size(width, room.height), side, tight) for child, width in line)


def _draw_child(child: Element, box: Box, frame: Box, side: Side) -> list[Item]:
    """Draw what a row or column has placed."""
    if child.box:
        message = f"box: {child.box} has no effect in a row or column, which places its children itself"
        remedy = "Remove it, or move the element out of the row or column."
        side.findings.append(error("bad-layout", child.place, message, remedy, cause=str(child.place)))
    axis: Axis = "height" if box.width else "width"
    if getattr(frame, axis) and not getattr(box, axis) and not child.grow and child.stretches(axis):
        message = f"what is here has no {axis}, so it would not show"
        side.findings.append(
            error("no-room", child.place, message, f"Give it a {axis}.", cause=str(child.place))
        )
    return draw(child, _nudge(child, box, frame, side), frame, side)


def _nudge(child: Element, box: Box, frame: Box, side: Side) -> Box:
    """In a row or column, `x`, `y`, `right` and `bottom` move a child from the place that it was given."""
    if not (child.x or child.y or child.right or child.bottom):
        return box
    x, right = (side.length(edge, frame.width) if edge else 0 for edge in (child.x, child.right))
    y, bottom = (side.length(edge, frame.height) if edge else 0 for edge in (child.y, child.bottom))
    return box.moved(x - right, y - bottom)
