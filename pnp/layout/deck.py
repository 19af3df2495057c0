"""Lays out the components of one deck: picks each side's layout, and reuses the sides that are unchanged."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pnp.expressions.scope import Scope
from pnp.layout.assets import Assets
from pnp.layout.blame import blame_back, blame_face, in_own_files, is_inherited
from pnp.layout.crowding import lay_out_to_fit
from pnp.layout.inheritance import read_layout
from pnp.layout.lay_out import LaidOutSide, LayoutOptions, SideRequest, first_scope, without_placed_extras
from pnp.layout.lookup import find_layout, layouts_called
from pnp.layout.numbering import Numbering, numbers_copies
from pnp.layout.reader import DeckReader
from pnp.layout.same_size import GroupedSide, SameSizes, SideName, Tightest
from pnp.layout.template import Layout, compile_layout
from pnp.manifest.palette import NEUTRAL
from pnp.model.deck import BLANK, KNOWN_FIELDS, REMINDERS_FIELD, Card, Deck, Fields, Value
from pnp.model.dice import as_drawn, face_cards
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, has_errors
from pnp.model.names import key
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.progress import with_progress
from pnp.model.translation import Phrase
from pnp.project.project import Project

# A spreadsheet alone has nowhere to say where its pictures are, so their absence only warns.
_WARNINGS_WITHOUT_A_MANIFEST = ("missing-art", "missing-icon", "outside-project")
_BLANK_BACK = Layout(None, {}, [], frozenset(), shipped="none")


class SideUse(NamedTuple):
    """Which of a side's fields its layout made use of."""

    card: Card
    fields: Fields
    is_back: bool
    #: The layout's name, or "" if it is the designer's own.
    shipped_layout: str
    used: frozenset[str]
    #: The labels of those for which there was no room.
    left_off: tuple[str, ...]


class PrintedPhrase(NamedTuple):
    phrase: Phrase
    card_id: str
    #: Of the element that prints it.
    place: Place


class DeckLayout:
    """A side is always made, whatever is wrong with it, so that proofs can show what there is.

    All the layouts of one project share its cache, so only the latest may lay anything out.
    """

    def __init__(self, deck: Deck, project: Project, options: LayoutOptions = LayoutOptions()) -> None:
        self.assets = Assets(deck, project)
        self._deck, self._project, self._options = deck, project, options
        self._reader = DeckReader(deck, self.assets, project.side_cache)
        self._by_id = {card.id: card for card in (*deck.left_out, *deck.components)}
        #: Each layout by the name that a card gave for it, or None if it cannot be used.
        self._layouts: dict[str, Layout | None] = {}
        self._readable: dict[tuple[Layout, bool], frozenset[str]] = {}
        self._latest_back: tuple[object, LaidOutSide] | None = None
        self._numbering = Numbering(deck.unfiltered)
        self._saved_layout = cache(partial(_usable_layout, deck=deck, project=project))
        self._same_sizes = SameSizes(deck, self._reader)
        #: One for each side laid out so far.
        self.sides: list[SideUse] = []
        #: What those sides print, if the deck is translated.
        self.phrases: list[PrintedPhrase] = []
        self._extras = [
            (name, label)
            for name, label in deck.labels.items()
            if name not in KNOWN_FIELDS
            and not deck.is_unlisted(name)
            and not name.startswith(("back.", "pnp.", "_"))
        ]
        self._back_extras = [
            (name, label)
            for name, label in self._reader.labels(True).items()
            if name not in (*KNOWN_FIELDS, "picture") and not name.startswith(("pnp.", "_"))
        ]

    @property
    def deck(self) -> Deck:
        return self._deck

    @property
    def is_complete(self) -> bool:
        """False if a layout could not be loaded."""
        return None not in self._layouts.values()

    @property
    def words(self) -> set[str]:
        """Every name that the layouts used so far mention."""
        return {word for layout in self._layouts_in_use() for word in layout.words}

    @property
    def own_words(self) -> set[str]:
        """Those of them that are in the designer's own layouts."""
        return {word for layout in self._layouts_in_use() for word in layout.own_words}

    def _layouts_in_use(self) -> set[Layout]:
        """A field has its use even if only the layout of a component that is left out shows it."""
        others = (self.layout_of(card, back=back) for card in self._deck.left_out for back in (False, True))
        return {layout for layout in (*self._layouts.values(), *others) if layout}

    @property
    def format_1_texts(self) -> list[Value]:
        """The texts in those of the designer's layouts that are in format 1."""
        return [text for layout in self._layouts.values() if layout for text in layout.format_1_texts]

    def lay_out_deck(self) -> tuple[LaidOutDeck, list[Finding]]:
        """Raises `DeckError` past a limit."""
        pieces: list[Piece] = []
        findings = list(self.assets.findings)
        for card in with_progress(self._deck.components, "Laying out card"):
            if not card.count:
                continue
            first = self._pieces(card, 1, findings)
            if card.count == 1 or not self._numbers_copies(card):
                pieces += first
                continue
            alone = cache(partial(replace, count=1))
            for copy in self._numbering.copies_of(card):
                made = first if copy == 1 else self._pieces(card, copy, findings)
                pieces += (piece._replace(card=alone(piece.card), copy=copy) for piece in made)
        of_other = partial(self._pieces, copy=1, findings=[]) if self._deck.left_out else None
        return LaidOutDeck(self._deck, tuple(pieces), of_other), findings

    def _pieces(self, card: Card, copy: int, findings: list[Finding]) -> list[Piece]:
        faces, found = self.faces(card, copy)
        findings += found
        if card.role == "die":
            sides = enumerate(zip(face_cards(card), faces, strict=True), 1)
            return [Piece(each, face, face, each.all_fields, number) for number, (each, face) in sides]
        if card.has_face_twice:
            backs = faces if card.stock == card.stock.from_behind() else self.backs(card, copy)[0]
            back_fields = card.all_fields
        else:
            backs, back_fields, found = self._back_of(card, copy)
            findings += found
        if len(faces) == len(backs) == 1:
            return [Piece(card, faces[0], backs[0], back_fields)]
        return [
            Piece(card, faces[min(n, len(faces) - 1)], backs[min(n, len(backs) - 1)], back_fields, n + 1)
            for n in range(max(len(faces), len(backs)))
        ]

    def _numbers_copies(self, card: Card) -> bool:
        """Whether either side, which must have been laid out, uses `pnp.copy`."""
        names = (self.layout_name(card, back=back).text for back in (False, True))
        return any(numbers_copies(self._layouts.get(name)) for name in names)

    def faces(self, card: Card, copy: int = 1) -> tuple[list[Face], list[Finding]]:
        """Return a card's face: several, for a die or where a table runs on."""
        faces: list[Face] = []
        findings: list[Finding] = []
        for each in as_drawn(card):
            layout, about_layout = self._layout(_face_layout(each))
            made, found = self._side(each, layout, each.all_fields, copy, is_back=False)
            faces += made
            findings += about_layout + found
        return faces, findings

    def backs(self, card: Card, copy: int = 1) -> tuple[list[Face], list[Finding]]:
        """Return a card's back, as `faces` does its face."""
        if card.has_face_twice:
            return self.faces(replace(card, stock=card.stock.from_behind()), copy)
        backs, _, findings = self._back_of(card, copy)
        return backs, findings

    def drawn_as(self, card: Card, *, back: bool) -> tuple[Card, bool]:
        """Return the card that a side is drawn from, and whether as its back. Some backs are faces."""
        if not back or card.has_face_twice:
            return card, False
        return (self._by_id[card.back["card"].text], False) if "card" in card.back else (card, True)

    def layout_name(self, card: Card, *, back: bool) -> Value:
        """Return the name of the layout that draws a side, or a blank for a blank back."""
        card, back = self.drawn_as(card, back=back)
        if not back:
            return _face_layout(card)
        name, _ = _back_layout(card)
        return BLANK if self._means_blank(name.text) else name

    def layout_of(self, card: Card, *, back: bool) -> Layout | None:
        """Return the layout that draws a side, as it is saved, unless it is blank or at fault."""
        name = self.layout_name(card, back=back).text
        return self._saved_layout(name) if name else None

    def scope(self, card: Card, layout: Layout, *, back: bool) -> Scope:
        """Return what any expression would see on a side, if it were added to `layout`."""
        card, back = self.drawn_as(card, back=back)
        card = card if back else as_drawn(card)[0]
        fields = _back_layout(card)[1] if back else card.all_fields
        reads_all = replace(
            layout, words=layout.words | {"card.*", "front", "front.*", "pnp.number", "pnp.copy"}
        )
        request = without_placed_extras(self._request(card, reads_all, fields, 1, back), self._reader)
        return first_scope(request, self._reader)

    def of_another(self, deck: Deck) -> "DeckLayout":
        """Return one with the same options for more of the same deck. This one may then lay out no more."""
        return DeckLayout(deck, self._project, self._options)

    def substitute(self, name: str, layout: Layout) -> None:
        """From now on, draw with `layout` whatever asks for `name`."""
        self._layouts[name] = layout

    def _back_of(self, card: Card, copy: int) -> tuple[list[Face], Fields, list[Finding]]:
        if back := self.run_on_back(card, copy):
            return [back], card.all_fields, _check_back_is_free(card)
        if "card" in card.back:
            other = self._by_id[card.back["card"].text]
            faces, findings = self.faces(other, copy)
            if self.run_on_back(other, copy):
                findings.append(_back_is_taken(other, f"but it is itself the back of {card.label}"))
            if other.stock != card.stock.from_behind():
                faces = [replace(face, stock=card.stock.from_behind()) for face in faces]
            return faces, other.all_fields, findings
        name, fields = _back_layout(card)
        layout, findings = (_BLANK_BACK, []) if self._means_blank(name.text) else self._layout(name)
        faces, found = self._side(card, layout, fields, copy, is_back=True)
        return faces, fields, findings + found

    def run_on_back(self, card: Card, copy: int = 1) -> Face | None:
        """Return the side that a card's text runs on to, if that takes the place of its back."""
        layout, _ = self._layout(_face_layout(card))
        if not layout or not layout.has_run_on:
            return None
        return self._laid_out(card, layout, card.all_fields, copy, is_back=False).back

    def _means_blank(self, name: str) -> bool:
        """A designer's own layouts/none.yaml comes first."""
        return key(name) == "none" and not self._has_layout_called_none

    @cached_property
    def _has_layout_called_none(self) -> bool:
        try:
            return any(layouts_called("none", self._project))
        except Invalid:
            # Loading it will say what is wrong.
            return True

    def _side(
        self, card: Card, layout: Layout | None, fields: Fields, copy: int, *, is_back: bool
    ) -> tuple[list[Face], list[Finding]]:
        if layout is None:
            return [Face(card.stock, (), self._options.bleed)], []
        if is_back and layout.sees_only_its_side:
            side = self._common_back(card, layout, fields)
        else:
            side = self._laid_out(card, layout, fields, copy, is_back=is_back)
        if side.phrases:
            self.phrases += (PrintedPhrase(phrase, card.id, place) for phrase, place in side.phrases)
        if card.role != "panel":
            self.sides.append(SideUse(card, fields, is_back, layout.shipped, side.used, side.left_off))
        return side.faces, self._blamed(side.findings, card, fields, is_back) if side.findings else []

    def _common_back(self, card: Card, layout: Layout, fields: Fields) -> LaidOutSide:
        """Most cards have the back of the card before, which is quicker to see than to look up."""
        made_from = (layout, card.role, card.stock, fields)
        if not self._latest_back or self._latest_back[0] != made_from:
            self._latest_back = made_from, self._laid_out(card, layout, fields, 1, is_back=True)
        return self._latest_back[1]

    def _laid_out(
        self, card: Card, layout: Layout, fields: Fields, copy: int, *, is_back: bool
    ) -> LaidOutSide:
        request = self._request(card, layout, fields, copy, is_back)
        if layout.has_size_groups:
            request = self._same_sizes.with_sizes(request, SideName(card.id, copy, is_back), self._tightest)
        try:
            return self._project.side_cache.get(request.key, partial(lay_out_to_fit, request, self._reader))
        except DeckError as problem:
            raise DeckError(*self._blamed(problem.findings, card, fields, is_back)) from None

    @cached_property
    def _tightest(self) -> Tightest:
        """It goes by the layouts as they are saved, so that trying a draft lays out only the one side."""
        sides = []
        for card, back in product(self._deck.unfiltered.components, (False, True)):
            name = self.layout_name(card, back=back).text if card.count else ""
            if name and (layout := self._saved_layout(name)) and layout.has_size_groups:
                copies = card.count if numbers_copies(layout) else 1
                drawn, is_back = self.drawn_as(card, back=back)
                sides += [GroupedSide(each, is_back, layout, copies) for each in as_drawn(drawn)]
        return self._same_sizes.tightest(tuple(sides), self._request_for)

    def _request_for(self, side: GroupedSide, copy: int) -> SideRequest:
        fields = _back_layout(side.card)[1] if side.is_back else side.card.all_fields
        return self._request(side.card, side.layout, fields, copy, side.is_back)

    def _blamed(
        self, findings: Sequence[Finding], card: Card, fields: Fields, is_back: bool
    ) -> list[Finding]:
        blamed = []
        for each in dict.fromkeys(findings):
            finding = self._softened(each if each.file else replace(each, place=card.place))
            if is_back:
                blamed.append(blame_back(finding, card, fields, self._deck.place))
            else:
                blamed.append(blame_face(finding, card, fields))
        return blamed

    def _request(self, card: Card, layout: Layout, fields: Fields, copy: int, is_back: bool) -> SideRequest:
        """Give a side only the fields that its layout could read, so that no other edit disturbs it."""
        if (layout, is_back) not in self._readable:
            self._readable[layout, is_back] = frozenset(filter(layout.may_read, self._reader.labels(is_back)))
        known = self._readable[layout, is_back]
        if card.role in ("panel", "die"):
            known = known.union(fields)
        # Low ink frames a face in its card's border, whether or not the layout paints that.
        always = ("border", REMINDERS_FIELD)
        shown = {name: value for name, value in fields.items() if name in known or name in always}
        front, extras = None, self._extras
        if is_back:
            of_face = card.all_fields if "front" in layout.words else {}
            front = {name: value for name, value in of_face.items() if layout.may_ask("front", name)}
            # What a designer's layout places itself must not show a second time.
            extras = [(name, label) for name, label in self._back_extras if name not in layout.own_words]
        return SideRequest(
            layout,
            self._options,
            card.stock.from_behind() if is_back else card.stock,
            landscape=key(fields.get("orientation", BLANK).text) == "landscape",
            runs_on=card.role == "reference",
            fields=shown,
            known=known,
            extras=tuple([(name, label) for name, label in extras if name in shown]),
            front=front,
            may_leave_off=not self._deck.has_manifest,
            numbers=self._numbering.for_side(card, layout, copy),
            text_runs_on=layout.has_run_on and card.kind.is_card and not is_back,
        )

    def _softened(self, finding: Finding) -> Finding:
        if self._deck.has_manifest or finding.code not in _WARNINGS_WITHOUT_A_MANIFEST:
            return finding
        return replace(finding, severity="warning", cause="missing")

    def _layout(self, name: Value) -> tuple[Layout | None, list[Finding]]:
        """A layout's own findings come with its first use."""
        if name.text in self._layouts:
            return self._layouts[name.text], []
        try:
            layout, findings = _find_and_load(name.text, self._deck, self._project)
        except Invalid as problem:
            layout, findings = None, [problem.at(name.place)]
        self._layouts[name.text] = layout
        return layout, list(findings)


def _check_back_is_free(card: Card) -> list[Finding]:
    """Text that runs on may take the place of a common back, but not of what only that card says."""
    own = [name for name in ("text", "table") if name in card.back and not is_inherited(card.back[name])]
    if name := "card" if "card" in card.back else next(iter(own), ""):
        return [_back_is_taken(card, f"where it would take the place of its back.{name}")]
    return []


def _back_is_taken(card: Card, why: str) -> Finding:
    remedy = "Shorten it, or write run_on: card in the layout."
    return card.blame(error("text-overflow", card.place, f"its text runs on to its back, {why}", remedy))


def _face_layout(card: Card) -> Value:
    return card.fields.get("layout") or Value(card.kind.layout, card.place)


def _back_layout(card: Card) -> tuple[Value, Fields]:
    """Return the name of the layout of a back that is no card's face, and the fields that it sees."""
    if card.role == "token":
        default_layout, border = "token", card.fields["border"]
    elif not card.kind.is_card:
        default_layout = "back" if "picture" in card.back else card.kind.layout if card.back else "none"
        border = card.fields["border"]
    elif "table" in card.back or card.back.get("layout", BLANK).text == "reference":
        default_layout, border = "reference", card.fields["border"]
    else:
        default_layout, border = "back", Value(NEUTRAL)
    fields = {"border": border, **_kept_from_face(card), **card.back}
    return card.back.get("layout") or Value(default_layout, card.place), fields


def _kept_from_face(card: Card) -> Fields:
    """From behind, a standee is the same figure, and a divider's tab has the same name."""
    if card.role not in ("standee", "divider") or "picture" in card.back or "layout" in card.back:
        return {}
    kept = ["name"]
    if card.role == "standee":
        words = "text" if "text" in card.fields else "name"
        kept = [] if "text" in card.back or "name" in card.back else [words]
        kept += [] if "art" in card.back else ["art", "pnp.focus", "pnp.zoom"]
    return {name: card.fields[name] for name in kept if name in card.fields}


def _find_and_load(name: str, deck: Deck, project: Project) -> tuple[Layout | None, list[Finding]]:
    path, is_translated = find_layout(name, project), bool(deck.translation)
    return project.remember(("layout", path, is_translated), partial(_load, path, is_translated, project))


def _usable_layout(name: str, deck: Deck, project: Project) -> Layout | None:
    try:
        return _find_and_load(name, deck, project)[0]
    except Invalid:
        return None


def _load(path: Path, is_translated: bool, project: Project) -> tuple[Layout | None, list[Finding]]:
    try:
        file, findings = read_layout(path, project)
    except DeckError as problem:
        return None, list(problem.findings)
    layout, found = compile_layout(file, is_translated)
    findings += found
    if not layout.shipped:
        # A fault in a shipped line is brought about by the layout that extends it.
        findings = [in_own_files(finding, file.place) for finding in findings]
    return None if has_errors(findings) else layout, findings
