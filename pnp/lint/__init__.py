"""Checks over a deck and its laid-out faces. No card is ever rasterised here."""
