from importlib.metadata import entry_points
from pathlib import Path

import pytest

from pnp.games.check import check_engine
from pnp.games.playtest import playtest
from pnp.games.registry import GROUP, SHIPPED
from pnp.rules.check import check_rules

NEW_CARD = "\ncards:\n"


@pytest.mark.parametrize(
    ("name", "edit", "expected"),
    [
        ("doggos", ("name: doggos", "name: Doggos"), []),
        ("doggos", ("name: doggos", "name: dogos"), ["unknown-engine"]),
        ("doggos", ("hand_limit: 6", "hand_limt: 6"), ["unknown-key"]),
        ("doggos", ("hand_limit: 6", "hand_limit: six"), ["bad-value"]),
        ("doggos", ("actions: 2", "actions: 0"), ["bad-value"]),
        ("doggos", ("food_draws: 2", "food_draws: 99999"), ["limit-exceeded"]),
        ("doggos", ("name: No One's Home", "name: no one’s home"), []),
        ("doggos", ("name: Bork", "name: Bark"), ["unplayable-card"]),
        ("doggos", ("name: Bork\n    type: Regular", "name: Bork\n    type: Event"), ["unplayable-card"]),
        ("doggos", (NEW_CARD, NEW_CARD + "  - {name: Zoomies, type: Regular, count: 0}\n"), []),
        ("doggos", (NEW_CARD, NEW_CARD + "  - {name: Rex, type: Doggo}\n"), []),
        ("doggos", ("count: 20", "count: 6"), []),
        ("doggos", ("count: 20", "count: 2"), ["engine-needs"]),
        ("doggos", ("- name: Forever Home", "- count: 0\n    name: Forever Home"), ["engine-needs"]),
        ("doggos", (r"\[Event, Forever Home\]", "Event"), ["engine-needs"]),
        ("tollkeepers", ("count: 8", "count: 7"), []),
        ("tollkeepers", ("  tribute:", "  tolls:"), ["engine-needs"]),
        ("tollkeepers", ("Draw pile", "Stock"), ["engine-needs"]),
        ("tollkeepers", ("count: 8", "count: 0"), ["engine-needs", "unplayable-card", "unplayable-card"]),
        ("tollkeepers", (NEW_CARD, NEW_CARD + "  - {name: Joker}\n"), ["unplayable-card"]),
        ("tollkeepers", (NEW_CARD, NEW_CARD + "  - {name: Hill, type: Walker}\n"), ["unplayable-card"]),
        ("tollkeepers", (NEW_CARD, NEW_CARD + "  - {name: Wolf, type: Beast}\n"), ["unplayable-card"]),
    ],
)
def test_what_lint_says_of_an_edited_deck(edited, name, edit, expected):
    deck, rules = edited(name, edit)
    findings = check_engine(deck, rules)
    assert [finding.code for finding in findings] == expected
    assert all(finding.line and finding.remedy for finding in findings)
    if all(finding.severity == "warning" for finding in findings):
        assert playtest(deck, rules, players=2, games=5).finished == 5


def test_a_deck_without_an_engine_is_left_alone(edited):
    deck, rules = edited("doggos", (r"(?s)\nengine:.*", ""))
    assert check_engine(deck, rules) == check_engine(deck, None) == []


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("tollkeepers", ("bones_for_conquest: 2", "bones_for_conquest: 3")),
        ("tollkeepers", (r'Points: "\+5"', 'Points: "+6"')),
        ("tollkeepers", ('Bones: "−1"', 'Bones: "+1"')),
        ("tollkeepers", ("flea_rounds: 2", "flea_rounds: 3")),
        ("doggos", ("hand_limit: 6", "hand_limit: 7")),
        ("doggos", ("then draw 2 cards", "then draw 4 cards")),
    ],
)
def test_printed_numbers_cannot_silently_differ_from_those_played(edited, name, edit):
    assert [finding.code for finding in check_rules(*edited(name, edit))] == ["setting-mismatch"]


@pytest.mark.parametrize("name", SHIPPED)
def test_the_usual_settings_are_the_shipped_ones_and_each_is_documented(prepared, name):
    _, engine, kit = prepared(name)
    page = (Path(__file__).parent.parent.parent / "docs" / "playtest-games.md").read_text(encoding="utf-8")
    # A copy of an earlier edition lacks the settings for rulings that have changed since.
    changed = {
        "tollkeepers": {"every_card_counts": True},
        "doggos": {"adoption_draws": 2, "adoption_goes_under": True, "specials_after_last_action": True},
    }[name]
    assert kit.settings == engine.Settings(**changed)
    assert [setting for setting in vars(kit.settings) if f"`{setting}`" not in page] == []


def test_the_shipped_engines_are_the_entry_points():
    assert SHIPPED.items() <= {point.name: point.value for point in entry_points(group=GROUP)}.items()
