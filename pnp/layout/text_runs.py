"""Text that runs on from a card's face to its back, or to further cards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.findings import Finding, Place, error
from pnp.text.markup import Spans
from pnp.text.paragraph import Paragraph


class Rest(NamedTuple):
    """What a side had no room for."""

    paragraph: Paragraph
    #: The size of type, and the element, that it began with.
    size: float
    place: Place


@dataclass(slots=True, eq=False, repr=False)
class TextRun:
    """What one side takes up and leaves over. Any element that shows the same value goes on with it."""

    page: int = 1
    #: `back` or `card`, once a text has run on.
    goes_to: str = ""
    #: Each text that an earlier side began, with None if it has ended.
    _brought: dict[Spans, Rest | None] = field(default_factory=dict)
    _shown: set[Spans] = field(default_factory=set)
    _left: dict[Spans, Rest] = field(default_factory=dict)

    def may_take(self, run_on: str) -> bool:
        """Say whether a text can run on from this side. A card has one back, and its texts all go one way."""
        return run_on != "none" and self.goes_to in ("", run_on) and not (run_on == "back" and self.page > 1)

    def carry(self, value: Spans, rest: Rest, run_on: str) -> None:
        self._left[value], self.goes_to = rest, run_on

    def take_up(self, value: Spans) -> Paragraph | None:
        """Return what is left of a text, which is empty if it has ended; or None if it begins here."""
        self._shown.add(value)
        if value not in self._brought:
            return None
        return rest.paragraph if (rest := self._brought[value]) else Paragraph([], "")

    def size_so_far(self, value: Spans) -> float | None:
        return rest.size if (rest := self._brought.get(value)) else None

    def afresh(self) -> "TextRun":
        """Return the run for another drawing of the same side."""
        return TextRun(self.page, self.goes_to if self.page > 1 else "", self._brought)

    def next_page(self) -> "TextRun":
        return TextRun(
            self.page + 1, self.goes_to, dict.fromkeys((*self._brought, *self._shown)) | self._left
        )

    @property
    def goes_on(self) -> bool:
        return bool(self._left) and not self.losses()

    def losses(self) -> list[Finding]:
        message = "the text runs on to a side where the layout leaves it out"
        remedy = "Shorten it, or show the same value with run_on on every side."
        places = [rest.place for value, rest in self._brought.items() if rest and value not in self._shown]
        return [error("text-overflow", place, message, remedy) for place in places]
