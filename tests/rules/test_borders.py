import pytest

from pnp.model.colour import parse_colour
from pnp.rules.borders import looks

FAMILIES = {
    "red": ["red", "crimson", "darkred", "#cf2e2e", "tomato"],
    "yellow": ["yellow", "gold", "#f6c21c", "khaki"],
    "green": ["green", "lime", "#2e7d4f", "olivedrab"],
    "blue": ["blue", "navy", "skyblue", "#1f66c1", "steelblue"],
    "purple": ["purple", "indigo", "#4a2c63", "violet"],
    "white": ["white", "ivory"],
}


@pytest.mark.parametrize("word", FAMILIES)
def test_a_word_takes_its_own_family_and_no_other(word):
    for family, colours in FAMILIES.items():
        assert [looks(parse_colour(colour), word) for colour in colours] == [family == word] * len(colours)


@pytest.mark.parametrize("word", ["black", "gray", "brown", "orange", "pink", "teal", "gold", "light blue"])
def test_the_css_colour_of_a_word_passes(word):
    assert looks(parse_colour("saddlebrown" if word == "brown" else word), word)


def test_a_plainly_wrong_border_is_one_fault_on_each_card(check):
    first, second = check("totals: {all: 10}\nborders: {Spell: blue, Ward: blue}")
    assert first.code == "border-mismatch"
    assert first.message == "the border is #c62828 (red), and the rules say blue"
    assert (first.card, second.card, first.cause) == ("Spark", "Frost", second.cause)


@pytest.mark.parametrize(
    ("borders", "expected"),
    [
        ("{Spell: Dark Red, Shield: '#2060b0'}", []),
        ("{Spell: red, Frost: blue}", ["border-mismatch"]),
        ("{Spel: red}", ["unknown-name"]),
        ("{Spell: redd}", ["bad-value"]),
    ],
)
def test_border_rules(codes, borders, expected):
    assert codes(f"totals: {{all: 10}}\nborders: {borders}") == expected
