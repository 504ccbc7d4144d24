"""A battle's aim in words. What takes no skin gives the game's own words, for `skin.say`."""

from typing import NamedTuple

from attrs import evolve

from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.rulebook import Over, Position
from game.engine.setup import Setup
from game.engine.verdict import AIM_MET, FRIEND_LOST, HERO_LOST, HOUSES_LOST, OUT_OF_TIME, on_flags
from game.ui.draw.canvas import clip
from game.ui.draw.scene import Scene
from game.ui.skin import Skin

_NAME_WIDE = 14


class _Words(NamedTuple):
    name: str
    brief: str
    # For the top of the screen, so short.
    goal: str
    met: str = ""
    missed: str = ""
    # In place of `goal`, where that leaves no room to count houses.
    short_goal: str = ""


_WORDS = {
    AimKind.DUEL: _Words("Duel", "Beat every enemy.", "Beat every enemy."),
    AimKind.AMBUSH: _Words(
        "Ambush",
        "They are all around you. Last until time is up.",
        "Last until time is up.",
        "{side} lasted to the end of round {round}.",
    ),
    AimKind.HOLD: _Words(
        "Hold the hill",
        "Have more mecha on the flags than the enemy when time is up.",
        "Finish with more on flags. Now {ours} against {theirs}.",
        "{side} held the hill, {ours} against {theirs}, when round {round} ended.",
        "Time ran out. {side} needed more on the flags, but had {ours} against {theirs}.",
        "Have more on flags. Now {ours} to {theirs}.",
    ),
    AimKind.CROSS: _Words(
        "Cross the gorge",
        "Get to a flag on the far side before time is up.",
        "End a round on a flag.",
        "{side} got across to a flag in round {round}.",
        "Time ran out in round {round}, before {side} got to a flag.",
    ),
    AimKind.GUARD: _Words(
        "Guard a friend",
        "Keep your friend safe until time is up.",
        "Keep {unit} ({letter}) safe.",
        "{unit} was still safe at the end of round {round}.",
        "{unit} had to be kept safe, but was lost in round {round}.",
    ),
    AimKind.STEAL: _Words(
        "Steal a mecha",
        "Walk your pilot to the empty mecha, and get it to a flag in time.",
        "Get in the empty mecha, then go to a flag.",
        "{side} got away with a mecha in round {round}.",
        "Time ran out in round {round}, before {side} got a mecha to a flag.",
        "Take the empty mecha to a flag.",
    ),
    AimKind.BOSS: _Words(
        "The boss",
        "Beat the boss. The others can stay.",
        "Beat {unit} ({letter}). The others can stay.",
        "{side} beat {unit}, the boss, in round {round}.",
    ),
    AimKind.HOUSES: _Words(
        "Save the houses",
        "Keep enough houses standing until time is up.",
        "Keep {houses_needed} or more houses. {houses} standing.",
        "The houses were still standing at the end of round {round}.",
    ),
    AimKind.NESTS: _Words(
        "Smash the nests",
        "Smash every nest before time is up.",
        "Smash every nest. {nests} left.",
        "{side} smashed the last nest in round {round}.",
        "Time ran out in round {round}, with a nest still standing.",
    ),
}
# Any kind of aim can be lost in these ways.
_SPOILED = {
    HOUSES_LOST: "Too many houses were wrecked, in round {round}.",
    HERO_LOST: "{hero}, the hero, was knocked out in round {round}.",
}
_HOUSES_TOO = "Houses: {houses}, keep {houses_needed}."
_GETAWAY = "Now end a round on a flag."
_WILD_BOSS_BEATEN = "{side} won against {unit} in round {round}."
_GAVE_UP = "{side} gave up in round {round}."


def aim_name(kind: AimKind) -> str:
    return _WORDS[kind].name


def aim_in_brief(kind: AimKind) -> str:
    return _WORDS[kind].brief


def _said(skin: Skin, match: Match, sentence: str, state: Position) -> str:
    setup, aim = match.setup, match.setup.aim
    assert aim
    units = match.rulebook.units(state)
    ours, theirs = on_flags(setup, units)
    return skin.say(
        sentence,
        side=team_or_side(skin, setup, aim.side),
        unit=clip(skin.unit_name(setup, aim.unit), _NAME_WIDE) if aim.unit else "",
        letter=aim.unit,
        hero=clip(skin.unit_name(setup, aim.hero), _NAME_WIDE) if aim.hero else "",
        round=match.round,
        ours=ours,
        theirs=theirs,
        houses=match.rulebook.houses(state),
        houses_needed=aim.houses,
        nests=sum(unit.nest and unit.active and setup.enemies(aim.side, unit.side) for unit in units),
    )


def goal_of(skin: Skin, match: Match, state: Position) -> str:
    """What is to be done now. Empty in an ordinary match."""
    setup, aim = match.setup, match.setup.aim
    if aim is None:
        return ""
    words, houses_too = _WORDS[aim.kind], aim.houses and aim.kind is not AimKind.HOUSES
    goal = (houses_too and words.short_goal) or words.goal
    if aim.kind is AimKind.STEAL:
        units = match.rulebook.units(state)
        walking = any(unit.side == aim.side and unit.active and unit.on_foot for unit in units)
        goal = goal if walking else _GETAWAY
    goal = _said(skin, match, f"{goal} {_HOUSES_TOO}" if houses_too else goal, state)
    if any(setup.enemies(side, aim.side) for side in setup.humans):
        return f"{_said(skin, match, '{side}', state)}: {goal}"
    # A skin's word for a boss is meant for a mecha.
    name = skin.say("Goal" if aim.kind is AimKind.BOSS and setup.wild else aim_name(aim.kind))
    # The top of the screen has no room for both.
    return goal if houses_too else f"{name}: {goal}"


def rounds_left(skin: Skin, setup: Setup, round: int) -> str:
    """Counting this one. Empty if there is no limit."""
    if not (setup.aim and setup.aim.timed):
        return ""
    left = setup.aim.rounds_left(round)
    return skin.say("{left} rounds left" if left > 1 else "Last round!", left=left)


def flagged(scene: Scene, setup: Setup) -> Scene:
    return evolve(scene, flags=setup.aim.hexes) if setup.aim and setup.aim.flagged else scene


def team_or_side(skin: Skin, setup: Setup, side: int) -> str:
    """Who wins or gives up with this side: itself, or its whole team."""
    team = sorted((side, *setup.allies(side)))
    if len(team) > 2:
        return f"Team {setup.side(side).team}"
    return " and ".join(clip(skin.side_name(setup, each), _NAME_WIDE) for each in team)


def why_it_ended(skin: Skin, match: Match) -> str:
    """Empty unless the aim ended it, or somebody gave up."""
    over, aim = match.ask, match.setup.aim
    if match.gave_up:
        return skin.say(_GAVE_UP, side=team_or_side(skin, match.setup, match.gave_up), round=match.round)
    if not (aim and isinstance(over, Over) and over.why in (AIM_MET, OUT_OF_TIME, FRIEND_LOST, *_SPOILED)):
        return ""
    if over.why in _SPOILED:
        return _said(skin, match, _SPOILED[over.why], match.state)
    words = _WORDS[aim.kind]
    if aim.kind is AimKind.BOSS and match.setup.wild:
        words = words._replace(met=_WILD_BOSS_BEATEN)
    sentence = words.met if over.why == AIM_MET else words.missed
    if match.setup.persons == (aim.side,):
        sentence = sentence.replace("before {side}", "before you").replace("{side}", "You")
    return _said(skin, match, sentence, match.state)
