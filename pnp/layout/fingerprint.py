"""A short digest of what the designer put on a side, by which reprints know what changed.

It is taken from the resolved elements and not from the finished face, so that it is the same on any
computer and in any later version of pnp, however text comes to be measured or drawn. Print records hold
these digests: whatever is written here for a value that could be had before must stay as it is.
"""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from pnp.layout.element import Element, Lettered
from pnp.layout.elements.shapes import Blend
from pnp.layout.side import Side
from pnp.model.colour import Colour
from pnp.model.findings import Invalid
from pnp.model.text_styles import NO_STYLE
from pnp.model.units import Length
from pnp.project.schema import settings_of
from pnp.text.markup import Span
from pnp.text.sections import Section


def fingerprint(elements: Sequence[Element], side: Side, first_row: int) -> str:
    size, shape = side.stock.size, side.stock.shape
    content = (((size.width, size.height), shape), side.scale, first_row, tuple(elements))
    return hashlib.sha256(json.dumps(serialise(content, side), sort_keys=True).encode()).hexdigest()[:12]


def serialise(value: Any, side: Side) -> Any:
    """Return a value as JSON. Each kind names its parts, so that one that gains a part keeps its digest."""
    match value:
        case None | bool() | str():
            return value
        case int() | float():
            return round(value * 1000)
        case Length():
            return serialise((value.points, value.share), side)
        case Colour():
            return serialise((value.red, value.green, value.blue, value.alpha), side)
        case Span(needs_looking_up=True):
            return serialise(side.reader.looked_up((value,), side.reminders).spans, side)
        case Span() if value.style != NO_STYLE or value.number or value.kind == "bullet":
            bare = Span(value.text, value.bold, value.italic, value.icon)
            return [serialise(bare, side), value.number, value.kind, _style(value, side)]
        case Span(icon=True):
            art = side.reader.picture(f"{{{value.text}}}", None).art
            tint, scale, baseline = side.reader.icon_settings(value.text)
            placing = serialise((scale, baseline), side) if (scale, baseline) != (1, 0) else []
            return ["icon", art.key if art else value.text, tint, *placing]
        case Span():
            return [value.text, value.bold, value.italic, False]
        case Section():
            return serialise((value.headings, value.rows), side)
        case (Section(), *_):
            # A table that runs on is in the fingerprint of each of its cards.
            return side.reader.cache.get(
                (value, side.reminders), lambda: [serialise(section, side) for section in value]
            )
        case Blend():
            return ["", _settings(value, side)]
        case Lettered(reminders=False) if side.reminders:
            return serialise(value, replace(side, reminders=False))
        case Element():
            # Renaming a file or a font changes nothing on the card: their content stands in for their names.
            settings = _settings(value, side) | value.named_files(side)
            settings |= {name: serialise(shown, side) for name, shown in value.named_content(side).items()}
            if "same_size" in settings:
                # Other cards decide its size, and what the group is called does not show.
                settings["same_size"] = serialise(side.group_sizes.taken_by(value), side)
            return [value.kind, settings]
        case tuple() if type(value) is tuple:
            return [serialise(part, side) for part in value if not _is_absent(part)]
    raise TypeError(f"a fingerprint has no form for {type(value).__name__}")


def _style(span: Span, side: Side) -> dict[str, Any]:
    stated = {
        name: serialise(value, side) for name, value in span.style._asdict().items() if value is not None
    }
    if span.style.font:
        with suppress(Invalid):
            family = side.reader.family(span.style.font)
            stated["font"] = family.identity(span.style.bold or span.bold, span.style.italic or span.italic)
    return stated


def _settings(holder: Element | Blend, side: Side) -> dict[str, Any]:
    """Return the settings that are not at their defaults, by the names that layouts write."""
    cls: type = type(holder)
    defaults = {field.name: field.default for field in fields(holder)}
    return {
        name: serialise(value, side)
        for name, setting in settings_of(cls).items()
        if (value := getattr(holder, setting.attribute)) != defaults[setting.attribute]
    }


def _is_absent(part: Any) -> bool:
    """An element might as well not be there if it is ignored, or shows nothing and takes no room."""
    if not isinstance(part, Element):
        return False
    return part.ignore_changes or (part.is_empty() and not (part.width or part.height or part.grow))
