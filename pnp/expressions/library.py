"""The functions, filters and tests that expressions may call. Nothing else of Python can be reached."""

import math
from collections.abc import Callable
from functools import lru_cache

from pnp.expressions.catalogue import match_key
from pnp.expressions.scope import Scope
from pnp.expressions.values import (
    Result,
    TableRow,
    as_number,
    check_length,
    in_format_of,
    joined,
    list_of,
    number_of,
    order,
    parts_of,
    text_of,
    tidied,
    truth_of,
)
from pnp.model.colour import WHITE, ink_on, parse_colour
from pnp.model.findings import Invalid


def _rows(scope: Scope, table: Result, column: Result = "", value: Result = "") -> Result:
    if column == "":
        return scope.deck.table(text_of(table)).rows
    return _matching(scope, table, column, value)


def _matching(scope: Scope, table: Result, column: Result, value: Result) -> tuple[TableRow, ...]:
    rows = scope.deck.matching(text_of(table), text_of(column), match_key(value))
    return rows if value != "" else ()


def _lookup(scope: Scope, table: Result, column: Result, value: Result) -> Result:
    rows = _matching(scope, table, column, value)
    if not rows and value != "":
        rows = scope.deck.matching_left_out(text_of(table), text_of(column), match_key(value))
    if len(rows) > 1:
        message = f"{len(rows)} rows of '{text_of(table)}' have '{text_of(value)}' under {text_of(column)}"
        raise Invalid(message, "Remove the extra rows, or use rows() to get them all.", "ambiguous-name")
    return rows[0] if rows else TableRow({}, scope.deck.table(text_of(table)).labels)


def _range(scope: Scope, first: Result, end: Result = "") -> Result:
    start, stop = (0, int(number_of(first))) if end == "" else (int(number_of(first)), int(number_of(end)))
    scope.spend(max(0, stop - start))
    return tuple(map(float, range(start, stop)))


def _mix(scope: Scope, colour: Result, other: Result, share: Result = 0.5) -> Result:
    return _mixed(text_of(colour), text_of(other), min(max(number_of(share), 0), 1))


# A deck has few colours, and these are asked for on every card.
@lru_cache(maxsize=256)
def _mixed(colour: str, other: str, share: float) -> str:
    return str(parse_colour(colour).mixed(parse_colour(other), share))


@lru_cache(maxsize=256)
def _ink(colour: str) -> str:
    return str(ink_on(parse_colour(colour)))


@lru_cache(maxsize=256)
def _shade(colour: str) -> str:
    """Darken a colour until it reads as text on white."""
    shade = parse_colour(colour).over(WHITE)
    while shade.luminance > 0.13:
        shade = shade.mixed(parse_colour("#000000"), 0.1)
    return str(shade)


FUNCTIONS: dict[str, Callable[..., Result]] = {
    "lookup": _lookup,
    "rows": _rows,
    "icon": lambda scope, name: joined(f"{{{text_of(member)}}}" for member in list_of(name)),
    "has_icon": lambda scope, name: scope.deck.has_icon(text_of(name)),
    "range": _range,
    "min": lambda scope, first, *others: min((first, *others), key=number_of),
    "max": lambda scope, first, *others: max((first, *others), key=number_of),
    "ink": lambda scope, colour: _ink(text_of(colour)),
    "mix": _mix,
    "shade": lambda scope, colour: _shade(text_of(colour)),
}


def _recased(change: Callable[[str], str]) -> Callable[[Result], Result]:
    def apply(value: Result) -> Result:
        # The backslash of a line break must keep its small n.
        return joined(
            in_format_of(part, change(part.replace("\\n", "\n"))) for part in parts_of(text_of(value))
        )

    return apply


def _replace(value: Result, old: Result, new: Result) -> Result:
    text = text_of(value)
    check_length(len(text) + text.count(text_of(old)) * len(text_of(new)))
    return in_format_of(text, text.replace(text_of(old), text_of(new)))


def _round(value: Result, precision: Result = 0.0, method: Result = "common") -> Result:
    scale = 10.0 ** min(max(int(number_of(precision)), -15), 15)
    number = tidied(number_of(value) * scale)
    # Python's own `round` takes 2.5 to 2, which no designer expects.
    nearest = math.copysign(math.floor(abs(number) + 0.5), number)
    return {"ceil": math.ceil(number), "floor": math.floor(number)}.get(text_of(method), nearest) / scale


def _pad(value: Result, width: Result) -> Result:
    check_length(int(number_of(width)))
    return (text := text_of(value)) and in_format_of(text, text.zfill(int(number_of(width))))


def _column(value: Result, attribute: Result) -> tuple[Result, ...]:
    if attribute == "":
        return list_of(value)
    return tuple(cell for row in list_of(value) for cell in list_of(member(row, attribute)))


def _sort(value: Result, attribute: Result = "", reverse: Result = False) -> Result:
    def sort_key(item: Result) -> tuple[int, float, str]:
        return order(item if attribute == "" else member(item, attribute))

    return tuple(sorted(list_of(value), key=sort_key, reverse=truth_of(reverse)))


def _split(value: Result, separator: Result = ",") -> Result:
    text = text_of(value)
    parts = filter(None, map(str.strip, text.split(text_of(separator) or None)))
    return tuple(in_format_of(text, part) for part in parts)


def member(value: Result, name: Result) -> Result:
    """Return `value.name` or `value[name]`."""
    if isinstance(value, TableRow):
        return value[text_of(name)]
    items, index = list_of(value), as_number(name)
    if index is not None:
        return items[int(index)] if -len(items) <= index < len(items) else ""
    if (items or not text_of(name).startswith("_")) and all(isinstance(item, TableRow) for item in items):
        return _column(items, name)
    remedy = "Only a table's rows have columns. Filters follow a bar, as in {{ name | upper }}."
    raise Invalid(f"'{text_of(value)[:40]}' has no '{text_of(name)}'", remedy, "bad-expression")


FILTERS: dict[str, Callable[..., Result]] = {
    "upper": _recased(str.upper),
    "lower": _recased(str.lower),
    "title": _recased(lambda text: " ".join(word[:1].upper() + word[1:].lower() for word in text.split(" "))),
    "capitalize": lambda value: in_format_of(text := text_of(value), text.capitalize()),
    "trim": lambda value: in_format_of(text := text_of(value), text.strip()),
    "replace": _replace,
    "split": _split,
    "pad": _pad,
    "int": lambda value: float(int(tidied(number_of(value)))),
    "abs": lambda value: abs(number_of(value)),
    "round": _round,
    "length": lambda value: float(len(value if isinstance(value, str) else list_of(value))),
    "join": lambda value, d=", ", attribute="": joined(_column(value, attribute), text_of(d)),
    "map": _column,
    "list": list_of,
    "first": lambda value: member(list_of(value), 0.0),
    "last": lambda value: member(list_of(value), -1.0),
    "sort": _sort,
    "reverse": lambda value: list_of(value)[::-1],
    "unique": lambda value: tuple({text_of(item): item for item in list_of(value)}.values()),
    "sum": lambda value, attribute="": math.fsum(map(number_of, _column(value, attribute))),
}

TESTS: dict[str, Callable[..., Result]] = {
    "number": lambda value: as_number(value) is not None,
    "even": lambda value: number_of(value) % 2 == 0,
    "odd": lambda value: number_of(value) % 2 == 1,
}
