import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from pnp import load_deck
from pnp.documents.rulebook import rulebook_pages
from pnp.model.units import PAPER_SIZES
from pnp.pdf.document import pdf_bytes
from tests.measure import BLUE, GREEN, MAGENTA, RED, Pdf
from tests.samples import saved, square
from tests.stages import check_deck

CARDS = [
    {"name": "Wolf", "type": "Beast", "count": 3, "border": RED, "text": "Eat a **sheep**.", "draft": True},
    {"name": "Bear, Brown", "type": "Beast", "count": 2, "border": GREEN, "text": "Sleep."},
    {"name": "Sheep", "type": "Stock", "count": 7, "border": MAGENTA},
    {"name": "Dodo", "type": "Beast", "count": 0},
    {"name": "Twin", "type": "Stock", "border": "black"},
    {"name": "Twin", "type": "Stock", "border": "black"},
]
SETTINGS = {
    "tables": {"scores": [{"For": "A flock", "Points": "+5"}, {"For": ["Wolf", "Bear"]}]},
    "reference": [{"name": "Aid", "count": 2}],
    "tokens": [{"name": "Coin", "count": 30}],
    "icons": {"gem": "gem.svg"},
}


@pytest.fixture
def rules(pnp, deck, put):
    """Write a rulebook, and run a command."""

    def run(text, *command, **settings):
        put("gem.svg", square(BLUE))
        put("rulebook.md", text)
        deck(CARDS, **SETTINGS | settings)
        return pnp(*(command or ["lint"]), "--json")

    return run


@pytest.fixture
def book(rules):
    def run(text, paper="a4", **settings):
        outcome = rules(text, "build", "--paper", paper, **settings)
        assert (outcome.status, outcome.codes) == (0, []), outcome.stdout
        return Pdf(outcome.deck["files"][-1])

    return run


def test_every_kind_of_markdown_is_printed(book):
    pdf = book(r"""
        <!-- secret -->
        # Big *Game*

        Plain **bold** and `co*de{x}`, 2 * 3 &amp; \{gem} at [our site](https://example.org) or <https://a.example>.
        One<br>two, [below](#later), [again][site].

        [site]: https://b.example

        3. Third
           - Inner
        4. Fourth

        > Called out

        ---

            indented code

        | Head | Other |
        |---|---|
        | cell | a \| b |
        """)
    assert pdf.path.name == "rulebook-a4.pdf"
    assert pdf.text == (
        "Big Game Plain bold and co*de{x}, 2 * 3 & {gem} at our site (https://example.org) or"
        " https://a.example. One two, below, again (https://b.example). 3 Third Inner 4 Fourth Called out"
        " indented code Head Other cell a | b Test 1"
    )
    assert pdf[0].find("Inner").left > pdf[0].find("Third").left + 3


def test_icons_and_pictures_are_drawn(book, put):
    put("art/my map.svg", square(GREEN))
    [page] = book("Take a {gem}.\n\nBefore ![The map](<my map.svg>) after.", "a5")
    assert page.box_of(BLUE).height == approx(10 * 25.4 / 72, abs=0.3)
    picture = page.box_of(GREEN)
    assert picture.width == approx(picture.height, abs=0.3)
    assert (
        page.find("Before").bottom
        < picture.top
        < picture.bottom
        < page.find("The map").top
        < page.find("after").top
    )


def test_the_title_band_takes_the_colour_of_the_backs_and_a_first_picture_is_the_cover(book, put):
    put("cover.svg", square(GREEN))
    [page] = book("![](cover.svg)\n\nText", back={"border": RED})
    assert page.box_of(RED).width == approx(210 - 2 * 16, abs=0.3)
    assert page.box_of(GREEN).centre[0] == approx(105, abs=0.3)
    assert page.text.startswith("Test Text")


def test_components_come_from_the_manifest(book):
    text = book("::: components").text
    for words in (
        "14 cards, 2 reference cards and 30 tokens",
        "5 × Beast",
        "9 × Stock",
        "2 × Reference",
        "30 × Coin",
    ):
        assert words in text


def test_tables_cards_and_texts_come_from_the_manifest(book):
    assert "For Points A flock +5 Wolf, Bear" in book("::: table Scores").text
    [page] = book("::: cards bear, brown, Wolf")
    assert page.box_of(GREEN).right < page.box_of(RED).left and page.box_of(MAGENTA) is None
    text = book("::: texts beast").text
    assert "Wolf ×3 draft Eat a sheep." in text and "Bear, Brown ×2 Sleep." in text and "Dodo" not in text


def test_a_scene_lays_cards_in_a_column_or_a_fan(book):
    [page] = book("::: scene\nWolf, Sheep")
    under, over = page.box_of(RED), page.box_of(MAGENTA)
    # At 40% it is 25.4 by 35.6 mm, and 16% of its height shows, or 30% of its width.
    assert (over.width, over.left - under.left, over.top - under.top) == approx((25.4, 0, 5.7), abs=0.6)
    [page] = book("::: scene\nWolf + Sheep")
    under, over = page.box_of(RED), page.box_of(MAGENTA)
    assert (over.left - under.left, over.top - under.top) == approx((7.6, 0), abs=0.6)


def test_a_scene_has_rows_of_captioned_groups_with_tokens_on_their_cards(book):
    tokens = [{"name": "Coin", "border": "black", "back": {"border": BLUE}}]
    [page] = book("::: scene\n**Was**: Wolf -> Is: Bear, Brown, Coin (back)\nLater: Sheep", tokens=tokens)
    wolf, bear, coin, sheep = map(page.box_of, (RED, GREEN, BLUE, MAGENTA))
    assert wolf.right < bear.left and bear.bottom < sheep.top and bear.holds(coin.centre)
    # 20 mm, enlarged by a quarter, on a card of 63.5 mm
    assert coin.width == approx(bear.width * 25 / 63.5, abs=0.6)
    was = page.find("Was")
    assert was.centre[0] == approx(wolf.centre[0], abs=0.6) and 0 < wolf.top - was.bottom < 3


def test_what_is_kept_together_is_in_one_column_up_to_the_next_heading(book):
    def columns(marker, rows):
        table = "| A |\n|-|\n| Top |\n" + "| b |\n" * rows + "| Foot |"
        [page] = book(f"## First\n\n{marker}\n\nLead.\n\n{table}\n\n## Second\n\nLast.")
        return [page.find(word).left > page.width / 2 for word in ("Lead", "Top", "Foot", "Last")]

    assert columns("", 20) == [False, False, True, True]
    assert columns("::: together", 20) == [False, False, False, True]
    assert columns("::: together", 50) == columns("", 50)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_long_matter_runs_on_with_nothing_lost_or_repeated(book, paper):
    words = iter(f"w{number}x" for number in range(9999))

    def some(count):
        return " ".join(next(words) for _ in range(count))

    rows = "".join(f"| {some(1)} | {some(3)} |\n" for _ in range(90))
    text = f"| Key | Value |\n|-|-|\n{rows}\n{some(700)}\n\n> {some(700)}\n\n1. {some(9)}\n   - {some(700)}"
    pdf = book(text, paper)
    assert re.findall(r"w\d+x", pdf.text) == re.findall(r"w\d+x", text)
    assert [page.text.split()[-1] for page in pdf] == [str(number + 1) for number in range(len(pdf))]
    assert pdf[1].text.startswith("Key Value w")


def test_no_heading_ends_a_page(book):
    pdf = book(
        "".join(f"## Topic\n\n### Point\n\n{'Word ' * (20 + n * 17 % 90)}\n\n" for n in range(50)), "a5"
    )
    assert len(pdf) > 8 and {page.text.split()[-3] for page in pdf} == {"Word"}


def test_a_long_address_is_broken_to_fit(book):
    assert book("x" * 200).text.count("x") == 200


def test_paper_too_small_to_read_gets_an_a5_rulebook(book):
    assert book("Text", "80x110mm", tokens=[]).path.name == "rulebook-a5.pdf"


@pytest.mark.parametrize(
    ("text", "code", "line", "said"),
    [
        ("::: tabel scores", "bad-directive", 1, "Did you mean 'table'?"),
        ("::: table", "bad-directive", 1, "needs a name"),
        ("::: components now", "bad-directive", 1, "takes nothing"),
        ("Text\n::: components", "bad-directive", 2, "blank line"),
        ("::: table score", "unknown-table", 1, "'scores'"),
        ("::: cards Sheep, Wolff", "unknown-card", 1, "'Wolf'"),
        ("::: cards Dodo", "unknown-card", 1, "count of 0"),
        ("::: cards Twin", "ambiguous-name", 1, "id"),
        ("::: scene", "bad-directive", 1, "nothing to show"),
        ("::: scene Wolf", "bad-directive", 1, "straight under"),
        ("::: scene\nWolf\nFlock: Sheep + Shep", "unknown-card", 3, "'Sheep'"),
        ("::: scene\nWolf | | Sheep", "bad-directive", 2, "name is missing"),
        ("::: scene\nWolf\n{gen}: Sheep", "missing-icon", 3, "'gem'"),
        ("::: scene\n" + "Wolf | " * 30 + "Wolf", "no-room", 1, "too small"),
        ("::: scene\n" + "Wolf, " * 101, "limit-exceeded", 1, "100"),
        ("::: scene\n" + "w" * 90 + ": Wolf", "text-overflow", 2, "caption"),
        ("::: together now", "bad-directive", 1, "takes nothing"),
        ("::: texts Beasts", "unknown-name", 1, "'Beast'"),
        ("One\n**two**  \nthree {gen}", "missing-icon", 3, "'gem'"),
        ("| A |\n|-|\n| b |\n| {gen} |", "missing-icon", 4, "'gem'"),
        ("Text\n![](lost.png)", "missing-art", 2, "lost.png"),
        ("![](https://example.org/a.png)", "outside-project", 1, "offline"),
        ("Text \ue000", "missing-glyph", 1, "U+E000"),
        ("| A |\n|-|\n| b | c |", "text-lost", 3, "'c'"),
        ("| A |\n|-|\n| " + "word " * 2000 + "|", "no-room", 1, "too tall"),
        ("é" * 200, "text-overflow", 1, "wide"),
        (">" * 60 + " deep", "limit-exceeded", 1, "nested"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_its_line_in_lint_and_stops_the_build(pnp, rules, text, code, line, said):
    [finding] = rules(f"# Title\n\n{text}\n").problems
    assert (finding["code"], finding["file"], finding["line"]) == (code, "rulebook.md", line + 2)
    assert said in finding["message"]
    assert pnp("build").status == 1 and not Path("output").exists()


@pytest.mark.parametrize(
    "text", ["<div>Hello</div>", "Say <b>this", "![a](my map.png)", "[Note]: unused", "## A ![b](gem.svg)"]
)
def test_what_markdown_would_lose_or_garble_is_a_warning(rules, text):
    outcome = rules(f"Text\n\n{text}\n")
    assert (outcome.status, outcome.codes, outcome.problems[0]["line"]) == (0, ["markdown-unsupported"], 3)


def test_near_misses_pass(rules):
    assert (
        rules(
            "\\::: table x\n\n`::: cards`\n\n1 < 2 \\<b> [x]\n\n| A |\n|-|\n| b | |\n\n-\n\n>\n\n##\n"
        ).codes
        == []
    )


def test_a_picture_outside_the_project_is_refused(pnp, put):
    put("secret.svg", square(RED))
    put("game/deck.yaml", {"name": "Test", "cards": [{"name": "One"}]})
    put("game/rulebook.md", "![](../secret.svg)")
    assert pnp("lint", "game", "--json").codes == ["outside-project"]


def test_a_small_bitmap_stays_sharp_or_warns(rules, put):
    put("fine.png", saved(Image.new("RGB", (300, 300))))
    put("coarse.png", saved(Image.new("RGB", (50, 50))))
    assert rules("![](fine.png)").codes == []
    assert rules("![](coarse.png)").codes == ["low-resolution"]


def test_its_findings_can_be_silenced(rules):
    assert rules("{gen}", "build", lint={"ignore": ["missing-icon"]}).status == 0


def test_a_fault_that_only_the_chosen_paper_has_stops_the_build(rules):
    text = "| A |\n|-|\n| " + "word " * 500 + "|"
    assert rules(text).codes == []
    assert rules(text, "build", "--paper", "105x148mm").codes == ["no-room"]
    assert not list(Path().rglob("*.pdf"))


def test_a_deck_with_no_rulebook_or_box_imports_nothing_for_them(deck):
    deck()
    code = "import pnp, sys; pnp.build_deck(pnp.load_deck('.')); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "pnp.commands.printouts" in modules
    assert not {"markdown_it", "pnp.pages.flow", "pnp.documents.box_panels"} & set(modules)


@pytest.mark.parametrize("game", ["doggos", "tollkeepers"])
def test_the_shipped_rulebooks_are_clean_and_always_the_same(game):
    findings, pdfs = [], []
    for checked in (check_deck(load_deck(game)) for _ in range(2)):
        assets = checked.layout.assets
        pages, found = rulebook_pages(checked.laid_out, checked.project, assets, PAPER_SIZES["letter"])
        findings += found
        pdfs.append(pdf_bytes(pages, game, 300))
    assert findings == [] and pdfs[0] == pdfs[1]
