"""Giants' choices that are not worth stopping a person for, and their answers."""

from game.engine.rulebook import PASS, Choice, Move
from game.rules.giants.moves import DODGE, GET_OUT, HABITS
from game.rules.giants.odds import defence_odds
from game.rules.giants.state import State, Step
from game.ui.giants.team_options import better_on_foot

# The least that is worth a thought: SP on average, or chance of a knock-out.
_SP, _KNOCK_OUT = 0.1, 0.005


def obvious(state: State, choice: Choice) -> Move | None:
    if choice.step == Step.ACTION and state.turn.actions:
        # A big crew has an action left, and nothing to do with it.
        left = set(choice.options) - {PASS, *HABITS}
        return PASS if not left or (left == {GET_OUT} and not better_on_foot(state)) else None
    return _defence(state, choice) if choice.step == Step.DEFEND else None


def _defence(state: State, choice: Choice) -> Move | None:
    """Bracing is free, so it is taken if a dodge would do no better and no other part could take the blow."""
    defences = defence_odds(state, state.jobs[0], state.unit(state.targets[0]))
    defences = {move: odds for move, odds in defences.items() if move in choice.options}
    braces = [move for move in defences if move.word != DODGE]
    brace = min(braces, key=lambda move: (defences[move].knockout >= _KNOCK_OUT, defences[move].expected))
    at_stake = defences[brace].expected, defences[brace].knockout
    if len(braces) == 1 and PASS not in choice.options:
        at_stake = (
            at_stake[0] - min(odds.expected for odds in defences.values()),
            at_stake[1] - min(odds.knockout for odds in defences.values()),
        )
    return brace if at_stake[0] < _SP and at_stake[1] < _KNOCK_OUT else None
