"""Tokens and reference cards, as the manifest lists them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.manifest.document import is_generator, source_of
from pnp.manifest.editing.settings_file import SettingsFile, read_settings, text_of
from pnp.model.address import Keys
from pnp.model.card_lists import CardList
from pnp.model.deck import Card
from pnp.model.findings import DeckError
from pnp.model.kinds import KINDS, Role
from pnp.model.names import counted, free_name, key
from pnp.project.editing.edits import Data, Rename
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.studio.endpoints import Json, action
from pnp.studio.screens.game.backs import form_of
from pnp.studio.screens.game.controls import (
    FormControl,
    FormGroup,
    ShownSide,
    both_sides,
    choices_of,
    label_of,
    other_controls,
    shape_control,
)
from pnp.studio.screens.game.generated import generated_cards
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.screens.game.saving import save_manifest
from pnp.studio.workspace import Workspace

_TOKEN_SIZES = choices_of(("15mm", "20mm", "25mm", "30mm", "40mm", "25x50mm"))
#: These fields do nothing unless a layout reads them.
_ONLY_DRAWN = (
    "art",
    "text",
    "table",
    "grid",
    "cells",
    "coordinates",
    "map",
    "legend",
    "track",
    "players",
    "blank_rows",
)
_MOST_SHOWN = 6


def tokens(workspace: Workspace, file: SettingsFile) -> list[FormGroup]:
    def controls(owner: Keys) -> tuple[list[FormControl], list[FormControl]]:
        face = [
            FormControl(owner, ("count",), "Copies", default="1"),
            FormControl(owner, ("size",), "Size", default="20mm", choices=_TOKEN_SIZES),
            shape_control(owner, "circle"),
            FormControl(owner, ("border",), "Colour", "colour"),
            FormControl(owner, ("art",), "Picture", "picture"),
            FormControl(owner, ("text",), "Text"),
        ]
        return face, face[3:]

    return list(component_groups(workspace, file, "token", controls))


def reference_cards(workspace: Workspace, file: SettingsFile) -> list[FormGroup]:
    tables = choices_of(table.name for table in workspace.deck.tables.values())

    def controls(owner: Keys) -> tuple[list[FormControl], list[FormControl]]:
        table = FormControl(owner, ("table",), "Tables", "tables", choices=tables, is_list=True)
        text = FormControl(owner, ("text",), "Text", "lines")
        face = [
            FormControl(owner, ("count",), "Copies", default="1"),
            FormControl(owner, ("border",), "Colour", "colour"),
            table,
            text,
            FormControl(owner, ("art",), "Picture", "picture", is_rare=True),
        ]
        return face, [FormControl(owner, ("name",), "Name"), table, text]

    return list(component_groups(workspace, file, "reference", controls))


@action("game/add-token")
def add_token(workspace: Workspace) -> None:
    add_component(workspace, "token", "Token", {"count": "10", "border": "goldenrod"})


@action("game/add-reference")
def add_reference_card(workspace: Workspace, table: str = "") -> None:
    fields: dict[str, Data] = {"table": table} if table else {"text": "What a player needs to remember."}
    add_component(workspace, "reference", label_of(table) or "Player aid", fields)


def add_component(workspace: Workspace, role: Role, name: str, fields: dict[str, Data]) -> None:
    name = free_name(name, (card.name for card in workspace.deck.components), " ")
    edit = manifest_of(workspace).append(KINDS[role].key, {"name": name, **fields})
    save_manifest(workspace, f"Add a {KINDS[role].noun}", [edit])


def component_groups(
    workspace: Workspace,
    file: SettingsFile,
    role: Role,
    controls_for: Callable[[Keys], tuple[list[FormControl], list[FormControl]]],
) -> Iterator[FormGroup]:
    """`controls_for` gives those of the face, and those that a back has too."""
    kind, cards = KINDS[role], workspace.deck.of_kind(role)
    for owner, node in zip(file.items(kind.key), _nodes(file, kind.key), strict=True):
        if source := source_of(node, role)[0]:
            lists = [each for each in workspace.deck.lists if each.entry == node.keys]
            face, _ = controls_for((*owner, "defaults"))
            yield _file_group(workspace, file, FormGroup(owner, source.file.text, face), lists)
            continue
        if workspace.deck.format > 1 and is_generator(node):
            made = generated_cards(workspace.deck).get(owner, [])
            note = "These are edited under Generated cards"
            title = counted(len(made), f"generated {kind.noun}")
            yield FormGroup(owner, title, [], both_sides(made), note, can_remove=True, more=_links(made))
            continue
        own = [card for card in cards if _is_from(card, node)]
        face, back = controls_for(owner)
        if own:
            face = [
                replace(each, default=own[0].get("border")) if each.kind == "colour" else each
                for each in face
            ]
        name = FormControl(
            owner, ("name",), "Name", following=partial(_total_renamed, workspace, own, "name")
        )
        controls = [name, *with_effect(workspace, file, face, own)]
        controls += other_controls(file, owner, controls)
        if form_of(file, owner) in ("picture", "blank"):
            controls.append(FormControl(owner, ("back",), "Back", "picture"))
        else:
            controls += map(_on_the_back, back)
        title = text_of(file.get(*owner, "name")) or (own[0].label if own else label_of(kind.noun))
        yield FormGroup(owner, title, controls, both_sides(own), can_remove=True, more=_links(own))


def with_effect(
    workspace: Workspace, file: SettingsFile, controls: Sequence[FormControl], made: Sequence[Card]
) -> list[FormControl]:
    """Leave out each empty control, such as a board's Grid, whose field their layouts never read."""
    layout = workspace.layout()
    layouts = {layout.layout_of(card, back=False) for card in made} or {None}

    def has_effect(control: FormControl) -> bool:
        name = control.path[0]
        if name not in _ONLY_DRAWN or file.get(*control.keys):
            return True
        return any(not each or each.may_read(name) for each in layouts)

    return list(filter(has_effect, controls))


def _file_group(
    workspace: Workspace, file: SettingsFile, plain: FormGroup, lists: list[CardList]
) -> FormGroup:
    """Its controls are the entry's `defaults`, for what the file has no column."""
    made = [workspace.deck.components[row.component] for each in lists for row in each.rows]
    defaults, columns = (*plain.keys, "defaults"), {name for each in lists for name in each.headings}
    usual = [
        each
        for each in with_effect(workspace, file, plain.controls, made)
        if each.path[0] != "faces" and each.path[0] not in columns
    ]
    controls = [
        replace(each, owner=plain.keys, path=("defaults", *each.path), shorthand="file")
        for each in (*usual, *other_controls(file, defaults, usual))
    ]
    renamed = partial(_total_renamed, workspace, made, "type")
    controls = [replace(each, following=renamed) if each.path[1] == "type" else each for each in controls]
    note = f"{made[0].kind.counted(len(made))}. These settings are for them all" if made else "It has no rows"
    sides = [ShownSide(card) for card in made[:_MOST_SHOWN]]
    more = _links(made) | {"has_rows": bool(made)}
    return replace(plain, controls=controls, sides=sides, note=note, can_remove=True, more=more)


def _total_renamed(workspace: Workspace, made: Sequence[Card], field: str, new: str) -> dict[Path, bytes]:
    """Return the rules, if they count just these components by the name or type that is changing."""
    paths = workspace.deck.rules_files if made else ()
    return {path: content for path in paths if (content := _renamed_in(workspace, path, made, field, new))}


def _renamed_in(workspace: Workspace, path: Path, made: Sequence[Card], field: str, new: str) -> bytes | None:
    deck = workspace.deck
    try:
        rules = read_settings(workspace.project, path)
    except DeckError:
        return None
    totals, old = ("components", made[0].kind.key), made[0].get(field)
    others = (card for card in deck.of_kind(made[0].role) if card not in made)
    is_still_used = any(key(old) in (key(card.name), key(card.type)) for card in others)
    if is_still_used or not rules.get(*totals, old) or rules.get(*totals, new):
        return None
    return workspace.edited(path, [Rename(rules.written((*totals, old)), new)])


def _links(made: Sequence[Card]) -> Json:
    """Return what the page needs in order to open the first of them on another screen."""
    return {"card": made[0].id if made else ""}


def _on_the_back(control: FormControl) -> FormControl:
    return replace(control, path=("back", *control.path), label=f"{control.label} on the back", is_rare=True)


def _is_from(card: Card, node: Node) -> bool:
    """Several may be written on one line, so the addresses of their values tell them apart."""
    values = (*card.fields.values(), *card.back.values())
    return card.place == node.place and any(value.keys[: len(node.keys)] == node.keys for value in values)


def _nodes(file: SettingsFile, name: str) -> list[Node]:
    entries = file.node.entries if isinstance(file.node, MapNode) else {}
    node = next((node for each, node in entries.items() if key(each) == name), None)
    if isinstance(node, ListNode):
        return node.items
    return [node] if node and file.get(name) else []
