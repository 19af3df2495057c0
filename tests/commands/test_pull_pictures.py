"""`pnp pull` fetches linked pictures, and builds find them offline."""

import io
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.art.pull import pull_pictures
from pnp.cardlists.download import picture_link
from pnp.model import limits
from pnp.model.findings import Place
from pnp.project.file_names import safe_name
from pnp.project.linked_pictures import stem_of
from pnp.project.project import Project
from tests.links import link_or_skip
from tests.measure import Pdf
from tests.sites import SILENCE, local_site, picture

RED, BLUE = "#ff0000", "#0000ff"
SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>'
)


@pytest.fixture
def site(monkeypatch):
    with local_site(monkeypatch) as site:
        site.replies |= {"/wolf.png": picture(RED), "/back.png": picture(BLUE)}
        yield site


@pytest.fixture
def wolf(deck, site):
    deck([{"name": "Wolf", "art": f"{site.url}/wolf.png"}])


def copies():
    return sorted(path for path in Path("art/pulled").glob("*") if path.name != "links.json")


def built(pnp):
    outcome = pnp("build", "--json")
    assert outcome.status == 0, outcome.text
    return Pdf(outcome.deck["files"][0])


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_pulled_sheets_pictures_come_with_it_and_build_offline(pnp, deck, site):
    site.replies["/cards"] = sheet = f"Name,Art\nWolf,{site.url}/wolf.png\nFox,{site.url}/wolf.png\n".encode()
    deck([{"file": "cards.csv", "url": f"{site.url}/cards"}], back=f"{site.url}/back.png")
    outcome = pnp("pull", "--json")
    assert (outcome.status, outcome.deck["findings"]) == (0, [])
    names = [re.sub("[0-9a-f]{12}", "*", name) for name in outcome.deck["files"]]
    assert sorted(names) == ["art/pulled/back-*.png", "art/pulled/wolf-*.png", "cards.csv"]
    assert Path("cards.csv").read_bytes() == sheet
    front, back = built(pnp)
    assert (front.area_of(RED) > 4000, back.area_of(BLUE) > 4000) == (True, True)
    assert sorted(site.asked) == [("/back.png", 200), ("/cards", 200), ("/wolf.png", 200)]


def test_a_build_before_a_pull_says_to_pull_once_and_fetches_nothing(pnp, put, deck, site):
    put("cards.csv", "Name,Art\n" + "".join(f"C{n},{site.url}/{n}.png\n" for n in range(9)))
    deck("cards.csv")
    outcome = pnp("build", "--json")
    [finding] = outcome.problems
    assert (outcome.status, finding["code"], finding["file"], finding["line"]) == (
        1,
        "outside-project",
        "cards.csv",
        2,
    )
    assert "Run pnp pull to fetch it." in finding["message"]
    assert site.asked == []


def test_a_picture_of_one_edition_is_pulled_as_the_finding_says(pnp, deck, site):
    deck(format=2, editions={"night": {"defaults": {"back": f"{site.url}/back.png"}}})
    assert "Run pnp pull --edition night to fetch it." in pnp("lint", "--edition", "night").text
    pnp("pull", "--edition", "night")
    assert "outside-project" not in pnp("lint", "--edition", "night", "--json").codes


def test_so_is_that_of_one_language(pnp, deck, site):
    deck([{"name": "Wolf", "art": f"{site.url}/back.png", "art.de": f"{site.url}/wolf.png"}], format=2)
    pnp("pull", "--language", "de")
    assert site.asked == [("/wolf.png", 200)]


def test_a_spreadsheet_alone_warns_until_it_is_pulled(pnp, put, site):
    put("cards.csv", f"Name,Art\nWolf,{site.url}/wolf.png\n")
    before = pnp("lint", "cards.csv", "--json")
    assert (before.status, before.codes) == (0, ["outside-project"])
    assert "1 picture fetched, 0 up to date" in pnp("pull", "cards.csv").text
    assert pnp("lint", "cards.csv", "--json").codes == []


def test_a_deck_that_cannot_be_laid_out_is_never_said_to_have_no_links(pnp, deck, site):
    deck([{"name": "Wolf", "art": f"{site.url}/wolf.png", "layout": "lost"}])
    [finding] = pnp("pull", "--json").deck["findings"]
    assert (finding["severity"], finding["code"]) == ("warning", "pull-failed")
    assert "cannot tell which pictures to fetch" in finding["message"]


def test_only_what_is_drawn_as_a_picture_is_fetched(pnp, put, deck, site):
    paths = ["/portrait.png", "/made/wolf.png", "/icon.png", "/box.png", "/rules.png"]
    site.replies |= dict.fromkeys(paths, picture(RED))
    put("rulebook.md", f"# Rules\n\nSee:\n\n![]({site.url}/rules.png)\n")
    deck(
        [{"name": "Wolf", "portrait": f"{site.url}/portrait.png", "page": f"{site.url}/page.png"}],
        [
            {"image": {"src": "{{ portrait }}"}},
            {"image": {"src": site.url + "/made/{{ id }}.png"}},
            {"text": {"value": "{paw}"}},
            {"qr": {"value": "{{ page }}"}},
        ],
        icons={"paw": f"{site.url}/icon.png"},
        box={"art": f"{site.url}/box.png"},
        rulebook="rulebook.md",
    )
    assert pnp("pull").status == 0
    assert sorted(path for path, _ in site.asked) == sorted(paths)
    assert "outside-project" not in pnp("lint", "--json").codes


@pytest.mark.parametrize(
    ("content", "ending"),
    [
        (picture(RED, "JPEG"), ".jpg"),
        (picture(RED, "WEBP"), ".webp"),
        (picture(RED, "GIF"), ".gif"),
        (SVG, ".svg"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_copy_ends_as_its_content_calls_for(pnp, put, deck, site, content, ending):
    site.replies |= {"/get.exe?id=7": (302, {"Location": "/file"}, b""), "/file": content}
    put("cards.csv", f"Name,Image\nWolf,{site.url}/get.exe?id=7\n")
    deck("cards.csv", format=2)
    assert pnp("pull").status == 0
    assert [path.suffix for path in copies()] == [ending]
    assert built(pnp)[0].area_of(RED) > 2000


@pytest.mark.parametrize("formula", ['=IMAGE("{}")', '=image( "{}" , 4, 50, 50)', '=_xlfn.IMAGE("{}")'])
@pytest.mark.parametrize("file", ["cards.xlsx", "cards.tsv"])
def test_an_image_formula_stands_for_its_link(pnp, put, deck, site, formula, file):
    cell = formula.format(f"{site.url}/wolf.png")
    put(file, workbook(["Name", "Art"], ["Wolf", cell]) if "xlsx" in file else f"Name\tArt\nWolf\t{cell}\n")
    deck(file, format=2)
    assert pnp("pull").status == 0
    assert built(pnp)[0].area_of(RED) > 2000


@pytest.mark.parametrize(("format", "formula"), [(1, '=IMAGE("{}")'), (2, "=IMAGE(C2)")])
def test_an_image_formula_that_is_not_read_is_pointed_out(pnp, put, deck, site, format, formula):
    put("cards.xlsx", workbook(["Name", "Art"], ["Wolf", formula.format(f"{site.url}/wolf.png")]))
    deck("cards.xlsx", format=format)
    said = {each["code"]: each["message"] for each in pnp("lint", "--json").deck["findings"]}
    assert "cell B2" in said["pictures-skipped"]
    assert "outside-project" not in said


def test_in_format_1_a_column_of_links_with_no_endings_prints_as_it_always_did(put, build, site):
    put("cards.csv", f"Name,Image\nWolf,{site.url}/w\n")
    assert "127.0.0.1" in build("cards.csv").text


def test_a_project_made_from_a_list_takes_its_links_for_art(pnp, put, site):
    site.replies["/7"] = picture(RED)
    put("list.csv", f"Name,Art\nWolf,{site.url}/7\n")
    assert pnp("new", "game", "--from", "list.csv").status == 0
    assert "1 picture fetched" in pnp("pull", "game").text


@pytest.mark.parametrize(("has_etags", "status"), [(True, 304), (False, 200)])
def test_pulling_again_writes_only_what_has_changed(pnp, site, wolf, has_etags, status):
    site.has_etags = has_etags
    pnp("pull")
    written = {path: path.stat().st_mtime_ns for path in Path("art/pulled").iterdir()}
    assert "0 pictures fetched, 1 up to date" in pnp("pull").text
    assert site.asked[-1] == ("/wolf.png", status)
    assert {path: path.stat().st_mtime_ns for path in Path("art/pulled").iterdir()} == written
    site.replies["/wolf.png"] = new = picture(BLUE, "JPEG")
    assert "1 picture fetched, 0 up to date" in pnp("pull").text
    assert [(path.suffix, path.read_bytes()) for path in copies()] == [(".jpg", new)]


@pytest.mark.parametrize("record", ["", "[1]", '{"a": 1}', "<<<<<<<", None])
def test_a_lost_copy_or_a_damaged_record_is_made_again(pnp, put, wolf, record):
    pnp("pull")
    kept = Path("art/pulled/links.json").read_bytes()
    copies()[0].unlink() if record is None else put("art/pulled/links.json", record)
    assert pnp("pull").status == 0
    assert (copies()[0].read_bytes(), Path("art/pulled/links.json").read_bytes()) == (picture(RED), kept)


def test_a_copy_that_the_designer_has_retouched_is_never_written_over(pnp, site, wolf):
    site.has_etags = False
    pnp("pull")
    copies()[0].write_bytes(own := picture("green"))
    assert pnp("pull", "--json").codes == []
    site.replies["/wolf.png"] = picture(BLUE)
    for _ in range(2):
        [finding] = pnp("pull", "--json").problems
        assert "you have changed it" in finding["message"]
    assert copies()[0].read_bytes() == own


BAD_REPLIES = {
    "web page": b"\n<!DOCTYPE html><title>Sign in</title>",
    "not an SVG picture": b"<error>denied</error>",
    "it is no picture": b"MZ\x90\0 a program",
    "truncated": picture(BLUE)[:-200],
    "answered 403": (403, {}, b""),
    "broke off": (200, {"Content-Length": "90000"}, picture(BLUE)),
    "too many megabytes": (200, {"Content-Length": str(2**30)}, picture(BLUE)),
    "round in a circle": (302, {"Location": "/wolf.png"}, b""),
    "not a web link": (302, {"Location": "notes:wolf.png"}, b""),
}


@pytest.mark.parametrize("reason", BAD_REPLIES)
def test_a_bad_answer_is_reported_at_its_line_and_loses_nothing(pnp, put, deck, site, reason):
    put("cards.csv", f"Name,Art\nWolf,{site.url}/wolf.png\nSky,{site.url}/back.png\n")
    deck("cards.csv")
    site.replies["/wolf.png"] = BAD_REPLIES[reason]
    outcome = pnp("pull", "--json")
    [finding] = outcome.problems
    assert (outcome.status, finding["file"], finding["line"]) == (1, "cards.csv", 2)
    assert reason in finding["message"]
    assert [path.read_bytes() for path in copies()] == [picture(BLUE)]

    site.replies["/wolf.png"] = picture(RED)
    pnp("pull")
    site.replies["/wolf.png"] = BAD_REPLIES[reason]
    [finding] = pnp("pull", "--json").problems
    assert (finding["severity"], "is left as it was" in finding["message"]) == ("warning", True)
    assert [path.read_bytes() for path in copies()] == [picture(BLUE), picture(RED)]


def test_a_site_that_does_not_answer_is_given_up_on(deck, site):
    site.replies |= {f"/{n}": SILENCE for n in range(10)}
    links = {f"{site.url}/{n}": Place("cards.csv", n + 2) for n in range(10)}
    findings = pull_pictures(links, Project(deck()), seconds=0.05).findings
    assert [finding.line for finding in findings] == [2, 3, 4, 5]
    assert "does not answer, so pnp left 7 more pictures" in findings[-1].message


def test_too_many_links_or_too_long_a_one_fetch_nothing(deck, site):
    many = {f"{site.url}/{n}": Place("cards.csv") for n in range(limits.PICTURES_IN_A_PULL + 1)}
    for links in (many, {f"{site.url}/{'a' * limits.CHARACTERS_IN_A_LINK}": Place("cards.csv")}):
        assert [each.code for each in pull_pictures(links, Project(deck())).findings] == ["limit-exceeded"]
    assert site.asked == []


def test_a_pull_that_is_too_large_goes_on_where_it_stopped(pnp, deck, site, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_IN_A_PULL", 100)
    site.has_etags = False
    deck([{"name": "Wolf", "art": f"{site.url}/wolf.png"}], back=f"{site.url}/back.png")
    assert (pnp("pull", "--json").codes, len(copies())) == (["limit-exceeded"], 1)
    pnp("pull")
    assert len(copies()) == 2


def test_copies_cannot_be_led_out_of_the_project(pnp, put, site, tmp_path):
    put("game/deck.yaml", {"name": "A", "cards": [{"name": "Wolf", "art": f"{site.url}/wolf.png"}]})
    (outside := tmp_path / "outside").mkdir()
    link_or_skip(Path("game/art"), outside, is_folder=True)
    assert pnp("pull", "game", "--json").codes == ["outside-project"]
    assert (list(outside.iterdir()), site.asked) == ([], [])


def test_a_file_in_the_way_is_reported(pnp, put, wolf):
    put("art/pulled", "notes")
    assert pnp("pull", "--json").codes == ["write-failed"]


@given(st.text(), st.text())
def test_any_link_has_a_safe_name_of_its_own(one, other):
    stems = [stem_of(f"https://a/{path}") for path in (one, other)]
    assert stems == [safe_name(stem) for stem in stems]
    assert (stems[0].casefold() == stems[1].casefold()) == (one == other)


@pytest.mark.parametrize(
    ("shared", "fetched"),
    [
        (
            "https://drive.google.com/file/d/AB_1/view?usp=sharing",
            "https://drive.google.com/uc?export=download&id=AB_1",
        ),
        (
            "https://www.dropbox.com/scl/fi/x/a.png?rlkey=k&dl=0",
            "https://www.dropbox.com/scl/fi/x/a.png?rlkey=k&dl=1",
        ),
        (
            "https://docs.google.com/drawings/d/AB/edit?usp=sharing",
            "https://docs.google.com/drawings/d/AB/export/png",
        ),
        ("https://github.com/a/b/blob/main/art/c.svg", "https://github.com/a/b/raw/main/art/c.svg"),
        ("https://example.com/blob/a.png?dl=0", "https://example.com/blob/a.png?dl=0"),
    ],
)
def test_a_share_link_becomes_one_to_the_picture(shared, fetched):
    assert picture_link(shared) == fetched
