"""Lengths and sizes as designers write them, read into points."""

import math
import re
from typing import NamedTuple

from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.geometry import Size
from pnp.model.names import key, suggest

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
_TERM = re.compile(rf'\s*([+-]?)\s*({_NUMBER})\s*(mm|cm|in|"|pt|%|)\s*', re.IGNORECASE)
_SIZE = rf'({_NUMBER})\s*(mm|cm|in|"|pt|)\s*(?:[x×]\s*({_NUMBER})\s*(mm|cm|in|"|pt|))?'


def _mm(width: float, height: float) -> Size:
    return Size(width * MM, height * MM)


CARD_SIZES = {
    "poker": _mm(63.5, 88.9),
    "standard": _mm(63, 88),
    "bridge": _mm(57.15, 88.9),
    "us-game": _mm(56, 87),
    "euro": _mm(59, 92),
    "japanese": _mm(59, 86),
    "mini": _mm(44.45, 63.5),
    "mini-us": _mm(41, 63),
    "mini-euro": _mm(44, 68),
    "tarot": _mm(69.85, 120.65),
    "small-square": _mm(63.5, 63.5),
    "square": _mm(70, 70),
    "large-square": _mm(88.9, 88.9),
    "jumbo": _mm(88.9, 139.7),
}
PAPER_SIZES = {
    "a3": _mm(297, 420),
    "a4": _mm(210, 297),
    "a5": _mm(148, 210),
    "letter": Size(612, 792),
    "legal": Size(612, 1008),
    "tabloid": Size(792, 1224),
}


class Length(NamedTuple):
    """A distance in a layout: so many points, plus a share of the space that it is measured in."""

    points: float = 0
    share: float = 0


def _point_for_comma(text: str) -> str:
    """Return the remedy for a decimal comma, if there is one. It is not guessed: 1,2 may be two numbers."""
    pointed = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    return f"For decimals, write a point: {pointed}" if pointed != text else ""


def parse_length(text: str, bare: float = MM) -> Length:
    """Read `3mm`, `50%` or `100% - 0.25in`. A number with no unit is in units of `bare`."""
    points = share = 0.0
    at = 0
    while at < len(text) or not at:
        term = _TERM.match(text, at)
        if not term or (at and not term[1]):
            remedy = _point_for_comma(text) or "Write a number and a unit: 3mm, 0.125in, 9pt or 50%."
            raise Invalid(f"'{text}' is not a length", remedy)
        number = float(term[1] + term[2])
        if term[3] == "%":
            share += number / 100
        else:
            points += number * _UNITS.get(term[3].lower(), bare)
        at = term.end()
    if not abs(points) <= limits.LENGTH_MM * MM or not abs(share) <= 100:
        raise too_large(f"'{text}' is too many millimetres", limits.LENGTH_MM, "Check the number and unit.")
    return Length(points, share)


def parse_distance(text: str) -> float:
    """Read a length that is neither negative nor a percentage."""
    length = parse_length(text)
    if length.share or length.points < 0:
        raise Invalid(f"'{text}' is not a distance", "Write 0 or more, with a unit, such as 3mm.")
    return length.points


def parse_overlap(text: str) -> float:
    if (overlap := parse_distance(text)) > limits.OVERLAP_MM * MM + 0.01:
        raise too_large(
            f"an overlap of '{text}' is too many millimetres", limits.OVERLAP_MM, "10mm is usual."
        )
    return overlap


def parse_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise Invalid(
            f"'{text}' is not a number", _point_for_comma(text) or "Write digits, such as 2 or 0.5."
        )
    return number


def parse_pair(text: str) -> Size | None:
    """Read `2x6mm`, or `2mm` for the same both ways. Return None for anything else."""
    if not (match := re.fullmatch(_SIZE, text.strip().lower())):
        return None
    first, first_unit, second, second_unit = match.groups()
    return Size(
        parse_distance(first + (first_unit or second_unit or "")),
        parse_distance((second or first) + (second_unit or first_unit)),
    )


def parse_size(text: str, named: dict[str, Size] = CARD_SIZES) -> Size:
    """Read a name from `named`, `63x88mm`, `2.5x3.5in`, or `20mm` for a square."""
    if size := named.get(key(text).replace("_", "-")):
        return size
    if not (size := parse_pair(text)):
        remedy = _point_for_comma(text) or f"{suggest(text, named)} Or measure it, as in 63x88mm."
        raise Invalid(f"'{text}' is not a size", remedy)
    if min(size) < 5 * MM:
        raise Invalid(f"'{text}' is under 5 mm", "Give the unit, as in 63x88mm or 2.5x3.5in.")
    return size


def in_mm(points: float) -> str:
    return f"{round(points / MM, 2):g} mm"


def size_in_mm(size: Size) -> str:
    return f"{round(size.width / MM, 2):g} x {in_mm(size.height)}"
