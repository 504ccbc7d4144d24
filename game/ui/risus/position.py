"""A position as a view: each unit's card, and the two that face each other."""

from typing import Any

from attrs import evolve

from game.engine.setup import NOWHERE
from game.hexes.coords import number_of
from game.rules.risus.optional import setting
from game.rules.risus.pools import dodge_pools, pilot_dice
from game.rules.risus.state import Kind, Stance, State, Unit, Weapon
from game.ui.battle.view import NO_MOVES, Meter, UnitCard, View
from game.ui.draw.colours import BAD, CYAN, DIM, YELLOW
from game.ui.draw.scene import Body, Scene
from game.ui.risus.builds import build_of
from game.ui.risus.stage import FaceOff
from game.ui.skin import Skin

_STANCES = {Stance.EVASIVE: "DODGE", Stance.DEFENSIVE: "BLOCK"}


def name_of(skin: Skin, state: State, letter: str) -> str:
    return skin.unit_name(state.setup, letter)


def _design_name(skin: Skin, state: State, unit: Unit) -> str:
    design = state.setup.units[number_of(unit.letter) - 1].design
    return str(design["name"]) if design else skin.say("Infantry")


def _armed(weapon: Weapon) -> str:
    """The dice come first, so that a long name can't push them off the card."""
    return f"{weapon.dice}d {weapon.name}"


def _pilot(skin: Skin, state: State, unit: Unit) -> str:
    dice, dodge = pilot_dice(unit), dodge_pools(state.rules, unit)[0].dice
    return skin.say("Pilot: {dice}d" + ", dodge {dodge}d" * (dodge != dice), dice=dice, dodge=dodge)


def card_of(skin: Skin, state: State, unit: Unit) -> UnitCard:
    say, full = skin.say, unit.full
    meters = [
        Meter(say("Shield"), unit.shield, full.shield),
        Meter(say("Thrusters"), unit.thrusters, full.thrusters),
    ]
    guns = [
        Meter(_armed(now), now.ammo or 0, whole.ammo or 0)
        for now, whole in zip(unit.weapons, full.weapons, strict=True)
    ]
    gear = [Meter(say(item.label), item.dice, item.rank) for item in unit.gear]
    endless = [
        f"{say('Far' if weapon.ranged else 'Close')}: {_armed(weapon)}"
        for weapon in unit.weapons
        if weapon.ammo is None
    ]
    badges = (
        (not unit.active, "OUT", DIM),
        (unit.active and unit.stunned, "STUNNED", BAD),
        (unit.active and unit.stance, _STANCES.get(unit.stance or Stance.EVASIVE, ""), CYAN),
        (state.locked_with(unit.letter), "LOCKED", YELLOW),
    )
    name, design = name_of(skin, state, unit.letter), _design_name(skin, state, unit)
    return UnitCard(
        unit.letter,
        unit.side,
        name,
        NOWHERE,
        Meter(say("Armor"), unit.armor, full.armor),
        NO_MOVES,
        (*endless, _pilot(skin, state, unit), *[design] * (design != name)),
        tuple((say(word), colour) for shown, word, colour in badges if shown),
        not unit.active,
        Body.PILOT if unit.kind is Kind.INFANTRY else Body.MECHA,
        tuple(meter for meter in (*guns, *meters, *gear) if meter.full),
        build=build_of(unit),
    )


def _rival(state: State, unit: Unit) -> str:
    """The enemy that matters most to it."""
    near = (*state.locked_with(unit.letter), unit.closing)
    enemies = (other for other in state.units if state.are_enemies(unit.letter, other.letter))
    return min(
        enemies, key=lambda other: (not other.active, other.letter not in near, other.closing != unit.letter)
    ).letter


def view_of(skin: Skin, state: State, actor: str = "", other: str = "") -> View:
    """With no `actor`, it is whoever's turn it is. The lower side stays on the left, so nobody swaps ends."""
    if not actor:
        task = state.task
        actor, other = task.unit, (*task.targets, *task.resisting, task.quarry or "")[0]
    unit = state.unit(actor) if actor else next(state.active(), state.units[0])
    other = other if other and other != unit.letter else _rival(state, unit)
    left, right = sorted((unit.letter, other), key=lambda letter: (state.unit(letter).side, letter))
    cards = tuple(card_of(skin, state, unit) for unit in state.units)
    stage = FaceOff(
        skin,
        cards,
        (left, right),
        state.locks,
        tuple((unit.letter, unit.closing) for unit in state.active() if unit.closing),
        tuple(unit.letter for unit in state.active() if unit.stance is Stance.DEFENSIVE),
        tuple(unit.letter for unit in state.active() if unit.stance is Stance.EVASIVE),
        setting(state.rules, "place"),
    )
    return View(Scene(), cards, state.round, "", featured=(unit.letter, other), stage=stage)


def staged(view: View, **changes: Any) -> View:
    assert isinstance(view.stage, FaceOff)
    return evolve(view, stage=evolve(view.stage, **changes))
