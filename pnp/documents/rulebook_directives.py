"""The `:::` lines of a rulebook, which draw on the manifest so that they cannot go stale."""

from collections.abc import Callable
from functools import partial

from pnp.documents.contents import by_type, copies, inventory, one_of_each, sets_of
from pnp.documents.rulebook_pieces import PieceIndex
from pnp.model.credit import Credit
from pnp.model.deck import BLANK, Card, is_true
from pnp.model.findings import Invalid, Place
from pnp.model.geometry import Box
from pnp.model.names import key, slug, suggest
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.units import MM
from pnp.pages.compositor import BODY, SPACE, Compositor, beside
from pnp.pages.figures import cut_out, gallery, literal, upright_size
from pnp.pages.flow import Block
from pnp.rules.matching import fold
from pnp.text.keywords import glossary_entry
from pnp.text.markup import Span, Spans, styled
from pnp.text.sections import Section

_THUMBNAIL = 9.5 * MM
_ENTRY = BODY._replace(size=9.5, line_height=1.28)

#: Finding them means going through every face, so it waits for a rulebook that asks.
Credits = Callable[[], list[Credit]]


def directive(
    line: str, page: Compositor, laid_out: LaidOutDeck, place: Place, credits: Credits
) -> list[Block]:
    """Return what a line such as `::: table realms` stands for."""
    first, *rows = line.split("\n")
    is_scene = is_directive(first, "scene")
    name, _, argument = " ".join((first if is_scene else line).lstrip(":").split()).partition(" ")
    known = _DIRECTIVES | {"credits": (partial(_credits, credits), ""), "scene": (partial(_scene, rows), "")}
    try:
        if key(name) not in known:
            raise Invalid(f"there is no directive '::: {name}'", suggest(name, known), "bad-directive")
        make, example = known[key(name)]
        if argument and key(name) == "scene":
            remedy = "Write each row of the scene on a line of its own, straight under it."
            raise Invalid(f"'::: {name}' takes nothing after it", remedy, "bad-directive")
        if bool(argument) != bool(example):
            message = f"'::: {name}' {'needs a name' if example else 'takes nothing'} after it"
            remedy = f"Write it as a paragraph of its own, as in: ::: {key(name)} {example}"
            raise Invalid(message, remedy.strip(), "bad-directive")
        return make(argument, page, laid_out, place)
    except Invalid as problem:
        page.findings.append(problem.at(place))
        return []


def is_directive(line: str, name: str) -> bool:
    """Say whether a line is `::: name`, with nothing after it."""
    return line.startswith(":::") and key(line.lstrip(":").strip()) == name


def _components(_: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    words = page.assets.words

    def counted_as(pieces: list[Piece], name: Spans) -> Spans:
        return (Span(words.number(copies(pieces)), bold=True), Span("\xa0× "), *name)

    def caption(card: Card, name: str) -> Spans:
        return page.assets.parse(
            name, card.value("name", "text") if not card.kind.is_card else card.value("type")
        )

    types = by_type(laid_out.of_kind("card"))
    groups = [
        (pieces, pieces[0].card.shown("type") or words.say("Other" if len(types) > 1 else "Card"))
        for pieces in types.values()
    ]
    groups += (
        [(list(laid_out.of_kind("reference")), words.say("Reference"))]
        if laid_out.of_kind("reference")
        else []
    )
    others = [
        each for each in one_of_each(laid_out.pieces) if not (each.card.kind.is_card or each.is_further_face)
    ]
    for made in sets_of(each for each in others if each.card.role != "divider"):
        groups.append((made, made[0].card.shown("type") if len(made) > 1 else made[0].card.shown_label))
    groups += [(list(dividers), words.say("Divider"))] if (dividers := laid_out.of_kind("divider")) else []
    tiles = [(pieces[0].face, counted_as(pieces, caption(pieces[0].card, name))) for pieces, name in groups]
    if not tiles:
        return []
    contents = words.joined(inventory(laid_out.pieces, words))
    total = page.paragraph(literal(words.say("{contents}:", contents=contents)), place)
    return [total._replace(keep=True), gallery(page, tiles, 18 * MM, place)]


def _credits(credits: Credits, _: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    lines = (
        page.paragraph(literal(credit.line_in(page.assets.words)), place, _ENTRY) for credit in credits()
    )
    return [line._replace(above=SPACE / 2, below=SPACE / 2) for line in lines]


def _table(name: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    tables = laid_out.deck.tables
    if not (table := tables.get(key(name))):
        remedy = (
            suggest(name, (each.name for each in tables.values())) or "Add it under tables: in the manifest."
        )
        raise Invalid(f"there is no table called '{name}'", remedy, "unknown-table")
    if not table.rows or not table.columns:
        raise Invalid(f"the table '{name}' is empty", f"Give it rows at {table.place}", "bad-directive")
    cells = ([row.get(key(column), BLANK) for column in table.columns] for row in table.rows)
    rows = tuple(tuple(map(page.assets.show, row)) for row in cells)
    places = (next((value.place for value in row.values()), place) for row in table.rows)
    return [page.table(Section(tuple(map(page.assets.show_heading, table.columns)), rows), place, places)]


def _cards(names: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    index, pieces = PieceIndex(laid_out), []
    for name in index.names_in(names):
        try:
            pieces += index.find(name)
        except Invalid as problem:
            page.findings.append(problem.at(place))
    return [gallery(page, [(piece.face, ()) for piece in pieces], 42 * MM, place)] if pieces else []


def _scene(rows: list[str], _: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    from pnp.documents.rulebook_scenes import scene_of

    return scene_of(rows, page, laid_out, place)


def _texts(name: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    cards = one_of_each(laid_out.of_kind("card"))
    pieces = [piece for piece in cards if fold(piece.card.type) == fold(name)]
    pieces = pieces or [piece for piece in cards if fold(piece.card.shown("type")) == fold(name)]
    left_out = (kind for card in laid_out.deck.left_out for kind in (card.type, card.shown("type")))
    if not pieces and fold(name) not in map(fold, left_out):
        remedy = (
            suggest(name, filter(None, by_type(laid_out.of_kind("card")))) or "Give the cards a type: first."
        )
        raise Invalid(f"no card has the type '{name}'", remedy, "unknown-name")
    indent = _THUMBNAIL + 2.8 * MM
    text, words, blocks = page.narrowed(indent), page.assets.words, []
    for card, face, *_ in pieces:
        title = (
            *styled(page.assets.parse(card.shown("name"), card.value("name")), True, False),
            Span(f"  ×{words.number(card.count)}"),
        )
        title += (Span(f"  {words.say('draft')}", italic=True),) if is_true(card.get("draft")) else ()
        lines = [
            text.paragraph(title, card.place, _ENTRY._replace(colour=page.palette.dark))._replace(
                keep=True, below=0
            ),
            text.paragraph(
                page.assets.parse(card.value("text").shown, card.value("text")), card.place_of("text"), _ENTRY
            ),
        ]
        width, height = upright_size(face)
        room = Box(0, 1.5, _THUMBNAIL, _THUMBNAIL * min(height / width, 1.8))
        blocks.append(beside(Block((cut_out(face, room),), room.bottom, SPACE, SPACE), indent, lines))
    return blocks


def _keywords(_: str, page: Compositor, laid_out: LaidOutDeck, place: Place) -> list[Block]:
    if not (keywords := laid_out.deck.keywords.values()):
        remedy = "List them under keywords: in the manifest, which needs format: 2."
        raise Invalid("the deck has no keywords", remedy, "bad-directive")
    in_order = sorted(keywords, key=lambda each: slug(name := each.translated_name or each.name) or name)
    # French has a space before it.
    colon = page.assets.words.say("{contents}:", contents="")
    entries = (page.paragraph(glossary_entry(keyword, colon), place, _ENTRY) for keyword in in_order)
    return [entry._replace(above=SPACE / 2, below=SPACE / 2) for entry in entries]


_DIRECTIVES: dict[str, tuple[Callable[[str, Compositor, LaidOutDeck, Place], list[Block]], str]] = {
    "components": (_components, ""),
    "keywords": (_keywords, ""),
    "table": (_table, "scoring"),
    "cards": (_cards, "Wolf, Sheep"),
    "texts": (_texts, "Event"),
    # It prints nothing: the rulebook acts on what follows it.
    "together": (lambda *_: [], ""),
}
