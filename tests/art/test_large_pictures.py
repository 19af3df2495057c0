"""Large pictures are copied where they can be, read on several cores and kept on disk. None of it shows."""

import os
import random
import struct
import subprocess
import zlib
from pathlib import Path

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from pnp.art import bitmap_files
from pnp.art.bitmap_files import load_bitmap
from pnp.model.findings import Invalid
from tests.processes import PNP
from tests.samples import saved

PDF = Path("output/test/cards-a4.pdf")
ART = [{"image": {"src": "{{ art }}", "x": 10, "y": 10, "width": 40, "height": 30}}]
OVER_ART = [*ART, {"text": {"value": "{{ name }}", "x": 12, "y": 12, "height": 10, "colour": "#404040"}}]


def painting(seed=0, size=(400, 300), mode="RGB"):
    """Dark grain, which compresses a little."""
    length = size[0] * size[1] * len(mode)
    return Image.frombytes(mode, size, random.Random(seed).randbytes(length)).point(lambda level: level // 2)


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def png(rows, size=(4, 4), after=b"", deflate=zlib.compress):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", deflate(rows)) + after + chunk(b"IEND", b"")


def pictures_in(path):
    with pikepdf.open(path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        images = [each for each in streams if each.get("/Subtype") == "/Image"]
        return [(each.read_raw_bytes(), pikepdf.PdfImage(each).as_pil_image()) for each in images]


def entries():
    return sorted(Path(os.environ["PNP_CACHE"]).iterdir())


@pytest.fixture
def gallery(deck, put):
    """A picture of each kind that takes another way into the PDF, under words that lint finds too faint."""
    files = {
        "copied.png": saved(painting(1)),
        "clear.png": saved(painting(2, mode="RGBA")),
        "scaled.png": saved(painting(3, (1600, 1200))),
        "photo.jpg": saved(painting(4, (800, 600)), "JPEG", quality=95),
        "other.tif": saved(painting(5), "TIFF"),
    }
    for name, content in files.items():
        put(name, content)
    deck([{"name": Path(name).stem, "art": name} for name in files], OVER_ART)


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_plain_png_goes_into_the_pdf_with_its_own_bytes_and_pixels(build, put, mode):
    picture = painting(mode=mode)
    put("art.png", content := saved(picture))
    build([{"name": "One", "art": "art.png"}], ART)
    [(stream, shown)] = pictures_in(PDF)
    assert stream[:1000] in content
    assert shown.tobytes() == picture.tobytes()


def test_a_png_that_was_saved_without_compression_is_compressed(build, put):
    put("art.png", saved(Image.new("RGB", (400, 300), "red"), compress_level=0))
    build([{"name": "One", "art": "art.png"}], ART)
    [(stream, _)] = pictures_in(PDF)
    assert len(stream) < 10_000


def test_a_tag_after_the_pixels_still_turns_a_png():
    tags = Image.Exif()
    tags[0x0112] = 6
    data = png(bytes(2 * 25), (8, 2), after=chunk(b"eXIf", tags.tobytes()[6:]))
    bitmap = load_bitmap("art.png", data, lambda: data)
    assert bitmap.size == bitmap.encoded()[:2] == (2, 8)


@pytest.mark.parametrize(
    "data",
    [
        png(bytes(4 * 13))[:-22],
        png(bytes(4 * 13), deflate=lambda rows: zlib.compress(rows)[:5]),
        png(bytes(3 * 13) + b"\x07" + bytes(12)),
        png(bytes(4 * 13), deflate=lambda rows: zlib.compress(rows)[:-1] + b"\xff"),
    ],
    ids=["file cut short", "stream cut short", "no such filter", "wrong checksum"],
)
def test_a_damaged_png_is_an_error(lint, put, data):
    put("art.png", data)
    assert lint([{"name": "One", "art": "art.png"}], ART).codes == ["bad-art"]


WHOLE = saved(painting(size=(30, 20)))


@given(st.integers(8, len(WHOLE) - 1), st.integers(1, 255))
def test_whatever_byte_is_damaged_only_the_true_rows_are_ever_copied(at, flipped):
    data = WHOLE[:at] + bytes([WHOLE[at] ^ flipped]) + WHOLE[at + 1 :]
    try:
        encoded = load_bitmap("art.png", data, lambda: data).encoded()
    except Invalid as problem:
        assert problem.code == "bad-art"
    else:
        assert encoded.packing != "png" or encoded.data in WHOLE


def test_a_run_with_the_cache_gives_the_bytes_and_findings_of_one_without(gallery, pnp, monkeypatch):
    cold = pnp("build", "--json").problems, PDF.read_bytes()
    assert [finding["code"] for finding in cold[0]] == ["low-contrast"]
    with monkeypatch.context() as patch:
        patch.setattr(Image, "open", None)
        assert (pnp("build", "--json").problems, PDF.read_bytes()) == cold
    monkeypatch.setenv("PNP_CACHE", "off")
    assert (pnp("build", "--json").problems, PDF.read_bytes()) == cold
    assert not Path("off").exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:20] + b"\xff" + data[21:]],
    ids=["emptied", "cut short", "a byte changed"],
)
def test_a_damaged_cache_changes_nothing_and_is_mended(gallery, pnp, damage):
    pnp("build")
    pdf, whole = PDF.read_bytes(), {entry: entry.read_bytes() for entry in entries()}
    for entry, data in whole.items():
        entry.write_bytes(damage(data))
    assert pnp("build").status == 0
    assert PDF.read_bytes() == pdf
    assert {entry: entry.read_bytes() for entry in entries()} == whole


def test_a_picture_that_is_damaged_later_is_an_error_though_its_size_and_date_are_the_same(gallery, pnp):
    pnp("build")
    path = Path("copied.png")
    before, data = path.stat(), path.read_bytes()
    path.write_bytes(data[:5000] + bytes(200) + data[5200:])
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "bad-art" in pnp("lint", "--json").codes


def test_two_runs_at_once_share_a_cache(gallery, pnp, monkeypatch):
    runs = [subprocess.Popen([*PNP, "build", "-o", name], stdout=subprocess.DEVNULL) for name in "ab"]
    assert [run.wait() for run in runs] == [0, 0]
    assert not [entry for entry in entries() if entry.suffix]
    monkeypatch.setenv("PNP_CACHE", "off")
    pnp("build")
    assert {Path(name, "test", PDF.name).read_bytes() for name in "ab"} == {PDF.read_bytes()}


def test_each_card_gets_its_own_picture_which_is_checked_once(build, put, monkeypatch):
    checked, inspect = [], bitmap_files._inspect
    monkeypatch.setattr(
        bitmap_files, "_inspect", lambda name, data: checked.append(name) or inspect(name, data)
    )
    paintings = [painting(seed) for seed in range(9)]
    names = [put(f"{number}.png", saved(each)).name for number, each in enumerate(paintings)]
    build([{"name": name, "art": name} for name in names], ART)
    assert [shown.tobytes() for _, shown in pictures_in(PDF)] == [each.tobytes() for each in paintings]
    assert sorted(checked) == names


def test_words_are_judged_against_their_own_picture_though_the_next_are_decoded_meanwhile(lint, put):
    dark = {2, 5, 6}
    for number in range(9):
        grain = painting(number)
        put(f"{number}.png", saved(grain if number in dark else ImageOps.invert(grain)))
    cards = [{"id": f"card-{number}", "name": "Word", "art": f"{number}.png"} for number in range(9)]
    faint = [each for each in lint(cards, OVER_ART).problems if each["code"] == "low-contrast"]
    assert {card for each in faint for card in each["card_ids"]} == {f"card-{number}" for number in dark}


def test_each_file_is_known_by_its_content_though_it_is_read_ahead(lint, put):
    put("first.png", saved(painting()))
    put(
        "drawing.png", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3z"/></svg>'
    )
    put("art/damaged.png", saved(painting())[:-999])
    cards = [{"name": name, "art": name} for name in ("first", "drawing", "damaged")]
    [problem] = lint(cards, ART).problems
    assert (problem["code"], "cannot read 'damaged':" in problem["message"]) == ("bad-art", True)


def test_a_damaged_picture_that_no_layout_shows_is_no_error(lint, put):
    put("layouts/words.yaml", {"elements": [{"text": {"value": "{{ name }}", "box": "safe"}}]})
    put("good.png", saved(painting()))
    put("bad.png", b"\x89PNG")
    cards = [{"name": "One", "art": "good.png"}, {"name": "Two", "art": "bad.png", "layout": "words"}]
    assert "bad-art" not in lint(cards, ART).codes
