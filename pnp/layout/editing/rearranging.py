"""What a designer does to several elements at once, on a card that shows where each of them lies."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pnp.expressions.compiler import is_template
from pnp.layout.editing.appearances import Appearance, appearances
from pnp.layout.editing.draft import Draft
from pnp.layout.editing.entries import free_id, kind_and_body
from pnp.layout.editing.lengths import lengthened
from pnp.layout.editing.placing import Adjustment, shifted_by
from pnp.layout.editing.settings import in_effect, unstated, with_settings
from pnp.layout.editing.structure import inserted, moved, removed
from pnp.layout.editing.tree import FLOWS, Trail, outermost, shifted, stated
from pnp.model.deck import Value
from pnp.model.face import Face
from pnp.model.findings import Invalid
from pnp.model.geometry import Box
from pnp.model.names import key
from pnp.model.units import MM
from pnp.project.editing.edits import Data

_COPY_OFFSET = Adjustment(2 * MM, 2 * MM)
_POSITION = ("x", "y", "right", "bottom")
#: A draft, and the elements of it that have just been placed or made.
Outcome = tuple[Draft, list[Trail]]


@dataclass(frozen=True)
class SampleSide:
    """One side of one card, on which drafts are tried. Whatever changes its holder stays where it is seen."""

    lay_out: Callable[[Draft], Face]
    #: What the layout's lengths are multiplied by on it.
    scale: float

    def seen(self, draft: Draft, trail: Trail, copy: int = 0) -> Appearance | None:
        everything = appearances(draft.tree, self.lay_out(draft).elements)
        copies = [each for each in everything if each.entry.trail == trail]
        return copies[copy] if copy in range(len(copies)) else None

    def in_mm(self, points: float) -> str:
        """Return a length as the layout would state it."""
        return lengthened("0mm", points, 0, self.scale)

    def move(self, draft: Draft, trails: Sequence[Trail], to: Trail) -> Outcome:
        """Put elements, in their order, before the one that is at `to`."""
        waiting, done = outermost(trails), list[Trail]()
        before = [(self.seen(draft, trail), draft.tree.flow_round(trail)) for trail in waiting]
        rehomed = [draft.tree.holder(trail[:-1]) is not draft.tree.holder(to[:-1]) for trail in waiting]
        changed = draft
        while waiting:
            trail = waiting.pop(0)
            changed, arrival = moved(changed, trail, to)
            waiting = [shifted(shifted(each, trail, -1), arrival, 1) for each in waiting]
            done = [*(shifted(shifted(each, trail, -1), arrival, 1) for each in done), arrival]
            to = (*arrival[:-1], arrival[-1] + 1)
        for trail, (was, flow), is_rehomed in zip(done, before, rehomed, strict=True):
            if is_rehomed:
                changed = self._suited(changed, trail, was, flow)
        for trail, (was, _), is_rehomed in zip(done, before, rehomed, strict=True):
            if is_rehomed and was and not changed.tree.flow_round(trail):
                changed = self._put_back(changed, trail, was)
        return changed, done

    def free(self, draft: Draft, trails: Sequence[Trail]) -> Outcome:
        """Take elements out of their rows and columns. Each leaves a gap, so that nothing else moves."""
        trails = [trail for trail in outermost(trails) if draft.tree.flow_round(trail)]
        if not trails:
            raise Invalid("this is in no row or column", "It can be dragged anywhere as it is.")
        outer = trails[-1]
        while draft.tree.flow_round(outer):
            outer = outer[:-1]
        changed, freed = self.move(draft, trails, (*outer[:-1], outer[-1] + 1))
        for trail in trails:
            name = free_id(changed, f"{draft.tree.at(trail).id or draft.tree.at(trail).kind}-gap")
            changed = inserted(changed, trail, {"group": {"id": name, **self._room_of(draft, trail)}})
            freed = [shifted(each, trail, 1) for each in freed]
        return changed, freed

    def duplicate(self, draft: Draft, trails: Sequence[Trail]) -> Outcome:
        copies: list[Trail] = []
        for trail in reversed(outermost(trails)):
            at = (*trail[:-1], trail[-1] + 1)
            draft = inserted(draft, at, _with_new_ids(draft, draft.tree.at(trail).written_out(), set()))
            copies = [at, *(shifted(each, at, 1) for each in copies)]
            draft = self._stepped_aside(draft, at)
        return draft, copies

    def put_on_top(self, draft: Draft, items: Sequence[Data]) -> Outcome:
        """Add copies of elements. They step aside together where one would hide its original."""
        copies: list[Trail] = []
        for item in items:
            at = (len(draft.tree.children),)
            draft = inserted(draft, at, _with_new_ids(draft, item, set()))
            copies.append(at)
        if draft.faults:
            return draft, copies
        everything = appearances(draft.tree, self.lay_out(draft).elements)
        others = [each for each in everything if each.entry.trail[:1] not in copies]
        for _ in others:
            if not any(_lies_on(seen, others) for trail in copies if (seen := self.seen(draft, trail))):
                break
            for trail in copies:
                draft = self._stepped_aside(draft, trail)
        return draft, copies

    def group(self, draft: Draft, trails: Sequence[Trail], kind: str) -> Outcome:
        """Put elements into a new group, row or column, where the last of them is."""
        trails = outermost(trails)
        if len({trail[:-1] for trail in trails}) > 1:
            raise Invalid("these elements are in different groups, rows or columns", "Choose neighbours.")
        at = (*trails[-1][:-1], trails[-1][-1] + 1)
        holder, flow = draft.tree.holder(at[:-1]), draft.tree.flow_round(trails[0])
        kind = flow if flow and kind == "group" else kind
        settings: dict[str, Data] = {"id": free_id(draft, kind)}
        if kind in FLOWS:
            settings["gap"] = _text(draft, holder.trail, "gap") if kind == flow else "1mm"
        if kind == flow:
            settings["align"] = _text(draft, holder.trail, "align")
            growth = [text for trail in trails if (text := _text(draft, trail, "grow"))]
            settings["grow"] = growth[0] if growth else ""
        elif not flow:
            settings |= self._box_round(draft, trails, kind)
        draft = inserted(draft, at, {kind: {name: value for name, value in settings.items() if value}})
        draft, members = self.move(draft, trails, (*at, 0))
        return draft, [members[0][:-1]]

    def ungroup(self, draft: Draft, trail: Trail) -> Outcome:
        children = [child.trail for child in draft.tree.at(trail).children]
        if not children:
            raise Invalid("this holds no elements", "Choose a group, a row or a column.")
        draft, freed = self.move(draft, children, (*trail[:-1], trail[-1] + 1))
        return removed(draft, trail), [shifted(each, trail, -1) for each in freed]

    def _stepped_aside(self, draft: Draft, trail: Trail) -> Draft:
        seen = self.seen(draft, trail)
        if not seen or seen.entry.text("fit") == "card":
            return draft
        return shifted_by(draft, seen, _COPY_OFFSET, self.scale)[0]

    def _room_of(self, draft: Draft, trail: Trail) -> dict[str, Data]:
        """Return the settings with which an empty group takes the room that an element has in its flow."""
        settings = {"when": _text(draft, trail, "when")}
        if seen := self.seen(draft, trail):
            is_in_row = draft.tree.flow_round(trail) == "row"
            width, height = map(self.in_mm, seen.laid.box.size)
            settings |= {"width": width, "height": height} if is_in_row else {"height": height}
            growers = [
                each for each in draft.tree.at(trail[:-1]).children if _text(draft, each.trail, "grow")
            ]
            if growers == [seen.entry]:
                settings |= {"width" if is_in_row else "height": "", "grow": "1"}
        return {name: value for name, value in settings.items() if value}

    def _box_round(self, draft: Draft, trails: Sequence[Trail], kind: str) -> dict[str, Data]:
        """Return the measures of the least box round elements: none, if they could not be placed from it."""
        found = [self.seen(draft, trail) for trail in trails]
        texts = [_text(draft, trail, name) for trail in trails for name in (*_POSITION, "width", "height")]
        members = [each for each in found if each]
        if not members or (kind == "group" and (None in found or any(map(is_template, texts)))):
            return {}
        box = Box.around(corner for each in members for corner in each.bounds.corners)
        # A member's own frame may be a zone of the card, so the new holder's is found by trying one.
        at = (*trails[0][:-1], trails[0][-1])
        probe = self.seen(inserted(draft, at, {"group": {}}), at)
        frame = probe.laid.frame if probe else box
        measures = {"x": box.x - frame.x, "y": box.y - frame.y, "width": box.width, "height": box.height}
        if kind in FLOWS:
            along = "width" if kind == "row" else "height"
            sizes = [getattr(each.laid.box, along) for each in members]
            measures[along] = max(measures[along], sum(sizes) + MM * self.scale * len(sizes))
        return {name: self.in_mm(points) for name, points in measures.items()}

    def _suited(self, draft: Draft, trail: Trail, was: Appearance | None, old_flow: str) -> Draft:
        """Give an element that has a new holder the kind of settings that this holder goes by."""
        entry, flow = draft.tree.at(trail), draft.tree.flow_round(trail)
        if entry.kind == "repeat" or (flow and flow == old_flow):
            return draft
        dropped = [name for name in _POSITION if flow or old_flow] + (["grow"] if old_flow else [])
        if _text(draft, trail, "box") and (flow or (was and len(trail) > 1)):
            dropped.append("box")
        dropped = [name for name in dropped if not is_template(_text(draft, trail, name))]
        changes: dict[str, Data | None] = {name: unstated(draft, entry, name) for name in dropped}
        if was and (flow or old_flow):
            # Words find their own height in a row or column. All else keeps its size.
            is_words = entry.kind in ("text", "table", "fields") and flow
            for name, points in zip(("width", "height"), was.laid.box.size, strict=True):
                if not is_words and not is_template(_text(draft, trail, name)):
                    changes[name] = self.in_mm(points)
        return with_settings(draft, trail, changes)

    def _put_back(self, draft: Draft, trail: Trail, was: Appearance) -> Draft:
        now = self.seen(draft, trail)
        if not now or now.entry.text("fit") == "card":
            return draft
        return shifted_by(draft, now, Adjustment.between(now, was), self.scale)[0]


def without(draft: Draft, trails: Sequence[Trail]) -> Draft:
    for trail in reversed(outermost(trails)):
        holder = draft.tree.at(trail[:-1])
        draft = removed(draft, trail)
        # A repeat must have something to repeat.
        if holder.kind == "repeat" and len(holder.members) == 1:
            draft = without(draft, [holder.trail])
    return draft


def _lies_on(seen: Appearance, others: Sequence[Appearance]) -> bool:
    box, alike = seen.bounds, (each.bounds for each in others if each.entry.kind == seen.entry.kind)
    return any(box.grown(MM / 2).contains(other) and other.grown(MM / 2).contains(box) for other in alike)


def _text(draft: Draft, trail: Trail, name: str) -> str:
    node = stated(in_effect(draft, draft.tree.at(trail)), name)
    return node.text if isinstance(node, Value) else ""


def _with_new_ids(draft: Draft, item: Data, taken: set[str]) -> dict[str, Data]:
    kind, body = kind_and_body(item)
    settings = dict(body)
    for name, old in body.items():
        if key(name) == "id" and isinstance(old, str) and old:
            is_free = free_id(draft, old, frozenset(taken)) == old
            stem = old if is_free else re.sub(r"-\d+$", "", old) or kind
            settings[name] = new = free_id(draft, stem, frozenset(taken))
            taken.add(new)
    for branch in ("children", "instead"):
        if isinstance(members := body.get(branch), list):
            settings[branch] = [_with_new_ids(draft, member, taken) for member in members]
    return {kind: settings}
