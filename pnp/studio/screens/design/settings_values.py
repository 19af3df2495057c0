"""What a layout's expressions come to on one side of one card, and the names that they may use there."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from pnp.expressions.compiler import Compiler, is_template, repeat
from pnp.expressions.scope import Scope
from pnp.expressions.values import Result, TableRow, text_of
from pnp.layout.contents import numbers_or_items
from pnp.layout.editing.draft import Draft
from pnp.layout.editing.tree import SPACED, LayoutEntry
from pnp.layout.element import Element
from pnp.layout.elements.containers import Container
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.elements.spaced import Spaced
from pnp.layout.reader import DeckReader
from pnp.model.colour import parse_colour
from pnp.model.deck import KNOWN_FIELDS, Card, Deck
from pnp.model.dice import as_drawn, is_face_column
from pnp.model.findings import DeckError, Invalid
from pnp.model.kinds import KINDS, Role
from pnp.model.names import counted, excerpt, key
from pnp.studio.endpoints import Json
from pnp.studio.workspace import Workspace

#: The settings that always hold an expression, with or without braces.
BARE = ("when", "for")
_SHOWN_CHARACTERS = 80
#: Fields that are seldom printed.
_LISTED_LAST = ("border", "size", "shape", "orientation", "count", "id")
_NUMBERS = {"number": "Number in the deck", "copy": "Number of this copy"}
_GAME_FACTS = {
    "name": "Game name",
    "version": "Game version",
    "total": "Game total",
    "distinct": "Different cards",
}
_FORMAT_2_FACTS = {"author": "Author", "credits": "Credits"}
#: Jinja would not read these as the names of columns.
_RESERVED = {"and", "or", "not", "in", "is", "if", "else", "true", "false", "none"}


class _Binding(NamedTuple):
    #: The heading that it is listed under.
    group: str
    label: str
    expression: str
    read: Callable[[], Result]


class SideValues:
    """Inside a `repeat`, expressions are worked out for its first turn; in a grid, for its first cell."""

    def __init__(
        self, workspace: Workspace, card: str, back: bool, draft: Draft, entry: LayoutEntry | None
    ) -> None:
        layout = workspace.layout()
        self._deck, self._draft = workspace.deck, draft
        self._card, self._is_back = layout.drawn_as(workspace.card(card), back=back)
        self._scope: Scope = layout.scope(self._card, draft.compiled, back=self._is_back)
        # Binding the extras leaves out those that are placed elsewhere, unless the layout says otherwise.
        as_bound = (
            draft.compiled if draft.layout.extras else replace(draft.compiled, lists_unplaced_only=True)
        )
        self._extras = lambda: layout.scope(self._card, as_bound, back=self._is_back).groups["pnp"]("extras")
        #: False inside a `repeat` that has no turn on this card.
        self.is_reached = True
        trail = entry.trail if entry else ()
        for holder in (draft.tree.at(trail[:depth]) for depth in range(1, len(trail))):
            if holder.kind == "repeat":
                self._enter(holder)
            elif holder.kind in SPACED:
                self._enter_space(holder, layout.scope(self._card, draft.compiled, back=self._is_back))

    @property
    def table_names(self) -> list[str]:
        return [table.name for table in self._deck.tables.values()]

    def result(self, source: str, *, bare: bool = False) -> Result:
        """Raises `Invalid`."""
        compiler = Compiler()
        return (compiler.bare if bare else compiler.value)(source)(self._scope)

    def outcome(self, name: str, source: str) -> Json:
        """Return what a setting's expression gives on this card, or why it gives nothing."""
        if not source or not self.is_reached or not (name in BARE or is_template(source)):
            return {"result": None, "problem": ""}
        try:
            result = self.result(source, bare=name in BARE)
            text = _described(self._scope.is_true(result) if name == "when" else result)
        except Invalid as problem:
            return {"result": None, "problem": problem.message}
        return {"result": text, "problem": ""}

    def swatch(self, source: str) -> str:
        """Return the colour that a setting gives, as #rrggbb or with an alpha; or a blank."""
        try:
            return str(parse_colour(text_of(self.result(source)) if is_template(source) else source))
        except Invalid:
            return ""

    def bindings(self) -> list[Json]:
        """Return all that a setting can be bound to: each with its expression, and its value on this card."""
        found = []
        for group, label, expression, read in self._bindable():
            value = ""
            with suppress(Invalid):
                value = excerpt(_described(read()), _SHOWN_CHARACTERS)
            found.append({"group": group, "label": label, "expression": expression, "result": value})
        return found

    def _bindable(self) -> Iterator[_Binding]:
        scope = self._scope
        for name, item in scope.variables.items():
            group = f"In this {name}" if name in ("cell", "space") else "In this repeat"
            members = item.labels if isinstance(item, TableRow) else {}
            members = {"index": "index"} if name == "loop" else members
            for expression in [_member(name, member) for member in members] or [name]:
                yield _Binding(group, expression, expression, partial(self.result, expression, bare=True))
        for name, label in self._columns(of_back=self._is_back).items():
            own = name.removeprefix("own.")
            is_free = is_plain(name) and not scope.defines(name)
            expression = name if is_free else _member("card", own)
            yield _Binding("Columns", label, expression, partial(scope.field, name))
        for name, label in self._columns(of_back=False).items() if self._is_back else ():
            read = partial(scope.groups["front"], name)
            yield _Binding("Columns of the front", f"Front: {label}", _member("front", name), read)
        for name in filter(is_plain, self._draft.layout.let):
            yield _Binding("Named values", name, name, partial(scope.get, name))
        yield _Binding("Columns together", "Your own columns", "pnp.extras", self._extras)
        for name, label in _NUMBERS.items() if self._card.role != "panel" else ():
            yield _Binding("Numbering", label, f"pnp.{name}", partial(scope.groups["pnp"], name))
        facts = _GAME_FACTS | (_FORMAT_2_FACTS if self._deck.format > 1 else {})
        for name, label in facts.items():
            yield _Binding("The game", label, f"deck.{name}", partial(scope.groups["deck"], name))

    def _columns(self, *, of_back: bool) -> dict[str, str]:
        """Those that the designer has, and the border that every card gets."""
        left_out = {"back", *_not_for(self._card.role, self._deck)}
        labels = {name: label for name, label in self._deck.labels.items() if name not in left_out}
        if self._card.role == "panel":
            labels = {name: name.capitalize() for name in self._card.fields}
        elif self._card.role == "die":
            labels = {"face": "Number of the face", "text": "text", "art": "art", **labels}
            of_faces = (name for die in self._deck.of_kind("die") for name in _of_its_faces(die))
            labels |= {name: name for name in of_faces if name not in labels}
        if of_back:
            start = len("back.")
            labels = {
                name[start:]: label[start:] for name, label in labels.items() if name.startswith("back.")
            }
        labels.setdefault("border", "border")
        kept = [name for name in labels if name != "layout" and not name.startswith(("back.", "pnp."))]
        return {name: labels[name] for name in sorted(kept, key=_LISTED_LAST.__contains__)}

    def _enter(self, holder: LayoutEntry) -> None:
        scope, name = self._scope, holder.text("as") or "item"
        items: tuple[Result, ...] = ()
        with suppress(Invalid):
            items = numbers_or_items(self.result(holder.text("for"), bare=True), scope)
        turns = []
        repeat(scope, name, items, lambda: turns.append(scope.variables))
        self.is_reached = self.is_reached and bool(turns)
        scope.variables = turns[0] if turns else {**scope.variables, key(name): "", "loop": ""}

    def _enter_space(self, holder: LayoutEntry, fresh: Scope) -> None:
        """`fresh` is spent on finding the grid or track, whose first space stands for them all."""
        assert isinstance(fresh.deck, DeckReader)
        spaces: tuple[TableRow, ...] = ()
        with suppress(Invalid, DeckError):
            drawn = _spaced_in(self._draft.compiled.resolve(fresh)[0])
            found = next((each for each in drawn if each.address == holder.address), None)
            spaces = found.variables(fresh.deck) if found else ()
        self.is_reached = self.is_reached and bool(spaces)
        name = cast(type[Spaced], ELEMENTS[holder.kind]).variable
        self._scope.variables = {**self._scope.variables, name: spaces[0] if spaces else ""}


def _not_for(role: Role, deck: Deck) -> set[str]:
    """Return the fields that only other kinds have, and those that say how one of this kind is made."""
    own, others = set(KNOWN_FIELDS), set[str]()
    for cards in deck.lists:
        made = (deck.components[row.component] for row in cards.rows)
        (own if cards.role == role else others).update(cards.headings, *(card.fields for card in made))
    faces = filter(is_face_column, own if role == "die" else ())
    return {*(others - own), *KINDS[role].settings, *faces}


def _of_its_faces(die: Card) -> list[str]:
    return [name for face in as_drawn(die) for name in face.fields if name not in die.fields]


def _spaced_in(elements: Sequence[Element]) -> Iterator[Spaced]:
    for element in elements:
        if isinstance(element, Spaced):
            yield element
        if isinstance(element, Spaced | Container):
            yield from _spaced_in(element.children)


def _described(result: Result) -> str:
    if isinstance(result, tuple) and any(isinstance(item, TableRow) for item in result):
        return counted(len(result), "row")
    return text_of(result)


def is_plain(name: str) -> bool:
    return name.isidentifier() and name not in _RESERVED


def _member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if is_plain(name) else f"{owner}[{json.dumps(name, ensure_ascii=False)}]"
