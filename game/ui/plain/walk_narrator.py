"""The narrator for a rulebook whose units have no facing, and are told to "go C4"."""

from collections.abc import Callable, Mapping, Sequence

from game.bad_input import safe_line
from game.engine.rulebook import Choice, NotAllowed, State
from game.hexes.coords import Hex, parse_hex
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.walk_input import MoveOption
from game.ui.plain.narrator import Narrator
from game.ui.plain.places import runs
from game.ui.skin import Skin


class WalkNarrator(Narrator[State]):
    # The lines of the screen's menu.
    menu: Callable[[Skin, State, Choice], Sequence[MenuOption | MoveOption]]

    def offers(self, state: State, choice: Choice) -> list[MenuOption]:
        return [line for line in self.menu(self.skin, state, choice) if isinstance(line, MenuOption)]

    def others(self, state: State, choice: Choice) -> str:
        """What can't be done now, and why."""
        barred = (f"{offer.label}: {offer.about}" for offer in self.offers(state, choice) if not offer.plan)
        return " ".join(barred) or "Everything is on offer."

    def how_to_go(self, choice: Choice) -> list[str]:
        return ['Choose, or type "go" and a hex.'] * any(move.at for move in choice.options)

    def destination(self, state: State, word: str, rest: str, costs: Mapping[Hex, int]) -> Hex:
        """The hex that was typed after `word`, or the nearest to a unit that was named."""
        if word == "places":
            raise NotAllowed(f"You can get to {runs(costs)}.")
        rest = rest.removeprefix("to ")
        if card := self.named(state, rest):
            return min(costs, key=lambda at: (at.distance(card.at), costs[at]))
        if (at := parse_hex(rest)) and at in costs:
            return at
        wrong = f'You can\'t get to "{safe_line(rest, 20).upper()}". ' if rest else ""
        raise NotAllowed(f"{wrong}Add a name, or one of these hexes: {runs(costs)}.")
