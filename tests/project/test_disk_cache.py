"""What is kept from run to run."""

import os
import time
from pathlib import Path

import pytest

from pnp.model import limits
from pnp.project.disk_cache import cached

MIB = 2**20


@pytest.fixture
def folder(monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", 3 * MIB + 100)
    return Path(os.environ["PNP_CACHE"])


def fill(*keys):
    for key in keys:
        assert cached(key, lambda: bytes(MIB)) == bytes(MIB)


def kept(keys):
    def missing():
        raise LookupError

    found = ""
    for key in keys:
        try:
            found += key * bool(cached(key, missing))
        except LookupError:
            continue
    return found


def age(folder, days=1):
    for path in folder.iterdir():
        os.utime(path, (then := time.time() - days * 86400, then))


def test_a_deck_larger_than_the_cache_keeps_its_first_pictures(folder):
    fill(*"abcde", *"abcde")
    assert kept("abcde") == "abc"
    assert sum(path.stat().st_size for path in folder.iterdir()) <= limits.CACHE_BYTES


@pytest.mark.parametrize("days", [1, -1], ids=["old", "from a clock that was wrong"])
def test_entries_out_of_use_make_way_and_other_files_stay(folder, days):
    fill(*"abc")
    (folder / "notes.txt").write_bytes(b"Mine")
    age(folder, days)
    fill(*"bde")
    assert kept("abcde") == "bde"
    assert (folder / "notes.txt").read_bytes() == b"Mine"


def test_one_entry_is_never_taken_for_another(folder):
    cached("a", lambda: b"first")
    cached("b", lambda: b"second")
    one, other = folder.iterdir()
    one.write_bytes(other.read_bytes())
    assert (cached("a", lambda: b"first"), cached("b", lambda: b"second")) == (b"first", b"second")


def test_a_folder_that_cannot_be_made_is_done_without(monkeypatch, put):
    monkeypatch.setenv("PNP_CACHE", str(put("a-file", b"") / "cache"))
    assert cached("a", lambda: b"made") == b"made"
