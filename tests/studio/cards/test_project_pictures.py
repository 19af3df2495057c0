"""Listing, painting and uploading the project's pictures."""

import io
import sys
from pathlib import Path

import pytest
import resvg_py
from PIL import Image

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="#00f"/></svg>'


def picture(colour, kind="PNG"):
    Image.new("RGB", (40, 80), colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def test_each_picture_is_listed_by_a_name_that_leads_to_it(deck, put, studio):
    deck()
    files = {"wolf.png": "red", "art/wolf.png": "lime", "art/icons/paw.png": "blue", "output/a.png": "red"}
    for name, colour in files.items():
        put(name, picture(colour))
    tab = studio()
    seen = {
        each["name"]: Image.open(io.BytesIO(tab.view("thumbnail", **each).body)).getpixel((40, 40))
        for each in tab.view("pictures")
    }
    assert seen == {"wolf.png": (255, 0, 0), "art/wolf.png": (0, 255, 0), "icons/paw.png": (0, 0, 255)}


def test_a_drawing_and_an_icon_have_thumbnails_in_their_own_proportions(deck, put, studio):
    deck(icons={"sea": "wave.svg"})
    put("art/wave.svg", SVG)
    tab = studio()
    for name in ("wave.svg", "{sea}"):
        assert Image.open(io.BytesIO(tab.view("thumbnail", name=name).body)).size == (192, 96)
    assert tab.view("thumbnail", name="gone.png").status == 404


def test_a_drawing_that_becomes_pixels_is_drawn_small_for_its_thumbnail(deck, put, studio, monkeypatch):
    widths, draw = [], resvg_py.svg_to_bytes

    def measured(svg, **options):
        widths.append(options["width"])
        return draw(svg, **options)

    monkeypatch.setitem(sys.modules, "svg2pdf_py", None)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", measured)
    deck()
    put("art/wave.svg", SVG)
    thumbnail = Image.open(io.BytesIO(studio().view("thumbnail", name="wave.svg").body))
    assert thumbnail.getpixel((96, 48)) == pytest.approx((0, 0, 255), abs=2)
    # Twice the thumbnail's 192 pixels, where a card would get up to 2,000.
    assert max(widths) == 384


@pytest.mark.parametrize(
    ("given", "content", "saved"),
    [
        ("Big Wolf.PNG", picture("red"), "big-wolf.png"),
        ("../../deck.yaml", picture("red", "JPEG"), "deck.jpg"),
        ("C:\\Users\\Me\\.hidden.png", SVG, "hidden.svg"),
        ("???.png", picture("red"), "picture.png"),
    ],
    ids=["capitals", "folders", "windows", "signs"],
)
def test_an_upload_goes_under_art_with_the_ending_of_what_it_holds(deck, studio, given, content, saved):
    deck()
    tab = studio()
    assert tab.upload("add-picture", content, name=given) == saved
    assert Path("art", saved).read_bytes() == content
    tab.act("undo")
    assert not Path("art", saved).exists()


def test_an_upload_neither_replaces_nor_hides_a_picture_and_is_not_saved_twice(deck, put, studio):
    deck([{"name": "Wolf", "art": "wolf"}])
    put("drawn/wolf.jpg", picture("red", "JPEG"))
    tab = studio()
    assert [tab.upload("add-picture", picture("blue"), name="wolf.png") for _ in "12"] == ["wolf-2.png"] * 2
    assert [path.name for path in Path("art").iterdir()] == ["wolf-2.png"]


@pytest.mark.parametrize("content", [b"", b"name,count", b"<html>", picture("red")[:60]], ids=range(4))
def test_what_no_card_could_show_is_refused(deck, studio, refused, content):
    deck()
    with pytest.raises(refused, match=r"notes\.png"):
        studio().upload("add-picture", content, name="notes.png")
    assert not Path("art").exists()
