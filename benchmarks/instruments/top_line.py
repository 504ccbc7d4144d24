"""A player who presses Enter and nothing else, on the battle screen's own menus, in any rulebook.

Enter alone can't finish a line that asks for a hex. There it points at the lit hex nearest to what it is
after, as anybody would; if that is no nearer, it takes the next line down.
"""

from game.campaign.run import Run, RunPhase
from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Roll
from game.engine.scenario import Scenario
from game.engine.setup import HUMAN
from game.hexes.coords import Hex
from game.play.arena import match_for
from game.play.loop import Answers, Play, run_blocking
from game.play.seats import seats_for
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode
from game.ui.battle.questions import Questions
from game.ui.campaign.marker import Marker
from game.ui.keys import key_named
from game.ui.registry import presenter_for
from game.ui.skin import load_skin

# Its name, where a player is named.
TOP_LINE = HUMAN
# No question takes as many presses.
_MOST_PRESSES = 60


class TopLine:
    """A seat. `decisions` has the round and side of each question that the screen stopped for."""

    def __init__(self, match: Match) -> None:
        self._match, self._presenter = match, presenter_for(match.setup.rulebook, load_skin())
        self._questions = Questions(match, self._presenter, BattleHooks())
        self.decisions: list[tuple[int, int]] = []

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        assert isinstance(ask, Choice)
        self._presenter.viewers = (ask.side,)
        if move := self._questions.answer_unasked(ask):
            return (move,)
        self.decisions.append((self._match.round, ask.side))
        mode = self._questions.input_mode(ask)
        for _ in range(_MOST_PRESSES):
            _press(mode, "enter")
            if mode.answers:
                self._questions.answered(mode)
                return mode.answers
            if mode.pointer and not self._point(mode, mode.pointer, ask.side):
                _press(mode, "escape")
                _press(mode, "down")
            elif (menu := mode.view().menu) and menu.item.dim:
                _press(mode, "down")
        raise RuntimeError(f"Enter gives no answer at the step {ask.step}.")

    def _point(self, mode: InputMode, start: Hex, side: int) -> bool:
        goals, lit = self._goals(side), mode.view().scene.marks

        def gap(at: Hex) -> int:
            return min((at.distance(goal) for goal in goals), default=0)

        best = min(lit, key=lambda at: (gap(at), start.distance(at)), default=start)
        if gap(best) >= gap(start):
            return False
        mode.point_at(best)
        _press(mode, "enter")
        return True

    def _goals(self, side: int) -> list[Hex]:
        """The pods that it must open, or else the enemies that it can see."""
        book, setup = self._match.rulebook, self._match.setup
        state = book.seen_by(self._match.state, (side,))
        facts, units = book.describe(state), [unit for unit in book.units(state) if unit.at]
        pods = [
            unit
            for unit in units
            if facts[unit.letter].get("pod") not in (None, "opened") and not setup.enemies(side, unit.side)
        ]
        enemies = [unit for unit in units if unit.active and setup.enemies(side, unit.side)]
        return [unit.at for unit in pods or enemies if unit.at]


def _press(mode: InputMode, name: str) -> None:
    if key := key_named(mode.view().keys, name):
        key.action()


def play_by_top_line(match: Match) -> TopLine:
    """Plays it out: every `human` side by the top line."""
    seat = TopLine(match)
    run_blocking(Play(match, seats_for(match, seat)).run())
    return seat


def by_enter_alone(run: Run) -> Run:
    """It takes whatever is lit, in battles and between them."""
    marker = Marker()
    while not run.over:
        if run.stage is RunPhase.BATTLE:
            play_by_top_line(match := run.battle(TOP_LINE))
            run = run.after(match)
        elif camp := run.camp:
            offer = camp.lit(marker.word_at(camp.place))
            marker.took(camp.place, offer)
            run = run.take(offer.word)
        else:
            marker, run = Marker(), run.go(run.open_choices[0].lane)
    return run


def wins_as_first_team(scenario: Scenario, player: str, rival: str, seed: int, number: int) -> bool:
    """The arena's game `number`, but with no swap of seats. `player` may be `TOP_LINE`."""
    match = match_for(scenario, (player, rival), seed, 2 * number)
    play_by_top_line(match)
    assert isinstance(match.ask, Over)
    return 1 in match.ask.winners
