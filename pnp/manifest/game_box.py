"""The settings of the two-part box."""

import re
from typing import Annotated

from pnp.model import limits
from pnp.model.findings import Invalid, Place, too_large
from pnp.model.names import excerpt
from pnp.model.units import MM, parse_distance
from pnp.project.nodes import MapNode
from pnp.project.settings_block import SettingsBlock

#: The thickness of card of about 300 gsm.
WALL = 0.4 * MM
_LEAST_ACROSS_MM = 3 * limits.SMALLEST_TO_FOLD_MM
_MEASURE = r"(\d[\d.]*)\s*(mm|cm|in|pt)?"
_SIZE = r"\s*[x×]\s*".join([_MEASURE] * 3)

BoxSize = tuple[float, float, float]


def parse_box_size(text: str) -> BoxSize:
    """The last unit serves for a measure that has none."""
    match = re.fullmatch(_SIZE, text.strip().lower())
    if not match or not match[6]:
        remedy = "Write its width, height and depth inside, with a unit, as in 220x160x45mm."
        raise Invalid(f"'{excerpt(text)}' is not the size of a box", remedy)
    width, height, depth = (parse_distance(match[n] + (match[n + 1] or match[6])) for n in (1, 3, 5))
    if max(width, height, depth) > limits.GAME_BOX_MM * MM + 0.01:
        raise too_large(f"a box of '{text}' is too many millimetres", limits.GAME_BOX_MM, "Check its unit.")
    if min(width, height) < _LEAST_ACROSS_MM * MM - 0.01 or depth < limits.SMALLEST_TO_FOLD_MM * MM - 0.01:
        least = f"{_LEAST_ACROSS_MM}x{_LEAST_ACROSS_MM}x{limits.SMALLEST_TO_FOLD_MM}mm"
        raise Invalid(f"a box of '{text}' is too small to fold", f"Make it {least} or more.")
    return width, height, depth


def parse_wall(text: str) -> float:
    if (wall := parse_distance(text)) > limits.BOX_WALL_MM * MM + 0.01:
        raise too_large(f"a wall of '{text}' is too many millimetres", limits.BOX_WALL_MM, "0.4mm is usual.")
    return wall


class GameBoxBlock(SettingsBlock):
    """A lid and a tray that hold the whole game. Other keys are fields for its panels' layout."""

    place: Place
    rest: MapNode
    size: Annotated[BoxSize | None, parse_box_size, "Width, height and depth inside: 220x160x45mm"] = None
    wall: Annotated[float, parse_wall, "The thickness of the card that it is printed on"] = WALL
    sleeved: Annotated[bool, "Whether the cards are in sleeves, if they have no tuck box"] = False
