"""Layout files, with `extends` carried out."""

from collections.abc import Iterator
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Literal

from pnp.layout.element import GEOMETRY
from pnp.layout.lookup import SUFFIXES, could_be_a_layout, find_layout, layouts_called
from pnp.layout.shipped import shipped_layout_in
from pnp.model import limits
from pnp.model.deck import BLANK, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, too_large, with_earlier_findings
from pnp.model.geometry import Size
from pnp.model.names import key, suggest
from pnp.model.units import parse_size
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.project import Project
from pnp.project.schema import Defined, Format, standard_spelling
from pnp.project.settings_block import SettingsBlock


class LayoutFile(SettingsBlock):
    """A pnp layout: how one side of a card is drawn."""

    place: Place
    format: Format = 1
    extends: Annotated[Value, "The layout to start from"] = BLANK
    designed_for: Annotated[
        Size | None, parse_size, "On cards of other sizes, lengths scale from this one"
    ] = None
    extras: Annotated[
        Literal["all", "unplaced"] | None, "Whether pnp.extras has the columns that other elements print"
    ] = None
    let: Annotated[dict[str, Value], "Named values for expressions"] = field(default_factory=dict)
    styles: Annotated[dict[str, MapNode], "Named settings that elements take with style:"] = field(
        default_factory=dict
    )
    elements: Annotated[list[MapNode], Defined("elements")] = field(default_factory=list)
    #: The format of each file that it extends.
    inherited_formats: dict[str, int] = field(default_factory=dict, metadata={"internal": True})

    @property
    def formats(self) -> dict[str, int]:
        return {**self.inherited_formats, self.place.file: self.format}


def read_layout(
    path: Path, project: Project, heirs: tuple[Path, ...] = ()
) -> tuple[LayoutFile, list[Finding]]:
    """Return the layout at `path` with all that it inherits, or raise `DeckError`."""
    layout, findings = project.read_as(path, LayoutFile)
    parent = LayoutFile(place=layout.place)
    if layout.extends.text:
        try:
            extended = parent_path(layout.extends.text, path, project, heirs)
        except Invalid as problem:
            raise DeckError(*findings, problem.at(layout.extends.place)) from None
        with with_earlier_findings(findings):
            parent, found = read_layout(extended, project, (*heirs, path))
        findings += found
    whole, found = inherit(layout, parent)
    return whole, findings + found


def inherit(layout: LayoutFile, parent: LayoutFile) -> tuple[LayoutFile, list[Finding]]:
    """Return one file's layout laid over all that it extends."""
    findings: list[Finding] = []
    styles = {key(name): style for name, style in parent.styles.items()}
    for name, style in layout.styles.items():
        styles[key(name)] = overlaid(styles.get(key(name), MapNode(style.place)), style)
    elements = ListNode(layout.place, list(parent.elements))
    inherited = [name.text for name in _ids(elements)]
    for element in layout.elements:
        elements = _apply_entry(elements, element, inherited, findings)
    seen: dict[str, Value] = {}
    for stated in _ids(elements):
        if (other := seen.setdefault(key(stated.text), stated)) is not stated:
            findings.append(_duplicate_id(stated, other))
    whole = replace(
        layout,
        designed_for=layout.designed_for or parent.designed_for,
        extras=layout.extras or parent.extras,
        let={key(name): value for name, value in (*parent.let.items(), *layout.let.items())},
        styles=styles,
        inherited_formats=parent.formats,
        elements=[element for element in elements.items if isinstance(element, MapNode)],
    )
    return whole, findings


def _duplicate_id(stated: Value, other: Value) -> Finding:
    if shipped_layout_in(stated.place.file):
        stated, other = other, stated
    layout = shipped_layout_in(other.place.file)
    where = f"in the layout '{layout}'" if layout else f"at {other.place}"
    message = f"the id '{stated.text}' is also used {where}"
    return error("duplicate-id", stated.place, message, "Give each element an id of its own.")


def overlaid(base: MapNode, over: MapNode) -> MapNode:
    """Return the settings of `base`, with those of `over` in their place."""
    stated = set(map(standard_spelling, over.entries))
    if "box" not in stated and not stated.isdisjoint(GEOMETRY):
        base = unboxed(base)
    kept = {name: node for name, node in base.entries.items() if standard_spelling(name) not in stated}
    return MapNode(over.place, kept | over.entries, base.key_places | over.key_places)


def unboxed(settings: MapNode) -> MapNode:
    """Write a `box` of measures out as x, y, width and height."""
    box = settings.entries.get("box")
    if isinstance(box, ListNode) and len(box.items) == len(GEOMETRY):
        box = MapNode(box.place, dict(zip(GEOMETRY, box.items, strict=True)))
    if not isinstance(box, MapNode):
        return settings
    return overlaid(settings, MapNode(settings.place, {"box": BLANK, **box.entries}, box.key_places))


def parent_path(name: str, path: Path, project: Project, heirs: tuple[Path, ...]) -> Path:
    """Return the file that `extends: name` means in the layout at `path`, or raise `Invalid`."""
    if len(heirs) >= limits.EXTENDS_DEPTH:
        raise too_large("too many layouts extend one another", limits.EXTENDS_DEPTH, "Merge some.")
    beside = (project.within(path.parent, name + suffix) for suffix in ("", *SUFFIXES))
    # A designer's own classic.yaml may extend the shipped one of that name.
    nearest = [each for each in beside if each and could_be_a_layout(each, project)]
    for candidate in (*nearest, *layouts_called(name, project)):
        if candidate in heirs:
            break
        if candidate != path:
            return candidate
    else:
        if (found := find_layout(name, project)) != path:
            return found
    circle = " extends ".join(file.stem for file in (*heirs, path))
    raise Invalid(
        f"layouts extend each other in a circle: {circle} extends {name}",
        "Remove one extends:.",
        "bad-layout",
    )


def _settings(element: Node) -> tuple[str, MapNode]:
    """Return an element's kind and settings. One that is malformed has none, and is reported later."""
    if isinstance(element, MapNode) and len(element.entries) == 1:
        [(kind, settings)] = element.entries.items()
        return key(kind), settings if isinstance(settings, MapNode) else MapNode(element.place)
    return "", MapNode(element.place)


def _named(settings: MapNode, setting: str) -> Value:
    node = settings.entries.get(setting)
    return node if isinstance(node, Value) else BLANK


def _ids(elements: Node | None) -> Iterator[Value]:
    for element in elements.items if isinstance(elements, ListNode) else ():
        _, settings = _settings(element)
        if (name := _named(settings, "id")).text:
            yield name
        yield from _ids(settings.entries.get("children"))


def _apply_entry(elements: ListNode, new: MapNode, inherited: list[str], findings: list[Finding]) -> ListNode:
    """Apply one entry of an heir's list: a removal, a change, a replacement, or one more element."""
    kind, settings = _settings(new)
    if kind == "remove":
        [stated] = new.entries.values()
        targets = [
            item
            for item in (stated.items if isinstance(stated, ListNode) else [stated])
            if isinstance(item, Value)
        ]
    elif kind == "change":
        targets = [_named(settings, "id")]
    elif (anchor := _named(settings, "after")).text or (anchor := _named(settings, "before")).text:
        targets = [anchor]
    elif key(_named(settings, "id").text) in map(key, inherited):
        targets = [_named(settings, "id")]
    else:
        return ListNode(elements.place, [*elements.items, new])
    for target in targets:
        known = [name.text for name in _ids(elements)]
        if key(target.text) not in map(key, known):
            message = f"no element has the id '{target.text}'"
            findings.append(error("bad-layout", new.place, message, suggest(target.text, known)))
        elements = _apply_to_target(elements, key(target.text), new)
    return elements


def _apply_to_target(elements: ListNode, target: str, new: MapNode) -> ListNode:
    kind, settings = _settings(new)
    result: list[Node] = []
    for element in elements.items:
        old_kind, old = _settings(element)
        if not target or key(_named(old, "id").text) != target:
            if isinstance(children := old.entries.get("children"), ListNode):
                changed = MapNode(old.place, {"children": _apply_to_target(children, target, new)})
                result.append(MapNode(element.place, {old_kind: overlaid(old, changed)}, keys=element.keys))
            else:
                result.append(element)
        elif kind == "change":
            # Whoever changes an element means it to be drawn, and not what could stand in for it.
            kept = {name: node for name, node in old.entries.items() if name != "instead"}
            changed = overlaid(MapNode(old.place, kept, old.key_places), settings)
            result.append(MapNode(new.place, {old_kind: changed}, keys=new.keys))
        elif "after" in settings.entries:
            result += [element, new]
        elif "before" in settings.entries:
            result += [new, element]
        elif kind != "remove":
            result.append(new)
    return ListNode(elements.place, result)
