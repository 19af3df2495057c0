"""`--language` changes what is shown, and nothing else."""

import json
from pathlib import Path

import pytest

import pnp as api
from pnp.layout.lay_out import LayoutOptions
from pnp.model.variant import Variant
from pnp.pipeline import check, load
from pnp.project.project import Project
from tests.measure import Pdf

WOLF = {"name": "Wolf", "type": "Beast", "text": "Draw a card."}
TARGETS = {"Wolf": "Isegrim", "Beast": "Tier", "Draw a card.": "Ziehe eine Karte."}
RED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>'
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<{{ type }}>", "<Tier>"),
        ("{{ 1 if type == 'Beast' else 2 }}{{ 3 if type == 'Tier' else 4 }}", "14"),
        ("{{ type | upper }}/{{ 7 if type | lower == 'beast' }}", "TIER/7"),
        ("{{ both }}/{{ 7 if both == 'Wolf, Beast' }}", "Isegrim, Tier/7"),
        ("{{ both | split | last }}/{{ 7 if both | split | last == 'Beast' }}", "Tier/7"),
        ("{{ text | replace(' ', '_') }}", "Ziehe_eine_Karte."),
        ("{{ [name, type] | join('+') }}", "Isegrim+Tier"),
        ("{% for each in [name, type] %}{{ each }}{{ 7 if each == 'Wolf' }};{% endfor %}", "Isegrim7;Tier;"),
        ("{{ lookup('prey', 'Hunter', name).Hunter }}{{ lookup('prey', 'Hunter', name).Meals }}", "Isegrim3"),
        ("{{ rows('cards', 'type', 'Beast').name }}!", "Isegrim!"),
        ("={{ name | length }}=", "=7="),
    ],
)
def test_expressions_print_the_translation_and_go_by_the_source(deck, lines, german, text, expected):
    layout = lines(text, let={"both": "{{ name }}, {{ type }}"})
    deck([WOLF], **layout, tables={"prey": [{"Hunter": "Wolf", "Meals": 3}]})
    german.translate(TARGETS)
    assert expected in german.printed()


def test_pictures_are_found_by_the_source(deck, put, german):
    put("art/wolf-beast.svg", RED)
    deck([WOLF], [{"image": {"src": "{{ name | lower }}-{{ type }}.svg", "box": "safe"}}])
    german.translate(TARGETS)
    german.printed()
    assert Pdf("output/test-de/cards-a4.pdf")[0].area_of("#ff0000") > 2000


def test_a_layouts_sentence_may_move_its_values(deck, lines, german):
    deck(
        [WOLF],
        **lines("{{ name }} is a **{{ type }}**", "{{ motto }}", let={"motto": "Beware of {{ name }}"}),
    )
    sentences = {
        "{{ name }} is a **{{ type }}**": "Ein **{{type}}** ist {{ Name }}",
        "Beware of {{ name }}": "Vor {{ name }} wird gewarnt",
    }
    german.translate(TARGETS | sentences)
    assert "Ein Tier ist Isegrim Vor Isegrim wird gewarnt" in german.printed()


def test_one_word_may_differ_by_field_and_by_card(deck, lines, german):
    cards = [
        {"name": "Fire", "type": "Guard"},
        {"name": "Ada", "type": "Guard"},
        {"name": "Bo", "type": "Fire"},
    ]
    deck(cards, **lines("{{ name }}={{ type }};"))
    german.translate({"Guard": "Wächter", "Fire": "Feuer"})
    rows = [row | {"target": "Schuss"} if row["context"] == "bo: type" else row for row in german.rows]
    german.save([*rows, {"context": "ada: type", "source": "Guard", "target": "Wächterin"}])
    german.gather()
    printed = german.printed()
    assert all(each in printed for each in ("Feuer=Wächter;", "Ada=Wächterin;", "Bo=Schuss;"))


@pytest.mark.parametrize("typed", ["Ambush", "Hinterhalt"])
def test_a_keyword_is_translated_once_and_written_either_way(deck, german, typed):
    cards = [{"name": "Wolf", "text": "[Ambush 2] Run."}, {"name": "Fox", "text": "[Ambush 3]"}]
    deck(cards, format=2, keywords={"Ambush": "Deal {n}."})
    german.translate(
        {"Ambush": "Hinterhalt", "Deal {n}.": "Triff {n}.", "[Ambush 2] Run.": f"[{typed} 2] Lauf."}
    )
    assert "Hinterhalt 2 (Triff 2.) Lauf." in german.printed()
    assert "Hinterhalt 3 (Triff 3.)" in german.printed()
    assert german.lint().problems == []


def test_what_each_works_out_follows_its_pattern(deck, german):
    each = {
        "each": {"suit": ["Hearts", "Clubs"], "rank": ["2..9"]},
        "card": {"name": "{{ rank }} of {{ suit }}"},
    }
    deck([each], format=2, unlisted=["suit", "rank"])
    german.translate(
        {"{{ rank }} of {{ suit }}": "{{ suit }}-{{ rank }}", "Hearts": "Herz", "Clubs": "Kreuz"}
    )
    assert len(german.sources) == 4
    german.save([*german.rows, {"context": "9-of-clubs: name", "source": "9 of Clubs", "target": "Die Neun"}])
    assert all(name in german.printed() for name in ("Herz-2", "Kreuz-8", "Die Neun"))


def test_other_components_and_the_box_are_translated(deck, german):
    deck(
        [WOLF | {"Speed": "Slow"}],
        format=2,
        tables={"scoring": [{"Round": "First"}], "spots": [{"Cell": "A1", "Text": "Home"}]},
        dice=[{"name": "Die", "faces": "Hit, Miss, 1, 2, 3, 4", "size": "30mm"}],
        boards=[{"name": "Map", "size": "150x150mm", "grid": 2, "table": "spots"}],
        pads=[{"name": "Scores", "table": "scoring", "players": ["You", "Rival"]}],
        dividers={"by": "type"},
        box={"subtitle": "For two", "stack": "20mm"},
    )
    words = {"Speed": "Tempo", "Slow": "Lahm", "Hit": "Treffer", "Home": "Heim", "For two": "Zu zweit"}
    german.translate(
        TARGETS | words | {"Round": "Runde", "First": "Erste", "Rival": "Gegner", "Test": "Probe"}
    )
    assert "Tempo Lahm" in german.printed()
    expected = {
        "dice": ["Treffer"],
        "boards": ["Heim"],
        "pads": ["Runde", "Erste", "Gegner"],
        "dividers": ["Tier", "1 Karte", "1 × Isegrim"],
        "box": ["Probe", "Zu zweit", "1 Karte"],
    }
    for file, texts in expected.items():
        printed = " ".join(Pdf(f"output/test-de/{file}-a4.pdf").text.split())
        assert [text for text in texts if text not in printed] == []


def test_the_rulebook_the_proof_and_exports_use_the_shown_names(deck, put, german, pnp):
    directives = "::: texts Beast\n\n::: texts Tier\n\n::: cards Isegrim\n\n::: table prey\n\n::: credits\n"
    put("rulebook.md", "# Rules\n")
    put("rulebook.de.md", f"# Regeln\n\n{directives}")
    deck([WOLF], format=2, tables={"prey": [{"Hunter": "Wolf"}]}, credits=["Art by Kim"])
    german.translate(TARGETS | {"Hunter": "Jäger", "Art by Kim": "Bilder von Kim"})
    german.save([row | {"target": row["target"] or "Model-translated"} for row in german.rows])
    rulebook = german.printed(file="rulebook")
    assert all(each in rulebook for each in ("Regeln", "Jäger Isegrim", "Bilder von Kim Model-translated"))
    assert "Wolf" not in rulebook
    proof = Pdf(pnp("proof", "--language", "de", "--json").deck["files"][0]).text
    assert "Wolf" not in proof and "Beast" not in proof
    assert pnp("export", "tts", "--language", "de").status == 0
    [saved] = [
        path for path in Path("output/test-de").rglob("*.json") if "ObjectStates" in path.read_text("utf-8")
    ]
    card = json.loads(saved.read_text("utf-8"))["ObjectStates"][0]
    assert (card["Nickname"], card["Description"]) == ("Isegrim", "Ziehe eine Karte.")


def test_rules_editions_and_selections_go_by_the_source(deck, put, german):
    put("rules.yaml", {"totals": {"type": {"Beast": 1, "Plant": 1}}})
    editions = {"wild": {"name": "The Wild", "where": {"type": "Beast"}, "rules": "none"}}
    deck([WOLF, {"name": "Oak", "type": "Plant"}], format=2, editions=editions)
    german.translate(TARGETS | {"Oak": "Eiche", "The Wild": "Die Wildnis"})
    assert german.lint().problems == []
    for options in (["--where", "type=Beast"], ["--only", "Wolf"], ["--edition", "wild"]):
        printed = german.printed(*options, file="")
        assert "Isegrim" in printed and "Eiche" not in printed
    assert "Die Wildnis" in printed


def test_an_engine_plays_the_same_games_in_any_language(pnp, german, monkeypatch):
    pnp("new", "game", "--from", "tollkeepers")
    monkeypatch.chdir("game")
    german.path = Path("translations/fr.csv")
    assert pnp("translate", "fr").status == 0
    german.save(
        [
            row | {"target": row["source"].replace("e", "é") * ("{{" not in row["source"])}
            for row in german.rows
        ]
    )
    runs = [
        pnp("playtest", "--games", "4", "--players", "3", "--json", *more)
        for more in ([], ["--language", "fr"])
    ]
    assert [run.status for run in runs] == [0, 0]
    assert runs[0].deck["playtest"] == runs[1].deck["playtest"]


def test_quotes_follow_the_shown_language(deck, lines, german):
    deck([WOLF], **lines({"value": "{{ text }}", "smart_quotes": True}), language="en")
    german.translate({"Draw a card.": 'Sag "Hallo".'})
    assert "Sag „Hallo“." in german.printed()


def test_a_project_may_reword_pnps_own_phrases(deck, put, german):
    deck([WOLF])
    put(german.path, "context,source,target\npnp,Measure these before you cut.,Erst messen!\n")
    german.gather()
    assert "Erst messen!" in german.printed()


def test_only_a_changed_translation_asks_for_a_reprint(deck, german, pnp):
    deck([WOLF, {"name": "Oak"}])
    assert pnp("printed").status == 0
    german.translate(TARGETS)
    assert pnp("printed", "--language", "de").status == 0
    german.translate(TARGETS | {"Oak": "Eiche"})
    printed = german.printed("--changed", file="")
    assert "Eiche" in printed and "Isegrim" not in printed
    assert pnp("build", "--changed", "--json").deck["files"] == []


@pytest.mark.parametrize("source", ["Wolf", "Test", "Yours", "the woods"])
def test_a_kept_side_follows_its_translation(deck, lines, german, source):
    layout = lines("{{ name }}", "{{ deck.name }}", "Yours", "{{ rows('homes').Place }}")
    deck([WOLF], **layout, tables={"homes": [{"Place": "the woods"}]})
    german.translate({})
    project = Project(Path("deck.yaml"), variant=Variant(language="de"))

    def fingerprint(project):
        checked = check(load(project), project, options=LayoutOptions(fingerprints=True))
        return checked.laid_out.pieces[0].face.fingerprint

    before = fingerprint(project)
    assert before == fingerprint(Project(Path("deck.yaml")))
    german.translate({source: "Etwas ganz anderes"})
    assert before != fingerprint(project) == fingerprint(Project(project.path, variant=project.variant))


def test_a_script_can_list_the_languages_and_read_both_texts(deck, german):
    deck([WOLF])
    german.translate(TARGETS)
    shown = api.load_deck(".", language="de")
    [wolf] = shown.cards
    assert api.deck_languages(shown) == ["de"]
    assert (shown.language, wolf.id, wolf.get("type"), wolf.shown("type")) == ("de", "wolf", "Beast", "Tier")


def test_the_list_of_cards_shows_the_translation_beside_the_same_ids(deck, german, pnp):
    deck([WOLF])
    german.translate(TARGETS)
    [card] = pnp("cards", "--language", "de", "--json").deck["cards"]
    assert (card["id"], card["name"], card["fields"]["text"]) == ("wolf", "Isegrim", "Ziehe eine Karte.")


@pytest.mark.parametrize(
    ("text", "targets", "expected"),
    [
        (
            "{{ text | replace('THIS', name) }}",
            {"THIS takes Gold.": "THIS nimmt Geld."},
            "Isegrim nimmt Geld.",
        ),
        (
            "{{ text | replace('Gold', 'a coin') }}",
            {"THIS takes Gold.": "Nimm Geld.", "Gold": "Geld", "a coin": "eine Münze"},
            "Nimm eine Münze.",
        ),
        ("{{ cost | replace('0', 'Free') }}!", {"Free": "Gratis"}, "Gratis!"),
        ("{{ cost < 1 }}/{{ cost > 1 }}", {"yes": "ja", "no": "nein"}, "ja/nein"),
    ],
)
def test_words_that_an_expression_puts_in_are_translated(deck, lines, german, text, targets, expected):
    deck([{"name": "Wolf", "text": "THIS takes Gold.", "cost": 0}], **lines(text))
    german.translate({"Wolf": "Isegrim", **targets})
    assert expected in german.printed()
    assert not [code for code in german.lint().codes if "translation" in code]


def test_the_proofs_totals_have_the_shown_names(deck, put, german, pnp):
    deck([WOLF])
    put("rules.yaml", "totals: {type: {Beast: 1}, name: {Wolf: 1}}")
    german.translate(TARGETS)
    proof = Pdf(pnp("proof", "--language", "de", "--json").deck["files"][0]).text
    assert "Tier (type)" in proof and "Beast" not in proof and "Wolf" not in proof


def test_the_piles_of_a_table_that_is_set_up_have_the_shown_names(deck, put, german, pnp):
    deck([WOLF | {"count": 2}])
    put("rules.yaml", "setup: [{move: all, to: Den}]")
    german.translate({"Den": "Bau"})
    files = pnp("export", "tts", "--table", "--language", "de", "--json").deck["files"]
    [saved] = [json.loads(Path(file).read_text("utf-8")) for file in files if file.endswith(".json")]
    assert [each["Nickname"] for each in saved["ObjectStates"] if "DeckIDs" in each] == ["Bau"]
