"""Checks that pnp has its own words in the deck's language, and can print those that the project supplies."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.layout.assets import Assets
from pnp.model.deck import Deck
from pnp.model.findings import Finding, note, warning
from pnp.model.names import excerpt, nearest
from pnp.model.own_words import all_phrases
from pnp.model.translation import OWN_WORDS
from pnp.text.markup import Span

# A label shrinks to half its size at most, and has some room to spare.
_TIMES_AS_LONG, _SPARE_CHARACTERS = 2, 12


def check_own_words(deck: Deck, assets: Assets) -> Iterator[Finding]:
    known = all_phrases()
    yield from _check_missing(deck, known)
    for english, translation in deck.supplied_phrases.items():
        place = deck.phrase_places[english]
        if english not in known:
            near = nearest(english, known)
            remedy = f"Did you mean '{near}'?" if near else "Remove the row."
            yield warning("bad-phrase", place, f"pnp has no phrase '{excerpt(english)}'", remedy)
            continue
        # Captions are set long after lint, and say nothing of a letter that they lack.
        faults = assets.paragraph((Span(translation),)).faults
        yield from (replace(fault, place=place) for fault in dict.fromkeys(faults))
        if _length(translation) > (most := _TIMES_AS_LONG * _length(english) + _SPARE_CHARACTERS):
            message = f"the translation of '{excerpt(english)}' may be too long for its place"
            yield warning("bad-phrase", place, message, f"Shorten it to {most} characters.")


def _check_missing(deck: Deck, known: list[str]) -> Iterator[Finding]:
    missing = [english for english in known if english not in deck.supplied_phrases]
    if deck.own_words.is_built_in or not missing:
        return
    place = next(filter(None, map(deck.phrase_places.get, missing)), deck.place)
    message = f"{len(missing)} of pnp's own phrases, such as captions, will print in English"
    remedy = f"Run pnp translate {deck.language}, and fill in the rows whose context is {OWN_WORDS}."
    # A deck may state its language for the sake of its hyphens and quotes alone.
    report = warning if deck.translation or deck.phrase_places else note
    yield report("missing-translation", place, message, remedy)


def _length(phrase: str) -> int:
    """Return that of its longest form."""
    return max(map(len, phrase.split("|")))
