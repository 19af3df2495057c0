"""What a sheet for a cutting machine says between its marks: which file cuts it, and what to type in."""

from pnp.documents.cut_files import CutFile
from pnp.imposition.marks import CAPTION_HEIGHT, Margins
from pnp.imposition.registration import Registration
from pnp.layout.assets import Assets
from pnp.model.face import Group, Item
from pnp.model.geometry import Matrix, Size
from pnp.model.own_words import OwnWords
from pnp.model.units import INCH, MM, in_mm, size_in_mm
from pnp.text.drawing import Style

_STYLE = Style(7, valign="middle", line_height=1.15)
_MOST_LINES = 3


def margins_between(marks: Registration) -> Margins:
    """The caption and the ruler share the second strip, and leave the first to the cutting note."""
    strip = marks.strips[1]
    depth = min(*strip.size, _MOST_LINES * CAPTION_HEIGHT)
    if marks.is_sideways:
        both = strip.centred(Size(depth, strip.height))
        return Margins(
            both.inset(0, CAPTION_HEIGHT, 0, 0), both.inset(0, 0, 0, depth - CAPTION_HEIGHT), 270, 0
        )
    both = strip.centred(Size(strip.width, depth))
    return Margins(both.inset(0, 0, CAPTION_HEIGHT, 0), both.inset(depth - CAPTION_HEIGHT, 0, 0, 0), 0, 0)


def _mark_settings(marks: Registration, words: OwnWords) -> str:
    """Silhouette Studio may be set to either unit."""
    settings = {"length": marks.length, "thickness": marks.thickness, "inset": marks.inset}
    in_both = {
        name: words.measure(f"{in_mm(value)} ({value / INCH:.3f} in)") for name, value in settings.items()
    }
    return words.say("Registration marks: length {length}, thickness {thickness}, inset {inset}", **in_both)


def cutting_note(file: CutFile, marks: Registration, assets: Assets) -> Item:
    """A program may move or scale a file as it opens it, so the note says where the lines belong."""
    box, strip = file.box, marks.strips[0]
    width, height, x, y = (round(each / MM, 1) * MM for each in (*box.size, box.x, box.y))
    words = assets.words
    where = words.say(
        "Cut with {file}.dxf or .svg · Page {page} · Cut lines {size}, top left at X {x}, Y {y}",
        file=file.name,
        page=words.measure(size_in_mm(marks.page)),
        size=words.measure(size_in_mm(Size(width, height))),
        x=words.measure(in_mm(x)),
        y=words.measure(in_mm(y)),
    )
    text = f"{where}\n{_mark_settings(marks, words)}"
    size, turn = (strip.size.turned(), 270) if marks.is_sideways else (strip.size, 0)
    return Group(tuple(assets.label(text, size.box, _STYLE)), Matrix.placing(size, strip, turn))
