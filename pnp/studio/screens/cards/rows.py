"""Sets cells, and adds, copies, deletes and orders rows. Each is one step to undo."""

from contextlib import suppress
from typing import NamedTuple

from pnp.editions.conditions import cells_for
from pnp.manifest.editing.changes import Cells, ListChanges, NewRow
from pnp.manifest.editing.lists import changed_files
from pnp.model.card_lists import CardList, ListedRow
from pnp.model.dice import is_face_column
from pnp.model.findings import DeckError, Invalid
from pnp.model.kinds import KINDS
from pnp.model.names import excerpt, free_name, key, slug
from pnp.project.editing.cells import trimmed
from pnp.studio.endpoints import action
from pnp.studio.screens.cards.table import list_called, lists_of
from pnp.studio.workspace import Workspace

_LOOK_AGAIN = "Look at the list as it is now, and make your change again."


class SeenRow(NamedTuple):
    """A row as the page knows it. Its name finds it, if it has moved since."""

    at: int
    name: str


class RowEdit(NamedTuple):
    #: None for a row that is to be added.
    row: SeenRow | None
    cells: Cells
    #: What those cells held.
    was: Cells
    #: The row that a new one follows, if not the last.
    after: SeenRow | None = None


@action("put-cells")
def put_cells(
    workspace: Workspace, source: str, rows: list[RowEdit], label: str, group: str = ""
) -> list[str]:
    """Set cells, adding rows and columns as needed. Return the ids that the list's cards then have."""
    cards, changes = list_called(workspace, source), ListChanges()
    for seen, typed, was, after in rows:
        cells = {field: trimmed(text) for field, text in typed.items()}
        if not seen:
            changes.added.append(NewRow(_find(cards, after) if after else len(cards.rows) - 1, cells))
            continue
        index = _find(cards, seen)
        for field, text in was.items():
            if (now := _own_text(cards, index, field)).strip() not in (text.strip(), cells.get(field)):
                message = f"this was changed elsewhere, to “{excerpt(now, 80)}”"
                raise Invalid(message, "Make your change again to replace that.", "cell-changed")
        changes.cells[index] = cells
    changes.added = [new for new in changes.added if any(new.cells.values())]
    for new in changes.added:
        new.cells.update(_to_stay_in_view(workspace, cards, new.cells))
    for new in changes.added if cards.role == "die" else ():
        new.cells.update(_first_faces(cards, new.cells))
    save_changes(workspace, cards, changes, label, group)
    # The edit is saved even if the deck cannot be read after it, and the table will say so.
    with suppress(DeckError, KeyError):
        deck = workspace.deck
        return [deck.components[row.component].id for row in lists_of(deck)[source].rows]
    return []


@action("copy-cards")
def copy_cards(workspace: Workspace, source: str, rows: list[SeenRow]) -> None:
    """Put a copy below each, with a name and an id of its own."""
    cards, changes = list_called(workspace, source), ListChanges()
    indexes = sorted({_find(cards, seen) for seen in rows})
    taken = {key(text) for card in workspace.deck.components for text in (card.name, *card.ids)}
    for index in indexes:
        row = cards.rows[index]
        cells = {
            field: free_name(row.text(field) + space + "copy", taken, space)
            for field, space in (("name", " "), ("id", "-"))
            if field in row.fields
        }
        taken.update(map(key, cells.values()))
        changes.added.append(NewRow(index, cells, is_copy=True))
    save_changes(workspace, cards, changes, f"Copy {_named(workspace, cards, indexes)}")


@action("delete-cards")
def delete_cards(workspace: Workspace, source: str, rows: list[SeenRow]) -> None:
    cards = list_called(workspace, source)
    indexes = {_find(cards, seen) for seen in rows}
    save_changes(
        workspace, cards, ListChanges(removed=indexes), f"Delete {_named(workspace, cards, list(indexes))}"
    )


@action("order-cards")
def order_cards(workspace: Workspace, source: str, rows: list[SeenRow]) -> None:
    cards = list_called(workspace, source)
    order = [_find(cards, seen) for seen in rows]
    if sorted(order) != list(range(len(cards.rows))):
        raise Invalid("the list has other cards now", _LOOK_AGAIN)
    save_changes(workspace, cards, ListChanges(order=order), "Keep the sorted order")


def save_changes(
    workspace: Workspace, cards: CardList, changes: ListChanges, label: str, group: str = ""
) -> None:
    workspace.save(excerpt(label, 80), changed_files(workspace.deck, cards, changes, workspace.read), group)


def _to_stay_in_view(workspace: Workspace, cards: CardList, typed: Cells) -> Cells:
    """Return the values that put a new row in the chosen edition, and among the chosen cards."""
    edition = workspace.deck.editions.get(slug(workspace.variant.edition))
    own = (
        [(field.text, value.text) for field, values in edition.where.items() for value in values]
        if edition
        else []
    )
    cells = cells_for([*workspace.variant.where, *own])
    return {field: text for field, text in cells.items() if field in cards.headings and not typed.get(field)}


def _first_faces(dice: CardList, typed: Cells) -> Cells:
    """Return numbered faces for a new die that has none, which would be an error."""
    columns = list(filter(is_face_column, dice.headings))
    if any(typed.get(field) for field in ("faces", *columns)):
        return {}
    if "faces" in dice.headings:
        return {"faces": "1, 2, 3, 4, 5, 6"}
    return {field: str(number) for number, field in enumerate(columns[:6], 1)}


def _find(cards: CardList, seen: SeenRow) -> int:
    def is_it(row: ListedRow) -> bool:
        return row.text("name").strip() == seen.name.strip()

    if 0 <= seen.at < len(cards.rows) and is_it(cards.rows[seen.at]):
        return seen.at
    matches = [index for index, row in enumerate(cards.rows) if is_it(row)]
    if len(matches) != 1:
        raise Invalid(f"{seen.name or 'that card'} is no longer where it was", _LOOK_AGAIN, "unknown-card")
    return matches[0]


def _own_text(cards: CardList, index: int, field: str) -> str:
    return cards.rows[index].text(field) if field in cards.headings else ""


def _named(workspace: Workspace, cards: CardList, indexes: list[int]) -> str:
    if len(indexes) == 1:
        return workspace.deck.components[cards.rows[indexes[0]].component].label
    return KINDS[cards.role].counted(len(indexes))
