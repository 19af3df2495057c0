"""A die as TTS rolls it: its size, and what each way of lying is called."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from pnp.export.tts import objects
from pnp.export.tts.labels import label_of
from pnp.export.tts.objects import Link, Pose, Rotation
from pnp.export.tts.things import UNIT, Thing
from pnp.export.words import words_of
from pnp.model.deck import BLANK, Deck, Fields
from pnp.model.dice import die_of
from pnp.model.geometry import Size
from pnp.model.pieces import Piece

#: An edge at a scale of 1, in table units. Those of the d6, d12 and d20 follow from how high they lie in
#: real saves, and the others are guessed to make a set with them.
_EDGES = {4: 0.95, 6: 0.66, 8: 0.8, 12: 0.36, 20: 0.59}
#: The most that it measures across as it lies, in edges.
_WIDTHS = {4: 1.23, 6: 1.42, 8: 1.42, 12: 2.81, 20: 1.91}
# fmt: off
#: How a die lies to show each face, from the first.
_ROTATIONS: dict[int, tuple[Rotation, ...]] = {
    4: ((18, -241, -120), (-90, -60, 0), (18, -121, 0), (18, 0, -240)),
    6: ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0)),
    8: (
        (-33, 0, 90), (-33, 0, 180), (33, 180, -180), (33, 180, 90),
        (33, 180, -90), (33, 180, 0), (-33, 0, 0), (-33, 0, -90),
    ),
    12: (
        (27, 0, 72), (27, 0, 144), (27, 0, -72), (-27, 180, 180), (90, 180, 0), (27, 0, -144),
        (-27, 180, 36), (-90, 180, 0), (27, 0, 0), (-27, 180, 108), (-27, 108, -36), (-27, 36, -108),
    ),
    20: (
        (-11, 60, 17), (52, -60, -17), (-11, -180, 90), (-11, -180, 162), (-11, -60, 234),
        (-11, -180, 306), (52, -60, 55), (52, -60, 198), (52, -60, 127), (52, -180, -90),
        (308, 0, 90), (306, -240, -52), (-52, -240, 18), (307, 120, 233), (11, 120, -234),
        (11, 0, 54), (11, -120, -17), (11, 0, -90), (-52, -240, -198), (11, 0, -162),
    ),
}
# fmt: on


def die_thing(deck: Deck, faces: Sequence[Piece], picture: Link) -> Thing:
    made, sides = die_of(faces[0].card), len(faces)
    edge = made.edge / UNIT
    width = edge * _WIDTHS[sides]
    names = [_name_of(deck, face) for face in made.faces]
    label = label_of(deck, faces[0])._replace(text=", ".join(names))
    # Its middle starts clear of the table, and it settles.
    pose = Pose(round(edge / _EDGES[sides], 4), y=round(1 + width / 2, 3))
    rolls = list(zip(map(_result, names), _ROTATIONS[sides], strict=True))
    return Thing(objects.die(label, pose, picture, rolls), Size(width, width))


def _name_of(deck: Deck, face: Fields) -> str:
    text = words_of(deck, face.get("text", BLANK))
    return text or PurePath(face.get("art", BLANK).text.strip("{}")).stem or "blank"


def _result(name: str) -> int | str:
    """TTS adds up the dice that show numbers."""
    number = name.replace("\N{MINUS SIGN}", "-")
    return int(number) if re.fullmatch(r"[-+]?[0-9]{1,9}", number) else name
