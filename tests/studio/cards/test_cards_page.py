"""Whole tasks on the Cards screen, in a real browser."""

import csv
import io
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from pytest import approx

from tests.dropping import drop
from tests.measure import Pdf
from tests.samples import saved, square
from tests.waiting import wait_for_file

CARDS = "Name,Type,Count,Text\nWolf,Beast,3,Bite\nStorm,Event,1,Blow\nOwl,Beast,2,Hoot\n"
DROP = """([bytes, name]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], name));
  return transfer;
}"""
COPY_PICTURE = """(bytes) => {
  const blob = new Blob([new Uint8Array(bytes)], {type: "image/png"});
  return navigator.clipboard.write([new ClipboardItem({"image/png": blob})]);
}"""


class Screen:
    def __init__(self, page):
        self.page, self.within = page, page.locator("#cards-screen")
        self.active, self.editor = page.locator("#active-cell"), page.locator(".cell-editor textarea")
        self.card = page.locator(".hand .card-sheet > img[src]")
        self.card.wait_for()

    def cell(self, text):
        return self.within.get_by_role("gridcell", name=text, exact=True).first

    def button(self, name):
        return self.within.get_by_role("button", name=name, exact=True)

    def choose(self, heading, item):
        self.within.get_by_role("columnheader", name=heading).click()
        self.page.get_by_role("menu").get_by_text(item, exact=True).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text, *keys):
        self.page.keyboard.type(text)
        self.press(*keys)

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def drop(self, target, content, name):
        box = target.bounding_box()
        event = {"clientX": box["x"] + 9, "clientY": box["y"] + 9}
        target.dispatch_event(
            "drop", event | {"dataTransfer": self.page.evaluate_handle(DROP, [list(content), name])}
        )

    def until(self, is_awaited, name="cards.csv"):
        """Wait for a file to say something, or to be some text."""
        test = is_awaited if callable(is_awaited) else is_awaited.__eq__
        return wait_for_file(self.page, name, test)

    def shows_names(self, *names):
        expect(self.within.locator(".grid .name")).to_have_text(list(names))


@pytest.fixture
def screen(put, deck, studio_page):
    def start(cards=CARDS, **settings):
        put("cards.csv", cards)
        deck("cards.csv", **settings)
        return Screen(studio_page("cards"))

    return start


@pytest.fixture
def printed(pnp):
    def build():
        return Pdf(pnp("build", "--json", "--backs", "none").deck["files"][0])

    return build


def test_cards_are_typed_in_by_keyboard_alone_and_printed(screen, put, printed):
    put("art/icons/paw.svg", square("#00ff00"))
    cards = screen(types={"Weather": {"border": "navy"}})
    cards.cell("Wolf").click()
    cards.type("Grey Wolf", "Tab", "Tab")
    cards.type("1", "Tab", "Enter", "Control+b", "End", "Alt+Enter")
    cards.type("Gain {p")
    cards.within.get_by_role("option", name="paw", exact=True).wait_for()
    cards.press("Enter", "Enter", "Control+End", "Tab")
    cards.type("=Hail", "Tab")
    cards.type("wea", "ArrowDown", "Tab", "ArrowRight")
    cards.type("+2 cold", "Enter")
    wolf = 'Grey Wolf,Beast,1,"**Bite**\nGain {paw}"'
    cards.until(CARDS.replace("Wolf,Beast,3,Bite", wolf) + " =Hail,Weather,, +2 cold\n")
    [page] = printed()
    assert all(words in page.text for words in ("Grey Wolf", "=Hail", "+2 cold"))
    assert page.area_of("#00ff00") > 0


def test_the_card_follows_the_typing_and_stays_in_hand_under_a_new_name(screen):
    cards = screen()
    before = cards.card.get_attribute("src")
    cards.cell("Wolf").dblclick()
    cards.type("hound")
    expect(cards.card).not_to_have_attribute("src", before)
    cards.press("Escape")
    expect(cards.card).to_have_attribute("src", before)
    cards.cell("Storm").click()
    cards.type("Gale", "Tab")
    cards.until(CARDS.replace("Storm", "Gale"))
    cards.page.wait_for_function("() => Object.values(sessionStorage).includes('\"gale\"')")
    cards.press("Control+z")
    cards.until(CARDS)
    expect(cards.within.locator(".grid .active .name")).to_have_text("Storm")


def test_blocks_are_pasted_copied_filled_and_cleared_each_as_one_step(screen):
    cards = screen()
    cards.cell("Owl").click()
    cards.paste('Fox\tBeast\t4\t"Sly\r\nand ""quick"""\r\nElk\t\t1\t"Run!" it said\r\nAnt\t\t9\t=1+1\r\n')
    pasted = cards.until(lambda text: "Ant" in text)
    assert list(csv.reader(io.StringIO(pasted)))[3:] == [
        ["Fox", "Beast", "4", 'Sly\nand "quick"'],
        ["Elk", "", "1", '"Run!" it said'],
        ["Ant", "", "9", " =1+1"],
    ]
    cards.press("Control+c")
    copied = cards.page.evaluate("navigator.clipboard.readText()")
    assert copied == 'Fox\tBeast\t4\t"Sly\nand ""quick"""\nElk\t\t1\t"""Run!"" it said"\nAnt\t\t9\t =1+1'
    cards.press("ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown", "Control+d")
    cards.until(pasted.replace("Elk,", "Elk,Beast").replace("Ant,", "Ant,Beast"))
    cards.press("Delete")
    cards.until(pasted.replace("Fox,Beast", "Fox,"))
    cards.press(*["Control+z"] * 3)
    cards.until(CARDS)
    cards.shows_names("Wolf", "Storm", "Owl")

    cards.press("Control+End")
    cards.paste("a\tb")
    expect(cards.page.get_by_role("alert").filter(has_text="2 columns wide")).to_be_visible()
    cards.press("ArrowDown")
    cards.paste("Cost\tcount\tName\n5\t2\tBee\n")
    cards.until(lambda text: text.startswith("Name,Type,Count,Text,Cost\n") and text.endswith("Bee,,2,,5\n"))


def test_cards_and_columns_come_and_go_and_sorting_is_a_view_until_it_is_kept(screen):
    cards = screen()
    cards.choose("Count", "Sort A to Z")
    cards.choose("Type", "Beast")
    cards.shows_names("Owl", "Wolf")
    cards.within.get_by_role("searchbox").fill("HOOT")
    cards.shows_names("Owl")
    assert Path("cards.csv").read_text() == CARDS
    cards.button("Keep this order").click()
    expect(cards.button("Stop sorting")).to_be_hidden()
    cards.shows_names("Storm", "Owl", "Wolf")

    cards.cell("Owl").click()
    cards.button("Copy the selected cards").click()
    expect(cards.active).to_have_text("Owl copy")
    cards.cell("Storm").click(button="right")
    cards.page.get_by_role("menuitem", name="Delete this card").click()
    cards.shows_names("Owl", "Owl copy", "Wolf")
    cards.button("Add card").click()
    cards.type("Ant", "Enter")
    cards.choose("Text", "Rename column…")
    cards.type("type", "Enter")
    expect(cards.page.get_by_role("dialog")).to_contain_text("already a column")
    cards.press("Control+a")
    cards.type("Effect", "Enter")
    cards.choose("Effect", "Add a column…")
    cards.type("Cost", "Enter")
    cards.choose("Cost", "Sort Z to A")
    cards.choose("Type", "Delete column")
    cards.until("Name,Count,Effect,Cost\nOwl,2,Hoot,\nOwl copy,2,Hoot,\nWolf,3,Bite,\nAnt,,,\n")


def test_a_dropped_picture_is_zoomed_and_dragged_and_prints_so(screen, printed):
    picture = Image.new("RGB", (1600, 1600), "blue")
    picture.paste("red", (0, 0, 400, 400))
    layout = [
        {"image": {"src": "{{ art }}", "box": {"x": 10, "y": 10, "width": 40, "height": 40}, "fit": "cover"}}
    ]
    cards = screen("Name,Count\nWolf,0\nOwl,1\n", elements=layout)
    cards.drop(cards.cell("Owl"), b"no picture", "owl.png")
    expect(cards.page.locator(".bubble")).to_contain_text("owl.png")
    cards.drop(cards.cell("Owl"), saved(picture), "My Owl.png")
    cards.until("Name,Count,Art\nWolf,0,\nOwl,1,my-owl.png\n")
    expect(cards.within.locator(".art-handle")).to_be_visible()
    before = cards.card.get_attribute("src")
    cards.within.get_by_role("slider").fill("200")
    cards.until(lambda text: "200%" in text)
    expect(cards.card).not_to_have_attribute("src", before)
    expect(cards.within.locator(".art-handle")).to_have_attribute("data-zoom", "2")
    box = cards.within.locator(".art-handle").bounding_box()
    cards.page.mouse.move(box["x"] + 5, box["y"] + 5)
    cards.page.mouse.down()
    cards.page.mouse.move(box["x"] + 5 + box["width"], box["y"] + 5 + box["height"] * 0.25, steps=3)
    cards.page.mouse.up()
    cards.until(lambda text: "pnp.focus" in text)
    # Its red corner is 20 mm at this zoom. It came as far right as it could, and 10 mm down.
    red = printed()[0].box_of("#ff0000")
    assert (red.width, red.height) == approx((20, 10), abs=0.5)
    cards.press(*["Control+z"] * 3)
    cards.until("Name,Count\nWolf,0\nOwl,1\n")
    assert not Path("art/my-owl.png").exists()


def test_a_picture_is_chosen_from_the_project_or_the_computer(screen, put):
    put("art/moon.svg", square("#ffff00"))
    cards = screen()
    cards.button("Picture…").click()
    cards.page.get_by_role("button", name="moon.svg").click()
    cards.until(lambda text: "Bite,moon.svg" in text)
    cards.button("Gallery").click()
    cards.within.get_by_role("button", name="Owl ×2").click()
    cards.button("Picture…").click()
    cards.page.locator(".picture-picker input[type=file]").set_input_files(
        put("elsewhere/.x/Sun.svg", square("#f80"))
    )
    cards.until(lambda text: "Hoot,sun.svg" in text)
    expect(cards.within.locator(".gallery .frame img")).to_have_count(3)


def test_findings_mark_their_cells_and_lead_to_them_and_totals_follow(screen, put):
    put("rules.yaml", "totals: {all: 6}")
    cards = screen(CARDS.replace("Hoot", "Hoot {gold}"))
    expect(cards.within.locator(".marked")).to_have_text(["Hoot {gold}"])
    cards.within.get_by_role("searchbox").fill("wolf")
    cards.page.locator(".first .finding").click()
    expect(cards.active).to_have_text("Hoot {gold}")
    cards.type("Hoot", "ArrowUp", "ArrowLeft")
    cards.type("many", "ArrowUp")
    expect(cards.within.locator(".marked")).to_have_text(["many"])
    cards.type("5", "Enter")
    expect(cards.within.locator(".card-totals tr.error")).to_have_text(re.compile("All cards86"))


def test_typing_outlasts_a_reload_an_outside_change_and_a_refusal(screen, put):
    cards = screen()
    cards.cell("Blow").click()
    cards.type("Mine")
    cards.page.reload()
    expect(cards.editor).to_have_value("Mine")
    put("cards.csv", CARDS.replace("Wolf,", "Ant,,,\nWolf,").replace("Blow", "Theirs"))
    cards.shows_names("Ant", "Wolf", "Storm", "Owl")
    cards.type(" too", "Enter")
    expect(cards.within.locator(".cell-editor")).to_contain_text("changed elsewhere, to “Theirs”")
    expect(cards.editor).to_have_value("Mine too")
    cards.press("Enter")
    cards.until(CARDS.replace("Wolf,", "Ant,,,\nWolf,").replace("Blow", "Mine too"))


def test_only_the_rows_in_sight_of_a_thousand_are_in_the_page(screen):
    cards = screen(
        "Name\n" + "".join(f"Card {n}\n" for n in range(1, 1001)), elements=[{"rect": {"fill": "red"}}]
    )
    cards.cell("Card 1").click()
    cards.press("Control+ArrowDown")
    expect(cards.active).to_have_text("Card 1000")
    expect(cards.active).to_be_in_viewport()
    assert cards.within.get_by_role("grid").get_by_role("row").count() < 50
    cards.type("Last", "Enter")
    cards.until(lambda text: text.endswith("Card 999\nLast\n"))


def test_a_pulled_sheet_says_why_it_cannot_be_typed_in_until_it_is_copied(put, deck, studio_page):
    put("cards.csv", CARDS)
    deck([{"file": "cards.csv", "url": "http://127.0.0.1/never-asked"}])
    cards = Screen(studio_page("cards"))
    cards.cell("Wolf").click()
    cards.type("F")
    expect(cards.page.locator(".bubble")).to_contain_text("pulled from a link")
    cards.button("Work on a CSV copy").click()
    expect(cards.button("Fetch again")).to_be_hidden()
    cards.cell("Wolf").click()
    cards.type("Fox", "Enter")
    cards.until(lambda text: "Fox,Beast" in text, "cards-copy.csv")
    assert Path("cards.csv").read_text() == CARDS


def test_a_letter_that_the_encoding_lacks_is_saved_once_the_list_is_utf8(put, deck, studio_page):
    put("cards.csv", "Name;Text\r\nÉlan;Brame\r\n".encode("cp1252"))
    deck([{"file": "cards.csv", "encoding": "cp1252"}])
    cards = Screen(studio_page("cards"))
    cards.cell("Brame").click()
    cards.type("Gain 1 → 2", "Enter")
    cards.within.get_by_role("button", name="Save the list as UTF-8").click()
    cards.until(lambda text: "encoding" not in text, "deck.yaml")
    cards.until("\ufeffName;Text\r\nÉlan;Gain 1 → 2\r\n")


def test_cards_in_the_manifest_are_added_below_others_and_made_from_pictures(deck, studio_page):
    deck([{"name": "Wolf", "type": "Beast"}, {"name": "Owl"}], types={"Beast": {"text": "Bite"}})
    cards = Screen(studio_page("cards"))
    cards.cell("Bite").click()
    expect(cards.within.locator(".card-list > footer")).to_contain_text("From the type Beast")
    cards.press("Control+Enter")
    cards.type("Cub", "Tab")
    cards.type("Beast", "Enter")
    cards.drop(cards.cell("New card…"), square("#f00").encode(), "Red_Fox.svg")
    text = cards.until(lambda text: "red-fox.svg" in text, "deck.yaml")
    assert yaml.safe_load(text)["cards"] == [
        {"name": "Wolf", "type": "Beast"},
        {"name": "Cub", "type": "Beast"},
        {"name": "Owl"},
        {"name": "Red Fox", "art": "red-fox.svg"},
    ]


def test_several_pictures_go_to_their_namesakes_or_become_cards(screen, put):
    colours = {"owl": "red", "Red_Fox": "green", "WOLF": "blue"}
    paths = [put(f".elsewhere/{name}.svg", square(colour)) for name, colour in colours.items()]
    cards = screen("Name\nWolf\nStorm\nOwl\n")
    drop(cards.page, put(".elsewhere/notes.txt", "No picture"), *paths)
    cards.until("Name,Art\nWolf,wolf.svg\nStorm,\nOwl,owl.svg\nRed Fox,red-fox.svg\n")
    expect(cards.page.locator(".bubble")).to_contain_text("notes.txt")
    cards.page.get_by_role("button", name="Undo").click()
    cards.until("Name\nWolf\nStorm\nOwl\n")
    expect(cards.page.get_by_role("button", name="Undo")).to_be_disabled()
    assert not list(Path().glob("art/*"))


def test_a_pasted_picture_goes_to_the_active_card(screen, printed):
    cards = screen("Name\nWolf\nOwl\n")
    cards.cell("Owl").click()
    cards.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    cards.page.evaluate(COPY_PICTURE, list(saved(Image.new("RGB", (900, 900), "#00ff00"))))
    cards.press("Control+v")
    cards.until("Name,Art\nWolf,\nOwl,owl.png\n")
    assert printed()[0].area_of("#00ff00") > 0


def test_several_dropped_pictures_say_where_they_went_and_are_one_step(screen, put, tmp_path_factory):
    away = tmp_path_factory.mktemp("away")
    cards = screen("Name\nWolf\nOld Oak\n")
    colours = {"old_oak": "red", "WOLF": "blue", "Bear": "green"}
    pictures = [put(away / f"{name}.png", saved(Image.new("RGB", (9, 9), c))) for name, c in colours.items()]
    drop(cards.page, *pictures)
    said = "2 cards got the picture of the same name. 1 new card at the end got the rest."
    expect(cards.page.locator(".bubble")).to_contain_text(said)
    cards.until("Name,Art\nWolf,wolf.png\nOld Oak,old-oak.png\nBear,bear.png\n")
    cards.press("Control+z")
    cards.until("Name\nWolf\nOld Oak\n")


def test_a_refusal_stays_beside_a_cell_that_was_redrawn_until_escape(screen, put):
    cards = screen("Name\nWolf\n")
    drop(cards.page, put("new/wolf.png", saved(Image.new("RGB", (9, 9)))), put("new/notes.txt", "Hello"))
    bubble = cards.page.locator(".bubble")
    expect(bubble).to_contain_text("notes.txt")
    row = cards.within.locator(".grid .active").bounding_box()
    assert bubble.bounding_box()["y"] == approx(row["y"] + row["height"], abs=10)
    cards.press("Escape")
    expect(bubble).to_be_hidden()


def test_a_finding_about_part_of_a_cell_marks_that_cell(screen):
    cards = screen("Name,Type,Text\nWolf,Beast,It's <span>big</span>\n")
    expect(cards.within.locator(".grid .marked")).to_have_text(["It's <span>big</span>"])


def test_cards_that_are_pasted_among_one_type_have_it_and_the_last_can_go(screen):
    cards = screen()
    cards.choose("Type", "Event")
    cards.cell("Storm").click()
    cards.paste("Gale\nHail\n")
    cards.until(CARDS.replace("Storm", "Gale") + "Hail,Event,,\n")
    cards.shows_names("Gale", "Hail")
    cards.press("Control+a", "Control+Delete")
    cards.until(CARDS.replace("Storm,Event,1,Blow\n", ""))
    cards.page.reload()
    cards.cell("Wolf").click()
    cards.press("Control+a", "Control+Delete")
    cards.until("Name,Type,Count,Text\n")
    expect(cards.page.locator(".top .totals")).to_be_empty()
    expect(cards.page.locator("#status")).to_have_text("Saved")


def test_a_paste_is_painted_ahead_of_its_save_and_taken_back_if_that_is_refused(screen):
    cards, held = screen(), []
    cards.cell("Bite").click()
    before = cards.card.get_attribute("src")
    cards.page.route("**/api/put-cells?*", lambda route: held.insert(0, route))
    cards.paste("Howl")
    expect(cards.card).not_to_have_attribute("src", before)
    while not held:
        cards.page.wait_for_timeout(20)
    held[0].abort()
    expect(cards.card).to_have_attribute("src", before)
    expect(cards.page.locator(".outbox")).to_contain_text("Howl")
    assert Path("cards.csv").read_text() == CARDS


def test_a_paste_is_saved_even_if_its_picture_never_comes(screen):
    cards = screen()
    cards.cell("Bite").click()
    cards.page.route("**/pictures/*", lambda route: None)
    cards.paste("Howl")
    cards.until(CARDS.replace("Bite", "Howl"))


def test_the_gallery_has_its_pictures_once_a_fling_is_over(screen):
    cards = screen("Name\n" + "".join(f"Card {number}\n" for number in range(60)))
    cards.button("Gallery").click()
    cards.within.locator(".gallery").evaluate("""async (gallery) => {
        for (let step = 1; step <= 4; step++) {
            gallery.scrollTop = (gallery.scrollHeight * step) / 4;
            await new Promise(requestAnimationFrame);
        }
    }""")
    expect(cards.within.locator(".gallery > button").last.locator("img")).to_be_visible()
    expect(cards.within.locator(".gallery > button").first.locator("img")).to_have_count(0)
