"""What a thinking player cares about. Amounts are in health."""

from attrs import frozen


@frozen(kw_only=True)
class Weights:
    # On top of the health lost: for putting a mecha out, and for knocking it down.
    out: float = 0.0
    down: float = 0.0
    # For each point that an enemy could take off it before its next turn, and that it could deal then.
    danger: float = 0.7
    hope: float = 0.15
    # For each step still to go to the nearest enemy, from afar and close by; and to a flag.
    approach: float = 0.8
    closeness: float = 0.02
    flag: float = 3.0
    # For getting rid of enough shock to fall over.
    steady: float = 5.0
    # For all of its EP.
    energy: float = 10.0
    # For ending in mud or sand with an enemy about.
    footing: float = 2.0
    # How much less an enemy is feared for each friend that it might attack instead.
    shared: float = 0.5
    # An enemy with little health is a better target. The more is added to it here, the less that matters.
    cushion: float = 20.0
    # Whether it works out who moves next, and keeps AP back for an attacker's second blow.
    foresight: bool = False
    # With foresight: more danger if an enemy may get two turns running, more hope if it may itself.
    twice: float = 0.3
    lead: float = 0.15
    # From how many hexes it tries attacking and then moving on.
    hit_and_runs: int = 0


EASY = Weights(danger=0.0, footing=0.0, hope=0.1)
NORMAL = Weights()
HARD = Weights(out=20.0, down=6.0, danger=0.9, steady=3.0, foresight=True, hit_and_runs=8)
