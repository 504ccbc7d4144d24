"""Mecha Thrash's computer players."""

from game.ai.players import Player
from game.ai.thrash.adviser import ThrashAdviser
from game.ai.thrash.judge import Judge
from game.ai.thrash.rush import rush
from game.ai.thrash.thinkers import Beginner, Thinker
from game.ai.thrash.weights import EASY, HARD, NORMAL

PLAYERS: dict[str, Player] = {
    "rush": rush,
    "easy": Beginner(Judge(EASY)),
    "normal": Thinker(Judge(NORMAL)),
    "hard": Thinker(Judge(HARD)),
}
ADVISER = ThrashAdviser()
