"""A print set is the whole game in one language on one paper: its PDFs, and their cover page."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pnp.commands.build_options import BuildOptions
from pnp.commands.offsets import Shift
from pnp.commands.print_run import print_run
from pnp.commands.printouts import (
    Printout,
    box_printouts,
    card_printout,
    file_name,
    game_box_printouts,
    rulebook_printouts,
    sheets_printout,
)
from pnp.commands.release.naming import folder_name, released_name
from pnp.documents.booklet import booklet_sides
from pnp.documents.contents import inventory
from pnp.documents.cover import FileNote, PrintingNotes, cover_pages, paper_title
from pnp.documents.rulebook import rulebook_pages
from pnp.documents.sheets import Imposed, impose_copies
from pnp.faces.low_ink import pages_in_low_ink
from pnp.imposition.booklet import half_of
from pnp.lint.translations import check_translation
from pnp.model.face import Face
from pnp.model.findings import Finding
from pnp.model.own_words import OwnWords, phrase
from pnp.model.pieces import LaidOutDeck, copies_of
from pnp.model.printing import Paper, PrintSettings
from pnp.pdf.embedding import check_embedding
from pnp.pipeline import Checked
from pnp.raster.sketch import sketch
from pnp.rules.schema import Range

_UNTRANSLATED = ("missing-translation", "stale-translation")
_ONE_SIDE = phrase("One side")
_BOTH_SIDES = {"long": phrase("Both sides, long edge"), "short": phrase("Both sides, short edge")}
_BACKS_AFTERWARDS = {
    "long": phrase("All fronts, then the backs, long edge"),
    "short": phrase("All fronts, then the backs, short edge"),
}


class PrintSet(NamedTuple):
    checked: Checked
    #: The rulebook, set again for pages of half the size. Scaling it down would make its type too small.
    booklet: list[Face]
    in_colour: list[Printout]
    cover: Printout
    notes: PrintingNotes

    @property
    def paper(self) -> Paper:
        return self.checked.settings.paper

    def in_low_ink(self, laid_out: LaidOutDeck) -> list[Printout]:
        """`laid_out` is the deck in low ink, which all papers share."""
        booklet = pages_in_low_ink(self.booklet, self.checked.laid_out, sketch)
        return [printout for printout, _ in _printouts(self.checked, laid_out, booklet, low_ink=True)]


def print_set(checked: Checked) -> tuple[PrintSet, list[Finding]]:
    """Take every step up to the painting. The deck must have no errors. Raises `DeckError`."""
    deck, assets, paper = checked.deck, checked.layout.assets, checked.settings.paper
    # This refuses a deck that has nothing to print.
    print_run(checked, BuildOptions())
    booklet, about_booklet = _booklet_pages(checked)
    printouts, as_built = zip(*_printouts(checked, checked.laid_out, booklet, low_ink=False), strict=True)
    files = [each._replace(name=released_name(each.name, deck)) for each in as_built]
    folders = folder_name(paper, low_ink=False), folder_name(paper, low_ink=True)
    is_partly_translated = _is_partly_translated(checked)
    notes = PrintingNotes(paper, *folders, files, bool(booklet), is_partly_translated, _players(checked))
    pages, about_cover = cover_pages(checked.laid_out, assets, notes, [*checked.panels, *booklet])
    cover = Printout(file_name("read-me-first", paper), deck.name, pages, [])
    check_embedding(page for each in (cover, *printouts) for page in each.pages)
    return PrintSet(checked, booklet, list(printouts), cover, notes), [*about_booklet, *about_cover]


def _players(checked: Checked) -> str:
    players = checked.rules.players if checked.rules else None
    return "" if players is None else Range.of(players).described(checked.deck.own_words)


def _booklet_pages(checked: Checked) -> tuple[list[Face], list[Finding]]:
    if not checked.rulebook:
        return [], []
    size = half_of(checked.rulebook.paper.size)
    return rulebook_pages(checked.laid_out, checked.project, checked.layout.assets, size, checked.panels)


def _printouts(
    checked: Checked, laid_out: LaidOutDeck, booklet: list[Face], *, low_ink: bool
) -> Iterator[tuple[Printout, FileNote]]:
    words = checked.deck.own_words
    for pieces in laid_out.by_sheets().values():
        imposed = impose_copies(copies_of(pieces), checked.settings)
        printout, how = _on_sheets(imposed, checked), _how_to_print(imposed.settings, words)
        holds = words.joined(inventory(pieces, words))
        yield printout, FileNote(printout.file_name, holds, imposed.sheet_count, how)
    yield from _rules(checked, booklet, low_ink=low_ink)
    yield from _boxes(checked, low_ink=low_ink)


def _on_sheets(imposed: Imposed, checked: Checked) -> Printout:
    """The backs are not moved: an offset is right for only one printer."""
    if imposed.kind.is_card:
        return card_printout("cards", imposed, checked, Shift())
    return sheets_printout("", imposed, checked, Shift())


def _how_to_print(settings: PrintSettings, words: OwnWords) -> str:
    if settings.backs == "duplex":
        return words.say(_BOTH_SIDES[settings.flip])
    if settings.backs == "separate":
        return words.say(_BACKS_AFTERWARDS[settings.flip])
    return words.say("One side; fold, glue, then cut" if settings.backs == "fold" else _ONE_SIDE)


def _rules(checked: Checked, booklet: list[Face], *, low_ink: bool) -> Iterator[tuple[Printout, FileNote]]:
    if not checked.rulebook:
        return
    words = checked.deck.own_words
    [rulebook] = rulebook_printouts(checked, low_ink=low_ink)
    pages = len(rulebook.pages)
    how = words.say(_BOTH_SIDES["long"] if pages > 1 else _ONE_SIDE)
    yield rulebook, FileNote(rulebook.file_name, words.say("The rulebook"), math.ceil(pages / 2), how)

    name, sides = (
        file_name("booklet", checked.rulebook.paper),
        booklet_sides(booklet, checked.layout.assets, words),
    )
    note = FileNote(
        name, words.say("The rulebook, as a booklet"), len(sides) // 2, words.say(_BOTH_SIDES["short"])
    )
    yield Printout(name, rulebook.title, sides, [], "DuplexFlipShortEdge"), note


def _boxes(checked: Checked, *, low_ink: bool) -> Iterator[tuple[Printout, FileNote]]:
    words = checked.deck.own_words
    how = words.say("One side, on card")
    papers = {stem: box.paper for stem, box in checked.tuck_boxes.items() if box.paper}
    for box, (stem, paper) in zip(box_printouts(checked, low_ink=low_ink), papers.items(), strict=True):
        holds = words.say("A box for the cards" if stem == "box" else "A box for the tokens")
        other_paper = "" if paper == checked.settings.paper else f" ({paper_title(paper)})"
        yield box, FileNote(box.file_name, holds, len(box.pages), how + other_paper)
    for box in game_box_printouts(checked, low_ink=low_ink):
        yield box, FileNote(box.file_name, words.say("A box with a lid"), len(box.pages), how)


def _is_partly_translated(checked: Checked) -> bool:
    """Players are told even if the designer has silenced the findings."""
    if not checked.deck.translation:
        return False
    findings = (*checked.findings, *check_translation(checked.deck, checked.project, checked.layout))
    return any(each.code in _UNTRANSLATED and each.severity != "note" for each in findings)
