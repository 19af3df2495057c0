"""A manifest's `text_styles` and `keywords`. Neither says where it was written, so both can be compared."""

from typing import Literal, NamedTuple

from pnp.model.colour import Colour
from pnp.model.units import Length

Caps = Literal["none", "small", "all"]


class TextStyle(NamedTuple):
    """How some words differ from those round them. None leaves a setting as it is there."""

    colour: Colour | None = None
    font: str | None = None
    #: In points, or as a share of the size round it.
    size: Length | None = None
    bold: bool | None = None
    italic: bool | None = None
    caps: Caps | None = None
    underline: bool | None = None

    def within(self, outer: "TextStyle") -> "TextStyle":
        size = self.size
        if size and outer.size:
            size = Length(size.points + size.share * outer.size.points, size.share * outer.size.share)
        inner = self._replace(size=size)
        return outer._replace(**{name: own for name, own in inner._asdict().items() if own is not None})


NO_STYLE = TextStyle()


class Keyword(NamedTuple):
    name: str
    style: TextStyle = NO_STYLE
    reminder: str = ""
    #: What is printed for it, if not its name and parameters as they were typed.
    text: str = ""
    #: The names that stand in braces for what follows it, in `reminder` and `text`.
    parameters: tuple[str, ...] = ()
    #: Its name in the language that the deck is shown in, if that is another. A text may use either.
    translated_name: str = ""

    @property
    def example(self) -> str:
        """What a text might have between the brackets, such as `Drain 2, 3`."""
        return f"{self.name} {', '.join(str(n + 2) for n in range(len(self.parameters)))}".rstrip()
