"""Types with no border of their own keep the colours that they were printed in."""

from dataclasses import replace

from pnp.manifest.palette import type_colours
from pnp.model.deck import Card, Deck, Value
from pnp.model.names import key
from pnp.printed.record import read_record


def chosen_colours(deck: Deck) -> dict[str, str]:
    """Return the colour of each type whose border pnp chose."""
    return {key(card.type): card.get("border") for card in deck.cards if _has_chosen_colour(card)}


def with_printed_colours(deck: Deck) -> Deck:
    """Without this, a new type could take another's colour and force its reprint. Raises `DeckError`."""
    chosen = chosen_colours(deck)
    if not chosen or not (record := read_record(deck)):
        return deck
    colours = type_colours(chosen, {name: str(colour) for name, colour in record.colours.items()})
    if colours == chosen:
        return deck
    cards = [
        replace(card, fields={**card.fields, "border": Value(colours[key(card.type)])})
        if _has_chosen_colour(card)
        else card
        for card in deck.cards
    ]
    return replace(deck, cards=tuple(cards))


def _has_chosen_colour(card: Card) -> bool:
    # A colour that the designer wrote has a place in a file.
    return bool(key(card.type)) and "border" in card.fields and not card.fields["border"].place.file
