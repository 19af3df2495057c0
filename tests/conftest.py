"""Fixtures that every test may use. Each test runs in an empty folder of its own."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import settings

from pnp.cli import pnp as command_line
from tests.measure import Pdf

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _apart_from_this_computer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_DEBUG", "1")
    monkeypatch.setenv("PNP_FONT_PATH", str(tmp_path / "installed-fonts"))
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "user-settings"))
    monkeypatch.setenv("PNP_CACHE", f"{tmp_path}-cache")
    for name in ("GITHUB_ACTIONS", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def text(self):
        return self.stdout + self.stderr

    @property
    def deck(self):
        [deck] = json.loads(self.stdout)["decks"]
        return deck

    @property
    def problems(self):
        """The errors and warnings of a run with --json."""
        return [finding for finding in self.deck["findings"] if finding["severity"] != "note"]

    @property
    def codes(self):
        return [finding["code"] for finding in self.problems]


@pytest.fixture
def pnp():
    """Run the command line."""

    def run(*arguments):
        result = CliRunner().invoke(command_line, list(map(str, arguments)), catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def put():
    """Write a file: text, bytes, or data as YAML."""

    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def deck(put):
    """Write deck.yaml, named Test. With `elements`, its cards get a layout of those."""

    def write(cards=({"name": "One"},), elements=None, **settings):
        if elements is not None:
            put("layouts/own.yaml", elements if isinstance(elements, str) else {"elements": elements})
            settings["layout"] = "own"
        return put(
            "deck.yaml",
            {"name": "Test", **settings, "cards": cards if isinstance(cards, str) else list(cards)},
        )

    return write


@pytest.fixture
def lint(pnp, deck):
    """Write a deck as `deck` does, and lint it."""

    def run(*arguments, **settings):
        deck(*arguments, **settings)
        return pnp("lint", "--json")

    return run


@pytest.fixture
def build(pnp, deck):
    """Write a deck as `deck` does, build it with `options`, and open its first PDF."""

    def run(*arguments, options="", **settings):
        deck(*arguments, **settings)
        outcome = pnp("build", "--json", *options.split())
        assert outcome.status == 0, outcome.stdout
        return Pdf(outcome.deck["files"][0])

    return run


@pytest.fixture
def program():
    """Find a system program, or skip the test."""

    def find(name):
        return shutil.which(name) or pytest.skip(f"needs the system program {name}")

    return find


@pytest.fixture
def draw(build):
    """Build one card of 60 x 80 mm on paper of its own size, so that the page's measures are the card's."""

    def run(elements=None, card=(), **settings):
        options = "--paper 60x80mm --margin 0 --bleed 0 --marks none --backs none"
        [page] = build([{"name": "One", **dict(card)}], elements, size="60x80mm", options=options, **settings)
        return page

    return run
