"""Adding, reordering, grouping and deleting elements, whichever file they come from."""

import random
from pathlib import Path

import pytest
from pytest import approx

from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.lay_out import LayoutOptions
from pnp.pipeline import check, load
from pnp.project.project import Project

OWN = Path("layouts/own.yaml")
WOLF = [{"name": "One", "type": "Beast", "text": "Bite.", "Gold cost": 3}]
FREE = [
    {"rect": {"id": "a", "box": [5, 5, 10, 10], "fill": "red"}},
    {
        "ellipse": {
            "id": "b",
            "right": "10%",
            "bottom": 20,
            "width": 8,
            "height": 6,
            "fill": "blue",
            "rotate": 20,
        }
    },
    {"text": {"id": "c", "box": "safe", "value": "Hello"}},
]


def items(name):
    return Path(f"layouts/{name}.yaml").read_text().partition("elements:\n")[2]


@pytest.mark.parametrize("name", ["classic", "emblem", "tollkeepers", "token"])
def test_any_run_of_edits_leaves_the_elements_as_meant(name, shipped_sides, designer, files, refused):
    design, before, chance = designer(*shipped_sides[name]), files(), random.Random(name)
    for _ in range(10):
        elements = design.elements
        entry = chance.choice([each for each in elements if not each["standsIn"]])
        holders = [
            each
            for each in elements
            if each["holds"] and not f"{each['key']}.".startswith(f"{entry['key']}.")
        ]
        holder = chance.choice([*holders, {"key": "", "members": design.canvas["elements"]}])
        size = sum(f"{each['key']}.".startswith(f"{entry['key']}.") for each in elements)
        command = chance.choice(["reorder"] * 4 + ["duplicate", "group", "add"] + ["delete"] * (size < 3))
        arguments, growth = {
            "reorder": ({"into": holder["key"], "index": chance.randint(0, len(holder["members"]))}, 0),
            "duplicate": ({}, size),
            "group": ({"kind": "group"}, 1),
            "add": ({"kind": "ellipse", "near": entry["key"]}, 1),
            "delete": ({}, -size),
        }[command]
        try:
            keys = design.do(command, *([] if command == "add" else [entry["key"]]), **arguments)
        except refused as refusal:
            # Such as `item`, outside its repeat.
            assert "repeat" in str(refusal), (command, entry, arguments)
            continue
        assert design.canvas["fault"] is None
        assert len(design.elements) == len(elements) + growth or command == "delete"
        if command in ("reorder", "duplicate"):
            assert [each["kind"] for each in design.elements if each["key"] in keys] == [entry["kind"]]
    while design.tab.news["undo"]:
        design.tab.act("undo")
    assert files() == before


def test_lines_move_with_their_comments(deck, designer):
    first, second = "  # The name\n  - text: '{{ name }}'\n", "  - rect: {height: 3mm}  # a bar\n"
    deck(elements=f"elements:\n{first}{second}")
    assert designer().do("reorder", "name", into="", index=2) == ["1"]
    assert OWN.read_text() == f"elements:\n{second}{first}"


def test_a_shipped_layout_gets_only_the_lines_that_say_what_differs(deck, designer):
    deck(WOLF)
    design = designer()
    design.do("add", kind="line", near=design.key("title"))
    design.shift("type", taller=1)
    design.do("delete", "footer")
    design.do("reorder", "line", into=design.key("panel"), index=0)
    assert design.names("frame") == ["title", "panel"] and design.names("panel")[0] == "line"
    assert items("classic") == (
        "  - remove: footer\n  - line:\n      id: line\n      stroke_width: 0.5mm\n"
        '      height: 2mm\n      stroke: "{{ ink(border) }}"\n      before: big-title\n'
    )


def test_reaching_an_element_that_has_no_id_asks_for_no_reprint(deck, designer):
    def fingerprint():
        project = Project(Path("deck.yaml"))
        [piece] = check(load(project), project, options=LayoutOptions(fingerprints=True)).laid_out.pieces
        return piece.face.fingerprint

    deck(WOLF)
    design, printed = designer(), fingerprint()
    chip = f"{design.key('short-extras')}.0.0"
    design.shift(chip, degrees=5)
    assert fingerprint() != printed
    design.shift(chip, degrees=-5)
    assert fingerprint() == printed


@pytest.mark.parametrize("kind", ELEMENTS)
@pytest.mark.parametrize("near", ["", "text"])
def test_every_kind_of_element_shows_as_soon_as_it_is_added(kind, near, deck, put, designer, pnp):
    put(
        "art.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
    )
    deck([*WOLF, {"name": "Two", "art": "art.svg"}], tables={"prices": [{"Item": "Rope", "Price": 2}]})
    design = designer()
    offered = design.tab.view("design-additions", **design.side)["kinds"]
    assert kind in [each["kind"] for each in offered]
    before = design.canvas["side"]["picture"]
    [key] = design.do("add", kind=kind, near=near and design.key(near))
    assert design.canvas["side"]["picture"] != before and min(design.box(key)[2:]) > 1
    assert pnp("lint").status == 0


def test_text_from_a_column_is_printed(deck, designer, pnp):
    deck(WOLF, elements=[{"rect": {"box": "bleed", "fill": "black"}}])
    design = designer()
    columns = design.tab.view("design-additions", **design.side)["columns"]
    [cost] = [each for each in columns if each["label"] == "Gold cost"]
    design.do("add", kind=cost["kind"], column=cost["expression"])
    assert design.tab.news["undo"] == "Add Gold cost"
    assert pnp("lint", "--json").codes == []
    assert '"{{ gold_cost }}"' in OWN.read_text()


def test_a_new_element_is_not_hidden_by_those_after_the_selected_one(deck, designer):
    deck(WOLF)
    design = designer()
    for _ in range(2):
        design.do("add", kind="rect", near=design.key("background"))
    assert design.names() == ["background", "frame", "rectangle", "rectangle-2"]
    # 24 by 14 mm, in the middle of 63.5 by 88.9, and the second 3 mm aside
    assert design.box("rectangle-2") == approx([22.75, 40.45, 24, 14], abs=0.06)


def test_grouping_and_ungrouping_move_nothing(deck, designer):
    deck(elements=FREE)
    design = designer()
    boxes = [approx(design.box(name), abs=0.03) for name in "abc"]
    [key] = design.do("group", "a", "b", "c", kind="group")
    assert (design.names(), design.box(key)) == (["group"], approx([3, 3, 57.5, 82.9]))
    assert [design.box(name) for name in "abc"] == boxes
    assert design.do("ungroup", key=key) == ["0", "1", "2"]
    assert [design.box(name) for name in "abc"] == boxes


def test_put_in_a_row_they_line_up(deck, designer, pnp):
    deck(elements=FREE)
    design = designer()
    design.do("group", "a", "b", kind="row")
    # The second follows the first's 10 mm, and a gap of 1
    assert [design.box(name) for name in "ab"] == [approx([5, 5, 10, 10]), approx([16, 5, 8, 6])]
    assert pnp("lint").status == 0


def test_an_element_is_freed_from_its_column_where_it_is_seen(deck, designer):
    deck(WOLF, size="tarot")
    design = designer()
    was, others = design.box("text"), [approx(design.box(name), abs=0.02) for name in ("panel", "footer")]
    assert design.do("free", "title", "text") == ["2", "3"]
    assert design.box("text") == approx(was, abs=0.02)
    assert design.names("frame") == ["title-gap", "panel", "footer"]
    assert [design.box(name) for name in ("panel", "footer")] == others
    design.shift("text", down=5)
    assert design.box("text")[1] == approx(was[1] + 5, abs=0.02)


def test_a_copy_has_ids_of_its_own(deck, designer):
    deck(WOLF)
    design = designer()
    design.do("duplicate", "footer")
    assert design.names("footer-2") == ["type-2", "draft-2"]


def test_what_cannot_be_done_is_refused(deck, designer, files, refused):
    deck(WOLF)
    design, before = designer(), files()
    with pytest.raises(refused, match="inside itself"):
        design.do("reorder", "frame", into=design.key("panel"), index=0)
    with pytest.raises(refused, match="nothing can be put there"):
        design.do("reorder", "type", into=design.key("title"), index=0)
    with pytest.raises(refused, match="different groups"):
        design.do("group", "title", "type", kind="group")
    with pytest.raises(refused, match="outside its repeat"):
        design.do("free", f"{design.key('short-extras')}.0.0")
    with pytest.raises(refused, match="no table"):
        design.do("add", kind="table")
    assert files() == before


def test_a_broken_layout_still_lists_its_elements_and_can_be_mended(deck, designer):
    deck(elements=[{"rect": {"fill": "red"}}, {"circle": {}}])
    design = designer()
    assert "no element called 'circle'" in design.canvas["fault"]["message"]
    design.do("delete", "Circle")
    assert design.canvas["fault"] is None


@pytest.mark.parametrize(
    "written",
    [
        "elements: {group: {children: {rect: {id: a}}}}",
        "elements:\n- group:\n  - rect: {id: a}\n",
        "Elements:\n- Group: {Children: [{Rect: {ID: a}}]}\n",
    ],
)
def test_every_way_of_writing_a_list_can_be_added_to(written, deck, designer):
    deck(elements=written)
    design = designer()
    design.do("duplicate", "a")
    design.do("add", kind="line")
    design.do("reorder", "a", into="", index=2)
    assert [each["name"] for each in design.elements] == ["Group", "a-2", "line", "a"]
