"""Each language has a folder of its own, with all its words in that language."""

from pathlib import Path

import pytest

import pnp as api
from pnp.commands.release import checking
from pnp.layout.crowding import lay_out_to_fit
from tests.work import calls_of

GERMAN = """
    context,source,target
    wolf: name,Wolf,Isegrim
    wolf: text,Bite.,Beiße.
    type,Beast,Tier
    translator,Who translated it,Deutsch von A. Model
"""
WOLF = {"name": "Wolf", "type": "Beast", "text": "Bite.", "count": 3}


@pytest.fixture
def translated(ember, put):
    ember(cards=[{**WOLF, "text.fr": "Mords.", "text.es": "Muerde."}], language="en", tokens=[], box=False)
    put("translations/de.csv", GERMAN)
    put("rulebook.de.md", "# Ember\n\nSpiele eine Karte.\n")


def test_cards_rules_cover_and_pictures_are_in_each_folders_language(translated, release):
    made = release("--paper", "a4")
    assert made.report["release"]["languages"] == ["en", "de", "es", "fr"]
    for code, text, row in (
        ("en", "Bite.", "3 cards 1 Both sides"),
        ("de", "Beiße.", "3 Karten 1 Beidseitig"),
        ("es", "Muerde.", "3 cartas 1 A doble cara"),
        ("fr", "Mords.", "3 cartes 1 Recto verso"),
    ):
        stem = "a4" if code == "en" else f"a4-{code}"
        assert sum(name.startswith(f"{code}/") for name in made.names) == len(made.names) / 4
        assert made[f"{code}/a4-colour/cards-{stem}.pdf"].text.count(text) == 3
        assert made[f"{code}/a4-low-ink/cards-{stem}-low-ink.pdf"].text.count(text) == 3
        assert f"cards-{stem}.pdf {row}" in made[f"{code}/read-me-first-{stem}.pdf"].text
    booklet, cover = made["de/a4-colour/booklet-a4-de.pdf"].text, made["de/read-me-first-a4-de.pdf"].text
    assert "Spiele eine Karte." in booklet
    assert "über die kurze Kante" in booklet
    assert "3 × Tier" in cover
    assert "Deutsch von A. Model" in cover
    assert "von einem Sprachmodell übersetzt" in cover
    assert len({path.read_bytes() for path in made.folder.glob("*/pictures/fanned-hand*.png")}) == 4
    missing = " ".join(each["message"] for each in made.found("missing-translation"))
    assert all(f"into {code}" in missing for code in ("es", "fr"))


def test_no_two_files_have_one_name_once_they_are_out_of_their_folders(deck, release):
    deck([{"name": "Wolf", "name.de": "Isegrim"}], format=2, language="en")
    names = [Path(name).name for name in release().names]
    assert len(set(names)) == len(names)
    assert {"cards-a4.pdf", "cards-letter-de-low-ink.pdf", "cover-630x500-de.png"} < set(names)
    assert "read-me-first-a4.pdf" in release("--paper", "a4", "--language", "en").names


def test_one_language_alone_has_no_folder_and_a_zip_of_its_own(translated, release, pnp):
    made = release("--paper", "a4", "--language", "de")
    assert made.zip == Path("output/ember-de/ember-de-1.2.zip")
    assert made["a4-colour/cards-a4-de.pdf"].text.count("Isegrim") == 3
    assert made.report["release"]["languages"] == ["de"]
    outcome = pnp("release", "--json", "--language", "dee")
    assert (outcome.status, outcome.codes) == (1, ["unknown-language"])


def test_an_error_in_the_last_language_stops_them_all(ember, pnp):
    ember(cards=[{**WOLF, "text.de": "Beiße.", "text.fr": "hurle " * 900}], tokens=[], box=False)
    outcome = pnp("release", "--json")
    [error] = (each for each in outcome.problems if each["severity"] == "error")
    assert (outcome.status, error["code"], Path("output").exists()) == (1, "text-overflow", False)
    assert "(in fr)" in error["message"]


def test_a_source_of_no_stated_language_leaves_en_to_its_english_translation(deck, release):
    deck([{"name": "Loup", "name.en": "Wolf"}], format=2)
    made = release("--paper", "a4")
    assert "Loup" in made["original/a4-colour/cards-a4.pdf"].text
    assert "Wolf" in made["en/a4-colour/cards-a4-en.pdf"].text


def test_a_side_is_laid_out_once_for_each_language_unless_memory_is_short(deck, monkeypatch):
    deck([{"name": "Wolf", "name.de": "Isegrim"}], format=2)

    def released():
        calls = calls_of(lay_out_to_fit, lambda: api.release_deck(api.load_deck(".")))
        return calls, Path("output/test/test.zip").read_bytes()

    calls, kept = released()
    # A face and a back, in two languages.
    assert calls == 4
    monkeypatch.setattr(checking, "_PIECES_KEPT", 0)
    assert released() == (6, kept)


@pytest.mark.parametrize(
    ("card", "rulebook", "is_whole"),
    [({"text.de": "Beiße."}, True, True), ({}, True, False), ({"text.de": "Beiße."}, False, False)],
)
def test_the_cover_tells_a_player_of_an_unfinished_translation(deck, put, release, card, rulebook, is_whole):
    cards = [{"name": "Wolf", "name.de": "Isegrim", "text": "Bite.", **card}]
    deck(cards, format=2, language="en", **{"name.de": "Probe"})
    put("rulebook.md", "Play.")
    if rulebook:
        put("rulebook.de.md", "Spiele.")
    cover = release("--paper", "a4", "--language", "de")["read-me-first-a4-de.pdf"].text
    assert ("Teile dieser Übersetzung fehlen" not in cover) == is_whole


def test_words_that_are_only_taken_for_english_get_a_note(deck, release):
    deck([{"name": "Hund", "name.fr": "Chien"}], format=2)
    made = release("--paper", "a4")
    [found] = made.found("no-language")
    assert "in en/" in found["message"]
    assert "Parts of this translation" not in made["en/read-me-first-a4.pdf"].text


@pytest.mark.parametrize("changed", ["card", "rulebook"])
def test_a_stale_translation_stops_a_release_unless_it_is_silenced(deck, put, pnp, release, changed):
    deck([{"name": "Wolf", "text": "Draw 2."}], format=2, language="en")
    put(
        "translations/de.csv", "context,source,target\n,Test,Probe\n,Wolf,Wolf\nwolf: text,Draw 2.,Ziehe 2.\n"
    )
    put("rulebook.md", "Play 2.")
    put("rulebook.de.md", "Spiele 2.")
    pnp("translate", "de")
    cards = [{"name": "Wolf", "text": "Draw 3." if changed == "card" else "Draw 2."}]
    put("rulebook.md", "Play 3." if changed == "rulebook" else "Play 2.")
    deck(cards, format=2, language="en")
    outcome = pnp("release", "--paper", "a4", "--json")
    errors = [each["code"] for each in outcome.problems if each["severity"] == "error"]
    assert (outcome.status, errors, Path("output").exists()) == (1, ["stale-translation"], False)

    deck(cards, format=2, language="en", lint={"ignore": ["stale-translation"]})
    cover = release("--paper", "a4", "--language", "de")["read-me-first-a4-de.pdf"].text
    assert "Teile dieser Übersetzung fehlen oder sind veraltet" in cover
