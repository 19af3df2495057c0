import re
from pathlib import Path

import pytest
from pytest import approx

from tests.measure import BLUE, RED, Pdf

COINS = [{"name": "Coin", "count": 30, "border": RED}]


@pytest.fixture
def boxes(pnp, deck):
    def run(tokens=COINS, options="", codes=(), **settings):
        settings = {"format": 2, "box": True, "back": {"border": BLUE}, **settings}
        deck([{"name": "One", "count": 50}], tokens=tokens, **settings)
        outcome = pnp("build", "--json", *options.split())
        assert (outcome.status, outcome.codes) == (0, list(codes)), outcome.stdout
        return {Path(file).stem: Pdf(file) for file in outcome.deck["files"] if "box" in Path(file).stem}

    return run


def inside(pdf):
    return [float(side) for side in re.search(r"([\d.]+) x ([\d.]+) x ([\d.]+) mm inside", pdf.text).groups()]


def test_tokens_get_a_box_that_shows_them(boxes):
    found = boxes()
    [page] = found["token-box-a4"]
    # 12 coins lie in a layer: 3 layers of 2 mm, a quarter more for looseness, and 1.5 mm of play.
    assert inside(page) == [62.7, 88.1, 9]
    # Two sides and the bleed at each end. The tab is grey, and starts 1 mm after the back.
    assert page.box_of(BLUE).width == approx(2 * (62.7 + 9) + 3 + 3, abs=0.4)
    assert page.text.count("30 tokens") == 6 + 1 and page.area_of(RED) > 2 * 20 * 20
    assert inside(found["box-a4"]) == [65, 90.4, 18]


@pytest.mark.parametrize("size", ["20mm", "75mm"])
def test_inside_it_goes_in_with_the_cards(boxes, size):
    found = boxes([{"name": "Coin", "count": 4, "size": size}], token_box="inside")
    small, large = inside(found["token-box-a4"]), inside(found["box-a4"])
    assert min(small[:2]) > float(size[:2])
    # Walls of 0.4 mm, and 1.5 mm of play.
    assert large == approx([small[0] + 2.3, small[1] + 2.3, small[2] + 2.3 + 50 * 0.33], abs=0.11)
    assert "50 cards and 4 tokens" in found["box-a4"].text


def test_many_tokens_share_several_boxes_that_fit_the_paper(boxes):
    pdf = boxes([{"name": "Coin", "count": 240}])["token-box-a4"]
    # 20 layers of 2.5 mm.
    assert (len(pdf), inside(pdf)[2]) == (2, 25 + 1.5)


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ({"format": 1}, ["box-a4"]),
        ({"token_box": "none"}, ["box-a4"]),
        ({"box": False}, []),
        ({"box": False, "token_box": "apart"}, ["token-box-a4"]),
        ({"game_box": True}, ["box-a4", "game-box-a4"]),
        ({"game_box": True, "token_box": "apart"}, ["token-box-a4", "box-a4", "game-box-a4"]),
        ({"tokens": [], "token_box": "inside"}, ["box-a4"]),
    ],
)
def test_which_decks_get_one(boxes, settings, files):
    assert list(boxes(**settings)) == files


def test_one_that_outgrows_the_paper_is_drawn_for_a_larger(boxes):
    boxes()
    found = boxes([{"name": "Tile", "size": "150mm"}], codes=["box-too-large"])
    assert list(found) == ["token-box-a3", "box-a4"] and not Path("output/test/token-box-a4.pdf").exists()


def test_low_ink_reaches_it(boxes):
    [page] = boxes(options="--low-ink")["token-box-a4"]
    assert page.area_of(BLUE) < 500 and "30 tokens" in page.text


def test_inside_needs_a_tuck_box(lint):
    assert lint([{"name": "One"}], format=2, tokens=COINS, token_box="inside").codes == ["missing-key"]
