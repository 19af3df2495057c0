"""Card text as plain words, for a virtual table to show."""

from pnp.model.deck import Deck, Value
from pnp.text.markup import plain
from pnp.text.vocabulary import Vocabulary


def words_of(deck: Deck, value: Value) -> str:
    """Return card text without its markup, and with each icon as a word."""
    words, after_icon = "", False
    for span in Vocabulary(deck.keywords, deck.text_styles).spelt_out(
        value.shown, value.format_in(deck.format)
    ):
        shown = plain((span,))
        if (span.icon or after_icon) and words[-1:].isalnum() and shown[:1].isalnum():
            words += " "
        words, after_icon = words + shown, span.icon
    return words.strip()
