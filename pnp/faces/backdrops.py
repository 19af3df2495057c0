"""What lies at a point of a face, worked out from its shapes and its pictures' average colours."""

import math
from collections.abc import Sequence

from pnp.model import paths
from pnp.model.colour import CLEAR, WHITE, Colour
from pnp.model.face import Face, Gradient, Mark, Picture, Shape, marks
from pnp.model.geometry import IDENTITY, Box, Matrix, Point


def is_backdrop(mark: Mark) -> bool:
    """Say whether a mark fills an area, as text, outlines and inline icons do not."""
    item = mark.item
    return not item.inline if isinstance(item, Picture) else isinstance(item, Shape) and item.fill is not None


def colour_at(mark: Mark, area: Box) -> Colour:
    """Return what a mark paints at the centre of `area`; for a picture, its average over `area`."""
    item, (x, y) = mark.item, area.centre
    if not isinstance(item, Shape | Picture):
        return CLEAR
    x, y = local = _within(mark.matrix, (x, y))
    box = item.box
    if not (box.x <= x < box.x + box.width and box.y <= y < box.y + box.height) or is_clipped(
        mark, area.centre
    ):
        return CLEAR
    if isinstance(item, Picture):
        part = mark.matrix.inverse().bounds(area).moved(-box.x, -box.y)
        colour = item.art.average(
            Box(part.x / box.width, part.y / box.height, part.width / box.width, part.height / box.height)
        )
    elif item.fill is None or not paths.encloses(item.path, local):
        return CLEAR
    else:
        colour = _along(item.fill, local) if isinstance(item.fill, Gradient) else item.fill
    return colour if mark.opacity == 1 else colour._replace(alpha=colour.alpha * mark.opacity)


def plain_colour(mark: Mark, area: Box) -> Colour | None:
    """Return the one solid colour that a mark paints all over `area`, where that is quick to see."""
    shape = mark.item
    if not isinstance(shape, Shape) or not isinstance(shape.fill, Colour) or shape.fill.alpha < 1:
        return None
    is_untouched = mark.matrix is IDENTITY and mark.opacity == 1 and not mark.clips
    core = paths.core(shape.path) if is_untouched else None
    return shape.fill if core and core.contains(area, 0) else None


def ground_at(backdrops: Sequence[Mark], area: Box) -> Colour:
    """Return the colour that `backdrops` leave on white paper at `area`."""
    layers = []
    for mark in reversed(backdrops):
        if (colour := colour_at(mark, area)).alpha:
            layers.append(colour)
            if colour.alpha == 1:
                break
    ground = WHITE
    for colour in reversed(layers):
        ground = colour.over(ground)
    return ground


def colour_at_foot(face: Face) -> Colour:
    """What adjoins a face takes its colour from the face itself, and so follows any layout, and low ink."""
    layers = [mark for mark in marks(face.items) if is_backdrop(mark)]
    return ground_at(layers, Box(face.size.width / 2, face.size.height - 0.2, 0.1, 0.1))


def is_clipped(mark: Mark, point: Point) -> bool:
    return bool(mark.clips) and not all(
        paths.encloses(clip, _within(matrix, point)) for clip, matrix in mark.clips
    )


def within_clips(mark: Mark, area: Box) -> Box | None:
    """Return the part of an area of the face that lies within the bounds of all the mark's clips."""
    for clip, matrix in mark.clips:
        if not (part := area.overlap(matrix.bounds(Box.around(paths.vertices(clip))))):
            return None
        area = part
    return area


def _within(matrix: Matrix, point: Point) -> Point:
    return point if matrix is IDENTITY else matrix.inverse().point(point)


def _along(gradient: Gradient, point: Point) -> Colour:
    (x0, y0), (x1, y1) = gradient.start, gradient.end
    length = math.dist(gradient.start, gradient.end) or 1
    if gradient.radial:
        share = math.dist(gradient.start, point) / length
    else:
        share = ((point[0] - x0) * (x1 - x0) + (point[1] - y0) * (y1 - y0)) / length**2
    start, before = gradient.stops[0]
    for end, after in gradient.stops:
        if share <= end:
            return before.mixed(after, (share - start) / (end - start)) if end > start else after
        start, before = end, after
    return before
