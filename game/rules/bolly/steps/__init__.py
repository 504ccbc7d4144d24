"""The steps of a round. Each asks, takes an answer, or moves on when it has nothing to ask."""

from game.engine.phases import Phase
from game.rules.bolly.state import State

RoundStep = Phase[State]
