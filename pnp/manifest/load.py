"""A manifest, or a file of cards alone, becomes a `Deck`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.files.nodes import ListNode, MapNode, Node, read_yaml
from pnp.files.project import Project, shown
from pnp.files.schema import FAILED, convert, read_document
from pnp.manifest.cards import identify, inherit, make_card
from pnp.manifest.palette import NEUTRAL, type_colours
from pnp.manifest.records import Record, record_of
from pnp.manifest.schema import BoxBlock, Manifest, Source
from pnp.model.deck import BLANK, Card, Deck, Fields, Icon, Role, Table, TuckBox, Typeface, Value
from pnp.model.findings import DeckError, Finding, Invalid, Place, error, has_errors
from pnp.model.names import key, slug

# What the deck's cards have in common says little about a player aid, and less about a token.
_NOT_FOR: dict[Role, tuple[str, ...]] = {
    "reference": ("layout", "type", "count", "text", "art", "pile", "draft"),
    "token": (
        "layout",
        "type",
        "count",
        "text",
        "art",
        "pile",
        "draft",
        "size",
        "shape",
        "orientation",
        "back",
    ),
}
_NOT_TEXT = (
    "id",
    "art",
    "border",
    "layout",
    "back",
    "size",
    "shape",
    "orientation",
    "count",
    "picture",
    "card",
)


def read_deck(path: Path, allowed: Sequence[Path] = ()) -> Deck:
    """Read as much of a deck as can be read; its `findings` say what was wrong.

    Raises `DeckError` when there is nothing to go on with.
    """
    findings: list[Finding] = []
    try:
        manifest = read_manifest(path, findings)
        return _Reader(path, allowed, manifest, findings).deck()
    except DeckError as problem:
        raise DeckError(*findings, *problem.findings) from None


def read_manifest(path: Path, findings: list[Finding]) -> Manifest | None:
    """Return the manifest at `path`, or None if it is a file of cards."""
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return None
    problems: list[Finding] = []
    try:
        node = read_yaml(path, problems)
    except DeckError:
        if path.suffix.lower() == ".json":
            return None
        raise
    names = {key(name) for name in node.entries} if isinstance(node, MapNode) else set()
    is_list = isinstance(node, ListNode) or names == {"cards"}
    if (is_list and path.stem != "deck") or (
        path.suffix.lower() == ".json" and not {"name", "cards"} <= names
    ):
        return None
    findings += problems
    return read_document(node, Manifest, findings)


def source_of(entry: Node, findings: list[Finding]) -> Source | None:
    """Return the file that an entry under `cards:` names, or None if it is a card."""
    if isinstance(entry, Value):
        return Source(place=entry.place, file=entry)
    if (
        isinstance(entry, MapNode)
        and "file" in (names := set(map(key, entry.entries)))
        and "name" not in names
    ):
        source: Source = convert(entry, Source, findings, "a file of cards")
        if source is FAILED:
            raise DeckError
        return source
    return None


class _Reader:
    def __init__(
        self, path: Path, allowed: Sequence[Path], manifest: Manifest | None, findings: list[Finding]
    ):
        self.path, self.allowed, self.findings = path, tuple(allowed), findings
        self.project = Project(path, allowed)
        self.alone = manifest is None
        place = Place(shown(path))
        self.manifest = manifest or Manifest(
            place=place, rest=MapNode(place), name=Value(path.stem, place), cards=[Value(path.name, place)]
        )
        self.labels: dict[str, str] = {}
        self.codes = self._codes()
        self.top = self._record(self.manifest.rest).fields
        self.shared = {**self.top, **self._record(self.manifest.defaults).fields}
        self.types = {key(name.text): self._record(node).fields for name, node in self.manifest.types.items()}

    def deck(self) -> Deck:
        manifest = self.manifest
        cards = _with_borders([self._card(*entry, "card") for entry in self._entries()])
        if not cards and not has_errors(self.findings):
            self.findings.append(
                error("no-cards", manifest.place, "the deck has no cards", "Add at least one.")
            )
        cards += [self._card(self._record(node), {}, "reference") for node in manifest.reference]
        cards += [self._card(self._record(node), {}, "token") for node in manifest.tokens]
        cards = identify(cards, self.findings)
        return Deck(
            name=manifest.name.text.strip(),
            slug=slug(manifest.name.text) or "deck",
            path=self.path,
            place=manifest.name.place,
            version=manifest.version,
            cards=tuple(card for card in cards if card.role == "card"),
            reference=tuple(card for card in cards if card.role == "reference"),
            tokens=tuple(card for card in cards if card.role == "token"),
            tables={key(name.text): self._table(name, rows) for name, rows in manifest.tables.items()},
            icons={
                key(name): Icon(icon) if isinstance(icon, Value) else Icon(icon.file, icon.tint)
                for name, icon in manifest.icons.items()
            },
            fonts={
                key(name): Typeface(font) if isinstance(font, Value) else Typeface(**vars(font))
                for name, font in manifest.fonts.items()
            },
            fallback_fonts=manifest.fallback_fonts,
            fields=self.top,
            box=self._box(),
            labels=self.labels,
            print=manifest.print,
            rules=self._companion(manifest.rules, "rules.yaml"),
            rulebook=self._companion(manifest.rulebook, "rulebook.md"),
            ignore=manifest.lint.ignore,
            allowed=self.allowed,
            has_manifest=not self.alone,
            findings=tuple(self.findings),
        )

    def _entries(self) -> Iterator[tuple[Record, Fields]]:
        """Yield each card's record, with the defaults of its source."""
        for entry in self.manifest.cards:
            if source := source_of(entry, self.findings):
                defaults = self._record(source.defaults).fields
                yield from ((self._noted(record), defaults) for record in self._read(source, cards=True))
            elif isinstance(entry, MapNode):
                yield self._record(entry), {}

    def _read(self, source: Source, *, cards: bool) -> list[Record]:
        from pnp.manifest.sources import read_cards, read_rows

        try:
            path = self.path if self.alone else self.project.find(source.file.text, "", "missing-file")
            if cards:
                return read_cards(path, source, self.project, self.findings, alone=self.alone)
            return read_rows(path, source, self.findings)
        except Invalid as problem:
            if source.url.text and problem.code == "missing-file":
                problem.remedy = "Run pnp pull to fetch it."
            self.findings.append(problem.at(source.file.place))
        except DeckError as problem:
            self.findings += problem.findings
        return []

    def _card(self, record: Record, defaults: Fields, role: Role) -> Card:
        shared = self.shared
        if role != "card":
            shared = {
                name: value for name, value in shared.items() if name.split(".")[0] not in _NOT_FOR[role]
            }
        kind = record.fields.get("type") or defaults.get("type") or shared.get("type", BLANK)
        levels = (shared, self.types.get(key(kind.text), {}), defaults, record.fields)
        return make_card(record.place, levels, role, self.findings)

    def _table(self, name: Value, rows: Value | ListNode | Source) -> Table:
        if isinstance(rows, ListNode):
            records = [
                record_of(row, self.findings)
                for row in convert(rows, list[MapNode], self.findings, name.text)
            ]
        else:
            source = rows if isinstance(rows, Source) else Source(place=rows.place, file=rows)
            records = self._read(source, cards=False)
        columns: dict[str, str] = {}
        for record in records:
            columns = {**columns, **record.labels, **columns}
        rows_read = tuple(self._replaced(record.fields) for record in records)
        return Table(name.text, tuple(columns.values()), rows_read, name.place)

    def _box(self) -> TuckBox | None:
        box = self.manifest.box
        if not isinstance(box, BoxBlock):
            return TuckBox(self.manifest.place, {}, False, None, None) if box else None
        return TuckBox(
            box.place, inherit([self._record(box.rest).fields])[0], box.sleeved, box.thickness, box.stack
        )

    def _companion(self, stated: Value, usual: str) -> Path | None:
        """Find the rules file or the rulebook. `none` leaves out the one beside the manifest."""
        try:
            if not stated.text:
                return None if self.alone else self.project.within(self.project.folder, usual)
            return None if key(stated.text) == "none" else self.project.find(stated.text, "", "missing-file")
        except Invalid as problem:
            self.findings.append(problem.at(stated.place if stated.text else self.manifest.place))
            return None

    def _record(self, node: MapNode | None) -> Record:
        return self._noted(record_of(node or MapNode(self.manifest.place), self.findings))

    def _noted(self, record: Record) -> Record:
        """Remember a record's field names, and return it with the designer's codes replaced."""
        if not self.labels.keys() >= record.labels.keys():
            self.labels = {**self.labels, **record.labels, **self.labels}
        return record._replace(fields=self._replaced(record.fields)) if self.codes else record

    def _codes(self) -> dict[str, str]:
        entries = self.manifest.replace.entries if self.manifest.replace else {}
        codes = {code: convert(node, str, self.findings, code) for code, node in entries.items()}
        return {code: text for code, text in codes.items() if code and text is not FAILED}

    def _replaced(self, fields: Fields) -> Fields:
        if not self.codes:
            return fields
        # One pass, longest code first, so that no replacement is replaced again.
        pattern = re.compile("|".join(map(re.escape, sorted(self.codes, key=len, reverse=True))))

        def swap(text: str) -> str:
            return pattern.sub(lambda match: self.codes[match[0]], text)

        return {
            name: value
            if name.removeprefix("back.") in _NOT_TEXT
            else value._replace(text=swap(value.text), items=tuple(map(swap, value.items)))
            for name, value in fields.items()
        }


def _with_borders(cards: list[Card]) -> list[Card]:
    """Give the cards that have no border the colour of their type."""
    colours = type_colours(key(card.type) for card in cards if card.type and "border" not in card.fields)
    return [
        card
        if "border" in card.fields
        else replace(card, fields={**card.fields, "border": Value(colours.get(key(card.type), NEUTRAL))})
        for card in cards
    ]
