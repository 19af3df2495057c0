"""Tollkeepers, as decks/tollkeepers/rulebook.md tells it."""

from pnp.games.tollkeepers.game import Tollkeepers

__all__ = ["Tollkeepers"]
