import re

import pytest
from pytest import approx

from tests.measure import BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW, Pdf

CARDS = [{"name": "One", "count": 50}]
COLOURS = {"top": RED, "lid-side": GREEN, "lid-end": BLUE}
COLOURS |= {"bottom": YELLOW, "tray-side": MAGENTA, "tray-end": CYAN}


@pytest.fixture
def build(pnp, deck):
    def run(game_box=True, options="", cards=CARDS, **settings):
        deck(cards, format=2, game_box=game_box, **settings)
        return pnp("build", *options.split())

    return run


@pytest.fixture
def coloured(put):
    rects = [
        {"rect": {"box": "bleed", "fill": fill, "when": f"panel == '{name}'"}}
        for name, fill in COLOURS.items()
    ]
    put("layouts/game-box.yaml", {"elements": rects})


def sheets(outcome):
    assert (outcome.status, outcome.codes) == (0, []), outcome.stdout
    assert outcome.deck["files"][-1].endswith("game-box-a4.pdf")
    return list(Pdf(outcome.deck["files"][-1]))


def inside(outcome):
    return [float(side) for side in re.search(r"(\d+) x (\d+) x (\d+) mm inside", outcome.stdout).groups()]


@pytest.mark.parametrize(("wall", "extra"), [({}, 6 * 0.4 + 1), ({"wall": "1mm"}, 6 * 1 + 1)])
def test_the_tray_has_the_stated_size_and_the_lid_goes_over_it(build, coloured, wall, extra):
    lid, tray = sheets(build({"size": "120x80x32mm", **wall}, "--json"))
    floor, top = tray.box_of(YELLOW), lid.box_of(RED)
    assert (floor.width, floor.height) == approx((120, 80), abs=0.4)
    assert (top.width, top.height) == approx((120 + extra, 80 + extra), abs=0.4)
    assert tray.box_of(MAGENTA).height == approx(80 + 2 * 32, abs=0.4)
    assert tray.box_of(CYAN).width == approx(120 + 2 * 32, abs=0.4)
    # The lid is three quarters as deep.
    assert lid.box_of(GREEN).height == approx(top.height + 2 * 24, abs=0.4)
    assert all(words in tray.text for words in ("Score", "Glue", "rims", "120 x 80 x 32 mm", "50 mm"))


def test_the_walls_read_upright_once_it_is_folded(build, put):
    head = {"when": "'-' in panel", "x": 0, "y": 0, "width": "100%", "height": "5mm", "fill": RED}
    put("layouts/game-box.yaml", {"elements": [{"rect": head}]})
    lid, tray = sheets(build({"size": "120x80x20mm"}, "--json", lint={"ignore": ["short-bleed"]}))
    # A wall's head is beside the top of the lid, and at the rim of the tray.
    assert (lid.box_of(RED).width, lid.box_of(RED).height) == approx((123.4 + 10, 83.4 + 10), abs=0.4)
    assert (tray.box_of(RED).width, tray.box_of(RED).height) == approx((120 + 40, 80 + 40), abs=0.4)


def test_it_is_sized_for_the_cards_or_their_tuck_box(build):
    # 88.9 x 63.5 mm, with four walls of 0.4 mm and 2 mm of play. It is never under 20 mm deep.
    assert inside(build()) == [93, 68, 20]
    assert inside(build({"sleeved": True})) == [96, 71, 33]
    # The tuck box is 90.4 x 65 x 51.5 mm inside.
    assert inside(build(box={"stack": "50mm"})) == [95, 70, 55]


def test_folded_cards_and_a_token_box_take_more_room(build):
    # 50 cards of two layers are 33 mm deep, in a pile of up to 33.66 mm, with 2 mm of play.
    assert inside(build(print={"backs": "fold"})) == [93, 68, 36]
    # The tuck box is 18 mm deep inside, and the token box in it 6.8 mm outside.
    assert inside(build(tokens=[{"name": "Coin"}], box=True, token_box="inside")) == [95, 70, 28]
    # Apart, it is as large as a card, and lies beside the cards.
    long, short, _ = inside(build(tokens=[{"name": "Coin"}], token_box="apart"))
    assert long * short > 2 * 63.5 * 88.9


@pytest.mark.parametrize(
    ("size", "floor", "words"),
    [
        ("280x200mm", [284, 204], "inside."),
        ("400x280mm", [284, 204], "Map folded in half"),
        ("500mm", [254, 254], "Map folded in quarters"),
    ],
)
def test_a_large_board_is_folded(build, size, floor, words):
    outcome = build(boards=[{"name": "Map", "size": size}])
    assert inside(outcome)[:2] == floor
    assert words in outcome.stdout


def test_there_is_room_for_everything_and_that_size_can_be_stated(build):
    parts = {
        "tokens": [{"name": "Coin", "count": 200}],
        "dice": [{"name": "D6", "faces": [1, 2, 3, 4, 5, 6], "count": 10}],
        "standees": [{"name": "Hero", "count": 6}],
    }
    width, height, depth = inside(build(**parts))
    assert width * height * depth > 50 * 88.9 * 63.5 * 0.33 + 200 * 800 + 10 * 16**3 + 6 * 25 * 40 * 22
    assert build({"size": f"{width}x{height}x{depth}mm"}, "--json", **parts).codes == []
    tight = build({"size": "100x70x25mm"}, "--json", **parts)
    assert (tight.status, tight.codes) == (0, ["box-too-small"])


def test_a_long_tuck_box_lies_on_its_side(build):
    # Outside, it is 91.2 x 65.8 x 82.3 mm.
    assert inside(build(options="--paper a3", box={"stack": "80mm"})) == [95, 86, 68]
    assert build({"size": "100x90x70mm"}, "--json --paper a3", box={"stack": "80mm"}).codes == []


@pytest.mark.parametrize(
    ("size", "count", "codes"),
    [("68x40x90mm", 110, []), ("68x40x90mm", 111, ["box-too-small"]), ("93x40x65mm", 110, [])],
)
def test_cards_stand_on_edge_in_a_narrow_box(build, size, count, codes):
    # Between the tabs and hems there are 36.4 mm, for 110 cards of 0.33 mm.
    outcome = build({"size": size}, "--json", [{"name": "One", "count": count}])
    assert (outcome.status, outcome.codes) == (0, codes)


@pytest.mark.parametrize(
    ("paper", "floor"), [("a4", [153, 112]), ("letter", [153, 112]), ("a5", [109, 78]), ("a3", [214, 153])]
)
def test_it_holds_a_quarter_of_the_rulebook_on_the_manifests_paper(build, put, paper, floor):
    put("rulebook.md", "Play a card.")
    outcome = build(print={"paper": paper})
    assert inside(outcome)[:2] == floor
    assert "rulebook folded in quarters" in outcome.stdout and "box-too-small" not in outcome.text


def test_the_rulebook_is_folded_as_the_one_that_is_printed_has_to_be(build, put):
    put("rulebook.md", "Play a card.")
    stated = {"size": "230x160x40mm"}
    assert "rulebook folded in half" in build(stated).stdout
    assert "rulebook folded in quarters" in build(stated, "--paper a3").stdout
    assert "folded" not in build(stated, "--paper a5").stdout


@pytest.mark.parametrize(("lines", "options"), [(1, "--paper a3"), (2500, "")])
def test_a_rulebook_that_outgrows_the_box_is_reported(build, put, lines, options):
    put("rulebook.md", "Play a card.\n\n" * lines)
    outcome = build({"size": "153x112x13mm"} if lines > 1 else True, f"--json {options}")
    assert (outcome.status, outcome.codes) == (0, ["box-too-small"])
    assert "no room for a rulebook" in outcome.stdout


def test_a_net_that_is_larger_than_the_paper_is_tiled_at_true_size(build, coloured):
    pages = sheets(build({"size": "220x200x20mm"}, "--json"))
    tiles = [page for page in pages if "The box's tray" in page.text and "on one side, and" not in page.text]
    assert len(tiles) == 2
    first, second = (page.box_of(YELLOW) for page in tiles)
    # They share the overlap of 10 mm, and each has 1.5 mm of bleed.
    assert first.width + second.width == approx(220 + 10 + 3, abs=0.5)
    assert first.height == approx(200, abs=0.4)


def test_low_ink_leaves_the_box_white(build):
    assert sheets(build({"border": BLUE}, "--json"))[0].area_of(BLUE) > 5000
    assert sheets(build({"border": BLUE}, "--json --low-ink"))[0].area_of(BLUE) < 500


def test_a_game_without_cards_has_a_box(build):
    _, tray = sheets(build(True, "--json", [], tokens=[{"name": "Coin", "count": 9}]))
    assert "9 tokens" in tray.text


@pytest.mark.parametrize(
    ("game_box", "board", "code", "words"),
    [
        ({"size": "200x200x40mm"}, "500mm", "box-too-small", "Map (500 x 500 mm), even folded in quarters"),
        ({"size": "80x60x40mm"}, "50mm", "box-too-small", "cannot hold the cards"),
        ({"size": "200x200mm"}, "50mm", "bad-value", "220x160x45mm"),
        ({"size": "200x200x4mm"}, "50mm", "bad-value", "too small to fold"),
        ({"size": "40x40x4in"}, "50mm", "limit-exceeded", "the limit is 700"),
        ({"wall": "4mm"}, "50mm", "limit-exceeded", "0.4mm is usual"),
        (True, "1500x400mm", "limit-exceeded", "Map would need a box"),
        ({"sleved": True}, "50mm", "unknown-key", "sleeved"),
        ({"orientation": "portrait"}, "50mm", "unknown-key", "higher than it is wide"),
        ({"text": "Long. " * 900}, "50mm", "text-overflow", "Two-part box"),
    ],
)
def test_a_box_that_cannot_be_made_is_an_error(build, game_box, board, code, words):
    outcome = build(game_box, "--json", boards=[{"name": "Map", "size": board}])
    assert (outcome.status, set(outcome.codes)) == (1, {code})
    assert words in outcome.stdout
