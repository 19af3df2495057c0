"""What is tried for a side whose own fields do not fit: setting them closer, and then leaving some off."""

from bisect import bisect_left

from pnp.layout.elements.fields import SHORT_VALUE
from pnp.layout.lay_out import LaidOutSide, SideRequest, lay_out, without_placed_extras
from pnp.layout.reader import DeckReader

# In characters: a value that is more a note than a rule, and a word, such as a link, that no line holds.
_ESSAY, _LONGEST_WORD = 200, 30


def lay_out_to_fit(request: SideRequest, reader: DeckReader) -> LaidOutSide:
    """As `lay_out`, and as pure. If nothing makes the side fit, it is returned with all its fields."""
    side = _with_room_for_fields(request, reader)
    if not request.group_sizes or _fits(side):
        return side
    # Smaller type gets a smaller share of a row, which may be too small for it.
    roomier = _with_room_for_fields(request._replace(keeps_boxes=True), reader)
    return roomier if _fits(roomier) else side


def _with_room_for_fields(request: SideRequest, reader: DeckReader) -> LaidOutSide:
    first_try = lay_out(without_placed_extras(request, reader), reader)
    if not request.extras or _fits(first_try) or not request.layout.may_ask("pnp", "crowded"):
        return first_try
    request = without_placed_extras(request._replace(crowded=True), reader)
    crowded = lay_out(request, reader)
    if not crowded.has_fields_element:
        # A layout that has changed or removed that element has its own way with the fields.
        return first_try
    if _fits(crowded) or not request.may_leave_off:
        return crowded
    return _with_fewer_fields(request, reader) or crowded


def _with_fewer_fields(request: SideRequest, reader: DeckReader) -> LaidOutSide | None:
    ranked = sorted(request.extras, key=lambda extra: _bulk(request.fields[extra[0]].text))
    tried: dict[int, LaidOutSide] = {}

    def overflows(count: int) -> bool:
        kept = set(ranked[:count])
        tried[count] = lay_out(
            request._replace(extras=tuple(filter(kept.__contains__, request.extras))), reader
        )
        return not _fits(tried[count])

    count = bisect_left(range(len(ranked)), True, key=overflows) - 1
    if count < 0:
        return None
    dropped = set(ranked[count:])
    left_off = tuple(label for name, label in request.extras if (name, label) in dropped)
    # They have a finding of their own, so none is to be taken for a field that the layout has no place for.
    used = tried[count].used.union(name for name, _ in dropped)
    return tried[count]._replace(used=used, left_off=left_off)


def _bulk(text: str) -> int:
    """Rank a value by how readily it is left off. Among equals, the later column goes first."""
    if any(len(word) > _LONGEST_WORD and word.isascii() for word in text.split()):
        return 3
    if len(text) > _ESSAY:
        return 2
    return 1 if len(text) > SHORT_VALUE else 0


def _fits(side: LaidOutSide) -> bool:
    return not any(finding.code in ("text-overflow", "no-room") for finding in side.findings)
