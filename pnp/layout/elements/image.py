"""Image elements: contained, cropped or stretched, and finished whole-card pictures."""

from typing import TYPE_CHECKING, Annotated, Literal

from pnp.art.bleed import guess_bleed, misfit
from pnp.art.drawing import Drawing
from pnp.art.placing import fitted, zoomed
from pnp.layout.element import Element, element
from pnp.layout.settings import ZERO, Extent, Ink, parse_focus, parse_zoom
from pnp.layout.side import Side
from pnp.model import paths
from pnp.model.colour import Colour
from pnp.model.face import Group, Item, Picture, Shape, Stroke
from pnp.model.findings import NOWHERE, warning
from pnp.model.geometry import Box, Size
from pnp.model.names import excerpt
from pnp.model.units import MM, in_mm, parse_distance, size_in_mm
from pnp.text.drawing import Style
from pnp.text.fitting import set_label
from pnp.text.markup import Span

if TYPE_CHECKING:
    from pnp.art.bitmap import Bitmap

# Shares of its column that a growing picture would like, and will not go below.
_ART_WANTS, _ART_NEEDS = 0.35, 0.15
_GREY, _PALE = Colour(0.35, 0.35, 0.35), Colour(0.94, 0.94, 0.94)


@element("image")
class ImageElement(Element):
    """A picture, an icon or an emoji."""

    main_setting = "src"

    src: Annotated[str, "A picture file, an {icon} or an emoji"] = ""
    fit: Annotated[Literal["contain", "cover", "stretch", "card"], "`card` is for a whole finished card"] = (
        "contain"
    )
    focus: Annotated[tuple[float, float], parse_focus, "The point that cropping keeps"] = (0.5, 0.5)
    zoom: Annotated[float, parse_zoom, "Enlarges it round its focus, as in 150%"] = 1
    has_bleed: Annotated[bool | None, "Whether a whole-card picture has bleed; its proportions tell"] = None
    bleed: Annotated[float | None, parse_distance, "How much bleed a whole-card picture has"] = None
    tint: Annotated[Ink | None, "Recolours a picture of one colour"] = None
    radius: Annotated[Extent, "Of the corners"] = ZERO

    def draw(self, box: Box, side: Side) -> list[Item]:
        if not self.src:
            return []
        art, faults = side.reader.picture(self.src, self.tint)
        for fault in faults:
            side.report(fault, self)
        if not art:
            return _placeholder(self, side.zone("safe") if self.fit == "card" else box, side)
        if self.fit == "card":
            return _whole_card(self, art, side)
        placed = box if self.fit == "stretch" else fitted(art.size, box, self.fit == "cover", self.focus)
        window = box if self.fit == "cover" else placed
        if self.zoom != 1:
            placed = zoomed(placed, box, self.zoom, self.focus)
            window = _within(placed, box)
        picture = Picture(art, placed, self.place, self.shows, is_movable=True)
        radius = side.length(self.radius, min(window.size))
        if not radius and box.contains(placed):
            return [picture]
        return [Group((picture,), clip=paths.rectangle(window, radius))]

    def natural_width(self, room: Size, side: Side, tight: bool) -> float:
        if height := self.width if self.is_sideways else self.height:
            return side.length(height, room.height) * self._proportions(side)
        return 0 if tight else room.width

    def natural_height(self, room: Size, side: Side, tight: bool) -> float:
        if not self.src:
            return 0
        height = room.height * _ART_WANTS if self.grow else room.width / self._proportions(side)
        if not tight:
            return height
        return 0 if self.min_height else min(height, room.height * _ART_NEEDS)

    def is_empty(self) -> bool:
        return not self.src

    def named_files(self, side: Side) -> dict[str, str | list[str]]:
        art = side.reader.picture(self.src, None).art
        if art and self.tint and side.reader.loses_ground(self.src):
            return {"src": [art.key, "without its ground"]}
        return {"src": art.key if art else self.src}

    def _proportions(self, side: Side) -> float:
        """Return its width for a height of 1."""
        if not self.src:
            return 0
        art = side.reader.picture(self.src, self.tint).art
        return art.size.width / art.size.height if art else 4 / 3


def _within(placed: Box, box: Box) -> Box:
    x, y = max(placed.x, box.x), max(placed.y, box.y)
    return Box(x, y, min(placed.width, box.width), min(placed.height, box.height))


def _whole_card(image: ImageElement, art: "Drawing | Bitmap", side: Side) -> list[Item]:
    """Lay a finished card so that its cut line is on ours, and draw its edge out to fill the bleed."""
    from pnp.art.edges import extend_edges

    trim = side.zone("trim")
    if image.bleed is None:
        margin, is_doubtful = guess_bleed(art.file_size, trim.size, image.has_bleed)
    else:
        margin, is_doubtful = image.bleed, False
    mismatch = misfit(art.size, trim.size, margin)
    if mismatch > 0.03:
        with_bleed = f" with {in_mm(margin)} of bleed" if image.bleed else ""
        message = (
            f"'{art.name}' is not shaped like a {size_in_mm(trim.size)} card{with_bleed}, so part is cut off"
        )
        remedy = "Crop it to the card, or change the card's size or orientation."
        side.report(warning("art-cropped", NOWHERE, message, remedy, cause="proportions"), image)
    elif is_doubtful:
        taken = in_mm(margin) if margin else "none"
        message = f"it is not clear how much bleed '{art.name}' has, so it is cut as if it had {taken}"
        remedy = (
            "Say how much, such as 2mm or 0, in a pnp.bleed field of the card or its back. "
            "In a layout of your own, set bleed: on the image."
        )
        side.report(warning("bleed-guessed", NOWHERE, message, remedy, cause="bleed"), image)
    placed = trim.grown(margin)
    if mismatch > 0.012:
        placed = fitted(art.size, placed, cover=True, focus=image.focus)
    picture = Picture(art, placed, image.place, image.shows)
    return [picture] if placed.contains(side.zone("bleed")) else extend_edges(picture, side.bleed)


def _placeholder(image: ImageElement, box: Box, side: Side) -> list[Item]:
    frame = Shape(paths.rectangle(box, 3), box, _PALE, Stroke(_GREY, 0.5, (3, 2)), image.place)
    if box.width < 25 * MM or box.height < 8 * MM:
        return [frame]
    text = f"Missing picture\n{excerpt(image.src, int(box.width / 5))}"
    paragraph = side.reader.paragraph((Span(text),), "body", _GREY)
    return [frame, *set_label(paragraph, box.grown(-2), Style(7, _GREY, "centre", "middle"))]
