"""The campaign's first screen: go on with a run, or set up a new one."""

from __future__ import annotations

from datetime import date
from functools import partial

from textual.app import ComposeResult

from game.bad_input import BadInput, safe_line
from game.campaign.registry import campaign_rules
from game.campaign.rules import Start
from game.campaign.run import SECOND_CHANCES, TIERS, Run, new_run, seed_of_the_day
from game.engine.rng import new_seed
from game.engine.setup import LONGEST_NAME
from game.play.run_session import RunSession
from game.rules import DEFAULT_RULEBOOK
from game.storage.fame import hall, unlocked
from game.storage.runs import OTHER_RUNS, WAY_BACK, OpenRun, OtherRun, RunFolder, bring_back, other_runs
from game.ui.campaign.hall import HallOfFame
from game.ui.campaign.pictures import draw_centred
from game.ui.campaign.run_flow import RunFlow
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, Colour
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.form import Form
from game.ui.widgets.fields import FormButton, FormField, next_of
from game.ui.widgets.picture import Picture

_SURPRISE, _DAILY = "A surprise", "Seed of the day"


class StartScreen(Form):
    """With a `seed`, or a `tier` or `gentle` that is not the usual, it offers a new run first."""

    def __init__(
        self, rulebook: str, seed: int | None, tier: int, gentle: bool, folder: RunFolder | None = None
    ) -> None:
        super().__init__(on_button=True)
        self.rulebook, self._tier, self._gentle = rulebook, tier, gentle
        self._seeds = {_SURPRISE: None, _DAILY: seed_of_the_day(date.today())}
        if seed not in self._seeds.values():
            self._seeds[f"Number {seed}"] = seed
        self._which = next(name for name, number in self._seeds.items() if number == seed)
        self._fresh = seed is not None or tier > 1 or gentle
        self.faults: list[str] = []
        self.saved: OpenRun | None
        self._read(folder)
        self._pilot = self.saved[0].pilot if self.saved else self._latest_pilot()

    def _read(self, folder: RunFolder | None = None) -> None:
        self._folder, self.saved = folder or RunFolder(self.rulebook), None
        try:
            self.saved = self._folder.open()
        except BadInput as fault:
            self.faults = [str(fault)]
        self._hall, self._unlocked = hall(self.rulebook), unlocked(self.rulebook)
        self._others = other_runs(self.rulebook)

    def _latest_pilot(self) -> str:
        return max(self._hall, key=lambda entry: entry.day).pilot if self._hall else ""

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._read_again()

    def _read_again(self) -> bool:
        """Whether there was nothing new to tell."""
        known = self.faults
        self._read()
        self.redraw()
        self.game.tell("About your run", news := [fault for fault in self.faults if fault not in known])
        return not news

    @property
    def _going_on(self) -> Run | None:
        return self.saved[0] if self.saved and not self._fresh else None

    def caption(self) -> str:
        return "Campaign"

    def button(self) -> FormButton:
        if run := self._going_on:
            where = self.skin.say(f"battle {run.wins + 1} of {len(run.route)}")
            return FormButton(f"Go on: {where}", "Press Enter to go on with your run!", "go on", self._finish)
        return FormButton("Start a new run", "Press Enter to set out!", "start", self._finish)

    def prompt(self) -> tuple[str, Colour]:
        text, colour = super().prompt()
        return self.skin.say(text), colour

    def fields(self) -> list[FormField]:
        def switch_run(by: int) -> None:
            self._fresh = not self._fresh

        def change_seed(by: int) -> None:
            self._which = next_of(list(self._seeds), self._which, by)

        def change_tier(by: int) -> None:
            self._tier = next_of(range(1, self._unlocked + 1), self._tier, by)

        def switch_gentle(by: int) -> None:
            self._gentle = not self._gentle

        about = "Go on with your run, or press → to set up a new one."
        run = [FormField("Run", "A new one" if self._fresh else "The saved one", about, switch_run)]
        about = "Press Enter to bring back a run that was set aside."
        pick = Key("o", "pick", self._pick_other)
        others = (
            [FormField(OTHER_RUNS, f"{len(self._others)} set aside", about, None, pick)]
            if self._others
            else []
        )
        if self._going_on:
            return [*run, *others]
        locked = f" Win tier {self._unlocked} to unlock the next." if self._unlocked < TIERS else ""
        return [
            *(run if self.saved else []),
            FormField(
                "Your name",
                self._pilot or "No name yet",
                "Press Enter to type your name, for the hall of fame.",
                None,
                Key("n", "name", self._rename),
            ),
            FormField(
                "Route", self._which, "The seed of the day is the same run for everyone today.", change_seed
            ),
            FormField(
                "Gentle mode",
                "On" if self._gentle else "Off",
                f"Gentle mode gives you {SECOND_CHANCES} second chances, for half the score.",
                switch_gentle,
            ),
            FormField("Tier", f"{self._tier} of {TIERS}", f"A higher tier is harder.{locked}", change_tier),
            *others,
        ]

    def _pick_other(self) -> None:
        items = [
            Item(self.skin.say(other.label), partial(self._bring_back, other), detail=safe_line(other.detail))
            for other in self._others
        ]
        ask_menu(self.game, OTHER_RUNS, items, "Pick one to go on with. No run is lost.")

    def _bring_back(self, other: OtherRun) -> None:
        try:
            bring_back(other)
        except BadInput as fault:
            self.game.tell("That didn't work", [str(fault)])
        else:
            self._go_on_afresh()

    def _go_on_afresh(self) -> None:
        """Another window may have played since this one read the run."""
        if self._read_again():
            self.go_on()

    def _rename(self) -> None:
        def name(typed: str) -> None:
            self._pilot = typed.strip()

        ask_text(self.game, "What is your name?", self._pilot, LONGEST_NAME, name)

    def footnote(self) -> tuple[str, Colour]:
        run = self._going_on
        chances = run.chances if run else self._gentle
        losing = "If you lose, you can try again." if chances else campaign_rules(self.rulebook).ending
        words = self.skin.say(f"{campaign_rules(self.rulebook).blurb} {losing}")
        return (f"Your score so far is {run.score}, on tier {run.tier}. " if run else "") + words, DIM

    def beside(self) -> ComposeResult:
        yield HallOfFame(self.skin, lambda: self._hall)
        yield Picture(self._draw_giants)

    def _draw_giants(self, canvas: Canvas) -> None:
        hero, foe = self.skin.figure(1, "giant"), self.skin.figure(2, "giant")
        facing = [[*left, *[None] * 4, *right[::-1]] for left, right in zip(hero, foe, strict=True)]
        draw_centred(canvas, [facing, hero])

    def _finish(self) -> None:
        if self._going_on:
            self._go_on_afresh()
        elif not self._read_again():
            return
        elif self.saved:
            items = [Item("Keep my run", self._go_on_afresh), Item("Start a new run", self._set_out)]
            ask_menu(self.game, "A new run?", items, f"Your saved run is set aside. {WAY_BACK}")
        else:
            self._set_out()

    def go_on(self) -> None:
        if self.saved:
            self._fresh, self.field_list.highlighted = False, 0
            RunFlow(self.game, self, RunSession(self._folder, *self.saved)).show()

    def _set_out(self) -> None:
        seed = self._seeds[self._which]
        run = new_run(
            self.rulebook, new_seed() if seed is None else seed, Start(self._tier, self._gentle, self._pilot)
        )
        self._fresh, self.field_list.highlighted = False, 0
        RunFlow(self.game, self, RunSession.start(self._folder, run)).show()


def show_campaign(
    game: GameApp,
    rulebook: str = DEFAULT_RULEBOOK,
    seed: int | None = None,
    tier: int = 1,
    gentle: bool = False,
    folder: RunFolder | None = None,
) -> StartScreen:
    screen = StartScreen(rulebook, seed, tier, gentle, folder)
    game.push_screen(screen)
    game.tell("About your run", screen.faults)
    return screen


def resume_campaign(game: GameApp, folder: RunFolder) -> None:
    """Straight to where the run was left."""
    show_campaign(game, folder.rulebook, folder=folder).go_on()
