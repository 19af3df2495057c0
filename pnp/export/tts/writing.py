"""Draws a game's images, and writes the saved object or the save that refers to them."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path, PurePath

from pnp.export.atlases import Quality
from pnp.export.exporter import PICTURE_OPTIONS, Exported, Exporter, ExportJob, Option
from pnp.export.folder import Folder
from pnp.export.naming import content_name
from pnp.export.options import ExportOptions
from pnp.export.pictures import SUFFIXES
from pnp.export.tts.dealing import deal_pieces, players_for
from pnp.export.tts.games import TtsGame, game_to_play, game_to_spawn
from pnp.export.tts.objects import Link, Object
from pnp.export.tts.places import install_folder, local_url, parse_base_url
from pnp.export.tts.thumbnail import thumbnail
from pnp.model.findings import Finding, note, warning
from pnp.model.names import counted, slug
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.pdf.document import pdf_bytes
from pnp.raster.requests import RasterRequest


class TtsExporter(Exporter):
    name = "tts"
    title = "Tabletop Simulator"
    summary = "The whole game, ready to spawn in Tabletop Simulator."
    options = (
        *PICTURE_OPTIONS,
        Option("base_url", "The web folder where you will host the images.", "URL", label="Web address"),
        Option("install", "Also copy the game among your Saved Objects, or a table among your saves."),
        Option(
            "install_dir", "Install, with this as the Saved Objects folder.", "FOLDER", label="Install in"
        ),
        Option("table", "Write a whole save, set up to play.", label="Whole table"),
        Option("players", "How many the table is set for: by default, as many as can play.", "N", int),
        Option("seed", "Another number deals the table other cards (default: 0).", "N", int),
    )

    def pieces(self, laid_out: LaidOutDeck) -> Sequence[Piece]:
        return [piece for piece in laid_out.pieces if piece.card.role != "divider"]

    def check(self, laid_out: LaidOutDeck, options: ExportOptions) -> Iterable[Finding]:
        return _check_kinds(laid_out)

    def write(self, job: ExportJob) -> Exported:
        deck, options, installed = job.laid_out.deck, job.options, None
        base_url = parse_base_url(options.base_url) if options.base_url else ""
        title = deck.own_words.say("{game}: rules", game=deck.name)
        pdf = pdf_bytes(job.rulebook, title, deck.print.max_dpi) if job.rulebook else None
        documents = {content_name("rulebook", pdf, ".pdf"): pdf} if pdf else {}
        game = _game(job, next(map(PurePath, documents), None))
        stems = {job.folder: deck.slug}
        if options.install or options.install_dir is not None:
            root = install_folder(options.install_dir, of_saves=options.table)
            # A selection must not take the place of the whole game.
            name = slug(f"{deck.slug} {deck.variant.selection}") if deck.variant.where else deck.slug
            installed = Folder(root / name, job.staging, is_shared=True)
            # A table's name has its number of players, so that one for each can be installed.
            stems[installed] = f"{name}-for-{game.players}" if game.players else name
        _write_game(game, thumbnail(self.pieces(job.laid_out)), documents, base_url, stems)
        exported = Exported(_summary(game, deck.slug, installed, base_url), findings=list(game.findings))
        if installed:
            exported.details["installed"] = [path.as_posix() for path in installed.finish()]
        if game.players:
            exported.details["players"] = game.players
        return exported


def _check_kinds(laid_out: LaidOutDeck) -> Iterator[Finding]:
    if dividers := laid_out.of_kind("divider"):
        message = "the dividers are left out, as Tabletop Simulator has no box to sort cards in"
        yield note("component-left-out", dividers[0].card.place, message)
    last_faces = {piece.card.id: piece for piece in laid_out.of_kind("die")}
    for piece in last_faces.values():
        if piece.part == 4:
            message = "in Tabletop Simulator each side of a four-sided die shows three faces, at half size"
            remedy = "Read the one at the bottom edge. For larger faces, give it eight: each of them twice."
            yield piece.card.blame(warning("die-redrawn", piece.card.place_of("faces"), message, remedy))


def _game(job: ExportJob, rulebook: Link | None) -> TtsGame:
    laid_out, options = job.laid_out, job.options
    if options.table:
        dealt = deal_pieces(laid_out, job.rules, players_for(job.rules, options.players), options.seed)
        return game_to_play(laid_out, Quality.of(options), rulebook, dealt)
    return game_to_spawn(laid_out, Quality.of(options), rulebook, job.rules)


def _summary(game: TtsGame, stem: str, installed: Folder | None, base_url: str) -> list[str]:
    lines = [f"For Tabletop Simulator: {game.summary}."]
    if game.players:
        lines.append(f"The table is set for {counted(game.players, 'player')}: --players changes that.")
        among, menu = "saves", "Load it from Games > Save & Load"
    else:
        among, menu = "Saved Objects", "Spawn it from Objects > Saved Objects"
    return [
        *lines,
        f"Installed in {installed.path}. {menu}."
        if installed
        else f"Add --install to put it among your {among}.",
        f"Upload the files beside {stem}.json to {base_url}"
        if base_url
        else "Other players cannot see files on your computer. To play online, host them: see --base-url.",
    ]


def _write_game(
    game: TtsGame,
    cover: RasterRequest,
    documents: Mapping[str, bytes],
    base_url: str,
    stems: Mapping[Folder, str],
) -> None:
    """Stage the whole game in each folder of `stems`, which names its main file there."""
    names: dict[str, str] = {}

    def deliver(request: RasterRequest, data: bytes) -> None:
        if request is not cover:
            names[request.key] = content_name(
                game.pictures[request], data, SUFFIXES[request.raster_format.format]
            )
        for folder, stem in stems.items():
            folder.put(f"{stem}.png" if request is cover else names[request.key], data, request)

    def address(path: Path, link: Link) -> str:
        name = names[link.key] if isinstance(link, RasterRequest) else link.name
        return base_url + name if base_url else local_url(path / name)

    next(iter(stems)).draw([*game.pictures, cover], deliver)
    for folder, stem in stems.items():
        for name, data in documents.items():
            folder.put(name, data)
        _write_json(f"{stem}.json", game.content, partial(address, folder.path.resolve()), folder)


def _write_json(name: str, content: Object, address: Callable[[Link], str], folder: Folder) -> None:
    # Each copy of a card takes 60 lines, so the text of a large deck is not held whole.
    parts = json.JSONEncoder(indent=2, ensure_ascii=False, default=address).iterencode(content)
    with folder.open(name) as file:
        while text := "".join(islice(parts, 10_000)):
            file.write(text.encode(errors="replace"))
