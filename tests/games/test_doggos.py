"""One scenario for each rule, answer, ruling and card. Seat 0 starts; `top` is the top of the Boneyard."""

from collections import Counter
from random import Random

import pytest

from pnp.games import IllegalMove, Move
from pnp.games.doggos import Doggos
from pnp.games.playtest import playtest

HOME, PANDA, CATCHER = "Forever Home", "Pandamonium", "Dog Catcher"
ROOKIE, ACE, NO_ONE = "Rookie Dog Catcher", "Ace Dog Catcher", "No One's Home"
ALTERNATE = [("alternate_ending: false", "alternate_ending: true")]


@pytest.fixture
def table(prepared):
    def table(*hands, top=(), trash=(), supply=5, paid=None, edits=()):
        class Stacked(Doggos):
            def deal(self):
                self.hands = [list(hand) for hand in hands]
                boneyard = [*["Beg"] * 9, *reversed(top)]
                self.piles = {"boneyard": boneyard, "trash": list(trash), "supply": ["Food"] * supply}

            def _race(self):
                self.paid = paid or self.paid
                return super()._race()

        return Stacked(prepared("doggos", *edits).kit, len(hands), Random(0))

    return table


def do(game, seat, action, card=None, target=None):
    assert game.seat == seat
    game.play(Move(action, (card,) if card else (), target))


def ways(game, action="play"):
    return {move.cards[0] for move in game.moves() if move.action == action}


@pytest.mark.parametrize("players", range(2, 7))
def test_set_up(prepared, players):
    kit = prepared("doggos").kit
    game = Doggos(kit, players, Random(players))
    held = [card for hand in game.hands for card in hand]
    assert [len(hand) for hand in game.hands] == [3] * players
    assert {kit.cards[card].type for card in held} <= {"Food", "Regular", "Special"}
    in_play = Counter(kit.cards[card].type for card in held + game.boneyard)
    assert in_play == {"Food": 3 * players, "Regular": 11, "Special": 11, "Event": 5, HOME: 1}
    assert game.supply == ["Food"] * (20 - 3 * players)
    assert len(game.pile("Table")) == players and game.pile("Fink") == ["Fink the Rat"]


def test_two_actions_and_then_the_player_to_the_left(table):
    game = table([], [], [])
    for seat in (0, 0, 1, 1, 2, 2, 0):
        do(game, seat, "draw")
    assert (list(map(len, game.hands)), game.turns) == ([3, 2, 2], 4)


def test_paid_food_stays_on_the_table_and_one_food_is_played_a_turn(table):
    game = table(["Food", "Food"], [])
    do(game, 0, "pay", "Food")
    assert (game.paid, game.trash, game.moves()) == ([1, 0], [], [Move("draw")])


def test_food_may_be_trashed_to_draw_two(table):
    game = table(["Food"], [], top=["Bork", "Growl"])
    do(game, 0, "eat", "Food")
    assert (game.hands[0], game.trash, game.actions) == (["Bork", "Growl"], ["Food"], 1)


def test_fink_takes_no_more_than_three(table):
    with pytest.raises(IllegalMove):
        do(table(["Food"], [], paid=[3, 0]), 0, "pay", "Food")


def test_a_search_finds_a_regular_or_special_and_takes_the_whole_turn(table):
    game = table([], [], trash=["Bork", "Growl", "Food", CATCHER])
    assert ways(game, "search") == {"Bork", "Growl"}
    do(game, 0, "search", "Growl")
    assert game.hands[0] == ["Growl"]
    do(game, 1, "draw")
    assert ways(game, "search") == set()


def test_the_hand_limit_applies_at_the_end_of_your_own_turn(table):
    game = table(["Bork"] * 6, ["Bork"] * 8)
    do(game, 0, "draw")
    do(game, 0, "draw")
    do(game, 0, "trash", "Beg")
    do(game, 0, "trash", "Bork")
    assert (list(map(len, game.hands)), game.seat, game.trash) == ([6, 8], 1, ["Beg", "Bork"])


def test_forever_home_wins_at_once_when_fink_is_paid(table):
    game = table(["Food"], ["Growl"], top=[HOME, "Bork"], paid=[3, 0])
    do(game, 0, "eat", "Food")
    assert (game.outcome.winner, game.hands[0], game.moves()) == (0, [], ())


@pytest.mark.parametrize(
    ("move", "top", "source"),
    [
        (("draw",), [HOME], ""),
        (("eat", "Food"), ["Bork", HOME], "Food"),
        (("play", "Bork", 1), [HOME], "Bork"),
        (("play", "Instant Adoption"), [HOME], "Instant Adoption"),
        (("eat", "Food"), [PANDA, HOME], PANDA),
    ],
)
def test_the_winning_card_is_the_one_that_gave_the_draw(table, move, top, source):
    game = table(["Food", "Bork", "Instant Adoption"], [], top=top, paid=[3, 0])
    do(game, 0, *move)
    assert (game.outcome.winner, game.winning_card) == (0, source)


def test_forever_home_too_soon_goes_back_with_the_trash(table):
    game = table([], [], top=[HOME], trash=["Bork"], paid=[2, 3])
    do(game, 0, "draw")
    assert (game.outcome, game.trash, game.seat, game.actions) == (None, [], 0, 1)
    assert Counter(game.boneyard) == {"Beg": 9, HOME: 1, "Bork": 1}


def test_in_the_alternate_ending_every_dog_gets_home(table):
    game = table(["Bork"], [], [], top=[HOME], paid=[3, 0, 3], edits=ALTERNATE)
    do(game, 0, "draw")
    assert (game.outcome, game.seat, game.trash) == (None, 1, [])
    assert Counter(game.boneyard) == {"Beg": 9, HOME: 1, "Bork": 1, "Food": 3}
    game.boneyard[:] = [HOME, *["Beg"] * 4]
    for seat in (1, 1, 2, 2):
        do(game, seat, "draw")
    game.boneyard += ["Beg", "Beg"]
    for seat in (1, 1, 2):
        do(game, seat, "draw")
    assert (game.home, game.outcome.winner) == ([0, 2, 1], 0)


def test_an_event_plays_as_it_is_drawn_before_the_next_card_and_for_no_action(table):
    game = table(["Food", "Bork"], [], top=[ROOKIE, "Growl"])
    do(game, 0, "eat", "Food")
    assert ways(game, "trash") == {"Bork"}
    do(game, 0, "trash", "Bork")
    assert (game.hands[0], game.actions) == (["Growl"], 1)


def test_a_card_that_ends_your_turn_stops_your_draws(table):
    game = table(["Food"], [], top=[CATCHER, "Growl"], paid=[2, 1])
    do(game, 0, "eat", "Food")
    assert (game.hands[0], game.paid, game.seat, game.trash) == ([], [1, 1], 1, ["Food", CATCHER, "Food"])


def test_a_dog_catcher_drawn_out_of_turn_ends_nothing(table):
    game = table([], ["Instant Adoption"], top=[CATCHER], paid=[0, 3])
    do(game, 1, "play", "Instant Adoption")
    assert (game.hands[1], game.paid, game.seat, game.actions) == (["Beg"], [0, 2], 0, 2)


def test_the_ace_targets_each_player_singly(table):
    game = table([], ["Play Dead"], [], [], top=[ACE], paid=[1, 2, 3, 0])
    do(game, 0, "draw")
    do(game, 1, "play", "Play Dead")
    assert (game.paid, game.seat) == ([0, 2, 2, 0], 0)


@pytest.mark.parametrize("catcher", [ROOKIE, CATCHER, ACE])
@pytest.mark.parametrize("answer", ["Play Dead", NO_ONE])
def test_faq_any_card_with_dog_catcher_in_its_title_can_be_ignored(table, catcher, answer):
    game = table(["Play Dead", NO_ONE, "Roll in Poop"], ["Growl"], top=[catcher], paid=[1, 0])
    do(game, 0, "draw")
    assert (game.seat, ways(game)) == (0, {"Play Dead", NO_ONE})
    do(game, 0, "play", answer)
    do(game, 1, "pass")
    assert (len(game.hands[0]), game.paid, game.seat, game.actions) == (2, [1, 0], 0, 1)


def test_faq_pandamonium_cannot_be_ignored(table):
    answers = [NO_ONE, "Redirection", "Play Dead", "Growl"]
    game = table(answers, ["Bork"], ["Food"], top=[PANDA])
    do(game, 0, "draw")
    assert game.hands == [["Food", "Beg", "Beg"], answers, ["Bork"]]


def test_a_second_event_in_one_action_gives_no_draws_but_rivals_may_participate(table):
    game = table(["Participate"], [], [], top=[PANDA, PANDA, "Food", "Bork", "Growl"])
    do(game, 0, "draw")
    do(game, 2, "play", "Participate")
    assert game.hands == [["Growl"], [], ["Food", "Bork"]]


def test_an_event_in_the_next_action_gives_draws_again(table):
    game = table([], [], top=[PANDA, "Bork", "Bork", PANDA])
    do(game, 0, "draw")
    do(game, 0, "draw")
    assert game.hands == [["Beg", "Beg"], ["Bork", "Bork"]]


def test_faq_growl_counters_a_regular_whose_action_stays_spent(table):
    game = table(["Beg"], [], ["Growl"])
    do(game, 0, "play", "Beg")
    do(game, 2, "play", "Growl")
    assert (game.hands[0], game.trash, game.actions) == ([], ["Beg", "Growl"], 1)


def test_faq_growl_counters_a_special_and_its_player_may_try_another(table):
    game = table(["Play Dead", NO_ONE], ["Growl"], top=[CATCHER], paid=[1, 0])
    do(game, 0, "draw")
    do(game, 0, "play", "Play Dead")
    do(game, 1, "play", "Growl")
    assert ways(game) == {NO_ONE}
    do(game, 0, "pass")
    assert game.paid == [0, 0]


def test_faq_growl_against_growl_lets_the_first_card_through(table):
    game = table(["Beg", "Growl"], ["Growl"])
    do(game, 0, "play", "Beg")
    do(game, 1, "play", "Growl")
    do(game, 0, "play", "Growl")
    assert game.hands == [["Food"], []]


def test_you_cannot_growl_at_your_own_growl_or_at_food(table):
    game = table(["Beg", "Food"], ["Growl", "Growl"])
    do(game, 0, "play", "Beg")
    do(game, 1, "play", "Growl")
    do(game, 0, "pay", "Food")
    assert (game.paid, game.hands[1], ways(game)) == ([1, 0], ["Growl"], set())


@pytest.mark.parametrize(
    ("supply", "trash", "left"),
    [(2, 1, (0, 1, 1)), (1, 1, (0, 0, 1)), (0, 1, (0, 0, 0)), (0, 0, (0, 0, 0))],
)
def test_food_comes_from_the_supply_then_the_trash_then_the_boneyard(table, supply, trash, left):
    game = table(["Cat Poop"], [], top=["Food"], supply=supply, trash=["Food"] * trash)
    do(game, 0, "play", "Cat Poop")
    assert tuple(pile.count("Food") for pile in (game.supply, game.trash, game.boneyard)) == left
    assert (game.hands[0], game.seat) == (["Food"] * min(2, supply + trash + 1), 1)


@pytest.mark.parametrize(("supply", "shuffled"), [(0, True), (1, False)])
def test_the_boneyard_is_shuffled_when_food_is_taken_from_it(table, supply, shuffled):
    top = ["Bork", "Growl", "Steal", "Tip Off", "Food"]
    game = table(["Beg"], [], top=top, supply=supply)
    do(game, 0, "play", "Beg")
    assert (game.boneyard[:-5:-1] != top[:4]) == shuffled


def test_a_special_is_played_out_of_turn_for_no_action(table):
    game = table(["Food"], ["Steal"])
    do(game, 1, "pass")
    do(game, 0, "draw")
    do(game, 1, "play", "Steal", 0)
    assert (sorted(game.hands[0] + game.hands[1]), len(game.hands[1])) == (["Beg", "Food"], 1)
    assert (game.seat, game.actions) == (0, 1)


def test_a_regular_is_not(table):
    game = table([], ["Bork"])
    with pytest.raises(IllegalMove):
        game.play(Move("play", ("Bork",), 0))


def test_instant_adoption_needs_fink_paid_in_full(table):
    assert ways(table(["Instant Adoption"], [], paid=[2, 0])) == set()
    game = table(["Instant Adoption"], [], paid=[3, 0])
    do(game, 0, "play", "Instant Adoption")
    assert (game.hands[0], game.actions) == (["Beg"] * 2, 2)


def test_instant_adoption_goes_under_the_boneyard_where_no_search_finds_it(table):
    game = table(["Instant Adoption"], [], paid=[3, 0])
    do(game, 0, "play", "Instant Adoption")
    assert (game.boneyard[0], game.trash, ways(game, "search")) == ("Instant Adoption", [], set())


def test_a_countered_instant_adoption_stays_in_the_trash(table):
    game = table(["Instant Adoption"], ["Growl"], paid=[3, 0])
    do(game, 0, "play", "Instant Adoption")
    do(game, 1, "play", "Growl")
    assert (game.hands[0], ways(game, "search")) == ([], {"Instant Adoption", "Growl"})


def test_a_rival_may_steal_after_the_last_action_and_before_the_hand_limit(table):
    game = table(["Bork"] * 5, ["Steal"])
    for _ in range(2):
        do(game, 1, "pass")
        do(game, 0, "draw")
    do(game, 1, "play", "Steal", 0)
    assert (len(game.hands[0]), game.trash, game.turns) == (6, ["Steal"], 2)


def test_no_card_of_ours_decides_the_game(edited):
    results = playtest(*edited("doggos"), games=150)
    # Twelve Food are in a game of four. The first draft of Instant Adoption won over a third of games.
    copies = {name: use.copies for name, use in results.cards.items()} | {"Food": 12}
    assert 0 < max(games / copies[name] for name, games in results.winning_cards.items()) < 0.12 * 150


@pytest.mark.parametrize(
    ("card", "theirs", "after"),
    [
        ("Alpha Behavior", ["Food", "Bork"], [["Tip Off", "Food"], ["Bork"]]),
        ("Alpha Behavior", ["Bork"], [["Tip Off"], ["Bork"]]),
        ("The Trader", ["Food", "Bork"], [["Food", "Bork"], ["Tip Off"]]),
        ("Butt Sniffs", ["Food"], [["Tip Off", "Beg"], ["Food"]]),
        ("Bork", [], [["Tip Off", "Beg"], []]),
        ("Steal", [], [["Tip Off"], []]),
    ],
)
def test_cards_played_on_a_rival(table, card, theirs, after):
    game = table([card, "Tip Off"], theirs)
    do(game, 0, "play", card, 1)
    assert (game.hands, game.trash) == (after, [card])


def test_butt_sniffs_shows_a_hand_to_its_player_alone(table):
    game = table(["Butt Sniffs"], ["Food"], [])
    do(game, 0, "play", "Butt Sniffs", 1)
    assert [game.view(seat).seen[1] for seat in (0, 2)] == [("Food",), None]


def test_bork_lets_its_target_choose(table):
    game = table(["Bork"], ["Food", "Tip Off"])
    do(game, 0, "play", "Bork", 1)
    do(game, 1, "trash", "Tip Off")
    assert game.hands == [["Beg"], ["Food"]]


@pytest.mark.parametrize("answer", ["Roll in Poop", NO_ONE])
def test_ignoring_a_card_spares_only_its_target(table, answer):
    game = table(["Bork"], [answer, "Play Dead", "Reverse Alpha"])
    do(game, 0, "play", "Bork", 1)
    assert ways(game) == {answer}
    do(game, 1, "play", answer)
    assert game.hands == [["Beg"], ["Play Dead", "Reverse Alpha"]]


def test_territorial_markings_lasts_one_turn(table):
    game = table(["Territorial Markings"], [])
    do(game, 0, "play", "Territorial Markings", 1)
    for seat in (0, 1, 0, 0, 1, 1):
        do(game, seat, "draw")
    assert game.turns == 5


def test_reverse_alpha(table):
    game = table(["Alpha Behavior", "Food"], ["Reverse Alpha", "Food"])
    do(game, 0, "play", "Alpha Behavior", 1)
    do(game, 1, "play", "Reverse Alpha")
    assert game.hands == [[], ["Food", "Food"]]


def test_redirection_moves_the_target_who_may_answer_in_turn(table):
    game = table(["Redirection"], [], ["Play Dead"], top=[CATCHER], paid=[1, 1, 1])
    do(game, 0, "draw")
    do(game, 0, "play", "Redirection", 2)
    do(game, 2, "pass")
    assert (game.paid, game.seat) == ([1, 1, 0], 0)


def test_a_card_redirected_to_its_player_takes_nothing_from_them(table):
    game = table(["Steal", "Food"], ["Redirection", "Bork"])
    do(game, 0, "play", "Steal", 1)
    do(game, 1, "play", "Redirection", 0)
    assert game.hands == [["Food"], ["Bork"]]


@pytest.mark.parametrize(("catcher", "paid"), [(CATCHER, [2, 3, 2]), (ACE, [2, 2, 1])])
def test_tip_off_adds_a_target(table, catcher, paid):
    game = table([], ["Tip Off"], [], top=[catcher], paid=[3, 3, 3])
    do(game, 0, "draw")
    do(game, 1, "play", "Tip Off", 2)
    assert game.paid == paid


def test_an_edit_to_the_rules_changes_the_game(table, prepared):
    game = table([], [], top=[HOME], paid=[1, 0], edits=[("food_owed: 3", "food_owed: 1")])
    do(game, 0, "draw")
    assert game.outcome.winner == 0
    game = Doggos(prepared("doggos", ("deal: 3", "deal: 5")).kit, 2, Random(0))
    assert list(map(len, game.hands)) == [5, 5]
