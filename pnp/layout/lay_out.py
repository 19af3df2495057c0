"""One side of one card is laid out: its layout is filled in, and then arranged."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnp.expressions.scope import Scope
from pnp.expressions.values import Format1Text, Result, TableRow
from pnp.layout.arrange import arrange
from pnp.layout.fingerprint import fingerprint
from pnp.layout.group_sizes import GroupSizes, SizesByGroup
from pnp.layout.numbering import NUMBERS
from pnp.layout.reader import DeckReader
from pnp.layout.side import Side
from pnp.layout.template import Layout
from pnp.layout.text_runs import TextRun
from pnp.model import limits
from pnp.model.deck import BLANK, REMINDERS_FIELD, Fields, Value
from pnp.model.face import Face, Group
from pnp.model.findings import NOWHERE, DeckError, Finding, Invalid, Place, too_large
from pnp.model.geometry import Matrix
from pnp.model.names import key, suggest
from pnp.model.stock import BLEED, Stock
from pnp.model.translation import HEADING, Phrase
from pnp.model.units import MM

_LABEL_AND_VALUE = {"label": "label", "value": "value"}


class LayoutOptions(NamedTuple):
    #: How far past the trim to paint.
    bleed: float = BLEED
    #: Whether each face gets its `fingerprint`, and its tree of `elements`.
    fingerprints: bool = False
    elements: bool = False


class SideRequest(NamedTuple):
    """All that a side depends on, besides what it asks of the `DeckReader`."""

    layout: Layout
    options: LayoutOptions
    stock: Stock
    landscape: bool
    #: Whether its longest table may run on to further cards.
    runs_on: bool
    #: Those of its own that the layout could read, and the names of those that are merely blank here.
    fields: Fields
    known: frozenset[str]
    #: Which of them are `pnp.extras`, each with its label.
    extras: tuple[tuple[str, str], ...]
    #: For a back, its face's fields; for a face, None.
    front: Fields | None
    #: Whether some of the extras may be left off where they do not all fit.
    may_leave_off: bool = False
    #: True on a second try, after the side has overflowed: `pnp.crowded`.
    crowded: bool = False
    #: `pnp.number` and `pnp.copy`, as far as the layout names them.
    numbers: tuple[tuple[str, Result], ...] = ()
    #: Whether text that asks to may run on, to the back or to further cards.
    text_runs_on: bool = False
    #: The size of each `same_size` group that it is held to, and whether that leaves its boxes as they were.
    group_sizes: SizesByGroup = ()
    keeps_boxes: bool = False

    @property
    def key(self) -> Hashable:
        """Equal for sides that come out alike, wherever their values were written."""
        fields, front = _content(self.fields), None if self.front is None else _content(self.front)
        how = (self.layout, self.options, self.stock, self.landscape, self.runs_on, self.text_runs_on)
        sizes = self.group_sizes, self.keeps_boxes
        return (
            how,
            sizes,
            fields,
            self.known,
            self.extras,
            front,
            self.may_leave_off,
            self.crowded,
            self.numbers,
        )


class LaidOutSide(NamedTuple):
    #: Several where a table or a text runs on.
    faces: list[Face]
    findings: list[Finding]
    #: The fields that went into its elements.
    used: frozenset[str] = frozenset()
    has_fields_element: bool = False
    #: The labels of the extras for which there was no room.
    left_off: tuple[str, ...] = ()
    #: The side that its text runs on to, if that is the card's back.
    back: Face | None = None
    #: The size that each text in a `same_size` group took.
    group_sizes: SizesByGroup = ()
    #: In a translated deck, what it prints, each with the place of its element.
    phrases: tuple[tuple[Phrase, Place], ...] = ()


def _content(fields: Fields) -> Hashable:
    content: list[Hashable] = []
    for name, value in fields.items():
        rows = tuple(map(_content, value.rows)) if value.rows else ()
        content.append(
            (name, value.text, value.markup, value.is_format_1, value.items, rows, value.is_written)
        )
        content += value.phrases
    return tuple(content)


def lay_out(request: SideRequest, reader: DeckReader) -> LaidOutSide:
    """Raises `DeckError` past a limit.

    It is pure. Neither faces nor findings say where the card's values were written, but only in which field.
    """
    reader.phrases.clear()
    side = _lay_out_parts(request, reader, parts := 1)
    if len(side.faces) > 1:
        # A title that says "1 of 2" takes more room than the first try allowed for, and may push a row on.
        side = _lay_out_parts(request, reader, len(side.faces))
        side = _lay_out_parts(request, reader, parts := len(side.faces))
    while request.text_runs_on and len(side.faces) != parts:
        # What only the last side shows may leave no room for the text's end, and gets a side of its own.
        parts = max(parts, len(side.faces))
        side = _lay_out_parts(request, reader, parts, fills_up="back" if side.back else "card")
    side = side._replace(phrases=tuple(reader.phrases)) if reader.phrases else side
    return side._replace(faces=side.faces[:-1]) if side.back else side


def _lay_out_parts(request: SideRequest, reader: DeckReader, parts: int, fills_up: str = "") -> LaidOutSide:
    """`parts` is how many it is thought to take. With `fills_up`, `back` or `card`, it takes no fewer."""
    layout, options = request.layout, request.options
    stock = request.stock.turned() if request.landscape else request.stock
    faces: list[Face] = []
    findings: list[Finding] = []
    used: set[str] = set()
    sizes = GroupSizes(request.group_sizes, request.keeps_boxes)

    def pnp_value(page: int, name: str) -> Result:
        if name == "extras":
            used.update(field for field, _ in request.extras)
        return _pnp_value(request, reader, stock, page, parts, name)

    run, start, text_run = None, 0, TextRun(goes_to=fills_up) if request.text_runs_on else None
    while len(faces) < limits.CARDS_FOR_A_TABLE:
        groups = _groups(request, reader, partial(pnp_value, len(faces) + 1))
        scope = Scope(reader, request.fields, request.known, layout.lets, groups, reader.format())
        elements, found = layout.resolve(scope)
        used.update(scope.used)
        findings += found
        if request.runs_on:
            from pnp.layout.table_runs import next_run

            run, found = next_run(run, elements)
            findings += found
        side = Side(
            reader, stock, options.bleed, layout.scale_on(stock), run, text_run=text_run, group_sizes=sizes
        )
        side.boxes = [] if options.elements else None
        side.reminders = key(request.fields.get(REMINDERS_FIELD, BLANK).text) not in ("no", "false", "off")
        if layout.has_obstacles:
            from pnp.layout.trials import surveyed

            side.surveyed = surveyed(elements, side)
        items = tuple(arrange(elements, stock.size.box, side))
        findings += side.findings + (text_run.losses() if text_run else [])
        if request.landscape:
            items = (Group(items, Matrix.placing(stock.size, request.stock.size.box, 90)),)
        digest = fingerprint(elements, side, start) if options.fingerprints else ""
        boxes = tuple(side.boxes or ())
        faces.append(Face(request.stock, items, options.bleed, request.landscape, digest, boxes))
        if run and run.rest is not None:
            start = run.rest
        elif text_run and (text_run.goes_on or (fills_up and len(faces) < parts)):
            # A table that has ended is shown whole again, like any other element.
            run, start = None, len(faces)
        else:
            back = replace(faces[-1], is_run_on=True) if text_run and text_run.goes_to == "back" else None
            has_fields = bool(side.labelled_values)
            return LaidOutSide(faces, findings, frozenset(used), has_fields, (), back, sizes.taken)
        text_run = text_run and text_run.next_page()
    what = "table" if run else "text"
    raise DeckError(too_large(f"the {what} takes too many cards", len(faces), "Shorten it.").at(NOWHERE))


def without_placed_extras(request: SideRequest, reader: DeckReader) -> SideRequest:
    """Under `extras: unplaced`, drop those that this very side prints elsewhere, so that none is lost."""
    if not (request.layout.lists_unplaced_only and request.extras):
        return request
    placed = _printed(request, reader).intersection(name for name, _ in request.extras)
    while placed:
        fewer = request._replace(extras=tuple(extra for extra in request.extras if extra[0] not in placed))
        # An element may be shown only while there are extras, and so go when its own is dropped.
        gone = placed - _printed(fewer, reader)
        if not gone:
            return fewer
        placed -= gone
    return request


def _printed(request: SideRequest, reader: DeckReader) -> set[str]:
    scope = first_scope(request, reader)
    request.layout.resolve(scope)
    return scope.printed


def first_scope(request: SideRequest, reader: DeckReader) -> Scope:
    """Return what expressions see on a first try at a side, outside any `repeat`."""
    stock = request.stock.turned() if request.landscape else request.stock
    groups = _groups(request, reader, partial(_pnp_value, request, reader, stock, 1, 1))
    return Scope(reader, request.fields, request.known, request.layout.lets, groups, reader.format())


def _groups(
    request: SideRequest, reader: DeckReader, pnp_value: Callable[[str], Result]
) -> dict[str, Callable[[str], Result]]:
    about_deck = partial(reader.about_deck, request.front is not None)
    groups: dict[str, Callable[[str], Result]] = {"deck": about_deck, "pnp": pnp_value}
    if (front := request.front) is not None:
        groups["front"] = lambda name: TableRow(front, reader.labels(False))[name]
    return groups


def _label(text: str, layout: Layout, reader: DeckReader) -> Value:
    phrase = reader.phrase(HEADING, text) if layout.is_translated else None
    return Value(text, is_format_1=True, phrases=(phrase,) if phrase else ())


def _pnp_value(
    request: SideRequest, reader: DeckReader, stock: Stock, page: int, pages: int, name: str
) -> Result:
    if name == "draft_mark":
        return Format1Text(reader.draft_mark())
    if name == "extras":
        return tuple(
            TableRow(
                {"label": _label(label, request.layout, reader), "value": request.fields[field]},
                _LABEL_AND_VALUE,
            )
            for field, label in request.extras
        )
    width, height = stock.size
    facts: dict[str, Result] = {
        "page": page,
        "pages": pages,
        "width": width / MM,
        "height": height / MM,
        "shape": stock.shape,
        "tab_x": stock.tab.x / MM,
        "tab_width": stock.tab.width / MM,
        "crowded": request.crowded,
        # Where some card states one of these, it is a field.
        **dict.fromkeys(("bleed", "focus", "zoom", "reminders"), ""),
        **dict(request.numbers),
    }
    if name in NUMBERS and name not in facts:
        raise Invalid(f"pnp.{name} cannot be looked up", f"Write it out: pnp.{name}", "unknown-field")
    if name not in facts:
        raise Invalid(
            f"there is no pnp.{name}",
            suggest(name, [*facts, *NUMBERS, "extras", "draft_mark"]),
            "unknown-field",
        )
    return facts[name]
