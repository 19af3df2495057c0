"""What the nets of boxes, dice and standees have: cut and fold lines, flaps, and tabs to glue."""

from collections.abc import Sequence

from pnp.imposition.marks import lines
from pnp.imposition.tuck_box import Outline
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.colour import BLACK, WHITE, Colour, ink_on
from pnp.model.face import Group, Item, Shape, Stroke
from pnp.model.geometry import Box, Matrix, Point
from pnp.pages.palette import MUTED
from pnp.text.drawing import Style

# Lines have a rim, to show on any colour.
CUT = (Stroke(WHITE, 1.1), Stroke(BLACK, 0.5))
FOLD = Stroke(BLACK, 0.3, (2, 3))
# Glue holds best on bare paper.
GLUE = Colour(0.9, 0.9, 0.9)


def guides(cut: Outline, folds: Sequence[tuple[Point, Point]], ground: Colour) -> list[Item]:
    ink = ink_on(ground)
    return [
        lines(folds, FOLD._replace(colour=ink_on(ink), width=0.7)),
        lines(folds, FOLD._replace(colour=ink)),
        *(Shape(paths.polygon(*cut), Box.around(cut), None, stroke) for stroke in CUT),
    ]


def glue_label(tab: Box, assets: Assets) -> Item:
    """The word runs down an upright tab."""
    upright = tab.size.turned()
    word = assets.label(assets.words.say("Glue"), upright.box, Style(8, MUTED, "centre", "middle"), bold=True)
    return Group(tuple(word), Matrix.placing(upright, tab, 90))


def filled(points: Outline, colour: Colour, stroke: Stroke | None = None) -> Item:
    return Shape(paths.polygon(*points), Box.around(points), colour, stroke)
