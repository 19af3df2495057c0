"""Elements get their boxes, and become the items of a face."""

from collections.abc import Sequence

from pnp.layout.element import Element
from pnp.layout.measure import height_of, limit_to_room, width_of
from pnp.layout.side import Side
from pnp.model.face import ElementBox, Group, Item, Shadow
from pnp.model.findings import error
from pnp.model.geometry import IDENTITY, Box, Matrix, Size
from pnp.model.units import Length, in_mm


def arrange(elements: Sequence[Element], frame: Box, side: Side) -> list[Item]:
    """Draw elements over one another, each where its own settings put it in `frame`."""
    items: list[Item] = []
    for element in elements:
        space = side.zone(element.box) if element.box else frame
        items += draw(element, _box_of(element, space, side), space, side)
    return items


def _box_of(element: Element, frame: Box, side: Side) -> Box:
    """Return where an element lies in `frame`.

    It fills whatever its settings leave. Given only `right` or only `bottom`, it takes its natural size.
    """
    x, y, right, bottom = element.x, element.y, element.right, element.bottom
    if not (x or y or right or bottom or element.width or element.height):
        return frame
    left_gap = side.length(x, frame.width) if x else 0
    right_gap = side.length(right, frame.width) if right else 0
    top_gap = side.length(y, frame.height) if y else 0
    bottom_gap = side.length(bottom, frame.height) if bottom else 0
    width, height = frame.width - left_gap - right_gap, frame.height - top_gap - bottom_gap
    if element.width:
        width = side.length(element.width, frame.width)
    elif right and not x:
        width = limit_to_room(element, "width", width_of(element, frame.size, side), width)
    if element.height:
        height = side.length(element.height, frame.height)
    elif bottom and not y:
        height = limit_to_room(element, "height", height_of(element, Size(width, frame.height), side), height)
    return Box(
        frame.right - right_gap - width if right and not x else frame.x + left_gap,
        frame.bottom - bottom_gap - height if bottom and not y else frame.y + top_gap,
        width,
        height,
    )


def draw(element: Element, box: Box, frame: Box, side: Side) -> list[Item]:
    """Draw an element in the box that it was given in `frame`, and note both if the side keeps them."""
    if (siblings := side.boxes) is None:
        return _draw_within(element, box, side)
    side.boxes = []
    items = _draw_within(element, box, side)
    children, side.boxes = tuple(side.boxes), siblings
    inset = tuple(Length(points * side.scale, share) for points, share in element.inset)
    siblings.append(
        ElementBox(
            element.kind,
            element.id,
            element.address,
            box,
            element.rotate,
            element.shows,
            children,
            frame,
            inset,
        )
    )
    return items


def _draw_within(element: Element, box: Box, side: Side) -> list[Item]:
    if element.inset:
        box = box.inset(*side.sides(element.inset, box.width))
    if box.width < 0 or box.height < 0:
        if element.needs_room:
            report_overflow(element, -min(box.size), side)
        box = Box(box.x, box.y, max(box.width, 0), max(box.height, 0))
    if element.is_sideways:
        # A quarter turn keeps to the same box, so text can run up the side of a card.
        box = box.centred(box.size.turned())
    matrix = Matrix.turning(element.rotate, box.centre) if element.rotate else IDENTITY
    items = side.survey.draw(element, box, matrix, side) if side.survey else element.draw(box, side)
    if element.shadow.alpha and items:
        items = [_shadow(element, items, box, side), *items]
    if not element.rotate and element.opacity == 1:
        return items
    return [Group(tuple(items), matrix, None, element.opacity)]


def _shadow(element: Element, items: list[Item], box: Box, side: Side) -> Shadow:
    across, down = element.shadow_offset
    offset = side.length(across, box.width), side.length(down, box.height)
    casters = tuple(element.shadow_casters(items))
    return Shadow(casters, element.shadow, offset, element.shadow_blur * side.scale, element.place)


def report_overflow(element: Element, excess: float, side: Side) -> None:
    message = f"what is here needs {in_mm(excess)} more room than it has"
    remedy = "Make its parts smaller or fewer, or give it more room."
    side.findings.append(error("no-room", element.place, message, remedy, cause=str(element.place)))
