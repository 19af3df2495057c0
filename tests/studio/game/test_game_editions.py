"""The Editions section, and the choice of an edition, a language and some cards for every screen."""

from pathlib import Path

import pytest
import yaml

from pnp.model.findings import DeckError
from pnp.model.variant import Variant
from pnp.pipeline import load, read_as_asked
from pnp.project.project import Project
from tests.editions.ember import CARDS, EDITIONS


@pytest.fixture
def ember(put, deck):
    def write(editions=EDITIONS, **settings):
        put("cards.csv", CARDS)
        return deck(
            "cards.csv", format=2, name="Ember", **({"editions": editions} if editions else {}), **settings
        )

    return write


def written(file="deck.yaml"):
    return yaml.safe_load(Path(file).read_text("utf-8"))


def choose(tab, edition="", language="", where=()):
    tab.act("variant/choose", edition=edition, language=language, where=list(where))


def names_shown(tab):
    return [piece["name"] for piece in tab.checked()["deck"]["pieces"]]


def test_an_edition_is_added_and_filled_in(ember, form, refused):
    ember(None)
    game = form()
    game.tab.act("game/add-edition", name="ashes")
    assert written()["editions"] == {"ashes": {"name": "Ember - ashes", "where": {"Set": "Ashes"}}}
    title = "Ember - ashes"
    assert game.group("editions", title)["note"] == "5 cards, 2 different"
    game.set("editions", title, "Cards whose Type is", "Spell, Beast")
    game.set("editions", title, "Tuck box", "true")
    game.set("editions", title, "Box subtitle", "More fire")
    game.set("editions", title, "Card size", "tarot")
    assert written()["editions"]["ashes"] == {
        "name": title,
        "where": {"Set": "Ashes", "Type": ["Spell", "Beast"]},
        "box": {"subtitle": "More fire"},
        "defaults": {"size": "tarot"},
    }
    assert game.group("editions", title)["note"] == "4 cards, 1 different"
    with pytest.raises(refused, match="another edition"):
        game.tab.act("game/add-edition", name="Ashes")
    for label, value in (("Rules file", "gone.yaml"), ("Card size", "huge"), ("Short name", "??")):
        with pytest.raises(refused):
            game.set("editions", title, label, value)


def test_an_edition_with_no_settings_takes_some(ember, form):
    ember({"all": None})
    form().set("editions", "all", "Cards whose Set is", "Base")
    assert written()["editions"] == {"all": {"where": {"Set": "Base"}}}


def test_the_choice_follows_an_edition_that_is_renamed_or_removed(ember, form, pnp):
    ember()
    pnp("printed", "--edition", "base")
    game = form()
    choose(game.tab, "base")
    game.set("editions", "base", "Short name", "core")
    assert game.tab.news["variant"]["edition"] == "core"
    assert [path.name for path in Path().glob("printed*")] == ["printed-core.yaml"]
    game.remove("editions", "core")
    assert game.tab.news["variant"]["edition"] is None and len(names_shown(game.tab)) == 5


def test_every_screen_shows_the_choice(ember, studio, refused):
    ember()
    tab = studio()
    choose(tab, "ASHES")
    assert names_shown(tab) == ["Cinder", "Phoenix"] and tab.checked()["deck"]["name"] == "Ember - Ashes"
    assert [each["name"] for each in tab.view("design-cards")] == ["Cinder", "Phoenix"]
    table = tab.view("card-table")
    assert (table["lists"][0]["leftOut"], table["totals"][0]["found"]) == ([0, 1, 2], 5)
    assert tab.view("balance/deal", choice={})["choices"]["most"] == 5
    with pytest.raises(refused, match="no card of the edition"):
        choose(tab, "ashes", where=["type=Beast"])
    choose(tab, where=["type=Spell"])
    assert names_shown(tab) == ["Zap", "Cinder"]


def test_an_edit_goes_to_its_own_row_and_a_new_card_joins_the_edition(ember, studio):
    ember()
    tab = studio()
    choose(tab, "ashes", where=["cost=3..4"])
    rows = [
        {"row": {"at": 3, "name": "Cinder"}, "cells": {"count": "2"}, "was": {"count": "4"}},
        {"row": None, "cells": {"name": "Soot"}, "was": {}},
    ]
    tab.act("put-cells", source=tab.view("card-table")["lists"][0]["id"], rows=rows, label="Edit")
    expected = CARDS.lstrip().replace("Ashes,3,4", "Ashes,3,2") + "Soot,,Ashes,3,\n"
    assert Path("cards.csv").read_text("utf-8") == expected
    assert names_shown(tab) == ["Cinder", "Soot"]


def test_a_translation_is_shown_and_the_source_is_edited(ember, studio, put):
    ember()
    german = put("translations/de.csv", "context,source,target\ncinder: name,Cinder,Glut\n").read_bytes()
    tab = studio()
    assert tab.view("variant/choices")["languages"] == ["de"]
    in_english = tab.view("side", card="cinder")["picture"]
    choose(tab, "ashes", "de")
    assert tab.view("side", card="cinder")["picture"] != in_english
    designed = tab.view("design-canvas", card="cinder", back=False)["side"]["picture"]
    assert designed == tab.view("side", card="cinder")["picture"]
    [cards] = tab.view("card-table")["lists"]
    assert cards["rows"][3]["cells"]["name"] == "Cinder"
    row = {"row": {"at": 3, "name": "Cinder"}, "cells": {"name": "Spark"}, "was": {"name": "Cinder"}}
    tab.act("put-cells", source=cards["id"], rows=[row], label="Edit")
    assert "Spark,Spell,Ashes" in Path("cards.csv").read_text("utf-8")
    assert Path("translations/de.csv").read_bytes() == german
    tab.act("undo")
    choose(tab)
    assert tab.view("side", card="cinder")["picture"] == in_english


def test_an_edition_that_goes_meanwhile_is_a_finding_and_the_cards_can_still_be_edited(ember, studio):
    ember()
    tab = studio()
    choose(tab, "ashes")
    before = tab.news["files"]
    ember({"base": EDITIONS["base"]})
    tab.until(lambda news: news["files"] > before)
    assert [each["code"] for each in tab.checked()["findings"]] == ["unknown-edition"]
    assert tab.view("side", card="wolf")["picture"]
    choose(tab)
    assert not tab.checked()["broken"]


def test_so_is_one_that_goes_between_reading_the_whole_deck_and_reading_it(ember):
    project = Project(ember().resolve())
    load(project)
    ember({"base": EDITIONS["base"]})
    with pytest.raises(DeckError) as raised:
        read_as_asked(project.in_variant(Variant("ashes")))
    assert [finding.code for finding in raised.value.findings] == ["unknown-edition"]


def test_builds_and_marks_are_of_the_choice(ember, studio):
    ember()
    tab = studio()
    project = tab.news["project"]["id"]
    choose(tab, "ashes")
    tab.act("print/build", project=project, choices={})
    tab.until(lambda news: news["builds"][0]["state"] == "done")
    assert [path.as_posix() for path in Path("output").glob("*/*.pdf")] == ["output/ember-ashes/cards-a4.pdf"]
    assert tab.act("print/mark") == "Recorded 5 cards as printed."
    assert Path("printed-ashes.yaml").exists()
    choose(tab, "base")
    assert tab.view("print/outcome", project=project, target="sheets")["made"] is None


def test_totals_and_the_rulebook_are_the_chosen_editions(ember, studio, put):
    put("rules.yaml", {"totals": {"all": 11}})
    put("rulebook.md", "Play.\n")
    ember()
    tab = studio()
    choose(tab, "ashes")
    assert tab.view("game/totals")["counts"] == "All editions together"
    tab.act("game/add-edition-totals", edition="ashes")
    tab.act("game/add-edition-rulebook", edition="ashes")
    tab.act("game/expect-now", field="type")
    assert written("ashes-rules.yaml")["totals"] == {"all": 5, "type": {"Spell": 4, "Legend": 1}}
    assert written("rules.yaml") == {"totals": {"all": 11}}
    book = tab.view("game/rulebook")
    assert (book["file"], book["text"]) == ("ashes-rulebook.md", "Play.\n")


def test_new_names_reach_the_editions(ember, form, put):
    put("magic.yaml", {"totals": {"type": {"Spell": 6, "Legend": 1}, "set": {"Ashes": 5}}})
    ember(
        {"magic": {"where": {"type": ["Spell", "Legend"], "set": ["Base", "Ashes"]}, "rules": "magic.yaml"}}
    )
    game = form()
    game.set("types", "Spell", "Name", "Charm")
    source = game.tab.view("card-table")["lists"][0]["id"]
    game.tab.act("rename-column", source=source, field="set", heading="Wave")
    assert written()["editions"]["magic"]["where"] == {"type": ["Charm", "Legend"], "Wave": ["Base", "Ashes"]}
    assert written("magic.yaml")["totals"] == {"type": {"Charm": 6, "Legend": 1}, "Wave": {"Ashes": 5}}


def test_choosing_in_the_browser(ember, studio_page):
    from playwright.sync_api import expect

    ember()
    page = studio_page("cards")
    chooser, table = page.locator(".top .variant"), page.locator(".cards-in-view")
    expect(table).to_contain_text("Wolf")
    chooser.click()
    page.get_by_role("menuitemradio", name="ashes").click()
    expect(page.locator(".top h1")).to_have_text("Ember - Ashes")
    expect(table).not_to_contain_text("Wolf")
    chooser.click()
    page.get_by_role("menuitem", name="Only some cards").click()
    page.get_by_role("option", name="Legend").click()
    expect(chooser).to_have_text("ashes · Type: Legend")
    expect(table).not_to_contain_text("Cinder")
    expect(table).to_contain_text("Phoenix")
    page.locator("nav a[href='#print']").click()
    expect(page.locator("#print-screen")).to_contain_text("1 card on 1 sheet")
    chooser.click()
    page.get_by_role("menuitemradio", name="All cards").click()
    expect(page.locator("#print-screen")).to_contain_text("5 cards on 1 sheet")


def test_the_preview_shows_one_edition(ember, start, visitor):
    ember()
    _, address = start("--no-open", "--edition", "ashes", "--where", "type=Spell")
    deck = visitor(address).state()["deck"]
    assert (deck["name"], deck["total"]) == ("Ember - Ashes", 4)
