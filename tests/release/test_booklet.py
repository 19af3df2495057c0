"""The rulebook as a folded booklet."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from pnp.imposition.booklet import booklet_order


def chapters(count, word="Rule"):
    """Each is about two thirds of an A5 page."""
    return "".join(f"## Chapter{n}\n\n" + f"{word} {word} {word}.\n\n" * 16 for n in range(count))


def halves(page):
    """Return the words on the left half of a page, and on the right."""
    text, (width, height) = page._page.get_textpage(), page._page.get_size()
    return [text.get_text_bounded(left, 0, left + width / 2, height) for left in (0, width / 2)]


def number_on(half):
    found = re.search(r"Ember 1\.2\s+(\d+)", half)
    return int(found[1]) if found else None


@given(st.integers(1, 200), st.booleans())
def test_leafing_through_the_folded_stack_gives_the_pages_in_order(pages, right_to_left):
    sides = [
        side[::-1] if right_to_left else side for side in booklet_order(pages, right_to_left=right_to_left)
    ]
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # Each sheet has a leaf on the way in, with its front's right half first, and another on the way out.
    inwards = [page for front, back in sheets for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert inwards + outwards == [*range(pages), *[None] * (-pages % 4)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_six_pages_lie_on_two_sheets_that_flip_on_the_short_edge(ember, release, paper, size):
    ember(rules=chapters(8))
    made = release("--paper", paper)
    for name in (f"{paper}-colour/booklet-{paper}.pdf", f"{paper}-low-ink/booklet-{paper}-low-ink.pdf"):
        booklet = made[name]
        assert [list(map(number_on, halves(side))) for side in booklet] == [
            [None, 1],
            [2, None],
            [6, 3],
            [4, 5],
        ]
        assert (booklet[0].width, booklet[0].height) == approx(size, abs=0.1)
        assert "flipping on the short edge" in halves(booklet[0])[0]
        assert b"/Duplex/DuplexFlipShortEdge" in booklet.path.read_bytes()
    rulebook = made[f"{paper}-colour/rulebook-{paper}.pdf"]
    assert booklet.text.count("Rule") == rulebook.text.count("Rule") == 8 * 16 * 3
    assert booklet[0].find("Rule").width == approx(rulebook[0].find("Rule").width, abs=0.01)


def test_one_in_hebrew_has_its_front_cover_on_the_left(ember, release):
    ember(rules=chapters(1, "שלום"))
    front, _ = release("--paper", "a4")["a4-colour/booklet-a4.pdf"]
    assert list(map(number_on, halves(front))) == [1, None]
