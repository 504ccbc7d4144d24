import io
import random
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Over, spell
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import Side
from game.hexes.coords import Facing, parse_hex
from game.rules import rulebook_named
from game.storage.maps import load_map
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from game.storage.scenarios import Overrides, load_scenario
from game.ui.plain import battle, places
from game.ui.plain.console import Console, Leaving
from game.ui.plain.game import play_plain, replay_plain
from game.ui.plain.menu import main_menu
from game.ui.plain.narrator import Narrator
from game.ui.registry import narrator_for
from game.ui.skin import load_skin, skin_names
from tests.ui.skins.war import war_words

BOLLY = rulebook_named("bolly")
CARDS = {"weapon": "cannon", "special": "armour"}
QUESTIONS = [
    "look",
    "look b",
    "look c4",
    "status",
    "cards",
    "map",
    "picture",
    "danger",
    "log",
    "help",
    "undo",
]
ORDERS = [
    "go b",
    "go c4 south",
    "f f l",
    "jump c4",
    "places",
    "out",
    "yes",
    "no",
    "",
    "\x1b[2J{0}",
    "9" * 5000,
]


class Typist(io.StringIO):
    """Types the lines that it is given, and presses ctrl-c at a None."""

    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, Leaving)
        if line is None:
            raise KeyboardInterrupt
        return "" if line is Leaving else line + "\n"


def duel(rival="human", name="", map_name="open", real_dice=False, rules=(), cards=CARDS):
    """Unless the dice are real, side 1 has won the first roll. Atlas on C5 faces north, at Bolt on C1."""
    units = (
        Recruit(1, parse_hex("C5"), Facing.N, cards, name),
        Recruit(2, parse_hex("C1"), Facing.S, CARDS),
    )
    scenario = Scenario(load_map(map_name).board, (Side(), Side(rival)), rules=rules, units=units)
    match = Match(BOLLY, muster(scenario, BOLLY, 3), 3, real_dice)
    for _ in range(0 if real_dice else 2):
        match.answer(match.seeded_dice())
    return match


def played(match, lines, skin="mecha"):
    out = io.StringIO()
    with suppress(Leaving):
        battle.play_to_end(Console(load_skin(skin), Typist(lines), out), match, lambda: None)
    return out.getvalue()


def answers(match):
    return [spell(turn.answer) for turn in match.turns[2:]]


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr(sys, "stdin", Typist(lines))


@pytest.mark.parametrize("typed", ["go C3", "Go to c3, facing north", "c3 n", "forward 2", "f f"])
def test_there_are_many_ways_to_say_where_to_go(typed):
    played(match := duel(), [typed])
    assert match.state.unit("A").stride[:2] == (parse_hex("C3"), Facing.N)


def test_a_place_out_of_reach_is_asked_about_first():
    text = played(match := duel(), ["go K9", "no"])
    assert "You can't do that this round. The nearest is: Go to" in text
    assert not answers(match)


def test_a_route_through_water_is_asked_about_first():
    match = duel(map_name="ford")
    match.state = match.state.with_unit(match.state.unit("A").moved(at=parse_hex("F3")))
    assert "Water on F2: roll at least 3" in played(match, ["go f2", "no"])
    assert not answers(match)


def test_steps_that_cannot_all_be_taken_are_not_begun():
    assert "Someone is standing in the way." in played(match := duel(), ["forward 4"])
    assert not answers(match)


def test_the_odds_come_before_an_attack_which_can_be_named():
    text = played(match := duel(), ["go c4", "stay", "stay", "stay", "cannon"])
    assert "1. Cannon at Bolt: needs 3 or more (67%), 1-2 damage." in text
    assert answers(match)[-1] == "cannon B"


def test_undo_takes_back_a_whole_move_but_no_roll():
    text = played(match := duel(), ["go c3", "undo", "undo"])
    assert not answers(match)
    assert text.count("Taken back.") == text.count("There is nothing to undo.") == 1


def test_two_people_are_told_whose_turn_it_is():
    assert re.findall(r"(\w+), it's your turn", played(duel(), ["stay"] * 2)) == ["Blue", "Orange", "Blue"]


def test_a_hint_can_be_taken_and_the_computer_explains_itself():
    text = played(match := duel("easy"), ["hint", "ok", "why"])
    at = re.search(r"Hint for Atlas: (?:Go to|Stay on) (\w+)", text)[1]
    assert match.state.unit("A").at == parse_hex(at)
    assert re.search(r"Bolt chose: .* Why\? \w", text)


def test_real_dice_are_typed_in():
    text = played(match := duel(real_dice=True), ["7", "status", "2", "5"])
    assert '"7" is not a roll.' in text
    assert [turn.answer for turn in match.turns] == [(2,), (5,)]


def test_a_pilot_climbs_out():
    text = played(match := duel(rules=("on-foot",)), ["out", "out c4"])
    assert "C4, 1 hex north" in text
    assert answers(match) == ["climb-out C4"]


def test_a_name_is_only_ever_text():
    assert "Zoe {0} [2J (A)" in played(duel(name="Zoë {0} \x1b[2J"), ["status"])


@pytest.mark.parametrize("to, way, seen", [
    ("C2", "3 hexes north", "straight ahead"), ("D4", "1 hex north-east", "ahead and to the right"),
    ("A5", "2 hexes west", "to the left"), ("C6", "1 hex south", "behind"),
])  # fmt: skip
def test_directions(to, way, seen):
    start, to = parse_hex("C5"), parse_hex(to)
    assert (places.way_to(start, to), places.seen_from(start, Facing.N, to)) == (way, seen)


def random_game(seed, skin):
    rng, sides = random.Random(seed), (Side(), Side("easy" if seed % 2 else "human"))
    board = load_map(["open", "ford", "hill"][seed % 3]).board
    scenario = Scenario(board, sides, mecha=2, rules=BOLLY.optional_rules if seed % 4 < 3 else ())
    match = Match(BOLLY, muster(scenario, BOLLY, seed), seed)
    lines = (rng.choice(rng.choice([QUESTIONS, ORDERS, "123", "1", "1"])) for _ in range(5000))
    return match, played(match, lines, skin)


@pytest.mark.parametrize("seed, skin", list(enumerate(skin_names() * 2)))
def test_whatever_is_typed_the_game_ends_in_ascii(seed, skin):
    match, text = random_game(seed, skin)
    assert isinstance(match.ask, Over)
    assert re.fullmatch("[ -~\n]*", text)


def test_ponies_say_no_war_word(typing, capsys):
    typing(*(line for page in "12345" for line in ("rules", page)), "ready", "back", "new", "rules")
    main_menu(load_skin("ponies"))
    text = capsys.readouterr().out + random_game(1, "ponies")[1]
    # The words to type are the same in every skin.
    assert not [line for line in text.splitlines() if war_words(re.sub("^(> .*|danger:)", "", line))]


def test_a_rulebook_with_no_narrator_can_be_played(monkeypatch):
    table = narrator_for("bolly", load_skin()).presenter
    monkeypatch.setattr(battle, "narrator_for", lambda _, skin: Narrator(table, skin))
    text = played(match := duel("easy"), [*QUESTIONS, "hint", "ok", *["pass"] * 200])
    assert isinstance(match.ask, Over)
    assert "Bolt (B), Orange, is on C1, 4 hexes north." in text


@pytest.mark.parametrize("ending", [["quit"], [None], []])
def test_leaving_keeps_the_game(typing, capsys, ending):
    typing("go c3", *ending)
    play_plain(duel(), load_skin(), "Mine")
    (path,) = saved_games()
    assert path.name in capsys.readouterr().out
    assert answers(open_save(path).match) == ["forward", "forward", "pass"]
    typing("continue", "stay")
    main_menu(load_skin())
    assert saved_games() == [path]
    assert len(answers(open_save(path).match)) == 4


def test_after_a_game_come_review_replay_and_a_rematch(typing, capsys):
    match = duel("easy")
    match.state = match.state.with_unit(evolve(match.state.unit("B"), hp=1))
    played(match, ["1"] * 100)
    typing("review", "rematch")
    play_plain(match, load_skin())
    replay_plain(match, load_skin())
    text = capsys.readouterr().out
    assert "Big moment 1" in text
    assert text.count("You win! Blue won") == 2
    assert len(saved_games()) == 2


def test_a_new_game_is_set_up_as_asked(typing):
    typing(
        *("new", "map", "ford", "players", "9", "2", "person", "normal", "rules", "charge", "done"),
        *("cards", "picked", "dice", "start", "hatchet", "armour"),
    )
    main_menu(load_skin())
    match = open_save(saved_games()[0]).match
    setup = match.setup
    assert (setup.board.name, setup.side(2).player, setup.rules) == ("Muddy Ford", "normal", ("charge",))
    assert match.real_dice
    assert dict(setup.units[0].cards) == {"weapon": "hatchet", "special": "armour"}


def test_a_whole_game_goes_through_a_pipe_without_textual():
    command = [sys.executable, "-X", "importtime", "-m", "game", "play", "--plain", "--seed", "3"]
    done = subprocess.run(
        [*command, "--sides", "human,easy"],
        input=b"\xff\r\n" + b"1\r\n" * 40,
        capture_output=True,
        timeout=60,
    )
    assert done.returncode == 0
    assert b"What next?" in done.stdout
    assert b"game.ui.plain" in done.stderr
    assert b" textual" not in done.stderr


def dealt(rulebook):
    book, typed = rulebook_named(rulebook), Overrides(rulebook=rulebook, sides="human,human")
    return Match(book, muster(load_scenario(None, typed).scenario, book, 3), 3)


@pytest.mark.parametrize("rulebook", ["thrash", "giants"])
def test_a_walk_after_an_undo_says_who_walks(rulebook):
    told = played(dealt(rulebook), ["1", "undo", "1"]).split("Taken back.")
    assert [" goes to " in it for it in told] == [True, True]


def test_a_game_that_ends_on_time_says_so():
    match = dealt("giants")
    while not isinstance(ask := match.ask, Over):
        match.answer(ask.parse("pass") if hasattr(ask, "options") else match.seeded_dice())
    assert "Time was up in round 20" in played(match, [])


def test_giving_up_is_asked_about_first():
    played(match := duel(), ["give up", "no"])
    assert not isinstance(match.ask, Over)
    assert "Blue gave up in round 1." in played(match, ["Give Up", "yes"])
    assert match.ask.winners == (2,)


def test_the_computer_finishes_for_one_player_or_for_all():
    assert "Bolt, your move" in played(match := duel(), ["finish"])
    assert (match.people, match.ask.side) == ((2,), 2)
    played(match := duel(real_dice=True), ["finish all"])
    assert isinstance(match.ask, Over)
