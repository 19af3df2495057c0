"""Blank and zero values, and settings that meet one another, on a card of 60 x 80 mm."""

import pytest
from pytest import approx

from tests.measure import BLUE, RED

BLANK = {"text": "{{ text }}"}
NO_PIPS = {"repeat": {"for": 0, "children": [{"rect": {"width": 4, "fill": BLUE}}]}}
LONG = [{"Key": f"long{n}x"} for n in range(40)]


def within(kind, *children, **settings):
    return [{kind: {"box": [10, 10, 40, 60], "children": list(children), **settings}}]


@pytest.mark.parametrize(
    "elements",
    [
        [{"column": {"bottom": 4, "fill": RED, "stroke": RED, "children": [BLANK]}}],
        [{"row": {"right": 4, "height": 6, "fill": RED, "children": [NO_PIPS]}}],
        [{"group": {"right": 4, "bottom": 4, "children": [{"ellipse": {"fill": RED}}, BLANK]}}],
        within("column", {"row": {"height": 6, "fill": RED, "children": [NO_PIPS]}}, align="centre"),
        [{"rect": {"box": "safe", "stroke": RED, "stroke_width": "{{ 1 - 1 }}"}}],
        [{"text": {"box": "safe", "value": "Rim", "outline": RED, "outline_width": 0}}],
    ],
)
def test_what_is_empty_or_zero_leaves_no_trace(draw, elements):
    assert draw(elements).magnified().area_of(RED) == 0


def test_a_shape_held_by_one_edge_fills_the_rest(draw):
    page = draw([{"group": {"bottom": 30, "right": 20, "children": [{"rect": {"fill": RED}}]}}])
    assert page.box_of(RED) == approx((0, 0, 40, 50), abs=0.15)


def test_a_line_runs_across_a_centred_column(draw):
    page = draw(within("column", {"line": {"stroke": RED, "stroke_width": 2}}, align="centre"))
    assert page.box_of(RED) == approx((10, 10, 50, 12), abs=0.15)


def test_sideways_text_takes_only_its_height_from_a_row(draw):
    label = {"text": {"value": "Legendary creature", "rotate": 270, "size": "5mm", "line_height": 1}}
    page = draw(within("row", label, {"rect": {"fill": RED, "grow": 1}}))
    assert page.box_of(RED) == approx((15, 10, 50, 70), abs=0.15)


def test_a_group_makes_room_for_where_its_children_stand(draw):
    group = {"group": {"children": [{"rect": {"y": 6, "height": 4, "fill": BLUE}}]}}
    page = draw(within("column", group, {"rect": {"height": 5, "fill": RED}}))
    assert page.box_of(RED).top == approx(20, abs=0.15)


@pytest.mark.parametrize(
    ("kind", "child", "codes"),
    [
        ("column", {"rect": {"fill": RED}}, ["no-room"]),
        ("column", {"row": {"children": [{"ellipse": {"width": 5, "fill": RED}}]}}, ["no-room"]),
        ("row", {"line": {}}, ["no-room"]),
        ("row", {"line": {"points": "50% 0, 50% 100%"}}, []),
        ("row", {"rect": {"fill": RED, "width": 0}}, []),
        ("row", {"rect": {}}, []),
        ("column", {"rect": {"box": "safe", "height": 5, "fill": RED}}, ["bad-layout"]),
        ("group", {"rect": {"box": "safe", "height": 5, "fill": RED}}, []),
    ],
)
def test_a_child_that_would_not_show_as_written_is_an_error(lint, kind, child, codes):
    assert lint(elements=within(kind, child)).codes == codes


def test_a_repeat_over_something_false_draws_nothing(draw):
    repeats = [{"repeat": {"for": each, "children": [{"text": "Pip"}]}} for each in ("1 > 2", "rare")]
    assert draw(within("column", *repeats), {"rare": "no"}).text == ""


def test_a_named_value_never_keeps_a_loops_first_item(lint, draw):
    layout = """
        let: {double: "{{ %s * 2 }}"}
        elements: [{text: {box: safe, value: "{%% for %s in [1, 2] %%}{{ double }}{%% endfor %%}"}}]
    """
    assert lint(elements=layout % ("item", "item")).codes == ["unknown-field"]
    assert draw(layout % ("cost", "cost"), {"cost": 4}).text == "88"


@pytest.mark.parametrize(
    "heir", ["{change: {id: one, x: 30}}", "{rect: {id: one, style: square, x: 30, fill: red}}"]
)
def test_one_measure_overrides_that_of_an_inherited_box(draw, put, heir):
    square = {"box": [5, 5, 10, 10]}
    elements = [{"rect": {"id": "one", "fill": RED, **square}}]
    put("layouts/parent.yaml", {"styles": {"square": square}, "elements": elements})
    assert draw(f"extends: parent\nelements: [{heir}]").box_of(RED) == approx((30, 5, 40, 15), abs=0.15)


@pytest.mark.parametrize("order", [("short", "long"), ("long", "short")])
def test_the_longest_table_runs_on_and_the_others_repeat(build, put, order):
    put("layouts/aid.yaml", {"elements": within("column", *({"table": name} for name in order))})
    tables = {"short": [{"Key": "first"}, {"Key": "second"}], "long": LONG}
    text = build(tables=tables, reference=[{"name": "Aid", "layout": "aid"}]).text
    assert all(text.count(row["Key"]) == 1 for row in LONG)
    assert text.count("first") == text.count("second") == text.count("Key") / 2 > 1


def test_the_rest_of_a_table_may_not_be_left_out(lint, put):
    put(
        "layouts/aid.yaml",
        {"elements": [{"table": {"box": "safe", "rows": "long", "when": "pnp.page == 1"}}]},
    )
    assert lint(tables={"long": LONG}, reference=[{"name": "Aid", "layout": "aid"}]).codes == [
        "text-overflow"
    ]


def test_a_heading_may_hold_a_comma(draw):
    table = {"table": {"box": "safe", "rows": "shop", "columns": ["Cost, gold", "Item"]}}
    page = draw([table], tables={"shop": [{"Item": "Axe", "Note": "Sharp", "Cost, gold": 3}]})
    assert page.text == "Cost, gold Item 3 Axe"


def test_backs_that_show_one_table_keep_their_own_borders(build):
    cards = [{"name": colour, "border": colour} for colour in (RED, BLUE)]
    _, back = build(cards, back={"table": "facts"}, tables={"facts": [{"A": 1}]}, options="--bleed 0")
    assert back.area_of(RED) == approx(back.area_of(BLUE), rel=0.05) and back.area_of(BLUE) > 500


def test_every_view_of_a_card_has_its_id_and_count(build, put):
    put(
        "layouts/rear.yaml",
        {"elements": [{"text": {"box": "safe", "value": "{{ front.count }} {{ rows('cards').id }}"}}]},
    )
    assert "1 one" in build(back={"layout": "rear"})[1].text
