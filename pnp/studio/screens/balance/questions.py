"""The chance of a hand, for a question that is put together from lists."""

from typing import Literal, NamedTuple

from pnp.analysis.breakdown import telling_fields
from pnp.analysis.questions import Wanted, odds_of
from pnp.analysis.selection import about_ranges, cards_with
from pnp.analysis.values import FieldValues, countable_fields, values_by
from pnp.analysis.wording import BLANK_LABEL, in_words, percent, span
from pnp.model import limits
from pnp.model.findings import Invalid
from pnp.model.names import excerpt
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.balance.draws import ChosenDraw, DrawChoice, chosen_draw
from pnp.studio.workspace import Workspace


class QuestionPart(NamedTuple):
    """Where it has no field or no value yet, a likely one is chosen."""

    bound: Literal["least", "exactly", "most"] = "least"
    number: int = 1
    field: str = ""
    value: str | None = None


@view("balance/odds")
def odds(workspace: Workspace, choice: DrawChoice, parts: list[QuestionPart]) -> Json:
    draw = chosen_draw(workspace, choice)
    deck = draw.table.deck
    fields, filled, shown = countable_fields(deck), list[QuestionPart](), []
    for part in parts or [QuestionPart()]:
        is_known = part.field in fields
        values = values_by(deck, part.field if is_known else telling_fields(deck)[0], deck.cards)
        value = part.value if is_known and part.value is not None else _likely_value(draw, values, filled)
        filled.append(part._replace(field=values.name, value=value, number=max(part.number, 0)))
        shown.append({**filled[-1]._asdict(), "values": _options(values, value)})
    try:
        answer, fault = _answer(draw, filled), None
    except Invalid as problem:
        answer, fault = None, {"code": problem.code, "message": problem.message, "remedy": problem.remedy}
    return {
        "choices": draw.choices,
        "fields": list(fields.items()),
        "parts": shown,
        "can_add": len(filled) < limits.PARTS_IN_A_QUESTION,
        "answer": answer,
        "notes": about_ranges(deck, ((part.field, part.value or "") for part in filled)),
        "fault": fault,
    }


def _likely_value(draw: ChosenDraw, values: FieldValues, earlier: list[QuestionPart]) -> str:
    """Prefer one that can turn up, and that is not yet asked about."""
    stacks = [draw.pile] if draw.pile else draw.table.dealt[:1]
    taken = {part.value for part in earlier if part.field == values.name}
    return min(
        values.groups.values(),
        key=lambda group: (not draw.table.holding(group.cards, stacks), group.text in taken),
    ).text


def _options(values: FieldValues, chosen: str) -> list[tuple[str, str]]:
    """Return each value with its words. The one that is chosen stays, even if no card has it now."""
    options = {group.text: excerpt(group.shown) or BLANK_LABEL for group in values.groups.values()}
    numbers = [group.text for group in values.groups.values() if group.number is not None]
    options |= {f"..{number}": f"{number} or less" for number in numbers[1:-1]}
    options |= {f"{number}..": f"{number} or more" for number in numbers[1:-1]}
    options.setdefault(chosen, excerpt(chosen) or BLANK_LABEL)
    return list(options.items())


def _answer(draw: ChosenDraw, parts: list[QuestionPart]) -> Json:
    table, pile, cards, _ = draw
    wanted = [
        Wanted(
            f"{part.field}={part.value}",
            cards_with(table.deck, part.field, part.value or ""),
            0 if part.bound == "most" else part.number,
            None if part.bound == "least" else part.number,
        )
        for part in parts
    ]
    found = odds_of(table, wanted, cards, [pile.name]) if pile else odds_of(table, wanted, None)
    return {
        "percent": percent(found.chance),
        "words": in_words(found.chance),
        "source": found.source,
        "size": span(*found.size) if pile else "",
        "has_overlap": found.has_overlap,
        "parts": [
            {
                "percent": percent(part.chance),
                "copies": span(*part.copies),
                "exactly": [
                    {"chance": float(each), "percent": percent(each), "counts": part.wanted.accepts(count)}
                    for count, each in enumerate(part.exactly)
                ],
            }
            for part in found.parts
        ],
    }
