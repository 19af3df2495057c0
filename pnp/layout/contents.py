"""What expressions give, as the content of text, table and repeat elements."""

from pnp.layout.elements import Section
from pnp.layout.expressions.compiler import Literal
from pnp.layout.expressions.scope import Scope
from pnp.layout.expressions.values import Result, Row, as_number, check_length, list_of, parts_of, text_of
from pnp.model.deck import Value
from pnp.model.findings import Invalid
from pnp.model.names import excerpt, key
from pnp.text.markup import SLOT, Spans, fill, parse


def spans_of(pieces: list[Result]) -> Spans:
    if len(pieces) == 1 and type(pieces[0]) is str:
        check_length(len(pieces[0]))
        return parse(pieces[0])
    texts = [text_of(piece) for piece in pieces]
    check_length(sum(map(len, texts)))
    template = "".join(piece.replace(SLOT, "") if isinstance(piece, Literal) else SLOT for piece in pieces)
    return fill(template, [parts_of(text) for text in texts if not isinstance(text, Literal)])


def numbers_or_items(result: Result, scope: Scope) -> tuple[Result, ...]:
    """Return what a `repeat` runs over."""
    number = None if isinstance(result, bool) else as_number(result)
    if number is None:
        return list_of(result)
    if number < 0 or not number.is_integer():
        raise Invalid(
            f"cannot repeat {excerpt(text_of(result))} times", "Give a whole number.", "bad-expression"
        )
    scope.spend(int(number))
    return tuple(map(float, range(1, int(number) + 1)))


def sections_of(result: Result, columns: Result, scope: Scope) -> tuple[Section, ...]:
    """Return the cells of some rows, or of the tables that `result` names."""
    rows = [row for row in list_of(result) if isinstance(row, Row)]
    if rows:
        tables = [(rows[0].labels, tuple(rows))]
    else:
        text = text_of(result)
        names = [text] if key(text) in scope.catalogue.deck.tables else Value(text).names
        tables = [scope.catalogue.table(name) for name in names]
    sections = []
    for labels, members in tables:
        shown = Value(text_of(columns)).names or list(labels.values())
        scope.spend(len(members) * len(shown) // 4)
        cells = tuple(tuple(spans_of([row[column]]) for column in shown) for row in members)
        sections.append(Section(tuple(parse(labels.get(key(column), column)) for column in shown), cells))
    return tuple(sections)
