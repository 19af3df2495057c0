"""The sections of the Game screen that are forms: what they show, and the saving of one control."""

from collections.abc import Callable

from pnp.manifest.editing.settings_file import SettingsFile
from pnp.model.address import Keys
from pnp.model.findings import DeckError, Invalid
from pnp.model.variant import Variant
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.backs import backs
from pnp.studio.screens.game.basics import basics
from pnp.studio.screens.game.box import box
from pnp.studio.screens.game.card_types import card_types
from pnp.studio.screens.game.components import reference_cards, tokens
from pnp.studio.screens.game.controls import FormControl, FormGroup
from pnp.studio.screens.game.editions import editions
from pnp.studio.screens.game.fonts import fonts
from pnp.studio.screens.game.game_box import game_box
from pnp.studio.screens.game.generated import generated
from pnp.studio.screens.game.icons import icons
from pnp.studio.screens.game.keywords import keywords
from pnp.studio.screens.game.made_parts import boards, dice, dividers, pads, standees
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.screens.game.pictures import sides_as_json
from pnp.studio.screens.game.saving import broken_links, check_unchanged, save_checked, save_manifest
from pnp.studio.screens.game.text_styles import text_styles
from pnp.studio.screens.game.values import check_value
from pnp.studio.workspace import Workspace

FORMS: dict[str, Callable[[Workspace, SettingsFile], list[FormGroup]]] = {
    "basics": basics,
    "types": card_types,
    "fonts": fonts,
    "icons": icons,
    "keywords": keywords,
    "text_styles": text_styles,
    "backs": backs,
    "generated": generated,
    "reference": reference_cards,
    "tokens": tokens,
    "box": box,
    "game_box": game_box,
    "boards": boards,
    "standees": standees,
    "dice": dice,
    "dividers": dividers,
    "pads": pads,
    "editions": editions,
}
_MOST_THUMBNAILS = 60
#: Reading a long deck once more would tell nothing of these that `check_value` has not.
_CHECKED_ALONE = ("colour", "picture", "lines")


@view("game/form")
def form(workspace: Workspace, section: str, chosen: Keys = ()) -> Json:
    """`chosen` are the keys of the group whose pictures are wanted. Without them, it is the first."""
    file, layout = manifest_of(workspace), workspace.layout()
    groups = _groups(workspace, section)
    shown = next((group for group in groups if group.keys == chosen), groups[0] if groups else None)

    def pictures(group: FormGroup, most: int | None = None) -> list[Json]:
        try:
            return sides_as_json(workspace, layout, group.sides[:most])
        except DeckError:
            # The findings say why, and the controls are needed in order to mend it.
            return []

    has_thumbnails = section not in ("basics", "fonts")
    return {
        "revision": workspace.revision,
        "format": workspace.deck.format,
        "chosen": shown.keys if shown else (),
        "pictures": pictures(shown) if shown else [],
        "groups": [
            {
                "keys": group.keys,
                "title": group.title,
                "note": group.note,
                "can_remove": group.can_remove,
                "thumbnails": pictures(group, 1)[:1] if has_thumbnails and index < _MOST_THUMBNAILS else [],
                "controls": [_as_json(control, group, file) for control in group.controls],
                **group.more,
            }
            for index, group in enumerate(groups)
        ],
    }


@action("game/set")
def set_value(workspace: Workspace, section: str, keys: Keys, value: str, was: str, upload: str = "") -> None:
    """A blank value takes the setting out. `upload` is the undo group of a picture that came with it."""
    file, value = manifest_of(workspace), value.strip()
    groups = _groups(workspace, section)
    found = [(group, control) for group in groups for control in group.controls if control.keys == keys]
    if not found:
        raise _gone()
    group, control = found[0]
    check_unchanged(control.value(file), was)
    check_value(workspace, control, value)
    if control.rename:
        control.rename(value)
        return
    title = group.title.removeprefix("The ").removeprefix("Its ")
    label, edits = f"Change {control.label.lower()} ({title})", [control.edit(file, value)]
    edits += control.also if value else ()
    if value and control.following:
        files = {file.path: workspace.edited(file.path, edits), **control.following(value)}
        save_checked(workspace, label, files)
    # A reminder has a limit of its own.
    elif (
        value and control.kind in _CHECKED_ALONE and control.path != ("reminder",) and not control.is_of_each
    ):
        workspace.edit_manifest(label, edits, upload)
    else:
        save_manifest(workspace, label, edits)


@action("game/remove")
def remove_group(workspace: Workspace, section: str, keys: Keys, title: str) -> None:
    groups = _groups(workspace, section)
    if not any((group.keys, group.title) == (keys, title) and group.can_remove for group in groups):
        raise _gone()
    label = f"Remove {title.replace('The box', 'the box')}"
    save_manifest(workspace, label, [manifest_of(workspace).remove(keys)], broken_links)
    if keys == ("editions", workspace.variant.edition):
        workspace.turn_to(Variant(language=workspace.variant.language))


def _groups(workspace: Workspace, section: str) -> list[FormGroup]:
    if section not in FORMS:
        raise _gone()
    return FORMS[section](workspace, manifest_of(workspace))


def _gone() -> Invalid:
    return Invalid("that is no longer in the game", "Look at it as it is now.", "changed-elsewhere")


def _as_json(control: FormControl, group: FormGroup, file: SettingsFile) -> Json:
    # The name tells a group's controls apart, and outlasts a change of the group's own keys.
    is_within = control.owner[: len(group.keys)] == group.keys
    steps = control.keys[len(group.keys) :] if is_within else control.keys
    return {
        "keys": control.keys,
        "name": ".".join(map(str, steps)),
        "label": control.label,
        "kind": control.kind,
        "value": control.value(file),
        "hint": control.hint,
        "placeholder": control.default,
        "choices": control.choices,
        "is_rare": control.is_rare and not file.get(*control.keys),
        "is_list": control.is_list,
        "takes_picture": control.takes_picture,
    }
