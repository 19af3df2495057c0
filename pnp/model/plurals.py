"""Which form of a noun goes with a whole number, in each language."""

from collections.abc import Callable
from typing import NamedTuple


class PluralRule(NamedTuple):
    #: For each form in turn, some numbers that take it.
    examples: tuple[str, ...]
    #: A number in, and the index of its form out.
    form_for: Callable[[int], int]


def _ends_in_two_to_four(n: int) -> bool:
    return 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14


def _ends_in_one(n: int) -> bool:
    return n % 10 == 1 and n % 100 != 11


def _arabic(n: int) -> int:
    return n if n <= 2 else 3 if 3 <= n % 100 <= 10 else 4 if n % 100 >= 11 else 5


_AS_IN_ENGLISH = PluralRule(("1", "2"), lambda n: 0 if n == 1 else 1)
_LANGUAGES = {
    "fr pt hi": PluralRule(("1", "2"), lambda n: 0 if n <= 1 else 1),
    "is mk": PluralRule(("1, 21", "2"), lambda n: 0 if _ends_in_one(n) else 1),
    "cs sk": PluralRule(("1", "2, 3, 4", "5"), lambda n: 0 if n == 1 else 1 if 2 <= n <= 4 else 2),
    "pl": PluralRule(("1", "2, 22", "5"), lambda n: 0 if n == 1 else 1 if _ends_in_two_to_four(n) else 2),
    "be bs hr ru sr uk": PluralRule(
        ("1, 21", "2, 22", "5"), lambda n: 0 if _ends_in_one(n) else 1 if _ends_in_two_to_four(n) else 2
    ),
    "lt": PluralRule(
        ("1, 21", "2, 22", "10"),
        lambda n: 0 if _ends_in_one(n) else 1 if n % 10 and not 11 <= n % 100 <= 19 else 2,
    ),
    "ro": PluralRule(("1", "2", "20"), lambda n: 0 if n == 1 else 1 if n == 0 or 1 <= n % 100 <= 19 else 2),
    "sl": PluralRule(("1", "2", "3, 4", "5"), lambda n: {1: 0, 2: 1, 3: 2, 4: 2}.get(n % 100, 3)),
    "ar": PluralRule(("0", "1", "2", "3", "11", "100"), _arabic),
}
_RULES = {language: rule for languages, rule in _LANGUAGES.items() for language in languages.split()}


def plural_rule(language: str) -> PluralRule:
    return _RULES.get(language.partition("-")[0], _AS_IN_ENGLISH)
