"""Moved to `game.play.simulate`."""

from game.play.simulate import step

__all__ = ["step"]
