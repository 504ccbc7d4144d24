"""A whole game line by line: dealing it, keeping it saved, and what comes after it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple, assert_never

from attrs import evolve

from game.campaign.rivals import RIVALS
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.scenario import Scenario, scenario_of
from game.network.host import Host
from game.play.deal import Deal
from game.play.ladder import against
from game.play.rematch import AfterMatch, rematch_menu, with_new_dice
from game.play.rivalry import HelpOffer
from game.storage.replacing import TrackedPath
from game.storage.saves.writing import Autosave
from game.ui.plain.battle_log import BattleLog, result
from game.ui.plain.coaching import review
from game.ui.plain.console import Console, Leaving, Option
from game.ui.plain.hosting import Hosting
from game.ui.plain.ladder import introduce, tell_climb
from game.ui.plain.tally import tell_tally
from game.ui.registry import narrator_for
from game.ui.skin import Skin


class _NextRival(NamedTuple):
    word: str


@contextmanager
def until_leaving(console: Console) -> Iterator[None]:
    """`quit`, the end of the input and ctrl-c all end it quietly."""
    try:
        yield
    except (Leaving, KeyboardInterrupt):
        console.say("Goodbye!")


def play_plain(match: Match, skin: Skin, title: str = "", file: TrackedPath | None = None) -> None:
    """With no `file`, the game gets a new save."""
    with until_leaving(console := Console(skin)):
        play(console, match, evolve(scenario_of(match.setup), title=title), file)


def deal_plain(scenario: Scenario, skin: Skin, seed: int, real_dice: bool) -> None:
    """Unlike `play_plain`, it tells the scenario's story and lets people pick their cards."""
    with until_leaving(console := Console(skin)):
        play(console, *deal(console, scenario, real_dice, seed))


def replay_plain(match: Match, skin: Skin) -> None:
    with until_leaving(console := Console(skin)):
        retell(console, match)


def deal(
    console: Console, scenario: Scenario, real_dice: bool = False, seed: int | None = None
) -> tuple[Match, Scenario]:
    dealt, narrator = Deal(scenario, seed, real_dice), narrator_for(scenario.rulebook, console.skin)
    units = list(dealt.setup.units)
    for index in dealt.picking:
        unit = narrator.presenter.view(dealt.rulebook.start(dealt.setup)).cards[index]
        for kind, deck in dealt.rulebook.decks.items():
            question = console.skin.say("Pick a " + kind + " for {name}.", name=unit.name)
            options = [
                Option(narrator.card(name), name, (narrator.presenter.card(name).name,)) for name in deck
            ]
            cards = {**units[index].cards, kind: console.choose(question, options)}
            units[index] = evolve(units[index], cards=cards)
    return dealt.start(evolve(dealt.setup, units=tuple(units)))


def play(
    console: Console,
    match: Match,
    scenario: Scenario,
    file: TrackedPath | None = None,
    host: Host | None = None,
) -> None:
    """A match and its rematches. `scenario` is what a rematch deals again. Any guests are hosted."""
    console.tell("", *filter(None, (scenario.title, scenario.about)))
    with closing(Hosting(console, host)) as hosting:
        autosave = Autosave(match if file else hosting.gather(match), file, scenario.title)
        while True:
            _play_saved(console, autosave, hosting)
            if not (chosen := _what_next(console, autosave.match, scenario)):
                return
            following, scenario = chosen
            if following is not autosave.match:
                autosave = Autosave(hosting.gather(following), None, scenario.title)


def _play_saved(console: Console, autosave: Autosave, hosting: Hosting) -> None:
    try:
        if news := autosave.hold():
            console.tell(news)
        if not autosave.safe and (news := autosave.write()):
            console.tell(news)
        hosting.play_to_end(autosave)
    except (Leaving, KeyboardInterrupt) as why:
        # Ctrl-c may come in the middle of a step, so the last whole save is the one to keep.
        if isinstance(why, KeyboardInterrupt):
            console.tell("")
        elif not autosave.safe:
            autosave.write()
        console.tell(_saved(autosave) if autosave.safe else "This game could not be saved.")
        raise
    except Exception as fault:
        if autosave.safe:
            fault.add_note(_saved(autosave))
        raise
    finally:
        autosave.release()


def _saved(autosave: Autosave) -> str:
    return f'Your game is saved as {autosave.path.name}. "hexmecha resume --plain" goes on with it.'


def _what_next(console: Console, match: Match, scenario: Scenario) -> tuple[Match, Scenario] | None:
    options: list[Option[AfterMatch | HelpOffer | _NextRival | None]] = [
        *(Option(console.skin.say(label), action, (action,)) for action, label, _ in rematch_menu(match)),
        *tell_tally(console, match),
        Option("Finish", None, ("done", "back")),
    ]
    if word := tell_climb(console, match):
        # Last, so that the others keep their numbers.
        options.append(Option(f"Next rival: {RIVALS[word].name}", _NextRival(word), ("next",)))
    while action := console.choose("What next?", options):
        match action:
            case _NextRival():
                introduce(console, scenario.rulebook, action.word)
                return deal(console, against(scenario, action.word), match.real_dice)
            case AfterMatch.REMATCH | HelpOffer():
                scenario = action.applied(scenario) if isinstance(action, HelpOffer) else scenario
                again, _ = deal(console, scenario, match.real_dice)
                return again, scenario
            case AfterMatch.NEW_DICE:
                return with_new_dice(match), scenario
            case AfterMatch.RETRY:
                match.retry()
                return match, scenario
            case AfterMatch.REVIEW:
                review(console, narrator_for(match.setup.rulebook, console.skin), match)
            case AfterMatch.REPLAY:
                retell(console, match)
            case _:
                assert_never(action)
    return None


def retell(console: Console, match: Match) -> None:
    narrator = narrator_for(match.setup.rulebook, console.skin)
    first, log = match.turns[0].before if match.turns else match.state, BattleLog(console, match, narrator)
    units = narrator.presenter.view(first).cards
    console.tell(*(narrator.status(first, card) for card in units), *narrator.look(first, units[0]))
    log.opening()
    for turn in match.turns:
        log.turn(turn)
    log.flush()
    console.tell("", *(result(console, match) if isinstance(match.ask, Over) else ["That is all so far."]))
