"""The way from setting up an ordinary battle to its end, and on to the next.

Screens that `hexmecha play` opens without are imported when they are wanted, so that it starts sooner.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from game.bad_input import BadInput
from game.campaign.rivals import RIVALS
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.scenario import Scenario, scenario_of
from game.engine.setup import Setup, Side
from game.play.deal import Deal
from game.play.rematch import AfterMatch, rematch_menu, with_new_dice
from game.rules import DEFAULT_RULEBOOK
from game.storage.replacing import TrackedPath
from game.storage.saves.manage import as_copy, latest_game
from game.storage.saves.reading import Opened
from game.storage.saves.writing import Autosave
from game.ui.draw.canvas import Action
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.battle import BattleScreen
from game.ui.screens.cards import CardsScreen
from game.ui.screens.coach import ReviewScreen
from game.ui.screens.open_elsewhere import ask_if_open_elsewhere

if TYPE_CHECKING:
    from game.network.host import Host
    from game.ui.screens.set_up import SetUpScreen


def way_back(game: GameApp) -> Item:
    """To where battles start from and end: the topmost screen that has a `way_back`."""
    return next(
        screen.way_back._replace(action=partial(game.back_to, screen))
        for screen in reversed(game.screen_stack)
        if isinstance(screen, GameScreen) and screen.way_back
    )


def to_lobby(game: GameApp) -> None:
    action = way_back(game).action
    assert action
    action()


def set_up(
    game: GameApp,
    people: int,
    rulebook: str = DEFAULT_RULEBOOK,
    design: Data | None = None,
    sides: Sequence[Side] = (),
    rules: Sequence[str] | None = None,
) -> "SetUpScreen":
    """`design` is for side 1. `sides` are those of a game with guests, who stay connected."""

    from game.play.ladder import against_next_rival
    from game.ui.screens.set_up import SetUpScreen, usual_battle

    scenario, map_name = usual_battle(rulebook, people, game.settings.played, design)
    scenario = scenario if rules is None else evolve(scenario, rules=tuple(rules))
    scenario = evolve(scenario, sides=tuple(sides)) if sides else against_next_rival(scenario)
    screen = SetUpScreen(scenario, map_name, partial(deal, game))
    if sides:
        from game.ui.network.linked import LinkHolder, host_in_use

        if host := host_in_use():
            screen.compose_add_child(LinkHolder(host))
    to_lobby(game)
    game.push_screen(screen)
    return screen


def deal(
    game: GameApp,
    scenario: Scenario,
    real_dice: bool,
    show_cards: bool = True,
    warnings: Sequence[str] = (),
    host: "Host | None" = None,
) -> None:
    seed, game.first_seed = game.first_seed, None
    try:
        dealt = Deal(scenario, seed, real_dice)
    except BadInput as problem:
        game.tell("That won't work", [str(problem)])
        return

    def start(final: Setup) -> None:
        begin(game, *dealt.start(final), title=scenario.title, host=host)

    if show_cards or dealt.picking:
        game.push_screen(CardsScreen(dealt.setup, start, dealt.picking))
    else:
        start(dealt.setup)
    if scenario.about and not show_cards:
        game.tell(scenario.title or "About this battle", [scenario.about])
    game.tell("About this map", warnings)


def begin(
    game: GameApp,
    match: Match,
    scenario: Scenario | None = None,
    file: TrackedPath | None = None,
    title: str = "",
    host: "Host | None" = None,
) -> None:
    """As `play`, but a match with guests is hosted."""
    if not match.setup.guests or isinstance(match.ask, Over):
        play(game, match, scenario, file, title)
        return
    from game.ui.network.battle import HostedBattle
    from game.ui.network.hosting import gather_guests

    def hosted(host: "Host", named: Match) -> None:
        play(game, named, scenario, file, title, partial(HostedBattle, host))

    gather_guests(game, match, file is not None, hosted, host)


def play(
    game: GameApp,
    match: Match,
    scenario: Scenario | None = None,
    file: TrackedPath | None = None,
    title: str = "",
    screen: Callable[..., BattleScreen] = BattleScreen,
) -> BattleScreen:
    """`scenario` is what a rematch deals again. With no `file`, the game gets a new save."""

    game.release_save()
    game.autosave = Autosave(match, file, title)
    over = partial(_show_end, game, scenario or scenario_of(match.setup))
    to_lobby(game)
    battle = screen(match, game.autosave, game.skin, game.pace, over)
    game.push_screen(battle)
    # At once, since the computer may be the next to move.
    if game.autosave.safe and (news := game.autosave.hold()):
        game.tell("About this game", [news])
    elif not game.autosave.safe and (news := game.autosave.write()):
        game.tell("About saving", [news])
    return battle


def resume(game: GameApp, opened: Opened, news: Sequence[str] = (), host: "Host | None" = None) -> None:
    """If another window is playing the game, this says so, and goes on in a copy."""
    begin(game, opened.match, file=opened.file, title=opened.stored.title, host=host)
    game.tell("About this game", [*opened.news, *news[:1]])


def offer_to_resume(game: GameApp, opened: Opened, news: Sequence[str] = ()) -> None:
    """If another window is playing the game, this asks first."""
    if isinstance(opened.match.ask, Over):
        resume(game, opened, news)
    else:
        go_on, in_a_copy = (partial(resume, game, each, news) for each in (opened, as_copy(opened)))
        ask_if_open_elsewhere(game, opened.file.path, go_on, in_a_copy)


def resume_latest(game: GameApp) -> None:
    try:
        offer_to_resume(game, *latest_game())
    except BadInput as problem:
        game.tell("That didn't work", [str(problem)])


def replay(game: GameApp, match: Match, news: Sequence[str] = ()) -> None:
    from game.ui.screens.replay import ReplayScreen

    game.ask(ReplayScreen(match, game.skin, game.pace), partial(play, game))
    game.tell("About this game", news)


def review(game: GameApp, match: Match) -> None:
    def try_it(again: Match) -> None:
        battle = play(game, again)
        battle.call_after_refresh(battle.hint)

    game.ask(ReviewScreen(match, game.skin), try_it)


def _show_end(game: GameApp, scenario: Scenario, battle: BattleScreen) -> None:
    from game.play.ladder import count_climb
    from game.play.rivalry import count_game
    from game.ui.screens.end import EndScreen

    match = battle.match

    actions: dict[AfterMatch, Action] = {
        AfterMatch.REMATCH: partial(deal, game, scenario, match.real_dice),
        AfterMatch.NEW_DICE: lambda: begin(game, with_new_dice(match), scenario, title=scenario.title),
        AfterMatch.REVIEW: partial(review, game, match),
        AfterMatch.RETRY: battle.retry,
        AfterMatch.REPLAY: partial(replay, game, match),
    }
    setup = match.setup
    same_people = [Side(side.player, team=side.team) for side in setup.sides if setup.guests]
    new_battle = partial(set_up, game, len(setup.humans), setup.rulebook, sides=same_people)
    other = "another map" if match.rulebook.needs_map else "other rules"
    climbed, entries, onward = count_climb(match), rematch_menu(match), []
    if climbed.next:
        rival = RIVALS[climbed.next]
        onward = [Item(f"Next: {rival.name}", new_battle, f"Meet {rival.name}. {rival.about}")]
        # A winner can spare this line, and the menu has no room for one more.
        entries = [entry for entry in entries if entry.action is not AfterMatch.RETRY]
    items = [
        *onward,
        *(Item(entry.label, actions[entry.action], entry.about) for entry in entries),
        Item("New battle", new_battle, f"Try {other}, or more mecha."),
        way_back(game),
    ]
    score, offer, news = count_game(match)
    help = offer and (offer, partial(deal, game, offer.applied(scenario), match.real_dice))
    game.push_screen(EndScreen(match, items, score or game.skin.say(climbed.words), help, climbed.champion))
    game.tell("About saving", [each for each in (news, climbed.saving) if each])
    if not game.settings.played:
        game.change_settings(evolve(game.settings, played=True))
