"""Which card is which, from one version to the next."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.analysis.changes.fields import changes_to_card
from pnp.analysis.changes.pairing import pair_up
from pnp.manifest.cards import identify, make_card
from pnp.model import limits
from pnp.model.deck import Value
from pnp.model.findings import Place

BITE = "Bite the nearest creature."
OTHER = {"name": "Owl", "type": "Bird", "text": "Look at a hand.", "cost": "1"}


def cards_of(rows):
    place = Place("cards.csv", 2)
    fields = [{name: Value(text, place) for name, text in row.items() if text} for row in rows]
    return identify([make_card(place, [each], "card")[0] for each in fields])[0]


def edits(old, new):
    """Return what happened to each card that did not stay as it was."""
    found = []
    for before, after in pair_up(cards_of(old), cards_of(new)):
        if not before or not after:
            found.append(("added", after.id) if after else ("removed", before.id))
        elif changes := changes_to_card(before, after, {}):
            found.append((after.id, *(f"{each.field}: {each.before}>{each.after}" for each in changes)))
    return sorted(found)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"name": "Wolf", "text": BITE}, {"name": "Hound", "text": BITE}),
        ({"name": "Wolf", "text": BITE, "cost": "2"}, {"name": "Hound", "text": BITE, "cost": "3"}),
        ({"name": "Wolf", "art": "wolf.png"}, {"name": "Hound", "art": "wolf.png", "count": "3"}),
        ({"name": "Wolf", "id": "w", "text": BITE}, {"name": "Dragon", "id": "w", "text": "Fly."}),
        ({"name": "Wolf", "text": BITE}, {"name": "Dire Wolf", "text": "Bite the nearest creature twice."}),
        ({"name": "Lightening"}, {"name": "Lightning"}),
        ({"name": "wolf"}, {"name": "Wolf"}),
        ({"name": "Wolf", "a": "1", "b": "2", "c": "3"}, {"name": "Hound", "a": "1", "b": "2", "c": "3"}),
        ({"text": "Sing a song about your day."}, {"text": "Sing a short song about your day."}),
    ],
)
def test_a_card_that_is_plainly_the_same_one_is_paired(old, new):
    [(what, *_)] = edits([OTHER, old], [new, OTHER])
    assert what not in ("added", "removed")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"name": "Wolf"}, {"name": "Bear"}),
        ({"name": "Wolf", "type": "Beast", "cost": "2"}, {"name": "Bear", "type": "Beast", "cost": "2"}),
        ({"name": "Room 1"}, {"name": "Room 2"}),
        ({"name": "K of Hearts"}, {"name": "Q of Hearts"}),
        (
            {"name": "Spark", "text": "Deal 2 damage to a foe."},
            {"name": "Bolt", "text": "Deal 3 damage to a foe."},
        ),
        (
            {"name": "Wolf", "art": "a.png", "text": BITE},
            {"name": "Moon", "art": "a.png", "text": "Skip a turn."},
        ),
        ({"text": "Sing a song."}, {"text": "Name three rivers."}),
    ],
)
def test_a_card_that_may_be_another_is_removed_and_added(old, new):
    assert [each[0] for each in edits([OTHER, old], [new, OTHER])] == ["added", "removed"]


def test_a_card_that_two_could_have_become_is_not_guessed_at():
    old = [{"name": "Wolf", "text": BITE}, OTHER]
    new = [{"name": "Grey Wolf", "text": BITE}, {"name": "Dire Wolf", "text": BITE}, OTHER]
    assert edits(old, new) == [("added", "dire-wolf"), ("added", "grey-wolf"), ("removed", "wolf")]


def test_cards_of_one_name_are_told_apart_by_the_rest():
    old = [{"name": "Coin", "text": BITE, "worth": "1"}, {"name": "Coin", "text": "Draw one.", "worth": "5"}]
    new = [{"name": "Coin", "text": "Draw one.", "worth": "6"}, old[0]]
    assert edits(old, new) == [("coin-worth-6", "worth: 5>6")]


def test_ids_that_follow_the_rows_do_not_turn_each_card_into_the_next():
    old = [{"id": "1", "name": "Wolf"}, {"id": "2", "name": "Bear"}]
    new = [{"id": "1", "name": "Ant"}, {"id": "2", "name": "Wolf"}, {"id": "3", "name": "Bear"}]
    assert edits(old, new) == [("2", "id: 1>2"), ("3", "id: 2>3"), ("added", "1")]


def test_past_the_limit_cards_are_still_paired_by_their_text():
    rows = [{"text": f"Question {number}"} for number in range(int(limits.PAIRS_COMPARED**0.5) + 1)]
    assert {each[1:] for each in edits(rows, [{**row, "type": "Quiz"} for row in rows])} == {("type: >Quiz",)}


ROWS = st.lists(
    st.fixed_dictionaries(
        {
            "name": st.sampled_from(["", "Wolf", "wolf", "Dire Wolf", "Coin"]),
            "text": st.sampled_from(["", BITE, "Bite the nearest tree.", "Draw one."]),
            "cost": st.sampled_from(["", "1", "2"]),
            "count": st.sampled_from(["", "0", "2"]),
        }
    ),
    max_size=7,
)


@given(ROWS, ROWS, st.randoms())
def test_the_order_of_the_rows_plays_no_part_and_every_card_is_paired_once(old, new, rng):
    def shuffled(rows):
        return rng.sample(rows, len(rows))

    assert edits(old, shuffled(old)) == []
    assert edits(shuffled(old), shuffled(new)) == edits(old, new)
    pairs = pair_up(before := cards_of(old), after := cards_of(new))
    assert [card for _, card in pairs if card] == after
    assert sorted(card.id for card, _ in pairs if card) == sorted(card.id for card in before)
