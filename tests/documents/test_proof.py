from pathlib import Path
from random import Random

import pikepdf
import pytest
from PIL import Image
from pytest import approx

from tests.measure import BLUE, GREEN, RED, Pdf
from tests.samples import saved, svg

TRIM, SAFE = "#ff00cc", "#00bfff"
CARDS = [{"name": "Wolf", "type": "Beast", "count": 3}, {"name": "Sheep", "type": "Stock", "count": 7}]


@pytest.fixture
def proof(pnp, deck):
    def run(cards=CARDS, *options, status=0, **settings):
        deck(cards, **settings)
        outcome = pnp("proof", "--json", *options)
        assert outcome.status == status, outcome.stdout
        return Pdf(*outcome.deck["files"])

    return run


def test_each_distinct_card_is_shown_once_with_its_count_and_line(proof):
    cards = [*CARDS, {"name": "Dodo", "count": 0}]
    summary, page = pdf = proof(cards, reference=[{"name": "Aid"}])
    assert pdf.path == Path("output/test/proof.pdf")
    assert "no errors or warnings" in summary.text and "Beast 3 Stock 7" in summary.text
    assert "count of 0: Dodo" in summary.text and "Dodo" not in page.text
    for words in (
        "Wolf 3 copies · Beast deck.yaml:5",
        "Sheep 7 copies · Stock deck.yaml:8",
        "Aid 1 copy · Reference",
    ):
        assert page.text.count(words) == 1
    assert "Flagged" not in page.text


@pytest.mark.parametrize("kind", ["boards", "pads"])
@pytest.mark.parametrize(("own", "sides"), [({}, 1), ({"back": "none"}, 1), ({"back": {"text": "Night"}}, 2)])
def test_a_board_or_score_sheet_has_a_back_beside_it_only_if_one_is_printed(proof, kind, own, sides):
    _, page = proof([], format=2, **{kind: [{"name": "Map", "size": "40x60mm", **own}]})
    # A second side starts two bleeds and 2 mm after the first.
    assert page.box_of(TRIM).width == approx(40 * sides + (2 * 3.175 + 2) * (sides - 1), abs=0.4)


def test_a_card_stands_beside_its_back_with_guides(proof):
    _, page = proof([{"name": "Wolf", "border": GREEN, "back": {"border": BLUE}}], size="40x60mm")
    face, back = page.box_of(GREEN), page.box_of(BLUE)
    assert (face.width, face.height) == approx((40 + 2 * 3.175, 60 + 2 * 3.175), abs=0.3)
    assert face.right < back.left and face.top == approx(back.top, abs=0.2)
    assert page.box_of(TRIM).height == approx(60, abs=0.4)
    assert page.box_of(SAFE, 70).height == approx(60 - 2 * 3, abs=0.4)


def test_a_landscape_face_is_turned_to_be_read(proof):
    _, page = proof([{"name": "Wolf", "border": RED, "orientation": "landscape"}])
    assert page.box_of(RED).width > page.box_of(RED).height
    assert page.find("Wolf").width > page.find("Wolf").height


def test_totals_stand_beside_what_the_rules_expect(proof, put):
    put("rules.yaml", {"totals": {"type": {"Beast": 3, "Stock": {"min": 8}}}})
    summary = proof(status=1)[0].text
    assert summary.index("Stock (type) at least 8 7 ✗ differs") < summary.index("Beast (type) 3 3 ✓")
    assert "error[total-mismatch]" in summary


@pytest.mark.parametrize("fault", [{"art": "lost.png"}, {"count": "many"}, {"layout": "own"}])
def test_a_deck_with_errors_gets_its_proof_with_the_card_flagged(proof, put, fault):
    put("layouts/own.yaml", {"elements": [{"text": "{{ nothing }}"}]})
    summary, page = proof([CARDS[0], CARDS[1] | fault], status=1)
    assert "1 error" in summary.text and "Sheep:" in summary.text
    assert page.text.count("Flagged") == 1 and page.find("Flagged").top > page.find("deck.yaml:").bottom + 60


def test_a_fault_that_many_cards_share_flags_them_all(proof):
    assert (
        proof([{"name": f"Card {n}", "art": "lost.png"} for n in range(8)], status=1).text.count("Flagged")
        == 8
    )


def test_a_deck_with_no_cards_gets_a_summary(proof):
    [summary] = proof([], status=1)
    assert "error[no-cards]" in summary.text


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("80x110mm", (148, 210))])
def test_paper_and_output_can_be_chosen(proof, paper, size):
    pdf = proof(CARDS, "--paper", paper, "-o", "elsewhere")
    assert pdf.path == Path("elsewhere/test/proof.pdf")
    assert (pdf[0].width, pdf[0].height) == approx(size, abs=0.1)


def test_unknown_paper_is_wrong_usage(pnp, deck):
    deck()
    assert pnp("proof", "--paper", "huge").status == 2


def images_in(path):
    with pikepdf.open(path) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return [
            (int(each.Width), str(each.Filter), "/SMask" in each)
            for each in streams
            if each.get("/Subtype") == "/Image" and each.ColorSpace != "/DeviceGray"
        ]


@pytest.mark.parametrize("art", ["a.png", "a.svg"])
def test_paintings_are_small_jpegs_in_the_proof_alone(proof, pnp, put, art):
    put("a.png", saved(Image.frombytes("RGB", (1500, 2100), Random(1).randbytes(3 * 1500 * 2100))))
    put("a.svg", svg('<image href="a.png" width="1500" height="2100"/>', 1500, 2100))
    pdf = proof([{"name": "Wolf", "art": art}], layout="picture")
    [(width, kind, _)] = images_in(pdf.path)
    # It is shown about 60 mm wide, which at 150 dpi is 354 pixels.
    assert 310 < width < 380 and kind == "/DCTDecode" and pdf.path.stat().st_size < 200_000
    [(width, kind, _)] = images_in(pnp("build", "--json").deck["files"][0])
    assert width >= 1500 and kind == "/FlateDecode"


def test_a_picture_stays_clear_where_it_was(proof, put):
    picture = Image.new("RGBA", (1000, 1000))
    picture.paste(BLUE, (0, 0, 500, 1000))
    put("a.png", saved(picture))
    image = {"src": "a.png", "x": 0, "y": 0, "width": 40, "height": 40}
    _, page = pdf = proof(CARDS[:1], elements=[{"rect": {"fill": GREEN}}, {"image": image}], size="40x40mm")
    blue = page.box_of(BLUE)
    assert images_in(pdf.path) == [(237, "/DCTDecode", True)]
    assert page.colour_at(blue.right + 10, blue.top + 20) == approx((0, 160, 0), abs=2)
