"""The Balance screen: what it asks of pnp, and what a designer sees."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

CARDS = """\
Name,Type,Qty,Cost
Spark,Spell,4,1
Frost,Spell,3,2
<b>Wall</b>,Ward,3,3
"""
DEAL = {"players": {"min": 2, "max": 4}, "setup": [{"deal": 3}]}


@pytest.fixture(autouse=True)
def _game(put, deck):
    put("cards.csv", CARDS)
    deck("cards.csv")


def test_a_question_goes_by_the_rules_deal_and_else_by_the_deck(studio, put):
    parts = [{"field": "type", "value": "Ward"}]
    answer = studio().view("balance/odds", choice={"cards": 1}, parts=parts)["answer"]
    assert (answer["percent"], answer["source"]) == ("30.0%", "1 card from the deck")
    put("rules.yaml", DEAL)
    answer = studio().view("balance/odds", choice={"players": 2}, parts=parts)["answer"]
    # 35 of the 120 hands have no Ward.
    assert (answer["percent"], answer["source"]) == ("70.8%", "an opening hand of 3")


def test_choices_that_an_edit_has_outdated_give_way_but_a_value_that_has_gone_is_said(studio):
    tab = studio()
    assert [chart["field"] for chart in tab.view("balance/charts", by="gone")["charts"]] == ["Type", "Cost"]
    choice = {"players": 9, "pile": "Gone", "cards": 99}
    reply = tab.view("balance/odds", choice=choice, parts=[{"field": "type", "value": "Wart"}])
    assert (reply["choices"]["cards"], reply["answer"]) == (10, None)
    assert reply["fault"]["remedy"] == "Did you mean 'Ward'?"


def test_a_set_up_that_runs_out_is_said_and_fewer_players_still_get_theirs(studio, put):
    put("rules.yaml", DEAL)
    tab = studio()
    assert tab.view("balance/deal", choice={"players": 4})["choices"]["fault"]["code"] == "setup-fails"
    stacks = tab.view("balance/deal", choice={"players": 3})["report"]["stacks"]
    assert [(each["title"], each["size"]) for each in stacks] == [
        ("Each opening hand", "3"),
        ("The rest", "1"),
    ]


def test_sample_hands_and_the_pile_hold_each_copy_once(studio, put):
    put("rules.yaml", DEAL)
    tab = studio()
    dealt, again, other = (tab.view("balance/hands", choice={"players": 2}, seed=seed) for seed in (1, 1, 2))
    held = [*(stack for seat in dealt["seats"] for stack in seat), dealt["pile"]]
    assert [stack["size"] for stack in held] == [3, 3, 4]
    names = sorted(card["name"] for stack in held for card in stack["cards"])
    assert names == ["<b>Wall</b>"] * 3 + ["Frost"] * 3 + ["Spark"] * 4
    assert dealt == again != other


def test_it_shows_the_chosen_language_and_goes_by_the_source(studio, deck, put):
    deck("cards.csv", format=2)
    put("translations/de.csv", "context,source,target\ntype,Ward,Schutz\nname,Frost,Reif\n")
    tab = studio()
    tab.act("variant/choose", edition="", language="de", where=[])
    spell, ward = tab.view("balance/charts", by="type")["charts"][0]["bars"]
    assert (ward["value"], ward["label"], spell["cards"][1]["name"]) == ("Ward", "Schutz", "Reif")
    reply = tab.view("balance/odds", choice={"cards": 1}, parts=[{"field": "type", "value": "Ward"}])
    assert (reply["parts"][0]["values"][1], reply["answer"]["percent"]) == (["Ward", "Schutz"], "30.0%")


def test_a_count_is_changed_only_where_it_can_be(studio, refused, deck):
    tab = studio()
    with pytest.raises(refused, match="last copy"):
        tab.act("balance/add-copies", card="frost", more=-3)
    with pytest.raises(refused):
        tab.act("balance/write-deal", cards=2, fewest=4, most=2)
    assert Path("cards.csv").read_text() == CARDS and not Path("rules.yaml").exists()
    manifest = deck([{"each": {"rank": ["A", "B"]}, "card": {"name": "{{ rank }}"}}], format=2)
    before = manifest.read_text()
    with pytest.raises(refused):
        studio().act("balance/add-copies", card="a", more=1)
    assert manifest.read_text() == before


def test_charts_and_odds_follow_a_count_that_is_changed_by_keyboard_or_elsewhere(studio_page, put):
    page = studio_page("balance")
    chart = page.get_by_role("region", name="By Cost")
    chart.get_by_role("button", name="1: 4 copies").focus()
    for key in ("ArrowDown", "Enter", "Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    chart.get_by_role("button", name="2: 4 copies").wait_for()
    assert Path("cards.csv").read_text() == CARDS.replace("Spell,3", "Spell,4")
    expect(page.get_by_role("button", name="One copy more of Frost")).to_be_focused()
    widths = [bar.bounding_box()["width"] for bar in chart.locator(".balance-track > i").all()]
    assert [width / widths[0] for width in widths] == pytest.approx([1, 1, 0.75], abs=0.01)

    page.get_by_role("button", name="Odds").click()
    page.get_by_label("Cards", exact=True).fill("1")
    page.get_by_label("Value", exact=True).select_option("Ward")
    expect(page.locator(".balance-answer strong")).to_have_text("27.3%")
    put("cards.csv", CARDS.replace("Ward,3", "Ward,7"))
    expect(page.locator(".balance-answer strong")).to_have_text("50.0%")


def test_a_first_deal_is_written_from_a_form_and_dealt_in_pictures_at_700_pixels(studio_page):
    page = studio_page("balance")
    page.set_viewport_size({"width": 700, "height": 700})
    page.get_by_role("button", name="The deal").click()
    page.get_by_label("Cards each").fill("2")
    page.keyboard.press("Enter")
    hand = page.get_by_role("region", name="Each opening hand")
    # 21 of the 45 hands have no Wall.
    expect(hand.get_by_role("row", name="<b>Wall</b>")).to_contain_text("53.3%")
    assert yaml.safe_load(Path("rules.yaml").read_text()) == DEAL | {"format": 1, "setup": [{"deal": 2}]}
    assert page.locator(".balance-body").evaluate("body => body.scrollWidth <= body.clientWidth")

    page.get_by_role("button", name="Sample hands").click()
    expect(page.get_by_role("group", name="Your hand").locator("img")).to_have_count(2)
    page.get_by_role("button", name="Draw a card").click()
    expect(page.get_by_text("The rest: 1 card left")).to_be_visible()
    page.get_by_role("group", name="Drawn").get_by_role("button").click()
    page.locator("#cards-screen").wait_for()


def test_with_no_cards_it_says_where_to_add_some(studio_page, put):
    put("cards.csv", "Name,Type,Qty\n")
    page = studio_page("balance")
    page.locator("#balance-screen").get_by_role("button", name="Go to Cards").click()
    page.locator("#cards-screen").wait_for()
