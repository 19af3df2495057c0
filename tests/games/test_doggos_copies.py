"""A copy of the first edition of Doggos plays and prints as it did. The figures are from that release."""

import hashlib
import shutil
from pathlib import Path

import pytest

from pnp.project.paths import shipped

FIRST_EDITION = Path(__file__).parents[1] / "formats" / "1" / "doggos"


@pytest.fixture
def copy():
    """It has no art or layouts of its own, and so finds the shipped ones by their names."""
    return shutil.copytree(FIRST_EDITION, "mine", ignore=shutil.ignore_patterns("art", "layouts"))


@pytest.mark.parametrize(
    ("players", "bot", "turns", "wins", "first_game"),
    [
        (2, "sensible", 17.5667, [16, 14], "f7e7f19eb8a7"),
        (4, "sensible", 27.8333, [10, 5, 7, 8], "47b5ac5fdcce"),
        (6, "random", 215.7667, [6, 5, 5, 4, 5, 5], "1078b05a8b81"),
    ],
)
def test_it_plays_the_same_games(pnp, copy, players, bot, turns, wins, first_game):
    command = ("playtest", copy, "--players", players, "--bot", bot, "--json")
    results = pnp(*command, "--games", 30).deck["playtest"]
    assert (results["mean_turns"], results["wins_by_seat"]) == (turns, wins)
    story = "\n".join(pnp(*command, "--replay", 1).deck["replay"])
    assert hashlib.sha256(story.encode()).hexdigest().startswith(first_game)


def test_none_of_its_cards_needs_reprinting(pnp, copy):
    built = pnp("build", copy, "--changed", "--json")
    assert (built.status, built.deck["reprint"], built.deck["take_out"]) == (0, [], [])


def test_the_pictures_that_it_names_are_as_they_were():
    pictures = sorted((FIRST_EDITION / "art").rglob("*.svg"))
    now = [shipped() / path.relative_to(FIRST_EDITION) for path in pictures]
    assert pictures and [path.read_bytes() for path in now] == [path.read_bytes() for path in pictures]
