"""Describes settings for the panel: each with its control, its value, and what that gives on this card."""

from collections.abc import Iterator, Sequence

from pnp.expressions.compiler import is_template
from pnp.layout.editing.draft import Draft
from pnp.layout.editing.entries import definition_of
from pnp.layout.editing.settings import in_effect
from pnp.layout.editing.tree import LayoutEntry, stated
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.inheritance import unboxed
from pnp.layout.settings import parse_shadow
from pnp.model.names import key
from pnp.project.editing.edits import Data
from pnp.project.editing.structured import data_of
from pnp.project.nodes import MapNode
from pnp.project.schema import standard_spelling
from pnp.studio.endpoints import Json
from pnp.studio.screens.design.settings_choices import choices_in
from pnp.studio.screens.design.settings_controls import Control, controls_of
from pnp.studio.screens.design.settings_values import SideValues
from pnp.studio.workspace import Workspace

_FROM_THE_CARD = {
    "Border colour": "{{ border }}",
    "Black or white, to read on the border": "{{ ink(border) }}",
    "Border colour, dark enough to read on white": "{{ shade(border) }}",
    "A tint of the border colour": "{{ mix('white', border, 0.3) }}",
    "A pale tint of the border colour": "{{ mix('white', border, 0.1) }}",
}
_SEE_THROUGH = {"Half-clear black": "#00000080", "Faint black": "#00000040", "Half-clear white": "#ffffff80"}
_MOST_SWATCHES = 24
#: What seldom matters to an element in a row or column, to one that is not, and to some kinds.
_RARE_IN_A_FLOW, _RARE_ELSEWHERE = ("box", "x", "y"), ("grow",)
_RARE_IN_KINDS = {"ellipse": ("radius",), "polygon": ("radius",), "line": ("radius", "fill")}


def value_in(settings: MapNode, name: str) -> Data:
    """Return a setting as the panel edits it: text, or else a gradient whose lists are lists."""
    node = stated(unboxed(settings), name)
    data = "" if node is None else data_of(node)
    if isinstance(data, dict):
        return {standard_spelling(part): value for part, value in data.items()}
    return ", ".join(map(str, data)) if isinstance(data, list) else data


def inherited_value(draft: Draft, entry: LayoutEntry, name: str) -> "Data | None":
    """Return what an element's setting is in the layout that this one extends, if it comes from there."""
    if not draft.parent or definition_of(draft, entry):
        return None
    for other in draft.parent.tree.walk():
        if other.address == entry.address or (entry.id and key(other.id) == key(entry.id)):
            node = stated(unboxed(other.settings), name)
            return None if node is None else data_of(node)
    return None


def row(control: Control, value: Data, values: SideValues, styled: Data = "") -> Json:
    """`styled` is what the element's style gives for it."""
    effective = value or styled
    if control.name == "shadow" and isinstance(effective, str) and key(effective) in ("true", "yes", "on"):
        effective = str(parse_shadow(effective))
    is_colour = control.input.type in ("colour", "paint")
    return {
        "name": control.name,
        "label": control.wording.label,
        "hint": control.wording.hint,
        "group": control.group,
        "isRare": control.wording.is_rare,
        "input": control.input._asdict(),
        "choices": control.choices,
        "default": control.default,
        "value": value,
        "styled": styled,
        "isMixed": False,
        "canReset": bool(value) and not control.is_required,
        "resetsTo": "",
        "note": "",
        "swatches": list(map(values.swatch, _colours(effective or control.default))) if is_colour else [],
        **values.outcome(control.name, effective if isinstance(effective, str) else ""),
    }


def element_rows(draft: Draft, entries: Sequence[LayoutEntry], values: SideValues) -> list[Json]:
    """Return the settings that all of some elements have."""
    first, *others = entries
    rows = []
    for name, control in _controls(first.kind).items():
        theirs = [_controls(other.kind).get(name) for other in others]
        if not all(
            each and (each.input, each.choices) == (control.input, control.choices) for each in theirs
        ):
            continue
        own = [value_in(entry.settings, name) for entry in entries]
        effective = [value_in(in_effect(draft, entry), name) for entry in entries]
        is_rare = control.wording.is_rare or name in _seldom_used(draft, first)
        if any(each != effective[0] for each in effective):
            mixed = {"isMixed": True, "swatches": [], "canReset": any(own) and not control.is_required}
            rows.append(row(control, "", values) | mixed | {"isRare": False})
        else:
            value = effective[0] if any(own) else ""
            rows.append(row(control, value, values, "" if value else effective[0]) | {"isRare": is_rare})
        rows[-1]["choices"] = choices_in(draft, first, name, values.table_names) or control.choices
        if not others and inherited_value(draft, first, name) not in (None, own[0]):
            assert draft.parent
            rows[-1] |= {"canReset": True, "resetsTo": draft.parent.path.stem}
    return rows


def style_controls(draft: Draft, style: str) -> dict[str, Control]:
    """Return the settings of the kinds of element that have a style, or of any kind while none has."""
    kinds = [entry.kind for entry in users_of(draft, style)] or ["text", "column", "image"]
    written = set(map(standard_spelling, unboxed(draft.layout.styles[key(style)]).entries))
    controls: dict[str, Control] = {}
    for kind in (*kinds, *ELEMENTS):
        for name, control in _controls(kind).items():
            if name != "style" and (kind in kinds or name in written):
                controls.setdefault(name, control)
    return controls


def users_of(draft: Draft, style: str) -> list[LayoutEntry]:
    return [entry for entry in draft.tree.walk() if key(entry.text("style")) == key(style)]


def palette(workspace: Workspace, draft: Draft, values: SideValues) -> list[Json]:
    """Return the colours that the deck already has: those that follow the card, and then the fixed ones."""
    offered = [("Follow each card", label, value) for label, value in _FROM_THE_CARD.items()]
    offered += [("See-through, as for a shadow", label, value) for label, value in _SEE_THROUGH.items()]
    offered += [("Named in this layout", name, f"{{{{ {name} }}}}") for name in draft.layout.let]
    borders = dict.fromkeys(card.get("border") for card in workspace.deck.components)
    fixed = {values.swatch(text): text for text in [*_fixed_colours(draft), *borders][: 8 * _MOST_SWATCHES]}
    offered += [("Used in this game", text, text) for text in list(fixed.values())[:_MOST_SWATCHES]]
    return [
        {"group": group, "label": label, "value": value, "swatch": swatch}
        for group, label, value in offered
        if (swatch := values.swatch(value))
    ]


def _controls(kind: str) -> dict[str, Control]:
    return controls_of(kind) if kind in ELEMENTS else {}


def _seldom_used(draft: Draft, entry: LayoutEntry) -> set[str]:
    names = {*(_RARE_IN_A_FLOW if draft.tree.flow_round(entry.trail) else _RARE_ELSEWHERE)}
    if not value_in(in_effect(draft, entry), "shadow"):
        names |= {"shadow_offset", "shadow_blur"}
    return names.union(_RARE_IN_KINDS.get(entry.kind, ()), () if draft.layout.styles else ("style",))


def _colours(value: Data) -> list[str]:
    found = value.get("colours", []) if isinstance(value, dict) else value
    return [str(colour) for colour in (found if isinstance(found, list) else [found])]


def _fixed_colours(draft: Draft) -> Iterator[str]:
    for entry in draft.tree.walk():
        settings = in_effect(draft, entry)
        for name, control in _controls(entry.kind).items():
            if control.input.type in ("colour", "paint"):
                colours = _colours(value_in(settings, name))
                yield from (text for text in colours if text not in ("", "none") and not is_template(text))
