"""Doggos: Forever Home, as decks/doggos/rulebook.md tells it."""

from pnp.games.doggos.game import Doggos

__all__ = ["Doggos"]
