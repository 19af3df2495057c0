"""Manifests and spreadsheets in, a `Deck` out, each value with its file and line."""
