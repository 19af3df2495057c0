"""Which version of a deck is wanted: an edition, a language, or only some of its cards."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.model.findings import Invalid
from pnp.model.languages import parse_language
from pnp.model.names import excerpt, slug


class Condition(NamedTuple):
    """One `--where`, as typed."""

    field: str
    value: str

    def __str__(self) -> str:
        return f"{self.field}={self.value}"


def parse_condition(text: str) -> Condition:
    """Read `FIELD=VALUE`, or raise `ValueError`."""
    field, equals, value = text.partition("=")
    if not equals or not field.strip():
        raise ValueError(f"'{excerpt(text)}' is not FIELD=VALUE, as in type=Spell")
    if field.rstrip()[-1] in "!<>":
        raise ValueError(
            f"'{excerpt(text)}' is not FIELD=VALUE: list what you want, as in cost=1,2 or cost=1..4"
        )
    return Condition(field.strip(), value.strip())


#: Conditions as a script gives them: `{"type": "Spell", "cost": [1, 2]}`, or `["type=Spell"]`.
Where = Mapping[str, object] | Iterable[str]


@dataclass(frozen=True, slots=True)
class Variant:
    """What `--edition`, `--language` and `--where` ask for. With none of them, it is the deck as written."""

    edition: str = ""
    language: str = ""
    where: tuple[Condition, ...] = ()

    @classmethod
    def of(cls, edition: str | None = "", language: str | None = "", where: Where = ()) -> "Variant":
        """Read them as a person gives them, or raise `ValueError`."""
        language = (language or "").strip()
        # What is no code stays as typed: only the deck knows which of its languages is nearest.
        with suppress(Invalid):
            language = parse_language(language)
        return cls((edition or "").strip(), language, _conditions(where))

    def slug_for(self, name: str) -> str:
        """Return the name of the output folder of the deck called `name`, such as `ember-ashes-de`."""
        return "-".join(filter(None, (slug(name) or "deck", slug(self.edition), slug(self.language))))

    @property
    def selection(self) -> str:
        """Its conditions in words."""
        return ", ".join(map(str, self.where))

    @property
    def label(self) -> str:
        """Such as "ashes, de, only type=Spell"."""
        return ", ".join(
            filter(None, (self.edition, self.language, self.selection and f"only {self.selection}"))
        )

    def arguments(self) -> list[str]:
        """Return the flags that ask for it."""
        flags = [("--edition", self.edition), ("--language", self.language)]
        flags += (("--where", str(condition)) for condition in self.where)
        return [word for flag in flags if flag[1] for word in flag]

    def as_json(self) -> dict[str, Any]:
        return {
            "edition": self.edition or None,
            "language": self.language or None,
            "where": list(map(str, self.where)),
        }


def _conditions(where: Where) -> tuple[Condition, ...]:
    if not isinstance(where, Mapping):
        return tuple(map(parse_condition, [where] if isinstance(where, str) else where))
    return tuple(Condition(name, text) for name, wanted in where.items() for text in _texts(name, wanted))


def _texts(field: str, wanted: object) -> list[str]:
    """None is a blank. An empty list raises `ValueError`, as no condition at all would take every card."""
    values = list(wanted) if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
    if not values:
        raise ValueError(f"where gives no values for '{excerpt(field)}'")
    texts = ["" if value is None else str(value) for value in values]
    # They end up in captions and file names, which must be the same every time.
    return sorted(texts) if isinstance(wanted, Set) else texts
