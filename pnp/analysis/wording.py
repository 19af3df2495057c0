"""Numbers and chances in a designer's words, for the terminal, the PDF and the studio alike."""

from collections.abc import Sequence
from fractions import Fraction

from pnp.model.deck import Deck
from pnp.model.names import counted, listed

BLANK_LABEL = "(blank)"
_LONGEST_ODDS = 10**12
_ROUND_CHANCES = [Fraction(times, whole) for whole in (3, 4, 10) for times in range(1, whole)]


def figure(number: float | Fraction) -> str:
    """Return a number with two decimals at most."""
    return f"{round(float(number), 2) + 0:,.2f}".rstrip("0").rstrip(".")


def percent(chance: Fraction) -> str:
    """Only what is certain is 100%, and only what is impossible is 0%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def in_words(chance: Fraction) -> str:
    """Return such as "about 1 time in 8", or "about 7 times in 8"."""
    if chance in (0, 1):
        return "always" if chance else "never"
    rarer = min(chance, 1 - chance)
    if rarer > Fraction(1, 4):
        near = min(_ROUND_CHANCES, key=lambda each: abs(each - chance))
        return f"{'' if near == chance else 'about '}{counted(near.numerator, 'time')} in {near.denominator}"
    times = min(round(1 / rarer), _LONGEST_ODDS)
    how = "" if rarer * times == 1 else "less than " if times == _LONGEST_ODDS else "about "
    if rarer == chance:
        return f"{how}1 time in {times:,}"
    return f"{how}{times - 1} times in {times}" if times <= 100 else f"all but {how}1 time in {times:,}"


def span(fewest: int, most: int) -> str:
    return f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"


def joined(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def left_out(deck: Deck) -> list[str]:
    """Say which cards are in no count and no pile, if there are any."""
    parts = [counted(len(deck.reference), "reference card")] if deck.reference else []
    if unprinted := [card.label for card in deck.cards if not card.count]:
        parts.append(f"{counted(len(unprinted), 'card')} with count 0 ({listed(unprinted, 3)})")
    if others := sum(card.count for card in deck.left_out if card.role == "card"):
        edition = [f"the edition {deck.variant.edition}"] if deck.variant.edition else []
        parts.append(
            f"{counted(others, 'card')} outside {', '.join([*edition, *map(str, deck.variant.where)])}"
        )
    return [f"Left out: {joined(parts)}."] if parts else []
