"""What goes in the two-part box, and so how large it is, or whether its stated size will do."""

import math
from collections import Counter
from typing import NamedTuple

from pnp.documents.box_panels import inside_of
from pnp.documents.cutouts import foot_of
from pnp.documents.token_box_size import MOUNTED, token_boxes
from pnp.imposition.stowing import Things, folded_for, foldings, height_of_piles, stood_in, ways_up
from pnp.imposition.tuck_box import SLEEVE, Inside, card_thickness
from pnp.manifest.game_box import WALL
from pnp.model import limits
from pnp.model.deck import Card, Deck, GameBox
from pnp.model.dice import die_of
from pnp.model.findings import Finding, Invalid, error, too_large, warning
from pnp.model.geometry import Size
from pnp.model.names import counted, excerpt
from pnp.model.own_words import OwnWords, phrase
from pnp.model.pieces import LaidOutDeck
from pnp.model.printing import Backs, Paper, page_paper
from pnp.model.units import MM, size_in_mm
from pnp.text.markup import parse, plain

_PAPER = 0.1 * MM
# The rulebook credits the box's art, so it is laid out later, and its length is not yet known.
_RULEBOOK, _USUAL_LEAVES = phrase("the rulebook"), 10
_A4_OR_LETTER = Size(216 * MM, 297 * MM)
#: How many edges across a die is, by its number of faces.
_DIE_ACROSS = {4: 1, 6: 1, 8: 1.42, 12: 2.81, 20: 1.91}
_PLAY = 2 * MM
_LONGEST_UNFOLDED, _USUAL_PILE = 300 * MM, 35 * MM
_LEAST = Inside(60 * MM, 40 * MM, 20 * MM)
_LARGEST = limits.GAME_BOX_MM * MM


class FoldedSheet(NamedTuple):
    """A board or the rulebook, which goes in only if it is folded."""

    name: str
    layers: int

    def described(self, words: OwnWords) -> str:
        name = words.say(_RULEBOOK) if self.name == _RULEBOOK else self.name
        return words.say(
            "{name} folded in half" if self.layers == 2 else "{name} folded in quarters", name=name
        )


class Fit(NamedTuple):
    #: The tray's, from fold to fold.
    inside: Inside
    folded: list[FoldedSheet]


class _Contents(NamedTuple):
    piled: list[Things]
    boards: list[Things]
    rulebook: Things | None
    #: What the floor is larger by than the room on it: the tabs and hems, and some play.
    border: float

    @property
    def sheets(self) -> list[Things]:
        """What lies on top of the piles, and may be folded."""
        return [*self.boards, self.rulebook] if self.rulebook else self.boards

    def room_in(self, floor: Size) -> Size:
        return floor.box.grown(-self.border / 2).size

    def depth_on(self, floor: Size, highest_pile: float) -> float | None:
        """Return how deep it all lies, or None if the floor is too small."""
        room = self.room_in(floor)
        piled = [stood_in(each, room, highest_pile) or each for each in self.piled]
        depth = height_of_piles(piled, room, highest_pile)
        for sheet in self.sheets:
            if depth is None or not (way := folded_for(sheet.size, room)):
                return None
            depth += way.layers * sheet.thickness * sheet.copies
        return depth

    def go_in(self, inside: Inside) -> bool:
        depth = self.depth_on(_floor(inside), inside.depth)
        return depth is not None and depth <= inside.depth

    def fit_in(self, inside: Inside) -> Fit:
        ways = ((sheet.name, folded_for(sheet.size, self.room_in(_floor(inside)))) for sheet in self.sheets)
        return Fit(inside, [FoldedSheet(name, way.layers) for name, way in ways if way and way.layers > 1])


def fit_of(box: GameBox, laid_out: LaidOutDeck, backs: Backs) -> tuple[Fit | None, list[Finding]]:
    contents = _contents(box, laid_out, backs)
    try:
        inside = Inside(*box.size) if box.size else _least_for(contents)
    except Invalid as problem:
        return None, [problem.at(box.place)]
    return contents.fit_in(inside), _check(box, inside, contents) if box.size else []


def fit_with_rulebook(
    box: GameBox, inside: Inside, laid_out: LaidOutDeck, backs: Backs, paper: Paper, pages: int
) -> tuple[Fit, list[Finding]]:
    """Put the real rulebook in the place of the expected one. It may be longer, or on other paper."""
    expected, leaves = _contents(box, laid_out, backs), math.ceil(pages / 2)
    real = expected._replace(rulebook=Things(_RULEBOOK, paper.size, leaves * _PAPER, 1))
    if real.go_in(inside) or not expected.go_in(inside):
        return real.fit_in(inside), []
    message = (
        f"a box of {measures(inside)} has no room for a rulebook of "
        f"{counted(pages, 'page')} on {paper.name} paper"
    )
    remedy = "Print the rulebook on smaller paper, or state a larger size under game_box."
    return real.fit_in(inside), [warning("box-too-small", box.place, message, remedy)]


def measures(inside: Inside) -> str:
    return " x ".join(f"{round(side / MM, 1):g}" for side in inside) + " mm"


def _floor(inside: Inside) -> Size:
    return Size(inside.width, inside.height)


def _contents(box: GameBox, laid_out: LaidOutDeck, backs: Backs) -> _Contents:
    tuck_box = laid_out.deck.box if laid_out.card_pieces else None
    has_token_box = laid_out.deck.token_box != "none" and laid_out.of_kind("token")
    boards: Counter[Things] = Counter()
    others: Counter[Things] = Counter()
    for piece in laid_out.pieces:
        card = piece.card
        is_boxed = (tuck_box and card.kind.is_card) or (has_token_box and card.role == "token")
        if not piece.is_further_face and not is_boxed:
            (boards if card.role == "board" else others)[_one(card, box, backs)] += card.count
    sheets, piled = ([one._replace(copies=n) for one, n in each.items()] for each in (boards, others))
    if tuck_box:
        width, height, depth = (side + 2 * WALL for side in inside_of(tuck_box, laid_out, backs))
        piled.append(Things("the tuck box", Size(width, height), depth, 1))
    if has_token_box and not (tuck_box and laid_out.deck.token_box == "inside"):
        boxes = token_boxes(laid_out)
        piled.append(Things("the token box", _floor(boxes.outside), boxes.outside.depth, boxes.copies))
    lying = [ways_up(each)[0] for each in piled]
    return _Contents(lying, sheets, _expected_rulebook(laid_out.deck), 4 * box.wall + _PLAY)


def _expected_rulebook(deck: Deck) -> Things | None:
    """Go by the manifest's paper, so that the box is the same whatever paper it is itself printed on."""
    paper = page_paper(deck.print.paper)
    size = _A4_OR_LETTER if paper.name in ("a4", "letter") else paper.size
    return Things(_RULEBOOK, size, _USUAL_LEAVES * _PAPER, 1) if deck.rulebook else None


def _one(card: Card, box: GameBox, backs: Backs) -> Things:
    """Return the room that one copy takes, once it is made up."""
    name, size = f"the {card.kind.plural}", card.stock.size
    match card.role:
        case "board":
            return Things(excerpt(plain(parse(card.shown_label)), 60), size, MOUNTED, 1)
        case "token":
            return Things(name, size, MOUNTED, 1)
        case "pad":
            return Things(name, size, _PAPER, 1)
        case "standee":
            return Things(name, size, 2 * foot_of(size.height), 1)
        case "die":
            die = die_of(card)
            across = die.edge * _DIE_ACROSS[len(die.faces)]
            return Things(name, Size(across, across), across, 1)
    sleeved = box.sleeved and card.kind.is_card
    thickness = card_thickness(sleeved=sleeved, folded=backs == "fold")
    return Things(name, size.box.grown(SLEEVE / 2).size if sleeved else size, thickness, 1)


def _least_for(contents: _Contents) -> Inside:
    """Start from the largest thing, and widen the floor until the piles are low. Raises `Invalid`."""
    sizes = [(each.name, each.size) for each in contents.piled]
    sizes += [(board.name, _usually_folded(board)) for board in contents.boards]
    if contents.rulebook:
        sizes.append((_RULEBOOK, foldings(contents.rulebook.size)[-1].size))
    for name, size in sizes:
        if max(size) + contents.border > _LARGEST:
            raise _too_large(f"{name} would need a box that is too many millimetres across")
    long = _whole_mm(max(_LEAST.width, *(max(size) + contents.border for _, size in sizes)))
    short = _whole_mm(max(_LEAST.height, *(min(size) + contents.border for _, size in sizes)))
    highest = max([_USUAL_PILE, *(each.thickness for each in contents.piled)])
    while long < _LARGEST + MM / 2:
        depth = contents.depth_on(Size(long, short), highest)
        if depth is not None and depth + _PLAY <= _LARGEST:
            return Inside(long, short, _whole_mm(max(depth + _PLAY, _LEAST.depth)))
        short, long = sorted((short + 5 * MM, long))
    raise _too_large("a box for all these components would be too many millimetres across or deep")


def _usually_folded(board: Things) -> Size:
    """A board is folded only if it is large."""
    ways = [way.size for way in foldings(board.size)]
    small = (size for size in ways if max(size) <= _LONGEST_UNFOLDED + 0.01)
    return next(small, ways[-1])


def _whole_mm(length: float) -> float:
    return math.ceil(length / MM - 0.001) * MM


def _too_large(what: str) -> Invalid:
    return too_large(what, limits.GAME_BOX_MM, "Check the sizes and counts, or do without game_box.")


def _check(box: GameBox, inside: Inside, contents: _Contents) -> list[Finding]:
    """That one thing is too large is certain, and an error. How deep they all lie is an estimate."""
    room = contents.room_in(_floor(inside))
    left_out = [
        f"{sheet.name} ({size_in_mm(sheet.size)}), even folded in quarters"
        for sheet in contents.sheets
        if not folded_for(sheet.size, room)
    ]
    left_out += [
        f"{each.name} ({measures(Inside(*each.size, each.thickness))})"
        for each in contents.piled
        if not stood_in(each, room, inside.depth)
    ]
    if not left_out and contents.go_in(inside):
        return []
    try:
        remedy = f"Remove its size, and pnp makes it {measures(_least_for(contents))}. Or state a larger one."
    except Invalid as problem:
        remedy = problem.remedy
    stated = f"a box of {measures(inside)}"
    if left_out:
        return [
            error("box-too-small", box.place, f"{stated} cannot hold {each}", remedy) for each in left_out
        ]
    return [warning("box-too-small", box.place, f"{stated} may not hold all the components at once", remedy)]
