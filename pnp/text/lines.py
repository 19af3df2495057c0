"""The parts of which lines are made, and a line. All measures are in ems of the paragraph's size."""

from dataclasses import dataclass
from typing import NamedTuple

from pnp.model.colour import Colour
from pnp.model.face import Word
from pnp.model.findings import Finding
from pnp.text.direction import visual_order
from pnp.text.icons import IconArt

#: The room on each side of an icon.
ICON_MARGIN = 0.05


class Pen(NamedTuple):
    """How some words are drawn, where a style sets them apart from their paragraph."""

    scale: float = 1
    colour: Colour | None = None
    underlined: bool = False


USUAL_PEN = Pen()


class Styled(NamedTuple):
    word: Word
    pen: Pen

    @property
    def width(self) -> float:
        return self.word.width * self.pen.scale


class Inline(NamedTuple):
    """An icon or emoji within a line."""

    icon: IconArt
    width: float
    pen: Pen = USUAL_PEN
    number: Word | None = None


LinePart = Word | Styled | Inline


def word_of(part: LinePart) -> Word | None:
    return part if isinstance(part, Word) else part.word if isinstance(part, Styled) else None


def with_word(part: LinePart, word: Word) -> LinePart:
    """Return another word, drawn as `part` is."""
    return Styled(word, part.pen) if isinstance(part, Styled) else word


@dataclass(slots=True, eq=False, repr=False)
class Unit:
    """What lies between two places where a line may break. All cards share one of each."""

    pieces: tuple[LinePart, ...]
    width: float
    #: The spaces that follow. They take no room at the end of a line.
    spaces: tuple[LinePart, ...] = ()
    space_width: float = 0
    #: Shown if a line ends here, within a word.
    hyphen: LinePart | None = None
    #: The direction level of each piece and space, in text that has right-to-left letters.
    levels: tuple[int, ...] = ()
    faults: tuple[Finding, ...] = ()
    #: The characters that are set in a font installed on this computer.
    borrowed: tuple[str, ...] = ()
    #: The size of its largest type.
    scale: float = 1


class TextBlock(NamedTuple):
    """What lies between two hard line breaks."""

    units: list[Unit]
    right_to_left: bool = False
    #: An item of a list hangs from its bullet, by `indent`.
    bullet: Unit | None = None
    indent: float = 0


@dataclass(slots=True, eq=False, repr=False)
class TextLine:
    """Some units of a block, between two places where it is broken."""

    units: list[Unit]
    #: As it will be drawn, without its block's indent.
    width: float
    block: TextBlock
    is_first: bool
    #: How much wider justification makes it than it is by nature.
    spread: float = 0

    @property
    def scale(self) -> float:
        return max((unit.scale for unit in self.units), default=1)

    def pieces(self) -> list[LinePart]:
        """Return what is drawn, from left to right."""
        if not self.units:
            return []
        pieces: list[LinePart] = []
        for unit in self.units:
            pieces += unit.pieces
            pieces += unit.spaces
        last = self.units[-1]
        del pieces[len(pieces) - len(last.spaces) :]
        ending = [last.hyphen] if last.hyphen else []
        if not last.levels:
            return pieces + ending
        levels = [level for unit in self.units for level in unit.levels][: len(pieces)]
        return visual_order(pieces + ending, levels + levels[-1:] if ending else levels)
