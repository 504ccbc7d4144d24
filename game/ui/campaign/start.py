"""The adventure's first screen: choose a mecha and set out, or go on with a run."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size

from game.bad_input import BadInput, safe_line
from game.campaign.registry import campaign_rules
from game.campaign.rules import Medal, Starter
from game.campaign.run import Run
from game.play.run_session import RunSession
from game.rules import DEFAULT_RULEBOOK
from game.storage.runs import OTHER_RUNS, WAY_BACK, OpenRun, OtherRun, RunFolder, bring_back, other_runs
from game.ui.bindings import Bindings, bind
from game.ui.campaign.book import BookScreen
from game.ui.campaign.hall import HallScreen
from game.ui.campaign.pictures import draw_centred, member_portrait
from game.ui.campaign.plan import RunPlan, how_to_win
from game.ui.campaign.run_flow import RunFlow
from game.ui.campaign.start_forms import OptionsForm, PlayersForm
from game.ui.campaign.starter_picture import draw_saved_run, draw_starter, draw_starters, starter_portrait
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, DIM, TEXT, YELLOW, Colour
from game.ui.draw.figures import doubled_smoothly
from game.ui.draw.scenery import mirrored
from game.ui.game_app import GameApp
from game.ui.looks import in_colour
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_menu
from game.ui.skin import Skin
from game.ui.widgets.fields import next_of
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import FittedLines, spread, styled
from game.ui.widgets.picture import Picture

# From this size, the portrait is doubled.
_BIG = (112, 40)


class StartScreen(GameScreen, inherit_bindings=False):
    """It offers the saved run first, unless the plan was asked for a new one."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "pick(-1)", "mecha"),
        bind("right", "pick(1)", "mecha"),
        *GameScreen.BINDINGS,
    ]

    def __init__(self, plan: RunPlan, folder: RunFolder | None = None) -> None:
        super().__init__()
        self.rulebook, self._plan, self._fresh = plan.rulebook, plan, plan.asked_for_a_run
        self.faults: list[str] = []
        self.saved: OpenRun | None
        self._read(folder)
        self.menu = MenuList(self._items)
        self._starters = Picture(self._draw_starters, id="starters")

    def _read(self, folder: RunFolder | None = None) -> None:
        self._folder, self.saved = folder or RunFolder(self.rulebook), None
        try:
            self.saved = self._folder.open()
        except BadInput as fault:
            self.faults = [str(fault)]
        self._others = other_runs(self.rulebook)
        self._plan.read_medals()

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

    @property
    def _starter(self) -> Starter | None:
        """The one on show."""
        return None if self._going_on else self._plan.starter

    @property
    def _lock(self) -> Medal | None:
        return self._plan.lock(self._starter.medal) if self._starter else None

    @property
    def _dressed(self) -> Skin:
        return in_colour(self.skin, (self._going_on or self._plan.start).colour)

    def body(self) -> ComposeResult:
        with Vertical(id="page"):
            yield FittedLines(self._top_line, id="top-line")
            yield self._starters
            with Horizontal():
                with Vertical(id="hero"):
                    yield Picture(self._draw_hero)
                    yield self.menu
                yield Picture(self._draw_about, id="about")

    def on_mount(self) -> None:
        self._lay_out()

    def redraw(self) -> None:
        self._lay_out()
        super().redraw()

    def _lay_out(self) -> None:
        self._starters.display = bool(self._starter)
        self.set_class(self.app.size.width >= _BIG[0] and self.app.size.height >= _BIG[1], "big")

    def _top_line(self, size: Size) -> list[Content]:
        plan = self._plan
        title = styled("ADVENTURE", YELLOW, bold=True)
        if self._starter:
            pilot = plan.start.pilot
            title += self.skin.say("  Choose your mecha" + ", {pilot}" * bool(pilot), pilot=pilot)
        won = sum(medal.word in plan.medals for medal in plan.book.medals)
        medals = styled(f"★ {won} of {len(plan.book.medals)} medals" if plan.book.medals else "", DIM)
        return [spread(title, medals, size.width)]

    def _items(self) -> list[Item]:
        plan, say = self._plan, self.skin.say

        def open_form(form: type[PlayersForm | OptionsForm]) -> None:
            self.app.push_screen(form(plan))
            self.menu.highlighted = 0

        if run := self._going_on:
            go_on = say(f"Go on: stop {run.depth} of {len(run.route)}")
            items = [
                Item(go_on, self._go_on_afresh, "Press Enter to go on with your run!"),
                Item("Start a new run", self._switch, "Set up another run. This one is kept."),
            ]
        else:
            who = "Name, colour, player two" if plan.starter else "Name and colour"
            route = "" if plan.seed is None else f", run {plan.seed}"
            chosen = f"tier {plan.start.tier}{', gentle' * plan.start.gentle}"
            items = [
                Item("Set out!", self._finish, self._about_setting_out(), dim=bool(self._lock)),
                Item(who, partial(open_form, PlayersForm), "Press Enter to say who is playing."),
                Item(
                    "Options",
                    partial(open_form, OptionsForm),
                    f"Gentle mode, tier and route. Now: {chosen}{route}.",
                    aside=chosen,
                ),
            ]
        book = Item("Book", self._show_book, "The parts, critters, rivals and medals that you have found.")
        saved = Item("Your saved run", self._switch, "Go back to the run that you left.")
        others = Item(OTHER_RUNS, self._pick_other, "Press Enter to bring back a run that was set aside.")
        return [
            *items,
            *[saved] * bool(self.saved and self._fresh),
            *[book] * bool(plan.book.medals),
            Item(
                "Hall of fame",
                lambda: self.app.push_screen(HallScreen(self.rulebook)),
                "The best runs so far.",
            ),
            *[others] * bool(self._others),
        ]

    def _about_setting_out(self) -> str:
        if self._lock:
            return "This mecha is locked. Press ← or → to choose another."
        return (
            "Choose a mecha with ← and →. Press Enter to set out!"
            if self._starter
            else "Press Enter to set out!"
        )

    def prompt(self) -> tuple[str, Colour]:
        return self.skin.say(self.menu.about), BAD if self._lock and not self.menu.highlighted else YELLOW

    def key_words(self) -> Mapping[str, str]:
        return dict.fromkeys(("left", "right"), self.skin.say("mecha"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "pick" or bool(self._starter)

    def action_pick(self, by: int) -> None:
        self._pick(next_of(self._plan.book.starters, self._plan.starter, by))

    def _pick(self, starter: Starter) -> None:
        self._plan.change(starter=starter.word)
        self.menu.highlighted = 0

    def _draw_starters(self, canvas: Canvas) -> None:
        if self._starter:
            draw_starters(canvas, self._dressed, self._plan, self._pick)

    def _draw_hero(self, canvas: Canvas) -> None:
        skin = self._dressed
        if run := self._going_on:
            hero = member_portrait(skin, self.rulebook, run.campaign.crew(run.party)[0])
        else:
            hero = (
                starter_portrait(skin, self._plan, self._starter)
                if self._starter
                else skin.figure(1, "giant")
            )
        draw_centred(canvas, [doubled_smoothly(hero), hero])

    def _draw_about(self, canvas: Canvas) -> None:
        skin, run, campaign = self._dressed, self._going_on, campaign_rules(self.rulebook)
        losing = (
            "If you lose, you can try again."
            if (run.chances if run else self._plan.start.gentle)
            else campaign.ending
        )
        rules = skin.say(f"{campaign.blurb} {losing}")
        if self._starter:
            y = draw_starter(canvas, skin, self._plan, self._starter)
            if y + 4 <= canvas.height:
                canvas.paragraph(0, y + 1, canvas.width, rules, DIM)
            return
        y = canvas.paragraph(0, 1, canvas.width, rules, DIM if run else TEXT) + 1
        if run:
            draw_saved_run(canvas, y, skin, run)
        else:
            foe = mirrored(skin.figure(2, "giant"))
            canvas.paint((canvas.width - len(foe[0])) // 2, y, foe)

    def _switch(self) -> None:
        self._fresh, self.menu.highlighted = not self._fresh, 0

    def _show_book(self) -> None:
        self.app.push_screen(BookScreen(self.rulebook))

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

    def _finish(self) -> None:
        if medal := self._lock:
            self.game.tell("Locked", [how_to_win(medal, self.skin, self.rulebook)])
        elif not self._read_again():
            return
        elif self.saved:
            items = [Item("Keep my run", self._go_on_afresh), Item("Start a new run", self._set_out)]
            ask_menu(self.game, "A new run?", items, f"Your saved run is set aside. {WAY_BACK}")
        else:
            self._set_out()

    def go_on(self) -> None:
        if self.saved:
            self._play(RunSession(self._folder, *self.saved))

    def _set_out(self) -> None:
        self._play(RunSession.start(self._folder, self._plan.new_run(self._plan.seed)))

    def _play(self, session: RunSession) -> None:
        self._fresh, self.menu.highlighted = False, 0
        RunFlow(self.game, self, session).show()


def show_campaign(
    game: GameApp,
    rulebook: str = DEFAULT_RULEBOOK,
    seed: int | None = None,
    tier: int = 1,
    gentle: bool = False,
    folder: RunFolder | None = None,
    starter: str | None = None,
    partner: str | None = None,
) -> StartScreen:
    screen = StartScreen(RunPlan(rulebook, seed, tier, gentle, starter, partner), folder)
    game.push_screen(screen)
    game.tell("About your run", screen.faults)
    return screen


def resume_campaign(game: GameApp, folder: RunFolder) -> None:
    """Straight to where the run was left."""
    show_campaign(game, folder.rulebook, folder=folder).go_on()
