"""What expressions give, as the content of text, table and repeat elements."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial

from pnp.expressions.catalogue import Rows
from pnp.expressions.compiler import TemplateText
from pnp.expressions.scope import Scope
from pnp.expressions.values import (
    Format1Text,
    Result,
    TableRow,
    as_number,
    as_shown,
    check_length,
    list_of,
    parts_of,
    text_of,
    tidied,
    truth_of,
)
from pnp.model.deck import Value
from pnp.model.findings import Invalid
from pnp.model.names import excerpt, key
from pnp.text.markup import SLOT, Spans, escaped_for_format_2, fill, parse
from pnp.text.sections import Section

_escaped = lru_cache(maxsize=2048)(escaped_for_format_2)


def spans_of(pieces: list[Result], template_format: int, format: int) -> Spans:
    """A layout's own text has the markup of its file's format, and values have that of the deck's."""
    if len(pieces) == 1 and type(pieces[0]) is str:
        check_length(len(pieces[0]))
        return parse(pieces[0], format)
    texts = [text_of(piece) for piece in pieces]
    check_length(sum(map(len, texts)))
    template = "".join(
        piece.replace(SLOT, "") if isinstance(piece, TemplateText) else SLOT for piece in pieces
    )
    fields = [parts_of(text) for text in texts if not isinstance(text, TemplateText)]
    if format > 1:
        fields = [tuple(map(_in_format_2, parts)) for parts in fields]
    return fill(template, fields, template_format, format)


def _in_format_2(text: str) -> str:
    return _escaped(text) if isinstance(text, Format1Text) else text


def numbers_or_items(result: Result, scope: Scope) -> tuple[Result, ...]:
    """Return what a `repeat` runs over."""
    number = as_number(result)
    if number is None:
        return list_of(result) if truth_of(result) else ()
    number = tidied(number)
    if number < 0 or not number.is_integer():
        raise Invalid(
            f"cannot repeat {excerpt(text_of(result))} times", "Give a whole number.", "bad-expression"
        )
    scope.spend(int(number))
    return tuple(map(float, range(1, int(number) + 1)))


#: Is told of the headings and the cells that a translated table prints, and gives the headings to show.
ShowTable = Callable[[tuple[str, ...], Iterable[Result]], tuple[str, ...]]


def sections_of(
    result: Result, columns: Result, scope: Scope, show: ShowTable | None = None
) -> tuple[Section, ...]:
    """Return the cells of some rows, or of the tables that `result` names."""
    rows = [row for row in list_of(result) if isinstance(row, TableRow)]
    if rows:
        tables = [Rows(rows[0].labels, tuple(rows))]
    else:
        tables = [scope.deck.table(name) for name in _names(result, scope.deck.has_table)]
    sections = []
    for labels, members in tables:
        shown = _names(columns, partial(_has_column, labels)) or list(labels.values())
        scope.spend(len(members) * len(shown) // 4)
        headings = tuple(labels.get(key(column), column) for column in shown)
        if show:
            headings = show(headings, [row[column] for row in members for column in shown])
        same = _SameRows(tuple(map(id, members)), members)
        sections.append(_section(same, tuple(shown), headings, scope.format))
    return tuple(sections)


@dataclass(frozen=True, repr=False)
class _SameRows:
    """Equal only for the very same rows. While it holds them, no others can get their ids."""

    ids: tuple[int, ...]
    rows: tuple[TableRow, ...] = field(compare=False)


@lru_cache(maxsize=16)
def _section(members: _SameRows, columns: tuple[str, ...], headings: tuple[str, ...], format: int) -> Section:
    """A table that runs on is asked for again by each of its cards."""
    cells = tuple(
        tuple(spans_of([as_shown(text_of(row[column]))], format, format) for column in columns)
        for row in members.rows
    )
    return Section(tuple(map(parse, headings)), cells)


def _has_column(labels: Mapping[str, str], name: str) -> bool:
    return key(name) in labels


def _names(result: Result, is_known: Callable[[str], bool]) -> list[str]:
    """Commas separate names, unless they are part of one that is known."""
    texts = map(text_of, list_of(result))
    return [name for text in texts for name in ([text] if is_known(text) else Value(text).names)]
