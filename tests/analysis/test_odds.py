"""`pnp odds`, as a designer runs it."""

from fractions import Fraction
from math import comb

import pytest

from pnp.analysis.wording import in_words, percent

CARDS = """\
    Name,Type,Count,Cost,Tags
    Spark,Spell,4,1,"fire, quick"
    Frost,Spell,3,2,ice
    "Orrax, Last Ember",Dragon,1,10,fire
    Salt and Pepper,Ward,2,,
    Cut card,Ward,0,1,
"""
PILES = [
    {"name": "Quest", "pile": "Quests", "count": 4, "rare": "yes"},
    {"name": "Sword", "pile": "Items", "count": 1, "rare": "yes"},
    {"name": "Rope", "pile": "Items", "count": 5},
]


@pytest.fixture
def ask(pnp, put):
    put("cards.csv", CARDS)
    return lambda *arguments: pnp("odds", "cards.csv", *arguments)


def chance(outcome):
    odds = outcome.deck["odds"]
    assert odds["probability"] == float(Fraction(odds["fraction"]))
    return Fraction(odds["fraction"])


@pytest.mark.parametrize(
    ("words", "copies"),
    [
        ("type=Spell", 7),
        ("TYPE = spell", 7),
        ("Spark", 4),
        ("name=Orrax, Last Ember", 1),
        ("type=Dragon, Ward", 3),
        ("tags=fire", 5),
        ("cost=2.0", 3),
        ("cost=..2", 7),
        ("cost=2..", 4),
        ("cost=11..20", 0),
        ("cost=", 2),
        ("tags=fire and cost=1", 4),
        ("name=Salt and Pepper and type=Ward", 2),
        ("Cut card", 0),
    ],
)
def test_one_card_from_a_bare_spreadsheet(ask, words, copies):
    assert chance(ask("--of", words, "--hand", 1, "--json")) == Fraction(copies, 10)


def test_numbers_go_with_each_of_in_turn(ask):
    question = ("--of", "Spark", "--of", "Frost", "--hand", 3, "--json")
    # Two of the four Sparks with one of the three Frosts, among 120 hands.
    assert chance(ask(*question, "--at-least", 2, "--at-least", 1)) == Fraction(6 * 3, 120)
    assert chance(ask(*question, "--at-most", 0)) == Fraction(1, 120)
    assert ask(*question, *("--at-least", 1) * 3).status == 2


def test_it_says_what_it_drew_from(ask):
    text = ask("--of", "type=Spell", "--of", "tags=fire", "--hand", 1).stdout
    assert "in 1 card from the deck is 40.0% (2/5): 2 times in 5." in text
    assert "A card that fits several counts for each." in text
    assert "Left out: 1 card with count 0 (Cut card)." in text


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("--of", "tpye=Spell", "--hand", 1), "unknown-field", "Did you mean 'Type'?"),
        (("--of", "type=Spel", "--hand", 1), "unknown-name", "Did you mean 'Spell'?"),
        (("--of", "Sprak", "--hand", 1), "unknown-card", "Did you mean 'Spark'?"),
        (("--until", "Frots"), "unknown-card", "Did you mean 'Frost'?"),
        (("--of", "cost<=2", "--hand", 1), "bad-value", "cost=..2"),
        (("--of", "=2", "--hand", 1), "bad-value", "FIELD=VALUE"),
        (("--of", "Spark", "--hand", 11), "bad-value", "only 10 cards in the deck"),
        (("--of", "Spark", "--hand", 1001), "limit-exceeded", "1,000"),
        ((*("--of", "Spark") * 9, "--hand", 1), "limit-exceeded", "8"),
        (("--of", "Spark", "--hand", 1, "--at-least", 2, "--at-most", 1), "bad-value", "Swap"),
        (("--of", "Spark", "--hand", 1, "--pile", "The dekc"), "unknown-name", "'The deck'"),
        (("--of", "Spark"), "no-setup", "as in --hand 7"),
        (("--players", 2), "no-setup", "- {deal: 5}"),
        (("--hand", 1001), "limit-exceeded", "1,000"),
        (("--of", "dragon", "--hand", 1), "unknown-card", "Did you mean 'type=Dragon'?"),
        (("--of", " ", "--hand", 1), "bad-value", "names no cards"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(ask, arguments, code, words):
    outcome = ask(*arguments, "--json")
    assert (outcome.status, outcome.codes[-1]) == (1, code)
    assert words in outcome.problems[-1]["message"]
    assert "odds" not in outcome.deck


def test_a_hand_comes_from_the_pile_that_has_the_cards(pnp, deck):
    deck(PILES, reference=[{"name": "Aid"}])
    question = ("odds", "--hand", 1, "--of")
    assert chance(pnp(*question, "Sword", "--json")) == Fraction(1, 6)
    text = pnp(*question, "Sword").stdout
    assert "from Items" in text and "not shuffled in: Quests" in text and "1 reference card" in text
    assert chance(pnp(*question, "Sword", "--pile", "all", "--json")) == Fraction(1, 10)
    assert "--pile all" in pnp("odds", "--hand", 7, "--of", "Sword").stderr
    assert chance(pnp(*question, "rare=yes", "--pile", "items", "--pile", "Quests", "--json")) == Fraction(
        1, 2
    )
    assert "never shuffled in" in pnp(*question, "Aid").stderr


def test_cards_in_several_piles_get_the_chance_from_those_together_and_from_each(pnp, deck):
    deck([*PILES, {"name": "Boss", "pile": "Bosses"}])
    question = ("odds", "--of", "rare=yes", "--hand", 2)
    outcome = pnp(*question, "--json")
    # 10 of the 45 pairs of Quests and Items are two Ropes, as are 10 of the 15 pairs of Items.
    assert chance(outcome) == Fraction(35, 45)
    alone = [(each["piles"], each["fraction"]) for each in outcome.deck["odds"]["by_pile"]]
    assert alone == [(["Quests"], "1/1"), (["Items"], "1/3")]
    text = pnp(*question).stdout
    assert "from Quests and Items" in text and "Items   33.3%" in text and "not shuffled in: Bosses" in text


def test_after_set_up_a_hand_comes_from_the_pile_that_was_dealt_from(pnp):
    outcome = pnp("odds", "doggos", "--of", "type=Food", "--hand", 1, "--players", 2, "--json")
    # Six Food among 28 cards, of which 22 are left after the deal, and then joined by six others.
    assert (outcome.deck["odds"]["piles"], chance(outcome)) == (["Boneyard"], Fraction(6 * 22, 28 * 28))


@pytest.mark.parametrize(("arguments", "hand", "notes"), [((), 5, ["no-setup"]), (("--hand", 2), 2, [])])
def test_with_no_set_up_the_report_is_of_a_hand_from_each_pile(pnp, deck, arguments, hand, notes):
    deck(PILES)
    outcome = pnp("odds", *arguments, "--json")
    assert (outcome.status, [each["code"] for each in outcome.deck["findings"]]) == (0, notes)
    [deal] = outcome.deck["odds"]["deals"]
    piles = {(pile["name"], pile["kind"]): pile for pile in deal["piles"]}
    assert piles["Quests", "drawn"]["cards"]["max"] == min(hand, 4)
    assert Fraction(piles["Items", "drawn"]["by_name"][0]["fraction"]) == Fraction(hand, 6)
    assert piles["Items", "pile"]["by_name"][0]["draws"] == 3.5
    assert f"{hand} cards from Items: the chance of at least one" in pnp("odds", *arguments).stdout


def test_a_range_says_which_cards_have_no_number(pnp, deck):
    deck([{"name": "A", "price": 20}, {"name": "B", "price": "1,000", "count": 2}, {"name": "C"}])
    said = "A range of price leaves out 3 copies with no number ('1,000', blank)."
    assert said in pnp("odds", "--of", "price=500..", "--hand", 1).stdout
    assert said in pnp("odds", "--until", "price=..20").stdout
    assert "A range" not in pnp("odds", "--of", "price=20", "--hand", 1).stdout


def test_a_translated_deck_is_asked_in_either_language_and_answers_in_its_own(pnp, deck, put):
    deck(PILES, format=2)
    put(
        "translations/de.csv",
        "context,source,target\nname,Sword,Schwert\nname,Rope,Schwert\npile,Items,Dinge\n",
    )
    put("rules.yaml", {"players": 2, "setup": [{"deal": 1, "from": "Items"}]})
    text = pnp("odds", "--language", "de").stdout
    assert "from Dinge" in text and "Items" not in text
    assert "Schwert (Sword)  16.7%" in text and "Schwert (Rope)   83.3%" in text
    for card, pile in (("Sword", "Items"), ("Schwert (Sword)", "Dinge")):
        outcome = pnp("odds", "--language", "de", "--of", card, "--pile", pile, "--hand", 1, "--json")
        assert (chance(outcome), outcome.deck["odds"]["piles"]) == (Fraction(1, 6), ["Items"])


def test_doggos_is_dealt_as_its_rules_say(pnp):
    deals = pnp("odds", "doggos", "--json").deck["odds"]["deals"]
    assert [deal["players"] for deal in deals] == [2, 3, 4, 5, 6]
    for deal in deals:
        food, piles = 3 * deal["players"], {pile["name"]: pile for pile in deal["piles"]}
        hand = {row["value"]: Fraction(row["fraction"]) for row in piles["Hand"]["by_type"]}
        # 22 Regular and Special cards are shuffled with the Food. Events come in after the deal.
        assert hand["Food"] == 1 - Fraction(comb(22, 3), comb(22 + food, 3))
        assert "Event" not in hand and "Forever Home" in deal["never_dealt"]
        assert {row["fraction"] for row in piles["Table"]["by_name"]} == {"1/6"}
        assert piles["Boneyard"]["cards"] == {"min": 28, "max": 28}
        assert piles["Supply"]["cards"]["min"] == 20 - food
        assert {row["value"]: row["draws"] for row in piles["Boneyard"]["by_name"]}["Forever Home"] == 14.5


def test_a_question_about_the_set_up(pnp):
    odds = pnp("odds", "doggos", "--of", "Bear", "--json").deck["odds"]
    assert [(each["piles"], each["fraction"]) for each in odds["by_players"]] == [(["Table"], "1/6")] * 5
    after = pnp("odds", "doggos", "--of", "Forever Home", "--hand", 7, "--players", 4, "--json")
    assert chance(after) == Fraction(7, 28)
    [wait] = pnp("odds", "doggos", "--until", "Forever Home", "--players", 3, "--json").deck["odds"]["until"]
    assert (wait["half"], wait["nine_in_ten"], wait["latest"]) == (14, 26, 28)
    assert pnp("odds", "doggos", "--players", 7, "--json").codes == ["player-count"]


def test_the_report_says_what_it_took_for_granted(pnp):
    text = pnp("odds", "tollkeepers").stdout
    assert "2. Deal each player 7 cards from Draw pile." in text
    assert "2 to 6 players" in text and "cannot know of mulligans" in text


def test_numbers_of_players_with_too_few_cards_get_a_warning_and_the_rest_their_odds(pnp, deck, put):
    deck(PILES)
    put("rules.yaml", {"players": {"min": 1, "max": 4}, "setup": [{"deal": 2, "from": "Items"}]})
    outcome = pnp("odds", "--json")
    assert (outcome.status, outcome.codes) == (0, ["setup-fails"])
    deals = outcome.deck["odds"]["deals"]
    assert [{pile["name"]: pile["cards"]["max"] for pile in deal["piles"]} for deal in deals] == [
        {"Hand": 2, "Quests": 4, "Items": 4},
        {"Hand": 2, "Quests": 4, "Items": 2},
        {"Hand": 2, "Quests": 4},
    ]
    assert pnp("odds", "--players", 4).status == 1


def test_broken_rules_stop_only_a_question_that_needs_them(pnp, deck, put):
    deck(PILES)
    put("rules.yaml", {"players": 2, "setup": [{"deal": 2, "from": "Itmes"}]})
    assert "Did you mean 'Items'?" in pnp("odds").stderr
    assert pnp("odds", "--of", "Sword", "--hand", 2).status == 0


def test_odds_too_long_to_work_out_are_refused_and_never_estimated(pnp, deck, put):
    deck([{"name": name, "count": 10_000} for name in "ABCD"])
    put("rules.yaml", {"setup": [{"move": "all", "count": 20_000, "to": "Half"}]})
    assert pnp("odds", "--json").codes == ["limit-exceeded"]


@pytest.mark.parametrize(
    ("fraction", "figure", "words"),
    [
        ("0", "0%", "never"),
        ("1", "100%", "always"),
        ("1/649740", "<0.1%", "1 time in 649,740"),
        ("9999/10000", ">99.9%", "all but 1 time in 10,000"),
        ("81/100", "81.0%", "about 4 times in 5"),
        ("53/100", "53.0%", "about 1 time in 2"),
    ],
)
def test_rounding_never_makes_a_chance_certain(fraction, figure, words):
    assert (percent(Fraction(fraction)), in_words(Fraction(fraction))) == (figure, words)


def test_tick_boxes_are_read_as_where_reads_them(pnp, deck):
    deck([{"name": "A", "foil": "TRUE"}, {"name": "B", "foil": "yes"}, {"name": "C", "count": 3}])
    for answer, copies in (("yes", 2), ("no", 3)):
        assert chance(pnp("odds", "--of", f"foil={answer}", "--hand", 1, "--json")) == Fraction(copies, 5)
        assert pnp("cards", "--where", f"foil={answer}", "--json").deck["total"] == copies


def test_a_selection_is_dealt_by_the_same_steps_and_says_what_it_lacks(pnp):
    question = ("odds", "doggos", "--where", "type=Food,Regular,Doggo", "--of", "type=Food", "--players", 2)
    # Six Food among eleven Regular cards. The steps that move Specials and Events move nothing.
    assert chance(pnp(*question, "--json")) == 1 - Fraction(comb(11, 3), comb(17, 3))
    assert "17 cards outside type=Food,Regular,Doggo" in pnp(*question).stdout


def test_a_deal_that_names_no_pile_says_which_it_mixes(pnp, deck, put):
    deck([*PILES, {"name": "Boss", "pile": "Bosses"}])
    put("rules.yaml", {"players": 2, "setup": [{"move": {"name": "Boss"}, "to": "Lair"}, {"deal": 2}]})
    assert "from the box. That shuffles Quests and Items together.\n" in pnp("odds").stdout
