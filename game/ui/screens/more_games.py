"""The other rulebooks, and each one's own menu."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.bundled import bundled
from game.campaign.registry import CAMPAIGNS
from game.engine.setup import MOST_SIDES
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage.scenarios import shipped_scenarios
from game.ui.battle_flow import set_up
from game.ui.draw.canvas import Canvas, wrap
from game.ui.draw.colours import YELLOW, Colour
from game.ui.menu import Item
from game.ui.registry import UIS
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.front import FrontScreen

# The title screen is the default rulebook's menu. The rest have a name and a menu of their own.
OTHER_GAMES = [name for name in RULEBOOKS if name != DEFAULT_RULEBOOK]


class Lobby(FrontScreen):
    def draw_words(self, canvas: Canvas, middle: int, y: int, words: Sequence[str]) -> None:
        canvas.centre(middle, y + 1, f" {self.skin.say(words[0]).upper()} ", YELLOW, bold=True)
        for row, line in enumerate(wrap(self.skin.say(words[1]), 60), y + 3):
            canvas.centre(middle, row, f" {line} ")


class MoreGamesScreen(Lobby):
    def items(self) -> list[Item]:
        games = [Item(self.skin.say(UIS[game].name), partial(self._open, game)) for game in OTHER_GAMES]
        return [*games, Item("Back", self.close)]

    def _open(self, rulebook: str) -> None:
        self.app.push_screen(GameMenuScreen(rulebook))

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        lit = OTHER_GAMES[self.menu.highlighted :]
        self.draw_words(canvas, middle, y, ("More games", UIS[lit[0]].about if lit else ""))

    def prompt(self) -> tuple[str, Colour]:
        return "Each game has its own rules. Choose one, then press Enter.", YELLOW


class GameMenuScreen(Lobby):
    way_back = Item("Menu", about="Back to this game's menu.")

    def __init__(self, rulebook: str) -> None:
        super().__init__()
        self.rulebook = rulebook

    def _team_up(self) -> None:
        def start(friends: int) -> None:
            set_up(self.game, 1, self.rulebook).team_up(friends)

        counts = [Item(f"{friends} of us", partial(start, friends)) for friends in range(2, MOST_SIDES)]
        ask_menu(self.game, "How many of you are playing?", counts)

    def _build(self) -> None:
        from game.ui.workshop.screen import WorkshopScreen

        self.app.push_screen(
            WorkshopScreen(self.rulebook, rules=rulebook_named(self.rulebook).starting_rules)
        )

    def _learn(self) -> None:
        from game.ui.learn.lesson_list import show_lessons

        show_lessons(self.game, self.rulebook)

    def _campaign(self) -> None:
        from game.ui.campaign.start import show_campaign

        show_campaign(self.game, self.rulebook)

    def items(self) -> list[Item]:
        return self._items

    @cached_property
    def _items(self) -> list[Item]:
        game, name = self.game, self.rulebook
        offered = [
            (
                bundled("assets", "lessons", name).is_dir(),
                Item("Learn to play", self._learn, "New to this game? Start here."),
            ),
            (True, Item("Play", partial(set_up, game, 1, name), "Battle the computer.")),
            (True, Item("Two players", partial(set_up, game, 2, name), "Battle a friend at this keyboard.")),
            (
                UIS[name].team_up,
                Item("Team up", self._team_up, "Each friend pilots a robot, on one team."),
            ),
            (
                rulebook_named(name).workshop,
                Item("Workshop", self._build, "Build a mecha of your own, and test it."),
            ),
            (
                shipped_scenarios(name),
                Item(
                    "Ready-made battles",
                    lambda: set_up(game, 1, name).list_scenarios(),
                    "Battles with a story.",
                ),
            ),
            (
                name in CAMPAIGNS,
                Item("Adventure", self._campaign, "Battle after battle. How far can you get?"),
            ),
            (True, Item("How to play", game.show_help, "The rules, in a few short pages.")),
            (True, Item("Back", self.close, "Back to the other games.")),
        ]
        return [item for has, item in offered if has]

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        self.draw_words(canvas, middle, y, (UIS[self.rulebook].name, UIS[self.rulebook].about))
