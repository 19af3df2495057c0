"""The controls for `each:`, `unlisted` and `text_format`."""

from dataclasses import fields
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pnp.manifest.schema import Manifest
from pnp.project.schema import Since
from pnp.studio.screens.game.forms import FORMS
from tests.measure import Pdf
from tests.studio.game.test_game_page import enter, group, press, saved, section

PACK = """\
format: 2
name: Pack
Cards:
  - {name: Joker}
  - each:
      suit: [{name: Sun, ink: red}, {name: Moon, ink: navy}]   # two for now
      rank: [A, 2..3]
      motto: ["Yes, now"]
    card: {name: "{{ rank }} of {{ suit.name }}"}
"""
TITLE = "Every suit and rank and motto"


def names(pnp):
    return [card["name"] for card in pnp("cards", "--json").deck["cards"]]


def printed_words(pnp):
    return " ".join(Pdf(pnp("build", "--json").deck["files"][0]).text.split())


def answer(page, verb, answers):
    for label, text in answers.items():
        page.get_by_label(label, exact=True).fill(text)
    press(page, verb)


def test_a_pack_is_generated_and_reached_from_its_cards(studio_page, put, pnp):
    put("deck.yaml", "format: 2\nname: Pack\ncards:\n  - name: Joker\n")
    page = studio_page("game")
    press(section(page, "Generated cards"), "Generate cards")
    answer(page, "Generate", {"What varies": "Rank", "Its values": "A, 2..3"})
    press(group(page, "Every Rank"), "Add a field")
    page.get_by_role("menuitem", name="One that varies").click()
    answer(page, "Add", {"Name of the field": "Suit", "Its values": "Sun, Moon"})
    pack = group(page, "Every Rank and Suit")
    expect(pack).to_contain_text("6 cards")
    assert names(pnp)[1:3] == ["Rank A, Suit Sun", "Rank A, Suit Moon"]
    enter(pack, "Name", "{{ rank }} of {{ siut }}")
    expect(pack.get_by_role("alert")).to_contain_text("Rank, Suit")
    enter(pack, "Name", "{{ rank }} of {{ suit }}")
    saved(page, "deck.yaml", "of {{ suit }}")

    section(page, "Types")
    page.locator("nav a[href='#cards']").click()
    press(page.get_by_role("group", name="Lists"), "Generated cards")
    press(page, "Change them in Game")
    enter(pack, "Every Rank", "9..10")
    saved(page, "deck.yaml", "9..10")
    assert names(pnp) == ["Joker", "9 of Sun", "9 of Moon", "10 of Sun", "10 of Moon"]
    assert "10 of Moon" in printed_words(pnp)


def test_values_with_parts_or_commas_are_changed_where_they_stand(form, put, pnp):
    put("deck.yaml", PACK)
    game = form()
    game.set("generated", TITLE, "Suit 2 name", "Star")
    assert Path("deck.yaml").read_text("utf-8") == PACK.replace("Moon", "Star")
    game.set("generated", TITLE, "Every motto", "Yes, now\nNo, never")
    game.set("generated", TITLE, "Colour", "{{ suit.ink }}")
    assert len(names(pnp)) == 1 + 2 * 3 * 2 and "No, never" in printed_words(pnp)
    controls = game.group("generated", TITLE)["controls"]
    assert len({control["name"] for control in controls}) == len(controls)
    game.set("generated", TITLE, "Every motto", "")
    game.remove("generated", "Every suit and rank")
    assert names(pnp) == ["Joker"]


@pytest.mark.parametrize(
    ("label", "value", "words"),
    [
        ("Every rank", "1..20000", "too many cards"),
        ("Every rank", "1..F", "not a range"),
        ("Every rank", "", "nothing that varies is called"),
        ("Text", "{{ rnak }}", "nothing that varies is called"),
        ("Colour", "rde", "not a colour"),
        ("Copies of each", "{{ rank }}", "'A'"),
    ],
)
def test_what_would_spoil_generated_cards_is_refused(form, put, refused, label, value, words):
    put("deck.yaml", PACK)
    with pytest.raises(refused, match=words):
        form().set("generated", TITLE, label, value)
    assert Path("deck.yaml").read_text("utf-8") == PACK


def test_tokens_are_generated_and_given_a_field(form, put, pnp, refused):
    put("deck.yaml", PACK)
    tab = form().tab
    tab.act("game/add-generated", role="token", name="Coin value", values="1, 25")
    tab.act("game/add-generated-field", keys=["tokens", 0], name="count", value="3", varies=False)
    with pytest.raises(refused, match="another field"):
        tab.act("game/add-generated-field", keys=["tokens", 0], name="Count", value="1, 2", varies=True)
    with pytest.raises(refused, match="no longer"):
        tab.act("game/add-generated-field", keys=["cards", 0], name="cost", value="1", varies=True)
    [sheet] = (file for file in pnp("build", "--json").deck["files"] if "tokens" in file)
    assert Pdf(sheet)[0].text.split().count("25") == 3


def test_a_format_1_game_is_told_to_upgrade_first(studio, deck, refused):
    deck()
    with pytest.raises(refused, match="upgraded"):
        studio().act("game/add-generated", role="card", name="rank", values="1..3")


def test_a_column_is_kept_off_the_default_layout(form, put, pnp):
    put("deck.yaml", "format: 2\nname: Pack\ncards:\n  - {name: Fox, Set: Alpha, Cost: 77, _note: x}\n")
    game = form()
    assert [name for name, _ in game.control("basics", "Its cards", "Unlisted columns")["choices"]] == [
        "Set",
        "Cost",
    ]
    game.set("basics", "Its cards", "Unlisted columns", "Set")
    assert "77" in printed_words(pnp) and "Alpha" not in printed_words(pnp)


def test_a_list_whose_brackets_print_as_typed_is_switched_to_keywords(form, put, pnp):
    put("cards.csv", "Name,Text\nFox,[Swift]\n")
    put("deck.yaml", "format: 2\nname: P\ncards: {file: cards.csv, text_format: 1}\nkeywords: {Swift: Go.}\n")
    assert "[Swift]" in printed_words(pnp)
    form().set("keywords", "[Brackets] and <tags>", "cards.csv", "2")
    assert "Swift (Go.)" in printed_words(pnp)


def test_every_key_of_format_2_has_a_control(form, put):
    put("icons/m.json", '{"icons": {"a": {"body": ""}}}')
    words = "keywords: {Swift: Go.}\ntext_styles: {w: {bold: true}}\n"
    parts = "".join(f"{kind}: [{{name: {kind}}}]\n" for kind in ("boards", "standees", "dividers", "pads"))
    parts += "dice: [{name: D, faces: [1, 2, 3, 4]}]\ngame_box: true\n"
    parts += "box: true\ntokens: [{name: Coin}]\neditions: {base: {name: Base}}\n"
    put("deck.yaml", PACK + words + parts + "text_format: 2\nicon_sets: {m: icons/m.json}\n")
    tab = form().tab
    groups = (group for name in FORMS for group in tab.view("game/form", section=name)["groups"])
    controlled = {control["keys"][0] for group in groups for control in group["controls"]}
    extras = {field.name: getattr(field.type, "__metadata__", ()) for field in fields(Manifest)}
    new = {name for name in extras if any(isinstance(extra, Since) for extra in extras[name])}
    assert "keywords" in new and new <= controlled
