"""The saved object, read back as Tabletop Simulator would."""

from collections import Counter
from itertools import combinations
from pathlib import Path, PurePosixPath, PureWindowsPath

import numpy as np
import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from pnp import load_deck
from pnp.export.atlases import Quality, best_format
from pnp.export.tts.places import data_folder, local_url
from pnp.model.geometry import Size
from pnp.raster.render import render
from tests.export.conftest import colour_of, contents, numbered, opened, shade, spot_of
from tests.export.saves import SMALL, Table
from tests.measure import BLUE, GREEN, RED, Pdf
from tests.stages import check_deck, faces_pdf


@pytest.mark.parametrize("distinct", [1, 2, 69, 70, 71, 200])
def test_every_copy_has_its_face_and_back_with_no_seam(export, distinct):
    cards = numbered(distinct)
    cards[-1]["count"] = min(distinct, 3)
    table = Table(export("tts", cards, *SMALL))
    expected = [(card["name"], card["border"], BLUE) for card in cards for _ in range(card.get("count", 1))]
    assert [
        (card["Nickname"], colour_of(table.face(card)), colour_of(table.back(card))) for card in table.cards
    ] == expected
    for pixels in (np.asarray(table.face(card)) for card in table.cards):
        assert (
            len(np.unique(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0)) == 1
        )
    assert len({table.sheet(card)["FaceURL"] for card in table.cards}) == -(-distinct // 70)
    assert [thing["Name"] for thing in table.objects] == ["Card" if distinct == 1 else "Deck"]


def test_a_pile_lies_face_up_if_the_set_up_lays_all_of_it_so(export, put):
    put("rules.yaml", "setup: [{move: {type: Question}, to: Questions, face_up: true}]")
    mixed = [{"name": "Tie", "type": "Question", "pile": "Loot"}, {"name": "Gem", "pile": "Loot"}]
    table = Table(export("tts", [*numbered(2, pile="Quiz", type="Question"), *mixed], *SMALL, format=2))
    assert {pile["Nickname"]: pile["Transform"]["rotZ"] for pile in table.objects} == {"Quiz": 0, "Loot": 180}


def test_the_trivia_template_keeps_its_answers_hidden(pnp):
    pnp("new", "quiz", "--template", "trivia")
    pnp("export", "tts", "quiz", "--dpi", "20")
    assert {pile["Transform"]["rotZ"] for pile in Table(Path("output/quiz/tts")).of_type("Deck")} == {0}


@pytest.mark.parametrize("game", ["doggos", "tollkeepers"])
def test_a_shipped_game_is_all_there(pnp, game):
    outcome = pnp("export", "tts", game, "--json", "--dpi", "60")
    table, laid_out = Table(Path(outcome.deck["files"][0]).parent), check_deck(load_deck(game)).laid_out
    pieces = {piece.id: piece for piece in laid_out.card_pieces}
    assert Counter(card["GMNotes"] for card in table.cards) == {id: p.card.count for id, p in pieces.items()}
    for card in {card["GMNotes"]: card for card in table.cards}.values():
        piece = pieces[card["GMNotes"]]
        with pdfium.PdfDocument(faces_pdf([piece.face, piece.back])) as printed:
            for page, cell in enumerate((table.face(card), table.back(card))):
                difference = np.asarray(cell).astype(int) - np.asarray(render(printed, page, cell.size))
                assert np.abs(difference).mean() < 0.2
    [book] = [thing for thing in table.objects if thing["Name"] == "Custom_PDF"]
    assert len(Pdf(book["CustomPDF"]["PDFUrl"].removeprefix("file:///")).text.split()) > 500
    bags = [thing for thing in table.objects if thing["Name"] == "Bag"]
    counts = [piece.card.count for piece in laid_out.of_kind("token")]
    assert [len(bag["ContainedObjects"]) for bag in bags] == [count for count in counts if count > 3]
    loose = [thing for thing in table.objects if thing["Name"] in ("Custom_Tile", "Custom_Token")]
    assert len(loose) == sum(count for count in counts if count <= 3)


def test_shared_and_unique_backs_mix_in_one_pile(export):
    cards = numbered(15)
    for number in (0, 7, 14):
        cards[number]["back"] = {"border": shade(100 + number)}
    table = Table(export("tts", cards, *SMALL))
    assert [colour_of(table.face(card)) for card in table.cards] == [card["border"] for card in cards]
    backs = [card.get("back", {"border": BLUE})["border"] for card in cards]
    assert [colour_of(table.back(card)) for card in table.cards] == backs
    assert [table.sheet(card)["UniqueBack"] for card in table.cards] == [back != BLUE for back in backs]


def test_a_small_deck_has_300_dpi_and_a_full_sheet_fits_4096_pixels(export):
    table = Table(export("tts", numbered(3)))
    assert table.face(table.cards[0]).size == (750, 1050)
    poker = Size(180, 252)
    # 4096 / 10 and 4096 / 6, rounded down.
    assert best_format(70, poker, Quality("png", 300, 4096)).cell[0] == 409
    assert best_format(24, poker, Quality("png", 300, 4096)).cell[0] == 682


@given(st.integers(1, 70), st.floats(15, 900), st.floats(15, 900), st.integers(256, 10_000))
def test_any_grid_holds_its_cards_within_the_size(count, width, height, most):
    raster_format = best_format(count, Size(width, height), Quality("png", 300, most))
    assert raster_format.columns * raster_format.rows >= count and max(raster_format.pixels) <= most
    assert raster_format.cell == approx(
        (width / 72 * raster_format.dpi, height / 72 * raster_format.dpi), abs=1
    )


def test_piles_sizes_and_reference_cards_lie_apart(export):
    cards = [{"name": size, "size": size, "count": 2} for size in ("poker", "tarot", "mini")]
    cards += [{"name": f"In {n}", "pile": f"Pile {n}", "count": 2} for n in range(6)]
    table = Table(export("tts", cards, *SMALL, reference=[{"name": "First"}, {"name": "Second"}]))
    poses = [thing["Transform"] for thing in table.objects]
    # 4.75 and 2.5 inches against 3.5
    assert [pose["scaleX"] for pose in poses[:3]] == approx([1, 4.75 / 3.5, 2.5 / 3.5], abs=0.001)
    assert all(pose["scaleX"] == pose["scaleZ"] and pose["scaleY"] == 1 for pose in poses)
    assert [pose["rotZ"] for pose in poses] == [180] * 9 + [0]
    assert [thing["Nickname"] for thing in table.objects[3:5]] == ["Pile 0", "Pile 1"]
    assert table.objects[-1]["ContainedObjects"][-1]["Nickname"] == "First"
    for one, other in combinations(poses, 2):
        reach = (one["scaleX"] + other["scaleX"]) / 2
        assert (
            abs(one["posX"] - other["posX"]) > 2.3 * reach or abs(one["posZ"] - other["posZ"]) > 3.2 * reach
        )
    keys = [key for thing in table.objects for key in thing["CustomDeck"]]
    guids = [thing["GUID"] for thing in (*table.objects, *table.cards)]
    assert len(set(keys)) == len(keys) and len(set(guids)) == len(guids)
    assert {len(guid) for guid in guids} == {6}


@pytest.mark.parametrize(
    ("fields", "sideways", "corners"),
    [
        ({}, False, ("top left", "top left")),
        ({"orientation": "landscape"}, True, ("top right", "top left")),
        ({"size": "88x63mm"}, True, ("top right", "top right")),
        ({"size": "88x63mm", "orientation": "landscape"}, False, ("top left", "top right")),
    ],
)
def test_sideways_cards_keep_upright_cells(export, fields, sideways, corners):
    table = Table(export("tts", numbered(2, **fields), *SMALL))
    face, back = table.face(table.cards[0]), table.back(table.cards[0])
    assert face.height > face.width and (spot_of(face), spot_of(back)) == corners
    assert table.cards[0]["SidewaysCard"] == table.objects[0]["SidewaysCard"] == sideways
    # 180 faces the player, and 90 is a quarter anticlockwise from there.
    assert (
        table.objects[0]["Transform"]["rotY"]
        == table.cards[0]["Transform"]["rotY"]
        == (90 if sideways else 180)
    )


@pytest.mark.parametrize(
    ("size", "shape", "corner", "heading"),
    [
        ("40mm", 1, "top right", 90),
        ("46.19x40mm", 1, "top left", 180),
        ("40x60mm", 60 / 46.19, "top right", 90),
    ],
)
def test_a_hex_token_has_a_flat_at_the_top_of_its_picture_and_is_turned_back(
    export, put, size, shape, corner, heading
):
    spot = {"x": "20%", "y": "30%", "width": "10%", "height": "10%", "fill": "black"}
    points = "0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%"
    if heading == 90:
        points = "50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%"
    put(
        "cut.yaml",
        {"elements": [{"polygon": {"box": "trim", "points": points, "fill": RED}}, {"rect": spot}]},
    )
    token = {"name": "Land", "shape": "hex", "size": size, "layout": "cut"}
    table = Table(export("tts", numbered(1), *SMALL, tokens=[token]))
    [tile] = table.objects[1]["ContainedObjects"]
    assert (tile["Transform"]["rotY"], tile["CustomImage"]["CustomTile"]["Stretch"]) == (heading, False)
    for side in ("ImageURL", "ImageSecondaryURL"):
        image = table.image(tile["CustomImage"][side])
        painted = np.asarray(image)[..., 1] < 128
        rows = np.flatnonzero(painted.any(axis=1))
        assert image.width / image.height == approx(shape, abs=0.01) and spot_of(image) == corner
        # Its points touch the sides, and a flat is half as wide as that.
        assert painted.any(axis=0).mean() > 0.97 and painted[rows[1]].mean() == approx(0.5, abs=0.03)
        assert len(rows) / image.height == approx(0.866, abs=0.02)


def test_cards_and_tokens_number_their_shapes_differently(export):
    shapes = [
        {"name": shape, "shape": shape, "size": "50mm"} for shape in ("rounded", "square", "hex", "circle")
    ]
    tokens = [
        {**shape, "name": f"{shape['name']} token", "layout": "own", "border": RED, "count": 3}
        | {"back": {"layout": "own", "border": GREEN}}
        for shape in shapes
    ]
    table = Table(export("tts", shapes, *SMALL, tokens=tokens))
    assert [table.sheet(card)["Type"] for card in table.cards] == [0, 1, 3, 4]
    bags = [thing["ContainedObjects"] for thing in table.objects if thing["Name"] == "Bag"]
    images = [bag[0]["CustomImage"] for bag in bags]
    assert [image["CustomTile"]["Type"] for image in images] == [3, 0, 1, 2] and list(map(len, bags)) == [
        3
    ] * 4
    assert [colour_of(table.image(images[3][side])) for side in ("ImageURL", "ImageSecondaryURL")] == [
        RED,
        GREEN,
    ]


def test_text_is_searchable_and_never_bbcode(export):
    card = {"name": "[b]Łódź", "type": "Spell", "text": "**Pay** 2{bone}.\\n[FF0000]Then draw."}
    [saved] = Table(export("tts", [card], *SMALL)).cards
    assert (saved["Nickname"], saved["Tags"]) == ("(b)Łódź", ["Spell"])
    assert saved["Description"] == "Pay 2 bone.\n(FF0000)Then draw."


def test_a_card_with_no_text_is_found_by_what_it_shows(pnp, deck):
    deck([{"name": "Wolf", "Habitat": "Tundra"}])
    pnp("export", "tts", *SMALL)
    assert Table("output/test/tts").cards[0]["Description"] == "Habitat Tundra"


def test_it_has_the_keys_of_a_real_saved_object_and_a_thumbnail(export):
    folder = export("tts", numbered(2), *SMALL)
    table, thumbnail = Table(folder), opened(folder / "test.png")
    assert " ".join(table.saved) == (
        "SaveName Date VersionNumber GameMode GameType GameComplexity Tags Gravity PlayArea Table Sky Note "
        "TabStates LuaScript LuaScriptState XmlUI ObjectStates"
    )
    card = table.cards[0]
    assert " ".join(table.sheet(card)) == "FaceURL BackURL NumWidth NumHeight BackIsHidden UniqueBack Type"
    assert (table.objects[0]["Hands"], card["Hands"], "Tags" in card) == (False, True, False)
    assert (thumbnail.size, thumbnail.mode, colour_of(thumbnail)) == ((256, 256), "RGBA", shade(0))
    assert (thumbnail.getpixel((0, 0))[3], thumbnail.getpixel((128, 128))[3]) == (0, 255)


def test_only_a_changed_sheet_gets_a_new_name(export):
    cards = numbered(71)
    before = set(contents(export("tts", cards, *SMALL)))
    cards[-1]["border"] = RED
    after = set(contents(export("tts", cards, *SMALL)))
    assert [len(names) for names in (before - after, after - before)] == [1, 1]


def test_jpeg_sheets(export):
    table = Table(export("tts", numbered(2), *SMALL, "--format", "jpeg"))
    url = table.sheet(table.cards[0])["FaceURL"]
    assert url.endswith(".jpg") and table.image(url).format == "JPEG"


def test_local_urls_are_as_tts_writes_them():
    assert local_url(PureWindowsPath(r"C:\My Games\a.png")) == r"file:///C:\My Games\a.png"
    assert local_url(PurePosixPath("/home/me/a b.png")) == "file:////home/me/a b.png"


def test_hosted_images(pnp, plain):
    plain(numbered(2))
    assert "Other players cannot see" in pnp("export", "tts", *SMALL).stdout
    assert "cannot see" not in pnp("export", "tts", *SMALL, "--base-url", "https://example.com/a").stdout
    table = Table("output/test/tts")
    base, _, name = table.sheet(table.cards[0])["FaceURL"].rpartition("/")
    assert base == "https://example.com/a" and Path("output/test/tts", name).is_file()


@pytest.mark.parametrize(
    "url", ["example.com/a", "ftp://example.com", "https://example.com/a?dl=0", "http://["]
)
def test_an_address_that_no_name_can_follow_is_wrong_usage(pnp, url):
    assert pnp("export", "tts", "--base-url", url).status == 2


def test_installing_keeps_earlier_images_and_everything_else(export, put):
    put("Saved Objects/test.json", "mine")
    export("tts", numbered(2), *SMALL, "--install-dir", "Saved Objects")
    before = contents("Saved Objects")
    for colour in (RED, GREEN):
        export("tts", numbered(2, border=colour), *SMALL, "--install-dir", "Saved Objects")
    after, table = contents("Saved Objects"), Table("Saved Objects/test")
    changed = {name for name, data in before.items() if after[name] != data}
    assert changed == {"test/test.json", "test/test.png", "test/.pnp-export"}
    assert "Saved Objects" in table.sheet(table.cards[0])["FaceURL"]
    assert colour_of(table.face(table.cards[0])) == GREEN


def test_installing_spares_an_object_that_was_saved_over_ours(export, pnp, put):
    export("tts", numbered(2), *SMALL, "--install-dir", "saved")
    put("saved/test/test.json", "with my scripts")
    before = contents(".")
    assert pnp("export", "tts", "--json", "--install-dir", "saved").codes == ["file-in-the-way"]
    assert contents(".") == before


def test_install_finds_the_games_own_folder(pnp, plain, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert data_folder("darwin") == tmp_path / "home/Library/Tabletop Simulator"
    assert data_folder("linux") == tmp_path / "home/.local/share/Tabletop Simulator"
    assert data_folder("win32").parts[-2:] == ("My Games", "Tabletop Simulator")
    if not data_folder().is_relative_to(tmp_path):
        pytest.skip("this system's Documents folder cannot be moved for a test")
    plain(numbered(2))
    assert pnp("export", "tts", "--json", "--install").codes == ["tts-not-found"]
    assert not Path("output").exists()
    data_folder().mkdir(parents=True)
    installed = pnp("export", "tts", "--json", "--install", *SMALL).deck["installed"]
    assert (data_folder() / "Saves/Saved Objects/test/test.json").as_posix() in installed


def test_a_fault_in_the_rulebook_stops_the_export(pnp, plain, put):
    plain(numbered(2))
    put("rulebook.md", "# Rules\n\n![A map](nowhere.png)\n")
    assert pnp("export", "tts", "--json").codes == ["missing-art"]
    assert not Path("output").exists()


@pytest.mark.parametrize(("paper", "printed"), [("letter", "letter"), ("80x110mm", "a5")])
def test_the_rulebook_is_the_one_that_is_built(export, pnp, put, paper, printed):
    put("rulebook.md", "# Rules\n\nDraw a card.\n")
    [book] = export("tts", numbered(2), *SMALL, print={"paper": paper}).glob("rulebook-*.pdf")
    pnp("build")
    assert book.read_bytes() == Path(f"output/test/rulebook-{printed}.pdf").read_bytes()


def test_a_game_and_its_expansion_have_their_own_sheet_keys(pnp, put):
    for name in ("game", "expansion"):
        put(f"{name}/deck.yaml", {"name": name, "cards": [{"name": name}]})
    pnp("export", "tts", "game", "expansion", *SMALL)
    [one], [other] = (Table(f"output/{name}/tts").cards for name in ("game", "expansion"))
    assert one["CardID"] != other["CardID"]


def test_a_folder_may_start_with_a_tilde_that_is_nobodys_home(export, monkeypatch, tmp_path):
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    export("tts", numbered(2), *SMALL, "--install-dir", "~saved")
    assert len(Table("~saved/test").cards) == 2
