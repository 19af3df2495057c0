"""Each element, measured on a card of 60 x 80 mm."""

import math

import pytest
from pytest import approx

from tests.measure import BLUE, GREEN, RED
from tests.samples import square


def rect(fill=RED, **settings):
    return {"rect": {"fill": fill, **settings}}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"box": "safe"}, (3, 3, 57, 77)),
        ({"box": {"x": "1cm", "y": "1in", "width": "50%", "height": "72pt"}}, (10, 25.4, 40, 50.8)),
        ({"box": [5, 6, 7, 8]}, (5, 6, 12, 14)),
        ({"right": 5, "bottom": 10, "width": 20, "height": "25% - 5mm"}, (35, 55, 55, 70)),
        ({"box": "safe", "inset": "1mm 2mm"}, (5, 4, 55, 76)),
        ({"x": "{{ cost * 2 }}mm", "right": 10, "y": 10, "height": "{{ cost }}0%"}, (6, 10, 50, 34)),
    ],
)
def test_geometry(draw, settings, expected):
    assert draw([rect(**settings)], {"cost": 3}).box_of(RED) == approx(expected, abs=0.15)


@pytest.mark.parametrize(
    ("kind", "settings", "area"),
    [
        ("ellipse", {"fill": RED}, math.pi * 20 * 10),
        ("rect", {"fill": RED, "radius": 5}, 800 - (4 - math.pi) * 25),
        ("polygon", {"fill": RED, "points": "0 0, 100% 0, 50% 100%"}, 400),
        ("line", {"stroke": RED, "stroke_width": 4}, 160),
        ("line", {"stroke": RED, "stroke_width": 4, "dash": "5mm 5mm"}, 80),
    ],
)
def test_shapes(draw, kind, settings, area):
    assert draw([{kind: {"box": [10, 10, 40, 20], **settings}}]).magnified().area_of(RED) == approx(
        area, rel=0.03
    )


def test_gradients_and_their_alpha(draw):
    page = draw([rect({"colours": [RED, BLUE], "angle": 90}, box="bleed")])
    assert page.colour_at(30, 10) == approx((128, 0, 128), abs=3) and page.colour_at(1, 70)[0] > 230
    page = draw(
        [
            rect(GREEN, box="bleed"),
            rect({"colors": ["{{ border }}", "#ff000000"], "radial": True}, box=[10, 20, 40, 40]),
        ],
        {"border": RED},
    )
    assert page.colour_at(40, 40) == approx((128, 80, 0), abs=4)


def test_a_group_fades_as_one_and_clips_and_turns(draw):
    children = [rect(RED), rect(BLUE, x=-50, width=200)]
    page = draw([{"group": {"box": [10, 10, 40, 20], "opacity": 0.5, "clip": True, "children": children}}])
    assert page.box_of("#8080ff", tolerance=3) == approx((10, 10, 50, 30), abs=0.2)
    page = draw([{"group": {"box": [10, 10, 20, 40], "rotate": 90, "children": [rect(width=5)]}}])
    assert page.box_of(RED) == approx((10, 10, 30, 15), abs=0.2)


def test_a_column_shares_out_its_spare_room(draw):
    children = [
        rect(RED, height=10),
        rect(GREEN, grow=1),
        rect("black", height=9, when="text"),
        rect(BLUE, grow=2, width=20),
    ]
    page = draw(
        [{"column": {"box": [4, 4, 52, 48], "padding": 2, "gap": 2, "align": "center", "children": children}}]
    )
    assert page.box_of(RED) == approx((6, 6, 54, 16), abs=0.15)
    assert page.box_of(GREEN) == approx((6, 18, 54, 28), abs=0.15)
    assert page.box_of(BLUE) == approx((20, 30, 40, 50), abs=0.15)


def test_art_gives_way_to_text_but_does_not_vanish(draw, put):
    put("a.svg", square(RED))
    children = [{"image": {"src": "a.svg", "grow": 1}}, {"text": {"value": "{{ text }}", "min_size": 6}}]
    short, long = (
        draw([{"column": {"box": "safe", "children": children}}], {"text": "word " * n}) for n in (5, 200)
    )
    assert short.box_of(RED).height == approx(54, abs=0.2)
    assert 11 < long.box_of(RED).height < 25 and long.text.count("word") == 200


def test_repeat_takes_a_number_and_a_row_wraps(draw):
    pips = {"repeat": {"for": "cost", "children": [rect(width=10, height=10)]}}
    page = draw([{"row": {"box": [5, 5, 50, 50], "gap": 2, "wrap": True, "children": [pips]}}], {"cost": 6})
    assert page.area_of(RED) == approx(600, rel=0.03)
    assert page.box_of(RED) == approx((5, 5, 51, 27), abs=0.15)


def test_what_does_not_fit_its_row_is_an_error(lint):
    pips = {"repeat": {"for": "cost", "children": [rect(width=10)]}}
    outcome = lint(
        [{"name": "A", "cost": 5}, {"name": "B", "cost": 6}], [{"row": {"box": "safe", "children": [pips]}}]
    )
    assert [(finding["code"], finding["card"]) for finding in outcome.problems] == [("no-room", "B")]


def test_repeat_takes_rows(draw):
    each = {
        "repeat": {"for": "moves", "as": "move", "children": [{"text": "{{ loop.index }}. {{ move.name }}"}]}
    }
    page = draw(
        [{"column": {"box": "safe", "children": [each]}}], {"moves": [{"name": "Bite"}, {"name": "Run"}]}
    )
    assert page.text == "1. Bite 2. Run"


def test_lengths_scale_from_the_size_that_a_layout_was_designed_for(draw):
    layout = "designed_for: 30x40mm\nelements: [{rect: {box: [5, 5, 10, 10], fill: red}}]"
    assert draw(layout).box_of(RED) == approx((10, 10, 30, 30), abs=0.15)


@pytest.mark.parametrize(
    ("elements", "code", "advice"),
    [
        ([{"txet": {}}], "unknown-key", "'text'"),
        ([{"text": {"algin": "left"}}], "unknown-key", "'align'"),
        ([{"text": {"align": "lfet"}}], "bad-value", "'left'"),
        ([{"text": {"value": "a", "box": "safe", "font": "Fredoca"}}], "missing-font", "'Fredoka'"),
        ([rect("gren")], "bad-value", "'green'"),
        ([rect(width="-3mm")], "bad-value", "0 or more"),
        ([rect({"colours": [RED, BLUE], "stops": [0.5]}, box="bleed")], "bad-value", "one stop for each"),
        ([{"polygon": {}}], "missing-key", "points"),
        (["rect"], "bad-value", "keys and values"),
        ([{"rect": {}, "text": {}}], "bad-layout", "its kind"),
        ([rect(style="fancy")], "bad-layout", "no style"),
    ],
)
def test_a_fault_in_a_layout_names_its_line_and_the_remedy(lint, elements, code, advice):
    [finding] = lint(elements=elements).problems
    assert (finding["code"], finding["file"].endswith("own.yaml")) == (code, True)
    assert finding["line"] in (2, 3, 4) and advice in finding["message"]


def test_a_bad_value_from_a_card_names_the_card_s_line(lint):
    [finding] = lint(
        [{"name": "A", "hue": "red"}, {"name": "B", "hue": "rde"}], [rect("{{ hue }}", box="bleed")]
    ).problems
    assert (finding["file"], finding["line"], finding["card"]) == ("deck.yaml", 7, "B")
