"""Choosing one step for a pilot: out of a mecha, along the ground, off a mecha's back or into a cockpit."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.engine.rulebook import PASS, Move
from game.hexes.coords import Hex
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.optional.on_foot import BOARD, CLIMB_OUT, COCKPIT, LET_GO, WALK, new_pilot
from game.rules.bolly.optional.one_pilot import OnePilot
from game.rules.bolly.state import State, Unit
from game.ui.battle.input_mode import ARROWS
from game.ui.battle.view import Chip, Note, View
from game.ui.bolly.aiming import outlook
from game.ui.bolly.marks import REACHABLE
from game.ui.bolly.position import nearest_enemy, piece, view_of
from game.ui.draw.canvas import clip
from game.ui.draw.colours import GOOD, WHITE, YELLOW
from game.ui.draw.scene import Brackets
from game.ui.keys import Key
from game.ui.skin import Skin

_DOES = {
    CLIMB_OUT: "Climb out of {unit} on to {at}?",
    WALK: "{unit} will run to {at}.",
    LET_GO: "{unit} will let go, and land on {at}.",
    BOARD: "{unit} will climb into {mecha}.",
}


def steps_of(state: State, unit: Unit) -> list[Move]:
    return [move for rule in rules_in_play(state) for move in rule.moves(state, unit)]


class PilotStepPlanner:
    """`go` is called with the step that is settled on."""

    def __init__(self, skin: Skin, state: State, unit: Unit, go: Callable[[Move], None]) -> None:
        self.skin, self.state, self.unit, self._go = skin, state, unit, go
        # A rider who can board has that in place of staying put: both are on the same hex.
        self._moves = {unit.at: PASS} if unit.on_foot else {}
        self._moves |= {move.at or state.unit(str(move.target)).at: move for move in steps_of(state, unit)}
        self._at = next(iter(self._moves))

    def click(self, at: Hex) -> bool:
        """Whether the hex is one to step to."""
        self._at = at if at in self._moves else self._at
        return at in self._moves

    def suggest(self, move: Move) -> None:
        self._at = next((at for at in self._moves if self._moves[at] == move), self._at)

    def _towards(self, across: int, down: int) -> None:
        def offset(at: Hex) -> tuple[int, int]:
            return 2 * (at.column - self._at.column), at.half_row - self._at.half_row

        def ahead(at: Hex) -> int:
            return offset(at)[0] * across + offset(at)[1] * down

        def effort(at: Hex) -> int:
            return ahead(at) + 2 * abs(offset(at)[0] * down + offset(at)[1] * across)

        self._at = min((at for at in self._moves if ahead(at) > 0), key=effort, default=self._at)

    def _name(self, letter: str) -> str:
        return clip(self.skin.unit_name(self.state.setup, letter), 14)

    def _prompt(self, move: Move) -> str:
        unit = self._name(self.unit.letter)
        if move == PASS:
            if self.unit.riding:
                return f"{unit}, press Enter to hold on. To let go, choose a lit hex."
            return f"{unit}, run one hex! Use the arrow keys or click a lit hex, then Enter."
        does = self.skin.say(_DOES[move.word], unit=unit, at=self._at, mecha=self._name(move.target or "A"))
        return f"{does} Press Enter to go."

    def _notes(self, move: Move, pilot: Unit) -> tuple[Note, ...]:
        state, unit = self.state, self.unit
        if move.word == CLIMB_OUT:
            left = "will be remote." if OnePilot.name in state.setup.rules else "will switch off."
            return (
                Note(self._name(unit.letter) + self.skin.say(f" {left} A pilot has {pilot.hp} HP!"), YELLOW),
            )
        if move == PASS and unit.riding and state.unit(unit.riding) in state.enemies_of(unit):
            return (Note(self.skin.say(f"Hold on, and roll a {COCKPIT.needs} to steal it!"), GOOD),)
        return (
            outlook(self.skin, state, pilot, pilot.stride)
            if move.at or not (move.target or unit.riding)
            else ()
        )

    def view(self) -> View:
        state, unit, move = self.state, self.unit, self._moves[self._at]
        enemy = nearest_enemy(state, unit, self._at)
        view = view_of(self.skin, state, unit.letter, enemy.letter)
        pilot = new_pilot(unit.letter if unit.on_foot else "", unit.side, self._at)
        scene = evolve(
            view.scene,
            marks=dict.fromkeys(self._moves, REACHABLE),
            pieces=(*view.scene.pieces, *([piece(state, pilot, "ghost")] if move.at else [])),
            brackets=(Brackets(self._at, WHITE),) if move != PASS else (),
            focus=(enemy.at, self._at),
        )
        go = partial(self._go, move)
        arrows = (Key(name, "choose", partial(self._towards, *way)) for name, way in ARROWS.items())
        return evolve(
            view,
            scene=scene,
            prompt=self._prompt(move),
            notes=self._notes(move, pilot),
            chips=((Chip("Go!", go, main=True),),),
            keys=(*arrows, Key("enter", "go", go)),
        )
