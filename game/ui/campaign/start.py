"""The campaign's first screen: go on with a run, or set up a new one."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from game.bad_input import BadInput
from game.campaign.guide import guide_of
from game.campaign.route import BATTLES
from game.campaign.run import SECOND_CHANCES, TIERS, Run, new_run, seed_of_the_day
from game.engine.luck import new_seed
from game.engine.match import Match
from game.engine.setup import LONGEST_NAME
from game.rules import DEFAULT_RULEBOOK
from game.storage.fame import PLACES, hall, unlocked
from game.storage.runs import open_run
from game.ui.campaign.hall import draw_hall
from game.ui.campaign.journey import Journey
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, Colour
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.dialogs import AskMenu, AskText
from game.ui.screens.form import Field, Form, next_of

if TYPE_CHECKING:
    from game.ui.app import Hexmecha

_SURPRISE, _DAILY = "A surprise", "Seed of the day"


class StartScreen(Form):
    """With a `seed`, or a `tier` or `gentle` that is not the usual, it offers a new run first."""

    def __init__(self, rulebook: str, seed: int | None, tier: int, gentle: bool) -> None:
        super().__init__(-1)
        self.rulebook, self._tier, self._gentle = rulebook, tier, gentle
        self._seeds = {_SURPRISE: None, _DAILY: seed_of_the_day(date.today())}
        if seed not in self._seeds.values():
            self._seeds[f"Number {seed}"] = seed
        self._which = next(name for name, it in self._seeds.items() if it == seed)
        self._fresh = seed is not None or tier > 1 or gentle
        self.faults: list[str] = []
        self._read()
        self._pilot = self.saved[0].pilot if self.saved else self._latest_pilot()

    def _read(self) -> None:
        self.saved: tuple[Run, Match[Any] | None] | None = None
        try:
            self.saved = open_run(self.rulebook)
        except BadInput as fault:
            self.faults = [str(fault)]
        self._hall, self._unlocked = hall(self.rulebook), unlocked(self.rulebook)

    def _latest_pilot(self) -> str:
        return max(self._hall, key=lambda entry: entry.day).pilot if self._hall else ""

    def on_screen_resume(self) -> None:
        if self.is_active:
            known = self.faults
            self._read()
            self.redraw()
            self.game.tell("About your run", [fault for fault in self.faults if fault not in known])

    @property
    def _going_on(self) -> Run | None:
        return self.saved[0] if self.saved and not self._fresh else None

    def caption(self) -> str:
        return "Campaign"

    def draw(self, canvas: Canvas) -> None:
        run = self._going_on
        where = run and self.skin.say(f"battle {run.wins + 1} of {len(run.route)}")
        self.button = f"Go on: {where}" if run else "Start a new run"
        super().draw(canvas)

    def prompt(self) -> tuple[str, Colour]:
        self.button_about = f"Press Enter to {'go on with your run' if self._going_on else 'set out'}!"
        self.enter_does = "go on" if self._going_on else "start"
        text, colour = super().prompt()
        return self.skin.say(text), colour

    def fields(self) -> list[Field]:
        def switch_run(by: int) -> None:
            self._fresh = not self._fresh

        def change_seed(by: int) -> None:
            self._which = next_of(list(self._seeds), self._which, by)

        def change_tier(by: int) -> None:
            self._tier = next_of(range(1, self._unlocked + 1), self._tier, by)

        def switch_gentle(by: int) -> None:
            self._gentle = not self._gentle

        about = "Go on with your run, or press → to set up a new one."
        run = [Field("Run", "A new one" if self._fresh else "The saved one", about, switch_run)]
        if self._going_on:
            return run
        locked = f" Win tier {self._unlocked} to unlock the next." if self._unlocked < TIERS else ""
        return [
            *(run if self.saved else []),
            Field(
                "Your name",
                self._pilot or "No name yet",
                "Press Enter to type your name, for the hall of fame.",
                None,
                Key("n", "name", self._rename),
            ),
            Field(
                "Route", self._which, "The seed of the day is the same run for everyone today.", change_seed
            ),
            Field(
                "Gentle mode",
                "On" if self._gentle else "Off",
                f"Gentle mode gives you {SECOND_CHANCES} second chances, for half the score.",
                switch_gentle,
            ),
            Field("Tier", f"{self._tier} of {TIERS}", f"A higher tier is harder.{locked}", change_tier),
        ]

    def _rename(self) -> None:
        def name(typed: str) -> None:
            self._pilot = typed.strip()

        self.app.push_screen(AskText("What is your name?", self._pilot, LONGEST_NAME, name))

    def footnote(self) -> tuple[str, Colour]:
        run = self._going_on
        chances = run.chances if run else self._gentle
        losing = "If you lose, you can try again." if chances else "If you lose a battle, the run is over."
        words = f"Win {BATTLES} battles to be the champion. Pick your own way, and get a prize for each win. "
        words = self.skin.say(f"{words}{guide_of(self.rulebook).blurb} {losing}")
        return (f"Your score so far is {run.score}, on tier {run.tier}. " if run else "") + words, DIM

    def draw_beside(self, canvas: Canvas, x: int, width: int) -> None:
        high = min(6 + max(3, min(PLACES, len(self._hall) + 1)), canvas.height)
        draw_hall(canvas, (x, 0, width, high), self.skin, self._hall)
        if canvas.height - high >= 12:
            top = high + (canvas.height - high - 11) // 2
            canvas.paint(x + (width // 2 - 24 if width >= 50 else 6), top, self.skin.figure(1, "giant"))
            if width >= 50:
                canvas.paint(x + width // 2 + 2, top, [row[::-1] for row in self.skin.figure(2, "giant")])

    def finish(self) -> None:
        if self._going_on:
            self.go_on()
        elif self.saved:
            items = [Item("Keep my run", self.go_on), Item("Start a new run", self._set_out)]
            self.app.push_screen(AskMenu("A new run?", items, "A new run takes the place of your saved one."))
        else:
            self._set_out()

    def go_on(self, game: Hexmecha | None = None) -> None:
        if self.saved:
            self._fresh, self._row = False, -1
            Journey(game or self.game, self, self.saved[0]).show(self.saved[1])

    def _set_out(self) -> None:
        seed = self._seeds[self._which]
        run = new_run(
            self.rulebook, new_seed() if seed is None else seed, self._tier, self._gentle, self._pilot
        )
        self._fresh, self._row = False, -1
        Journey(self.game, self, run).step(run)


def show_campaign(
    game: Hexmecha,
    rulebook: str = DEFAULT_RULEBOOK,
    seed: int | None = None,
    tier: int = 1,
    gentle: bool = False,
) -> StartScreen:
    screen = StartScreen(rulebook, seed, tier, gentle)
    game.push_screen(screen)
    game.tell("About your run", screen.faults)
    return screen


def resume_campaign(game: Hexmecha, rulebook: str = DEFAULT_RULEBOOK) -> None:
    """Straight to where the run was left."""
    show_campaign(game, rulebook).go_on(game)
