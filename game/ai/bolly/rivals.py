"""The rivals below `baron`, as weights. `baron` is `hard`."""

from attrs import evolve

from game.ai.bolly.weights import BEGINNER, EASY, Habit, Weights

# It takes a punch now over a better range next round, which would look like folly.
_CAREFUL = Weights(turns_away=5.0)

# Each with its style and `normal`'s care.
SHARP = {
    "sprocket": evolve(_CAREFUL, habit=Habit.SETTLES, pull=0.3),
    "bash": evolve(_CAREFUL, habit=Habit.CLOSES_IN, pull=0.5, danger=0.8),
    "longshot": evolve(_CAREFUL, habit=Habit.KEEPS_AWAY, pull=0.5),
    "fang": evolve(_CAREFUL, habit=Habit.STALKS, pull=0.2, prey=1.0),
    "magpie": evolve(_CAREFUL, habit=Habit.SNEAKS, pull=1.0, theft=3.5, ride=2.0),
}

ON_THE_LADDER = {
    "sprocket": evolve(EASY, pull=2.0, slips=0.9, punchy=True),
    "bash": evolve(BEGINNER, habit=Habit.CLOSES_IN, pull=1.0),
    "longshot": evolve(SHARP["longshot"], pull=1.5, danger=0.15, outlook=0.0),
    "fang": evolve(SHARP["fang"], prey=2.0, danger=0.7, outlook=0.0),
    "magpie": SHARP["magpie"],
}
