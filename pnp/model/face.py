"""A laid-out side of a card: immutable, measured, and ready for any painter.

Lengths are in points, from the top left corner of the trim box, with y running down.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pnp.model.address import Address
from pnp.model.colour import Colour
from pnp.model.findings import NOWHERE, Place
from pnp.model.geometry import IDENTITY, Box, Matrix, Point, Size
from pnp.model.paths import Path
from pnp.model.stock import Stock
from pnp.model.units import Length

#: How an italic and a bold are imitated: by a shear, and by a stroke of so many ems.
SLANT, THICKENING = 0.21, 0.035


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Font:
    """One style of a typeface. Equal `key`s mean equal outlines."""

    key: str
    data: bytes
    index: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    #: Set where the family lacks the style, and the painter has to imitate it.
    slanted: bool = False
    thickened: bool = False


class Glyph(NamedTuple):
    """Measures are in ems, and `dy` runs up."""

    id: int
    advance: float
    dx: float
    dy: float


class Cluster(NamedTuple):
    """The glyphs that together show some characters."""

    text: str
    glyphs: tuple[Glyph, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Word:
    """Shaped text in one font, from left to right. All cards share one of each."""

    font: Font
    text: str
    clusters: tuple[Cluster, ...]
    #: In ems.
    width: float
    #: True if its letters stand so far apart that a PDF reader would take them for separate words.
    is_spaced: bool = False


class Art(Protocol):
    """A picture. Equal `key`s mean equal pictures."""

    key: str
    name: str
    size: Size
    #: False for a drawing, whose `size` gives only its proportions.
    in_pixels: bool

    def average(self, part: Box) -> Colour:
        """Return the mean colour and cover of a part, given in shares of the width and height."""


class Gradient(NamedTuple):
    """Runs from `start` to `end`; a radial one is centred on `start`."""

    stops: tuple[tuple[float, Colour], ...]
    start: Point
    end: Point
    radial: bool = False


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    #: Whether its corners are round, and not pointed.
    is_rounded: bool = False


class Shape(NamedTuple):
    path: Path
    box: Box
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    #: The layout element that drew it.
    origin: Place = NOWHERE
    #: For the dark squares of a QR code, the side of one of them.
    qr_module: float = 0


class Run(NamedTuple):
    """Words of one font that follow each other along a baseline."""

    x: float
    y: float
    words: tuple[Word, ...]
    #: Degrees clockwise, about its start.
    angle: float = 0

    @property
    def width(self) -> float:
        """In ems."""
        return sum(word.width for word in self.words)


class Text(NamedTuple):
    """Lines of one size and colour. Where either changes within a paragraph, another `Text` goes on."""

    runs: tuple[Run, ...]
    size: float
    colour: Colour
    #: What each line covers, from the top of its capitals to its descenders.
    lines: tuple[Box, ...]
    #: What it says, without markup.
    text: str
    outline: Stroke | None = None
    origin: Place = NOWHERE
    #: The field that its words come from, if any.
    field: str = ""
    underlined: bool = False
    #: True if it takes up where the `Text` before it left off.
    continues: bool = False
    #: True for a number inside the icon that is drawn just before it.
    in_icon: bool = False


class Picture(NamedTuple):
    art: Art
    box: Box
    origin: Place = NOWHERE
    field: str = ""
    #: True for an icon within a line of text.
    inline: bool = False
    #: True if a focus and a zoom can move it within its box.
    is_movable: bool = False


class Shadow(NamedTuple):
    """The shadow alone. The items that cast it follow it on the face."""

    casters: tuple["Item", ...]
    colour: Colour
    offset: Point
    blur: float = 0
    origin: Place = NOWHERE

    @property
    def reach(self) -> float:
        """How far its blur shows beyond its sharp outline."""
        return 1.5 * self.blur


class Group(NamedTuple):
    """Items that are clipped, then transformed, then faded as one."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1
    #: Where it is the ground of a grid or a track, the centre of each space.
    spaces: tuple[Point, ...] = ()


class Inset(NamedTuple):
    """A whole face, drawn by reference inside a sheet or a page."""

    face: "Face"
    matrix: Matrix
    #: In the space round it, not in the face's own.
    clip: Path | None = None


Drawn = Shape | Text | Picture | Shadow
Item = Drawn | Group | Inset


def is_qr_code(item: Item) -> bool:
    return isinstance(item, Shape) and item.qr_module > 0


class ElementBox(NamedTuple):
    """Where an element of a layout came to lie, whether or not it painted anything."""

    kind: str
    id: str
    #: Of its entry in a layout file.
    address: Address
    #: As the side is read, and before it or any element round it is turned.
    box: Box
    #: Degrees clockwise.
    rotate: float
    #: The field that it shows, if any.
    field: str
    children: tuple["ElementBox", ...]
    #: The space that its own settings measure from.
    frame: Box
    #: The room left round it within `box`, at this card's scale: top, right, bottom and left, or none.
    inset: tuple[Length, ...]


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False, repr=False)
class Face:
    """A side of a card, a token or a panel, or a whole page."""

    stock: Stock
    items: tuple[Item, ...]
    #: How far past the trim it was laid out.
    bleed: float = 0
    #: True if its content was turned a quarter clockwise on the stock.
    landscape: bool = False
    #: Stands for what the designer put on it, if that was asked for. See `layout.fingerprint`.
    fingerprint: str = ""
    #: The tree of its layout's elements, if that was asked for.
    elements: tuple[ElementBox, ...] = ()
    #: True for a back that holds the rest of its face's text.
    is_run_on: bool = False

    @property
    def size(self) -> Size:
        return self.stock.size


def page(size: Size, items: "tuple[Item, ...] | list[Item]") -> Face:
    return Face(Stock(size, "square"), tuple(items))


class Mark(NamedTuple):
    """Something that is drawn, with what the groups round it do to it."""

    item: Drawn
    matrix: Matrix
    #: Each clip, with the transform from its own space to the face's.
    clips: tuple[tuple[Path, Matrix], ...]
    opacity: float


def marks(
    items: tuple[Item, ...],
    matrix: Matrix = IDENTITY,
    clips: tuple[tuple[Path, Matrix], ...] = (),
    opacity: float = 1,
) -> Iterator[Mark]:
    """Yield everything that is drawn, from the bottom up."""
    for item in items:
        if isinstance(item, Group):
            inner = matrix if item.matrix is IDENTITY else item.matrix.then(matrix)
            clipped = (*clips, (item.clip, inner)) if item.clip else clips
            yield from marks(item.items, inner, clipped, opacity * item.opacity)
        elif isinstance(item, Inset):
            clipped = (*clips, (item.clip, matrix)) if item.clip else clips
            yield from marks(item.face.items, item.matrix.then(matrix), clipped, opacity)
        else:
            yield Mark(item, matrix, clips, opacity)


def all_drawn(items: tuple[Item, ...]) -> Iterator[Drawn]:
    """As `marks`, where it does not matter how they lie."""
    for item in items:
        if isinstance(item, Group):
            yield from all_drawn(item.items)
        elif isinstance(item, Inset):
            yield from all_drawn(item.face.items)
        else:
            yield item


def paragraphs_on(face: Face) -> list[str]:
    """Return what a face says: a text for each element or cell."""
    texts: list[str] = []
    for mark in marks(face.items):
        if isinstance(text := mark.item, Text) and not text.in_icon:
            texts.append(texts.pop() + text.text if text.continues else text.text)
    return texts
