"""Comparing, shortening and suggesting names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import count

_JOINTS = re.compile(r"[\s_-]+")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_PICTURE = re.compile(r"\.(?:svgz?|png|jpe?g|webp|tiff?|gif|bmp|avif|heic|psd|pdf)$", re.IGNORECASE)
_LINK = (
    r"(?i)(?P<bare>https?://.+)"
    r"""|=\s*(?:_xlfn\.)?IMAGE\(\s*"\s*(?P<in_formula>https?://[^"]+)"\s*(?:[,;].*)?\)"""
)
#: Comparing two names is slow. Among more than this many, only those on a shortlist are compared.
_FEW = 50
#: How many names are on a shortlist, and how many are counted in order to make it.
_SHORTLIST, _COUNTED = 8, 400
_LONGEST_COMPARED = 200


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Return the form in which names match: any case, with space, hyphen and underscore alike."""
    return _JOINTS.sub("_", unicodedata.normalize("NFC", name).strip().casefold())


def free_name(wanted: str, taken: Iterable[str], joint: str = "-") -> str:
    """Return the name, with a number after it if it is taken."""
    keys = set(map(key, taken))
    names = (f"{wanted}{joint}{number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if key(name) not in keys)


@lru_cache(maxsize=4096)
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


class KnownNames:
    """Names to suggest from. Keep one for many wrong names, and each costs little."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(dict.fromkeys(names))
        self._by_key = {key(name): name for name in self._names}

    def nearest(self, name: str, cutoff: float = 0.6) -> str | None:
        if (wanted := key(name)[:_LONGEST_COMPARED]) in self._by_key:
            return self._by_key[wanted]
        from difflib import get_close_matches

        candidates = self._shortlist(wanted) if len(self._by_key) > _FEW else self._by_key
        matches = get_close_matches(wanted, candidates, n=1, cutoff=cutoff)
        return self._by_key[matches[0]] if matches else None

    def suggest(self, name: str) -> str:
        """Return a remedy for a name that is not among these: the nearest one, or else the choices."""
        if match := self.nearest(name):
            return f"Did you mean '{match}'?"
        return f"Choose from: {self.listed(30)}." if self._names else ""

    def listed(self, most: int = 8) -> str:
        return listed(self._names, most)

    def _shortlist(self, wanted: str) -> list[str]:
        """Return the keys that share the most fragments with `wanted`. Its rarest fragments tell the most."""
        if wanted in self._by_key:
            return [wanted]
        shared: Counter[str] = Counter()
        room = _COUNTED
        for holders in sorted((self._holders.get(each, []) for each in _fragments(wanted)), key=len):
            # A part of a common fragment's holders would favour those that happen to come first.
            if len(holders) > room and shared:
                break
            shared.update(holders[:room])
            room -= len(holders)
        ranked = sorted(shared, key=lambda other: (-shared[other], abs(len(other) - len(wanted))))
        return ranked[:_SHORTLIST]

    @cached_property
    def _holders(self) -> dict[str, list[str]]:
        """The keys that hold each fragment."""
        holders: dict[str, list[str]] = {}
        for name in self._by_key:
            for fragment in _fragments(name[:_LONGEST_COMPARED]):
                holders.setdefault(fragment, []).append(name)
        return holders


def _fragments(name: str) -> list[str]:
    """Return each stretch of two, three and four letters, counting the name's two ends as letters."""
    padded = f" {name} "
    stretches = (padded[at : at + size] for size in (2, 3, 4) for at in range(len(padded) - size + 1))
    return list(dict.fromkeys(stretches))


# Callers tend to ask about the same names many times running.
_known_names = lru_cache(maxsize=8)(KnownNames)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return _known_names(tuple(known)).nearest(name, cutoff)


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a remedy for a name that is not among `known`: the nearest one, or else the choices."""
    return _known_names(tuple(known)).suggest(name)


def listed(names: Iterable[str], most: int = 8) -> str:
    """Join names with commas, and count those past `most`."""
    names = names if isinstance(names, list) else list(names)
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def looks_like_picture(text: str) -> bool:
    return bool(_PICTURE.search(text))


def link_in(text: str) -> str:
    """Return the web link that a value is, bare or as a spreadsheet's `=IMAGE("...")`; or else ""."""
    if "://" not in text or not (match := re.fullmatch(_LINK, text.strip())):
        return ""
    return (match["bare"] or match["in_formula"]).strip()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def excerpt(text: str, length: int = 40) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def tabulated(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Line up headings and rows, without the blank columns. `align` has < or > for each column."""
    shown = [index for index in range(len(align)) if any(row[index] for row in rows[1:])]
    widths = {index: max(terminal_width(row[index]) for row in rows) for index in shown}
    return [
        "  ".join(_padded(row[index], widths[index], align[index]) for index in shown).rstrip()
        for row in rows
    ]


def _padded(text: str, width: int, align: str) -> str:
    padding = " " * (width - terminal_width(text))
    return text + padding if align == "<" else padding + text


def terminal_width(text: str) -> int:
    """Return how many of a terminal's columns it takes: two for such as 竜 and 🔥, and none for an accent."""
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in spacing)
