"""The computer players of Giants."""

from game.ai.giants.adviser import GiantsAdviser
from game.ai.giants.evaluator import Evaluator
from game.ai.giants.rush import rush
from game.ai.giants.thinkers import Thinker
from game.ai.giants.weights import EASY, HARD, NORMAL
from game.ai.players import Player

PLAYERS: dict[str, Player] = {
    "rush": rush,
    "easy": Thinker(Evaluator(EASY), slips=0.5),
    "normal": Thinker(Evaluator(NORMAL)),
    "hard": Thinker(Evaluator(HARD)),
}
ADVISER = GiantsAdviser()
