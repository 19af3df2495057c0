"""A breakdown as lines for the terminal: a table, with a bar beside each row."""

from fractions import Fraction
from itertools import accumulate, cycle, pairwise

from pnp.analysis.breakdown import FieldBreakdown, ValueCount
from pnp.analysis.wording import BLANK_LABEL, percent
from pnp.model.names import excerpt, tabulated

#: What each part of a bar is drawn with. Not every terminal can show blocks.
BLOCKS, PLAIN_MARKS = "█░▓▒#=+:", "#=+:*o~x"
_LONGEST_BAR = 30


def breakdown_lines(breakdown: FieldBreakdown, marks: str) -> list[str]:
    parts = [
        f"{mark} {excerpt(part.shown, 16) or BLANK_LABEL}"
        for mark, part in zip(cycle(marks), breakdown.parts)
    ]
    longest = max(sum(row.parts) or row.copies for row in breakdown.rows)
    scale = min(_LONGEST_BAR / longest, 2)
    rows = [
        (*row_cells(breakdown, row), *(f"{number:,}" for number in row.parts), _bar(row, scale, marks))
        for row in breakdown.rows
    ]
    headings = (excerpt(breakdown.field), "Copies", "Share", *parts, "")
    return [breakdown.title, *tabulated([headings, *rows], f"<>>{'>' * len(parts)}<"), *breakdown.notes]


def row_cells(breakdown: FieldBreakdown, row: ValueCount) -> tuple[str, str, str]:
    """Return its value, its copies and its share."""
    share = percent(Fraction(row.copies, breakdown.total))
    return excerpt(row.shown) or BLANK_LABEL, f"{row.copies:,}", share


def _bar(row: ValueCount, scale: float, marks: str) -> str:
    # Rounding the ends, and not each length, keeps bars of equal totals equally long.
    ends = [round(total * scale) for total in accumulate(row.parts or [row.copies], initial=0)]
    bar = "".join(mark * (end - start) for mark, (start, end) in zip(cycle(marks), pairwise(ends)))
    return bar or ("|" if row.copies else "")
