"""pnp turns a card list into sheets to print, proofs, print-shop files and virtual-table objects."""

__version__ = "1.0.0"
