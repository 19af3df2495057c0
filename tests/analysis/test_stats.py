"""`pnp stats`, as a designer runs it."""

import os
import subprocess
import sys

import pytest
from pytest import approx

from tests.measure import Pdf

CARDS = """\
    Card,Kind,Qty,Cost,Tags,Motto,Price
    Spark,Spell,4,2,"fire, quick","Fast, and hot.","1,000"
    Blaze,spell,2,10,fire,Burn.,20
    Frost,Spell,3,2.0,ice,Cold.,20
    Mimic,Ward,1,X,,Copy.,20
    Wall,Ward,2,,,Stand.,20
    Cut card,Ward,0,7,,Gone.,20
"""


@pytest.fixture
def stats(pnp, put):
    put("cards.csv", CARDS)
    return lambda *arguments: pnp("stats", "cards.csv", *arguments)


def test_numbers_sort_as_numbers_and_only_they_make_the_mean(stats):
    deck = stats("--by", "cost", "--json").deck
    assert list(deck["stats"].items()) == [("2", 7), ("10", 2), ("X", 1), ("", 2)]
    [breakdown] = deck["breakdowns"]
    assert breakdown["averages"] == {
        "copies": 9,
        "mean": approx(34 / 9),
        "median": 2,
        "lowest": 2,
        "highest": 10,
    }
    assert "leaves out 3 copies with no number ('X', blank)" in breakdown["notes"][0]


def test_a_list_counts_under_each_member_and_says_so_but_other_commas_are_text(stats):
    deck = stats("--by", "tags", "--json").deck
    assert deck["stats"] == {"fire": 6, "quick": 4, "ice": 3, "": 3}
    assert "4 copies have several values of Tags" in deck["breakdowns"][0]["notes"][0]
    assert stats("--by", "motto", "--json").deck["stats"]["Fast, and hot."] == 4
    assert stats("--by", "price", "--json").deck["stats"] == {"20": 8, "1,000": 4}


def test_a_split_by_the_spreadsheets_own_heading(stats):
    [breakdown] = stats("--by", "Cost", "--split", "Kind", "--json").deck["breakdowns"]
    assert [row["split"] for row in breakdown["values"]] == [
        {"Spell": 7, "Ward": 0},
        {"Spell": 2, "Ward": 0},
        {"Spell": 0, "Ward": 1},
        {"Spell": 0, "Ward": 2},
    ]


def test_a_hole_in_a_curve_shows(pnp, deck):
    deck([{"name": "A", "cost": 1, "count": 3}, {"name": "B", "cost": 4, "count": 3}])
    found = pnp("stats", "--by", "cost", "--json").deck
    assert found["stats"] == {"1": 3, "4": 3}
    assert [row["copies"] for row in found["breakdowns"][0]["values"]] == [3, 0, 0, 3]
    assert found["breakdowns"][0]["averages"]["median"] == 2.5


def test_with_no_field_it_charts_those_that_sort_the_cards_into_groups(stats, pnp, deck):
    assert [each["field"] for each in stats("--json").deck["breakdowns"]] == ["Kind", "Cost", "Tags", "Price"]
    deck([{"name": "One", "count": 2}])
    assert pnp("stats", "--json").deck["stats"] == {"One": 2}


def test_bars_are_as_long_as_their_counts(stats):
    text = stats("--by", "cost").stdout
    assert [line.count("█") for line in text.splitlines() if "█" in line] == [14, 4, 2, 4]
    assert "Left out: 1 card with count 0 (Cut card)." in text


def test_columns_line_up_beside_wide_letters_and_accents(pnp, deck):
    # Four, six, four and two columns of a terminal.
    deck([{"name": name} for name in ("Wolf", "火の玉", "Cafe\u0301", "🔥")])
    rows = [line.partition("1 ")[0] for line in pnp("stats").stdout.splitlines() if "25.0%" in line]
    assert [len(row) - len(row.rstrip()) for row in rows] == [9, 7, 9, 11]
    assert "      1  火の玉  25.0%\n      1  Caf" in pnp("cards").stdout


def test_a_translation_changes_what_is_shown_and_no_key(pnp, put, deck):
    put(
        "cards.csv",
        'Name,Type,Type.de,Tags,Tags.de\nA,Spell,Zauber,"fire, ice","Feuer, Eis"\nB,Ward,,ice,Eis\n',
    )
    deck("cards.csv", format=2)
    arguments = ("stats", "--by", "tags", "--split", "type", "--language", "de")
    found = pnp(*arguments, "--json").deck
    assert found["stats"] == {"fire": 1, "ice": 2}
    assert [row["shown"] for row in found["breakdowns"][0]["values"]] == ["Feuer", "Eis"]
    for text in (pnp(*arguments).stdout, Pdf(found["files"][0]).text):
        assert all(word in text for word in ("Feuer", "Eis", "Zauber", "Ward"))
        assert "Spell" not in text


def test_a_file_on_windows_gets_bars_that_it_can_hold(stats):
    command = [sys.executable, "-m", "pnp", "stats", "cards.csv", "--by", "cost"]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"58.3%  " + b"#" * 14 in shown


def test_the_pdf_has_each_part_in_the_colour_of_its_cards(pnp, deck):
    deck(
        [
            {"name": "A", "type": "Fire", "cost": 1, "count": 6, "border": "#ff0000"},
            {"name": "B", "type": "Ice", "cost": 1, "count": 3, "border": "#0000ff"},
        ]
    )
    [page] = Pdf(pnp("stats", "--by", "cost", "--split", "type", "--json").deck["files"][0])
    assert "By cost, split by type" in page.text
    red, blue = page.box_of("#ff0000"), page.box_of("#0000ff")
    # The bar starts 12% across the 178 mm between the margins. Red is two thirds of it.
    start = 16 + 0.12 * 178
    assert red.right - start == approx(2 * (blue.right - red.right), abs=0.6)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("--by", "cots"), "unknown-field", "Did you mean 'Cost'?"),
        (("--by", "cost", "--split", "tag"), "unknown-field", "Did you mean 'Tags'?"),
    ],
)
def test_an_unknown_field_gets_the_nearest(stats, arguments, code, words):
    outcome = stats(*arguments, "--json")
    assert (outcome.status, outcome.codes[-1], outcome.deck["files"]) == (1, code, [])
    assert words in outcome.problems[-1]["message"]


def test_a_split_into_too_many_parts_is_refused(pnp):
    assert pnp("stats", "doggos", "--by", "type", "--split", "name", "--json").codes == ["limit-exceeded"]
