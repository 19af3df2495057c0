"""What is in the zip, measured on its files."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

import pnp as api
from pnp.project.paths import shipped
from tests.measure import Pdf

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
STEMS = ("cards", "tokens", "rulebook", "booklet", "box", "token-box")


def ink(page):
    return 1 - page.pixels.mean() / 255


def test_each_paper_has_every_file_in_colour_and_in_low_ink(ember, release):
    ember()
    made = release()
    assert made.zip == Path("output/ember/ember-1.2.zip")
    assert os.listdir("output/ember") == ["ember-1.2.zip"]  # noqa: PTH208
    expected = [f"pictures/{name}.png" for name in ("cover-630x500", "fanned-hand", "whole-deck")]
    for paper, size in PAPERS.items():
        colour = [f"{paper}-colour/{stem}-{paper}.pdf" for stem in STEMS]
        low_ink = [f"{paper}-low-ink/{stem}-{paper}-low-ink.pdf" for stem in STEMS]
        expected += (pdfs := [f"read-me-first-{paper}.pdf", *colour, *low_ink])
        for page in (page for name in pdfs for page in made[name]):
            assert sorted((page.width, page.height)) == approx(size, abs=0.1)
        for cards in (made[colour[0]], made[low_ink[0]]):
            # Nine to a sheet, each with its back.
            assert (len(cards), cards.text.count("Bite."), cards.text.count("Blow.")) == (4, 7, 4)
    for stem in STEMS:
        saving, full = made[f"a4-low-ink/{stem}-a4-low-ink.pdf"], made[f"a4-colour/{stem}-a4.pdf"]
        assert ink(saving[0]) < ink(full[0]) / 2, stem
    assert sorted(made.names) == sorted(expected)
    assert made.report["release"] == {
        "version": "1.2",
        "languages": ["en"],
        "papers": ["a4", "letter"],
        "entries": made.names,
    }


def test_its_sheets_are_those_of_a_build_with_no_offset(ember, release, pnp):
    ember()
    assert pnp("calibrate", "--save", "2,-1").status == 0
    made = release()
    for options, folder, suffix in (((), "colour", ""), (("--low-ink",), "low-ink", "-low-ink")):
        pnp("build", "--paper", "letter", "--offset", "0,0", *options)
        for stem in ("cards", "tokens", "rulebook", "box"):
            released = made.folder / f"letter-{folder}/{stem}-letter{suffix}.pdf"
            assert released.read_bytes() == Path(f"output/ember/{stem}-letter.pdf").read_bytes()
    pnp("build", "--paper", "letter")
    moved = Path("output/ember/cards-letter.pdf").read_bytes()
    assert moved != (made.folder / "letter-colour/cards-letter.pdf").read_bytes()


def test_the_bytes_depend_on_no_folder_hash_seed_clock_offset_or_print_record(ember, put, pnp):
    ember(rules="# Ember\n\n::: components\n\n::: credits\n\n![A dot](art\\dot.png)\n", art="{sword}")
    Path("art").mkdir()
    Image.new("RGB", (400, 400), "teal").save("art/dot.png")
    elsewhere = Path("another földer")
    shutil.copytree(".", elsewhere, ignore=lambda *_: [elsewhere.name])

    def released(folder, **variables):
        command = [sys.executable, "-m", "pnp", "release", "--paper", "a4", folder]
        environment = {**os.environ, "PYTHONPATH": str(shipped()), **variables}
        subprocess.run(command, check=True, capture_output=True, env=environment)
        return Path("output/ember/ember-1.2.zip").read_bytes()

    first = released(".", PYTHONHASHSEED="1", TZ="UTC")
    pnp("calibrate", "--save", "2,-1")
    pnp("printed", elsewhere)
    pnp("build", elsewhere, "--only", "Wolf")
    for path in elsewhere.rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert released(str(elsewhere.resolve()), PYTHONHASHSEED="2", TZ="XXX-14") == first
    with zipfile.ZipFile("output/ember/ember-1.2.zip") as archive:
        stamps = {(each.date_time, each.create_system, each.external_attr) for each in archive.infolist()}
    assert stamps == {((1980, 1, 1, 0, 0, 0), 3, 0o100644 << 16)}


def test_every_component_and_box_of_a_board_game_is_there_with_its_sheets_counted(pnp, release):
    pnp("new", "post", "--template", "board-game")
    made = release("post", "--paper", "letter")
    kinds = ("boards", "standees", "dice", "dividers", "pads", "game-box", *STEMS[:-1])
    cover = made["read-me-first-letter.pdf"].text
    for stem in kinds:
        name = f"{stem}-letter.pdf"
        sheets, how = re.search(rf" {name} .*? (\d+) (Both sides|One side)", cover).groups()
        pages = len(made[f"letter-colour/{name}"])
        assert int(sheets) == (-(-pages // 2) if how == "Both sides" else pages), stem
        assert len(made[f"letter-low-ink/{stem}-letter-low-ink.pdf"]) == pages


def test_it_has_every_pdf_that_a_build_writes_byte_for_byte(pnp, release):
    """A release lists its files for the cover page, and so could miss a kind that only a build knows of."""
    pnp("new", "post", "--template", "board-game")
    folder = release("post", "--paper", "a4").folder / "a4-colour"
    built = [Path(file) for file in pnp("build", "post", "--paper", "a4", "--json").deck["files"]]
    assert {path.name for path in folder.iterdir()} == {"booklet-a4.pdf", *(path.name for path in built)}
    assert [path.name for path in built if path.read_bytes() != (folder / path.name).read_bytes()] == []


@pytest.mark.parametrize(
    ("version", "name"),
    [
        ("1.10", "ember-1.10.zip"),
        ("2.0 Beta/3", "ember-2.0-beta-3.zip"),
        ('..\\..\\v1: "final"?.', "ember-v1-final.zip"),
        ("9" * 200, f"ember-{'9' * 30}.zip"),
        ("", "ember.zip"),
        ("???", "ember.zip"),
    ],
)
def test_a_version_becomes_a_name_that_windows_takes(deck, release, version, name):
    deck(name="Ember", version=version)
    made = release("--paper", '8.5x11"')
    assert made.zip == Path("output/ember", name)
    assert [each["severity"] for each in made.found("no-version")] == ["warning"] * (name == "ember.zip")
    assert all(re.fullmatch(r"[a-z0-9./-]{1,80}", entry) for entry in made.names)


def test_a_bare_spreadsheet_is_released(put, release):
    put("list.csv", "name,count\nWolf,3\n")
    made = release("list.csv")
    assert made.zip.name == "list.zip"
    assert made["a4-colour/cards-a4.pdf"].text.count("Wolf") == 3
    assert "cards: list.csv" in made.found("no-version")[0]["message"]


def test_sheets_for_a_machine_are_released_for_scissors(ember, release, pnp):
    ember(print={"marks": "silhouette", "paper": "a3"})
    made = release("--paper", "a4")
    pnp("build", "--paper", "a4", "--marks", "ticks")
    by_hand = Path("output/ember/cards-a4.pdf").read_bytes()
    assert (made.folder / "a4-colour/cards-a4.pdf").read_bytes() == by_hand


def test_an_edition_and_a_selection_each_have_a_zip_of_their_own(ember, release):
    ember(editions={"sky": {"name": "Ember Skies", "where": {"type": "Weather"}}})
    edition, selection = (
        release("--paper", "a4", *flag) for flag in (("--edition", "sky"), ("--where", "type=Beast"))
    )
    assert edition.zip == Path("output/ember-sky/ember-sky-1.2.zip")
    assert selection.zip == Path("output/ember/ember-1.2-only-type-beast.zip")
    for made, counts in ((edition, (0, 4)), (selection, (7, 0))):
        cards = made["a4-colour/cards-a4.pdf"].text
        assert (cards.count("Bite."), cards.count("Blow.")) == counts
    assert "Ember Skies" in edition["read-me-first-a4.pdf"].text
    assert "a4-colour/booklet-a4.pdf" in edition.names
    assert "only a part of the game: type=Beast." in selection["read-me-first-a4.pdf"].text
    assert not [name for name in selection.names if re.search("book|box", name)]


def test_a_script_releases_as_the_command_does(ember, release):
    ember()
    report = api.release_deck(api.load_deck("."), "by-script", api.ReleaseOptions(paper="a5"))
    assert report.files == [Path("by-script/ember/ember-1.2.zip")]
    assert report.files[0].read_bytes() == release("--paper", "a5").zip.read_bytes()
    assert Pdf("unpacked/ember-1.2/a5-colour/cards-a5.pdf").text.count("Bite.") == 7
    with pytest.raises(ValueError, match="leter"):
        api.ReleaseOptions(paper=["a4", "leter"])
