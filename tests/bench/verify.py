"""Checks that a tool's output holds the workload's cards: `python -m tests.bench.verify CSV FOLDER`.

Squib's PDF has no text to search, so cards are known by their border colours, which every tool shows.
It is a process of its own because a child's peak memory starts from its parent's.
"""

import csv
import json
import sys
from collections import Counter
from functools import cache
from itertools import groupby
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageColor

MM = 72 / 25.4


def main(cards, out):
    with cards.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    colours = {ImageColor.getrgb(row["colour"]): row["colour"] for row in rows}

    @cache
    def known(pixel):
        return next(
            (
                name
                for rgb, name in colours.items()
                if max(abs(a - b) for a, b in zip(rgb, pixel, strict=False)) < 6
            ),
            None,
        )

    if saved := [path for path in out.rglob("tts/*.json") if not path.name.startswith(".")]:
        [deck] = json.loads(saved[0].read_text("utf-8"))["ObjectStates"]
        assert sorted(card["Nickname"] for card in deck["ContainedObjects"]) == sorted(
            row["title"] for row in rows
        )
    elif pngs := sorted(out.rglob("*.png")):
        seen = Counter()
        for path in pngs:
            with Image.open(path) as image:
                assert max(abs(image.width - 825), abs(image.height - 1125)) <= 2, (path, image.size)
                seen[known(image.crop((20, 20, 21, 21)).convert("RGB").getpixel((0, 0)))] += 1
        # pnp also writes the one back.
        assert seen.pop(None, 0) <= 1 and seen == Counter(row["colour"] for row in rows), seen
    else:
        [path] = out.rglob("*.pdf")
        pages = list(pdfium.PdfDocument(path))
        borders = [colour for page in pages for colour in borders_on(page, known)]
        assert borders == [row["colour"] for row in rows], f"{len(borders)} cards, or the wrong ones"
        words = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
        assert not words.strip() or all(row["title"] in words for row in rows)


def borders_on(page, known):
    """Yield each card's colour, from lines across the sheet's three rows that pass below the cards' text."""
    image = page.render(2 / MM).to_pil().convert("RGB")
    for row in range(3):
        line = (known(image.getpixel((x, int(2 * (88 + 88.9 * row))))) for x in range(image.width))
        runs = [(colour, len(list(pixels)) / 2) for colour, pixels in groupby(line)]
        for (left, _), (_, millimetres), (right, _) in zip(runs, runs[1:], runs[2:], strict=False):
            if 55 < millimetres < 60 and left == right:
                yield left


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
