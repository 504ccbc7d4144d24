"""What each player cares about. A point is one SP knocked off a fresh enemy."""

from attrs import evolve, frozen


@frozen
class Weights:
    # More for an SP of an enemy that has few left, and for its last.
    focus: float = 0.0
    knockout: float = 1.0
    ep: float = 0.0
    repair: float = 0.7
    # Of the damage that it could take where it stops. It makes the enemy come within reach first.
    caution: float = 0.0
    # Of the damage that a part with no job would stop.
    guard: float = 0.0
    # Of the SP that a boss's blow would take where it stops.
    blows: float = 1.0
    step: float = 0.1
    assists: bool = False
    # Whether it changes who leads, and has supporters roll.
    habits: bool = False
    # How much better the fight must look combined, as a share of a side's SP.
    combines_above: float = 0.05


EASY = Weights(knockout=0.0, repair=0.3, blows=0.3, combines_above=0.3)
NORMAL = Weights(focus=0.5, ep=0.1, guard=0.6)
HARD = evolve(NORMAL, focus=1.0, repair=1.0, caution=0.7, guard=1.0, assists=True, habits=True)
