"""A manifest, or a file of cards alone, becomes a `Deck`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pnp.cardlists.context import ListContext
from pnp.cardlists.other_tools import check_other_tools
from pnp.cardlists.own_columns import is_picture_file
from pnp.cardlists.reading import ListRead, read_cards, read_rows
from pnp.cardlists.rows import CardRow, row_of
from pnp.cardlists.source import Source
from pnp.cardlists.vocabulary import meanings_of
from pnp.manifest.cards import identify, inherit, make_card
from pnp.manifest.dividers import field_called, rows_by, with_headings_in_its_language, with_tab
from pnp.manifest.document import entries_of, is_generator, read_manifest, source_of
from pnp.manifest.game_box import GameBoxBlock
from pnp.manifest.icons import icon_of, icon_sets_of
from pnp.manifest.made_parts import as_made, check_face_columns
from pnp.manifest.palette import NEUTRAL, type_colours
from pnp.manifest.replacements import read_replacements
from pnp.manifest.schema import BoxBlock, EditionBlock, Manifest
from pnp.manifest.shared_workbooks import check_read_once, sheets_of_other_kinds
from pnp.manifest.translations.languages import in_language
from pnp.manifest.typed_lists import TypedLists
from pnp.manifest.vocabulary import fonts_named, read_keywords, read_text_styles
from pnp.model import limits
from pnp.model.deck import (
    BLANK,
    Card,
    Deck,
    Edition,
    Fields,
    GameBox,
    Icon,
    Table,
    TokenBoxPlace,
    TuckBox,
    Typeface,
    Value,
)
from pnp.model.findings import (
    DeckError,
    Finding,
    Invalid,
    Place,
    error,
    has_errors,
    warning,
    with_earlier_findings,
)
from pnp.model.guesses import SheetReading
from pnp.model.kinds import KINDS, LISTED, Role
from pnp.model.names import key
from pnp.model.variant import Variant
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.schema import convert

if TYPE_CHECKING:
    from pnp.manifest.each import RowGenerator
    from pnp.manifest.editions import EditionReading

T = TypeVar("T")
#: Gives the colours that types were printed in, by the `key` of each. It is asked only if one has no border.
KeptColours = Callable[[], Mapping[str, str]]


def read_deck(
    project: Project, kept_colours: KeptColours = dict, *, may_be_new_language: bool = False
) -> Deck:
    """Read as much of a deck as can be read; its `findings` say what was wrong.

    It is the whole deck, whatever edition or `--where` the project asks for.
    Raises `DeckError` when there is nothing to go on with.
    """
    reader = _Reader(project, *read_manifest(project))
    with with_earlier_findings(reader.findings):
        deck = reader.deck(kept_colours)
        return with_headings_in_its_language(in_language(deck, project, may_be_new=may_be_new_language))


def read_again_for(project: Project, whole: Deck, edition: Edition, own_cards: frozenset[int]) -> Deck:
    """Return the deck with an edition's settings. Each component keeps its id and its colour.

    `own_cards` are the indexes of the edition's cards, for which dividers are made.
    """
    from pnp.manifest.editions import EditionReading, manifest_for

    manifest, _ = read_manifest(project)
    if not manifest or edition.key not in manifest.editions:
        # The manifest was saved after `whole` was read from it.
        message = f"there is no longer an edition called '{edition.key.text}'"
        raise DeckError(
            error("unknown-edition", whole.place, message, "List it under editions: in the manifest.")
        )
    block = manifest.editions[edition.key] or EditionBlock()
    reader = _Reader(
        project, manifest_for(manifest, block), [], EditionReading(whole, block.defaults, own_cards)
    )
    variant = replace(whole.variant, edition=edition.key.text)
    deck = reader.deck(lambda: whole.chosen_colours)
    deck = replace(deck, variant=variant, slug=variant.slug_for(manifest.name.text), editions=whole.editions)
    deck = in_language(replace(deck, selected_from=whole), project, may_be_new=bool(whole.translation))
    deck = with_headings_in_its_language(deck)
    return replace(deck, findings=tuple(dict.fromkeys((*whole.findings, *deck.findings))))


class _Reader:
    def __init__(
        self,
        project: Project,
        manifest: Manifest | None,
        findings: list[Finding],
        edition: "EditionReading | None" = None,
    ) -> None:
        self.project, self.findings, self.edition = project, findings, edition
        self.alone = manifest is None
        path, place = project.path, Place(shown(project.path))
        self.manifest = manifest or Manifest(
            place=place, rest=MapNode(place), name=Value(path.stem, place), cards=[Value(path.name, place)]
        )
        self.labels: dict[str, str] = {}
        self.sources: list[SheetReading] = []
        self.lists = TypedLists(project)
        self.replacements = self._take(*read_replacements(self.manifest.replace or MapNode(place)))
        self.top = self._row(self.manifest.rest).fields
        self.defaults = self._row(self.manifest.defaults).fields
        self.shared = {**self.top, **self.defaults}
        if edition and (own := self._row(edition.defaults).fields):
            self.shared, self.defaults = (
                edition.overlaid(self.shared, own),
                edition.overlaid(self.defaults, own),
            )
            self.top = {name: own.get(name, value) for name, value in self.top.items()}
        self.defaulted = set(self.shared)
        self.types = {key(name.text): self._row(node).fields for name, node in self.manifest.types.items()}

    def deck(self, kept_colours: KeptColours) -> Deck:
        manifest = self.manifest
        # One card past the limit is enough for `identify` to refuse the deck.
        most = limits.CARDS_IN_A_DECK + 1
        cards = _with_borders(list(islice(self._components("card"), most)), kept_colours)
        divided = [cards[index] for index in sorted(self.edition.own_cards)] if self.edition else cards
        others = (each for role in LISTED[1:] for each in self._components(role, divided))
        components = [*cards, *self._as_made(islice(others, most - len(cards)), divided)]
        as_written = self.edition.as_written(components) if self.edition else ()
        variant = Variant(language=self.project.variant.language)
        if not (components if manifest.format > 1 else cards) and not has_errors(self.findings):
            self.findings.append(
                error("no-cards", manifest.place, "the deck has no cards", "Add at least one.")
            )
        return Deck(
            name=manifest.name.text.strip(),
            slug=variant.slug_for(manifest.name.text),
            path=self.project.path.absolute(),
            place=manifest.name.place,
            version=manifest.version,
            format=manifest.format,
            language=manifest.language,
            variant=variant,
            author=manifest.author.strip(),
            credits=manifest.credits,
            components=self._take(*identify(components, as_written)),
            tables=self._tables,
            icons=self._icons,
            icon_sets=self._take(*icon_sets_of(manifest)),
            fonts={
                key(name): Typeface(font) if isinstance(font, Value) else Typeface(**vars(font))
                for name, font in manifest.fonts.items()
            },
            fallback_fonts=manifest.fallback_fonts,
            keywords=self._take(*read_keywords(manifest.keywords)),
            keyword_places={key(name.text): name.place for name in manifest.keywords},
            text_styles=self._take(*read_text_styles(manifest.text_styles)),
            style_fonts=fonts_named(*manifest.keywords.values(), *manifest.text_styles.values()),
            types=tuple(name.text for name in manifest.types),
            fields=self.top,
            defaulted=frozenset(self.defaulted.union(*self.types.values())),
            defaults=self.defaults,
            unlisted=frozenset(map(key, manifest.unlisted)),
            box=self._box(),
            token_box=self._token_box(),
            game_box=self._game_box(),
            editions=self._editions() if manifest.editions and not self.edition else {},
            labels=self.labels,
            print=manifest.print,
            rules=self._find_optional_file(manifest.rules, "rules.yaml"),
            rulebook=self._find_optional_file(manifest.rulebook, "rulebook.md"),
            ignore=manifest.lint.ignore,
            allowed=self.project.allowed,
            has_manifest=not self.alone,
            sources=tuple(self.sources),
            lists=self.lists.all(),
            findings=tuple(self.findings),
        )

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {key(name.text): self._table(name, rows) for name, rows in self.manifest.tables.items()}

    @cached_property
    def _icons(self) -> dict[str, Icon]:
        return {key(name): icon_of(name, entry) for name, entry in self.manifest.icons.items()}

    @cached_property
    def _generator(self) -> "RowGenerator":
        # Its expressions are slow to import, and most decks have no `each`.
        from pnp.manifest.each import RowGenerator

        path, place = self.project.path, self.manifest.place
        return RowGenerator(
            lambda: Deck(name="", slug="", path=path, place=place, tables=self._tables, icons=self._icons)
        )

    def _take(self, value: T, findings: list[Finding]) -> T:
        """Keep what a step found, and return its result."""
        self.findings += findings
        return value

    @cached_property
    def _entries(self) -> list[tuple[Role, Source | Node]]:
        return [
            (role, self._take(*source_of(entry, role)) or entry) for role, entry in entries_of(self.manifest)
        ]

    def _as_made(self, components: Iterable[Card], cards: Sequence[Card]) -> Iterator[Card]:
        """One that cannot be made is reported, and gets a count of 0, so that later stages pass it by."""
        dividers = count()
        for each in components:
            try:
                yield with_tab(each, next(dividers), cards) if each.role == "divider" else as_made(each)
            except DeckError as problem:
                self.findings += problem.findings
                yield replace(each, count=0)

    def _components(self, role: Role, cards: Sequence[Card] = ()) -> Iterator[Card]:
        """`cards` are what dividers are made for."""
        files = [(its_role, entry) for its_role, entry in self._entries if isinstance(entry, Source)]
        for entry in (entry for its_role, entry in self._entries if its_role == role):
            if isinstance(entry, Source):
                defaults = self._row(entry.defaults).fields
                context = self._context(role, defaults, sheets_of_other_kinds(entry, role, files))
                path, read = self._read(entry, context)
                self.lists.add_file(role, entry, path, read)
                self.findings += check_read_once(entry, role, read.sheets, self.sources)
                rows = [self._register_row(row, entry) for row in read.rows]
                self.findings += check_other_tools(
                    rows, context, min(entry.text_format, self.manifest.format)
                )
                yield from (self._card(row, defaults, role) for row in rows)
            elif isinstance(entry, MapNode) and self.manifest.format > 1 and is_generator(entry):
                generated = self._take(*self._generator.rows(entry))
                self.lists.add_generated(role, entry.keys, [row for row, _ in generated])
                for row, combination in generated:
                    yield replace(self._card(self._register_row(row), {}, role), combination=combination)
            elif isinstance(entry, MapNode):
                row = self._take(*row_of(entry))
                if role == "divider" and "by" in row.fields:
                    yield from self._dividers(row, cards)
                    continue
                self.lists.add_own(role, row)
                if role == "card":
                    self._check_count(row)
                yield self._card(self._register_row(row), {}, role)

    def _dividers(self, entry: CardRow, cards: Sequence[Card]) -> list[Card]:
        try:
            rows = rows_by(
                entry._replace(fields=self._as_meant(entry.fields, None)), cards, self.labels, self._fill
            )
        except DeckError as problem:
            # An edition may have no card with the field. If no card at all has it, the whole deck says so.
            self.findings += () if self.edition else problem.findings
            return []
        self.lists.add_generated("divider", entry.keys, rows)
        self.labels = {**self.labels, **rows[0].labels, **self.labels}
        field = field_called(entry.fields["by"].text, self.labels)
        return [replace(self._card(row, {}, "divider"), divides=field) for row in rows]

    def _fill(self, value: Value, label: str, member: Value) -> Value:
        return self._generator.filled(value, label, member) if "{{" in value.text else value

    def _context(self, role: Role, defaults: Fields, other_sheets: frozenset[str]) -> ListContext:
        kind = KINDS[role]
        levels = [self.shared, *self.types.values(), defaults] if role == "card" else [defaults]
        layouts = [level["layout"].text for level in levels if "layout" in level]
        return ListContext(
            self.project,
            self.alone,
            kind.key,
            inherited=frozenset(name for level in levels for name in level),
            layouts=(*layouts, kind.layout),
            other_sheets=other_sheets,
            format=self.manifest.format,
        )

    def _check_count(self, row: CardRow) -> None:
        """In the manifest, fields go by their own names only."""
        for name, value in row.fields.items() if "count" not in row.fields else ():
            if meanings_of(name).keys() == {"count"}:
                message = f"'{row.labels[name]}' is a field of your own, not the number of copies"
                remedy = "Write count: for the number of copies."
                self.findings.append(warning("no-count-column", value.place, message, remedy, cause=name))

    def _read(self, source: Source, context: ListContext) -> tuple[Path, ListRead]:
        cards = context.holds != "tables"
        try:
            path = (
                self.project.path if self.alone else self.project.find(source.file.text, "", "missing-file")
            )
            read = self._take(*(read_cards if cards else read_rows)(path, source, context))
            self.sources += read.sheets
            return path, read
        except Invalid as problem:
            if source.url.text and problem.code == "missing-file":
                problem.remedy = "Run pnp pull to fetch it."
            elif cards and problem.code == "missing-file" and "." not in source.file.text:
                problem.remedy += _if_it_is_no_file(source.file.text, context.holds)
            self.findings.append(problem.at(source.file.place))
        except DeckError as problem:
            self.findings += problem.findings
        return Path(), ListRead([], [])

    def _card(self, row: CardRow, defaults: Fields, role: Role) -> Card:
        shared = self.shared
        self.defaulted.update(defaults)
        if role != "card":
            # The other side of a two-sided aid is no card back, and takes nothing from the deck's.
            is_two_sided = "back.table" in row.fields or "back.layout" in row.fields
            dropped = {*KINDS[role].not_inherited, *KINDS[role].settings, *(["back"] if is_two_sided else [])}
            shared = {name: value for name, value in shared.items() if name.split(".")[0] not in dropped}
            shared = {"border": Value(NEUTRAL), **shared}
        card_type = row.fields.get("type") or defaults.get("type") or shared.get("type", BLANK)
        levels = (shared, self.types.get(key(card_type.text), {}), defaults, row.fields)
        card = self._take(*make_card(row.place, levels, role))
        if role == "die":
            self.findings += check_face_columns(card, row.labels)
        return self._with_blank_back(card)

    def _with_blank_back(self, card: Card) -> Card:
        """`back: none` is a blank back, unless a picture is called so or the card adds fields to it."""
        picture = card.back.get("picture")
        if not picture or key(picture.text) != "none" or is_picture_file(picture.text, self.project):
            return card
        others = {name: value for name, value in card.back.items() if name != "picture"}
        return replace(card, back=others or {"layout": picture._replace(text="none")})

    def _table(self, name: Value, stated: Value | ListNode | Source) -> Table:
        source = None
        if isinstance(stated, ListNode):
            nodes = self._take(*convert(stated, list[MapNode], name.text))
            rows = [self._take(*row_of(node)) for node in nodes]
        else:
            source = stated if isinstance(stated, Source) else Source(place=stated.place, file=stated)
            context = ListContext(self.project, holds="tables", format=self.manifest.format)
            rows = self._read(source, context)[1].rows
        columns: dict[str, str] = {}
        for row in rows:
            columns = {**columns, **row.labels, **columns}
        rows_read = tuple(self._as_meant(row.fields, source) for row in rows)
        return Table(name.text, tuple(columns.values()), rows_read, name.place)

    def _editions(self) -> dict[str, Edition]:
        from pnp.manifest.editions import read_editions

        return self._take(*read_editions(self.manifest, self._find_optional_file))

    def _box(self) -> TuckBox | None:
        box = self.manifest.box
        if not isinstance(box, BoxBlock):
            return TuckBox(self.manifest.place, {}, False, None, None) if box else None
        return TuckBox(box.place, self._box_fields(box.rest), box.sleeved, box.thickness, box.stack)

    def _token_box(self) -> TokenBoxPlace:
        """Tokens get a box of their own where the cards have one, and nothing else would hold them."""
        manifest = self.manifest
        if manifest.token_box == "inside" and not manifest.box:
            message = "token_box: inside needs a tuck box to go in"
            remedy = "Add box: true, or write token_box: apart."
            self.findings.append(error("missing-key", manifest.place, message, remedy))
        is_needed = manifest.format > 1 and manifest.box and not manifest.game_box
        return manifest.token_box or ("apart" if is_needed else "none")

    def _game_box(self) -> GameBox | None:
        box, place = self.manifest.game_box, self.manifest.place
        if not box:
            return None
        box = box if isinstance(box, GameBoxBlock) else GameBoxBlock(place=place, rest=MapNode(place))
        return GameBox(box.place, self._box_fields(box.rest), box.sleeved, box.wall, box.size)

    def _box_fields(self, stated: MapNode) -> Fields:
        fields, back = inherit([self._row(stated).fields])
        if value := next(iter(back.values()), None):
            remedy = "Its back panel shows the box's text:. Remove back: from it."
            self.findings.append(error("unknown-key", value.place, "a box has no back of its own", remedy))
        return fields

    def _find_optional_file(self, stated: Value, default_name: str) -> Path | None:
        """Find the rules file or the rulebook. `none` leaves out the one beside the manifest."""
        try:
            if not stated.text:
                return None if self.alone else self.project.within(self.project.folder, default_name)
            return None if key(stated.text) == "none" else self.project.find(stated.text, "", "missing-file")
        except Invalid as problem:
            self.findings.append(problem.at(stated.place if stated.text else self.manifest.place))
            return None

    def _row(self, node: MapNode | None) -> CardRow:
        return self._register_row(self._take(*row_of(node or MapNode(self.manifest.place))))

    def _register_row(self, row: CardRow, source: Source | None = None) -> CardRow:
        """Remember a row's field names, and return it with its text as it is meant."""
        if not self.labels.keys() >= row.labels.keys():
            self.labels = {**self.labels, **row.labels, **self.labels}
        return row._replace(fields=self._as_meant(row.fields, source))

    def _as_meant(self, fields: dict[str, Value], source: Source | None) -> dict[str, Value]:
        """Replace the designer's codes, and mark the text of a file that keeps format 1's markup."""
        if self.replacements.texts:
            fields = self.replacements.replaced(fields)
        return (
            _in_format_1(fields) if (source or self.manifest).text_format < self.manifest.format else fields
        )


def _if_it_is_no_file(text: str, holds: str) -> str:
    noun = next((kind.noun for kind in KINDS.values() if kind.key == holds and not kind.is_card), "card")
    remedy = f"\nIf it is a {noun} and not a file, write: - name: {text}"
    return remedy + (f"\nFor one to each value of a field, write: - by: {text}" if noun == "divider" else "")


def _in_format_1(fields: Fields) -> dict[str, Value]:
    return {
        name: value._replace(is_format_1=True, rows=tuple(map(_in_format_1, value.rows)))
        for name, value in fields.items()
    }


def _with_borders(cards: list[Card], kept_colours: KeptColours) -> list[Card]:
    """Give the cards that have no border the colour of their type."""
    types = {card.type for card in cards if "border" not in card.fields}
    names = set(filter(None, map(key, types)))
    colours = type_colours(names, kept_colours() if names else {})
    borders = {name: Value(colours.get(key(name), NEUTRAL)) for name in types}
    return [
        card
        if "border" in card.fields
        else replace(card, fields={**card.fields, "border": borders[card.type]})
        for card in cards
    ]
