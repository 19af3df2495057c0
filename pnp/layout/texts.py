"""Text elements: measuring them, and setting them in their box."""

from pnp.layout.elements import TextElement
from pnp.layout.side import Side
from pnp.model.face import Item, Stroke
from pnp.model.findings import error
from pnp.model.geometry import Box, Size
from pnp.text.fitting import Style, balanced_width, height_of, largest_size, set_lines
from pnp.text.markup import styled
from pnp.text.paragraph import Paragraph

_TALL = 1e6


def _paragraph(element: TextElement, side: Side) -> Paragraph:
    return side.paragraph(element, styled(element.value, element.bold, element.italic), element.colour)


def text_width(element: TextElement, side: Side, tight: bool) -> float:
    size, floor = side.type_sizes(element)
    paragraph = _paragraph(element, side)
    if not tight:
        return paragraph.unwrapped_width * size
    return (paragraph.unwrapped_width if element.lines == 1 else paragraph.widest_word) * floor


def text_height(element: TextElement, width: float, side: Side, tight: bool) -> float:
    size, floor = side.type_sizes(element)
    paragraph = _paragraph(element, side)
    if not tight:
        size, _ = largest_size(paragraph, Size(width, _TALL), size, floor, element.line_height, element.lines)
    return height_of(paragraph, width, floor if tight else size, element.line_height)


def draw_text(element: TextElement, box: Box, side: Side) -> list[Item]:
    paragraph = _paragraph(element, side)
    size, why_not = largest_size(
        paragraph, box.size, *side.type_sizes(element), element.line_height, element.lines
    )
    if why_not:
        remedy = f"Shorten it, or lower min_size or enlarge the box at {element.place}"
        side.report(
            error("text-overflow", element.source, why_not, remedy, cause=str(element.place)), element
        )
    rim = side.length(element.outline_width, size)
    ink = element.outline
    outline = Stroke(ink, rim) if ink and ink.alpha and rim > 0 else None
    style = Style(size, element.colour, element.align, element.valign, element.line_height, outline)
    if element.balance and not why_not:
        spare = box.width - balanced_width(paragraph, box.width / size) * size
        share = {"centre": 0.5, "right": 1, "left": 0}.get(element.align, float(paragraph.right_to_left))
        box = box.inset(0, spare * (1 - share), 0, spare * share)
    return set_lines(paragraph, box, style, element.place, element.source)
