"""A deck and its translations to the deck in another language; and what it prints, back to their files."""
