"""Adds an element: of any kind, one that shows a column, or a picture."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.expressions.compiler import is_template
from pnp.layout.editing.draft import Draft
from pnp.layout.editing.entries import free_id
from pnp.layout.editing.settings import with_settings
from pnp.layout.editing.structure import inserted
from pnp.layout.editing.tree import Trail
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.model.deck import Card, Deck
from pnp.model.findings import Invalid
from pnp.model.names import looks_like_picture, slug
from pnp.project.editing.edits import Data
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.design.backgrounds import picture_size
from pnp.studio.screens.design.element_names import noun_for
from pnp.studio.screens.design.layout_edits import OpenLayout, key_of
from pnp.studio.screens.design.settings import cells_of
from pnp.studio.screens.design.settings_values import SideValues
from pnp.studio.screens.design.starters import (
    NUMBER,
    PARAGRAPH,
    PLAIN,
    STARTERS,
    Starter,
    for_picture,
    legible,
    sized,
)
from pnp.studio.workspace import Workspace

#: In characters. A longer value gets room for several lines, and a number a box to suit it.
_ONE_LINE, _NUMBER = 24, 3
#: These say what a card is like, and are not for printing. The extras have an element of their own.
_NOT_OFFERED = ("border", "size", "shape", "orientation", "picture", "pnp.extras")
_NOT_OFFERED_ON_THE_BOX = (*_NOT_OFFERED, "panel", "samples")


class _Column(NamedTuple):
    label: str
    expression: str
    #: Of the element that shows it.
    kind: str
    #: Of its longest value on any card, in characters.
    length: int


@view("design-additions")
def additions(workspace: Workspace, card: str, back: bool) -> Json:
    """Return what can be added: kinds of element, and the columns that one can show."""
    columns = _columns(workspace, OpenLayout(workspace, card, back), back)
    return {
        "kinds": [{"kind": kind, "noun": noun_for(kind)} for kind in dict.fromkeys([*STARTERS, *ELEMENTS])],
        "columns": [column._asdict() for column in columns.values()],
    }


@action("design-add")
def add(
    workspace: Workspace,
    card: str,
    back: bool,
    kind: str,
    near: str = "",
    column: str = "",
    picture: str = "",
    group: str = "",
) -> list[str]:
    """Add it inside or beside the element `near`.

    `column` is the expression of one that was offered, and `picture` the name of one of the project's.
    """
    layout = OpenLayout(workspace, card, back)
    shown = _columns(workspace, layout, back).get(column) if column else None
    if kind not in ELEMENTS or (column and not shown):
        raise Invalid("that can no longer be added", "Choose again.")
    starter = _starter_for(kind, shown)
    label = shown.label if shown else _in_a_sentence(noun_for(kind))
    if picture:
        starter, label = for_picture(picture, picture_size(workspace, picture)), PurePosixPath(picture).stem
    settings: dict[str, Data] = {"id": free_id(layout.draft, slug(label) or kind), **starter.settings}
    if not picture:
        settings |= _content(kind, column, workspace.deck, layout.card)
    at = _destination(layout, near)
    item: dict[str, Data] = {kind: settings}
    if kind == "repeat" and layout.draft.tree.holder(at[:-1]).kind != "row":
        # Anywhere but in a row, its copies would lie on top of each other.
        item = {"row": {"id": free_id(layout.draft, "pips"), "gap": "1mm", "children": [item]}}
    draft = on_this_panel(inserted(layout.draft, at, item), at, layout.card)
    if "repeat" not in item:
        draft = sized(layout.sample, draft, at, starter, layout.card.stock.size)
        draft = legible(layout.sample, draft, at, "" if back else layout.card.get("border"))
    layout.save(f"Add {label}", draft, group)
    return [key_of(at)]


def _starter_for(kind: str, column: _Column | None) -> Starter:
    if not column or kind != "text":
        return STARTERS.get(kind, PLAIN)
    if column.length > _ONE_LINE or column.expression in ("text", "front.text"):
        return PARAGRAPH
    return NUMBER if 0 < column.length <= _NUMBER else STARTERS[kind]


def on_this_panel(draft: Draft, at: Trail, card: Card) -> Draft:
    """One layout draws all six sides of the box, and what is added to one is seldom meant for the rest."""
    holders = (draft.tree.at(at[:depth]) for depth in range(1, len(at)))
    own = re.sub(r"^panel == '[\w-]+'$", "", draft.tree.at(at).text("when"))
    if card.role != "panel" or own or any(holder.text("when") for holder in holders):
        return draft
    return with_settings(draft, at, {"when": f"panel == '{card.get('panel')}'"})


def _in_a_sentence(noun: str) -> str:
    """The capitals of an abbreviation stay."""
    return noun if noun[:2].isupper() else noun.lower()


def _columns(workspace: Workspace, layout: OpenLayout, back: bool) -> dict[str, _Column]:
    """Return them by their expressions."""
    columns = {}
    not_offered = _NOT_OFFERED_ON_THE_BOX if layout.card.role == "panel" else _NOT_OFFERED
    for binding in SideValues(workspace, layout.card.id, back, layout.draft, None).bindings():
        expression = binding["expression"]
        field = expression.removeprefix("front.")
        if binding["group"].startswith("Columns") and field not in not_offered:
            # The card in hand may have nothing there, or far less than the others.
            values = [each for each in (binding["result"], *cells_of(workspace, expression, back)) if each]
            is_picture = field in ("art", "emblem") or any(map(looks_like_picture, values[:1]))
            length = max(map(len, values), default=0)
            columns[expression] = _Column(
                binding["label"], expression, "image" if is_picture else "text", length
            )
    if not back:
        # Cards are given their pictures on the Cards screen, perhaps later.
        columns.setdefault("art", _Column("Art", "art", "image", 0))
    return columns


def _destination(layout: OpenLayout, near: str) -> Trail:
    """In a row or column it follows `near`. Elsewhere it goes on top, where nothing hides it."""
    tree = layout.draft.tree
    entry = layout.entry(near) if near else tree
    while entry.is_stand_in:
        entry = tree.at(entry.trail[:-1])
    if not entry.holds_children and tree.flow_round(entry.trail):
        return (*entry.trail[:-1], entry.trail[-1] + 1)
    holder = entry if entry.holds_children else tree.at(entry.trail[:-1])
    return (*holder.trail, len(holder.children))


def _content(kind: str, column: str, deck: Deck, card: Card) -> dict[str, Data]:
    """Return the setting that says what it shows, where the deck has something better than the starter's."""
    if column:
        return {"src" if kind == "image" else "value": "{{ " + column + " }}"}
    if kind == "table":
        if not deck.tables:
            raise Invalid("the game has no table to show yet", "Add one on the Game screen.")
        return {"rows": min(deck.tables.values(), key=lambda table: len(table.rows)).name}
    pictures = (each.get("art") for each in (card, *deck.components) if kind == "image")
    return next(({"src": art} for art in pictures if art and not is_template(art)), {})
