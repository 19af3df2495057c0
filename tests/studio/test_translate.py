"""The Translate screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

WOLF = {"name": "Wolf", "text": "Draw 2 cards."}
ROW = {"language": "de", "context": "wolf: text", "source": "Draw 2 cards."}
FILE = Path("translations/de.csv")


def row_for(tab, source):
    [row] = [row for row in tab.view("translate/rows")["rows"] if row["source"] == source]
    return row


def test_a_language_is_started_translated_and_undone(studio, deck):
    deck([WOLF])
    tab = studio()
    assert tab.act("translate/gather", language="DE") == {"added": 4, "changed": 0}
    assert tab.news["variant"]["language"] == "de"
    before = tab.view("side", card="wolf", back=False)["picture"]
    tab.act("translate/put", **ROW, target="+2 Karten, sofort", was="")
    assert """wolf: text,Draw 2 cards.,"'+2 Karten, sofort"\n""" in FILE.read_text("utf-8")
    assert row_for(tab, "Draw 2 cards.")["card"] == "wolf"
    assert tab.view("side", card="wolf", back=False)["picture"] != before
    tab.act("undo")
    tab.act("undo")
    assert not FILE.exists()
    assert "go to Translate" in tab.checked()["findings"][0]["remedy"]


def test_a_target_that_was_changed_elsewhere_is_not_written_over(studio, deck, put, refused):
    deck([WOLF])
    put(FILE, "context,source,target\nwolf: text,Draw 2 cards.,Ziehe 2.\n")
    with pytest.raises(refused, match="changed elsewhere"):
        studio().act("translate/put", **ROW, target="Nimm 2.", was="")
    assert "Ziehe 2." in FILE.read_text("utf-8")


def test_a_wrong_code_is_refused(studio, deck, refused):
    deck([WOLF])
    with pytest.raises(refused, match="not a language's code"):
        studio().act("translate/gather", language="../de")


def test_a_designer_translates_with_no_other_program(studio_page, deck, put):
    deck([WOLF])
    put("rulebook.md", "# Rules\n")
    page = studio_page("translate")
    page.get_by_role("button", name="Add a language").click()
    page.get_by_label("The language's code").fill("de")
    page.keyboard.press("Enter")
    texts = page.get_by_role("list", name="Texts")
    page.get_by_label("Translation of Draw 2 cards.").fill("Ziehe 3 Karten.")
    expect(texts).to_contain_text("lacks 2 and adds 3")

    deck([WOLF | {"text": "Draw 3 cards."}])
    findings = page.get_by_role("region", name="Findings")
    expect(findings).to_contain_text("has changed since it was translated")
    page.get_by_role("button", name="Gather the words", exact=True).click()
    expect(texts).to_contain_text("It was: Draw 2 cards.")
    page.get_by_role("button", name="It is up to date", exact=True).click()
    expect(page.locator("#translate-screen")).to_contain_text("1 of 3 texts translated")
    assert "Draw 3 cards.,Ziehe 3 Karten.,,\n" in FILE.read_text("utf-8")

    page.get_by_role("button", name="Rulebook", exact=True).click()
    page.get_by_role("button", name="Start from a copy").click()
    expect(findings).to_contain_text("still a copy")
    page.get_by_label("Text of rulebook.de.md").fill("# Regeln\n")
    expect(findings).not_to_contain_text("still a copy")
    assert Path("rulebook.de.md").read_text("utf-8") == "# Regeln\n"
