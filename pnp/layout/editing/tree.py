"""A layout's elements as a tree, after `extends` and before any card's values are filled in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.inheritance import LayoutFile
from pnp.model.address import Address
from pnp.model.deck import Value
from pnp.model.findings import Place
from pnp.model.names import key
from pnp.project.editing.edits import Data
from pnp.project.editing.structured import data_of
from pnp.project.nodes import ListNode, MapNode, Node, is_blank
from pnp.project.schema import standard_spelling

#: The way down to an element: its index among its siblings at each level. The layout itself is at ().
Trail = tuple[int, ...]
ANCHORS = ("after", "before")
BRANCHES = ("children", "instead")
FLOWS = ("row", "column")
SPACED = ("grid", "track")


@dataclass(frozen=True, eq=False)
class LayoutEntry:
    """One element. The root, whose kind is blank, stands for the layout."""

    trail: Trail
    kind: str
    settings: MapNode
    #: Of the last `change` to it, or else of the element.
    address: Address
    place: Place
    #: Its children, and then those that may be drawn `instead` of it.
    members: tuple["LayoutEntry", ...] = ()
    is_stand_in: bool = False
    #: Whether `change`, `remove`, `after` and `before` can find it by its id.
    is_named: bool = False

    @property
    def id(self) -> str:
        return self.text("id")

    @property
    def children(self) -> list["LayoutEntry"]:
        return [member for member in self.members if not member.is_stand_in]

    @property
    def holds_children(self) -> bool:
        """What is added beside a bare grid or track is meant to go over it, and not in each of its spaces."""
        has_own_elements = self.kind in SPACED and bool(self.children)
        return self.kind in ("", "group", "row", "column", "repeat") or has_own_elements

    def text(self, setting: str) -> str:
        """Return a setting as typed, or "" if it is not one value."""
        node = stated(self.settings, setting)
        return node.text.strip() if isinstance(node, Value) else ""

    def holder(self, trail: Trail) -> "LayoutEntry":
        """Return the group, row, column or layout that places what goes into the element at `trail`."""
        entry = self.at(trail)
        return self.holder(trail[:-1]) if entry.kind == "repeat" else entry

    def flow_round(self, trail: Trail) -> str:
        """Return "row" or "column" if one places the element at `trail`, and "" if it places itself."""
        if self.at(trail).is_stand_in:
            return self.flow_round(trail[:-1])
        return kind if (kind := self.holder(trail[:-1]).kind) in FLOWS else ""

    def at(self, trail: Trail) -> "LayoutEntry":
        """Raises `IndexError` if there is none."""
        return self.members[trail[0]].at(trail[1:]) if trail else self

    def walk(self) -> Iterator["LayoutEntry"]:
        """Yield all that it holds, at any depth, in the order of drawing."""
        for member in self.members:
            yield member
            yield from member.walk()

    def own_settings(self) -> dict[str, Data]:
        """Return what it states, apart from where it goes among inherited elements and what it holds."""
        return {
            name: data_of(node)
            for name, node in self.settings.entries.items()
            if standard_spelling(name) not in (*ANCHORS, *BRANCHES)
            # A blank matters only where it hides a style's value.
            and (not is_blank(node) or self.text("style"))
        }

    def written_out(self) -> dict[str, Data]:
        """Return it in full, as an item of a list of elements."""
        settings = self.own_settings()
        if self.children:
            settings["children"] = [child.written_out() for child in self.children]
        if stand_ins := self.members[len(self.children) :]:
            settings["instead"] = [each.written_out() for each in stand_ins]
        return {self.kind: settings}


def tree_of(layout: LayoutFile) -> LayoutEntry:
    members = [_entry(node, (index,), True, False) for index, node in enumerate(layout.elements)]
    return LayoutEntry(
        (), "", MapNode(layout.place), Address(layout.place.file), layout.place, tuple(members)
    )


def stated(settings: MapNode, name: str) -> Node | None:
    """Return a setting however it is spelt, unless it is blank."""
    found = (node for written, node in settings.entries.items() if standard_spelling(written) == name)
    return next((node for node in found if not is_blank(node)), None)


def outermost(trails: Sequence[Trail]) -> list[Trail]:
    """Return those that are not inside another of them, in the order of drawing."""
    chosen = set(trails)
    return sorted(each for each in chosen if not any(each[:depth] in chosen for depth in range(len(each))))


def shifted(trail: Trail, at: Trail, by: int) -> Trail:
    """Return an element's trail once another has been put in (1) or taken out (-1) at `at`."""
    depth = len(at) - 1
    first_moved = at[depth] + 1 if by < 0 else at[depth]
    if len(trail) > depth and trail[:depth] == at[:depth] and trail[depth] >= first_moved:
        return (*trail[:depth], trail[depth] + by, *trail[depth + 1 :])
    return trail


def _entry(node: Node, trail: Trail, can_be_found: bool, is_stand_in: bool) -> LayoutEntry:
    address = Address(node.place.file, node.keys)
    if not isinstance(node, MapNode) or len(node.entries) != 1:
        return LayoutEntry(
            trail, "unknown", MapNode(node.place), address, node.place, is_stand_in=is_stand_in
        )
    [(kind, body)] = node.entries.items()
    # An id is sought only down lists that are written under `children`.
    is_searched = can_be_found and isinstance(body, MapNode)
    if not isinstance(body, MapNode):
        main = getattr(ELEMENTS.get(key(kind)), "main_setting", "children")
        body = MapNode(node.place, {} if is_blank(body) else {main: body})
    is_named = is_searched and isinstance(name := body.entries.get("id"), Value) and bool(name.text)
    is_searched = is_searched and isinstance(body.entries.get("children"), ListNode)
    members: list[LayoutEntry] = []
    for child in _items(stated(body, "children")):
        members.append(_entry(child, (*trail, len(members)), is_searched, False))
    for stand_in in _items(stated(body, "instead")):
        members.append(_entry(stand_in, (*trail, len(members)), False, True))
    return LayoutEntry(trail, key(kind), body, address, node.place, tuple(members), is_stand_in, is_named)


def _items(node: Node | None) -> list[Node]:
    return [] if node is None else node.items if isinstance(node, ListNode) else [node]
