"""The first menu of the line-by-line game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve

from game.bad_input import BadInput
from game.campaign.registry import CAMPAIGNS
from game.engine.scenario import scenario_of
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS
from game.storage.profiles import all_profiles, current_profile
from game.storage.runs import played_last
from game.storage.saves.listing import any_saved_game, saved_games
from game.storage.saves.manage import latest_game
from game.storage.saves.reading import Opened, open_save
from game.storage.scenarios import load_own_scenarios, shipped_scenarios
from game.ui.campaign.plan import RunPlan
from game.ui.plain.campaign import CampaignMenu, go_on
from game.ui.plain.console import Console, Option
from game.ui.plain.game import deal, play, until_leaving
from game.ui.plain.joining import join_a_game
from game.ui.plain.players import PlayersMenu
from game.ui.plain.rule_book import read_rules
from game.ui.plain.set_up import SetUpMenu
from game.ui.ready_made import ready_made, retold
from game.ui.registry import UIS
from game.ui.save_words import describe_save
from game.ui.skin import Skin

_SAVES_LISTED = 20


def main_menu(skin: Skin, keep_skin: bool = False) -> None:
    """With `keep_skin`, it is worn whoever plays."""
    with until_leaving(console := Console(skin)):
        console.tell(f"{skin.title.capitalize()}. {skin.tagline}")
        console.say('Type a number or a word, then press Enter. "quit" leaves at any time.')
        if len(all_profiles()) > 1:
            console.tell(f'{current_profile().label} is playing. If that is not you, type "who".')
        while go := console.choose("Main menu.", _entries(console, keep_skin)):
            try:
                go(console)
            except BadInput as problem:
                console.tell(str(problem))
        console.say("Goodbye!")


def _entries(console: Console, keep_skin: bool) -> list[Option[Callable[[Console], None] | None]]:
    """Every entry is always there, so that its number can be learnt."""
    return [
        Option("New game against the computer", lambda other: SetUpMenu(other, 1).run(), ("new", "play")),
        Option(
            "Adventure", lambda other: CampaignMenu(other, RunPlan(DEFAULT_RULEBOOK)).run(), ("campaign",)
        ),
        Option("Two players", lambda other: SetUpMenu(other, 2).run(), ("two",)),
        Option("Continue", _continue, ("resume",)),
        Option(
            "Rules",
            lambda other: read_rules(other, DEFAULT_RULEBOOK),
            ("learn", "lessons"),
        ),
        Option(console.skin.say("Ready-made battles"), _ready_made),
        Option("Saved games", _saved),
        Option("More games", _more_games, ("more",)),
        Option("Quit", None),
        Option("Who is playing", lambda other: PlayersMenu(other, keep_skin).run(), ("who",)),
        Option("Host a game for another screen", _host, ("host",)),
        Option("Join a game", join_a_game, ("join",)),
        Option(
            "The ladder of rivals", lambda other: SetUpMenu(other, 1).run_from_ladder(), ("ladder", "rivals")
        ),
    ]


def _host(console: Console) -> None:
    games = [Option(console.skin.say(UIS[name].name), name, (name,)) for name in RULEBOOKS]
    if rulebook := console.choose("Which game?", [*games, Option("Back", "")]):
        SetUpMenu(console, 1, rulebook, guest=True).run()


def _more_games(console: Console) -> None:
    options = []
    for rulebook in (rulebook for rulebook in RULEBOOKS if rulebook != DEFAULT_RULEBOOK):
        name, about = map(console.skin.say, (UIS[rulebook].name, UIS[rulebook].about))
        options.append(Option(f"{name}. {about}", partial(_other_game, rulebook, name), (rulebook,)))
    if go := console.choose("Which game?", [*options, Option("Back", None)]):
        go(console)


def _other_game(rulebook: str, name: str, console: Console) -> None:
    offered: list[tuple[object, str, str, Callable[[], None]]] = [
        (True, "play", "New game against the computer", lambda: SetUpMenu(console, 1, rulebook).run()),
        (True, "two", "Two players", lambda: SetUpMenu(console, 2, rulebook).run()),
        (True, "rules", "Rules", lambda: read_rules(console, rulebook)),
        (shipped_scenarios(rulebook), "ready", "Ready-made battles", lambda: _ready_made(console, rulebook)),
        (
            rulebook in CAMPAIGNS,
            "campaign",
            "Adventure",
            lambda: CampaignMenu(console, RunPlan(rulebook)).run(),
        ),
    ]
    options = [Option(console.skin.say(label), do, (word,)) for has, word, label, do in offered if has]
    while do := console.choose(f"{name}.", [*options, Option("Back", None)]):
        do()


def _resume(console: Console, opened: Opened) -> None:
    console.tell(*opened.news)
    play(
        console, opened.match, evolve(scenario_of(opened.match.setup), title=opened.stored.title), opened.file
    )


def _continue(console: Console) -> None:
    if rulebook := played_last():
        go_on(console, rulebook)
        return
    if not any_saved_game():
        console.say("There is no saved game yet. Start a new one.")
        return
    opened, skipped = latest_game()
    console.tell(*skipped)
    _resume(console, opened)


def _saved(console: Console) -> None:
    options: list[Option[Path | None]] = []
    for path in saved_games(_SAVES_LISTED):
        # Choosing a file that can't be read says what is wrong with it.
        label = f"{path.name}, which can't be read"
        with suppress(BadInput):
            label = describe_save(path, console.skin).sentence
        options.append(Option(label, path))
    if not options:
        console.say("There is no saved game yet. Start a new one.")
    elif chosen := console.choose("Which game? The newest is first.", [*options, Option("Back", None)]):
        _resume(console, open_save(chosen))


def _ready_made(console: Console, rulebook: str = DEFAULT_RULEBOOK) -> None:
    worded = [retold(scenario, console.skin) for scenario in ready_made(rulebook)]
    own, faults = load_own_scenarios(rulebook, [scenario.title for scenario in worded])
    worded += own
    console.tell(*faults)
    number = console.choose(
        "Which one?",
        [*(Option(scenario.title, n) for n, scenario in enumerate(worded, 1)), Option("Back", 0)],
    )
    if number:
        play(console, *deal(console, worded[number - 1]))
