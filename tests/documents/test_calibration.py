"""`pnp calibrate`, read as a person would from the sheet of a printer that drifts; and the saved offset."""

import re
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest
from pytest import approx

from pnp import build_deck, load_deck
from tests.measure import BLUE, MM, PIXELS_A_MM, RED, Pdf

CARD = {"name": "A", "layout": "base", "border": RED, "back": {"layout": "base", "border": BLUE}}


def turned_over(pixels, flip):
    """Return the front as it shows through the back."""
    is_portrait = pixels.shape[0] > pixels.shape[1]
    return pixels[:, ::-1] if is_portrait == (flip == "long") else pixels[::-1]


def drifted(pixels, drift):
    return np.roll(pixels, [round(part * PIXELS_A_MM) for part in drift[::-1]], axis=(0, 1))


def numbers_on(path):
    """Return each number that stands alone on the back, with its centre."""
    page = pdfium.PdfDocument(Path(path).read_bytes())[1]
    text, found = page.get_textpage(), []
    for item in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT]):
        left, bottom, right, top = item.get_bounds()
        words = text.get_text_bounded(left, bottom, right, top).strip()
        if re.fullmatch(r"-?[\d.]+", words):
            found.append((words, (left + right) / 2 / MM, (page.get_height() - (top + bottom) / 2) / MM))
    return found


def read_sheet(path, flip, drift):
    """For each long line, find where ticks cover it best, and read the number beside that place."""
    front, back = (page.pixels.mean(axis=2) < 128 for page in Pdf(path))
    front, back = turned_over(front, flip), drifted(back, drift)
    labels = [(words, x + drift[0], y + drift[1]) for words, x, y in numbers_on(path)]
    readings = []
    for through, ticks, places in (
        (front, back, labels),
        (front.T, back.T, [(words, y, x) for words, x, y in labels]),
    ):
        lengths = through.sum(axis=0)
        line = np.flatnonzero(lengths > lengths.max() * 0.9)
        covered = (through & ticks)[:, line].sum(axis=1)
        along = np.convolve(covered, np.ones(2 * PIXELS_A_MM), "same").argmax() / PIXELS_A_MM
        beside = [label for label in places if abs(label[1] - line[0] / PIXELS_A_MM) < 20]
        readings.append(min(beside, key=lambda label: abs(label[2] - along))[0])
    return ",".join(readings)


def misalignment(pdf, flip, drift):
    front, back = pdf
    centres = [
        np.argwhere(mask).mean(axis=0)[::-1] / PIXELS_A_MM
        for mask in (turned_over(front.mask(RED), flip), drifted(back.mask(BLUE), drift))
    ]
    return tuple(centres[1] - centres[0])


@pytest.mark.parametrize(
    ("flip", "paper", "size", "drift"),
    [
        ("long", "a4", "poker", (1.5, -0.75)),
        ("short", "a4", "poker", (-2.25, 3)),
        ("long", "letter", "poker", (-0.33, 4.5)),
        ("long", "a4", "88x63mm", (1, 2)),
        ("short", "a4", "88x63mm", (-0.5, 1.25)),
    ],
)
def test_the_offset_read_from_the_sheet_cancels_the_drift(pnp, build, flip, paper, size, drift):
    options = f"--flip {flip} --paper {paper} --marks none --bleed 0"
    before = build([CARD], size=size, options=options)
    assert misalignment(before, flip, drift) == approx(drift, abs=0.15)
    way = ["--flip", flip, "--paper", paper] + ["--landscape"] * (before[0].width > before[0].height)
    assert ("--landscape" in way) == (size != "poker")
    [sheet] = pnp("calibrate", "--json", *way).deck["files"]
    assert pnp("calibrate", "--save", read_sheet(sheet, flip, drift), *way).status == 0
    assert misalignment(build([CARD], size=size, options=options), flip, drift) == approx((0, 0), abs=0.2)


def test_a_saved_offset_moves_the_crosses_and_not_the_scales(pnp):
    def back(*options):
        return Pdf(pnp("calibrate", "--json", *options).deck["files"][0])[1].pixels

    plain = back()
    pnp("calibrate", "--save", "2,-1")
    moved = back()
    assert (back("--offset", "0,0") == plain).all()
    assert read_sheet(pnp("calibrate", "--json").deck["files"][0], "long", (-2, 1)) == "2,-1"
    # The first cross is 20 mm from the left and 54 mm from the top.
    cross = np.s_[49 * PIXELS_A_MM : 59 * PIXELS_A_MM, 15 * PIXELS_A_MM : 26 * PIXELS_A_MM]
    before, after = (np.argwhere(each[cross][..., 0] < 128).mean(axis=0) for each in (plain, moved))
    assert (after - before) / PIXELS_A_MM == approx((-1, 2), abs=0.1)


def test_the_saved_offset_is_announced_and_gives_way(pnp, deck):
    def shift(file="output/test/cards-a4.pdf"):
        return misalignment(Pdf(file), "long", (0, 0))

    manifest = deck([CARD], print={"marks": "none"})
    pnp("calibrate", "--save", "-1.5,2")
    assert "saved offset, -1.5,2 mm" in pnp("build").stdout
    assert shift() == approx((-1.5, 2), abs=0.15)
    assert "offset" not in pnp("build", "--offset", "0,0").stdout
    assert shift() == approx((0, 0), abs=0.15)
    assert shift(build_deck(load_deck(manifest), "api").files[0]) == approx((0, 0), abs=0.15)
    assert "offset" not in pnp("build", "--backs", "fold").stdout
    assert "run: pnp calibrate --flip short" in pnp("build", "--flip", "short").stdout
    pnp("calibrate", "--save", "0,0")
    assert "offset" not in pnp("build").stdout


def test_saving_for_one_flip_keeps_the_other(pnp, deck):
    deck()
    pnp("calibrate", "--save", "1,1")
    pnp("calibrate", "--save", "2,2", "--flip", "short")
    assert "1,1 mm" in pnp("build").stdout
    assert "2,2 mm" in pnp("build", "--flip", "short").stdout


def test_tokens_take_the_offset_of_their_own_pages(pnp, deck):
    deck(size="88x63mm", tokens=[CARD | {"shape": "square"}], print={"marks": "none"})
    pnp("calibrate", "--save", "1,2")
    pnp("calibrate", "--save", "-2,-1", "--landscape")
    assert "Tokens: The backs are moved by your saved offset, 1,2 mm" in pnp("build").stdout
    assert misalignment(Pdf("output/test/tokens-a4.pdf"), "long", (0, 0)) == approx((1, 2), abs=0.15)


def test_damaged_settings_are_reported_at_their_line(pnp, deck, put):
    deck()
    put("user-settings/settings.yaml", "offset:\n  portrait_long: left")
    [problem] = pnp("build", "--json").problems
    assert (problem["code"], Path(problem["file"]).name, problem["line"]) == ("bad-value", "settings.yaml", 2)
    assert pnp("build", "--offset", "1,1").status == 0


@pytest.mark.parametrize(
    ("options", "status"),
    [("--paper a5", 0), ("--paper 100x150mm", 1), ("--save 1", 2), ("--save 1,1 --offset 1,1", 2)],
)
def test_what_calibrate_accepts(pnp, options, status):
    outcome = pnp("calibrate", *options.split())
    assert outcome.status == status
    assert ("paper-too-small" in outcome.text) == (status == 1)
