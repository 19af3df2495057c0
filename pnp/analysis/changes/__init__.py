"""What changed between two versions of a deck. `comparison.py` is the way in."""
