"""Bolly's attacks, routes and rules in sentences that read well aloud."""

from attrs import evolve

from game.campaign.words import counted
from game.rules.bolly.attacks import attacks_of
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import RUN_UP, Obstacle, Route
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import Declaration, State, Stride, Unit
from game.rules.bolly.wild.preview import after_attacks, after_route
from game.ui.bolly.aiming import best_first, why_not
from game.ui.bolly.spoken_wild import cost_of_staying, differences, knock_ons
from game.ui.bolly.words import COMPASS, odds_in_full
from game.ui.plain.places import way_to
from game.ui.skin import Skin

IN_THE_WAY = {
    Obstacle.NO_MP: "You don't have enough move points for that.",
    Obstacle.STUCK: "You are stuck until next round. You can still turn.",
    Obstacle.EDGE: "The edge of the map is in the way.",
    Obstacle.WALL: "A wall is in the way.",
    Obstacle.FEATURE: "A house or a barrel is in the way.",
    Obstacle.GORGE: f"A gorge is in the way. To leap it, run {RUN_UP} hexes straight at it first.",
    Obstacle.NO_LANDING: "There's nowhere to land on the far side of the gorge.",
    Obstacle.CLIFF: "It's too steep. You can go up or down only one level at a time.",
    Obstacle.TAKEN: "Someone is standing in the way.",
}


def shot(skin: Skin, state: State, attack: Attack, target: Unit, odds: Odds) -> str:
    name = skin.unit_name(state.setup, target.letter)
    return f"{skin.cards[attack.name].name} at {name}: {skin.say(odds_in_full(attack, target, odds))}."


def shot_and_after(skin: Skin, state: State, unit: Unit, attack: Attack, target: Unit, odds: Odds) -> str:
    """In a wild battle, with what would follow from its least damage."""
    told = shot(skin, state, attack, target, odds)
    if not state.setup.wild:
        return told
    preview = after_attacks(state, (Declaration(unit.letter, attack.name, target.letter),))
    follows = [*knock_ons(skin, state, preview), *differences(skin, state, preview.state, unit.side)]
    return " ".join([told, skin.say("If it lands:"), *follows]) if follows else told


def prospect(skin: Skin, state: State, unit: Unit, stride: Stride) -> str:
    """The best attack from the end of a stride, or why there is none."""
    if found := best_first(state, unit, stride):
        return shot(skin, state, *max(found, key=lambda shot: shot[2].expected))
    for attack in attacks_of(state, unit)[: bool(state.enemies_of(unit))]:
        return f"{skin.cards[attack.name].name}: {skin.say(why_not(state, unit, attack, stride))}."
    return ""


def risks(skin: Skin, route: Route) -> list[str]:
    return [
        f"{skin.terrain[risk.terrain].name.capitalize()} on {risk.at}: roll at least {risk.needs} or "
        + ("be stuck." if risk.leaving else f"lose {counted(risk.loses, 'move point')}.")
        for risk in route.risks
    ]


def journey(skin: Skin, state: State, unit: Unit, route: Route) -> str:
    end, facing = route.end, COMPASS[route.end.facing]
    if end.at != unit.at:
        going = f"{'Jump' if route.jumps else 'Go'} to {end.at}, {way_to(unit.at, end.at)}, facing {facing}."
    else:
        going = f"Turn to face {facing}." if route.moves else f"Stay on {end.at}."
    terrain = state.board_for(unit).terrain_at(end.at)
    ground = [f"It is {skin.terrain[terrain].name}."] if terrain.ground.leave_needs else []
    told = [going, *ground, *risks(skin, route)]
    if state.setup.wild:
        preview = after_route(state, unit.letter, route)
        moved = preview.state.unit(unit.letter)
        told += knock_ons(skin, state.with_unit(evolve(unit, stride=end)), preview)
        told += cost_of_staying(skin, preview.state, moved)
        told += differences(skin, state, preview.state, unit.side, but=unit.letter)
        state, unit, end = preview.state, moved, moved.stride
    return " ".join(filter(None, [*told, prospect(skin, state, unit, end)]))
