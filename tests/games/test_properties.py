"""What holds in every game, at every number of players."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.games import IllegalMove, Move

GAMES = {
    "tollkeepers": ("tollkeepers",),
    "doggos": ("doggos",),
    "doggos, alternate ending": ("doggos", ("alternate_ending: false", "alternate_ending: true")),
}


def everywhere(game):
    cards = Counter(card for pile in (*game.piles.values(), *game.hands) for card in pile)
    return cards + Counter(Food=sum(getattr(game, "paid", ())))


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("name", GAMES)
@settings(derandomize=True, deadline=None, max_examples=8)
@given(seed=st.integers(0, 2**32), care=st.sampled_from([0.3, 0.9]))
def test_no_card_is_made_or_lost_and_no_illegal_move_is_accepted(prepared, name, players, seed, care):
    _, engine, kit = prepared(*GAMES[name])
    rng = Random(seed)
    game, once_legal = engine(kit, players, Random(seed)), [Move("cheat")]
    while game.outcome is None:
        assert game.turns < 2000
        moves, view = game.moves(), game.view(game.seat)
        assert len(set(moves)) == len(moves) > 0
        if (other := rng.choice(once_legal)) not in moves:
            with pytest.raises(IllegalMove):
                game.play(other)
            assert game.view(game.seat) == view
        once_legal += moves
        move = engine.choose(view, moves, rng) if rng.random() < care else rng.choice(moves)
        assert move.action == "search" or Counter(move.cards) <= Counter(view.hand)
        game.play(move)
        assert everywhere(game) == kit.counts
        assert min(getattr(game, "bones", [0])) >= 0 and max(getattr(game, "paid", [0])) <= 3
    with pytest.raises(IllegalMove):
        game.play(once_legal[-1])


@pytest.mark.parametrize(("name", "pile"), [("tollkeepers", "Draw pile"), ("doggos", "Boneyard")])
def test_a_view_shows_nothing_of_other_hands_or_of_the_pile(prepared, name, pile):
    _, engine, kit = prepared(name)
    rng = Random(1)
    game = engine(kit, 3, rng)
    for _ in range(10):
        game.play(rng.choice(game.moves()))
    before = game.view(0)
    for hidden in (game.pile(pile), *game.hands[1:]):
        hidden[:] = ["Something else"] * len(hidden)
    assert game.view(0) == before


@pytest.mark.parametrize("name", ["tollkeepers", "doggos"])
def test_the_sensible_bot_beats_the_random_one(prepared, name):
    _, engine, kit = prepared(name)
    wins = 0
    for number in range(100):
        rng, careful = Random(number), number % 2
        game = engine(kit, 2, rng)
        while moves := game.moves():
            sensible = game.seat == careful
            game.play(engine.choose(game.view(careful), moves, rng) if sensible else rng.choice(moves))
        wins += game.outcome.winner == careful
    # Even bots would pass 60 in 100 less than one time in fifty.
    assert wins > 60
