import io
from collections import Counter

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.ai.ladder import LADDER
from game.campaign.bolly import battle
from game.campaign.rivals import RIVALS
from game.campaign.route import StopKind
from game.campaign.rules import Start
from game.campaign.run import new_run
from game.engine.match import Match
from game.engine.rulebook import Over, Roll
from game.engine.setup import Side
from game.play.deal import Deal
from game.play.ladder import climb_in
from game.storage.progress import remember_all
from game.ui import battle_flow
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.talk import Talker
from game.ui.plain.console import Console
from game.ui.plain.game import retell
from game.ui.plain.ladder import tell_climb
from game.ui.plain.menu import main_menu
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.play.test_ladder import BOLLY, ended, versus
from tests.rules.bolly.table import Table
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words

MECHA, PONIES = load_skin(), load_skin("ponies")
PRESENTER = presenter_for("bolly", MECHA)


@pytest.mark.parametrize("rival", RIVALS.values(), ids=LADDER)
def test_every_line_fits_and_suits_ponies(rival):
    lines = [line for each in rival.says for line in ([each] if isinstance(each, str) else each)]
    for line in (rival.about, f"Tip: {rival.tip}", *(f'{rival.name}: "{line}"' for line in lines)):
        assert max(len(line), len(PONIES.say(line))) <= 76
        assert not war_words(PONIES.say(line).replace("wasn't mine", ""))


def with_bash(table):
    return table.match.branch(len(table.match.turns), (Side(), Side("bash")))


BASH = RIVALS["bash"].says


@pytest.mark.parametrize(
    ("mine", "theirs", "attack", "lines"),
    [
        ("hatchet", "cannon hp=15", "A: hatchet B", BASH.is_hit),
        ("hatchet", "cannon hp=8", "A: hatchet B", [BASH.nearly_beaten]),
        ("hatchet", "cannon hp=1", "A: hatchet B", [BASH.beaten]),
        ("cannon", "hatchet", "B: hatchet A", BASH.hits),
        ("cannon hp=1", "hatchet", "B: hatchet A", [BASH.wins]),
        ("cannon", "cannon", "", []),
    ],
)
def test_a_line_is_earned(mine, theirs, attack, lines):
    match = with_bash(Table(f"1 F6 N {mine}", f"2 F5 S {theirs}"))
    unit, _, move = attack.partition(": ")
    while match.round == 1 and not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer((6,) if ask.unit else match.seeded_dice())
        else:
            match.answer(ask.parse(move if (ask.unit, ask.step) == (unit, "declare") else "pass"))
    said = [talk.words for talk in map(Talker(match, PRESENTER).after, match.turns) if talk]
    assert len(said) == bool(lines)
    assert set(said) <= set(lines)


def test_talk_is_once_a_round_never_repeated_and_the_same_when_told_again():
    long_one = evolve(versus("bash"), sides=(Side("rush", extra_hp=20), Side("bash", extra_hp=20)))
    match = Match(BOLLY, Deal(long_one, 3).setup, 3)
    pilot, talker, live = Autopilot(match), Talker(match, PRESENTER), []
    while not isinstance(match.ask, Over):
        turn = match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else pilot.move())
        live += [(BOLLY.round(turn.before), talk.quoted) for talk in [talker.after(turn)] if talk]
    rounds, lines = zip(*live, strict=True)
    assert len(lines) > 2
    assert max(Counter(rounds + lines).values()) == 1
    retell(Console(MECHA, io.StringIO(), sink := io.StringIO()), match)
    for told in (EventPlayer(match, PRESENTER, 0, print).log, sink.getvalue().splitlines()):
        assert [line for line in told if line.startswith('Bash: "')] == [f'Bash: "{BASH.start}"', *lines]
    match.rewind(len(match.turns) // 2)
    earlier = [talk.quoted for talk in map(talker.after, match.turns) if talk]
    assert earlier == list(lines[: len(earlier)])
    assert len(earlier) < len(lines)


def test_a_rival_names_one_side_unless_it_has_a_name():
    sides = (Side("bash"), Side("bash"), Side("fang", "Rex"), Side("baron"))
    setup = Deal(evolve(versus("bash"), sides=sides), 1).setup
    assert [MECHA.side_name(setup, side) for side in (1, 2, 3, 4)] == ["Bash", "Orange", "Rex", "Baron Bolt"]


@on_screen
async def test_play_meets_sprocket_and_three_enters_start_the_battle():
    async with playing() as person:
        await person.press("enter")
        assert "Rival 1 of 6" in person.text
        assert "Mind the loose bits!" in person.text
        await person.press("enter", "enter")
        assert person.match.setup.side(2).player == "sprocket"
        assert person.battle.controller.log[0] == f'Sprocket: "{RIVALS["sprocket"].says.start}"'


@on_screen
async def test_the_ladder_shows_the_climb_and_is_chosen_from_by_key_and_by_click():
    remember_all({"beaten": {"sprocket"}})
    async with playing() as person:
        await person.press("enter", "r")
        assert all(rival.name in person.text for rival in RIVALS.values())
        assert [person.text.count(mark) for mark in ("★ Won", "Next", "►2 Bash")] == [1, 1, 1]
        await person.press("down", "enter")
        assert "Rival 5 of 6" in person.text
        await person.click("Rival 5 of 6")
        await person.click("Longshot")
        await person.click("3 Longshot")
        assert "Rival 3 of 6" in person.text


@on_screen
async def test_the_set_up_screen_says_when_a_battle_will_not_count():
    async with playing() as person:
        screen = battle_flow.set_up(person.app, 1)
        await person.wait()
        assert "Not for the ladder" not in person.text
        screen.builder.set_side(1, extra_hp=2)
        await person.press("down")
        assert "Not for the ladder" in person.text


@on_screen
async def test_a_win_offers_the_next_rival_first_and_the_last_is_celebrated():
    async with playing() as person:
        battle_flow.play(person.app, ended(versus("sprocket"), loser=2))
        await person.wait()
        assert "1 of 6 on the ladder" in person.text
        assert "► Next: Bash" in person.text
        await person.press("enter")
        assert "Rival 2 of 6" in person.text
        battle_flow.play(person.app, ended(versus("baron"), loser=2))
        await person.wait()
        assert "YOU ARE THE CHAMPION!" in person.text
        assert "raining" in person.text


def test_plain_mode_has_the_ladder_after_its_old_lines(monkeypatch, capsys):
    tell_climb(Console(MECHA), ended(versus("sprocket"), loser=2))
    monkeypatch.setattr("sys.stdin", io.StringIO("ladder\nfang\nstart\nquit\n"))
    main_menu(MECHA)
    told = capsys.readouterr().out
    assert climb_in("bolly").beaten == {"sprocket"}
    for words in (
        "Bash is next.", "12. Join a game\n13. The ladder", "1. Sprocket (won).", "2. Bash (next).",
        "Your rival is Fang.", "Fang is played by the computer.", 'Fang: "Sniff, sniff.',
    ):  # fmt: skip
        assert words in told


def test_a_runs_rival_talks_under_their_own_name():
    run = new_run("bolly", 1, Start())
    stop = next(stop for row in run.route for stop in row if stop.kind is StopKind.RIVAL)
    match = Match(BOLLY, battle.setup(run.party, stop, 1), 1)
    rival = RIVALS[stop.name]
    assert f'{rival.name}: "{rival.says.start}"' in EventPlayer(match, PRESENTER, 0, print).log
