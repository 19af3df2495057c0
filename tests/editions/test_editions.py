"""`editions:` and `--edition`."""

import os
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from pytest import approx

from pnp import DeckError, build_deck, load_deck
from pnp.commands.schema import json_schemas
from tests.editions.ember import CARDS, EDITIONS, NUMBERED, messages, names_in, text_of
from tests.measure import Pdf


def test_an_edition_has_its_own_name_folder_and_cards(pnp, ember):
    ember()
    report = pnp("build", "--edition", "ASHES", "--json").deck
    assert [report[name] for name in ("name", "edition", "total", "distinct")] == [
        "Ember - Ashes",
        "ashes",
        5,
        2,
    ]
    assert report["files"] == ["output/ember-ashes/cards-a4.pdf"]
    printed = text_of(report["files"][0])
    assert [printed.count(name) for name in ("Cinder", "Phoenix", "Wolf")] == [4, 1, 0]
    assert [path.name for path in Path("output").iterdir()] == ["ember-ashes"]


def test_with_no_edition_every_card_is_printed(pnp, ember):
    ember()
    report = pnp("build", "--json").deck
    assert (report["edition"], report["total"], report["files"]) == (None, 11, ["output/ember/cards-a4.pdf"])


def test_the_sheets_of_an_edition_with_no_name_say_which_it_is(pnp, ember):
    ember()
    assert "Ember (base): 6 cards" in pnp("build", "--edition", "base").text
    assert "Ember (base)" in text_of("output/ember-base/cards-a4.pdf")


def test_a_script_loads_and_builds_one(ember):
    report = build_deck(load_deck(ember(), edition="ashes", where={"cost": [3, 1]}))
    assert (report.total, report.files) == (4, [Path("output/ember-ashes/cards-a4.pdf")])
    with pytest.raises(DeckError, match="Did you mean 'ashes'"):
        load_deck("deck.yaml", edition="ashs")


def test_a_script_may_give_any_collection_of_values_but_an_empty_one(ember):
    path = ember(CARDS + "Imp,,Base,9,1\n")
    wheres = ({"type": {"Legend", "Beast"}}, {"cost": range(1, 3)}, {"type": None})
    assert [load_deck(path, where=where).total for where in wheres] == [5, 6, 1]
    with pytest.raises(ValueError, match="no values for 'type'"):
        load_deck(path, where={"type": []})


@pytest.mark.parametrize(
    "command",
    [
        "build",
        "cards",
        "lint",
        "proof",
        "printed",
        "playtest",
        "export images",
        "release",
        "stats",
        "odds",
        "pull",
        "upgrade",
    ],
)
def test_every_command_refuses_an_unknown_edition_and_writes_nothing(pnp, ember, command):
    ember()
    outcome = pnp(*command.split(), "--edition", "ash", "--json")
    assert (outcome.status, outcome.deck["edition"]) == (1, "ash")
    assert messages(outcome, "unknown-edition") == ["there is no edition called 'ash'\nDid you mean 'ashes'?"]
    assert not Path("output").exists() and not list(Path().glob("printed*"))


def test_the_schema_takes_editions(ember):
    own = {"where": {"set": ["A", 2], "x": None}, "box": {"subtitle": "More"}, "defaults": {"size": "tarot"}}
    validator = Draft202012Validator(json_schemas()["deck"])
    for edition, is_valid in ((own, True), (None, True), ({"wher": {}}, False)):
        manifest = yaml.safe_load(ember(editions={"one": edition}).read_text("utf-8"))
        assert validator.is_valid(manifest) == is_valid


def test_format_1_has_no_editions(pnp, ember):
    ember(format=1)
    assert "pnp upgrade" in pnp("build", "--edition", "base").text
    assert "'editions' needs format 2" in pnp("lint").text


@pytest.mark.parametrize(
    ("where", "code", "said"),
    [
        ({"sett": "Ashes"}, "unknown-field", "Did you mean 'Set'"),
        ({"set": "Ashs"}, "unknown-name", "'Ashes'?"),
    ],
)
def test_a_slip_in_an_editions_where_stops_only_that_edition(pnp, ember, where, code, said):
    ember(ashes={"where": where})
    outcome = pnp("lint", "--edition", "ashes", "--json")
    [finding] = outcome.problems
    assert (outcome.status, finding["code"], finding["file"]) == (1, code, "deck.yaml")
    assert said in finding["message"]
    other = pnp("lint", "--edition", "base", "--json")
    assert other.status == 0 and code in other.codes


@pytest.mark.parametrize(
    ("editions", "code"),
    [
        ({"A b": None, "a.b": None}, "duplicate-key"),
        ({"???": None}, "bad-value"),
        ({"x" * 41: None}, "limit-exceeded"),
        ({f"e{number}": None for number in range(201)}, "limit-exceeded"),
        ({"base": {"wher": {"set": "Base"}}}, "unknown-key"),
        ({"base": {"where": {"set": []}}}, "bad-value"),
        ({"base": {"where": {"set": {"is": "Base"}}}}, "bad-value"),
        ({"base": {"where": "set=Base"}}, "bad-value"),
        ({"base": {"rules": "gone.yaml"}}, "missing-file"),
    ],
)
def test_an_edition_that_cannot_be_read_is_an_error(pnp, ember, editions, code):
    ember(editions=editions)
    outcome = pnp("lint", "--json")
    assert (outcome.status, outcome.codes) == (1, [code])


def test_an_edition_with_no_cards_is_an_error(pnp, ember):
    ember(ashes={"where": {"set": "Ashes", "type": "Beast"}})
    assert pnp("build", "--edition", "ashes", "--json").codes == ["no-cards"]


def test_a_blank_may_be_among_an_editions_values(pnp, ember):
    ember(
        CARDS + "Imp,Beast,,1,1\n",
        editions={"base": {"where": {"set": ["Base", ""]}}, "rest": {"where": {"set": None}}},
    )
    assert names_in(pnp("cards", "--edition", "base", "--json")) == ["Wolf", "Bear", "Zap", "Imp"]
    assert names_in(pnp("cards", "--edition", "rest", "--json")) == ["Imp"]


def test_cards_in_no_edition_are_named(pnp, ember):
    ember(CARDS + "Imp,Beast,,1,1\nSoot,Spell,Ashs,1,1\nGift,Spell,Promo,1,1\nIdea,Spell,,1,0\n")
    found = [each for each in pnp("lint", "--json").deck["findings"] if each["code"] == "no-edition"]
    assert [(each["severity"], each["line"]) for each in found] == [
        ("warning", 7),
        ("warning", 8),
        ("note", 9),
    ]
    assert "Did you mean 'Ashes'" in found[1]["message"] and "1 card: Gift" in found[2]["message"]


def test_a_list_of_sets_that_reads_as_a_sentence_is_reported(pnp, ember):
    ember(CARDS + 'Imp,Beast,"Base, but not for the demo.",1,1\n')
    outcome = pnp("build", "--edition", "base", "--json")
    assert outcome.codes == ["no-edition"] and "read as one value" in messages(outcome, "no-edition")[0]


def test_other_components_are_shared_unless_they_say(pnp, ember):
    ember(tokens=[{"name": "Coin"}, {"name": "Ash", "set": "Ashes"}], dividers={"by": "type"})
    assert names_in(pnp("cards", "--edition", "base", "--json"))[3:] == ["Coin", "Beast", "Spell"]
    ashes = load_deck("deck.yaml", edition="ashes")
    assert [each.name for each in ashes.components[2:]] == ["Coin", "Ash", "Spell", "Legend"]
    assert ashes.components[4].get("text") == "**4 cards**\n4 × Cinder"
    assert not messages(pnp("lint", "--json"), "unprinted-field")


def test_ids_and_colours_are_those_of_the_whole_deck(ember):
    cards = [{"name": "Coin", "type": f"Kind {n}", "set": ("Base", "Ashes")[n % 2]} for n in range(12)]
    ember([*cards, {"text": "No name", "set": "Ashes"}], ashes={"defaults": {"symbol": "A"}})
    whole = {
        card.id: card.get("border") for card in load_deck("deck.yaml").cards if card.get("set") == "Ashes"
    }
    ashes = load_deck("deck.yaml", edition="ashes").cards
    assert {card.id: card.get("border") for card in ashes} == whole
    assert {card.get("symbol") for card in ashes} == {"A"}


def test_its_defaults_replace_the_decks(pnp, ember):
    own = {"version": "2", "defaults": {"size": "tarot", "back": {"text": "More"}}}
    ember(ashes=own, size="poker", back={"text": "Usual", "border": "navy"})
    ashes, base = (load_deck("deck.yaml", edition=name) for name in ("ashes", "base"))
    assert {name: value.text for name, value in ashes.cards[0].back.items()} == {
        "text": "More",
        "border": "navy",
    }
    assert ashes.cards[0].stock.size.height > base.cards[0].stock.size.height
    assert (ashes.version, base.version, base.cards[0].back["text"].text) == ("2", "", "Usual")


def test_an_edition_numbers_and_lists_its_own_cards_and_can_look_up_the_others(pnp, ember):
    words = "{{ rows('cards').name }} cost {{ lookup('cards', 'name', 'Bear').cost }}"
    ember(elements=[*NUMBERED, {"text": {"value": words, "box": [5, 50, 50, 20]}}])
    assert pnp("build", "--edition", "ashes").status == 0
    printed = text_of("output/ember-ashes/cards-a4.pdf")
    assert "Phoenix 2/2 of 5" in printed and "Cinder, Phoenix cost 2" in printed


def test_an_expansions_backs_are_the_base_games_unless_it_says(pnp, ember):
    def backs(edition):
        pnp("printed", "--edition", edition)
        return {
            each["back"] for each in yaml.safe_load(Path(f"printed-{edition}.yaml").read_bytes())["printed"]
        }

    ember(elements=[{"text": {"value": "From {{ deck.name }}", "box": "safe"}}])
    assert backs("ashes") == backs("base")
    face, back = Pdf(pnp("build", "--edition", "ashes", "--marks", "none", "--json").deck["files"][0])
    assert face.text.count("From Ember - Ashes") == 5
    # Only the caption may have it.
    assert back.text.count("Ashes") <= 1 and back.text.count("Ember") >= 5
    ember(ashes={"defaults": {"back": {"name": "Ashes"}}})
    assert backs("ashes").isdisjoint(backs("base"))


def test_a_back_may_be_a_card_of_another_edition(pnp, ember):
    ember([{"name": "Wolf", "set": "Base"}, {"name": "Cub", "set": "Ashes", "back": {"card": "wolf"}}])
    face, back = Pdf(pnp("build", "--edition", "ashes", "--json").deck["files"][0])
    assert "Wolf" in back.text and "Wolf" not in face.text


def test_its_box_fits_its_cards_and_looks_like_the_decks(pnp, ember):
    box = {"name": "Big", "text": "A fine game", "contents": "11 cards", "sleeved": True, "stack": "40mm"}
    ember(box=box, ashes={"box": {"subtitle": "Expansion"}})
    ashes = load_deck("deck.yaml", edition="ashes").box
    assert (ashes.sleeved, ashes.stack) == (True, None)
    assert pnp("build", "--edition", "ashes").status == 0
    printed = text_of("output/ember-ashes/box-a4.pdf")
    assert all(words in printed for words in ("Ashes", "Expansion", "A fine game", "5 cards"))
    assert "Big" not in printed and "11 cards" not in printed
    ember(box=box, ashes={"box": {"sleeved": False, "stack": "9pt"}})
    ashes = load_deck("deck.yaml", edition="ashes").box
    assert (ashes.sleeved, ashes.stack) == (False, approx(9))
    ember(box=box, ashes={"box": False, "game_box": True})
    ashes = load_deck("deck.yaml", edition="ashes")
    assert not ashes.box and ashes.game_box


def test_its_rulebook_lists_its_own_parts_and_may_show_any_card(pnp, ember, put):
    put("rulebook.md", "::: components\n\n::: cards Wolf\n\n::: texts Beast\n")
    put("short.md", "Only this.")
    ember()
    assert pnp("build", "--edition", "ashes").status == 0
    printed = text_of("output/ember-ashes/rulebook-a4.pdf")
    assert "5 cards" in printed and "Wolf" in printed and "Bear" not in printed
    ember(ashes={"rulebook": "short.md"})
    pnp("build", "--edition", "ashes")
    assert "Only this." in text_of("output/ember-ashes/rulebook-a4.pdf")


def mismatches(pnp, *options):
    return [each.split("\n")[0] for each in messages(pnp("lint", "--json", *options), "total-mismatch")]


def test_each_edition_is_held_to_its_own_totals(pnp, ember, put):
    put("rules.yaml", {"totals": {"all": 6}})
    put("ashes.yaml", {"totals": {"all": 5}})
    ember(ashes={"rules": "ashes.yaml"})
    for options in ((), ("--edition", "base"), ("--edition", "ashes")):
        assert pnp("lint", "--json", *options).deck["findings"] == []
    ember(CARDS.replace("Ashes,5,1", "Ashes,5,2"), ashes={"rules": "ashes.yaml"})
    said = "All cards: the rules expect 5 cards, the manifest has 6"
    assert mismatches(pnp) == [f"{said} (in the edition 'ashes')"]
    assert (mismatches(pnp, "--edition", "ashes"), mismatches(pnp, "--edition", "base")) == ([said], [])
    ember(CARDS.replace("Base,2,1", "Base,2,2"), ashes={"rules": "ashes.yaml"})
    assert mismatches(pnp, "--edition", "base") == ["All cards: the rules expect 6 cards, the manifest has 7"]


def test_rules_that_count_the_whole_deck_go_on_doing_so(pnp, ember, put):
    put("rules.yaml", {"totals": {"all": 11}})
    ember()
    assert pnp("lint", "--json").deck["findings"] == []
    outcome = pnp("lint", "--edition", "base", "--json")
    assert outcome.status == 0 and "counts the whole deck" in messages(outcome, "totals-unchecked")[0]
    assert pnp("proof", "--edition", "base").status == 0
    assert "differs" not in text_of("output/ember-base/proof.pdf")
    ember(CARDS.replace("Base,2,1", "Base,2,2"))
    assert mismatches(pnp, "--edition", "base")[0].endswith("has 12 (in the whole deck)")


def test_an_edition_that_names_the_decks_rules_is_held_to_them(pnp, ember, put):
    put("rules.yaml", {"totals": {"all": 11}})
    ember(ashes={"rules": "rules.yaml"})
    assert mismatches(pnp, "--edition", "ashes") == [
        "All cards: the rules expect 11 cards, the manifest has 5"
    ]


@pytest.mark.parametrize("totals", [{"all": 11}, {"all": {"min": 10}}])
def test_an_expansion_does_not_make_up_for_what_the_base_game_lacks(pnp, ember, put, totals):
    put("rules.yaml", {"totals": totals})
    put("ashes.yaml", {"totals": {"all": 5}})
    ember(ashes={"rules": "ashes.yaml"})
    # The base game has 6, and the whole deck 11.
    assert mismatches(pnp)[0].endswith("has 6 (in the edition 'base')")
    outcome = pnp("build", "--edition", "base")
    assert outcome.status == 1 and "give this edition its own rules:" in outcome.text


def test_the_whole_deck_does_not_pass_by_an_editions_count(pnp, ember, put):
    put("rules.yaml", {"totals": {"all": 6}})
    ember(editions={"base": EDITIONS["base"]})
    outcome = pnp("build")
    assert outcome.status == 1 and "give that edition rules: rules.yaml" in outcome.text


@pytest.mark.parametrize("stated", [{"base": "rules.yaml"}, {"ashes": "none"}])
def test_an_expansion_is_not_held_to_the_base_games_totals(pnp, ember, put, stated):
    put("rules.yaml", {"totals": {"all": 6}})
    ember(editions={**EDITIONS, **{name: {**EDITIONS[name], "rules": file} for name, file in stated.items()}})
    for options in ((), ("--edition", "ashes")):
        outcome = pnp("lint", "--json", *options)
        assert (outcome.status, len(messages(outcome, "totals-unchecked"))) == (0, 1)
    assert pnp("lint", "--json", "--edition", "base").deck["findings"] == []


@pytest.mark.parametrize(
    ("own", "code"),
    [
        ({"defaults": {"size": "tarrot"}}, "bad-value"),
        ({"defaults": {"back": "gone.png"}}, "missing-art"),
        ({"box": {"art": "gone.png"}}, "missing-art"),
        ({"rulebook": "own.md"}, "unknown-card"),
    ],
)
def test_a_lint_of_the_whole_deck_finds_what_would_stop_an_edition(pnp, ember, put, own, code):
    put("own.md", "::: cards Wulf\n")
    ember(ashes=own)
    assert pnp("lint", "--json", "--edition", "ashes").codes == [code]
    outcome = pnp("lint", "--json", "--strict")
    assert (outcome.status, outcome.codes) == (1, [code])
    assert "A build with --edition ashes would refuse it." in messages(outcome, code)[0]
    assert pnp("lint", "--strict", "--edition", "base").status == 0


def test_a_fault_of_the_whole_deck_is_not_repeated_for_each_edition(pnp, ember):
    ember(art="gone.png")
    assert "in the edition" not in pnp("lint").text


def test_a_lint_of_a_reprint_asks_nothing_of_the_editions_records(pnp, ember):
    ember()
    pnp("printed")
    assert pnp("lint", "--json", "--changed", "--only", "Wolf").codes == []


def test_each_edition_has_its_own_print_record(pnp, ember):
    ember()
    assert pnp("printed", "--edition", "base", "--json").deck["files"] == ["printed-base.yaml"]
    outcome = pnp("build", "--edition", "ashes", "--changed", "--json")
    assert "pnp printed --edition ashes" in messages(outcome, "no-record")[0]
    pnp("printed", "--edition", "ashes")
    ember(CARDS.replace("Ashes,5,1", "Ashes,6,1"))
    base, ashes = (pnp("build", "--edition", name, "--changed", "--json").deck for name in EDITIONS)
    assert (base["reprint"], base["take_out"]) == ([], [])
    assert ashes["reprint"] == ashes["take_out"] == [{"id": "phoenix", "name": "Phoenix", "copies": 1}]
    assert not Path("printed.yaml").exists()


@pytest.mark.parametrize("flag", ["--edition ashes", "--language de"])
def test_a_forgotten_flag_records_nothing(pnp, ember, put, flag):
    ember()
    put("translations/de.csv", "context,source,target\ntype,Spell,Zauber\n")
    pnp("build")
    os.utime("output/ember/cards-a4.pdf", (1, 1))
    pnp("build", *flag.split())
    outcome = pnp("printed", "--json")
    assert outcome.status == 1 and f"run: pnp printed {flag}\n" in messages(outcome, "partial-print")[0]
    assert not list(Path().glob("printed*"))
    assert pnp("printed", *flag.split()).status == pnp("printed", "--all").status == 0


def test_each_language_of_an_edition_has_its_own_folder_and_record(pnp, ember, put):
    ember(box=True)
    rows = "deck name,Ember - Ashes,Glut - Asche\ncinder: name,Cinder,Schlacke\ntype,Spell,Zauber\n"
    put("translations/de.csv", f"context,source,target\n{rows}")
    german = ("--edition", "ashes", "--language", "de", "--json")
    report = pnp("build", *german).deck
    assert (report["name"], report["files"][0]) == ("Glut - Asche", "output/ember-ashes-de/cards-a4.pdf")
    assert text_of(report["files"][0]).count("Schlacke") == 4
    assert pnp("printed", *german).deck["files"] == ["printed-ashes.de.yaml"]
    assert pnp("build", "--edition", "ashes", "--changed", "--json").codes == ["no-record"]
    put("translations/de.csv", f"context,source,target\n{rows.replace('Schlacke', 'Funke')}")
    reprint = pnp("build", *german, "--changed", "--where", "type=Spell").deck["reprint"]
    assert [(each["id"], each["copies"]) for each in reprint] == [("cinder", 4)]


def test_an_expansion_keeps_to_the_colours_that_the_base_game_was_printed_in(pnp, ember, put):
    base = [{"name": f"Old {n}", "type": f"Type {n}", "set": "Base"} for n in range(6)]
    new = [{"name": f"New {n}", "type": f"Type {n}", "set": "Ashes"} for n in range(6)]
    ember([*base, *new])
    pnp("printed", "--edition", "base")
    printed = yaml.safe_load(Path("printed-base.yaml").read_text("utf-8"))["colours"]
    put("printed-notes.yaml", "- This is no record")
    ember([*base, *new, *({"name": "More", "type": f"Added {n}", "set": "Ashes"} for n in range(6))])
    colours = load_deck("deck.yaml", edition="ashes").chosen_colours
    assert colours.items() >= printed.items() and len(set(colours.values())) == 12


def test_an_edition_and_a_selection_are_installed_under_their_own_names(pnp, ember):
    ember()
    Path("objects").mkdir()
    for options in (("--edition", "ashes"), ("--where", "type=Legend")):
        assert pnp("export", "tts", "--install-dir", "objects", *options).status == 0
    assert sorted(path.stem for path in Path("objects").glob("*/[!.]*.json")) == [
        "ember-ashes",
        "ember-type-legend",
    ]
