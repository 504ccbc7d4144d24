"""The free turn after everyone has moved."""

from functools import partial

from attrs import evolve

from game.engine.rulebook import PASS, Choice, Move, Plan
from game.hexes.coords import Hex
from game.rules.bolly.movement import LEFT, RIGHT, Route
from game.rules.bolly.state import State
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.view import Chip, View
from game.ui.bolly.aiming import outlook
from game.ui.bolly.forecast import after_turn, all_attacks
from game.ui.bolly.marks import with_range
from game.ui.bolly.position import nearest_enemy, view_of
from game.ui.bolly.wild_plans import preview_move
from game.ui.draw.canvas import clip
from game.ui.keys import Key
from game.ui.skin import Skin

_WAYS = {LEFT: " Left ", PASS: " Stay ", RIGHT: " Right "}


class Reactor(InputMode):
    def __init__(self, skin: Skin, state: State, choice: Choice) -> None:
        super().__init__(state.board)
        assert choice.unit
        self.skin, self.state, self.unit = skin, state, state.unit(choice.unit)
        self.move = PASS

    def _choose(self, move: Move) -> None:
        self.move = move

    def follow(self, planned: PlannedAhead) -> None:
        """If the planned facing has nothing to attack, the one with the best attack is lit instead."""
        self.move = planned.move if planned.move != PASS else planned.previewed or PASS

        def best_attack(move: Move) -> list[float]:
            found = all_attacks(self.state, after_turn(self.unit, move))
            return sorted((odds.expected for _, _, odds in found), reverse=True)

        if not best_attack(self.move):
            self.move = max((self.move, *_WAYS), key=best_attack)

    def suggest(self, plan: Plan) -> None:
        self._choose(plan[0])

    def _turn(self, move: Move) -> None:
        self.move = move if self.move in (move, PASS) else PASS

    def click(self, at: Hex) -> None:
        towards = self.unit.facing if at == self.unit.at else self.unit.at.facing_towards(at)
        self.move = min(_WAYS, key=lambda move: after_turn(self.unit, move).facing.turns_to(towards))

    def planning(self) -> View:
        unit = after_turn(self.unit, self.move)
        state = self.state.with_unit(unit)
        view = view_of(self.skin, state, unit.letter, nearest_enemy(state, unit, unit.at).letter)
        name, go = clip(self.skin.unit_name(state.setup, unit.letter), 16), partial(self.give, self.move)
        doing = "may turn once for free, to aim" if self.move == PASS else f"will turn {self.move}, for free"
        ways = tuple(
            Chip(label, partial(self._choose, move), move == self.move) for move, label in _WAYS.items()
        )
        scene = with_range(view.scene, self.skin, state, unit)
        if state.setup.wild:
            preview = preview_move(self.skin, self.state, unit.letter, Route((), (unit.stride,)), self.move)
            scene, notes = preview.added_to(scene), preview.notes
        else:
            notes = outlook(self.skin, state, unit, unit.stride)
        return evolve(
            view,
            scene=scene,
            prompt=f"{name} {doing}. Use ← or →, then press Enter.",
            notes=notes,
            chips=(ways, (Chip("Done", go, main=True),)),
            keys=(
                Key("left", "turn", partial(self._turn, LEFT)),
                Key("right", "turn", partial(self._turn, RIGHT)),
                Key("down", "", partial(self._choose, PASS)),
                Key("enter", "done", go),
            ),
        )
