"""Ranges such as `2..10`, `01..12` and `A..F`."""

import re

from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.names import excerpt

_END = r"[-+]?[0-9]+(?:[.,][0-9]+)?|[A-Za-z]"
_LIKE_A_RANGE = rf"\s*({_END})\s*\.\.\s*({_END})\s*"
_NEARLY_A_RANGE = rf"\s*(?:{_END})(?:\s*(?:\.{{2,}}|[…–-]| to )\s*(?:{_END}))+\s*"
_WHOLE = re.compile(r"-?[0-9]{1,15}")


def members_of(text: str) -> list[str] | None:
    """Return all that a range stands for, with both ends, or None for any other text. Raises `Invalid`."""
    if not (match := re.fullmatch(_LIKE_A_RANGE, text)):
        return None
    first, last = ends = match.groups()
    if all(map(_WHOLE.fullmatch, ends)):
        numbers = _between(int(first), int(last))
        if len(numbers) > limits.CARDS_IN_A_DECK:
            raise too_large(f"{first}..{last} makes too many cards", limits.CARDS_IN_A_DECK, "Shorten it.")
        width = max((len(end) for end in ends if end.startswith("0")), default=0)
        return [str(number).zfill(width) for number in numbers]
    if first.isalpha() and last.isalpha() and first.isupper() == last.isupper():
        return [chr(code) for code in _between(ord(first), ord(last))]
    remedy = "Write whole numbers at both ends, as in 2..10, or letters, as in A..F."
    raise Invalid(f"'{excerpt(text)}' is not a range", remedy)


def check_lone_value(text: str) -> None:
    """Raise `Invalid` if a value that is no range, and in no list, was probably meant to be several."""
    if "," in text:
        remedy = "Put several values in brackets, as in [A, 2..10]"
    elif re.fullmatch(_NEARLY_A_RANGE, text):
        remedy = "Write a range with two dots, as in 2..10"
    else:
        return
    raise Invalid(
        f"'{excerpt(text)}' would be just one value",
        f'{remedy}. If one is meant, write ["{excerpt(text)}"].',
    )


def _between(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
