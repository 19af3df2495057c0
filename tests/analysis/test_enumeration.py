"""The odds agree with dealing out every possible game, one copy at a time."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

from pnp.analysis.deal_report import report_deal
from pnp.analysis.questions import Wanted, odds_of
from pnp.analysis.selection import select
from pnp.analysis.stacks import Stacks
from pnp.analysis.waiting import Wait
from pnp.model.findings import DeckError, Invalid
from tests.stages import read_deck, rules_of

CARD = st.fixed_dictionaries(
    {
        "type": st.sampled_from("AB"),
        "cost": st.sampled_from("12"),
        "count": st.sampled_from([1, 1, 2, 2, 3, 0]),
    }
)
CARDS = st.lists(CARD, min_size=2, max_size=4).map(
    lambda cards: [{"name": f"c{number}", **card} for number, card in enumerate(cards)]
)
#: Doggos in small: some cards are shuffled in before the deal and others after, and one pile is dealt apart.
SHUFFLED_IN = {
    "cards": [
        {"name": "c0", "type": "A", "cost": "1", "count": 3},
        {"name": "c1", "type": "B", "cost": "1", "count": 1},
        {"name": "c2", "type": "B", "cost": "1", "count": 1},
        {"name": "c3", "type": "B", "cost": "2", "count": 1},
        {"name": "c4", "type": "C", "cost": "2", "count": 1},
        {"name": "c5", "type": "C", "cost": "2", "count": 2},
    ],
    "steps": [
        {"move": {"type": "C"}, "to": "X"},
        {"deal": 1, "from": "X", "to": "Own"},
        {"move": {"type": "A"}, "per_player": 1, "to": "Y"},
        {"move": {"type": "B", "cost": "1"}, "to": "Y"},
        {"deal": 1, "from": "Y"},
        {"move": {"cost": "2", "type": "B"}, "to": "Y"},
    ],
    "players": 2,
}


@st.composite
def games(draw):
    cards, steps, piles = draw(CARDS), [], []
    choices = ["all", *({field: card[field]} for card in cards for field in ("type", "cost", "name"))]
    for _ in range(draw(st.integers(1, 4))):
        step = {"from": source} if (source := draw(st.sampled_from([*piles, *piles, ""]))) else {}
        if draw(st.booleans()):
            amount = draw(st.sampled_from([{}, {}, {"count": 1}, {"count": 2}, {"per_player": 1}]))
            step |= {"move": draw(st.sampled_from(choices)), **amount, "to": draw(st.sampled_from("XY"))}
        else:
            step |= {
                "deal": draw(st.sampled_from([1, 1, 2])),
                **draw(st.sampled_from([{}, {}, {"to": "Own"}])),
            }
        steps.append(step)
        piles += [step["to"]] if "move" in step else []
    return {"cards": cards, "steps": steps, "players": draw(st.integers(1, 2))}


def load(cards, steps=(), players=1):
    Path("deck.yaml").write_text(yaml.safe_dump({"name": "Test", "cards": cards}))
    Path("rules.yaml").write_text(yaml.safe_dump({"players": players, "setup": list(steps)}))
    deck = read_deck(Path("deck.yaml"))
    return deck, rules_of(deck)[0]


def every_game(cards, steps, players):
    """Return the chance of each place for each copy, or None if some shuffle runs out of cards."""
    copies = [card for card in cards for _ in range(card["count"])]
    games = {("The rest",) * len(copies): Fraction(1)}
    for step in steps:
        if "deal" in step:
            targets = [f"{step.get('to', 'Hand')} {seat}" for seat in range(players)] * step["deal"]
        else:
            targets = [step["to"]] * (step.get("count", 0) + step.get("per_player", 0) * players)
        fields = step["move"] if isinstance(step.get("move"), dict) else {}
        after = defaultdict(Fraction)
        for places, chance in games.items():
            pool = [
                index
                for index, place in enumerate(places)
                if place == step.get("from", "The rest") and fields.items() <= copies[index].items()
            ]
            orders = list(permutations(pool, len(targets))) if targets else [pool]
            if not orders:
                return copies, None
            for order in orders:
                moved = dict(zip(order, targets or [step["to"]] * len(pool), strict=True))
                after[tuple(moved.get(index, at) for index, at in enumerate(places))] += chance / len(orders)
        games = after
    return copies, games


def contents(copies, games, stack, seat):
    """Return each way in which a stack turns out, with its chance."""
    name = stack.name if stack.kind == "pile" else f"{stack.name} {seat}"
    return [
        ([copy for copy, place in zip(copies, places, strict=True) if place == name], chance)
        for places, chance in games.items()
    ]


def first_positions(piles, field, value):
    """Return the chance that the first such card is at each depth, over every order of the pile."""
    depths = Counter()
    for pile, chance in piles:
        if number := sum(card[field] == value for card in pile):
            spots = list(combinations(range(1, len(pile) + 1), number))
            for each in spots:
                depths[each[0]] += chance / len(spots)
    return depths


@settings(suppress_health_check=[HealthCheck.filter_too_much], max_examples=100)
@given(games())
@example(SHUFFLED_IN)
def test_the_deal_report_agrees_with_every_game_that_can_be_dealt(game):
    assume(any(card["count"] for card in game["cards"]))
    copies, games = every_game(**game)
    deck, rules = load(**game)
    if games is None:
        with pytest.raises((DeckError, Invalid), match=r"set-up (needs|runs out)"):
            report_deal(Stacks(deck, rules, game["players"]))
        return
    table = Stacks(deck, rules, game["players"])
    report = report_deal(table)
    places = {place.rstrip(" 01") for each in games for place in each}
    assert places <= {each.stack.name for each in report.stacks}
    for odds in report.stacks:
        # The last seat, which pnp never looks at.
        piles = contents(copies, games, odds.stack, game["players"] - 1)
        assert odds.size == (min(len(pile) for pile, _ in piles), max(len(pile) for pile, _ in piles))
        for field, rows in (("type", odds.types), ("name", odds.names)):
            assert {row.value for row in rows} == {card[field] for pile, _ in piles for card in pile}
            for row in rows:
                exactly = Counter()
                for pile, chance in piles:
                    exactly[sum(card[field] == row.value for card in pile)] += chance
                assert +Counter(dict(enumerate(row.exactly))) == exactly
                if odds.stack.kind == "pile":
                    depths = first_positions(piles, field, row.value)
                    wait = Wait(table.shuffles([odds.stack]), select(deck, f"{field}={row.value}"))
                    assert row.draws == sum(depth * each for depth, each in depths.items()) / depths.total()
                    assert wait.latest == max(depths)
                    assert wait.within(2) == (depths[1] + depths[2]) / depths.total()


@given(CARDS, st.data())
def test_a_question_agrees_with_every_hand_that_can_be_drawn(cards, data):
    copies = [card for card in cards for _ in range(card["count"])]
    assume(copies)
    size = data.draw(st.integers(1, len(copies)))
    values = st.sampled_from([(field, card[field]) for card in cards for field in ("type", "cost", "name")])
    bounds = st.sampled_from([(1, None), (2, None), (0, 0), (0, 1), (1, 2)])
    parts = data.draw(st.lists(st.tuples(values, bounds), min_size=1, max_size=3))
    hands = list(combinations(copies, size))
    good = sum(
        all(
            least <= sum(card[field] == value for card in hand) <= (size if most is None else most)
            for (field, value), (least, most) in parts
        )
        for hand in hands
    )
    deck, _ = load(cards)
    wanted = [Wanted("", select(deck, "=".join(words)), *ends) for words, ends in parts]
    assert odds_of(Stacks(deck), wanted, size).chance == Fraction(good, len(hands))


def test_so_does_a_draw_from_a_pile_after_set_up():
    copies, games = every_game(**SHUFFLED_IN)
    deck, rules = load(**SHUFFLED_IN)
    table = Stacks(deck, rules, 2)
    expected = sum(
        chance / 3
        for pile, chance in contents(copies, games, table.named(["Y"])[0], 0)
        # It always has three cards, and so three pairs.
        for hand in combinations(pile, 2)
        if any(card["type"] == "B" for card in hand) and sum(card["cost"] == "1" for card in hand) == 2
    )
    wanted = [Wanted("", select(deck, "type=B")), Wanted("", select(deck, "cost=1"), 2)]
    assert 0 < odds_of(table, wanted, 2, ["Y"]).chance == expected


def test_sample_games_are_games_that_can_be_dealt():
    copies, games = every_game(**SHUFFLED_IN)
    table = Stacks(*load(**SHUFFLED_IN), 2)

    def names(stack, seat):
        return {tuple(card["name"] for card in pile) for pile, _ in contents(copies, games, stack, seat)}

    seen = defaultdict(set)
    for seed in range(60):
        for stack, seats in table.sample(Random(seed)).items():
            for seat, cards in enumerate(seats):
                seen[stack, seat].add(tuple(sorted(card.name for card in cards)))
    assert seen == {(stack, seat): names(stack, seat) for stack, seat in seen}
    assert len(seen) == 7  # A hand and Own for each player, X, Y and the rest.
