"""Which column of a list holds each known field."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.cardlists.context import ListContext
from pnp.cardlists.own_columns import foreign_value, is_in_a_subfolder, is_picture_file
from pnp.cardlists.rows import CardRow, Listing, is_number
from pnp.cardlists.source import Source, in_yaml, setting
from pnp.cardlists.vocabulary import (
    LESS_USUAL,
    could_be_a_count,
    is_a_stat,
    loose_meaning,
    meanings_of,
    speaks_of_copies,
)
from pnp.model.deck import KNOWN_FIELDS, Value
from pnp.model.findings import Finding, error, note, warning
from pnp.model.guesses import ColumnUse, Guess
from pnp.model.names import excerpt, key, link_in, listed, looks_like_picture, suggest

#: Before a known field's name, marks a column of that name that is the designer's own.
OWN = "own."
_SMALL_WHOLE = re.compile(r"\d\d?(?:\.0+)?")
_LOOSE_COUNT = re.compile(r"(?:[x×] ?)?\d{1,3}(?:\.0+)?(?: ?[x×])?")
_MAIN = r"main|front|body|rules?|card|princip|haupt"
#: Beside a column of heroes, `Attack name` names something else than the card.
_PART_OF_A_CARD = r"ability|attack|skill|move|power|effect|action|weapon|latin|real|first|last"
#: The fields that are looked for under other headings than their usual ones.
_SOUGHT = ("name", "count", "text", "type", "art")
_SAMPLE = 50
_LONGEST_NAME = 80
_KINDS = {
    **dict.fromkeys(("art", "back"), "a picture"),
    "border": "a colour",
    "layout": "a layout",
    "size": "a card size",
    "shape": "a card shape",
    "orientation": "portrait or landscape",
    "draft": "yes or no",
}


class StatedColumns(NamedTuple):
    """What the manifest says of one file's columns."""

    #: The key of the column for each field, or `none`.
    columns: dict[str, str]
    #: The fields that it gives every card.
    defaults: set[str]
    #: The keys of the columns to leave out.
    skipped: set[str]


def stated_columns(listings: Sequence[Listing], source: Source) -> tuple[StatedColumns, list[Finding]]:
    columns, findings = {}, []
    labels = {name: label for listing in listings for name, label in listing.labels.items()}

    def column_of(heading: Value) -> str:
        name = key(heading.text)
        return name if name in labels or name == "none" else f"column_{name}"

    def unknown(heading: Value) -> Finding:
        message = f"{source.file.text} has no column '{heading.text}'"
        return error("unknown-column", heading.place, message, suggest(heading.text, labels.values()))

    for field, heading in source.columns.items():
        name = column_of(heading)
        if key(field.text) not in KNOWN_FIELDS and not key(field.text).startswith("back."):
            swapped = name in KNOWN_FIELDS or key(heading.text) in KNOWN_FIELDS
            turned = f"Turn it round: {heading.text}: {field.text}"
            remedy = turned if swapped else suggest(field.text, KNOWN_FIELDS)
            findings.append(error("unknown-key", field.place, f"'{field.text}' is not a known field", remedy))
        elif name in labels or name == "none":
            columns[key(field.text)] = name
        else:
            findings.append(unknown(heading))
    findings += (unknown(heading) for heading in source.skip_columns if column_of(heading) not in labels)
    defaults = set(map(key, source.defaults.entries)) if source.defaults else set()
    return StatedColumns(columns, defaults, set(map(column_of, source.skip_columns))), findings


def choose_columns(
    listing: Listing, listings: Sequence[Listing], stated: StatedColumns, context: ListContext
) -> tuple[dict[str, str], list[Finding]]:
    """Return the key of the column that holds each known field. `listings` are all those of its file."""
    layouts = tuple(dict.fromkeys(listing.column(stated.columns.get("layout", "layout"))))[:_SAMPLE]
    chooser = _Chooser(listings, context._replace(layouts=context.layouts + layouts))
    return chooser.choose(listing, stated), chooser.findings


def column_guesses(listing: Listing, chosen: dict[str, str], stated: StatedColumns) -> Iterator[Guess]:
    """Say which column holds each field that was looked for, or that some heading could stand for."""
    possible = {field for label in listing.labels.values() for field in meanings_of(label)}
    for field in dict.fromkeys((*KNOWN_FIELDS, *chosen)):
        if field in chosen or field in possible or field in _SOUGHT:
            heading = listing.labels[chosen[field]] if field in chosen else None
            is_stated = stated.columns.get(field) == chosen.get(field, "none")
            yield Guess(f"columns.{field}", heading, is_stated, {"columns": {field: heading or "none"}})
    if skipped := [label for name, label in listing.labels.items() if name in stated.skipped]:
        yield Guess("skip_columns", skipped, True, {"skip_columns": skipped})


class _Chooser:
    def __init__(self, listings: Sequence[Listing], context: ListContext) -> None:
        self.listings, self.context = listings, context
        self.findings: list[Finding] = []

    def choose(self, listing: Listing, stated: StatedColumns) -> dict[str, str]:
        chosen = {field: name for field, name in stated.columns.items() if name in listing.labels}

        def taken() -> set[str]:
            return {*chosen.values(), *stated.skipped}

        for field in KNOWN_FIELDS:
            is_open = field not in chosen and stated.columns.get(field) != "none"
            if is_open and (name := self._recognise(listing, field, taken())):
                chosen[field] = name
        for field in ("text", "type", "name", "art", "count"):
            if field not in (*chosen, *stated.columns, *stated.defaults):
                used = taken()
                free = [name for name in listing.labels if name not in used]
                if name := self._guess(listing, field, free, has_name="name" in chosen):
                    chosen[field] = name
        return chosen

    def _guess(self, listing: Listing, field: str, free: list[str], *, has_name: bool) -> str | None:
        if field == "count":
            self._hint_count(listing, free)
            return None
        if field == "art":
            return self._guess_art(listing, free)
        name = self._by_its_words(listing, field, free)
        if field != "name":
            # Short, different words in the first column are names, even under `Rule` or `Special ability`.
            is_title = name and not has_name and "text" not in name and name == likely_name(listing, free)
            return None if is_title else name
        if name and not (re.search(_PART_OF_A_CARD, name) and likely_name(listing, free)):
            return name
        return self._guess_name(listing, free)

    def _by_its_words(self, listing: Listing, field: str, free: list[str]) -> str | None:
        """Find the column under a heading such as `Main Text`, unless another has as good a claim."""
        names = [
            name
            for name in free
            if loose_meaning(listing.labels[name]) == field and _could_hold(field, listing.column(name))
        ]
        if len(names) > 1:
            main = [name for name in names if re.search(_MAIN, name)]
            names = main or (names[:1] if field == "name" else [])
        return names[0] if names and not self._has_another_use(field, names[0]) else None

    def _has_another_use(self, field: str, name: str) -> bool:
        """Whether the deck gets a field from elsewhere, or has a layout that shows the column by itself."""
        return field in self.context.inherited or self.context.layouts_mention(name)

    def _recognise(self, listing: Listing, field: str, taken: set[str]) -> str | None:
        ranks = {
            name: -1 if name == field else meanings[field]
            for name, label in listing.labels.items()
            if name not in taken and field in (meanings := meanings_of(label))
        }
        fitting = [name for name in sorted(ranks, key=ranks.__getitem__) if self._fits(listing, field, name)]
        usual = [name for name in fitting if ranks[name] < LESS_USUAL]
        fitting = usual or [name for name in fitting if self._may_be_less_usual(listing, field, name)]
        filled = [name for name in fitting if any(name in row.fields for row in listing.rows)]
        if field == "count" and len(filled) > 1:
            first, *others = (listing.labels[name] for name in filled)
            message = f"'{first}' and '{listed(others)}' could each be the number of copies"
            remedy = f"Rename one of them, or {setting(f'columns: {{count: {in_yaml(first)}}}')}."
            self.findings.append(error("ambiguous-column", listing.place, message, remedy))
        # An empty column gives way to a full one of a like meaning, except where it is named just so.
        return field if field in fitting and field != "count" else next(iter(filled or fitting), None)

    def _may_be_less_usual(self, listing: Listing, field: str, name: str) -> bool:
        if field == "count":
            return all(map(is_number, listing.column(name))) and not self.context.layouts_mention(name)
        return not self._has_another_use(field, name)

    def _fits(self, listing: Listing, field: str, name: str) -> bool:
        label = listing.labels[name]
        if len(meanings_of(label)) > 1:
            # Nombre is a name in Spanish and a count in French.
            return all(map(is_number, listing.column(name))) == (field == "count")
        if field in ("count", "text", "type", "pile") or (
            name == field and (field == "name" or not self.context.alone)
        ):
            return True
        values = [value for other in self.listings for value in other.column(name)]
        if field == "name":
            # A column of numbers under Card is more likely their ids.
            return not all(map(is_number, values)) or key(label) in ("title", "card_name") or not values
        if field in ("art", "back") and self.context.format > 1 and any(map(link_in, values)):
            return True
        foreign = foreign_value(field, values, self.context.project)
        if foreign is not None and field == "art" and self._names_stray_pictures(name, values):
            return True
        if foreign is not None and name == field:
            why = "is there twice" if field == "id" else f"is not {_KINDS[field]}"
            message = (
                f"the column '{label}' is printed as a value of your own, since '{excerpt(foreign)}' {why}"
            )
            remedy = f"If it is meant as the cards' {field}, correct that value."
            self.findings.append(note("own-column", listing.place, message, remedy))
        return foreign is None

    def _names_stray_pictures(self, name: str, values: list[str]) -> bool:
        found = (is_in_a_subfolder(value, self.context.project) for value in dict.fromkeys(values))
        if self.context.alone:
            return any(found)
        # Under a manifest a missing picture stops the build, which a guess must not do.
        return not self._has_another_use("art", name) and all(found)

    def _guess_name(self, listing: Listing, free: list[str]) -> str | None:
        if name := likely_name(listing, free):
            label = listing.labels[name]
            message = f"no column is called Name, so '{label}' names the cards"
            remedy = f"To choose, head a column Name, or {setting(f'columns: {{name: {in_yaml(label)}}}')}."
            self.findings.append(note("name-guessed", listing.place, message, remedy))
        return name

    def _guess_art(self, listing: Listing, free: list[str]) -> str | None:
        """With no layout of the designer's to show it, a picture is of more use than its file's name."""
        context = self.context
        for name in free:
            values = listing.column(name)
            # A list in the making has pictures for most cards, and TBD for the rest.
            if "back" in name or not values or sum(map(looks_like_picture, values)) < len(values) / 2:
                continue
            if context.alone:
                return name
            if context.layouts_mention(name):
                continue
            # Under a manifest a missing picture stops the build, which a guess must not do.
            is_plain = not context.has_own_layout and "art" not in context.inherited
            if is_plain and all(is_picture_file(value, context.project) for value in set(values)):
                return name
            if not context.has_own_layout or any(map(context.layouts_mention, ("art", "extras", "extends"))):
                label = listing.labels[name]
                message = f"the column '{label}' names pictures, but is not the cards' art"
                line = f"columns: {{art: {in_yaml(label)}}}"
                remedy = f"To show them, {setting(line)}. If they are not art, write art: none there."
                self.findings.append(warning("own-column", listing.place, message, remedy))
                break
        return None

    def _hint_count(self, listing: Listing, free: list[str]) -> None:
        """A cost looks just like a count, so none is ever guessed, and only a heading can suggest one."""
        clear = [listing.labels[n] for n in free if speaks_of_copies(listing.labels[n]) and listing.column(n)]
        clear += [
            listing.labels[n]
            for n in free
            if "count" in meanings_of(listing.labels[n]) and _has_digits(listing, n)
        ]
        small = [listing.labels[name] for name in free if _are_small_numbers(listing, name)]
        message = "there is no count column, so each card has one copy"
        if labels := clear or list(filter(could_be_a_count, small)):
            line = f"columns: {{count: {in_yaml(labels[0])}}}"
            remedy = f"If '{labels[0]}' is the number of copies, head it Count, or {setting(line)}."
            self.findings.append(
                (warning if clear else note)("no-count-column", listing.place, message, remedy)
            )
        elif not all(map(is_a_stat, small)):
            remedy = (
                "For more copies, add a column headed Count, or give that heading to the one that has them."
            )
            self.findings.append(note("no-count-column", listing.place, message, remedy))


def _has_digits(listing: Listing, name: str) -> bool:
    return any(re.search(r"\d", value) for value in listing.column(name))


def _could_hold(field: str, values: list[str]) -> bool:
    if all(is_number(value) or looks_like_picture(value) for value in values):
        return False
    return field != "name" or (max(map(len, values)) <= _LONGEST_NAME and len(set(values)) >= len(values) / 2)


def likely_name(listing: Listing, free: Sequence[str]) -> str | None:
    """Return the first column of words, if it is free and they are short and differ, as under `Spell`."""
    for name in listing.labels:
        values = listing.column(name)
        if name != "id" and not all(map(is_number, values)):
            distinct = len(set(values)) >= 0.8 * len(listing.rows)
            short = max(map(len, values)) <= 40 and not looks_like_picture(values[0])
            return name if name in free and distinct and short else None
    return None


class Renamed(NamedTuple):
    #: By their numbers.
    rows: dict[int, CardRow]
    columns: tuple[ColumnUse, ...]


def rename_columns(
    listing: Listing, chosen: dict[str, str], skipped: set[str]
) -> tuple[Renamed, list[Finding]]:
    """Return the rows with each known field under its own name, as well as under its heading."""
    findings = []
    keys: dict[str, list[str]] = {}
    labels: dict[str, str] = {}
    for name, label in listing.labels.items():
        known = [field for field, column in chosen.items() if column == name]
        if name in skipped and not known:
            continue
        if name in listing.unnamed and not known:
            sample = excerpt(", ".join(listing.column(name)[:3]))
            message = f"left out {label}, which has no heading and holds '{sample}'"
            findings.append(note("column-skipped", listing.place, message, "To use it, give it a heading."))
            continue
        own = OWN + name if name not in known and (name in KNOWN_FIELDS or name in chosen) else name
        keys[name] = list(dict.fromkeys([*known, own]))
        labels |= dict.fromkeys(known or [own], label)
    moves = [(name, keys.get(name, [])) for name in listing.labels if keys.get(name) != [name]]
    rows = {}
    for number, (place, fields, _, row_keys) in zip(listing.numbers, listing.rows, strict=True):
        moved = fields.copy()
        for name, _ in moves:
            moved.pop(name, None)
        for name, new_names in moves:
            for new in new_names if name in fields else ():
                moved[new] = fields[name]
        if moved:
            rows[number] = CardRow(place, moved, labels, row_keys)
    columns = tuple(
        ColumnUse(label, tuple(field for field in keys.get(name, ()) if field in labels))
        for name, label in listing.labels.items()
    )
    return Renamed(rows, columns), findings


def _are_small_numbers(listing: Listing, name: str) -> bool:
    values = listing.column(name)
    # Under Amount, a count may be large, written as x3, or left blank on most cards.
    is_named = could_be_a_count(listing.labels[name])
    pattern = _LOOSE_COUNT if is_named else _SMALL_WHOLE
    if not values or name in listing.unnamed or not all(map(pattern.fullmatch, values)):
        return False
    numbers = [int(float(value.strip("x× "))) for value in values]
    is_numbering = len(numbers) > 3 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return not is_numbering and (is_named or len(values) >= len(listing.rows) / 2)
