import asyncio
from itertools import islice

import pytest

from game.ai.autopilot import Autopilot
from game.engine.rulebook import Roll
from game.rules.bolly import optional
from game.rules.bolly.cards import WEAPONS
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.shots import STYLES, Shot, shot_frames
from game.ui.draw.look import Look, look_now, use_look
from game.ui.draw.projectiles import projectile_stamps
from game.ui.draw.zoom import SMALL
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table
from tests.rules.playout import eventful_answers, random_match

SKIN = load_skin()


class Watcher(EventPlayer):
    """Keeps the frames, and waits for none."""

    def __init__(self, match, skin=SKIN):
        super().__init__(match, presenter_for(match.setup.rulebook, skin), 1, lambda: None)
        self.frames, self.close_ups = [], False

    async def hold(self, view, seconds):
        self.frame = view
        self.frames.append(view)

    def watch(self, answers):
        async def show():
            for answer in answers:
                await self.show(self.match.answer(answer))

        asyncio.run(show())
        return self


def watched(table, opened_at=0, skin=SKIN):
    turns = table.match.turns
    return Watcher(table.match.branch(opened_at), skin).watch(turn.answer for turn in turns[opened_at:])


def volley(hit=5):
    table = Table("1 F8 N missiles", "2 F4 S cannon")
    return table.play(f"A: missiles B, B: cannon A, hit {hit}, " + "damage 4, " * (hit > 1) + "hit 1")


def in_the_air(watcher):
    return [flying for view in watcher.frames for flying in view.scene.projectiles]


def test_an_attack_is_told_once_in_one_sentence():
    assert [line for line in watched(volley()).log if "Atlas" in line and "Bolt" in line][-2:] == [
        "Atlas fires missiles at Bolt and hits for 4 damage!",
        "Bolt fires the cannon at Atlas and misses: rolled 1, needed 4.",
    ]
    assert watched(volley()).log[-1].startswith("Bolt fires")


def test_plain_mode_still_hears_what_the_screen_only_shows():
    presenter = presenter_for("bolly", SKIN)
    words = [beat.words for turn in volley().match.turns for beat in presenter.beats(turn)]
    assert {"Bolt picks Atlas as a target. Cannon!", "Bolt loses 4 HP and has 6 left."} <= set(words)


def test_a_declaration_is_told_only_if_a_person_has_yet_to_declare():
    assert [line for line in watched(volley()).log if "picks" in line] == [
        "Atlas picks Bolt as a target. Missiles!"
    ]


def test_a_shot_lands_with_both_its_dice_wherever_the_game_was_opened():
    table = volley()
    for opened_at in range(len(table.match.turns) - 1):
        watcher = watched(table, opened_at)
        landed = next(view for view in watcher.frames if any(it.word == "-4" for it in view.scene.bursts))
        assert [die.face for die in landed.dice] == [5, 4]
        assert watcher.log == watched(table).log


def test_a_miss_goes_wide_and_a_blast_leaves_a_crater_where_it_falls():
    hit, missed = watched(volley()), watched(volley(hit=1))
    target = hit.match.state.unit("B").at
    [fell] = {flying.end for flying in in_the_air(missed) if flying.picture == "missile"}
    assert fell.distance(target) == 1 and fell.column != target.column
    assert (hit.craters, missed.craters) == ({target}, {fell})


def test_a_walk_never_pauses():
    table = Table("1 F8 N", "2 F1 S").play("A: forward, forward, left, forward")
    presenter = presenter_for("bolly", SKIN)
    frames = [frame for turn in table.match.turns for beat in presenter.beats(turn) for frame in beat.frames]
    assert len({seconds for view, seconds in frames if "is moving" in view.prompt}) == 1


@pytest.mark.parametrize("look", [Look(), Look("16", unicode=False)], ids=["pixels", "letters"])
@pytest.mark.parametrize("skin", ["mecha", "ponies"])
def test_every_weapon_looks_like_no_other(skin, look):
    state, skin, was = volley().match.state, load_skin(skin), look_now()
    view, (start, target) = presenter_for("bolly", skin).view(state), (unit.at for unit in state.units)

    def drawn(weapon):
        frames = shot_frames(Shot(weapon, start, target, target, "-1"), view, view)
        stamps = [stamp for frame, _ in frames for stamp in projectile_stamps(skin, SMALL, frame.scene)]
        assert stamps and all(bool(art.glyphs) == look.outlined for art, _, _ in stamps)
        return str([(art.pixels, art.glyphs, x, y) for art, x, y in stamps])

    use_look(look)
    try:
        drawings = {weapon: drawn(weapon) for weapon in STYLES}
    finally:
        use_look(was)
    own = [*WEAPONS, "punch", "stickymines", "can-opener", "charge", "beam", "thrown", "shockwave"]
    assert len({drawings[weapon] for weapon in own}) == len(own)


def test_ponies_have_their_own_pictures():
    mecha, ponies = (load_skin(name).art("projectiles")["pictures"] for name in ("mecha", "ponies"))
    assert [name for name in mecha if mecha[name] == ponies[name]] == []


@pytest.mark.parametrize("rulebook", ["bolly", "thrash", "giants"])
def test_every_attack_flies_once_and_a_reopened_game_has_the_same_log_and_craters(rulebook):
    attacks = 0
    for seed in range(3):
        match = random_match(rulebook, seed, 2, 2, optional.NAMES if rulebook == "bolly" else None)
        watcher = Watcher(match).watch(islice(eventful_answers(match), 290))
        kinds = [event.kind() for turn in match.turns for event in turn.events]
        aimed = [bool(view.scene.brackets) for view in watcher.frames]
        flights = sum(now and not before for before, now in zip([False, *aimed], aimed, strict=False))
        begun = kinds.count("attacked") + kinds.count("dodged") * (rulebook == "bolly")
        # The last may still be waiting for its dice.
        assert begun - flights in (0, 1)
        assert (watcher.log, watcher.craters) == (Watcher(match).log, Watcher(match).craters)
        attacks += flights
    assert attacks > 3


@pytest.mark.parametrize("rulebook", ["thrash", "giants"])
def test_the_log_gives_only_the_end_of_a_walk(rulebook):
    match, presenter = random_match(rulebook, 0, 2, 2), presenter_for(rulebook, SKIN)
    autopilot = Autopilot(match, "easy")
    while True:
        answer = match.seeded_dice() if isinstance(match.ask, Roll) else autopilot.move()
        if any(beat.words.startswith("Then") for beat in presenter.beats(match.answer(answer))):
            break
    step = match.turns[-1].events[0]
    [line] = [line for line in Watcher(match).log[-3:] if f" goes to {step.to}." in line]
    assert "Then" not in line
