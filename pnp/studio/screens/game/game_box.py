"""The two-part box."""

from pnp.documents.game_box import unfolded
from pnp.documents.game_box_panels import PARTS
from pnp.manifest.editing.settings_file import SettingsFile
from pnp.manifest.game_box import GameBoxBlock
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.box import look_controls
from pnp.studio.screens.game.controls import FormControl, FormGroup, described, other_controls
from pnp.studio.screens.game.manifest_file import manifest_in_format_2
from pnp.studio.screens.game.pictures import page_as_json
from pnp.studio.screens.game.saving import save_manifest
from pnp.studio.workspace import Workspace

_BOX = ("game_box",)


def game_box(workspace: Workspace, file: SettingsFile) -> list[FormGroup]:
    if not workspace.deck.game_box:
        return []
    look = look_controls(workspace.deck, _BOX, "lid", "bottom")
    size: list[FormControl] = [
        described(GameBoxBlock, _BOX, "size", default="To fit"),
        described(GameBoxBlock, _BOX, "wall", default="0.4mm"),
        described(GameBoxBlock, _BOX, "sleeved"),
    ]
    look += other_controls(file, _BOX, look + size)
    return [
        FormGroup(_BOX, "The box", look, can_remove=True),
        FormGroup((*_BOX, "size"), "Its size", size, note="It holds every component, and the rulebook"),
    ]


@action("game/add-game-box")
def add_game_box(workspace: Workspace) -> None:
    file = manifest_in_format_2(workspace)
    if not workspace.deck.game_box:
        save_manifest(workspace, "Add a two-part box", [file.put(_BOX, "true")])


@view("game/game-box-pictures")
def game_box_pictures(workspace: Workspace) -> list[Json]:
    """The box depends on every component, so these are from the latest check of the whole deck."""
    checked = workspace.live.snapshot.checked if workspace.live.snapshot else None
    if not checked or not (box := checked.game_box):
        return []
    labels = {"lid": "The lid", "tray": f"The tray: {box.described()}"}
    return [
        page_as_json(workspace, unfolded(box, part, checked.layout.assets), labels[part]) for part in PARTS
    ]
