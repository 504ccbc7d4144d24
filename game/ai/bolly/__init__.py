"""Bolly's computer players."""

from game.ai.bolly.normal import Normal
from game.ai.bolly.rush import rush
from game.ai.bolly.weights import Weights
from game.ai.players import Player

PLAYERS: dict[str, Player] = {"rush": rush, "normal": Normal(Weights())}
