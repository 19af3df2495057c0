"""A layout, checked and compiled once, that resolves into plain elements for each card."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pnp.layout.elements.text  # noqa: F401  Importing an element is what defines it.
from pnp.expressions.compiler import Compiler, is_template, repeat
from pnp.expressions.scope import Expression, Scope
from pnp.expressions.values import Result, as_number, list_of, text_of, truth_of
from pnp.layout.contents import numbers_or_items, sections_of, spans_of
from pnp.layout.element import ELEMENTS, STRUCTURAL, Element
from pnp.layout.elements.containers import Container
from pnp.layout.elements.image import ImageElement
from pnp.layout.elements.repeat import Repeat
from pnp.layout.inheritance import LayoutFile, overlaid, unboxed
from pnp.layout.own_framing import FRAMING, FRAMING_WORDS, own_framing
from pnp.layout.reader import DeckReader
from pnp.layout.shipped import shipped_layout_in
from pnp.model.deck import KNOWN_FIELDS, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, warning
from pnp.model.geometry import Size
from pnp.model.names import excerpt, key, suggest
from pnp.model.stock import Stock
from pnp.project.nodes import ListNode, MapNode, Node, is_blank
from pnp.project.schema import (
    FAILED,
    Setting,
    convert,
    distinct_entries,
    parse_switch,
    settings_of,
    standard_spelling,
    unknown_key,
    unwrap,
)
from pnp.text.markup import Spans, parse
from pnp.text.sections import Section

if TYPE_CHECKING:
    from pnp.layout.elements.spaced import Spaced

#: Adds the elements that a template gives for one card to a list.
Resolver = Callable[[Scope, list[Element], list[Finding]], None]
#: Such as 3+, 1-2, 2x, X and ?
_NEARLY_A_NUMBER = r"[~<>≤≥]\s*\d+|\d+\s*[-–+*/?,xX×]\s*\d*|[xX*?]"


@dataclass(frozen=True, eq=False, repr=False)
class Layout:
    """A layout file, compiled: it gives the elements for any card."""

    designed_for: Size | None
    lets: dict[str, Expression]
    resolvers: list[Resolver]
    #: Every name that its expressions mention.
    words: frozenset[str]
    #: Those of them that the designer wrote, as against a shipped layout that it extends.
    own_words: frozenset[str] = frozenset()
    #: Its name, if it is one of pnp's own.
    shipped: str = ""
    #: Whether `pnp.extras` leaves out the fields that other elements print.
    lists_unplaced_only: bool = False
    #: Whether some text flows round other elements.
    has_obstacles: bool = False
    #: Whether some text may run on.
    has_run_on: bool = False
    #: Whether some text has `same_size`.
    has_size_groups: bool = False
    #: The texts that the designer wrote in a file of format 1.
    format_1_texts: tuple[Value, ...] = ()
    #: Where its grids and tracks name their tables.
    table_names: tuple[Value, ...] = ()
    #: Whether it was compiled for a translated deck.
    is_translated: bool = False

    def resolve(self, scope: Scope) -> tuple[tuple[Element, ...], list[Finding]]:
        findings: list[Finding] = []
        return _resolved(self.resolvers, scope, findings), findings

    @property
    def sees_only_its_side(self) -> bool:
        """False if it can tell apart two cards that have the same fields on that side."""
        return not self.has_size_groups and self.words.isdisjoint(("front", "pnp.number", "pnp.copy"))

    def may_read(self, field: str) -> bool:
        """Say whether some card's side could depend on one of its own fields."""
        if field not in KNOWN_FIELDS and self.may_ask("pnp", "extras"):
            return True
        is_named = not self.words.isdisjoint((field, field.partition(".")[0]))
        return is_named or self.may_ask("card", field.removeprefix("own."))

    def may_ask(self, group: str, member: str) -> bool:
        """Say whether it could ask for such as `front.name`."""
        return f"{group}.{member}" in self.words or f"{group}.*" in self.words

    def scale_on(self, stock: Stock) -> float:
        """Return what its lengths are multiplied by."""
        if self.designed_for is None:
            return 1
        # A round or hex card has less room than its size suggests.
        size = stock.size if stock.is_rectangular else stock.safe_box.grown(stock.safe_margin).size
        return min(min(size) / min(self.designed_for), max(size) / max(self.designed_for))


def compile_layout(file: LayoutFile, is_translated: bool = False) -> tuple[Layout, list[Finding]]:
    if is_translated:
        from pnp.layout.translated import TranslatingBuilder

        builder: Builder = TranslatingBuilder(file)
    else:
        builder = Builder(file)
    lets = {name: builder.compiled(builder.compiler.value, value) for name, value in file.let.items()}
    resolvers = builder.resolvers(ListNode(file.place, list(file.elements)))
    words, own_words = frozenset(builder.compiler.words), frozenset(builder.own_words)
    shipped = shipped_layout_in(file.place.file)
    layout = Layout(
        file.designed_for,
        lets,
        resolvers,
        words,
        own_words,
        shipped,
        lists_unplaced_only=file.extras == "unplaced",
        has_obstacles=bool(builder.avoided),
        has_run_on=builder.has_run_on,
        has_size_groups=builder.has_size_groups,
        format_1_texts=tuple(builder.format_1_texts),
        table_names=tuple(builder.table_names),
        is_translated=is_translated,
    )
    if not builder.avoided:
        return layout, builder.findings
    from pnp.layout.obstacles import unknown_obstacles

    return layout, [*builder.findings, *unknown_obstacles(builder.avoided, builder.ids)]


def _element_class(kind: str) -> Any:
    """The rarer kinds are slow to import, and most layouts have none."""
    if kind in ELEMENTS:
        return ELEMENTS[kind]
    from pnp.layout.elements import every_kind

    return every_kind.ELEMENTS.get(kind)


def _resolved(resolvers: list[Resolver], scope: Scope, findings: list[Finding]) -> tuple[Element, ...]:
    elements: list[Element] = []
    for resolver in resolvers:
        resolver(scope, elements, findings)
    return tuple(elements)


def _in_each_space(
    spaced: "Spaced", children: list[Resolver], scope: Scope, findings: list[Finding]
) -> tuple[Element, ...]:
    """Return a group for each space of a grid or a track, with the children as they are in that space."""
    assert isinstance(scope.deck, DeckReader)
    groups: list[Element] = []

    def add_group() -> None:
        groups.append(Container(children=_resolved(children, scope, findings)))

    scope.read.clear()
    repeat(scope, spaced.variable, spaced.variables(scope.deck), add_group)
    return tuple(groups)


class _Varying(NamedTuple):
    """A setting that depends on the card. It gives None to leave the default."""

    attribute: str
    evaluate: Callable[[Scope], Any]
    place: Place


class Builder:
    """Compiles the elements of one layout."""

    def __init__(self, file: LayoutFile) -> None:
        self.styles, self._formats = file.styles, file.formats
        self.ids: set[str] = set()
        #: Each id that some text avoids.
        self.avoided: list[Value] = []
        self.has_run_on = self.has_size_groups = False
        self.format_1_texts: list[Value] = []
        self.table_names: list[Value] = []
        self.findings: list[Finding] = []
        self.compiler = Compiler()
        self.own_words: set[str] = set()
        self._is_shipped = lru_cache(shipped_layout_in)

    def compiled(self, compile: Callable[[str], Any], node: Node) -> Any:
        try:
            if not isinstance(node, Value):
                raise Invalid("expected a single value here", "Put it in quotes.")
            before = len(self.compiler.words)
            self.compiler.format = self._format_of(node)
            compiled = compile(node.text)
            if not self._is_shipped(node.place.file):
                self.own_words.update(self.compiler.words[before:])
            return compiled
        except Invalid as problem:
            self.findings.append(problem.at(node.place))
            return lambda scope: ""

    def resolvers(self, node: Node | None) -> list[Resolver]:
        if node is None or is_blank(node):
            return []
        items = node.items if isinstance(node, ListNode) else [node]
        return [resolver for item in items if (resolver := self._element(item))]

    def _element(self, node: Node) -> Resolver | None:
        if not isinstance(node, MapNode) or len(node.entries) != 1:
            remedy = 'Write each as its kind, with its settings inside: - text: {value: "{{ name }}"}'
            self.findings.append(error("bad-layout", node.place, "this is not one element", remedy))
            return None
        [(kind, body)] = node.entries.items()
        if not (cls := _element_class(key(kind))):
            self.findings.append(
                error(
                    "unknown-key",
                    node.place,
                    f"there is no element called '{kind}'",
                    suggest(kind, sorted(ELEMENTS)),
                )
            )
            return None
        if not isinstance(body, MapNode):
            body = MapNode(node.place, {} if is_blank(body) else {cls.main_setting: body})
        settings = self._settings(body, kind, settings_of(cls))
        when = self.compiled(self.compiler.bare, settings["when"]) if "when" in settings else None
        if missing := [
            name for name, setting in settings_of(cls).items() if setting.required and name not in settings
        ]:
            self.findings.append(
                error("missing-key", node.place, f"{kind} needs '{missing[0]}'", f"Add {missing[0]}: to it.")
            )
            return None
        instead = self.resolvers(settings.pop("instead", None))
        make = self._repeat(settings) if cls is Repeat else self._drawn(cls, settings, node)

        def resolve(scope: Scope, elements: list[Element], findings: list[Finding]) -> None:
            try:
                scope.read.clear()
                is_wanted = when is None or scope.is_true(when(scope))
                if scope.warnings:
                    findings += _take_warnings(scope, settings["when"].place)
                if not is_wanted:
                    return
                if instead and (others := _resolved(instead, scope, findings)):
                    elements += others
                else:
                    make(scope, elements, findings)
            except Invalid as problem:
                scope.warnings.clear()
                findings.append(_place_fault(problem, node.place, scope))

        return resolve

    def _settings(self, body: MapNode, kind: str, known: dict[str, Setting]) -> dict[str, Node]:
        """Return an element's settings by their proper names, with its style and its `box` written out."""
        stated, duplicates = distinct_entries(body)
        self.findings += duplicates
        if isinstance(name := stated.get("style"), Value) and name.text:
            if style := self.styles.get(key(name.text)):
                body = overlaid(style, body)
            else:
                message = f"there is no style called '{name.text}'"
                self.findings.append(
                    error("bad-layout", name.place, message, suggest(name.text, self.styles))
                )
        body = unboxed(body)
        settings = {}
        for written, node in body.entries.items():
            if standard_spelling(written) not in known and standard_spelling(written) not in STRUCTURAL:
                self.findings.append(
                    unknown_key(written, body.place_of(written), kind, [*known, *STRUCTURAL])
                )
            elif not is_blank(node):
                settings[standard_spelling(written)] = node
        return settings

    def _repeat(self, settings: dict[str, Node]) -> Resolver:
        items = self.compiled(self.compiler.bare, settings["for"])
        name = stated.text if isinstance(stated := settings.get("as"), Value) else "item"
        place, before = settings["for"].place, len(self.compiler.words)
        children = self.resolvers(settings["children"])
        only_counts = key(name) not in self.compiler.words[before:]
        ignored = self.compiled(self.compiler.value, settings.get("ignore_changes", Value("no")))

        def make(scope: Scope, elements: list[Element], findings: list[Finding]) -> None:
            scope.read.clear()
            result = items(scope)
            scope.used.update(scope.read)
            scope.printed.update(scope.read)
            findings += _take_warnings(scope, place)
            if _is_meant_as_a_number(result, only_counts):
                findings.append(_not_a_number(text_of(result), place, scope))
            each, first = numbers_or_items(result, scope), len(elements)
            repeat(scope, name, each, lambda: elements.extend(_resolved(children, scope, findings)))
            if "ignore_changes" in settings and parse_switch(text_of(ignored(scope)) or "no"):
                elements[first:] = [replace(child, ignore_changes=True) for child in elements[first:]]

        return make

    def _drawn(self, cls: Any, settings: dict[str, Node], entry: MapNode) -> Resolver:
        stated_id = stated.text if isinstance(stated := settings.get("id"), Value) else ""
        fixed: dict[str, Any] = {"place": entry.place, "address": entry.address, "id": stated_id}
        self.ids.add(key(stated_id))
        self.avoided += _values(settings["avoid"]) if "avoid" in settings else ()
        for name in ("table", "legend"):
            self.table_names += _values(settings[name]) if name in settings else ()
        self.has_run_on |= "run_on" in settings
        self.has_size_groups |= "same_size" in settings
        varying: list[_Varying] = []
        children = self.resolvers(settings.get("children"))
        for name, node in settings.items():
            if name in STRUCTURAL or name == "children":
                continue
            attribute, hint, required = settings_of(cls)[name]
            if isinstance(node, Value) and unwrap(hint)[0] == Spans and self._is_own_in_format_1(node):
                self.format_1_texts.append(node)
            if required:
                # The element must be made even where its value turns out wrong.
                fixed[attribute] = ()
            if evaluate := self._evaluator(name, node, hint, settings, entry):
                varying.append(_Varying(attribute, evaluate, node.place))
                continue
            value, findings = convert(node, hint, name)
            self.findings += findings
            if isinstance(node, Value) and unwrap(hint)[0] == Spans:
                value = parse(node.text, self._format_of(node))
            if value is not FAILED:
                fixed[attribute] = value
        if cls is ImageElement:
            varying += self._own_framing(varying)
        blank, is_constant = cls(**fixed), not varying and not children

        def make(scope: Scope, elements: list[Element], findings: list[Finding]) -> None:
            scope.spend(4)
            if is_constant:
                elements.append(blank)
                return
            values: dict[str, Any] = {}
            for setting in varying:
                scope.read.clear()
                try:
                    if (value := setting.evaluate(scope)) is not None:
                        values[setting.attribute] = value
                except Invalid as problem:
                    findings.append(_place_fault(problem, setting.place, scope))
                scope.used.update(scope.read)
                if scope.warnings:
                    findings += _take_warnings(scope, setting.place)
                if setting.attribute == cls.main_setting:
                    values["shows"] = scope.main_field()
                    scope.printed.update(scope.read)
            if children and cls.has_spaces:
                values["children"] = _in_each_space(blank.filled_in(values), children, scope, findings)
            elif children:
                values["children"] = _resolved(children, scope, findings)
            elements.append(blank.filled_in(values))

        return make

    def _own_framing(self, varying: list[_Varying]) -> list[_Varying]:
        """Return what lets a card frame its art. Coming last, it overrides the image's own settings."""
        src = next((setting for setting in varying if setting.attribute == "src"), None)
        if src is None:
            return []
        self.compiler.words += FRAMING_WORDS
        places = {setting.attribute: setting.place for setting in varying}
        return [
            _Varying(name, partial(own_framing, name, src.evaluate), places.get(name, src.place))
            for name in FRAMING
        ]

    def _evaluator(
        self, name: str, node: Node, hint: Any, settings: dict[str, Node], entry: MapNode
    ) -> Callable[[Scope], Any] | None:
        """Return what works a setting out for a card, or None if it is the same for all.

        `entry` is the whole element.
        """
        takes, _ = unwrap(hint)
        if takes == tuple[Section, ...]:
            rows, columns = self._listed(node), self._listed(settings.get("columns", Value("")))
            return lambda scope: sections_of(rows(scope), columns(scope), scope)
        templates = [value for value in _values(node) if is_template(value.text)]
        if not templates:
            return None
        if takes == Spans:
            pieces, format = self.compiled(self.compiler.pieces, node), self._format_of(node)
            return lambda scope: spans_of(pieces(scope), format, scope.format)
        expressions = [self.compiled(self.compiler.value, value) for value in templates]

        @lru_cache(maxsize=256)
        def read(*texts: str) -> Any:
            filled = _filled(node, dict(zip(templates, texts, strict=True)))
            value, problems = (None, []) if is_blank(filled) else convert(filled, hint, name)
            if problems:
                raise Invalid(problems[0].message, problems[0].remedy, problems[0].code)
            return value

        return lambda scope: read(*[text_of(expression(scope)) for expression in expressions])

    def _format_of(self, node: Node) -> int:
        return self._formats.get(node.place.file, 1)

    def _is_own_in_format_1(self, node: Node) -> bool:
        return self._format_of(node) == 1 and not self._is_shipped(node.place.file)

    def _listed(self, node: Node) -> Expression:
        """Compile a setting that is one value or a list of them."""
        items = node.items if isinstance(node, ListNode) else [node]
        parts = [self.compiled(self.compiler.value, item) for item in items]
        return lambda scope: tuple(item for part in parts for item in list_of(part(scope)))


def _values(node: Node) -> list[Value]:
    if isinstance(node, Value):
        return [node]
    return [
        value
        for child in (node.items if isinstance(node, ListNode) else node.entries.values())
        for value in _values(child)
    ]


def _filled(node: Node, texts: dict[Value, str]) -> Node:
    if isinstance(node, Value):
        return Value(texts.get(node, node.text), node.place)
    if isinstance(node, ListNode):
        return ListNode(node.place, [_filled(item, texts) for item in node.items])
    return MapNode(
        node.place, {name: _filled(item, texts) for name, item in node.entries.items()}, node.key_places
    )


def _take_warnings(scope: Scope, place: Place) -> list[Finding]:
    placed = [replace(finding, place=place, cause=str(place)) for finding in scope.warnings]
    scope.warnings.clear()
    return placed


def _is_meant_as_a_number(result: Result, only_counts: bool) -> bool:
    """Say whether a `repeat` got text where it wants a number. With `only_counts`, it never uses its item."""
    if not isinstance(result, str) or as_number(result) is not None or not truth_of(result):
        return False
    is_yes = key(result) in ("yes", "true")
    return (only_counts and not is_yes) or bool(re.fullmatch(_NEARLY_A_NUMBER, result.strip()))


def _not_a_number(text: str, place: Place, scope: Scope) -> Finding:
    message = f"'{excerpt(text)}' is not a number, so what the layout repeats is drawn just once"
    remedy = (
        "Write a whole number, or show such a value as text, and give the repeat a condition "
        f"such as `when: cost is number`.\nThe repeat is at {place}"
    )
    return replace(warning("not-a-number", place, message, remedy, str(place)), field=scope.main_field())


def _place_fault(problem: Invalid, place: Place, scope: Scope) -> Finding:
    """Place a fault at the card's value if one brought it about, or else at the layout's line."""
    field = "" if problem.code == "unknown-field" else scope.main_field()
    finding = replace(problem.at(place), field=field)
    if problem.code == "limit-exceeded":
        raise DeckError(finding)
    if not field:
        return finding
    return replace(finding, remedy=f"{problem.remedy}\nIt is used at {place}".strip(), cause=str(place))
