"""The coach's screens: why the computer moved as it did, and the choices that mattered most in a game."""

import asyncio
from functools import cache, partial

from attrs import evolve

from game.ai import coach
from game.ai.advice import BEST_PLAYER, Reason
from game.ai.coach import Decision, TurningPoint
from game.ai.registry import adviser_of
from game.engine.match import Match
from game.engine.rulebook import Plan
from game.engine.setup import PERSONS
from game.ui.battle.reasons import reason_in_words
from game.ui.battle.replay_controller import ReplayController
from game.ui.draw.colours import CYAN, Colour
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.base import Result
from game.ui.screens.battlefield import Battlefield
from game.ui.skin import Skin


class CoachScreen(Battlefield[Result]):
    """Shows past decisions one at a time, each as it looked while it was being planned."""

    def __init__(self, recorded: Match, skin: Skin) -> None:
        self.recorded, self.index = recorded, 0
        self.replayer = ReplayController(
            recorded, presenter_for(recorded.setup.rulebook, skin), 0, self.redraw
        )
        super().__init__(self.replayer, skin)

    def in_words(self, reason: Reason, to_its_owner: bool) -> str:
        return reason_in_words(self.skin, self.recorded.setup, reason, to_its_owner)

    def name_in(self, decision: Decision) -> str:
        return self.skin.unit_name(self.recorded.setup, decision.choice.unit or "A")

    def show_plan(self, decision: Decision, plan: Plan, advice: str) -> None:
        self.replayer.go_to(decision.turn)
        input_mode = self.presenter.input_mode(decision.state, decision.choice)
        input_mode.suggest(plan)
        view = input_mode.planning()
        menu = view.menu and view.menu.only_its_choice()
        self.replayer.frame = evolve(view, chips=(), menu=menu, advice=advice)
        self.redraw()

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        return [], [Item("Go back", self.close)]


class WhyScreen(CoachScreen):
    def __init__(self, recorded: Match, skin: Skin, viewers: tuple[int, ...] = ()) -> None:
        super().__init__(recorded, skin)
        self.presenter.viewers = viewers
        self._decisions = coach.by_people(recorded, people=False)
        self._why = cache(lambda index: coach.why(recorded, self._decisions[index]))

    def on_mount(self) -> None:
        self._step(len(self._decisions) - 1)

    def _step(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self._decisions) - 1))
        advice = self._why(self.index)
        self.show_plan(self._decisions[self.index], advice.plan, self.in_words(advice.reason, False))

    def prompt(self) -> tuple[str, Colour]:
        name = self.name_in(self._decisions[self.index])
        return f"Why did {name} do this? Round {self.view.round}, {self.skin.say(self.view.phase)}.", CYAN

    def keys_now(self) -> list[Key]:
        return [
            Key("left", "earlier", partial(self._step, -1)),
            Key("right", "later", partial(self._step, 1)),
            self.back_key(),
            Key("enter", "", self.close),
            Key("w", "", self.close),
        ]


class ReviewScreen(CoachScreen[Match]):
    """Returns the game as it stood before a choice, if the player wants to try it again."""

    def __init__(self, recorded: Match, skin: Skin) -> None:
        super().__init__(recorded, skin)
        self.points: list[TurningPoint] | None = None
        self._as_played, self._round = False, 1

    def on_mount(self) -> None:
        self.project(self._study)

    async def _study(self) -> None:
        found, points = [], coach.lessons(self.recorded)
        while point := await asyncio.to_thread(lambda: next(points, None)):
            found.append(point)
            self._round = self.recorded.rulebook.round(point.decision.state)
            self.redraw()
        self.points = coach.that_mattered(found)
        self._show_point(0)

    def _show_point(self, by: int, as_played: bool = False) -> None:
        if not self.points:
            self.redraw()
            return
        self.index, self._as_played = (self.index + by) % len(self.points), as_played
        point = self.points[self.index]
        made = point.decision
        plan = made.plan if point.well_played else point.better
        adviser = adviser_of(self.recorded.setup.rulebook)
        words = self.in_words(adviser.reason(BEST_PLAYER, made.state, made.choice, plan), True)
        if as_played:
            self.show_plan(made, made.plan, "Press Tab to see the better way again.")
        else:
            self.show_plan(made, plan, words)

    def _try(self) -> None:
        assert self.points
        again = self.recorded.branch(self.points[self.index].decision.turn)
        again.retries = self.recorded.retries + 1
        self.dismiss(again)

    def prompt(self) -> tuple[str, Colour]:
        if self.points is None:
            return f"The coach is looking at round {self._round} of {self.recorded.round}.", CYAN
        if not self.points:
            return "You had no choices to make in this game.", CYAN
        point = self.points[self.index]
        name = self.name_in(point.decision)
        what = f"this is what {name} did." if self._as_played else f"this was better for {name}."
        what = f"well played, {name}!" if point.well_played else what
        return f"Big moment {self.index + 1} of {len(self.points)}. Round {self.view.round}: {what}", CYAN

    def keys_now(self) -> list[Key]:
        if not self.points:
            return [self.back_key()]
        keys = [
            Key("left", "more", partial(self._show_point, -1)),
            Key("right", "more", partial(self._show_point, 1)),
        ]
        if not self.points[self.index].well_played:
            other = "the better way" if self._as_played else "what you did"
            keys.append(Key("tab", other, partial(self._show_point, 0, not self._as_played)))
        return [*keys, Key("enter", "try it", self._try), self.back_key()]


def why_keys(screen: Battlefield[Result]) -> list[Key]:
    """Offered once a computer player has made a choice."""
    match = screen.match

    def ask() -> None:
        screen.app.push_screen(WhyScreen(match, screen.skin, screen.presenter.viewers))

    choosers = (
        match.player_at(turn.ask.side, number)
        for number, turn in enumerate(match.turns)
        if turn.ask.unit and not isinstance(turn.answer, tuple)
    )
    return [Key("w", "why", ask, spare=True)] if any(player not in PERSONS for player in choosers) else []
