"""What a text's `avoid` names is found by trial drawings of the side, and flowed round in the last."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.expressions.compiler import is_template
from pnp.model import paths
from pnp.model.deck import Value
from pnp.model.face import Item, Picture, Shadow, Shape, Text, marks
from pnp.model.findings import Finding, Place, error
from pnp.model.geometry import IDENTITY, Box, Matrix, Point
from pnp.model.names import key, suggest

if TYPE_CHECKING:
    from pnp.layout.element import Element
    from pnp.layout.side import Side


@dataclass(slots=True, eq=False, repr=False)
class Survey:
    """Where a side's elements came to lie."""

    #: What the rotations of the elements that are being drawn add up to.
    _turn: Matrix = IDENTITY
    _painted: dict[str, list[tuple[list[Item], Matrix]]] = field(default_factory=dict)
    _boxes: "dict[Element, tuple[Box, Matrix]]" = field(default_factory=dict)
    _avoided: set[str] = field(default_factory=set)

    def draw(self, element: "Element", box: Box, turn: Matrix, side: "Side") -> list[Item]:
        """Draw an element that is to be turned by `turn`, and note where it lies."""
        outer, self._turn = self._turn, turn.then(self._turn)
        items = element.draw(box, side)
        self._boxes[element] = box, self._turn
        if element.id:
            self._painted.setdefault(key(element.id), []).append((items, self._turn))
        self._turn = outer
        return items

    def box_of(self, element: "Element") -> Box | None:
        return self._boxes[element][0] if element in self._boxes else None

    def obstacles(self, element: "Element", ids: tuple[str, ...]) -> list[list[Point]]:
        """Return the outlines of what the elements with `ids` painted, as `element` sees them."""
        if element not in self._boxes:
            return []
        inwards = self._boxes[element][1].inverse()
        names = [key(name) for listed in ids for name in Value(listed).names]
        self._avoided.update(names)
        return [
            list(map(inwards.point, outline))
            for name in names
            for items, turn in self._painted.get(name, ())
            for outline in _outlines(items, turn, element.place)
        ]

    def moved_in(self, later: "Survey") -> "list[Element]":
        """Return the elements that lie elsewhere in a later drawing."""
        return [element for element, lies in later._boxes.items() if self._boxes.get(element) != lies]

    def check_settled(self, later: "Survey") -> list[Finding]:
        """Report each obstacle that the text which avoids it has pushed away."""
        remedy = "Give it a fixed place, outside the row or column that holds the text."
        return [
            error("bad-layout", each.place, f"'{each.id}' keeps moving as text flows round it", remedy)
            for each in self.moved_in(later)
            if key(each.id) in self._avoided
        ]


def unknown_obstacles(avoided: Iterable[Value], ids: set[str]) -> Iterator[Finding]:
    for value in avoided:
        for name in () if is_template(value.text) else value.names:
            if key(name) not in ids:
                remedy = (
                    suggest(name, sorted(ids - {""})) or f"Write id: {name} on the element to be avoided."
                )
                yield error("bad-layout", value.place, f"no element has the id '{name}'", remedy)


def _outlines(items: list[Item], turn: Matrix, own_place: Place) -> Iterator[list[Point]]:
    """A text may avoid the group that holds it, so what was drawn for `own_place` is left out."""
    for item, matrix, clips, _ in marks(tuple(items), turn):
        if isinstance(item, Shadow) or item.origin == own_place:
            continue
        if isinstance(item, Text):
            yield from (list(map(matrix.point, line.corners)) for line in item.lines)
        elif isinstance(item, Picture) and clips:
            path, its_matrix = clips[-1]
            yield list(map(its_matrix.point, paths.vertices(path)))
        elif corners := paths.vertices(item.path) if isinstance(item, Shape) else item.box.corners:
            # Half of a stroke lies outside its path.
            rim = item.stroke.width / 2 if isinstance(item, Shape) and item.stroke else 0
            for across, down in {(rim, 0), (-rim, 0), (0, rim), (0, -rim)}:
                yield [matrix.point((x + across, y + down)) for x, y in corners]
