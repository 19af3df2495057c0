"""The words by which TTS shows a piece, and finds it."""

from pnp.export.tts.objects import Label
from pnp.export.words import words_of
from pnp.model.deck import Deck
from pnp.model.face import paragraphs_on
from pnp.model.pieces import Piece


def label_of(deck: Deck, piece: Piece) -> Label:
    card = piece.card
    name, text = words_of(deck, card.value("name")), words_of(deck, card.value("text"))
    kind = card.shown("type")
    if not text:
        # Its layout may show other fields, or a table.
        shown = (text.strip() for text in paragraphs_on(piece.face))
        text = "\n".join(dict.fromkeys(line for line in shown if line not in ("", name, kind)))
    return Label(name, text, (kind,) if kind else (), piece.id)
