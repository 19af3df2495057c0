import shutil

import pytest
from playwright.sync_api import expect

from pnp.studio.recent import note_opened
from tests.dropping import drop
from tests.measure import BLUE, GREEN, RED, Pdf


@pytest.fixture
def page(studio_page):
    page = studio_page("start", None)
    # Unlike a hand, a test drags for only an instant, and so needs the page to have taken shape.
    expect(page.locator(".fan .painted").first).to_be_visible()
    return page


def make_it(page):
    page.get_by_role("button", name="Make the project").click()


def test_a_template_is_picked_named_and_put_in_another_folder(page, documents, pnp):
    (documents / "Games" / "Taken").mkdir(parents=True)
    page.get_by_role("button", name="Starter Six cards").click()
    page.get_by_role("button", name="Change…").click()
    page.get_by_role("button", name="Games").click()
    page.get_by_role("button", name="Taken").wait_for()
    page.get_by_role("button", name="Choose this folder").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Taken")
    expect(page.get_by_role("dialog")).to_contain_text("already something called Taken in Games")
    page.get_by_role("dialog").get_by_label("Name").fill("Forest")
    expect(page.get_by_role("dialog")).to_contain_text(str(documents / "Games" / "Forest"))
    page.keyboard.press("Enter")
    expect(page.locator("#cards-screen")).to_be_attached()
    expect(page.locator("nav a[aria-current]")).to_have_text("Cards")
    assert pnp("cards", documents / "Games" / "Forest", "--json").deck["total"] == 9


def test_a_dropped_folder_of_finished_cards_prints(page, put, picture, pnp, documents):
    for name, colour in {"wolf": RED, "more/bear": GREEN, "back": BLUE}.items():
        put(f"Wild/{name}.png", picture(colour))
    put("Wild/licence.txt", "Ours")
    drop(page, "Wild")
    expect(page.get_by_role("dialog").get_by_label("Card size")).to_have_value("poker")
    make_it(page)
    expect(page.locator("#import-screen")).to_contain_text("All 2 pictures found")
    faces, backs = Pdf(pnp("build", documents / "Wild", "--json", "--bleed", "0").deck["files"][0])
    assert [faces.box_of(colour).width for colour in (RED, GREEN)] == pytest.approx([63.5, 63.5], abs=0.5)
    assert backs.box_of(BLUE).width == pytest.approx(2 * 63.5, abs=0.5)


def test_a_dropped_folder_brings_its_lists_and_their_pictures(page, put, picture, pnp, documents):
    put("Wild/beasts.csv", "Name,Art\nWolf,img/wolf.png\n")
    put("Wild/events.json", '[{"name": "Storm"}]')
    put("Wild/img/wolf.png", picture(RED))
    drop(page, "Wild")
    make_it(page)
    expect(page.get_by_role("group", name="Lists")).to_have_text("beasts.csvevents.json")
    outcome = pnp("lint", documents / "Wild", "--json")
    assert (outcome.codes, outcome.deck["total"]) == ([], 2)


def test_what_is_neither_list_nor_picture_says_so(page, put):
    drop(page, put("rules.docx", "x"))
    expect(page.get_by_role("alert").filter(has_text="rules.docx is not a list")).to_be_visible()


def test_a_project_is_opened_by_keyboard_alone(page, put, documents):
    put(documents / "Games" / "Forest" / "deck.yaml", {"name": "Deep Forest", "cards": [{"name": "A"}]})
    page.keyboard.press("Control+o")
    page.get_by_role("button", name="Games").wait_for()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Forest")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Deep Forest")


def test_a_pasted_path_opens_a_bare_list_in_import(page, put):
    path = put("my cards.csv", "Name\nWolf\n").absolute()
    page.get_by_role("button", name="Open…").click()
    page.get_by_role("button", name="Documents").wait_for()
    page.get_by_label("Path").fill(f'"{path}"')
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Make it a project")).to_be_visible()


def test_a_missing_project_says_so_and_can_be_forgotten(studio_page, put, documents):
    for name in ("Gone", "Here"):
        note_opened(put(documents / name / "deck.yaml", {"name": name, "cards": [{"name": "A"}]}))
    shutil.rmtree(documents / "Gone")
    page = studio_page("start", None)
    recent = page.get_by_role("region", name="Recent projects").get_by_role("listitem")
    expect(recent.last).to_contain_text("Moved or deleted")
    expect(recent.first.locator(".painted")).to_be_visible()
    page.get_by_role("button", name="Forget Gone").click()
    expect(recent).to_have_count(1)
    recent.get_by_role("button").first.click()
    expect(page.locator("h1")).to_have_text("Here")
