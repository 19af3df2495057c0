import pytest

from tests.editions.ember import CARDS, EDITIONS


@pytest.fixture
def ember(put, deck):
    def write(cards=CARDS, elements=None, ashes=(), editions=EDITIONS, **settings):
        if isinstance(cards, str):
            cards = put("cards.csv", cards).name
        editions = {**editions, "ashes": {**editions["ashes"], **dict(ashes)}} if ashes else editions
        return deck(cards, elements, **{"format": 2, "name": "Ember", "editions": editions, **settings})

    return write
