"""The settings beside the sheets, the sheets that they give, and the PDF."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from pnp.settings import saved_offsets, settings_path
from tests.measure import Pdf


def test_the_settings_are_saved_so_that_pnp_build_gives_the_same_bytes(forest, printer, pnp, contents):
    before, screen = forest.read_text(), printer()
    settings = {"paper": "letter", "backs": "separate", "flip": "short", "bleed": "0.1in", "gap": "2"}
    settings |= {"margin": "12mm", "marks": "lines", "max_dpi": "300"}
    settings |= {"counters": "shared", "mark_inset": "12", "mark_length": "8mm", "mark_thickness": "1mm"}
    screen.set(**settings)
    assert screen.tab.view("print/settings")["values"] == settings
    assert forest.read_text().startswith(before)
    assert screen.build()["state"] == "done"
    assert pnp("build", "-o", "terminal").status == 0
    assert contents("output") == contents("terminal") and "forest/cards-letter.pdf" in contents("output")


def test_the_choices_for_one_printing_are_those_of_pnp_build(forest, printer, pnp, contents):
    pnp("calibrate", "--save", "1,2")
    before, screen = forest.read_bytes(), printer()
    screen.build(only=["wolf"], low_ink=True, watermark="Test 3", no_offset=True)
    pnp("build", "-o", "terminal", "--only", "wolf", "--low-ink", "--watermark", "Test 3", "--offset", "0,0")
    assert contents("output") == contents("terminal") != {}
    assert forest.read_bytes() == before


def test_the_pictures_are_of_the_pages_that_are_built(forest, printer):
    screen, choices = printer(), {"low_ink": True, "watermark": "Draft", "only": ["fox"]}
    sheets = screen.sheets(**choices)
    [printout], made = sheets["printouts"], screen.build(**choices)["made"]
    assert made["details"]["printing"] == sheets["printing"] != screen.sheets(only=["fox"])["printing"]
    for shown, page in zip(printout["pages"], Pdf(f"output/forest/{printout['file']}"), strict=True):
        picture = Image.open(io.BytesIO(screen.tab.request(f"pictures/{shown['picture']}-1024.png").body))
        small = [each.convert("L").resize((70, 99), Image.BOX) for each in (picture, page.image)]
        assert ImageStat.Stat(ImageChops.difference(*small)).extrema[0][1] < 40
        assert small[0].getextrema()[0] < 235


def test_a_setting_keeps_its_spelling_and_a_blank_takes_it_out(forest, printer, put):
    plain = forest.read_text()
    put(forest, plain + "Print:\n  Max DPI: 150  # small\n")
    screen = printer()
    screen.set(max_dpi="200")
    assert forest.read_text() == plain + "Print:\n  Max DPI: 200  # small\n"
    screen.set(max_dpi="")
    assert forest.read_text() == plain
    screen.tab.act("undo")
    assert "Max DPI: 200" in forest.read_text()


@pytest.mark.parametrize(
    ("name", "value", "was", "why"),
    [
        ("gap", "wide", "", "'wide'"),
        ("backs", "sideways", "duplex", "duplex"),
        ("max_dpi", "2", "", "out of range"),
        ("paper", "9" * 1001, "a4", "the limit is 1,000"),
        ("paper", "a3", "letter", "changed to 'a4'"),
        ("watermark", "x", "", "no print setting"),
    ],
)
def test_a_setting_that_cannot_be_used_is_refused(forest, studio, refused, name, value, was, why):
    before = forest.read_bytes()
    with pytest.raises(refused, match=why):
        studio().act("print/set", name=name, value=value, was=was)
    assert forest.read_bytes() == before


def test_what_is_said_of_the_sheets_names_controls_and_no_flags(forest, printer, pnp):
    pnp("calibrate", "--save", "1,2")
    screen = printer()
    *_, margin, moved = screen.sheets()["printouts"][0]["summary"]
    assert margin.endswith("If yours clips the cards, set “Margin” to 15mm.")
    assert moved == "The backs are moved by your saved offset, 1,2 mm."
    screen.set(flip="short")
    assert screen.sheets()["printouts"][0]["summary"][-1].endswith("Line up the backs for these too.")
    [finding] = screen.sheets(watermark="FAR TOO LONG " * 75)["findings"]
    assert finding["message"].startswith("“Watermark”: ")


def test_only_the_first_pages_of_a_very_long_pdf_are_shown(deck, printer):
    deck([{"name": "One", "count": 2700}])
    [printout] = printer().sheets()["printouts"]
    # Nine cards on each sheet, which has two pages
    assert (len(printout["pages"]), printout["total"]) == (400, 600)


def test_an_offset_is_saved_as_pnp_calibrate_saves_it(forest, printer, pnp, refused):
    pnp("calibrate", "--flip", "short", "--landscape", "--save", "1.5,-1")
    expected = settings_path().read_bytes()
    settings_path().unlink()
    screen = printer()
    screen.set(flip="short", paper="297x210mm")
    with pytest.raises(refused, match="up to 25"):
        screen.act("calibrate", landscape=True, x="40", y="")
    assert saved_offsets() == {}
    screen.act("calibrate", landscape=True, x="1,5", y="−1")
    assert settings_path().read_bytes() == expected


def test_marking_writes_what_pnp_printed_does_and_can_be_undone(forest, printer, pnp):
    pnp("printed")
    expected = (record := Path("printed.yaml")).read_bytes()
    record.unlink()
    screen = printer()
    assert screen.sheets(changed=True)["changes"] is None
    assert screen.tab.act("print/mark") == "Recorded 4 cards as printed."
    assert record.read_bytes() == expected
    screen.tab.act("undo")
    assert not record.exists()


def test_marking_asks_first_where_the_cards_may_not_be_on_paper(forest, printer, put, refused):
    screen = printer()
    looks = screen.build(only=["fox"])["made"]["details"]["looks"]
    screen.tab.checked()
    with pytest.raises(refused, match="only some of the cards"):
        screen.tab.act("print/mark")
    put(forest, forest.read_text().replace("Bite.", "Howl."))
    screen.sheets()
    assert screen.tab.act("print/mark", only=["fox"], looks=looks) == "Recorded 1 card as printed."
    put(forest, forest.read_text().replace("Sneak.", "Pounce."))
    screen.sheets()
    with pytest.raises(refused, match="edited since"):
        screen.tab.act("print/mark", only=["fox"], looks=looks)
    screen.tab.act("print/mark", anyway=True)
    assert screen.sheets()["changes"]["print"]["copies"] == 0


def test_a_refused_setting_does_not_name_its_key(forest, printer, refused):
    with pytest.raises(refused, match=r"^'2,5' is not a length\. For decimals, write a point: 2\.5$"):
        printer().set(margin="2,5")
