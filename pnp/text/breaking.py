"""A block is broken into lines: by filling each in turn, or by weighing all its lines together."""

from itertools import accumulate

from pnp.text.justification import MOST_SQUEEZE, justified
from pnp.text.lines import TextBlock, TextLine

_TOLERANCE = 1e-6
# What each of these costs, where 1 is a line whose spaces are twice as wide as usual.
_LINE, _HYPHEN, _HYPHEN_AGAIN, _LAST_WORD_PARTED = 0.5, 0.6, 1.5, 3.0
#: In a ragged line, so many ems of unused room cost 1.
_RAG = 2.5
#: Weighing takes time by the square of a line's words, and lines with more than this are even anyway.
_MOST_TO_WEIGH = 100


def filled_lines(block: TextBlock, width: float) -> list[TextLine]:
    """Fill each line in turn. A word wider than `width` gets a line of its own, and sticks out."""
    lines = [first_line(block, 0, width)]
    start = len(lines[0].units)
    while start < len(block.units):
        lines.append(first_line(block, start, width))
        start += len(lines[-1].units)
    return lines


def first_line(block: TextBlock, start: int, width: float) -> TextLine:
    """Return the longest line that begins with a block's unit number `start`."""
    units, room = block.units, width - block.indent + _TOLERANCE
    used = ink = 0.0
    for index in range(start, len(units)):
        unit = units[index]
        end = used + unit.width + (unit.hyphen.width if unit.hyphen else 0)
        if end > room and index > start:
            return TextLine(units[start:index], ink, block, not start)
        ink = end
        used += unit.width + unit.space_width
    return TextLine(units[start:], ink, block, not start)


def even_lines(block: TextBlock, width: float, justify: bool) -> list[TextLine]:
    """Return the lines that are most even as a whole, with the fewest hyphens: Knuth and Plass's way."""
    units, room = block.units, width - block.indent
    filled = filled_lines(block, width)
    if len(filled) == 1 or any(len(line.units) > _MOST_TO_WEIGH for line in filled):
        return [justified(line, room) if justify else line for line in filled[:-1]] + filled[-1:]
    starts = [0.0, *accumulate(unit.width + unit.space_width for unit in units)]
    spaces = [0.0, *accumulate(unit.space_width for unit in units)]
    last_word = max((n + 1 for n, unit in enumerate(units[:-1]) if not unit.hyphen), default=0)
    squeeze = MOST_SQUEEZE if justify else 0
    #: For each place to break, the least cost of getting there, and that line's start and width.
    best = [(0.0, 0, 0.0)]
    for end, last in enumerate(units, 1):
        right = starts[end - 1] + last.width + (last.hyphen.width if last.hyphen else 0)
        ways: list[tuple[float, int, float]] = []
        for start in reversed(range(end)):
            natural, between = right - starts[start], spaces[end - 1] - spaces[start]
            if ways and natural - squeeze * between > room + _TOLERANCE:
                break
            cost = best[start][0] + _LINE + _badness(room - natural, between, justify, end == len(units))
            if last.hyphen:
                cost += _HYPHEN + (_HYPHEN_AGAIN if start and units[start - 1].hyphen else 0)
                cost += _LAST_WORD_PARTED if end > last_word else 0
            ways.append((cost, start, natural))
        best.append(min(ways))
    lines: list[TextLine] = []
    end = len(units)
    while end:
        _, start, natural = best[end]
        line = TextLine(units[start:end], natural, block, not start)
        lines.append(justified(line, room) if justify and (lines or natural > room) else line)
        end = start
    return lines[::-1]


def _badness(spare: float, spaces: float, justify: bool, is_last: bool) -> float:
    if spare < -_TOLERANCE:
        return (spare / (MOST_SQUEEZE * spaces)) ** 2 if spaces else 0
    if is_last:
        return 0
    return (spare / (max(spaces, 0.25) if justify else _RAG)) ** 2
