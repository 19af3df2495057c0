"""Rows that are not cards: totals, and rows that were only numbered or filled down."""

import re
from collections.abc import Sequence

from pnp.manifest.records import Record, is_number
from pnp.model.findings import Finding, note, warning
from pnp.model.names import excerpt, listed

_TOTAL = re.compile(
    r"\W*(?:(?:grand|sub|sous|deck|cards?)[ -]?)?(?:totals?|totaux|totale|totaal|sum|summe|somme|suma|gesamt"
    r"|insgesamt|gesamtsumme|gesamtergebnis|итого|合計|合计)"
    r"(?:\W+(?:of|number|cards?|copies|count|qty|rows?|in|deck|général|general|de|des|cartes|cartas|karten|\d+))*\W*",
    re.IGNORECASE,
)
_STATISTIC = re.compile(r"(?:average|avg|mean|median|min|max|count|moyenne|durchschnitt|promedio)\W*", re.I)
_NO_WORD = re.compile(r"FALSE|[-=]|#[A-Z/0]+[!?]|#N/A")
_FACE = ("name", "text", "art", "type")
#: How near the end a totals row that does not add up may be.
_FOOT = 5
#: How many rows are tried as totals, since each try adds up the whole list.
_TRIES = 50


def only_cards(records: list[Record], findings: list[Finding]) -> list[Record]:
    """Leave out the rows that are not cards, and say which."""
    has_faces = any("name" in fields or "text" in fields for _, fields, _ in records)
    cards: list[Record] = []
    faceless: list[Record] = []
    section = tries = 0
    below_total = False
    for index, record in enumerate(records):
        fields = record.fields
        words = _words(record)
        labelled = len(words) == 1 and bool(_TOTAL.fullmatch(words[0]))
        bare = not words and has_faces and not any(name in fields for name in _FACE)
        tries += labelled or bare
        is_tried = (labelled or bare) and (tries <= _TRIES or len(records) - index <= _FOOT)
        if is_tried and (_adds_up(record, cards[section:]) or _adds_up(record, cards)):
            findings.append(note("row-skipped", record.place, f"left out the totals row: {_quoted(record)}"))
        elif labelled and len(records) - index <= _FOOT and _has_figures(record) and cards:
            message = f"left out what looks like a totals row, though it does not add up: {_quoted(record)}"
            remedy = "If it is a card, move it higher, or fill in its text or type. If not, delete it."
            findings.append(warning("row-skipped", record.place, message, remedy))
        elif below_total and len(words) == 1 and _STATISTIC.fullmatch(words[0]):
            findings.append(note("row-skipped", record.place, f"left out the summary row: {_quoted(record)}"))
        elif bare:
            faceless.append(record)
        else:
            cards.append(record)
            below_total = False
            continue
        section, below_total = len(cards), True
    if faceless:
        rows = listed(str(record.place.line) for record in faceless)
        message = f"left out rows that hold numbers but no name, text or art: {rows}"
        remedy = "If one is a card, give it a name or a type."
        findings.append(warning("row-skipped", faceless[0].place, message, remedy))
    findings += _lone_cells(cards)
    return cards


def _lone_cells(cards: list[Record]) -> list[Finding]:
    """Point out captions and footnotes. They stay cards, since a card may well have only a name."""
    lone = [card for card in cards if len(card.fields) <= 2 and _cells(card) == 1]
    if not lone or sum(_cells(card) >= 3 for card in cards) < 0.6 * len(cards):
        return []
    quoted = listed(f"{_quoted(card)} (row {card.place.line})" for card in lone)
    message = f"read as cards, though each has only one cell: {quoted}"
    remedy = "If one is a caption or a remark, delete it or give it a count of 0. If it is a card, give it 1."
    return [warning("lone-cell", lone[0].place, message, remedy)]


def _cells(record: Record) -> int:
    """Count a row's cells. One that is under both its heading and a known field's name is one object."""
    return len(set(map(id, record.fields.values())))


def _words(record: Record) -> list[str]:
    """Return a row's first two different values, other than numbers, empty tick boxes and errors."""
    words: list[str] = []
    for value in record.fields.values():
        text = value.text
        if text not in words and not _NO_WORD.fullmatch(text) and not is_number(text):
            words.append(text)
            if len(words) > 1:
                break
    return words


def _has_figures(record: Record) -> bool:
    return any(re.search(r"\d", value.text) for value in record.fields.values())


def _adds_up(record: Record, above: Sequence[Record]) -> bool:
    for name, value in record.fields.items():
        # A blank count is one copy to pnp, and nothing to a spreadsheet's sum.
        parts = [_number(other.fields[name].text) for other in above if name in other.fields]
        sums = (sum(parts), sum(parts) + len(above) - len(parts)) if name == "count" else (sum(parts),)
        if len(above) > 1 and (stated := _number(value.text)) and any(abs(stated - s) < 0.01 for s in sums):
            return True
    return False


def _number(text: str) -> float:
    return float(text.replace(",", ".")) if re.fullmatch(r"-?\d{1,12}(?:[.,]\d+)?", text) else 0


def _quoted(record: Record) -> str:
    return f"'{excerpt(', '.join(dict.fromkeys(value.text for value in record.fields.values())))}'"
