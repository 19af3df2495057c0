"""The blank card or token: its size, its shape, and the zones on it."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.model import paths
from pnp.model.findings import Invalid
from pnp.model.geometry import Box, Point, Size
from pnp.model.names import key, suggest
from pnp.model.units import CARD_SIZES, INCH, MM

#: The tabs are a divider's. A `cutout` has an outline of its own, such as the net of a die.
StockShape = Literal["rounded", "square", "circle", "hex", "tab-left", "tab-centre", "tab-right", "cutout"]

#: What layouts paint beyond the trim: the most that a print shop asks for.
BLEED = INCH / 8
SAFE_MARGIN = 3 * MM
CORNER_RADIUS = 3 * MM
TAB_HEIGHT = 10 * MM

#: How much of the spare width lies before a tab.
_TABS: dict[StockShape, float] = {"tab-left": 0, "tab-centre": 0.5, "tab-right": 1}
_FROM_BEHIND: dict[StockShape, StockShape] = {"tab-left": "tab-right", "tab-right": "tab-left"}

_SHAPES: dict[str, StockShape] = {
    "rounded": "rounded",
    "square": "square",
    "rect": "square",
    "rectangle": "square",
    "circle": "circle",
    "round": "circle",
    "hex": "hex",
    "hexagon": "hex",
}


class Stock(NamedTuple):
    size: Size = CARD_SIZES["poker"]
    shape: StockShape = "rounded"
    #: Those of a `cutout`.
    corners: tuple[Point, ...] = ()

    @classmethod
    def cutout(cls, size: Size, corners: Sequence[Point]) -> "Stock":
        return cls(size, "cutout", tuple(corners))

    @classmethod
    def cut(cls, size: Size, shape: StockShape) -> "Stock":
        """A hex of one measure is regular, and that measure runs from flat to flat."""
        if shape == "hex" and size.width == size.height:
            size = Size(size.width, size.width * 2 / math.sqrt(3))
        return cls(size, shape)

    def turned(self) -> "Stock":
        return Stock(self.size.turned(), self.shape)

    def from_behind(self) -> "Stock":
        return self._replace(shape=_FROM_BEHIND[self.shape]) if self.shape in _FROM_BEHIND else self

    @property
    def tab(self) -> Box:
        """Where a divider's name goes. Without a tab, that is its whole width."""
        width = self.size.width / (len(tab_places(self.size.width)) if self.shape in _TABS else 1)
        return Box((self.size.width - width) * _TABS.get(self.shape, 0), 0, width, TAB_HEIGHT)

    @property
    def is_rectangular(self) -> bool:
        return self.shape in ("rounded", "square")

    @property
    def safe_margin(self) -> float:
        """Small tokens have no room for the margin that a card keeps."""
        return min(SAFE_MARGIN, min(self.size) * 0.075)

    def outline(self, inset: float = 0) -> paths.Path:
        """Return the cut line, or a line that runs `inset` inside it."""
        box = self.size.box.grown(-inset)
        if self.shape == "circle":
            return paths.ellipse(box)
        if self.shape == "hex":
            share = 1 - 2 * inset / min(self.size)
            return paths.hexagon(box.centred(Size(self.size.width * share, self.size.height * share)))
        if self.shape == "cutout" and not inset:
            return paths.polygon(*self.corners)
        if self.shape in _TABS:
            tab, shoulder = self.tab.grown(-inset), TAB_HEIGHT + inset
            left = () if self.shape == "tab-left" else ((box.x, shoulder), (tab.x, shoulder))
            right = () if self.shape == "tab-right" else ((tab.right, shoulder), (box.right, shoulder))
            return paths.polygon(*left, *tab.corners[:2], *right, *box.corners[2:])
        return paths.rectangle(box, max(0, CORNER_RADIUS - inset) if self.shape == "rounded" else 0)

    @property
    def safe_box(self) -> Box:
        """Return a large box that lies wholly in the safe zone."""
        if self.is_rectangular:
            return self.size.box.grown(-self.safe_margin)
        if self.shape in _TABS:
            return self.size.box.inset(TAB_HEIGHT, 0, 0, 0).grown(-self.safe_margin)
        share = (1 - 2 * self.safe_margin / min(self.size)) * (0.7 if self.shape == "circle" else 0.66)
        return self.size.box.centred(Size(self.size.width * share, self.size.height * share))


def tab_places(width: float) -> tuple[StockShape, ...]:
    """Return the places that a row of dividers' tabs take in turn. A third of a narrow one holds no name."""
    return tuple(_TABS) if width >= 80 * MM else ("tab-left", "tab-right")


def parse_shape(text: str) -> StockShape:
    if key(text) not in _SHAPES:
        raise Invalid(f"'{text}' is not a shape", suggest(text, _SHAPES))
    return _SHAPES[key(text)]


def parse_landscape(text: str) -> bool:
    """Read an `orientation`."""
    if key(text) not in ("portrait", "landscape"):
        raise Invalid(f"'{text}' is not an orientation", "Write portrait or landscape.")
    return key(text) == "landscape"
