"""The six sides of the tuck box, each laid out as a card is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.art.library import ArtLibrary
from pnp.documents.contents import by_type, copies, inventory
from pnp.documents.token_box_size import token_boxes
from pnp.imposition.tuck_box import Inside, card_thickness, net_of
from pnp.layout.deck import DeckLayout
from pnp.lint.preflight import check_pieces
from pnp.manifest.palette import NEUTRAL
from pnp.model.colour import Colour, parse_colour
from pnp.model.deck import Card, Deck, Fields, GameBox, TuckBox, Value
from pnp.model.face import Face
from pnp.model.findings import Finding, Invalid, error
from pnp.model.geometry import Size
from pnp.model.names import key, suggest
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.printing import Backs
from pnp.model.stock import BLEED, Stock, parse_landscape
from pnp.pages.palette import usual_back

BOX_ID = "pnp.box"
PANELS = ("front", "back", "left", "right", "lid", "base")
_SETTINGS = ("sleeved", "thickness", "stack", "layout", "orientation")
# Each is blank unless the manifest or the deck's back gives it.
_FIELDS = ("name", "subtitle", "text", "art", "emblem", "picture", "border", "contents", "samples")
# It is not among those, so that a layout which would leave it off is an error.
_TIME = "playing_time"
#: Tells the shipped layouts that a format-1 layout which extends them prints a time of its own.
_OWN_TIME = "pnp.has_own_time"
_SHOW_TIME = "Add a text with {{ playing_time }} to the box's layout, or put the time in its subtitle."
_BARE_NUMBERS = re.compile(r"\d+( ?[-–] ?\d+|\+)?")


class BoxPanels(NamedTuple):
    inside: Inside
    #: How many of each it is made for.
    cards: int
    tokens: int
    #: Of the flaps and tongues.
    colour: Colour
    panels: dict[str, Face]


def stack_of(box: TuckBox, laid_out: LaidOutDeck, backs: Backs) -> float:
    """Return the height of the pile of cards."""
    thickness = box.thickness or card_thickness(sleeved=box.sleeved, folded=backs == "fold")
    return box.stack or thickness * copies(laid_out.card_pieces)


def inside_of(box: TuckBox, laid_out: LaidOutDeck, backs: Backs) -> Inside:
    sizes, stack = [piece.face.size for piece in laid_out.card_pieces], stack_of(box, laid_out, backs)
    if _tokens_in(laid_out):
        boxes = token_boxes(laid_out)
        sizes.append(Size(boxes.outside.width, boxes.outside.height))
        stack += boxes.outside.depth * boxes.copies
    return Inside.holding(sizes, stack, box.sleeved)


def _tokens_in(laid_out: LaidOutDeck) -> tuple[Piece, ...]:
    return laid_out.of_kind("token") if laid_out.deck.token_box == "inside" else ()


def lay_out_panels(
    box: TuckBox, laid_out: LaidOutDeck, layout: DeckLayout, backs: Backs
) -> tuple[BoxPanels, list[Finding]]:
    """The deck must have a card. The panels are the same on any paper."""
    inside = inside_of(box, laid_out, backs)
    cards, findings = _as_cards(box, inside, laid_out, layout.assets.art)
    panels, found = checked_panels(cards, box, _SETTINGS, layout)
    colour = parse_colour(cards["front"].fields["border"].text)
    held = copies(laid_out.card_pieces), copies(_tokens_in(laid_out))
    return BoxPanels(inside, *held, colour, panels), findings + found


def checked_panels(
    cards: dict[str, Card], box: TuckBox | GameBox, settings: tuple[str, ...], layout: DeckLayout
) -> tuple[dict[str, Face], list[Finding]]:
    """Lay out and lint the sides of either box. `settings` are the keys that it has besides fields."""
    panels: dict[str, Face] = {}
    findings: list[Finding] = []
    for name, card in cards.items():
        [face], found = layout.faces(_with_own_time(card, layout))
        panels[name] = face
        findings += (*found, *check_pieces([Piece(card, face, face, card.all_fields)], found, box.place))
    for name, value in box.fields.items() if layout.is_complete else ():
        if name not in (*settings, *_FIELDS) and name not in layout.words:
            message = f"'{name}' is no setting of a box, and its layout does not use it"
            remedy = _SHOW_TIME if name == _TIME else suggest(name, (*settings, *_FIELDS, _TIME))
            findings.append(error("unknown-key", value.place, message, remedy))
    return panels, findings


def _with_own_time(panel: Card, layout: DeckLayout) -> Card:
    drawn_by = layout.layout_of(panel, back=False) if layout.deck.format == 1 else None
    if not drawn_by or _TIME not in drawn_by.own_words:
        return panel
    return replace(panel, fields={**panel.fields, _OWN_TIME: Value("yes")})


def panel_cards(deck: Deck, layout: DeckLayout) -> dict[str, Card]:
    """Return the sides as `lay_out_panels` would draw them, without laying the whole deck out first."""
    if not deck.box or not (laid_out := with_blank_faces(deck, layout)).card_pieces:
        return {}
    return _as_cards(deck.box, inside_of(deck.box, laid_out, deck.print.backs), laid_out, layout.assets.art)[
        0
    ]


def with_blank_faces(deck: Deck, layout: DeckLayout) -> LaidOutDeck:
    """Return as much of a deck's pieces as a box goes by: their number and their sizes."""
    pieces = []
    for card in (card for card in deck.components if card.count):
        blank = Face(card.stock, (), BLEED, key(card.get("orientation")) == "landscape")
        sides = (layout.faces(card)[0], layout.backs(card)[0]) if card.role == "reference" else ([blank],)
        pieces += [Piece(card, blank, blank, {})] * max(map(len, sides))
    return LaidOutDeck(deck, tuple(pieces))


def panel_fields(
    stated: Fields, laid_out: LaidOutDeck, held: Sequence[Piece], library: ArtLibrary
) -> tuple[Fields, list[Finding]]:
    """Return the fields of every side of a box that holds some pieces."""
    readable, findings = _readable(stated)
    words = laid_out.deck.own_words
    contents = {"contents": Value(words.joined(inventory(held, words)), is_format_1=True)}
    blanks = dict.fromkeys((*_FIELDS, _TIME, _OWN_TIME), Value(""))
    # In format 1 it may be a field of the designer's, whose layout adds the unit.
    if laid_out.deck.format > 1 and (time := readable.get(_TIME)) and _BARE_NUMBERS.fullmatch(time.text):
        readable = {**readable, _TIME: time._replace(text=words.say("{time} min", time=time.text))}
    return {**blanks, **contents, **_from_the_deck(laid_out, library), **readable}, findings


def _as_cards(
    box: TuckBox, inside: Inside, laid_out: LaidOutDeck, library: ArtLibrary
) -> tuple[dict[str, Card], list[Finding]]:
    held = (*laid_out.card_pieces, *_tokens_in(laid_out))
    fields, findings = panel_fields(box.fields, laid_out, held, library)
    cards = {}
    for name, area in net_of(inside).panels.items():
        own = {**fields, "panel": Value(name)}
        if name not in ("front", "back"):
            own.pop("orientation", None)
        cards[name] = Card(BOX_ID, "Box", 1, box.place, own, {}, Stock(area.size, "square"), "panel")
    return cards, findings


def _from_the_deck(laid_out: LaidOutDeck, library: ArtLibrary) -> Fields:
    """With `box: true` alone, the box looks like the backs of the cards."""
    deck, back = laid_out.deck, usual_back(laid_out.deck)
    fields = {
        "name": Value(deck.name, deck.place, is_format_1=True),
        "border": back.get("border", Value(NEUTRAL)),
    }
    # A picture with no art on it is a finished back, which lettering might spoil.
    if "art" in back:
        fields |= {"emblem": back["art"], **({"picture": back["picture"]} if "picture" in back else {})}
    elif "picture" in back:
        fields["emblem"] = back["picture"]
    firsts = [pieces[0] for pieces in by_type(laid_out.of_kind("card")).values()]
    art = dict.fromkeys(piece.card.fields.get("art") for piece in (*firsts, *laid_out.of_kind("card")))
    # A picture that cannot be had is its card's fault, and is reported there.
    usable = (value for value in art if value and library.picture(value.text).art)
    if samples := {value.text: value for value in usable}:
        names = tuple(samples)[:4]
        fields["samples"] = Value(", ".join(names), samples[names[0]].place, names)
    reads_wide = [piece.face.landscape != piece.face.size.is_landscape for piece in laid_out.of_kind("card")]
    return {**fields, "orientation": Value("landscape")} if reads_wide and all(reads_wide) else fields


def _readable(fields: Fields) -> tuple[Fields, list[Finding]]:
    """Leave out the values that cannot be read. `none` takes away what the deck would give."""
    kept, findings = {}, []
    for name, value in fields.items():
        try:
            if name == "border":
                parse_colour(value.text)
            elif name == "orientation":
                parse_landscape(value.text)
            is_none = name in _FIELDS and name != "border" and value.text == "none"
            kept[name] = Value("") if is_none else value
        except Invalid as problem:
            findings.append(problem.at(value.place))
    return kept, findings
