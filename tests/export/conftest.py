"""Running an export, and reading what it wrote."""

import csv
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

#: A card in its border colour, with a black spot that shows which corner is its top left.
PLAIN = [
    {"rect": {"box": "bleed", "fill": "{{ border }}"}},
    {"rect": {"x": "4mm", "y": "4mm", "width": "6mm", "height": "6mm", "fill": "black"}},
]


def shade(number):
    """Return a colour that no other number under 10,000 has."""
    return f"#{50 + number % 50 * 4:02x}{50 + number // 50:02x}80"


def numbered(count, **fields):
    return [{"name": f"Card {number}", "border": shade(number), **fields} for number in range(count)]


def opened(path):
    with Image.open(path) as image:
        image.load()
    return image


def colour_of(image):
    return "#" + bytes(image.getpixel((image.width // 2, image.height // 2))[:3]).hex()


def spot_of(image):
    """Return the corner that the black spot of `PLAIN` is in."""
    rows, columns = np.nonzero(np.asarray(image)[..., :3].max(axis=2) < 20)
    vertical = "top" if rows.mean() < image.height / 2 else "bottom"
    return f"{vertical} {'left' if columns.mean() < image.width / 2 else 'right'}"


def index_of(folder):
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    """Return every file under a folder, hidden ones too."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def plain(deck):
    """Write a deck whose faces and backs are `PLAIN`."""

    def write(cards, **settings):
        return deck(cards, **{"elements": PLAIN, "back": {"layout": "own", "border": "#0000ff"}, **settings})

    return write


@pytest.fixture
def export(pnp, plain):
    """Write a plain deck, export it, and return the folder."""

    def run(target, cards, *options, **settings):
        plain(cards, **settings)
        outcome = pnp("export", target, "--json", *options)
        assert outcome.status == 0, outcome.stdout
        return Path("output/test", target)

    return run
