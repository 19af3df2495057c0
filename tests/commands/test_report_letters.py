"""No report prints a box for a letter without saying so. No font has the private letter U+E000."""

from pathlib import Path

import pytest

BOXED = "Wolf\ue000"


def told(outcome):
    return [
        (each["severity"], each["message"].splitlines()[0])
        for each in outcome.problems
        if each["code"] == "missing-glyph"
    ]


def warning_for(file_name):
    return [("warning", f"no font has '\ue000' (U+E000 unnamed), so {file_name} shows a box in its place")]


@pytest.mark.parametrize("option", [["--by", "name"], ["--by", "cost", "--split", "name"]])
def test_a_charts_label_or_legend(pnp, deck, option):
    deck([{"name": BOXED, "cost": 1}, {"name": "Owl", "cost": 2}])
    outcome = pnp("stats", "--json", *option)
    assert (outcome.status, told(outcome)) == (0, warning_for("stats.pdf"))


def test_a_bar_of_a_playtest(pnp):
    pnp("new", "game", "--from", "tollkeepers")
    assert told(pnp("playtest", "game", "--games", "2", "--json")) == []
    for file in (*Path("game").glob("*.yaml"), *Path("game").glob("*.csv")):
        file.write_text(file.read_text("utf-8").replace("Rabbit", BOXED), "utf-8")
    outcome = pnp("playtest", "game", "--games", "2", "--json")
    assert (outcome.status, told(outcome)) == (0, warning_for("playtest.pdf"))


def test_a_change_that_no_card_shows(pnp, put):
    for folder, author in (("old", "Ann"), ("new", BOXED)):
        put(
            f"{folder}/deck.yaml", {"format": 2, "name": "Test", "author": author, "cards": [{"name": "Owl"}]}
        )
    outcome = pnp("diff", "old", "new", "--json")
    assert (outcome.status, told(outcome)) == (0, warning_for("diff.pdf"))


def test_a_card_that_only_the_proof_names(pnp, deck):
    deck([{"name": "Owl"}, {"name": BOXED, "count": 0}])
    outcome = pnp("proof", "--json")
    assert (outcome.status, told(outcome)) == (0, warning_for("proof.pdf"))


def test_a_letter_that_a_card_shows_is_reported_once(pnp, deck):
    deck([{"name": BOXED}])
    assert [severity for severity, _ in told(pnp("proof", "--json"))] == ["error"]


def test_a_name_that_only_the_sheets_margins_show(pnp, deck):
    deck([{"name": "Owl"}], name=BOXED, back={"name": "Forest"})
    outcome = pnp("build", "--json")
    message = "in the margins, no font has '\ue000' (U+E000 unnamed)"
    assert (outcome.status, told(outcome)) == (0, [("warning", message)])
