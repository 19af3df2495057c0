"""Measuring a PDF as a ruler would: on its pixels, in millimetres from the top left corner."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from PIL import ImageColor

RED, GREEN, BLUE, YELLOW, MAGENTA, CYAN = "#ff0000", "#00a000", "#0000ff", "#ffe000", "#ff00ff", "#00ffff"
PIXELS_A_MM = 12
MM = 72 / 25.4


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


class Page:
    def __init__(self, page, pixels_a_mm=PIXELS_A_MM):
        self._page, self._scale = page, pixels_a_mm
        self.width, self.height = (side / MM for side in page.get_size())

    @cached_property
    def image(self):
        return self._page.render(self._scale / MM).to_pil().convert("RGB")

    @cached_property
    def pixels(self):
        return np.asarray(self.image)

    @cached_property
    def text(self):
        """What a search would find, with single spaces."""
        return " ".join(self._page.get_textpage().get_text_range().split())

    def magnified(self):
        """Return the page with pixels fine enough to measure a tenth of a millimetre."""
        return Page(self._page, 2 * PIXELS_A_MM)

    def colour_at(self, x, y):
        return tuple(int(part) for part in self.pixels[int(y * self._scale), int(x * self._scale)])

    def mask(self, colour, tolerance=40):
        near = [
            (self.pixels[..., band] >= max(0, part - tolerance))
            & (self.pixels[..., band] <= min(255, part + tolerance))
            for band, part in enumerate(ImageColor.getrgb(colour))
        ]
        return near[0] & near[1] & near[2]

    def box_of(self, colour, tolerance=40):
        """Return the area round all that has a colour, or None."""
        mask = self.mask(colour, tolerance)
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        if not rows.size:
            return None
        across, down = self.width / mask.shape[1], self.height / mask.shape[0]
        return Area(columns[0] * across, rows[0] * down, (columns[-1] + 1) * across, (rows[-1] + 1) * down)

    def area_of(self, colour):
        """In square millimetres."""
        return self.mask(colour).sum() / self._scale**2

    def find(self, words):
        """Return the area round the first place where some words stand."""
        text = self._page.get_textpage()
        start, count = text.search(words, match_case=True).get_next()
        lefts, bottoms, rights, tops = zip(*(text.get_charbox(start + n) for n in range(count)), strict=True)
        return Area(
            min(lefts) / MM, self.height - max(tops) / MM, max(rights) / MM, self.height - min(bottoms) / MM
        )


class Pdf(list):
    """Its pages."""

    def __init__(self, path):
        self.path = Path(path)
        super().__init__(map(Page, pdfium.PdfDocument(self.path.read_bytes())))

    @property
    def text(self):
        return " ".join(page.text for page in self)
