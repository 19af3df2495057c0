"""`pnp diff` tells of changes to how a game is played, and to all else that is on no card."""

from pathlib import Path

from tests.diff.test_diff import png, text
from tests.measure import Pdf

CARDS = [{"name": "Wolf", "set": "Base", "count": 9}, {"name": "Ash", "set": "Ashes", "count": 9}]
RULES = """
    players: {min: 2, max: 4}
    totals: {all: 18}
    setup:
      - {move: {set: Base}, to: Supply}
      - {deal: 2, from: Supply}
    engine: {name: doggos, settings: {hand_limit: 6}}
"""


def test_players_set_up_and_settings_are_compared(deck, put, keep, changes):
    deck(CARDS)
    put("rules.yaml", RULES)
    keep()
    put("rules.yaml", RULES.replace("max: 4", "max: 3").replace("deal: 2", "deal: 3").replace("6}", "7}"))
    assert changes() == [
        ("Test", "rules.players", "2 to 4", "2 to 3"),
        ("Test", "rules.hand_limit", "6", "7"),
        ("Test", "rules.setup", "deal 2, from Supply", "deal 3, from Supply"),
    ]
    assert "- The rules\n    players: 2 to 4 -> 2 to 3\n" in text()
    assert "deal 3, from Supply" in Pdf(Path("output/test/diff.pdf")).text


def test_totals_comments_and_the_order_of_keys_are_no_news(deck, put, keep, changes):
    deck(CARDS)
    put("rules.yaml", RULES)
    keep()
    tidied = RULES.replace("all: 18", "all: {min: 10}").replace(
        "{deal: 2, from: Supply}", "{from: Supply, deal: 2} # !"
    )
    put("rules.yaml", tidied)
    assert changes() == []


def test_a_rules_file_that_cannot_be_read_is_not_passed_over(pnp, deck, put, keep):
    deck(CARDS)
    put("rules.yaml", "players: [2")
    keep()
    assert pnp("diff", "old", "--json").status == 1
    put("rules.yaml", RULES)
    assert pnp("diff", "old", "--json").codes == ["old-version"]


def test_repainted_pictures_in_the_rulebook_and_on_the_box_are_named(deck, put, keep, changes):
    deck(CARDS, box={"art": "lid.png"})
    put("rulebook.md", "# Test\n\n- Lay it out so:\n\n  ![](table.png)\n\n![](same.png)\n")
    for name in ("lid", "table", "same"):
        put(f"art/{name}.png", png("red"))
    keep()
    for name in ("lid", "table"):
        put(f"art/{name}.png", png("blue"))
    assert [field for _, field, *_ in changes()] == ["box.lid.png", "rulebook.table.png"]
    assert "- The rulebook\n    The picture table.png looks different\n" in text()
    assert "The picture lid.png looks different" in Pdf(Path("output/test/diff.pdf")).text


def test_a_new_box_and_new_credits_are_changes(deck, keep, changes):
    deck(CARDS, format=2)
    keep()
    deck(CARDS, format=2, box=True, credits=["Art by A. Painter"])
    assert changes() == [("Test", "credits", "", "Art by A. Painter"), ("Test", "box.included", "", "yes")]


def test_the_whole_game_includes_what_its_editions_have_of_their_own(deck, put, keep, changes):
    def write(sets, number):
        put("ashes.md", f"# Ashes\n\nBurn {number}.\n")
        put("ashes.yaml", f"players: {number}")
        ashes = {"where": {"set": sets}, "rulebook": "ashes.md", "rules": "ashes.yaml"}
        deck(CARDS, format=2, editions={"base": {"where": {"set": "Base"}}, "ashes": ashes})

    put("rulebook.md", "# Test\n\nPlay.\n")
    write("Ashes", 2)
    keep()
    write(["Base", "Ashes"], 3)
    assert changes() == [
        ("ashes", "editions.ashes.where", "set=Ashes", "set=Ashes,Base"),
        ("ashes", "rules.ashes.players", "2", "3"),
        ("ashes", "rulebook.ashes.Ashes", "Burn 2.", "Burn 3."),
    ]
    assert "- The rulebook (ashes)" in text()
    assert changes("old", "--edition", "base") == []


def test_it_says_that_translations_were_not_compared(pnp, deck, keep):
    deck([{"name": "Wolf", "name.de": "Wolf"}], format=2)
    keep()
    deck([{"name": "Wolf", "name.de": "Isegrim"}], format=2)
    assert "add --language de" in pnp("diff", "old").stdout
    assert "--language" not in text() + pnp("diff", "old", "--language", "de").stdout


def test_a_new_section_is_not_told_under_the_heading_before_it(deck, put, keep, changes):
    deck(CARDS)
    put("rulebook.md", "## Set-up\n\nDeal.\n")
    keep()
    put("rulebook.md", "## Set-up\n\nDeal.\n\n## Winning\n\nScore.\n")
    assert changes() == [("Test", "rulebook", "", "## Winning\nScore.")]
