"""A deck as it was read: every value as it was typed, with the place where it was typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pnp.model.address import Address, Keys
from pnp.model.card_lists import CardList
from pnp.model.findings import NOWHERE, Finding, Place
from pnp.model.guesses import SheetReading
from pnp.model.kinds import KINDS, Kind, Role
from pnp.model.names import excerpt, key
from pnp.model.own_words import OwnWords
from pnp.model.printing import PrintSettings
from pnp.model.stock import Stock
from pnp.model.text_styles import Keyword, TextStyle
from pnp.model.translation import Phrase, Translation, trimmed
from pnp.model.variant import Variant

FIELD_MEANINGS = {
    "name": "The card's title",
    "id": "What other cards and the print record call it; its name's slug if left out",
    "type": "Its kind; types: gives each kind its own defaults",
    "count": "How many copies to print",
    "text": "Its rules text, with **bold**, *italic* and {icons}",
    "art": "A picture file, an {icon} or an emoji",
    "border": 'A colour, such as navy or "#c62828"',
    "layout": "A name under layouts/, or a path",
    "back": "A picture, fields for the back's layout, {card: ID}, or none",
    "size": "A named size, or one such as 63x88mm",
    "shape": "rounded, square, circle or hex",
    "orientation": "portrait or landscape",
    "pile": "The stack that it belongs to",
    "draft": "True while its wording is not final",
}
KNOWN_FIELDS = tuple(FIELD_MEANINGS)
#: The card field that silences findings by their codes.
IGNORE_FIELD = "pnp.ignore"
#: The card field that, if false, leaves off its keywords' reminders.
REMINDERS_FIELD = "pnp.reminders"
#: Known fields that came later have this prefix, so that none takes a name that a designer uses.
PREFIXED_FIELDS = (IGNORE_FIELD, REMINDERS_FIELD, "pnp.bleed", "pnp.focus", "pnp.zoom")


class Value(NamedTuple):
    """Text as typed. A list also has `items`, and a list of mappings `rows`."""

    text: str
    place: Place = NOWHERE
    items: tuple[str, ...] = ()
    rows: tuple["Fields", ...] = ()
    #: The rest of its address: `keys` in YAML or JSON, or `column` in a spreadsheet.
    keys: Keys = ()
    column: int = 0
    #: The text with tags for its bold and italic words, if it is a workbook's cell that has any.
    markup: str = ""
    #: Whether it has format 1's markup even in a format-2 deck, so that brackets print as typed.
    is_format_1: bool = False
    #: Where a list had blank members, which `items` leaves out.
    blanks: tuple[int, ...] = ()
    #: Whether it is a key of an `each` from which other fields were worked out.
    is_source: bool = False
    #: In a translated deck, one for its text, or for each of its items, if that has words.
    phrases: tuple[Phrase, ...] = ()

    @property
    def shown(self) -> str:
        """Its text in the language that the deck is shown in."""
        if self.rows and self.phrases:
            return "; ".join(", ".join(each.shown for each in row.values()) for row in self.rows)
        if not any(phrase.target for phrase in self.phrases):
            return self.text
        texts = self.items or [self.markup or self.text]
        return ", ".join(
            each.in_place_of(text) if (each := self.phrase_for(text)) else text for text in texts
        )

    def phrase_for(self, text: str) -> Phrase | None:
        source = trimmed(text)
        return next((phrase for phrase in self.phrases if phrase.source == source), None)

    @property
    def address(self) -> Address:
        file, line, sheet = self.place
        return Address(file, (), sheet, line, self.column) if self.column else Address(file, self.keys, sheet)

    @property
    def is_written(self) -> bool:
        """False for a value that pnp chose, such as the border of a type that was given none."""
        return bool(self.place.file)

    def format_in(self, deck_format: int) -> int:
        """Return the format whose markup it has."""
        return 1 if self.is_format_1 else deck_format

    @property
    def members(self) -> tuple[str, ...]:
        """A list's items, or else the one value, unless it is blank."""
        return self.items or ((self.text,) if self.text else ())

    @property
    def names(self) -> list[str]:
        """The members, where a spreadsheet's cell may list several between commas."""
        return list(self.items) or [name for name in re.split(r"\s*,\s*", self.text.strip()) if name]


#: Values by the `key` of their field's name. Blank values are left out.
Fields = Mapping[str, Value]
BLANK = Value("")


def placed_at_field(finding: Finding, fields: Fields) -> Finding:
    """Move a finding that names a `field` to where that was written.

    Faces and their findings know fields by name alone, so that they stay true when a row moves.
    """
    if not finding.field:
        return finding
    return replace(finding, place=fields[finding.field].place, field="", cell=finding.field)


def is_true(text: str) -> bool:
    """Blank, `no` and `false` are false. `0` is true, so that a cost of 0 shows."""
    return text.strip().lower() not in ("", "no", "false")


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One distinct component of any kind, with all that it inherits filled in."""

    id: str
    name: str
    count: int
    place: Place
    fields: Fields
    #: The fields of its back. `card` among them holds the id of the card whose face is this one's back.
    back: Fields
    stock: Stock = field(default_factory=Stock)
    role: Role = "card"
    #: Among cards of one name, the id that its row gives it, such as `coin-2`. Layouts see it as `id`, since
    #: they may print it or find pictures by it; wherever else a card is named, it works beside `id`.
    numbered_id: str = ""
    #: For a card that `each:` made, its values as part of an id, such as `hearts-7`.
    combination: str = ""
    #: For a divider that `by:` made, the `key` of that field.
    divides: str = ""

    @property
    def ids(self) -> tuple[str, ...]:
        """Every id that names it."""
        return (self.id, self.numbered_id) if self.numbered_id else (self.id,)

    def get(self, name: str) -> str:
        """Return a field's text, or "" if the card has none."""
        return self.fields.get(key(name), BLANK).text

    def shown(self, name: str) -> str:
        """As `get`, in the language that the deck is shown in."""
        return self.fields.get(key(name), BLANK).shown.strip()

    def value(self, *names: str) -> Value:
        """Return the first of some fields that it has, or a blank. Each name is a `key`."""
        return next((self.fields[name] for name in names if name in self.fields), BLANK)

    def place_of(self, name: str) -> Place:
        """Return where a field's value was written, or else where the card was."""
        value = self.fields.get(key(name))
        return value.place if value and value.is_written else self.place

    @property
    def kind(self) -> Kind:
        return KINDS[self.role]

    @property
    def has_face_twice(self) -> bool:
        return self.kind.back == "same" and not self.back

    @property
    def all_fields(self) -> Fields:
        """Its fields, with the id and count that it has even where none was written."""
        name, count = Value(self.numbered_id or self.id, self.place), Value(str(self.count), self.place)
        return {**self.fields, "id": name, "count": count}

    @property
    def type(self) -> str:
        return self.get("type")

    @property
    def pile(self) -> str:
        return self.get("pile")

    @property
    def label(self) -> str:
        """What to call the card, even if it has no name."""
        return self.name or excerpt(self.get("text"), 30) or self.id

    @property
    def shown_label(self) -> str:
        """What players call it: `label`, in the language that the deck is shown in."""
        return self.shown("name") or excerpt(self.shown("text"), 30) or self.id

    def blame(self, finding: Finding) -> Finding:
        """Return `finding` as one about this card."""
        return replace(finding, card=self.label, card_ids=(self.id,))


@dataclass(frozen=True, slots=True)
class Table:
    """Rows that layouts look up, or that a reference card prints."""

    name: str
    #: Headings as typed. Rows hold their values under each heading's `key`.
    columns: tuple[str, ...]
    rows: tuple[Fields, ...]
    place: Place


class Icon(NamedTuple):
    file: Value
    #: A colour, or `text` for that of the text round it.
    tint: Value = BLANK
    #: Its height in text, and how far it is raised, in ems.
    scale: float = 1
    baseline: float = 0


class Typeface(NamedTuple):
    """Each is a font file. `regular` may instead name a family."""

    regular: Value
    bold: Value = BLANK
    italic: Value = BLANK
    bold_italic: Value = BLANK


@dataclass(frozen=True, slots=True)
class TuckBox:
    """The manifest's `box:`. Lengths are in points."""

    place: Place
    fields: Fields
    sleeved: bool
    #: Of one card, where the designer gave it.
    thickness: float | None
    #: Of the whole stack, where the designer measured it.
    stack: float | None


TokenBoxPlace = Literal["apart", "inside", "none"]


class GameBox(NamedTuple):
    """The manifest's `game_box:`, a lid and a tray. Lengths are in points."""

    place: Place
    fields: Fields
    sleeved: bool
    #: The thickness of the card that it is made of.
    wall: float
    #: The width, height and depth inside the tray, where the designer stated them.
    size: tuple[float, float, float] | None


class Edition(NamedTuple):
    """One of the manifest's `editions:`."""

    #: What `--edition` calls it.
    key: Value
    #: This and its files are the deck's, unless it states its own.
    name: str
    rules: Path | None
    has_own_rules: bool
    rulebook: Path | None
    #: The values that each field of its cards may have.
    where: Mapping[Value, tuple[Value, ...]]
    has_defaults: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class _Stored:
    """What a `Deck` holds."""

    name: str
    #: Names its output folder, so it ends in the edition and the language that were asked for.
    slug: str
    #: The manifest, or the spreadsheet that stands in for one.
    path: Path
    place: Place
    version: str = ""
    #: The manifest's. A spreadsheet alone has 1.
    format: int = 1
    #: A code such as `de` or `pt-BR`, or "" if none is stated.
    language: str = ""
    #: The edition, language and cards that were asked for.
    variant: Variant = Variant()
    #: Where that is not its source's language: the translation, and the deck with the source's name, credits,
    #: keywords and rulebook. The fields of components hold the source's words in either.
    translation: Translation | None = None
    source: "Deck | None" = None
    #: The languages of its columns such as `text.de`, which are not among its fields.
    column_languages: tuple[str, ...] = ()
    #: What the project has for pnp's own phrases in that language, by their English.
    supplied_phrases: Mapping[str, str] = field(default_factory=dict)
    #: The row of each, filled in or not.
    phrase_places: Mapping[str, Place] = field(default_factory=dict)
    author: str = ""
    credits: tuple[str, ...] = ()
    #: In the order of `KINDS`.
    components: tuple[Card, ...] = ()
    #: By the `slug` of each one's key.
    editions: Mapping[str, Edition] = field(default_factory=dict)
    #: For an edition, the whole deck; and under `--where`, the deck or edition without it.
    selected_from: "Deck | None" = None
    #: The components that those have besides. One may still be the back of a card here.
    left_out: tuple[Card, ...] = ()
    #: The next three go by the `key` of each name.
    tables: Mapping[str, Table] = field(default_factory=dict)
    icons: Mapping[str, Icon] = field(default_factory=dict)
    fonts: Mapping[str, Typeface] = field(default_factory=dict)
    #: The file of each Iconify collection, by the `key` of its name.
    icon_sets: Mapping[str, Value] = field(default_factory=dict)
    fallback_fonts: tuple[Value, ...] = ()
    #: These two go by the `key` of each name too.
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    keyword_places: Mapping[str, Place] = field(default_factory=dict)
    text_styles: Mapping[str, TextStyle] = field(default_factory=dict)
    #: The fonts that they name.
    style_fonts: tuple[Value, ...] = ()
    #: The names listed under `types:`.
    types: tuple[str, ...] = ()
    #: The fields set at the top of the manifest.
    fields: Fields = field(default_factory=dict)
    #: Those under its `defaults:`.
    defaults: Fields = field(default_factory=dict)
    #: Every field that some card would inherit if it left it blank.
    defaulted: frozenset[str] = frozenset()
    #: The `key` of each field that `pnp.extras` leaves out, besides those at the top.
    unlisted: frozenset[str] = frozenset()
    #: Every field that some card has or leaves blank: its `key`, then its name as first typed.
    labels: Mapping[str, str] = field(default_factory=dict)
    print: PrintSettings = field(default_factory=PrintSettings)
    rules: Path | None = None
    rulebook: Path | None = None
    box: TuckBox | None = None
    token_box: TokenBoxPlace = "none"
    game_box: GameBox | None = None
    #: The codes that `lint: {ignore: ...}` silences.
    ignore: tuple[Value, ...] = ()
    #: Folders outside its project that the deck may read.
    allowed: tuple[Path, ...] = ()
    #: False for a spreadsheet alone, which gets placeholders and warnings where a manifest gets errors.
    has_manifest: bool = True
    #: How each of its files of cards and tables was read.
    sources: tuple[SheetReading, ...] = ()
    #: Its components as they were typed, list by list.
    lists: tuple[CardList, ...] = ()
    #: What reading it brought up.
    findings: tuple[Finding, ...] = ()


class Deck(_Stored):
    """A game's components, with all that its manifest says of them."""

    def __init__(
        self,
        *,
        cards: Iterable[Card] | None = None,
        reference: Iterable[Card] | None = None,
        tokens: Iterable[Card] | None = None,
        components: Sequence[Card] = (),
        **stored: Any,
    ) -> None:
        """A list of one kind replaces those among `components`, as in `replace(deck, cards=fewer)`."""
        by_role = {role: [each for each in components if each.role == role] for role in KINDS}
        given: dict[Role, Iterable[Card] | None] = {"card": cards, "reference": reference, "token": tokens}
        for role, members in given.items():
            if members is not None:
                by_role[role] = [each if each.role == role else replace(each, role=role) for each in members]
        super().__init__(components=tuple(chain(*by_role.values())), **stored)

    @property
    def whole(self) -> "Deck":
        """The deck with the components of every edition."""
        return self.selected_from.whole if self.selected_from else self

    @property
    def unfiltered(self) -> "Deck":
        """The deck or edition without `--where`. A card looks as it does there, and the rules count that."""
        return self.selected_from if self.selected_from and self.variant.where else self

    @property
    def rules_files(self) -> list[Path]:
        """Its own, and its editions'."""
        paths = (self.rules, *(edition.rules for edition in self.editions.values()))
        return list(dict.fromkeys(filter(None, paths)))

    @property
    def rulebooks(self) -> list[Path]:
        """Its own, and its editions'."""
        paths = (self.rulebook, *(edition.rulebook for edition in self.editions.values()))
        return list(dict.fromkeys(filter(None, paths)))

    def is_unlisted(self, field: str) -> bool:
        """`stats` under `unlisted:` also covers `stats.attack`."""
        return field in self.fields or field in self.unlisted or field.partition(".")[0] in self.unlisted

    @property
    def source_language(self) -> str:
        """The language that it is written in, or "" if none is stated."""
        return (self.source or self).language

    @property
    def own_words(self) -> OwnWords:
        """The words that pnp itself prints, in the deck's language."""
        return OwnWords(self.language, self.supplied_phrases)

    def of_kind(self, role: Role) -> tuple[Card, ...]:
        return tuple(each for each in self.components if each.role == role)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return self.of_kind("card")

    @property
    def reference(self) -> tuple[Card, ...]:
        return self.of_kind("reference")

    @property
    def tokens(self) -> tuple[Card, ...]:
        return self.of_kind("token")

    @property
    def all_cards(self) -> tuple[Card, ...]:
        """Cards and reference cards."""
        return tuple(each for each in self.components if each.kind.is_card)

    @property
    def chosen_colours(self) -> dict[str, str]:
        """The colour of each type whose border pnp chose, by the type's `key`."""
        borders = ((key(card.type), card.fields.get("border")) for card in self.cards)
        return {name: border.text for name, border in borders if name and border and not border.is_written}

    @property
    def distinct(self) -> int:
        """How many different cards are printed, without reference cards or other components."""
        return sum(card.count > 0 for card in self.cards)

    @property
    def total(self) -> int:
        """How many copies are printed, without reference cards or other components."""
        return sum(card.count for card in self.cards)
