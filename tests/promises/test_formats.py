"""What users stored with a release opens, whole, in every later one. The samples are never edited."""

import json
import math
import re
import shutil
from pathlib import Path

import pytest
import yaml
from pytest import approx

from tests.measure import RED, Pdf
from tests.promises.looks import differences, looks_of
from tests.promises.surface import promised

FORMATS = Path(__file__).parents[1] / "formats"
FORMAT_1 = FORMATS / "1"
PROJECT = FORMAT_1 / "project"
#: Each has the printed.yaml that its release wrote, and these have its cards.json and looks.json too.
#: `1/more-keys` has the keys of format 1 that 1.0.0 lacks; the others of that format are of 1.0.0.
MEASURED = (
    *("1/settings", "1/keys", "1/starter", "1/more-keys"),
    *("2/keys", "2/settings", "2/components", "2/editions"),
)
RECORDED = (*MEASURED, "1/tollkeepers", "1/doggos")
#: The specimens that would be errors without their setting.
INDISPENSABLE = ("rect-colours", "polygon-points", "repeat-for", "repeat-as")


def test_a_project_of_format_1_reads_the_same(pnp):
    cards = pnp("cards", PROJECT, "--json").deck["cards"]
    assert [(card["id"], card["type"], card["count"], card["fields"]["cost"]) for card in cards] == [
        ("spark", "Spell", 3, "2"),
        ("sun", "", 1, "0"),
        ("moon", "", 0, "0"),
        ("blaze", "Spell", 2, "3"),
        ("frost", "Spell", 1, "0"),
    ]


def test_and_prints_the_same(pnp):
    outcome = pnp("build", PROJECT, "--json")
    assert outcome.problems == []
    cards, tokens, rulebook, box = map(Pdf, outcome.deck["files"])
    fronts, backs, *_ = cards
    assert fronts.text.count("SPARK Gain 007 Fire First 4") == 3 and "FROST Ice First 0" in fronts.text
    assert (
        cards.text.count("Schools") == 2
        and "Frozen Sample 1.10" in fronts.text
        and "short edge" in fronts.text
    )
    assert "NIGHT" in backs.text and (fronts.width, fronts.height) == approx((279.4, 215.9), abs=0.01)
    # A pip of 4 mm for each point of cost: 3 x 2 + 2 x 3
    assert fronts.area_of(RED) == approx(12 * math.pi * 4, rel=0.08)
    assert len(tokens) == 2 and "Collect" in rulebook.text and "A frozen box" in box.text


def stored(sample, name):
    return json.loads((FORMATS / sample / name).read_text("utf-8"))


@pytest.mark.parametrize("sample", RECORDED)
def test_nothing_that_the_release_printed_needs_reprinting(pnp, sample):
    built = pnp("build", FORMATS / sample, "--changed", "--json")
    assert (built.status, built.deck["reprint"], built.deck["take_out"], built.deck["files"]) == (
        0,
        [],
        [],
        [],
    )


@pytest.mark.parametrize("sample", MEASURED)
def test_the_cards_are_those_that_the_release_read(pnp, sample):
    cards, released = pnp("cards", FORMATS / sample, "--json").deck["cards"], stored(sample, "cards.json")
    assert [{name: card[name] for name in released[0]} for card in cards] == released


@pytest.mark.parametrize("sample", MEASURED)
def test_the_pages_look_as_the_release_made_them(pnp, sample):
    assert pnp("build", FORMATS / sample).status == 0
    changed = {
        f"{name}, page {number}": found
        for name, pages in stored(sample, "looks.json").items()
        for number, pair in enumerate(
            zip(looks_of(Path("output", Path(sample).name, name)), pages, strict=True), 1
        )
        if (found := differences(*pair))
    }
    assert changed == {}


def test_an_edition_in_another_language_keeps_its_words_and_its_record(pnp):
    asked = ("build", FORMATS / "2/editions", "--edition", "ashes", "--language", "de", "--json")
    built = pnp(*asked)
    assert built.problems == []
    assert Pdf(built.deck["files"][0]).text.count("Glut Verbrenne eine Karte. Kosten 2 Zauber") == 3
    assert pnp(*asked, "--changed").deck["reprint"] == []


def test_a_printer_offset_that_the_release_saved_still_holds(pnp, monkeypatch):
    monkeypatch.setenv("PNP_SETTINGS", str(FORMAT_1 / "printer"))
    assert pnp("calibrate", "--json").deck["offset"] == "1.5,-2"


def test_the_samples_use_every_key_that_is_promised():
    samples = ("settings", "keys", "more-keys", "components", "editions")
    files = [path for sample in samples for path in FORMATS.glob(f"*/{sample}/**/*.yaml")]
    used = set(re.findall(r"(\w+):", "".join(path.read_text("utf-8") for path in files)))
    keys = [fact.rpartition(".")[2] for fact in promised() if re.fullmatch(r"file (deck|layout) \S+", fact)]
    assert len(keys) > 300
    assert {key.replace("color", "colour") for key in keys} - used == set()


def test_the_measurements_would_show_any_one_setting_switched_off(pnp):
    shutil.copytree(FORMAT_1 / "settings", "settings")
    specimens = Path("settings/layouts/specimens.yaml")
    layout = yaml.safe_load(specimens.read_text("utf-8"))
    for element in layout["elements"]:
        _switch_off(element)
    specimens.write_text(yaml.safe_dump(layout), "utf-8")
    # Without min_size one text overflows, and without wrap one row does.
    manifest = Path("settings/deck.yaml")
    manifest.write_bytes(manifest.read_bytes().replace(b"ignore: [", b"ignore: [text-overflow, no-room, "))
    [pages] = stored("1/settings", "looks.json").values()
    now = looks_of(pnp("build", "settings", "--json").deck["files"][0])
    cards = stored("1/settings", "cards.json")
    alike = [card["id"] for card, *pair in zip(cards, now, pages, strict=True) if not differences(*pair)]
    assert alike == ["extends", "expressions", *INDISPENSABLE]


def _switch_off(element):
    """Take from each specimen the setting that its id names."""
    [settings] = element.values()
    if not isinstance(settings, dict):
        return
    for child in settings.get("children", ()):
        _switch_off(child)
    name = settings.get("id", "-").split("-")[1]
    if name in ("stops", "angle", "radial"):
        del settings["fill"][name]
    elif name and settings["id"] not in INDISPENSABLE:
        del settings[name]
