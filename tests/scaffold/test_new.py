"""`pnp new`"""

import json
import re
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

from pnp import load_deck
from pnp.faces.digest import digest
from pnp.model.face import marks
from tests.measure import RED, Pdf
from tests.samples import square
from tests.stages import check_deck


def files_under(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def faces(source):
    return [digest(piece.face) for piece in check_deck(load_deck(source)).laid_out.pieces]


@pytest.mark.parametrize(
    "name", ["forest", "My Game #2", "007", "null", "Fée", "{{ a }} & 'b'", "games/deep"]
)
def test_a_project_of_any_name_is_clean_and_stays_in_its_folder(pnp, name):
    assert pnp("new", name).status == 0
    assert all(path.is_relative_to(name) for path in files_under())
    outcome = pnp("lint", name, "--strict", "--json")
    assert (outcome.status, outcome.deck["name"], outcome.deck["findings"]) == (0, Path(name).name, [])


def test_a_name_that_no_font_has_is_kept_with_a_warning_about_the_margins(pnp):
    assert pnp("new", "森").status == 0
    assert all(path.is_relative_to("森") for path in files_under())
    deck = pnp("lint", "森", "--json").deck
    [finding] = deck["findings"]
    assert (deck["name"], finding["severity"], finding["code"]) == ("森", "warning", "missing-glyph")
    assert finding["message"].startswith("in the margins, no font has '森'")


def test_the_starter_fills_one_sheet(pnp):
    pnp("new", "forest")
    front, _ = Pdf(pnp("build", "forest", "--json").deck["files"][0])
    assert front.text.count("Fox") == 2


@pytest.mark.parametrize("source", [[], ["--from", "tollkeepers"], ["--from", "cards.csv"]])
def test_each_yaml_file_points_at_a_schema_that_accepts_it(pnp, put, source):
    put("cards.csv", "Name,Size\nWolf,Huge")
    pnp("new", "game", *source)
    files = list(Path("game").rglob("*.yaml"))
    assert len(files) >= 3
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text("utf-8")))


@pytest.mark.parametrize("existing", ["game", "game/notes.txt", "game/art/fox.svg"])
def test_it_never_overwrites(pnp, put, existing):
    put(existing, "mine")
    assert pnp("new", "game", "--json").codes == ["already-exists"]
    assert files_under() == {Path(existing): b"mine"}


def test_a_folder_with_only_hidden_files_will_do(pnp, put, monkeypatch):
    put("game/.gitignore", "output")
    monkeypatch.chdir("game")
    assert pnp("new", ".", "--json").deck["name"] == "game"
    assert Path(".gitignore").read_text("utf-8") == "output"


@pytest.mark.parametrize("game", ["tollkeepers", "doggos"])
def test_a_copy_of_a_game_has_its_own_layouts_and_art(pnp, game):
    pnp("new", "mine", "--from", game)
    assert pnp("lint", "mine", "--strict").status == 0
    checked = check_deck(load_deck("mine"))
    assert (checked.deck.name, checked.deck.rulebook.name, checked.deck.rules.name) == (
        "mine",
        "rulebook.md",
        "rules.yaml",
    )
    sides = [side for piece in checked.laid_out.pieces for side in (piece.face, piece.back)]
    drawn = [mark.item for side in sides for mark in marks(side.items)]
    assert {Path(item.origin.file).parent for item in drawn if item.origin.file} == {Path("mine/layouts")}
    assert Path("mine/art", game, "cover.svg").exists()
    assert faces("mine") == faces(game)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("my cards #1.csv", "Title,Qty,Text\nWolf,2,Bite."),
        (
            "own.csv",
            "Name,ID,Size,Border,Back,Layout\nOgre,1,Huge,North,Hairy,Wide\nImp,1,Tiny,South,Bald,Tall",
        ),
        ("art.csv", "Name,Portrait of it\nWolf,pictures/wolf.svg"),
        ("icons.csv", "Name,Text\nWolf,Gain {paw}"),
        ("rules.yaml", "- {name: Wolf}"),
    ],
)
def test_a_spreadsheet_is_copied_with_its_pictures_and_its_cards_stay_as_they_were(pnp, put, name, rows):
    put("old/pictures/wolf.svg", square(RED))
    put("old/art/icons/paw.svg", square(RED))
    source = put(f"old/{name}", rows)
    assert pnp("new", "game", "--from", source).status == 0
    assert pnp("lint", "game", "--strict").status == 0
    assert source.read_bytes() in files_under("game").values()
    assert faces("game") == faces(source)


def test_a_workbook_is_copied(pnp):
    book = openpyxl.Workbook()
    for row in (("Name", "Count"), ("Wolf", 3)):
        book.active.append(row)
    book.save("cards.xlsx")
    assert pnp("new", "game", "--from", "cards.xlsx", "--json").deck["total"] == 3
    assert pnp("lint", "game", "--strict").status == 0


def test_a_look_up_sheet_stays_out_of_the_project(pnp):
    book = openpyxl.Workbook()
    for sheet, rows in (
        (book.active, [["Name", "Text"], ["Wolf", "Bite"]]),
        (book.create_sheet("Symbols"), [["Name", "File"], ["coin", "coin.png"]]),
    ):
        for row in rows:
            sheet.append(row)
    book.save("game.xlsx")
    assert pnp("new", "forest", "--from", "game.xlsx").status == 0
    assert [card.name for card in load_deck("forest").cards] == ["Wolf"]


def test_a_spreadsheet_with_faults_gets_a_project_in_which_to_mend_them(pnp, put):
    outcome = pnp("new", "game", "--from", put("cards.csv", "Name,Qty,Copies\nWolf,1,2"))
    assert outcome.status == 0
    assert "1 thing to mend" in outcome.stdout


@pytest.mark.parametrize(("source", "code"), [("dogos", "missing-file"), ("deck.yaml", "bad-value")])
def test_a_source_that_will_not_do_makes_nothing(pnp, deck, source, code):
    deck()
    assert pnp("new", "game", "--from", source, "--json").codes == [code]
    assert not Path("game").exists()


def test_a_blank_name_is_wrong_usage(pnp):
    assert pnp("new", " ").status == 2
