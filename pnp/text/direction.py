"""Right-to-left and mixed-direction text: the levels of Unicode's bidirectional algorithm, and line order."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_MAYBE_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff"
    "\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_STRONG = {"L": "L", "R": "R", "AL": "R", "EN": "R", "AN": "R"}


def is_mixed(text: str) -> bool:
    return not text.isascii() and bool(re.search(_MAYBE_RIGHT_TO_LEFT, text))


def base_level(text: str) -> int:
    """Return 1 if the first letter is of a right-to-left script, or else 0."""
    for char in text:
        if (kind := unicodedata.bidirectional(char)) in ("L", "R", "AL"):
            return int(kind != "L")
    return 0


def levels(text: str, base: int) -> list[int]:
    """Return each character's level: odd ones run from right to left."""
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage.update(base_level=base, base_dir="LR"[base])
    for index, char in enumerate(text):
        kind = unicodedata.bidirectional(char) or "L"
        if kind == "FSI":
            kind = ("LRI", "RLI")[base_level(text[index + 1 :])]
        # The library predates isolates; embeddings order their content the same way.
        kind = {"LRI": "LRE", "RLI": "RLE", "PDI": "PDF", "B": "WS", "S": "WS"}.get(kind, kind)
        storage["chars"].append({"ch": char, "level": base, "type": kind, "orig": kind, "index": index})
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    found = {char["index"]: char["level"] for char in storage["chars"]}
    result: list[int] = []
    for index in range(len(text)):
        result.append(found.get(index, result[-1] if result else base))
    return result


def _pair_brackets(chars: list[dict[str, Any]]) -> None:
    """Give both brackets of a pair one direction: the algorithm's rule N0, which the library lacks."""
    pairs, opened = [], []
    for index, char in enumerate(chars):
        if char["ch"] in _CLOSERS:
            opened.append(index)
        elif opened and char["ch"] == _CLOSERS[chars[opened[-1]]["ch"]]:
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        embedding = "LR"[chars[start]["level"] % 2]
        inside = {_STRONG[char["type"]] for char in chars[start:end] if char["type"] in _STRONG}
        before = (_STRONG[char["type"]] for char in reversed(chars[:start]) if char["type"] in _STRONG)
        if inside:
            chars[start]["type"] = chars[end]["type"] = (
                embedding if embedding in inside else next(before, embedding)
            )


def visual_order(pieces: Sequence[T], piece_levels: Sequence[int]) -> list[T]:
    """Return the pieces of one line from left to right."""
    order = list(range(len(pieces)))
    for level in range(max(piece_levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or piece_levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return [pieces[index] for index in order]
