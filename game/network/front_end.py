"""What a match on two screens needs of the screen, or of plain mode."""

from typing import Protocol

from game.engine.rulebook import Choice, Roll
from game.play.loop import Seat


class FrontEnd(Seat, Protocol):
    """It is the seat of the person at this screen."""

    async def wait(self, ask: Choice | Roll) -> None:
        """Until there may be news from the other end, whose answer to `ask` is awaited."""

    def rewound(self) -> None:
        """The other end has taken back some answers."""

    def unblocked(self, seat: Seat) -> Seat:
        """A seat that thinks, made fit for this front end."""
