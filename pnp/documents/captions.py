"""What the margins of a sheet say: what it is, how to print it, and a ruler to check that by."""

from pnp.imposition.marks import Margins, lines
from pnp.layout.assets import Assets
from pnp.model.face import Group, Item
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.kinds import Role
from pnp.model.own_words import OwnWords, phrase
from pnp.model.printing import PrintSettings
from pnp.model.units import INCH, MM
from pnp.text.drawing import Style

ON_ONE_SIDE = phrase("Print at 100% (actual size), on one side")
_FOLDED = phrase("Print at 100% (actual size), on one side; fold on the dashed line, glue, then cut")
_HOW_TO_PRINT = {
    ("duplex", "long"): phrase("Print at 100% (actual size), on both sides, flipping on the long edge"),
    ("duplex", "short"): phrase("Print at 100% (actual size), on both sides, flipping on the short edge"),
    ("separate", "long"): phrase(
        "Print at 100% (actual size), all fronts, then the backs, flipping on the long edge"
    ),
    ("separate", "short"): phrase(
        "Print at 100% (actual size), all fronts, then the backs, flipping on the short edge"
    ),
    ("fold", "long"): _FOLDED,
    ("fold", "short"): _FOLDED,
}
_HOW_TO_MAKE = {
    "standee": phrase("{print}; fold in half and glue, fold the feet out, and glue the grey base under them"),
    "die": phrase("{print}; fold any nets on the dashes, and glue the grey tabs inside"),
}
_STYLE = Style(6, valign="middle", line_height=1.1)


def how_to_print(settings: PrintSettings, words: OwnWords, role: Role = "card") -> str:
    """Say how to print the sheets of a kind of component, and how to make up one that is not flat."""
    how = words.say(_HOW_TO_PRINT.get((settings.backs, settings.flip), ON_ONE_SIDE))
    return words.say(_HOW_TO_MAKE[role], print=how) if role in _HOW_TO_MAKE else how


def caption(text: str, margins: Margins, assets: Assets) -> Item:
    size = _upright(margins.caption, margins.turn)
    items = assets.label(" ".join(text.split()), size.box, _STYLE)
    return Group(tuple(items), Matrix.placing(size, margins.caption, margins.turn))


def ruler(margins: Margins, assets: Assets) -> Item:
    size = _upright(margins.ruler, margins.turn)
    items: list[Item] = []
    x, base = 0.0, size.height - 1
    # There may be no room for the whole ruler, as between registration marks on a folded sheet.
    metric = 10 if size.width >= 62 * MM else 6
    scales = ((5 * MM, metric, 2, f"{5 * metric} mm"), (INCH / 4, 8, 4, assets.words.say("2 inches")))
    for step, steps, major, label in scales:
        length = step * steps
        if x + length + 12 * MM <= size.width:
            ticks = [
                ((x + n * step, base), (x + n * step, base / 2 if n % major else 1)) for n in range(steps + 1)
            ]
            items.append(lines([((x, base), (x + length, base)), *ticks]))
            items += assets.label(label, Box(x + length + MM, 0, 11 * MM, size.height), _STYLE)
            x += length + 14 * MM
    if x and size.width - x > 40 * MM:
        advice = assets.words.say("Measure these before you cut.")
        items += assets.label(advice, Box(x, 0, size.width - x, size.height), _STYLE)
    return Group(tuple(items), Matrix.placing(size, margins.ruler, margins.turn))


def _upright(strip: Box, turn: int) -> Size:
    return strip.size.turned() if turn else strip.size
