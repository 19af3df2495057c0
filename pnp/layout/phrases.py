"""A translated deck that has been laid out in; out, every phrase that it prints."""

from collections.abc import Iterator
from itertools import starmap

from pnp.layout.deck import DeckLayout
from pnp.manifest.translations.showing import keyword_texts
from pnp.model.deck import Card, Deck
from pnp.model.names import key
from pnp.model.translation import CREDITS, DECK_NAME, HEADING, LAYOUT, TABLE, Phrase

#: Whatever its layout shows, these name a component in the proof, the rulebook and on a virtual table.
_NAMING = ("name", "type", "text", "pile")


def printed_phrases(deck: Deck, layout: DeckLayout) -> dict[Phrase, list[Card]]:
    """Return each with the components that print it, in the order in which a translator is to meet them."""
    phrases: dict[Phrase, list[Card]] = {phrase: [] for phrase in _of_the_deck(deck) if phrase}
    by_card: dict[str, list[Phrase]] = {}
    for each in layout.phrases:
        by_card.setdefault(each.card_id, []).extend(each.phrase.in_rows)
    for card in (card for card in deck.components if card.count):
        naming = (each for name in _NAMING for phrase in card.value(name).phrases for each in phrase.in_rows)
        for phrase in dict.fromkeys((*naming, *by_card.pop(card.id, ()))):
            # The deck's name is no matter of the cards whose backs show it.
            phrases.setdefault(phrase, []).extend([card] if phrase.context != DECK_NAME else [])
    for phrase in (*(phrase for others in by_card.values() for phrase in others), *layout.assets.phrases):
        phrases.setdefault(phrase, [])
    return dict(sorted(phrases.items(), key=lambda item: _rank(item[0])))


def _of_the_deck(deck: Deck) -> Iterator[Phrase | None]:
    assert deck.translation and deck.source
    yield deck.translation.phrase(DECK_NAME, deck.source.name)
    for line in deck.source.credits:
        yield deck.translation.phrase(CREDITS, line)
    yield from keyword_phrases(deck)


def keyword_phrases(deck: Deck, used_in: str | None = None) -> Iterator[Phrase]:
    """Yield the texts of a translated deck's keywords: of all, or of those in one of its source's texts."""
    assert deck.translation and deck.source
    for name, keyword in deck.source.keywords.items():
        if used_in is None or f"[{name}" in key(used_in):
            yield from filter(None, starmap(deck.translation.phrase, keyword_texts(keyword).values()))


def _rank(phrase: Phrase) -> int:
    """Layouts and tables come after the cards, whose names they often repeat."""
    starts = (LAYOUT, HEADING, TABLE)
    return next((rank for rank, start in enumerate(starts, 1) if phrase.context.startswith(start)), 0)
