"""A deck and its rules in, played games out. The names here are all that an engine of your own needs."""

from pnp.games.engine import Engine, IllegalMove, Move, Outcome
from pnp.games.kit import Kit

__all__ = ["Engine", "IllegalMove", "Kit", "Move", "Outcome"]
