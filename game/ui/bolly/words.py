"""Bolly's events, odds and refusals in a child's words."""

from collections.abc import Iterator

from game.engine.rulebook import Event
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.rules.bolly import events
from game.rules.bolly.attacks import attack_named
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import RUN_UP, Obstacle
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.optional.charge import CHARGE, RECOIL
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.declaring import can_dodge
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.aiming import is_shielded
from game.rules.bolly.wild.harm import is_barrel
from game.ui.battle.plan_words import at_least, or_more
from game.ui.battle.sentences import Sentence, Wording, event_sentence
from game.ui.bolly.effects import EFFECT_LOOKS
from game.ui.skin import Skin

COMPASS = dict(
    zip(Facing, ("north", "north-east", "south-east", "south", "south-west", "north-west"), strict=True)
)
REFUSALS = {
    Refusal.RELOADING: "reloading",
    Refusal.USED_UP: "none left",
    Refusal.TOO_FAR: "too far",
    Refusal.TOO_CLOSE: "too close",
    Refusal.NOT_IN_FRONT: "not in front",
    Refusal.NOT_STRAIGHT_AHEAD: "not straight ahead",
    Refusal.NOT_A_MECHA: "only works on mecha",
    Refusal.NOT_A_CRITTER: "only works on critters",
    Refusal.HERO_LOCKED: "a hero can't be stolen",
    Refusal.HERO_STAYS: "a hero won't get out",
    Refusal.OWN_RIDER: "it's on your back",
    Refusal.WALL_IN_THE_WAY: "a wall is in the way",
    Refusal.HILL_IN_THE_WAY: "a hill is in the way",
}
OBSTACLES = {
    Obstacle.NO_MP: "Not enough move points. Press Enter to go, or ↓ to take a step back.",
    Obstacle.STUCK: "Stuck until next round! You can still turn.",
    Obstacle.EDGE: "That's the edge of the map. Turn with ← or →.",
    Obstacle.WALL: "A wall is in the way. Turn with ← or →.",
    Obstacle.FEATURE: "Something is in the way. Turn with ← or →.",
    Obstacle.GORGE: f"A gorge! To leap it, run {RUN_UP} hexes straight at it first.",
    Obstacle.NO_LANDING: "There's nowhere to land on the far side of the gorge.",
    Obstacle.CLIFF: "Too steep! You can go up or down only one level at a time.",
    Obstacle.TAKEN: "Someone is standing there. Turn with ← or →.",
}


def part_name(skin: Skin, unit: Unit, part: str) -> str:
    return skin.cards[part].title(part in unit.improved)


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}-{most}"


def roll_needed(odds: Odds, sure: str = "hit") -> str:
    return at_least(odds.needs) if odds.needs > 1 else sure


def outcome(attack: Attack, odds: Odds) -> str:
    own_words = attack.effect and EFFECT_LOOKS[attack.effect].outcome
    return own_words or f"{span(min(odds.damage), max(odds.damage))} damage"


def hp_lost(odds: Odds) -> str:
    return f"{span(min(odds.damage), max(odds.damage))} HP"


def stake(attack: Attack, odds: Odds) -> str:
    """`1-3 HP`, or what a hit does instead."""
    return (attack.effect and EFFECT_LOOKS[attack.effect].outcome) or hp_lost(odds)


def odds_briefly(attack: Attack, odds: Odds) -> str:
    """`3 or more, for 1-2 HP`."""
    roll = or_more(odds.needs) if odds.needs > 1 else "no roll"
    if any(odds.damage):
        # A bare "a 6" doesn't say that it is a roll.
        return f"{'needs ' * roll.startswith('a ')}{roll}, for {hp_lost(odds)}"
    return f"{roll} {stake(attack, odds)}" if odds.needs > 1 else stake(attack, odds)


def odds_in_full(attack: Attack, target: Unit, odds: Odds) -> str:
    sure = "hits unless dodged" if can_dodge(target) else "can't miss"
    needs = or_more(odds.needs).removeprefix("a ")
    roll = f"needs {needs} ({odds.chance:.0%})" if odds.needs > 1 else sure
    recoil = f", and {RECOIL} back" if attack is CHARGE else ""
    return f"{roll}, {'sets it off' if is_barrel(target) else outcome(attack, odds)}{recoil}"


def bounces_off(state: State, hit: events.AttackEvent) -> bool:
    """Whether a shield stops its damage."""
    unit = state.unit(hit.unit)
    hurts = any(attack_named(state, unit, hit.card).damage)
    return hurts and is_shielded(state, unit.at, state.unit(hit.target).at)


def obstacle_on(skin: Skin, state: State, at: Hex) -> str:
    """What is bumped into there."""
    if unit := state.unit_at(at):
        return skin.unit_name(state.setup, unit.letter)
    if (feature := state.board.feature_at(at)) and feature.blocks:
        return f"the {skin.cards[feature].name.lower()}"
    if at not in state.board:
        return skin.say("the edge")
    return skin.say("a wall" if state.board.terrain_at(at) is Terrain.WALL else "a cliff")


def _variants(state: State, event: Event) -> Iterator[str]:
    """Endings for the name of an event's sentence. The first that the skin has is used."""
    match event:
        case wild.Harmed():
            yield event.cause
        case wild.PartActed():
            yield event.part
        case wild.FeatureLeft():
            yield event.feature
        case wild.HouseWrecked() if event.by:
            yield "by"
        case wild.Arrived() | wild.Enraged():
            yield state.unit(event.unit).critter
        case events.Destroyed() if state.unit(event.unit).critter:
            yield "fallen" if event.unit in state.fallen else "critter"
        case events.Hit() if state.setup.wild and bounces_off(state, event):
            yield "shielded"
        case events.MoveEnded(hexes=0):
            yield "still"
        case events.Leapt() if not state.board.ground_at(event.to.ahead(event.facing, -1)).leapable:
            yield "hop"
    if isinstance(event, events.UnitEvent) and state.unit(event.unit).on_foot:
        yield "on-foot"


def sentence(skin: Skin, state: State, event: Event) -> Sentence:
    """`state` is the position after it."""
    kinds = (f"{event.kind()}-{variant}" for variant in _variants(state, event))
    kind = next(filter(skin.events.__contains__, kinds), event.kind())
    wording: Wording = {
        "card": lambda event: skin.cards[event.card].name.lower(),
        "Card": lambda event: skin.cards[event.card].name,
        "use": lambda event: skin.cards[event.card].use,
        "facing": lambda event: COMPASS[event.facing],
        "Part": lambda event: part_name(skin, state.unit(event.unit), event.part),
        "blow": lambda event: skin.cards[state.unit(event.by).critter].use,
        "into": lambda event: obstacle_on(skin, state, event.into),
    }
    return event_sentence(skin, state.setup, event, kind, wording)
