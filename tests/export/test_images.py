import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from pnp import DeckError, load_deck
from pnp.commands.export import export_deck
from pnp.export.naming import Names
from pnp.export.options import ExportOptions
from tests.export.conftest import colour_of, contents, index_of, numbered, opened, shade
from tests.measure import BLUE, GREEN, RED


@pytest.mark.parametrize(
    ("options", "size", "dpi", "kind"),
    [
        ("", (750, 1050), 300, "PNG"),
        ("--bleed 0.125in", (825, 1125), 300, "PNG"),
        # 73.5 x 98.9 mm
        ("--bleed 5mm --dpi 254", (735, 989), 254, "PNG"),
        ("--format jpeg --dpi 72", (180, 252), 72, "JPEG"),
    ],
)
def test_sizes_are_exact_and_tagged(export, options, size, dpi, kind):
    folder = export("images", numbered(1, border=RED), *options.split())
    image = opened(folder / index_of(folder)[0]["file"])
    assert (image.size, image.format, image.mode) == (size, kind, "RGB")
    assert image.info["dpi"] == approx((dpi, dpi), abs=0.02)
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == approx((255, 0, 0), abs=2)


def test_the_trim_is_centred_in_its_bleed(export):
    image = opened(export("images", numbered(1), "--bleed", "5mm", "--dpi", "254") / "card-0.png")
    rows, columns = np.nonzero(np.asarray(image).max(axis=2) < 20)
    # The spot runs from 4 to 10 mm inside the trim, at 10 pixels a millimetre.
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == approx((90, 149, 90, 149), abs=1)


@pytest.mark.parametrize(
    ("shape", "share"), [("square", 1), ("rounded", 0.9969), ("circle", 0.785), ("hex", 0.75)]
)
def test_transparent_corners_follow_the_cut(export, shape, share):
    cards = numbered(1, border=RED, shape=shape, size="50mm")
    pixels = np.asarray(opened(export("images", cards, "--transparent") / "card-0.png"))
    assert pixels[..., 3].mean() / 255 == approx(share, abs=0.001)
    assert tuple(pixels[0, 0, :3]) == (255, 0, 0)


def test_the_index_has_every_card_with_its_count_and_back(export):
    cards = [
        {"name": "Wolf", "count": 3, "border": RED},
        {"name": "Wolf", "count": 2, "border": GREEN},
        {"name": "Back", "border": shade(1), "pile": "Odd", "back": {"border": shade(2)}},
        {"name": "=1+1", "border": RED},
        {"name": "Unprinted", "count": 0},
    ]
    token = {"name": "Coin", "count": 9, "size": "20mm", "layout": "own", "border": shade(3)}
    folder = export("images", cards, "--dpi", "30", tokens=[token])
    rows = index_of(folder)
    assert [
        (
            row["card"],
            row["count"],
            row["kind"],
            *(colour_of(opened(folder / row[side])) for side in ("file", "back")),
        )
        for row in rows
    ] == [
        ("Wolf", "3", "card", RED, BLUE),
        ("Wolf", "2", "card", GREEN, BLUE),
        ("Back", "1", "card", shade(1), shade(2)),
        ("'=1+1", "1", "card", RED, BLUE),
        ("Coin", "9", "token", shade(3), shade(3)),
    ]
    assert len(list(folder.glob("*.png"))) == 7


@pytest.mark.parametrize("target", ["images", "tgc", "mpc"])
def test_names_cannot_steer_files(export, target):
    ids = [
        "../../up",
        "/root",
        "C:\\x",
        "CON",
        "nul.txt",
        "a/b",
        "a b.",
        "...",
        "x" * 300,
        "x" * 301,
        "{count}",
    ]
    folder = export(target, [{"name": name, "id": name, "size": "mini"} for name in ids])
    files = [row["file"] for row in index_of(folder)]
    assert len(set(files)) == len(ids) and set(files) <= set(contents(folder))
    assert all(re.fullmatch(r"(front/)?[a-z0-9-]{1,80}(\[face,1\])?\.png", name) for name in files)
    assert {"con.png", "nul.png"}.isdisjoint(files)
    assert {name for name in contents(".") if not name.startswith(folder.as_posix())} == {
        "deck.yaml",
        "layouts/own.yaml",
    }


@given(st.lists(st.text(max_size=6) | st.sampled_from(["a", "A", "a-2", "ı", "i", "é", "e\u0301", "aux"])))
def test_any_names_stay_distinct_in_any_case(wanted):
    names = Names()
    given_out = [names.claim(name) for name in wanted]
    assert (
        len({name.upper() for name in given_out})
        == len({name.casefold() for name in given_out})
        == len(wanted)
    )
    assert all(name and not re.search(r'[\x00-\x20<>:"/\\|?*.]', name) for name in given_out)


def test_a_grid_has_each_card_where_the_index_says(export):
    cards = numbered(5) + [
        {"name": f"Q{n}", "pile": "Quiz", "border": RED, "back": {"border": shade(n)}} for n in range(3)
    ]
    folder = export("images", cards, "--grid", "--max-size", "300")

    def cell(row, side):
        image, columns, rows = opened(folder / row[side]), int(row["columns"]), int(row["rows"])
        assert max(image.size) <= 300
        down, across = divmod(int(row["cell"]) - 1, columns)
        width, height = image.width // columns, image.height // rows
        return colour_of(
            image.crop((across * width, down * height, (across + 1) * width, (down + 1) * height))
        )

    rows = index_of(folder)
    assert [cell(row, "file") for row in rows] == [card["border"] for card in cards]
    assert [cell(row, "back") for row in rows[5:]] == [shade(0), shade(1), shade(2)]
    assert (rows[0]["file"], rows[0]["back"]) == ("cards-3x2.png", "cards-back.png")


@pytest.mark.parametrize(
    "arguments",
    [
        "images --dpi 0",
        "images --dpi fine",
        "images --format gif",
        "images --bleed wide",
        "images --transparent --format jpeg",
        "images --transparent --bleed 3mm",
        "images --max-size 1000",
        "tts --max-size 10",
        "tgc --dpi 600",
        "elsewhere",
    ],
)
def test_wrong_usage(pnp, plain, arguments):
    plain(numbered(1))
    assert pnp("export", *arguments.split()).status == 2


def test_a_picture_too_large_to_hold_is_refused(pnp, plain):
    plain(numbered(1))
    assert pnp("export", "images", "--json", "--dpi", "4800").codes == ["limit-exceeded"]


@pytest.mark.parametrize("target", ["tts", "pcio", "images", "tgc", "mpc", "dtc"])
@pytest.mark.parametrize(
    ("card", "code"), [({"art": "nowhere.png"}, "missing-art"), ({"count": 0}, "no-cards")]
)
def test_a_deck_with_errors_writes_nothing(pnp, deck, target, card, code):
    deck([{"name": "One", **card}])
    outcome = pnp("export", target, "--json")
    assert (outcome.status, outcome.codes, Path("output").exists()) == (1, [code], False)


def test_the_python_api(plain):
    deck = load_deck(plain(numbered(2)))
    report = export_deck(deck, "images", "out", ExportOptions(dpi=30))
    assert [path.name for path in report.files] == ["back.png", "card-0.png", "card-1.png", "index.csv"]
    with pytest.raises(ValueError, match="Did you mean 'images'"):
        export_deck(deck, "image")
    with pytest.raises(ValueError, match="no option dpi"):
        export_deck(deck, "tgc", options=ExportOptions(dpi=600))
    with pytest.raises(DeckError, match="size-not-sold"):
        export_deck(load_deck(plain(numbered(1, size="euro"))), "tgc")
