"""Draws a room's pictures, and zips them with its widgets."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from pnp.export.exporter import PICTURE_OPTIONS, Exported, Exporter, ExportJob, Option
from pnp.export.naming import content_name
from pnp.export.options import ExportOptions, ImageStyle, image_style
from pnp.export.pcio.stacks import RoomStack, stacks_of
from pnp.export.pcio.table import SCALES, RoomPlan, plan_room
from pnp.export.pcio.widgets import SCHEMA_VERSION, Widget, back_of, widgets_of
from pnp.export.pictures import SUFFIXES, dpi_within, pixels_of, single
from pnp.faces.digest import digest
from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding, error, note, warning
from pnp.model.kinds import Kind
from pnp.model.names import counted
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.project.archive import zip_entry
from pnp.raster.requests import RasterRequest, View
from pnp.raster.worker import RasterFormat

#: Below this share of their usual size, cards cannot be told apart until they are enlarged.
_SMALL = 0.5
#: Every player has to download the room.
_HEAVY_BYTES = 25 * 2**20


class PcioExporter(Exporter):
    name = "pcio"
    title = "playingcards.io"
    summary = "A room to play in a browser, for playingcards.io or VirtualTabletop."
    options = (
        PICTURE_OPTIONS[0],
        Option(
            "dpi", "Pixels an inch; a board may have fewer (default: 300).", "DPI", label="Resolution (dpi)"
        ),
    )

    def pieces(self, laid_out: LaidOutDeck) -> Sequence[Piece]:
        return [piece for piece in laid_out.pieces if piece.card.role != "divider"]

    def check(self, laid_out: LaidOutDeck, options: ExportOptions) -> Iterable[Finding]:
        if dividers := laid_out.of_kind("divider"):
            message = "the dividers are left out, as a room has no box to sort cards in"
            yield note("component-left-out", dividers[0].card.place, message)

    def write(self, job: ExportJob) -> Exported:
        deck, pieces = job.laid_out.deck, self.pieces(job.laid_out)
        plan, name = _plan(deck, stacks_of(deck, pieces, job.rules)), f"{deck.slug}.pcio"
        with job.folder.open(name) as file:
            _write_room(file, name, plan, job)
            length = file.tell()
        findings = [_shrunk(deck, plan.scale)] if plan.scale < _SMALL else []
        return Exported(list(_summary(pieces, plan, length, job)), findings=findings)


def _plan(deck: Deck, stacks: Sequence[RoomStack]) -> RoomPlan:
    if plan := plan_room(stacks):
        return plan
    message = f"the game does not fit a room's table, even at {SCALES[-1]:.0%} of the usual size"
    remedy = (
        f"It takes {counted(len(stacks), 'place')}. Give cards and tokens that can lie together one pile:, "
        "use fewer dice, or make the largest board smaller."
    )
    raise DeckError(error("limit-exceeded", deck.place, message, remedy))


def _write_room(file: BinaryIO, name: str, plan: RoomPlan, job: ExportJob) -> None:
    """Each picture goes into the zip as it is drawn, so none is held."""
    style = image_style(job.options)
    requests = {
        (side, stack.turn): _picture(side, stack.turn, style)
        for stack, _ in plan.stacks
        for side in _sides(stack)
    }
    paths: dict[str, str] = {}
    starts: dict[str, int] = {}

    def deliver(request: RasterRequest, data: bytes) -> None:
        paths[request.key] = path = content_name(
            "userassets/side", data, SUFFIXES[request.raster_format.format]
        )
        if path not in starts:
            # It is stored as it is, so that the next export can take it from here.
            archive.writestr(zip_entry(path), data)
            starts[path] = file.tell() - len(data)
        job.folder.note_picture(request, name, starts[path], data)

    def address(stack: RoomStack, side: Face) -> str:
        return f"package://{paths[requests[side, stack.turn].key]}"

    with ZipFile(file, "w") as archive:
        archive.writestr(zip_entry("schemaVersion"), SCHEMA_VERSION)
        job.folder.draw(requests.values(), deliver)
        _write_widgets(archive, widgets_of(job.laid_out.deck, plan, address))


def _sides(stack: RoomStack) -> Iterator[Face]:
    for piece in stack.pieces:
        yield from (piece.face, back_of(piece))


def _picture(side: Face, turn: int, style: ImageStyle) -> RasterRequest:
    """The room rounds a card's corners itself. Any other shape needs PNG, to be clear outside its cut."""
    view, is_shaped = View.of(side, turn=turn), not side.stock.is_rectangular
    dpi = min(style.dpi, dpi_within(view.canvas, limits.PIXELS_IN_A_ROOM_PICTURE))
    raster_format = RasterFormat(pixels_of(view.canvas, dpi), dpi, "png" if is_shaped else style.format)
    return single(view, raster_format, transparent=is_shaped)


def _write_widgets(archive: ZipFile, widgets: Iterable[Widget]) -> None:
    entry = zip_entry("widgets.json")
    entry.compress_type = ZIP_DEFLATED
    with archive.open(entry, "w") as file:
        for index, widget in enumerate(widgets):
            file.write((b",\n" if index else b"[") + json.dumps(widget).encode())
        file.write(b"]\n")


def _shrunk(deck: Deck, scale: float) -> Finding:
    message = f"everything is at {scale:.0%} of the usual size, to fit a room's table"
    remedy = "The pieces keep their proportions. Point at a card to enlarge it."
    return warning("table-shrunk", deck.place, message, remedy)


def _shows_second_faces(stack: RoomStack) -> bool:
    if stack.is_face_up or len(stack.pieces) < 2:
        return False
    return len({digest(piece.back) for piece in stack.pieces}) == len(stack.pieces)


def _summary(pieces: Sequence[Piece], plan: RoomPlan, length: int, job: ExportJob) -> Iterator[str]:
    copies: Counter[Kind] = Counter()
    for piece in pieces:
        copies[piece.card.kind] += 0 if piece.is_further_face else piece.card.count
    held = ", ".join(kind.counted(number) for kind, number in copies.items())
    size = f", at {plan.scale:.0%} of the usual size" if plan.scale < 1 else ""
    yield f"A room with {held}{size}."
    yield "Import it into a room at playingcards.io or virtualtabletop.io. Shuffle each pile before you play."
    if any(_shows_second_faces(stack) for stack, _ in plan.stacks):
        yield (
            "Each card of a pile has a back of its own, which shows. If those are answers, "
            "write in rules.yaml: setup: [{move: all, to: Questions, face_up: true}]"
        )
    if job.rulebook:
        yield "A room cannot hold the rulebook: send players the PDF that pnp build makes."
    if length > _HEAVY_BYTES:
        megabytes = math.ceil(length / 2**20)
        yield f"Each player downloads {megabytes} MB. For less, add --format jpeg, or lower --dpi."
