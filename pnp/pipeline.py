"""The stages in order: a deck is loaded, laid out and checked. Commands write files from what comes out."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.documents.box_and_rulebook import (
    LaidOutBox,
    Rulebook,
    lay_out_box,
    lay_out_game_box,
    lay_out_rulebook,
    lay_out_token_box,
    put_rulebook_in,
)
from pnp.documents.credits import credits_of
from pnp.documents.sheets import check_paper
from pnp.layout.deck import DeckLayout
from pnp.layout.lay_out import LayoutOptions
from pnp.lint.dice import check_dice
from pnp.lint.fields import check_fields, count_drafts
from pnp.lint.layout_format import check_layout_format
from pnp.lint.margins import check_margin_letters
from pnp.lint.piles import check_unprinted_backs
from pnp.lint.preflight import preflight
from pnp.lint.report import grouped, silenced
from pnp.lint.rules import check_against_rules
from pnp.lint.types import check_types
from pnp.lint.unprinted import check_left_off, check_unprinted
from pnp.manifest.load import read_deck
from pnp.model.credit import Credit
from pnp.model.deck import Deck
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding
from pnp.model.pieces import LaidOutDeck
from pnp.model.printing import PrintSettings
from pnp.model.stock import BLEED
from pnp.printed.colours import check_colours_are_kept, printed_colours
from pnp.project.project import Project

if TYPE_CHECKING:
    from pnp.documents.game_box_panels import GameBoxPanels
    from pnp.rules.schema import Rules


def load(project: Project) -> Deck:
    """Read the deck as its files are now, or raise `DeckError` if there is nothing to go on with."""
    project.refresh()
    return read_as_asked(project)


def read_as_asked(project: Project) -> Deck:
    """Return the deck in the project's variant, without looking at the disk anew. Raises `DeckError`."""
    variant = project.variant
    read = partial(read_deck, project, partial(printed_colours, project))
    whole = partial(project.remember, ("deck", variant.language), read)
    if not variant.edition and not variant.where:
        return whole()
    from pnp.editions.narrowing import read_variant

    return project.remember(("variant", variant), lambda: read_variant(whole(), project))


class Checked(NamedTuple):
    """What every writer starts from."""

    deck: Deck
    project: Project
    settings: PrintSettings
    rules: "Rules | None"
    layout: DeckLayout
    laid_out: LaidOutDeck
    box: LaidOutBox | None
    rulebook: Rulebook | None
    findings: tuple[Finding, ...]
    game_box: "GameBoxPanels | None" = None
    token_box: LaidOutBox | None = None

    @property
    def tuck_boxes(self) -> dict[str, LaidOutBox]:
        """By what their files' names start with."""
        return {stem: box for stem, box in (("token-box", self.token_box), ("box", self.box)) if box}

    @property
    def panels(self) -> list[Face]:
        """The sides of its boxes."""
        return _panels(self.box, self.game_box)

    def credits(self) -> list[Credit]:
        """Return whose work the components, the box and the rulebook show."""
        others = [*self.panels, *(self.rulebook.pages if self.rulebook else ())]
        return credits_of(self.laid_out, others, self.layout.assets.art)


def _panels(box: LaidOutBox | None, game_box: "GameBoxPanels | None") -> list[Face]:
    return [*(box.panels.panels.values() if box else ()), *(game_box.panels.values() if game_box else ())]


def check(
    deck: Deck,
    project: Project,
    settings: PrintSettings | None = None,
    options: LayoutOptions = LayoutOptions(),
    *,
    on_sheets: bool = False,
    expect: Path | None = None,
) -> Checked:
    """Lay a deck out once, and find all that is wrong. Raises `DeckError` only where the work cannot go on.

    `settings` replace the manifest's. `on_sheets` asks whether every piece fits their paper, and
    `expect` is a file of totals.
    """
    settings = settings or deck.print
    check_colours_are_kept(deck, project)
    rules, findings = check_against_rules(deck, project, expect)

    bleed = max(options.bleed, deck.print.bleed, settings.bleed, BLEED)
    layout = DeckLayout(deck, project, options._replace(bleed=bleed))
    try:
        laid_out, about_faces = layout.lay_out_deck()
        box, about_box = lay_out_box(laid_out, layout, settings)
        game_box, about_game_box = lay_out_game_box(laid_out, layout, settings)
    except DeckError as problem:
        raise DeckError(*grouped([*findings, *problem.findings])) from None
    token_box, about_token_box = lay_out_token_box(laid_out, layout.assets, settings)
    panels = _panels(box, game_box)
    rulebook, about_rulebook = lay_out_rulebook(laid_out, panels, project, layout.assets, settings)
    game_box, about_room = put_rulebook_in(game_box, rulebook, laid_out, settings)

    findings += (*about_faces, *about_box, *about_token_box, *about_game_box, *about_room)
    findings += (*preflight(laid_out, about_faces), *about_rulebook)
    checked = Checked(
        deck, project, settings, rules, layout, laid_out, box, rulebook, (), game_box, token_box
    )
    findings = _with_lint(findings, checked, on_sheets)
    project.sweep(keep_files=not layout.is_complete)
    return checked._replace(findings=grouped(silenced(findings, deck), deck))


def _with_lint(found: list[Finding], checked: Checked, on_sheets: bool) -> list[Finding]:
    """Add the checks of the deck as a whole to what has been `found`."""
    deck, layout = checked.deck, checked.layout
    findings = [*found, *check_types(deck), *count_drafts(deck), *check_left_off(layout.sides)]
    findings += check_layout_format(deck, layout.format_1_texts)
    findings += check_margin_letters(deck, layout.assets, findings)
    if on_sheets:
        findings += check_paper(checked.laid_out, checked.settings)
        findings += check_unprinted_backs(checked.laid_out.pieces, checked.settings)
    if layout.is_complete:
        findings += check_fields(deck, layout.words)
        findings += check_unprinted(deck, layout.sides, layout.own_words, checked.rules)
        findings += check_dice(deck, layout.sides)
    if deck.supplied_phrases or not deck.own_words.is_built_in:
        from pnp.lint.own_words import check_own_words

        findings += check_own_words(deck, layout.assets)
    if deck.translation:
        from pnp.lint.translations import at_translations, check_translation

        findings = list(at_translations(findings, deck, layout))
        findings += check_translation(deck, checked.project, layout) if layout.is_complete else ()
    return findings
