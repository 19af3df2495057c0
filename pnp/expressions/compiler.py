"""Jinja parses; this turns its tree into functions of a `Scope`.

Jinja's own evaluator, even sandboxed, hands templates real Python objects and cannot be held to a budget.
Here only what is listed can happen, and a field can print as typed yet calculate as a number.
"""

import inspect
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from pnp.expressions.library import FILTERS, FUNCTIONS, TESTS, member
from pnp.expressions.operators import calculate, compare
from pnp.expressions.scope import Expression, Scope
from pnp.expressions.values import (
    Format1Text,
    Result,
    TableRow,
    joined,
    list_of,
    number_of,
    text_of,
)
from pnp.model import limits
from pnp.model.deck import Value
from pnp.model.findings import Invalid, too_large
from pnp.model.names import key, suggest


class TemplateText(str):
    """Text of the template itself, as against a value put into it."""

    __slots__ = ()


class _Format1TemplateText(TemplateText, Format1Text):
    __slots__ = ()


def template_text(text: str, format: int) -> TemplateText:
    return (_Format1TemplateText if format == 1 else TemplateText)(text)


#: Adds a template's literal text and values to a list.
Statement = Callable[[Scope, list[Result]], None]


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


class Compiler:
    """Compiles the expressions of one layout."""

    def __init__(self) -> None:
        #: The names that they mention, in order. `card.cost` is one too, and `card[...]` gives `card.*`.
        self.words: list[str] = []
        #: That of the file whose expressions come next. Their own text has its markup.
        self.format = 2
        self.filters = FILTERS

    def pieces(self, source: str) -> Callable[[Scope], list[Result]]:
        write = self._statements(_parse(source).body, 0)

        def run(scope: Scope) -> list[Result]:
            written: list[Result] = []
            write(scope, written)
            return written

        return run

    def value(self, source: str) -> Expression:
        """A lone `{{ ... }}` keeps its kind, such as a list; anything more gives text."""
        match _parse(source.strip()).body:
            case [nodes.Output(nodes=[only])] if not isinstance(only, nodes.TemplateData):
                return self._expression(only, 0)
        pieces = self.pieces(source)
        return lambda scope: joined(pieces(scope))

    def bare(self, source: str) -> Expression:
        """For settings that always hold an expression, and so need no braces."""
        return self.value(source if is_template(source) else f"{{{{ {source} }}}}")

    def _statements(self, body: list[Any], depth: int) -> Statement:
        writers = [self._statement(node, _deeper(depth)) for node in body]
        if len(writers) == 1:
            return writers[0]

        def write(scope: Scope, written: list[Result]) -> None:
            for writer in writers:
                writer(scope, written)

        return write

    def _statement(self, node: nodes.Node, depth: int) -> Statement:
        match node:
            case nodes.Output():
                parts = [self._expression(part, depth) for part in node.nodes]
                return lambda scope, written: written.extend([part(scope) for part in parts])
            case nodes.If():
                branches = [
                    (self._expression(branch.test, depth), self._statements(branch.body, depth))
                    for branch in (node, *node.elif_)
                ]
                otherwise = self._statements(node.else_, depth)
                return lambda scope, written: next(
                    (body for test, body in branches if scope.is_true(test(scope))), otherwise
                )(scope, written)
            case nodes.For(target=nodes.Name(name=name), test=None, else_=[], recursive=False):
                items, body = self._expression(node.iter, depth), self._statements(node.body, depth)
                return lambda scope, written: repeat(
                    scope, name, list_of(items(scope)), lambda: body(scope, written)
                )
        raise _unsupported()

    def _expression(self, node: nodes.Node | None, depth: int) -> Expression:
        def compiled(child: nodes.Node | None) -> Expression:
            return self._expression(child, _deeper(depth))

        match node:
            case None | nodes.Const(value=None):
                return lambda scope: ""
            case nodes.TemplateData():
                literal = template_text(node.data, self.format)
                return lambda scope: literal
            case nodes.Const(value=value):
                constant: Result = (
                    value
                    if isinstance(value, str | bool)
                    else number_of(str(value) if isinstance(value, int) else value)
                )
                self.words.append(key(text_of(constant)))
                if self.format == 1 and isinstance(constant, str):
                    constant = Format1Text(constant)
                return lambda scope: constant
            case nodes.Name():
                self.words.append(name := key(node.name))
                return lambda scope: scope.get(name)
            case nodes.Getattr():
                return self._member(node.node, nodes.Const(node.attr), compiled)
            case nodes.Getitem():
                return self._member(node.node, node.arg, compiled)
            case nodes.List() | nodes.Tuple():
                items = [compiled(item) for item in node.items]
                return lambda scope: _charge_for(
                    scope, tuple(part for item in items for part in list_of(item(scope)) or ("",))
                )
            case nodes.Concat():
                items = [compiled(item) for item in node.nodes]
                return lambda scope: joined(item(scope) for item in items)
            case nodes.CondExpr():
                test, then, otherwise = compiled(node.test), compiled(node.expr1), compiled(node.expr2)
                return lambda scope: then(scope) if scope.is_true(test(scope)) else otherwise(scope)
            case nodes.And() | nodes.Or():
                left, right, stop = compiled(node.left), compiled(node.right), isinstance(node, nodes.Or)
                return lambda scope: first if scope.is_true(first := left(scope)) == stop else right(scope)
            case nodes.Not():
                operand = compiled(node.node)
                return lambda scope: not scope.is_true(operand(scope))
            case nodes.UnaryExpr(operator=sign):
                operand = compiled(node.node)
                return lambda scope: calculate(sign, 0.0, operand(scope))
            case nodes.BinExpr(operator=sign):
                left, right = compiled(node.left), compiled(node.right)
                return lambda scope: calculate(sign, left(scope), right(scope))
            case nodes.Compare():
                terms = [compiled(node.expr), *(compiled(term.expr) for term in node.ops)]
                steps = [(term.op, terms[n], terms[n + 1]) for n, term in enumerate(node.ops)]
                if len(steps) == 1:
                    [(only_op, left, right)] = steps
                    return lambda scope: compare(only_op, left(scope), right(scope))
                return lambda scope: all(compare(op, one(scope), other(scope)) for op, one, other in steps)
            case nodes.Filter(name="default" | "d"):
                lenient, fallback = (
                    _lenient(compiled(node.node)),
                    compiled(node.args[0] if node.args else None),
                )
                return lambda scope: fallback(scope) if (found := lenient(scope)) in (None, "") else found
            case nodes.Test(name="defined"):
                lenient = _lenient(compiled(node.node))
                return lambda scope: lenient(scope) not in (None, "")
            case nodes.Filter() | nodes.Test():
                kind, known = ("filter", self.filters) if isinstance(node, nodes.Filter) else ("test", TESTS)
                return _call(kind, known, node.name, compiled(node.node), node, compiled)
            case nodes.Call(node=nodes.Name(name=called)):
                return _call("function", FUNCTIONS, called, None, node, compiled)
        raise _unsupported()

    def _member(
        self, owner: nodes.Node, part: nodes.Node, compiled: Callable[[nodes.Node], Expression]
    ) -> Expression:
        whole, name = compiled(owner), compiled(part)
        if not isinstance(owner, nodes.Name):
            return lambda scope: member(whole(scope), name(scope))
        head = key(owner.name)
        self.words.append(f"{head}.{key(str(part.value)) if isinstance(part, nodes.Const) else '*'}")

        def get(scope: Scope) -> Result:
            asked = name(scope)
            if not scope.defines(head):
                wanted = key(text_of(asked))
                if f"{head}.{wanted}" in scope.known:
                    return scope.field(f"{head}.{wanted}")
                if head == "card":
                    # A column that is the designer's own, though it has a known field's name.
                    return scope.field(f"own.{wanted}" if f"own.{wanted}" in scope.known else wanted)
                if head in scope.groups:
                    return scope.groups[head](wanted)
            return member(whole(scope), asked)

        return get


class _Loop(TableRow):
    def __getitem__(self, name: str) -> Result:
        """`index0` is calculated and no cell, so that testing its 0 gets a warning."""
        fact = super().__getitem__(name)
        return float(text_of(fact)) if key(name) == "index0" else fact


@lru_cache(maxsize=256)
def _loop(index: int, length: int) -> _Loop:
    facts = {"index": index + 1, "index0": index, "length": length}
    facts |= {"first": index == 0, "last": index == length - 1}
    return _Loop(
        {fact: Value(text_of(value)) for fact, value in facts.items()}, {fact: fact for fact in facts}
    )


def repeat(scope: Scope, name: str, items: tuple[Result, ...], body: Callable[[], None]) -> None:
    """Run `body` for each item, with the item as `name`, and its position in `loop`."""
    outer = scope.variables
    try:
        for index, item in enumerate(items):
            scope.spend(1)
            scope.variables = {**outer, key(name): item, "loop": _loop(index, len(items))}
            body()
    finally:
        scope.variables = outer


@cache
def _environment() -> Environment:
    return Environment(keep_trailing_newline=True)


@lru_cache(maxsize=256)
def _parse(source: str) -> nodes.Template:
    try:
        return _environment().parse(source)
    except TemplateSyntaxError as problem:
        remedy = 'Check its braces and quotes. A name with spaces is written card["My column"].'
        raise Invalid(f"cannot read the expression: {problem.message}", remedy, "bad-expression") from None
    except (RecursionError, ValueError):
        raise too_large("the expression is nested too deeply", limits.NESTING, "Simplify it.") from None


def _deeper(depth: int) -> int:
    if depth >= limits.NESTING:
        raise too_large("the expression is nested too deeply", limits.NESTING, "Simplify it.")
    return depth + 1


def _unsupported() -> Invalid:
    remedy = "Layouts have values, filters, {% if %} and {% for %}; name a value under let: to use it again."
    return Invalid("this kind of expression cannot be used in a layout", remedy, "bad-expression")


def _lenient(expression: Expression) -> Callable[[Scope], Result | None]:
    def run(scope: Scope) -> Result | None:
        try:
            return expression(scope)
        except Invalid as problem:
            if problem.code != "unknown-field":
                raise
            return None

    return run


def _call(
    kind: str,
    known: Mapping[str, Callable[..., Result]],
    name: str,
    subject: Expression | None,
    node: nodes.Filter | nodes.Test | nodes.Call,
    compiled: Callable[[nodes.Node], Expression],
) -> Expression:
    """A filter or test takes its subject first; a function takes the scope."""
    if name not in known:
        raise Invalid(f"there is no {kind} called '{name}'", suggest(name, known), "bad-expression")
    if node.dyn_args or node.dyn_kwargs:
        raise _unsupported()
    function = known[name]
    positional = [compiled(argument) for argument in node.args]
    named = {str(argument.key): compiled(argument.value) for argument in node.kwargs}
    signature = inspect.signature(function)
    try:
        signature.bind(None, *positional, **named)
    except TypeError:
        remedy = f"Write {name}({', '.join(list(signature.parameters)[1:])})."
        raise Invalid(f"'{name}' is given the wrong values", remedy, "bad-expression") from None

    def call(scope: Scope) -> Result:
        first = _charge_for(scope, subject(scope)) if subject else scope
        keywords = {keyword: argument(scope) for keyword, argument in named.items()} if named else {}
        try:
            return function(first, *[argument(scope) for argument in positional], **keywords)
        except OverflowError:
            raise Invalid("a number is too large", "Check the calculation.", "bad-expression") from None

    return call


def _charge_for(scope: Scope, result: Result) -> Result:
    """Count a step for each member of a list, and for each hundred characters of a text."""
    if isinstance(result, tuple):
        scope.spend(1 + len(result))
    else:
        scope.spend(1 + len(result) // 100 if isinstance(result, str) else 1)
    return result
