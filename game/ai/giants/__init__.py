"""The computer players of Giants."""

from game.ai.giants.rush import rush
from game.ai.players import Player

PLAYERS: dict[str, Player] = {"rush": rush}
