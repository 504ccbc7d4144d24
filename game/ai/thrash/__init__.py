"""Mecha Thrash's computer players."""

from game.ai.players import Player

PLAYERS: dict[str, Player] = {}
