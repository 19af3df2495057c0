"""Checks that a tool's output holds the workload's cards: `python -m tests.bench.verify CSV FOLDER`.

Squib's PDF has no text to search, so cards are known by their border colours, which every tool shows.
It is a process of its own because a child's peak memory starts from its parent's.
"""

import csv
import json
import sys
from collections import Counter
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageColor

MM = 72 / 25.4


def main(cards, out):
    with cards.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    colours = {ImageColor.getrgb(row["colour"]): row["colour"] for row in rows}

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
        borders = [colour for page in pages for colour in map(known, border_pixels(page)) if colour]
        assert borders == [row["colour"] for row in rows], f"{len(borders)} cards, or the wrong ones"
        words = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
        assert not words.strip() or all(row["title"] in words for row in rows)


def border_pixels(page):
    """Return a pixel from the left border of each of a sheet's nine slots."""
    image = page.render(2 / MM).to_pil().convert("RGB")
    slots = [(9.75 + 63.5 * column + 2.5, 60 + 88.9 * row) for row in range(3) for column in range(3)]
    pixels = [image.getpixel((int(2 * x), int(2 * y))) for x, y in slots]
    rights = [image.getpixel((int(2 * (x + 60.2)), int(2 * y))) for x, y in slots]
    # A card has the same colour on its right; a neighbour's bleed does not.
    return [
        left
        for left, right in zip(pixels, rights, strict=True)
        if max(abs(a - b) for a, b in zip(left, right, strict=True)) < 6
    ]


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
