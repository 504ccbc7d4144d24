"""Telling a held key from one that is pressed again. A terminal sends both as plain presses.

A held key is one press, a pause, and then a quick stream. The first of the stream looks like a second press,
so a second press waits a moment, to see whether more follow.
"""

from enum import Enum, auto

# Seconds. Keyboards begin to repeat within a second, and then repeat more quickly than anyone taps.
LONGEST_PAUSE = 1.1
REPEAT_GAP = 0.12


class Press(Enum):
    FRESH = auto()
    # It counts, unless a repeat follows within REPEAT_GAP.
    DOUBTFUL = auto()
    REPEAT = auto()


class HeldKeys:
    def __init__(self) -> None:
        self._key, self._time, self._press = "", 0.0, Press.FRESH

    def classify(self, key: str, time: float) -> Press:
        gap = time - self._time
        if key != self._key or gap > LONGEST_PAUSE:
            press = Press.FRESH
        elif gap > REPEAT_GAP or self._press is Press.FRESH:
            press = Press.DOUBTFUL
        else:
            press = Press.REPEAT
        self._key, self._time, self._press = key, time, press
        return press
