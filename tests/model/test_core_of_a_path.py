"""Lint takes a short cut for words that lie within the core of a panel."""

from hypothesis import given
from hypothesis import strategies as st

from pnp.model import paths
from pnp.model.geometry import Box

boxes = st.builds(Box, *[st.integers(1, 50).map(lambda n: n / 3)] * 4)


def is_filled(path, box):
    spots = [(box.x + a * box.width, box.y + b * box.height) for a in (0.01, 0.99) for b in (0.01, 0.99)]
    return all(paths.encloses(path, spot) for spot in spots)


@given(boxes, st.integers(0, 5))
def test_a_panel_fills_its_core_which_is_as_tall_as_it(box, radius):
    core = paths.core(path := paths.rectangle(box, radius))
    assert box.contains(core) and abs(core.height - box.height) < 1e-9
    assert core.width < 1e-9 or is_filled(path, core)


def test_no_other_shape_with_four_corners_has_a_core():
    assert paths.core(paths.polygon((0, 0), (2, 0), (2, 2), (0, 1))) is None
    assert paths.core(paths.polygon((0, 0), (2, 0), (0, 2), (2, 2))) is None
    assert paths.core(paths.polygon((0, 0), (2, 1), (2, 2), (0, 2))) is None
