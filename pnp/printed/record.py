"""The print record: a small file beside the manifest that lists the cards on the table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated, ClassVar

import yaml

from pnp.model.colour import Colour, parse_colour
from pnp.model.deck import Deck
from pnp.model.dice import die_of
from pnp.model.findings import DeckError, Finding, Place, error, has_errors
from pnp.model.kinds import KINDS, Role
from pnp.model.names import excerpt, key
from pnp.model.pieces import Piece
from pnp.printed.record_files import record_path
from pnp.project.paths import is_installed_with_pnp, shown
from pnp.project.project import Project
from pnp.project.schema import Format
from pnp.project.settings_block import SettingsBlock

#: The fingerprints of a face and its back. Cards that share them are the same on paper.
Look = tuple[str, str]

_HEADING = """\
# The cards that you have printed, as `pnp printed` recorded them.
# `pnp build --changed` compares the deck with this list. Keep it with your other files.
"""
_DAMAGED = "If this record is past mending, delete it and run: pnp printed"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The copies of one card, or other component."""

    id: str
    name: str = ""
    #: Tells it from other cards of its name.
    which: str = ""
    type: str = ""
    #: None for a card or a reference card.
    kind: Role | None = None
    copies: int
    face: str
    back: str

    @property
    def look(self) -> Look:
        return self.face, self.back

    @property
    def label(self) -> str:
        about = ", ".join(filter(None, (self.kind and KINDS[self.kind].noun, self.which)))
        return f"{self.name} ({about})" if about else self.name


class PrintRecord(SettingsBlock):
    """What the designer has on paper. Format 1 lists only cards, and says nothing of tokens."""

    newest_format: ClassVar[int] = 2

    format: Format = 1
    #: The colours that pnp chose for types with no border, by the `key` of each type.
    colours: dict[str, Annotated[Colour, parse_colour]] = field(default_factory=dict)
    printed: tuple[Entry, ...]


def check_recordable(deck: Deck) -> None:
    """Raise `DeckError` for a game inside an installed pnp, whose files the next upgrade replaces."""
    if is_installed_with_pnp(deck.path):
        message = f"{deck.name} is part of pnp itself, so no record of what you printed can be kept beside it"
        remedy = f"Make a copy of your own with: pnp new my-game --from {deck.path.parent.name}"
        raise DeckError(error("shipped-deck", deck.place, message, remedy))


def read_record(project: Project, path: Path | None = None) -> PrintRecord | None:
    """Return the record of the project's variant, or that at `path`; or None. Raises `DeckError`."""
    path = path or record_path(project.path, project.variant)
    return project.remember(("print record", path), partial(_read_record, project, path))


def _read_record(project: Project, path: Path) -> PrintRecord | None:
    if not project.exists(path):
        return None
    try:
        record, problems = project.read_as(path, PrintRecord)
        if not has_errors(problems):
            return record
    except DeckError as problem:
        problems = list(problem.findings)
    first = next(finding for finding in problems if finding.severity == "error")
    raise DeckError(first if first.code == "newer-format" else replace(first, remedy=_DAMAGED))


def no_record(deck: Deck, command: str) -> Finding:
    message = "there is no record of what you have printed, so nothing to compare the deck with"
    remedy = f"Print the whole deck with pnp build, then record it with: {command}"
    return error("no-record", Place(shown(record_path(deck.path, deck.variant))), message, remedy)


def as_yaml(record: PrintRecord) -> bytes:
    """One line a card, in an order that sorting the deck does not disturb."""
    entries = sorted(record.printed, key=lambda entry: (key(entry.name), entry.id, entry.look))
    content = {
        "format": record.format,
        "colours": {name: str(colour) for name, colour in sorted(record.colours.items())},
        "printed": [{name: value for name, value in asdict(each).items() if value} for each in entries],
    }
    if not record.colours:
        del content["colours"]
    text = yaml.safe_dump(content, default_flow_style=None, sort_keys=False, allow_unicode=True, width=10**6)
    return (_HEADING + text).encode()


def entries_of(pieces: Sequence[Piece], deck: Deck) -> list[Entry]:
    """Return an entry for each piece, or whole die. The faces must have their fingerprints."""
    namesakes: dict[tuple[str, str], list[Piece]] = defaultdict(list)
    faces: dict[str, list[str]] = defaultdict(list)
    for piece in pieces:
        faces[piece.whole_id].append(piece.face.fingerprint)
    pieces = [piece for piece in pieces if not piece.is_further_face]
    for piece in pieces:
        namesakes[piece.card.kind.sheets, key(piece.card.label)].append(piece)
    telling = {name: _telling_field(same) for name, same in namesakes.items() if len(same) > 1}
    split = {piece.card.id for piece in pieces if piece.part > 1}

    def which(piece: Piece) -> str:
        if piece.copy:
            return f"copy {piece.copy}" + (f", card {piece.part}" if piece.card.id in split else "")
        if piece.card.id in split:
            return f"card {piece.part}"
        if not (name := telling.get((piece.card.kind.sheets, key(piece.card.label)))):
            return ""
        return f"{deck.labels.get(name, name)}: {excerpt(piece.card.get(name)) or 'none'}"

    return [
        Entry(
            id=piece.id,
            name=piece.card.label,
            which=which(piece),
            type=piece.card.type,
            copies=piece.card.count,
            kind=None if piece.card.kind.is_card else piece.card.role,
            face=" ".join(faces[piece.id]),
            back=die_of(piece.card).form if piece.card.role == "die" else piece.back.fingerprint,
        )
        for piece in pieces
    ]


def _telling_field(pieces: Sequence[Piece]) -> str:
    """Return the field that best tells some cards apart, or "" if they are all alike."""
    names = dict.fromkeys(
        name for piece in pieces for name in piece.card.fields if name not in ("id", "count")
    )
    variety = {name: len({excerpt(piece.card.get(name)) for piece in pieces}) for name in names}
    return max((name for name in names if variety[name] > 1), key=variety.__getitem__, default="")
