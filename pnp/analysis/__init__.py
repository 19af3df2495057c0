"""What a deck's data can tell with no engine: counts by any field, exact odds, and what has changed."""
