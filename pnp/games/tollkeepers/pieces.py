"""The game's numbers, its dogs, and what a player can see."""

from dataclasses import dataclass
from typing import NamedTuple

from pnp.games.kit import Amount, Positive
from pnp.games.tollkeepers.tables import Tables

WALKING, ATTACKED, DEFENDED, PENDING, AFRAID, CONQUERED = STATES = (
    *("WALKING", "ATTACKED", "DEFENDED"),
    *("PENDING", "AFRAID", "CONQUERED"),
)
HOME = "HOME"
IN_TROUBLE = (ATTACKED, AFRAID)
FLEA = "Flea"


@dataclass(frozen=True)
class Settings:
    steps_home: Positive = 5
    flea_rounds: Positive = 2
    draw_when_attacked: Amount = 1
    draw_when_afraid: Amount = 2
    restart_hand: Positive = 12
    bones_for_dog: Amount = 1
    bones_for_help: Amount = 1
    bones_for_move: Amount = 1
    bones_for_conquest: Amount = 2
    access_cost: Amount = 1
    set_points: Amount = 5
    points_per_player: Amount = 1
    dog_points: Amount = 1
    realm_points: Amount = 1
    bone_points: Amount = 1
    card_penalty: Amount = 1
    #: Whether all the cards on a dog count towards `steps_home`, or only its Walkers.
    every_card_counts: bool = False


class Dog(NamedTuple):
    owner: int
    realm: str
    #: How many of its cards count towards home.
    steps: int = 1
    state: str = WALKING
    #: The last of each that was played on it, and who played the Beast.
    attacker: str = ""
    beast: str = ""
    bailiff: int = 0
    #: How many more times its owner draws before it is pending.
    delay: int = 0
    #: The extra cards that ATTACK+ and PUNISH+ have added to that draw.
    extra: int = 0


class View(NamedTuple):
    seat: int
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    dogs: tuple[Dog, ...]
    bones: tuple[int, ...]
    pile_size: int
    tables: Tables
    settings: Settings


def access_cost(view: View, dog: Dog) -> int:
    """Return the Bones that the viewer pays to play on `dog`."""
    if any(own.owner == view.seat and own.realm == dog.realm for own in view.dogs):
        return 0
    return view.settings.access_cost


def reward(view: View, action: str, dog: Dog) -> int:
    """Return the Bones that the viewer earns by an action on `dog`."""
    if dog.owner == view.seat:
        return 0
    if action in ("defend", "rescue", "escape"):
        return view.settings.bones_for_help
    return view.settings.bones_for_move if action in ("walk", "switch") else 0
