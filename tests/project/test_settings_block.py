from dataclasses import field, replace

import pytest

from pnp.project.settings_block import SettingsBlock


class Pile(SettingsBlock):
    name: str
    count: int = 1
    cards: list[str] = field(default_factory=list)


class Hand(Pile):
    owner: str


def test_a_block_has_its_defaults_and_those_that_it_inherits():
    one, other = Hand(name="a", owner="b"), Hand(name="c", owner="d", count=3)
    assert vars(one) == {"name": "a", "count": 1, "cards": [], "owner": "b"}
    assert one.cards is not other.cards
    assert vars(replace(other, name="e")) == {"name": "e", "count": 3, "cards": [], "owner": "d"}


@pytest.mark.parametrize(
    ("values", "message"), [({}, "Pile needs 'name'"), ({"name": "a", "cuont": 2}, "Pile has no 'cuont'")]
)
def test_a_missing_or_unknown_field_is_refused(values, message):
    with pytest.raises(TypeError, match=message):
        Pile(**values)
