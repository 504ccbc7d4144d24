"""Risus's computer players."""

from game.ai.players import Player, RulebookAi
from game.ai.risus.evaluator import Evaluator
from game.ai.risus.reasons import explain
from game.ai.risus.rush import rush_scores
from game.ai.scoring import Best, Scorer, ScoringAdviser, Slipping
from game.rules.risus.state import State

_SCORERS: dict[str, Scorer[State]] = {
    "rush": rush_scores,
    "easy": Evaluator(turns=0),
    "normal": Evaluator(turns=0),
    "hard": Evaluator(turns=8, positions=500),
}
PLAYERS: dict[str, Player[State]] = {name: Best(scorer) for name, scorer in _SCORERS.items()}
PLAYERS["easy"] = Slipping(_SCORERS["easy"], chance=0.6)
ADVISER = ScoringAdviser(_SCORERS, explain)
AI = RulebookAi(PLAYERS, ADVISER)
