"""The game on screen, and the way from each screen to the next. The title is up before the rest is loaded."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from attrs import evolve
from textual.app import App
from textual.binding import Binding, BindingType

from game.bad_input import BadInput
from game.bundled import bundled
from game.engine.luck import new_seed
from game.engine.match import Match
from game.engine.scenario import Dealing, Scenario, muster
from game.engine.setup import Setup, Side
from game.hexes.board import Board
from game.hexes.starts import starts_for
from game.rules import rulebook_named
from game.storage.maps import load_map
from game.storage.settings import load_settings, save_settings
from game.ui.battle.table import table_for
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.battle import BattleScreen
from game.ui.screens.cards import CardsScreen
from game.ui.screens.dialogs import notice
from game.ui.screens.end import EndScreen
from game.ui.screens.reading import ReadingScreen, keys_page
from game.ui.screens.set_up import SetUpScreen
from game.ui.screens.title import TitleScreen
from game.ui.skin import load_skin


class Hexmecha(App[None]):
    """A `scenario` goes straight to its battle. `seed` is for the first game. `pace` 0 animates nothing."""

    TITLE = "hexmecha"
    CSS_PATH = bundled("assets", "game.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        scenario: Scenario | None = None,
        seed: int | None = None,
        real_dice: bool = False,
        warnings: Sequence[str] = (),
        pace: float = 1.0,
    ) -> None:
        super().__init__()
        self.skin, self.settings, self.pace = load_skin(), load_settings(), pace
        self.real_dice = real_dice
        self._scenario, self._seed, self._warnings = scenario, seed, warnings

    def on_mount(self) -> None:
        self.push_screen(TitleScreen())
        if self._scenario:
            self.deal(self._scenario, show_cards=False)
            if self._warnings:
                self.push_screen(notice("About this map", " ".join(self._warnings)))
        else:
            # The first search loads tcod. Let that happen while the title is being read.
            self.call_after_refresh(self.run_worker, partial(starts_for, Board.flat(3, 3), 2), thread=True)

    def to_title(self) -> None:
        while not isinstance(self.screen, TitleScreen):
            self.pop_screen()

    def set_up(self, people: int) -> None:
        """A first game is a duel on open ground. A duel is soon over, so later ones offer more."""
        name, mecha = ("ford", 2) if self.settings.played else ("open", 1)
        sides = (Side(), Side() if people > 1 else Side("normal"))
        self.to_title()
        self.push_screen(SetUpScreen(Scenario(load_map(name).board, sides, mecha=mecha), name))

    def deal(self, scenario: Scenario, show_cards: bool = True) -> None:
        seed, self._seed = new_seed() if self._seed is None else self._seed, None
        try:
            setup = muster(scenario, rulebook_named(scenario.rulebook), seed)
        except BadInput as problem:
            self.push_screen(notice("That won't work", str(problem)))
            return
        self._scenario = scenario
        theirs = [index for index, unit in enumerate(setup.units) if unit.side in setup.humans]
        picking = theirs if scenario.dealing is Dealing.PICKED else []
        if show_cards or picking:
            self.push_screen(CardsScreen(setup, partial(self.start, seed=seed), picking))
        else:
            self.start(setup, seed)

    def start(self, setup: Setup, seed: int) -> None:
        match = Match(rulebook_named(setup.rulebook), setup, seed, self.real_dice)
        self.to_title()
        self.push_screen(BattleScreen(match, self.skin, self.pace, partial(self._show_end, match)))

    def _show_end(self, match: Match[Any]) -> None:
        if not self.settings.played:
            self.settings = evolve(self.settings, played=True)
            save_settings(self.settings)
        assert self._scenario
        items = [
            Item("Rematch", partial(self.deal, self._scenario), "The same battle again, with new cards."),
            Item(
                "Rematch, same cards",
                lambda: self.start(match.setup, new_seed()),
                "The same mecha, with new dice.",
            ),
            Item(
                "New battle", partial(self.set_up, len(match.setup.humans)), "Try another map, or more mecha."
            ),
            Item("Title screen", self.to_title, "Back to the start."),
        ]
        self.push_screen(EndScreen(match, items))

    def show_help(self, keys: Sequence[Key]) -> None:
        rulebook = self._scenario.rulebook if self._scenario else "bolly"
        pages = table_for(rulebook, self.skin).help()
        self.push_screen(ReadingScreen([*pages, keys_page(keys)] if keys else pages))


def run(
    scenario: Scenario | None = None,
    seed: int | None = None,
    real_dice: bool = False,
    warnings: Sequence[str] = (),
) -> None:
    Hexmecha(scenario, seed, real_dice, warnings).run()
