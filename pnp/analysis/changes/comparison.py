"""Two versions of a deck in; out, what changed in each component and in the game as a whole."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp.analysis.changes.fields import FieldChange, changes_to_card
from pnp.analysis.changes.game import GameChange, GameFiles, changes_to_game
from pnp.analysis.changes.looks import FaceOrBack, LookChange, Looks, Versioned, changed_look
from pnp.analysis.changes.pairing import pair_up
from pnp.model.deck import Card, Deck
from pnp.model.progress import with_progress


class DeckVersion(NamedTuple):
    #: Without `--where`, so that a card which leaves the selection is not taken for removed.
    deck: Deck
    #: What a person is to call it, such as `1.2` or `HEAD~1`.
    label: str
    looks: Looks
    #: The components that `--where` takes.
    selected: set[Card]
    files: GameFiles

    @property
    def total(self) -> int:
        return sum(card.count for card in self.deck.cards if card in self.selected)


class ComponentChange(NamedTuple):
    #: The new one, unless it was removed.
    card: Card
    #: None for one that was added, and `card` itself for one that was removed.
    old: Card | None
    fields: Sequence[FieldChange] = ()
    looks: Sequence[LookChange] = ()

    @property
    def is_added(self) -> bool:
        return self.old is None

    @property
    def is_removed(self) -> bool:
        return self.old is self.card


class _ChangeRow(NamedTuple):
    """Its names are the keys of the JSON."""

    #: None for a change to the game as a whole.
    id: str | None
    name: str
    field: str
    before: str | None
    after: str | None


class Comparison(NamedTuple):
    old: DeckVersion
    new: DeckVersion
    components: list[ComponentChange]
    game: list[GameChange]

    @property
    def added(self) -> list[Card]:
        return [each.card for each in self.components if each.is_added]

    @property
    def removed(self) -> list[Card]:
        return [each.card for each in self.components if each.is_removed]

    @property
    def changed(self) -> list[ComponentChange]:
        return [each for each in self.components if each.fields or each.looks]

    def as_json(self) -> list[dict[str, str | None]]:
        return [row._asdict() for row in self._rows()]

    def _rows(self) -> Iterator[_ChangeRow]:
        for each in self.components:
            row = partial(_ChangeRow, each.card.id, each.card.shown_label)
            if each.is_added:
                yield row("count", None, str(each.card.count))
            elif each.is_removed:
                yield row("count", str(each.card.count), None)
            yield from (row(label, before, after) for _, label, before, after in each.fields)
            yield from (row(f"pnp.{side}", before, after) for side, before, after, _ in each.looks)
        for part, name, fields, pictures in self.game:
            for field, _, before, after in (*fields, *pictures):
                path = ".".join(filter(None, (part, name, field)))
                yield _ChangeRow(None, name or self.new.deck.name, path, before, after)


def compare(old: DeckVersion, new: DeckVersion) -> Comparison:
    game = changes_to_game(old.deck, new.deck, old.files, new.files)
    keywords = [each.name for name, each in new.deck.keywords.items() if each != old.deck.keywords.get(name)]
    tables = [each.name for each in game if each.part == "tables"]
    labels = {**old.deck.labels, **new.deck.labels}

    def change_of(before: Card, after: Card) -> ComponentChange:
        was, now = Versioned(before, old.looks), Versioned(after, new.looks)
        looks = (changed_look(was, now, side, keywords, tables) for side in sides_to_compare(before, after))
        return ComponentChange(
            after, before, changes_to_card(before, after, labels), list(filter(None, looks))
        )

    components = []
    for before, after in with_progress(pair_up(old.deck.components, new.deck.components), "Comparing card"):
        if before not in old.selected and after not in new.selected:
            continue
        if before and after:
            if (change := change_of(before, after)).fields or change.looks:
                components.append(change)
        elif card := after or before:
            components.append(ComponentChange(card, before))
    return Comparison(old, new, components, game)


def sides_to_compare(*versions: Card) -> tuple[FaceOrBack, ...]:
    """Return the sides of a component that are worth comparing. A token's back is most often its face."""
    has_back = any(card.role != "die" and (card.back or card.kind.back == "common") for card in versions)
    return ("face", "back") if has_back else ("face",)
