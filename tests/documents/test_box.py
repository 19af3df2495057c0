from pathlib import Path

import pytest
from pytest import approx

from tests.measure import BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW, Pdf
from tests.samples import square

CARDS = [{"name": "One", "count": 50}]
COLOURS = {"front": RED, "back": GREEN, "left": BLUE, "right": YELLOW, "lid": MAGENTA, "base": CYAN}


@pytest.fixture
def box(pnp, deck):
    def run(cards=CARDS, box=True, options="", **settings):
        deck(cards, box=box, **settings)
        outcome = pnp("build", "--json", *options.split())
        assert (outcome.status, outcome.codes) == (0, []), outcome.stdout
        [page] = Pdf(outcome.deck["files"][-1])
        return page

    return run


@pytest.fixture
def coloured(put):
    rects = [
        {"rect": {"box": "bleed", "fill": fill, "when": f"panel == '{name}'"}}
        for name, fill in COLOURS.items()
    ]
    put("layouts/box.yaml", {"elements": rects})


@pytest.mark.parametrize(
    ("settings", "width", "height", "depth"),
    [
        (True, 63.5, 88.9, 52 * 0.33),
        ({"thickness": "0.2mm"}, 63.5, 88.9, 52 * 0.2),
        ({"sleeved": True}, 66.5, 91.9, 52 * 0.6),
        ({"sleeved": True, "thickness": "0.5mm", "stack": "12mm"}, 66.5, 91.9, 12),
    ],
)
def test_the_printed_panels_fit_the_cards_and_reference_cards(box, coloured, settings, width, height, depth):
    page = box(box=settings, reference=[{"name": "Aid", "count": 2}], tokens=[{"name": "Coin", "count": 9}])
    front, lid, base = (page.box_of(COLOURS[name]) for name in ("front", "lid", "base"))
    y = front.centre[1]
    assert page.colour_at(front.centre[0], y) == (255, 0, 0)
    # Each panel is 1.5 mm larger than the stack, and has 3 mm of bleed where it has no neighbour.
    assert base.top - lid.bottom == approx(height + 1.5, abs=0.3)
    assert lid.height == approx(depth + 1.5 + 3, abs=0.3)
    assert page.box_of(YELLOW).left - page.box_of(BLUE).right == approx(width + 1.5, abs=0.3)


@pytest.mark.parametrize(
    ("settings", "depth"),
    [(True, 50 * 0.66), ({"sleeved": True, "stack": "12mm"}, 12), ({"thickness": "0.4mm"}, 50 * 0.4)],
)
def test_folded_cards_are_twice_as_thick_unless_they_were_measured(box, coloured, settings, depth):
    page = box(box=settings, options="--backs fold")
    assert page.box_of(MAGENTA).height == approx(depth + 1.5 + 3, abs=0.3)


def test_the_base_has_a_slot_and_the_back_a_catch_in_format_2_alone(box, coloured):
    for number, locks in ((1, False), (2, True)):
        page = box(box={"border": "black"}, format=number)
        base, back = page.box_of(CYAN), page.box_of(GREEN)
        # The base's fold is 18 mm below the front. The slot is 18.6 x 0.8 mm, and the catch 10 mm long.
        bottom = page.box_of(RED).bottom
        slot = [page.colour_at(base.centre[0] + x, bottom + 18.4) for x in (-8.5, 0, 8.5)]
        assert (slot == [(255, 255, 255)] * 3) == locks
        assert (page.colour_at(back.centre[0], bottom + 8) == (0, 0, 0)) == locks
        assert ("Push the catch" in page.text) == locks


@pytest.mark.parametrize(
    ("stated", "language", "printed"),
    [("Half an hour", "en", "Half an hour"), (20, "en", "20 min"), ("15-20", "de", "15-20 Min.")],
)
def test_it_gives_the_playing_time(box, stated, language, printed):
    assert printed in box(box={"playing_time": stated}, format=2, language=language).text


def test_a_format_1_layout_gets_its_own_playing_time_as_it_was_typed(box, put):
    put("layouts/box.yaml", {"elements": [{"text": {"value": "{{ playing_time }} turns", "box": "safe"}}]})
    assert "20 turns" in box(box={"playing_time": 20}, format=1).text


def test_a_format_1_layout_that_adds_a_playing_time_to_ours_shows_it_once(box, put):
    time = {
        "text": {"value": "{{ playing_time }}", "when": "panel == 'back'", "box": "safe", "colour": "white"}
    }
    put("layouts/timed.yaml", {"extends": "box", "elements": [time]})
    assert box(box={"playing_time": "Ages", "layout": "timed"}, format=1).text.count("Ages") == 1


@pytest.mark.parametrize(("number", "is_told"), [(1, True), (2, False)])
def test_a_build_says_how_to_get_a_base_that_locks(pnp, deck, number, is_told):
    deck(CARDS, box=True, format=number)
    assert ("pnp upgrade" in pnp("build").text) == is_told


def test_a_playing_time_that_the_layout_would_leave_off_is_an_error(lint, coloured):
    [finding] = lint(CARDS, box={"playing_time": 20}).problems
    assert finding["code"] == "unknown-key" and "'playing_time'" in finding["message"]


def test_no_bleed_lies_on_another_panel(box, coloured):
    page = box()
    # The front has a neighbour on every side.
    assert page.area_of(RED) == approx(65 * 90.4, rel=0.01)


def test_cuts_are_solid_and_folds_are_dashed(box, put):
    put("layouts/box.yaml", {"elements": [{"rect": {"box": "bleed", "fill": "white"}}]})
    page = box(box={"border": "white"})
    # The net is 65 + 65 + 18 + 18 + 10 mm wide, in the middle of the page.
    left, middle = (page.width - 176) / 2, int(page.height / 2 * 12)

    def inked(x):
        strip = page.pixels[middle - 400 : middle + 400, int(x * 12) - 3 : int(x * 12) + 4]
        return (strip.min(axis=(1, 2)) < 200).mean()

    assert inked(left) == 1
    assert inked(left + 18) == approx(0.4, abs=0.1)
    assert all(words in page.text for words in ("Cut", "Fold", "Glue", "65 x 90.4 x 18 mm", "50 mm"))


def test_true_alone_gives_a_box_like_the_backs(box, put):
    put("logo.svg", square(YELLOW))
    page = box(back={"border": BLUE, "art": "logo.svg"})
    assert page.area_of(BLUE) > 65 * 90 and page.area_of(YELLOW) > 40 * 40
    assert page.text.count("Test") == 6 + 1 and "50 cards" in page.text
    assert box(box={"emblem": "none"}, back={"border": BLUE, "art": "logo.svg"}).box_of(YELLOW) is None


def test_its_fields_are_printed(box, put):
    put("cover.svg", square(MAGENTA))
    page = box(box={"name": "Deluxe", "subtitle": "Ages 8 up", "text": "Great fun.", "art": "cover.svg"})
    assert all(words in page.text for words in ("Deluxe", "Ages 8 up", "Great fun."))
    assert page.area_of(MAGENTA) > 40 * 40


def test_landscape_cards_get_a_landscape_front(box):
    words = box(box={"subtitle": "Ages 8 up"}, orientation="landscape").find("Ages 8 up")
    assert words.height > words.width


@pytest.mark.parametrize("size", ["mini-us", "square", "tarot", "88x63mm", "30mm"])
@pytest.mark.parametrize("count", [1, 40])
def test_the_default_layout_suits_any_deck(lint, put, size, count):
    put("art.svg", square(YELLOW))
    cards = [{"name": "A", "count": count, "art": "art.svg"}]
    back = {"layout": "base", "art": "art.svg"}
    outcome = lint(cards, box=True, size=size, layout="base", name="The Long Way: Home Again", back=back)
    # The art of the face and of the back is there for the box alone: `base` shows neither.
    assert outcome.codes == ["unprinted-field"] * 2


@pytest.mark.parametrize(
    ("count", "paper", "files", "said"),
    [
        (50, "a5", ["cards-a5.pdf", "box-a4.pdf"], "186 x 157 mm"),
        (200, "letter", ["cards-letter.pdf", "box-tabloid.pdf"], "drawn for tabloid"),
        (600, "a3", ["cards-a3.pdf"], "--paper 549x520mm"),
        (200, "a3", ["cards-a3.pdf", "box-a3.pdf"], None),
    ],
)
def test_a_box_that_does_not_fit_says_which_paper_would_do(pnp, deck, count, paper, files, said):
    deck([{"name": "One", "count": count}], box=True)
    outcome = pnp("build", "--json", "--paper", paper)
    assert (outcome.status, [Path(file).name for file in outcome.deck["files"]]) == (0, files)
    assert outcome.codes == (["box-too-large"] if said else [])
    assert not said or said in outcome.problems[0]["message"]


@pytest.mark.parametrize(
    ("options", "settings", "most"),
    [
        # 210 mm, less margins of 10, a front of 90.4 and tongues of 20, leaves lid and base 44.8 each.
        ("--backs fold", {}, 43),
        ("--backs fold --paper letter", {}, 46),
        # The tokens' box takes 6 mm, and its walls.
        ("--backs fold", {"token_box": "inside", "tokens": [{"name": "Coin"}]}, 36),
    ],
)
def test_it_says_how_high_a_pile_would_fit_the_paper(pnp, deck, options, settings, most):
    def findings(box):
        deck([{"name": "One", "count": 80}], box=box, format=2, **settings)
        return pnp("lint", "--json", *options.split()).problems

    [finding] = findings(True)
    assert "folded cards, which is taken to be 53 mm" in finding["message"]
    assert finding["message"].endswith(f"box: {{stack: {most}mm}}")
    assert [len(findings({"stack": f"{stack}mm"})) for stack in (most, most + 1)] == [0, 1]


def test_no_thinner_pile_is_suggested_where_none_would_fit(pnp, deck):
    deck(CARDS, box=True, size="tarot")
    [finding] = pnp("lint", "--json", "--paper", "a5").problems
    assert finding["code"] == "box-too-large" and "stack" not in finding["message"]


def test_a_box_that_the_deck_has_outgrown_is_removed(pnp, deck):
    for count, boxes in ((50, ["box-a4.pdf"]), (200, ["box-a3.pdf"])):
        deck([{"name": "One", "count": count}], box=True)
        pnp("build")
        assert [path.name for path in Path("output/test").glob("box-*")] == boxes


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"art": "lost.png"}, "missing-art"),
        ({"text": "word " * 900}, "text-overflow"),
        ({"border": "bleu"}, "bad-value"),
        ({"orientation": "sideways"}, "bad-value"),
        ({"sleved": True}, "unknown-key"),
        ({"layout": "lost"}, "missing-layout"),
    ],
)
def test_a_fault_shows_in_lint_and_stops_the_build(pnp, lint, settings, code):
    outcome = lint(CARDS, box=settings)
    assert (outcome.codes, outcome.problems[0]["file"], outcome.problems[0]["line"]) == (
        [code],
        "deck.yaml",
        3,
    )
    assert pnp("build").status == 1 and not Path("output").exists()


def test_panels_are_checked_for_print_and_can_be_silenced(lint, put):
    put(
        "layouts/mine.yaml",
        {"elements": [{"text": {"value": "{{ players }}", "box": "safe", "size": "4pt"}}]},
    )
    settings = {"layout": "mine", "players": "2 to 4"}
    assert lint(CARDS, box=settings).codes == ["text-too-small"]
    assert lint(CARDS, box=settings, lint={"ignore": ["text-too-small"]}).codes == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["doggos", "tollkeepers"])
def test_the_shipped_games_fit_in_a_box_on_home_paper(pnp, game, paper):
    outcome = pnp("build", game, "--json", "--paper", paper)
    assert outcome.codes == [] and outcome.deck["files"][-1].endswith(f"box-{paper}.pdf")


def test_a_card_s_missing_art_is_not_blamed_on_the_box_too(lint):
    [finding] = lint([{"name": "Fox", "art": "gone.svg"}], box=True).problems
    assert (finding["code"], finding["card_ids"]) == ("missing-art", ["fox"])
