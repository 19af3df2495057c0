"""A copy of Tollkeepers as it was released plays and prints as it did. The JSON is what that release gave."""

import json
import shutil
from pathlib import Path

import pytest

from tests.promises.looks import differences, looks_of

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "released_tollkeepers.json").read_text("utf-8"))


@pytest.fixture
def copy(pnp):
    """It has no layouts or art of its own, so it finds by name those that come with pnp."""
    sample = HERE.parent / "formats" / "1" / "tollkeepers"
    return shutil.copytree(sample, "copy", ignore=shutil.ignore_patterns("layouts", "art"))


@pytest.mark.parametrize("bot", RELEASED["playtests"])
def test_its_playtests_give_the_same_figures(pnp, copy, bot):
    figures = pnp("playtest", copy, "--games", 30, "--bot", bot, "--json").deck["playtest"]
    released = RELEASED["playtests"][bot]
    assert {name: figures[name] for name in released} == released


def test_its_replay_is_the_same(pnp, copy):
    assert pnp("playtest", copy, "--replay", 1, "--json").deck["replay"] == RELEASED["replay"]


def test_no_card_or_token_needs_reprinting(pnp, copy):
    built = pnp("build", copy, "--changed", "--json")
    assert (built.status, built.deck["reprint"], built.deck["take_out"]) == (0, [], [])


def test_its_rulebook_looks_the_same(pnp, copy):
    assert pnp("build", copy).status == 0
    pages = zip(looks_of("output/tollkeepers/rulebook-a4.pdf"), RELEASED["rulebook"], strict=True)
    assert [differences(*pair) for pair in pages] == [[]] * 4
