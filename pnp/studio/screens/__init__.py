"""The endpoints of each screen. Importing a module offers them."""

from pnp.studio.screens import (
    balance,
    cards,
    design,
    fonts,
    game,
    importing,
    pictures,
    printing,
    shell,
    start,
    translating,
    variants,
)

__all__ = [
    "balance",
    "cards",
    "design",
    "fonts",
    "game",
    "importing",
    "pictures",
    "printing",
    "shell",
    "start",
    "translating",
    "variants",
]
