"""The rulebook: its text, its pages, and what its `:::` lines may name."""

from pnp.model.face import Face, marks
from pnp.project.paths import shown
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.card_types import types_of
from pnp.studio.screens.game.manifest_file import manifest_of, optional_file
from pnp.studio.screens.game.pictures import page_as_json
from pnp.studio.screens.game.texts import read_text
from pnp.studio.workspace import Workspace

_PAGES_SHOWN = 100
# With no title of its own, the rulebook takes the deck's name, and follows when that changes.
_OUTLINE = """\
Say in a sentence or two what the players are trying to do.

## What you need

::: components

## Setting up

1. Shuffle the cards.
2. Deal each player a hand.

## Your turn

Say what a player **must** do, and what they **may** do.

## Winning

Say when the game ends, and who wins.
"""


@view("game/rulebook")
def rulebook(workspace: Workspace) -> Json:
    deck, types = workspace.edition, types_of(workspace.deck, manifest_of(workspace))
    return {
        "revision": workspace.revision,
        "file": shown(deck.rulebook) if deck.rulebook else "",
        "text": read_text(workspace, deck.rulebook) if deck.rulebook else "",
        "tables": [table.name for table in deck.tables.values()],
        "types": [name for name, cards in types if cards],
        "has_keywords": bool(deck.keywords),
    }


@action("game/add-rulebook")
def add_rulebook(workspace: Workspace) -> None:
    if workspace.edition.rulebook:
        return
    path, files = optional_file(workspace, "rulebook", "rulebook.md")
    workspace.save("Start a rulebook", files | {path: workspace.read(path) or _OUTLINE.encode()})


@view("game/rulebook-pictures")
def rulebook_pictures(workspace: Workspace) -> list[Json]:
    """The pages may show any card, so they are from the latest check of the whole deck."""
    checked = workspace.live.snapshot.checked if workspace.live.snapshot else None
    if not checked or not checked.rulebook or not checked.deck.rulebook:
        return []
    pages, file = checked.rulebook.pages, shown(checked.deck.rulebook)
    return [
        page_as_json(workspace, page, f"Page {number} of {len(pages)}") | {"line": _first_line(page, file)}
        for number, page in enumerate(pages[:_PAGES_SHOWN], 1)
    ]


def _first_line(page: Face, file: str) -> int:
    """Return the line of the text at which a page starts, or 0 if it shows none of it."""
    origins = (mark.item.origin for mark in marks(page.items))
    return min((origin.line for origin in origins if origin.file == file), default=0)
