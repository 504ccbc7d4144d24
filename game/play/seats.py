"""The seats of the computer and the dice, and who takes which seat in a match."""

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Roll
from game.engine.setup import PERSONS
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
    """`person` is the front end's own seat. It answers for real dice and every person's side, until a host
    gives a guest's side to its guest.

    Once everyone has left the game to the computer, it rolls the dice too.
    """
    all_left = bool(match.stand_ins) and not match.people
    seats: dict[int, Seat] = {DICE: person if person and match.real_dice and not all_left else SeededDice()}
    for side in range(1, len(match.setup.sides) + 1):
        player = match.player_at(side, len(match.turns))
        seats[side] = person if person and player in PERSONS else ComputerSeat(match, player)
    return seats


def play_out(match: Match) -> Over:
    """A match in which every side is the computer's."""
    run_blocking(Play(match, seats_for(match)).run())
    assert isinstance(match.ask, Over)
    return match.ask
