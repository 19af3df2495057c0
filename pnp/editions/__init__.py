"""A part of a deck as a deck of its own: one of its editions, or the cards that `--where` picks."""
