"""The computer players of Giants. None searches ahead: each scores a hex and an action there, in SP.

In a mirrored duel both can often only trade their best attack, so `hard` gains little. In teams,
combining wins.
"""

from game.ai.giants.adviser import GiantsAdviser
from game.ai.giants.evaluator import Evaluator
from game.ai.giants.players import PlanningPlayer
from game.ai.giants.rush import rush
from game.ai.giants.weights import EASY, HARD, NORMAL
from game.ai.players import Player, RulebookAi
from game.rules.giants.state import State

PLAYERS: dict[str, Player[State]] = {
    "rush": rush,
    "easy": PlanningPlayer(Evaluator(EASY), slips=0.5),
    "normal": PlanningPlayer(Evaluator(NORMAL)),
    "hard": PlanningPlayer(Evaluator(HARD)),
}
ADVISER = GiantsAdviser()
AI = RulebookAi(PLAYERS, ADVISER)
