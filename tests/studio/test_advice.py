"""The studio's findings name its own controls, and lead to them."""

import re

import pytest
from playwright.sync_api import expect

FOR_A_TEXT_EDITOR = re.compile(
    r"\.yaml|manifest|--[a-z]|pnp (pull|new)|in quotes|beside the deck|skip_rows"
    r"|\b(extends|header|totals|art|box|pile|types?|icons|encoding|keywords|text_styles|run_on):"
)
DECK = "name: Test\ncards:\n  - file: cards.csv\n"
LISTS = {
    "totals-unchecked": ("Name\nWolf\n", "under Totals in Game"),
    "no-header": ("Wolf,1,2\nBear,3,4\nFox,5,6\n", "“It has no headings”"),
    "encoding-guessed": ("Name\nFête à Paris\n".encode("cp1252"), "its Encoding in Import"),
    "second-table": ("Name,Count\nWolf,1\nBear,2\n\nName,Text,Cost\nStorm,Rain,2\n", "as another table"),
    "own-column": ("Name,Look\nWolf,wolf.png\nBear,bear.png\n", "choose Art under its heading"),
    "other-tool": ("Name,@template\nWolf,plain\n", "leave it out in Import"),
    "misspelt-type": ("Name,Type\nWolf,Beast.\nBear,Beast\nFox,Beast\n", "under Types in Game"),
    "missing-art": ("Name,Art\nWolf,wolf.png\n", "drop this one on the page in Import"),
    "outside-project": ("Name,Art\nWolf,ftp://example.com/wolf.png\n", "Save it on this computer"),
    "mixed-backs": ("Name,Back.Border\nWolf,red\nBear,red\nFox,blue\n", "a column called Pile"),
    "box-too-large": ("Name,Count\nWolf,400\n", "under Box in Game"),
    "text-overflow": (f"Name,Text\nWolf,{'howl ' * 900}\n", "how it is drawn, in Design"),
}


@pytest.mark.parametrize("code", LISTS)
def test_a_remedy_names_a_control(studio, put, code):
    content, expected = LISTS[code]
    put("cards.csv", content)
    put("deck.yaml", f"{DECK}box: true\n")
    remedies = {each["code"]: each["remedy"] for each in studio().checked()["findings"]}
    assert expected in remedies[code]
    assert not FOR_A_TEXT_EDITOR.search("\n".join(remedies.values()))


@pytest.mark.parametrize(
    ("text", "code", "expected"),
    [
        ("[Flying]", "unknown-keyword", "Add it under Keywords in Game."),
        ("[Gaurd]", "unknown-keyword", "Did you mean 'Guard'? If not, add it under Keywords in Game."),
        ("<warn>Go</warn>", "unknown-style", "go to Text styles in Game."),
    ],
)
def test_so_does_one_about_a_word(studio, deck, text, code, expected):
    deck([{"name": "Wolf", "text": text}], format=2, keywords={"Guard": "Blocks."})
    [remedy] = (each["remedy"] for each in studio().checked()["findings"] if each["code"] == code)
    assert expected in remedy
    assert not FOR_A_TEXT_EDITOR.search(remedy)


def test_nor_does_a_message_name_a_key(studio, put):
    put("cards.csv", "Name,Type\nWolf,Beats\nNote,\nFée,Beast\n")
    put("deck.yaml", f"{DECK}    skip_rows: [3]\n    encoding: cp1252\ntypes: {{Beast: {{border: red}}}}\n")
    put("rules.yaml", "totals: {all: 9}\n")
    said = {each["code"]: f"{each['message']} {each['remedy']}" for each in studio().checked()["findings"]}
    assert said.keys() >= {"row-skipped", "bad-encoding", "misspelt-type", "total-mismatch"}
    assert not FOR_A_TEXT_EDITOR.search("\n".join(said.values()))


def test_the_preview_still_says_what_to_write(preview, put):
    put("cards.csv", "Name\nWolf\n")
    put("deck.yaml", DECK)
    assert preview().state()["findings"][0]["remedy"].endswith("totals: {all: 1}")


def test_another_programs_column_is_left_out_with_a_click(studio_page, put):
    put("cards.csv", "Name,@template\nWolf,plain\n")
    manifest = put("deck.yaml", DECK)
    page = studio_page("import")
    page.get_by_role("button", name="Leave out @template").click()
    expect(page.locator(".notice.warning")).to_have_count(0)
    assert "skip_columns" in manifest.read_text("utf-8")


def test_import_leads_from_a_broken_manifest_to_its_line(studio_page, put):
    put("deck.yaml", "name: Test\ncards: [\n")
    page = studio_page("import")
    page.locator("#import-screen").get_by_role("button", name="Show me where").click()
    expect(page.locator("#game-screen textarea:focus")).to_have_value("name: Test\ncards: [\n")


def test_a_long_list_of_findings_says_that_it_is_cut_and_closes_on_escape(studio_page, put):
    put("cards.csv", "Name,Count\n" + "".join(f"Card {number},x{number}y\n" for number in range(302)))
    put("deck.yaml", DECK)
    page = studio_page("import")
    toggle = page.locator("[aria-controls=findings-list]")
    toggle.press("Enter")
    expect(page.locator("#findings-list li").last).to_have_text(re.compile(r"And \d more\."))
    page.locator("#findings-list button").first.press("Escape")
    expect(toggle).to_be_focused()
    expect(page.locator("#findings-list")).to_be_hidden()
