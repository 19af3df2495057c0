"""Tracks: numbered spaces round an edge, in rows that turn back, or along a path."""

from functools import partial
from itertools import groupby, pairwise
from typing import Annotated, Literal, NamedTuple

from pnp.expressions.values import TableRow
from pnp.layout.element import element
from pnp.layout.elements.spaced import Spaced
from pnp.layout.reader import DeckReader
from pnp.layout.settings import Extent, Ink, parse_points
from pnp.layout.side import Side
from pnp.layout.spaces import routes
from pnp.layout.spaces.fillings import Fillings, parse_numbers
from pnp.layout.spaces.painting import Filled, SpacePainter
from pnp.layout.spaces.space import Filling, Space
from pnp.model import limits, paths
from pnp.model.colour import WHITE, Colour
from pnp.model.face import Item
from pnp.model.findings import Invalid, too_large
from pnp.model.geometry import Box, Point, Size
from pnp.model.units import MM, Length, in_mm, parse_number
from pnp.project.schema import parse_whole

_SPACE = "space"
_SMALLEST_SPACE = 3 * MM
#: A corner each, and one between each two.
_FEWEST_ROUND_AN_EDGE = 8
#: Spaces that stand apart take this share of the step from one to the next.
_APART = 0.84
# Shares of a space's size.
_TYPE, _RADIUS = 0.42, 0.16
#: For a path that has been given no points yet.
_WINDING = parse_points("10% 90%, 30% 10%, 70% 90%, 90% 10%")
_FEWER = "Make the spaces fewer, or give the track more room."


def parse_spaces(text: str) -> int:
    if not 1 <= (count := parse_whole(text)) <= limits.SPACES_IN_A_TRACK:
        raise Invalid(f"'{text}' is out of range", f"Write from 1 to {limits.SPACES_IN_A_TRACK:,}.")
    return count


def parse_integer(text: str) -> int:
    number = parse_number(text)
    if not number.is_integer() or abs(number) > limits.NUMBER_ON_A_TRACK:
        most = limits.NUMBER_ON_A_TRACK
        raise Invalid(f"'{text}' is out of range", f"Write a whole number from {-most:,} to {most:,}.")
    return int(number)


def parse_step(text: str) -> int:
    if not (step := parse_integer(text)):
        raise Invalid("a step of 0 would give every space the same number", "Write 1, 10 or -1.")
    return step


class _Course(NamedTuple):
    spaces: list[Space]
    #: The lines from each space to the next, unless they touch.
    links: paths.Path | None = None


@element("track")
class TrackElement(Spaced):
    """Numbered spaces, one after another."""

    variable = "space"

    spaces: Annotated[int | None, parse_spaces, "How many there are"] = None
    route: Annotated[
        Literal["edge", "rows", "straight", "smooth"] | None,
        "Round its box, back and forth, or by its points",
    ] = None
    points: Annotated[tuple[Length, ...], parse_points, "x and y of each point on its way"] = ()
    columns: Annotated[int | None, parse_spaces, "How many spaces are in each of its rows"] = None
    start: Annotated[routes.Corner, "The corner that it starts from"] = "top-left"
    offset: Annotated[int, "Round an edge, how many spaces past that corner it starts"] = 0
    clockwise: Annotated[bool, "Which way it goes round an edge"] = True
    shape: Annotated[Literal["square", "circle"] | None, "Of the spaces"] = None
    space_size: Annotated[Extent | None, "How large the spaces are; round an edge, how deep"] = None
    first: Annotated[int, parse_integer, "The number of the first space"] = 1
    step: Annotated[int, parse_step, "What is added for each further space"] = 1
    numbers: Annotated[Literal["all", "highlighted", "none"], "Which spaces show their numbers"] = "all"
    highlight_every: Annotated[int, "Picks out the numbers that this divides; 0 picks out none"] = 5
    highlight: Annotated[Ink, "The colour of those spaces"] = Colour(0.85, 0.85, 0.85)
    fill: Annotated[Ink, "Of the spaces that no table colours"] = WHITE

    def draw_spaces(self, box: Box, side: Side) -> list[Item]:
        fillings = self._read(side.reader)
        side.findings += fillings.findings
        numbers = self._numbers(side.reader)
        course = self._course(len(numbers), box, side)
        least = min(min(space.box.size) for space in course.spaces)
        if least < _SMALLEST_SPACE:
            message = (
                f"each of the track's {len(numbers):,} spaces would be only {in_mm(max(least, 0))} across"
            )
            raise Invalid(message, _FEWER, "no-room")
        spaces = [
            self._filled(number, space, fillings.at(number))
            for number, space in zip(numbers, course.spaces, strict=True)
            if not fillings.at(number).is_left_out
        ]
        # The longest number sets the size, so that all are alike. No figure is wider than 0.62 em.
        figures = max(len(str(numbers[0])), len(str(numbers[-1])))
        narrowest = min(space.room.width for space in course.spaces)
        size = self.type_size(side, min(_TYPE * least, narrowest / (0.62 * figures)))
        return self.paint(spaces, SpacePainter(self, side, size, labels_lead=True), side, course.links)

    def variables(self, reader: DeckReader) -> tuple[TableRow, ...]:
        fillings = self._read(reader, has_children=True)
        return tuple(
            fillings.variable(number, {"number": number})
            for number in self._numbers(reader)
            if not fillings.at(number).is_left_out
        )

    def fillings(self, side: Side) -> list[tuple[str, Filling]]:
        entries = self._read(side.reader).entries
        return [(str(number), entry.filling) for number, entry in sorted(entries.items())]

    def named_content(self, side: Side) -> dict[str, object]:
        return super().named_content(side) | {"spaces": self._count(side.reader)}

    def _count(self, reader: DeckReader) -> int:
        """A table that does not number its rows has one for each space."""
        tables = Fillings[int](reader, self.place, True).tables(self.table).values()
        return self.spaces or max((len(rows) for labels, rows in tables if _SPACE not in labels), default=0)

    def _numbers(self, reader: DeckReader) -> range:
        if not (count := self._count(reader)):
            remedy = "Add spaces: 50. On a board, write track: 50 or track: 0..49."
            raise Invalid("the track does not say how many spaces it has", remedy, "missing-key")
        if count > limits.SPACES_IN_A_TRACK:
            raise too_large("the track has too many spaces", limits.SPACES_IN_A_TRACK, "Shorten its table.")
        return range(self.first, self.first + count * self.step, self.step)

    def _read(self, reader: DeckReader, has_children: bool = False) -> Fillings[int]:
        fillings: Fillings[int] = Fillings(reader, self.place, has_children or bool(self.children))
        numbers = range(self.first, self.first + self._count(reader) * self.step, self.step)
        fillings.read_legend(self.legend)
        for name, table in fillings.tables(self.table).items() if numbers else ():
            meant = _spaces_named if _SPACE in table.labels else _space_in_order
            fillings.read_list(name, table, _SPACE, partial(meant, numbers))
        return fillings

    def _filled(self, number: int, space: Space, filling: Filling) -> Filled:
        is_picked = bool(self.highlight_every) and number % self.highlight_every == 0
        if is_picked and not filling.fill and self.highlight.alpha:
            filling = filling._replace(fill=self.highlight)
        is_shown = self.numbers == "all" or (self.numbers == "highlighted" and is_picked)
        label = str(number).replace("-", "−") if is_shown else ""
        return Filled(f"space {number}", space, filling, label, is_picked)

    def _course(self, count: int, box: Box, side: Side) -> _Course:
        size = side.length(self.space_size, min(box.size)) if self.space_size else None
        route = self.route or ("straight" if self.points else "rows" if self.columns else "edge")
        self._check_settings(route)
        if route == "edge":
            return self._round_the_edge(count, box, size)
        if route == "rows":
            columns = min(count, self.columns or routes.best_columns(count, box.size))
            return self._in_shares(
                routes.back_and_forth(count, columns, box, self.start), size, is_loop=False
            )
        way = self.points or _WINDING
        xs, ys = way[::2], way[1::2]
        stated = [
            (box.x + side.length(x, box.width), box.y + side.length(y, box.height))
            for x, y in zip(xs, ys, strict=True)
        ]
        points = [point for point, _ in groupby(stated)]
        if len(points) < 2 or count < 2:
            remedy = "Give it both, as in spaces: 10 and points: 10% 90%, 50% 10%, 90% 90%."
            raise Invalid(f"a {route} track needs two or more points and spaces", remedy, "missing-key")
        if len(points) > limits.SPACES_IN_A_TRACK:
            raise too_large("the track has too many points", limits.SPACES_IN_A_TRACK, "Give it fewer.")
        return self._along(
            routes.Trail(routes.smoothed(points) if route == "smooth" else points), count, size
        )

    def _check_settings(self, route: str) -> None:
        """A setting that its route has no use for would be passed over in silence."""
        uses = {
            "points": (bool(self.points), ("straight", "smooth")),
            "columns": (bool(self.columns), ("rows",)),
            "start": (self.start != "top-left", ("edge", "rows")),
            "offset": (bool(self.offset), ("edge",)),
            "clockwise": (not self.clockwise, ("edge",)),
        }
        for name, (is_stated, its_routes) in uses.items():
            if is_stated and route not in its_routes:
                remedy = f"Remove it, or write route: {' or '.join(its_routes)}."
                raise Invalid(
                    f"{name} has no effect where the track's route is {route}", remedy, "bad-layout"
                )

    def _round_the_edge(self, count: int, box: Box, size: float | None) -> _Course:
        if count < _FEWEST_ROUND_AN_EDGE:
            remedy = f"Give it {_FEWEST_ROUND_AN_EDGE} or more, or write route: rows."
            raise Invalid(f"{count} spaces are too few to go round an edge", remedy, "no-room")
        depth = routes.edge_depth(count, box.size) if size is None else size
        if not 0 < 2 * depth < min(box.size):
            message = f"spaces of {in_mm(depth)} cannot go round a box that is {in_mm(min(box.size))} across"
            raise Invalid(message, "Change their size, or give the track more room.", "no-room")
        ring = routes.round_the_edge(count, box, depth, self.start, self.clockwise)
        ring = ring[self.offset % count :] + ring[: self.offset % count]
        if self.shape == "circle":
            return self._in_shares(ring, None, is_loop=True)
        return _Course([Space.rectangular(share) for share in ring])

    def _in_shares(self, shares: list[Box], size: float | None, *, is_loop: bool) -> _Course:
        """Put a space in the middle of each share."""
        most = min(min(share.size) for share in shares)
        if size and size > most + 0.001:
            message = (
                f"{len(shares):,} spaces of {in_mm(size)} do not fit: there is room for {in_mm(most)} each"
            )
            raise Invalid(message, "Make them fewer or smaller, or give the track more room.", "no-room")
        size = most * _APART if size is None else size
        centres = [share.centre for share in shares]
        steps = [routes.Trail(pair) for pair in pairwise(centres + centres[:1] if is_loop else centres)]
        links = [step.part(size / 2, step.length - size / 2) for step in steps if step.length > size]
        return self._apart(centres, size, self.shape or "square", links)

    def _along(self, trail: routes.Trail, count: int, size: float | None) -> _Course:
        steps, shape = count if trail.is_loop else count - 1, self.shape or "circle"
        pitch = trail.length / steps
        centres = [trail.at(index * pitch) for index in range(count)]
        most, one, other = routes.closest_pair(centres, shape == "square")
        if (size or _SMALLEST_SPACE / _APART) > most + 0.001:
            pair = f"{self.first + one * self.step} and {self.first + other * self.step}"
            remedy = "Make the spaces fewer or smaller, or the path longer, with wider bends."
            raise Invalid(f"spaces {pair} would overlap: they are {in_mm(most)} apart", remedy, "no-room")
        size = most * _APART if size is None else size
        # A link starts a little inside its space, as a bend leaves less than the full distance.
        links = [trail.part(n * pitch + 0.45 * size, (n + 1) * pitch - 0.45 * size) for n in range(steps)]
        return self._apart(centres, size, shape, links)

    def _apart(self, centres: list[Point], size: float, shape: str, links: list[list[Point]]) -> _Course:
        boxes = [Box(*centre, 0, 0).centred(Size(size, size)) for centre in centres]
        spaces = [
            Space.circular(box) if shape == "circle" else Space.rectangular(box, _RADIUS * size)
            for box in boxes
        ]
        return _Course(spaces, tuple(segment for link in links for segment in paths.polyline(*link)))


def _spaces_named(numbers: range, _: int, text: str) -> list[int]:
    if not text:
        raise Invalid("this row does not say which space it fills", "Write its number under Space.")
    named: list[int] = []
    for low, high in parse_numbers(text):
        if missing := [end for end in (low, high) if end not in numbers]:
            remedy = f"The track runs from {numbers[0]} to {numbers[-1]}. Change either."
            raise Invalid(f"there is no space {missing[0]}", remedy)
        named += range(low, high + 1, abs(numbers.step))
    return named


def _space_in_order(numbers: range, index: int, _: str) -> list[int]:
    if index >= len(numbers):
        remedy = "Remove it, or give the track more spaces."
        raise Invalid(f"this is row {index + 1}, and the track has only {len(numbers)} spaces", remedy)
    return [numbers[index]]
