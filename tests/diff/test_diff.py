"""`pnp diff` of two decks: its JSON, its text and its PDF."""

import io
from pathlib import Path

import pytest
from PIL import Image

import pnp as api
from tests.measure import Pdf

OLD = """
    Name,Type,Count,Cost,Text
    Wolf,Beast,2,2,Bite the nearest creature.
    Fox,Beast,3,1,Steal a card.
    Owl,Bird,1,1,Look at a hand.
    Rain,Weather,1,0,Everyone draws.
"""
NEW = """
    Name,Type,Count,Cost,Text
    Rain,Weather,1,0,Everyone draws.
    Dire Wolf,Beast,2,3,Bite the nearest creature.
    Owl,Bird,4,1,Look at a hand.
    Hawk,Bird,2,4,Dive.
"""
FLAT = [{"rect": {"box": "bleed", "fill": "{{ border }}"}}]


def png(colour):
    Image.new("RGB", (900, 900), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def looks(found):
    return [(name, field) for name, field, *_ in found]


def text():
    return Path("output/test/diff.txt").read_text("utf-8")


@pytest.fixture
def lists(put):
    return put("monday.csv", OLD), put("test.csv", NEW)


def test_two_lists_differ_field_by_field(pnp, lists):
    outcome = pnp("diff", *lists, "--json")
    assert [tuple(each.values()) for each in outcome.deck["changes"]] == [
        ("dire-wolf", "Dire Wolf", "name", "Wolf", "Dire Wolf"),
        ("dire-wolf", "Dire Wolf", "Cost", "2", "3"),
        ("owl", "Owl", "count", "1", "4"),
        ("hawk", "Hawk", "count", None, "2"),
        ("fox", "Fox", "count", "3", None),
    ]
    assert list(outcome.deck["changes"][0]) == ["id", "name", "field", "before", "after"]
    assert (outcome.status, outcome.deck["files"]) == (0, ["output/test/diff.pdf", "output/test/diff.txt"])


def test_the_text_is_ready_to_paste(pnp, lists):
    outcome = pnp("diff", *lists)
    assert text().splitlines() == [
        "test: changes since monday.csv",
        "Added: 1. Removed: 1. Changed: 2.",
        "Cards in all: 9, where there were 7.",
        "",
        "Added",
        "- 2 x Hawk",
        "    type: Bird",
        "    Cost: 4",
        "    text: Dive.",
        "",
        "Removed",
        "- 3 x Fox",
        "",
        "Changed",
        "- Dire Wolf, renamed from Wolf",
        "    Cost: 2 -> 3",
        "- Owl",
        "    count: 1 -> 4",
    ]
    assert all(line in outcome.stdout for line in text().splitlines())


def test_the_pdf_has_a_card_before_and_after_and_those_that_came_and_went(pnp, deck, keep):
    def cards(**borders):
        return [{"name": name, "border": border} for name, border in borders.items()]

    deck(cards(Wolf="#ff0000", Fox="#ffff00", Owl="#00ffff"), FLAT, version="1")
    keep()
    deck(cards(Wolf="#0000ff", Hawk="#ff00ff", Owl="#00ffff"), FLAT, version="2")
    pnp("diff", "old")
    pdf, first = Pdf("output/test/diff.pdf"), Path("output/test/diff.pdf").read_bytes()
    before, after = pdf[0].box_of("#ff0000", 5), pdf[0].box_of("#0000ff", 5)
    assert before.right < after.left
    assert (before.top, before.width) == pytest.approx((after.top, after.width), abs=0.5)
    # A card is well over 1,000 square mm.
    shown = [any(page.area_of(each) > 1000 for page in pdf) for each in ("#ff00ff", "#ffff00", "#00ffff")]
    assert shown == [True, True, False]
    assert "changes from 1 to 2" in pdf.text
    pnp("diff", "old")
    assert Path("output/test/diff.pdf").read_bytes() == first


def test_moving_rows_and_saving_another_way_changes_nothing(put, changes):
    heading, *rows = OLD.split("\n    ")[1:]
    put("monday.csv", OLD)
    put("test.csv", "\r\n".join([heading, *map(str.strip, rows[::-1])]).replace(",", ";").encode("utf-16"))
    assert changes("monday.csv", "test.csv") == []
    assert "Nothing has changed." in text()
    assert "Nothing has changed." in Pdf("output/test/diff.pdf").text


def test_a_new_column_and_a_dropped_one_are_no_change_of_look_as_well(put, changes):
    put("a.csv", "Name,Cost,Speed\nWolf,1,2\n")
    put("b.csv", "Name,Cost,Power\nWolf,1,5\n")
    put("c.csv", "Name,Cost\nWolf,1\n")
    assert changes("a.csv", "b.csv") == [("Wolf", "Power", "", "5"), ("Wolf", "Speed", "2", "")]
    assert changes("a.csv", "c.csv") == [("Wolf", "Speed", "2", "")]
    assert changes("c.csv", "a.csv") == [("Wolf", "Speed", "", "2")]


def test_every_kind_of_component_is_compared(deck, keep, changes):
    def game(number, faces, **more):
        kinds = ("reference", "tokens", "boards", "standees", "dividers")
        listed = {kind: [{"name": kind, "text": f"Take {number}"}] for kind in kinds}
        dice, pads = [{"name": "dice", "faces": faces}], [{"name": "pads", "count": number}]
        deck(format=2, **listed, dice=dice, pads=pads, **more)

    game(1, [1, "", 2, 3], box={"subtitle": "Old"})
    keep()
    game(2, [1, 2, "", 3], box={"subtitle": "New"})
    assert changes() == [
        *((kind, "text", "Take 1", "Take 2") for kind in ("reference", "tokens", "boards", "standees")),
        ("dice", "faces", '1, "", 2, 3', '1, 2, "", 3'),
        ("dividers", "text", "Take 1", "Take 2"),
        ("pads", "count", "1", "2"),
        ("Test", "box.subtitle", "Old", "New"),
    ]


def test_a_card_can_become_a_token(deck, keep, changes):
    deck([{"name": "One"}, {"name": "Coin"}])
    keep()
    deck(tokens=[{"name": "Coin"}])
    assert changes() == [("Coin", "kind", "card", "token")]


def test_a_back_that_all_share_is_said_and_shown_once(deck, keep, changes):
    cards = [{"name": f"Card {number}"} for number in range(6)]
    deck(cards, back={"border": "navy"})
    keep()
    deck(cards, back={"border": "teal"})
    assert changes() == [(card["name"], "back.border", "navy", "teal") for card in cards]
    assert text().endswith("Changed\n- All cards\n    back.border: navy -> teal\n")
    assert Pdf("output/test/diff.pdf").text.count("Before") == 1


def test_the_text_names_every_card_of_a_shared_change_and_keeps_a_texts_lines(deck, keep, changes):
    names = [f"Card {number}" for number in range(40)]
    deck([*({"name": name, "cost": 1} for name in names), {"name": "Odd"}], FLAT)
    keep()
    deck([*({"name": name, "cost": 2} for name in names), {"name": "Odd", "text": "<b>One</b>\nTwo"}], FLAT)
    assert len(changes()) == 41
    assert text().splitlines()[-5:] == [
        "- Odd",
        "    text: (none) -> One",
        "        Two",
        f"- {', '.join(names[:-1])} and Card 39",
        "    cost: 1 -> 2",
    ]


def test_a_repainted_picture_is_seen_even_beside_an_edit_and_a_renamed_one_is_not(deck, put, keep, changes):
    for name in ("wolf", "fox", "owl"):
        put(f"{name}.png", png("red"))
    deck([{"name": name, "art": f"{name}.png", "cost": 1} for name in ("wolf", "fox", "owl")])
    keep()
    put("wolf.png", png("blue"))
    put("fox.png", png("blue"))
    Path("owl.png").rename("bird.png")
    arts = (("wolf", "wolf.png", 1), ("fox", "fox.png", 2), ("owl", "bird.png", 1))
    deck([{"name": name, "art": art, "cost": cost} for name, art, cost in arts])
    assert looks(changes()) == [("wolf", "pnp.face"), ("fox", "cost"), ("fox", "pnp.face"), ("owl", "art")]
    assert "- wolf\n    The face looks different (picture wolf.png)\n" in text()


def test_a_layout_changes_its_cards_but_an_ignored_element_does_not(deck, put, keep, changes):
    def layout(colour, stamp):
        version = {"text": {"value": stamp, "y": "40mm", "ignore_changes": True}}
        return [{"rect": {"box": "bleed", "fill": colour}}, version]

    deck([{"name": "Own"}, {"name": "Plain", "layout": "classic"}], layout("white", "v1"))
    keep()
    put("layouts/own.yaml", {"elements": layout("white", "v2")})
    assert changes() == []
    put("layouts/own.yaml", {"elements": layout("pink", "v2")})
    assert looks(changes()) == [("Own", "pnp.face")]
    assert "(layout own)" in text()


def test_a_keyword_and_a_table_are_named_with_the_cards_that_show_them(deck, keep, changes):
    def game(reminder, rows):
        cards = [{"name": "Wolf", "text": "[Ambush]"}, {"name": "Owl", "text": "Hoot."}]
        aid = [{"name": "Aid", "table": "prices"}]
        deck(cards, format=2, keywords={"Ambush": reminder}, tables={"prices": rows}, reference=aid)

    game("Strike first.", [{"Item": "Rope", "Price": 1}, {"Item": "Axe", "Price": 2}])
    keep()
    game("Strike twice.", [{"Item": "Rope", "Price": 3}, {"Item": "Map", "Price": 2}])
    found = changes()
    assert looks(found[:2]) == [("Wolf", "pnp.face"), ("Aid", "pnp.face")]
    assert found[2:] == [
        ("Ambush", "keywords.Ambush.reminder", "Strike first.", "Strike twice."),
        ("prices", "tables.prices.Rope.price", "1", "3"),
        ("prices", "tables.prices.Map", "", "Map | 2"),
        ("prices", "tables.prices.Axe", "Axe | 2", ""),
    ]
    assert "(keyword Ambush)" in text()
    assert "(table prices)" in text()


def test_the_rulebook_is_compared_by_paragraph_however_it_is_wrapped(deck, put, keep, changes):
    deck()
    put("rulebook.md", "# Game\nA game for\ntwo.\n\n## Set-up\n- Deal 5 cards.\n- Shuffle.\n")
    keep()
    put("rulebook.md", "# Game\n\nA game\nfor two.\n\n## Set-up\n- Deal 6 cards.\n- Shuffle.\n")
    assert changes() == [("Test", "rulebook.Set-up", "- Deal 5 cards.", "- Deal 6 cards.")]


def test_an_old_version_with_errors_is_compared_as_far_as_it_can_be(deck, keep, changes):
    deck([{"name": "Wolf", "cost": 1, "art": "lost.png"}, {"name": "Owl", "layout": "gone", "count": "many"}])
    keep()
    deck([{"name": "Wolf", "cost": 2}, {"name": "Owl"}])
    assert changes(codes=["old-version"] * 3) == [
        ("Wolf", "cost", "1", "2"),
        ("Wolf", "art", "lost.png", ""),
        ("Owl", "layout", "gone", ""),
    ]


def test_errors_in_the_new_version_fail_it_but_the_changes_are_still_given(pnp, deck, keep):
    deck()
    keep()
    deck([{"name": "One", "art": "lost.png"}])
    outcome = pnp("diff", "old", "--json")
    assert (outcome.status, outcome.codes) == (1, ["missing-art"])
    assert [each["field"] for each in outcome.deck["changes"]] == ["art"]


def test_where_follows_a_card_out_of_the_selection(put, changes):
    put("a.csv", "Name,Type,Cost\nWolf,Beast,1\nBat,Beast,1\nOwl,Bird,1\n")
    put("b.csv", "Name,Type,Cost\nWolf,Beast,2\nBat,Bird,1\nOwl,Bird,2\nImp,Fiend,1\n")
    assert looks(changes("a.csv", "b.csv", "--where", "type=Beast")) == [("Wolf", "Cost"), ("Bat", "type")]
    assert changes("a.csv", "b.csv", "--where", "type=Fiend") == [("Imp", "count", None, "1")]


@pytest.mark.parametrize("had_it", [True, False])
def test_an_edition_is_compared_even_if_the_old_version_lacked_it(deck, keep, changes, had_it):
    def cards(cost):
        return [{"name": "Wolf", "set": "Base", "cost": cost}, {"name": "Imp", "set": "Ashes", "cost": cost}]

    editions = {"ashes": {"where": {"set": "Ashes"}}}
    deck(cards(1), format=2, editions=editions if had_it else {})
    keep()
    deck(cards(2), format=2, editions=editions)
    assert changes("old", "--edition", "ashes", codes=[] if had_it else ["old-version"]) == [
        ("Imp", "cost", "1", "2")
    ]
    assert Path("output/test-ashes/diff.pdf").is_file()


def test_a_translation_is_compared_and_told_in_its_language(deck, put, keep, changes):
    put("cards.csv", "name,name.de,text,text.de\nWolf,Der Wolf,Bite.,Beiß.\n")
    deck("cards.csv", format=2, language="en")
    keep()
    put("cards.csv", "name,name.de,text,text.de\nWolf,Der Wolf,Bite.,Beiße zu.\n")
    assert changes() == []
    assert changes("old", "--language", "de") == [("Der Wolf", "text", "Beiß.", "Beiße zu.")]
    assert "Geändert\n- Der Wolf\n" in Path("output/test-de/diff.txt").read_text("utf-8")


def test_a_language_that_is_new_is_compared_with_the_old_words(deck, put, keep, changes):
    put("cards.csv", "name,text\nWolf,Bite.\n")
    deck("cards.csv", format=2, language="en")
    keep()
    put("cards.csv", "name,text,text.de\nWolf,Bite.,Beiß.\n")
    assert changes("old", "--language", "de", codes=["old-version"]) == [("Wolf", "text", "Bite.", "Beiß.")]


def test_a_decks_words_stay_text_in_the_terminal(pnp, put):
    put("a.csv", "Name,Note\nWolf,a\n")
    put("b.csv", 'Name,Note\nWolf,"\x1b[2J{x}\n::error::b"\n')
    said = pnp("diff", "a.csv", "b.csv").stdout
    assert "\x1b" not in said
    assert not any(line.strip().startswith("::") for line in said.splitlines())


def test_a_misspelt_deck_gets_the_nearest_name(pnp, lists):
    outcome = pnp("diff", "mondey.csv", "test.csv")
    assert (outcome.status, "Did you mean 'monday.csv'?" in outcome.stderr) == (1, True)
    assert not Path("output").exists()


def test_a_repainted_picture_is_seen_beside_a_renamed_column(deck, put, keep, changes):
    put("art/owl.png", png("red"))
    deck([{"name": "Owl", "art": "owl.png", "cost": 1}, {"name": "Fox", "cost": 2}])
    keep()
    put("art/owl.png", png("blue"))
    deck([{"name": "Owl", "art": "owl.png", "price": 1}, {"name": "Fox", "price": 2}])
    assert [each for each in looks(changes()) if each[1] == "pnp.face"] == [("Owl", "pnp.face")]
    assert "The face looks different (picture owl.png)" in text()


def test_a_script_compares_as_the_command_does(pnp, lists):
    old, new = lists
    report = api.diff_deck(old, api.load_deck(new), "mine", paper="letter")
    assert report.as_json()["changes"] == pnp("diff", old, new, "--json").deck["changes"]
    assert report.files == [Path("mine/test/diff.pdf"), Path("mine/test/diff.txt")]
    assert report.files[1].read_text("utf-8") == text()
    with pytest.raises(api.DeckError):
        api.diff_deck("mondy.csv", api.load_deck(new))
