"""Pages of half the paper's size in, and the sheets of a folded booklet out."""

from collections.abc import Sequence

from pnp.imposition.booklet import booklet_order
from pnp.layout.assets import Assets
from pnp.model.face import Face, Inset, Item, page, paragraphs_on
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.own_words import OwnWords
from pnp.model.units import MM
from pnp.pages.palette import MUTED
from pnp.text.direction import base_level
from pnp.text.drawing import Style

_NOTE = Style(6.5, MUTED, "centre", "middle", 1.1)


def booklet_sides(pages: Sequence[Face], assets: Assets, words: OwnWords) -> list[Face]:
    """Return both sides of each sheet. They lie landscape, so the printer has to flip on the short edge."""
    width, height = pages[0].size
    right_to_left = _reads_right_to_left(pages)
    sides: list[list[Item]] = [
        [
            Inset(pages[index], Matrix(e=half * width))
            for half, index in enumerate(spread)
            if index is not None
        ]
        for spread in booklet_order(len(pages), right_to_left=right_to_left)
    ]
    # The top margin of the back cover is the first thing seen on a screen, and the last once it is folded.
    margin = Box(width if right_to_left else 0, 6 * MM, width, 4 * MM).inset(0, 8 * MM, 0, 8 * MM)
    how = words.say("Print on both sides, flipping on the short edge. Fold the stack in half.")
    sides[0] += assets.label(how, margin, _NOTE)
    return [page(Size(2 * width, height), items) for items in sides]


def _reads_right_to_left(pages: Sequence[Face]) -> bool:
    """Such a booklet has its spine on the right. It goes by the words, as a deck need state no language."""
    words = [word for each in pages for text in paragraphs_on(each) for word in text.split()]
    return 2 * sum(map(base_level, words)) > len(words)
