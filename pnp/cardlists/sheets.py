"""Which sheets of a workbook hold cards."""

import re
from typing import NamedTuple

from pnp.cardlists.columns import likely_name
from pnp.cardlists.context import ListContext
from pnp.cardlists.rows import Listing
from pnp.cardlists.source import Source, in_yaml, setting
from pnp.cardlists.vocabulary import fields_named, loose_meaning, meanings_of, names_a_kind_of_card
from pnp.model.findings import DeckError, Finding, Place, error, note, warning
from pnp.model.names import key, listed

_ABOUT_THE_DECK = (
    r"(?:^|_)(?:settings|config|read_?me|about|instructions|notes|change_?log|to_?do|summary|stats|statistics"
    r"|glossary|keywords|legend|lookups?|credits|playtests?|backup)$|^copy_of_"
)
_OF_TERMS = r"(?:^|_)(?:symbols?|icons?|colou?rs|palettes|fonts|styles|types|tags|look_up|enums?)$"
#: A game may well have cards of these kinds.
_MAYBE_ABOUT_THE_DECK = r"(?:rules|ideas|lists?|reference|scratch|old|archived?|cut|unused)"
LOOK_UP = "look-up"


class ChosenSheets(NamedTuple):
    used: list[Listing]
    #: Why each other sheet is left out, by its name.
    left_out: dict[str, str]


def choose_sheets(
    listings: list[Listing], source: Source, context: ListContext
) -> tuple[ChosenSheets, list[Finding]]:
    """Raises `DeckError` if tokens or reference cards could be on any of several sheets."""
    if source.sheet or len(listings) == 1:
        return ChosenSheets(listings, {}), []
    free = [each for each in listings if key(each.place.sheet) not in context.other_sheets] or listings
    used = _card_sheets(free, source) if context.holds == "cards" else [_only_sheet(free, source, context)]
    look_ups = [each for each in used if _is_look_up(each, used)]
    # A manifest that reads such a sheet may always have meant to.
    if context.alone:
        used = [each for each in used if each not in look_ups]
    left_out = {
        each.place.sheet: LOOK_UP if each in look_ups else "hidden" if each.hidden else "not-cards"
        for each in free
        if each not in used
    }
    findings = [_look_up_warning(each, used, is_read=not context.alone) for each in look_ups]
    doubted = [each for each in used if each not in look_ups and _may_be_look_up(each, used)]
    findings += (_look_up_warning(each, used, is_read=True) for each in doubted)
    if len(free) > 1:
        skipped = [each for each in free if each not in used]
        is_doubtful = any(_may_be_cards(each) for each in skipped if each not in look_ups)
        findings.append(_say_which(used, skipped, is_doubtful=is_doubtful))
    return ChosenSheets(used, left_out), findings


def _card_sheets(listings: list[Listing], source: Source) -> list[Listing]:
    visible = [each for each in listings if not each.hidden and each.rows] or listings
    likely = [each for each in visible if not re.search(_ABOUT_THE_DECK, key(each.place.sheet))] or visible
    stated = {key(heading.text) for heading in source.columns.values()}
    used = [each for each in likely if _has_cards(each) or stated & each.labels.keys()]
    used = used or [each for each in visible if _has_cards(each)] or [max(likely, key=lambda s: len(s.rows))]
    # A sheet that is laid out like a sheet of cards is one.
    layouts = [each.labels.keys() for each in used]
    return [each for each in likely if each.labels.keys() in layouts] or used


def _only_sheet(listings: list[Listing], source: Source, context: ListContext) -> Listing:
    """Return the sheet that is called after such as the tokens, or the only one that is left."""
    visible = [each for each in listings if not each.hidden] or listings
    named = [each for each in visible if context.holds.removesuffix("s") in key(each.place.sheet)]
    if len(named or visible) == 1:
        return (named or visible)[0]
    message = f"{source.file.text} has several sheets: {listed(each.place.sheet for each in visible)}"
    example = f"{{file: {source.file.text}, sheet: {in_yaml(visible[-1].place.sheet)}}}"
    raise DeckError(error("ambiguous-name", source.file.place, message, f"Say which to read: {example}"))


def _has_cards(listing: Listing) -> bool:
    fields = fields_named(listing.labels.values())
    if listing.labels.keys() <= {"name", "value"} and len(listing.labels) == 2:
        return False
    if "name" in fields or "text" in fields:
        return True
    free = [name for name, label in listing.labels.items() if not meanings_of(label)]
    return (
        bool(fields & {"count", "art", "type"})
        and len(listing.labels) > 2
        and bool(likely_name(listing, free))
    )


def _is_look_up(listing: Listing, sheets: list[Listing]) -> bool:
    """Whether a sheet only explains words that another uses, as a sheet of symbols does."""
    fields = fields_named(listing.labels.values())
    others = [each for each in sheets if each.labels.keys() != listing.labels.keys()]
    others = [each for each in others if fields_named(each.labels.values()) & {"count", "text"}]
    if "count" in fields or not others:
        return False
    if re.search(_OF_TERMS, key(listing.place.sheet)):
        return not all(re.search(_OF_TERMS, key(each.place.sheet)) for each in others)
    return "text" not in fields and _names_values_of(listing, others)


def _may_be_look_up(listing: Listing, sheets: list[Listing]) -> bool:
    """Whether a sheet could as well explain the cards as hold some, as one of factions and their lore."""
    fields = fields_named(listing.labels.values())
    others = [each for each in sheets if each.labels.keys() != listing.labels.keys()]
    others = [each for each in others if fields_named(each.labels.values()) & {"count", "text"}]
    if fields & {"count", "art"} or not others:
        return False
    is_pairs = len(listing.labels) == 2 and "text" not in fields
    is_plain = is_pairs and not any(
        map(names_a_kind_of_card, (listing.place.sheet, *listing.labels.values()))
    )
    is_aside = bool(re.fullmatch(_MAYBE_ABOUT_THE_DECK, key(listing.place.sheet)))
    return is_plain or is_aside or _names_values_of(listing, others)


def _names_values_of(listing: Listing, others: list[Listing]) -> bool:
    """Whether most of the values in some column of another sheet are names in this one."""
    names = [name for name, label in listing.labels.items() if "name" in meanings_of(label)]
    terms = {key(term) for name in names for term in listing.column(name)}
    columns = (
        {key(value) for value in other.column(name)}
        for other in others
        for name, label in other.labels.items()
        if "name" not in meanings_of(label)
    )
    return any(len(values & terms) > len(values) / 2 for values in columns)


def _look_up_warning(listing: Listing, used: list[Listing], *, is_read: bool) -> Finding:
    sheet = listing.place.sheet
    others = [each for each in used if each is not listing]
    if is_read:
        message = f"the sheet {sheet} is read as cards, though it looks like a look-up table"
        remedy = f"To leave it out, {_sheet_setting(others)}. To keep it, list it there too."
    else:
        message = f"left out the sheet {sheet}, which looks like a look-up table"
        remedy = f"If it holds cards, give it a Count column, or {_sheet_setting([*others, listing])}."
    return warning("sheets-chosen", listing.place, message, remedy)


def _say_which(used: list[Listing], skipped: list[Listing], *, is_doubtful: bool) -> Finding:
    message = f"read the cards from {listed((each.place.sheet for each in used), 30)}"
    if skipped:
        names = (each.place.sheet + (" (hidden)" if each.hidden else "") for each in skipped)
        message += f", and left out the sheets: {', '.join(names)}"
    report = warning if is_doubtful else note
    return report("sheets-chosen", Place(used[0].place.file), message, f"To choose, {_sheet_setting(used)}.")


def _may_be_cards(listing: Listing) -> bool:
    """Whether a sheet that is left out has names and counts, or is called or headed as cards might be."""
    if listing.hidden or not listing.rows or re.search("backup|^copy_of_", key(listing.place.sheet)):
        return False
    fields = fields_named(listing.labels.values())
    if re.search(_ABOUT_THE_DECK, key(listing.place.sheet)):
        return {"name", "count"} <= fields
    titles = (listing.place.sheet, next(iter(listing.labels.values()), ""))
    if "name" in fields or key(listing.place.sheet) == "deck" or any(map(names_a_kind_of_card, titles)):
        return True
    return any(loose_meaning(label) and not meanings_of(label) for label in listing.labels.values())


def _sheet_setting(listings: list[Listing]) -> str:
    return setting(f"sheet: [{listed((in_yaml(each.place.sheet) for each in listings), 30)}]")
