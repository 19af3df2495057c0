"""What users stored with a release opens, whole, in every later one. The samples are never edited."""

import math
from pathlib import Path

from pytest import approx

from tests.measure import RED, Pdf

PROJECT = Path(__file__).parent / "formats" / "1" / "project"


def test_a_project_of_format_1_reads_the_same(pnp):
    cards = pnp("cards", PROJECT, "--json").deck["cards"]
    assert [(card["id"], card["type"], card["count"], card["fields"]["cost"]) for card in cards] == [
        ("spark", "Spell", 3, "2"),
        ("sun", "", 1, "0"),
        ("moon", "", 0, "0"),
        ("blaze", "Spell", 2, "3"),
        ("frost", "Spell", 1, "0"),
    ]


def test_and_prints_the_same(pnp):
    outcome = pnp("build", PROJECT, "--json")
    assert outcome.problems == []
    cards, tokens, rulebook, box = map(Pdf, outcome.deck["files"])
    fronts, backs, *_ = cards
    assert fronts.text.count("SPARK Gain 007 Fire First 4") == 3 and "FROST Ice First 0" in fronts.text
    assert (
        cards.text.count("Schools") == 2
        and "Frozen Sample 1.10" in fronts.text
        and "short edge" in fronts.text
    )
    assert "NIGHT" in backs.text and (fronts.width, fronts.height) == approx((279.4, 215.9), abs=0.01)
    # A pip of 4 mm for each point of cost: 3 x 2 + 2 x 3
    assert fronts.area_of(RED) == approx(12 * math.pi * 4, rel=0.08)
    assert len(tokens) == 2 and "Collect" in rulebook.text and "A frozen box" in box.text
