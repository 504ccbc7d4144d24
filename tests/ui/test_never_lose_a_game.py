import pytest

from game.engine.dice_stats import dice_stats
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save, read_stored
from game.ui import app, battle_flow, save_words
from game.ui.bolly.move_planner import MovePlanner
from tests.cli.running import lines
from tests.ui.driver import on_screen, playing, position

FAR = position("1 F8 N", "2 F1 S")


@on_screen
async def test_continue_comes_back_to_the_same_step():
    async with playing(FAR) as person:
        await person.press("up", "enter")
        state, prompt, log = person.match.state, person.prompt, person.battle.controller.log
    async with playing() as person:
        await person.click("Continue")
        assert (person.match.state, person.prompt, person.battle.controller.log) == (state, prompt, log)
    assert len(saved_games()) == 1


@on_screen
async def test_undo_takes_back_a_whole_move_and_names_whose_it_was():
    async with playing(position("1 F8 N", "1 A8 N", "2 F1 S", sides="human human"), real_dice=True) as person:
        await person.press("6", "1")
        before = person.match.state
        assert "U undo" not in person.text
        await person.press("tab", "up", "left", "enter", "u")
        assert person.match.state == before == open_save(saved_games()[0]).match.state
        await person.press("up", "enter")
        assert "U undo Blue" in person.text


@on_screen
async def test_a_round_can_be_tried_again_with_the_same_dice_and_the_end_screen_says_so():
    async with playing(position("1 F6 N hatchet hp=1", "2 F5 S hatchet")) as person:
        await person.press(*["enter"] * 4)
        first = list(person.match.turns)
        assert "tried again" not in person.text
        await person.click("Try this round again")
        assert "plan your move" in person.prompt
        await person.press(*["enter"] * 4)
        assert person.match.turns == first
        await person.press("d")
        assert "Game number 1. A round was tried again once." in person.text


@on_screen
async def test_the_end_screen_tallies_dice_and_damage():
    async with playing(
        position("1 F8 N", "2 F5 N hatchet hp=1", sides="human human"), real_dice=True
    ) as person:
        await person.press("6", "1", *["enter"] * 7, "3", "6", "d")
        rows = [line.split()[-9:] for line in person.lines]
        assert ["Blue", "0", "0", "1", "0", "0", "2", "2", "1.0"] in rows
        assert dice_stats(person.match)[2].faces == {1: 1}
        assert "Try" not in person.text


@on_screen
async def test_saved_games_can_be_renamed_and_deleted_and_a_bad_one_hides_nothing(home):
    lines("referee", "--sides", "human,rush", "--save", home / "games" / "good.json")
    (home / "games" / "cut.json").write_text('{"format": "hexm')
    async with playing() as person:
        await person.choose("Maps and saves", "Saved games")
        assert "cut short" in " ".join(line[51:].strip() for line in person.lines)
        await person.click("Blue v rush computer")
        assert "today" in person.text
        await person.press("r", *"Mine", "enter")
        assert "Mine, Bolly" in person.text
        assert open_save(home / "games" / "good.json").stored.title == "Mine"
        await person.press("d", "enter")
        assert len(saved_games()) == 2
        await person.press("d", "down", "enter")
        assert saved_games() == [home / "games" / "cut.json"]
        assert "Mine" not in person.text


@on_screen
async def test_a_replay_steps_jumps_and_is_taken_over_as_a_new_game(home):
    lines(
        "referee", "--sides", "rush,rush", "--mecha", 2, "--seed", 77, "--save", home / "games" / "old.json"
    )
    before, recorded = (
        (home / "games" / "old.json").read_bytes(),
        open_save(home / "games" / "old.json").match,
    )
    async with playing() as person:
        await person.choose("Maps and saves", "Saved games")
        await person.press("w", "space", "j", "down", "enter")
        replay = person.app.screen
        assert f"paused. Round 2 of {recorded.round}. Game number 77." in person.prompt
        start = len(replay.match.turns)
        await person.press("right", "right", "left")
        assert replay.match.turns == recorded.turns[: start + 1]
        await person.press("up")
        assert len(replay.match.turns) == start
        await person.press("t", "down", "down", "enter")
        assert person.match.setup.humans == (2,)
        assert person.match.round == 2
    assert sorted(open_save(path).match.taken_over for path in (home / "games").glob("*.json")) == [
        False,
        True,
    ]
    assert (home / "games" / "old.json").read_bytes() == before


def test_an_unexpected_error_keeps_the_game_and_prints_no_traceback(monkeypatch, capfd):
    monkeypatch.setattr(MovePlanner, "planning", lambda _: 1 / 0)
    monkeypatch.setattr(app.Hexmecha, "run", lambda game: app.GameApp.run(game, headless=True))
    with pytest.raises(ZeroDivisionError) as raised:
        app.run(
            lambda game: (setattr(game, "pace", 0), battle_flow.deal(game, FAR, False, show_cards=False)),
            seed=1,
        )
    [save] = saved_games()
    assert str(save) in raised.value.__notes__[0]
    assert open_save(save).match.ask.step == "move"
    assert "Traceback" not in "".join(capfd.readouterr())


@on_screen
async def test_saved_games_reads_only_what_it_shows_and_only_once(home, monkeypatch):
    lines("referee", "--seed", 3, "--save", first := home / "games" / "0.json")
    for number in range(1, 200):
        first.with_stem(str(number)).write_bytes(first.read_bytes())
    read = []
    monkeypatch.setattr(save_words, "read_stored", lambda path: read.append(path) or read_stored(path))
    async with playing() as person:
        await person.choose("Maps and saves", "Saved games")
        await person.press("d", "escape", "up")
        assert person.text.count("round 1") >= 10
    assert len(read) == len(set(read)) < 30


@on_screen
async def test_deleting_the_last_save_leaves_only_the_way_back(home):
    lines("referee", "--seed", 3, "--save", home / "games" / "only.json")
    async with playing() as person:
        await person.choose("Maps and saves", "Saved games")
        await person.press("d", "down", "enter", "enter", "w", "r", "d", "up")
        assert "There are none yet. Every game that you play is saved here." in person.text
        assert "today" not in person.text
        assert person.lines[-1].split() == ["Esc", "back", "?", "help"]
