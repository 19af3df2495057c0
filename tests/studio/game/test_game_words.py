"""Keywords, text styles, language and credits on the Game screen."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.measure import Pdf
from tests.studio.game.test_game_page import enter, group, press, saved, section

DECK = """\
format: 2
name: Ember
keywords:
  Flying:
  Guard: Foes attack this first.  # The usual wording
  Guard Post: {reminder: "Has [Guard], and <warn>stays</warn>."}
text_styles:
  warn: {colour: red}
cards:
  - file: cards.csv
  - {name: Wall, _tags: [Guard], text: "[Guard]"}
"""
CARDS = 'Name,Text\nWolf,"[Guard], [Flying] and \\[Guard]"\nKeep,[Guard Post] <warn>Gains [guard]</warn>\n'


@pytest.fixture
def ember(put):
    put("cards.csv", CARDS)
    put("deck.yaml", DECK)


@pytest.fixture
def printed(pnp):
    return lambda: Pdf(pnp("build", "--json", "--backs", "none").deck["files"][0])


def manifest():
    return yaml.safe_load(Path("deck.yaml").read_text("utf-8"))


def test_words_that_cards_use_are_added_styled_and_renamed(studio_page, put, printed):
    put("cards.csv", "Name,Text\nWolf,[Ambush 2] <warn>Exile</warn> it.\nFox,[Ambush 1]\n")
    put("deck.yaml", "format: 2\nname: Ember\ncards: cards.csv\n")
    page = studio_page("game")
    enter(group(page, "Language and credits"), "Author", "Ann")
    saved(page, "deck.yaml", "author: Ann")

    section(page, "Keywords")
    ambush = group(page, "[Ambush]")
    expect(ambush).to_contain_text("In the text of 2 cards, but not added yet")
    press(ambush, "Add this keyword")
    expect(ambush.get_by_label("Reminder")).to_be_focused()
    page.keyboard.type("Deal {n}.")
    saved(page, "deck.yaml", "Deal {n}.")
    enter(ambush, "Colour", "#0000ff")
    saved(page, "deck.yaml", "#0000ff")
    enter(ambush, "Name", "Pounce")
    saved(page, "cards.csv", "Fox,[Pounce 1]")
    expect(page.locator("#game-screen figcaption")).to_have_text(["Wolf"])

    section(page, "Text styles")
    press(group(page, "<warn>"), "Add this style")
    group(page, "<warn>").get_by_label("Capitals").select_option(label="All")
    saved(page, "deck.yaml", "caps: all")
    press(page, "Add a style")
    enter(page, "Name of the style", "quiet")
    expect(group(page, "<quiet>").get_by_label("Colour", exact=True)).to_be_focused()

    [sheet] = printed()
    assert "Pounce 2 (Deal 2.) EXILE it." in sheet.text
    assert sheet.box_of("#0000ff").holds(sheet.find("Pounce 2").centre)


def test_a_game_in_format_1_is_told_to_upgrade(studio_page, deck):
    deck(keywords="fast, red", elements=[{"text": "{{ keywords }}"}])
    page = studio_page("game")
    expect(group(page, "Language and credits")).to_contain_text("must be upgraded first")
    for name in ("Keywords", "Text styles"):
        body = section(page, name)
        expect(body.get_by_text("This game must be upgraded first")).to_be_visible()
        expect(body.get_by_role("button")).to_have_text(["Go to Format"])
    press(page, "Go to Format")
    press(page, "Upgrade to format 2")
    saved(page, "deck.yaml", "format: 2")
    expect(section(page, "Keywords").get_by_text("No keywords yet")).to_be_visible()


def test_a_keyword_is_not_added_in_format_1(studio, deck, refused):
    deck()
    with pytest.raises(refused, match="upgraded first"):
        studio().act("game/add-keyword", name="Guard")


def test_a_keyword_stays_bold_when_it_gets_a_colour_and_stays_without_its_reminder(ember, form):
    game = form()
    game.set("keywords", "[Guard]", "Reminder", "")
    assert game.group("keywords", "[Guard]")["note"] == "In the text of 3 cards"
    game.set("keywords", "[Flying]", "Colour", "navy")
    game.set("keywords", "[Guard]", "Reminder", "Blocks.")
    game.set("keywords", "[Guard]", "Bold", "false")
    game.set("keywords", "[Guard]", "Italic", "true")
    game.set("keywords", "[Guard Post]", "Values", "amount, target")
    keywords = manifest()["keywords"]
    assert keywords["Flying"] == {"colour": "navy", "bold": True}
    assert keywords["Guard"] == {"reminder": "Blocks.", "bold": False, "italic": True}
    assert keywords["Guard Post"]["parameters"] == ["amount", "target"]


def test_a_style_outlasts_its_last_setting(ember, form, printed):
    form().set("text_styles", "<warn>", "Colour", "")
    assert "Gains guard" in printed().text


def test_a_new_name_reaches_every_use_and_nothing_else(ember, form, put, text_files):
    put("rulebook.md", "# Rules\n\n[Guard] <warn>blocks</warn>. See [Guard](https://example.com).\n")
    put("layouts/own.yaml", 'format: 2\nelements:\n  - text: {value: "[Guard] {{ text }}", box: safe}\n')
    put("deck.yaml", f"{DECK}layout: own\n")
    before, game = text_files(), form()
    game.set("keywords", "[Guard]", "Name", "Hold Fast")
    game.set("text_styles", "<warn>", "Name", "alert")
    now = {name: content.decode() for name, content in text_files().items()}
    assert now["cards.csv"].splitlines()[1:] == [
        'Wolf,"[Hold Fast], [Flying] and \\[Guard]"',
        "Keep,[Guard Post] <alert>Gains [hold fast]</alert>",
    ]
    assert "[Hold Fast] <alert>blocks</alert>. See [Guard](" in now["rulebook.md"]
    assert '"[Hold Fast] {{ text }}"' in now["layouts/own.yaml"]
    assert "  Hold Fast: Foes attack this first.  # The usual wording\n" in now["deck.yaml"]
    assert '"Has [Hold Fast], and <alert>stays</alert>."' in now["deck.yaml"]
    assert '_tags: [Guard], text: "[Hold Fast]"' in now["deck.yaml"]
    game.tab.act("undo")
    game.tab.act("undo")
    assert text_files() == before


def test_text_in_format_1_keeps_its_brackets(form, put):
    cards = put("cards.csv", "Name,Text\nWolf,[Guard] [Loud]\n")
    put("deck.yaml", DECK.replace("file: cards.csv", "{file: cards.csv, text_format: 1}"))
    game = form()
    game.set("keywords", "[Guard]", "Name", "Hold")
    assert cards.read_text("utf-8") == "Name,Text\nWolf,[Guard] [Loud]\n"
    titles = [each["title"] for each in game.tab.view("game/form", section="keywords")["groups"]]
    assert titles == ["[Brackets] and <tags>", "[Flying]", "[Hold]", "[Guard Post]"]


def test_what_would_spoil_a_card_is_refused(ember, form, refused, text_files):
    before, game = text_files(), form()
    for *control, value, why in [
        ("keywords", "[Guard]", "Name", "Hold, fast", "cannot have the sign ,"),
        ("keywords", "[Guard]", "Name", "flying", "another keyword"),
        ("keywords", "[Guard]", "Reminder", "long " * 3000, "too many characters"),
        ("keywords", "[Guard]", "Size", "huge", "huge"),
        ("text_styles", "<warn>", "Name", "two words", "cannot be the name"),
        ("basics", "Language and credits", "Language", "jp", "Did you mean 'ja'"),
    ]:
        with pytest.raises(refused, match=why):
            game.set(*control, value)
    for name, title in (("keywords", "[Flying]"), ("text_styles", "<warn>")):
        with pytest.raises(refused, match="would have an error"):
            game.remove(name, title)
    assert text_files() == before


def test_unused_words_are_removed(form, deck):
    deck(format=2, keywords={"Guard": "Blocks."}, text_styles={"warn": {"bold": True}})
    game = form()
    [sample] = game.tab.view("game/form", section="keywords")["pictures"]
    assert sample["label"] == "A sample"
    game.remove("keywords", "[Guard]")
    game.remove("text_styles", "<warn>")
    assert manifest().keys() == {"format", "name", "cards"}


def test_credits_are_typed_one_to_a_line(ember, form):
    game = form()
    game.set("basics", "Language and credits", "Credits", "Art: Ann, Bo\n\nTests: Cy")
    assert game.control("basics", "Language and credits", "Credits")["value"] == "Art: Ann, Bo\n\nTests: Cy"
    assert manifest()["credits"] == ["Art: Ann, Bo", "", "Tests: Cy"]


def test_a_renamed_icon_keeps_its_numbers_and_leaves_parameters_alone(form, deck, picture):
    picture("gold.svg")
    keywords = {
        "Toll": {"text": "Toll {coin:{n}}", "reminder": "Pay {n} {coin}."},
        "Mint": {"parameters": "coin", "reminder": "Gain {coin} as {coin:1}."},
    }
    cards = [{"name": "Gate", "text": "[Toll 2] [Mint 1] {coin:3}"}]
    deck(cards, format=2, icons={"coin": "gold.svg"}, keywords=keywords)
    form().set("icons", "{coin}", "Name", "gold")
    assert manifest()["cards"][0]["text"] == "[Toll 2] [Mint 1] {gold:3}"
    assert manifest()["keywords"] == {
        "Toll": {"text": "Toll {gold:{n}}", "reminder": "Pay {n} {gold}."},
        "Mint": {"parameters": "coin", "reminder": "Gain {coin} as {gold:1}."},
    }


def test_the_rulebook_gets_a_glossary_from_its_menu(studio_page, deck, put, pnp):
    deck(format=2, keywords={"Swift": "It attacks at once."})
    put("rulebook.md", "# Rules\n")
    page = studio_page("game")
    rulebook = section(page, "Rulebook")
    rulebook.locator("textarea").press("Control+End")
    press(page, "From the game")
    page.get_by_role("menuitem", name="Glossary of keywords").click()
    saved(page, "rulebook.md", "::: keywords")
    [book] = (file for file in pnp("build", "--json").deck["files"] if "rulebook" in file)
    assert "It attacks at once." in Pdf(book).text


def test_the_rulebook_gets_a_scene_from_its_menu(studio_page, deck, put, pnp):
    deck([{"name": "Wolf"}])
    put("rulebook.md", "# Rules\n")
    page = studio_page("game")
    section(page, "Rulebook").locator("textarea").press("Control+End")
    press(page, "From the game")
    page.get_by_role("menuitem", name="Scene on the table").click()
    page.get_by_role("dialog").get_by_text("Wolf").click()
    saved(page, "rulebook.md", "::: scene\nDraw pile: Wolf (back) | Your hand: Wolf + Wolf")
    [book] = (file for file in pnp("build", "--json").deck["files"] if "rulebook" in file)
    assert "Your hand" in Pdf(book).text
