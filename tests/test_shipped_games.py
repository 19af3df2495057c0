"""Both games, from their manifests to their PDFs."""

import math
import os
import shutil
import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from pnp import build_deck, load_deck
from pnp.documents.rulebook import rulebook_pages
from pnp.documents.sheets import impose_copies
from pnp.faces.digest import digest
from pnp.games.tollkeepers.pieces import HOME, STATES, WALKING
from pnp.imposition.booklet import half_of
from pnp.model.colour import WHITE
from pnp.model.face import Picture, Text, marks, paragraphs_on
from pnp.model.pieces import copies_of
from pnp.model.units import MM, PAPER_SIZES
from pnp.project.paths import shipped
from tests.measure import Pdf
from tests.stages import check_deck

GAMES = {"tollkeepers": (17, 64), "doggos": (30, 55)}


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return load_deck(request.param)


@pytest.fixture(scope="module")
def files(game, tmp_path_factory):
    return build_deck(game, tmp_path_factory.mktemp("output")).files


def test_they_pass_strict_lint_with_the_rulebooks_counts(pnp):
    for name, counts in GAMES.items():
        outcome = pnp("lint", name, "--strict", "--json")
        assert (outcome.status, (outcome.deck["distinct"], outcome.deck["total"])) == (0, counts)


def test_all_that_they_declare_is_built(game, files):
    tokens = ["tokens-a4.pdf", "token-box-a4.pdf"] * bool(game.tokens)
    assert sorted(path.name for path in files) == sorted(
        ["cards-a4.pdf", "rulebook-a4.pdf", "box-a4.pdf", *tokens]
    )


def test_every_copy_is_on_the_sheets_by_name(game, files, program):
    found = subprocess.check_output([program("pdftotext"), "-raw", files[0], "-"], encoding="utf-8")
    titles = [line.strip() for page in found.split("\f")[::2] for line in page.splitlines()]
    # The ribbon of a Food card says Food too.
    faces = titles[: titles.index(game.reference[0].name)]
    assert all(faces.count(card.name) == card.count * (1 + (card.name == card.type)) for card in game.cards)
    assert all(card.name in titles for card in game.reference)


def test_the_pdfs_are_well_formed_with_every_font_embedded(files, program):
    for path in files:
        check = subprocess.run([program("qpdf"), "--check", path], capture_output=True, check=False)
        assert (check.returncode, check.stderr) == (0, b"")
        fonts = subprocess.run([program("pdffonts"), path], capture_output=True, text=True, check=True)
        rows = [line.split() for line in fonts.stdout.splitlines()[2:]]
        assert rows and not fonts.stderr and all(row[-5:-2] == ["yes"] * 3 for row in rows)


def test_the_same_input_gives_the_same_bytes_anywhere(game, files):
    shutil.copytree(game.path.parent, "elsewhere")
    environment = {**os.environ, "PYTHONHASHSEED": "123", "TZ": "Asia/Tokyo"}
    subprocess.run(
        [sys.executable, "-m", "pnp", "build", "elsewhere"], env=environment, check=True, capture_output=True
    )
    assert [Path("output", game.slug, path.name).read_bytes() == path.read_bytes() for path in files] == [
        True
    ] * len(files)


def test_no_card_shares_a_cut_with_another_back(game):
    checked = check_deck(game)
    imposed = impose_copies(copies_of(checked.laid_out.card_pieces), checked.settings)
    # No more than they would take if they shared every cut.
    assert len(imposed.sheets) == math.ceil(len(imposed.copies) / 9)
    for sheet in imposed.sheets:
        placed = [
            (imposed.copies[copy], slot.box) for copy, slot in zip(sheet.copies, sheet.slots, strict=True)
        ]
        for (piece, box), (other, its_box) in permutations(placed, 2):
            if piece.card.role == "card" and digest(piece.back) != digest(other.back):
                assert not box.grown(5.9 * MM).overlap(its_box)


def test_each_card_has_its_own_picture_and_rules_of_8pt_or_more(game):
    pictures = set()
    for piece in check_deck(game).laid_out.of_kind("card"):
        drawn = [mark.item for mark in marks(piece.face.items)]
        pictures.add(
            max(
                (item for item in drawn if isinstance(item, Picture)), key=lambda item: item.box.width
            ).art.key
        )
        assert min(item.size for item in drawn if isinstance(item, Text) and item.text != "draft") >= 8
    assert len(pictures) == game.distinct + sum(len(card.value("more_art").items) for card in game.cards)


def test_the_twenty_food_have_ten_pictures_and_one_text():
    food = [piece for piece in check_deck(load_deck("doggos")).laid_out.pieces if piece.card.name == "Food"]
    assert sorted(Counter(digest(piece.face) for piece in copies_of(food)).values()) == [2] * 10
    texts = {
        tuple(mark.item.text for mark in marks(piece.face.items) if isinstance(mark.item, Text))
        for piece in food
    }
    assert len(texts) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_doggos_rulebook_leaves_no_page_to_its_credits_alone(language, paper):
    checked = check_deck(load_deck("doggos", language=language))
    pages, _ = rulebook_pages(checked.laid_out, checked.project, checked.layout.assets, PAPER_SIZES[paper])
    # Pandamonium is the last card that it lists.
    assert "Pandamonium" in [mark.item.text for mark in marks(pages[-1].items) if isinstance(mark.item, Text)]


def test_doggos_in_german_passes_strict_lint_and_says_who_translated_it(pnp):
    assert pnp("lint", "doggos", "--strict", "--language", "de").status == 0
    deck = load_deck("doggos", language="de")
    assert "model-translated" in " ".join(deck.credits)
    # The rules know a Dog Catcher by its name.
    catchers = [card.shown("name") for card in deck.cards if "Dog Catcher" in card.name]
    assert len(catchers) == 3 and all("Hundefänger" in name for name in catchers)


def test_one_edit_of_the_realms_changes_the_faces_and_the_reference_card(pnp):
    shutil.copytree(shipped() / "decks" / "tollkeepers", "mine")
    manifest = Path("mine/deck.yaml")
    manifest.write_text(manifest.read_text("utf-8").replace("Realm: Woods", "Realm: Glades"), "utf-8")
    assert pnp("build", "mine").status == 0
    words = Pdf("output/tollkeepers/cards-a4.pdf").text
    # 8 Wood, 3 Hunter, 3 Rabbit, 2 Boar, and the table's row
    assert (words.count("Glades"), words.count("Woods")) == (17, 0)


def test_a_tollkeepers_face_names_what_answers_it():
    words = {
        piece.card.name: " ".join(
            mark.item.text for mark in marks(piece.face.items) if isinstance(mark.item, Text)
        )
        for piece in check_deck(load_deck("tollkeepers")).laid_out.of_kind("card")
    }
    assert "If you cannot walk" in words["Street"]
    assert "Paid off with Doc" in words["Flea"] and "Pays off Poop" in words["Sack"]
    assert "Follows Hunter, Poop, Flea" in words["Boar"] and "2 × Wood" in words["Boar"]


def test_the_tollkeepers_reference_cards_leave_no_action_out_and_explain_their_marks():
    checked = check_deck(load_deck("tollkeepers"))
    sides = [side for piece in checked.laid_out.of_kind("reference") for side in (piece.face, piece.back)]
    texts = [" ".join(" ".join(paragraphs_on(side)).split()) for side in sides]
    actions = [row["action"].text for row in checked.deck.tables["actions"].rows]
    rules = ["2 × Street", "only if you cannot save it", "highest score wins", "5 cards", "no extra points"]
    rules += ["unless it is defended", "pair of Walkers that its Beast names", "12 cards or more"]
    assert len(actions) == 12
    assert [words for words in (*actions, *rules) if words not in " ".join(texts)] == []
    assert all("Our ruling" in text for text in texts if "You need access" in text or "No passing" in text)
    assert sum("Our ruling" in text for text in texts) == 7


def test_tollkeepers_has_a_marker_for_each_state_and_seals_for_each_player():
    deck = load_deck("tollkeepers")
    markers = [token for token in deck.tokens if token.type == "Marker"]
    names = {token.name for token in markers} | {token.back["name"].text for token in markers[:3]}
    assert {name.upper() for name in names} == {*STATES, HOME, "ROUND 2", "DRAW +1"} - {WALKING}
    seals = [token for token in deck.tokens if token.type == "Seal"]
    assert len({seal.get("art") for seal in seals}) == len({seal.get("border") for seal in seals}) == 6


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_no_table_of_the_tollkeepers_rulebook_is_split(language, paper):
    checked = check_deck(load_deck("tollkeepers", language=language))
    pages, findings = rulebook_pages(
        checked.laid_out, checked.project, checked.layout.assets, PAPER_SIZES[paper]
    )
    # Headings are the only white words of 9pt but the page's number, and a table repeats them if it runs on.
    texts = [mark.item for page in pages for mark in marks(page.items) if not mark.clips]
    headings = [text for text in texts if isinstance(text, Text) and (text.size, text.colour) == (9, WHITE)]
    assert findings == []
    assert len(headings) - len(pages) == sum(len(table.columns) for table in checked.deck.tables.values())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_tollkeepers_booklet_fills_three_sheets_with_no_blank_page(language, paper):
    checked = check_deck(load_deck("tollkeepers", language=language))
    half = half_of(PAPER_SIZES[paper])
    pages, findings = rulebook_pages(checked.laid_out, checked.project, checked.layout.assets, half)
    assert (len(pages), findings) == (12, [])
