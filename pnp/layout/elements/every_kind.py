"""All the kinds of element. A build loads this only for a layout that has more than the usual ones."""

from pnp.layout.element import ELEMENTS
from pnp.layout.elements import containers, fields, grid, image, qr, repeat, shapes, table, text, track

# Importing a module is what puts its elements in `ELEMENTS`.
__all__ = [
    "ELEMENTS",
    "containers",
    "fields",
    "grid",
    "image",
    "qr",
    "repeat",
    "shapes",
    "table",
    "text",
    "track",
]
