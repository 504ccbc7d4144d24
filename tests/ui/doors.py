"""A way to every screen, for the monkey to start from. A door is an opening, then keys to press."""

import weakref
from contextlib import ExitStack, closing
from functools import cache, partial

from attrs import evolve

from game.ai.autopilot import Autopilot
from game.ai.ladder import LADDER
from game.campaign.registry import CAMPAIGNS, campaign_rules
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.rng import Rng, new_seed
from game.engine.rulebook import Over, Roll
from game.engine.setup import HUMAN
from game.network.addresses import listen
from game.network.guest import Guest
from game.network.host import Host
from game.play.deal import muster_fit
from game.play.ladder import against
from game.play.run_session import RunSession
from game.play.simulate import step
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage.profile_changes import add_profile
from game.storage.profiles import Profile
from game.storage.runs import RunFolder
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.storage.two_screens import Meeting
from game.ui import battle_flow
from game.ui.campaign.battle_result import MedalDialog
from game.ui.campaign.run_flow import RunFlow
from game.ui.campaign.start import show_campaign
from game.ui.learn.lesson_list import show_lessons
from game.ui.network.joining import Calling, follow
from game.ui.network.menu import TwoScreensMenu
from game.ui.screens.coach import WhyScreen
from game.ui.screens.map_browser import MapBrowser
from game.ui.screens.map_shelf import show_maps
from game.ui.screens.more_games import GameMenuScreen, MoreGamesScreen
from game.ui.screens.rules_form import RulesForm
from game.ui.screens.saved_games import SavedGamesScreen
from game.ui.screens.set_up import usual_battle
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.side_form import SideForm
from game.ui.screens.wild_fields import PartsForm
from game.ui.workshop.screen import WorkshopScreen
from tests.network.ends import CODE, dealt, hosting
from tests.rules.bolly.table import Table
from tests.ui.campaign.camps import at_event, at_prizes


def usual(rulebook, people=1):
    return usual_battle(rulebook, people, False, None)[0]


def played(rulebook, turns, rival=None):
    """So many turns of a game, with the computer standing in for the person."""
    seed = new_seed()
    setup = muster_fit(against(usual(rulebook), rival) if rival else usual(rulebook), seed)
    computers = evolve(setup, sides=tuple(evolve(side, player="easy") for side in setup.sides))
    first, match = (Match(rulebook_named(rulebook), it, seed) for it in (computers, setup))
    autopilot = Autopilot(first)
    while len(first.turns) < turns and not isinstance(first.ask, Over):
        answer = first.seeded_dice() if isinstance(first.ask, Roll) else autopilot.move()
        first.answer(answer)
        match.answer(answer)
    return match


def against_a_rival(turns, game):
    battle_flow.play(game, played(DEFAULT_RULEBOOK, turns, Rng(new_seed()).pick(LADDER)))


def ready_made(rulebook, game):
    """Any of them, perhaps with a person on every side."""
    rng = Rng(new_seed())
    files = list(shipped_scenarios(rulebook).values())
    scenario = load_scenario(files[rng.below(len(files))], Overrides()).scenario if files else usual(rulebook)
    players = [HUMAN if not seat or rng.below(2) else "easy" for seat in range(len(scenario.sides))]
    sides = tuple(evolve(side, player=it) for side, it in zip(scenario.sides, players, strict=True))
    battle_flow.deal(game, evolve(scenario, sides=sides), False, show_cards=False)


@cache
def runs(rulebook):
    """The first time that a run is at each kind of place. A run that hasn't ended by then is lost."""
    found, run = {}, new_run(rulebook, 1, Start(gentle=True))
    for stop in (stop for row in run.route for stop in row if not stop.is_fight):
        first = evolve(stop, depth=1, lane=0, onward=(0,))
        found.setdefault(f"at {stop.kind}", evolve(run, route=((first,), *run.route[1:])).go(0))
    while not run.over and run.wins < 3 and not (run.story and "stall" in found):
        found.setdefault(run.stage.value, run)
        for offer in run.camp.open_offers if run.camp else ():
            if (inside := run.take(offer.word) if not offer.refit else run).camp and inside.camp.place:
                found.setdefault("stall", inside)
        run = step(run, "normal")
    return {**found, "ending": run if run.over else evolve(run, stage=RunPhase.LOST)}


def on_a_run(run, game):
    RunFlow(game, show_campaign(game, run.rulebook), RunSession.start(RunFolder(run.rulebook), run)).show()


def after_a_battle(game):
    on_a_run(runs(DEFAULT_RULEBOOK)[RunPhase.BATTLE.value], game)
    game.screen.match.give_up(1)


def interlude(run, game):
    """What an offer shows with animations on: a part being fitted, or a die being rolled."""
    game.pace = 1
    on_a_run(run, game)


def medals_won(game):
    game.push_screen(MedalDialog(campaign_rules(DEFAULT_RULEBOOK).book.medals[:3], DEFAULT_RULEBOOK))


def as_a_guest(deal, game):
    """Its host goes with the app. With no `deal`, it has no match yet."""
    stack = ExitStack()
    host = (
        stack.enter_context(hosting(deal()))[0]
        if deal
        else stack.enter_context(closing(Host(listen("127.0.0.1", 0), CODE, (2,))))
    )
    weakref.finalize(game, stack.close)
    follow(game, Guest(host.address, CODE, Profile()))


def wild_battle(game):
    table = Table(
        "1 E8 N big-boots reverse-gear skates",
        "1 G8 N harpoon stomp-jets pogo master-key",
        "2 E5 NE nipper", "2 H5 SW zapper", "2 C6 SE ram", "2 G4 S lobber", "2 I7 NW shieldback",
        "2 D3 S nest", "2 I3 S popper arrives=2",
        ground="F4 house, F6 house, D8 house, H7 barrel, E7 ice, D5 lava, H9 trees, F9 crate, E4 gorge",
        rules="wild",
    )  # fmt: skip
    setup = table.match.setup
    sides = evolve(setup.sides[0], player=HUMAN), evolve(setup.sides[1], player="easy")
    setup = evolve(setup, sides=sides, aim=Aim(AimKind.HOUSES, 1, rounds=5, houses=1))
    battle_flow.play(game, Match(table.match.rulebook, setup, new_seed()))


def shelf_of_saves(game):
    for rulebook in RULEBOOKS:
        battle_flow.play(game, played(rulebook, 10))
    game.to_title()
    game.push_screen(SavedGamesScreen())


def many_players(game):
    for name in ("Ann", "[b]小明[/", "W" * 40, "Di", "Ed", "Flo", "Gus")[: 1 + Rng(new_seed()).below(7)]:
        add_profile(name)


def doors_of(name):
    def over_set_up(screen):
        return lambda game: game.push_screen(screen(battle_flow.set_up(game, 1, name).builder))

    ended = cache(partial(played, name, 5000))
    yield "set-up", lambda game: battle_flow.set_up(game, 1, name), ""
    yield "rules", over_set_up(RulesForm), ""
    yield "side", over_set_up(lambda builder: SideForm(builder, 2)), ""
    yield "scenarios", lambda game: battle_flow.set_up(game, 2, name).list_scenarios(), ""
    yield "cards", lambda game: battle_flow.deal(game, usual(name), False), ""
    yield "battle", lambda game: battle_flow.play(game, played(name, 12)), ""
    if name == "thrash":
        yield "record sheet", lambda game: battle_flow.play(game, played(name, 12)), "c"
    yield "ready-made", partial(ready_made, name), ""
    yield "real dice", lambda game: battle_flow.deal(game, usual(name, 2), True, show_cards=False), ""
    yield "why", lambda game: game.push_screen(WhyScreen(played(name, 30), game.skin)), ""
    yield "replay", lambda game: battle_flow.replay(game, ended()), ""
    yield "review", lambda game: battle_flow.review(game, ended()), ""
    yield "end", lambda game: battle_flow.play(game, ended()), ""
    yield "best moment", lambda game: battle_flow.play(game, ended()), "b"
    yield "dice table", lambda game: battle_flow.play(game, ended()), "d"
    if name != DEFAULT_RULEBOOK:
        yield "menu", lambda game: game.push_screen(GameMenuScreen(name)), ""
    if rulebook_named(name).workshop:
        for label, keys in (("workshop", ""), ("bill", "b"), ("designs", "l"), ("trial", "t")):
            yield label, lambda game: game.push_screen(WorkshopScreen(name)), keys
    if name == "thrash":
        # The rest of a career's screens are those of the other runs.
        yield "run pick", partial(on_a_run, new_run(name, 1)), ""
    elif name in CAMPAIGNS:
        yield "campaign", lambda game: show_campaign(game, name), ""
        for place, keys in (("players", "down"), ("options", "down down"), ("hall of fame", "up")):
            yield place, lambda game: show_campaign(game, name), f"{keys} enter"
        for place, run in runs(name).items():
            yield f"run {place}", partial(on_a_run, run), ""


def doors():
    yield "title", lambda game: None, ""
    yield "with a friend", lambda game: None, "down enter"
    yield "maps and saves", lambda game: None, "up up enter"
    yield "help", lambda game: game.show_help([]), ""
    yield "lessons", show_lessons, ""
    yield "lesson", show_lessons, "enter"
    yield "settings", lambda game: game.push_screen(SettingsScreen()), ""
    yield "keys", lambda game: game.push_screen(SettingsScreen()), "up up e"
    yield "new key", lambda game: game.push_screen(SettingsScreen()), "up up e enter"
    yield "players", many_players, "p"
    yield "player", many_players, "p e"
    yield "new player", many_players, "p n z enter"
    yield "remove a player", many_players, "p r"
    yield "saves", shelf_of_saves, ""
    yield "wild battle", wild_battle, ""
    yield "parts", lambda game: game.push_screen(PartsForm(battle_flow.set_up(game, 1).builder, 1)), ""
    yield "ladder", lambda game: battle_flow.set_up(game, 1), "r"
    yield "rival's battle", partial(against_a_rival, 12), ""
    yield "rival's end", partial(against_a_rival, 5000), ""
    yield "more games", lambda game: game.push_screen(MoreGamesScreen()), ""
    yield "book", show_campaign, "up up enter"
    yield "battle result", after_a_battle, ""
    yield "medals", medals_won, ""
    yield "new part", partial(interlude, at_prizes("scope", "boom-shells")), "enter enter"
    yield "risk", partial(interlude, at_event("kitten", 4)), "enter"
    yield "two screens", lambda game: game.push_screen(TwoScreensMenu()), ""
    yield "lobby", lambda game: battle_flow.begin(game, dealt()), ""
    yield "hosted battle", lambda game: battle_flow.begin(game, dealt()), "down enter"
    yield "guest's lobby", partial(as_a_guest, None), ""
    yield "guest's battle", partial(as_a_guest, dealt), ""
    yield "calling", lambda game: game.push_screen(Calling(Meeting("127.0.0.1:7531", CODE), True)), ""
    yield "maps", show_maps, ""
    yield "find a map", lambda game: game.push_screen(MapBrowser()), ""
    yield "editor", show_maps, "n"
    yield "editor level", show_maps, "n p 4 space p left space 3 enter right right space"
    yield "editor critters", show_maps, "n p p 3"
    yield "editor unit", show_maps, "n p p space c"
    yield "editor aim", show_maps, "n a right"
    yield "map size", show_maps, "n z"
    yield "map name", show_maps, "n n"
    yield "map menu", show_maps, "n escape"
    for name in RULEBOOKS:
        for label, opening, keys in doors_of(name):
            yield f"{name} {label}", opening, keys
