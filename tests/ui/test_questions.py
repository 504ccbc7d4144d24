"""A battle stops only for the choices that matter, and one player's Enter is never another's move."""

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Roll, spell
from game.hexes.coords import Facing
from game.play.deal import muster_fit
from game.rules import rulebook_named
from game.rules.giants.odds import defence_odds
from game.rules.thrash.attacks import reactions
from game.rules.thrash.moves import REACTIONS
from game.rules.thrash.odds import odds_now
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from game.ui import battle_flow
from game.ui.battle import handover
from game.ui.registry import presenter_for
from game.ui.screens.set_up import usual_battle
from game.ui.skin import load_skin
from game.ui.terminal_app import TerminalApp
from tests.ui.driver import on_screen, playing, position

BLUE_FIRST = ("6", "1")
STAY = ("enter", "enter")
RUN = ("up",) * 4
FAR_APART = ("1 A10 N hatchet", "2 K1 N hatchet")


def duel(*mecha, questions="few", sides="human human", **more):
    return playing(position(*mecha, sides=sides, **more), real_dice=True, questions=questions)


def chosen(person, step):
    return [spell(turn.answer) for turn in person.match.turns if getattr(turn.ask, "step", "") == step]


def asked(person):
    ask = person.match.ask
    return ask.purpose if isinstance(ask, Roll) else f"{ask.step} {ask.unit}"


@pytest.mark.parametrize(("questions", "next_asked"), [("few", "initiative"), ("all", "react A")])
@on_screen
async def test_a_free_turn_that_changes_no_attack_is_asked_only_by_the_setting(questions, next_asked):
    async with duel(*FAR_APART, questions=questions) as person:
        await person.press(*BLUE_FIRST, *STAY, *STAY)
        assert asked(person) == next_asked


@on_screen
async def test_one_turn_more_than_the_move_points_is_played_as_the_free_turn():
    async with duel(*FAR_APART) as person:
        await person.press(*BLUE_FIRST, *RUN, "left", "down", "right")
        assert "free turn after everyone has moved" in person.prompt
        await person.press("right")
        assert "used your free turn" in person.prompt
        await person.press("enter")
        assert person.match.state.unit("A").facing is Facing.N
        await person.press(*STAY)
        assert (chosen(person, "react"), asked(person)) == (["right", "pass"], "initiative")


@on_screen
async def test_the_free_turn_is_not_planned_when_it_is_going_to_be_asked():
    async with duel(*FAR_APART, questions="all") as person:
        await person.press(*BLUE_FIRST, *RUN, "right")
        assert "free" not in person.prompt
        await person.press("enter", *STAY, "enter")
        assert chosen(person, "react") == ["pass"]


@pytest.mark.parametrize(
    ("enemy", "planned", "lit"), [("2 I6 N hatchet", (), "right"), ("2 C2 N hatchet", ("right",), "left")]
)
@on_screen
async def test_a_free_turn_is_asked_if_another_facing_has_an_attack_and_that_one_is_lit(enemy, planned, lit):
    async with duel("1 F10 N", enemy) as person:
        await person.press(*BLUE_FIRST, *RUN, *planned, "enter", *STAY)
        assert asked(person) == "react A"
        await person.press("enter")
        assert chosen(person, "react")[0] == lit


@on_screen
async def test_a_planned_turn_is_asked_after_a_roll_has_cut_the_move_short():
    async with duel(*FAR_APART, ground="A7 water") as person:
        await person.press(*BLUE_FIRST, *RUN, "right", "enter", "1", *STAY)
        assert (asked(person), chosen(person, "react")) == ("react A", [])


@on_screen
async def test_a_turn_planned_before_a_resume_is_asked_and_not_lost():
    async with duel(*FAR_APART) as person:
        await person.press(*BLUE_FIRST, *RUN, "right", "enter")
        battle_flow.resume(person.app, open_save(saved_games()[0]))
        await person.pilot.pause()
        await person.press(*STAY)
        assert asked(person) == "react A"


@on_screen
async def test_undo_goes_back_over_what_was_not_asked_and_forgets_the_planned_turn():
    async with duel(*FAR_APART) as person:
        await person.press(*BLUE_FIRST, *RUN, "right", "enter", *STAY, "u")
        assert (asked(person), chosen(person, "react")) == ("move B", [])
        await person.press("u", *RUN, "enter", *STAY)
        assert chosen(person, "react") == ["pass", "pass"]


@pytest.mark.parametrize(
    ("weapon", "sides", "next_asked"),
    [
        ("cannon", "human human", "hit"),
        ("blunderbuss", "human human", "declare A"),
        ("cannon", "human rush", "declare A"),
    ],
)
@on_screen
async def test_at_a_shared_keyboard_the_only_attack_is_made_if_it_costs_nothing(weapon, sides, next_asked):
    async with duel(f"1 F8 N {weapon}", "2 F5 N hatchet", sides=sides, ground="F5 mud") as person:
        await person.press("1", "6", *(STAY if sides == "human human" else ()))
        while asked(person) == "mud":
            await person.press("1")
        await person.press(*STAY)
        assert asked(person) == next_asked


@pytest.mark.parametrize(
    ("target", "next_asked"),
    [
        ("2 F2 N hatchet super-dodge", "hit"),
        ("2 F2 N hatchet super-dodge hp=2", "dodge B"),
        ("2 F5 N hatchet super-dodge", "dodge B"),
    ],
)
@on_screen
async def test_a_dodge_is_kept_without_asking_only_from_a_long_shot_that_could_not_knock_out(
    target, next_asked
):
    async with duel("1 F8 N", target) as person:
        await person.press(*BLUE_FIRST, *STAY, *STAY)
        assert asked(person) == next_asked


def defences(name, step):
    """In a few games: the position at each defence, and the answer that is given without asking."""
    presenter = presenter_for(name, load_skin())
    for seed in range(12):
        setup = muster_fit(usual_battle(name, 1, True, None)[0], seed)
        sides = tuple(evolve(side, player="rush") for side in setup.sides)
        match = Match(rulebook_named(name), evolve(setup, sides=sides), seed)
        autopilot = Autopilot(match)
        while not isinstance(ask := match.ask, Over):
            if isinstance(ask, Choice) and ask.step == step:
                yield match.state, presenter.obvious(match.state, ask, None)
            match.answer(match.seeded_dice() if isinstance(ask, Roll) else autopilot.move())


def thrash_losses(state):
    able = reactions(state.unit(state.attack.target))
    return {str(REACTIONS[reaction]): odds_now(state, reaction).expected for reaction in able}


def giants_losses(state):
    found = defence_odds(state, state.jobs[0], state.unit(state.targets[0]))
    return {str(move): odds.expected for move, odds in found.items()}


@pytest.mark.parametrize(
    ("name", "step", "losses", "little"),
    [("thrash", "react", thrash_losses, 0.5), ("giants", "defend", giants_losses, 0.1)],
)
def test_a_defence_is_taken_unasked_only_if_it_is_free_and_about_as_good_as_any(name, step, losses, little):
    found = list(defences(name, step))
    unasked = [(losses(state), move) for state, move in found if move]
    assert 0 < len(unasked) < len(found)
    for loss, move in unasked:
        assert move.word in ("pass", "brace")
        assert loss[str(move)] - min(loss.values()) < little


@on_screen
async def test_tapping_enter_does_not_spend_the_next_players_move(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(TerminalApp, "has_keyboard", True)
    monkeypatch.setattr(handover, "monotonic", lambda: now[0])
    async with duel(*FAR_APART) as person:

        async def tap(key, after):
            now[0] += after
            person.battle.action_press(key)
            person.battle.redraw()
            await person.wait()

        await person.press(*BLUE_FIRST, "up")
        for _ in range(8):
            await tap("enter", 0.3)
        await person.pilot.pause()
        assert "it's Orange's turn now" in person.prompt
        await person.click("Go!")
        await person.click("Go!")
        assert asked(person) == "move B"
        await tap("left", 0.1)
        await tap("enter", 0.1)
        assert asked(person) == "initiative"
