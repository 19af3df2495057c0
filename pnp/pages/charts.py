"""Bar charts and histograms, as blocks of a document."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.imposition.marks import lines
from pnp.model.colour import Colour
from pnp.model.face import Item, Stroke
from pnp.model.geometry import Box
from pnp.model.units import MM
from pnp.pages.compositor import SPACE, Compositor, panel
from pnp.pages.flow import Block, stacked
from pnp.pages.palette import INK, MUTED
from pnp.text.drawing import Style

_ROW, _HISTOGRAM, _MOST_BINS = 5 * MM, 34 * MM, 40
_LEGEND_ENTRY = 26 * MM
_LABEL = Style(8.5, INK, valign="middle")
_AXIS = Style(7.5, MUTED, "centre")


class Bar(NamedTuple):
    label: str
    #: Lengths that are laid end to end, each with its colour.
    parts: Sequence[tuple[float, Colour]]
    #: Written beside it.
    figure: str
    #: Drawn as a whisker.
    interval: tuple[float, float] | None = None


def bar_chart(page: Compositor, bars: Sequence[Bar], label_share: float = 0.38) -> Block:
    """`label_share` is the part of the width that the labels get."""
    left, right = page.width * label_share, page.width * 0.18
    longest = max(max(sum(length for length, _ in bar.parts), (bar.interval or (0, 0))[1]) for bar in bars)
    scale = (page.width - left - right - MM) / (longest or 1)
    rows = []
    for bar in bars:
        items = page.assets.label(bar.label, Box(0, 0, left - MM, _ROW), _LABEL)
        x, middle = left, _ROW / 2
        for length, colour in bar.parts:
            items.append(panel(Box(x, 0.15 * _ROW, length * scale, 0.7 * _ROW), colour, 0))
            x += length * scale
        if bar.interval and bar.interval[0] < bar.interval[1]:
            ends = [left + end * scale for end in bar.interval]
            caps = [((end, middle - 2.5), (end, middle + 2.5)) for end in ends]
            items.append(lines([((ends[0], middle), (ends[1], middle)), *caps], Stroke(INK, 0.7)))
        items += page.assets.label(
            bar.figure, Box(page.width - right, 0, right, _ROW), _LABEL._replace(align="right")
        )
        rows.append(Block(tuple(items), _ROW))
    chart = stacked(rows)._replace(above=SPACE, below=SPACE)
    return chart if chart.height > page.grid.area.height * 0.7 else chart._replace(split=None)


def legend(page: Compositor, entries: Sequence[tuple[str, Colour]]) -> Block:
    """Say what each colour of the chart that follows stands for."""
    across = max(1, int(page.width // _LEGEND_ENTRY))
    items: list[Item] = []
    for index, (label, colour) in enumerate(entries):
        cell = Box(index % across * _LEGEND_ENTRY, index // across * _ROW, _LEGEND_ENTRY, _ROW)
        items.append(panel(Box(cell.x, cell.y + MM, 3 * MM, 3 * MM), colour, 0.5 * MM))
        items += page.assets.label(label, cell.inset(0, MM, 0, 4.2 * MM), _LABEL)
    return Block(tuple(items), math.ceil(len(entries) / across) * _ROW, SPACE, SPACE, keep=True)


def histogram(page: Compositor, counts: Mapping[int, int], unit: str) -> Block:
    """Show how often each whole number came up, in bins of a round width."""
    step = next(step for step in (1, 2, 5, 10, 25, 50, 100, math.inf) if max(counts) / step < _MOST_BINS)
    bins: Counter[int] = Counter()
    for number, times in counts.items():
        bins[int(number // step)] += times
    across, tallest = page.width / (max(bins) + 1), max(bins.values())
    items: list[Item] = [lines([((0, _HISTOGRAM), (page.width, _HISTOGRAM))], Stroke(MUTED, 0.5))]
    for index, times in bins.items():
        height = _HISTOGRAM * times / tallest
        items.append(
            panel(
                Box(index * across + 0.4, _HISTOGRAM - height, across - 0.8, height), page.palette.accent, 0
            )
        )
    for index in range(0, max(bins) + 1, 5):
        items += page.assets.label(
            f"{index * step:g}", Box((index + 0.5) * across - 15, _HISTOGRAM + 2, 30, 10), _AXIS
        )
    items += page.assets.label(unit, Box(0, _HISTOGRAM + 12, page.width, 10), _AXIS)
    return Block(tuple(items), _HISTOGRAM + 22, SPACE, SPACE)
