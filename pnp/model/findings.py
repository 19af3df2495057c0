"""Problems with a designer's files: where they are, what they are, and what to do."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from dataclasses import field as attribute
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """A line of a file, or a row of a workbook's sheet, counted from 1. Line 0 means the whole file."""

    file: str
    line: int = 0
    sheet: str = ""

    def __str__(self) -> str:
        sheet = f"[{self.sheet}]" if self.sheet else ""
        return f"{self.file}{sheet}:{self.line}" if self.line else f"{self.file}{sheet}"


NOWHERE = Place("")
#: Stands for the card's name in a finding about a back that cards inherit.
SHARED_BACK = "the back"
#: The `cause` of a finding about how pnp is installed, which concerns no card.
THIS_COMPUTER = "this computer"


@dataclass(frozen=True, slots=True)
class Finding:
    """One problem. Findings that share a code and a `cause` are one fault, seen on several cards."""

    code: str
    severity: Severity
    message: str
    place: Place
    remedy: str = ""
    card: str | None = None
    cause: str = ""
    #: The ids of the cards that it concerns.
    card_ids: tuple[str, ...] = ()
    #: The field whose value it concerns, while that is yet to be looked up: see `deck.placed_at_field`.
    field: str = ""
    #: That field once it has been, as a card's list calls it. A place alone does not tell the column.
    cell: str = attribute(default="", compare=False)

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int | None:
        return self.place.line or None

    def __str__(self) -> str:
        where = f"{self.place}: " if self.file else ""
        card = f"{self.card}: " if self.card else ""
        remedy = "".join(f"\n  {line}" for line in self.remedy.splitlines())
        return f"{where}{self.severity}[{self.code}] {card}{self.message}{remedy}"


def error(code: str, place: Place, message: str, remedy: str = "", cause: str = "") -> Finding:
    return Finding(code, "error", message, place, remedy, cause=cause)


def warning(code: str, place: Place, message: str, remedy: str = "", cause: str = "") -> Finding:
    return Finding(code, "warning", message, place, remedy, cause=cause)


def note(code: str, place: Place, message: str, remedy: str = "", cause: str = "") -> Finding:
    return Finding(code, "note", message, place, remedy, cause=cause)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


class DeckError(Exception):
    """The work cannot go on, for the reasons in `findings`."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


@contextmanager
def with_earlier_findings(findings: Iterable[Finding]) -> Iterator[None]:
    """If the block raises `DeckError`, report with it what had been found by then."""
    try:
        yield
    except DeckError as problem:
        raise DeckError(*findings, *problem.findings) from None


class Invalid(ValueError):
    """A value is wrong. Whoever knows where it was written makes the finding, with `at`."""

    def __init__(self, message: str, remedy: str = "", code: str = "bad-value") -> None:
        super().__init__(message, remedy, code)
        self.message, self.remedy, self.code = message, remedy, code

    def __str__(self) -> str:
        return f"{self.message}. {self.remedy}" if self.remedy else self.message

    def at(self, place: Place) -> Finding:
        return error(self.code, place, self.message, self.remedy, cause=self.message)


def too_large(what: str, limit: int, remedy: str) -> Invalid:
    """Refuse an input that is past one of `limits`."""
    return Invalid(f"{what}: the limit is {limit:,}", remedy, "limit-exceeded")
