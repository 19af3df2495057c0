"""A .pcio file, read back as an importer would, and drawn from its widgets."""

import io
import json
import zipfile
from itertools import combinations

from PIL import Image, ImageDraw

from pnp.model.geometry import Box

TABLE = Box(0, 0, 1600, 1000)
#: What VirtualTabletop draws above a holder with a label, and below one with a button.
LABEL, BUTTON = 40, 32


class Room:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            assert archive.testzip() is None
            self.files = {name: archive.read(name) for name in archive.namelist()}
            assert len(self.files) == len(archive.namelist())
        self.widgets = json.loads(self.files["widgets.json"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}
        assert len(self.by_id) == len(self.widgets)

    def of_type(self, *types):
        return [widget for widget in self.widgets if widget["type"] in types]

    def holder(self, label):
        [holder] = [each for each in self.of_type("holder") if each["label"] == label]
        return holder

    def pile(self, holder):
        """Return what a holder holds, from the top."""
        held = [each for each in self.of_type("card", "piece") if each.get("parent") == holder["id"]]
        return sorted(held, key=lambda each: -each["z"])

    def picture(self, address):
        assert address.startswith("package://userassets/")
        return Image.open(io.BytesIO(self.files[address.removeprefix("package://")]))

    def side(self, widget, template, card_type=None):
        """Follow a copy to its collection's template, and that to the picture of its type."""
        collection = self.by_id[widget["deck"]]
        [shown] = collection[template]["objects"]
        assert (shown["valueType"], shown["w"], shown["h"]) == ("dynamic", *self.box(widget).size)
        return self.picture(collection["cardTypes"][card_type or widget["cardType"]][shown["value"]])

    def face(self, copy):
        return self.side(copy, "faceTemplate")

    def back(self, copy):
        return self.side(copy, "backTemplate")

    def faces(self, die):
        return [self.side(die, "faceTemplate", name) for name in self.by_id[die["deck"]]["cardTypes"]]

    def box(self, widget):
        if "width" in widget:
            return Box(widget["x"], widget["y"], widget["width"], widget["height"])
        collection = self.by_id[widget["deck"]]
        return Box(widget["x"], widget["y"], collection["cardWidth"], collection["cardHeight"])

    def extent(self, widget):
        """Return its box, with its label and its button."""
        box = self.box(widget)
        if widget["type"] == "holder" and widget["label"]:
            box = box.inset(-LABEL, -box.width / 10, 0, -box.width / 10)
        return (
            box.inset(0, 0, -BUTTON - 0.02 * widget["height"], 0) if widget.get("hasShuffleButton") else box
        )

    def check_nothing_overlaps(self):
        things = [widget for widget in self.widgets if widget["type"] != "cardDeck"]
        loose = [self.extent(widget) for widget in things if "parent" not in widget]
        assert all(map(TABLE.contains, loose))
        assert not any(one.overlap(other) for one, other in combinations(loose, 2))
        for widget in things:
            if "parent" in widget:
                assert self.box(self.by_id[widget["parent"]]).contains(self.box(widget))

    def drawn(self):
        table = Image.new("RGB", TABLE.size, "#e9edf0")
        pen = ImageDraw.Draw(table, "RGBA")
        for widget in sorted(self.widgets, key=lambda widget: widget["z"]):
            if widget["type"] in ("holder", "hand"):
                self._draw_holder(pen, widget)
            elif widget["type"] == "automationButton":
                self._draw_button(pen, self.box(widget), widget["label"])
            elif widget["type"] != "cardDeck":
                box = self.box(widget)
                picture = self._uppermost(widget).convert("RGBA").resize(box.size, Image.Resampling.LANCZOS)
                table.paste(picture, (box.x, box.y), picture)
        return table

    def _uppermost(self, widget):
        if widget["type"] == "board":
            return self.picture(widget["boardImage"])
        if widget["type"] == "dice":
            return self.side(widget, "faceTemplate", widget["diceValue"])
        return self.face(widget) if widget["faceup"] else self.back(widget)

    def _draw_holder(self, pen, widget):
        box = self.box(widget)
        middle, words = box.centre[0], {"fill": "#334", "font_size": 15, "anchor": "mm"}
        pen.rounded_rectangle((box.x, box.y, box.right, box.bottom), 8, "white", "#b8c0c8")
        pen.text((middle, box.y - 12), widget.get("label", ""), **words)
        if widget["type"] == "hand":
            pen.text(box.centre, "Your hand", **words)
        if widget.get("hasShuffleButton"):
            self._draw_button(pen, Box(box.x, box.bottom + 4, box.width, BUTTON - 4), "Shuffle")

    def _draw_button(self, pen, box, label):
        pen.rounded_rectangle((box.x, box.y, box.right, box.bottom), 8, "#c9d6e6")
        pen.text(box.centre, label, fill="#334", font_size=15, anchor="mm")
