"""pnp on a computer where svg2pdf is missing or will not load."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from tests.measure import RED, Pdf
from tests.samples import square, svg


@pytest.mark.parametrize("error", ["ImportError", "OSError", "ModuleNotFoundError"])
def test_the_other_renderer_draws_with_one_note_and_nothing_needs_reprinting(pnp, deck, put, error):
    for number in range(3):
        put(f"{number}.svg", svg(f'<rect id="r{number}" width="100" height="100" fill="{RED}"/>'))
    put("dot.svg", square("black"))
    cards = [{"name": f"Card {number}", "art": f"{number}.svg"} for number in range(3)]
    elements = [
        {"image": {"src": "{{ art }}", "x": 10, "y": 10, "width": 40, "height": 40}},
        {"text": {"value": "{dot}", "x": 10, "y": 60, "width": 40, "height": 10}},
    ]
    deck(cards, elements, icons={"dot": "dot.svg"}, lint={"ignore": ["totals-unchecked"]})
    assert pnp("build").status == pnp("printed").status == 0
    put("broken/svg2pdf_py.py", f"raise {error}")

    def build(*options):
        path = os.pathsep.join([str(Path("broken").absolute()), *map(os.path.abspath, sys.path)])
        command = [sys.executable, "-m", "pnp", "build", "--json", *options]
        done = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, check=True)
        return json.loads(done.stdout)["decks"][0]

    built = build()
    assert [(each["severity"], each["code"]) for each in built["findings"]] == [("note", "svg-as-pixels")]
    assert Pdf(built["files"][0])[0].area_of(RED) == approx(3 * 40 * 40, rel=0.02)
    assert build("--changed")["files"] == []


@pytest.fixture
def without_svg2pdf(monkeypatch):
    monkeypatch.setitem(sys.modules, "svg2pdf_py", None)


def test_the_note_is_given_once_for_faces_and_backs_and_blames_no_card(without_svg2pdf, pnp):
    pnp("new", "forest")
    [report] = json.loads(pnp("lint", "forest", "--json").stdout)["decks"]
    found = [(each["code"], each["card"], each["card_ids"]) for each in report["findings"]]
    assert found == [("svg-as-pixels", None, [])]


@pytest.mark.parametrize(
    "root",
    [
        'viewBox="0 0 2.5 3.5"',
        'viewBox="0,0,2.5,3.5" width="100%" height="100%"',
        'viewBox="0 0 2.5 3.5" width="2.5in" height="3.5in"',
        'width="2.5" height="3.5"',
    ],
)
def test_a_drawing_of_a_few_units_keeps_its_proportions_as_pixels(without_svg2pdf, draw, put, root):
    shape = f'<rect width="2.5" height="3.5" fill="{RED}"/>'
    put("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{shape}</svg>')
    page = draw({"image": {"src": "a.svg", "fit": "contain", "x": 0, "y": 0, "width": 50, "height": 80}})
    # 50 mm wide, and 3.5 / 2.5 of that high.
    assert page.area_of(RED) == approx(50 * 70, rel=0.015)


def test_a_drawing_that_is_too_large_for_pixels_is_not_told_to_be_a_drawing(without_svg2pdf, lint, put):
    put("map.svg", square(RED))
    [finding] = lint(format=2, boards=[{"name": "Map", "size": "400mm", "art": "map.svg"}]).problems
    assert finding["code"] == "low-resolution" and "Install svg2pdf-py" in finding["message"]
