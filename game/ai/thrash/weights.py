"""What a thinking player cares about. Amounts are in health."""

from attrs import frozen


@frozen(kw_only=True)
class Weights:
    # On top of the health lost: for putting an enemy out, for going out itself, and for any knock-down.
    out: float = 0.0
    own_out: float = 0.0
    down: float = 0.0
    # For each point that an enemy could take off it before its next turn, and that it could gain then.
    danger: float = 1.0
    hope: float = 0.6
    # With foresight: how much the reply to that next turn is taken off its gain.
    later_danger: float = 0.6
    # For each step still to go to the nearest enemy, from afar and close by; and to a flag.
    approach: float = 0.8
    closeness: float = 0.02
    flag: float = 3.0
    # With no enemy in sight, for each step to where one may be hiding. And for finding it.
    hunt: float = 0.5
    find: float = 8.0
    # For each hex of range that it has gained by climbing, and will keep.
    range: float = 0.5
    # The share of a turn's damage that it is worth to start the next one unseen.
    unseen: float = 0.3
    # For getting rid of enough shock to fall over.
    steady: float = 9.0
    # For all of its EP, as a fight begins.
    energy: float = 18.0
    # For ending in mud or sand with an enemy about.
    footing: float = 2.0
    # How much less an enemy is feared for each friend that it might attack instead.
    shared: float = 0.5
    # An enemy with little health is a better target. The more is added to it here, the less that matters.
    cushion: float = 20.0
    # Whether it works out who moves next, and shares out its AP among the attacks still to come.
    foresight: bool = True
    # The chance that a target spends its AP on the first attack, with no thought for the second.
    hasty: float = 0.5
    # The share of a scarce shot's damage that it is worth unfired.
    thrift: float = 0.0
    # For the damage that a target lays itself open to by reacting, if it may be attacked again.
    drain: float = 0.0
    # From how many hexes it tries attacking and then moving on.
    hit_and_runs: int = 0


EASY = Weights(danger=0.0, footing=0.0, hope=0.1, foresight=False, hasty=0.0)
# Without `out`, an enemy's last few points of health seem worth less than the AP to dodge it.
NORMAL = Weights(out=15.0, down=6.0, hit_and_runs=8)
HARD = Weights(out=25.0, own_out=12.0, down=6.0, thrift=0.3, drain=0.7, hit_and_runs=8)
