import json
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

DECK = """\
name: Forest   # working title
cards:
  - {name: Wolf, type: Beast, text: "Gain {bone}."}
  - {name: Oak, type: Place, count: 2}
"""


def manifest():
    return Path("deck.yaml").read_text("utf-8")


@pytest.fixture
def game(form, put, picture):
    def start(more="icons:\n  bone: bone.svg\n"):
        picture("art/bone.svg")
        put("deck.yaml", DECK + more)
        return form()

    return start


def test_a_setting_changes_only_its_own_line_however_it_is_spelt(form, put):
    written = (
        b"Name: Old   # keep\r\ndefaults:\r\n    Size: mini\r\nback.border: red\r\ncards: [{name: A}]\r\n"
    )
    put("deck.yaml", written)
    game = form()
    game.set("basics", "The game", "Name", "New: #1")
    game.set("basics", "Its cards", "Size", "60x80mm")
    game.set("backs", "The deck", "Colour", "navy")
    expected = written.replace(b"Old", b'"New: #1"').replace(b"mini", b"60x80mm").replace(b"red", b"navy")
    assert Path("deck.yaml").read_bytes() == expected


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        (("basics", "The game", "Name"), " ", "cannot be left empty"),
        (("basics", "Its cards", "Size"), "63,5x88,9 mm", "write a point: 63.5x88.9 mm"),
        (("box", "Its size", "Stack"), "2,5cm", "write a point: 2.5cm"),
        (("backs", "The deck", "Colour"), "?", "or a code such as #c62828."),
        (("basics", "Its cards", "Size"), "pokr", "'pokr' is not a size. Did you mean 'poker'?"),
        (("basics", "Its cards", "Shape"), "star", "'star' is not a shape"),
        (("types", "Beast", "Colour"), "bleu", "Did you mean 'blue'?"),
        (("types", "Beast", "Name"), "place", "another type is called 'place'"),
        (("types", "Beast", "Name"), "x" * 101, "the limit is 100"),
        (("types", "Beast", "Text"), "x" * 20_001, "the limit is 20,000"),
        (("fonts", "Title", "Font"), "Fredokka", "Did you mean 'Fredoka'?"),
        (("icons", "{bone}", "Picture"), "bnoe.svg", "cannot find 'bnoe.svg'"),
        (("icons", "{bone}", "Name"), "a,b", "would print as it is typed"),
        (("icons", "{bone}", "Tint"), "shiny", "'shiny' is not a colour"),
        (("backs", "The deck", "Layout"), "emblim", "Did you mean 'emblem'?"),
        (("tokens", "Coin", "Copies"), "many", "'many' is not a count"),
        (("reference", "Aid", "Tables"), "prices", "there is no table called 'prices'"),
        (("box", "Its size", "Stack"), "thick", "'thick' is not a length"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_what_pnp_would_reject_is_refused_in_its_words(game, refused, place, value, words):
    form = game("icons: {bone: bone.svg}\ntokens: [{name: Coin}]\nreference: [{name: Aid}]\nbox: true\n")
    before = manifest()
    with pytest.raises(refused) as refusal:
        form.set(*place, value)
    assert words in str(refusal.value)
    assert manifest() == before


def test_a_fault_that_was_there_does_not_stop_other_edits_or_its_own_mending(game):
    form = game("size: pokr\n")
    form.set("basics", "The game", "Version", "2")
    form.set("basics", "Its cards", "Size", "poker")
    assert manifest() == DECK + "size: poker\nversion: 2\n"


def test_an_edit_that_has_waited_does_not_replace_a_newer_value(game, refused):
    tab = game("version: 3\n").tab
    with pytest.raises(refused, match="changed elsewhere, to '3'"):
        tab.act("game/set", section="basics", keys=["version"], value="2", was="1")


def test_a_type_shows_the_colour_that_pnp_chose_until_it_is_given_one(game):
    form = game("")
    colour = form.control("types", "Beast", "Colour")
    assert (colour["value"], colour["hint"]) == ("", "Chosen by pnp")
    look = form.group("types", "Beast")["thumbnails"]
    form.set("types", "Beast", "Colour", colour["placeholder"])
    assert form.group("types", "Beast")["thumbnails"] == look
    form.set("types", "Beast", "Colour", "pink")
    assert form.group("types", "Beast")["thumbnails"] != look


def test_short_forms_grow_only_when_they_must(game):
    form = game("icons:\n  bone: bone.svg\nbox: true\ntokens: {name: Coin}\n")
    form.set("icons", "{bone}", "Tint", "text")
    form.set("fonts", "Title", "Font", "Fredoka")
    form.set("box", "Its size", "Sleeved", "true")
    form.tab.act("game/add-token")
    form.set("tokens", "Coin", "Text on the back", "5")
    form.set("tokens", "Coin", "Text on the back", "")
    data = yaml.safe_load(manifest())
    assert data["icons"] == {"bone": {"file": "bone.svg", "tint": "text"}}
    assert (data["fonts"], data["box"]) == ({"title": "Fredoka"}, {"sleeved": True})
    assert data["tokens"] == [{"name": "Coin"}, {"name": "Token", "count": 10, "border": "goldenrod"}]
    form.set("fonts", "Title", "Font", "")
    assert "fonts" not in manifest()


def test_a_type_takes_each_form_of_back_and_gives_it_up_again(game):
    form = game()
    before, deck_back = manifest(), form.group("backs", "The deck")["thumbnails"]
    looks = []
    for shape, value in [("designed", ""), ("picture", "bone.svg"), ("card", "oak"), ("blank", "")]:
        form.tab.act("game/back", card_type="Beast", form=shape, value=value)
        group = form.group("backs", "Beast")
        assert group["form"] == shape
        looks.append(group["thumbnails"][0]["picture"])
    assert len({*looks, deck_back[0]["picture"]}) == 5
    assert form.group("backs", "The deck")["thumbnails"][0]["picture"] == deck_back[0]["picture"]
    form.tab.act("game/back", card_type="Beast", form="inherited")
    assert manifest() == before


def test_an_icon_that_a_card_uses_is_not_removed(game, refused):
    form = game()
    with pytest.raises(
        refused, match=r"Wolf \(deck.yaml:3\) would have an error: there is no icon called 'bone'"
    ):
        form.remove("icons", "{bone}")
    before = manifest()
    form.tab.act("game/add-icon", picture="bone.svg")
    assert manifest() == before + "  bone-2: bone.svg\n"
    form.remove("icons", "{bone-2}")
    assert manifest() == before


def test_renaming_reaches_every_file_and_is_one_step_to_undo(form, new_project, put, text_files, pnp):
    new_project()
    put("rulebook.md", "Gain an {Acorn}, not \\{acorn}.\r\n\r\n::: texts creature\r\n")
    before, game = text_files(), form()
    game.set("icons", "{acorn}", "Name", "oak nut")
    game.set("types", "Creature", "Name", "Wild animal")
    after = text_files()
    assert after["rulebook.md"] == b"Gain an {oak nut}, not \\{acorn}.\r\n\r\n::: texts Wild animal\r\n"
    assert after["rules.yaml"] == before["rules.yaml"].replace(b"Creature", b"Wild animal")
    cards = before["cards.csv"].replace(b"{acorn}", b"{oak nut}").replace(b",Creature,", b",Wild animal,")
    assert after["cards.csv"] == cards
    assert pnp("lint", "--json").problems == []
    game.tab.act("undo")
    game.tab.act("undo")
    assert text_files() == before


def test_a_name_that_a_workbook_uses_is_left_alone(form, put, picture, refused, text_files):
    book = Workbook()
    for row in (["Name", "Type", "Text"], ["Wolf", "Beast", "Gain {bone}"]):
        book.active.append(row)
    book.save("cards.xlsx")
    picture("bone.svg")
    put("deck.yaml", "name: Forest\ncards: cards.xlsx\nicons: {bone: bone.svg}\n")
    before, game = text_files(), form()
    with pytest.raises(refused, match=r"cards\.xlsx is a workbook"):
        game.set("types", "Beast", "Name", "Animal")
    with pytest.raises(refused, match=r"cards\.xlsx.*no icon called 'bone'"):
        game.set("icons", "{bone}", "Name", "treat")
    assert text_files() == before


def test_a_json_manifest_stays_json(form, put, picture):
    picture("bone.svg")
    put("deck.json", json.dumps({"name": "Forest", "cards": [{"name": "Wolf", "type": "Beast"}]}, indent=2))
    game = form("deck.json")
    game.set("types", "Beast", "Colour", "#123456")
    game.set("types", "Beast", "Name", "Animal")
    game.tab.act("game/add-icon", picture="bone.svg")
    game.tab.act("game/add-box")
    game.tab.act("game/add-table", name="prices")
    game.tab.act(
        "game/put-cells",
        table="prices",
        row=-1,
        column=0,
        block=[["Item", "Cost"], ["Axe", "3"]],
        was="Column 1",
    )
    assert json.loads(Path("deck.json").read_bytes()) == {
        "name": "Forest",
        "cards": [{"name": "Wolf", "type": "Animal"}],
        "types": {"Animal": {"border": "#123456"}},
        "icons": {"bone": "bone.svg"},
        "box": True,
        "tables": {"prices": [{"Item": "Axe", "Cost": 3}]},
    }


@pytest.mark.parametrize("shipped_game", ["tollkeepers", "doggos"])
def test_every_control_of_a_shipped_game_saves_its_own_value_unchanged(
    form, new_project, text_files, shipped_game
):
    new_project("--from", shipped_game)
    before, game, tried = text_files(), form(), 0
    for section in ("basics", "types", "fonts", "icons", "backs", "reference", "tokens", "box"):
        for group in game.tab.view("game/form", section=section)["groups"][:1]:
            for control in group["controls"]:
                if control["name"] and control["value"] and control["kind"] not in ("choice", "switch"):
                    value = control["value"]
                    game.tab.act("game/set", section=section, keys=control["keys"], value=value, was=value)
                    tried += 1
    assert tried > 15
    assert text_files() == before


def painted(form, section, title):
    """Return the names of a group's pictures, which are the same if they look the same."""
    keys = form.group(section, title)["keys"]
    return [each["picture"] for each in form.tab.view("game/form", section=section, chosen=keys)["pictures"]]


BADGES = """\
elements:
  - rect: {fill: "{{ border }}"}
  - image: {src: "{{ icon(type) }}", when: has_icon(type), box: {x: 5mm, y: 5mm, width: 9mm, height: 9mm}}
  - text: {value: Fierce, when: "type == 'Beast'", box: {x: 5mm, y: 30mm, width: 40mm, height: 9mm}}
"""


@pytest.mark.parametrize("name", ["Wild animal", "Tooth & 'claw'"])
def test_a_renamed_type_keeps_its_icon_colour_and_elements(game, put, text_files, name):
    put("layouts/badges.yaml", BADGES)
    form = game("layout: badges\nicons: {beast: bone.svg, bone: bone.svg}\n")
    files, pictures = text_files(), painted(form, "types", "Beast") + painted(form, "types", "Place")
    form.set("types", "Beast", "Name", name)
    assert painted(form, "types", name) + painted(form, "types", "Place") == pictures
    form.tab.act("undo")
    assert text_files() == files


def test_a_new_name_that_would_take_something_off_a_card_is_refused(game, put, refused, text_files):
    put("layouts/badges.yaml", BADGES.replace("type == 'Beast'", "(type | upper) == 'BEAST'"))
    form = game("layout: badges\nicons: {beast: bone.svg, bone: bone.svg}\n")
    before = text_files()
    with pytest.raises(refused, match=r"Wolf would lose a picture, which layouts.badges\.yaml:3 draws"):
        form.set("icons", "{beast}", "Name", "paw")
    with pytest.raises(refused, match=r"Wolf would lose a text, which layouts.badges\.yaml:4 draws"):
        form.set("types", "Beast", "Name", "Animal")
    assert text_files() == before


def test_a_table_cannot_have_a_name_that_no_card_could_ask_for(game, refused):
    with pytest.raises(refused, match="Leave out the comma"):
        game().tab.act("game/add-table", name="Prices, in gold")


def test_the_box_takes_a_playing_time_and_a_place_for_the_tokens(game):
    forms = game("format: 2\nicons: {bone: bone.svg}\ntokens: [{name: Coin}]\nbox: true\n")
    forms.set("box", "The box", "Playing time", "20")
    forms.set("box", "Its size", "Token box", "inside")
    written = yaml.safe_load(manifest())
    assert (str(written["box"]["playing_time"]), written["token_box"]) == ("20", "inside")
