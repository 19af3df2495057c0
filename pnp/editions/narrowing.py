"""The whole deck becomes the one that a `Variant` asks for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.editions.conditions import FieldTest, is_in_edition, tests_of
from pnp.editions.fields import field_meant
from pnp.manifest.load import read_again_for
from pnp.model.deck import Card, Deck, Edition, Value
from pnp.model.findings import DeckError, Finding, error, has_errors
from pnp.model.names import excerpt, slug, suggest
from pnp.model.variant import Condition
from pnp.project.project import Project


def read_variant(whole: Deck, project: Project) -> Deck:
    """Raises `DeckError` if what the project asks for is not there, or has no cards."""
    deck, variant = whole, project.variant
    if variant.edition:
        edition = find_edition(whole, variant.edition)
        deck = read_edition(whole, edition, project)
        _check_has_cards(deck, edition)
    return _filtered(deck, variant.where) if variant.where else deck


def find_edition(whole: Deck, name: str) -> Edition:
    """Raises `DeckError`."""
    if edition := whole.editions.get(slug(name)):
        return edition
    if whole.editions:
        remedy = suggest(name, (each.key.text for each in whole.editions.values()))
    elif not whole.has_manifest:
        remedy = "A list alone has none. To take some of its cards, use --where FIELD=VALUE."
    elif whole.format == 1:
        remedy = "Editions need format 2: run pnp upgrade, then list them under editions:."
    else:
        remedy = "List it under editions: in the manifest."
    message = f"there is no edition called '{excerpt(name)}'"
    raise _refusal(whole, [error("unknown-edition", whole.place, message, remedy)])


def read_edition(whole: Deck, edition: Edition, project: Project) -> Deck:
    """Return an edition as a deck of its own, even if it is empty."""
    tests = tests_of(whole, edition.where)
    # Its defaults may change any field, so it is by the deck as written that a component belongs.
    ids = {card.id for card in whole.components if is_in_edition(card, tests)}
    own_cards = frozenset(index for index, card in enumerate(whole.cards) if card.id in ids)
    deck = read_again_for(project, whole, edition, own_cards)
    return _with_only(deck, ids | {card.id for card in deck.components if card.divides}, whole)


def edition_to_count(whole: Deck, edition: Edition, project: Project) -> Deck:
    """Return as much of an edition as rules go by, which seldom takes reading the deck again."""
    if edition.has_defaults or any(card.divides for card in whole.components):
        return read_edition(whole, edition, project)
    tests = tests_of(whole, edition.where)
    deck = replace(whole, rules=edition.rules, variant=replace(whole.variant, edition=edition.key.text))
    return _with_only(deck, {card.id for card in whole.components if is_in_edition(card, tests)}, whole)


def _check_has_cards(deck: Deck, edition: Edition) -> None:
    """Raise `DeckError` if an edition names what no card has, or has nothing to print."""
    if faults := [fault for test in tests_of(deck.whole, edition.where) for fault in test.faults()]:
        raise _refusal(deck, faults)
    if not any(card.count for card in deck.components):
        message = f"the edition '{edition.key.text}' has no cards"
        remedy = "A card must meet every line of its where:, and have a count."
        raise _refusal(deck, [error("no-cards", edition.key.place, message, remedy)])


def _filtered(deck: Deck, where: Sequence[Condition]) -> Deck:
    """Return only the components that `--where` picks, with no box and no rulebook. Raises `DeckError`."""
    if faults := [fault for test in _tests_for(deck, where) for fault in test.faults()]:
        raise _refusal(deck, (replace(each, message=f"--where: {each.message}") for each in faults))
    picked = picked_by(deck, where)
    if not any(card.count for card in picked):
        raise _refusal(deck, [_nothing_picked(deck, where, picked)])
    return replace(
        _with_only(deck, {card.id for card in picked}, deck),
        variant=replace(deck.variant, where=tuple(where)),
        rulebook=None,
        box=None,
        token_box="none",
        game_box=None,
    )


def picked_by(deck: Deck, where: Sequence[Condition]) -> list[Card]:
    """Return the components that meet every condition, even if none does."""
    tests = _tests_for(deck, where)
    return [card for card in deck.components if all(_is_picked(card, test) for test in tests)]


def _tests_for(deck: Deck, where: Sequence[Condition]) -> list[FieldTest]:
    wanted: dict[str, tuple[Value, list[Value]]] = {}
    for field, text in where:
        _, values = wanted.setdefault(field_meant(deck, field), (Value(field, deck.place), []))
        values.append(Value(text, deck.place))
    return tests_of(deck, dict(wanted.values()))


def _is_picked(card: Card, test: FieldTest) -> bool:
    """A divider goes with the cards that it was made for."""
    if card.divides == test.field:
        card = replace(card, fields={test.field: card.fields["name"], **card.fields})
    return test.passes(card)


def _with_only(deck: Deck, ids: set[str], selected_from: Deck) -> Deck:
    """Its `lists` go, as their rows count the components of the whole deck."""
    others = (card for card in deck.components if card.id not in ids)
    kept = tuple(card for card in deck.components if card.id in ids)
    return replace(
        deck, components=kept, left_out=(*deck.left_out, *others), lists=(), selected_from=selected_from
    )


def _nothing_picked(deck: Deck, where: Sequence[Condition], picked: Sequence[Card]) -> Finding:
    within = f" of the edition '{deck.variant.edition}'" if deck.variant.edition else ""
    asked = excerpt(" and ".join(map(str, where)), 200)
    if picked:
        message, remedy = f"every card{within} with {asked} has a count of 0", "Give at least one a count."
    else:
        message, remedy = f"no card{within} has {asked}", "Ask for other values, or fewer."
    return error("no-cards", deck.place, f"--where: {message}", remedy)


def _refusal(deck: Deck, findings: Iterable[Finding]) -> DeckError:
    """What is missing from a deck that was only partly read would point away from the real fault."""
    return DeckError(*(deck.findings if has_errors(deck.findings) else findings))
