"""What `grid` and `track` have in common: spaces that tables fill, and that pieces stand on."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pnp.expressions.values import TableRow
from pnp.layout.arrange import arrange
from pnp.layout.element import Axis, Element, Lettered
from pnp.layout.elements.containers import Container
from pnp.layout.reader import DeckReader
from pnp.layout.settings import Extent, Ink, parse_line_height, parse_type_size
from pnp.layout.side import Side
from pnp.layout.spaces.edges import edges_of
from pnp.layout.spaces.painting import SMALLEST_TYPE, Filled, SpacePainter
from pnp.layout.spaces.space import Filling
from pnp.model import paths
from pnp.model.colour import BLACK, CLEAR
from pnp.model.face import Group, Item, Shape, Stroke
from pnp.model.findings import Invalid
from pnp.model.geometry import Box
from pnp.model.units import MM, Length
from pnp.project.schema import Defined
from pnp.text.drawing import VerticalAlign


class Spaced(Lettered):
    main_setting = "table"
    needs_room = True
    has_spaces = True
    #: What its children call the space that they are in.
    variable: ClassVar[str]

    table: Annotated[tuple[str, ...], "The tables that fill its spaces, each over the one before"] = ()
    legend: Annotated[str, "A table that says how each kind of space looks"] = ""
    fill: Annotated[Ink, "Of the spaces that no table colours"] = CLEAR
    stroke: Annotated[Ink, "The colour of its lines"] = BLACK
    stroke_width: Extent = Length(0.75)
    rim_width: Annotated[Extent | None, "Of the line round the whole of it"] = None
    fit: Annotated[Literal["contain", "cover"], "`cover` fills a space with its picture"] = "contain"
    bold: bool = False
    size: Annotated[float, parse_type_size, "The size of the type; left out, it suits the spaces"] = 0
    line_height: Annotated[float, parse_line_height, "As a multiple of the size"] = 1.05
    valign: VerticalAlign = "middle"
    #: Once a card's values are filled in, a group for each of `variables`.
    children: Annotated[tuple[Element, ...], Defined("elements")] = ()

    def variables(self, reader: DeckReader) -> tuple[TableRow, ...]:
        """Return what its children know of each space that is not left out. Raises `Invalid`."""
        raise NotImplementedError

    def fillings(self, side: Side) -> list[tuple[str, Filling]]:
        """Return each space that its tables speak of, by name."""
        raise NotImplementedError

    def draw_spaces(self, box: Box, side: Side) -> list[Item]:
        """Raises `Invalid` if they cannot be placed."""
        raise NotImplementedError

    def draw(self, box: Box, side: Side) -> list[Item]:
        try:
            return self.draw_spaces(box, side) if all(box.size) else self._refuse_empty_box()
        except Invalid as problem:
            side.findings.append(problem.at(self.place))
            return []

    def stretches(self, axis: Axis) -> bool:
        return not getattr(self, axis)

    def has_words(self) -> bool:
        return False

    def font_styles(self) -> set[tuple[bool, bool]]:
        return {(False, False), (True, False)}

    def named_content(self, side: Side) -> dict[str, object]:
        shown = tuple(
            (name, each.fill, _art_key(each.art, side), each.text, each.is_left_out)
            for name, each in self.fillings(side)
            if each.fill or each.art or each.text or each.is_left_out
        )
        return {"table": shown, "legend": None}

    def type_size(self, side: Side, suited: float) -> float:
        return self.size * side.scale if self.size else max(SMALLEST_TYPE, round(suited * 4) / 4)

    def paint(
        self, spaces: Sequence[Filled], painter: SpacePainter, side: Side, links: paths.Path | None = None
    ) -> list[Item]:
        """Spaces touch each other, unless there are `links` between them."""
        if not spaces:
            return []
        painter.paint(spaces)
        outlines = [each.space.outline for each in spaces]
        bounds = Box.around(corner for each in spaces for corner in each.space.box.corners[::2])
        width = side.length(self.stroke_width, min(spaces[0].space.box.size))
        rim_width = side.length(self.rim_width, min(spaces[0].space.box.size)) if self.rim_width else None
        if links is None:
            rim, inner = edges_of(outlines)
            ground = [Shape(rim, bounds, self.fill, None, self.place)]
            lines = [*self._lines(inner, width), *self._lines(rim, width if rim_width is None else rim_width)]
        else:
            ground = self._lines(links, max(3 * width, MM / 2) if width else 0)
            ground += [
                Shape(each.space.outline, each.space.box, self.fill, None, self.place) for each in spaces
            ]
            whole = tuple(segment for outline in outlines for segment in outline)
            lines = self._lines(whole, width if rim_width is None else rim_width)
        ground = [shape for shape in ground if shape.stroke or self.fill.alpha]
        centres = tuple(each.space.box.centre for each in spaces)
        items = [Group((*ground, *painter.grounds, *lines), spaces=centres), *painter.words]
        for each, group in zip(spaces, self.children, strict=False):
            assert isinstance(group, Container)
            items += arrange(group.children, each.space.box, side)
        return items

    def _lines(self, path: paths.Path, width: float) -> list[Shape]:
        if not (path and width > 0 and self.stroke.alpha):
            return []
        bounds = Box.around((at[-2], at[-1]) for _, at in path if at)
        return [Shape(path, bounds, None, Stroke(self.stroke, width), self.place)]

    def _refuse_empty_box(self) -> list[Item]:
        raise Invalid(f"the {self.kind} has no room", "Give it a width and a height, or grow: 1.", "no-room")


def _art_key(name: str, side: Side) -> str:
    art = side.reader.picture(name, None).art if name else None
    return art.key if art else name
