"""A deck's balance, with no engine: counts by any field, and the exact odds of a draw or of the set-up."""
