"""`diff.pdf`: each component that changed, before and after, with what changed beside it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from pnp.analysis.changes import wording
from pnp.analysis.changes.comparison import Comparison, ComponentChange, DeckVersion, sides_to_compare
from pnp.analysis.changes.fields import FieldChange
from pnp.analysis.changes.game import GameChange
from pnp.analysis.changes.looks import FaceOrBack, SideLook
from pnp.layout.assets import Assets
from pnp.model.colour import Colour
from pnp.model.deck import Card
from pnp.model.face import Face, Item
from pnp.model.findings import NOWHERE
from pnp.model.geometry import Box, Size
from pnp.model.names import excerpt
from pnp.model.text_styles import TextStyle
from pnp.model.units import MM
from pnp.pages.compositor import Compositor, beside
from pnp.pages.figures import cut_out, gallery, literal, masthead, upright_size
from pnp.pages.flow import Block, PageColumns, stacked
from pnp.pages.palette import INK, MUTED, Palette
from pnp.raster.lightweight import with_light_pictures
from pnp.text.drawing import Style
from pnp.text.markup import Span, Spans

_SMALL, _CAPTION = Style(9, INK, line_height=1.28), Style(8, MUTED, "centre", "middle")
_TAKEN_OUT, _PUT_IN = TextStyle(Colour(0.72, 0.1, 0.1)), TextStyle(Colour(0.0, 0.42, 0.2))
_GAP, _CAPTION_HEIGHT = 4 * MM, 5 * MM
#: The share of the page's width that the two pictures take. Their notes get the rest.
_PICTURES = 0.6
#: What is wider than this, as a board is, takes the whole width, with its notes above.
_WIDEST_BESIDE_NOTES = 130 * MM
#: Enough to judge a picture by, and few enough to send.
_DPI = 150
#: Of the cards that share a back. The text has them all.
_NAMES_LISTED = 20


class _BeforeAndAfter(NamedTuple):
    before: Face | None
    after: Face | None


def diff_pages(comparison: Comparison, assets: Assets, paper: Size) -> list[Face]:
    old, new, words = comparison.old, comparison.new, assets.words
    page = Compositor(assets, PageColumns.of(paper, most_columns=1), Palette.of(new.deck))
    sections = {
        words.say("Changed"): list(_changed(page, comparison)),
        words.say("Added"): list(_galleries(page, comparison.added, new, across=3)),
        words.say("Removed"): list(_galleries(page, comparison.removed, old, across=5)),
        words.say("Other changes"): [block for each in comparison.game for block in _part(page, each)],
    }
    title = wording.title(comparison)
    blocks = [page.paragraph(literal(" ".join(wording.overview(comparison))))]
    for heading, content in sections.items():
        blocks += [page.heading(literal(heading), 2), *content] if content else []
    return page.pages(blocks, title, masthead(page, literal(title), new.deck.place))


def _changed(page: Compositor, comparison: Comparison) -> Iterator[Block]:
    """A back that changed in one way on several cards is shown once, after them."""
    changes, words = comparison.changed, page.assets.words
    sharers: dict[tuple[str, str], list[ComponentChange]] = {}
    for change in changes:
        if "back" in sides_to_compare(change.card, change.old or change.card):
            before, after = _looks(comparison, change, "back")
            if before.is_whole and after.is_whole and before.fingerprint != after.fingerprint:
                sharers.setdefault((before.fingerprint, after.fingerprint), []).append(change)
    with_own_back = {group[0].card for group in sharers.values() if len(group) == 1}
    with_shared_back = {each.card for group in sharers.values() for each in group} - with_own_back
    for change in changes:
        own = _of_side(change, "face") if change.card in with_shared_back else change
        if own.fields or own.looks:
            rows = _differing(*_looks(comparison, change, "face"))
            rows += _differing(*_looks(comparison, change, "back")) if change.card in with_own_back else []
            unchanged = comparison.new.looks.of(change.card, "face").faces[:1]
            name = wording.name_of(change.card, words)
            yield from _entry(page, name, own, rows or [_BeforeAndAfter(None, face) for face in unchanged])
    for group in (group for group in sharers.values() if len(group) > 1):
        names = wording.names_of([each.card for each in group], comparison)
        listed = words.joined(names)
        if (more := len(names) - _NAMES_LISTED) > 0:
            listed = words.say("{names} and {number} more", names=", ".join(names[:-more]), number=more)
        name = words.say("{name}, back", name=listed)
        rows = _differing(*_looks(comparison, group[0], "back"))
        yield from _entry(page, name, _of_side(group[0], "back"), rows)


def _looks(comparison: Comparison, change: ComponentChange, side: FaceOrBack) -> tuple[SideLook, SideLook]:
    assert change.old
    return comparison.old.looks.of(change.old, side), comparison.new.looks.of(change.card, side)


def _of_side(change: ComponentChange, side: FaceOrBack) -> ComponentChange:
    fields = [each for each in change.fields if (each.field.partition(".")[0] == "back") == (side == "back")]
    return change._replace(fields=fields, looks=[each for each in change.looks if each.side == side])


def _differing(before: SideLook, after: SideLook) -> list[_BeforeAndAfter]:
    """A side whose layout could not be read is blank, which is not how it looked."""
    drawn = ([face for face in look.faces if look.is_whole or face.items] for look in (before, after))
    pairs = (_BeforeAndAfter(*pair) for pair in zip_longest(*drawn))
    return [pair for pair in pairs if len({face and face.fingerprint for face in pair}) > 1]


def _entry(
    page: Compositor, name: str, change: ComponentChange, rows: Sequence[_BeforeAndAfter]
) -> Iterator[Block]:
    def notes(room: Compositor) -> list[Block]:
        lines = (wording.look_line(look, page.assets.words) for look in change.looks)
        looks = (room.paragraph(literal(line), style=_SMALL) for line in lines)
        return [_name(room, name), *_fields(room, change.fields), *looks]

    widths = [upright_size(face).width for row in rows for face in row if face]
    if not widths or max(widths) > _WIDEST_BESIDE_NOTES:
        yield stacked(notes(page))._replace(above=2 * _GAP, keep=bool(rows))
        yield from (_pictures(page, row, page.width) for row in rows)
        return
    width = page.width * _PICTURES
    first, *others = (_pictures(page, row, width) for row in rows)
    entry = beside(first, width + _GAP, notes(page.narrowed(width + _GAP)))
    yield entry if entry.height > page.grid.area.height else entry._replace(split=None)
    yield from others


def _pictures(page: Compositor, row: _BeforeAndAfter, width: float) -> Block:
    """Both are at one scale, so that a change of size shows. Three rows fit a page."""
    words, half = page.assets.words, (width - _GAP) / 2
    sizes = [upright_size(face) for face in row if face]
    widest, tallest = max(size.width for size in sizes), max(size.height for size in sizes)
    scale = min(1.5, half / widest, (page.grid.area.height / 3 - 2 * _GAP - _CAPTION_HEIGHT) / tallest)
    items: list[Item] = []
    for x, face, caption in zip(
        (0, half + _GAP), row, (words.say("Before"), words.say("After")), strict=True
    ):
        if face:
            size = upright_size(face)
            room = Box(x, _CAPTION_HEIGHT, half, tallest * scale)
            items += page.assets.label(caption, Box(x, 0, half, _CAPTION_HEIGHT), _CAPTION)
            light = with_light_pictures(face, _DPI * scale)
            items.append(cut_out(light, room.centred(Size(size.width * scale, size.height * scale))))
    return Block(tuple(items), _CAPTION_HEIGHT + tallest * scale, _GAP, _GAP)


def _part(page: Compositor, change: GameChange) -> Iterator[Block]:
    words = page.assets.words
    yield _name(page, wording.part_name(change, words))
    yield from _fields(page, change.fields)
    yield from (page.paragraph(literal(line), style=_SMALL) for line in wording.picture_lines(change, words))


def _name(page: Compositor, name: str) -> Block:
    style = Style(12 if len(name) < 60 else 9, page.palette.dark)
    block = page.paragraph(literal(name, bold=True), style=style, font="title")
    return block._replace(above=_GAP, below=3, keep=True)


def _fields(page: Compositor, changes: Sequence[FieldChange]) -> Iterator[Block]:
    for change in changes:
        label = literal(f"{change.label}: ", bold=True) if change.label else ()
        before, after = _marked(*wording.as_read(change, page.assets.words))
        arrow = Span(" → " if len(change.before + change.after) < 30 else "\n→ ")
        yield page.paragraph((*label, *before, arrow, *after), style=_SMALL)


def _marked(before: str, after: str) -> tuple[Spans, Spans]:
    """Return both, with the words that differ in bold and in colour."""
    old, new = (re.findall(r"\w+|\W", text) for text in (before, after))
    was: list[Span] = []
    now: list[Span] = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        for spans, words, style in (
            (was, old[start:end], _TAKEN_OUT),
            (now, new[new_start:new_end], _PUT_IN),
        ):
            if text := "".join(words):
                spans.append(Span(text) if tag == "equal" else Span(text, bold=True, style=style))
    return tuple(was), tuple(now)


def _galleries(page: Compositor, cards: Sequence[Card], version: DeckVersion, across: int) -> Iterator[Block]:
    """A back is shown only if no other component has it."""
    words = page.assets.words
    backs = Counter(_back_key(card) for card in version.deck.components)
    tiles: list[tuple[Face, Spans]] = []
    for card in cards:
        caption = literal(excerpt(wording.with_copies(card, words), 80))
        has_own_back = "back" in sides_to_compare(card) and card.back and backs[_back_key(card)] == 1
        faces = [*version.looks.of(card, "face").faces]
        faces += version.looks.of(card, "back").faces if has_own_back else ()
        tiles += (
            (with_light_pictures(face, _DPI), () if index else caption) for index, face in enumerate(faces)
        )
    for start in range(0, len(tiles), across):
        yield gallery(page, tiles[start : start + across], page.width / across, NOWHERE)


def _back_key(card: Card) -> frozenset[tuple[str, str]]:
    return frozenset((name, value.text) for name, value in card.back.items())
