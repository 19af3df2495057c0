"""Findings are silenced, grouped and put in order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pnp.lint.codes import CODES
from pnp.model.deck import IGNORE_FIELD, Deck
from pnp.model.findings import SHARED_BACK, THIS_COMPUTER, Finding, error
from pnp.model.kinds import KINDS, Kind
from pnp.model.names import counted, listed, suggest

# Up to this many cards with one kind of fault each get their own finding, at their own line.
_SEPARATELY = 5
_ORDER = {"error": 0, "warning": 1, "note": 2}


def silenced(findings: Iterable[Finding], deck: Deck) -> Iterator[Finding]:
    """Leave out the findings that the deck or their card ignores."""
    by_card = {
        card.id: card.fields[IGNORE_FIELD]
        for card in (*deck.components, *deck.left_out)
        if IGNORE_FIELD in card.fields
    }
    for value in dict.fromkeys((*deck.ignore, *by_card.values())):
        for code in value.names:
            if code not in CODES:
                yield error(
                    "bad-value", value.place, f"no finding has the code '{code}'", suggest(code, CODES)
                )
            elif not CODES[code]:
                message = f"'{code}' cannot be silenced, as the deck cannot be read while it stands"
                yield error(
                    "bad-value", value.place, message, "Remove it from the list, and mend what it reports."
                )
    everywhere = {code for value in deck.ignore for code in value.names}
    for finding in findings:
        # A total that several cards share is not for one of them to silence.
        own = [card in by_card and finding.code in by_card[card].names for card in finding.card_ids]
        is_ignored = finding.code in everywhere or (own and all(own))
        if not is_ignored or finding.severity not in CODES.get(finding.code, ()):
            yield finding


def grouped(findings: Iterable[Finding], deck: Deck | None = None) -> tuple[Finding, ...]:
    """Report one fault once, however many cards show it; errors come first.

    With the `deck`, components that are no cards are called what they are.
    """
    kinds = {card.id: card.kind for card in deck.components if not card.kind.is_card} if deck else {}
    by_cause: dict[object, list[Finding]] = {}
    for finding in dict.fromkeys(map(_without_blameless_cards, findings)):
        cause = finding.cause or (finding.place, finding.message)
        # A back has no name by which to be listed under another finding, so each keeps its own.
        back = finding.place if finding.card == SHARED_BACK else None
        by_cause.setdefault((finding.code, cause, back), []).append(finding)
    merged: list[Finding] = []
    for same in by_cause.values():
        by_place: dict[object, list[Finding]] = {}
        for finding in same:
            # A fault at a layout's own line is one fault, whatever each card makes of its message.
            at_cause = str(finding.place) in finding.cause
            by_place.setdefault((finding.place, at_cause or finding.message), []).append(finding)
        groups = by_place.values() if len(by_place) <= _SEPARATELY else [same]
        merged += (_merged(group, kinds) for group in groups)
    return tuple(sorted(merged, key=lambda finding: (_ORDER[finding.severity], finding.place)))


def _without_blameless_cards(finding: Finding) -> Finding:
    return replace(finding, card=None, card_ids=()) if finding.cause == THIS_COMPUTER else finding


def _merged(same: list[Finding], kinds: Mapping[str, Kind]) -> Finding:
    first = same[0]
    ids = tuple(dict.fromkeys(card for finding in same for card in finding.card_ids))
    others = {
        finding.card_ids: f"{finding.card}{_where(finding, first)}"
        for finding in same
        if finding.card not in (None, "", SHARED_BACK) and finding.card_ids != first.card_ids
    }
    if not others:
        return replace(first, card_ids=ids)
    their_kinds = {kinds.get(card, KINDS["card"]) for card_ids in others for card in card_ids}
    also = f"Likewise {_more(len(others), their_kinds)}: {listed(others.values(), 6)}"
    return replace(first, card_ids=ids, remedy=f"{first.remedy}\n{also}".strip())


def _more(number: int, kinds: set[Kind]) -> str:
    if len(kinds) > 1:
        return counted(number, "more component")
    kind = next(iter(kinds), KINDS["card"])
    return counted(number, f"more {kind.noun}", f"more {kind.plural}")


def _where(finding: Finding, first: Finding) -> str:
    if finding.place == first.place:
        return ""
    is_same_list = (finding.file, finding.place.sheet) == (first.file, first.place.sheet)
    return f" (line {finding.line})" if is_same_list else f" ({finding.place})"
