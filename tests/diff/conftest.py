import shutil
from pathlib import Path

import pytest


@pytest.fixture
def keep():
    """Copy the deck here to `old/`, as a designer would before changing it."""

    def copy():
        shutil.copytree(Path(), "old", ignore=shutil.ignore_patterns("old", "output"))

    return copy


@pytest.fixture
def changes(pnp):
    """Run `pnp diff`, and return each change as its name, field, before and after."""

    def run(*arguments, codes=()):
        outcome = pnp("diff", "--json", *(arguments or ["old"]))
        assert (outcome.status, outcome.codes) == (0, list(codes)), outcome.stdout
        return [
            (each["name"], each["field"], each["before"], each["after"]) for each in outcome.deck["changes"]
        ]

    return run
