"""What the server gives out, and what it does not."""

import gc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from pnp.model.face import Face
from pnp.raster.render import render
from tests.samples import saved

RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_it_listens_on_loopback_and_answers_only_to_its_own_name(preview, deck):
    deck()
    site = preview()
    assert site.address.startswith("http://127.0.0.1:")
    for host in ("127.0.0.1:7670", "localhost:7670", "LOCALHOST"):
        assert site.get("/state", Host=host).status == 200
    for host in (
        "other.test",
        "localhost.other.test",
        "127.0.0.1.other.test:80",
        "localhost:1@other.test",
        "",
    ):
        assert [site.get(path, Host=host).status for path in ("/", "/state")] == [403, 403]


def test_no_request_reaches_a_file(preview, deck):
    manifest = deck()
    site = preview()
    name = site.state()["deck"]["pieces"][0]["face"]["picture"]
    for path in (
        *("/deck.yaml", "/../server.py", "/%2e%2e/server.py", "/..\\server.py", "/pictures/../deck.yaml"),
        *(manifest.absolute().as_posix(), "/pictures/abc-256.png", f"/pictures/{name}-9999.png"),
    ):
        assert site.get(path).status == 404, path
    assert site.get("/state", "POST").status == 501


def test_every_reply_carries_a_strict_policy(preview, deck):
    deck()
    site = preview()
    for path in ("/", "/main.js", "/state", "/nothing"):
        headers = site.get(path).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none';") and "unsafe" not in policy and "*" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_landscape_card_is_shown_as_it_is_read(preview, deck):
    corner = {"rect": {"x": 0, "y": 0, "width": "20mm", "height": "20mm", "fill": "#ff0000"}}
    deck([{"name": "One", "orientation": "landscape"}], [corner], size="60x90mm")
    site = preview()
    image = site.picture(site.state()["deck"]["pieces"][0]["face"], 384)
    # 96.35 by 66.35 mm with the bleed, so nearly 4 pixels to the millimetre.
    assert image.size == (384, 264)
    assert image.getpixel((50, 50)) == RED and image.getpixel((334, 214)) != RED


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "backs": "fold", "gap": "2mm", "bleed": "5mm"}])
def test_the_sheets_are_those_that_build_writes(preview, deck, pnp, options):
    cards = [{"name": "One", "count": 10}, {"name": "Round", "shape": "circle", "size": "50mm"}]
    deck(cards, tokens=[{"name": "Coin", "count": 4, "size": "20mm", "shape": "circle"}])
    assert pnp("build", *(f"--{name}={value}" for name, value in options.items())).status == 0
    site = preview(**options)
    site.state()
    runs = site.json("/sheets")["runs"]
    assert [run["file"] for run in runs] == sorted(path.name for path in Path("output/test").glob("*.pdf"))
    for run in runs:
        shown = [site.picture(page, 512) for page in run["pages"]]
        with pdfium.PdfDocument(f"output/test/{run['file']}") as built:
            assert len(built) == len(shown)
            for index, image in enumerate(shown):
                assert image.tobytes() == render(built, index, image.size).tobytes()


def test_paper_that_is_too_small_spoils_only_the_sheets(preview, deck):
    deck()
    site = preview(paper="50x50mm")
    assert len(site.state()["deck"]["pieces"]) == 1
    assert [finding["code"] for finding in site.json("/sheets")["findings"]] == ["paper-too-small"]


def test_pictures_asked_for_all_at_once_are_each_right(preview, deck):
    cards = [{"name": f"Card {n}", "border": f"#{n:02x}0000"} for n in range(24)]
    deck(cards, [{"rect": {"box": "bleed", "fill": "{{ border }}"}}])
    site = preview()
    faces = [piece["face"] for piece in site.state()["deck"]["pieces"]]
    with ThreadPoolExecutor(8) as pool:
        colours = [image.getpixel((50, 50)) for image in pool.map(site.picture, faces)]
    assert colours == [(n, 0, 0) for n in range(24)]


def test_only_what_has_a_printed_back_can_be_flipped(preview, deck):
    backs = {"Plain": {}, "Blank": {"back": "none"}, "Night": {"back": {"text": "Night"}}}
    boards = [{"name": name, "size": "60x60mm", **own} for name, own in backs.items()]
    deck([{"name": "Wolf"}], format=2, boards=boards, dice=[{"name": "Fate", "faces": "1..4"}])
    pieces = preview().state()["deck"]["pieces"]
    assert len(pieces) == 1 + 3 + 4
    assert [piece["name"] for piece in pieces if piece["hasBack"]] == ["Wolf", "Night"]


def test_last_good_cards_whose_art_has_gone_do_not_stop_it(preview, deck, put):
    art = put("a.png", saved(Image.new("RGB", (900, 900), BLUE)))
    deck([{"name": "One", "art": "a.png"}])
    site = preview()
    [piece] = site.state()["deck"]["pieces"]
    put("deck.yaml", "name: [")
    site.state(lambda state: state["broken"])
    art.unlink()
    face, back = (site.get(f"/pictures/{piece[side]['picture']}-256.png") for side in ("face", "back"))
    assert (face.status, back.status, back.headers["Cache-Control"]) == (409, 200, "no-store")


def test_earlier_readings_are_let_go(preview, deck):
    def faces_after(total):
        deck([{"name": "One", "count": total}])
        site.picture(site.state(lambda state: state["deck"]["total"] == total)["deck"]["pieces"][0]["face"])
        gc.collect()
        return sum(type(thing) is Face for thing in gc.get_objects())

    deck()
    site = preview()
    # A first reading that caught the next save half written would have no deck.
    site.state()
    first, *_, last = [faces_after(total) for total in range(2, 9)]
    # One reading may be under way: a face and a back, each with its page.
    assert last <= first + 4
