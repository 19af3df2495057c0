"""Makes the pictures in docs/images. Run `python -m docs.pictures`, or name some to make only those."""

import io
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import pypdfium2 as pdfium
import resvg_py
from PIL import Image

from docs.template_samples import sample_cards
from pnp import load_deck
from pnp.art.own_icons import own_icon_names
from pnp.faces.low_ink import in_low_ink
from pnp.faces.watermark import watermarked
from pnp.model import paths
from pnp.model.colour import parse_colour
from pnp.model.face import Face, Group, Shape
from pnp.model.findings import has_errors
from pnp.raster.sketch import sketch
from pnp.scaffold.templates import find_template
from tests.export.rooms import Room
from tests.stages import check_deck, faces_pdf

IMAGES = Path(__file__).resolve().parent / "images"
WHOLE_GAMES = ("battle", "roles", "party", "trivia", "playing-cards")
GROUND, GAP = "#d9dde3", 12


def run(folder: Path, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "pnp", *arguments], cwd=folder, check=True, capture_output=True)


def pages(pdf: Path | bytes, dpi: int) -> list[Image.Image]:
    with pdfium.PdfDocument(pdf) as document:
        return [page.render(dpi / 72).to_pil().convert("RGB") for page in document]


def cards(faces: Sequence[Face], dpi: int) -> list[Image.Image]:
    return pages(faces_pdf(faces), dpi)


def top(page: Image.Image, share: float) -> Image.Image:
    return page.crop((0, 0, page.width, round(page.height * share)))


def starter(folder: Path) -> Path:
    run(folder, "new", "forest")
    return folder / "forest"


def starter_cards(folder: Path) -> list[Image.Image]:
    pieces = check_deck(load_deck(starter(folder))).laid_out.of_kind("card")
    return cards([*(piece.face for piece in pieces), pieces[0].back], 64)


def sheets(folder: Path, *options: str) -> list[Image.Image]:
    run(starter(folder), "build", *options)
    return pages(folder / "forest/output/forest/cards-a4.pdf", 48)


def silhouette(folder: Path) -> list[Image.Image]:
    """Show a sheet with its cut file over it."""
    run(starter(folder), "build", "--marks", "silhouette")
    output = folder / "forest/output/forest"
    sheet = pages(output / "cards-a4.pdf", 72)[0]
    bolder = (
        (output / "cut-a4.svg")
        .read_text("utf-8")
        .replace('"#ff0000" stroke-width="0.025"', '"white" stroke-width="0.5"')
    )
    drawn = resvg_py.svg_to_bytes(bolder, width=sheet.width, height=sheet.height, dpi=72)
    lines = Image.open(io.BytesIO(bytes(drawn)))
    sheet.paste(lines, mask=lines)
    return [sheet]


def changed(folder: Path) -> list[Image.Image]:
    run(project := starter(folder), "printed")
    rows = (project / "cards.csv").read_text("utf-8")
    rows = rows.replace("Fox,Creature,2", "Fox,Creature,3").replace("Weather,1,4", "Weather,1,5")
    (project / "cards.csv").write_text(rows, "utf-8")
    run(project, "build", "--changed")
    return [top(pages(project / "output/forest/changed-a4.pdf", 64)[0], 0.42)]


def low_ink(folder: Path) -> list[Image.Image]:
    checked = check_deck(load_deck("tollkeepers"))
    low = in_low_ink(checked.laid_out, sketch)
    stamped = watermarked(low, "Prototype", checked.layout.assets).of_kind("card")
    full, saving = checked.laid_out.of_kind("card"), low.of_kind("card")
    return cards([full[0].face, saving[0].face, saving[3].face, stamped[8].face, saving[0].back], 80)


def calibration(folder: Path) -> list[Image.Image]:
    """Show the sheet against a light, from a printer that puts backs 1.5 mm left and 1 mm down."""
    run(folder, "calibrate", "--offset", "0,0")
    pixels_a_mm = 4
    front, back = pages(folder / "output/calibration-a4.pdf", round(25.4 * pixels_a_mm))
    drifted = Image.new("RGB", back.size, "white")
    drifted.paste(back, (round(-1.5 * pixels_a_mm), pixels_a_mm))
    through = (
        front.transpose(Image.Transpose.FLIP_LEFT_RIGHT).convert("L").point(lambda grey: (255 - grey) // 2)
    )
    drifted.paste("#e0301e", mask=through)
    return [drifted]


def game(name: str, *chosen: str) -> list[Image.Image]:
    """Return some cards of a shipped game, and the back of the first."""
    pieces = {piece.card.name: piece for piece in check_deck(load_deck(name)).laid_out.of_kind("card")}
    return cards([*(pieces[card].face for card in chosen), pieces[chosen[0]].back], 100)


def icons(folder: Path) -> list[Image.Image]:
    """Show each large, and again at 8 pt beside its name."""
    names, columns, width, height = own_icon_names(), 12, 22, 17
    elements = []
    for index, name in enumerate(names):
        x, y = 4 + index % columns * width, 5 + index // columns * height
        icon, label = f"{{{name}}}", {"size": "8pt", "align": "centre", "width": width, "height": 4}
        elements.append({"image": {"src": icon, "x": x, "y": y, "width": width, "height": 9}})
        elements.append({"text": {"value": f"{icon} {name}", "x": x, "y": y + 10, **label}})
    return one_card(
        folder, f"{columns * width + 8}x{math.ceil(len(names) / columns) * height + 7}mm", elements
    )


def icon_numbers(folder: Path) -> list[Image.Image]:
    line = "{coin:2} {shield:3} {heart:12} {star:5} {die:6} {d20:20} {fire:X} {sword:+1} {draw:2}"
    text = {"value": line, "size": "26pt", "box": "safe", "align": "centre", "valign": "middle"}
    return one_card(folder, "140x20mm", [{"text": text}])


def one_card(folder: Path, size: str, elements: Sequence[object]) -> list[Image.Image]:
    deck = {"format": 2, "name": "Icons", "size": size, "layout": "sheet.yaml", "cards": [{"id": "all"}]}
    (folder / "sheet.yaml").write_text(json.dumps({"format": 2, "elements": elements}), "utf-8")
    (folder / "deck.yaml").write_text(json.dumps(deck), "utf-8")
    checked = check_deck(load_deck(folder))
    assert not has_errors(checked.findings), checked.findings[0]
    return cards([checked.laid_out.pieces[0].face], 130)


def template(name: str, folder: Path) -> list[Image.Image]:
    """Return four cards of a template, and the back of the first."""
    deck = load_deck((found := find_template(name)).folder)
    pieces = {piece.card.id: piece for piece in check_deck(deck).laid_out.of_kind("card")}
    chosen = [pieces[card.id] for card in sample_cards(found, deck)[:4]]
    return cards([*(piece.face for piece in chosen), chosen[0].back], 80)


def board_game(folder: Path) -> list[Image.Image]:
    """Show the board, and beside it some of the other pieces in rows, all at one scale."""
    pieces = check_deck(load_deck(find_template("board-game").folder)).laid_out.pieces

    def drawn(role: str, *places: int) -> list[Image.Image]:
        faces = [piece.face for piece in pieces if piece.card.role == role]
        return [cut_out(faces[place], 52) for place in places]

    [board] = drawn("board", 0)
    rows = [
        drawn("board", 1),
        drawn("card", 12, 25, 29),
        drawn("standee", 0, 1, 2, 3) + drawn("die", 0, 1, 3),
        drawn("token", 0, 2, 3, 6, 10, 14, 15, 19),
    ]
    rest, y = Image.new("RGB", (3 * rows[1][0].width + 2 * GAP, board.height), GROUND), 0
    spare = board.height - sum(max(part.height for part in row) for row in rows)
    for row in rows:
        x, height = 0, max(part.height for part in row)
        for part in row:
            rest.paste(part, (x, y + (height - part.height) // 2))
            x += part.width + GAP
        y += height + spare // (len(rows) - 1)
    return [board, rest]


def cut_out(face: Face, dpi: int) -> Image.Image:
    """Return a face on the ground, which shows beyond its cut line."""
    box = face.size.box
    ground = Shape(paths.rectangle(box), box, parse_colour(GROUND))
    return cards([replace(face, items=(ground, Group(face.items, clip=face.stock.outline())))], dpi)[0]


def card_text(folder: Path) -> list[Image.Image]:
    page = (IMAGES.parent / "card-text.md").read_text("utf-8")
    example = page.partition("```yaml\n")[2].partition("```")[0]
    (folder / "deck.yaml").write_text(example, "utf-8")
    return cards([check_deck(load_deck(folder)).laid_out.pieces[0].face], 100)


def _with_components(folder: Path, **lists: object) -> Path:
    """Build some components with the art of the battle template, and return the folder of their PDFs."""
    shutil.copytree(find_template("battle").folder / "art", folder / "art")
    (folder / "deck.yaml").write_text(json.dumps({"format": 2, "name": "Ember", **lists}), "utf-8")
    run(folder, "build")
    return folder / "output/ember"


def board_tiles(folder: Path) -> list[Image.Image]:
    boards = [{"name": "Map", "size": "500x500mm", "art": "dragon.svg"}]
    return pages(_with_components(folder, boards=boards) / "boards-a4.pdf", 40)[:3]


def boards_example(heading: str, folder: Path) -> list[Image.Image]:
    """Return the faces of the example under a heading of boards.md, all at one height."""
    section = (IMAGES.parent / "boards.md").read_text("utf-8").partition(f"# {heading}\n")[2]
    example = section.partition("```yaml\n")[2].partition("```")[0]
    (folder / "deck.yaml").write_text(f"format: 2\nname: Ember\n{example}", "utf-8")
    faces = [piece.face for piece in check_deck(load_deck(folder)).laid_out.pieces]
    return [cards([face], round(340 * 72 / face.size.height))[0] for face in faces]


def cutouts(folder: Path) -> list[Image.Image]:
    faces = ["{sword}", "{sword}", "{shield}", 1, 2, ""]
    output = _with_components(
        folder,
        standees=[{"name": name, "border": name, "count": 2} for name in ("Navy", "Crimson", "Teal")],
        dice=[
            {"name": "Battle", "size": "24mm", "border": "darkred", "faces": faces},
            {"name": "Eight", "size": "24mm", "border": "teal", "faces": list(range(1, 9))},
            {"name": "Stickers", "size": "20mm", "border": "navy", "faces": faces, "form": "stickers"},
        ],
        dividers=[
            {"name": name, "art": f"{{{name}}}", "border": border}
            for name, border in (("Fire", "darkred"), ("Water", "navy"))
        ],
    )
    return [top(pages(output / f"{stem}-a4.pdf", 48)[0], 0.52) for stem in ("standees", "dice", "dividers")]


def game_box(folder: Path) -> list[Image.Image]:
    box = {"size": "130x95x30mm", "art": "dragon.svg", "border": "darkred", "subtitle": "2 to 4 players"}
    output = _with_components(folder, cards=[{"name": "Dragon", "count": 60}], game_box=box)
    return pages(output / "game-box-a4.pdf", 44)


def release(folder: Path) -> list[Image.Image]:
    """Show the cover page, and beside it two of the pictures."""
    run(folder, "release", "tollkeepers", "--paper", "a4", "--language", "en")
    with ZipFile(next(folder.glob("output/*/*.zip"))) as archive:
        cover = pages(archive.read("read-me-first-a4.pdf"), 72)[0]
        beside = Image.new("RGB", (560, cover.height), GROUND)
        for name, y in (("cover-630x500", 0), ("whole-deck", 444 + GAP)):
            picture = Image.open(io.BytesIO(archive.read(f"pictures/{name}.png")))
            picture.thumbnail(beside.size)
            beside.paste(picture, (0, y))
    return [cover, beside]


def scene(folder: Path) -> list[Image.Image]:
    """The example in rulebook.md, with the pieces of Tollkeepers."""
    manual = (IMAGES.parent / "rulebook.md").read_text("utf-8")
    shutil.copytree(IMAGES.parents[1] / "decks" / "tollkeepers", folder, dirs_exist_ok=True)
    example = manual[manual.index("::: scene\n") :].partition("```")[0]
    (folder / "rulebook.md").write_text(example, "utf-8")
    run(folder, "build")
    page = pages(folder / "output" / "tollkeepers" / "rulebook-a4.pdf", 130)[0]
    return [page.crop((72, 215, page.width // 2 - 10, 666))]


def room(folder: Path) -> list[Image.Image]:
    run(folder, "new", "Air Mail", "--template", "board-game")
    run(next(folder.iterdir()), "export", "pcio", "--dpi", "60")
    table = Room(next(folder.rglob("*.pcio"))).drawn()
    return [table.resize((960, 600), Image.Resampling.LANCZOS)]


def diff(folder: Path) -> list[Image.Image]:
    shutil.copytree(project := starter(folder), folder / "monday")
    rows = (project / "cards.csv").read_text("utf-8")
    (project / "cards.csv").write_text(rows.replace("Fox,Creature,2", "Red Fox,Creature,3"), "utf-8")
    run(folder, "diff", "monday", "forest")
    return [top(pages(folder / "output/forest/diff.pdf", 80)[0], 0.5)]


#: Each is given an empty folder, and returns the pictures to set side by side.
PICTURES: dict[str, Callable[[Path], list[Image.Image]]] = {
    "tollkeepers": lambda folder: game("tollkeepers", "River", "Catcher", "Doc", "Boar"),
    "doggos": lambda folder: game("doggos", "Bork", "Steal", "Pandamonium", "Ellie"),
    "starter": starter_cards,
    **{f"template-{name}": partial(template, name) for name in WHOLE_GAMES},
    "template-board-game": board_game,
    "sheet": sheets,
    "fold": lambda folder: sheets(folder, "--backs", "fold")[:1],
    "silhouette": silhouette,
    "changed": changed,
    "low-ink": low_ink,
    "calibration": calibration,
    "icons": icons,
    "icon-numbers": icon_numbers,
    "card-text": card_text,
    "board-tiles": board_tiles,
    "board-maps": partial(boards_example, "A map and a score track"),
    "pads": partial(boards_example, "Score pads"),
    "cutouts": cutouts,
    "game-box": game_box,
    "release": release,
    "room": room,
    "scene": scene,
    "diff": diff,
}


#: Their soft grounds would show bands in 256 colours.
IN_FULL_COLOUR = ("release",)


def save(
    parts: Sequence[Image.Image], path: Path, palette: Image.Quantize = Image.Quantize.FASTOCTREE
) -> None:
    width, height = sum(part.width + GAP for part in parts), max(part.height for part in parts) + GAP
    picture, x = Image.new("RGB", (width + GAP, height + GAP), GROUND), GAP
    for part in parts:
        picture.paste(part, (x, GAP))
        x += part.width + GAP
    (picture if path.stem in IN_FULL_COLOUR else picture.quantize(256, palette)).save(path, optimize=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as empty:
            save(PICTURES[name](Path(empty)), IMAGES / f"{name}.png")
