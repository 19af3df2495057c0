"""Compiles a layout for a translated deck. Only the settings that print words show their translations."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Any

from pnp.expressions.compiler import is_template
from pnp.expressions.scope import Scope
from pnp.expressions.translatable import TranslatingCompiler
from pnp.expressions.values import Result, joined
from pnp.layout.contents import sections_of, spans_of
from pnp.layout.inheritance import LayoutFile
from pnp.layout.reader import DeckReader
from pnp.layout.template import Builder
from pnp.model.deck import Value, is_true
from pnp.model.findings import Place
from pnp.model.names import key
from pnp.model.translation import HEADING, LAYOUT
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.schema import unwrap
from pnp.text.markup import Spans
from pnp.text.sections import Section


class TranslatingBuilder(Builder):
    compiler: TranslatingCompiler

    def __init__(self, file: LayoutFile) -> None:
        super().__init__(file)
        self.compiler = TranslatingCompiler()

    def compiled(self, compile: Callable[[str], Any], node: Node) -> Any:
        self.compiler.context = LAYOUT + PurePath(node.place.file).stem
        return super().compiled(compile, node)

    def _evaluator(
        self, name: str, node: Node, hint: Any, settings: dict[str, Node], entry: MapNode
    ) -> Callable[[Scope], Any] | None:
        takes, _ = unwrap(hint)
        if takes == tuple[Section, ...]:
            return self._sections(node, settings, entry)
        if takes == Spans and isinstance(node, Value):
            pieces, format = self._shown(node, entry.place), self._format_of(node)
            return lambda scope: spans_of(pieces(scope), format, scope.format)
        items = node.items if isinstance(node, ListNode) else [node]
        if name == "blank_columns" and all(isinstance(item, Value) for item in items):
            headings = [self._shown(item, entry.place) for item in items if isinstance(item, Value)]

            def shown_headings(scope: Scope) -> tuple[str, ...] | None:
                texts = tuple(str(joined(pieces(scope))) for pieces in headings)
                return texts if isinstance(node, ListNode) or texts[0].strip() else None

            return shown_headings
        return super()._evaluator(name, node, hint, settings, entry)

    def _shown(self, value: Value, place: Place) -> Callable[[Scope], list[Result]]:
        pieces = self.compiled(
            self.compiler.pieces if is_template(value.text) else self.compiler.literal, value
        )
        return lambda scope: _reader_of(scope).show(pieces(scope), place)

    def _sections(self, node: Node, settings: dict[str, Node], entry: MapNode) -> Callable[[Scope], Any]:
        rows, columns = self._listed(node), self._listed(settings.get("columns", Value("")))
        header = settings.get("header")
        is_table = key(next(iter(entry.entries))) == "table"
        prints_headings = is_table and (not isinstance(header, Value) or is_true(header.text))

        def sections(scope: Scope) -> tuple[Section, ...]:
            def show(headings: tuple[str, ...], cells: Iterable[Result]) -> tuple[str, ...]:
                reader = _reader_of(scope)
                reader.show(cells, entry.place)
                if not prints_headings:
                    return headings
                return tuple(str(reader.show_text(HEADING, each, entry.place)) for each in headings)

            return sections_of(rows(scope), columns(scope), scope, show)

        return sections


def _reader_of(scope: Scope) -> DeckReader:
    assert isinstance(scope.deck, DeckReader)
    return scope.deck
