"""Moved to `game.play.arena`."""

from game.play.arena import try_design

__all__ = ["try_design"]
