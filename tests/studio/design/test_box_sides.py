"""The sides of the tuck box are designed as cards are."""

from pathlib import Path

import pytest
from pytest import approx

from pnp.pipeline import check, load
from pnp.project.project import Project

MANIFEST = "name: Wolves\nbox: true  # for the fair\ncards: [{name: One, count: 60}]\n"
LONG_TABLE = "tables:\n  moves:\n" + "".join(f"    - {{Move: Step {n}, Cost: {n}}}\n" for n in range(60))


def built():
    project = Project(Path("deck.yaml"))
    return check(load(project), project)


@pytest.mark.parametrize(
    "more",
    ["", "orientation: landscape\n", f"reference: [{{name: Aid, table: moves, count: 4}}]\n{LONG_TABLE}"],
)
def test_each_side_is_listed_and_has_the_size_that_is_printed(put, studio, more):
    put("deck.yaml", MANIFEST + more)
    tab, panels = studio(), built().box.panels.panels
    listed = [each["id"] for each in tab.view("design-cards") if each["kind"] == "box"]
    assert sorted(listed) == sorted(f"pnp.box.{name}" for name in panels)
    for name, face in panels.items():
        trim = tab.view("design-canvas", card=f"pnp.box.{name}", back=False)["zones"]["trim"]
        size = face.size.turned() if face.landscape else face.size
        assert (trim["width"], trim["height"]) == approx(size)


def test_what_is_added_to_one_side_is_on_no_other(put, designer):
    put("deck.yaml", MANIFEST)
    before = built().box.panels.panels
    lid = designer("pnp.box.lid")
    offered = [each["expression"] for each in lid.tab.view("design-additions", **lid.side)["columns"]]
    assert offered == ["name", "subtitle", "text", "art", "emblem", "contents", "playing_time"]
    lid.do("add", kind="ellipse")
    assert "panel == 'lid'" in Path("layouts/box.yaml").read_text()
    after = built().box.panels.panels
    assert [name for name in after if len(after[name].items) > len(before[name].items)] == ["lid"]


@pytest.mark.parametrize("box", ["true", "{sleeved: true}"])
def test_the_box_can_start_from_a_blank_layout(put, designer, box):
    put("deck.yaml", MANIFEST.replace("true", box))
    front = designer("pnp.box.front")
    assert front.tab.view("design-layouts", **front.side)["reach"] == "deck"
    front.do("new-layout", name="Carton", reach="deck", is_copy=False)
    assert front.names() == ["background"]
    assert "designed_for" not in Path("layouts/carton.yaml").read_text()
    assert "# for the fair" in Path("deck.yaml").read_text()
    box_now = built().deck.box
    assert (box_now.fields["layout"].text, box_now.sleeved) == ("carton", box != "true")


def test_a_finding_leads_to_the_side_that_has_it(put, designer):
    put("deck.yaml", MANIFEST.replace("true", "{text: " + "Far too many words. " * 200 + "}"))
    back = designer("pnp.box.back")
    finding = next(each for each in back.tab.checked()["findings"] if each["code"] == "text-overflow")
    about = {name: finding[name] for name in ("code", "message", "place")}
    found = back.tab.view("design-culprit", cards=finding["card_ids"], **about)
    assert (found["card"], found["keys"]) == ("pnp.box.back", [back.key("text")])
