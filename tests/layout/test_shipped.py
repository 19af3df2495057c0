"""The layouts that every deck gets unless it names its own."""

from itertools import product

import pytest

from pnp.model.units import CARD_SIZES
from tests.measure import BLUE, RED
from tests.samples import square

PARTS = {
    "name": "Fireball",
    "type": "Spell",
    "text": "Deal **3** damage to a rival.",
    "art": "a.svg",
    "cost": "2",
    "draft": True,
}
MIXES = [
    {name: PARTS[name] for name, used in zip(PARTS, choice, strict=True) if used}
    for choice in product((1, 0), repeat=6)
][:-4]


@pytest.mark.parametrize(
    "stock",
    [
        *({"size": size} for size in CARD_SIZES),
        {"orientation": "landscape"},
        {"size": "80mm", "shape": "circle"},
        {"size": "80mm", "shape": "hex"},
    ],
    ids=str,
)
def test_any_mix_of_fields_is_sound_on_any_stock(lint, put, stock):
    put("a.svg", square(RED))
    assert lint(MIXES, **stock).problems == []


@pytest.mark.parametrize("border", ["white", "black", "yellow", "#808080", "#d9730d", "navy"])
def test_any_border_colour_is_sound(lint, put, border):
    put("a.svg", square(RED))
    assert lint(MIXES, border=border, back={"border": border}).problems == []


@pytest.mark.parametrize("number", [3, 12, 30])
def test_the_default_face_shows_every_field_of_the_designer_s_own(build, number):
    own = {f"Stat {n}": n for n in range(number)} | {"Flavour": "A long line that needs room of its own."}
    words = build([{"name": "A", "text": "Rules.", "_notes": "secret", **own}]).text.replace(":", "")
    assert all(f"{label} {value}" in words for label, value in own.items()) and "secret" not in words


def test_a_back_sees_its_face_only_as_front(build, lint, put):
    put(
        "layouts/rear.yaml",
        {"elements": [{"text": {"box": "safe", "value": "[{{ name }}] {{ front.name }} {{ front.cost }}"}}]},
    )
    assert "[] Ace 3" in build([{"name": "Ace", "cost": 3}], back={"layout": "rear"})[1].text
    put("layouts/rear.yaml", {"elements": [{"text": {"box": "safe", "value": "{{ cost }}"}}]})
    assert "front.cost" in lint([{"name": "Ace", "cost": 3}], back={"layout": "rear"}).problems[0]["message"]


@pytest.mark.parametrize(
    ("value", "backs"),
    [("{{ front.name }}", "A B C"), ("{{ pnp.number }}", "1 2 3"), ("{{ text }}", "x x y")],
)
def test_neighbours_share_a_back_only_where_it_is_the_same(build, put, value, backs):
    put("layouts/rear.yaml", {"elements": [{"text": {"box": "safe", "value": value}}]})
    cards = [{"name": "A"}, {"name": "B"}, {"name": "C", "back": {"text": "y"}}]
    words = build(cards, back={"layout": "rear", "text": "x"})[1].text.split()
    assert sorted(words[-3:]) == backs.split()


def test_a_double_faced_card_has_another_s_face_as_its_back(build):
    front, back = build(
        [
            {"name": "Man", "border": RED, "back": {"card": "wolf"}},
            {"name": "Wolf", "border": BLUE, "count": 0},
        ]
    )
    assert "Wolf" in back.text and "Wolf" not in front.text and back.area_of(BLUE) > 1000


@pytest.mark.parametrize(("rows", "columns"), [(3, 2), (60, 3), (6, 14)])
def test_a_reference_card_sets_every_cell_legibly_and_runs_on(build, pnp, rows, columns):
    table = [{f"Heading{c}": f"r{r}c{c}x" for c in range(columns)} for r in range(rows)]
    pages = build(
        tables={"facts": table}, reference=[{"name": "Facts", "table": "facts"}], options="--backs none"
    )
    assert all(pages.text.count(cell) >= 1 for row in table for cell in row.values())
    assert all(pages.text.count(row["Heading1"]) == 1 for row in table)
    parts = pages.text.count("Facts")
    assert (parts > 1) == (rows * columns > 20) and pages.text.count("Heading0") >= parts
    assert parts == 1 or f"Facts ({parts}/{parts})" in pages.text
    # Digits of 7pt are about 1.6 mm high.
    assert pages[0].find("r0c1x").height > 1.5
    assert pnp("lint", "--strict").status == 0


def test_a_table_on_an_ordinary_card_may_not_run_on(lint):
    tables = {"facts": [{"A": n} for n in range(60)]}
    assert lint([{"name": "A", "table": "facts"}], layout="reference", tables=tables).codes == [
        "text-overflow"
    ]


def test_a_back_that_is_a_card_takes_no_fields_of_its_own(lint):
    wolf = {"name": "Wolf", "count": 0}
    assert lint([{"name": "Man", "back": {"card": "wolf", "text": "Howl"}}, wolf]).codes == ["unused-setting"]
    assert lint([{"name": "Man", "back": {"card": "wolf"}}, wolf], back={"text": "Howl"}).codes == []
