"""Reads the lines under `::: scene`, which say how some pieces lie on the table."""

import re
from collections.abc import Sequence

from pnp.documents.rulebook_pieces import PieceIndex
from pnp.model import limits
from pnp.model.face import Face
from pnp.model.findings import Invalid, Place, too_large
from pnp.model.names import excerpt
from pnp.model.pieces import LaidOutDeck
from pnp.pages.compositor import Compositor
from pnp.pages.flow import Block
from pnp.pages.scenes import SceneGroup, scene
from pnp.text.markup import as_mentions, parse

_BETWEEN_GROUPS = re.compile(r"(\||->|→)")
_BACK = re.compile(r"\s*\(back\)$", re.IGNORECASE)
_EXAMPLE = "Your hand: Wolf + Sheep | Draw pile: Wolf (back)"


def scene_of(lines: Sequence[str], page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    """`lines` are those under the directive, which is at `place`. Raises `Invalid`."""
    if not lines:
        remedy = f"Write a line straight under it for each row, as in: {_EXAMPLE}"
        raise Invalid("'::: scene' has nothing to show", remedy, "bad-directive")
    index, rows = PieceIndex(laid_out), []
    for number, line in enumerate(lines, place.line + 1):
        at = place._replace(line=number)
        try:
            rows.append(_row(line, index, laid_out.deck.format, at))
        except Invalid as problem:
            page.findings.append(problem.at(at))
    if sum(len(pile) for row in rows for group in row for pile in group.piles) > limits.PIECES_IN_A_SCENE:
        raise too_large("this scene has too many pieces", limits.PIECES_IN_A_SCENE, "Make two scenes of it.")
    return [scene(page, rows, place)] if len(rows) == len(lines) else []


def _row(line: str, index: PieceIndex, format: int, place: Place) -> list[SceneGroup]:
    parts = ["|", *_BETWEEN_GROUPS.split(line)]
    groups = []
    for sign, text in zip(parts[::2], parts[1::2], strict=True):
        caption, _, names = text.rpartition(": ")
        piles = [[_side(name, index) for name in index.names_in(pile)] for pile in names.split(" + ")]
        if not all(piles):
            message = f"a name is missing in '{excerpt(line)}'"
            raise Invalid(message, f"Write it as in: {_EXAMPLE}", "bad-directive")
        groups.append(SceneGroup(piles, as_mentions(parse(caption.strip(), format)), sign != "|", place))
    return groups


def _side(name: str, index: PieceIndex) -> Face:
    name, is_back = _BACK.subn("", name)
    piece = index.find(name)[0]
    return piece.back if is_back else piece.face
