"""Sets and points."""

from collections import Counter
from collections.abc import Sequence

from pnp.games.tollkeepers.pieces import View
from pnp.games.tollkeepers.tables import ROLES, Tables

SET, EMPTY_HAND, EMPTY_PILE = "set", "empty hand", "empty draw pile"


def is_set(hand: Sequence[str], tables: Tables) -> bool:
    """Say whether a whole hand is a Full House, five of a kind or five of a role."""
    if len(hand) != 5:
        return False
    one_role = any(all(tables.role[card] == role for card in hand) for role in ROLES)
    return one_role or sorted(Counter(hand).values()) in ([2, 3], [5])


def victory(hand: Sequence[str], has_dog: bool, tables: Tables) -> str | None:
    """Return the ending that a player brings about by holding `hand`, if any."""
    if is_set(hand, tables):
        return SET
    return EMPTY_HAND if has_dog and not hand else None


def score(view: View, seat: int, won_by: str | None) -> int:
    """Count one player's points, all of which can be seen from any seat."""
    settings, dogs = view.settings, [dog for dog in view.dogs if dog.owner == seat]
    points = (
        len(dogs) * settings.dog_points
        + len({dog.realm for dog in dogs}) * settings.realm_points
        + view.bones[seat] * settings.bone_points
    )
    if won_by == SET:
        return points + settings.set_points
    if won_by == EMPTY_HAND:
        return points + settings.points_per_player * len(view.bones)
    return points - view.hand_sizes[seat] * settings.card_penalty
