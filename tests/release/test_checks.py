"""A release is checked as a whole before any of it is written."""

import zipfile
from pathlib import Path

import pytest

import pnp as api
from pnp.model import limits
from pnp.model.progress import reporting_progress


def test_an_error_leaves_the_earlier_zip_and_is_reported_once(ember, release, pnp):
    ember()
    earlier = release("--paper", "a4").zip
    before = earlier.read_bytes()
    ember(cards=[{"name": "Long", "text": "howl " * 900}])
    outcome = pnp("release", "--json")
    assert (outcome.status, outcome.codes, outcome.deck["files"]) == (1, ["text-overflow"], [])
    assert (earlier.read_bytes(), list(earlier.parent.iterdir())) == (before, [earlier])
    with pytest.raises(api.DeckError):
        api.release_deck(api.load_deck("."))


def test_what_fits_a4_but_not_letter_stops_it(deck, pnp):
    # 280 mm and two margins of 5 mm fit in 297 mm, and not in 279.4 mm.
    deck(size="100x280mm", version="1")
    outcome = pnp("release", "--json")
    assert (outcome.status, outcome.codes, Path("output").exists()) == (1, ["paper-too-small"], False)
    assert "(on letter paper)" in outcome.problems[0]["message"]
    assert pnp("release", "--paper", "a4", "--paper", "legal").status == 0


def test_a_character_that_only_the_cover_would_lack_stops_it(ember, pnp):
    ember(author="火")
    assert pnp("lint").status == 0
    outcome = pnp("release", "--json")
    assert (outcome.status, outcome.codes) == (1, ["missing-glyph"])
    assert "cover page" in outcome.problems[0]["message"]


def test_a_deck_with_no_copies_is_refused(deck, pnp):
    deck([{"name": "One", "count": 0}], version="1")
    outcome = pnp("release", "--json")
    assert (outcome.status, "no-cards" in outcome.codes) == (1, True)


def test_an_unknown_paper_is_wrong_usage(pnp):
    outcome = pnp("release", "--paper", "leter")
    assert (outcome.status, "letter" in outcome.text) == (2, True)


def test_drafts_are_released_with_a_warning_and_the_cover_counts_them(deck, release):
    cards = [{"name": "Wolf", "count": 2, "draft": True}, {"name": "Fox", "draft": True}, {"name": "Hen"}]
    deck(cards, version="1")
    made = release("--paper", "a4")
    assert [each["severity"] for each in made.found("draft")] == ["warning"]
    assert made["a4-colour/cards-a4.pdf"].text.count("Wolf") == 2
    assert "The wording of 2 cards is a draft." in made["read-me-first-a4.pdf"].text
    deck(cards, lint={"ignore": ["draft", "no-version", "no-credits", "no-rulebook", "totals-unchecked"]})
    assert release("--paper", "a4").report["findings"] == []


def test_a_file_too_large_for_a_plain_zip_is_an_error(deck, pnp, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1000)
    monkeypatch.setattr(limits, "BYTES_OF_A_RELEASED_FILE", 1000)
    deck(version="1")
    outcome = pnp("release", "--json")
    assert (outcome.status, outcome.codes, Path("output").exists()) == (1, ["limit-exceeded"], False)


def test_it_counts_its_files_as_it_writes_them(deck):
    deck()
    steps = []
    with reporting_progress(lambda *step: steps.append(step)):
        api.release_deck(api.load_deck("."))
    # Two covers, four PDFs of cards, and three pictures.
    assert [step[1:] for step in steps if step[0] == "Writing file"] == [(n, 9) for n in range(1, 10)]


def test_cards_that_would_come_without_their_rules_are_reported(deck, put, release):
    def reported(*arguments):
        return [each["severity"] for each in release("--paper", "a4", *arguments).found("no-rulebook")]

    put("ashes.md", "Burn.")
    editions = {
        "base": {"where": {"set": "Base"}},
        "ashes": {"where": {"set": "Ash"}, "rulebook": "ashes.md"},
    }
    deck([{"name": "Wolf", "set": "Base"}, {"name": "Cinder", "set": "Ash"}], format=2, editions=editions)
    assert reported() == ["warning"]
    assert reported("--edition", "ashes") == []
    assert reported("--edition", "base") == ["note"]
