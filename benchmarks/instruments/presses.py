"""Presses a round in a hot-seat battle of Bolly, two mecha a side on the usual map.

Two computers play a game. Then a simulated pair of people make the same choices at the battle screen's
controller, by keys alone or by mouse alone, and every key and click is counted. They skip no animation.
"""

import asyncio
from collections import defaultdict, deque
from typing import Any

from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import PASS, Choice, Move, Over
from game.engine.setup import HUMAN
from game.hexes.coords import Facing
from game.play.deal import muster_fit
from game.play.seats import play_out
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.movement import JUMP, TURNS, route_of
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Step
from game.ui.battle.controller import BattleController
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode
from game.ui.bolly.move_planner import MovePlanner
from game.ui.keys import key_named
from game.ui.registry import presenter_for
from game.ui.screens.set_up import usual_battle
from game.ui.skin import load_skin


def recorded_game(seed: int) -> Match[State]:
    setup = muster_fit(usual_battle(RULEBOOK.name, 2, True, None)[0], seed)
    match: Match[Any] = Match(
        RULEBOOK, evolve(setup, sides=tuple(evolve(side, player="normal") for side in setup.sides)), seed
    )
    play_out(match)
    return match


class Script:
    """What was chosen in a recorded game."""

    def __init__(self, recorded: Match[State]) -> None:
        # By round, step and unit. A move that a bad roll cut short is more than one plan.
        self.plans: dict[tuple[int, str, str | None], deque[list[Move]]] = defaultdict(deque)
        # The free turns that opened no attack, which a player can think of while moving.
        self.idle_turns: dict[tuple[int, str | None], Move] = {}
        # After the free turn.
        self.facings: dict[tuple[int, str | None], Facing] = {}
        going_on = False
        for turn in recorded.turns:
            ask, move, state = turn.ask, turn.answer, turn.before
            if isinstance(ask, Choice) and isinstance(move, Move):
                plans = self.plans[state.round, ask.step, ask.unit]
                if not (going_on and ask.step == Step.MOVE):
                    plans.append([])
                plans[-1].append(move)
                going_on = ask.step == Step.MOVE
                if ask.step == Step.REACT:
                    facing = state.unit(ask.unit or "").facing.turned(TURNS.get(move, 0))
                    self.facings[state.round, ask.unit] = facing
                    if move in TURNS and not _opens_an_attack(state, ask, move):
                        self.idle_turns[state.round, ask.unit] = move
            going_on &= not turn.ends_plan


def _opens_an_attack(state: State, ask: Choice, turn: Move) -> bool:
    unit = state.unit(ask.unit or "")
    turned = unit.stride._replace(facing=unit.facing.turned(TURNS[turn]))
    return not set(open_attacks(state, unit, turned)) <= set(open_attacks(state, unit))


class Players:
    """Subclasses enter a move and a free turn, each in their own way."""

    def __init__(self, recorded: Match[State]) -> None:
        setup, skin = recorded.setup, load_skin()
        people = evolve(setup, sides=tuple(evolve(side, player=HUMAN) for side in setup.sides))
        self.match: Match[Any] = Match(RULEBOOK, people, recorded.seed)
        self._script = Script(recorded)
        presenter, self._asked = presenter_for(RULEBOOK.name, skin), asyncio.Event()
        self.controller = BattleController(
            self.match, presenter, skin, 0, self._asked.set, lambda: None, BattleHooks()
        )
        self.presses = 0

    @property
    def state(self) -> State:
        assert isinstance(self.match.state, State)
        return self.match.state

    async def play(self) -> None:
        self.controller.watched.set()
        running = asyncio.create_task(self.controller.run())
        running.add_done_callback(lambda _: self._asked.set())
        while not running.done():
            await self._asked.wait()
            self._asked.clear()
            if input_mode := self.controller.input_mode:
                self.decide(input_mode)
                self.controller.after_input()
                assert self.controller.input_mode is None
        await running

    def press(self, *names: str) -> None:
        for name in names:
            key = key_named(self.controller.view.keys, name)
            assert key, name
            key.action()
            self.presses += 1

    def decide(self, input_mode: InputMode) -> None:
        ask, round = self.match.ask, self.match.round
        assert isinstance(ask, Choice)
        if isinstance(input_mode, MovePlanner):
            letter = ask.unit or self._next_to_move(ask)
            plans = self._script.plans[round, Step.MOVE, letter]
            moves = [move for move in plans.popleft() if move != PASS]
            turn = self._script.idle_turns.get((round, letter)) if not plans else None
            self.move(input_mode, letter, moves, turn)
        elif ask.step == Step.REACT:
            facing, wanted = self.state.unit(ask.unit or "").facing, self._script.facings[round, ask.unit]
            self.turn(next(move for move in ask.options if facing.turned(TURNS.get(move, 0)) == wanted))
        else:
            self._pick_line(input_mode, self._script.plans[round, ask.step, ask.unit].popleft()[0])
        # Standing still asks for a second Enter.
        while not input_mode.answers:
            self.press("enter")

    def _next_to_move(self, ask: Choice) -> str:
        return self._script.plans[self.match.round, ask.step, None].popleft()[0].word

    def _pick_line(self, input_mode: InputMode, move: Move) -> None:
        menu = self.controller.view.menu
        assert menu
        first = menu.index
        input_mode.suggest((move,))
        wanted, menu.index = menu.index, first
        if wanted != first:
            self.light(wanted, sum(bool(item.action) for item in menu.items))

    def move(self, planner: MovePlanner, letter: str, moves: list[Move], turn: Move | None) -> None:
        raise NotImplementedError

    def turn(self, move: Move) -> None:
        raise NotImplementedError

    def light(self, line: int, lines: int) -> None:
        raise NotImplementedError


class ByKeys(Players):
    """An arrow for each step."""

    def move(self, planner: MovePlanner, letter: str, moves: list[Move], turn: Move | None) -> None:
        while planner.unit.letter != letter:
            self.press("tab")
        for move in moves:
            if move.word == JUMP:
                self._jump(planner, move)
            else:
                self.press(move.word if move in TURNS else "up")
        if turn:
            self.press(turn.word)

    def _jump(self, planner: MovePlanner, jump: Move) -> None:
        assert jump.at
        assert jump.facing is not None
        across, down = jump.at.column - planner.unit.at.column, jump.at.row - planner.unit.at.row
        self.press("j", *["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down, "enter")
        turns = (jump.facing - planner.route.end.facing) % len(Facing)
        self.press(*(["right"] * turns if turns <= 3 else ["left"] * (len(Facing) - turns)))

    def turn(self, move: Move) -> None:
        lit = next(chip.label.strip().lower() for chip in self.controller.view.chips[0] if chip.lit)
        if lit not in ("stay", move.word):
            self.press("down")
        if move in TURNS and lit != move.word:
            self.press(move.word)

    def light(self, line: int, lines: int) -> None:
        self.press(*(["down"] * line if line <= lines // 2 else ["up"] * (lines - line)))


class ByMouse(Players):
    """A click on the hex, and one on a facing if need be. Enter stands for a click on Go."""

    def _click_chip(self, label: str) -> None:
        chip = next(chip for chip in self.controller.view.chips[0] if chip.label.strip().lower() == label)
        if not chip.lit:
            assert chip.action
            chip.action()
            self.presses += 1

    def move(self, planner: MovePlanner, letter: str, moves: list[Move], turn: Move | None) -> None:
        state = self.state
        unit = state.unit(letter)
        end = route_of(state, unit, moves).end
        for at in [unit.at] * (planner.unit.letter != letter) + [end.at] * (end.at != unit.at):
            planner.click(at)
            self.presses += 1
        self._click_chip(end.facing.turned(TURNS[turn] if turn else 0).name.lower())
        # The planner may have found another way there, with other rolls. The game must stay the recorded one.
        if moves or turn:
            counted, picking = self.presses, getattr(self.match.ask, "unit", None) is None
            planner.suggest((*[Move(letter)] * picking, *moves, PASS))
            self.press(*([turn.word] if turn else []))
            self.presses = counted

    def turn(self, move: Move) -> None:
        self._click_chip(move.word if move in TURNS else "stay")

    def light(self, line: int, lines: int) -> None:
        assert self.controller.view.menu
        self.controller.view.menu.click(line)
        self.presses += 1


def presses_and_rounds(seed: int) -> tuple[dict[str, int], int]:
    """One game's presses by keys and by mouse, and its rounds."""
    recorded, presses = recorded_game(seed), {}
    for name, players in (("keys", ByKeys(recorded)), ("mouse", ByMouse(recorded))):
        asyncio.run(players.play())
        assert isinstance(players.match.ask, Over)
        assert RULEBOOK.describe(players.state) == RULEBOOK.describe(recorded.state), seed
        presses[name] = players.presses
    return presses, recorded.round
