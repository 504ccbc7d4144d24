"""Mecha Thrash's computer players."""

from game.ai.players import Player, RulebookAi
from game.ai.thrash.adviser import ThrashAdviser
from game.ai.thrash.evaluator import Evaluator
from game.ai.thrash.players import Beginner, PlanningPlayer
from game.ai.thrash.rush import rush
from game.ai.thrash.weights import EASY, HARD, NORMAL
from game.rules.thrash.state import State

PLAYERS: dict[str, Player[State]] = {
    "rush": rush,
    "easy": Beginner(Evaluator(EASY)),
    "normal": PlanningPlayer(Evaluator(NORMAL)),
    "hard": PlanningPlayer(Evaluator(HARD)),
}
ADVISER = ThrashAdviser()
AI = RulebookAi(PLAYERS, ADVISER)
