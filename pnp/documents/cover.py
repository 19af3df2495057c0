"""The cover page of a release: the game, its parts, which file to print and how, and the credits."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.documents.credits import credits_of
from pnp.documents.rulebook_directives import directive
from pnp.documents.showcase import backdrop, fan, hand_of
from pnp.layout.assets import Assets
from pnp.model.colour import ink_on
from pnp.model.deck import Deck, is_true
from pnp.model.face import Face
from pnp.model.findings import Finding
from pnp.model.geometry import Box, Size
from pnp.model.own_words import TRANSLATED
from pnp.model.pieces import LaidOutDeck
from pnp.model.printing import Paper, page_paper
from pnp.model.stock import Stock
from pnp.model.units import MM
from pnp.pages.compositor import BODY, SPACE, Compositor
from pnp.pages.figures import literal
from pnp.pages.flow import Block, PageColumns, moved, stacked
from pnp.pages.palette import MUTED, Palette
from pnp.text.drawing import Style
from pnp.text.fitting import largest_size
from pnp.text.sections import Section

_NOTE = BODY._replace(size=9.5, line_height=1.3)
_CREDIT = Style(8.5, MUTED, line_height=1.3)
_PADDING = 7 * MM
#: The banner's usual height and its least, as shares of its width.
_TALL, _LOW = 0.33, 0.18


class FileNote(NamedTuple):
    """What the cover says of one file, in the deck's language."""

    name: str
    holds: str
    sheets: int
    how: str


class PrintingNotes(NamedTuple):
    paper: Paper
    colour_folder: str
    low_ink_folder: str
    files: Sequence[FileNote]
    #: Whether there is a booklet among them.
    has_booklet: bool
    #: Whether some words are still the source's, or say what the source no longer does.
    is_partly_translated: bool
    #: Such as `2 to 4`, if the rules say.
    players: str


def cover_pages(
    laid_out: LaidOutDeck, assets: Assets, notes: PrintingNotes, others: Sequence[Face]
) -> tuple[list[Face], list[Finding]]:
    """There is one page, unless the game has more parts than that holds.

    `others` are what is printed besides the components, for the credits.
    """
    deck, words = laid_out.deck, laid_out.deck.own_words
    page = Compositor(assets, PageColumns.of(page_paper(notes.paper).size, 1), Palette.of(deck))
    banner = _banner(page, laid_out, notes.players, _TALL * page.width)
    shown = [*others, Face(Stock(), banner.items)]
    credits = [each.line_in(words) for each in credits_of(laid_out, shown, assets.art, in_full=True)]
    if words.base_language in TRANSLATED:
        credits.append(words.say("pnp's printing notes and captions are model-translated."))
    blocks = [
        _heading(page, words.say("In the game")),
        *directive("::: components", page, laid_out, deck.place, list),
        *(page.paragraph(literal(line), deck.place, _NOTE) for line in _cautions(deck, notes)),
        _heading(page, words.say("What to print")),
        *_files(page, deck, notes),
        _heading(page, words.say("Before you print")),
        _advice(page, deck, notes),
        _heading(page, words.say("Credits")),
        *(page.paragraph(literal(line), deck.place, _CREDIT)._replace(above=1, below=1) for line in credits),
    ]
    room = page.grid.area.height - stacked(blocks).height - banner.below
    # A lower banner is better than a second page for the last few lines.
    if _LOW * page.width <= room < banner.height:
        banner = _banner(page, laid_out, notes.players, room)
    return page.pages(blocks, f"{deck.name} {deck.version}", banner), page.findings


def paper_title(paper: Paper) -> str:
    """Return such as `A4` or `Letter`."""
    return paper.name.capitalize()


def _heading(page: Compositor, text: str) -> Block:
    return page.heading(literal(text), 3)


def _banner(page: Compositor, laid_out: LaidOutDeck, players: str, height: float) -> Block:
    """The title stands on the left, and a hand of cards on the right."""
    band = Box(0, 0, page.width, height)
    title = _title(page.narrowed(0.58 * page.width + _PADDING / 2), laid_out.deck, players, 0.5 * band.height)
    band = band._replace(height=max(band.height, title.height + 2 * _PADDING))
    hand = fan(hand_of(laid_out), band.grown(-_PADDING / 2).inset(0, 0, 0, 0.43 * band.width))
    items = (
        backdrop(band, page.palette, 4 * MM),
        moved(title.items, _PADDING, (band.height - title.height) / 2),
        hand,
    )
    return Block(items, band.height, below=2 * SPACE)


def _title(page: Compositor, deck: Deck, players: str, tallest: float) -> Block:
    words, ink = deck.own_words, ink_on(page.palette.accent)
    name = literal(deck.name, bold=True)
    shaped = page.assets.paragraph(name, "title", ink)
    size, _ = largest_size(shaped, Size(page.width, tallest), 32, 10, 1.08, None)
    lines = [words.say("by {author}", author=deck.author)] if deck.author else []
    facts = (
        words.say("Print and play"),
        deck.variant.edition if deck.name == deck.whole.name else "",
        words.say("Version {version}", version=deck.version) if deck.version else "",
    )
    lines.append(" · ".join(filter(None, facts)))
    lines += [words.say("Players: {number}", number=players)] if players else []
    small = (
        page.paragraph(literal(line), deck.place, Style(10, ink))._replace(above=2, below=2) for line in lines
    )
    return stacked([page.paragraph(name, deck.place, Style(size, ink, line_height=1.08), "title"), *small])


def _cautions(deck: Deck, notes: PrintingNotes) -> list[str]:
    """Return what a player must know before taking these files for the finished game."""
    words, lines = deck.own_words, []
    if deck.variant.where:
        lines.append(
            words.say("This is only a part of the game: {selection}.", selection=deck.variant.selection)
        )
    if drafts := sum(card.count > 0 for card in deck.cards if is_true(card.get("draft"))):
        lines.append(
            words.say("The wording of {n} card is a draft.|The wording of {n} cards is a draft.", n=drafts)
        )
    if notes.is_partly_translated:
        lines.append(words.say("Parts of this translation are missing or out of date."))
    return lines


def _files(page: Compositor, deck: Deck, notes: PrintingNotes) -> list[Block]:
    words = deck.own_words
    folders = words.say(
        "For {paper} paper, print the files in the folder {colour}, or those in {low_ink} to save ink.",
        paper=paper_title(notes.paper),
        colour=notes.colour_folder,
        low_ink=notes.low_ink_folder,
    )
    headings = tuple(
        map(
            literal,
            (words.say("File"), words.say("Contents"), words.say("Sheets"), words.say("How to print")),
        )
    )
    rows = tuple(
        (literal(each.name), literal(each.holds), literal(str(each.sheets)), literal(each.how))
        for each in notes.files
    )
    return [
        page.paragraph(literal(folders), deck.place, _NOTE)._replace(keep=True),
        page.table(Section(headings, rows), deck.place),
    ]


def _advice(page: Compositor, deck: Deck, notes: PrintingNotes) -> Block:
    words = deck.own_words
    steps = [
        words.say("Print at 100% (actual size), never “fit to page”."),
        words.say("Try one sheet first: measure the ruler in its margin, and check that any backs line up."),
    ]
    if deck.total:
        steps.append(
            words.say("Use stiff paper, or put each card in a sleeve with a playing card behind it.")
        )
    if notes.has_booklet:
        steps.append(
            words.say("Print either the rulebook or the booklet. Fold the booklet's sheets in half together.")
        )
    items = [page.item([page.in_list.paragraph(literal(step), deck.place, _NOTE)]) for step in steps]
    return stacked(items)._replace(split=None)
