"""Print records hold fingerprints, so what goes into one is spelt out. tests/promises has whole records."""

from typing import NamedTuple

import pytest

from pnp.layout.elements.shapes import Blend, Rect
from pnp.layout.fingerprint import serialise
from pnp.model.colour import Colour
from pnp.model.findings import Place
from pnp.model.units import Length
from pnp.text.markup import Span
from pnp.text.sections import Section

RED = Colour(1, 0, 0)


@pytest.mark.parametrize(
    ("value", "frozen"),
    [
        ((True, None, "cover", 2, 0.1234), [True, None, "cover", 2000, 123]),
        (Length(1.5, 0.25), [1500, 250]),
        (RED, [1000, 0, 0, 1000]),
        (Span("Run", bold=True), ["Run", True, False, False]),
        (Section(((Span("A"),),), (((),),)), [[[["A", False, False, False]]], [[[]]]]),
        (Blend(colours=(RED,), radial=True), ["", {"colours": [[1000, 0, 0, 1000]], "radial": True}]),
        (Rect(place=Place("a.yaml", 3), id="frame", opacity=1, rotate=2), ["rect", {"rotate": 2000}]),
    ],
)
def test_each_kind_of_value_has_its_frozen_form(value, frozen):
    assert serialise(value, None) == frozen


def test_a_new_kind_of_value_is_refused_until_it_is_given_one():
    class Shadow(NamedTuple):
        blur: float

    with pytest.raises(TypeError, match="Shadow"):
        serialise(Shadow(1), None)
