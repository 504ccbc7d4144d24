"""At a shared keyboard, one player's last Enter or click must not spend the next player's move."""

from time import monotonic

# Seconds. Longer than the gap in a double press, and shorter than it takes to see whose turn it is.
PAUSE = 0.5


class HandoverGuard:
    """Once armed, it blocks until there has been a pause. So it outlasts any amount of tapping."""

    def __init__(self) -> None:
        self.enabled = False
        self.disarm()

    def arm(self) -> None:
        self._until = monotonic() + PAUSE

    def disarm(self) -> None:
        self._until, self.has_blocked = 0.0, False

    def blocks(self) -> bool:
        if self.enabled and monotonic() < self._until:
            self.arm()
            self.has_blocked = True
        else:
            self.disarm()
        return self.has_blocked
