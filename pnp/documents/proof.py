"""The proof: a summary, then each distinct card beside its back, to review or send round."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.documents.contents import by_type, copies, inventory
from pnp.imposition.marks import lines
from pnp.layout.assets import Assets
from pnp.model.colour import WHITE, Colour
from pnp.model.deck import Deck, is_true
from pnp.model.face import Face, Group, Inset, Item, Shape, Stroke
from pnp.model.findings import Finding
from pnp.model.geometry import IDENTITY, Box, Size
from pnp.model.kind_phrases import KIND_PHRASES
from pnp.model.names import excerpt, key
from pnp.model.own_words import phrase
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.stock import BLEED
from pnp.model.units import MM, size_in_mm
from pnp.pages.compositor import BODY, SPACE, Compositor, beside, panel
from pnp.pages.figures import literal, masthead, placing, upright_size
from pnp.pages.flow import Block, PageColumns, stacked
from pnp.pages.palette import INK, MUTED, Palette
from pnp.raster.lightweight import with_light_pictures
from pnp.rules.totals import TotalRow
from pnp.text.drawing import Style
from pnp.text.markup import Span, styled
from pnp.text.sections import Section

_COLOURS = {
    "error": Colour(0.78, 0.09, 0.09),
    "warning": Colour(0.72, 0.38, 0.0),
    "note": Colour(0.25, 0.4, 0.6),
}
_FAULTS = {"error": phrase("{n} error|{n} errors"), "warning": phrase("{n} warning|{n} warnings")}
_MOST_NAMED = 30
_TRIM, _SAFE = Colour(1.0, 0.0, 0.8), Colour(0.0, 0.75, 1.0)

_SMALL = Style(8.5, INK, line_height=1.28)
_GAP = 4 * MM
#: The share of the page's width that a face and its back may take. Their notes get the rest.
_PICTURES = 0.7
#: Enough to judge a picture by, and few enough to send.
_DPI = 150


def proof_pages(
    laid_out: LaidOutDeck,
    totals: Sequence[TotalRow],
    findings: Sequence[Finding],
    assets: Assets,
    paper: Size,
) -> list[Face]:
    deck = laid_out.deck
    page = Compositor(assets, PageColumns.of(paper, most_columns=1), Palette.of(deck))
    title = f"{deck.name} {deck.version}".strip()
    by_id: dict[str, list[Finding]] = {}
    by_label: dict[str | None, list[Finding]] = {}
    for finding in findings:
        for card_id in finding.card_ids:
            by_id.setdefault(card_id, []).append(finding)
        # A card that could not be read has no id yet.
        if finding.card and not finding.card_ids:
            by_label.setdefault(finding.card, []).append(finding)
    entries = [
        _entry(page, piece, by_id.get(piece.card.id, []) + by_label.get(piece.card.label, []))
        for piece in laid_out.pieces
    ]
    summary = [
        *_overview(page, laid_out, findings),
        *_totals(page, laid_out, totals),
        *_findings(page, findings),
    ]
    # A space as tall as the paper starts a new page.
    blocks = [*summary[:-1], summary[-1]._replace(below=paper.height), *entries]
    footer = f"{title} · {assets.words.say('Proof, not for cutting')}"
    return page.pages(blocks, footer, masthead(page, literal(title), deck.place))


def _overview(page: Compositor, laid_out: LaidOutDeck, findings: Sequence[Finding]) -> Iterator[Block]:
    deck, words = laid_out.deck, page.assets.words
    found = Counter[str](finding.severity for finding in findings)
    faults = words.joined([words.say(_FAULTS[kind], n=found[kind]) for kind in _FAULTS if found[kind]])
    worst = next((kind for kind in _FAULTS if found[kind]), None)
    verdict = words.say("Proof: {faults}." if faults else "Proof: no errors or warnings.", faults=faults)
    if worst == "error":
        verdict += " " + words.say("The deck will not build until the errors are mended.")
    colour = _COLOURS[worst] if worst else page.palette.dark
    yield page.paragraph(literal(verdict, bold=True), style=BODY._replace(size=12, colour=colour))
    contents = words.joined(inventory(laid_out.pieces, words)) or words.say("No cards")
    text = words.say(
        "{contents}; {n} distinct card.|{contents}; {n} distinct cards.", contents=contents, n=deck.distinct
    )
    if unprinted := [card.shown_label for card in deck.components if not card.count]:
        names, more = ", ".join(unprinted[:_MOST_NAMED]), len(unprinted) - _MOST_NAMED
        names = words.say("{names} and {number} more", names=names, number=more) if more > 0 else names
        text += " " + words.say("Left out, with a count of 0: {names}.", names=names)
    yield page.paragraph(literal(text))
    for colour, dash, meaning in (
        (_TRIM, (), words.say("The cut. What lies outside it is bleed.")),
        (_SAFE, (3, 2), words.say("The safe zone. Keep text inside it.")),
    ):
        sample = Block((lines([((0, 6), (9 * MM, 6))], Stroke(colour, 1, dash)),), 0)
        yield beside(sample, 11 * MM, [page.narrowed(11 * MM).paragraph(literal(meaning), style=_SMALL)])


def _totals(page: Compositor, laid_out: LaidOutDeck, totals: Sequence[TotalRow]) -> Iterator[Block]:
    words = page.assets.words
    yield page.heading(literal(words.say("Totals")), 2)
    if not totals:
        yield page.paragraph(literal(words.say("No rules state any totals, so these went unchecked.")))
        types = by_type(laid_out.of_kind("card"))
        found = [
            (
                literal(pieces[0].card.shown("type") or words.say("No type")),
                literal(words.number(copies(pieces))),
            )
            for pieces in types.values()
        ]
        yield page.table(Section((literal(words.say("Type")), literal(words.say("Found"))), tuple(found)))
        return
    # Totals that differ come first. Side by side, a game's few dozen leave room for the findings.
    differs = f"✗ {words.say('differs')}"
    rows = [
        (
            literal(_counted_by(row, laid_out.deck), bold=True),
            literal(row.expected),
            literal(f"{words.number(row.found)}  {'✓' if row.ok else differs}", bold=not row.ok),
        )
        for row in sorted(totals, key=lambda row: row.ok)
    ]
    headings = tuple(map(literal, (words.say("Cards"), words.say("Expected"), words.say("Found"))))
    if len(rows) > 10 and page.width > 150 * MM:
        half = (len(rows) + 1) // 2
        padded = [*rows[half:], ((), (), ())]
        yield page.table(
            Section(headings * 2, tuple(a + b for a, b in zip(rows[:half], padded, strict=False)))
        )
    else:
        yield page.table(Section(headings, tuple(rows)))


def _counted_by(total: TotalRow, deck: Deck) -> str:
    if not total.value:
        return deck.own_words.say("All cards")
    value = deck.translation.shown(total.field, total.value) if deck.translation else total.value
    return excerpt(value) + ("" if key(total.field) == "name" else f" ({total.field})")


def _findings(page: Compositor, findings: Sequence[Finding]) -> Iterator[Block]:
    """They stay in English, as in the terminal."""
    yield page.heading(literal(page.assets.words.say("Findings")), 2)
    if not findings:
        yield page.paragraph(literal(page.assets.words.say("None.")))
    for finding in findings:
        about = f"{finding.card}: " if finding.card else ""
        yield _finding(
            page, finding, f"{about}{finding.message}", f"{finding.remedy}\n{finding.place}".strip()
        )


def _finding(page: Compositor, finding: Finding, message: str, details: str = "") -> Block:
    colour, text = _COLOURS[finding.severity], page.narrowed(3.5 * MM)
    tag = literal(f"{finding.severity}[{finding.code}]", bold=True)
    blocks = [
        text.paragraph(tag, style=_SMALL._replace(colour=colour))._replace(keep=True),
        text.paragraph(literal(message), style=_SMALL),
        text.paragraph(literal(details), style=_SMALL._replace(colour=MUTED)),
    ]
    dot = Block((panel(Box(0, 3, 2 * MM, 2 * MM), colour),), 0, SPACE, SPACE)
    return beside(dot, 3.5 * MM, [block._replace(above=0, below=0) for block in blocks])


def _entry(page: Compositor, piece: Piece, findings: Sequence[Finding]) -> Block:
    sides = (piece.face,) if piece.is_one_sided else (piece.face, piece.back)
    sizes = [upright_size(side).box.grown(BLEED).size for side in sides]
    tallest, width = max(size.height for size in sizes), page.width * _PICTURES
    # Three to a page, and never enlarged.
    room = (page.grid.area.height - 2 * _GAP) / 3 - 0.1
    scale = min(1, room / tallest, (width - 1.5 * _GAP) / sum(size.width for size in sizes))
    items: list[Item] = []
    x = 0.0
    for side, size in zip(sides, sizes, strict=True):
        box = Box(x, 0, size.width * scale, size.height * scale)
        items.append(_guided(side, box.grown(-BLEED * scale), scale))
        x = box.right + _GAP / 2
    notes = _notes(page.narrowed(x + _GAP), piece, findings, scale)
    entry = beside(Block(tuple(items), tallest * scale, _GAP, _GAP), x + _GAP, list(notes))
    return entry if entry.height > page.grid.area.height else entry._replace(split=None)


def _guided(face: Face, trim: Box, scale: float) -> Item:
    stock, box = face.stock, face.size.box
    guides = (
        (stock.outline(), Stroke(WHITE, 1.1 / scale)),
        (stock.outline(), Stroke(_TRIM, 0.6 / scale)),
        (stock.outline(stock.safe_margin), Stroke(_SAFE, 0.5 / scale, (3, 2))),
    )
    painted = stock._replace(shape="square") if stock.is_rectangular else stock
    shapes = (Shape(path, box, None, stroke) for path, stroke in guides)
    light = with_light_pictures(face, _DPI * scale)
    return Group((Inset(light, IDENTITY, painted.outline(-BLEED)), *shapes), placing(face, trim))


def _notes(page: Compositor, piece: Piece, findings: Sequence[Finding], scale: float) -> Iterator[Block]:
    card, words = piece.card, page.assets.words
    if card.role == "die":
        part = ", " + words.say("face {number}", number=piece.part)
    else:
        part = f" ({piece.part})" if piece.part > 1 else ""
    name = (
        *styled(page.assets.parse(excerpt(card.shown_label, 80), card.value("name", "text")), True, False),
        Span(part),
    )
    yield page.paragraph(name, style=Style(13, page.palette.dark), font="title")._replace(below=1)
    role = "" if card.role == "card" else words.say(KIND_PHRASES[card.role].one)
    draft = words.say("draft") if is_true(card.get("draft")) else ""
    copies = (
        words.say("Copy {number}", number=piece.copy)
        if piece.copy
        else words.say("{n} copy|{n} copies", n=card.count)
    )
    facts = " · ".join(filter(None, (copies, role, card.shown("type"), draft)))
    size = words.measure(size_in_mm(card.stock.size))
    if scale < 0.995:
        size = words.say("{size}, shown at {percent}%", size=size, percent=round(100 * scale))
    yield stacked(
        [
            page.paragraph(literal(facts, bold=True), style=_SMALL)._replace(below=0),
            page.paragraph(literal(f"{card.place}\n{size}"), style=_SMALL._replace(colour=MUTED))._replace(
                above=0
            ),
        ]
    )._replace(above=1)
    if flags := [finding for finding in findings if finding.severity != "note"]:
        colour = _COLOURS["error" if any(flag.severity == "error" for flag in flags) else "warning"]
        badge = Box(0, 0, min(page.width, 24 * MM), 5.5 * MM)
        word = page.assets.label(words.say("Flagged"), badge, Style(9, WHITE, "centre", "middle"), bold=True)
        yield Block((panel(badge, colour, badge.height), *word), badge.height, SPACE, SPACE)
    for finding in findings:
        # One finding stands for all the cards that share its fault, and speaks of the first.
        message = finding.message
        if finding.card and finding.card != card.label:
            message = words.say("Like {card}: {message}", card=finding.card, message=message)
        yield _finding(page, finding, message)
