"""The control for each setting of each kind of element, worked out from the element's definition."""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from pnp.layout import settings as parsers
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.elements.grid import parse_count
from pnp.layout.elements.qr import parse_qr_text, parse_quiet_zone
from pnp.layout.elements.shapes import Blend
from pnp.layout.elements.table import parse_blanks
from pnp.layout.elements.track import parse_integer, parse_spaces, parse_step
from pnp.layout.text_settings import parse_arc, parse_spacing
from pnp.model import limits
from pnp.model.colour import BLACK, CLEAR, WHITE, Colour, parse_colour
from pnp.model.units import MM, Length, parse_distance, parse_length
from pnp.project.schema import Defined, settings_of, unwrap
from pnp.studio.screens.design.settings_words import CHOICES, FEATURES, GROUPS, OTHER_GROUP, Wording
from pnp.text.markup import Spans
from pnp.text.sections import Section


class Input(NamedTuple):
    """How a value is entered. `type` is one of those in the page's controls.js."""

    type: str
    #: What a bare number is in.
    unit: str = ""
    #: What an arrow key adds to a bare number, and the range that it keeps to.
    step: float = 1
    least: float | None = None
    most: float | None = None
    #: What an empty box means, where there is no default to show.
    unset: str = ""


class Control(NamedTuple):
    name: str
    group: str
    wording: Wording
    input: Input
    #: As it would be written, or blank if there is none.
    default: str = ""
    #: Each as it is written, and as it is called.
    choices: tuple[tuple[str, str], ...] = ()
    is_required: bool = False


#: By the function that reads a setting, or else by its type.
_INPUTS: dict[Any, Input] = {
    parse_colour: Input("colour", unset="none"),
    parsers.parse_shadow: Input("colour", unset="none"),
    parsers.parse_offset: Input("length", "mm", step=0.1),
    parsers.parse_blur: Input("length", "mm", step=0.25, least=0, most=limits.BLUR_MM),
    parse_length: Input("length", "mm", unset="auto"),
    parse_distance: Input("length", "mm", least=0, unset="auto"),
    parsers.parse_extent: Input("length", "mm", least=0, unset="auto"),
    parsers.parse_type_size: Input("length", "pt", least=1, unset="auto"),
    parsers.parse_sides: Input("length", "mm", unset="0mm"),
    parsers.parse_lengths: Input("length", "mm", least=0, unset="none"),
    parsers.parse_points: Input("length", "mm"),
    parsers.parse_share: Input("number", step=0.05, least=0, most=1),
    parsers.parse_factor: Input("number", least=0),
    parsers.parse_line_height: Input("number", step=0.05, least=0.5, most=10),
    parsers.parse_zoom: Input("number", step=0.05, least=1, most=parsers.MOST_ZOOM),
    parsers.parse_focus: Input("focus"),
    parse_qr_text: Input("text"),
    parse_quiet_zone: Input("number", least=0, most=limits.QR_QUIET_ZONE),
    parse_count: Input("number", least=1, most=limits.CELLS_IN_A_GRID, unset="auto"),
    parse_spaces: Input("number", least=1, most=limits.SPACES_IN_A_TRACK, unset="auto"),
    parse_integer: Input("number"),
    parse_step: Input("number"),
    parse_blanks: Input("number", least=0, most=limits.BLANKS_IN_A_TABLE),
    parse_spacing: Input("length", "%", least=-25, most=500),
    parse_arc: Input("number", step=5, least=-360, most=360),
    float: Input("number"),
    int: Input("number", least=0, unset="any"),
    bool: Input("tick"),
    Spans: Input("text"),
    tuple[Section, ...]: Input("rows"),
}
#: These are plain text to their definitions.
_INPUTS_BY_NAME = {
    "font": "font",
    "src": "picture",
    "for": "expression",
    "when": "condition",
    "style": "style",
    "same_size": "choice",
    "avoid": "several",
    "features": "several",
    "table": "several",
    "legend": "choice",
    "map": "map",
    "leave_out": "names",
    "blank_columns": "names",
}
_ORDER = [name for group in GROUPS.values() for name in group]


@cache
def controls_of(kind: str) -> dict[str, Control]:
    """Return them in the panel's order. The elements within an element, and its id, are the tree's."""
    cls = ELEMENTS[kind]
    defaults = {field.name: field.default for field in dataclasses.fields(cls)}
    controls = [_control(kind, "when", str, ""), _control(kind, "style", str, "")]
    for name, (attribute, hint, required) in settings_of(cls).items():
        if not any(isinstance(part, Defined) for part in get_args(hint)):
            controls.append(_control(kind, name, hint, defaults[attribute])._replace(is_required=required))

    def position(control: Control) -> int:
        listed = _listed_as(kind, control.name)
        return _ORDER.index(listed) if listed in _ORDER else len(_ORDER)

    return {control.name: control for control in sorted(controls, key=position)}


def _listed_as(kind: str, name: str) -> str:
    return f"{kind}.{name}" if f"{kind}.{name}" in _ORDER else name


def _control(kind: str, name: str, hint: Any, default: object) -> Control:
    listed = _listed_as(kind, name)
    group = next((title for title, members in GROUPS.items() if listed in members), OTHER_GROUP)
    description = next((part for part in get_args(hint) if isinstance(part, str)), "")
    wording = GROUPS.get(group, {}).get(listed) or Wording(name.replace("_", " ").capitalize(), description)
    entry, choices = _input_for(hint)
    if name in _INPUTS_BY_NAME:
        entry = Input(_INPUTS_BY_NAME[name])
    called = tuple((choice, CHOICES.get(f"{name}.{choice}", choice.capitalize())) for choice in choices)
    if name == "features":
        called = tuple(FEATURES.items())
    return Control(name, group, wording, entry, _written(default, entry), called)


def _input_for(hint: Any) -> tuple[Input, tuple[str, ...]]:
    """Return it with its choices. Whatever is not known here can still be typed."""
    takes, parse = unwrap(hint)
    if known := _INPUTS.get(parse) or _INPUTS.get(takes):
        return known, ()
    options = get_args(takes)
    if get_origin(takes) is Literal:
        return Input("choice"), options
    if get_origin(takes) not in (Union, UnionType):
        return Input("line"), ()
    if Blend in options:
        return Input("paint", unset="none"), ()
    if set(options) == {bool, NoneType}:
        return Input("choice"), ("yes", "no")
    return _input_for(options[0])


def _written(default: object, entry: Input) -> str:
    match default:
        case bool():
            return str(default).lower()
        case 0 if entry.unit == "pt":
            return ""
        case int() | float():
            return f"{default:g}{entry.unit}"
        case Colour():
            return {BLACK: "black", WHITE: "white", CLEAR: "none"}.get(default, str(default))
        case Length(points, share):
            return f"{share:.0%}" if share or entry.unit == "%" else f"{round(points / MM, 2):g}mm"
        case tuple() if entry.type == "focus":
            return " ".join(f"{share:.0%}" for share in default)
        case tuple():
            return " ".join(_written(part, entry) for part in default)
    return default if isinstance(default, str) else ""
