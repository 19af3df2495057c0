"""Checks that the text of a face will survive the cut, and can be read."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from pnp.faces.backdrops import colour_at, ground_at, is_backdrop, is_clipped, plain_colour
from pnp.faces.neighbours import BoxIndex
from pnp.model import paths
from pnp.model.colour import Colour, contrast
from pnp.model.face import Face, Mark, Picture, Shape, Text
from pnp.model.findings import Finding, error, warning
from pnp.model.geometry import Box
from pnp.model.names import excerpt
from pnp.model.stock import Stock
from pnp.model.units import in_mm

SMALLEST_TYPE = 6.0
LEAST_CONTRAST, LEAST_CONTRAST_IF_LARGE, LARGE_TYPE = 3.0, 2.2, 14.0
# A line's box includes room for descenders and side bearings that its letters may not use.
_SLACK, _DESCENT = 0.15, 0.2
# The furthest that a drop shadow lies from its words, as a share of their size.
_SHADOW = 0.25
# Type this large and this nearly clear is a watermark.
_WATERMARK_SIZE, _WATERMARK_OPACITY = 28, 0.35


class _Lettering(NamedTuple):
    """A text, with its place among the marks and its bounds on the face."""

    level: int
    mark: Mark
    text: Text
    box: Box
    #: The level of the first text of its paragraph.
    paragraph: int


def check_lettering(face: Face, marks: Sequence[Mark]) -> Iterator[Finding]:
    texts = _to_be_read(list(_letterings(marks)))
    layers = [
        (n, mark.matrix.bounds(mark.item.box))
        for n, mark in enumerate(marks)
        if isinstance(mark.item, Shape | Picture) and is_backdrop(mark)
    ]
    layer_index = BoxIndex([box for _, box in layers])
    for each in texts:
        text = each.text
        if finding := _position(face, each):
            yield finding
        if text.size < SMALLEST_TYPE - 0.01:
            message = f"{_named(text)} is {text.size:.3g}pt, too small to read in print"
            remedy = f"Give it a size and min_size of {SMALLEST_TYPE:g}pt or more."
            yield warning("text-too-small", text.origin, message, remedy, str(text.origin))
        near = (layers[number] for number in layer_index.near(each.box))
        if finding := _visibility(marks, {n: box for n, box in near if box.meets(each.box)}, each):
            yield finding
    for one, other in _close_pairs(texts):
        # Each is measured along its own lines, since the bounds of slanted text are mostly empty.
        if one.paragraph == other.paragraph:
            continue
        if _touches(one, other) and _touches(other, one):
            lower, upper = one.text, other.text
            remedy = f"Move or shrink it, or the text at {lower.origin}"
            message = f"{_named(upper)} overlaps {_named(lower)}"
            yield warning("text-overlap", upper.origin, message, remedy, f"{upper.origin} {lower.origin}")


def _to_be_read(drawn: list[_Lettering]) -> list[_Lettering]:
    has_repeats = len({each.text.text for each in drawn}) < len(drawn)
    if not has_repeats:
        return [each for each in drawn if not _is_decoration(each, ())]
    index = BoxIndex([each.box for each in drawn])

    def above(number: int) -> list[_Lettering]:
        reach = drawn[number].box.grown(_SHADOW * drawn[number].text.size)
        return [drawn[other] for other in index.near(reach) if other > number]

    return [each for number, each in enumerate(drawn) if not _is_decoration(each, above(number))]


def _close_pairs(texts: list[_Lettering]) -> Iterator[tuple[_Lettering, _Lettering]]:
    index = BoxIndex([each.box for each in texts])
    for number, one in enumerate(texts):
        for other in index.near(one.box):
            if other > number and one.box.meets(texts[other].box):
                yield one, texts[other]


def _letterings(marks: Sequence[Mark]) -> Iterator[_Lettering]:
    """A number inside an icon is left out: it is part of the icon, and was coloured to read on it."""
    paragraph = 0
    for level, mark in enumerate(marks):
        if isinstance(text := mark.item, Text) and not text.in_icon:
            paragraph = paragraph if text.continues else level
            if text.lines and mark.opacity:
                yield _Lettering(level, mark, text, mark.matrix.bounds(_around(text.lines)), paragraph)


def _around(lines: Sequence[Box]) -> Box:
    if len(lines) == 1:
        return lines[0]
    xs, ys, widths, heights = zip(*lines, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(map(add, xs, widths)), max(map(add, ys, heights))
    return Box(left, top, right - left, bottom - top)


def _is_decoration(lettering: _Lettering, above: Sequence[_Lettering]) -> bool:
    """Say whether it is a watermark or a drop shadow, which nobody has to read."""
    _, mark, text, box, _ = lettering
    if text.size >= _WATERMARK_SIZE and mark.opacity * text.colour.alpha <= _WATERMARK_OPACITY:
        return not text.outline
    return bool(above) and any(
        other.text.text == text.text and math.dist(box.centre, other.box.centre) <= _SHADOW * text.size
        for other in above
    )


@lru_cache(maxsize=64)
def _safe_box(stock: Stock) -> Box:
    return stock.safe_box


def _position(face: Face, lettering: _Lettering) -> Finding | None:
    _, mark, text, box, _ = lettering
    stock, slack = face.stock, _SLACK * text.size
    if not mark.clips and _safe_box(stock).contains(box, slack):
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


def _visibility(marks: Sequence[Mark], near: dict[int, Box], lettering: _Lettering) -> Finding | None:
    """`near` has the level and bounds of each backdrop that lies over or under the text."""
    level, mark, text, *_ = lettering
    is_inked = text.runs or _has_inked_icon(text, marks[level + 1 :])
    # Most text lies wholly on one plain panel, with nothing over it.
    if near and (top := max(near)) < level and (panel := plain_colour(marks[top], lettering.box)):
        return _faintness(text, mark.opacity, panel) if is_inked else None
    below, above = [marks[n] for n in near if n < level], [marks[n] for n in near if n > level]
    for spot in _spots(lettering, list(near.values())):
        for cover in above:
            if colour_at(cover, spot).alpha > 0.9:
                remedy = f"Move one of them, or list the text after the element at {cover.item.origin}"
                return warning(
                    "text-hidden", text.origin, f"{_named(text)} is covered", remedy, str(text.origin)
                )
        if is_inked and (finding := _faintness(text, mark.opacity, ground_at(below, spot))):
            return finding
    return None


def _faintness(text: Text, opacity: float, ground: Colour) -> Finding | None:
    least = LEAST_CONTRAST_IF_LARGE if text.size >= LARGE_TYPE else LEAST_CONTRAST
    ink = _seen(text.colour, opacity, ground)
    ratio = contrast(ink, ground)
    if text.outline:
        rim = _seen(text.outline.colour, opacity, ground)
        ratio = max(ratio, contrast(ink, rim), contrast(rim, ground))
    if ratio >= least:
        return None
    message = f"{_named(text)} is too faint: {ink} on {ground} has a contrast of {ratio:.1f} to 1"
    remedy = f"Change either colour to reach {least:g} to 1, or give the text an outline."
    return warning("low-contrast", text.origin, message, remedy, str(text.origin))


def _seen(ink: Colour, opacity: float, ground: Colour) -> Colour:
    return (ink if opacity == 1 else ink._replace(alpha=ink.alpha * opacity)).over(ground)


def _spots(lettering: _Lettering, backdrops: Sequence[Box]) -> Iterator[Box]:
    """Yield where to look: along whole lines, or letter by letter where a line crosses a backdrop's edge."""
    _, mark, text, whole, _ = lettering
    edged = [box for box in backdrops if not box.contains(whole)]
    lines = text.lines
    for line in lines if edged else dict.fromkeys((lines[0], lines[len(lines) // 2], lines[-1])):
        bounds = mark.matrix.bounds(line)
        parts = filter(None, (box.overlap(bounds) for box in edged))
        if not edged or not any(max(part.size) < max(bounds.size) - 1 for part in parts):
            yield bounds
            continue
        letters = math.ceil(2 * line.width / text.size)
        width = line.width / letters
        for n in range(letters):
            yield mark.matrix.bounds(Box(line.x + n * width, line.y, width, line.height))


def _has_inked_icon(text: Text, later: Sequence[Mark]) -> bool:
    """Say whether an icon is in the text's own colour. Emoji and icons in full colour owe nothing to it."""
    return any(
        math.dist(icon.art.average(Box(0, 0, 1, 1))[:3], text.colour[:3]) < 0.1
        for mark in later
        if isinstance(icon := mark.item, Picture) and icon.inline and icon.origin == text.origin
    )


def _touches(one: _Lettering, other: _Lettering) -> bool:
    into_one = other.mark.matrix.then(one.mark.matrix.inverse())
    slack = _SLACK * min(one.text.size, other.text.size)
    return any(
        (shared := line.overlap(into_one.bounds(its))) and min(shared.size) > slack
        for line in _bodies(one.text)
        for its in _bodies(other.text)
    )


def _bodies(text: Text) -> list[Box]:
    """Return its lines down to their baselines: a caption may sit close under a large figure."""
    return [line.inset(0, 0, _DESCENT * text.size, 0) for line in text.lines]


def _named(text: Text) -> str:
    return f"'{excerpt(text.text, 30)}'" if text.text.strip() else "a line of icons"
