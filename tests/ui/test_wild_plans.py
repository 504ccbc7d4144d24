"""A wild battle can be read and played: cards, the planner, previews, danger, looking, tips and help."""

import pytest
from attrs import evolve

from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Over
from game.hexes.coords import parse_hex
from game.hexes.features import Feature
from game.rules.bolly.movement import LEFT
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.ui.battle.aims import goal_of
from game.ui.battle.input_mode import PlannedAhead
from game.ui.battle.panel import share_rows
from game.ui.battle.tray import note_lines
from game.ui.battle.view import Note
from game.ui.bolly.forecast import best_forecast
from game.ui.bolly.narrator import BollyNarrator
from game.ui.draw.scene import Shove
from game.ui.keys import key_named
from game.ui.page import Page
from game.ui.registry import presenter_for
from game.ui.screens.reading import ReadingScreen
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table
from tests.rules.bolly.wild.mixes import wild_mix
from tests.ui.driver import on_screen, playing

SKIN = load_skin()
PRESENTER = presenter_for("bolly", SKIN)
FAR = "2 K1 N nest"


def wild(*units, ground=""):
    return Table(*units, ground=ground, rules="wild")


def deciding(table, keys=""):
    mode = PRESENTER.input_mode(table.match.state, table.match.ask)
    for name in keys.split():
        key_named(mode.view().keys, name).action()
    return mode


def attacking(table, letter="A"):
    assert table.options(letter, "declare")
    return deciding(table)


def told(mode):
    return [note.text.strip() for note in mode.view().notes]


def given(mode):
    return " ".join(map(str, mode.answers))


def shove(start, end, bumps=False):
    return Shove(parse_hex(start), parse_hex(end), bumps)


def test_a_critters_card_says_what_it_will_do_and_one_yet_to_come_has_none():
    view = deciding(wild("1 F6 N scope", "2 F5 S nipper", "2 A1 S ram arrives=2")).view()
    mecha, nipper = view.cards
    assert (mecha.parts, nipper.name, nipper.turn[0]) == (("Scope",), "Nipper", "hits Atlas")
    assert [(str(mark.at), mark.by, mark.damage) for mark in view.scene.strikes] == [("F6", "B", 2)]
    assert [str(piece.at) for piece in view.scene.arrivals] == ["A1"]


def test_mecha_keep_whole_cards_beside_a_crowd():
    crowd = [f"2 {column}1 S nipper" for column in "ABCDEFGHIJ"]
    assert share_rows(deciding(wild("1 F8 N", "1 G8 N", *crowd)).view(), 18, wide=False).card == 3


@pytest.mark.parametrize(
    ("part", "keys", "moves"),
    [
        ("reverse-gear", "down down", "back back"),
        ("reverse-gear", "down down up", "back"),
        ("reverse-gear", "left r", "left back"),
        ("reverse-gear", "left left down", "left"),
        ("pogo", "up", "hop"),
        ("skates", "left up up up up", "left forward forward forward forward"),
        ("stomp-jets", "j down enter", "jump F7 N"),
    ],
)
def test_a_parts_move_can_be_planned_by_keys(part, keys, moves):
    assert given(deciding(wild(f"1 F6 N {part}", "2 F5 S nipper"), f"{keys} enter")) == f"{moves} pass"


@pytest.mark.parametrize(("part", "at", "move"), [("reverse-gear", "F7", "back"), ("pogo", "F4", "hop")])
def test_a_parts_move_can_be_planned_by_mouse(part, at, move):
    mode = deciding(wild(f"1 F6 N {part}", "2 F5 S nipper"))
    mode.click(parse_hex(at))
    assert str(mode.route.moves[0]) == move


def test_flippers_plan_no_water_roll():
    assert not deciding(wild("1 F6 N flippers", FAR, ground="F5 water"), "up").route.risks


def test_a_house_is_refused_in_words():
    mode = deciding(wild("1 F6 N", FAR, ground="F5 house"), "up")
    assert mode.view().prompt == "The house is in the way. Turn with ← or →."
    mode.click(parse_hex("F5"))
    assert mode.view().prompt == "The house is in the way. Choose a lit hex."


def test_a_slide_is_shown_with_what_will_strike_you_where_it_ends():
    mode = deciding(wild("1 F8 N", "2 F5 S nipper", ground="F7 ice"), "up")
    assert told(mode)[:3] == ["You'd lose 2 HP here", "to Nipper B", "Slides you to F6"]
    assert shove("F7", "F6") in mode.view().scene.shoves


def test_a_move_shows_its_best_push_and_whom_the_mark_will_fall_on():
    mode = deciding(
        wild("1 F7 N missiles big-boots", "2 F5 NE spinner", "2 F3 N nest", ground="G6 house"), "up"
    )
    assert told(mode)[2:5] == ["Punch at Spinner B", "saves house G6", "saves you 1 HP"]
    assert told(mode)[5:7] == ["makes B hit C", "pushes B to F4"]
    scene = mode.view().scene
    assert scene.shoves == (shove("F5", "F4"),)
    assert [mark.at for mark in scene.strikes if mark.foreseen] == [parse_hex("F3")]


def test_the_lit_attack_tells_its_loss_first():
    mode = attacking(wild("1 F6 N missiles big-boots", "2 F5 NE zapper", ground="F4 house"))
    assert mode.menu.item.label == "No attack"
    mode.menu.move(-1)
    assert told(mode) == ["Loses house F4!", "Bumps B into house F4", "Costs B 2 HP"]
    assert mode.view().scene.shoves == (shove("F5", "F4", bumps=True),)


def test_what_needs_a_good_damage_roll_is_not_promised():
    mode = attacking(wild("1 F7 N cannon", "2 F5 N nipper", ground="F4 house"))
    assert told(mode) == ["Needs 2 or more:", "maybe saves house F4", "maybe knocks B out"]


def test_a_team_mates_declared_attack_counts():
    table = wild("1 F6 N missiles big-boots", "1 A9 N", "2 F5 NE zapper", "2 A7 N nest", ground="G5 house")
    assert "Not saved: house G5" in told(deciding(table, "tab"))
    assert not any("G5" in line for line in told(attacking(table.play("A: punch C"), "B")))


def test_the_menu_has_barrels_keys_and_beams_and_knows_a_shield():
    mode = attacking(wild("1 F6 N master-key swap-beam", "2 F5 S shieldback", ground="G5 barrel"))
    about = dict(zip(map(str, map(mode.move_for, mode.shots)), mode.menu.items, strict=False))
    assert set(about) == {"cannon B", "punch B", "master-key B", "swap-beam B", "cannon G5"}
    assert about["punch B"].about.endswith("its shield stops the damage.")


def unasked(table, turn=PASS):
    state, ask = table.match.state, table.match.ask
    unit = state.unit(ask.unit)
    move = PRESENTER.obvious(state, ask, PlannedAhead(unit.letter, "react", turn, unit.at, unit.facing))
    return move and str(move)


def test_a_barrel_that_helps_nobody_stops_no_one():
    table = wild("1 F6 N hatchet", FAR, ground="G7 barrel").play("A: pass")
    assert unasked(table) == "pass"
    assert unasked(table, LEFT) == "left"
    assert table.play("right").asking == "A declare"
    assert unasked(table) == "pass"


@pytest.mark.parametrize(
    ("foes", "turn"),
    [
        (["2 F5 S nest"], "pass"),
        (["2 G7 N nest"], "right"),
        (["2 G7 S nipper", "2 E6 N nest"], None),
        (["2 G7 N nest", "2 K9 N"], None),
    ],
)
def test_among_critters_the_free_turn_is_asked_only_if_it_gives_something_up(foes, turn):
    table = wild("1 F6 N hatchet", *foes, ground="G8 house")
    assert table.options("A", "react")
    assert unasked(table) == turn


def test_a_plain_shot_comes_before_a_barrel_that_hurts_you():
    table = wild("1 F7 N cannon", "2 F5 N nipper", ground="F4 house, G6 barrel, G7 barrel")
    assert told(deciding(table))[:2] == ["Cannon at Nipper B", "needs 2 or more"]
    mode = attacking(table)
    assert mode.menu.item.label == "Cannon at Nipper B"
    mode.suggest((Move("cannon", "G6"),))
    assert any(line.startswith("costs you") for line in told(mode))
    assert not any("blast at G6" in line for line in told(mode))


def test_a_house_that_a_team_mate_is_lined_up_to_save_is_not_listed():
    table = wild("1 F6 N missiles big-boots", "1 A9 N", "2 F5 NE zapper", "2 A7 N nest", ground="G5 house")
    assert not any("G5" in line for line in told(deciding(table.play("A: pass"))))


def test_danger_counts_marks_lava_and_a_barrel_that_will_burst():
    state = wild("1 F6 N", "2 F5 S nipper", "2 C5 S nipper", ground="G6 lava, C6 barrel").match.state
    harms = PRESENTER.harm_by_hex(state, "A")
    assert [harms[parse_hex(at)] for at in ("F6", "G6", "D6", "E6")] == [2, 1, 2, 0]
    assert PRESENTER.danger(state, 1)[parse_hex("F6")] == 3


def test_looking_explains_critters_marks_arrivals_and_features():
    table = wild("1 F8 N", "2 F5 S nipper", "2 A1 S ram arrives=2", ground="F6 house")
    about = {at: PRESENTER.inspect(table.match.state, parse_hex(at))[1] for at in ("F5", "F6", "A1")}
    assert about["F5"].endswith("It will hit house F6 for 2.")
    assert about["F6"].startswith("Nipper B will hit this hex for 2") and "can't dodge" in about["F6"]
    assert about["A1"].startswith("Ram C arrives here")
    calm = Table("1 F8 N", "2 F2 S", ground="F6 lava").match.state
    assert PRESENTER.inspect(calm, parse_hex("F6"))[1].startswith("Only scenery")


def test_the_goal_counts_houses_and_nests():
    table = wild("1 F8 N", FAR, ground="A1 house, A3 house, A5 house")
    goals = []
    for aim in (Aim(AimKind.HOUSES, 1, rounds=5, houses=2), Aim(AimKind.NESTS, 1, rounds=5)):
        match = Match(table.match.rulebook, evolve(table.match.setup, aim=aim), 0)
        goals.append(goal_of(SKIN, match, match.state).partition(": ")[2])
    assert goals == ["Keep 2 or more houses. 3 standing.", "Smash every nest. 1 left."]


def test_tips_begin_with_marks_and_cover_what_is_new():
    match = wild("1 F6 N pogo", "2 F5 S nipper", "2 A1 S ram arrives=2", ground="F7 ice").match
    assert list(dict(PRESENTER.tips(match.state, match.ask)))[:5] == [
        "marks",
        "pogo",
        "nipper",
        "arrivals",
        "ice",
    ]


@pytest.mark.parametrize("name", ["mecha", "ponies"])
def test_the_help_has_every_wild_thing(name):
    skin = load_skin(name)
    pages = presenter_for("bolly", skin).help()
    words = {word for page in pages for word, _ in page.entries}
    assert {skin.cards[card].name for card in (*CRITTERS, *PARTS, *Feature)} <= words


@on_screen
async def test_the_tabs_of_a_runs_help_fit_in_80_columns():
    async with playing() as person:
        pages = [Page("Campaign", ()), *PRESENTER.help(), Page("Keys", ())]
        await person.pilot.app.push_screen(ReadingScreen(pages))
        await person.pilot.pause()
        assert person.lines[0].split() == " ".join(page.title for page in pages).split()


def test_a_bubble_is_not_called_safe():
    assert told(deciding(wild("1 F6 N bubble", "2 F5 S nipper")))[0] == "Bubble would pop here"


def test_a_rams_push_is_told_with_its_blow():
    assert told(deciding(wild("1 F6 N", "2 F3 S ram")))[:3] == [
        "You'd lose 2 HP here",
        "to Ram B",
        "pushes you to F7",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_can_be_played_by_keys_and_clicks(seed):
    match, rng = wild_mix(seed), Rng(seed)
    presenter, hexes = (
        presenter_for("bolly", load_skin(("mecha", "ponies")[seed % 2])),
        list(match.setup.board.hexes()),
    )
    while not isinstance(match.ask, Over) and match.round < 4:
        if not isinstance(match.ask, Choice):
            match.answer(match.seeded_dice())
            continue
        state, mode = match.state, presenter.input_mode(match.state, match.ask)
        assert all(words for _, words in presenter.tips(state, match.ask))
        assert all(presenter.inspect(state, rng.pick(hexes)))
        presenter.harm_by_hex(state, mode.view().featured[0])
        while not mode.answers:
            if rng.below(4):
                rng.pick(mode.view().keys).action()
            else:
                mode.click(rng.pick(hexes))
        for move in mode.answers:
            if not isinstance(match.ask, Choice) or (match.state is not state and match.ask.step != "move"):
                break
            assert move in match.ask.options
            if any(event.ends_plan for event in match.answer(move).events):
                break


def test_a_team_mates_luck_is_not_put_down_to_your_attack():
    table = wild("1 F7 N cannon", "1 A9 N cannon", "2 F5 N nipper", "2 A7 N nipper")
    attacking(table)
    assert told(attacking(table.play("A: cannon C"), "B"))[1:] == ["maybe knocks D out"]


def test_a_team_mates_luck_is_named_when_your_attack_counts_on_it():
    table = wild("1 F7 N cannon", "1 F3 S cannon", "2 F5 N nipper", FAR)
    attacking(table)
    assert told(attacking(table.play("A: cannon C"), "B"))[-2:] == ["knocks C out", "(with a hit by Atlas)"]


def test_a_bump_says_what_it_costs_a_foe_behind_a_shield():
    table = wild("1 F6 N missiles big-boots", "2 F5 S shieldback", ground="F4 wall")
    mode = attacking(table)
    assert told(mode)[:2] == ["Bumps B into a wall", "Costs B 1 HP"]
    assert mode.view().prompt.endswith("a bump beats its shield!")


def test_a_shield_is_given_as_the_reason_for_no_attack():
    assert told(deciding(wild("1 F7 N cannon", "2 F5 S shieldback")))[0] == "Its shield faces you"


@pytest.mark.parametrize(
    ("part", "orders"), [("scope", set()), ("pogo", {"hop"}), ("reverse-gear", {"back"})]
)
def test_plain_help_lists_only_the_moves_of_parts_in_the_match(part, orders):
    listed = BollyNarrator(PRESENTER, SKIN).orders_in(wild(f"1 F6 N {part}", FAR).match.state)
    assert {word for word, _ in listed} & {"back", "hop"} == orders


def test_a_hit_on_a_bubble_is_not_told_as_damage():
    table = wild("1 F6 N big-boots", "2 F3 S bubble", "2 A1 S nipper")
    table.options("A", "declare")
    assert any("pops the bubble" in note.text for note in deciding(table).view().notes)


def test_no_attack_that_costs_a_house_is_shown_as_the_best():
    table = wild("1 F8 N blunderbuss", "2 F5 N popper", "2 F4 N nipper", "2 E5 SW nipper", ground="G5 house")
    assert best_forecast(table.match.state, "A", False) is None


def test_a_free_turn_that_would_lose_the_attack_that_was_shown_is_asked():
    table = wild("1 F6 N hatchet", "2 F5 S nipper", "2 E7 N nest")
    assert table.options("A", "react")
    state, ask = table.match.state, table.match.ask
    planned = PlannedAhead("A", "react", PASS, parse_hex("F6"), state.unit("A").facing)
    best = PRESENTER.obvious(state, ask, planned)
    assert best is not None and PRESENTER.obvious(state, ask, planned._replace(previewed=best)) == best
    other = PASS if best == LEFT else LEFT
    assert PRESENTER.obvious(state, ask, planned._replace(previewed=other)) is None
    mode = deciding(table)
    mode.follow(planned._replace(previewed=other))
    assert mode.move == other


def test_a_plan_hands_on_the_turn_that_its_attack_needs():
    assert str(deciding(wild("1 F6 N hatchet", "2 G7 N nest"), "enter").planned_ahead.previewed) == "right"


def test_a_move_shows_no_mark_that_would_fall_on_nothing():
    table = wild("1 F6 N missiles big-boots", "2 F5 NE nipper", ground="G5 house")
    assert not any(mark.foreseen for mark in deciding(table).view().scene.strikes)
    assert [mark.damage for mark in attacking(table).view().scene.strikes if mark.foreseen] == [0]


def test_what_the_arrows_show_gives_way_to_a_house_that_is_lost():
    notes = [Note("Punch at B"), Note(" pushes B to F4", spare=True), Note("Not saved: 2 houses")]
    assert [line.plain for line in note_lines(notes, 22, 2)] == ["Punch at B", "Not saved: 2 houses"]
    assert len(note_lines(notes, 22, 3)) == 3


@pytest.mark.parametrize(
    ("weapon", "foe", "hexes"), [("hatchet", "F3", 1), ("missiles", "F1", 4), ("hatchet", "F1", 2)]
)
def test_a_click_on_an_enemy_plans_the_way_to_attack_it(weapon, foe, hexes):
    table = Table(f"1 F7 N {weapon} armour", f"2 {foe} S")
    assert table.options("A", "move")
    for at in (parse_hex(foe), parse_hex(f"G{foe[1]}")):
        mode = deciding(table)
        mode.click(at)
        assert mode.route.end.at.distance(parse_hex(foe)) == hexes
