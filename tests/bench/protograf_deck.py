"""The benchmark deck in protograf 0.6. Run in the workload's folder.

    CSV=cards_100.csv ART=svg|jpg MODE=pdf|png OUT=DIR python protograf_deck.py

Settings come from the environment because protograf parses the command line itself.
"""

import csv
import os
import re
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, image, rectangle, text

png = os.environ["MODE"] == "png"
Path(os.environ["OUT"]).mkdir(parents=True, exist_ok=True)
with Path(os.environ["CSV"]).open(encoding="utf-8") as file:
    rows = list(csv.DictReader(file))
for row in rows:
    bolded = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", row["text"])
    row["text"] = bolded.replace("{coin}", "|:art/coin.png 8:|")
    row["art"] = str(Path(row["svg" if os.environ["ART"] == "svg" else "picture"]).absolute())

bleed = 0.3175 if png else 0  # Its PNGs are cropped to the frame, so the frame holds the bleed.
width, height = 6.35 + 2 * bleed, 8.89 + 2 * bleed
Create(filename="deck.pdf", paper="A4", margin_left=0.97, margin_right=0.9, margin_top=1.5, margin_bottom=1.4)
Data(source=rows)
Deck(width=width, height=height, grid_marks=not png, stroke=None)
# A templated fill gives every card the first card's colour, hence one Card() a colour.
for colour in sorted({row["colour"] for row in rows}):
    numbers = [i + 1 for i, row in enumerate(rows) if row["colour"] == colour]
    Card(numbers, rectangle(x=0, y=0, width=width, height=height, fill=colour, stroke=None))
left = bleed + 0.53
Card(
    "*",
    rectangle(x=bleed + 0.3175, y=bleed + 0.3175, width=5.715, height=8.255, fill="white", stroke=None),
    text(text=T("{{title}}"), x=left, y=bleed + 0.9, align="left", font_name="Helvetica-Bold", font_size=12),
    image(T("{{art}}"), x=bleed + 0.635, y=bleed + 1.2, width=5.08, height=3.81),
    text(
        text=T("{{text}}"),
        html=True,
        x=left,
        y=bleed + 5.27,
        width=5.29,
        height=2.7,
        align="left",
        font_name="Helvetica",
        font_size=8,
    ),
    text(text=T("No. {{number}}"), x=left, y=bleed + 8.35, align="left", font_name="Helvetica", font_size=6),
)
Save(directory=os.environ["OUT"], cards=png, dpi=300)
