"""The cover page, and the pictures for the game's page."""

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pytest import approx

from pnp.model import limits
from tests.measure import BLUE, GREEN, RED

PLAIN = [{"rect": {"box": "bleed", "fill": "{{ border }}"}}]


def picture(made, name):
    with Image.open(made.folder / f"pictures/{name}.png") as image:
        return np.asarray(image.convert("RGB")).astype(int)


def mask(pixels, colour):
    return (abs(pixels - list(bytes.fromhex(colour[1:]))) < 8).all(axis=2)


def test_the_cover_lists_the_parts_the_files_and_the_credits(ember, release):
    ember(credits=["Art by **B. Painter**, CC BY 4.0"], art="{sword}")
    [cover] = release("--paper", "a4")["read-me-first-a4.pdf"]
    for expected in (
        "by A. Designer",
        "Version 1.2",
        "11 cards and 2 tokens",
        "7 × Beast",
        "the folder a4-colour, or those in a4-low-ink",
        "cards-a4.pdf 11 cards 2 Both sides, long edge",
        "rulebook-a4.pdf The rulebook 1 One side",
        "booklet-a4.pdf The rulebook, as a booklet 1 Both sides, short edge",
        "Print at 100% (actual size)",
        "Art by **B. Painter**, CC BY 4.0",
        "Icons: pnp, MIT License",
        "SIL Open Font License",
    ):
        assert expected in cover.text


def test_the_banner_makes_room_for_a_few_lines_that_would_take_a_second_page(ember, release):
    def cover(lines):
        ember(credits=[f"Helper {n}" for n in range(lines)])
        return release("--paper", "letter")["read-me-first-letter.pdf"]

    roomy, full, too_full = cover(1), cover(9), cover(30)
    assert [len(roomy), len(full), len(too_full)] == [1, 1, 2]
    usual, raised, again = (each[0].find("In the game").top for each in (roomy, full, too_full))
    assert raised < usual - 5 and again == approx(usual)


@pytest.mark.parametrize(
    ("settings", "pages", "row"),
    [
        ({"flip": "short"}, 4, "2 Both sides, short edge"),
        ({"backs": "separate"}, 4, "2 All fronts, then the backs, long edge"),
        ({"backs": "none"}, 2, "2 One side"),
        # Four to a sheet, beside their backs.
        ({"backs": "fold"}, 3, "3 One side; fold, glue, then cut"),
    ],
)
def test_it_says_how_the_manifest_has_the_backs(deck, release, settings, pages, row):
    deck([{"name": "Wolf", "count": 11}], print=settings)
    made = release("--paper", "a4")
    assert len(made["a4-colour/cards-a4.pdf"]) == pages
    assert f"cards-a4.pdf 11 cards {row}" in made["read-me-first-a4.pdf"].text


def test_it_names_the_larger_paper_that_a_box_needs(deck, release):
    deck([{"name": "Wolf", "count": 200}], box=True)
    made = release("--paper", "a4")
    assert "box-a3.pdf A box for the cards 1 One side, on card (A3)" in made["read-me-first-a4.pdf"].text
    assert "a4-colour/box-a3.pdf" in made.names


def test_a_font_of_the_decks_own_is_credited_as_its_file_has_it(deck, release):
    from pymupdf_fonts import myfont

    with open("own.ttf", "wb") as file:  # noqa: PTH123
        file.write(myfont("spacemo"))
    font = TTFont("own.ttf")
    for number, text in (
        (1, "Own Face"),
        (16, "Own Face"),
        (9, "C. Cutter"),
        (13, "Under the Apache License 2"),
    ):
        font["name"].removeNames(nameID=number)
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save("own.ttf")
    deck(fonts={"title": "own.ttf"})
    cover = release("--paper", "a4")["read-me-first-a4.pdf"]
    assert "Font: Own Face by C. Cutter, Apache License" in cover.text


def test_the_pictures_show_each_type_with_round_corners_and_a_shadow(deck, release):
    cards = [{"name": f"Wolf {n}", "type": "Beast", "border": RED} for n in range(9)]
    deck(
        [*cards, {"name": "Storm", "type": "Weather", "border": BLUE, "count": 3}],
        PLAIN,
        back={"border": GREEN},
    )
    made = release("--paper", "a4")
    cover, hand, whole = (picture(made, name) for name in ("cover-630x500", "fanned-hand", "whole-deck"))
    assert (cover.shape, hand.shape) == ((500, 630, 3), (1080, 1920, 3))
    for pixels in (cover, hand):
        cards = mask(pixels, RED) | mask(pixels, BLUE)
        assert min(mask(pixels, RED).mean(), mask(pixels, BLUE).mean()) > 0.02
        assert not (cards[[0, -1]].any() or cards[:, [0, -1]].any())

    storm = mask(whole, BLUE)
    assert mask(whole, RED).sum() / storm.sum() == approx(9, rel=0.01)
    (top, *_, bottom), (left, *_, right) = (np.flatnonzero(storm.any(axis=axis)) for axis in (1, 0))
    assert (right - left) / (bottom - top) == approx(63.5 / 88.9, abs=0.01)
    assert not storm[top + 1, left + 1]
    middle = (left + right) // 2
    assert whole[bottom + 4, middle].sum() < 0.8 * whole[bottom + 50, middle].sum()


def test_a_large_deck_is_pictured_from_first_to_last(deck, release, monkeypatch):
    monkeypatch.setattr(limits, "CARDS_IN_A_PICTURE", 4)
    deck([{"name": f"Card {n}", "border": RED if n < 6 else BLUE} for n in range(8)], PLAIN)
    whole = picture(release("--paper", "a4"), "whole-deck")
    assert mask(whole, RED).sum() / mask(whole, BLUE).sum() == approx(3, rel=0.01)


def test_a_game_with_no_cards_pictures_what_it_has(put, release):
    put("deck.yaml", {"format": 2, "name": "Dots", "tokens": [{"name": "Dot", "border": RED, "count": 5}]})
    made = release("--paper", "a4")
    assert mask(picture(made, "fanned-hand"), RED).mean() > 0.02
    assert "a4-colour/tokens-a4.pdf" in made.names


def test_it_says_how_many_can_play(deck, put, release):
    deck([{"name": "Wolf"}])
    put("rules.yaml", "players: {min: 2, max: 5}")
    assert "Players: 2 to 5" in release("--paper", "a4")["read-me-first-a4.pdf"].text
