"""Checks that the text of a face will survive the cut, and can be read."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pnp.lint.layers import colour_at, ground_at, is_backdrop, is_clipped
from pnp.model import paths
from pnp.model.colour import contrast
from pnp.model.face import Face, Mark, Text
from pnp.model.findings import Finding, error, warning
from pnp.model.geometry import Box
from pnp.model.names import excerpt
from pnp.model.units import in_mm

SMALLEST_TYPE = 6.0
LEAST_CONTRAST, LEAST_CONTRAST_IF_LARGE, LARGE_TYPE = 3.0, 2.2, 14.0
# A line's box includes room for descenders and side bearings that its letters may not use.
_SLACK = 0.15


def check_lettering(face: Face, marks: Sequence[Mark]) -> Iterator[Finding]:
    texts = [
        (index, mark.item, [mark.matrix.bounds(line) for line in mark.item.lines])
        for index, mark in enumerate(marks)
        if isinstance(mark.item, Text) and mark.item.lines and mark.opacity
    ]
    for index, text, lines in texts:
        if finding := _position(face, marks[index], text, lines):
            yield finding
        if text.size < SMALLEST_TYPE - 0.01:
            message = f"{_named(text)} is {text.size:.3g}pt, too small to read in print"
            remedy = f"Give it a size and min_size of {SMALLEST_TYPE:g}pt or more."
            yield warning("text-too-small", text.origin, message, remedy, str(text.origin))
        if finding := _visibility(marks, index, text, lines):
            yield finding
    for (_, lower, its_lines), (_, upper, other_lines) in combinations(texts, 2):
        # The same words drawn twice are a drop shadow.
        if lower.text != upper.text and _touch(
            its_lines, other_lines, 2 * _SLACK * min(lower.size, upper.size)
        ):
            remedy = f"Move or shrink it, or the text at {lower.origin}"
            message = f"{_named(upper)} overlaps {_named(lower)}"
            yield warning("text-overlap", upper.origin, message, remedy, f"{upper.origin} {lower.origin}")


def _position(face: Face, mark: Mark, text: Text, lines: list[Box]) -> Finding | None:
    stock, slack = face.stock, _SLACK * text.size
    safe_box = stock.safe_box
    if not mark.clips and all(safe_box.contains(line, slack) for line in lines):
        return None
    corners = [mark.matrix.point(corner) for line in text.lines for corner in line.grown(-slack).corners]
    cut, safe = stock.outline(), stock.outline(stock.safe_margin)
    if not all(paths.encloses(cut, corner) and not is_clipped(mark, corner) for corner in corners):
        message = f"{_named(text)} runs off the card, or out of the group that clips it"
        return error("text-off-card", text.origin, message, "Move it inside box: safe.", str(text.origin))
    if not all(paths.encloses(safe, corner) for corner in corners):
        message = f"{_named(text)} is within {in_mm(stock.safe_margin)} of the cut, and may be trimmed off"
        return warning(
            "outside-safe-zone", text.origin, message, "Move it inside box: safe.", str(text.origin)
        )
    return None


def _visibility(marks: Sequence[Mark], index: int, text: Text, lines: list[Box]) -> Finding | None:
    least = LEAST_CONTRAST_IF_LARGE if text.size >= LARGE_TYPE else LEAST_CONTRAST
    opacity = marks[index].opacity
    inks = [text.colour, *([text.outline.colour] if text.outline else [])]
    layers = [(n, mark) for n, mark in enumerate(marks) if is_backdrop(mark)]
    below, above = [mark for n, mark in layers if n < index], [mark for n, mark in layers if n > index]
    for line in dict.fromkeys((lines[0], lines[len(lines) // 2], lines[-1])):
        for cover in above:
            if colour_at(cover, line).alpha > 0.9:
                remedy = f"Move one of them, or list the text after the element at {cover.item.origin}"
                return warning(
                    "text-hidden", text.origin, f"{_named(text)} is covered", remedy, str(text.origin)
                )
        ground = ground_at(below, line)
        seen = [
            (ink if opacity == 1 else ink._replace(alpha=ink.alpha * opacity)).over(ground) for ink in inks
        ]
        ratio = max(contrast(seen[0], ground), contrast(seen[0], seen[-1]), contrast(seen[-1], ground))
        if ratio < least:
            message = f"{_named(text)} is too faint: {seen[0]} on {ground} has a contrast of {ratio:.1f} to 1"
            remedy = f"Change either colour to reach {least:g} to 1, or give the text an outline."
            return warning("low-contrast", text.origin, message, remedy, str(text.origin))
    return None


def _touch(ones: list[Box], others: list[Box], slack: float) -> bool:
    return any(
        (shared := one.overlap(other)) and min(shared.size) > slack for one in ones for other in others
    )


def _named(text: Text) -> str:
    return f"'{excerpt(text.text, 30)}'" if text.text.strip() else "a line of icons"
