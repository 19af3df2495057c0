"""`pnp translate` lists what is printed, and loses nobody's work."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.manifest.translations.sheet import read_sheet
from pnp.manifest.translations.updating import NEW_FILE, updated
from pnp.model.own_words import all_phrases
from pnp.model.translation import Phrase, trimmed

WOLF = {"name": "Wolf", "type": "Beast", "text": "Draw 2 cards, then rest."}


def test_it_lists_every_printed_word_and_nothing_else(deck, lines, put, german):
    put("art/wolf.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    put("rulebook.md", "# Rules\n\n::: table scoring\n")
    own = {
        "id": "w-one",
        "art": "wolf.svg",
        "border": "navy",
        "cost": 3,
        "notes": "Too strong",
        "home": "den",
    }
    deck(
        [
            WOLF | own | {"back": {"text": "Asleep"}},
            {"name": "Fox", "type": "Beast", "text": "[Swift] {sword}"},
        ],
        **lines(
            "{{ cost }}", "Lives in {{ lookup('homes', 'Key', home).Place }}", "{{ 'Tame' if home }}", "Yours"
        ),
        keywords={"Swift": "It acts at once."},
        tables={
            "homes": [{"Key": "den", "Place": "the woods", "Colour": "green"}],
            "scoring": [{"Who": "Wolf", "Prize": "A bone"}],
            "unused": [{"Secret": "Never shown"}],
        },
        tokens=[{"name": "Bone"}],
        credits=["Art by Kim"],
        box={"subtitle": "For two"},
        editions={"winter": {"name": "Test in Winter", "box": {"subtitle": "For the cold"}}},
    )
    german.gather()
    assert list(german.rows[0]) == ["context", "source", "target"]
    assert sorted(german.sources) == sorted(
        [
            *(
                "Test",
                "Art by Kim",
                "Swift",
                "It acts at once.",
                "Wolf",
                "Beast",
                WOLF["text"],
                "Asleep",
                "Fox",
            ),
            *(
                "Bone",
                "For two",
                "Lives in {{ Place }}",
                "the woods",
                "Tame",
                "Yours",
                "Who",
                "Prize",
                "A bone",
            ),
            *("Test in Winter", "For the cold"),
        ]
    )


def test_a_text_that_cards_share_has_one_row(deck, german):
    deck([{"name": f"Card {letter}", "type": "Beast", "Speed": "Slow"} for letter in "ABC"])
    german.gather()
    assert [(row["context"], row["source"]) for row in german.rows if "Card" not in row["source"]][1:] == [
        ("deck: name", "Test"),
        ("type", "Beast"),
        ("speed", "Slow"),
        ("heading", "Speed"),
    ]


def test_running_it_again_changes_nothing(deck, german, pnp):
    deck([WOLF])
    german.translate({"Beast": "Tier"})
    before = german.path.read_bytes()
    assert pnp("translate", "de", "--json").deck["files"] == []
    assert german.path.read_bytes() == before


def test_a_changed_source_keeps_its_target_and_is_marked(deck, german):
    deck([WOLF])
    german.translate({WOLF["text"]: "Ziehe 2 Karten."})
    deck([WOLF | {"text": "Lose a turn."}])
    assert german.gather() == {"language": "de", "added": 0, "changed": 1, "unused": 0, "untranslated": 1}
    deck([WOLF | {"text": "Lose two turns."}])
    german.gather()
    assert german.row("Lose two turns.") == {
        "context": "wolf: text",
        "source": "Lose two turns.",
        "target": "Ziehe 2 Karten.",
        "fuzzy": "True",
        # What the target was written for, and not what came between.
        "developer_comments": f"The source was: {WOLF['text']}",
    }
    german.save([row | {"fuzzy": "FALSCH"} for row in german.rows])
    german.gather()
    assert german.row("Lose two turns.")["developer_comments"] == ""


def test_a_renamed_card_keeps_its_translations(deck, german):
    deck([WOLF])
    german.translate({WOLF["text"]: "Ziehe 2 Karten.", "Wolf": "Isegrim"})
    deck([WOLF | {"name": "Old Wolf"}])
    german.gather()
    text, name = german.row(WOLF["text"]), german.row("Old Wolf")
    assert (text["context"], text["target"], text["fuzzy"]) == ("old-wolf: text", "Ziehe 2 Karten.", "")
    assert (name["target"], name["fuzzy"]) == ("Isegrim", "True")


def test_a_row_that_is_no_longer_used_stays_if_it_has_work_in_it(deck, german):
    others = [{"name": "Hedgehog"}, {"name": "Badger"}]
    deck([WOLF, *others])
    german.translate({"Hedgehog": "Igel", "Badger": ""})
    deck([WOLF])
    assert german.gather()["unused"] == 1
    assert german.row("Hedgehog")["developer_comments"] == "No longer used."
    assert "Badger" not in german.sources
    deck([WOLF, *others])
    german.gather()
    assert (german.row("Hedgehog")["target"], german.row("Hedgehog")["developer_comments"]) == ("Igel", "")


@pytest.mark.parametrize(
    ("delimiter", "encoding", "quoting"),
    [(";", "cp1252", csv.QUOTE_MINIMAL), ("\t", "utf-16", csv.QUOTE_MINIMAL), (",", "utf-8", csv.QUOTE_ALL)],
)
def test_the_file_stays_as_another_program_saved_it(deck, german, put, delimiter, encoding, quoting):
    deck([WOLF, {"name": "Bear"}])
    rows = [
        ["Target", "Checked by", "Source", "Context"],
        ["Ziehe 2 Karten, dann ruhe für später.", "Jörg", WOLF["text"], "wolf: text"],
        ["Größeres Tier", "", "Beast", "wolf: type"],
        ["Bär", "Jörg", "Bear", "bear: name"],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    put(german.path, text.getvalue().encode(encoding))
    german.gather()
    after = german.path.read_bytes().decode(encoding)
    assert [line for line in after.splitlines() if line in text.getvalue()] == text.getvalue().splitlines()
    assert ["", "", "Wolf", "wolf: name"] in list(csv.reader(io.StringIO(after), delimiter=delimiter))
    assert "Größeres Tier" in german.printed()


@pytest.mark.parametrize("text", ["+1 Card", "=Equal", "@Home", "- Draw a card", "'=quoted"])
def test_a_cell_is_never_a_formula(deck, german, text):
    deck([WOLF | {"text": text}])
    german.translate({f"'{text}": "'+1 Karte"})
    assert "'+1" not in german.printed()
    assert "+1 Karte" in german.printed()


@given(
    st.lists(
        st.text("aä ,;\t\"'=+\n", min_size=1, max_size=8).map(trimmed).filter(bool), unique=True, max_size=6
    )
)
def test_any_source_is_read_back_as_it_was(sources):
    phrases = [Phrase("text", source) for source in sources]
    data = updated(NEW_FILE, "de.csv", phrases).data
    assert [row.source for row in read_sheet(data, "de.csv")[0].entries] == sources
    assert updated(data, "de.csv", phrases).data == data


def test_a_locked_file_is_left_as_it_was(deck, german, pnp, monkeypatch):
    deck([WOLF])
    german.translate({})
    before = german.path.read_bytes()
    deck([WOLF, {"name": "Bear"}])

    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", refuse)
    assert pnp("translate", "de", "--json").codes == ["write-failed"]
    assert [path.read_bytes() for path in german.path.parent.iterdir()] == [before]


@pytest.mark.parametrize("broken", [{"layout": "nowhere"}, {"count": "many"}])
def test_a_deck_that_cannot_be_read_leaves_the_file_alone(deck, german, pnp, broken):
    deck([WOLF])
    german.translate({})
    before = german.path.read_bytes()
    deck([{"name": "Bear", **broken}])
    assert pnp("translate", "de").status == 1
    assert german.path.read_bytes() == before


def test_a_file_that_is_no_translation_is_not_overwritten(deck, german, pnp, put):
    deck([WOLF])
    put(german.path, "English,Deutsch\nBeast,Tier\n")
    assert pnp("translate", "de", "--json").codes == ["bad-translation"]
    assert german.path.read_text() == "English,Deutsch\nBeast,Tier\n"


def test_own_words_are_listed_where_pnp_lacks_the_language(deck, german, pnp):
    deck([WOLF], format=2, language="it")
    german.path = Path("translations/it.csv")
    assert pnp("translate", "it").status == 0
    assert german.sources == all_phrases()
    assert {row["context"] for row in german.rows} == {"pnp"}


def test_the_source_language_and_a_wrong_code_are_refused(deck, pnp):
    deck([WOLF], format=2, language="en")
    assert pnp("translate", "en", "--json").codes == ["bad-value"]
    wrong = pnp("translate", "dk")
    assert wrong.status == 2 and "Did you mean 'da'?" in wrong.text
    assert not Path("translations").exists()


def test_a_selection_adds_only_its_own_texts_and_drops_no_others(deck, german, pnp):
    deck([WOLF, {"name": "Oak", "type": "Plant"}, {"name": "Rain", "type": "Weather"}])
    for kind in ("Plant", "Weather"):
        assert pnp("translate", "de", "--where", f"type={kind}").status == 0
    assert german.sources == ["Test", "Oak", "Plant", "Rain", "Weather"]
    assert pnp("translate", "de", "--edition", "none", "--json").codes == ["unknown-edition"]


def test_a_copy_of_a_translated_game_has_nothing_to_mend(pnp):
    assert pnp("new", "mine", "--from", "tollkeepers").status == 0
    assert pnp("lint", "mine", "--json").problems == []
