"""What a table says, before it is set."""

from dataclasses import dataclass
from functools import cached_property

from pnp.text.markup import Spans


@dataclass(frozen=True)
class Section:
    """One table's worth of cells."""

    headings: tuple[Spans, ...]
    rows: tuple[tuple[Spans, ...], ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """A long table is looked up for each of its parts."""
        return hash((self.headings, self.rows))

    @cached_property
    def has_blank_column(self) -> bool:
        """Whether it is there to be written in, as a score pad is."""
        return any(self.blank_columns)

    @cached_property
    def blank_columns(self) -> tuple[bool, ...]:
        return tuple(not any(column) for column in zip(*self.rows, strict=True))

    def with_blanks(self, rows: int, headings: tuple[Spans, ...]) -> "Section":
        """Return it with more rows to write in, and a column to write in under each of `headings`."""
        every = (*self.headings, *headings)
        widened = tuple(row + ((),) * len(headings) for row in self.rows)
        return Section(every, widened + (((),) * len(every),) * rows)
