"""Comparing, shortening and suggesting names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Return the form in which names match: any case, with space, hyphen and underscore alike."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


def slug(name: str) -> str:
    """Return `name` as an id that is also a safe file name on every system. It may be empty."""
    if not name.isascii():
        # Accents go from Latin letters only: in other scripts the marks tell words apart.
        name = re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", name))
        name = unicodedata.normalize("NFC", name).replace("’", "")
        name = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in name)
    words = re.sub(r"[\0-/:-`{-\x7f]+", "-", name.casefold().replace("'", ""))
    # File systems count a name's length in bytes.
    short = words.strip("-").encode()[:120].decode(errors="ignore").strip("-")
    return f"{short}-card" if _WINDOWS_DEVICES.fullmatch(short) else short


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_key = {key(other): other for other in known}
    matches = get_close_matches(key(name)[:200], by_key, n=1, cutoff=cutoff)
    return by_key[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a remedy for a name that is not among `known`: the nearest one, or else the choices."""
    choices = list(dict.fromkeys(known))
    if match := nearest(name, choices):
        return f"Did you mean '{match}'?"
    return f"Choose from: {listed(choices, 30)}." if choices else ""


def listed(names: Iterable[str], most: int = 8) -> str:
    """Join names with commas, and count those past `most`."""
    names = list(names)
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def excerpt(text: str, length: int = 40) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def tabulated(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Line up headings and rows, without the blank columns. `align` has < or > for each column."""
    shown = [index for index in range(len(align)) if any(row[index] for row in rows[1:])]
    widths = {index: max(len(row[index]) for row in rows) for index in shown}
    return [
        "  ".join(f"{row[index]:{align[index]}{widths[index]}}" for index in shown).rstrip() for row in rows
    ]
