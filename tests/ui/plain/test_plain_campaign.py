import io
import re
import shutil
import sys
from itertools import cycle
from pathlib import Path

import pytest
from attrs import evolve

from game.campaign.route import StopKind
from game.campaign.run import Run, RunPhase, new_run
from game.storage.fame import hall, unlocked
from game.storage.run_file import read_run
from game.storage.runs import run_path
from game.ui.plain.menu import main_menu
from game.ui.skin import load_skin
from tests.storage.stored_runs import open_run, save_run
from tests.ui.skins.war import war_words


class Player(io.StringIO):
    """Types its lines. With `fighting` for battles, it then takes each first open choice to the end."""

    def __init__(self, lines, fighting=()):
        super().__init__()
        self.lines, self.fighting = list(lines), cycle(fighting)
        self.plays_on = bool(fighting)

    def readline(self):
        if self.lines:
            return self.lines.pop(0) + "\n"
        run = read_run(run_path("bolly"), "bolly")
        if run.over or not (
            move := next(self.fighting, "") if run.stage is RunPhase.BATTLE else self.choice(run)
        ):
            return ""
        return move + "\n"

    def choice(self, run):
        return self.plays_on and str(run.camp.offers.index(run.camp.open_offers[0]) + 1 if run.camp else 1)


@pytest.fixture
def play(monkeypatch, capsys):
    def play(lines, fighting=(), skin="mecha"):
        monkeypatch.setattr(sys, "stdin", Player(lines, fighting))
        main_menu(load_skin(skin))
        return capsys.readouterr().out

    return play


@pytest.fixture
def feeble_foes(monkeypatch):
    """So that a run gets to its end, and soon."""
    real = Run.battle

    def feeble(run):
        match = real(run)
        units = tuple(
            evolve(unit, hp=1) if unit.side == 2 else evolve(unit, hp=30, full_hp=30)
            for unit in match.setup.units
        )
        ours, theirs, *others = match.setup.sides
        sides = (ours, evolve(theirs, player="rush"), *others)
        return type(match)(match.rulebook, evolve(match.setup, units=units, sides=sides), match.seed)

    monkeypatch.setattr(Run, "battle", feeble)


def at_stop(kind, scrap=0, name=""):
    """A saved run whose first stop is of that kind."""
    run = new_run("bolly", 1)
    stop = next(stop for row in run.route for stop in row if stop.kind is kind)
    first = evolve(stop, depth=1, lane=0, onward=(0,), name=name or stop.name)
    save_run(run := evolve(run, route=((first,), *run.route[1:]), party=evolve(run.party, scrap=scrap)))
    return run


def test_a_whole_run_is_won_from_the_menu(play, feeble_foes):
    start = ["adventure", "name", "Zoë {0}", "seed", "x", "4", "gentle", "new", "bruiser", "route", "story"]
    text = play(start, ["finish all"], "ponies")
    during, _, ending = text.rpartition("The run is over.")
    assert [f"Land {number} of 3" in during for number in (1, 2, 3)] == [True] * 3
    assert during.count('You won the medal "On the road"') == 1
    for words in ("Your pony at the end: Zoe {0}.", "Parts: ", "Your best moment", '"Champion"'):
        assert words in ending
    assert "You are number 1 in the hall of fame!\nYou have unlocked tier 2!" in ending
    assert re.fullmatch("[ -~\n]*", text)
    assert not re.search(r"{[a-z]", text)
    assert not [line for line in text.splitlines() if war_words(line)]
    assert [(entry.pilot, entry.won, entry.seed) for entry in hall("bolly")] == [("Zoë {0}", True, "4")]
    assert (unlocked("bolly"), open_run("bolly")) == (2, None)
    text = play(["campaign", "hall", "book", "medals", "critters", "back", "tier", "2", "new", "same"])
    for words in ("Place 1: Zoe {0}", "Champion, won. Win a run. It opens a new colour.", "Nipper. It nips"):
        assert words in text
    run = open_run("bolly")[0]
    assert (run.tier, run.pilot, run.party.starter) == (2, "Zoë {0}", "bruiser")


def test_a_run_of_the_released_game_is_finished(play, feeble_foes):
    shutil.copytree(Path(__file__).parents[2] / "storage/samples/run-1", run_path("bolly").parent)
    text = play(["continue"], ["finish all"])
    assert "Battle 2 of 10" in text
    assert "The run is over." in text
    assert len(hall("bolly")) == 1


def test_giving_up_costs_houses_until_a_gentle_run_is_out_of_chances(play):
    text = play(["campaign", "seed", "1", "gentle", "new", "1"], ["give up", "yes"])
    assert "costs the prize and 2 more houses.\nGive up?" in text
    assert "You lost 2 houses." in text
    assert text.count("Have a second chance!") == 3
    assert "Your score is 0." in text.rpartition("The run is over.")[2]
    assert [entry.won for entry in hall("bolly")] == [False]


def test_a_locked_mecha_or_colour_is_not_had_and_two_people_take_turns(play):
    text = play(
        ["campaign", "colour", "4", "3", "friend", "Sam", "new", "tamer", "hopper", "1", "hint", "ok"]
    )
    for words in (
        "Mint is locked.",
        'Tamer is locked. Win the medal "Twice as nice"',
        "Sam is played by a person",
    ):
        assert words in text
    run = open_run("bolly")[0]
    assert (run.colour, run.party.starter, run.party.partner) == (3, "hopper", "Sam")


def test_a_ware_that_is_too_dear_says_so_and_is_not_sold(play):
    ware = at_stop(StopKind.SHOP, scrap=1).go(0).camp.offers[0]
    text = play(["continue", "shop", "1", "leave"])
    assert f"It costs {ware.price} scrap. Not now: You need {ware.price - 1} more scrap." in text
    assert "You can't take that." in text
    assert open_run("bolly")[0].party.scrap == 1


def test_an_event_tells_its_die_once(play):
    run = at_stop(StopKind.EVENT, name="kitten").go(0)
    risk = next(number for number, offer in enumerate(run.camp.offers, 1) if "Roll" in offer.about.text)
    text = play(["continue", "event", str(risk)])
    for note in run.take(str(risk - 1)).camp.notes:
        assert text.count(note.text) == 1
    assert f"rolled {run.party.die}" in text


def test_a_rival_talks_and_the_bonus_and_houses_are_told(play):
    run = at_stop(StopKind.RIVAL)
    briefing, houses = run.campaign.briefing(run.party, run.choices[0]), run.party.houses
    text = play(["continue", "rival", "bonus"])
    assert f'{briefing.foes[0].name}: "{briefing.talk.text}"' in text
    assert text.count(f"Houses left for the whole run: {houses}. Bonus: {briefing.bonus.text}.") == 2


def test_no_round_is_tried_again_and_no_run_is_replaced_unasked(play):
    text = play(["campaign", "seed", "1", "new", "1", "1", "hint", "ok", "help", "retry"])
    assert "a round can't be tried again" in text
    assert "retry:" not in text
    run, match = open_run("bolly")
    assert "Put it away" in play(["campaign", "today", "no", "back", "continue"])
    assert (open_run("bolly")[0], open_run("bolly")[1].turns) == (run, match.turns)
