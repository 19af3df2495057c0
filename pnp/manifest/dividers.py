"""Dividers: `by:` gives a row for each value of a field, and each divider is cut to the cards with a tab."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pnp.cardlists.rows import CardRow
from pnp.expressions.values import as_number
from pnp.manifest.made_parts import as_oriented, read_field, refuse
from pnp.model.deck import BLANK, KNOWN_FIELDS, Card, Deck, Value
from pnp.model.findings import DeckError, Invalid, error
from pnp.model.geometry import Size
from pnp.model.names import excerpt, key, suggest
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.model.stock import TAB_HEIGHT, Stock, StockShape, tab_places
from pnp.model.units import MM

#: So many of its cards are named on a divider.
_NAMED = 12
_LEAST_SIDE = 25 * MM
_TABS: dict[str, StockShape] = {
    "left": "tab-left",
    "centre": "tab-centre",
    "center": "tab-centre",
    "right": "tab-right",
    "full": "square",
}


#: Works out any expressions in a value, given the label of one field and its value.
Fill = Callable[[Value, str, Value], Value]


def field_called(name: str, labels: Mapping[str, str]) -> str:
    return next((field for field, label in labels.items() if key(label) == key(name)), key(name))


def rows_by(entry: CardRow, cards: Sequence[Card], labels: Mapping[str, str], fill: Fill) -> list[CardRow]:
    """Return a row for each value: numbers in order, others as the cards come. Raises `DeckError`."""
    by = entry.fields["by"]
    field = field_called(by.text, labels)
    groups: dict[str, tuple[Value, list[Card]]] = {}
    for card in (card for card in cards if card.count):
        value = card.fields.get(field, BLANK)
        for member in value.members if field == "name" else value.names:
            name = Value(member.strip(), by.place, is_format_1=value.is_format_1)
            groups.setdefault(key(member) or member, (name, []))[1].append(card)
    if not groups:
        known = {labels.get(name, name) for card in cards for name in card.fields}
        remedy = suggest(by.text, sorted(known or KNOWN_FIELDS))
        raise DeckError(error("unknown-field", by.place, f"no card has a field '{excerpt(by.text)}'", remedy))
    own = {name: value for name, value in entry.fields.items() if name != "by"}
    in_order = list(groups.values())
    if all(as_number(title.text) is not None for title, _ in in_order):
        in_order.sort(key=lambda group: as_number(group[0].text) or 0)
    rows = []
    for title, its_cards in in_order:
        filled = {name: fill(value, by.text, title) for name, value in own.items()}
        fields = {"name": title, **_about(its_cards)}
        fields |= {name: value for name, value in filled.items() if value.text.strip()}
        rows.append(CardRow(entry.place, fields, _labels(fields, entry)))
    return rows


def _labels(fields: Mapping[str, Value], entry: CardRow) -> dict[str, str]:
    return {name: entry.labels.get(name, name) for name in fields}


def _about(cards: Sequence[Card]) -> dict[str, Value]:
    """Return the commonest border among some cards, and a list of them as `text`."""
    copies: Counter[str] = Counter()
    for card in cards:
        copies[excerpt(card.name, 30) if card.name.replace(" ", "").isalnum() else card.name] += card.count
    lines = [f"{count} × {name}" for name, count in copies.items() if name][:_NAMED]
    total = sum(copies.values())
    heading = _heading(total, ENGLISH)
    [(border, _)] = Counter(card.get("border") for card in cards).most_common(1)
    text = "\n".join([heading, *lines] if len(copies) <= _NAMED else [heading])
    is_format_1 = any(card.value("name").is_format_1 for card in cards)
    return {"border": Value(border), "text": Value(text, is_format_1=is_format_1)}


def _heading(total: int, words: OwnWords) -> str:
    return f"**{words.say('{n} card|{n} cards', n=total)}**"


def with_headings_in_its_language(deck: Deck) -> Deck:
    """Dividers are made before it is known what language the deck is shown in, and so in English."""

    def reworded(card: Card) -> Card:
        text = card.value("text")
        if card.role != "divider" or text.is_written or not text.text:
            return card
        heading, joint, names = text.text.partition("\n")
        heading = _heading(int("".join(filter(str.isdigit, heading))), deck.own_words)
        return replace(card, fields={**card.fields, "text": text._replace(text=heading + joint + names)})

    has_work = deck.language and deck.of_kind("divider")
    return replace(deck, components=tuple(map(reworded, deck.components))) if has_work else deck


def with_tab(divider: Card, index: int, cards: Sequence[Card]) -> Card:
    """Cut the divider of this index to its `size`, or else the cards'. Raises `DeckError`."""
    sizes = Counter(card.stock.size for card in cards if card.count).most_common(1)
    size = sizes[0][0] if sizes and "size" not in divider.fields else divider.stock.size
    if "shape" in divider.fields:
        raise refuse(divider, "shape", "a divider's shape follows from its tab", "Write tab: in its place.")
    if min(size) < _LEAST_SIDE:
        raise refuse(
            divider, "size", "this divider is too small for a tab", "Give it a size of 25mm or more."
        )
    divider = as_oriented(divider, size)
    size = divider.stock.size
    places = tab_places(size.width)
    shape = read_field(divider, "tab", _parse_tab, places[index % len(places)])
    return replace(divider, stock=Stock(Size(size.width, size.height + TAB_HEIGHT), shape))


def _parse_tab(text: str) -> StockShape:
    if key(text) not in _TABS:
        raise Invalid(f"'{excerpt(text)}' is no place for a tab", "Write left, centre, right or full.")
    return _TABS[key(text)]
