import json
import os
import subprocess
import sys

import pytest
from pytest import approx

from pnp.games.compare import compare
from pnp.games.estimates import mean, percentile, share
from pnp.games.playtest import playtest, replay
from pnp.model.findings import DeckError

SCRIPT = """
import json, sys
from pnp.games.playtest import BOTS, playtest
from tests.stages import read_deck
from pnp.manifest.locate import locate_deck
from tests.stages import rules_of

decks = [read_deck(locate_deck(name)) for name in ("doggos", "tollkeepers")]
print(json.dumps([
    playtest(deck, rules_of(deck)[0], games=12, seed=5, bot=bot, workers=int(sys.argv[1])).as_json()
    for deck, bots in zip(decks, (("sensible", "random"), BOTS)) for bot in bots
]))
"""


def test_one_seed_gives_one_result_whatever_the_cores_and_the_hash_seed():
    one, two = (
        subprocess.check_output([sys.executable, "-c", SCRIPT, n], env={**os.environ, "PYTHONHASHSEED": n})
        for n in ("1", "2")
    )
    assert one == two
    assert [results["games"] for results in json.loads(one)] == [12] * 5


def test_another_seed_gives_another(edited):
    one, two = (playtest(*edited("tollkeepers"), games=10, seed=seed).lengths for seed in (1, 2))
    assert one != two


def test_the_figures_add_up(edited):
    data = playtest(*edited("tollkeepers"), players=3, games=40).as_json()
    assert (data["games"], data["unfinished"], len(data["wins_by_seat"])) == (40, 0, 3)
    assert sum(data["wins_by_seat"]) == sum(data["endings"].values()) == 40
    lengths = data["games_by_turns"]
    assert data["mean_turns"] == approx(sum(int(turns) * games for turns, games in lengths.items()) / 40)
    assert list(data["states"]) == ["WALKING", "ATTACKED", "DEFENDED", "PENDING", "AFRAID", "CONQUERED"]
    assert sum(data["states"].values()) == approx(1)
    assert data["cards"]["Sack"]["count"] == 4


def test_a_card_that_cannot_be_played_shows_as_stuck(edited):
    joker = ("\ncards:\n", "\ncards:\n  - {name: Joker, count: 4}\n")
    use = playtest(*edited("tollkeepers", joker), games=20).cards["Joker"]
    assert use.played == 0 and use.stuck > 1


def test_a_replay_tells_the_game_that_the_playtest_played(edited):
    game = edited("doggos")
    results = playtest(*game, games=3, seed=9)
    stories = [replay(*game, seed=9, game=number) for number in (1, 2, 3)]
    assert all(story[0].startswith("Player 1 is dealt ") for story in stories)
    last_words = [story[-1].split() for story in stories]
    assert {int(words[4]) for words in last_words} == set(results.lengths)
    assert tuple(sum(words[1] == seat for words in last_words) for seat in "1234") == results.wins_by_seat


def test_it_counts_the_wins_of_those_who_were_dealt_each_card(edited):
    game = edited("doggos")
    had_food = []
    for number in range(1, 9):
        story = replay(*game, game=number)
        winner = int(story[-1].split()[1])
        had_food += [seat == winner for seat, deal in enumerate(story[:4], 1) if "Food" in deal]
    rates = playtest(*game, games=8).as_json()["win_rate_when_dealt"]
    assert rates["Food"]["value"] == approx(sum(had_food) / len(had_food), abs=1e-4)
    assert "Dog Catcher" not in rates


def test_games_that_cannot_end_are_reported_and_left_out(edited):
    # With no room in the hand, and a Food lost whenever the Ace comes round, nobody pays all 20.
    game = edited("doggos", ("food_owed: 3", "food_owed: 20"), ("hand_limit: 6", "hand_limit: 0"))
    results = playtest(*game, games=2, bot="random")
    data = json.loads(json.dumps(results.as_json(), allow_nan=False))
    assert (data["unfinished_games"], data["mean_turns"], data["wins_by_seat"]) == ([1, 2], None, [0] * 4)
    assert replay(*game, bot="random")[-1] == "Unfinished after 1,001 turns"
    assert compare(results, results)[0].measure == "Unfinished"


@pytest.mark.parametrize(
    ("edits", "players", "code"),
    [
        ([], 7, "player-count"),
        ([], 1, "player-count"),
        ([("count: 20", "count: 17")], 6, "setup-fails"),
        ([(r"(?s)\nengine:.*", "")], 4, "no-engine"),
        ([("name: doggos", "name: chess")], 4, "unknown-engine"),
    ],
)
def test_what_stops_a_playtest(edited, edits, players, code):
    with pytest.raises(DeckError) as stopped:
        playtest(*edited("doggos", *edits), players=players, games=1)
    assert [finding.code for finding in stopped.value.findings] == [code]


def test_a_bot_that_the_engine_lacks_is_refused(edited):
    with pytest.raises(DeckError) as stopped:
        playtest(*edited("doggos"), games=1, bot="helpful")
    [finding] = stopped.value.findings
    assert (finding.code, finding.message) == ("unknown-bot", "the engine doggos has no helpful bot")


def test_a_shortage_at_six_players_does_not_stop_five(edited):
    assert playtest(*edited("doggos", ("count: 20", "count: 17")), players=5, games=1).finished == 1


def test_a_comparison_marks_what_luck_does_not_explain(edited):
    usual = playtest(*edited("doggos"), games=60)
    quick = playtest(*edited("doggos", ("food_owed: 3", "food_owed: 0")), games=60)
    turns = compare(quick, usual)[0]
    assert (turns.measure, turns.clear) == ("Mean turns", True)
    assert turns.as_json()["change"]["value"] == approx(quick.turns.value - usual.turns.value, abs=1e-4)
    assert turns.change.high < 0
    assert not any(row.clear for row in compare(usual, usual))


def test_intervals():
    # Wilson, for 50 in 100: 0.5 ± 1.96 × √(0.0025 + 0.000096) / 1.0384
    assert share(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)
    # For none in 10, the upper end is 3.8415 / 13.8415.
    assert share(0, 10) == approx((0, 0, 0.2775), abs=1e-4)
    # 1, 1, 3, 3 has variance 4/3, so the mean is 2 ± 1.96 × √(1/3).
    assert mean({1: 2, 3: 2}) == approx((2, 0.8684, 3.1316), abs=1e-4)
    assert percentile({9: 1, 1: 1, 5: 1}, 50) == 5


def test_each_table_in_the_terminal_says_what_it_counts(pnp):
    lines = [line.split() for line in pnp("playtest", "doggos", "--games", "3").stdout.splitlines()]
    title = lines[lines.index(["Card", "95%", "interval", "Rate"]) - 1]
    assert " ".join(title) == "Wins of a player who is dealt a card"
