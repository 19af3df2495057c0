"""The settings that a new element starts with, so that it can be seen at once."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.faces.backdrops import ground_at
from pnp.layout.editing.draft import Draft
from pnp.layout.editing.rearranging import SampleSide
from pnp.layout.editing.settings import with_settings
from pnp.layout.editing.tree import Trail
from pnp.layout.element import Lettered
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.elements.spaced import Spaced
from pnp.model.colour import BLACK, ink_on, parse_colour
from pnp.model.face import Group, marks
from pnp.model.geometry import Box, Size
from pnp.model.units import MM
from pnp.project.editing.edits import Data


class Starter(NamedTuple):
    """Its size is in millimetres. With `natural`, a row or column finds its size instead."""

    width: float
    height: float
    settings: Mapping[str, Data]
    natural: bool = False
    #: The least of its frame that it takes each way, so that a map suits a board.
    share: float = 0


_GOLD = "#f2b632"
_PANEL: dict[str, Data] = {"fill": "#fff8e8", "stroke": "#8a8478", "radius": "1.5mm", "padding": "1.5mm"}
_PIP: Data = {"ellipse": {"width": "4mm", "height": "4mm", "fill": _GOLD}}
_WORDS: dict[str, Data] = {"value": "Your text", "size": "12pt", "align": "centre", "valign": "middle"}
#: In the order in which they are offered.
STARTERS = {
    "text": Starter(40, 9, _WORDS, natural=True),
    "image": Starter(30, 24, {"src": "{{ art }}"}),
    "rect": Starter(24, 14, {"fill": _GOLD, "radius": "1mm"}),
    "ellipse": Starter(14, 14, {"fill": _GOLD}),
    "line": Starter(36, 2, {"stroke_width": "0.5mm"}),
    "polygon": Starter(16, 14, {"points": "50% 0, 100% 100%, 0 100%", "fill": _GOLD}),
    "group": Starter(36, 24, _PANEL),
    "row": Starter(44, 12, {**_PANEL, "gap": "1mm", "align": "centre"}),
    "column": Starter(36, 30, {**_PANEL, "gap": "1mm"}),
    "repeat": Starter(30, 4, {"for": "3", "children": [_PIP]}),
    "table": Starter(48, 36, {"size": "8pt"}, natural=True),
    "fields": Starter(48, 20, {"rows": "{{ pnp.extras }}", "size": "8pt"}, natural=True),
    "grid": Starter(40, 40, {"columns": "5", "rows": "5", "fill": "#fff8e8", "stroke": "#8a8478"}, share=0.5),
    "track": Starter(44, 44, {"spaces": "20", "highlight": _GOLD, "stroke": "#8a8478"}, share=0.5),
    "qr": Starter(20, 20, {"value": "https://example.com"}, natural=True),
}
PLAIN = Starter(20, 20, {})
PARAGRAPH = Starter(50, 26, {**_WORDS, "size": "9pt"}, natural=True)
NUMBER = Starter(12, 9, _WORDS, natural=True)

#: On a side that is narrower than this, new elements are smaller too.
_ROOMY = 45 * MM
#: On a board that is wider than this, they are larger, and so is their type.
_LARGE = 110 * MM
#: What a new shape may take of a column's height, in millimetres, and of a row's width.
_MOST_OF_A_COLUMN, _MOST_OF_A_ROW = 10, 0.25
#: A new element steps aside by this much from one that lies just where it would.
_STEP = 3 * MM


def for_picture(name: str, size: Size | None) -> Starter:
    """Its box has the picture's proportions, if those are known."""
    usual = STARTERS["image"]
    width, height = size or (usual.width, usual.height)
    scale = usual.width / max(width, height)
    return Starter(width * scale, height * scale, {"src": name})


def sized(sample: SampleSide, draft: Draft, at: Trail, starter: Starter, card: Size) -> Draft:
    """Give a new element a size, and a place unless a row or column finds that."""
    growth = max(1, min(card) / _LARGE)
    unit = min(1, min(card) / _ROOMY) * growth * MM
    if growth > 1 and (size := str(starter.settings.get("size", ""))).endswith("pt"):
        draft = with_settings(draft, at, {"size": f"{float(size[:-2]) * growth / sample.scale:.0f}pt"})
    seen = sample.seen(draft, at)
    frame = seen.laid.frame if seen else card.box
    width = min(starter.width * unit, frame.width if frame.width > 0 else card.width)
    height = min(starter.height * unit, frame.height if frame.height > 0 else card.height)
    width, height = max(width, starter.share * frame.width), max(height, starter.share * frame.height)
    flow = draft.tree.flow_round(at)
    if not flow:
        box = _clear_of_others(sample, draft, at, frame.centred(Size(width, height)))
        measures = box.moved(-frame.x, -frame.y)._asdict()
    elif starter.natural:
        return draft
    elif draft.tree.at(at).kind in ("ellipse", "polygon"):
        measures = dict.fromkeys(("width", "height"), min(width, height, _MOST_OF_A_COLUMN * unit))
    elif starter.share:
        return with_settings(draft, at, {"grow": "1"})
    elif flow == "row":
        measures = {"width": min(width, frame.width * _MOST_OF_A_ROW) or width}
    else:
        measures = {"height": min(height, _MOST_OF_A_COLUMN * unit)}
    in_mm = {name: round(points / sample.scale / MM, 1) for name, points in measures.items()}
    return with_settings(draft, at, {name: f"{number:g}mm" for name, number in in_mm.items()})


def _clear_of_others(sample: SampleSide, draft: Draft, at: Trail, box: Box) -> Box:
    siblings = [each.trail for each in draft.tree.at(at[:-1]).children if each.trail != at]
    others = [seen.laid.box for trail in siblings if (seen := sample.seen(draft, trail))]
    while any(box.grown(MM).contains(other) and other.grown(MM).contains(box) for other in others):
        box = box.moved(_STEP, _STEP)
    return box


def legible(sample: SampleSide, draft: Draft, at: Trail, border: str) -> Draft:
    """Give new words, or a new line, a colour that shows on what lies under them."""
    seen, kind = sample.seen(draft, at), draft.tree.at(at).kind
    if not seen or not (kind == "line" or issubclass(ELEMENTS[kind], Lettered)):
        return draft
    if issubclass(ELEMENTS[kind], Spaced):
        # Its words lie on its own spaces.
        return draft
    face = sample.lay_out(draft)
    # A landscape face is one group, which turns it onto its card.
    items = face.items[0].items if face.landscape and isinstance(face.items[0], Group) else face.items
    others = [mark for mark in marks(items) if mark.item.origin != seen.entry.place]
    ground = ground_at(others, Box(*seen.centre, 0, 0).grown(MM / 2))
    if border and ground == parse_colour(border):
        colour = "{{ ink(border) }}"
    else:
        colour = "" if ink_on(ground) == BLACK else "white"
    return with_settings(draft, at, {"stroke" if kind == "line" else "colour": colour or None})
