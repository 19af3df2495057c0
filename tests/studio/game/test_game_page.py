"""Whole tasks on the Game screen, in a real browser."""

import re
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.measure import Pdf
from tests.waiting import wait_for_file

PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def section(page, name):
    press(page.get_by_role("navigation", name="Parts of the game"), name)
    return page.locator("#game-screen .game-body")


def group(page, title):
    return page.locator("#game-screen").get_by_role("group", name=title, exact=True)


def enter(within, label, value):
    control = within.get_by_label(label, exact=True)
    control.fill(value)
    control.press("Enter")


def saved(page, name, words):
    """Wait for a file to hold some words, and for the page to know it."""
    wait_for_file(page, name, lambda text: words in text)
    expect(page.locator("#status")).not_to_have_attribute("data-state", "busy")


def save_from_outside(name, text):
    Path("next.tmp").write_text(text, "utf-8", newline="")
    Path("next.tmp").replace(name)


def test_a_new_game_gets_its_name_colours_components_and_box(studio_page, new_project, picture, pnp):
    new_project()
    upload = picture(".elsewhere/Gold coin.svg")
    page = studio_page("game")
    enter(group(page, "The game"), "Name", "Deep Wood")
    before = Path("deck.yaml").read_text("utf-8").replace("name: Forest", "name: Deep Wood")
    enter(group(page, "Its cards"), "Size", "pokr")
    expect(group(page, "Its cards").get_by_role("alert")).to_contain_text("Did you mean 'poker'?")
    expect(page.locator("#status")).to_have_text("Not saved")
    assert Path("deck.yaml").read_text("utf-8") == before
    press(page, "Choose: Size")
    page.get_by_role("menuitemradio", name="bridge").click()
    saved(page, "deck.yaml", "size: bridge               # or bridge")
    expect(page.locator("#status")).to_have_text("Saved")

    section(page, "Types")
    enter(group(page, "Creature"), "Name", "Beast")
    expect(group(page, "Beast").get_by_label("Name")).to_be_focused()
    shown = page.locator(".game-pictures img").first
    old_picture = shown.get_attribute("src")
    enter(group(page, "Beast"), "Colour", "#ff00ff")
    expect(shown).not_to_have_attribute("src", old_picture)

    press(section(page, "Fonts"), "Add a fallback")
    page.get_by_role("option", name="Space Mono").click()
    expect(group(page, "Fallback 1").get_by_label("Font", exact=True)).to_have_value("Space Mono")

    press(section(page, "Icons"), "Add an icon")
    page.locator(".picture-picker [type=file]").set_input_files(upload)
    expect(group(page, "{gold-coin}").get_by_label("Name")).to_be_focused()

    section(page, "Backs")
    press(group(page, "Weather"), "Same as the deck")
    page.get_by_role("menuitemradio", name="Designed here").click()
    enter(group(page, "Weather"), "Title", "Forecast")

    press(section(page, "Tokens"), "Add a token")
    enter(group(page, "Token"), "Copies", "3")
    enter(group(page, "Token"), "Text", "Nut")
    press(section(page, "Box"), "Add a box")
    enter(group(page, "The box"), "Subtitle", "For two foxes")
    expect(page.get_by_role("img", name=re.compile("For 9 cards"))).to_be_attached()
    saved(page, "deck.yaml", "For two foxes")

    assert pnp("build").status == 0
    cards, tokens, box = (Pdf(f"output/deep-wood/{name}-a4.pdf") for name in ("cards", "tokens", "box"))
    assert "BEAST" in cards.text and cards.text.count("Forecast") == 2
    assert cards[0].box_of("#ff00ff")
    assert tokens[0].text.count("Nut") == 3
    assert "For two foxes" in box.text


def test_enter_in_the_last_row_goes_to_the_start_of_a_new_one(studio_page, deck):
    deck(tables={"prices": [{"Item": "Axe", "Cost": 3}, {"Item": "Rope", "Cost": 1}]})
    page = studio_page("game")
    section(page, "Tables")
    page.get_by_label("Cost, row 1").press("Enter")
    expect(page.get_by_label("Cost, row 2")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Item, row 3")).to_be_focused()


def test_a_table_is_pasted_typed_into_and_printed(studio_page, deck, pnp):
    deck()
    page = studio_page("game")
    press(section(page, "Tables"), "Add a table")
    enter(page.get_by_role("dialog"), "Name of the table", "prices")
    expect(page.get_by_label("Heading 1")).to_be_focused()
    page.get_by_label("Heading 1").evaluate(
        PASTE, 'Item\tCost\tNote\r\nAxe\t3\t"Two\nlines"\r\n"Lucky"\t5\t\r\n'
    )
    page.get_by_label("Item, row 3").focus()
    for text, key in (("Rope", "Tab"), ("1", "Tab"), ("Long", "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    expect(page.get_by_label("Item, row 4")).to_be_focused()
    press(page, "Row 3")
    page.get_by_role("menuitem", name="Move up").click()
    expect(page.get_by_label("Item, row 2")).to_have_value("Rope")
    press(page, "Print it on a reference card")
    saved(page, "deck.yaml", "table: prices")
    assert yaml.safe_load(Path("deck.yaml").read_bytes())["tables"]["prices"] == [
        {"Item": "Axe", "Cost": 3, "Note": "Two\nlines"},
        {"Item": "Rope", "Cost": 1, "Note": "Long"},
        {"Item": '"Lucky"', "Cost": 5, "Note": ""},
    ]
    assert pnp("build").status == 0
    assert "Rope 1 Long" in Pdf("output/test/cards-a4.pdf").text


def test_totals_are_set_from_a_finding_and_follow_the_cards(studio_page, deck):
    deck([{"name": "Wolf", "type": "Beast", "count": 3}])
    page = studio_page("game")
    page.locator(".findings .first button").click()
    expect(page.get_by_label("All cards")).to_be_focused()
    press(page, "Expect what there is now")
    expect(page.get_by_label("Beast")).to_have_value("3")
    enter(page, "Beast", "4+")
    expect(page.get_by_label("Beast")).to_have_value("at least 4")
    expect(group(page, "By type").get_by_role("img", name="Too few")).to_be_visible()
    assert yaml.safe_load(Path("rules.yaml").read_bytes())["totals"] == {
        "all": 3,
        "type": {"Beast": {"min": 4}},
    }


def test_a_rulebook_is_written_with_the_buttons(studio_page, new_project, pnp):
    new_project()
    page = studio_page("game")
    press(section(page, "Rulebook"), "Start a rulebook")
    text = page.get_by_label("Text of rulebook.md")
    expect(text).to_be_focused()
    text.fill("Goal")
    press(page, "Heading")
    page.get_by_role("menuitem", name="Heading", exact=True).click()
    page.keyboard.type("\n\nGather ")
    page.keyboard.press("Control+b")
    page.keyboard.type("acorns")
    press(page, "From the game")
    page.get_by_role("menuitem", name="Weather").click()
    press(page, "Picture")
    press(page.get_by_role("dialog"), "owl.svg")
    expected = "## Goal\n\nGather **acorns**\n\n::: texts Weather\n\n![](owl.svg)\n"
    expect(text).to_have_value(expected)
    saved(page, "rulebook.md", expected)
    expect(page.get_by_role("img", name="Page 1 of 1")).to_be_visible()
    assert pnp("build").status == 0
    assert re.search("Goal.*Gather acorns.*Storm", Pdf("output/forest/rulebook-a4.pdf").text, re.DOTALL)


def test_typing_outlives_an_outside_edit_a_clash_and_a_reload(studio_page, deck, put):
    deck()
    put("rulebook.md", "One\n\nTwo\n")
    page = studio_page("game")
    text = section(page, "Rulebook").get_by_label("Text of rulebook.md")
    expect(text).to_have_value("One\n\nTwo\n")
    # While saves cannot get through, the outside edit is sure to come first.
    page.route("**/api/game/write*", lambda route: route.abort())
    text.fill("One, mine\n\nTwo, mine\n")
    save_from_outside("rulebook.md", "One\n\nTwo, theirs\n\nThree\n")
    page.reload()
    expect(text).to_have_value("One, mine\n\nTwo, mine\n")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.unroute("**/api/game/write*")
    press(page, "Try again")
    # Leaving the text for the button tries to save too, which must not swallow the choice.
    expect(page.get_by_role("button", name="Keep both")).to_be_visible()
    text.focus()
    press(page, "Keep both")
    expected = "One, mine\n\nTwo, theirs\nTwo, mine\n\nThree\n"
    expect(text).to_have_value(expected)
    assert Path("rulebook.md").read_text("utf-8") == expected


def test_a_manifest_that_an_outside_edit_broke_is_mended_here(studio_page, put):
    good = "name: Forest\ncards:\n  - name: Wolf\n    text: Bite\n"
    put("deck.yaml", good)
    page = studio_page("game")
    expect(group(page, "The game").get_by_label("Name")).to_have_value("Forest")
    save_from_outside("deck.yaml", good.replace("    text", "\ttext"))
    text = page.get_by_label("Text of deck.yaml")
    expect(text).to_be_focused()
    expect(page.locator(".game-notice")).to_contain_text("deck.yaml:4: this line is indented with a tab")
    expect(page.locator(".text-lines > .error")).to_have_text("\ttext: Bite")
    page.keyboard.press("Delete")
    page.keyboard.type("    ")
    expect(page.locator(".game-notice")).to_be_empty()
    saved(page, "deck.yaml", good)
    expect(section(page, "Name and size").get_by_label("Name")).to_have_value("Forest")


def test_findings_lead_to_their_control_or_line(studio_page, deck, put):
    deck(box={"samples": "lost.svg"})
    put("rulebook.md", "Hello\n\n::: tabel\n")
    page = studio_page("print")
    page.locator("[aria-controls=findings-list]").click()
    page.locator("#findings-list").get_by_role("button", name="lost.svg").click()
    expect(group(page, "The box").get_by_label("Samples", exact=True)).to_be_focused()
    page.locator("#findings-list").get_by_role("button", name="tabel").click()
    text = page.get_by_label("Text of rulebook.md")
    expect(text).to_be_focused()
    assert text.evaluate("(area) => area.value.slice(area.selectionStart)") == "::: tabel\n"


def test_an_older_game_is_upgraded_and_that_is_undone(studio_page, put, deck):
    put("cards.csv", "Name,Text\nWolf,[Ambush]\n")
    before = deck("cards.csv").read_bytes()
    page = studio_page("game")
    body = section(page, "Format")
    press(body, "Upgrade to format 2")
    expect(body).to_contain_text("none needs reprinting")
    saved(page, "cards.csv", "\\[Ambush]")
    page.keyboard.press("Control+z")
    expect(body).to_contain_text("This game is in format 1")
    assert (Path("deck.yaml").read_bytes(), Path("cards.csv").read_text()[-10:]) == (before, ",[Ambush]\n")
