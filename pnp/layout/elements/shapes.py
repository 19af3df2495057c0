"""Rects, ellipses, polygons and lines."""

import math
from typing import Annotated, Literal

from pnp.layout.element import Axis, Element, element
from pnp.layout.settings import HALF, WHOLE, ZERO, Extent, Ink, parse_lengths, parse_points, parse_share
from pnp.layout.side import Side
from pnp.model import paths
from pnp.model.colour import BLACK, Colour
from pnp.model.face import Gradient, Item, Shape, Stroke
from pnp.model.findings import error
from pnp.model.geometry import Box, Point, Size
from pnp.model.units import Length
from pnp.project.settings_block import SettingsBlock


class Blend(SettingsBlock):
    """A gradient."""

    colours: Annotated[tuple[Ink, ...], "Two or more colours, evenly spaced unless `stops` says otherwise"]
    stops: Annotated[
        tuple[Annotated[float, parse_share], ...], "Where each colour lies, from 0% to 100%"
    ] = ()
    angle: Annotated[float, "The direction in degrees: 0 runs up, 90 to the right, 180 down"] = 180
    radial: Annotated[bool, "Run from the centre outwards"] = False


@element("rect")
class Rect(Element):
    """A rectangle, with square or round corners."""

    fill: Annotated[Ink | Blend | None, "A colour or a gradient"] = None
    stroke: Annotated[Ink | None, "The colour of the outline"] = None
    stroke_width: Extent = Length(0.75)
    dash: Annotated[tuple[Length, ...], parse_lengths, "The lengths of dash and gap"] = ()
    radius: Annotated[Extent, "Of the corners"] = ZERO
    shape: Annotated[Literal["box", "card"], "`card` follows the shape of a round or hex card"] = "box"

    def draw(self, box: Box, side: Side) -> list[Item]:
        stroke = None
        # To a PDF, a width of 0 means the thinnest line that shows, and dashes that are all 0 are an error.
        if (colour := self.stroke_colour()) and (width := side.length(self.stroke_width, box.width)) > 0:
            dash = tuple(abs(side.length(length, box.width)) for length in self.dash)
            stroke = Stroke(colour, width, dash if any(dash) else ())
        if self.fill is None and stroke is None:
            return []
        fill = _gradient(self, self.fill, box, side) if isinstance(self.fill, Blend) else self.fill
        return [Shape(self.outline(box, side), self.bounds(box, side), fill, stroke, self.place)]

    def stroke_colour(self) -> Colour | None:
        return self.stroke

    def outline(self, box: Box, side: Side) -> paths.Path:
        stock = side.stock.shape if self.shape == "card" else None
        if stock == "circle":
            return paths.ellipse(box)
        if stock == "hex":
            return paths.hexagon(box)
        return paths.rectangle(box, side.length(self.radius, min(box.size)))

    def bounds(self, box: Box, side: Side) -> Box:
        return box

    def stretches(self, axis: Axis) -> bool:
        return not getattr(self, axis) and bool(self.fill or self.stroke)


@element("ellipse")
class Ellipse(Rect):
    """A circle or an oval."""

    def outline(self, box: Box, side: Side) -> paths.Path:
        return paths.ellipse(box)


@element("polygon")
class Polygon(Rect):
    """A shape with straight sides, through its points."""

    points: Annotated[tuple[Length, ...], parse_points, "x and y of each corner within its box"]

    def outline(self, box: Box, side: Side) -> paths.Path:
        return paths.polygon(*self.corners(box, side))

    def bounds(self, box: Box, side: Side) -> Box:
        return Box.around(self.corners(box, side))

    def corners(self, box: Box, side: Side) -> list[Point]:
        xs, ys = self.points[::2], self.points[1::2]
        return [
            (box.x + side.length(x, box.width), box.y + side.length(y, box.height))
            for x, y in zip(xs, ys, strict=True)
        ] or [box.centre]

    def stretches(self, axis: Axis) -> bool:
        xs, ys = self.points[::2], self.points[1::2]
        across, down = (ys, xs) if self.is_sideways else (xs, ys)
        shares = {length.share for length in (across if axis == "width" else down)}
        return not getattr(self, axis) and len(shares) > 1


@element("line")
class Line(Polygon):
    """A straight or bent line."""

    needs_room = False

    points: Annotated[tuple[Length, ...], parse_points, "x and y of each end or bend within its box"] = (
        *(ZERO, HALF),
        *(WHOLE, HALF),
    )

    def stroke_colour(self) -> Colour:
        return self.stroke or BLACK

    def outline(self, box: Box, side: Side) -> paths.Path:
        return paths.polyline(*self.corners(box, side))

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        return self._thickness("height" if self.is_sideways else "width", side)

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        return self._thickness("width" if self.is_sideways else "height", side)

    def _thickness(self, axis: Axis, side: Side) -> float:
        return 0 if self.stretches(axis) else side.length(self.stroke_width, 0)


def _gradient(shape: Rect, blend: Blend, box: Box, side: Side) -> Gradient | Colour | None:
    count = len(blend.colours)
    if count < 2:
        return blend.colours[0] if count else None
    stops = blend.stops or tuple(index / (count - 1) for index in range(count))
    if len(stops) != count or list(stops) != sorted(stops):
        remedy = "Give one stop for each colour, in rising order."
        side.findings.append(
            error("bad-value", shape.place, "the gradient's stops do not fit its colours", remedy)
        )
        return blend.colours[0]
    (x, y), colours = box.centre, tuple(zip(stops, blend.colours, strict=True))
    if blend.radial:
        return Gradient(colours, (x, y), (x + max(box.size) / 2, y), radial=True)
    # As in CSS, the line is just long enough for the end colours to reach the corners.
    across, down = math.sin(math.radians(blend.angle)), -math.cos(math.radians(blend.angle))
    half = (abs(box.width * across) + abs(box.height * down)) / 2
    return Gradient(colours, (x - across * half, y - down * half), (x + across * half, y + down * half))
