"""A file that comes out the same is left where it is, and any other is replaced whole."""

import os
import random
import sys
from pathlib import Path

import pytest

from pnp.model.findings import DeckError
from pnp.project.writing import staged

# Longer than what is copied at a time.
LONG = random.Random(0).randbytes(2_500_000)
LONG_AGO = 10**9


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "out" / "cards.pdf"
    path.parent.mkdir()
    path.write_bytes(LONG + b"end")
    os.utime(path, (LONG_AGO, LONG_AGO))
    return path


def rewrite(staging, target, *parts):
    with staging.rewrite(target) as file:
        for part in parts:
            file.write(part)


@pytest.mark.parametrize(
    "parts",
    [(b"start", LONG), (LONG, b"", b"END"), (LONG, b"e", b"x", b"d"), (LONG,), (LONG, b"end", b"more"), ()],
    ids=["another start", "another end", "alike again", "shorter", "longer", "empty"],
)
def test_a_file_that_differs_is_replaced_at_the_end(target, parts):
    with staged() as staging:
        rewrite(staging, target, *parts)
        assert target.read_bytes() == LONG + b"end"
    assert target.read_bytes() == b"".join(parts)
    assert list(target.parent.iterdir()) == [target]


def test_a_file_that_is_the_same_stays_with_a_new_date_and_is_not_taken_for_stale(target):
    before = target.stat()
    with staged() as staging:
        rewrite(staging, target, LONG, b"end")
        staging.remove(target)
    assert os.path.samestat(target.stat(), before)
    assert target.stat().st_mtime > LONG_AGO
    assert target.read_bytes() == LONG + b"end"
    assert list(target.parent.iterdir()) == [target]


def test_a_run_that_fails_leaves_the_date_alone(target):
    (folder := target.with_name("box.pdf")).mkdir()
    with pytest.raises(DeckError), staged() as staging:
        rewrite(staging, target, LONG, b"end")
        rewrite(staging, folder, b"box")
    assert target.stat().st_mtime == LONG_AGO


def test_what_another_program_writes_meanwhile_is_not_copied(target):
    with pytest.raises(DeckError, match="another program"), staged() as staging:  # noqa: SIM117
        with staging.rewrite(target) as file:
            file.write(LONG)
            target.write_bytes(b"a viewer's notes")
            file.write(b"END")
    assert target.read_bytes() == b"a viewer's notes"


@pytest.mark.parametrize(
    "meddle", [Path.unlink, lambda path: path.write_bytes(b"a viewer's notes")], ids=["deleted", "saved over"]
)
def test_a_file_that_was_the_same_and_is_no_longer_fails_the_run(target, meddle):
    other = target.with_name("box.pdf")
    with pytest.raises(DeckError, match="another program"), staged() as staging:
        rewrite(staging, target, LONG, b"end")
        meddle(target)
        rewrite(staging, other, b"box")
    assert not other.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege there.")
def test_a_link_is_replaced_and_what_it_led_to_is_untouched(target):
    (link := target.with_name("link.pdf")).symlink_to(target)
    with staged() as staging:
        rewrite(staging, link, LONG, b"end")
    assert not link.is_symlink()
    assert target.stat().st_mtime == LONG_AGO


def test_building_again_keeps_the_pdf_and_mends_one_that_was_damaged(pnp, deck):
    deck([{"name": "One"}])
    pnp("build")
    pdf = Path("output/test/cards-a4.pdf")
    whole, before = pdf.read_bytes(), pdf.stat()
    pnp("build")
    assert os.path.samestat(pdf.stat(), before)
    pdf.write_bytes(whole[:-99] + b"\0" + whole[-98:])
    os.utime(pdf, ns=(before.st_atime_ns, before.st_mtime_ns))
    pnp("build")
    assert pdf.read_bytes() == whole
