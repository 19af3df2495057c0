"""Checks of the values that reading a manifest takes on trust, made by the code that later uses them."""

from pnp.art.library import ArtLibrary
from pnp.expressions.catalogue import Catalogue
from pnp.expressions.compiler import is_template
from pnp.layout.lookup import find_layout
from pnp.model import limits
from pnp.model.colour import parse_colour
from pnp.model.findings import Invalid, too_large
from pnp.model.names import key
from pnp.project.linked_pictures import is_not_pulled
from pnp.studio.screens.game.controls import FormControl
from pnp.studio.workspace import Workspace


def check_value(workspace: Workspace, control: FormControl, text: str) -> None:
    """Raise `Invalid` if pnp could make nothing of a value."""
    check_length(text)
    if control.is_of_each and is_template(text):
        return
    parts = [part.strip() for part in text.split(",")] if control.is_list else [text]
    for part in filter(None, parts):
        if part in (choice.value for choice in control.choices):
            continue
        if control.kind == "colour":
            parse_colour(part)
        elif control.kind == "tables":
            Catalogue(workspace.deck).table(part)
        elif control.kind == "layout" and key(part) != "none":
            find_layout(part, workspace.project)
        elif control.kind == "picture" and not (part == "none" and _takes_none(control)):
            check_picture(workspace, part)


def check_length(text: str) -> None:
    if len(text) > limits.CHARACTERS_IN_A_TEXT:
        raise too_large("that is too many characters", limits.CHARACTERS_IN_A_TEXT, "Shorten it.")


def check_picture(workspace: Workspace, name: str) -> None:
    art, faults = ArtLibrary(workspace.project, workspace.deck).picture(name)
    # A link can be fetched only once it has been saved.
    if not art and not is_not_pulled(faults[-1]):
        raise Invalid(faults[-1].message, faults[-1].remedy, faults[-1].code)


def _takes_none(control: FormControl) -> bool:
    return control.owner in (("box",), ("game_box",)) or control.path == ("back",)
