"""Trying a map or a level in a battle that is never saved, and coming back."""

from __future__ import annotations

from functools import partial

from game.bad_input import BadInput
from game.engine.match import Match
from game.engine.scenario import Scenario
from game.engine.setup import FEWEST_SIDES, MOST_SIDES, Side
from game.hexes.board import Board
from game.hexes.features import WILD
from game.play.deal import Deal
from game.play.ladder import against_next_rival
from game.rules import DEFAULT_RULEBOOK
from game.storage.levels import Level
from game.ui.battle_flow import deal
from game.ui.editor.checks import lacks
from game.ui.game_app import GameApp
from game.ui.learn.tips import Tips
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.battle import BattleScreen
from game.ui.screens.end import EndScreen
from game.ui.screens.set_up import SetUpScreen, usual_battle


class _Trying(Tips):
    def goal(self, match: Match) -> str:
        if match.setup.aim:
            return "Press E to go back."
        return "You are trying your map. Press E to go back to painting."


def _rules_for(board: Board) -> tuple[str, ...]:
    return (WILD,) if board.features else ()


def _scenario_for(level: Level) -> Scenario:
    """On a bare map you are side 1, and the computer plays a side for each other start."""
    if not level.only_map:
        return level.scenario()
    board = level.board
    sides = max(FEWEST_SIDES, min(len(board.starts), MOST_SIDES))
    return Scenario(board, (Side(), *[Side("normal")] * (sides - 1)), rules=_rules_for(board))


def _is_ready(game: GameApp, level: Level) -> bool:
    """If not, it says why."""
    game.tell("Not ready yet", [game.skin.say(lack) for lack in lacks(level)])
    return not lacks(level)


def try_level(game: GameApp, level: Level) -> None:
    if not _is_ready(game, level):
        return
    scenario, to_editor = _scenario_for(level), partial(game.back_to, game.screen)
    try:
        dealt = Deal(scenario)
    except BadInput as problem:
        game.tell("That won't work", [str(problem)])
        return
    back = Item("Back to the editor", to_editor, "Go on painting your map.")

    def again() -> None:
        to_editor()
        try_level(game, level)

    def over(battle: BattleScreen) -> None:
        rematch = Item("Rematch", again, "The same map, with new cards.")
        game.push_screen(EndScreen(battle.match, [back, rematch, *battle.retry_item()]))

    trying = _Trying(presenter_for(scenario.rulebook, game.skin))
    game.push_screen(
        BattleScreen(dealt.start(dealt.setup)[0], None, game.skin, game.pace, over, back, hooks=trying)
    )


def play_on(game: GameApp, board: Board) -> None:
    """A real game, which is set up and saved like any other."""
    usual, _ = usual_battle(DEFAULT_RULEBOOK, 1, game.settings.played, None)
    game.push_screen(
        SetUpScreen(
            Scenario(board, against_next_rival(usual).sides, rules=_rules_for(board)),
            board.name,
            partial(deal, game),
        )
    )


def play_level(game: GameApp, level: Level) -> None:
    if level.only_map:
        play_on(game, level.board)
    elif _is_ready(game, level):
        deal(game, level.scenario(), real_dice=False)
