"""A workbook's dates and times. A whole date is written 2024-03-01, and part of one as it is shown."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from pnp.cardlists.spreadsheets.format_codes import FormatSection, UnknownFormat, literal

# The standard library's names follow the computer's language, and a deck must build alike everywhere.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
#: The codes of English, of no country, and of the computer's own settings.
_ENGLISH = re.compile(r"\[\$[^-]*(?:-(?:[0-9a-f]*[048c]09|0*9|en\b.*|f[48]00|x-sys.*))?\]", re.IGNORECASE)


def is_date_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def show_moment(iso: str) -> str:
    """Shorten `2024-03-01T00:00:00` to the date, or to the date and the time to the minute."""
    return re.sub(r"T00:00(:00)?(\.0+)?Z?$|(?<=\d\d:\d\d):00(\.0+)?Z?$", "", iso).replace("T", " ")


def show_plain_date(days: float, from_1904: bool) -> str:
    return show_moment(_moment(days, round(days * 86400), from_1904).isoformat())


def show_date(days: float, section: FormatSection, from_1904: bool) -> str:
    """Raises `UnknownFormat`."""
    words = [token.lower() for token in section.tokens]
    units = {word.strip("[")[0] for word in words if is_date_part(word)}
    if any(word in ("0", "#", "?", "general") for word in words):
        raise UnknownFormat
    # An e is the year of an era.
    if {"y", "d"} <= units or "e" in words:
        shown = show_plain_date(days, from_1904)
        return shown if units & {"h", "s"} else shown.partition(" ")[0]
    has_names = any(word.startswith(("mmm", "ddd")) for word in words)
    is_foreign = any(word.startswith("[$") and not _ENGLISH.fullmatch(word) for word in words)
    # These letters stand for the days and eras of other calendars.
    if (has_names and is_foreign) or {"a", "b", "g", "n"} & set(words):
        raise UnknownFormat
    # Part of a date is shown as it was typed: a spreadsheet takes a strength of 1/2 for a date.
    decimals = min(3, max((len(word) - 1 for word in words if word.startswith(".0")), default=0))
    seconds, rest = divmod(round(days * 86400 * 10**decimals), 10**decimals)
    moment = _moment(days, seconds, from_1904)
    is_twelve_hour = "am/pm" in words or "a/p" in words
    numbers = {
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if is_twelve_hour else moment.hour,
        "s": moment.second,
        "[h": seconds // 3600,
        "[m": seconds // 60,
        "[s": seconds,
    }

    def part(index: int, token: str) -> str:
        word = token.lower()
        if word in ("am/pm", "a/p"):
            morning, afternoon = token.split("/") if word == "a/p" else ("AM", "PM")
            return morning if moment.hour < 12 else afternoon
        if word.startswith("mmm"):
            return _MONTHS.split()[moment.month - 1][: {3: 3, 5: 1}.get(len(word))]
        if word.startswith("ddd"):
            return _DAYS.split()[moment.weekday()][: 3 if word == "ddd" else None]
        if word[0] == "y":
            return f"{moment.year % 100:02}" if len(word) < 3 else str(moment.year)
        if word[0] == "m":
            return str(moment.minute if _is_minutes(words, index) else moment.month).zfill(len(word))
        if is_date_part(word):
            return str(numbers[word[: 2 if word[0] == "[" else 1]]).zfill(min(len(word.strip("[]")), 2))
        return f".{rest:0{decimals}}" if word.startswith(".0") else literal(token)

    return "".join(part(index, token) for index, token in enumerate(section.tokens))


def _moment(days: float, seconds: int, from_1904: bool) -> datetime:
    # Excel counts a 29 February 1900 that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    return start + timedelta(seconds=seconds)


def _is_minutes(words: Sequence[str], index: int) -> bool:
    """An m is minutes after hours or before seconds, and otherwise the month."""
    before = next(filter(is_date_part, reversed(words[:index])), "")
    after = next(filter(is_date_part, words[index + 1 :]), "")
    return "h" in before or "s" in after
