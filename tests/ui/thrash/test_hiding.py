"""Nobody is shown where a hidden enemy is: two games that differ only in that must look the same."""

import pytest
from attrs import evolve

from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.ui.battle.audience import Audience, unseen
from game.ui.battle.close_up import close_up_frames
from game.ui.battle.record_sheet import sheet_in_words
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import Table, mecha
from tests.ui.driver import on_screen
from tests.ui.thrash.screens import at_table, typed

GHOST = {"traits": {"cloak": 1, "ecm": 2}, "weapons": [gun(3, range=9, ap=3, accuracy=-2)]}
# One ends on the flag, near enough to jam. The other goes through mud, and shoots from far off.
WALKS = "walk F5, walk F6", "walk F3, walk F2, mud 6, walk F1"
SHOT = "gun1 B, hit 9, damage 6 6 6, soak 1, find 1, pass"
SOLO, GUEST, HOT_SEAT = (Side("normal"), Side()), (Side("guest"), Side()), (Side(), Side())


def stalked(walk, sides=SOLO, then=SHOT, **own):
    """A vanishes from F4, and it is then B's turn."""
    hold = Aim(AimKind.HOLD, 2, hexes=(parse_hex("F6"),), rounds=9)
    units = mecha("F4", **GHOST), mecha("F8", weapons=[gun(range=5)], **own)
    return Table(*units, ground="F3 mud", rules="book", sides=sides, aim=hold).play(f"cloak, {walk}, {then}")


def all_shown(table, viewers):
    presenter, match = presenter_for("thrash", load_skin()), table.match
    presenter.viewers, again, shown = viewers, Match(match.rulebook, match.setup, 0), []
    for turn in match.turns:
        for beat in presenter.beats(again.answer(turn.answer)):
            shown.append(beat._replace(frames=list(beat.frames)))
        shown += close_up_frames(again, presenter)
    state, mode = match.state, presenter.input_mode(match.state, match.ask)
    for at in map(parse_hex, ("F7", "F6", "F4")):
        mode.click(at)
        for line in range(len(mode.offers)):
            mode.menu.index = line
            shown += [evolve(mode.view(), keys=(), menu=None), mode.offers[line][:5]]
    shown += [presenter.view(state), presenter.record_sheets(state)]
    shown += [presenter.danger(state, 2), presenter.harm_by_hex(state, "B")]
    shown += [presenter.inspect(state, at) for at in state.board.hexes()]
    return shown + [weapon.preview() for weapon in presenter.ranges(state, "B", parse_hex("F7"))]


@pytest.mark.parametrize("sensors", [0, 3])
def test_the_presenter_gives_nothing_away_except_to_a_replay(sensors):
    one, other = (stalked(walk, traits={"sensors": sensors}) for walk in WALKS)
    assert all_shown(one, (2,)) == all_shown(other, (2,))
    assert all_shown(one, ()) != all_shown(other, ())


@pytest.mark.parametrize("sides", [SOLO, GUEST])
def test_plain_mode_gives_nothing_away(sides):
    asked = "look, look a, look F6, status, sheet a, ranges, ranges a, picture, map a, danger, aim, why, log"
    lines = (*asked.split(", "), "places", "others", "odds", "hint")
    one, other = (typed(stalked(walk, sides), *lines) for walk in WALKS)
    assert one == other
    assert "Atlas is hiding, and was last seen on F4" in one and "Hint for Bolt" in one


@on_screen
async def test_hot_seat_is_covered_at_each_hand_over_and_leaves_no_trace():
    async def pictures(walk):
        async with at_table(stalked(walk, HOT_SEAT, then="gun1 B, hit 1, find 1")) as person:
            person.battle.controller.guard.enabled = False
            assert "only Blue may look" in person.text and "Atlas" not in person.text
            await person.press("enter")
            assert "HIDDEN" in person.text
            person.battle.board.bring_into_view(person.match.state.unit("A").at)
            await person.go_to("End turn")
            await person.press("enter")
            await person.pilot.pause()
            assert "only Orange may look" in person.text and "F4" not in person.text
            seen = []
            await person.click("Orange is ready")
            assert "Last seen F4" in person.text
            for key in ("d", "c", "left"):
                await person.press(key)
                seen.append(
                    [[(part.text, part.style.bgcolor) for part in strip] for strip in person.strips()]
                )
            return [seen, person.battle.controller.log]

    # Each tip is shown once, so both games must have had them.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.ui.learn.tips.Tips._next", lambda *_: "")
        assert await pictures(WALKS[0]) == await pictures(WALKS[1])


def test_plain_hot_seat_scrolls_secrets_away_for_a_reaction_in_the_others_turn():
    units = mecha("F4", **GHOST), mecha("B8", side=1), mecha("B9", side=2)
    table = Table(*units, rules="book", sides=HOT_SEAT)
    said = typed(table, "cloak", "", "go F1", "end turn", "punch", "", "", "look")
    _, blue, orange = said.split("Everyone else, look away!")
    assert "F1" in blue and "Clank, look out!" not in blue
    assert "Clank, look out!" in orange and "last seen on F4" in orange and "F1" not in orange


def test_a_hidden_enemys_roll_for_mud_is_not_asked_for_but_its_attack_is():
    table = stalked("walk F3", then="walk F2")
    audience = Audience(table.match, presenter_for("thrash", load_skin()))
    assert audience.is_secret(table.match.ask)
    assert not audience.is_secret(table.play("mud 6, gun1 B").match.ask)


def test_a_finished_battle_hides_nobody():
    match = stalked(WALKS[0]).match
    assert unseen(match, (1, 2)) == {"A"}
    match.give_up(2)
    assert not unseen(match, (1, 2))


@pytest.mark.parametrize(("rules", "sensors", "read"), [("book", 2, False), ("book", 3, True), ("", 0, True)])
def test_an_enemys_insides_take_analysis_by_the_book(rules, sensors, read):
    table = Table(mecha("F8", traits={"sensors": sensors}), mecha("F4", **GHOST), rules=rules)
    presenter = presenter_for("thrash", load_skin())
    presenter.viewers = (1,)
    own, theirs = (" ".join(sheet_in_words(sheet)) for sheet in presenter.record_sheets(table.state))
    assert "Response 5" in own and "Range 9" in theirs
    assert [inside in theirs for inside in ("Response 5", "3d6", "ECM 2", "Style 4")] == [read] * 4
