"""The net is folded up in three dimensions, from its fold lines alone."""

from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from pnp.imposition.tuck_box import TONGUES, Inside, laid_on, net_of
from pnp.model import paths
from pnp.model.geometry import Box, Size
from pnp.model.units import CARD_SIZES, MM, PAPER_SIZES

cards = st.tuples(st.integers(20, 120), st.integers(20, 160)).map(lambda mm: Size(mm[0] * MM, mm[1] * MM))
stacks = st.integers(1, 90).map(lambda mm: mm * MM)


def parts_of(net):
    flaps = {f"flap {number}": flap for number, flap in enumerate(net.flaps)}
    return {**{name: box.corners for name, box in net.panels.items()}, **flaps, "glue": net.glue_tab}


def folded(net):
    """Return, for each part, the matrix that takes it from the sheet into the box. z runs into the paper."""
    bounds = {name: Box.around(points) for name, points in parts_of(net).items()}
    placed, folds = {"front": np.eye(4)}, list(net.folds)
    for _ in range(len(folds) ** 2):
        if not folds:
            break
        start, end = fold = folds.pop(0)
        pair = [name for name, box in bounds.items() if box.contains(Box.around(fold))]
        assert len(pair) == 2
        fixed, moving = sorted(pair, key=lambda name: name not in placed)
        if fixed not in placed:
            folds.append(fold)
            continue
        along = np.array([*np.subtract(end, start), 0])
        along /= np.linalg.norm(along)
        towards = np.array([*np.subtract(bounds[moving].centre, start), 0])
        out = towards - along * (towards @ along)
        out, down = out / np.linalg.norm(out), np.array([0, 0, 1])
        turn = np.eye(4)
        turn[:3, :3] = np.outer(along, along) + np.outer(down, out) - np.outer(out, down)
        turn[:3, 3] = [*start, 0] - turn[:3, :3] @ [*start, 0]
        assert moving not in placed
        placed[moving] = placed[fixed] @ turn
    assert placed.keys() == bounds.keys()
    return placed


def in_the_box(net):
    matrices = folded(net)
    origin = (*net.panels["front"][:2], 0)
    return {
        name: np.array([(matrices[name] @ (x, y, 0, 1))[:3] for x, y in points]) - origin
        for name, points in parts_of(net).items()
    }


@given(cards, stacks, st.booleans(), st.sampled_from(TONGUES))
def test_the_panels_meet_and_enclose_the_stack(card, stack, sleeved, tongue):
    parts = in_the_box(net := net_of(Inside.holding([card], stack, sleeved), tongue))
    corners = np.concatenate([parts[name] for name in net.panels])
    far = corners.max(axis=0)
    assert corners.min(axis=0) == approx((0, 0, 0), abs=1e-6)
    # Three panels meet at each of the eight corners, and each wall is one panel.
    for corner in product(*((0, side) for side in far)):
        assert (np.linalg.norm(corners - corner, axis=1) < 1e-6).sum() == 3
    for one, other in combinations(net.panels, 2):
        assert parts[one].mean(axis=0) != approx(parts[other].mean(axis=0))
    sleeve = 3 * MM * sleeved
    play = far - (min(card) + sleeve, max(card) + sleeve, stack)
    assert (play >= 1 * MM).all() and (play[:2] <= 2 * MM).all()
    assert play[2] <= 3 * MM or far[2] == approx(6 * MM)


@given(cards, stacks, st.sampled_from(TONGUES), st.booleans())
def test_flaps_tongues_and_tab_lie_against_the_walls(card, stack, tongue, locks):
    inside = Inside.holding([card], stack, False)
    parts = in_the_box(net := net_of(inside, tongue, locks=locks))
    for name in parts.keys() - net.panels.keys():
        assert (parts[name] > -1e-6).all() and (parts[name] < np.array(inside) + 1e-6).all()
    assert parts["glue"][:, 0] == approx(0, abs=1e-6)  # on the left side
    assert parts["flap 1"][:, 2] == approx(inside.depth)  # behind the notch
    assert parts["flap 0"][:, 0].max() < parts["flap 2"][:, 0].min()


@given(cards, stacks, st.sampled_from(TONGUES))
def test_the_catch_passes_through_the_slot_and_its_barbs_cannot_come_back(card, stack, tongue):
    inside = Inside.holding([card], stack, False)
    net = net_of(inside, tongue, locks=True)
    parts, origin = in_the_box(net), (*net.panels["front"][:2], 0)
    catch = parts[f"flap {net.flaps.index(net.lock.catch)}"]
    # The slot is cut in the base's tongue, and folds with it.
    assert Box.around(net.flaps[4]).contains(net.lock.slot)
    slot = np.array([(folded(net)["flap 4"] @ (x, y, 0, 1))[:3] for x, y in net.lock.slot.corners]) - origin
    assert slot[:, 2] == approx(inside.depth)  # against the back
    assert catch[:, 1] == approx(inside.height)  # along the base
    assert (slot[:, 1].max(), np.ptp(slot[:, 1])) == approx((inside.height, 0.8 * MM))
    left, right = slot[:, 0].min(), slot[:, 0].max()
    neck, tip = (catch[np.isclose(catch[:, 2], z), 0] for z in (inside.depth, catch[:, 2].min()))
    assert left < neck.min() < tip.min() < tip.max() < neck.max() < right
    assert (left - catch[:, 0].min(), catch[:, 0].max() - right) == approx((MM, MM))
    # The barbs lie further in than the back and the tongue are thick, at 0.4 mm each.
    assert inside.depth - catch[catch[:, 0].argmin(), 2] > 0.8 * MM


def test_every_panel_reads_from_outside_and_the_right_way_up():
    matrices = folded(net := net_of(Inside(65 * MM, 90 * MM, 20 * MM)))
    up = {name: tuple(matrices[name][:3, :3] @ (0, -1, 0)) for name in net.panels}
    assert [up[name] for name in ("front", "back", "left", "right")] == [(0, -1, 0)] * 4
    # Tilt the box from the front, either way, and the end that comes into view is upright.
    assert (up["lid"], up["base"]) == ((0, 0, 1), (0, 0, -1))


@given(cards, stacks, st.booleans())
def test_the_cut_goes_round_every_part_and_nothing_else(card, stack, locks):
    net = net_of(Inside.holding([card], stack, False), locks=locks)

    def area(points):
        x, y = np.array(points).T
        return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2

    notch = np.pi / 2 * min(7 * MM, net.panels["back"].width / 6) ** 2
    assert sum(map(area, parts_of(net).values())) - area(net.cut) == approx(notch, rel=0.01)
    assert tuple(Box.around(net.cut)) == approx(tuple(net.size.box), abs=1e-6)
    assert not any(paths.encloses(paths.polygon(*net.cut), box.centre) for box in net.spare)
    assert not any(box.grown(-0.01).overlap(Box.around(flap)) for box in net.spare for flap in net.flaps)


def test_the_box_is_as_wide_and_as_tall_as_any_card():
    inside = Inside.holding([Size(70 * MM, 70 * MM), Size(120 * MM, 50 * MM)], 10 * MM, False)
    assert [side / MM for side in inside] == approx([71.5, 121.5, 11.5])


@pytest.mark.parametrize(
    ("card", "stack", "is_landscape", "tongue"),
    [("poker", 22, True, 15), ("tarot", 3, False, 15), ("poker", 40, True, 10), ("poker", 50, None, None)],
)
def test_the_page_turns_and_the_tongues_shorten_to_fit(card, stack, is_landscape, tongue):
    laid = laid_on(PAPER_SIZES["a4"], 5 * MM, Inside.holding([CARD_SIZES[card]], stack * MM, False))
    if tongue is None:
        assert laid is None
    else:
        assert (laid[1].is_landscape, laid[0].panels["lid"].y / MM) == (is_landscape, approx(tongue))
