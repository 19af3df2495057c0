"""The studio fetches linked pictures, as `pnp pull` does."""

import pytest

from tests.sites import local_site, picture


@pytest.fixture
def site(monkeypatch, put, deck):
    with local_site(monkeypatch) as site:
        sheet = put("cards.csv", f"Name,Count,Art\nWolf,1,{site.url}/wolf.png\n").read_bytes()
        site.replies |= {"/wolf.png": picture("red"), "/cards": sheet}
        deck([{"file": "cards.csv", "url": f"{site.url}/cards"}])
        yield site


def codes(tab):
    return [finding["code"] for finding in tab.checked()["findings"] if finding["severity"] != "note"]


@pytest.mark.parametrize(
    ("action", "given"), [("fetch-pictures", {}), ("pull-lists", {}), ("import/pull", {"file": "cards.csv"})]
)
def test_each_way_of_pulling_fetches_them(studio, site, action, given):
    tab = studio()
    assert codes(tab) == ["outside-project"]
    assert [tab.act(action, **given) for _ in range(2)] == [True, False]
    assert codes(tab) == []


def test_only_a_link_that_can_be_fetched_offers_the_button(studio, site, put):
    put("cards.csv", f"Name,Art\nWolf,{site.url}/wolf.png\nFox,../fox.png\n")
    wolf, fox = studio().checked()["findings"][:2]
    assert (wolf["remedy"], wolf["can_fetch"]) == ("Press “Fetch pictures”, at the foot of the page.", True)
    assert (fox["card"], fox["can_fetch"]) == ("Fox", False)


def test_a_dead_link_is_refused_with_its_reason(studio, site, refused):
    del site.replies["/wolf.png"]
    with pytest.raises(refused, match="answered 404"):
        studio().act("fetch-pictures")


def test_a_button_beside_the_findings_fetches_them(studio_page, site):
    page = studio_page("cards")
    fetch = page.get_by_role("button", name="Fetch pictures", exact=True)
    fetch.wait_for()
    fetch.click()
    fetch.wait_for(state="hidden")
    assert ("/wolf.png", 200) in site.asked
