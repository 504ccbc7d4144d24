"""The menu's ways to stop playing a battle: giving up, and letting the computer finish."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.rulebook import Over
from game.ui.battle.aims import team_or_side
from game.ui.battle.controller import BattleController
from game.ui.draw.canvas import Action
from game.ui.menu import Item
from game.ui.skin import Skin

_STAY = Item("No, play on", lambda: None, "Nothing changes.")


class LeavingMenu:
    """`ask` shows a box with a title, a menu and some text. `restart` makes a change and plays on.

    `cost` says what giving up would cost.
    """

    def __init__(
        self,
        controller: BattleController,
        skin: Skin,
        ask: Callable[[str, Sequence[Item], str], None],
        restart: Callable[[Action], None],
        cost: Callable[[], str],
    ) -> None:
        self._controller, self._match, self._skin = controller, controller.match, skin
        self._ask, self._restart, self._cost = ask, restart, cost

    def items(self) -> list[Item]:
        match, controller = self._match, self._controller
        if isinstance(match.ask, Over) or not controller.hooks.may_leave:
            return []
        back = partial(self._restart, controller.take_back_control)
        leaving = [
            Item("Let the computer finish", self._finish, "Sit back and watch. You can take over again."),
            *[Item("Give up", self._give_up, "Stop now, and lose the battle.")] * controller.play.may_give_up,
        ]
        return [
            *(
                [Item("Take over again", back, "The computer stops playing for you.")]
                if len(match.people) < len(match.setup.humans)
                else []
            ),
            *(leaving if match.people else []),
        ]

    def _people(self) -> list[int]:
        """Whoever has the keyboard comes first."""
        return sorted(self._match.people, key=lambda side: side != self._controller.at_keyboard)

    def _hand_over(self, *sides: int) -> None:
        self._restart(partial(self._controller.let_computer_play, sides))

    def _finish(self) -> None:
        people, name = self._people(), partial(self._skin.side_name, self._match.setup)
        if len(people) == 1:
            self._hand_over(*people)
            return
        items = [
            *(
                Item(f"For {name(side)}", partial(self._hand_over, side), "The others play on.")
                for side in people
            ),
            Item("For everyone", partial(self._hand_over, *people), "Sit back and watch."),
        ]
        self._ask("Let the computer finish", items, "")

    def _give_up(self) -> None:
        skin, people = self._skin, self._people()
        sides = {team_or_side(skin, self._match.setup, side): side for side in people}
        items = [
            Item(
                "Yes, give up" if len(sides) == 1 else f"Yes, {who} gives up",
                partial(self._restart, partial(self._controller.give_up, side)),
                skin.say("{who} loses this battle.", who=who),
            )
            for who, side in sides.items()
        ]
        text = self._cost() + " It ends for everyone." * (len(people) + len(self._match.setup.guests) > 1)
        self._ask("Give up?", [_STAY, *items], skin.say(text))
