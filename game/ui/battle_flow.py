"""The way from setting up an ordinary battle to its end, and on to the next."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import new_seed
from game.engine.scenario import Dealing, Scenario, as_named, scenario_of
from game.engine.setup import Setup
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.keeping import TrackedPath
from game.storage.saves.reading import Opened
from game.storage.saves.shelf import latest_game
from game.storage.saves.writing import Autosave
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.battle import BattleScreen
from game.ui.screens.battle_plan import muster_fit
from game.ui.screens.cards import CardsScreen
from game.ui.screens.coach import ReviewScreen
from game.ui.screens.end import EndScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.set_up import SetUpScreen, usual_battle


def _way_back(game: GameApp) -> Item:
    """To where battles start from and end: the topmost screen that has a `way_back`."""
    return next(
        screen.way_back._replace(action=partial(game.back_to, screen))
        for screen in reversed(game.screen_stack)
        if isinstance(screen, GameScreen) and screen.way_back
    )


def _to_lobby(game: GameApp) -> None:
    action = _way_back(game).action
    assert action
    action()


def set_up(
    game: GameApp, people: int, rulebook: str = DEFAULT_RULEBOOK, design: Data | None = None
) -> SetUpScreen:
    """`design` is for side 1."""

    screen = SetUpScreen(*usual_battle(rulebook, people, game.settings.played, design), partial(deal, game))
    _to_lobby(game)
    game.push_screen(screen)
    return screen


def deal(
    game: GameApp, scenario: Scenario, real_dice: bool, show_cards: bool = True, warnings: Sequence[str] = ()
) -> None:

    seed, game.first_seed = new_seed() if game.first_seed is None else game.first_seed, None
    rulebook = rulebook_named(scenario.rulebook)
    try:
        setup = muster_fit(scenario, seed)
    except BadInput as problem:
        game.tell("That won't work", [str(problem)])
        return

    def start(final: Setup) -> None:
        again = as_named(scenario, final)
        # A rematch keeps the designs that were picked by hand.
        units = tuple(
            recruit if dealt.design == unit.design else evolve(recruit, design=unit.design)
            for recruit, dealt, unit in zip(again.units, setup.units, final.units, strict=True)
        )
        play(game, Match(rulebook, final, seed, real_dice), evolve(again, units=units), title=scenario.title)

    theirs = [index for index, unit in enumerate(setup.units) if unit.side in setup.humans]
    picking = theirs if scenario.dealing is Dealing.PICKED and rulebook.decks else []
    if show_cards or picking:
        game.push_screen(CardsScreen(setup, start, picking))
    else:
        start(setup)
    if scenario.about and not show_cards:
        game.tell(scenario.title or "About this battle", [scenario.about])
    game.tell("About this map", warnings)


def play(
    game: GameApp,
    match: Match,
    scenario: Scenario | None = None,
    file: TrackedPath | None = None,
    title: str = "",
) -> BattleScreen:
    """`scenario` is what a rematch deals again. With no `file`, the game gets a new save."""

    game.autosave = Autosave(match, file, title)
    over = partial(_show_end, game, scenario or scenario_of(match.setup))
    _to_lobby(game)
    battle = BattleScreen(match, game.autosave, game.skin, game.pace, over)
    game.push_screen(battle)
    if file is None and (news := game.autosave.write()):
        game.tell("About saving", [news])
    return battle


def resume(game: GameApp, opened: Opened, news: Sequence[str] = ()) -> None:
    play(game, opened.match, file=opened.file, title=opened.stored.title)
    game.tell("About this game", [*opened.news, *news[:1]])


def resume_latest(game: GameApp) -> None:

    try:
        resume(game, *latest_game())
    except BadInput as problem:
        game.tell("That didn't work", [str(problem)])


def replay(game: GameApp, match: Match, news: Sequence[str] = ()) -> None:

    game.ask(ReplayScreen(match, game.skin, game.pace), partial(play, game))
    game.tell("About this game", news)


def review(game: GameApp, match: Match) -> None:

    def try_it(again: Match) -> None:
        battle = play(game, again)
        battle.call_after_refresh(battle.hint)

    game.ask(ReviewScreen(match, game.skin), try_it)


def _show_end(game: GameApp, scenario: Scenario, battle: BattleScreen) -> None:

    match = battle.match

    def same_cards() -> None:
        again = Match(match.rulebook, match.setup, new_seed(), match.real_dice)
        play(game, again, scenario, title=scenario.title)

    moments = Item(
        "Big moments", partial(review, game, match), "The coach shows the choices that mattered most."
    )
    held, dealt = ("cards", "cards") if match.rulebook.decks else ("designs", "surprises")
    new_battle = partial(set_up, game, len(match.setup.humans), match.setup.rulebook)
    other = "another map" if match.rulebook.needs_map else "other rules"
    items = [
        Item(
            "Rematch",
            partial(deal, game, scenario, match.real_dice),
            f"The same battle, with new {dealt}.",
        ),
        Item(f"Rematch, same {held}", same_cards, "The same mecha, with new dice."),
        *([moments] if match.setup.humans else []),
        *battle.retry_item(),
        Item("Watch it again", partial(replay, game, match), "See the whole game, and take over anywhere."),
        Item("New battle", new_battle, f"Try {other}, or more mecha."),
        _way_back(game),
    ]
    game.push_screen(EndScreen(match, items))
    if not game.settings.played:
        game.change_settings(evolve(game.settings, played=True))
