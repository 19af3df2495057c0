"""What docs/architecture.md says of adding things is all that it takes."""

import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

import pnp as package
from pnp.export import shop
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.project.paths import shipped
from tests.measure import RED


def example(language):
    page = (shipped() / "docs" / "architecture.md").read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture
def dot():
    """Run the page's example among the names of the file in which it would stand."""
    from pnp.layout.elements import shapes

    exec(example("python"), dict(vars(shapes)))
    yield
    del ELEMENTS["dot"]


def test_an_element_is_one_definition_with_one_drawing_function(dot, draw, pnp, deck):
    page = draw([{"dot": {"box": [10, 20, 30, 30], "colour": "{{ tone }}"}}], {"tone": "red"})
    assert page.box_of(RED) == approx((10, 20, 40, 50), abs=0.2)
    schema = json.loads(pnp("schema", "layout").stdout)
    assert "colour" in schema["$defs"]["elements"]["items"]["properties"]["dot"]["anyOf"][0]["properties"]
    assert pnp("printed").status == 0
    deck([{"name": "One", "tone": "blue"}], layout="own", size="60x80mm")
    assert len(pnp("build", "--changed", "--json").deck["reprint"]) == 1


def test_a_shop_is_one_data_file(pnp, deck, put, monkeypatch):
    monkeypatch.setattr(shop, "SHOPS", shutil.copytree(shop.SHOPS, Path("shops")))
    put("shops/acme.yaml", example("yaml"))
    deck([{"name": "Wolf", "count": 2}])
    assert re.search(r"acme +Images to upload to Acme Cards", pnp("export", "--help").stdout)
    files = pnp("export", "acme", "--json").deck["files"]
    assert files == [f"output/test/acme/{name}" for name in ("index.csv", "wolf-back.png", "wolf-x2.png")]
    with Image.open(files[-1]) as face:
        assert face.size == (816, 1110)
    assert package.export_deck(package.load_deck("."), "acme").ok
    deck(size="tarot")
    assert pnp("export", "acme", "--json").codes == ["size-not-sold"]
