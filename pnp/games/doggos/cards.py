"""The cards that the engine knows, its numbers, and whether a deck can be played with them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from pnp.games.kit import Amount, Kit, Positive
from pnp.model.findings import Finding
from pnp.model.names import counted, key, nearest

FOOD, FOREVER_HOME = "Food", "Forever Home"
REGULARS = (
    ALPHA := "Alpha Behavior",
    BORK := "Bork",
    BEG := "Beg",
    SNIFFS := "Butt Sniffs",
    CAT_POOP := "Cat Poop",
    TRADER := "The Trader",
    MARKINGS := "Territorial Markings",
)
SPECIALS = (
    GROWL := "Growl",
    ADOPTION := "Instant Adoption",
    STEAL := "Steal",
    REDIRECTION := "Redirection",
    ROLL := "Roll in Poop",
    TIP_OFF := "Tip Off",
    REVERSE_ALPHA := "Reverse Alpha",
    PARTICIPATE := "Participate",
    PLAY_DEAD := "Play Dead",
    NO_ONE_HOME := "No One's Home",
)
EVENTS = (
    ROOKIE := "Rookie Dog Catcher",
    CATCHER := "Dog Catcher",
    ACE := "Ace Dog Catcher",
    PANDAMONIUM := "Pandamonium",
)
TYPES = {
    **dict.fromkeys(REGULARS, "Regular"),
    **dict.fromkeys(SPECIALS, "Special"),
    **dict.fromkeys(EVENTS, "Event"),
    FOOD: FOOD,
    FOREVER_HOME: FOREVER_HOME,
}
#: The cards that are played on a rival.
AIMED = frozenset((ALPHA, BORK, SNIFFS, TRADER, MARKINGS, STEAL))
#: The Regular and Special cards: those that can be Growled at, or found in the Trash.
TRICKS = frozenset((*REGULARS, *SPECIALS))

BONEYARD = "Boneyard"


@dataclass(frozen=True)
class Settings:
    actions: Positive = 2
    search_cost: Positive = 2
    hand_limit: Amount = 6
    food_owed: Amount = 3
    food_per_turn: Positive = 1
    alternate_ending: bool = False
    food_draws: Amount = 2
    cat_poop_food: Amount = 2
    adoption_draws: Amount = 3
    pandamonium_draws: Amount = 2
    adoption_goes_under: bool = False
    specials_after_last_action: bool = False


def is_dog_catcher(card: str) -> bool:
    return CATCHER in card


def check_deck(kit: Kit) -> Iterator[Finding]:
    owed = kit.settings.food_owed
    if kit.counts[FOOD] < owed:
        yield kit.needs(counted(owed, "Food card"), "Add some, or lower food_owed.")
    if not kit.counts[FOREVER_HOME]:
        yield kit.needs("a card called Forever Home", "Add one: nobody can win without it.")
    elif FOREVER_HOME not in kit.deal(kit.fewest_players, Random(0))[0].get(key(BONEYARD), ()):
        remedy = "After the deal, add the step {move: {type: [Event, Forever Home]}, to: Boneyard}"
        yield kit.needs("a set-up that puts Forever Home in the Boneyard", remedy)
    for name in kit.counts:
        kind = key(kit.cards[name].type)
        if name in TYPES and kind != key(TYPES[name]):
            why = f"the engine plays it only as a card of the type {TYPES[name]}"
            yield kit.cannot_play(
                name, why, "Give it that type, or expect playtests to differ from the card."
            )
        elif name not in TYPES and kind != "doggo":
            near = nearest(name, TYPES, 0.75)
            remedy = (
                f"Did you mean '{near}'?" if near else "In playtests it is a blank that takes up the hand."
            )
            yield kit.cannot_play(name, "the engine does not know what this card does", remedy)
