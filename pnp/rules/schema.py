"""What a rules file may hold."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pnp.model.deck import BLANK, Value
from pnp.model.findings import Place
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.project.schema import Format


@dataclass(frozen=True)
class Range:
    """Any number from `min` to `max`."""

    min: Annotated[int, "The fewest"] = 0
    max: Annotated[int | None, "The most"] = None

    @staticmethod
    def of(amount: "int | Range") -> "Range":
        return Range(amount, amount) if isinstance(amount, int) else amount

    def __contains__(self, number: int) -> bool:
        return self.min <= number and (self.max is None or number <= self.max)

    def __str__(self) -> str:
        return self.described(ENGLISH)

    def described(self, words: OwnWords) -> str:
        if self.max is None:
            return words.say("at least {least}", least=self.min)
        if self.min == self.max:
            return str(self.min)
        return words.say("{least} to {most}" if self.min else "at most {most}", least=self.min, most=self.max)


#: `all`, then the number of cards with each value of any field.
Totals = dict[Value, int | dict[Value, int | Range]]
#: Fields or columns, each with one or more values.
Cells = dict[Value, tuple[Value, ...]]


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of set-up: a move or a deal."""

    place: Place
    move: Annotated[Cells | Literal["all"] | None, "Which cards to move, by any of their fields"] = None
    count: Annotated[int | None, "Move only this many"] = None
    per_player: Annotated[int | None, "Move only this many for each player"] = None
    deal: Annotated[int | None, "How many cards each player gets"] = None
    from_: Annotated[Value, "The pile that they come from, if not the box"] = BLANK
    to: Annotated[Value, "The pile that they go to; a deal goes to the hand unless this is given"] = BLANK
    face_up: Annotated[bool, "Whether that pile lies face up"] = False


@dataclass(frozen=True, kw_only=True)
class ColumnRule:
    """What one column of a table holds."""

    type: Annotated[tuple[Value, ...], "Its cells name cards of this type"] = ()
    covers: Annotated[
        Literal["all", "once"] | None, "Every card of the type is in it: at least once, or exactly once"
    ] = None
    optional: Annotated[bool, "Whether a cell may be blank"] = False
    settings: Annotated[tuple[Value, ...], "The engine's setting that each row's number stands for"] = ()


@dataclass(frozen=True, kw_only=True)
class TableRule:
    """What one of the manifest's tables holds."""

    columns: Annotated[dict[Value, ColumnRule], "What each column holds"] = field(default_factory=dict)
    agrees_with: Annotated[tuple[Value, ...], "Tables that pair the same cards"] = ()
    rows: Annotated[list[Cells], "Rows that the rulebook states, each found by its first cell"] = field(
        default_factory=list
    )


@dataclass(frozen=True, kw_only=True)
class EngineRule:
    """A playable engine, and its numbers."""

    name: Annotated[Value, "The name of an installed engine"]
    settings: Annotated[dict[Value, Value], "The engine's numbers"] = field(default_factory=dict)
    quoted: Annotated[Cells, "For each setting, the cards whose text gives its number"] = field(
        default_factory=dict
    )


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a game's rulebook says about its cards."""

    place: Place
    format: Format = 1
    players: Annotated[int | Range | None, "How many can play"] = None
    totals: Annotated[Totals, "How many cards: `all`, then by any field"] = field(default_factory=dict)
    components: Annotated[
        Totals, "How many tokens, dice and the like: a number, or `all` and each by name"
    ] = field(default_factory=dict)
    types: Annotated[Cells, "The cards of each type"] = field(default_factory=dict)
    borders: Annotated[dict[Value, Value], "The border colour of each type or card, in words"] = field(
        default_factory=dict
    )
    setup: Annotated[tuple[Step, ...], "Steps that are carried out for each number of players"] = ()
    tables: Annotated[dict[Value, TableRule], "What the manifest's tables hold"] = field(default_factory=dict)
    engine: Annotated[EngineRule | None, "The engine that pnp playtest uses"] = None

    @property
    def player_counts(self) -> range:
        """Every number of players. With no `max`, only the fewest is known."""
        if self.players is None:
            return range(0)
        players = Range.of(self.players)
        fewest = max(players.min, 1)
        return range(fewest, (fewest if players.max is None else players.max) + 1)
