"""How much a computer player cares about each thing. One point is about one HP of damage."""

from enum import StrEnum

from attrs import evolve, frozen


class Habit(StrEnum):
    """Where a player likes to end its move. Each is also a kind of reason."""

    # It goes no farther than it must for a shot.
    SETTLES = "settles"
    # As near as its weapon works, or as far.
    CLOSES_IN = "closes-in"
    KEEPS_AWAY = "keeps-away"
    # Near the weakest enemy.
    STALKS = "stalks"
    # In range of an enemy, and out of its sight.
    SNEAKS = "sneaks"


@frozen(cache_hash=True)
class Weights:
    # What an attack is worth. Beyond a point for each HP: for taking all the HP that the target has left,
    # in proportion, and for the last of them.
    share: float = 3.0
    kill: float = 2.0
    # A mine or a theft, as a part of destroying the target outright.
    mine: float = 0.7
    theft: float = 1.2
    spin: float = 0.5
    cable: float = 0.5
    # The price of a round spent reloading, and of one of two mines.
    reload: float = 0.8
    limited: float = 0.5
    # How much of an attack's worth is left when the target can dodge it.
    dodgeable: float = 0.6
    # Dodge an attack that is worth this part of the worst that any enemy has.
    dodge_at: float = 0.5

    # one-pilot: what each remote mecha adds to the worth of whatever holds its pilot, and how many count.
    pilot: float = 0.5
    most_remotes: int = 3
    # on-foot: a grab, as a part of destroying a mecha that has no friend to shoot the rider off.
    ride: float = 1.0
    # What a rider and a stray pilot count for, against a mecha with 1 HP.
    rider: float = 2.0
    stray: float = 0.6
    # The price of climbing out, and how fast an empty mecha loses its worth with each step to it.
    climb: float = 0.5
    far: float = 0.35
    # charge: the hexes of run-up that are expected next round.
    run_up: int = 3

    # The terms of a stance's score.
    attack: float = 1.0
    danger: float = 1.3
    outlook: float = 0.25
    approach: float = 0.1
    retreat: float = 0.6
    # What it counts against a free turn that leaves it no attack, on top of the attack.
    turns_away: float = 0.0
    footing: float = 0.8
    boarding: float = 1.0
    fetch: float = 1.0

    # How far an enemy is expected to go for its hardest blow, rather than for its best exchange.
    keen: float = 0.8
    # The part of an attack that is feared even when the enemy has as good a target elsewhere.
    crowd: float = 0.3
    # With the numbers: the caution that is left once a friend has closed in, and what it counts against a
    # hex beside the enemy that a friend would hit harder from there.
    joins_in: float = 0.4
    makes_room: float = 0.6
    # Quiet rounds after which danger no longer holds it back.
    patience: int = 3
    # Whether it sees that an enemy which has yet to move may do so.
    foresees: bool = True
    # The chance that it picks any target or card, or forgets a dodge; and whether it may then pick a punch.
    slips: float = 0.0
    punchy: bool = False

    # A style: its habit, and what each hex of that counts for.
    habit: Habit | None = None
    pull: float = 0.0
    # How much more an attack on the weakest enemy counts for. Below 0, it is greedy for the biggest.
    prey: float = 0.0


# It never asks what comes back, and spends a dodge on the first attack that comes.
BEGINNER = Weights(danger=0.0, outlook=0.0, footing=0.0, dodge_at=0.0, foresees=False)
EASY = evolve(BEGINNER, habit=Habit.SETTLES, pull=1.0, prey=-0.5, slips=0.7)


@frozen(cache_hash=True)
class HardWeights(Weights):
    """`python -m benchmarks.tuning.tuner` suggests better ones."""

    kill: float = 4.0
    danger: float = 1.1
    outlook: float = 0.27
    approach: float = 0.07
    retreat: float = 0.4
    keen: float = 0.65
    crowd: float = 0.2
    # `danger` and `keen` against more than one enemy.
    team_danger: float = 1.5
    team_keen: float = 0.42
    # When the aim is its own: what `danger` is multiplied by, and its `patience`.
    thrift: float = 1.9
    thrifty_patience: int = 5

    # The last two mecha: what winning is worth, and how often a mine that sticks wins outright.
    # Playing for the win, not for HP, is what makes it gamble when it is behind.
    win: float = 20.0
    mine_wins: float = 0.4
    # What a duel that outlasts the search counts for: less than 1, so that putting it off never pays.
    unsettled: float = 0.85
    # The part of `approach` and `retreat` that is kept, since the search there sees further.
    hurry: float = 0.4
    # The round after next, against the next.
    later: float = 0.5
    # What a second target counts for, and friends' attacks on an enemy that it draws on.
    spare: float = 0.1
    lure: float = 0.25
    # How far a friend that has yet to move is expected to stay put.
    stays: float = 0.5
    # What the search for who should move first counts for.
    wait: float = 1.0
