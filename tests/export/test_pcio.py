"""A room for playingcards.io, read back from its zip."""

import random
import zipfile
from pathlib import Path

import pytest
from pytest import approx

from pnp import ExportOptions, export_deck, load_deck
from tests.export.conftest import colour_of, contents, numbered, shade, spot_of
from tests.export.rooms import Room

BLUE, RED, GREEN = "#0000ff", "#ff0000", "#00aa00"
ROOM = Path("output/test/pcio/test.pcio")


def own(name, border=RED, **fields):
    return {"name": name, "layout": "own", "border": border, **fields}


def backed(colour):
    return {"layout": "own", "border": colour}


@pytest.fixture
def room(export):
    def run(cards=({"name": "One"},), *options, **settings):
        export("pcio", cards, "--dpi", "20", *options, format=2, **settings)
        made = Room(ROOM)
        made.check_nothing_overlaps()
        return made

    return run


def test_each_copy_has_its_own_face_and_back_in_the_order_of_the_list(room):
    cards = [{**card, "count": number % 4} for number, card in enumerate(numbered(14))]
    cards[5]["back"] = backed(GREEN)
    cards[6]["back"] = {"card": "card-1"}
    made = room(cards)
    backs = {5: GREEN, 6: shade(1)}
    pile = made.pile(made.holder("Draw pile"))
    assert [(colour_of(made.face(copy)), colour_of(made.back(copy))) for copy in pile] == [
        (shade(number), backs.get(number, BLUE)) for number in range(14) for _ in range(number % 4)
    ]
    assert pile == made.of_type("card")[::-1]
    assert not any(copy["faceup"] for copy in pile)
    # 10 faces and 2 backs, each stored once
    assert len([name for name in made.files if name.startswith("userassets/")]) == 12


def test_a_room_has_a_hand_and_a_poker_card_of_the_usual_size(room):
    made = room()
    [hand], [card] = made.of_type("hand"), made.of_type("card")
    assert (hand["id"], hand["height"], made.files["schemaVersion"]) == ("hand", 180, b"8")
    # 63.5 / 88.9 of 160
    assert made.box(card).size == (114, 160)


def test_each_pile_can_be_shuffled_alone_and_has_a_place_for_discards(room):
    made = room(
        [*numbered(2, pile="Events"), own("Gem", pile="Loot", size="mini")],
        reference=[own("Aid", GREEN, count=3)],
    )
    holders = made.of_type("holder")
    assert [(each["label"], each["hasShuffleButton"], len(made.pile(each))) for each in holders] == [
        ("Events", True, 2),
        ("Discards", False, 0),
        ("Loot", True, 1),
        ("Discards", False, 0),
        ("Reference", False, 3),
    ]
    for holder in holders:
        assert all(made.by_id[copy["deck"]]["parent"] == holder["id"] for copy in made.pile(holder))
    assert all(copy["faceup"] for copy in made.pile(made.holder("Reference")))


def test_tokens_standees_and_score_sheets_are_pieces_with_both_sides(room):
    made = room(
        tokens=[own("Coin", count=3, size="40mm", back=backed(GREEN))],
        standees=[own("Knight", shade(1), count=2)],
        pads=[own("Scores", shade(2))],
    )
    pieces = made.of_type("piece")
    assert sorted((colour_of(made.face(each)), colour_of(made.back(each))) for each in pieces) == sorted(
        [(RED, GREEN)] * 3 + [(shade(1), shade(1))] * 2 + [(shade(2), shade(2))]
    )
    assert all(each["faceup"] and made.by_id[each["deck"]]["collectionType"] == "pieces" for each in pieces)


def test_tokens_of_one_pile_lie_face_down_to_be_shuffled(room):
    made = room(
        tokens=[own(f"Prize {n}", shade(n), pile="Bag", size="40mm", back=backed(GREEN)) for n in (1, 2)]
    )
    bag = made.holder("Bag")
    assert bag["hasShuffleButton"]
    assert [(colour_of(made.face(each)), each["faceup"]) for each in made.pile(bag)] == [
        (shade(1), False),
        (shade(2), False),
    ]


def test_a_shaped_piece_is_clear_outside_its_cut_even_among_jpegs(room):
    storm = own("Storm", shape="hex", size="60mm", orientation="landscape")
    made = room([{"name": "One"}], "--format", "jpeg", tokens=[storm])
    [card], [token] = made.of_type("card"), made.of_type("piece")
    picture = made.face(token)
    assert (made.face(card).format, picture.format) == ("JPEG", "PNG")
    # Its points lie left and right, so its top edge is flat.
    assert picture.width > picture.height
    assert [picture.getpixel(at)[3] for at in ((1, 1), (picture.width // 3, 1))] == [0, 255]


def test_a_pile_of_landscape_cards_is_turned_to_be_read(room):
    wide = {"orientation": "landscape"}
    made = room([own("Wide", pile="A", **wide), own("Odd", pile="B", **wide), own("Tall", pile="B")])
    [turned], [odd, tall] = made.pile(made.holder("A")), made.pile(made.holder("B"))
    assert (made.box(turned).size, spot_of(made.face(turned))) == ((160, 114), "top left")
    assert made.back(turned).size == made.face(turned).size == (70, 50)
    assert [spot_of(made.face(each)) for each in (odd, tall)] == ["top right", "top left"]


def test_boards_stay_put_and_keep_their_size_beside_the_cards(room):
    made = room(
        boards=[
            own("Mat", GREEN, size="160x60mm", count=2),
            own("Map", size="600x500mm"),
            own("Seasons", shade(1), size="200x100mm", back=backed(shade(2))),
            own("Tile", shade(3), size="60mm", count=2),
        ]
    )
    boards = made.of_type("board")
    assert [colour_of(made.picture(each["boardImage"])) for each in boards] == [RED, GREEN, GREEN]
    [card] = made.of_type("card")
    assert made.box(card).height < 160
    assert boards[0]["height"] / made.box(card).height == approx(500 / 88.9, rel=0.01)
    assert [
        (colour_of(made.back(each)), made.by_id[each["deck"]].get("allowPlayerMove", True))
        for each in made.of_type("piece")
    ] == [(shade(2), False), (shade(3), True), (shade(3), True)]


@pytest.mark.parametrize("sides", [4, 6, 20])
def test_each_die_has_every_face(room, sides):
    faces = [{"border": shade(number % 5)} for number in range(sides)]
    made = room(dice=[own("Battle", count=2, size="60mm", faces=faces)])
    dice = made.of_type("dice")
    assert [list(map(colour_of, made.faces(die))) for die in dice] == [[each["border"] for each in faces]] * 2
    for die in dice:
        collection = made.by_id[die["deck"]]
        assert collection["collectionType"] == "dice"
        assert "image" in collection["cardTypes"][die["diceValue"]]


def test_numbered_copies_each_have_their_own_face(room):
    fill = "{{ '#ff0000' if pnp.copy == 1 else '#00aa00' }}"
    elements = [{"rect": {"box": "bleed", "fill": fill}}]
    made = room([{"name": "Ticket", "count": 2}], elements=elements, dice=[own("D", count=2, faces="1..6")])
    assert [colour_of(made.face(each)) for each in made.pile(made.holder("Draw pile"))] == [RED, GREEN]
    assert [len(made.faces(die)) for die in made.of_type("dice")] == [6, 6]


def test_names_stay_text_and_no_file_is_called_after_one(room):
    names = ["../../etc", '狼 "<b>" \\ x', "__proto__", "7"]
    made = room([own(name.replace("<", "\\<"), shade(n)) for n, name in enumerate(names)])
    [collection] = made.of_type("cardDeck")
    assert [each["label"] for each in collection["cardTypes"].values()] == names
    assert all(name.isascii() and ".." not in name for name in made.files)


def test_a_translated_room_has_its_names_in_that_language(room, pnp):
    room([{"name": "Wolf", "name.de": "Der Wolf"}], language="en")
    assert pnp("export", "pcio", "--dpi", "20", "--language", "de").status == 0
    made = Room("output/test-de/pcio/test-de.pcio")
    [collection] = made.of_type("cardDeck")
    assert [each["label"] for each in made.of_type("holder")] == ["Nachziehstapel", "Ablage"]
    assert [each["label"] for each in collection["cardTypes"].values()] == ["Der Wolf"]


def test_dividers_are_left_out_with_a_note(pnp, plain):
    plain([{"name": "One", "type": "A"}], format=2, dividers=[{"by": "type"}])
    outcome = pnp("export", "pcio", "--dpi", "20", "--json")
    assert "component-left-out" in [each["code"] for each in outcome.deck["findings"]]
    assert outcome.deck["files"] == [ROOM.as_posix()]
    assert Room(ROOM).of_type("piece") == []


@pytest.mark.parametrize("seed", range(6))
def test_nothing_overlaps_or_is_lost_in_any_game(room, seed):
    rng = random.Random(seed)

    def some(most, name, least_mm, most_mm, **fields):
        def size():
            return f"{rng.randint(least_mm, most_mm)}x{rng.randint(least_mm, most_mm)}mm"

        return [
            own(f"{name} {n}", size=size(), count=rng.randint(1, 3), **fields)
            for n in range(rng.randint(1, most))
        ]

    cards = [{**card, "pile": card["name"]} for card in some(12, "Card", 40, 120)]
    others = {"boards": some(3, "Board", 150, 450), "tokens": some(20, "Token", 12, 50, shape="square")}
    made = room(cards, **others, dice=[own("Die", count=rng.randint(1, 9), faces="1..6")])
    assert [len(made.of_type(kind)) for kind in ("card", "board", "piece")] == [
        sum(each["count"] for each in listed) for listed in (cards, *others.values())
    ]


def test_a_game_that_is_shrunk_far_gets_a_warning_and_one_too_large_is_refused(pnp, plain):
    plain([{"name": "One"}], format=2, boards=[own("Map", size="1200mm")])
    assert pnp("export", "pcio", "--dpi", "10", "--json").codes == ["table-shrunk"]
    before = contents("output")
    plain([{"name": "One"}], format=2, boards=[own("Map", size="3000mm")])
    refused = pnp("export", "pcio", "--dpi", "10", "--json")
    assert (refused.status, refused.codes, contents("output")) == (1, ["limit-exceeded"], before)


def test_no_picture_can_be_too_large_for_virtualtabletop(room):
    made = room([{"name": "One"}], "--dpi", "300", boards=[own("Map", size="500mm")])
    [board] = made.of_type("board")
    picture = made.picture(board["boardImage"])
    assert 1500 < picture.width == picture.height
    assert picture.width * picture.height * 4 < 10 * 2**20


def test_the_bytes_are_the_same_each_time_and_only_changed_cards_are_drawn(plain):
    def drawn(folder):
        counts = []
        options = ExportOptions(dpi=20, progress=lambda done, _: counts.append(done))
        export_deck(load_deck("."), "pcio", folder, options)
        return len(counts)

    plain(numbered(5))
    assert (drawn("kept"), drawn("kept")) == (6, 0)
    plain([*numbered(4), own("New")])
    assert (drawn("kept"), drawn("fresh")) == (1, 6)
    assert contents("kept") == contents("fresh")
    with zipfile.ZipFile("fresh/test/pcio/test.pcio") as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_room_drawn_from_its_widgets_shows_the_back_of_the_pile_and_the_board(room):
    made = room(boards=[own("Map", size="300mm")])
    table = made.drawn()
    middles = [tuple(map(int, made.box(each).centre)) for each in made.of_type("board", "card")]
    assert [table.getpixel(middle) for middle in middles] == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize(
    ("setup", "face_up"),
    [
        ("{move: {pile: Quiz}, to: Questions, face_up: true}", [True, False]),
        ("{move: all, to: Table, face_up: true}", [True, True]),
        ("{move: all, count: 1, to: Market, face_up: true}", [False, False]),
        ("{move: {pile: Loot}, to: Bag}, {move: all, to: Table, face_up: true}", [True, False]),
    ],
)
def test_a_pile_lies_face_up_if_the_set_up_lays_all_of_it_so(room, put, setup, face_up):
    put("rules.yaml", f"setup: [{setup}]")
    made = room([*numbered(2, pile="Quiz"), own("Gem", pile="Loot")])
    holders = [made.holder("Quiz"), made.holder("Loot")]
    assert [{copy["faceup"] for copy in made.pile(each)} for each in holders] == [{up} for up in face_up]
    # A holder's own button turns its pile face down, so one that only shuffles takes its place.
    assert [each["hasShuffleButton"] for each in holders] == [not up for up in face_up]
    steps = [each["clickRoutine"]["steps"][0]["branches"][0] for each in made.of_type("automationButton")]
    assert [(step["func"], step["args"]["holders"]["value"]) for step in steps] == [
        ("SHUFFLE_CARDS", [each["id"]]) for each, up in zip(holders, face_up, strict=True) if up
    ]


def test_a_quiz_keeps_its_answers_hidden_or_is_told_how_to(pnp):
    pnp("new", "quiz", "--template", "trivia")
    assert "back of its own" not in pnp("export", "pcio", "quiz", "--dpi", "20").stdout
    assert all(copy["faceup"] for copy in Room("output/quiz/pcio/quiz.pcio").of_type("card"))
    Path("quiz/rules.yaml").unlink()
    assert "face_up: true" in pnp("export", "pcio", "quiz", "--dpi", "20").stdout
