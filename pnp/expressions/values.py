"""What expressions work on: text as typed, numbers, truths, lists and rows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pnp.model import limits
from pnp.model.deck import Fields, Value, is_true
from pnp.model.findings import Invalid, too_large
from pnp.model.names import excerpt, key, suggest
from pnp.model.translation import Phrase

#: Past this, a float no longer holds every whole number.
_LARGEST = 2.0**53
_NUMBER = re.compile(r"\s*[-+−]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)\s*")


@dataclass(frozen=True, slots=True)
class TableRow:
    """A row of a table. `labels` has every column, so that a misspelt one is told from a blank one."""

    fields: Fields
    labels: Mapping[str, str]

    def __getitem__(self, name: str) -> "Result":
        if value := self.fields.get(key(name)):
            return result_of(value)
        if key(name) not in self.labels:
            raise Invalid(
                f"there is no column '{name}'", suggest(name, self.labels.values()), "unknown-field"
            )
        return ""


class Joined(str):
    """Text put together from several values. Each part's markup stays its own."""

    __slots__ = ("parts",)
    parts: tuple[str, ...]


class Format1Text(str):
    """Text that has format 1's markup, whatever the format of the deck."""

    __slots__ = ()


class Translatable(str):
    """Text of a translated deck. It is compared and looked up as its source, and printed as `shown`."""

    __slots__ = ("phrases", "shown")
    shown: tuple[str, ...]
    #: Those that went into it.
    phrases: tuple[Phrase, ...]

    @classmethod
    def of(cls, source: str, shown: Iterable[str], phrases: Iterable[Phrase]) -> "Translatable":
        text = cls(source)
        text.shown, text.phrases = tuple(shown), tuple(phrases)
        return text


Result = str | float | bool | TableRow | tuple["Result", ...]


def result_of(value: Value) -> Result:
    if value.rows:
        labels = {name: name for row in value.rows for name in row}
        return tuple(TableRow(row, labels) for row in value.rows)
    if value.phrases:
        return _with_phrases(result_of(value._replace(phrases=())), value)
    if value.markup:
        # It is compared and looked up as plain text, and printed with its styles.
        text = Joined(value.text)
        text.parts = (Format1Text(value.markup) if value.is_format_1 else value.markup,)
        return text
    if value.is_format_1:
        return tuple(map(Format1Text, value.items)) or Format1Text(value.text)
    return value.items or value.text


def _with_phrases(result: Result, value: Value) -> Result:
    if isinstance(result, tuple):
        return tuple(_with_phrases(item, value) for item in result)
    text = text_of(result)
    return with_phrase(text, value.phrase_for(parts_of(text)[0]))


def with_phrase(text: str, phrase: Phrase | None) -> str:
    """`text` is a single value, with its markup if it has any."""
    if not phrase:
        return text
    [typed] = parts_of(text)
    return Translatable.of(text, [in_format_of(typed, phrase.in_place_of(typed))], [phrase])


def phrases_in(text: str) -> list[Phrase]:
    return [phrase for part in parts_of(text) if isinstance(part, Translatable) for phrase in part.phrases]


def as_shown(text: str) -> str:
    """Return a text in the language that the deck is shown in."""
    parts = parts_of(text)
    if not any(isinstance(part, Translatable) for part in parts):
        return text
    return joined(
        each for part in parts for each in (part.shown if isinstance(part, Translatable) else [part])
    )


def joined(results: Iterable[Result], separator: str = "") -> Joined:
    parts: list[str] = []
    length = 0
    for index, result in enumerate(results):
        text = text_of(result)
        if index:
            parts.append(separator)
        parts += parts_of(text)
        check_length(length := length + len(text) + len(separator))
    whole = Joined("".join(parts))
    whole.parts = tuple(filter(None, parts))
    return whole


def parts_of(text: str) -> tuple[str, ...]:
    return text.parts if isinstance(text, Joined) else (text,)


def in_format_of(original: str, changed: str) -> str:
    """Return what a filter has made of a text, with the same markup."""
    is_format_1 = all(isinstance(part, Format1Text) for part in parts_of(original))
    return Format1Text(changed) if is_format_1 else changed


def check_length(length: int) -> None:
    if length > limits.CHARACTERS_IN_A_TEXT:
        raise too_large("a text has too many characters", limits.CHARACTERS_IN_A_TEXT, "Shorten it.")


def text_of(result: Result) -> str:
    if isinstance(result, str):
        return result
    if isinstance(result, bool):
        return "yes" if result else "no"
    if isinstance(result, TableRow):
        return joined(map(_text_in_a_row, result.fields.values()), ", ")
    if isinstance(result, tuple):
        return joined(result, ", ")
    return f"{round(result, 6) + 0.0:.6f}".rstrip("0").rstrip(".")


def _text_in_a_row(value: Value) -> str:
    if value.phrases:
        return text_of(result_of(value))
    return Format1Text(value.text) if value.is_format_1 else value.text


def truth_of(result: Result) -> bool:
    if isinstance(result, bool):
        return result
    if isinstance(result, str):
        return is_true(result)
    if isinstance(result, TableRow):
        return bool(result.fields)
    return bool(result) if isinstance(result, tuple) else True


def list_of(result: Result) -> tuple[Result, ...]:
    """One value counts as a list of one, and a blank as an empty list."""
    if isinstance(result, tuple):
        return result
    return () if result == "" or (isinstance(result, TableRow) and not result.fields) else (result,)


def as_number(result: Result) -> float | None:
    if isinstance(result, float):
        return result
    if isinstance(result, str):
        return float(result.replace("−", "-")) if _NUMBER.fullmatch(result) else None
    return None if isinstance(result, TableRow | tuple) else float(result)


def number_of(result: Result) -> float:
    number = as_number(result)
    if number is None:
        text = excerpt(text_of(result))
        remedy = "Give a number, or test the field first with `is number`." if text else "Add `| default(0)`."
        raise Invalid(f"cannot calculate with {repr(text) if text else 'a blank'}", remedy, "bad-expression")
    if not abs(number) < _LARGEST:
        raise Invalid("a number is too large", "Check the calculation.", "bad-expression")
    return number


def tidied(number: float) -> float:
    """Drop the error of binary fractions before a number is cut off: 4.35 * 100 is just under 435."""
    return round(number, 9)


def equal(one: Result, other: Result) -> bool:
    if isinstance(one, bool) or isinstance(other, bool):
        return truth_of(one) == truth_of(other)
    number = as_number(one)
    return text_of(one) == text_of(other) or (number is not None and number == as_number(other))


def order(result: Result) -> tuple[int, float, str]:
    """Return a key that sorts numbers as numbers, before any text."""
    number = as_number(result)
    return (1, 0, text_of(result).casefold()) if number is None else (0, number, "")
