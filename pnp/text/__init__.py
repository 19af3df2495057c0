"""Marked-up text and fonts in, shaped lines that fit a box out."""
