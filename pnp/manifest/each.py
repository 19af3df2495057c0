"""An `each:` entry becomes a row for every combination of its values."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from pnp.cardlists.rows import CardRow, row_of
from pnp.expressions.catalogue import Catalogue, Rows
from pnp.expressions.compiler import Compiler, is_template
from pnp.expressions.scope import Scope
from pnp.expressions.values import TableRow, text_of
from pnp.manifest.schema import EachBlock
from pnp.model import limits
from pnp.model.deck import Deck, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, too_large
from pnp.model.names import excerpt, key, slug, suggest
from pnp.model.ranges import check_lone_value, members_of
from pnp.project.nodes import ListNode, MapNode, Node, is_blank
from pnp.project.schema import FAILED, convert, distinct_entries


class GeneratedRow(NamedTuple):
    row: CardRow
    #: Its values as part of an id, such as `hearts-7`.
    combination: str


class RowGenerator:
    """One serves a whole manifest, so that the limits hold for all its entries together."""

    def __init__(self, deck_so_far: Callable[[], Deck]) -> None:
        """`deck_so_far` gives the tables and icons. It is called only if an expression asks for one."""
        self._facts = _Tables(deck_so_far)
        self._compile = cache(Compiler().value)
        self._cards = self._values = self._characters = 0

    def rows(self, entry: MapNode) -> tuple[list[GeneratedRow], list[Finding]]:
        """A faulty entry gives no rows. Raises `DeckError` past a limit."""
        block, findings = convert(entry, EachBlock, "an entry with each:")
        if findings or block is FAILED:
            return [], [_pointing_to_card(finding) for finding in findings]
        try:
            choices = self._choices(block)
            # A part that only some of a key's values have is blank on the others.
            labels = {name: label for rows in choices for row in rows for name, label in row.labels.items()}
            return [self._row(block, chosen, labels, findings) for chosen in product(*choices)], findings
        except DeckError as problem:
            if any(finding.code == "limit-exceeded" for finding in problem.findings):
                raise
            return [], list(problem.findings)

    def filled(self, template: Value, label: str, value: Value) -> Value:
        """Work out a template that knows one field, as beside a divider's `by:`. Raises `DeckError`."""
        labels = {key(label): label}
        return self._evaluated(
            template, Scope(self._facts, {key(label): value}, labels, {}, {}), labels, "by:"
        )

    def _choices(self, block: EachBlock) -> list[list[CardRow]]:
        """Return, for each key, the fields that each of its values gives a card."""
        entries, duplicates = distinct_entries(block.each)
        if duplicates:
            raise DeckError(*duplicates)
        if not entries:
            remedy = "Write, for example, each: {rank: 1..10}"
            raise DeckError(error("bad-value", block.place, "each: lists nothing", remedy))
        choices: list[list[CardRow]] = []
        count = 1
        for name, node in entries.items():
            place = block.each.place_of(name)
            choices.append([_checked_row(MapNode(place, {name: each})) for each in _members(node)])
            if not choices[-1]:
                raise DeckError(error("bad-value", place, f"{name} has no values", "List at least one."))
            count *= len(choices[-1])
            _check(self._cards + count, limits.CARDS_IN_A_DECK, "cards", place)
        fields = sum(max(len(row.labels) for row in rows) for rows in choices)
        self._cards += count
        self._values += count * (fields + _size(block.card))
        _check(self._values, limits.CELLS, "values", block.place)
        return choices

    def _row(
        self, block: EachBlock, chosen: tuple[CardRow, ...], labels: dict[str, str], findings: list[Finding]
    ) -> GeneratedRow:
        fields = {name: value for row in chosen for name, value in row.fields.items()}
        card = CardRow(block.place, {}, {})
        if block.card:
            scope = Scope(self._facts, fields, labels, {}, {})
            card = _checked_row(self._filled_mapping(block.card, scope, labels, findings))
            fields = fields | {name: fields[name]._replace(is_source=True) for name in scope.read}
        own_labels = {name: label for row in chosen for name, label in row.labels.items()}
        row = CardRow(block.place, fields | card.fields, own_labels | card.labels)
        self._characters += sum(len(value.text) for value in fields.values())
        _check(self._characters, limits.TEXT_FILE_BYTES, "characters", block.place)
        return GeneratedRow(row, "-".join(filter(None, map(_in_an_id, chosen))))

    def _filled_mapping(
        self, node: MapNode, scope: Scope, labels: dict[str, str], findings: list[Finding]
    ) -> MapNode:
        def filled(node: Node) -> Node:
            if isinstance(node, ListNode):
                return replace(node, items=[filled(item) for item in node.items])
            if isinstance(node, MapNode):
                return self._filled_mapping(node, scope, labels, findings)
            value = self._evaluated(node, scope, labels) if is_template(node.text) else node
            findings.extend(replace(doubt, place=node.place) for doubt in scope.warnings)
            scope.warnings.clear()
            self._characters += len(value.text)
            _check(self._characters, limits.TEXT_FILE_BYTES, "characters", node.place)
            return value

        return replace(node, entries={name: filled(item) for name, item in node.entries.items()})

    def _evaluated(
        self, template: Value, scope: Scope, labels: dict[str, str], entry: str = "each:"
    ) -> Value:
        """What is worked out has a line but no keys, so that no editor takes the template for it."""
        try:
            expression = self._compile(template.text)
        except Invalid as problem:
            raise DeckError(problem.at(template.place)) from None
        try:
            result = expression(scope)
            items = tuple(str(text_of(each)) for each in result) if isinstance(result, tuple) else ()
            return Value(str(text_of(result)), template.place, items)
        except Invalid as problem:
            if problem.message.startswith("no card has a field"):
                problem.message = problem.message.replace("no card has a field", f"{entry} has no key")
                problem.remedy = f"Here you can use: {', '.join(labels.values())}."
            else:
                values = (f"{labels[name]}: {excerpt(value.text)}" for name, value in scope.fields.items())
                problem.message += f" (with {', '.join(values)})"
            raise DeckError(problem.at(template.place)) from None


class _Tables:
    """What an expression under `card:` can learn of the deck."""

    def __init__(self, deck_so_far: Callable[[], Deck]) -> None:
        self._deck_so_far = deck_so_far

    @cached_property
    def _deck(self) -> Deck:
        return self._deck_so_far()

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._deck)

    def labels(self, of_back: bool, /) -> dict[str, str]:
        return {}

    def table(self, name: str, /) -> Rows:
        if not self.has_table(name):
            # Layouts may take the cards for a table, but here they are still being made.
            remedy = suggest(name, self._deck.tables) or "Add it under tables: in the manifest."
            raise Invalid(f"there is no table called '{name}'", remedy, "unknown-table")
        return self._catalogue.table(name)

    def matching(self, table: str, column: str, wanted: str | float, /) -> tuple[TableRow, ...]:
        self.table(table)
        return self._catalogue.matching(table, column, wanted)

    def matching_left_out(self, table: str, column: str, wanted: str | float, /) -> tuple[TableRow, ...]:
        return ()

    def has_table(self, name: str, /) -> bool:
        return key(name) in self._deck.tables

    def has_icon(self, name: str, /) -> bool:
        return key(name) in self._deck.icons

    def phrase(self, context: str, text: str, /) -> None:
        return None

    def format(self) -> int:
        return 2


def _members(node: Node) -> Iterator[Node]:
    """Yield a key's values, with its ranges written out."""
    count = 0
    for item in node.items if isinstance(node, ListNode) else [] if is_blank(node) else [node]:
        try:
            texts = members_of(item.text) if isinstance(item, Value) else None
            if texts is None and isinstance(node, Value):
                check_lone_value(node.text)
        except Invalid as problem:
            raise DeckError(problem.at(item.place)) from None
        members = [item] if texts is None else [Value(text, item.place) for text in texts]
        _check(count := count + len(members), limits.CARDS_IN_A_DECK, "cards", item.place)
        yield from members


def _checked_row(node: MapNode) -> CardRow:
    row, findings = row_of(node)
    if findings:
        raise DeckError(*findings)
    return row


def _size(node: Node | None) -> int:
    """Count the single values."""
    if isinstance(node, MapNode | ListNode):
        return sum(map(_size, node.items if isinstance(node, ListNode) else node.entries.values()))
    return 1 if node else 0


def _in_an_id(choice: CardRow) -> str:
    """A value with several parts goes by its first."""
    text = next((value.text for value in choice.fields.values()), "")
    return slug(text.replace("-", "minus-", 1) if text.startswith("-") else text)[:24].strip("-")


def _pointing_to_card(finding: Finding) -> Finding:
    if finding.code != "unknown-key":
        return finding
    return replace(finding, remedy="Such an entry has each: and card:. Put the cards' fields under card:.")


def _check(amount: int, limit: int, what: str, place: Place) -> None:
    if amount > limit:
        remedy = "List fewer values. Every value of a key is combined with every value of the others."
        raise DeckError(too_large(f"each: makes too many {what}", limit, remedy).at(place))
