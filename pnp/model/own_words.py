"""The words that pnp itself prints for players, in the language that a deck is shown in.

A phrase is looked up by its English, and its placeholders are filled in by name:

    words = deck.own_words                                           # Or ENGLISH, where there is no deck.
    words.say("Sheet {number} of {total}", number=1, total=4)        # Bogen 1 von 4
    words.say("{n} card|{n} cards", n=54)                            # 54 Karten: `n` picks the form.
    words.joined(["54 Karten", "2 Würfel"])                          # 54 Karten und 2 Würfel
    words.measure(size_in_mm(size))                                  # 63,5 x 88,9 mm

To add a phrase, write it out in the call, as a whole sentence, since languages order their words differently.
One that waits in a constant or a table is marked there, as in `_STEPS = phrase("Cut, then fold.")`, and goes
to `say` later. Then give it a line in each file of `phrases/`, in sorted order: tests/model/test_own_words.py
fails until it has them. Those files are model-translated, and are read only for a deck in their language.

A project's own phrases, `Deck.supplied_phrases`, come before pnp's. Whoever reads them calls `check_phrase`.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.model.findings import Invalid
from pnp.model.names import counted, excerpt, nearest
from pnp.model.plurals import plural_rule

#: The languages besides English that pnp has its words in.
TRANSLATED = ("de", "es", "fr")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_WITH_DECIMAL_COMMA = """
    be bg bs ca cs da de el es et eu fi fr gl hr hu id is it lt lv mk nb nl nn no pl pt ro ru sk sl sq sr sv
    tr uk vi
"""


def phrase(english: str) -> str:
    """Mark English that is given to `OwnWords.say` later, so that the tests know it for a phrase."""
    return english


class OwnWords(NamedTuple):
    #: A code such as `de-AT`, or "" for English.
    language: str = ""
    #: The project's own phrases, by their English.
    supplied: Mapping[str, str] = {}

    @property
    def base_language(self) -> str:
        """`de`, for `de-AT`."""
        return self.language.partition("-")[0] or "en"

    @property
    def is_built_in(self) -> bool:
        """Whether pnp has all its words in this language."""
        return self.base_language in ("en", *TRANSLATED)

    def translation(self, english: str) -> str:
        """Return a phrase with its placeholders and all its forms, or "" if only its English is known."""
        if english in self.supplied:
            return self.supplied[english]
        return _shipped(self.base_language).get(english, "") if self.base_language in TRANSLATED else ""

    def say(self, english: str, /, **values: str | int) -> str:
        """Return a phrase in this language, or else in English, with `values` in its placeholders."""
        translation = self.translation(english)
        text = translation or english
        if "|" in english:
            number = int(values["n"])
            text = _form_for(number, text, self.language if translation else "en")
            values["n"] = self.number(number)
        return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)

    def joined(self, parts: Sequence[str]) -> str:
        """Return such as `a, b and c`."""
        if len(parts) < 2:
            return "".join(parts)
        return self.say("{others} and {last}", others=", ".join(parts[:-1]), last=parts[-1])

    def number(self, number: int) -> str:
        """Only English gets a comma after the thousands: elsewhere, that may be a decimal point."""
        return f"{number:,}" if self.base_language == "en" else str(number)

    def measure(self, text: str) -> str:
        """Return such as `63.5 mm` with this language's decimal point."""
        has_comma = self.base_language in _WITH_DECIMAL_COMMA.split()
        return re.sub(r"(?<=\d)\.(?=\d)", ",", text) if has_comma else text


ENGLISH = OwnWords()


def all_phrases() -> list[str]:
    """Return the English of every phrase, which is what a project translates."""
    return list(_shipped(TRANSLATED[0]))


def check_phrase(english: str, translation: str, language: str) -> None:
    """Raise `Invalid` unless a translation has its phrase's placeholders, and its language's forms."""
    forms = translation.split("|") if "|" in english else [translation]
    if len(forms) > 1:
        _check_forms(english, forms, language)
    wanted = dict.fromkeys(_PLACEHOLDER.findall(english))
    about = f"the translation of '{excerpt(english)}'"
    for number, form in enumerate(forms, 1):
        found = _PLACEHOLDER.findall(form)
        for name in found:
            if name not in wanted:
                meant = nearest(name, wanted) or next((each for each in wanted if each not in found), "")
                remedy = (
                    f"Did you mean {{{meant}}}? What is in braces stays in English."
                    if meant
                    else "Take it out."
                )
                raise Invalid(
                    f"{about} has {{{excerpt(name)}}}, which pnp cannot fill in", remedy, "bad-phrase"
                )
        if re.search("[{}]", _PLACEHOLDER.sub("", form)):
            raise Invalid(
                f"{about} has a brace without its partner", "Add the other, or take it out.", "bad-phrase"
            )
        # Any form but the last may spell its number out, as in "one card".
        for name in wanted:
            if name not in found and (name != "n" or number == len(forms)):
                raise Invalid(
                    f"{about} lacks {{{name}}}", f"Put {{{name}}} where pnp is to fill it in.", "bad-phrase"
                )


def _check_forms(english: str, forms: Sequence[str], language: str) -> None:
    examples = plural_rule(language).examples
    if len(forms) != len(examples) or not all(form.strip() for form in forms):
        given = counted(sum(bool(form.strip()) for form in forms), "form")
        message = f"the translation of '{excerpt(english)}' has {given}, where {language} has {len(examples)}"
        remedy = f"Write those for {' | '.join(examples)}, with a bar between them; or one for every number."
        raise Invalid(message, remedy, "bad-phrase")


def _form_for(number: int, text: str, language: str) -> str:
    forms = text.split("|")
    return forms[min(plural_rule(language).form_for(number), len(forms) - 1)].strip()


@cache
def _shipped(language: str) -> dict[str, str]:
    phrases: dict[str, str] = json.loads(
        (Path(__file__).parent / "phrases" / f"{language}.json").read_bytes()
    )
    return phrases
