"""sRGB colours: reading them, mixing them, and how far apart they look."""

import re
from functools import lru_cache
from typing import NamedTuple

from pnp.model.findings import Invalid
from pnp.model.names import nearest


class Colour(NamedTuple):
    """Each part runs from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[: 3 if self.alpha == 1 else 4])

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """Return this colour with `share` of `other` in it."""
        return Colour(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def over(self, ground: "Colour") -> "Colour":
        """Return what is seen where this colour lies on an opaque one."""
        return self if self.alpha == 1 else ground.mixed(self._replace(alpha=1.0), self.alpha)

    @property
    def linear(self) -> tuple[float, float, float]:
        red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in self[:3])
        return red, green, blue

    @property
    def luminance(self) -> float:
        red, green, blue = self.linear
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue


BLACK = Colour(0.0, 0.0, 0.0)
WHITE = Colour(1.0, 1.0, 1.0)
CLEAR = Colour(0.0, 0.0, 0.0, 0.0)


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((one.luminance, other.luminance))
    return (light + 0.05) / (dark + 0.05)


def ink_on(ground: Colour) -> Colour:
    """Return white or black, whichever reads on `ground`. White looks better, so it wins where both do."""
    return WHITE if contrast(WHITE, ground.over(WHITE)) >= 3.5 else BLACK


@lru_cache(maxsize=1024)
def parse_colour(text: str) -> Colour:
    """Read `#c62828`, with or without its `#` and an alpha, `#c22`, `rgb()`, `hsl()` or a CSS name."""
    word = text.strip().lower()
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{8})", word):
        return Colour(*(part / 255 for part in bytes.fromhex(match[1] or match[2])))
    if word in ("none", "transparent"):
        return CLEAR
    if match := re.fullmatch(r"rgba(\(.*),\s*(0?\.\d+|[01](?:\.0*)?)\s*\)", word):
        return parse_colour(f"rgb{match[1]})")._replace(alpha=float(match[2]))

    from PIL import ImageColor

    try:
        parts = ImageColor.getrgb(word.replace(" ", ""))
    except ValueError:
        parts = None
    if parts is None or max(parts) > 255:
        near = nearest(word, ImageColor.colormap, 0.75)
        hint = f"Did you mean '{near}'? " if near else ""
        raise Invalid(
            f"'{text}' is not a colour", f'{hint}Write a name such as navy, or "#c62828" in quotes.'
        )
    return Colour(*(part / 255 for part in parts))
