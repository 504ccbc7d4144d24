"""Trying a map in a battle that is never saved, and coming back."""

from __future__ import annotations

from functools import partial

from game.bad_input import BadInput
from game.engine.match import Match
from game.engine.rng import new_seed
from game.engine.scenario import Scenario, muster
from game.engine.setup import FEWEST_SIDES, MOST_SIDES, Side
from game.hexes.board import Board
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.ui.battle_flow import deal
from game.ui.game_app import GameApp
from game.ui.learn.tips import Tips
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.battle import BattleScreen
from game.ui.screens.end import EndScreen
from game.ui.screens.set_up import SetUpScreen, usual_battle


class _Trying(Tips):
    def goal(self, match: Match) -> str:
        return "You are trying your map. Press E to go back to painting."


def try_map(game: GameApp, board: Board) -> None:
    """You are side 1, and the computer plays a side for each other start."""
    sides = max(FEWEST_SIDES, min(len(board.starts), MOST_SIDES))
    scenario, seed = Scenario(board, (Side(), *[Side("normal")] * (sides - 1))), new_seed()
    rulebook, to_editor = rulebook_named(scenario.rulebook), partial(game.back_to, game.screen)
    try:
        match = Match(rulebook, muster(scenario, rulebook, seed), seed, False)
    except BadInput as problem:
        game.tell("That won't work", [str(problem)])
        return
    back = Item("Back to the editor", to_editor, "Go on painting your map.")

    def again() -> None:
        to_editor()
        try_map(game, board)

    def over(battle: BattleScreen) -> None:
        rematch = Item("Rematch", again, "The same map, with new cards.")
        game.push_screen(EndScreen(battle.match, [back, rematch, *battle.retry_item()]))

    trying = _Trying(presenter_for(scenario.rulebook, game.skin))
    game.push_screen(BattleScreen(match, None, game.skin, game.pace, over, back, hooks=trying))


def play_on(game: GameApp, board: Board) -> None:
    """A real game, which is set up and saved like any other."""
    usual, _ = usual_battle(DEFAULT_RULEBOOK, 1, game.settings.played, None)
    game.push_screen(SetUpScreen(Scenario(board, usual.sides), board.name, partial(deal, game)))
