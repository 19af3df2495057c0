"""pnp's own words, as they come out in a game that has a bit of everything."""

import csv
import json
import re
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from pnp.model.own_words import TRANSLATED, OwnWords, all_phrases

#: The game's own words all start with Q, so any other word on its pages is pnp's.
GAME = {
    "format": 2,
    "name": "Qgame",
    "version": "1",
    "rulebook": "rulebook.md",
    "box": True,
    "game_box": True,
    "reference": [{"name": "Qaid", "text": "Qtext"}],
    "tokens": [{"name": "Qcoin", "count": 4}],
    "boards": [{"name": "Qmap", "size": "330x250mm", "back": {"name": "Qmap"}, "count": 2}],
    "standees": [{"name": "Qhero"}],
    "dice": [{"name": "Qdie", "faces": [1, 2, 3, 4, 5, 6]}],
    "dividers": {"by": "type"},
    "pads": [{"name": "Qpad"}],
    "lint": {"ignore": ["draft"]},
}
CARDS = [
    {"name": "Qwolf", "type": "Qbeast", "count": 5, "text": "Qhowl", "draft": True},
    {"name": "Qfox"},
    {"name": "Qowl", "count": 0},
]
SHEET = "Sheet {number} of {total}, front"
RELEASED = ("format", "name", "version", "rulebook", "box", "lint")
#: Units, files, and the names of a font, its maker and its licence.
NAMES = "mm x in y a b dxf svg cut deck yaml firago bbox type gmbh sil open font license"


@pytest.fixture
def game(deck, put):
    def write(language):
        put("rulebook.md", "# Qgame\n\n::: components\n\n::: texts Qbeast\n\n::: credits\n")
        put("rules.yaml", "totals: {all: 6}\ncomponents: {tokens: {all: {min: 2, max: 6}}}\n")
        deck(CARDS, language=language, **GAME)

    return write


def run(pnp, *arguments):
    outcome = pnp(*arguments, "--json")
    assert (outcome.status, outcome.codes) == (0, []), outcome.text
    return [Path(name) for name in outcome.deck["files"]]


def supply(language, phrases):
    Path("translations").mkdir(exist_ok=True)
    with Path(f"translations/{language}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [("context", "source", "target"), *(("pnp", *each) for each in phrases.items())]
        )


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


def strangers(text, language):
    """Return the words that are neither the game's nor in any phrase of a language."""
    phrases = " ".join(OwnWords(language).translation(english) for english in all_phrases())
    known = words_in(re.sub(r"\{\w+\}", " ", phrases)) | words_in(NAMES)
    return sorted(word for word in words_in(text) - known if not word.startswith("q"))


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return "\n".join(
            [document.get_metadata_value("Title"), *(p.get_textpage().get_text_range() for p in document)]
        )


def test_a_german_game_prints_no_english(pnp, game):
    game("de-AT")
    files = [*run(pnp, "build"), *run(pnp, "proof")]
    files += run(pnp, "build", "--backs", "fold", "--only", "Qwolf", "--output", "folded")
    files += run(pnp, "build", "--marks", "silhouette", "--only", "Qwolf", "--output", "machine")
    texts = {str(file): text_of(file) for file in files if file.suffix == ".pdf"}
    assert {name: words for name, text in texts.items() if (words := strangers(text, "de"))} == {}
    whole = " ".join(" ".join(texts.values()).split())
    for expected in (
        "Bogen 1 von 1, Rückseite",
        "Qmap, Rückseite",
        "B1 hier aufkleben",
        "6 Karten und 1 Übersichtskarte",
        "Qbeast 5 Karten",
        "Entwurf",
        "Passmarken",
        "63,5 x 88,9 mm",
        "Schrift: FiraGO von",
        "2 bis 6",
    ):
        assert expected in whole


def test_nor_do_its_tables(pnp, game):
    game("de")
    [save] = (file for file in run(pnp, "export", "tts", "--table", "--dpi", "72") if file.suffix == ".json")
    labels = re.findall(r'"(?:SaveName|Nickname|Description)": ?("(?:[^"\\]|\\.)*")', save.read_text("utf-8"))
    text = " ".join(map(json.loads, labels))
    assert ("4 Personen" in text, "Anleitung zu Qgame" in text, strangers(text, "de")) == (True, True, [])


def test_nor_does_its_release(pnp, deck, put):
    put("rulebook.md", "# Qgame\n\nQplay.\n")
    deck(CARDS, language="de", author="Qme", **{key: GAME[key] for key in RELEASED})
    with zipfile.ZipFile(run(pnp, "release")[0]) as release:
        names = release.namelist()
        texts = [text_of(release.read(name)) for name in names if name.endswith(".pdf")]
    # The cover page lists the files, whose names are the same in every language.
    assert set(strangers(" ".join(texts), "de")) <= words_in(" ".join(names))
    assert "Vor dem Drucken" in " ".join(texts)


def test_a_translation_of_an_edition_has_the_words_of_the_language_that_is_shown(pnp, deck, put):
    put("translations/fr.csv", "context,source,target\n")
    deck(
        CARDS,
        format=2,
        language="de",
        dividers={"by": "type"},
        editions={"one": {"where": {"name": "Qwolf"}}},
    )
    files = pnp("build", "--edition", "one", "--language", "fr", "--json").deck["files"]
    text = " ".join(map(text_of, files))
    assert ("brouillon" in text, "5 cartes" in text, "Feuille 1 sur 1" in text) == (True, True, True)


def test_a_language_that_pnp_lacks_is_in_english_until_the_project_supplies_it(pnp, deck):
    deck(CARDS[:1], format=2, language="pl", box=True, lint={"ignore": ["draft", "totals-unchecked"]})
    outcome = pnp("build", "--json")
    [finding] = outcome.deck["findings"]
    assert (finding["code"], "Run pnp translate pl" in finding["message"]) == ("missing-translation", True)
    assert "Sheet 1 of 1, front" in text_of(outcome.deck["files"][0])

    assert pnp("translate", "pl").status == 0
    with Path("translations/pl.csv").open(encoding="utf-8-sig", newline="") as file:
        sources = [row["source"] for row in csv.DictReader(file)]
    assert [source.replace("\r\n", "\n") for source in sources] == all_phrases()
    polish = {SHEET: "Arkusz {number} z {total}, przód", "{n} card|{n} cards": "{n} karta|{n} karty|{n} kart"}
    supply("pl", {english: english.rpartition("|")[2] for english in sources} | polish)
    outcome = pnp("build", "--json")
    text = " ".join(map(text_of, outcome.deck["files"]))
    assert (outcome.deck["findings"], "Arkusz 1 z 1, przód" in text, "5 kart," in text) == ([], True, True)


def test_a_project_can_reword_a_phrase(build):
    supply("de", {SHEET: "Blatt {number}/{total}"})
    front, back = build(format=2, language="de")
    assert ("Blatt 1/1" in front.text, "Bogen 1 von 1, Rückseite" in back.text) == (True, True)


@pytest.mark.parametrize(
    ("english", "translation", "expected", "said"),
    [
        (SHEET, "Blatt {nummer}/{total}", "error bad-phrase", "Did you mean {number}?"),
        (SHEET, "Blatt {number:>9999999999} {total.x", "error bad-phrase", "cannot fill in"),
        ("Glue", "Bitte genau hier festkleben", "warning bad-phrase", "Shorten it to 20 characters."),
        ("Gleu", "Leim", "warning bad-phrase", "Did you mean 'Glue'?"),
        ("Glue", "\U00013000", "error missing-glyph", "font"),
    ],
)
def test_a_phrase_that_cannot_be_printed_is_reported_at_its_line(lint, english, translation, expected, said):
    supply("de", {"Cut": "Schnitt", english: translation})
    [found] = lint(format=2, language="de").problems
    assert (f"{found['severity']} {found['code']}", found["file"], found["line"]) == (
        expected,
        "translations/de.csv",
        3,
    )
    assert said in found["message"]


def type_sizes(file):
    """Return the size of the smallest type on each page."""
    with pypdfium2.PdfDocument(file) as document:
        texts = [page.get_textpage() for page in document]
        return [
            min(
                pypdfium2.raw.FPDFText_GetFontSize(text, index)
                for index in range(text.count_chars())
                if text.get_text_range(index, 1).isalpha()
            )
            for text in texts
        ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_longer_words_fit_without_becoming_much_smaller(pnp, game, language):
    sizes = {}
    for each in ("en", language):
        game(each)
        files = run(pnp, "build", "--paper", "letter", "--backs", "separate")
        sizes[each] = {file.name: min(type_sizes(file)) for file in files}
    assert {name: size for name, size in sizes[language].items() if size < 0.85 * sizes["en"][name]} == {}
