"""The benchmark's seeded deck: unique poker cards, each with a title, a picture, thirty words and a number.

The pictures are 20 SVG drawings, or 20 photographs of 1200 x 900; in the painted list, each card has a PNG of
that size to itself. A short list is the start of a long one.
"""

import csv
import math
import random
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

TYPES = {"Attack": "#b03a2e", "Defence": "#21618c", "Spell": "#6c3483", "Item": "#b9770e", "Ally": "#1e8449"}
ADJECTIVES = [
    "Ancient",
    "Bitter",
    "Clever",
    "Dark",
    "Eager",
    "Frozen",
    "Gilded",
    "Hollow",
    "Iron",
    "Jade",
    "Keen",
    "Lost",
]
NOUNS = [
    "Archer",
    "Beacon",
    "Crown",
    "Dagger",
    "Ember",
    "Forge",
    "Golem",
    "Harbor",
    "Idol",
    "Knight",
    "Lantern",
    "Mask",
]
KEYWORDS = ["Ambush", "Guard", "Swift", "Exhaust", "Reveal", "Scout", "Rally", "Pierce"]
WORDS = [
    "draw",
    "discard",
    "a",
    "the",
    "card",
    "cards",
    "from",
    "your",
    "deck",
    "hand",
    "each",
    "opponent",
    "may",
    "then",
    "gain",
    "lose",
    "one",
    "two",
    "three",
    "until",
    "end",
    "of",
    "turn",
    "when",
    "this",
    "enters",
    "play",
    "target",
    "ally",
    "return",
    "top",
    "shuffle",
    "pay",
    "if",
    "you",
    "do",
    "choose",
    "another",
    "damage",
]
ART_COUNT = 20


def colour(rng):
    return tuple(rng.randrange(30, 230) for _ in range(3))


def hex_colour(rng):
    return "#" + bytes(colour(rng)).hex()


def svg_icon(rng):
    """A gradient disc, 30 closed paths of 8 cubic curves, and 10 circles (about 10 kB)."""
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300" viewBox="0 0 400 300">',
        f'<defs><linearGradient id="g"><stop offset="0" stop-color="{hex_colour(rng)}"/>'
        f'<stop offset="1" stop-color="{hex_colour(rng)}"/></linearGradient></defs>',
        '<circle cx="200" cy="150" r="145" fill="url(#g)"/>',
    ]
    for _ in range(30):
        x, y = rng.uniform(70, 330), rng.uniform(60, 240)
        points = []
        for step in range(24):
            radius, angle = rng.uniform(15, 50), step * math.tau / 24
            points.append(f"{x + radius * math.cos(angle):.1f},{y + radius * math.sin(angle):.1f}")
        path = f"M{points[0]} C" + " ".join(points[1:] + points[:1]) + "Z"
        parts.append(f'<path d="{path}" fill="{hex_colour(rng)}" stroke="#222" stroke-width="1.5"/>')
    for _ in range(10):
        parts.append(
            f'<circle cx="{rng.randrange(40, 360)}" cy="{rng.randrange(40, 260)}" '
            f'r="{rng.randrange(4, 14)}" fill="{hex_colour(rng)}"/>'
        )
    return "\n".join([*parts, "</svg>"])


def picture(rng):
    """Soft shapes plus grain, so it compresses about as badly as a painting."""
    size = (1200, 900)
    image = Image.new("RGB", size, colour(rng))
    draw = ImageDraw.Draw(image)
    for _ in range(120):
        x, y, r = rng.randrange(1200), rng.randrange(900), rng.randrange(15, 170)
        draw.ellipse((x - r, y - r, x + r, y + r), fill=colour(rng))
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).convert("RGB")
    return Image.blend(image.filter(ImageFilter.GaussianBlur(3)), grain, 0.06)


def write_coin(art):
    (art / "coin.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">'
        '<circle cx="32" cy="32" r="29" fill="#f1c40f" stroke="#7d6608" stroke-width="5"/></svg>',
        "utf-8",
    )
    coin = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(coin).ellipse((1, 1, 62, 62), fill="#f1c40f", outline="#7d6608", width=5)
    coin.save(art / "coin.png")


def card(rng, number):
    words = [rng.choice(WORDS) for _ in range(28)]
    words.insert(rng.randrange(4, 24), "{coin}")
    kind = list(TYPES)[(number - 1) % len(TYPES)]
    art = rng.randrange(ART_COUNT)
    return {
        "number": number,
        "type": kind,
        "colour": TYPES[kind],
        "title": f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {number}",
        "svg": f"art/icon_{art:02}.svg",
        "picture": f"art/pic_{art:02}.jpg",
        "text": f"**{rng.choice(KEYWORDS)} {rng.randrange(1, 6)}:** {' '.join(words)}.",
    }


def painted_card(rng, folder, number):
    """Its picture shares no row of pixels with another's."""
    row, own = card(rng, number), f"art/own_{number:04}.png"
    with Image.open(folder / row["picture"].replace(".jpg", ".png")) as shared:
        ImageChops.offset(shared, number, 0).save(folder / own, compress_level=1)
    return row | {"picture": own}


def write_list(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0].keys())
        writer.writeheader()
        writer.writerows(rows)


def write_workload(folder, counts, painted=0, seed=7):
    art = folder / "art"
    art.mkdir(parents=True, exist_ok=True)
    rng = random.Random(seed)
    for index in range(ART_COUNT):
        (art / f"icon_{index:02}.svg").write_text(svg_icon(rng), "utf-8")
        image = picture(rng)
        image.save(art / f"pic_{index:02}.jpg", quality=90)
        # Squib cannot read JPEG.
        image.save(art / f"pic_{index:02}.png")
    write_coin(art)
    for count in counts:
        rng = random.Random(seed)
        write_list(folder / f"cards_{count}.csv", [card(rng, number) for number in range(1, count + 1)])
    if painted:
        rows = [painted_card(rng, folder, number) for number in range(1, painted + 1)]
        write_list(folder / f"painted_{painted}.csv", rows)


if __name__ == "__main__":
    write_workload(Path(sys.argv[1]), (100, 1000, 10_000), painted=200)
