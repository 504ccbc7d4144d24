"""Bolly's computer players."""

from game.ai.bolly.easy import Easy
from game.ai.bolly.hard import Hard
from game.ai.bolly.normal import Normal
from game.ai.bolly.reasons import BollyAdviser
from game.ai.bolly.rush import rush
from game.ai.bolly.weights import HardWeights, Weights
from game.ai.players import Player, RulebookAi
from game.rules.bolly.state import State

_WEIGHERS = {"easy": Easy(Weights()), "normal": Normal(Weights()), "hard": Hard(HardWeights())}
PLAYERS: dict[str, Player[State]] = {"rush": rush, **_WEIGHERS}
ADVISER = BollyAdviser(_WEIGHERS)
AI = RulebookAi(PLAYERS, ADVISER)
