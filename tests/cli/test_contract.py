"""What scripts rely on: which decks are meant, the exit statuses and the JSON."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ONE_CARD = "name: {}\ncards: [{{name: A}}]"


def names(outcome):
    return [deck["name"] for deck in json.loads(outcome.stdout)["decks"]]


def test_with_no_deck_named_it_is_the_one_here_or_all_under_decks(pnp, put):
    assert (pnp("build").status, pnp("build", "--json").codes) == (1, ["missing-file"])
    put("decks/b/deck.yaml", ONE_CARD.format("Bee"))
    put("decks/a/deck.yaml", ONE_CARD.format("Ant"))
    assert names(pnp("build", "--json")) == ["Ant", "Bee"]
    put("deck.yaml", ONE_CARD.format("Here"))
    assert names(pnp("lint", "--json")) == ["Here"]
    assert names(pnp("lint", "decks/b", "a", "tollkeepers", "--json")) == ["Bee", "Ant", "Tollkeepers"]


def test_a_misspelt_game_gets_the_nearest_name(pnp):
    outcome = pnp("build", "tolkeepers")
    assert outcome.status == 1 and "'tollkeepers'" in outcome.stderr


def test_an_error_in_one_deck_writes_none(pnp, put):
    put("good.yaml", ONE_CARD.format("Good"))
    put("bad.yaml", "name: Bad\ncards: [{name: A, count: x}]")
    outcome = pnp("build", "good.yaml", "bad.yaml", "--json")
    assert (outcome.status, names(outcome), Path("output").exists()) == (1, ["Good", "Bad"], False)


def test_two_decks_with_one_slug_are_an_error(pnp, put):
    put("a.yaml", ONE_CARD.format("My Game"))
    put("b.yaml", ONE_CARD.format("my-game"))
    assert "error[duplicate-deck]" in pnp("build", "a.yaml", "b.yaml").stderr
    assert pnp("build", "a.yaml", "a.yaml").status == 0


@pytest.mark.parametrize(
    "option", ["--paper a44", "--backs both", "--bleed -1", "--offset 1", "--gap wide", "--papre a4"]
)
def test_wrong_usage_exits_with_2(pnp, deck, option):
    deck()
    assert pnp("build", *option.split()).status == 2


def test_json_is_one_object_also_on_an_error(pnp, deck):
    deck([{"name": "Flea", "count": 3}], reference=[{"name": "Aid"}], tokens=[{"name": "Bone"}])
    built = pnp("build", "-o", "out", "--json").deck
    assert (built["name"], built["distinct"], built["total"]) == ("Test", 1, 3)
    assert built["files"] == ["out/test/cards-a4.pdf", "out/test/tokens-a4.pdf"]
    deck([{"name": "Flea", "art": "gone.png"}, {"name": "Poop", "count": "many"}])
    outcome = pnp("build", "--json")
    found = [
        tuple(finding[name] for name in ("code", "severity", "file", "line", "card"))
        for finding in outcome.problems
    ]
    assert found == [
        ("missing-art", "error", "deck.yaml", 4, "Flea"),
        ("bad-count", "error", "deck.yaml", 6, "Poop"),
    ]
    assert (outcome.status, outcome.deck["files"], outcome.stderr) == (1, [], "")


def test_cards_shows_fields_totals_by_type_and_shares_of_piles(pnp, deck):
    deck(
        [
            {"name": "A", "type": "X", "count": 3, "Gold Cost": "007"},
            {"name": "B", "type": "Y"},
            {"name": "C", "type": "X", "pile": "Own"},
        ]
    )
    first = pnp("cards", "--json").deck["cards"][0]
    assert [first[name] for name in ("id", "name", "type", "count", "share")] == ["a", "A", "X", 3, 0.75]
    assert first["fields"]["Gold Cost"] == "007"
    lines = [line.split() for line in pnp("cards").stdout.splitlines()]
    assert (
        ["3", "A", "X", "75.0%"] in lines
        and ["1", "C", "X", "Own", "100.0%"] in lines
        and ["4", "X"] in lines
    )


def test_a_fault_of_our_own_is_a_message_too(pnp, deck, monkeypatch):
    monkeypatch.delenv("PNP_DEBUG")
    # As in a broken install.
    monkeypatch.setitem(sys.modules, "PIL", None)
    deck([{"name": "A", "border": "papayawhip"}])
    outcome = pnp("build", "--json")
    assert (outcome.status, outcome.codes) == (1, ["internal-error"])


def test_any_name_can_be_shown_in_a_windows_code_page(deck):
    deck([{"name": "火 \x1b[31m"}])
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    shown = subprocess.check_output([sys.executable, "-m", "pnp", "cards"], env=environment)
    assert b"\\u706b" in shown and b"\x1b" not in shown


def test_help_loads_nothing_but_click():
    script = (
        "import sys; from pnp.cli import pnp; pnp(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split()
    assert [
        name for name in loaded if name.startswith(("pnp.", "yaml", "PIL")) and not name.startswith("pnp.cli")
    ] == []


def test_expected_totals_may_be_any_json(pnp, deck, put):
    deck([{"name": "🔥", "count": 2}])
    put("totals.json", json.dumps({"name": {"🔥": 3}}, indent="\t"))
    assert pnp("lint", "--expect", "totals.json", "--json").codes == ["total-mismatch"]


def test_a_plain_build_imports_nothing_for_what_its_deck_lacks(deck):
    deck()
    code = "import sys; from pnp.cli import pnp\ntry: pnp(['build'])\nfinally: print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    modules = {name.removeprefix("pnp.") for name in printed.split()}
    assert "pdf.painter" in modules
    unused = {
        "text.tables",
        "text.arcs",
        "text.flowing",
        "layout.obstacles",
        "lint.qr_codes",
        "printed.record",
    }
    assert not modules & {*unused, "imposition.packing", "documents.cut_files"}
