"""The one element that draws nothing itself: it has gone by the time that a card's values are filled in."""

from typing import Annotated, ClassVar

from pnp.layout.element import ELEMENTS, Element
from pnp.project.schema import Defined
from pnp.project.settings_block import SettingsBlock


class Repeat(SettingsBlock):
    """Its children once for each row, each member of a list, or each number from 1 up."""

    main_setting: ClassVar[str] = "children"

    for_: Annotated[str, "An expression that gives a number, a list or rows"]
    children: Annotated[tuple[Element, ...], Defined("elements")]
    as_: Annotated[str, "What the children call each one"] = "item"
    ignore_changes: Annotated[bool, "A change to it is no reason to reprint a card"] = False


ELEMENTS["repeat"] = Repeat
