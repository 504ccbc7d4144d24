"""Two screens: host a game, or join one."""

from functools import partial

from game.engine.setup import GUEST, LONGEST_NAME, Side
from game.network.codes import LONGEST_CODE
from game.rules import RULEBOOKS
from game.storage import sandbox
from game.storage.profile_changes import change_profile
from game.storage.profiles import current_profile
from game.storage.two_screens import Meeting, last_meeting, open_games
from game.ui import battle_flow
from game.ui.draw.canvas import Canvas, clip
from game.ui.menu import Item
from game.ui.network.joining import call
from game.ui.network.words import HOME_ONLY
from game.ui.registry import UIS
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.more_games import Lobby

_MOST_LISTED, _LONGEST_ADDRESS = 5, 60
_TABLET = [
    'In another window on this computer, run "hexmecha serve --host 0.0.0.0". Open the address that it gives '
    "on the tablet.",
    "Then host a game here. On the tablet, choose With a friend, Two screens, and then your name.",
]


class TwoScreensMenu(Lobby):
    way_back = Item("Two screens", about="Back to hosting and joining.")

    def __init__(self) -> None:
        self._open = open_games()
        super().__init__()
        self._typed = last_meeting("joined") or Meeting("", "")

    def on_mount(self) -> None:
        self.set_interval(1, self._look_again)

    def _look_again(self) -> None:
        if self.is_active and (found := open_games()) != self._open:
            lit, fresh, self._open = self.menu.row, [one for one in found if one not in self._open], found
            self.menu.redraw()
            self.menu.light(_label(fresh[0]) if fresh else lit.label if lit else "")
            self.redraw()

    def items(self) -> list[Item]:
        listed = [
            Item(_label(meeting), partial(call, self.game, meeting), "This game is open now. Press Enter.")
            for meeting in self._open[:_MOST_LISTED]
        ]
        # A visitor must not be able to make the serving computer call any address.
        at_the_computer = [
            Item("Join a game", self._join, "Type its address and its code."),
            Item(
                "Use a tablet", partial(self.game.tell, "Using a tablet", _TABLET), "See how a tablet joins."
            ),
        ]
        name = Item(
            "Type your name", self._ask_name, "Your friend will see it, and the game will keep score."
        )
        return [
            *listed,
            Item("Host a game", self._host, "Set up a game, and let a friend join it."),
            *at_the_computer * (not sandbox.is_enabled()),
            *[name] * (not current_profile().name),
            Item("Back", self.close),
        ]

    def _ask_name(self) -> None:
        def named(typed: str) -> None:
            with self.game.refusals_told("That name won't do"):
                news = change_profile(current_profile().id, name=typed) if typed else None
                self.menu.redraw()
                self.game.tell("About saving", [news] if news else [])

        ask_text(self.game, "What is your name?", "", LONGEST_NAME, named)

    def _host(self) -> None:
        games = [
            Item(
                self.skin.say(UIS[name].name),
                partial(battle_flow.set_up, self.game, 1, name, sides=(Side(), Side(GUEST))),
                self.skin.say(UIS[name].about),
            )
            for name in RULEBOOKS
        ]
        ask_menu(self.game, "Which game?", games)

    def _join(self) -> None:
        def with_code(code: str) -> None:
            self._typed = self._typed._replace(code=code)
            call(self.game, self._typed)

        def with_address(address: str) -> None:
            self._typed = self._typed._replace(address=address)
            ask_text(self.game, "What is the code?", self._typed.code, LONGEST_CODE, with_code)

        question = "What is the address on your friend's screen?"
        ask_text(self.game, question, self._typed.address, _LONGEST_ADDRESS, with_address)

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        self.draw_words(
            canvas, middle, y, ("Two screens", f"One of you hosts, and the other joins. {HOME_ONLY}")
        )


def _label(meeting: Meeting) -> str:
    return f"Join {clip(meeting.about, 12)}"
