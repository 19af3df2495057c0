"""Rows that are not cards: totals, and rows that were only numbered or filled down."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.cardlists.row_checks import check_rows_are_cards
from pnp.cardlists.row_numbers import written
from pnp.cardlists.rows import CardRow, is_number
from pnp.cardlists.source import RowGuesses, setting
from pnp.cardlists.stated_rows import to_keep
from pnp.model.deck import BLANK
from pnp.model.findings import Finding, note, warning
from pnp.model.guesses import LeftOutRow

_TOTAL = (
    r"(?i)\W*(?:(?:grand|sub|sous|deck|cards?)[ -]?)?(?:totals?|totaux|totale|totaal|sum|summe|somme|suma"
    r"|gesamt|insgesamt|gesamtsumme|gesamtergebnis|итого|всего|razem|celkem|összesen"
    r"|totalt|yhteensä|toplam|合計|合计|总计|합계)"
    r"(?:\W+(?:of|number|cards?|copies|count|qty|rows?|in|deck|général|general|de|des|cartes|cartas|karten|\d+))*\W*"
)
#: Labels that a card may as well have for its name.
_ONE_WORD = r"(?i)totale?|sum|summe|somme|suma|razem"
_STATISTIC = r"(?i)(?:average|avg|mean|median|min|max|count|moyenne|durchschnitt|promedio)\W*"
_NO_WORD = re.compile(r"FALSE|[-=]|#[A-Z/0]+[!?]|#N/A")
_FACE = ("name", "text", "art", "type")
#: How near the end a totals row that does not add up may be.
_FOOT = 5
#: How many rows are tried as totals, since each try adds up the whole list.
_TRIES = 50
#: How many types a subtotal may be named after.
_TYPES = 200
#: Up to this, a card's own number is often the sum of a few others by chance.
_CHANCE = 4

_Verdict = Literal["card", "doubtful card", "total", "doubtful total"]


class SortedRows(NamedTuple):
    cards: list[CardRow]
    left_out: list[LeftOutRow]


def only_cards(
    rows: dict[int, CardRow], kept: set[int], guesses: RowGuesses
) -> tuple[SortedRows, list[Finding]]:
    """Leave out the rows that are not cards, and say which. Rows go by their numbers; `kept` are cards."""
    findings = []
    has_faces = any("name" in row.fields or "text" in row.fields for row in rows.values())
    totals = _Totals(list(rows.values()))
    cards: dict[int, CardRow] = {}
    left_out = []
    for index, (number, row) in enumerate(rows.items()):
        words = _words(row)
        is_bare = not words and has_faces and not any(name in row.fields for name in _FACE)
        verdict = totals.judge(index, words, is_bare) if guesses.totals and number not in kept else "card"
        if verdict != "card":
            findings.append(_report(verdict, number, row))
        if verdict in ("total", "doubtful total"):
            left_out.append(LeftOutRow(number, "totals", row.summary))
            totals.end_section(is_sure=verdict == "total")
        elif is_bare and guesses.nameless and number not in kept:
            left_out.append(LeftOutRow(number, "nameless", row.summary))
            totals.end_section(is_sure=False)
        else:
            cards[number] = row
            totals.add_card(row)
    if nameless := [row.row for row in left_out if row.reason == "nameless"]:
        message = f"left out rows that hold numbers but no name, text or art: {written(nameless)}"
        remedy = f"If one is a card, give it a name or a type, or {setting('guess_rows: {nameless: false}')}."
        findings.append(warning("row-skipped", rows[nameless[0]].place, message, remedy))
    findings += check_rows_are_cards(cards, kept)
    return SortedRows(list(cards.values()), left_out), findings


def _report(verdict: _Verdict, number: int, row: CardRow) -> Finding:
    if verdict == "total":
        return note("row-skipped", row.place, f"left out the totals row: '{row.summary}'")
    if verdict == "doubtful total":
        message = f"left out what looks like a totals row, though it may be a card: '{row.summary}'"
        remedy = f"If it is a card, fill in its text or type, or {to_keep([number])}. If not, delete it."
        return warning("row-skipped", row.place, message, remedy)
    message = f"read as a card, though it may be a totals row: '{row.summary}'"
    remedy = f"If it is a total, delete it. If it is a card, {setting('guess_rows: {totals: false}')}."
    return warning("doubtful-row", row.place, message, remedy)


class _Totals:
    """Goes down a list, and judges each row by the cards above it."""

    def __init__(self, rows: list[CardRow]) -> None:
        self.rows = rows
        self.cards: list[CardRow] = []
        self.types: set[str] = set()
        #: Where the cards start that no subtotal has covered.
        self.section = 0
        #: Whether the row that ended the last section was surely a total.
        self.is_sure = False
        self.tries = 0
        #: Below this row there are only totals, averages and remarks.
        self.last_card = next((i for i in reversed(range(len(rows))) if _is_surely_a_card(rows[i])), -1)

    def add_card(self, row: CardRow) -> None:
        self.cards.append(row)
        if "type" in row.fields and len(self.types) < _TYPES:
            self.types.add(row.fields["type"].text.casefold())

    def end_section(self, *, is_sure: bool) -> None:
        self.section, self.is_sure = len(self.cards), is_sure

    def judge(self, index: int, words: list[str], is_bare: bool) -> _Verdict:
        row, at_foot = self.rows[index], index > self.last_card
        if not is_bare and not _is_label(words, self.types):
            is_below_total = index > 0 and self.section == len(self.cards)
            if is_below_total and len(words) == 1 and re.fullmatch(_STATISTIC, words[0]):
                return "total" if at_foot and self.is_sure else "doubtful total"
            return "card"
        self.tries += 1
        near_the_end = len(self.rows) - index <= _FOOT
        if self.tries > _TRIES and not near_the_end:
            return "card" if is_bare else "doubtful card"
        # A total may also stand first, where it stays in view.
        runs = [self.cards[self.section :], self.cards] if self.cards or is_bare else [self.rows[index + 1 :]]
        figures = max(
            (_figures(row, run) for run in runs), key=lambda each: ("count" in each.sums, len(each.sums))
        )
        if len(words) == 1 and re.fullmatch(_ONE_WORD, words[0]):
            return self._judge_name(index, words[0], figures)
        if figures.sums:
            return "total" if "count" in figures.sums or not figures.unexplained else "doubtful total"
        if is_bare or not _has_figures(row) or len(words) > 1:
            return "card"
        return "doubtful total" if near_the_end and self.cards else "doubtful card"

    def _judge_name(self, index: int, word: str, figures: "_Figures") -> _Verdict:
        """Judge a row that says only Sum or Total, which a card may be called."""
        row, at_foot = self.rows[index], index > self.last_card
        most_copies = max((_count(card) for card in self.cards or self.rows[index + 1 :]), default=1)
        has_usual_count = 0 < _count(row) <= most_copies and "count" not in figures.sums
        if has_usual_count or not (figures.sums or at_foot):
            return "doubtful card" if figures.sums or at_foot or _count(row) > most_copies else "card"
        if not figures.sums:
            return "doubtful total" if self.cards and _has_figures(row) else "card"
        # Where each part of a list ends with the same word, it is no card's name.
        is_repeated = sum(other.fields.get("name", BLANK).text == word for other in self.rows) > 1
        is_amid_cards = bool(self.cards) and not at_foot and not is_repeated
        lacks_a_count = most_copies > 0 and not _count(row)
        if is_amid_cards and "count" not in figures.sums and len(figures.sums) < 2 and not lacks_a_count:
            return "doubtful card"
        is_large = max(figures.sums.values()) > _CHANCE and word.casefold().startswith("total")
        is_sure = is_large or len(figures.sums) + figures.means > 1
        return "total" if is_sure and not figures.unexplained and not is_amid_cards else "doubtful total"


def _is_surely_a_card(row: CardRow) -> bool:
    words = _words(row)
    is_figure = len(words) == 1 and (re.search(_TOTAL, words[0]) or re.fullmatch(_STATISTIC, words[0]))
    return bool(words) and not is_figure and len({value.address for value in row.fields.values()}) > 1


def _is_label(words: list[str], types: set[str]) -> bool:
    """Whether a row says Total and no more than what of, as in `Beast total` or `Total, all`."""
    label = " ".join(words)
    if len(words) > 2 or len(label) > 80 or not re.search(_TOTAL, label):
        return False
    if len(words) == 1 and re.fullmatch(_TOTAL, label):
        return True
    label = label.casefold()
    for kind in (*(kind for kind in types if kind in label), "all"):
        label = re.sub(rf"\b{re.escape(kind)}(?:e?s)?\b", "", label)
    return bool(re.fullmatch(_TOTAL, label))


def _words(row: CardRow) -> list[str]:
    """Return a row's first three different values, other than numbers, empty tick boxes and errors."""
    words: list[str] = []
    for value in row.fields.values():
        text = value.text
        if text not in words and not _NO_WORD.fullmatch(text) and not is_number(text):
            words.append(text)
            if len(words) > 2:
                break
    return words


def _has_figures(row: CardRow) -> bool:
    return any(re.search(r"\d", value.text) for value in row.fields.values())


class _Figures(NamedTuple):
    """What a row's numbers are to those of some other rows."""

    #: By their fields.
    sums: dict[str, float]
    means: int
    unexplained: int


def _figures(row: CardRow, others: Sequence[CardRow]) -> _Figures:
    sums: dict[str, float] = {}
    means = unexplained = 0
    # A cell may stand under both its heading and a known field's name, which comes first.
    cells = {value.address: name for name, value in reversed(row.fields.items())}
    for name in cells.values():
        if not (stated := _number(row.fields[name].text)):
            continue
        parts = [_number(other.fields[name].text) for other in others if name in other.fields]
        # A blank count is one copy to pnp, and nothing to a spreadsheet's sum.
        totals = (sum(parts), sum(parts) + len(others) - len(parts)) if name == "count" else (sum(parts),)
        if len(others) > 1 and any(abs(stated - total) < 0.01 for total in totals):
            sums[name] = stated
        elif parts and not stated.is_integer() and abs(stated - sum(parts) / len(parts)) < 0.06:
            means += 1
        else:
            unexplained += 1
    return _Figures(sums, means, unexplained)


def _count(row: CardRow) -> float:
    return _number(row.fields["count"].text) if "count" in row.fields else 0


def _number(text: str) -> float:
    return float(text.replace(",", ".")) if re.fullmatch(r"-?\d{1,12}(?:[.,]\d+)?", text) else 0.0
