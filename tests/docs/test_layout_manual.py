"""The layout manual says what layouts accept, and its examples are what its pictures show."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from PIL import Image, ImageChops, ImageStat

from docs.layout_pictures import LAYOUT_IMAGES, PAGES, checked, draw, examples
from pnp.layout.element import STRUCTURAL, Element
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.elements.shapes import Blend
from pnp.layout.inheritance import LayoutFile
from pnp.project.schema import settings_of

EXAMPLES = examples()
MANUAL = "\n".join(path.read_text("utf-8") for path in PAGES)


def listed_under(*headings):
    """Return the names in the first column of the tables under the headings that match."""
    sections = re.findall(rf"^#+ (?:{'|'.join(headings)})\n(.*?)(?=^#|\Z)", MANUAL, re.MULTILINE | re.DOTALL)
    cells = re.findall(r"^\| ([^|]+) \|", "".join(sections), re.MULTILINE)
    return sorted(re.findall(r"`(\w+)`", " ".join(cells)))


@pytest.mark.parametrize("kind", ELEMENTS)
def test_the_settings_that_are_listed_for_an_element_are_those_that_it_accepts(kind):
    own = rf"Settings of [^\n]*`{kind}`[^\n]*"
    if issubclass(cls := ELEMENTS[kind], Element):
        assert listed_under(own, "Settings of every element") == sorted([*settings_of(cls), *STRUCTURAL])
    else:
        assert listed_under(own) == sorted(settings_of(cls))


def test_so_are_those_of_a_gradient_and_of_a_whole_file():
    assert listed_under("Settings of a gradient") == sorted(settings_of(Blend))
    assert listed_under("The keys of a layout file") == sorted(settings_of(LayoutFile))


def test_each_element_and_each_setting_is_in_an_example():
    def keys_in(data):
        if isinstance(data, dict):
            return set(data).union(*map(keys_in, data.values()))
        return set().union(*map(keys_in, data)) if isinstance(data, list) else set()

    shown = keys_in([yaml.safe_load(example.layout) for example in EXAMPLES.values()])
    settings = {name for cls in (*ELEMENTS.values(), Blend) for name in settings_of(cls)}
    assert {*ELEMENTS, *STRUCTURAL, *settings} - shown == set()


def test_the_json_schema_accepts_each_example(pnp):
    validator = Draft202012Validator(json.loads(pnp("schema", "layout").stdout))
    layouts = {name: yaml.safe_load(example.layout) for name, example in EXAMPLES.items()}
    assert [name for name, layout in layouts.items() if not validator.is_valid(layout)] == []


def test_every_example_has_a_picture_and_every_picture_an_example():
    assert len(re.findall(r"```yaml\n(?!# deck\.yaml)", MANUAL)) == len(EXAMPLES)
    assert {path.stem for path in LAYOUT_IMAGES.iterdir()} == set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_has_no_findings_and_looks_like_its_picture(name, tmp_path):
    deck = checked(EXAMPLES[name], tmp_path)
    # Neither note is about a layout, and the second depends on the computer.
    assert [each for each in deck.findings if each.code not in ("totals-unchecked", "svg-as-pixels")] == []
    draw(deck, tmp_path / "drawn.png")
    with Image.open(tmp_path / "drawn.png") as new, Image.open(LAYOUT_IMAGES / f"{name}.png") as kept:
        assert new.size == kept.size
        assert ImageStat.Stat(ImageChops.difference(new.convert("L"), kept.convert("L"))).mean[0] < 2
