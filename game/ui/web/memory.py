"""What a tab remembers, so that a new process can carry on: its player, and the game that it was in.

It comes back from the browser, so it is trusted no more than what a visitor types.
"""

import json
from contextlib import suppress
from pathlib import Path

from game.storage import sandbox
from game.storage.profiles import Profile
from game.ui.game_app import GameApp
from game.ui.screens.base import GameScreen

Memory = dict[str, str]

# Empty until it is settled who is playing.
_player: Memory = {}


def note_player(_: GameApp, profile: Profile) -> None:
    _player["profile"] = profile.id


def memory_of(game: GameApp) -> Memory:
    places = (screen.bookmark() for screen in reversed(game.screen_stack) if isinstance(screen, GameScreen))
    return {**_player, **next(filter(None, places), {})}


def read_memory(text: str) -> Memory:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(text), dict):
            return {key: value for key, value in found.items() if isinstance(value, str)}
    return {}


def carry_on(memory: Memory, game: GameApp) -> None:
    with game.refusals_told("Your game could not be opened"):
        if "run" in memory:
            _resume_run(game, memory["run"])
        elif memory.get("two_screens") == "guest":
            from game.ui.network.joining import rejoin

            rejoin(game)
        elif "save" in memory:
            _resume_battle(game, Path(memory["save"]))


def _resume_run(game: GameApp, rulebook: str) -> None:
    from game.campaign.registry import CAMPAIGNS
    from game.storage.runs import RunFolder
    from game.ui.campaign.start import resume_campaign

    if rulebook in CAMPAIGNS:
        resume_campaign(game, RunFolder(rulebook))


def _resume_battle(game: GameApp, path: Path) -> None:
    from game.storage.saves.reading import open_save
    from game.ui.battle_flow import resume

    sandbox.check(path, writing=True)
    resume(game, open_save(path))
