"""Changes to how a game is played: its rulebook, and what its rules file says of play."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from pnp.analysis.changes.fields import FieldChange, changed_fields
from pnp.model.deck import Fields, Value
from pnp.model.names import key
from pnp.model.own_words import OwnWords
from pnp.rules.schema import Range, Rules, Step

# A blank line, or the start of a heading, of a list's item or of a table's row.
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n|\n(?=[ \t]*(?:[#|]|[-*+] |\d+[.)] ))")
_HEADING = re.compile(r"(?m)^(#+ .*)$")


def changes_to_rulebook(old: str, new: str) -> Iterator[FieldChange]:
    """Compare it paragraph by paragraph, however its lines are wrapped. Each goes by its heading."""
    after = _paragraphs(new)
    for start, was, now in _differing_runs(_paragraphs(old), after):
        above = (each for each in reversed(after[:start]) if each.startswith("#"))
        # What starts with a heading of its own is no part of the section before it.
        heading = "" if (now or was).startswith("#") else next(above, "").strip("# ")
        yield FieldChange(heading, heading, was, now)


def changes_to_rules(old: Rules | None, new: Rules | None, words: OwnWords) -> Iterator[FieldChange]:
    """Its totals, types, borders and tables only repeat the deck, whose own changes are told."""
    yield from changed_fields(_numbers(old, words), _numbers(new, words), {})
    before, after = ([_as_typed(step) for step in rules.setup] if rules else [] for rules in (old, new))
    yield from (FieldChange("setup", "setup", was, now) for _, was, now in _differing_runs(before, after))


def repainted(old: Mapping[str, str], new: Mapping[str, str]) -> list[FieldChange]:
    """Both have each picture's digest, by its name. One that came or went shows in the text that names it."""
    kept = (name for name in new if name in old)
    return [FieldChange(name, name, old[name], new[name]) for name in kept if old[name] != new[name]]


def _paragraphs(markdown: str) -> list[str]:
    parts = _PARAGRAPH_BREAK.split(_HEADING.sub(r"\1\n", markdown))
    return [text for part in parts if (text := " ".join(part.split()))]


def _differing_runs(before: Sequence[str], after: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Yield where each starts in `after`, and its lines as they were and as they are."""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            yield new_start, "\n".join(before[start:end]), "\n".join(after[new_start:new_end])


def _numbers(rules: Rules | None, words: OwnWords) -> Fields:
    """Return how many can play, and the engine's settings."""
    if not rules:
        return {}
    players = "" if rules.players is None else Range.of(rules.players).described(words)
    settings = rules.engine.settings if rules.engine else {}
    return {"players": Value(players), **{key(name.text): value for name, value in settings.items()}}


def _as_typed(step: Step) -> str:
    """Return such as `deal 3, from Supply`. Like a field's name, a key is the same in every language."""
    cards = step.move
    parts = {
        "move": conditions_text(cards) if isinstance(cards, dict) else cards,
        "deal": step.deal,
        "count": step.count,
        "per_player": step.per_player,
        "from": step.from_.text,
        "to": step.to.text,
    }
    stated = [f"{name} {value}" for name, value in parts.items() if value not in (None, "")]
    return ", ".join([*stated, "face_up"] if step.face_up else stated)


def conditions_text(conditions: Mapping[Value, Sequence[Value]]) -> str:
    """Return such as `type=Food,Toy cost=1`, as `--where` has it."""
    return " ".join(
        sorted(
            f"{key(field.text)}={','.join(sorted(value.text for value in values))}"
            for field, values in conditions.items()
        )
    )
