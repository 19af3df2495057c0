"""Releases a deck, and unpacks its zip."""

import zipfile
from pathlib import Path

import pytest

from tests.measure import Pdf


class Unpacked:
    def __init__(self, report):
        self.report = report
        [self.zip] = map(Path, report["files"])
        self.folder = Path("unpacked", self.zip.stem)
        with zipfile.ZipFile(self.zip) as archive:
            self.names = archive.namelist()
            archive.extractall(self.folder)

    def __getitem__(self, name):
        return Pdf(self.folder / name)

    def found(self, code):
        return [finding for finding in self.report["findings"] if finding["code"] == code]


@pytest.fixture
def release(pnp):
    def run(*arguments):
        outcome = pnp("release", "--json", *arguments)
        assert outcome.status == 0, outcome.stdout
        return Unpacked(outcome.deck)

    return run


@pytest.fixture
def ember(put, deck):
    """Write a game of 11 cards, 2 tokens, a box and a rulebook. `settings` replace its own."""

    def write(rules="# Ember\n\nPlay a card.\n", **settings):
        put("rulebook.md", rules)
        cards = [
            {"name": "Wolf", "type": "Beast", "count": 7, "text": "Bite.", "border": "#ff0000"},
            {"name": "Storm", "type": "Weather", "count": 4, "text": "Blow.", "border": "#0000ff"},
        ]
        usual = {"format": 2, "name": "Ember", "version": "1.2", "author": "A. Designer", "box": True}
        tokens = [{"name": "Coin", "count": 2}]
        return deck(**{"cards": cards, "tokens": tokens, **usual, **settings})

    return write
