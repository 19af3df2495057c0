"""The project that is open in the studio. Its files are the only state: all else is read from them."""

import os
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from uuid import uuid4

from pnp.cardlists.formats import WORKBOOK_SUFFIXES
from pnp.commands.build_options import BuildOptions
from pnp.documents.box_panels import BOX_ID, panel_cards
from pnp.documents.game_box_panels import GAME_BOX_ID, game_box_cards
from pnp.layout.deck import DeckLayout
from pnp.layout.lay_out import LayoutOptions
from pnp.model import limits
from pnp.model.deck import Card, Deck
from pnp.model.dice import as_drawn
from pnp.model.findings import DeckError, Invalid
from pnp.model.stock import BLEED
from pnp.model.variant import Variant
from pnp.pipeline import load, read_as_asked
from pnp.project.editing.edits import Edit
from pnp.project.editing.structured import edit_structured
from pnp.project.paths import shipped, shown
from pnp.project.project import Project
from pnp.project.saving import FileChange, changed_meanwhile
from pnp.project.writing import clear_up
from pnp.studio.advice import described_for_studio
from pnp.studio.history import History
from pnp.studio.live_deck import LiveDeck
from pnp.studio.pictures import PictureIndex, PicturesInHand

#: With a number and the id of a die, as in `pnp.face.2.battle`, it names one face.
FACE_ID = "pnp.face."
#: The author of a change that no tab of the studio made.
OUTSIDE = ""
_PICTURES_IN_HAND = 300
_PAGES_IN_HAND = 2000
_EDITS_REMEMBERED = 1000
#: Short, since a file that was caught half written is read again before the page gets to its table.
_QUIET_MS = 10


class Workspace:
    """The deck is read as soon as it is asked for, but checked whole only when there is time.

    Edits go by `deck`, which has every row in the designer's own words. Pictures go by `shown`.
    """

    def __init__(self, manifest: Path, allowed: Sequence[Path], wake: Callable[[], None]) -> None:
        self.id = uuid4().hex
        self.project = Project(manifest, allowed)
        clear_up(self.project.root, self.project.folder)
        self.live = LiveDeck(
            self.project,
            BuildOptions(),
            wake,
            fingerprints=True,
            describe=described_for_studio,
            quiet_ms=_QUIET_MS,
        )
        self.history = History()
        #: The page's names for its latest edits. One that was reloaded asks which of them arrived.
        self.edits_made: deque[str] = deque(maxlen=_EDITS_REMEMBERED)
        #: Those of single sides, which the page gets ahead of the whole deck's.
        self.pictures = PicturesInHand(_PICTURES_IN_HAND)
        #: Those of the sheets, as the options of the Print screen make them.
        self.sheets = PictureIndex(_PAGES_IN_HAND)
        #: Counts the changes to the files.
        self.revision = 0
        self.is_checked = False
        #: Who has made every change since which revision.
        self._author, self._since = OUTSIDE, 0
        self._deck: Deck | DeckError | None = None
        self._panels: tuple[Deck, list[Card]] | None = None
        self._seen: dict[Path, bytes | None] = {}
        self._has_saved = False
        self._replaced: Path | None = None

    @property
    def deck(self) -> Deck:
        """The deck as its files are now. Raises `DeckError` if there is nothing to go on with."""
        if self._deck is None:
            try:
                self._deck = load(self.project)
            except DeckError as problem:
                self._deck = problem
        if isinstance(self._deck, DeckError):
            raise DeckError(*self._deck.findings)
        return self._deck

    @property
    def variant(self) -> Variant:
        """The edition, language and cards that are chosen at the top of the page."""
        return self.live.project.variant

    @property
    def shown(self) -> Deck:
        """The deck in that variant. If an edit has done away with that, the findings say so."""
        return self._read_or_whole(self.variant)

    @property
    def edition(self) -> Deck:
        """All of the chosen edition, in the designer's own words."""
        return self._read_or_whole(Variant(self.variant.edition))

    def show(self, variant: Variant) -> None:
        """Choose a variant, or raise `DeckError` if it cannot be had. The whole deck always can."""
        self.turn_to(variant if variant == Variant() else self.read_in(variant).variant)

    def turn_to(self, variant: Variant) -> None:
        self.live.turn_to(self.project.in_variant(variant))
        self._has_saved, self.is_checked = True, False

    def read_in(self, variant: Variant) -> Deck:
        """Raises `DeckError`."""
        whole = self.deck
        return whole if variant == Variant() else read_as_asked(self.project.in_variant(variant))

    def _read_or_whole(self, variant: Variant) -> Deck:
        try:
            return self.read_in(variant)
        except DeckError:
            return self.deck

    def read_ahead(self) -> bool:
        """Read the deck while the page is still hearing of a change. Say whether it had to be."""
        was_unread = self._deck is None
        # Whoever asks for it next is told of a fault.
        with suppress(Exception):
            _ = self.deck
        return was_unread and self._deck is not None

    def card(self, card_id: str) -> Card:
        """Return a component of any kind by its id, or raise `Invalid`."""
        if card_id.startswith(FACE_ID):
            number, _, die = card_id.removeprefix(FACE_ID).partition(".")
            for index, face in enumerate(as_drawn(self.card(die)), 1):
                if str(index) == number:
                    return face
        deck, is_panel = self.shown, card_id.startswith((f"{BOX_ID}.", f"{GAME_BOX_ID}."))
        for card in (
            self.panels() if is_panel else chain(deck.components, deck.left_out, self.deck.components)
        ):
            if card.id == card_id:
                return card
        raise Invalid("that card is no longer in the deck", "Choose another.", "unknown-card")

    def panels(self) -> list[Card]:
        """Return the sides of the boxes, each with an id of its own, such as `pnp.box.lid`."""
        deck = self.shown.unfiltered
        if not self._panels or self._panels[0] is not deck:
            layout = self.layout(deck)
            cards = [*panel_cards(deck, layout).items(), *game_box_cards(deck, layout).items()]
            named = [replace(card, id=f"{card.id}.{name}") for name, card in cards]
            self._panels = deck, named
        return self._panels[1]

    def layout(self, deck: Deck | None = None) -> DeckLayout:
        """Return what lays out single sides, with their elements' boxes: by default, those of `shown`."""
        bleed = max(BLEED, self.deck.print.bleed)
        return DeckLayout(deck or self.shown, self.project, LayoutOptions(bleed=bleed, elements=True))

    def picture(self, name: str, longer_side: int) -> bytes | None:
        own = self.pictures.picture(name, longer_side) or self.sheets.picture(name, longer_side)
        return own or self.live.picture(name, longer_side)

    def check(self) -> None:
        self.live.check(lambda: self.read_in(self.variant))
        self.is_checked = True

    def note_change(self, author: str) -> None:
        """The files have changed. What was read of them is read again before anything else is asked."""
        if author != self._author:
            self._author, self._since = author, self.revision
        self.revision += 1
        self._deck, self.is_checked = None, False
        self.project.refresh()

    def is_known_to(self, tab: str, revision: int) -> bool:
        """Say whether a tab that shows a revision has itself made every change since."""
        return revision == self.revision or (self._author == tab != OUTSIDE and revision >= self._since)

    def editing(self, tab: str, action: Callable[[], object]) -> object:
        """Do what a tab asks, and note the change if it saved any."""
        self._seen, self._has_saved, self._replaced = {}, False, None
        try:
            return action()
        finally:
            if self._has_saved:
                self.note_change(tab)

    def read(self, path: Path) -> bytes:
        """Return a file in order to change it: nothing, if it is yet to be made. Raises `Invalid`."""
        path = self.writable(path)
        is_there = self.project.exists(path)
        content = self.project.read_bytes(path, limits.PICTURE_FILE_BYTES) if is_there else None
        if self.project.has_file_changed(path):
            # The edit was worked out from the deck, whose lines and items may no longer be these.
            raise changed_meanwhile(path)
        return self._seen.setdefault(path, content) or b""

    def read_to_replace(self, path: Path) -> bytes:
        """As `read`, for a file that a newer copy takes the place of. That is no harm even to a workbook."""
        self._replaced = path.resolve()
        return self.read(path)

    def save(self, label: str, files: Mapping[Path, bytes | None], group: str = "") -> None:
        """Write files together, as one step to undo, or raise `Invalid`. None deletes one.

        A file that is there must have been `read` first. `label` is such as "Move the title".
        """
        targets = {self.writable(path): content for path, content in files.items()}
        changes = [FileChange(path, self._seen.get(path), content) for path, content in targets.items()]
        if changes := [change for change in changes if change.before != change.after]:
            self.history.save(label, changes, group)
            self._seen |= targets
            self._has_saved, self._deck = True, None
            self.project.refresh()

    def edited(self, path: Path, edits: Sequence[Edit]) -> bytes:
        """Return a YAML or JSON file with edits made, for `save`."""
        return edit_structured(self.read(path), shown(path), edits)

    def edit_manifest(self, label: str, edits: Sequence[Edit], group: str = "") -> None:
        if not self.deck.has_manifest:
            raise Invalid("this list is not a project yet", "Go to Import, and make it one.")
        self.save(label, {self.project.path: self.edited(self.project.path, edits)}, group)

    def travel(self, *, back: bool) -> None:
        """Undo, or redo."""
        (self.history.undo if back else self.history.redo)()
        self._has_saved = True

    def writable(self, path: Path) -> Path:
        """Return the file that would be written for a path, or raise `Invalid` if the studio may not."""
        if "\0" in str(path):
            raise Invalid("a file's name cannot have a control character in it", "Choose another name.")
        # Unlike `resolve`, this does not fail on links that go round in a circle.
        target, root = Path(os.path.realpath(path)), self.project.root
        if any(target.is_relative_to(shipped() / folder) for folder in ("art", "decks", "layouts")):
            remedy = "Make a copy of your own from the Start screen."
            raise Invalid(f"{target.name} comes with pnp, and is not changed", remedy, "shipped-deck")
        if not target.is_relative_to(root) or any(part[0] == "." for part in target.relative_to(root).parts):
            remedy = "Copy it into the project's folder."
            raise Invalid(f"{shown(path)} is hidden, or outside the project", remedy, "outside-project")
        if target.suffix.lower() in WORKBOOK_SUFFIXES and target.exists() and target != self._replaced:
            remedy = "Edit it in your spreadsheet program, or work on a CSV copy."
            raise Invalid(f"{target.name} is a workbook: saving it here would lose its formulas", remedy)
        return target

    def close(self) -> None:
        self.live.close()
