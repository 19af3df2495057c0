"""What every element of a layout has, and what each kind of element may say for itself.

The classes under `elements` are the definition of the layout language: files are checked against them,
and the JSON Schema is made from them. A setting left at its default is no part of a card's fingerprint,
so adding a setting disturbs no printed deck, but changing a default would.
"""

from collections.abc import Callable
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar

from pnp.layout.settings import (
    Extent,
    Ink,
    Insets,
    Position,
    parse_blur,
    parse_factor,
    parse_line_height,
    parse_offset,
    parse_shadow,
    parse_share,
    parse_type_size,
)
from pnp.model.address import NO_ADDRESS, Address
from pnp.model.colour import BLACK, CLEAR, Colour
from pnp.model.face import Item
from pnp.model.findings import NOWHERE, Invalid, Place
from pnp.model.geometry import Box, Size
from pnp.model.units import MM, Length
from pnp.project.schema import Defined
from pnp.project.settings_block import SettingsBlock
from pnp.text.drawing import VerticalAlign

if TYPE_CHECKING:
    from pnp.layout.side import Side

Axis = Literal["width", "height"]
#: The class of each kind of element, by the name that layouts call it.
ELEMENTS: dict[str, type] = {}
#: Settings of every element that act before it is drawn.
STRUCTURAL = {
    "id": "A name, by which a layout that extends this one can replace, change or remove it",
    "when": "An expression: the element is drawn only if it is true",
    "style": "A name under styles:",
    "after": "The id of the inherited element to follow",
    "before": "The id of the inherited element to precede",
}
GEOMETRY = ("x", "y", "width", "height")
_NO_SETTING = {"internal": True}


class Element(SettingsBlock):
    """An element with a card's values filled in. Only `draw` has to be written for a new kind."""

    kind: ClassVar[str]
    #: `- text: "{{ name }}"` is short for giving this setting alone. Its faults are those of a card's value.
    main_setting: ClassVar[str] = "children"
    #: False where `draw` has its own way with a box that is too small.
    needs_room: ClassVar[bool] = True
    #: True where its children are drawn again in each of many spaces.
    has_spaces: ClassVar[bool] = False

    place: Place = NOWHERE
    address: Address = field(default=NO_ADDRESS, metadata=_NO_SETTING)
    id: str = field(default="", metadata=_NO_SETTING)
    #: The card's field that it shows, if any.
    shows: str = field(default="", metadata=_NO_SETTING)
    box: Annotated[
        Literal["bleed", "trim", "safe"] | None, "The zone to place it in, or x, y, width and height"
    ] = None
    x: Annotated[Position | None, "From the left of the space that it is in"] = None
    y: Annotated[Position | None, "From the top"] = None
    right: Annotated[Position | None, "From the right"] = None
    bottom: Annotated[Position | None, "From the bottom"] = None
    width: Extent | None = None
    height: Extent | None = None
    inset: Annotated[Insets, "Room left round it: one, two or four lengths"] = ()
    grow: Annotated[float, parse_factor, "Its share of the spare room in a row or column"] = 0
    min_height: Annotated[Extent | None, "The least that a column may squeeze it to"] = None
    rotate: Annotated[float, "Degrees clockwise"] = 0
    opacity: Annotated[float, parse_share, "From 0 to 1"] = 1
    shadow: Annotated[Colour, parse_shadow, "The colour of its shadow, or true"] = CLEAR
    shadow_offset: Annotated[tuple[Length, ...], parse_offset, "How far right and down its shadow falls"] = (
        Length(0.4 * MM),
    ) * 2
    shadow_blur: Annotated[float, parse_blur, "How soft the edge of its shadow is"] = 0
    ignore_changes: Annotated[bool, "A change to it is no reason to reprint a card"] = False
    #: Like `when`, it acts while a card's values are filled in, and is empty by the time of drawing.
    instead: Annotated[tuple["Element", ...], Defined("elements")] = ()

    @property
    def is_sideways(self) -> bool:
        return self.rotate % 180 == 90

    def filled_in(self, settings: dict[str, Any]) -> Self:
        """As `dataclasses.replace`, which takes long over so many settings."""
        filled = object.__new__(type(self))
        filled.__dict__ = self.__dict__ | settings
        return filled

    def draw(self, box: Box, side: "Side") -> list[Item]:
        """Return what it paints in `box`. It is turned and faded afterwards."""
        raise NotImplementedError

    def shadow_casters(self, items: list[Item]) -> list[Item]:
        """Return those that cast its shadow, of the items that it drew."""
        return items

    def natural_width(self, room: Size, side: "Side", tight: bool) -> float:
        """Return the width that it wants, before it is turned; or, if `tight`, the least that will do."""
        return 0

    def natural_height(self, room: Size, side: "Side", tight: bool) -> float:
        """Return the same for its height, where it is as wide as `room`."""
        return 0

    def stretches(self, axis: Axis) -> bool:
        """Say whether it has no size of its own this way, and shows only in room that it is given."""
        return False

    def has_words(self) -> bool:
        return False

    def is_empty(self) -> bool:
        """Say whether it is there to show a value, and that value is blank."""
        return False

    def named_files(self, side: "Side") -> dict[str, str | list[str]]:
        """For the fingerprint: each setting that names a file, with what stands for its content."""
        return {}

    def named_content(self, side: "Side") -> dict[str, object]:
        """The same for settings that name tables, with what it shows of them."""
        return {}


AnyElement = TypeVar("AnyElement", bound=Element)


def element(kind: str) -> Callable[[type[AnyElement]], type[AnyElement]]:
    """Define a kind of element. Its fields are its settings, as `project.schema` reads them."""

    def define(cls: type[AnyElement]) -> type[AnyElement]:
        cls.kind = kind
        ELEMENTS[kind] = cls
        return cls

    return define


class Lettered(Element):
    """An element that sets type."""

    needs_room = False

    font: Annotated[str, "body, title, a name under the manifest's fonts, a family or a file"] = "body"
    size: Annotated[float, parse_type_size, "The size of the type"] = 9
    min_size: Annotated[float | None, parse_type_size, "The size that it may shrink to"] = None
    colour: Ink = BLACK
    line_height: Annotated[float, parse_line_height, "As a multiple of the size"] = 1.2
    valign: VerticalAlign = "top"
    reminders: Annotated[bool, "Whether keywords are followed by their reminders"] = True

    def has_words(self) -> bool:
        return True

    def font_styles(self) -> set[tuple[bool, bool]]:
        """Return the styles that it uses: each as whether it is bold, and whether italic."""
        raise NotImplementedError

    def named_files(self, side: "Side") -> dict[str, str | list[str]]:
        try:
            return {
                "font": sorted({side.reader.family(self.font).identity(*each) for each in self.font_styles()})
            }
        except Invalid:
            return {"font": []}

    def type_sizes(self, side: "Side") -> tuple[float, float]:
        """Return the size to start from and the floor, which does not shrink with the card."""
        size = self.size * side.scale
        floor = min(self.size, self.min_size or max(6, 0.6 * size))
        return max(size, floor), floor
