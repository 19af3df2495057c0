"""The tuck box."""

from dataclasses import replace

from pnp.documents.box import box_page
from pnp.documents.box import described as box_in_words
from pnp.manifest.editing.settings_file import SettingsFile
from pnp.manifest.palette import NEUTRAL
from pnp.manifest.schema import BoxBlock
from pnp.model.address import Keys
from pnp.model.deck import Deck, Value
from pnp.pages.palette import usual_back
from pnp.project.schema import settings_of
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.controls import (
    ControlChoice,
    FormControl,
    FormGroup,
    described,
    orientation_control,
    other_controls,
)
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.screens.game.pictures import page_as_json
from pnp.studio.screens.game.saving import save_manifest
from pnp.studio.screens.shell import side_as_json
from pnp.studio.workspace import Workspace

_BOX = ("box",)


def box(workspace: Workspace, file: SettingsFile) -> list[FormGroup]:
    deck = workspace.deck
    if not deck.box:
        return []
    is_wide = bool(deck.cards) and all(card.get("orientation") == "landscape" for card in deck.cards)
    look = [
        *look_controls(deck, _BOX, "front", "back"),
        replace(orientation_control(_BOX, "landscape" if is_wide else "portrait"), is_rare=True),
    ]
    size = [described(BoxBlock, _BOX, name) for name in settings_of(BoxBlock)]
    look += other_controls(file, _BOX, look + size)
    if deck.tokens and deck.format > 1:
        size.append(_token_box_control(deck))
    return [
        FormGroup(_BOX, "The box", look, can_remove=True),
        FormGroup((*_BOX, "stack"), "Its size", size, note="It holds every card and reference card"),
    ]


def _token_box_control(deck: Deck) -> FormControl:
    choices = [
        ControlChoice("apart", "A small box of their own"),
        ControlChoice("inside", "A small box that goes in with the cards"),
        ControlChoice("none", "No box for the tokens"),
    ]
    return FormControl((), ("token_box",), "Token box", "choice", default=deck.token_box, choices=choices)


def look_controls(deck: Deck, owner: Keys, front: str, back: str) -> list[FormControl]:
    """For either box. `front` and `back` are what it calls its two large sides."""
    colour = usual_back(deck).get("border", Value(NEUTRAL)).text
    return [
        FormControl(owner, ("name",), "Name", default=deck.name),
        FormControl(owner, ("subtitle",), "Subtitle", hint=f"On the {front}"),
        FormControl(owner, ("playing_time",), "Playing time", hint="Such as 20 minutes"),
        FormControl(owner, ("art",), "Picture", "picture", f"On the {front}"),
        FormControl(owner, ("border",), "Colour", "colour", default=colour),
        FormControl(owner, ("text",), "Text", "lines", f"On the {back}"),
        FormControl(owner, ("picture",), "Background", "picture", "All over, or none", is_rare=True),
        FormControl(owner, ("emblem",), "Emblem", "picture", "On the sides, or none", is_rare=True),
        FormControl(owner, ("contents",), "Contents", hint=f"On the {back}, or none", is_rare=True),
        FormControl(
            owner, ("samples",), "Samples", "picture", "Up to four, or none", is_rare=True, is_list=True
        ),
    ]


@action("game/add-box")
def add_box(workspace: Workspace) -> None:
    if not workspace.deck.box:
        save_manifest(workspace, "Add a box", [manifest_of(workspace).put(_BOX, "true")])


@view("game/box-pictures")
def box_pictures(workspace: Workspace) -> list[Json]:
    """The box depends on every card, so these are from the latest check of the whole deck."""
    checked = workspace.live.snapshot.checked if workspace.live.snapshot else None
    if not checked or not checked.box:
        return []
    pictures = [
        {**side_as_json(workspace, checked.box.panels.panels[name]), "label": name.capitalize()}
        for name in ("front", "back")
    ]
    for panels, paper, _ in reversed(checked.tuck_boxes.values()):
        if paper:
            sheet = box_page(
                panels, checked.deck, checked.layout.assets, replace(checked.settings, paper=paper)
            )
            pictures.append(page_as_json(workspace, sheet, f"For {box_in_words(panels)}"))
    return pictures
