import pytest

from game.ui.battle.close_up import close_up_frames
from game.ui.battle.feats import FeatKind
from game.ui.battle.moments import best_moment, moment_to_show, moments_of
from game.ui.draw.canvas import Canvas
from game.ui.draw.scene import Health
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table
from tests.ui.doors import played

SKIN = load_skin()


def knock_out(**more):
    table = Table("1 F6 N hatchet", "2 F5 N hp=3", "2 A1 N", **more)
    return table.play("A: hatchet B, damage 4").end_round()


def long_shot():
    return Table("1 F8 N missiles", "2 F3 N").play("A: missiles B, hit 5, damage 4").end_round()


def theft():
    return Table("1 F6 N can-opener", "2 F5 N", "2 A1 N").play("A: can-opener B, can-opener 6").end_round()


def mine():
    table = Table("1 F6 N stickymines", "2 F5 N", "2 A1 N").play("A: stickymines B")
    while not table.events("mine-exploded"):
        table.play("mine 2") if table.asking == "B mine" else table._skip()
    return table


def shown(match, skin=SKIN):
    """Each moment that gets a close-up, as the match is played again."""
    again, presenter = match.branch(0), presenter_for(match.setup.rulebook, skin)
    for turn in match.turns:
        again.answer(turn.answer)
        if moment := moment_to_show(again, presenter):
            yield moment, list(close_up_frames(again, presenter))


def text_of(picture, size):
    canvas = Canvas(*size)
    picture.draw(canvas, canvas.height)
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


@pytest.mark.parametrize(
    ("table", "kind", "dice", "mecha", "ponies"),
    [
        (knock_out, FeatKind.KNOCK_OUT, [(4,)], "Atlas knocks out Bolt with the hatchet!", "big cuddle"),
        (
            long_shot,
            FeatKind.LONG_SHOT,
            [(5,), (4,)],
            "Atlas lands the missiles on Bolt, from 5 hexes away!",
            "rainbow",
        ),
        (theft, FeatKind.THEFT, [(6,)], "Atlas steals Bolt, right in the middle of the battle!", "befriends"),
        (mine, FeatKind.MINE, [(2,)], "Tick, tick, boom! Atlas's mine knocks out Bolt!", "bug tires out"),
    ],
)
def test_a_big_moment_says_who_did_what_and_gets_one_short_close_up(table, kind, dice, mecha, ponies):
    match = table().match
    [(moment, frames)] = shown(match)
    assert (moment.kind, moment.unit.letter, moment.target.letter) == (kind, "A", "B")
    assert [pool.faces for pool in moment.dice] == dice
    assert moment.sentence == mecha
    assert best_moment(match, SKIN) == moment
    assert ponies in best_moment(match, load_skin("ponies")).sentence
    assert 1 < sum(seconds for _, seconds in frames) <= 2
    for size in ((80, 19), (120, 34)):
        first, *_, last = (text_of(view.close_up, size) for view, _ in frames)
        assert moment.title in last and moment.title not in first
        assert "A Atlas" in last and "B Bolt" in last


def test_an_ordinary_hit_gets_no_close_up_but_can_be_the_best_moment():
    match = Table("1 F6 N hatchet", "2 F5 N").play("A: hatchet B, damage 4").end_round().match
    assert not list(shown(match))
    assert best_moment(match, SKIN).target.health == Health(10, 10, 4)
    assert best_moment(match, SKIN, sides=[2]) is None


def test_a_knock_out_goes_to_the_hardest_blow_and_outranks_the_rounds_long_shot():
    table = Table("1 F6 N hatchet", "1 F10 N", "2 F5 N hp=5")
    table.play("A: hatchet C, B: cannon C, damage 4, hit 6, damage 1")
    [(moment, _)] = shown(table.match)
    assert (moment.kind, moment.unit.letter, moment.target.health[::2]) == (FeatKind.KNOCK_OUT, "A", (4, 4))


def test_a_boss_makes_an_entrance_and_has_a_fall():
    table = Table("1 F6 N hatchet", "2 F5 N hp=3", "2 A1 N", aim="boss 0 B").end_round()
    table.play("A: hatchet B, damage 4")
    assert [moment.sentence for moment, _ in shown(table.match)] == [
        "Here comes Bolt, the boss!",
        "Atlas knocks out Bolt, the boss, with the hatchet!",
    ]


@pytest.mark.parametrize("rulebook", ["bolly", "thrash", "giants", "risus"])
def test_a_whole_battle_has_its_knock_outs_and_at_most_one_close_up_a_round(rulebook, monkeypatch):
    monkeypatch.setattr("tests.ui.doors.new_seed", lambda *_: 3)
    match = played(rulebook, 5000)
    out = {unit.letter for unit in match.rulebook.units(match.state) if not unit.active}
    assert out and {moment.target.letter for moment in moments_of(match, SKIN) if moment.kind.puts_out} == out
    close_ups = list(shown(match))
    rounds = [moment.round for moment, _ in close_ups]
    assert rounds and len(rounds) == len(set(rounds))
    assert all(bool(frames) == match.rulebook.needs_map for _, frames in close_ups)


def test_a_users_skin_can_change_a_sky_and_leave_a_weapon_unseen(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[close_ups]\nskies.dusk.top.colour = "f00"\nflights.can-opener.sprite = []\n')
    [(_, frames)] = shown(theft().match, load_skin(str(file)))
    canvas = Canvas(80, 19)
    for view, _ in frames:
        view.close_up.draw(canvas, canvas.height)
    assert canvas.rows[2][3][2] == "#ff0000"
