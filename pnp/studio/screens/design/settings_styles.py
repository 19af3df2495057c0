"""The settings panel, for a style: a named set of settings that elements share."""

from pnp.layout.editing.draft import Draft
from pnp.layout.editing.settings import in_effect, with_settings
from pnp.layout.editing.tree import LayoutEntry
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.model.address import Keys
from pnp.model.findings import Invalid
from pnp.model.names import counted, key
from pnp.project.editing.edits import Data, Put, Remove
from pnp.project.editing.meaning import find
from pnp.project.nodes import MapNode
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.design.layout_edits import OpenLayout
from pnp.studio.screens.design.settings import check_length, shared_context
from pnp.studio.screens.design.settings_checks import check_drawing, check_names, check_unchanged
from pnp.studio.screens.design.settings_controls import controls_of
from pnp.studio.screens.design.settings_layout import new_name, spelt, without
from pnp.studio.screens.design.settings_rows import inherited_value, row, style_controls, users_of, value_in
from pnp.studio.screens.design.settings_values import SideValues
from pnp.studio.workspace import Workspace

#: The groups of settings that say how an element looks, and not what it shows or where.
_LOOKS = ("Lettering", "Paragraphs", "Arrangement", "Fill and outline", "Shadow")


@view("design-style")
def style_settings(workspace: Workspace, card: str, back: bool, style: str) -> Json:
    layout = OpenLayout(workspace, card, back)
    draft, settings = layout.draft, _style(layout.draft, style)
    users = users_of(draft, style)
    values = SideValues(workspace, card, back, draft, users[0] if users else None)
    rows = [
        row(control, value_in(settings, name), values)
        | {"isRare": control.wording.is_rare or control.group not in _LOOKS, "note": _overridden(users, name)}
        for name, control in style_controls(draft, style).items()
    ]
    return {
        "title": style,
        "subtitle": f"A style, used by {counted(len(users), 'element')}",
        "canRemove": not _is_inherited(draft, style),
        "rows": rows,
        **shared_context(workspace, layout, values),
    }


@action("design-set-style")
def set_style_setting(
    workspace: Workspace,
    card: str,
    back: bool,
    style: str,
    name: str,
    value: str | dict[str, Data] | None,
    was: str | None = None,
    group: str = "",
) -> None:
    layout = OpenLayout(workspace, card, back)
    draft, settings = layout.draft, _style(layout.draft, style)
    if not (control := style_controls(draft, style).get(name)):
        raise Invalid(f"the elements of this style have no setting called '{name}'", "Choose another.")
    check_unchanged(value_in(settings, name), was, control.wording.label)
    check_length(value)
    keys = spelt(draft, "styles", style, name)
    if isinstance(find(draft.data, boxed := spelt(draft, "styles", style, "box", name)), str):
        keys = boxed
    draft = draft.edited(Put(keys, value)) if value else _unstated(draft, style, name, keys)
    draft.check_against(layout.draft)
    users = users_of(draft, style)
    if not users and value:
        _check_alone(draft, name, value)
    check_names(SideValues(workspace, card, back, draft, users[0] if users else None), name, value)
    check_drawing(layout, draft, name, value)
    layout.save(f"{'Set' if value else 'Reset'} “{control.wording.label}” of the style {style}", draft, group)


@action("design-add-style")
def add_style(workspace: Workspace, card: str, back: bool, name: str, element: str = "") -> str:
    """Make one, and return its name. With an element's key, it takes over that element's looks."""
    layout = OpenLayout(workspace, card, back)
    draft, name = layout.draft, new_name(name)
    if name in draft.layout.styles:
        raise Invalid(f"there is already a style called '{name}'", "Choose another name.")
    looks: dict[str, Data] = {}
    if entry := layout.entry(element) if element else None:
        settings = in_effect(draft, entry)
        names = [each.name for each in controls_of(entry.kind).values() if each.group in _LOOKS]
        looks = {each: value for each in names if (value := value_in(settings, each))}
    draft = draft.edited(Put(spelt(draft, "styles", name), looks))
    if entry:
        # An inherited value can only be hidden by a blank, and that would hide the style's too.
        moved = dict.fromkeys(each for each in looks if inherited_value(draft, entry, each) is None)
        draft = with_settings(draft, entry.trail, {"style": name, **moved})
    layout.save(f"Add the style {name}", draft)
    return name


@action("design-remove-style")
def remove_style(workspace: Workspace, card: str, back: bool, style: str) -> None:
    layout = OpenLayout(workspace, card, back)
    _style(layout.draft, style)
    if _is_inherited(layout.draft, style):
        raise Invalid(f"'{style}' comes from the layout that this one extends", "Leave it unused instead.")
    if users := users_of(layout.draft, style):
        raise Invalid(
            f"'{style}' is the style of {counted(len(users), 'element')}", "Give them another first."
        )
    layout.save(f"Remove the style {style}", without(layout.draft, spelt(layout.draft, "styles", style)))


def _style(draft: Draft, style: str) -> MapNode:
    if key(style) not in draft.layout.styles:
        raise Invalid(f"there is no longer a style called '{style}'", "Choose another.", "unknown-style")
    return draft.layout.styles[key(style)]


def _overridden(users: list[LayoutEntry], name: str) -> str:
    count = sum(bool(value_in(entry.settings, name)) for entry in users)
    return (
        f"Not used by {counted(count, 'element')} with a value of {'its' if count == 1 else 'their'} own"
        if count
        else ""
    )


def _is_inherited(draft: Draft, style: str) -> bool:
    return bool(draft.parent and key(style) in draft.parent.layout.styles)


def _unstated(draft: Draft, style: str, name: str, keys: Keys) -> Draft:
    """Take a setting out of a style. One that is inherited can only be hidden, by a blank."""
    siblings = find(draft.data, keys[:-1])
    if find(draft.data, keys) is None:
        return draft.edited(Put(keys, "")) if value_in(_style(draft, style), name) else draft
    # A style that is left blank would be no style at all.
    return draft.edited(
        Put(keys[:-1], {}) if isinstance(siblings, dict) and len(siblings) == 1 else Remove(keys)
    )


def _check_alone(draft: Draft, name: str, value: Data) -> None:
    """Nothing reads a style until an element has it, so try its value on an element of its own."""
    kind = next(kind for kind in ("text", "column", *ELEMENTS) if name in controls_of(kind))
    empty = Draft(draft.path, b"format: 1\n")
    empty.edited(Put(("elements",), [{kind: {name: value}}])).check_against(empty)
