"""Goes through all that has fields in a deck."""

from collections.abc import Callable
from dataclasses import replace

from pnp.model.deck import Deck, Fields
from pnp.model.translation import TABLE

#: Gives new fields, for the name of their owner, what their names start with, and the fields.
Change = Callable[[str, str, Fields], Fields]


def with_sides(deck: Deck, change: Change) -> Deck:
    """Return the deck with the fields of each face, back, row of a table and box changed."""
    components = [
        replace(each, fields=change(each.id, "", each.fields), back=change(each.id, "back.", each.back))
        for each in deck.components
    ]
    tables = {
        name: replace(table, rows=tuple(change(TABLE + table.name, "", row) for row in table.rows))
        for name, table in deck.tables.items()
    }
    box, game_box = deck.box, deck.game_box
    return replace(
        deck,
        components=tuple(components),
        tables=tables,
        fields=change("deck", "", deck.fields),
        defaults=change("deck", "", deck.defaults),
        box=box and replace(box, fields=change("box", "", box.fields)),
        game_box=game_box and game_box._replace(fields=change("game box", "", game_box.fields)),
    )
