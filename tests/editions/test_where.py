"""`--where`."""

from pathlib import Path

import pytest

from tests.editions.ember import CARDS, NUMBERED, messages, names_in, text_of

LISTED = [
    {"name": "Rex, the Bold", "type": ["Beast", "Hero"], "cost": "2.0", "demo": "TRUE", "count": 2},
    {"name": "Rex", "type": "Beast", "cost": 10, "tags": "fast, small", "back": {"text": "Woof"}},
    {"name": "Zap", "type": "Quick Spell", "cost": -1, "demo": "no"},
    {"name": "Hero’s Cup", "cost": "X"},
]


@pytest.mark.parametrize(
    ("conditions", "names"),
    [
        (["TYPE = beast"], ["Rex, the Bold", "Rex"]),
        (["type=quick-spell"], ["Zap"]),
        (["type=Hero,Quick Spell"], ["Rex, the Bold", "Zap"]),
        (["type=Hero", "Type=Quick Spell"], ["Rex, the Bold", "Zap"]),
        (["type=Beast", "cost=2"], ["Rex, the Bold"]),
        (["cost=-1..2"], ["Rex, the Bold", "Zap"]),
        (["cost=..0", "cost=5.."], ["Rex", "Zap"]),
        (["name=Rex, the Bold"], ["Rex, the Bold"]),
        (["name=Rex,Zap"], ["Rex", "Zap"]),
        (["name=Hero's Cup"], ["Hero’s Cup"]),
        (["id=zap"], ["Zap"]),
        (["tags=small"], ["Rex"]),
        (["type="], ["Hero’s Cup"]),
        (["demo=yes"], ["Rex, the Bold"]),
        (["demo=no"], ["Rex", "Zap", "Hero’s Cup"]),
        (["count=2"], ["Rex, the Bold"]),
        (["back.text=woof"], ["Rex"]),
        (["type=Money"], ["Coin"]),
    ],
)
def test_what_it_picks(pnp, deck, conditions, names):
    deck(LISTED, tokens=[{"name": "Coin", "type": "Money"}, {"name": "Wound"}])
    outcome = pnp("cards", "--json", *(word for each in conditions for word in ("--where", each)))
    assert names_in(outcome) == names


COMMAS = """
Title,Qty,Cost,Set,Seats,Motto
Ant,1,1,Base,2,Run
Bee,2,"1,5","Base, Secrets of the Deep Sea","2,3","Run, you fools!"
Cod,4,"1,000",Secrets of the Deep Sea,"2,3,4",
Doe,8,.5,,4,
"""


@pytest.mark.parametrize(
    ("field", "value", "names"),
    [
        ("cost", "1", "Ant"),
        ("cost", "1,5", "Bee"),
        ("cost", "1,000", "Cod"),
        ("cost", "1,.5", "Ant Doe"),
        ("cost", ".5..9", "Ant Doe"),
        ("set", "base", "Ant Bee"),
        ("set", "Secrets of the Deep Sea", "Bee Cod"),
        ("set", "", "Doe"),
        ("seats", "3", "Bee Cod"),
        ("motto", "Run", "Ant"),
        ("motto", "Run, you fools!", "Bee"),
        ("title", "Ant,Cod", "Ant Cod"),
        ("qty", "4..", "Cod Doe"),
    ],
)
def test_an_edition_a_selection_and_a_question_mean_the_same_cards(pnp, ember, field, value, names):
    ember(COMMAS, editions={"some": {"where": {field: value}}})
    for options in (("--edition", "some"), ("--where", f"{field}={value}")):
        picked = pnp("cards", "--json", *options)
        assert names_in(picked) == names.split()
    # No two sets of these cards have as many copies, of the 15.
    odds = pnp("odds", "--of", f"{field}={value}", "--hand", 1, "--json").deck["odds"]
    assert odds["probability"] == pytest.approx(picked.deck["total"] / 15)


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ("--where tpye=Beast", "unknown-field", "Did you mean 'Type'?"),
        ("--where type=Beats", "unknown-name", "Did you mean 'Beast'?"),
        ("--where type=Beast,Spel", "unknown-name", "Did you mean 'Spell'?"),
        ("--where type=Beast --where cost=5", "no-cards", "no card has type=Beast and cost=5"),
        ("--where type=Beast --edition ashes", "no-cards", "no card of the edition 'ashes' has type=Beast"),
        ("--where name=Idea", "no-cards", "has a count of 0"),
    ],
)
def test_what_picks_nothing_is_an_error(pnp, ember, options, code, said):
    ember(CARDS + "Idea,Spell,Base,1,0\n")
    outcome = pnp("proof", "--json", *options.split())
    assert outcome.status == 1 and said in messages(outcome, code)[0]
    assert not Path("output").exists()


@pytest.mark.parametrize("condition", ["Beast", "=Beast", "type!=Beast", "cost>=2"])
def test_what_is_no_condition_is_wrong_usage(pnp, deck, condition):
    deck()
    outcome = pnp("build", "--where", condition)
    assert outcome.status == 2 and "FIELD=VALUE" in outcome.text


def test_a_spreadsheet_alone_takes_it(pnp, put):
    put("cards.csv", CARDS.replace("Count", "Qty"))
    report = pnp("build", "cards.csv", "--where", "qty=3..4", "--json").deck
    assert (report["total"], report["where"]) == (7, ["qty=3..4"])


def test_a_fault_in_the_deck_is_reported_in_place_of_what_it_hides(pnp, deck):
    deck("gone.csv")
    assert pnp("build", "--where", "type=Beast", "--json").codes == ["missing-file"]


def test_a_card_looks_as_it_does_in_the_whole_deck_and_the_sheets_say_what_they_are(pnp, ember, put):
    put("rulebook.md", "Play.")
    ember(elements=NUMBERED, box=True)
    outcome = pnp("build", "--where", "type=Spell")
    assert "This is a selection, not the whole deck: type=Spell." in outcome.text
    assert [path.name for path in Path("output/ember").glob("*.pdf")] == ["cards-a4.pdf"]
    printed = text_of("output/ember/cards-a4.pdf")
    assert "Cinder 4/5 of 11" in printed and "Ember (type=Spell)" in printed and "Wolf" not in printed


def test_text_of_one_size_keeps_the_size_of_the_whole_deck(build):
    cards = [{"name": "A", "text": "Hi"}, {"name": "B", "text": "Some more words " * 12}]
    text = {
        "value": "{{ text }}",
        "box": [5, 5, 50, 20],
        "size": "14pt",
        "min_size": "6pt",
        "same_size": "rules",
    }
    whole, some = (
        build(cards, [{"text": text}], options=each)[0].find("Hi") for each in ("", "--where name=A")
    )
    assert some.height == pytest.approx(whole.height)


def test_a_field_that_only_another_cards_layout_shows_is_no_fault(pnp, deck, put):
    put("layouts/mine.yaml", {"elements": [{"text": {"value": "{{ motto }}", "box": "safe"}}]})
    deck([{"name": "A", "layout": "mine"}, {"name": "B"}], motto="Onward")
    assert pnp("lint", "--where", "name=B", "--json").codes == []


def test_a_divider_goes_with_its_cards(pnp, ember):
    ember(dividers={"by": "type"})
    assert names_in(pnp("cards", "--where", "type=Legend", "--json")) == ["Phoenix", "Legend"]


def test_the_rules_still_count_every_card_and_expect_counts_the_selection(pnp, deck, put):
    deck(put("cards.csv", CARDS).name)
    put("rules.yaml", {"totals": {"all": 11}})
    assert pnp("lint", "--where", "type=Spell", "--json").deck["findings"] == []
    for number, codes in ((6, []), (11, ["total-mismatch"])):
        put("expected.yaml", {"all": number})
        assert pnp("lint", "--where", "type=Spell", "--expect", "expected.yaml", "--json").codes == codes
    put("rules.yaml", {"totals": {"all": 12}})
    assert pnp("lint", "--where", "type=Spell", "--json").codes == ["total-mismatch"]


def test_recording_a_selection_leaves_the_rest_of_the_record_alone(pnp, ember):
    ember()
    pnp("printed")
    ember(CARDS.replace("Base,1,3", "Base,9,3").replace("Ashes,3,4", "Ashes,9,4"))
    outcome = pnp("build", "--changed", "--where", "type=Spell")
    assert "4 x Cinder" in outcome.text and "Wolf" not in outcome.text
    assert "record it with: pnp printed --where type=Spell" in outcome.text
    for options in ((), ("--where", "type=Beast")):
        assert (
            "pnp printed --where type=Spell"
            in messages(pnp("printed", "--json", *options), "partial-print")[0]
        )
    assert "Recorded 11 cards as printed: 4 new, 4 taken out" in pnp("printed", "--where", "Type=spell").text
    report = pnp("build", "--changed", "--json").deck
    assert report["reprint"] == report["take_out"] == [{"id": "wolf", "name": "Wolf", "copies": 3}]


def test_upgrading_converts_the_whole_project(pnp, deck):
    deck([{"name": "A"}, {"name": "B", "text": "[Plain]"}])
    assert pnp("upgrade", "--where", "name=A").status == 0
    assert pnp("lint", "--json").codes == []
