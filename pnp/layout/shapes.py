"""Rects, ellipses, polygons and lines, and the panels behind rows, columns and groups."""

import math

from pnp.layout.elements import Blend, Ellipse, Line, Polygon, Rect
from pnp.layout.side import Side
from pnp.model import paths
from pnp.model.colour import BLACK, Colour
from pnp.model.face import Gradient, Item, Shape, Stroke
from pnp.model.findings import error
from pnp.model.geometry import Box


def outline_of(element: Rect, box: Box, side: Side) -> paths.Path:
    if isinstance(element, Polygon | Line):
        xs, ys = element.points[::2], element.points[1::2]
        points = [
            (box.x + side.length(x, box.width), box.y + side.length(y, box.height))
            for x, y in zip(xs, ys, strict=True)
        ] or [box.centre]
        return paths.polygon(*points) if isinstance(element, Polygon) else paths.polyline(*points)
    stock = side.stock.shape if element.shape == "card" else None
    if isinstance(element, Ellipse) or stock == "circle":
        return paths.ellipse(box)
    if stock == "hex":
        return paths.hexagon(box)
    return paths.rectangle(box, side.length(element.radius, min(box.width, box.height)))


def draw_shape(element: Rect, box: Box, side: Side) -> list[Item]:
    colour = element.stroke or (BLACK if isinstance(element, Line) else None)
    stroke = None
    # To a PDF, a width of 0 means the thinnest line that shows, and dashes that are all 0 are an error.
    if colour and (width := side.length(element.stroke_width, box.width)) > 0:
        dash = tuple(abs(side.length(length, box.width)) for length in element.dash)
        stroke = Stroke(colour, width, dash if any(dash) else ())
    if element.fill is None and stroke is None:
        return []
    fill = _gradient(element, element.fill, box, side) if isinstance(element.fill, Blend) else element.fill
    path = outline_of(element, box, side)
    bounds = Box.around(paths.vertices(path)) if isinstance(element, Polygon | Line) else box
    return [Shape(path, bounds, fill, stroke, element.place)]


def _gradient(element: Rect, blend: Blend, box: Box, side: Side) -> Gradient | Colour | None:
    count = len(blend.colours)
    if count < 2:
        return blend.colours[0] if count else None
    stops = blend.stops or tuple(index / (count - 1) for index in range(count))
    if len(stops) != count or list(stops) != sorted(stops):
        remedy = "Give one stop for each colour, in rising order."
        side.findings.append(
            error("bad-value", element.place, "the gradient's stops do not fit its colours", remedy)
        )
        return blend.colours[0]
    (x, y), colours = box.centre, tuple(zip(stops, blend.colours, strict=True))
    if blend.radial:
        return Gradient(colours, (x, y), (x + max(box.size) / 2, y), radial=True)
    # As in CSS, the line is just long enough for the end colours to reach the corners.
    across, down = math.sin(math.radians(blend.angle)), -math.cos(math.radians(blend.angle))
    half = (abs(box.width * across) + abs(box.height * down)) / 2
    return Gradient(colours, (x - across * half, y - down * half), (x + across * half, y + down * half))
