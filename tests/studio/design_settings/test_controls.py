"""The panel is made from the elements' definitions."""

import re
from typing import Annotated, Literal

import pytest

from pnp.layout.element import STRUCTURAL, Element, element
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.settings import ZERO, Extent, Ink
from pnp.model.colour import WHITE
from pnp.model.deck import Value
from pnp.project.paths import shipped
from pnp.project.schema import convert, settings_of
from pnp.studio.screens.design.settings_controls import controls_of
from pnp.studio.screens.design.settings_words import GROUPS

#: These say where an element is among the others, which is for the list of elements to show.
OF_THE_TREE = {"id", "after", "before", "children", "instead"}
SCRIPT = (shipped() / "pnp/studio/page/studio/design/settings/controls.js").read_text("utf-8")
CONTROLS = set(re.findall(r"^  (\w+)[,:]", SCRIPT.partition("export const CONTROLS")[2], re.MULTILINE))


@pytest.mark.parametrize("kind", ELEMENTS)
def test_every_setting_has_a_control_and_words_of_its_own(kind):
    controls = controls_of(kind)
    assert set(controls) == {*settings_of(ELEMENTS[kind]), *STRUCTURAL} - OF_THE_TREE
    for control in controls.values():
        assert control.group in GROUPS, f"word {control.name} in settings_words.py"
        assert control.input.type in CONTROLS
        assert re.fullmatch("[A-Z][a-z ]{2,11}", control.wording.label)
        assert len(control.wording.hint.split()) > 1
    assert len({control.wording.label for control in controls.values()}) == len(controls)
    assert {name for name, control in controls.items() if control.input.type == "line"} <= {"as", "columns"}


def test_no_words_are_left_for_a_setting_that_has_gone():
    names = {each for kind in ELEMENTS for name in controls_of(kind) for each in (name, f"{kind}.{name}")}
    assert {name for group in GROUPS.values() for name in group} <= names


@pytest.mark.parametrize("kind", ELEMENTS)
def test_each_placeholder_reads_as_the_default(kind):
    for name, control in controls_of(kind).items():
        if control.default:
            attribute, hint, _ = settings_of(ELEMENTS[kind])[name]
            value, findings = convert(Value(control.default), hint, name)
            default = getattr(ELEMENTS[kind], attribute)
            assert not findings
            assert value == default or value == pytest.approx(default, abs=0.02), name


def test_a_new_kind_of_element_gets_its_controls_with_no_more_work(panel):
    @element("spot")
    class Spot(Element):
        core_colour: Annotated[Ink, "What its middle is filled with"] = WHITE
        halo: Extent = ZERO
        pattern: Literal["plain", "ringed"] = "plain"

        def draw(self, box, side):
            return []

    try:
        rows = panel([{"spot": {}}]).rows("0")
    finally:
        del ELEMENTS["spot"]
    core, halo, pattern = rows["core_colour"], rows["halo"], rows["pattern"]
    assert (core["label"], core["hint"]) == ("Core colour", "What its middle is filled with")
    assert [row["input"]["type"] for row in (core, halo, pattern)] == ["colour", "length", "choice"]
    assert pattern["choices"] == [["plain", "Plain"], ["ringed", "Ringed"]]
