"""The manifest's `editions:`, and the manifest as one edition has it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pnp.manifest.game_box import GameBoxBlock
from pnp.manifest.schema import BoxBlock, EditionBlock, Manifest
from pnp.model import limits
from pnp.model.deck import Card, Deck, Edition, Fields, Value
from pnp.model.findings import Finding, error, too_large
from pnp.model.names import excerpt, key, slug
from pnp.project.nodes import ListNode, MapNode

AnyBox = bool | BoxBlock | GameBoxBlock


class EditionReading(NamedTuple):
    """What differs when the deck is read again for one edition."""

    whole: Deck
    defaults: MapNode | None
    #: The indexes of the edition's cards, for which dividers are made.
    own_cards: frozenset[int]

    def as_written(self, components: Sequence[Card]) -> list[Card]:
        """Return each as the whole deck has it. The dividers that `by:` makes are the edition's own."""
        written = (card for card in self.whole.components if not card.divides)
        return [card if card.divides else next(written, card) for card in components]

    @staticmethod
    def overlaid(usual: Fields, own: Fields) -> dict[str, Value]:
        """A picture or a card is a whole back, and takes the place of all that was said of the back."""
        if "back" in own or "back.card" in own:
            usual = {name: value for name, value in usual.items() if name.partition(".")[0] != "back"}
        elif any(name.startswith("back.") for name in own):
            usual = {name: value for name, value in usual.items() if name != "back.card"}
        return {**usual, **own}


def read_editions(
    manifest: Manifest, find_file: Callable[[Value, str], Path | None]
) -> tuple[dict[str, Edition], list[Finding]]:
    """`find_file` takes a setting such as `rules`, and the name that it stands for if it is blank."""
    editions = {}
    for name, stated in islice(manifest.editions.items(), limits.EDITIONS):
        block = stated or EditionBlock()
        own = manifest_for(manifest, block)
        editions[slug(name.text)] = Edition(
            key=name,
            name=own.name.text.strip(),
            rules=find_file(own.rules, "rules.yaml"),
            has_own_rules=bool(block.rules.text),
            rulebook=find_file(own.rulebook, "rulebook.md"),
            where=_conditions_of(block),
            has_defaults=bool(block.defaults),
        )
    return editions, list(_check_editions(manifest))


def _check_editions(manifest: Manifest) -> Iterator[Finding]:
    """Their keys go into the names of folders and files."""
    seen: dict[str, Value] = {}
    for number, (name, block) in enumerate(manifest.editions.items(), 1):
        if number > limits.EDITIONS:
            yield too_large("too many editions", limits.EDITIONS, "Remove some.").at(name.place)
            return
        if len(name.text) > limits.CHARACTERS_IN_AN_EDITION:
            what, remedy = "this edition's key has too many characters", "Put its title under name:."
            yield too_large(what, limits.CHARACTERS_IN_AN_EDITION, remedy).at(name.place)
        elif not slug(name.text):
            message = f"'{excerpt(name.text)}' cannot name an edition's folder"
            yield error("bad-value", name.place, message, "Use letters or digits, as in: base")
        elif (other := seen.setdefault(slug(name.text), name)) is not name:
            message = f"the editions '{name.text}' and '{other.text}' would share an output folder"
            yield error("duplicate-key", name.place, message, "Rename one of them.")
        for field, wanted in block.where.items() if block else ():
            if isinstance(wanted, ListNode) and len(_plain_items(wanted)) < max(len(wanted.items), 1):
                message = f"{field.text}: expected a value, or a list of values"
                yield error("bad-value", field.place, message, f"Write, for example, {field.text}: [A, B]")


def _conditions_of(block: EditionBlock) -> dict[Value, tuple[Value, ...]]:
    """Return the values that each field may have. A blank is among them if it is written."""
    return {
        field: _plain_items(wanted) if isinstance(wanted, ListNode) else (wanted or Value("", field.place),)
        for field, wanted in block.where.items()
    }


def _plain_items(node: ListNode) -> tuple[Value, ...]:
    return tuple(item for item in node.items if isinstance(item, Value))


def manifest_for(manifest: Manifest, block: EditionBlock) -> Manifest:
    """Return the manifest with an edition's settings in the place of the deck's."""
    return replace(
        manifest,
        name=block.name if block.name.text else manifest.name,
        version=block.version or manifest.version,
        rules=block.rules if block.rules.text else manifest.rules,
        rulebook=block.rulebook if block.rulebook.text else manifest.rulebook,
        box=_box_for(manifest.box, block.box, block),
        token_box=block.token_box or (None if block.box is False else manifest.token_box),
        game_box=_box_for(manifest.game_box, block.game_box, block),
    )


def _box_for(usual: AnyBox, own: AnyBox | None, block: EditionBlock) -> Any:
    """An edition's box looks like the deck's, wherever it says nothing else."""
    if own is False or isinstance(usual, bool):
        return usual if own is None else own
    # What the deck's box says of itself is not true of a box with other cards or another name.
    untrue = {*(["contents"] if block.where else []), *(["name"] if block.name.text else [])}
    if isinstance(usual, BoxBlock) and block.where:
        usual = replace(usual, stack=None)
    fields = {
        name: node
        for name, node in usual.rest.entries.items()
        if key(name) not in untrue or (isinstance(node, Value) and key(node.text) == "none")
    }
    if own is None or own is True:
        return replace(usual, rest=replace(usual.rest, entries=fields))
    stated = set(map(key, own.rest.key_places))
    fields = {name: node for name, node in fields.items() if key(name) not in stated} | own.rest.entries
    rest = replace(own.rest, entries=fields, key_places=usual.rest.key_places | own.rest.key_places)
    settings = {name: value for name, value in vars(usual).items() if name not in (*stated, "place", "rest")}
    return replace(own, rest=rest, **settings)
