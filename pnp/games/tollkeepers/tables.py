"""Which card answers which, read from the manifest's tables."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pnp.games.kit import Kit
from pnp.model.findings import Finding
from pnp.model.names import key
from pnp.rules.cells import has_column

WALKER, ATTACKER, DEFENDER, BEAST = ROLES = ("walker", "attacker", "defender", "beast")
DRAW_PILE = "Draw pile"
_COLUMNS = {
    "realms": ("Realm", "Walker", "Attacker"),
    "tribute": ("Attacker", "Defender"),
    "bailiffs": ("Attacker", "Beast"),
    "escapes": ("Beast", "Walker"),
}

Pairs = frozenset[tuple[str, str]]


class Tables(NamedTuple):
    role: dict[str, str]
    #: Of each Walker.
    realm: dict[str, str]
    #: Each Attacker with every realm that it may attack in.
    reach: Pairs
    tribute: Pairs
    bailiffs: Pairs
    escapes: Pairs


@lru_cache(maxsize=4)
def read_tables(kit: Kit) -> Tables:
    role = {name: key(card.type) for name, card in kit.cards.items()}
    rows = [(", ".join(row[0]), row[1], row[2]) for row in kit.rows("realms", *_COLUMNS["realms"])]
    realm = {walker: name for name, walkers, _ in rows for walker in walkers if role.get(walker) == WALKER}
    reach = frozenset(
        (attacker, where)
        for name, walkers, attackers in rows
        for attacker in attackers
        # No dog can be in a realm that has no Walker, so that one is everywhere.
        for where in ([name] if walkers else realm.values())
    )
    return Tables(role, realm, reach, *(_pairs(kit, table) for table in ("tribute", "bailiffs", "escapes")))


def _pairs(kit: Kit, table: str) -> Pairs:
    return frozenset((a, b) for left, right in kit.rows(table, *_COLUMNS[table]) for a in left for b in right)


def check_deck(kit: Kit) -> Iterator[Finding]:
    lacking = [
        (name, columns)
        for name, columns in _COLUMNS.items()
        if not ((table := kit.deck.tables.get(name)) and all(has_column(table, each) for each in columns))
    ]
    for name, columns in lacking:
        yield kit.needs(
            f"a table called {name}", f"Add it to the manifest, with the columns {', '.join(columns)}."
        )
    if lacking:
        return
    tables = read_tables(kit)
    if not tables.realm:
        yield kit.needs("a Walker", "Add a card of that type, and give it a row in the realms table.")
    piles, hands = kit.deal(kit.fewest_players, Random(0))
    if key(DRAW_PILE) not in piles or not all(hands):
        remedy = f"Write setup: [{{move: all, to: {DRAW_PILE}}}, {{deal: 7, from: {DRAW_PILE}}}]"
        yield kit.needs(f"a set-up that makes a {DRAW_PILE} and deals hands", remedy)
    listed = {
        WALKER: {"realms": set(tables.realm)},
        ATTACKER: {"realms": {a for a, _ in tables.reach}, "tribute": {a for a, _ in tables.tribute}},
        DEFENDER: {"tribute": {b for _, b in tables.tribute}},
        BEAST: {"bailiffs": {b for _, b in tables.bailiffs}},
    }
    for name in kit.counts:
        if (role := tables.role[name]) not in ROLES:
            remedy = "Make it a Walker, Attacker, Defender or Beast. Until then it stays in the hand."
            yield kit.cannot_play(name, "the engine does not know its type", remedy)
        elif absent := [table for table, names in listed[role].items() if name not in names]:
            why = f"the engine cannot play it in full, since it is not in {' or '.join(absent)}"
            yield kit.cannot_play(name, why, "Add it to the manifest's tables.")
