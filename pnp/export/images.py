"""Card images: one file for each face and back, or grids of them."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from pnp.export.atlases import Quality, atlases_of, piles_of
from pnp.export.exporter import PICTURE_OPTIONS, Exported, Exporter, ExportJob, Option
from pnp.export.folder import Folder
from pnp.export.naming import INDEX, IndexRow, Names, index, stem_of
from pnp.export.options import ExportOptions, ImageStyle, image_style
from pnp.export.pictures import SUFFIXES, Sides, check_pixels, dpi_within, pixels_of, sides_of, single
from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.face import Picture, Shape, marks
from pnp.model.findings import Finding, Invalid, warning
from pnp.model.names import counted
from pnp.model.pieces import Piece
from pnp.raster.requests import RasterRequest, View
from pnp.raster.worker import RasterFormat

#: The kinds whose usual back is called just that.
_SHARE_BACKS = ("card", "reference", "token")
_SIZES_LISTED = 5


class ImagesExporter(Exporter):
    name = "images"
    title = "Card images"
    summary = "An image of each face and back, with an index."
    options = (
        *PICTURE_OPTIONS,
        Option(
            "bleed", "Add bleed past the cut: this much, or else 0.125in.", "[LENGTH]", when_alone="0.125in"
        ),
        Option("transparent", "Make the corners outside the cut clear."),
        Option("grid", "Set each pile out in a grid, for tables such as Screentop."),
    )

    def check_options(self, options: ExportOptions) -> None:
        super().check_options(options)
        if not options.grid and options.max_size != ExportOptions.max_size:
            raise Invalid("--max-size is the size of a grid", "Add --grid, or size single images with --dpi.")

    def bleed(self, deck: Deck, options: ExportOptions) -> float:
        return image_style(options).bleed

    def write(self, job: ExportJob) -> Exported:
        pieces, style = job.laid_out.pieces, image_style(job.options)
        if job.options.grid:
            return Exported(write_grids(pieces, Quality.of(job.options), style.bleed, job.folder))
        lines = write_images(pieces, style, job.folder)
        return Exported(lines, findings=list(_check_sharpness(pieces, style)))


def write_images(pieces: Sequence[Piece], style: ImageStyle, folder: Folder) -> list[str]:
    """Stage the files, and return lines that say what they are."""
    cards = [_with_bleed(piece, style.bleed) for piece in pieces]
    names, suffix = Names(), SUFFIXES[style.format]
    files: dict[str, RasterRequest] = {}

    def add(wanted: str, view: View, piece: Piece) -> str:
        dpi = _dpi_for(piece, style)
        raster_format = check_pixels(RasterFormat(pixels_of(view.canvas, dpi), dpi, style.format), piece)
        files[name := names.claim(wanted) + suffix] = single(
            view, raster_format, transparent=style.transparent
        )
        return name

    faces = [add(stem_of(piece), face, piece) for piece, face, _ in cards]
    uses = Counter(
        back.key for piece, face, back in cards if back.key != face.key and piece.card.role in _SHARE_BACKS
    )
    usual = next((key for key, count in uses.most_common(1) if count > 1 or len(uses) == 1), None)
    backs: dict[object, str] = {}
    rows = []
    for (piece, face, back), file in zip(cards, faces, strict=True):
        if piece.is_one_sided:
            rows.append(IndexRow(piece, file))
            continue
        if back.key not in backs and back.key != face.key:
            backs[back.key] = add("back" if back.key == usual else f"{piece.id}-back", back, piece)
        rows.append(IndexRow(piece, file, backs.get(back.key, file)))
    write_pictures(files, folder)
    folder.put(INDEX, index(rows))
    return [f"{counted(len(faces), 'face')} and {counted(len(backs), 'back')}, {_pixel_sizes(files)}."]


def _dpi_for(piece: Piece, style: ImageStyle) -> float:
    """A board gets no more than `PIXELS_FOR_A_BOARD`, so that it does not stop the cards' export."""
    if piece.card.role != "board":
        return style.dpi
    return min(style.dpi, dpi_within(piece.face.size.box.grown(style.bleed).size, limits.PIXELS_FOR_A_BOARD))


def _check_sharpness(pieces: Sequence[Piece], style: ImageStyle) -> Iterator[Finding]:
    for piece in pieces:
        if (dpi := _dpi_for(piece, style)) < style.dpi:
            most = f"a board's image has at most {limits.PIXELS_FOR_A_BOARD // 10**6} million pixels"
            message = f"this is drawn at {dpi:g} dpi and not {style.dpi:g}, as {most}"
            remedy = "For more, list its halves as two boards."
            yield piece.card.blame(warning("lower-resolution", piece.card.place_of("size"), message, remedy))


def write_grids(pieces: Sequence[Piece], quality: Quality, bleed: float, folder: Folder) -> list[str]:
    names, suffix = Names(), SUFFIXES[quality.format]
    files: dict[str, RasterRequest] = {}
    by_key: dict[str, str] = {}

    def add(wanted: str, request: RasterRequest) -> str:
        if request.key not in by_key:
            shape = (
                f"-{request.raster_format.columns}x{request.raster_format.rows}"
                if len(request.views) > 1
                else ""
            )
            by_key[request.key] = name = names.claim(wanted + shape) + suffix
            files[name] = request
        return by_key[request.key]

    rows = []
    for stem, pile in _piles(pieces):
        for grid in atlases_of([_with_bleed(piece, bleed) for piece in pile], quality):
            faces, raster_format = add(stem, grid.faces), grid.faces.raster_format
            backs = "" if all(piece.is_one_sided for piece in pile) else add(f"{stem}-back", grid.backs)
            rows += [
                IndexRow(sides.piece, faces, backs, (raster_format.columns, raster_format.rows, number))
                for number, cell in enumerate(grid.cells, 1)
                for sides in cell
            ]
    write_pictures(files, folder)
    folder.put(INDEX, index(rows, ("columns", "rows", "cell")))
    return [f"{counted(len(files), 'image')}. {INDEX} gives each grid's columns and rows."]


def _piles(pieces: Sequence[Piece]) -> Iterator[tuple[str, list[Piece]]]:
    """Yield what shares a grid, with a name for it. A board needs all of one, and a die is rolled alone."""
    alone: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.card.role in ("board", "die"):
            alone.setdefault(piece.whole_id, []).append(piece)
    for pile in piles_of(piece for piece in pieces if piece.whole_id not in alone):
        yield pile[0].card.pile[:40] or pile[0].card.kind.key, pile
    yield from ((name[:40], pile) for name, pile in alone.items())


def write_pictures(files: Mapping[str, RasterRequest], folder: Folder) -> None:
    """Stage each request under its name, and draw equal ones once."""
    names: dict[str, list[str]] = {}
    for name, request in files.items():
        names.setdefault(request.key, []).append(name)

    def deliver(request: RasterRequest, data: bytes) -> None:
        for name in names[request.key]:
            folder.put(name, data, request)

    folder.draw(sorted(files.values(), key=_art), deliver)


def _pixel_sizes(files: Mapping[str, RasterRequest]) -> str:
    sizes = dict.fromkeys(request.raster_format.pixels for request in files.values())
    if len(sizes) > _SIZES_LISTED:
        width, height = max(sizes, key=math.prod)
        return f"in {len(sizes)} sizes up to {width} x {height} pixels"
    return " or ".join(f"{width} x {height}" for width, height in sizes) + " pixels"


def _art(request: RasterRequest) -> tuple[list[str], list[int]]:
    """Cards with the same pictures and colours are drawn together, as they may then share the work."""
    items = [mark.item for mark in marks(request.views[0].face.items)]
    pictures = [item.art.key for item in items if isinstance(item, Picture) and not item.inline]
    return pictures, [hash(item.fill) for item in items if isinstance(item, Shape) and item.fill]


def _with_bleed(piece: Piece, bleed: float) -> Sides:
    return sides_of(piece, piece.face.size.box.grown(bleed).size)
