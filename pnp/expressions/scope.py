"""The names that an expression can see on one side of one card."""

from collections.abc import Callable, Container, Mapping
from typing import Protocol

from pnp.expressions.catalogue import Rows
from pnp.expressions.values import Result, TableRow, result_of, truth_of
from pnp.model import limits
from pnp.model.deck import Fields
from pnp.model.findings import NOWHERE, Finding, Invalid, too_large, warning
from pnp.model.names import suggest
from pnp.model.translation import Phrase

Expression = Callable[["Scope"], Result]


class DeckFacts(Protocol):
    """All that an expression can learn beyond its own side of its own card. See `Catalogue`."""

    def labels(self, of_back: bool, /) -> Mapping[str, str]: ...

    def table(self, name: str, /) -> Rows: ...

    def matching(self, table: str, column: str, wanted: str | float, /) -> tuple[TableRow, ...]: ...

    def matching_left_out(self, table: str, column: str, wanted: str | float, /) -> tuple[TableRow, ...]: ...

    def has_table(self, name: str, /) -> bool: ...

    def has_icon(self, name: str, /) -> bool: ...

    def phrase(self, context: str, text: str, /) -> Phrase | None: ...


class Scope:
    """`known` has every field's name, blank or not. `groups` look up what follows `front.` and the like."""

    def __init__(
        self,
        deck: DeckFacts,
        fields: Fields,
        known: Container[str],
        lets: Mapping[str, Expression],
        groups: Mapping[str, Callable[[str], Result]],
        format: int = 1,
    ) -> None:
        self.deck, self.fields, self.known, self.groups = deck, fields, known, groups
        #: The deck's, which says what markup its values have.
        self.format = format
        self._lets = dict(lets)
        self._settled: dict[str, tuple[Result, list[str]]] = {}
        #: The variables of the loops that are under way.
        self.variables: dict[str, Result] = {}
        #: The fields read since this was last cleared, so that a fault can be traced to its value.
        self.read: list[str] = []
        #: The fields that have gone into an element, and not merely into a `when`.
        self.used: set[str] = set()
        #: Those of them that an element prints, as against those that colour or place it.
        self.printed: set[str] = set()
        #: What is doubtful in the expression being worked out. Whoever knows its place takes these.
        self.warnings: list[Finding] = []
        self._steps = 0

    def get(self, name: str) -> Result:
        """`name` is a `key`."""
        if name in self.variables:
            return self.variables[name]
        if name in self._lets:
            # While it is worked out, its own name means the field that it hides. It is worked out
            # only once, so it must not see the loop in which it happens to be used first.
            expression, start = self._lets.pop(name), len(self.read)
            variables, self.variables = self.variables, {}
            try:
                self._settled[name] = expression(self), self.read[start:]
            except Invalid:
                self._lets[name] = expression
                raise
            finally:
                self.variables = variables
        if name in self._settled:
            result, read = self._settled[name]
            self.read += read[:4]
            return result
        return self.field(name)

    def defines(self, name: str) -> bool:
        return name in self.variables or name in self._lets or name in self._settled

    def field(self, name: str) -> Result:
        if value := self.fields.get(name):
            self.read.append(name)
            return result_of(value)
        if name in self.known:
            return ""
        is_back = "front" in self.groups
        labels = self.deck.labels(is_back)
        remedy = suggest(name, [*labels.values(), *(n for n in self.fields if n not in labels), *self._lets])
        if name in ("item", "loop"):
            remedy = f"'{name}' is known only within a repeat, and not under let:."
        elif is_back and name in self.deck.labels(False):
            remedy = f"A back sees its face's fields only as front.{name}."
        raise Invalid(f"no card has a field called '{name}'", remedy, "unknown-field")

    def main_field(self) -> str:
        """Return the longest of the fields just read, of those that the designer wrote, if any."""
        if len(self.read) == 1:
            return self.read[0] if self.fields[self.read[0]].is_written else ""
        written = [name for name in self.read if self.fields[name].is_written]
        return max(written, key=lambda name: len(self.fields[name].text), default="")

    def is_true(self, result: Result) -> bool:
        """Test a condition. A cell's 0 is meant to be true, but one that was calculated seldom is."""
        if type(result) is float and result == 0:
            message = "a condition works out as 0, which counts as true here, as every number does"
            remedy = "Say what you mean: `i is odd` for `i % 2`, or a comparison such as `cost - 1 > 0`."
            self.warnings.append(warning("zero-is-true", NOWHERE, message, remedy))
        return truth_of(result)

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.TEMPLATE_STEPS:
            raise too_large(
                "the layout takes too many steps for one card", limits.TEMPLATE_STEPS, "Repeat less."
            )
