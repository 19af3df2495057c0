"""Expressions for a translated deck: each text is worked out in its source's words, and as it is shown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, wraps
from typing import Any

from jinja2 import nodes

from pnp.expressions.compiler import Compiler, Statement, template_text
from pnp.expressions.library import FILTERS
from pnp.expressions.scope import Expression, Scope
from pnp.expressions.values import (
    Result,
    Translatable,
    as_shown,
    in_format_of,
    joined,
    list_of,
    phrases_in,
    text_of,
    with_phrase,
)
from pnp.model.names import counted, excerpt, free_name, key
from pnp.model.translation import Phrase

#: The filters that make one text of another.
_REWRITING = ("upper", "lower", "title", "capitalize", "trim", "pad")


class TranslatingCompiler(Compiler):
    """A run of a layout's own text is one phrase, with its values as placeholders, so that they can move."""

    def __init__(self) -> None:
        super().__init__()
        #: That of the phrases in the expressions that come next.
        self.context = ""
        self.filters = FILTERS | {name: _in_both(FILTERS[name]) for name in _REWRITING}
        self.filters |= {"replace": _replace, "split": _split, "length": _length}

    def literal(self, text: str) -> Callable[[Scope], list[Result]]:
        """As `pieces`, for a text with no expressions in it."""
        sentence = partial(_sentence, self.context, self.format, [""], [template_text(text, self.format)])
        return lambda scope: [sentence(scope)]

    def _statement(self, node: nodes.Node, depth: int) -> Statement:
        write = super()._statement(node, depth)
        if not isinstance(node, nodes.Output):
            return write
        sentence = partial(_sentence, self.context, self.format, list(_placeholders(node.nodes)))

        def write_sentence(scope: Scope, written: list[Result]) -> None:
            pieces: list[Result] = []
            write(scope, pieces)
            written.append(sentence(pieces, scope))

        return write_sentence

    def _expression(self, node: nodes.Node | None, depth: int) -> Expression:
        expression, context = super()._expression(node, depth), self.context
        if not (isinstance(node, nodes.Const) and isinstance(node.value, str)):
            return expression
        return lambda scope: with_phrase(text_of(expression(scope)), scope.deck.phrase(context, node.value))


def _sentence(context: str, format: int, names: list[str], pieces: list[Result], scope: Scope) -> Result:
    """`names` has the placeholder of each piece that is a value."""
    texts = [
        # A test's result prints as yes or no.
        with_phrase(text_of(piece), scope.deck.phrase(context, text_of(piece)))
        if isinstance(piece, bool)
        else text_of(piece)
        for piece in pieces
    ]
    shown = list(map(as_shown, texts))
    phrases = [phrase for text in texts for phrase in phrases_in(text)]
    source = "".join(f"{{{{ {name} }}}}" if name else text for name, text in zip(names, texts, strict=True))
    if phrase := scope.deck.phrase(context, source):
        phrases.append(phrase)
        if phrase.target:
            values = dict(zip(map(key, names), shown, strict=True))
            shown = [
                values.get(part, "") if index % 2 else template_text(part, format)
                for index, part in enumerate(phrase.pieces(source))
            ]
    return Translatable.of(joined(texts), shown, phrases)


def _placeholders(parts: Sequence[nodes.Node]) -> Iterator[str]:
    """Yield a name for each value, which tells a translator what it is, and "" for each piece of text."""
    names: list[str] = []
    for part in parts:
        if isinstance(part, nodes.TemplateData):
            yield ""
        else:
            names.append(free_name(_name_in(part) or "value", names, " "))
            yield names[-1]


def _name_in(node: nodes.Node) -> str:
    match node:
        case nodes.Name(name=name) | nodes.Getattr(attr=name):
            return name
        case nodes.Getitem(arg=nodes.Const(value=str(name))) if "{" not in name and "}" not in name:
            return name.strip()
    return next(filter(None, map(_name_in, node.iter_child_nodes())), "")


def _in_both(rewrite: Callable[..., Result]) -> Callable[..., Result]:
    @wraps(rewrite)
    def apply(value: Result, *arguments: Any, **named: Any) -> Result:
        text = text_of(value)
        source = text_of(rewrite(value, *arguments, **named))
        if not (phrases := phrases_in(text)):
            return source
        return Translatable.of(source, [text_of(rewrite(as_shown(text), *arguments, **named))], phrases)

    return apply


def _replace(value: Result, old: Result, new: Result) -> Result:
    """A translation may have the translation of `old`, or `old` itself. Either becomes that of `new`."""
    text, old, new = text_of(value), text_of(old), text_of(new)
    source, shown = text_of(FILTERS["replace"](text, old, new)), as_shown(text)
    sought, phrases = as_shown(old) if as_shown(old) in shown else old, phrases_in(text)
    if old in text:
        # Only words count: a translation need not have the spaces or the signs that its source has.
        if sought not in shown and phrases_in(old):
            misfit = f"lacks '{excerpt(as_shown(old))}', which the layout replaces"
            phrases = _with_misfit(phrases, old, misfit)
        phrases += (*phrases_in(old), *phrases_in(new))
    if not phrases:
        return source
    return Translatable.of(source, [text_of(FILTERS["replace"](shown, sought, as_shown(new)))], phrases)


def _with_misfit(phrases: Sequence[Phrase], sought: str, misfit: str) -> list[Phrase]:
    """Mark those whose sources have what a filter looks for."""
    return [each._replace(misfit=misfit) if sought in each.source else each for each in phrases]


def _split(value: Result, separator: Result = ",") -> Result:
    """There are as many members as the source has. The last shows whatever more its translation has."""
    text, sources = text_of(value), list_of(FILTERS["split"](value, separator))
    if not (phrases := phrases_in(text)):
        return sources
    shown = as_shown(text)
    members = [text_of(each) for each in list_of(FILTERS["split"](shown, separator))]
    if len(members) < len(sources):
        parts = f"{counted(len(members), 'part')}, where the layout splits its source into {len(sources)}"
        phrases = _with_misfit(phrases, text_of(separator), f"has {parts} at '{text_of(separator) or ' '}'")
    last = len(sources) - 1
    members[last:] = [in_format_of(shown, f"{text_of(separator)} ".join(members[last:]))]
    members += [""] * (len(sources) - len(members))
    return tuple(
        Translatable.of(text_of(source), [member], phrases)
        for source, member in zip(sources, members, strict=False)
    )


def _length(value: Result) -> Result:
    """Layouts ask in order to make room, so it is that of what is shown."""
    return FILTERS["length"](as_shown(value) if isinstance(value, str) else value)
