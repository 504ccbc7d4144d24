"""The seats of the computer and the dice, and who takes which seat in a match."""

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Roll
from game.engine.setup import HUMAN
from game.play.loop import DICE, Answers, Play, Seat, run_blocking


class SeededDice:
    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        return (play.match.seeded_dice(),)


class ComputerSeat:
    """`player` need not be the one that the setup names, so it can take over a person's side."""

    def __init__(self, match: Match, player: str) -> None:
        self.autopilot = Autopilot(match, player)

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        return (self.autopilot.move(),)


def seats_for(match: Match, person: Seat | None = None) -> dict[int, Seat]:
    """`person` is the front end's own seat. It answers for every human side, and for real dice."""
    seats: dict[int, Seat] = {DICE: person if person and match.real_dice else SeededDice()}
    for number, side in enumerate(match.setup.sides, 1):
        seats[number] = person if person and side.player == HUMAN else ComputerSeat(match, side.player)
    return seats


def play_out(match: Match) -> Over:
    """A match in which every side is the computer's."""
    run_blocking(Play(match, seats_for(match)).run())
    assert isinstance(match.ask, Over)
    return match.ask
