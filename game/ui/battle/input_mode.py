"""A person making up their mind about one question. Nothing reaches the match until they have."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Answer, Move, Plan
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.ui.battle.view import View
from game.ui.draw.colours import WHITE
from game.ui.draw.scene import Brackets
from game.ui.keys import Key

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class PlannedAhead(NamedTuple):
    """A unit's answer to a later step of this round, and how it expects to be standing by then."""

    unit: str
    step: str
    move: Move
    at: Hex
    facing: Facing
    # The answer that the plan's preview counted on, where the person gave none.
    previewed: Move | None = None


class InputMode:
    """Subclasses give `planning` and `click`, and set `answers` when done."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.answers: tuple[Answer, ...] = ()
        # Whether the person will be asked at a later step, come what may. If not, it can be planned now.
        self.always_asks: Callable[[str], bool] = lambda step: True
        self.planned_ahead: PlannedAhead | None = None
        # The keyboard's stand-in for the mouse.
        self.pointer: Hex | None = None

    def planning(self) -> View:
        raise NotImplementedError

    def click(self, at: Hex) -> None:
        """A hex was clicked, or chosen with the pointer."""

    def suggest(self, plan: Plan) -> None:
        """Sets up a plan as if the person had, so that Enter would give it."""

    def follow(self, planned: PlannedAhead) -> None:
        """This choice was planned ahead, but is being asked after all."""
        self.suggest((planned.move,))

    def pointing_prompt(self) -> str:
        return "Point at any hex with the arrow keys. Enter chooses it."

    def keys_while_pointing(self) -> list[Key]:
        return []

    def give(self, *answers: Answer) -> None:
        self.answers = answers

    def point_at(self, at: Hex | None) -> None:
        if at is None or at in self.board:
            self.pointer = at

    def click_with_mouse(self, at: Hex) -> None:
        self.point_at(None)
        self.click(at)

    def _choose_pointed(self, at: Hex) -> None:
        self.pointer = None
        self.click(at)

    def view(self) -> View:
        view, at = self.planning(), self.pointer
        if view.stage:
            return view
        if at is None:
            start = view.scene.focus[-1] if view.scene.focus else Hex(1, 1)
            return evolve(
                view, keys=(*view.keys, Key("l", "look", partial(self.point_at, start), spare=True))
            )
        keys = [
            *(
                Key(name, "point", partial(self.point_at, Hex(at.column + across, at.row + down)))
                for name, (across, down) in ARROWS.items()
            ),
            Key("enter", "choose", partial(self._choose_pointed, at)),
            *self.keys_while_pointing(),
            Key("escape", "stop pointing", partial(self.point_at, None)),
            Key("l", "", partial(self.point_at, None)),
        ]
        scene = evolve(view.scene, brackets=(Brackets(at, WHITE),), focus=(at,))
        return evolve(view, scene=scene, prompt=self.pointing_prompt(), keys=tuple(keys), pointer=at)
