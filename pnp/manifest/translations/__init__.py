"""A deck in its source's words, and its translations, to the deck in another language; and back to their files."""
