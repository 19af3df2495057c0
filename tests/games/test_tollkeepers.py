"""One scenario for each rule and ruling. Seat 0 moves first; a move's target is a dog's index."""

from random import Random

import pytest

from pnp.games import IllegalMove, Move
from pnp.games.tollkeepers import Tollkeepers
from pnp.games.tollkeepers.pieces import AFRAID, ATTACKED, CONQUERED, DEFENDED, HOME, PENDING, WALKING, Dog

#: Cards that keep a hand from emptying, and are no Set with anything.
SPARE = "Cat Boar Hippo Hunter Fisherman Rabbit"
TRIBUTE = {"Catcher": "Coins", "Hunter": "Rabbit", "Fisherman": "Fish", "Poop": "Sack", "Flea": "Doc"}
WALKERS_ONLY = [("every_card_counts: true", "every_card_counts: false")]


@pytest.fixture
def table(prepared):
    def table(*hands, dogs=(), bones=None, pile="Fish " * 9, edits=()):
        hands = [*hands, SPARE] if len(hands) == 1 else hands
        game = Tollkeepers(prepared("tollkeepers", *edits).kit, len(hands), Random(0))
        game.hands = [hand.split() for hand in hands]
        game.draw_pile[:] = pile.split()
        game.dogs, game.bones = list(dogs), bones or [0] * len(hands)
        return game

    return table


def dog(owner, state=WALKING, realm="Streets", **more):
    return Dog(owner, realm, state=state, **{"attacker": "Catcher", "beast": "Cat", **more})


def play(game, action, cards="", target=None):
    game.play(Move(action, tuple(cards.split()), target))


def ways(game, action):
    return {" ".join(move.cards) for move in game.moves() if move.action == action}


def actions(game):
    return {move.action for move in game.moves()}


@pytest.mark.parametrize("players", range(2, 7))
def test_set_up_deals_seven_each_from_all_64(prepared, players):
    game = Tollkeepers(prepared("tollkeepers").kit, players, Random(0))
    assert [len(hand) for hand in game.hands] == [7] * players
    assert (len(game.draw_pile), game.bones) == (64 - 7 * players, [0] * players)


def test_adding_a_dog_earns_a_bone_and_is_the_whole_turn(table):
    game = table("Wood Cat")
    play(game, "add dog", "Wood")
    assert (game.dogs, game.bones, game.seat, game.turns) == ([Dog(0, "Woods")], [1, 0], 1, 2)


def test_no_dog_is_added_while_one_can_walk(table):
    assert ways(table("Street Wood", dogs=[dog(0)]), "add dog") == set()
    assert ways(table("Wood Coins", dogs=[dog(0)]), "add dog") == {"Wood"}


@pytest.mark.parametrize("state", [ATTACKED, AFRAID])
def test_a_dog_in_trouble_comes_before_anything_else(table, state):
    game = table("Wood Hunter", dogs=[dog(0, state), dog(0, realm="Woods"), dog(1, realm="Woods")])
    assert game.moves() == [Move("draw", (), 0)]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (WALKING, {"walk", "switch"}),
        (ATTACKED, {"defend"}),
        (DEFENDED, {"walk", "give away"}),
        (PENDING, {"walk", "switch", "rescue", "give away"}),
        (AFRAID, {"defend", "escape"}),
        (CONQUERED, {"walk", "switch", "give away"}),
        (HOME, {"add dog"}),
    ],
)
def test_what_an_owner_may_do_in_each_state(table, state, expected):
    assert actions(table("Street Street Wood Coins Coins Catcher Cat", dogs=[dog(0, state)])) == expected


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (WALKING, {"attack"}),
        (ATTACKED, {"attack+", "defend"}),
        (DEFENDED, {"give away"}),
        (PENDING, {"walk", "switch", "rescue", "punish", "give away"}),
        (AFRAID, {"punish+", "defend", "escape"}),
        (CONQUERED, {"give away"}),
        (HOME, set()),
    ],
)
def test_what_a_rival_may_do_in_each_state(table, state, expected):
    game = table("Street Street Wood Coins Coins Catcher Cat", dogs=[dog(1, state)], bones=[1, 0])
    assert actions(game) - {"add dog"} == expected


def test_a_walk_takes_the_walker_of_the_realm_and_five_bring_a_dog_home(table):
    game = table("Street Wood", dogs=[dog(0, steps=4)])
    assert ways(game, "walk") == {"Street"}
    play(game, "walk", "Street", 0)
    assert game.dogs == [Dog(0, "Streets", 5, HOME)]


def test_a_defended_dog_walks_with_any_walker_into_its_realm(table):
    game = table("River Cat", dogs=[dog(0, DEFENDED)])
    play(game, "walk", "River", 0)
    assert game.dogs == [Dog(0, "Rivers", 2)]


@pytest.mark.parametrize(
    ("state", "action", "cards", "then"),
    [
        (WALKING, "switch", "Coins Wood", HOME),
        (ATTACKED, "defend", "Coins", HOME),
        (PENDING, "rescue", "Coins", HOME),
        (AFRAID, "escape", "Street Street", HOME),
        (DEFENDED, "give away", "Cat", HOME),
        (PENDING, "give away", "Cat", PENDING),
        (CONQUERED, "give away", "Cat", CONQUERED),
    ],
)
def test_any_fifth_card_brings_a_dog_home_if_it_is_safe(table, state, action, cards, then):
    game = table("Street Street Wood Coins Cat", dogs=[dog(0, state, steps=4)])
    play(game, action, cards, 0)
    assert (game.dogs[0].state, game.dogs[0].steps) == (then, 4 + len(cards.split()))


def test_an_attack_as_the_fifth_card_holds_a_dog_up_until_the_toll_is_paid(table):
    game = table("Catcher Cat", "Coins Cat", dogs=[dog(1, steps=4), dog(0)])
    play(game, "attack", "Catcher", 0)
    assert (game.dogs[0].state, game.dogs[0].steps) == (ATTACKED, 5)
    play(game, "defend", "Coins", 0)
    assert game.dogs[0] == Dog(1, "Streets", 6, HOME)


def test_where_only_walkers_count_a_toll_brings_no_dog_home(table):
    game = table("Coins Cat", dogs=[dog(0, ATTACKED, steps=4)], edits=WALKERS_ONLY)
    play(game, "defend", "Coins", 0)
    assert (game.dogs[0].state, game.dogs[0].steps) == (DEFENDED, 4)


@pytest.mark.parametrize(("edits", "steps"), [([], 3), (WALKERS_ONLY, 2)])
def test_a_switch_takes_any_defender(table, edits, steps):
    game = table("Doc Wood Street", dogs=[dog(0)], edits=edits)
    assert ways(game, "switch") == {"Doc Wood"}
    play(game, "switch", "Doc Wood", 0)
    assert (game.dogs, game.hands[0]) == ([Dog(0, "Woods", steps)], ["Street"])


@pytest.mark.parametrize(
    ("realm", "own"), [("Streets", "Catcher"), ("Woods", "Hunter"), ("Rivers", "Fisherman")]
)
def test_an_attacker_must_be_of_the_realm_or_global(table, realm, own):
    game = table(" ".join(TRIBUTE), dogs=[dog(1, realm=realm)], bones=[1, 0])
    assert ways(game, "attack") == {own, "Flea", "Poop"}


@pytest.mark.parametrize(("state", "action"), [(ATTACKED, "defend"), (PENDING, "rescue")])
@pytest.mark.parametrize("attacker", TRIBUTE)
def test_only_the_matching_defender_pays(table, attacker, state, action):
    game = table(" ".join(TRIBUTE.values()), dogs=[dog(0, state, attacker=attacker)])
    assert ways(game, action) == {TRIBUTE[attacker]}
    play(game, action, TRIBUTE[attacker], 0)
    assert (game.dogs[0].state, game.bones) == (DEFENDED, [0, 0])


@pytest.mark.parametrize(("attacker", "states"), [("Catcher", [PENDING]), ("Flea", [ATTACKED, PENDING])])
def test_an_unpaid_toll_draws_one_and_a_flea_lasts_two_rounds(table, attacker, states):
    game = table(f"{attacker} Cat", "Cat", dogs=[dog(1)], bones=[1, 0])
    play(game, "attack", attacker, 0)
    for draws, state in enumerate(states, 1):
        play(game, "draw", "", 0)
        assert (game.dogs[0].state, len(game.hands[1])) == (state, 1 + draws)
        play(game, "draw")


def test_attack_plus_takes_the_same_attacker_and_adds_a_card_to_the_draw(table):
    game = table("Catcher Poop", "Cat", dogs=[dog(1, ATTACKED), dog(0)])
    assert ways(game, "attack+") == {"Catcher"}
    play(game, "attack+", "Catcher", 0)
    play(game, "draw", "", 0)
    assert (game.dogs[0].state, len(game.hands[1])) == (PENDING, 1 + 2)


@pytest.mark.parametrize(
    ("attacker", "beasts"),
    [("Catcher", "Cat"), ("Hunter", "Boar"), ("Fisherman", "Hippo")]
    + [(attacker, "Cat Boar Hippo") for attacker in ("Poop", "Flea")],
)
def test_the_beasts_allowed_after_each_attacker(table, attacker, beasts):
    game = table("Cat Boar Hippo Police", dogs=[dog(1, PENDING, attacker=attacker), dog(0)])
    assert ways(game, "punish") == {*beasts.split(), "Police"}


def test_an_afraid_dog_draws_two_and_goes_to_whoever_sent_the_beast(table):
    game = table("Cat Doc", "Coins Street", dogs=[dog(1, PENDING, steps=3), dog(0)])
    play(game, "punish", "Cat", 0)
    assert game.dogs[0].state == AFRAID
    play(game, "draw", "", 0)
    assert (game.dogs[0], game.bones, len(game.hands[1])) == (Dog(0, "Streets", 4, CONQUERED), [2, 0], 4)


def test_punish_plus_takes_over_the_claim_and_adds_a_card(table):
    game = table("Cat Police", "Doc", SPARE, dogs=[dog(1, AFRAID, bailiff=2), dog(0)])
    assert ways(game, "punish+") == {"Cat"}
    play(game, "punish+", "Cat", 0)
    play(game, "draw", "", 0)
    assert (game.dogs[0].owner, game.bones, len(game.hands[1])) == (0, [2, 0, 0], 1 + 3)


def test_an_afraid_dog_is_defended_with_two(table):
    game = table("Coins Coins Doc Doc", dogs=[dog(0, AFRAID)])
    assert ways(game, "defend") == {"Coins Coins"}
    play(game, "defend", "Coins Coins", 0)
    assert game.dogs[0].state == DEFENDED


@pytest.mark.parametrize(
    ("beast", "walkers"),
    [("Cat", "Street"), ("Boar", "Wood"), ("Hippo", "River"), ("Police", "Street Wood River")],
)
def test_the_pairs_that_escape_each_beast(table, beast, walkers):
    game = table("Street Wood River " * 2, dogs=[dog(0, AFRAID, beast=beast)])
    assert ways(game, "escape") == {f"{walker} {walker}" for walker in walkers.split()}


def test_an_escape_is_two_steps_in_the_realm_of_its_walkers(table):
    game = table("Wood Wood Cat", dogs=[dog(0, AFRAID, beast="Police")])
    play(game, "escape", "Wood Wood", 0)
    assert game.dogs == [Dog(0, "Woods", 3)]


def test_any_card_but_a_walker_is_given_away_and_only_counts_towards_home(table):
    game = table("Wood Cat Doc Flea", dogs=[dog(0, DEFENDED)])
    assert ways(game, "give away") == {"Cat", "Doc", "Flea"}
    play(game, "give away", "Flea", 0)
    assert game.dogs == [dog(0, DEFENDED, steps=2)]


@pytest.mark.parametrize(
    ("state", "action", "cards", "bones"),
    [
        (ATTACKED, "defend", "Coins", 1),
        (PENDING, "rescue", "Coins", 1),
        (AFRAID, "escape", "Street Street", 1),
        (PENDING, "walk", "Street", 1),
        (PENDING, "switch", "Coins Wood", 1),
        (PENDING, "give away", "Coins", 0),
    ],
)
def test_helping_a_rival_earns_a_bone(table, state, action, cards, bones):
    game = table("Street Street Wood Coins", dogs=[dog(1, state), dog(0)])
    play(game, action, cards, 0)
    assert (game.bones, game.dogs[0].owner) == ([bones, 0], 1)


@pytest.mark.parametrize(("realm", "left"), [("Streets", 1), ("Woods", 0)])
def test_a_realm_without_a_dog_of_yours_costs_a_bone(table, realm, left):
    game = table("Poop Cat", dogs=[dog(1), dog(0, HOME, realm)], bones=[1, 0])
    play(game, "attack", "Poop", 0)
    assert game.bones == [left, 0]


def test_with_nothing_to_play_you_draw_one(table):
    game = table("Poop Coins", dogs=[dog(1), dog(1, ATTACKED)])
    with pytest.raises(IllegalMove):
        play(game, "defend", "Coins", 1)
    play(game, "draw")
    assert game.hands[0] == ["Poop", "Coins", "Fish"]


def test_an_empty_hand_ends_the_game_and_all_is_scored(table):
    dogs = [dog(0), dog(0, HOME), dog(0, realm="Woods"), dog(1)]
    game = table("Street", "Cat Doc", "Cat", dogs=dogs, bones=[2, 1, 0])
    play(game, "walk", "Street", 0)
    # 3 players + 3 dogs + 2 realms + 2 Bones; 1 dog + 1 realm + 1 Bone - 2 cards; 1 card
    assert (game.outcome, game.scores, game.moves()) == ((0, "empty hand"), [10, 1, -1], ())


def test_an_empty_hand_needs_a_dog_which_a_conquest_may_bring(table):
    game = table("Cat", "Doc", dogs=[dog(1, PENDING)], bones=[1, 0])
    play(game, "punish", "Cat", 0)
    assert game.outcome is None
    play(game, "draw", "", 0)
    assert game.outcome == (0, "empty hand")


@pytest.mark.parametrize(
    ("rest", "is_set"),
    [
        ("Coins Coins Coins Cat Cat", True),
        ("Wood Wood Wood Wood Wood", True),
        ("Coins Rabbit Fish Sack Doc", True),
        ("Coins Rabbit Fish Cat Boar", False),
        ("Doc Doc Doc Doc Cat", False),
        ("Coins Coins Coins Cat Cat Flea", False),
    ],
)
def test_a_set_is_a_whole_hand_of_five(table, rest, is_set):
    game = table(f"Street {rest}", dogs=[dog(0)])
    play(game, "walk", "Street", 0)
    # 5 for the Set + 1 dog + 1 realm, and no penalty
    assert (game.outcome, game.scores) == (((0, "set"), [7, -6]) if is_set else (None, []))


def test_the_game_ends_when_a_card_must_be_drawn_and_there_is_none(table):
    game = table("Cat", "Cat", pile="Doc")
    play(game, "draw")
    assert game.outcome is None
    play(game, "draw")
    assert (game.outcome, game.scores) == ((1, "empty draw pile"), [-2, -1])


def test_the_highest_score_wins_whoever_ended_the_game(table):
    game = table("Street", "Cat", dogs=[dog(0)], bones=[0, 9])
    play(game, "walk", "Street", 0)
    assert game.outcome.winner == 1


@pytest.mark.parametrize(
    ("hands", "bones", "winner"), [(("Cat Cat", "Cat"), [1, 0], 1), (("Cat", "Cat"), [0, 0], 0)]
)
def test_a_tie_goes_to_the_smaller_hand_and_then_to_who_ended_it(table, hands, bones, winner):
    game = table(*hands, bones=bones, pile="")
    play(game, "draw")
    assert (game.scores, game.outcome.winner) == ([-1, -1], winner)


def test_twelve_cards_and_no_dog_restart_the_game(table):
    game = table("Cat " * 11, dogs=[dog(1)], bones=[0, 3])
    play(game, "draw")
    assert game.moves() == [Move("restart")]
    play(game, "restart")
    assert (list(map(len, game.hands)), game.dogs, game.bones, game.seat) == ([7, 7], [], [0, 0], 0)


def test_twelve_cards_with_a_dog_do_not(table):
    game = table("Cat " * 11, dogs=[dog(0)])
    play(game, "draw")
    assert "restart" not in actions(game)


def test_an_edit_to_a_table_or_a_setting_changes_the_game(table):
    edits = [("{Attacker: Poop, Defender: Sack}", "{Attacker: poop, Defender: [doc, Fish]}")]
    game = table("Sack Doc Fish", dogs=[dog(0, ATTACKED, attacker="Poop")], edits=edits)
    assert ways(game, "defend") == {"Doc", "Fish"}
    game = table("Wood Cat", edits=[("bones_for_dog: 1", "bones_for_dog: 4")])
    play(game, "add dog", "Wood")
    assert game.bones == [4, 0]


@pytest.mark.parametrize(
    ("hand", "dogs", "expected"),
    [
        # Helping comes before a new dog, which is worth more.
        ("Coins Wood Cat", [dog(0), dog(1, ATTACKED)], ("defend", ("Coins",), 1)),
        # Its own pending dog comes before that, and of two, the one that any Beast can follow.
        ("Coins Street Cat", [dog(0, PENDING, attacker="Poop"), dog(1, ATTACKED)], ("walk", ("Street",), 0)),
        ("Street Cat", [dog(0, PENDING), dog(0, PENDING, attacker="Flea")], ("walk", ("Street",), 1)),
        ("Poop Cat", [dog(0), dog(1), dog(1, steps=4), dog(1)], ("attack", ("Poop",), 2)),
        ("Street Wood Cat", [dog(0, DEFENDED)], ("walk", ("Wood",), 0)),
        ("Doc Cat Sack", [dog(0, DEFENDED)], ("give away", ("Cat",), 0)),
        ("Wood Wood River", [], ("add dog", ("River",), None)),
    ],
)
def test_the_helpful_bot_follows_each_tip(table, hand, dogs, expected):
    game = table(hand, dogs=dogs)
    choose = Tollkeepers.BOTS["helpful"]
    assert {choose(game.view(0), game.moves(), Random(seed)) for seed in range(8)} == {expected}


def test_the_example_in_the_rulebook_can_be_played(table):
    # Moon, Star and Sun sit in that order, and dog 0 is Star's.
    dogs = [Dog(1, "Streets"), Dog(0, "Streets"), Dog(2, "Woods")]
    hands = ("Catcher Street Doc", "Street Street Doc", "Cat Doc")
    game = table(*hands, dogs=dogs, bones=[1, 1, 1])
    turns = [("attack", "Catcher", 0), ("draw", "", 0), ("punish", "Cat", 0), ("walk", "Street", 1)]
    seen = []
    for turn in (*turns, ("escape", "Street Street", 0)):
        play(game, *turn)
        seen.append(game.dogs[0].state)
    assert seen == [ATTACKED, PENDING, AFRAID, AFRAID, HOME]
    assert (game.dogs[0].steps, game.bones) == (5, [1, 1, 0])


def test_the_scoring_example_in_the_rulebook_adds_up(table):
    game = table("Street", SPARE, SPARE, dogs=[dog(0), dog(0)], bones=[2, 0, 0])
    play(game, "walk", "Street", 0)
    assert game.scores[0] == 8
