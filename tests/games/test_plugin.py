"""The game in docs/engines.md, installed from the page's own code."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

from pnp.games.check import check_engine
from pnp.games.playtest import playtest, replay
from pnp.model.findings import DeckError
from pnp.rules.check import check_rules
from tests.stages import read_deck, rules_of

PAGE = Path(__file__).parent.parent.parent / "docs" / "engines.md"


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(old="", new=""):
        blocks = re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
        for name, text in blocks:
            (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")
        # What pip would write.
        points = tomllib.loads((tmp_path / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
        (info := tmp_path / "climb-1.0.dist-info").mkdir()
        (info / "METADATA").write_text("Name: climb\nVersion: 1.0\n", encoding="utf-8")
        lines = ["[pnp.engines]", *(f"{name} = {value}" for name, value in points["pnp.engines"].items())]
        (info / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        deck = read_deck(tmp_path / "deck.yaml")
        return deck, rules_of(deck)[0]

    yield install
    sys.modules.pop("climb", None)


def test_the_documented_game_lints_and_plays_in_two_processes(install):
    deck, rules = install()
    assert check_rules(deck, rules) + check_engine(deck, rules) == []
    results = playtest(deck, rules, players=3, games=50, workers=2)
    assert sum(results.wins_by_seat) == 50 and min(results.wins_by_seat) > 0
    assert results == playtest(deck, rules, players=3, games=50, workers=1)
    assert "Turn 1, Player 1: play " in "\n".join(replay(deck, rules, bot="random"))


@pytest.mark.parametrize(
    ("old", "new"), [("import dataclass", "import nothing"), ("climb:Climb", "climb:Settings")]
)
def test_an_engine_that_does_not_load_is_a_finding(install, old, new):
    assert [finding.code for finding in check_engine(*install(old, new))] == ["engine-failed"]


def test_an_engine_that_fails_in_play_is_a_finding_with_its_line(install):
    with pytest.raises(DeckError) as stopped:
        playtest(*install("self.next_turn()", "self.nxt_turn()"), games=1)
    (finding,) = stopped.value.findings
    assert finding.code == "engine-failed" and "in game 1" in finding.message
    assert "climb.py:" in finding.remedy


def test_an_engine_beside_the_deck_is_not_run(install, tmp_path):
    deck, rules = install()
    sys.path.remove(str(tmp_path))
    assert [finding.code for finding in check_engine(deck, rules)] == ["unknown-engine"]
